"""A dry run against the real run of the tidy template, on 10,000 files of 20 KB. The aim is at most six times as long."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from codaro_jupyter.automation.chores import chore_for
from codaro_jupyter.automation.tasks import Tasks

FILES, SIZE, ROUNDS = 10_000, 20_000, 3


def measure(folder: Path) -> tuple[float, float]:
    root = folder / "work"
    (root / "inbox").mkdir(parents=True)
    for number in range(FILES):
        (root / f"inbox/{number}.{('pdf', 'png', 'csv')[number % 3]}").write_bytes(os.urandom(SIZE))
    chore = chore_for(["sort the files in inbox by type"], root)
    assert chore is not None
    (root / "tidy.py").write_text(chore.code, "utf-8")
    tasks, told = Tasks(folder / "data", root), []

    started = time.perf_counter()
    dry_run = tasks.dry_run(tasks.at("tidy.py"), progress=lambda files: not told.append(files))
    dry = time.perf_counter() - started
    assert dry_run.counts["move"] == FILES, dry_run.counts

    started = time.perf_counter()
    subprocess.run([sys.executable, "tidy.py"], cwd=root, check=True, capture_output=True)
    real = time.perf_counter() - started
    print(f"{dry_run.confinement}: dry {dry:.2f} s, real {real:.2f} s, {dry / real:.1f} times, progress {told}")
    return dry, real


def main() -> None:
    ratios = []
    for _round in range(ROUNDS):
        with tempfile.TemporaryDirectory() as folder:
            dry, real = measure(Path(folder))
        ratios.append(dry / real)
    print(f"median: {statistics.median(ratios):.1f} times as long")


if __name__ == "__main__":
    main()
