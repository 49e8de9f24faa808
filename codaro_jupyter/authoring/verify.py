"""Prove a lesson sound by running it."""

import re
import time
from typing import TYPE_CHECKING

from codaro_jupyter.authoring.mutants_trial import Trial
from codaro_jupyter.authoring.verify_hints import gives_away
from codaro_jupyter.authoring.verify_meta import outcome_problems, outcome_warnings, package_problems
from codaro_jupyter.authoring.verify_report import ExerciseReport, LessonReport, Place, Problem, Survivor
from codaro_jupyter.checks.checker import Checker
from codaro_jupyter.checks.program import test_sources
from codaro_jupyter.checks.reference import BrokenLesson
from codaro_jupyter.checks.submission import find_answer, solved_notebook
from codaro_jupyter.checks.syntax import plain_python
from codaro_jupyter.curriculum.cells import Cell, Notebook
from codaro_jupyter.curriculum.check_types import Unchecked
from codaro_jupyter.curriculum.model import Lesson, Task
from codaro_jupyter.curriculum.notebook import lesson_cells
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.markup import code_span, paragraphs
from codaro_jupyter.sandbox.jobs import JobEnded, Raised, Step
from codaro_jupyter.sandbox.parallel import in_parallel
from codaro_jupyter.store.events import Verdict

if TYPE_CHECKING:
    from codaro_jupyter.curriculum.taxonomy import Taxonomy

__all__ = ["ExerciseReport", "LessonReport", "Problem", "Survivor", "verify_lesson"]

EXAMPLE_SECONDS = 10
REPEATS = 8

# Each job seeds `random` and numpy's global generator, but none of these.
_UNSEEDED = re.compile(
    r"\b(time(_ns)?|perf_counter(_ns)?|monotonic(_ns)?|now|utcnow|default_rng|Random|RandomState|seed)\((None)?\)"
    r"|urandom|SystemRandom|secrets|uuid"
)


def verify_lesson(
    lesson: Lesson, checker: Checker, *, taxonomy: "Taxonomy | None" = None, mutants: bool = True
) -> LessonReport:
    """The checker's interpreter must have the lesson's packages. Messages may quote solutions and hidden tests."""
    path = str(lesson.path) if lesson.path else None
    try:
        lesson.file_contents  # noqa: B018
    except InputError as missing:
        return LessonReport(path=path, ok=False, problems=[Problem(place="file", message=str(missing))])
    problems = [*package_problems(lesson, checker), *outcome_problems(lesson, taxonomy)]
    warnings = list(outcome_warnings(lesson, taxonomy))
    for cell, error in _failing_examples(lesson, checker):
        (warnings if error and error.limit == "input" else problems).append(_example_problem(cell, error))

    proofs = in_parallel(lambda task: _Proof(lesson, task, checker, mutants), lesson.tasks(with_review=True))
    trials = [(proof.report, proof.trial, m) for proof in proofs if proof.trial for m in proof.trial.mutants]
    survivors = in_parallel(lambda item: item[1].survivor(item[2]), trials)
    for (report, _trial, _mutant), survivor in zip(trials, survivors, strict=True):
        report.mutants += 1
        report.mutants_killed += survivor is None
        report.survivors += [survivor] if survivor else []

    problems += [problem for proof in proofs for problem in proof.problems]
    warnings += [warning for proof in proofs for warning in proof.warnings]
    if gaps := lesson.contract_gaps():
        warnings.append(Problem(place="prose", message=_("Left empty: {fields}.", fields=", ".join(gaps))))
    exercises = [proof.report for proof in proofs]
    return LessonReport(path=path, ok=not problems, problems=problems, warnings=warnings, exercises=exercises)


def _failing_examples(lesson: Lesson, checker: Checker) -> list[tuple[Cell, Raised | None]]:
    """Run the solved notebook from top to bottom. With None, the cell hung or exited, and the run began again without it."""
    cells = [cell for cell in lesson_cells(lesson, solved=True) if cell.type == "code"]
    tasks = {task.id: task for task in lesson.tasks()}
    last = max((n for n, cell in enumerate(cells, 1) if cell.tag and cell.tag.role != "exercise"), default=0)
    cells, ended = cells[:last], []
    while True:
        raised: list[tuple[Cell, Raised | None]] = []
        with checker.sandbox.job(checker.planner(lesson).modules, lesson.file_contents) as job:
            for cell in cells:
                assert cell.tag is not None
                task = tasks.get(cell.tag.section or "")
                is_answer = task is not None and cell.tag.role == "exercise"
                step = Step(plain_python(cell.source), "<cell example>", task.check.stdin if task else ())
                seconds = checker.runner().seconds(task.check) if task and is_answer else EXAMPLE_SECONDS
                try:
                    error = job.run(step, time.monotonic() + seconds).error
                except JobEnded:
                    ended += [] if is_answer else [(cell, None)]
                    cells.remove(cell)
                    break
                if error and not is_answer and not (task and task.exercise.predict):
                    raised.append((cell, error))
            else:
                return [*ended, *raised]


def _example_problem(cell: Cell, error: Raised | None) -> Problem:
    assert cell.tag is not None
    if error is None:
        message = _("It hangs or exits.")
    elif error.limit == "input":
        message = _("It asks for `input()`, so it was run only that far.")
    else:
        line = error.places[0][1] if error.places else 1
        message = _("Line {line} raises {error}.", line=line, error=code_span(f"{error.name}: {error.message}"[:300]))
        if cell.tag.role == "snippet":
            message += " " + _("If that is on purpose, give the exercise a `predict`.")
    return Problem(section=cell.tag.section, place="setup" if cell.tag.role == "setup" else "snippet", message=message)


