"""Judge one answer against its reference."""

import ast
import builtins
from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import dataclass, field, replace

from codaro_jupyter.checks import feedback
from codaro_jupyter.checks.compare import Comparer, file_difference, output_difference
from codaro_jupyter.checks.feedback import Finding
from codaro_jupyter.checks.flow import flow
from codaro_jupyter.checks.program import Program, checked_variables, tested_names, tests_of
from codaro_jupyter.checks.reference import Probe, Reference
from codaro_jupyter.checks.results import Failure
from codaro_jupyter.checks.rules import broken_rule
from codaro_jupyter.checks.running import Run, Runner, step_name
from codaro_jupyter.checks.showing import Value, quoted, show
from codaro_jupyter.checks.syntax import plain_python, syntax_tree
from codaro_jupyter.curriculum.cells import Cell
from codaro_jupyter.curriculum.check_types import Asserts, AssertsCheck, CasesCheck, Test
from codaro_jupyter.curriculum.model import Task
from codaro_jupyter.curriculum.notebook import shown_call
from codaro_jupyter.i18n import _
from codaro_jupyter.markup import code_span
from codaro_jupyter.sandbox.jobs import JobEnded, Raised, Report, Step

Outcome = tuple[Test | None, Finding | None]
"""A test and what was wrong in it, if anything. With no test, the finding is about the whole answer."""


