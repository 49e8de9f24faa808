"""Judge an imported exercise as nbgrader and otter do, so that a submission gets the same points here."""

import ast
import re
import time
from collections.abc import Generator, Iterator
from dataclasses import dataclass, field, replace
from itertools import takewhile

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
from codaro_jupyter.curriculum.check_types import Asserts, Case, CasesCheck, Test, joined_groups
from codaro_jupyter.curriculum.model import Origin, Task
from codaro_jupyter.curriculum.notebook import ends_in_expression
from codaro_jupyter.i18n import _
from codaro_jupyter.markup import code_span
from codaro_jupyter.parsing import literal_value
from codaro_jupyter.sandbox.jobs import JobEnded, Report, Step

_KEEP = "__import__('sys').names_before_test = dict(globals())"
_PUT_BACK = """[
    globals().update({{name: kept[name]}}) if name in kept else globals().pop(name, None)
    for kept in [__import__('sys').names_before_test] for name in {names!r}
]"""
_HISTORY = "In = _ih = {cells!r}\n_iii, _ii, _i = In[-4:-1]"
_LAST_VALUE = "_ = __import__('_codaro_session').last_value"
_NEW_STDERR = "__import__('sys').stderr = __import__('io').StringIO()"
_COMPLAINS = re.compile(r"file\s*=\s*(sys\.)?stderr|stderr\.write")
_NUMPY_SCALAR = re.compile(r"""np\.(?:(True|False)_|(?:float\d+|u?int\d+|str_)\(('[^']*'|"[^"]*"|[^()]*)\))""")


