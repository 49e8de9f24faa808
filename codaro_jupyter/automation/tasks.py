"""The rules: a dry run before a task, an approval before a real run, and both for the text as it is now."""

import re
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from jupyter_core.paths import jupyter_config_dir, jupyter_runtime_dir

from codaro_jupyter.automation.recipes import FOLDER, digest_of, read_recipe, require_python, split_cell, with_code
from codaro_jupyter.automation.reports import DryRun
from codaro_jupyter.automation.running import is_due, python_for
from codaro_jupyter.automation.schedules import TaskSchedule
from codaro_jupyter.automation.store import Recipe, RecipeFolder, RecipeStore, RecipeTask, Trigger
from codaro_jupyter.automation.timing import schedule_in
from codaro_jupyter.errors import CodaroError, InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.paths import bundled, inside, write_whole
from codaro_jupyter.sandbox.dry import Progress, Rehearsal, rehearse

DRY_RUN_SECONDS = 300
MAX_LIMIT_SECONDS = 86_400
RETRY_SECONDS = 30


class NeedsDryRun(CodaroError):
    """The recipe's current text has not passed one."""


@dataclass
class Rehearsing:
    files: int = 0
    stop: bool = False


class Tasks:
    """All of one user's tasks, and the recipes of one workspace."""

    def __init__(self, data: Path, root: Path, private: Sequence[Path] = ()) -> None:
        self.store, self.root = RecipeStore(data), root.resolve()
        self.rehearsing: dict[str, Rehearsing] = {}
        self._private = [data, Path(jupyter_runtime_dir()), Path(jupyter_config_dir()), bundled("curricula"), *private]
        self._workers: dict[str, tuple[subprocess.Popen[bytes], float]] = {}
        self._starting = threading.Lock()

    def at(self, path: str) -> Recipe:
        """The recipe at this path in the workspace."""
        return self.of(inside(self.root, path))

    def of(self, file: Path) -> Recipe:
        file = file.resolve()
        recipe = Recipe(
            root=self.root, path=(file.relative_to(self.root) if file.is_relative_to(self.root) else file).as_posix()
        )
        with suppress(InputError):
            return self.store[recipe.id].recipe()
        return recipe

    def of_cell(self, cell: str, *, save: bool) -> tuple[Recipe, bool]:
        """An automation cell's recipe, and whether their code differs. `save` first puts the cell's code into it."""
        path, code = split_cell(cell)
        recipe = self.at(path)
        saved = read_recipe(recipe.file)
        source = with_code(saved, code)
        if save:
            require_python(source, recipe.path)
            write_whole(recipe.file, source)
        return recipe, source != saved and not save

    def recipes(self) -> list[Recipe]:
        found = [self.of(file) for file in (self.root / FOLDER).glob("*.py")] + self.store.recipes()
        shown = [
            r for r in found if r.task or (r.root == self.root and r.file.is_relative_to(r.root) and r.file.is_file())
        ]
        return sorted({recipe.id: recipe for recipe in shown}.values(), key=lambda recipe: recipe.path)

    def get(self, recipe_id: str) -> Recipe:
        return next((r for r in self.recipes() if r.id == recipe_id), None) or self.store[recipe_id].recipe()

    def folder(self, recipe: Recipe) -> RecipeFolder:
        return self.store[recipe.id]

    def allow(self, recipe: Recipe, sites: Sequence[str]) -> Recipe:
        """Let its dry runs read exactly these sites."""
        with self.folder(recipe).editing(recipe) as kept:
            kept.sites = sorted(set(sites))
        return kept

    def dry_run(
        self,
        recipe: Recipe,
        source: bytes | None = None,
        progress: Progress | None = None,
        seconds: float = DRY_RUN_SECONDS,
    ) -> DryRun:
        """`source` stands in for the file's text."""
        source = read_recipe(recipe.file) if source is None else source
        require_python(source, recipe.path)
        state = self.rehearsing[recipe.id] = Rehearsing()

        def going_on(files: int) -> bool:
            state.files = files
            return (progress is None or progress(files)) and not state.stop

        try:
            started, python = time.time(), python_for(recipe)
            done = rehearse(
                Rehearsal(source, recipe.file, recipe.root, python, recipe.sites, self._private, seconds), going_on
            )
            dry_run = DryRun.of(done, digest_of(source), started)
            with self.folder(recipe).editing(recipe) as kept:
                kept.python = recipe.python
                self.folder(recipe).keep_dry_run(dry_run)
            return dry_run
        finally:
            self.rehearsing.pop(recipe.id, None)

    def _rehearsed(self, recipe: Recipe, *, to_the_end: bool) -> str:
        """The digest of its current text, which has had its dry run."""
        digest, folder = digest_of(read_recipe(recipe.file)), self.folder(recipe)
        if (dry_run := folder.dry_run(digest)) is None:
            if folder.was_rehearsed():
                raise NeedsDryRun(_("{path} has changed since its dry run. Dry-run it again first.", path=recipe.path))
            raise NeedsDryRun(_("{path} has not had a dry run yet. Dry-run it first.", path=recipe.path))
        if dry_run.status == "failed" or (to_the_end and dry_run.status != "passed"):
            raise NeedsDryRun(_("{path} did not pass its dry run. {why}", path=recipe.path, why=dry_run.problem()))
        return digest

    def create(
        self, recipe: Recipe, when: str | None, timezone: str | None, limit_seconds: int, *, announce: bool = False
    ) -> RecipeTask:
        """A recipe has one task. Whether it is new or replaces the old one, it starts turned off."""
        inside(recipe.root, recipe.path)
        if not 1 <= limit_seconds <= MAX_LIMIT_SECONDS:
            raise InputError(_("A time limit must be between one second and 24 hours."))
        # Plain words work too, but a slip in cron must not be read in part.
        when = when if not when or re.search(r"[*@]", when) else schedule_in(when) or when
        schedule = TaskSchedule.checked(when, timezone, time.time()) if when and when.strip() else None
        self._rehearsed(recipe, to_the_end=True)
        with self.folder(recipe).editing(recipe) as kept:
            self.folder(recipe).enabled.unlink(missing_ok=True)
            kept.task = task = RecipeTask(schedule=schedule, time_limit_seconds=limit_seconds, announced=not announce)
        return task

    def approve(self, recipe: Recipe, shown: str, *, enable: bool) -> None:
        """`shown` is the digest of the text that the user was looking at.

        A single run, with the user there, may follow an incomplete dry run; a schedule may not.
        """
        inside(recipe.root, recipe.path)
        if digest_of(read_recipe(recipe.file)) != shown:
            raise NeedsDryRun(_("{path} has changed since you looked at it. Look again first.", path=recipe.path))
        if recipe.approved != shown or enable:
            self._rehearsed(recipe, to_the_end=enable)
        folder = self.folder(recipe)
        with folder.editing(recipe) as kept:
            if kept.approved != shown:  # The schedule was approved for another text.
                folder.enabled.unlink(missing_ok=True)
            kept.approved = shown
            if enable and kept.task and kept.task.schedule:
                kept.task.next_run = kept.task.schedule.next_after(time.time())
                folder.enabled.touch()

    def disable(self, recipe: Recipe) -> None:
        self.folder(recipe).enabled.unlink(missing_ok=True)

    def remove(self, recipe: Recipe) -> None:
        """The task and its approval go; the file and the history stay."""
        with self.folder(recipe).editing(recipe) as kept:
            self.disable(recipe)
            kept.task = kept.approved = None

    def is_running(self, recipe: Recipe) -> bool:
        worker, folder = self._workers.get(recipe.id), self.folder(recipe)
        return bool(worker and worker[0].poll() is None) or any(run.status == "running" for run in folder.runs(1))

    def run_now(self, recipe: Recipe, shown: str) -> None:
        """The click approves the text that was shown, and leaves its schedule as it is."""
        self.approve(recipe, shown, enable=False)
        self.start(recipe, "request")

    def start(self, recipe: Recipe, trigger: Trigger) -> None:
        folder, quiet = self.folder(recipe), subprocess.DEVNULL
        command = [sys.executable, "-P", "-m", "codaro_jupyter.automation.running", str(folder.folder), trigger]
        with self._starting:
            if self.is_running(recipe):
                raise InputError(_("It is running already. Wait for it, or stop it."))
            self.forget_stop(recipe)
            self._workers[recipe.id] = subprocess.Popen(command, stdin=quiet, start_new_session=True), time.monotonic()

    def stop(self, recipe: Recipe) -> None:
        if state := self.rehearsing.get(recipe.id):
            state.stop = True
        if self.is_running(recipe):
            self.folder(recipe).stop.touch()

    def forget_stop(self, recipe: Recipe) -> None:
        """A stop that came just too late for one run must not end the next."""
        if not self.is_running(recipe):
            self.folder(recipe).stop.unlink(missing_ok=True)

    def due(self) -> list[Recipe]:
        return [recipe for recipe in self.store.recipes() if is_due(recipe, self.folder(recipe))]

    def start_due(self) -> None:
        for recipe in self.due():
            worker, started = self._workers.get(recipe.id, (None, 0))
            crashed = worker and worker.poll() and time.monotonic() - started < RETRY_SECONDS
            if not crashed and not self.is_running(recipe):
                self.start(recipe, "schedule")

    def state(self) -> object:
        """Differs from an earlier one whenever a view of the tasks would."""
        files = []
        for recipe in self.recipes():
            with suppress(OSError):
                files.append((recipe.path, recipe.file.stat().st_mtime_ns, self.is_running(recipe)))
        return self.store.stamps(), files, {name: state.files for name, state in dict(self.rehearsing).items()}
