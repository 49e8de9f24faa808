"""Working through exercises: attempts, hints, solutions and resets."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from codaro_jupyter.checks.checker import Checker
from codaro_jupyter.checks.reference import BrokenLesson
from codaro_jupyter.checks.results import Result
from codaro_jupyter.checks.submission import find_answer, recognised
from codaro_jupyter.curriculum.catalog import open_catalog
from codaro_jupyter.curriculum.cells import Cell, Notebook
from codaro_jupyter.curriculum.model import Lesson, Task
from codaro_jupyter.errors import CodaroError, InputError
from codaro_jupyter.i18n import _, speaking
from codaro_jupyter.learner.cards import (
    CardAction,
    CardState,
    NotebookState,
    PredictionState,
)
from codaro_jupyter.learner.diagnosing import Diagnoser
from codaro_jupyter.learner.error_meanings import advice_on
from codaro_jupyter.learner.evidence import WRONG
from codaro_jupyter.learner.hints import ladder
from codaro_jupyter.learner.history import SAME_SITTING_SECONDS
from codaro_jupyter.learner.lessons import EXTRA, Lessons
from codaro_jupyter.learner.pathway import Pathway
from codaro_jupyter.learner.predicting import Predictions, example_source
from codaro_jupyter.learner.quizzes import Quizzes, presupposed
from codaro_jupyter.learner.record import Record
from codaro_jupyter.learner.repairs import own_part, repair_edits, reset_edits, restore_edits
from codaro_jupyter.learner.rounds import PLACEMENT, REVIEW, base_lesson, stands_alone
from codaro_jupyter.settings import CodaroApp
from codaro_jupyter.store.events import AnswerReset, Attempted, HintTaken, SolutionShown, open_events
from codaro_jupyter.store.log import StoreError
from codaro_jupyter.workspace.channel import Edit
from codaro_jupyter.workspace.kernels import OwnKernels
from codaro_jupyter.workspace.workspace import Workspace

ATTEMPTS_BEFORE_SOLUTION = 2
MAX_SOURCE_CHARS = 20_000
UNRECORDED = ("unattempted", "missing")


@dataclass(frozen=True)
class Attempt:
    card: CardState
    result: Result
    unsaved: str | None = None
    """Why the attempt is not on disk yet."""


class Study:
    def __init__(self, lessons: Lessons, workspace: Workspace, record: Record) -> None:
        self.lessons = lessons
        self.record = record
        self.diagnoser = Diagnoser(lessons, record)
        self.predictions = Predictions(lessons, workspace, record, self.diagnoser)
        self.quizzes = Quizzes(lessons, workspace, record)
        self.pathway = Pathway(lessons.catalog, record)
        self._workspace = workspace
        self._warming: set[asyncio.Task[None]] = set()

    def exercise_at(self, notebook: Notebook, cell: Cell) -> tuple[Lesson, Task] | None:
        """The exercise of the card that this cell is part of."""
        if cell.tag and cell.tag.section and (lesson_id := notebook.lesson_of(cell)):
            lesson = self.lessons.get(lesson_id)
            return next(
                ((lesson, task) for task in lesson.tasks(with_review=True) if task.id == cell.tag.section), None
            )
        return None

    def exercises_in(self, notebook: Notebook) -> list[tuple[Lesson, Task]]:
        """All of the notebook's own lesson, and the cards from elsewhere that it holds."""
        present = {(notebook.lesson_of(cell), cell.tag.section) for cell in notebook.cells if cell.tag}
        return [
            (lesson, task)
            for lesson in self.lessons.in_notebook(notebook)
            for task in lesson.tasks(with_review=True)
            if (lesson.meta.id, task.id) in present or (lesson.meta.id == notebook.lesson and not task.review)
        ]

    def card(self, lesson: Lesson, task: Task, notebook: Notebook | None = None) -> CardState:
        done = self.record.exercises[lesson.meta.id, task.id]
        solution = "\n\n".join(cell.solution.strip("\n") for cell in task.exercise.cells).strip()
        earned = done.solved or len(done.wrong_answers) >= ATTEMPTS_BEFORE_SOLUTION
        allowed = lesson.meta.show_solutions and bool(solution)
        misconceptions = self.diagnoser.findings(done.diagnosis)
        return CardState(
            lesson=lesson.meta.id,
            section=task.id,
            title=task.title,
            verdict=done.last.verdict if done.last else None,
            feedback=done.last.feedback if done.last else "",
            advice=done.last.advice if done.last and not misconceptions else "",
            solved=done.solved,
            assisted=done.assisted,
            hints=list(done.hints),
            hints_left=max(len(ladder(lesson, task)) - len(done.hints), 0),
            solution_offered=allowed and earned and not done.solution_shown,
            solution=solution if allowed and done.solution_shown else None,
            damage=find_answer(lesson, recognised(lesson, notebook), task).damage if notebook else None,
            misconceptions=misconceptions,
            next_step=self.diagnoser.next_step(lesson, task) if done.last or done.example_diagnosis else None,
            prediction=self.prediction(lesson, task)
            if task.exercise.predict and example_source(lesson, task)
            else None,
        )

    def prediction(self, lesson: Lesson, task: Task) -> PredictionState:
        done = self.record.exercises[lesson.meta.id, task.id]
        asked = task.exercise.predict.prompt.strip() if task.exercise.predict else ""
        state = PredictionState(prompt=asked or _("What will the example show?"), open=done.example is None)
        if done.prediction:
            state.waiting = " · ".join(done.prediction.expected.values())
        elif (run := done.example) and run.comparisons:
            state.comparisons, state.matched, state.counts = run.comparisons, run.matched, run.counts
            state.misconceptions = self.diagnoser.findings(done.example_diagnosis)
        return state

    async def attempt(
        self,
        path: str,
        notebook: Notebook,
        lesson: Lesson,
        task: Task,
        cell_id: str | None = None,
        on_verdict: Callable[[Attempt], None] | None = None,
    ) -> Attempt:
        """Check the exercise as the notebook stands, record it and diagnose it. `on_verdict` need not wait for that."""
        notebook.within_limits(path)
        if missing := await self._workspace.missing(path, lesson.meta.packages, afresh=False):
            raise CodaroError(
                _("This lesson needs {names}, which the kernel lacks. Prepare it first.", names=", ".join(missing))
            )
        checker, folder = await self._workspace.checker(path), self._workspace.file(path).parent
        attempt = await asyncio.to_thread(self.judge, checker, folder, notebook, lesson, task, cell_id)
        if on_verdict:
            on_verdict(attempt)
        return await asyncio.to_thread(self.diagnose, checker, notebook, lesson, attempt)

    def judge(
        self, checker: Checker, folder: Path, notebook: Notebook, lesson: Lesson, task: Task, cell_id: str | None
    ) -> Attempt:
        with speaking(self.lessons.language(lesson.meta.id)):
            result = checker.check(lesson, own_part(lesson, notebook), task.id, cell_id=cell_id, folder=folder)
            unsaved = None
            try:
                self._note(lesson, task, result)
            except StoreError as error:
                unsaved = str(error)
            return Attempt(self._card_after(lesson, notebook, result), result, unsaved)

    def diagnose(self, checker: Checker, notebook: Notebook, lesson: Lesson, attempt: Attempt) -> Attempt:
        if attempt.result.verdict not in WRONG:
            return attempt
        with speaking(self.lessons.language(lesson.meta.id)):
            self.diagnoser.of_attempt(checker, lesson, own_part(lesson, notebook), attempt.result)
            return replace(attempt, card=self._card_after(lesson, notebook, attempt.result))

    def _card_after(self, lesson: Lesson, notebook: Notebook, result: Result) -> CardState:
        card = self.card(lesson, lesson.task(result.section), notebook)
        if result.verdict in UNRECORDED:
            card.misconceptions, card.next_step, card.advice = [], None, ""
        return card.model_copy(update={"verdict": result.verdict, "feedback": result.feedback})

    def _note(self, lesson: Lesson, task: Task, result: Result) -> None:
        last, source = self.record.current().exercises[lesson.meta.id, task.id].last, result.source[:MAX_SOURCE_CHARS]
        repeated = last and (last.source, last.verdict) == (source, result.verdict)
        if result.verdict in UNRECORDED or (last and repeated and time.time() - last.at < SAME_SITTING_SECONDS):
            return
        self.record.add(self.event_of(lesson, task, result))

    def event_of(self, lesson: Lesson, task: Task, result: Result) -> Attempted:
        """With all that the fold needs to weigh it, since the fold has no catalog."""
        event = Attempted(
            lesson=lesson.meta.id,
            section=task.id,
            verdict=result.verdict,
            feedback=result.feedback,
            advice=advice_on(result, lesson.setup),
            source=result.source[:MAX_SOURCE_CHARS],
            outcomes=self.lessons.outcomes(lesson, task),
            check_type=task.check.type,
            difficulty=task.exercise.difficulty,
            review=task.review,
        )
        if not task.review and not stands_alone(lesson.meta.id) and not lesson.meta.id.startswith(EXTRA):
            counts = Counter(outcome for other in lesson.tasks() for outcome in self.lessons.outcomes(lesson, other))
            event.among = min(counts[outcome] for outcome in event.outcomes)
        if lesson.meta.id.startswith(PLACEMENT) and (info := self.lessons.catalog.info(base_lesson(lesson.meta.id))):
            event.implied = presupposed(self.lessons.catalog.library, info)
        return event

    async def open(self, lesson_id: str) -> tuple[str, bool]:
        """The notebook's path, and whether it is new. `review/today` and `placement/DOMAIN` are opened too."""
        if lesson_id.startswith((REVIEW, PLACEMENT)) and not self.lessons.catalog.info(lesson_id):
            if lesson_id.startswith(REVIEW):
                return await asyncio.to_thread(self.quizzes.review)
            return await asyncio.to_thread(self.quizzes.placement, lesson_id.removeprefix(PLACEMENT))
        return await self.lessons.open(lesson_id)

    def take_hint(self, lesson: Lesson, task: Task) -> str | None:
        """The next rung, or None at the top of the ladder."""
        taken = len(self.record.current().exercises[lesson.meta.id, task.id].hints)
        with speaking(self.lessons.language(lesson.meta.id)):
            rungs = ladder(lesson, task)
        if taken >= len(rungs):
            return None
        with suppress(StoreError):
            self.record.add(HintTaken(lesson=lesson.meta.id, section=task.id, step=taken + 1, text=rungs[taken]))
        return rungs[taken]

    def show_solution(self, lesson: Lesson, task: Task) -> str:
        self.record.current()
        if self.card(lesson, task).solution_offered:
            with suppress(StoreError):
                self.record.add(SolutionShown(lesson=lesson.meta.id, section=task.id))
        if solution := self.card(lesson, task).solution:
            return solution
        if not lesson.meta.show_solutions or not task.exercise.solution.strip():
            raise InputError(_("This lesson does not show its solutions. A hint may get you there."))
        raise InputError(_("Run two different tries of your own first. Then I can show you a solution."))

    def act(self, action: CardAction, lesson_id: str, section: str, notebook: Notebook) -> tuple[CardState, list[Edit]]:
        """A button on a card: the card afterwards, and the edits for the tab to make."""
        lesson = self.lessons.get(lesson_id)
        task, edits = lesson.task(section), []
        match action:
            case "hint":
                self.take_hint(lesson, task)
            case "solution":
                self.show_solution(lesson, task)
            case "reset":
                with suppress(StoreError):
                    self.record.add(AnswerReset(lesson=lesson_id, section=section))
                edits = reset_edits(lesson, task, notebook)
            case "repair":
                if repair := self.diagnoser.next_step(lesson, task).repair:
                    with speaking(self.lessons.language(lesson_id)):
                        edits = repair_edits(self.lessons.get(repair), lesson, task, notebook)
            case "restore":
                last = self.record.current().exercises[lesson_id, section].last
                with speaking(self.lessons.language(lesson_id)):
                    edits = restore_edits(lesson, task, notebook, last.source if last else None)
        return self.card(lesson, task, None if action == "restore" else notebook), edits

    async def state(self, path: str, notebook: Notebook) -> NotebookState:
        """Also gets the sandbox ready, since a check is likely to follow."""
        self._workspace.file(path)
        state = await asyncio.to_thread(self._state, path, notebook.within_limits(path))
        lessons = self.lessons.in_notebook(notebook)
        packages = list(dict.fromkeys(name for lesson in lessons for name in lesson.meta.packages))
        state.missing_packages = await self._workspace.missing(path, packages, afresh=False)
        if lessons and not state.missing_packages:
            task = asyncio.create_task(self._warm(path, self.exercises_in(notebook)))
            self._warming.add(task)
            task.add_done_callback(self._warming.discard)
        return state

    async def _warm(self, path: str, exercises: list[tuple[Lesson, Task]]) -> None:
        with suppress(CodaroError, BrokenLesson):  # The first check will say so.
            await asyncio.to_thread(self.lessons.misconceptions.warm)
            checker = await self._workspace.checker(path)
            for lesson, task in exercises:
                await asyncio.to_thread(checker.sandbox.warm, checker.planner(lesson).modules)
                await asyncio.to_thread(checker.reference, lesson, task)

    def _state(self, path: str, notebook: Notebook) -> NotebookState:
        self.record.current()
        state = NotebookState(path=path, cards=[self.card(*found, notebook) for found in self.exercises_in(notebook)])
        if notebook.lesson:
            try:
                self.lessons.get(notebook.lesson)
            except InputError as error:
                state.notice = _("The exercises here cannot be checked. {reason}", reason=error)
                return state
            try:
                notebook.require_python()
            except InputError as error:
                state.notice = str(error)
            # A renamed or moved notebook is found again by its lesson, but a copy does not displace the original.
            if self.lessons.notebook_of(notebook.lesson) in (None, path):
                self.lessons.note_opened(notebook.lesson, path, self.lessons.language(notebook.lesson))
            state.next_lesson = (
                None if stands_alone(notebook.lesson) else self.pathway.next_lesson(after=notebook.lesson)
            )
        return state


def offline_study(settings: CodaroApp, root: Path, curricula: Path | None = None) -> Study:
    """For a command or a magic, which needs no teacher and no server."""
    catalog, record = open_catalog(settings, curricula), Record(open_events(settings.data_path))
    workspace = Workspace(root, OwnKernels(root), settings, catalog.folders)
    return Study(Lessons(catalog, workspace, record, settings.data_path), workspace, record)
