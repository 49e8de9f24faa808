"""Grade one notebook after another against one lesson."""

import hashlib
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from codaro_jupyter.checks.checker import Checker
from codaro_jupyter.checks.running import Runner
from codaro_jupyter.checks.submission import Answer, after_the_last_cell, cells_of, find_answer, recognised
from codaro_jupyter.classroom.grades import ExerciseGrade
from codaro_jupyter.curriculum.cells import Notebook
from codaro_jupyter.curriculum.model import Lesson, Task
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.learner.repairs import own_part
from codaro_jupyter.store.events import Verdict

if TYPE_CHECKING:
    from codaro_jupyter.learner.misconceptions import Misconceptions


class Marker:
    """`folders` may hold more misconceptions. An answer that has been judged, with all that it needs, is not run again."""

    def __init__(self, lesson: Lesson, checker: Checker, folders: Sequence[Path] = ()) -> None:
        self._lesson, self._checker, self._folders = lesson, checker, folders
        self._judged: dict[bytes, ExerciseGrade] = {}
        self._broken: dict[str, ExerciseGrade] = {}
        checker.sandbox.warm(checker.planner(lesson).modules)

    def mark(self, notebook: Notebook, folder: Path | None = None) -> list[ExerciseGrade]:
        """`folder` has the learner's own files. Raises `InputError` if the notebook is not of this lesson."""
        notebook = recognised(self._lesson, notebook)
        if reason := mismatch(self._lesson, notebook):
            raise InputError(reason)
        notebook = own_part(self._lesson, notebook)
        runner = self._checker.runner()
        return [self._exercise(notebook, task, folder, runner) for task in self._lesson.tasks()]

    def _exercise(self, notebook: Notebook, task: Task, folder: Path | None, runner: Runner) -> ExerciseGrade:
        try:
            answer = find_answer(self._lesson, notebook, task)
            if task.id in self._broken and answer.attempted:
                return self._broken[task.id].model_copy(update={"source": answer.source})
            key = self._key(answer, task, folder)
            if at_the_end := after_the_last_cell(self._lesson, notebook, answer):
                key += self._key(at_the_end, task, folder)
            if key not in self._judged:
                self._judged[key] = self._judge(notebook, task, folder, runner)
        except (RecursionError, MemoryError):
            return ungraded(task, _("Your code is too long or too deeply nested to be checked."), "error")
        return self._judged[key]

    def _key(self, answer: Answer, task: Task, folder: Path | None) -> bytes:
        facts: list[object] = [task.id, answer.damage, answer.attempted, answer.released, answer.source]
        if answer.above:
            program = self._checker.planner(self._lesson).program(task, answer, folder)
            facts += [(cell.source, cell.tag and vars(cell.tag), program.is_answer(cell)) for cell in program.cells]
            own = program.files.keys() - self._lesson.files.keys()
            facts += [(name, hashlib.sha256(program.files[name]).digest()) for name in sorted(own)]
        return hashlib.sha256(ascii(facts).encode()).digest()

    def _judge(self, notebook: Notebook, task: Task, folder: Path | None, runner: Runner) -> ExerciseGrade:
        result = self._checker.check(self._lesson, notebook, task.id, folder=folder, runner=runner)
        grade = ExerciseGrade(title=task.title, **result.model_dump(exclude={"failure"}))
        if result.verdict == "unchecked" and task.automatic:
            self._broken[task.id] = grade  # A solution that hangs would otherwise be waited for once for each learner.
        if result.failure and (matches := self._misconceptions.diagnose(self._checker, self._lesson, notebook, result)):
            grade.misconceptions = [match.id for match in matches]
            grade.explanation = matches[0].explanation
        return grade

    @cached_property
    def _misconceptions(self) -> "Misconceptions":
        from codaro_jupyter.learner.misconceptions import load_misconceptions

        return load_misconceptions(self._folders)


def mismatch(lesson: Lesson, notebook: Notebook) -> str | None:
    """Why this notebook, already recognised, is not of this lesson, if it is not."""
    if notebook.lesson not in (None, lesson.meta.id):
        return _("This notebook is of the lesson {other}, not {id}.", other=notebook.lesson, id=lesson.meta.id)
    if notebook.lesson is None and not any(cells_of(lesson, notebook, section.id) for section in lesson.sections):
        return _("This notebook has none of the exercises of {title}.", title=lesson.meta.title)
    return None


def ungraded(task: Task, reason: str, verdict: Verdict = "missing") -> ExerciseGrade:
    return ExerciseGrade(
        section=task.id, title=task.title, verdict=verdict, feedback=reason, max_score=task.exercise.points
    )
