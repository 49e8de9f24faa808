"""Predict, run, reconcile: a prediction about a card's example, settled by its real run in the live kernel."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress

from codaro_jupyter.checks.flow import dependencies, flow
from codaro_jupyter.checks.submission import cells_of
from codaro_jupyter.checks.syntax import same_code
from codaro_jupyter.curriculum.cells import Cell, Notebook
from codaro_jupyter.curriculum.model import Lesson, Task
from codaro_jupyter.curriculum.notebook import cell_id
from codaro_jupyter.errors import CodaroError, InputError
from codaro_jupyter.i18n import _, speaking
from codaro_jupyter.learner.comparing import compare
from codaro_jupyter.learner.diagnosing import Diagnoser
from codaro_jupyter.learner.lessons import Lessons
from codaro_jupyter.learner.record import Record
from codaro_jupyter.store.events import Aspect, ExampleRan, Predicted
from codaro_jupyter.store.log import StoreError
from codaro_jupyter.workspace.observed import Described
from codaro_jupyter.workspace.workspace import Workspace

MAX_PREDICTION_CHARS = 2000


def example_source(lesson: Lesson, task: Task) -> str:
    return next((section.snippet for section in lesson.sections if section.id == task.id), "").strip("\n")


def example_cell(lesson: Lesson, task: Task, notebook: Notebook) -> Cell | None:
    examples = [cell for cell, tag in cells_of(lesson, notebook, task.id) if tag.role == "snippet"]
    own_id = cell_id(lesson.meta.id, task.id, "snippet")
    return next((cell for cell in examples if cell.id == own_id), next(iter(examples), None))


def _never_got_going(cell: Cell, notebook: Notebook) -> bool:
    """It was interrupted, or lacks a package or a cell above. That says nothing about the prediction."""
    if cell.error is None or cell.error.name != "NameError":
        return cell.error is not None and cell.error.name in ("KeyboardInterrupt", "ModuleNotFoundError")
    above = [other.source for other in notebook.cells[: notebook.cells.index(cell)] if other.type == "code"]
    return bool(dependencies(above, {name for name in flow(cell.source).uses if f"'{name}'" in cell.error.message}))


class Predictions:
    def __init__(self, lessons: Lessons, workspace: Workspace, record: Record, diagnoser: Diagnoser) -> None:
        self._lessons, self._workspace, self._record, self._diagnoser = lessons, workspace, record, diagnoser

    def make(self, lesson: Lesson, task: Task, notebook: Notebook, expected: Mapping[Aspect, str]) -> None:
        """It may be changed until the example runs."""
        said = {aspect: text.strip() for aspect, text in expected.items() if text.strip()}
        if (cell := example_cell(lesson, task, notebook)) is None:
            raise InputError(_("This card has no example to predict."))
        if not said:
            raise InputError(_("Write what you expect the example to show."))
        if any(len(text) > MAX_PREDICTION_CHARS for text in said.values()):
            raise InputError(_("A prediction can have {n} characters at most.", n=MAX_PREDICTION_CHARS))
        seen = self._record.current().exercises[lesson.meta.id, task.id].example
        if seen and set(said.values()) <= {comparison.predicted for comparison in seen.comparisons}:
            return
        ran = cell.execution_count is not None and not _never_got_going(cell, notebook)
        with suppress(StoreError):
            self._record.add(
                Predicted(lesson=lesson.meta.id, section=task.id, expected=said, in_time=not (seen or ran))
            )

    async def settle(self, path: str, notebook: Notebook, lesson: Lesson, task: Task) -> None:
        """After a run of the example, whose outputs `notebook` has."""
        cell = example_cell(lesson, task, notebook)
        if cell and cell.execution_count is not None and not _never_got_going(cell, notebook):
            waiting = self._record.exercises[lesson.meta.id, task.id].prediction
            result = await self._result(path, cell) if waiting else None
            with speaking(self._lessons.language(lesson.meta.id)), suppress(StoreError):
                await asyncio.to_thread(self._note, lesson, task, cell, result)

    async def _result(self, path: str, cell: Cell) -> Described | None:
        with suppress(CodaroError):  # The kernel is busy with later cells, and the outputs have to do.
            if (kernel := await self._workspace.kernel(path)) and (run := await kernel.last_run(cell.id)):
                return run.result if same_code(run.source, cell.source) else None
        return None

    def _note(self, lesson: Lesson, task: Task, cell: Cell, result: Described | None) -> None:
        done = self._record.current().exercises[lesson.meta.id, task.id]
        event = ExampleRan(lesson=lesson.meta.id, section=task.id)
        if done.prediction:
            event.comparisons = compare(done.prediction.expected, cell, result)
            event.counts = done.prediction.in_time and same_code(cell.source, example_source(lesson, task))
            event.outcomes = self._lessons.outcomes(lesson, task)
        elif done.example or not task.exercise.predict:
            return
        self._record.add(event)
        if event.counts and not event.matched:
            self._diagnoser.of_prediction(event, cell)
