"""The one check path, behind the sidebar, the commands, the leak guard and the magics."""

import threading
from collections import OrderedDict
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from codaro_jupyter.checks.feedback import Finding, earlier_cause
from codaro_jupyter.checks.frozen import thaw
from codaro_jupyter.checks.imported import ImportedJudge, reference_in_order, runs_as_imported
from codaro_jupyter.checks.judge import Judge
from codaro_jupyter.checks.program import Planner, tests_of
from codaro_jupyter.checks.reference import BrokenLesson, Reference, build_reference
from codaro_jupyter.checks.results import Result
from codaro_jupyter.checks.running import Runner
from codaro_jupyter.checks.submission import (
    Answer,
    after_the_last_cell,
    find_answer,
    recognised,
    solved_notebook,
    with_answer,
)
from codaro_jupyter.curriculum.cells import Notebook
from codaro_jupyter.curriculum.check_types import Unchecked, joined_groups
from codaro_jupyter.curriculum.model import Lesson, Task
from codaro_jupyter.i18n import _
from codaro_jupyter.markup import code_span
from codaro_jupyter.sandbox.pool import Sandbox
from codaro_jupyter.store.events import Verdict

MAX_LESSONS_KEPT = 32


@dataclass
class _Known:
    planner: Planner
    references: dict[str, Reference] = field(default_factory=dict)
    locks: dict[str, threading.Lock] = field(default_factory=dict)


