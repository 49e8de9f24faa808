"""Which interpreter a kernel runs, and the workspace's own `.venv` with its kernel."""

import hashlib
import json
import os
import shutil
import sys
from pathlib import Path

from jupyter_core.paths import jupyter_data_dir, jupyter_path

from codaro_jupyter.about import DISPLAY_NAME
from codaro_jupyter.paths import write_whole

DEFAULT_KERNEL = "python3"


def venv_python(venv: Path) -> str:
    return str(venv / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python"))


def workspace_kernel_name(root: Path) -> str:
    return "codaro-" + hashlib.sha256(os.fsencode(root.resolve())).hexdigest()[:8]


def _spec(name: str) -> dict[str, list[str]] | None:
    """Read directly, because `jupyter_client` takes longer to import than a whole check takes."""
    for folder in jupyter_path("kernels") if Path(name).name == name else ():
        try:
            return dict(json.loads(Path(folder, name, "kernel.json").read_bytes()))
        except (OSError, ValueError):
            continue
    return None


def kernel_for_lessons(root: Path) -> str:
    name = workspace_kernel_name(root)
    return name if _spec(name) and Path(venv_python(root / ".venv")).exists() else DEFAULT_KERNEL


def interpreter_for(kernel_name: str | None, root: Path) -> str:
    """The Python that this kernel would start. Like Jupyter, a bare `python` means our own."""
    spec = _spec(kernel_name or kernel_for_lessons(root)) or {}
    command = next((word for word in spec.get("argv", []) if Path(word).name.lower().startswith("python")), "python")
    ours = ("python", "python3", f"python3.{sys.version_info.minor}")
    return sys.executable if command in ours else shutil.which(command) or sys.executable


def own_venv(python: str) -> Path | None:
    """The virtual environment of this interpreter, if it is the user's own to change."""
    venv = Path(python).parent.parent
    if not (venv / "pyvenv.cfg").is_file() or not os.access(venv, os.W_OK):
        return None
    return venv if sys.platform == "win32" or venv.stat().st_uid == os.geteuid() else None


def install_workspace_kernel(root: Path) -> str:
    name = workspace_kernel_name(root)
    spec = {
        "argv": [venv_python(root / ".venv"), "-m", "ipykernel_launcher", "-f", "{connection_file}"],
        "display_name": f"Python ({DISPLAY_NAME}: {root.name})",
        "language": "python",
    }
    write_whole(Path(jupyter_data_dir(), "kernels", name, "kernel.json"), json.dumps(spec, indent=1).encode())
    return name
