"""What is known of each recipe, in a folder of its own that servers and commands share under file locks."""

import hashlib
import os
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal, TypeVar

from filelock import FileLock, Timeout

from codaro_jupyter.automation.reports import DryRun
from codaro_jupyter.automation.schedules import TaskSchedule
from codaro_jupyter.errors import NotFoundError
from codaro_jupyter.i18n import _
from codaro_jupyter.paths import write_whole
from codaro_jupyter.schema import Model

DEFAULT_LIMIT_SECONDS = 600
KEPT_RUNS = 50
KEPT_DRY_RUNS = 5
KEPT_EFFECTS = 200

Trigger = Literal["schedule", "request"]
M = TypeVar("M", bound=Model)


class RecipeTask(Model):
    schedule: TaskSchedule | None
    """None if it runs only when asked."""
    time_limit_seconds: int
    next_run: float | None = None
    announced: bool = True
    """False while the user has yet to be told that the teacher made it."""


class Recipe(Model):
    root: Path
    """The workspace, which is also where it runs."""
    path: str
    python: str | None = None
    """The interpreter of the notebook that it was last rehearsed from."""
    sites: list[str] = []
    lessons: list[str] = []
    approved: str | None = None
    """The digest of the only text that may run for real."""
    task: RecipeTask | None = None

    @property
    def file(self) -> Path:
        return self.root / self.path

    @property
    def id(self) -> str:
        return hashlib.sha256(os.fsencode(f"{self.root}\0{self.path}")).hexdigest()[:10]


class TaskRun(Model):
    id: str
    at: float
    trigger: Trigger
    status: Literal["running", "done", "failed", "timeout", "stopped", "interrupted", "refused"] = "running"
    duration_ms: int = 0
    output: str = ""
    announced: bool = False


def _read(model: type[M], file: Path) -> M | None:
    try:
        return model.model_validate_json(file.read_bytes())
    except (OSError, ValueError):
        return None


def _write(file: Path, value: Model) -> None:
    write_whole(file, value.model_dump_json().encode(), 0o600)


class RecipeFolder:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.enabled = folder / "enabled"
        """A file of its own, so that a starting server can tell from a glance that it has nothing to do."""
        self.stop = folder / "stop"

    def recipe(self) -> Recipe:
        if recipe := _read(Recipe, self.folder / "recipe.json"):
            return recipe
        raise NotFoundError(_("There is no task {id}. It may have been removed.", id=self.folder.name))

    @contextmanager
    def editing(self, first: Recipe | None = None) -> Iterator[Recipe]:
        """`first` is what to start from if nothing is known yet."""
        self.folder.mkdir(parents=True, exist_ok=True)
        with FileLock(self.folder / "edit.lock"):
            recipe = _read(Recipe, self.folder / "recipe.json") or first or self.recipe()
            yield recipe
            _write(self.folder / "recipe.json", recipe)

    def dry_run(self, digest: str) -> DryRun | None:
        return _read(DryRun, self.folder / f"dry-{digest}.json")

    def was_rehearsed(self) -> bool:
        return any(self.folder.glob("dry-*.json"))

    def keep_dry_run(self, dry_run: DryRun) -> None:
        _write(self.folder / f"dry-{dry_run.digest}.json", dry_run.abridged(KEPT_EFFECTS))
        with suppress(OSError):
            for old in sorted(self.folder.glob("dry-*.json"), key=lambda file: -file.stat().st_mtime)[KEPT_DRY_RUNS:]:
                old.unlink()

    def run_lock(self) -> FileLock:
        """Held for as long as a real run lasts. The system lets go of it however its holder ends."""
        return FileLock(self.folder / "run.lock")

    def is_running(self) -> bool:
        try:
            with self.run_lock().acquire(blocking=False):
                return False
        except Timeout:
            return True

    def new_run(self, trigger: Trigger) -> TaskRun:
        for old in self._run_files()[KEPT_RUNS - 1 :]:
            old.unlink(missing_ok=True)
        return TaskRun(id=f"{time.time_ns():020}", at=time.time(), trigger=trigger)

    def keep_run(self, run: TaskRun) -> None:
        _write(self.folder / f"run-{run.id}.json", run)

    def _run_files(self) -> list[Path]:
        return sorted(self.folder.glob("run-*.json"), reverse=True)

    def runs(self, most: int = KEPT_RUNS) -> list[TaskRun]:
        """The newest first."""
        found = [run for file in self._run_files()[:most] if (run := _read(TaskRun, file))]
        for place, run in enumerate(found):
            if run.status == "running" and (place or not self.is_running()):
                # It may have ended well since it was read.
                found[place] = run = _read(TaskRun, self.folder / f"run-{run.id}.json") or run
                run.status = "interrupted" if run.status == "running" else run.status
        return found


class RecipeStore:
    def __init__(self, data: Path) -> None:
        self.data = data
        self._folder = data / "automation"

    def __getitem__(self, recipe_id: str) -> RecipeFolder:
        if not re.fullmatch(r"[0-9a-f]{10}", recipe_id):
            raise NotFoundError(_("There is no task {id}. It may have been removed.", id=recipe_id[:80]))
        return RecipeFolder(self._folder / recipe_id)

    def recipes(self) -> list[Recipe]:
        return [recipe for file in self._folder.glob("*/recipe.json") if (recipe := _read(Recipe, file))]

    def stamps(self) -> dict[str, int]:
        """Every change replaces a file, which changes its folder's time."""
        with suppress(OSError):
            return {folder.name: folder.stat().st_mtime_ns for folder in self._folder.iterdir()}
        return {}