@dataclass
class Judge:
    task: Task
    program: Program
    reference: Reference
    runner: Runner
    troubles: list[tuple[Cell, Raised | None]] = field(default_factory=list)

    @property
    def comparer(self) -> Comparer:
        return Comparer(self.task.check.tolerance, self.reference.scale)

    def outcomes(self) -> Generator[Outcome, None, None]:
        """Lazily, visible tests first: a caller that stops at a finding runs no more than it needs."""
        with closing(self._outcomes()) as outcomes:
            for passed, (test, finding) in enumerate(outcomes):
                if finding and not finding.failure.hidden:
                    stages = passed + bool(test or finding.verdict == "fail")
                    failure = finding.failure.model_copy(update={"reached": (stages, finding.failure.reached[1])})
                    finding = replace(finding, failure=failure)
                yield test, finding

    def _outcomes(self) -> Generator[Outcome, None, None]:
        check = self.task.check
        tests = sorted(check.all_tests, key=lambda test: test.hidden) if isinstance(check, AssertsCheck) else []
        try:
            with self.runner.start(self.program, check) as run:
                self.troubles = run.troubles
                if finding := self._whole_answer(run.report):
                    yield None, finding
                    return
                yield from self._probes(run)
                if tests:
                    yield tests[0], self._asserts(run, tests[0])
            # A test may change or delete what the next one needs, so each has a job of its own.
            for test in tests[1:]:
                with self.runner.start(self.program, check) as run:
                    yield test, self._asserts(run, test)
        except JobEnded as ending:
            yield None, self._ended(ending, _("Your code"), Failure())
        except (TypeError, ValueError, LookupError, ArithmeticError, RecursionError):
            # The code has tampered with its own report.
            yield None, self._ended(JobEnded(), _("Your code"), Failure())

    def _ended(self, ending: JobEnded, subject: str, failure: Failure) -> Finding:
        return feedback.ended(ending, subject, self.task.title, self.runner.seconds(self.task.check), failure)

    def _whole_answer(self, report: Report) -> Finding | None:
        if report.error and not self._only_tries_it_out(report.error):
            return feedback.raised(report.error, _("Your code"), self.program)
        check = self.task.check
        own = [cell.source for cell in self.program.cells if self._is_own(cell)]
        problem = self._not_the_learners() or broken_rule(check, own, [cell.source for cell in self.program.cells])
        if problem:
            return Finding("fail", problem)
        if (output := self.reference.output) is not None and (problem := _printed_wrong(report, output, report.text)):
            return Finding(
                "fail", problem, Failure(got=report.output[:2000], expected=output[:2000], printed=report.stdout[:2000])
            )
        for name, got, expected in zip(check.writes, report.files, self.reference.files, strict=True):
            if got is None:
                return Finding("fail", _("Your code did not write {name}.", name=code_span(name)))
            if found := self.comparer.difference(got, expected):
                both_text = isinstance(got, str) and isinstance(expected, str)
                detail = (both_text and file_difference(got, expected)) or found.sentence
                return Finding(
                    "fail", _("{name} does not have the right content.", name=code_span(name)) + f" {detail}"
                )
        if check.figure and (problem := self.comparer.figure_difference(report.figures, self.reference.figures)):
            return Finding("fail", problem)
        return None

    def _only_tries_it_out(self, error: Raised) -> bool:
        """The answer ends by trying itself on `input()`, which a check cannot type. All that is tested stands above."""
        check, last = self.task.check, step_name(len(self.program.cells) - 1)
        if error.limit != "input" or not tests_of(self.task) or check.writes or check.figure:
            return False
        name, line = error.places[0] if error.places else ("", 0)
        tree = syntax_tree(self.program.cells[-1].source)
        if name != last or tree is None:
            return False
        rest = flow("\n".join(ast.unparse(node) for node in tree.body if (node.end_lineno or line) >= line))
        return not (rest.binds | rest.stores) & tested_names(self.task)

    def _is_own(self, cell: Cell) -> bool:
        return cell.tag is None or (cell.tag.role == "exercise" and cell.tag.section == self.task.id)

    def _not_the_learners(self) -> str | None:
        """An example above may leave the right value under the right name; that is not an answer."""
        solutions = [flow(cell.solution) for cell in self.task.exercise.cells]
        variables = set(checked_variables(self.task))
        to_bind = {name for cell in solutions for name in (cell.certain | cell.binds & variables) - set(cell.imports)}
        changed = {name for cell in solutions for name in cell.uses}
        if not any(cell.binds or cell.uses for cell in solutions):
            to_bind = {name for cell in self.task.exercise.cells for name in flow(cell.starter_code).binds}
            to_bind |= variables if solutions else set()
        for name in sorted(to_bind & tested_names(self.task)):
            for cell in reversed(self.program.cells):
                found = flow(cell.source)
                by_magic = bool({"exec", "globals", "get_ipython"} & found.uses) or "*" in found.binds
                if self._is_own(cell) and (
                    name in found.binds or by_magic or (name in changed and name in found.touches)
                ):
                    break
                if name in found.binds:
                    return _("Your answer does not define {name} itself yet.", name=code_span(name))
            else:
                return _("Your answer does not define {name} yet. Check its spelling.", name=code_span(name))
        return None

    def _probes(self, run: Run) -> Iterator[Outcome]:
        check = self.task.check
        unchanged = isinstance(check, CasesCheck) and check.arguments == "unchanged"
        for hidden in (False, True):
            probes = [probe for probe in self.reference.probes if probe.case.hidden == hidden]
            reports = run.test([probe.step(watch=unchanged or probe.arguments is not None) for probe in probes])
            for probe in probes:
                try:
                    report = next(reports)
                except JobEnded as ending:
                    subject = _("A hidden test") if hidden else code_span(probe.case.call)
                    yield (
                        probe.case,
                        self._ended(ending, subject, Failure(hidden=hidden, call=None if hidden else probe.case.call)),
                    )
                    return
                finding = self._probe(probe, report, unchanged=unchanged)
                yield probe.case, finding and _for_test(finding, probe.case, report)

    def _probe(self, probe: Probe, report: Report, *, unchanged: bool) -> Finding | None:
        only_value = not (report.error or probe.raises or report.arguments) and probe.prints is None
        if only_value and not any(self.comparer.difference(report.value, expected) for expected in probe.value):
            return None  # The usual case, without the cost of wording anything.
        call = shown_call(probe.case)
        failure = Failure(call=probe.case.call, got=show(report.value), printed=report.stdout[:2000])
        if report.error:
            # A misspelt name raises an `Exception` too, but not the one that was asked for.
            classes = report.error.classes[:1] if report.error.name == "NameError" else report.error.classes
            if probe.raises and probe.raises.rpartition(".")[2] in classes:
                return None
            finding = feedback.raised(report.error, call, self.program, probe.case.call)
            if probe.raises:
                finding = replace(
                    finding,
                    feedback=finding.feedback + "\n\n" + _("It should raise {error}.", error=code_span(probe.raises)),
                )
            return finding
        if probe.raises:
            sentence = _(
                "{call} gave {got}, but it should raise {error}.",
                call=call,
                got=quoted(report.value),
                error=code_span(probe.raises),
            )
            return Finding("fail", sentence, failure.model_copy(update={"expected": probe.raises}))
        for expected in probe.value:
            if sentence := self._unequal(call, report.value, expected, is_variable=probe.is_variable) or "":
                if report.value is None and not probe.is_variable:
                    printed = _("It printed something, but printing is not the same as `return`.")
                    forgot = _("A function gives `None` when it ends without reaching a `return`.")
                    sentence += " " + (printed if report.stdout.strip() else forgot)
                return Finding("fail", sentence, failure.model_copy(update={"expected": show(expected)}))
        if probe.prints is not None and (problem := _printed_wrong(report, probe.prints)):
            return Finding("fail", _("{call} did not print the right thing.", call=call) + f" {problem}", failure)
        wanted = [before for before, _after in report.arguments] if unchanged else probe.arguments or []
        for (_before, after), right in zip(report.arguments, wanted, strict=False):
            if self.comparer.difference(after, right):
                sentence = _(
                    "After {call}, the value passed in is {got}, and it should be {expected}.",
                    call=call,
                    got=quoted(after),
                    expected=quoted(right),
                )
                return Finding("fail", sentence, failure)
        return None

    def _unequal(self, subject: str, got: Value, expected: Value, *, is_variable: bool = False) -> str | None:
        if not (found := self.comparer.difference(got, expected)):
            return None
        values = {"subject": subject, "got": quoted(got), "expected": quoted(expected)}
        if found.sentence and (values["got"] == values["expected"] or "DataFrame(" in values["expected"][:12]):
            return _("{subject} is not right yet.", subject=subject) + f" {found.sentence}"
        if is_variable:
            return (_("{subject} is {got}, but {expected} was expected.", **values) + f" {found.sentence}").strip()
        return (_("{subject} gave {got}, but {expected} was expected.", **values) + f" {found.sentence}").strip()

    def _ran_to_its_end(self, test: Asserts, report: Report) -> Finding | None:
        return None

    def _asserts(self, run: Run, test: Asserts) -> Finding | None:
        step = Step(plain_python(test.code), "<cell test>", test.stdin, watch="asserts")
        try:
            report = run.job.run(step, run.deadline)
        except JobEnded as ending:
            return self._ended(ending, _("A hidden test") if test.hidden else _("A test"), Failure(hidden=test.hidden))
        if not (error := report.error):
            return self._ran_to_its_end(test, report)
        line = next((line for name, line in reversed(error.places) if name == step.name), 0)
        statements = [node for node in ast.walk(syntax_tree(test.code) or ast.Pass()) if isinstance(node, ast.stmt)]
        statement = next((s for s in reversed(statements) if s.lineno <= line <= (s.end_lineno or 0)), None)
        tested = statement.test if isinstance(statement, ast.Assert) else statement
        code = ast.unparse(tested).partition("\n")[0] if tested else ""
        subject = _("The test {code}", code=code_span(code)) if code else _("A test")
        in_answer = bool(error.places) and error.places[-1][0] != step.name
        if "AssertionError" not in error.classes or in_answer:
            return _for_test(feedback.raised(error, subject, self.program, code), test, report, line)
        failure = Failure(call=code, message=error.message, printed=report.stdout[:2000])
        sentence = _("{subject} failed.", subject=subject)
        if isinstance(tested, ast.Compare) and len(tested.ops) == 1 and len(report.operands) == 2:
            sides = list(zip((tested.left, tested.comparators[0]), report.operands, strict=True))
            (node, got), (_node, expected) = sides[::-1] if _is_literal(tested.left) else sides
            failure = failure.model_copy(
                update={"call": ast.unparse(node), "got": show(got), "expected": show(expected)}
            )
            actual = code_span(ast.unparse(node))
            unequal = isinstance(tested.ops[0], ast.Eq) and self._unequal(actual, got, expected)
            sentence = unequal or f"{sentence} " + _("{subject} is {got}.", subject=actual, got=quoted(got))
        message = error.message.strip()
        said = (
            message
            if isinstance(statement, ast.Assert) and isinstance(statement.msg, ast.Constant)
            else message and code_span(message)
        )
        return _for_test(Finding("fail", f"{sentence} {said}".strip(), failure), test, report, line)


def _is_literal(node: ast.AST) -> bool:
    return not any(isinstance(found, ast.Name) and not hasattr(builtins, found.id) for found in ast.walk(node))


def _printed_wrong(report: Report, expected: str, text: str = "") -> str | None:
    """The prompts of `input()` may count as output or not: a lesson can be written either way."""
    if report.transcript is not None and not output_difference(report.transcript + text, expected):
        return None
    return output_difference(report.stdout + text, expected)


def _for_test(finding: Finding, test: Test, report: Report, line: int = 0) -> Finding:
    if test.hidden:
        return feedback.hidden_finding(finding.verdict, report.error, test.message)
    failure = finding.failure.model_copy(update={"reached": (0, line)})
    return Finding(finding.verdict, f"{finding.feedback}\n\n{test.message}".strip(), failure)