def plain_scalars(shown: str) -> str:
    """As numpy wrote its scalars before version 2, so that a saved output holds under either."""
    return _NUMPY_SCALAR.sub(lambda scalar: scalar[1] or scalar[2], shown)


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

    origin: Origin = field(kw_only=True)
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
        names = sorted({name for test in group for name in flow(source_of(test)).binds})
        names = names if self.origin.tool == "otter" else []
        if names:
            run.job.run(Step(_KEEP, "<names>"), run.deadline)
        source = "\n".join(map(source_of, group)) if self.origin.tool == "nbgrader" else ""
        if preparation := self._as_in_a_kernel(source, group):
            run.job.run(Step(preparation, "<names>"), run.deadline)
        finding = None
        for test in group:
            points = sum(member.points or 0 for member in group) if test is group[-1] else 0
            finding = self._case(run, test) if isinstance(test, Case) else self._cell(run, test, points)
            if not finding and test is group[-1] and _COMPLAINS.search(source):
                finding = self._complaint(run, group)
            yield test, finding
            if finding:
                break
        if names and not (finding and finding.verdict in ("timeout", "crash")):
            run.job.run(Step(_PUT_BACK.format(names=names), "<names>"), run.deadline)

    def _as_in_a_kernel(self, source: str, group: list[Asserts | Case]) -> str:
        """Code that gives a test cell what it asks of IPython: the cells that have run, or the last value shown."""
        uses, lines = flow(source).uses, []
        if uses & {"In", "_ih", "_i", "_ii", "_iii"}:
            groups = joined_groups(tests_of(self.task))
            tests = takewhile(lambda other: other[0] is not group[0], groups)
            above = [cell.source for cell in self.program.answer.above]
            while above and not above[-1]:  # Where a released notebook had these tests.
                above.pop()
            cells = ["", "", *above, *("\n".join(map(source_of, other)) for other in tests), source]
            lines.append(_HISTORY.format(cells=cells))
        lines += [_LAST_VALUE] if "_" in uses else []
        lines += [_NEW_STDERR] if _COMPLAINS.search(source) else []
        return "\n".join(lines)

    def _complaint(self, run: Run, group: list[Asserts | Case]) -> Finding | None:
        """In nbgrader, a test cell that writes to stderr has failed."""
        said = run.job.run(Step("__import__('sys').stderr.getvalue()", "<names>", value=True), run.deadline).value
        if not said:
            return None
        finding = Finding("fail", _("{subject} failed.", subject=_("A test")) + f" {quoted(said)}")
        return _reported(finding, max(group, key=lambda test: test.hidden))

    def _case(self, run: Run, case: Case) -> Finding | None:
        probe = next(probe for probe in self.reference.probes if probe.case is case)
        if not (ends_in_expression(case.call) or probe.raises or case.prints is not None):
            return self._asserts(
                run, Asserts(code=case.call, **case.model_dump(include={"hidden", "message", "stdin"}))
            )
        if self.origin.doctests and (written := _as_written(case)):
            return self._doctest(run, probe, written)
        finding, value = self._look(run, probe)
        for expected in probe.value if self.origin.tool == "nbgrader" and not finding else ():
            if {type(value), type(expected)} == {int, float}:
                sentence = _(
                    "{call} gave {got}, but it should be of the same type as {expected}.",
                    call=code_span(case.call),
                    got=quoted(value),
                    expected=quoted(expected),
                )
                return _reported(Finding("fail", sentence, Failure(call=case.call)), case)
        return finding

    def _doctest(self, run: Run, probe: Probe, written: str) -> Finding | None:
        """otter compares text, so `5.0` is not `5`, and an object of the learner's own may pass for a list."""
        case = probe.case
        *head, last = map(ast.unparse, (syntax_tree(case.call) or ast.Module([ast.Pass()], [])).body)
        source = "\n".join([*head, f"(lambda value: (value, f'{{value!r}}'))(({last}))"])
        try:
            report = run.job.run(Step(source, "<test>", case.stdin, value=True), run.deadline)
        except JobEnded as ending:
            return self._case_ended(ending, case)
        report.value, text = (None, "") if report.error else report.value[1]
        text = plain_scalars(text)
        same = text == written or (text, written) in (("True", "1"), ("False", "0"))  # As doctest allows.
        finding = self._probe(replace(probe, value=[]) if same else probe, report, unchanged=False)
        if not (finding or same):
            values = {"subject": code_span(case.call), "got": code_span(text[:200]), "expected": code_span(written)}
            sentence = _("{subject} gave {got}, but {expected} was expected.", **values)
            finding = Finding("fail", sentence, Failure(call=case.call))
        if not finding and case.prints is None:
            return self._ran_to_its_end(case, report)
        return finding and _reported(finding, case)

    def _probe(self, probe: Probe, report: Report, *, unchanged: bool) -> Finding | None:
        case = probe.case
        if not self.origin.doctests or case.prints is None:
            return super()._probe(probe, report, unchanged=unchanged)
        report.stdout = plain_scalars(report.stdout)
        finding = super()._probe(probe, report, unchanged=unchanged)
        if finding or report.stdout.splitlines() == case.prints.splitlines():
            return finding
        sentence = _("{call} did not print the right thing.", call=code_span(case.call))
        return Finding("fail", f"{sentence} " + _("Look at its spaces and empty lines."), Failure(call=case.call))

    def _ran_to_its_end(self, test: Test, report: Report) -> Finding | None:
        if not (self.origin.doctests and report.stdout.strip()):
            return None
        sentence = _("Your code printed {text} during a test that expects no output.", text=quoted(report.stdout))
        return _reported(Finding("fail", sentence, Failure(printed=report.stdout[:2000])), test)

    def _case_ended(self, ending: JobEnded, case: Case) -> Finding:
        subject = _("A hidden test") if case.hidden else code_span(case.call)
        return self._ended(ending, subject, Failure(hidden=case.hidden))

    def _cell(self, run: Run, test: Asserts, points: float) -> Finding | None:
        """In nbgrader, a number that ends a test cell is the points earned."""
        *head, last = (syntax_tree(test.code) or ast.Module([], [])).body or [ast.Pass()]
        scores = self.origin.tool == "nbgrader" and points and not test.code.rstrip().endswith(";")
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
            return self._case_ended(ending, case), None
        finding = self._probe(probe, report, unchanged=unchanged)
        return finding and _reported(finding, case), report.value


def _as_written(case: Case) -> str | None:
    """Nothing for a set, whose order changes from run to run."""
    nodes = ast.walk(syntax_tree(case.expected or "") or ast.Pass())
    if not (case.expected and ends_in_expression(case.call)) or any(isinstance(node, ast.Set) for node in nodes):
        return None
    try:
        return repr(literal_value(case.expected))
    except (ValueError, TypeError, SyntaxError):
        return None


def _reported(finding: Finding, case: Test) -> Finding:
    if case.hidden:
        return feedback.hidden_finding(finding.verdict, None, case.message)
    return replace(finding, feedback=f"{finding.feedback}\n\n{case.message}".strip())
