"""The leak guard: code that a model writes is tried against the open exercises before the learner sees it."""

import asyncio
import threading
import time
from collections.abc import Callable, Sequence

from codaro_jupyter.authoring.mutants_budget import counted, counter_cell
from codaro_jupyter.checks.checker import Checker
from codaro_jupyter.checks.flow import flow
from codaro_jupyter.checks.submission import find_answer, solved_notebook
from codaro_jupyter.curriculum.cells import Notebook
from codaro_jupyter.curriculum.model import Lesson, Task
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.sandbox.parallel import in_parallel
from codaro_jupyter.teacher.code_in_text import Piece, code_pieces, prose_end, quoted_code
from codaro_jupyter.teacher.merges import Merger, programs
from codaro_jupyter.tools.base import Blocked
from codaro_jupyter.tools.context import TurnContext

ALL_TRIALS_SECONDS = 20
TRIAL_STEPS = 1_000_000
EARLIER_PIECES = 6
EARLIER_ANSWERS = 3


def _withheld() -> Blocked:
    return Blocked(
        "solution-withheld",
        _("That code would solve your exercise, so it is not shown."),
        "That code solves an open exercise and was withheld. Give the next hint instead, in words.",
    )


def _solves_any(
    checker: Checker, exercises: list[tuple[Lesson, Task]], notebook: Notebook, pieces: list[str], earlier: list[str]
) -> bool:
    """Code that cannot be cleared in time counts as solving."""
    deadline = time.monotonic() + ALL_TRIALS_SECONDS
    found = programs(pieces, earlier) + programs([inner for piece in pieces for inner in quoted_code(piece)], [])
    solved = threading.Event()

    def clear(lesson: Lesson, task: Task) -> None:
        answer = find_answer(lesson, notebook, task)
        # As if everything above were solved already, and with the cells that the learner has added.
        trial = solved_notebook(lesson, task)
        target = find_answer(lesson, trial, task)
        if not target.cells:
            return
        at = trial.cells.index(target.cells[0])
        trial.cells[at:at] = [counter_cell(TRIAL_STEPS), *(cell for cell in answer.above if cell.tag is None)]
        above = {
            name
            for cell in trial.cells[: trial.cells.index(target.cells[0])]
            if cell.type == "code"
            for name in flow(cell.source).binds
        }
        merger = Merger(task, answer.source, above)

        def passes(source: str) -> bool:
            sources = [""] * (len(target.cells) - 1) + [counted(source)]
            return checker.try_answer(lesson, task.id, *sources, notebook=trial).verdict == "pass"

        tried = set()
        for source in (source for program in found for source in merger.answers(program)):
            if solved.is_set() or source in tried:
                continue
            tried.add(source)
            if time.monotonic() > deadline or passes(source):
                # If their own code passes already, anything merged into it would.
                if not passes(answer.source):
                    solved.set()
                return

    in_parallel(lambda exercise: clear(*exercise), exercises)
    return solved.is_set()


class LeakGuard:
    def __init__(self, turn: TurnContext, earlier_answers: Sequence[str]) -> None:
        self._turn = turn
        self._shown = [piece.code for answer in earlier_answers[-EARLIER_ANSWERS:] for piece in code_pieces(answer)]

    async def _at_stake(self) -> tuple[str, Notebook, list[tuple[Lesson, Task]]] | None:
        """The open exercises of the notebook in hand or, if it has none, of the lesson that was opened last."""
        services = self._turn.services
        finders: list[Callable[[], str | None]] = [lambda: self._turn.path, services.lessons.last_notebook]
        for find in finders:
            try:
                if (path := find()) is None:
                    continue
                notebook = await services.workspace.read(path)
            except InputError:
                continue
            record = services.record.current()
            exercises = [
                (lesson, task)
                for lesson, task in services.study.exercises_in(notebook)
                if task.check.type not in ("noError", "unchecked") and not record.solved(lesson.meta.id, task.id)
            ]
            if exercises:
                return path, notebook, exercises
        return None

    async def solves(self, pieces: list[Piece]) -> bool:
        codes = [piece.code for piece in pieces]
        if codes and (found := await self._at_stake()):
            path, notebook, exercises = found
            checker = await self._turn.services.workspace.checker(path)
            if await asyncio.to_thread(_solves_any, checker, exercises, notebook, codes, self._shown[-EARLIER_PIECES:]):
                return True
        self._shown += codes
        return False

    async def vet(self, *texts: str) -> None:
        if await self.solves([piece for text in texts for piece in code_pieces(text)]):
            raise _withheld()

    async def screen(self) -> "Screen | None":
        """For one reply. None when no exercise is open, and text may stream as it comes."""
        return Screen(self) if await self._at_stake() else None


class Screen:
    """Lets prose through a sentence at a time, and holds everything from the first sign of code to the reply's end."""

    def __init__(self, guard: LeakGuard) -> None:
        self._guard = guard
        self._held = ""

    def feed(self, text: str) -> str:
        self._held += text
        end = prose_end(self._held)
        released, self._held = self._held[:end], self._held[end:]
        return released

    async def finish(self) -> tuple[str, Blocked | None]:
        pieces = code_pieces(self._held)
        if not await self._guard.solves(pieces):
            return self._held, None
        text = self._held
        for piece in reversed(pieces):
            text = text[: piece.start] + "*" + _("[code withheld]") + "*" + text[piece.end :]
        return text, _withheld()
