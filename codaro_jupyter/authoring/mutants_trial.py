"""Put an exercise's mutants through its check."""

from collections.abc import Sequence

from codaro_jupyter.authoring.mutants import Mutant, mutants_of
from codaro_jupyter.authoring.mutants_budget import counted, counter_cell
from codaro_jupyter.authoring.mutants_witness import Witnesses
from codaro_jupyter.authoring.verify_report import Survivor
from codaro_jupyter.checks.checker import Checker
from codaro_jupyter.checks.submission import solved_notebook
from codaro_jupyter.curriculum.cells import Notebook
from codaro_jupyter.curriculum.model import Lesson, Task

MAX_MUTANTS = 30
MAX_MUTANTS_WITH_LIBRARIES = 10
_BUDGETS = (5_000, 100_000, 2_000_000)
_HEADROOM = 5


class Trial:
    """Of one exercise whose solution passes, and takes `seconds` to do so."""

    def __init__(self, lesson: Lesson, task: Task, checker: Checker, seconds: float) -> None:
        self._lesson, self._task, self._checker = lesson, task, checker
        # For what steps do not catch, such as a number that squares itself on every lap.
        self._seconds = 0.5 + 2 * _HEADROOM * seconds
        limit = MAX_MUTANTS_WITH_LIBRARIES if "numpy.random" in checker.planner(lesson).modules else MAX_MUTANTS
        self.mutants = mutants_of(task, limit)
        self._solution = [cell.solution for cell in task.exercise.cells]
        self._solved = solved_notebook(lesson, task)
        self._steps = self._budget() if self.mutants else None
        self._witnesses = Witnesses(lesson, task, checker, *self._prepared(self._solution, self._steps))

    def survivor(self, mutant: Mutant) -> Survivor | None:
        notebook, sources = self._prepared(mutant.sources, self._steps)
        if not self._passes(notebook, sources):
            return None
        found = Survivor(part=mutant.part, line=mutant.line, original=mutant.original, changed=mutant.changed)
        if witness := self._witnesses.find(notebook, sources):
            found.case, found.expected, found.got = witness
        return found

    def _budget(self) -> int | None:
        """Several times the steps that the solution takes under the check. None where counting is of no use."""
        if all(counted(source) == source for source in self._solution):
            return None
        return next((n * _HEADROOM for n in _BUDGETS if self._passes(*self._prepared(self._solution, n))), None)

    def _prepared(self, sources: Sequence[str], steps: int | None) -> tuple[Notebook, list[str]]:
        if steps is None:
            return self._solved, list(sources)
        notebook = self._solved.model_copy(update={"cells": [counter_cell(steps), *self._solved.cells]})
        return notebook, [counted(source) for source in sources]

    def _passes(self, notebook: Notebook, sources: list[str]) -> bool:
        result = self._checker.try_answer(
            self._lesson, self._task.id, *sources, notebook=notebook, seconds=self._seconds
        )
        return result.verdict == "pass"
