"""Judge an imported exercise as nbgrader and otter do, so that a submission gets the same points here."""

import ast
import time
from collections.abc import Generator, Iterator
from dataclasses import dataclass, field, replace

from codaro_jupyter.checks import feedback
from codaro_jupyter.checks.feedback import Finding
from codaro_jupyter.checks.flow import flow
from codaro_jupyter.checks.judge import Judge, Outcome
from codaro_jupyter.checks.program import Planner, source_of, tests_of
from codaro_jupyter.checks.reference import Probe, Reference, build_reference
from codaro_jupyter.checks.results import Failure
from codaro_jupyter.checks.running import Run, Runner
from codaro_jupyter.checks.showing import quoted
from codaro_jupyter.checks.syntax import syntax_tree
from codaro_jupyter.curriculum.check_types import Asserts, Case, CasesCheck, joined_groups
from codaro_jupyter.curriculum.model import Task
from codaro_jupyter.curriculum.notebook import ends_in_expression
from codaro_jupyter.i18n import _
from codaro_jupyter.markup import code_span
from codaro_jupyter.sandbox.jobs import JobEnded, Step

_KEEP = "__import__('sys').names_before_test = dict(globals())"
_PUT_BACK = """[
    globals().update({{name: kept[name]}}) if name in kept else globals().pop(name, None)
    for kept in [__import__('sys').names_before_test] for name in {names!r}
]"""


def runs_as_imported(task: Task) -> bool:
    return bool(tests_of(task)) and not (isinstance(task.check, CasesCheck) and task.check.generate)


def reference_in_order(planner: Planner, task: Task, runner: Runner) -> Reference:
    """Visible cases are usually run first. Here a case may need what a hidden one above it did."""
    if not isinstance(task.check, CasesCheck):
        return build_reference(planner, task, runner)
    alike = [case.model_copy(update={"hidden": True}) for case in task.check.cases]
    reference = build_reference(planner, replace(task, check=task.check.model_copy(update={"cases": alike})), runner)
    for probe, case in zip(reference.probes, task.check.cases, strict=True):
        probe.case = case
    return reference


@dataclass
class ImportedJudge(Judge):
    """The tests run in order in one session, whatever the answer raised, and each group earns its own points."""

    tool: str = "nbgrader"
    raised: Finding | None = None
    """The answer's own error, which costs nothing by itself."""
    partly: dict[int, float] = field(default_factory=dict)
    """By the `id` of a failed test, the points that it gave all the same."""

    def outcomes(self) -> Generator[Outcome, None, None]:
        hidden = []
        try:
            for test, finding in self._in_order():
                if test and test.hidden:
                    hidden.append((test, finding))
                else:
                    yield test, finding
        except JobEnded as ending:
            yield None, self._ended(ending, _("Your code"), Failure())
        except (TypeError, ValueError, LookupError, ArithmeticError, RecursionError):
            yield None, self._ended(JobEnded(), _("Your code"), Failure())
        yield from hidden

    def _not_the_learners(self) -> None:
        return None

    def _in_order(self) -> Iterator[Outcome]:
        pending = joined_groups(tests_of(self.task))
        while pending:
            with self.runner.start(self.program, self.task.check) as run:
                self.troubles = run.troubles
                if run.report.error:
                    self.raised = feedback.raised(run.report.error, _("Your code"), self.program)
                if finding := self._whole_answer(run.report.model_copy(update={"error": None})):
                    yield None, finding
                    return
                # A test that hangs or exits takes the session with it, and the rest get a new one.
                while pending and not (finding and finding.verdict in ("timeout", "crash")):
                    for test, finding in self._group(run, pending.pop(0)):
                        yield test, finding

    def _group(self, run: Run, group: list[Asserts | Case]) -> Iterator[Outcome]:
        run.deadline = time.monotonic() + self.runner.seconds(self.task.check)
        # The names that an otter test assigns are its own.
        names = sorted({name for test in group for name in flow(source_of(test)).binds}) if self.tool == "otter" else []
        if names:
            run.job.run(Step(_KEEP, "<names>"), run.deadline)
        finding = None
        for test in group:
            points = sum(member.points or 0 for member in group) if test is group[-1] else 0
            finding = self._case(run, test) if isinstance(test, Case) else self._cell(run, test, points)
            yield test, finding
            if finding:
                break
        if names and not (finding and finding.verdict in ("timeout", "crash")):
            run.job.run(Step(_PUT_BACK.format(names=names), "<names>"), run.deadline)

    def _case(self, run: Run, case: Case) -> Finding | None:
        probe = next(probe for probe in self.reference.probes if probe.case is case)
        if not (ends_in_expression(case.call) or probe.raises or case.prints is not None):
            return self._asserts(
                run, Asserts(code=case.call, **case.model_dump(include={"hidden", "message", "stdin"}))
            )
        finding, value = self._look(run, probe)
        for expected in probe.value if self.tool == "nbgrader" and not finding else ():
            if {type(value), type(expected)} == {int, float}:
                sentence = _(
                    "{call} gave {got}, but it should be of the same type as {expected}.",
                    call=code_span(case.call),
                    got=quoted(value),
                    expected=quoted(expected),
                )
                return _reported(Finding("fail", sentence, Failure(call=case.call)), case)
        return finding

    def _cell(self, run: Run, test: Asserts, points: float) -> Finding | None:
        """In nbgrader, a number that ends a test cell is the points earned."""
        *head, last = (syntax_tree(test.code) or ast.Module([], [])).body or [ast.Pass()]
        scores = self.tool == "nbgrader" and points and not test.code.rstrip().endswith(";")
        if not (scores and isinstance(last, ast.Expr)) or "assert" in ast.unparse(last).partition("(")[0]:
            return self._asserts(run, test)
        if head and (
            finding := self._asserts(run, test.model_copy(update={"code": ast.unparse(ast.Module(head, []))}))
        ):
            return finding
        finding, value = self._look(run, Probe(Case(call=ast.unparse(last), hidden=test.hidden, message=test.message)))
        if finding or not (isinstance(value, int | float) and 0 <= value < points):
            return finding
        self.partly[id(test)] = value
        return Finding(
            "fail", _("A test gives your answer {got:g} of its {points:g} points.", got=value, points=points)
        )

    def _look(self, run: Run, probe: Probe) -> tuple[Finding | None, object]:
        case, check = probe.case, self.task.check
        unchanged = isinstance(check, CasesCheck) and check.arguments == "unchanged"
        try:
            report = run.job.run(probe.step(watch=unchanged or probe.arguments is not None), run.deadline)
        except JobEnded as ending:
            subject = _("A hidden test") if case.hidden else code_span(case.call)
            return self._ended(ending, subject, Failure(hidden=case.hidden)), None
        finding = self._probe(probe, report, unchanged=unchanged)
        return finding and _reported(finding, case), report.value


def _reported(finding: Finding, case: Case) -> Finding:
    if case.hidden:
        return feedback.hidden_finding(finding.verdict, None, case.message)
    return replace(finding, feedback=f"{finding.feedback}\n\n{case.message}".strip())
