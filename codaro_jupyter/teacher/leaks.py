"""The leak guard: code that a model writes is tried against the open exercises before the learner sees it."""

import asyncio
from collections.abc import Sequence

from codaro_jupyter.checks.checker import Checker
from codaro_jupyter.checks.submission import find_answer
from codaro_jupyter.curriculum.cells import Notebook
from codaro_jupyter.curriculum.model import Lesson, Task
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.teacher.code_in_text import Piece, code_pieces, prose_end
from codaro_jupyter.teacher.merges import candidates
from codaro_jupyter.tools.base import Blocked
from codaro_jupyter.tools.context import TurnContext

TRIAL_SECONDS = 2
EARLIER_ANSWERS = 3


def _withheld() -> Blocked:
    return Blocked(
        "solution-withheld",
        _("That code would solve your exercise, so it is not shown."),
        "That code solves an open exercise and was withheld. Give the next hint instead, in words.",
    )


class LeakGuard:
    def __init__(self, turn: TurnContext, earlier_answers: Sequence[str]) -> None:
        self._turn = turn
        self._shown = [piece for answer in earlier_answers[-EARLIER_ANSWERS:] for piece in code_pieces(answer)]

    async def _path(self) -> str | None:
        return self._turn.path or await asyncio.to_thread(self._turn.services.lessons.last_notebook)

    async def notebook(self) -> Notebook | None:
        try:
            return await self._turn.services.workspace.read(path) if (path := await self._path()) else None
        except InputError:
            return None

    def _open_exercises(self, notebook: Notebook | None) -> list[tuple[Lesson, Task]]:
        study = self._turn.services.study
        record = study.record.current()
        return [
            (lesson, task)
            for lesson, task in (study.exercises_in(notebook) if notebook else [])
            if task.check.type not in ("noError", "unchecked") and not record.solved(lesson.meta.id, task.id)
        ]

    async def solves(self, pieces: list[Piece]) -> bool:
        notebook = await self.notebook() if pieces else None
        if notebook and (exercises := self._open_exercises(notebook)):
            checker = await self._turn.services.workspace.checker(await self._path())
            for lesson, task in exercises:
                if await asyncio.to_thread(self._solves, checker, lesson, task, notebook, pieces):
                    return True
        self._shown += pieces
        return False

    def _solves(self, checker: Checker, lesson: Lesson, task: Task, notebook: Notebook, pieces: list[Piece]) -> bool:
        current = find_answer(lesson, notebook, task).source
        tries = candidates(task, current, [piece.code for piece in pieces], [piece.code for piece in self._shown])
        return any(
            checker.try_answer(lesson, task.id, source, seconds=TRIAL_SECONDS).verdict == "pass" for source in tries
        )

    async def vet(self, *texts: str) -> None:
        if await self.solves([piece for text in texts for piece in code_pieces(text)]):
            raise _withheld()

    async def screen(self) -> "Screen | None":
        """For one reply. None when no exercise is open, and text may stream as it comes."""
        return Screen(self) if self._open_exercises(await self.notebook()) else None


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
