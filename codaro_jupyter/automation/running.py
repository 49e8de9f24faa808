"""A real run. It has a process of its own, so its lock, its time limit and its record outlast a server that stops."""

import os
import signal
import sys
import time
from pathlib import Path

from filelock import Timeout

from codaro_jupyter.automation.recipes import digest_of, read_recipe
from codaro_jupyter.automation.store import DEFAULT_LIMIT_SECONDS, Recipe, RecipeFolder, TaskRun, Trigger
from codaro_jupyter.errors import CodaroError
from codaro_jupyter.i18n import _
from codaro_jupyter.sandbox.dry_process import Cutoff, RecipeProcess, recipe_command
from codaro_jupyter.workspace.environment import interpreter_for


def end_in_good_order() -> None:
    """Being told to end then works like Ctrl+C, so that the recipe is stopped and the scratch folders go."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)


def python_for(recipe: Recipe) -> str:
    return recipe.python if recipe.python and Path(recipe.python).exists() else interpreter_for(None, recipe.root)


def is_due(recipe: Recipe, folder: RecipeFolder) -> bool:
    return bool(
        recipe.task and recipe.task.next_run and recipe.task.next_run <= time.time() and folder.enabled.exists()
    )


def _move_on(folder: RecipeFolder) -> None:
    """From now and not from when it was due, so that any number of missed runs come to one."""
    with folder.editing() as recipe:
        if recipe.task and recipe.task.schedule and is_due(recipe, folder):
            recipe.task.next_run = recipe.task.schedule.next_after(time.time())


def run_for_real(folder: RecipeFolder, trigger: Trigger) -> TaskRun | None:
    """None if it is running already, or if the schedule asked and someone else has taken this turn."""
    try:
        # A short wait, since looking whether it runs also takes the lock for a moment.
        held = folder.run_lock().acquire(timeout=0.2)
    except Timeout:
        return None
    with held:
        recipe = folder.recipe()
        if trigger == "schedule" and not is_due(recipe, folder):
            return None
        _move_on(folder)
        run = folder.new_run(trigger)
        try:
            _run(recipe, folder, run)
        except KeyboardInterrupt:
            run.status = "stopped"
        except (CodaroError, OSError) as error:
            run.status, run.output = "failed", str(error)
        run.duration_ms = round((time.time() - run.at) * 1000)
        folder.keep_run(run)
        folder.stop.unlink(missing_ok=True)
        _move_on(folder)  # A turn that came while it ran is left out.
        return run


def _run(recipe: Recipe, folder: RecipeFolder, run: TaskRun) -> None:
    source = read_recipe(recipe.file) if recipe.file.is_file() else None
    if source is None or digest_of(source) != recipe.approved:
        folder.enabled.unlink(missing_ok=True)
        run.status = "refused"
        run.output = _("{path} is not the text that you approved, so it was not run.", path=recipe.path)
        return
    # The file could be edited between this look at it and Python's.
    approved = folder.folder / "approved"
    approved.write_bytes(source)
    folder.keep_run(run)
    command = recipe_command(python_for(recipe), str(approved), str(recipe.file), {})
    with RecipeProcess(command, recipe.root, os.environ) as process:
        kept_at = time.monotonic()

        def look() -> Cutoff | None:
            nonlocal kept_at
            if time.monotonic() - kept_at > 1 and process.output != run.output:
                run.output, kept_at = process.output, time.monotonic()
                folder.keep_run(run)
            return "stopped" if folder.stop.exists() else None

        cutoff = process.wait(recipe.task.time_limit_seconds if recipe.task else DEFAULT_LIMIT_SECONDS, look)
    run.output = process.output
    if cutoff:
        run.status = "timeout" if cutoff == "time" else "stopped"
    else:
        run.status = "failed" if process.popen.returncode else "done"


if __name__ == "__main__":
    end_in_good_order()
    run_for_real(RecipeFolder(Path(sys.argv[1])), "schedule" if sys.argv[2] == "schedule" else "request")
