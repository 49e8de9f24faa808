"""Every timing, one after another: `python -m benchmarks [NAME...]`. It takes about 18 minutes, on a quiet machine.

nbgrader and otter are installed into a throwaway environment, from your package index.
"""

import subprocess
import sys
import tempfile

from uv import find_uv_bin

TIMINGS = (
    "interfaces peers turns sidebar long_record search library classroom class_view hub sheets schedule dry_run".split()
)


def install_peers(folder: str) -> str:
    subprocess.run([find_uv_bin(), "venv", "-q", "--python", sys.executable, folder], check=True)
    packages = ["nbgrader", "otter-grader", "ipykernel"]
    subprocess.run([find_uv_bin(), "pip", "install", "-q", "--compile", "--python", folder, *packages], check=True)
    return folder


def main(names: list[str]) -> int:
    failed = False
    for name in names:
        print(f"\n== {name}", flush=True)
        with tempfile.TemporaryDirectory() as folder:
            arguments = [install_peers(folder)] if name == "peers" else []
            failed |= bool(subprocess.run([sys.executable, "-m", f"benchmarks.{name}", *arguments]).returncode)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or TIMINGS))