class Checker:
    """Thread-safe. What it learns from a solution is kept for that `Lesson` object, so pass the same one again."""

    def __init__(self, sandbox: Sandbox, default_seconds: float = 5) -> None:
        self.sandbox = sandbox
        self.default_seconds = default_seconds
        self._lock = threading.Lock()
        self._lessons: OrderedDict[int, _Known] = OrderedDict()

    def _known(self, lesson: Lesson) -> _Known:
        with self._lock:
            # The planner holds the lesson, so its id is not reused while it is here.
            known = self._lessons[id(lesson)] = self._lessons.get(id(lesson)) or _Known(Planner(lesson))
            self._lessons.move_to_end(id(lesson))
            if len(self._lessons) > MAX_LESSONS_KEPT:
                self._lessons.popitem(last=False)
            return known

    def runner(self) -> Runner:
        return Runner(self.sandbox, self.default_seconds)

    def planner(self, lesson: Lesson) -> Planner:
        return self._known(lesson).planner

    def reference(self, lesson: Lesson, task: Task) -> Reference:
        """Raises `BrokenLesson`, which is not remembered: an install may mend it."""
        known = self._known(lesson)
        with known.locks.setdefault(task.id, threading.Lock()):
            if task.id not in known.references:
                known.references[task.id] = _reference(known.planner, task, self.runner())
            return known.references[task.id]

    def warm(self, lesson: Lesson) -> None:
        """Do ahead whatever would make the first check slow."""
        self.sandbox.warm(self.planner(lesson).modules)
        for task in lesson.tasks():
            try:
                self.reference(lesson, task)
            except BrokenLesson:
                return

    def restart(self) -> None:
        """After an install."""
        self.sandbox.restart()
        with self._lock:
            self._lessons.clear()

    def check_all(self, lesson: Lesson, notebook: Notebook, folder: Path | None = None) -> list[Result]:
        runner, notebook = self.runner(), recognised(lesson, notebook)
        return [self.check(lesson, notebook, task.id, folder=folder, runner=runner) for task in lesson.tasks()]

    def try_answer(
        self,
        lesson: Lesson,
        section: str,
        *sources: str,
        notebook: Notebook | None = None,
        seconds: float | None = None,
    ) -> Result:
        """The verdict if these were the answer cells, in `notebook` or else with everything above solved."""
        task = lesson.task(section)
        notebook, cell_id = with_answer(lesson, notebook or solved_notebook(lesson, task), task, *sources)
        runner = Runner(self.sandbox, self.default_seconds, at_most=seconds)
        return self.check(lesson, notebook, section, cell_id=cell_id, even_unattempted=True, runner=runner)

    def check(
        self,
        lesson: Lesson,
        notebook: Notebook,
        section: str,
        *,
        cell_id: str | None = None,
        folder: Path | None = None,
        even_unattempted: bool = False,
        every_cell: bool = False,
        runner: Runner | None = None,
    ) -> Result:
        """`cell_id` is the cell just run, `folder` where the learner's own files are."""
        task = lesson.task(section)
        notebook = recognised(lesson, notebook)
        answer = find_answer(lesson, notebook, task, cell_id)

        def result(verdict: Verdict, feedback: str, share: float = 0, finding: Finding | None = None) -> Result:
            points = task.exercise.points
            failure = finding.failure if finding else None
            if lesson.meta.provisional and verdict not in ("missing", "unattempted"):
                feedback += "\n\n" + _("This verdict is provisional: more tests may run when you hand in your work.")
            return Result(
                section=section,
                verdict=verdict,
                feedback=feedback,
                score=round(points * share, 6),
                max_score=points,
                source=answer.source,
                failure=failure,
            )

        undone = None
        if answer.damage:
            undone = result("missing", answer.damage)
        elif not answer.attempted and not even_unattempted:
            undone = result("unattempted", _("Write your answer in the cell, then run it."))
        if undone and not (answer.released and task.automatic):
            return undone
        written = any(cell.markdown for cell in task.exercise.cells)
        if isinstance(task.check, Unchecked) and (task.check.manual or written):
            return result("unchecked", _("This answer is for a person to read. It has no automatic check."))
        try:
            reference = self.reference(lesson, task)
        except BrokenLesson as problem:
            sentence = _(
                "This exercise cannot be checked, through no fault of yours: {problem}", problem=code_span(str(problem))
            )
            return undone or result("unchecked", sentence)

        def judge_of(found: Answer) -> Judge:
            program = self.planner(lesson).program(task, found, folder, everything=every_cell)
            if lesson.origin and runs_as_imported(task):
                return ImportedJudge(task, program, reference, runner or self.runner(), origin=lesson.origin)
            return Judge(task, program, reference, runner or self.runner())

        judge = judge_of(answer)
        finding, share = _tally(judge)
        if finding and finding.verdict != "timeout" and (at_the_end := after_the_last_cell(lesson, notebook, answer)):
            last = judge_of(at_the_end)  # The better result counts.
            if last.program.cells != judge.program.cells and ((again := _tally(last))[1] > share or not again[0]):
                judge, (finding, share) = last, again
        raised = judge.raised if isinstance(judge, ImportedJudge) else None
        if finding and undone:
            return result(undone.verdict, undone.feedback, share)
        if finding:
            finding = raised or finding
            cause = earlier_cause(lesson, task, judge.program, judge.troubles)
            return result(finding.verdict, f"{finding.feedback}\n\n{cause}".strip(), share, finding)
        if task.check.type == "unchecked":
            return result("unchecked", _("Your code ran. This exercise has no automatic check."))
        if raised:
            return result(
                "pass", _("The tests pass, though your cell does not run to its end.") + f" {raised.feedback}", 1
            )
        return result(
            "pass", _("Your code ran without an error.") if task.check.type == "noError" else _("That is right."), 1
        )


def _reference(planner: Planner, task: Task, runner: Runner) -> Reference:
    if task.check.frozen:
        return thaw(task.check)
    in_order = planner.lesson.origin and runs_as_imported(task)
    return reference_in_order(planner, task, runner) if in_order else build_reference(planner, task, runner)


def _tally(judge: Judge) -> tuple[Finding | None, float]:
    """The first finding, and the share of the points that was earned in spite of it."""
    tests = tests_of(judge.task)
    total = sum(test.points or 0 for test in tests)
    first, passed = None, set()
    with closing(judge.outcomes()) as outcomes:
        for test, finding in outcomes:
            first = first or finding
            if finding and not (total and test):
                return first, 0
            if not finding:
                passed.add(id(test))
    earned = sum(judge.partly.values()) if isinstance(judge, ImportedJudge) else 0
    for group in joined_groups(tests):
        earned += sum(test.points or 0 for test in group) if all(id(test) in passed for test in group) else 0
    return first, earned / total if total else 0