class _Proof:
    """Of one exercise, but for its mutants, which are left in `trial`."""

    def __init__(self, lesson: Lesson, task: Task, checker: Checker, mutants: bool) -> None:
        self._lesson, self._task, self._checker = lesson, task, checker
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []
        self.trial: Trial | None = None
        self.report = ExerciseReport(section=task.id, solution="unchecked", starter="unchecked")
        try:
            checker.reference(lesson, task)
        except BrokenLesson as broken:
            self._note(
                self.problems, "solution", _("Nothing can be checked: {problem}.", problem=code_span(str(broken)))
            )
            self.report.solution = self._verdict_without_reference()
            return
        self._seconds = 0.0
        self._solution()
        self._starter()
        if self.report.starter != "pass":
            self._hints()
        if mutants and self.report.solution == "pass":
            self.trial = Trial(lesson, task, checker, self._seconds)

    def _note(self, notes: list[Problem], place: Place, message: str) -> None:
        notes.append(Problem(section=self._task.id, place=place, message=message))

    def _verdict_without_reference(self) -> Verdict:
        """How the solution ends by itself. If it runs, then it is the check's calls that it fails on."""
        lesson, task = self._lesson, self._task
        program = self._checker.planner(lesson).program(task, find_answer(lesson, solved_notebook(lesson, task), task))
        try:
            with self._checker.runner().start(program, task.check):
                return "error" if any(cell.solution.strip() for cell in task.exercise.cells) else "missing"
        except JobEnded as ending:
            return "timeout" if ending.timed_out else "crash"

    def _solution(self) -> None:
        lesson, task, checker = self._lesson, self._task, self._checker
        solved = solved_notebook(lesson, task)
        started = time.monotonic()
        first = checker.check(lesson, solved, task.id, even_unattempted=True)
        self._seconds = time.monotonic() - started
        self.report.solution = first.verdict
        if not task.automatic:
            note = task.check.note if isinstance(task.check, Unchecked) else ""
            self._note(self.warnings, "check", paragraphs(_("This exercise is not checked automatically."), note))
        elif task.exercise.cells and not any(cell.solution.strip() for cell in task.exercise.cells):
            self._note(self.problems, "solution", _("There is no solution, so the check cannot be proved."))
            return
        if first.verdict == "unchecked":
            return
        full = None
        if first.verdict != "timeout":
            full = checker.check(lesson, solved, task.id, even_unattempted=True, every_cell=True)
        if first.verdict == "pass" and full and full.verdict == "pass":
            if not self._repeats(solved):
                self._note(self.problems, "solution", _("The solution does not give the same result each time."))
            return
        if full is None or "pass" not in (first.verdict, full.verdict):
            message = _("The solution does not pass its own check. {feedback}", feedback=first.feedback)
            self._note(self.problems, "solution", message)
            return
        failed = full if first.verdict == "pass" else first
        again = [checker.check(lesson, solved, task.id, even_unattempted=True, every_cell=n % 2 > 0) for n in range(4)]
        if [result.feedback for result in again] == [first.feedback, full.feedback] * 2:
            sentence = _(
                "The solution gets another verdict when every cell above it runs than with only those that it uses."
            )
        else:
            sentence = _("The solution does not give the same result each time.")
        self._note(self.problems, "solution", f"{sentence} {failed.feedback}")

    def _repeats(self, solved: Notebook) -> bool:
        """Two runs have agreed. Code that reads a clock or draws without a seed may have been lucky, and gets more."""
        lesson, task, checker = self._lesson, self._task, self._checker
        cells = checker.planner(lesson).program(task, find_answer(lesson, solved, task)).cells
        if not any(map(_UNSEEDED.search, [*(cell.source for cell in cells), *test_sources(task)])):
            return True
        try:
            # Exactly, because two readings of a clock are as close as rounding error.
            again = Checker(checker.sandbox, checker.default_seconds).reference(lesson, task)
        except BrokenLesson:
            return False
        if task.check.tolerance is None and repr(again) != repr(checker.reference(lesson, task)):
            return False
        results = (checker.check(lesson, solved, task.id, even_unattempted=True) for _run in range(REPEATS))
        return all(result.verdict == "pass" for result in results)

    def _starter(self) -> None:
        lesson, task, checker = self._lesson, self._task, self._checker
        if task.exercise.cells:
            result = checker.try_answer(lesson, task.id, *(cell.starter_code for cell in task.exercise.cells))
        elif task.review:
            result = checker.try_answer(lesson, task.id)
        else:
            result = checker.check(lesson, Notebook(lesson=lesson.meta.id, cells=lesson_cells(lesson)), task.id)
        self.report.starter = result.verdict
        if result.verdict == "pass":
            message = _("The starter already passes, so the check asks nothing of the learner.")
            self._note(self.problems, "starter", message)

    def _hints(self) -> None:
        for number, hint in enumerate(self._task.exercise.hints, 1):
            if gives_away(hint, self._lesson, self._task, self._checker):
                message = _("Hint {number} gives the answer away. Show the idea on another problem.", number=number)
                self._note(self.problems, "hints", message)
