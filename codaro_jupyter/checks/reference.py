"""What is right for an exercise. It comes from the lesson and its solution, in a job that no learner's code enters."""

from dataclasses import dataclass, field
from typing import Any

from codaro_jupyter.checks.program import Planner, Program, checked_variables
from codaro_jupyter.checks.running import Run, Runner, step_name
from codaro_jupyter.checks.showing import Value
from codaro_jupyter.checks.submission import find_answer, solved_notebook
from codaro_jupyter.checks.syntax import float_literals
from codaro_jupyter.curriculum.check_types import Case, CasesCheck, OutputCheck, VariableCheck
from codaro_jupyter.curriculum.model import Task
from codaro_jupyter.i18n import _
from codaro_jupyter.kernel.values import encode
from codaro_jupyter.parsing import literal_value
from codaro_jupyter.sandbox.jobs import JobEnded, Raised, Report, Step

GENERATED = 150
GENERATED_WITH_LIBRARIES = 30
MAX_SIZE = 12
TINY = 1e-9

_GENERATE = """
def generated(source, count, largest):
    import random
    scope, calls = dict(globals()), []
    exec(source, scope)
    for n in range(count):
        try:
            calls.append(scope["generate"](random.Random(n), n * (largest + 1) // count))
        except (IndexError, ValueError, ZeroDivisionError):
            if n == count - 1:
                raise
    return calls
"""


class BrokenLesson(Exception):
    """The lesson cannot say what is right, so nothing can be judged against it."""


@dataclass
class Probe:
    """A call or a variable to look at, with what must be found."""

    case: Case
    is_variable: bool = False
    generated: bool = False
    value: list[Value] = field(default_factory=list)
    """The right value, or nothing if the value does not matter."""
    raises: str | None = None
    prints: str | None = None
    arguments: list[Value] | None = None
    """What the arguments must be after the call."""

    def step(self, *, watch: bool) -> Step:
        return Step(self.case.call, "<test>", self.case.stdin, value=True, watch="arguments" if watch else None)


@dataclass
class Reference:
    probes: list[Probe] = field(default_factory=list)
    output: str | None = None
    files: list[Value] = field(default_factory=list)
    figures: list[list[dict[str, Any]]] = field(default_factory=list)
    scale: float = 1
    """The smallest number that the exercise writes, if that is tiny, as Planck's constant is."""

    def note_numbers(self, *sources: str) -> None:
        written = (number for source in sources for number in float_literals(source))
        self.scale = min([self.scale, *(number for number in written if 0 < number < TINY)])


def build_reference(planner: Planner, task: Task, runner: Runner) -> Reference:
    check = task.check
    reference = Reference(output=check.expected if isinstance(check, OutputCheck) else None)
    if isinstance(check, CasesCheck):
        reference.probes = [Probe(case, raises=case.raises, prints=case.prints) for case in check.cases]
    elif isinstance(check, VariableCheck):
        cases = [
            Case(call=name, **({"expected": check.expected} if check.expected else {}))
            for name in checked_variables(task)
        ]
        if not cases or (check.expected and len(cases) > 1):
            raise BrokenLesson(_("the check does not name its variable"))
        reference.probes = [Probe(case, is_variable=True) for case in cases]
    for probe in reference.probes:
        probe.value = _literal(probe.case.expected)
        reference.note_numbers(probe.case.call, probe.case.expected or "")
    as_solution = isinstance(check, CasesCheck) and check.arguments == "asSolution"
    generate = check.generate if isinstance(check, CasesCheck) else ""
    unstated = as_solution or any(_unstated(probe) for probe in reference.probes)
    needs_solution = (
        unstated or generate or check.writes or check.figure or (check.type == "output" and reference.output is None)
    )
    if not needs_solution and all(probe.value or probe.case.expected is None for probe in reference.probes):
        return reference
    if needs_solution and task.exercise.cells and not any(cell.solution.strip() for cell in task.exercise.cells):
        raise BrokenLesson(_("the lesson has no solution to compare with"))

    program = planner.program(
        task, find_answer(planner.lesson, solved_notebook(planner.lesson, task), task), everything=True
    )
    reference.note_numbers(*(cell.source for cell in program.cells))
    try:
        # This runs once for each exercise, so a busy machine may take its time.
        with runner.start(program, check, 6 * max(runner.seconds(check), runner.default_seconds)) as run:
            _require_ok(run.report, _("the solution"))
            if check.type == "output" and reference.output is None:
                reference.output = run.report.output
            reference.files, reference.figures = run.report.files, run.report.figures
            if None in reference.files or (check.figure and not reference.figures):
                raise BrokenLesson(_("the solution does not make the file or figure that the check looks for"))
            if generate:
                reference.probes += _generated(run, generate, reference, light=not planner.modules)
            # In the learner's order, since a call may depend on those before it.
            reference.probes.sort(key=lambda probe: probe.case.hidden)
            if unstated or generate:
                reference.probes = _learn(run, program, reference.probes, as_solution=as_solution)
            _evaluate_expected(run, reference.probes)
    except JobEnded:
        raise BrokenLesson(_("the solution hangs or exits")) from None
    if check.type == "cases" and not reference.probes:
        raise BrokenLesson(_("the solution fails on every generated call"))
    return reference


def _literal(source: str | None) -> list[Value]:
    try:
        return [] if source is None else [encode(literal_value(source))]
    except (ValueError, TypeError, SyntaxError):
        return []


def _unstated(probe: Probe) -> bool:
    return probe.case.expected is None and probe.raises is None and probe.prints is None


def _require_ok(report: Report, what: str) -> None:
    if report.error:
        raise BrokenLesson(
            _("{what} raises {error}: {message}", what=what, error=report.error.name, message=report.error.message)
        )


def _generated(run: Run, source: str, reference: Reference, *, light: bool) -> list[Probe]:
    count = GENERATED if light else GENERATED_WITH_LIBRARIES
    code = f"(lambda scope: (exec({_GENERATE!r}, globals(), scope), scope['generated']({source!r}, {count}, {MAX_SIZE}))[1])({{}})"
    report = run.job.run(Step(code, "<generate>", value=True), run.deadline)
    _require_ok(report, "generate")
    if not all(isinstance(call, str) and call.strip() for call in report.value[1]):
        raise BrokenLesson(_("generate must return the source of a call, as text"))
    listed = {probe.case.call for probe in reference.probes}
    calls = sorted((call for call in dict.fromkeys(report.value[1]) if call not in listed), key=len)
    return [Probe(Case.model_construct(call=call), generated=True) for call in calls]


def _learn(run: Run, program: Program, probes: list[Probe], *, as_solution: bool) -> list[Probe]:
    kept = []
    for probe, report in zip(probes, run.test([probe.step(watch=True) for probe in probes]), strict=True):
        if _unstated(probe):
            if report.error and _on_purpose(report.error, program):
                probe.raises = report.error.name
            elif report.error and probe.generated:
                continue  # Outside what the solution was written for.
            else:
                _require_ok(report, _("a hidden case") if probe.case.hidden else probe.case.call)
                probe.value = [report.value]
                # A call that returns nothing is there for what it prints or changes.
                if report.value is None and report.stdout.strip():
                    probe.prints = report.stdout
        changes = any(before != after for before, after in report.arguments)
        if not report.error and (as_solution or (_unstated(probe) and report.value is None and changes)):
            probe.arguments = [after for _before, after in report.arguments]
        kept.append(probe)
    return kept


def _on_purpose(error: Raised, program: Program) -> bool:
    sources = {step_name(position): cell.source for position, cell in enumerate(program.cells)}
    return any("raise " in "".join(sources[name].splitlines()[line - 1 : line]) for name, line in error.places[-1:])


def _evaluate_expected(run: Run, probes: list[Probe]) -> None:
    for probe in probes:
        if probe.case.expected is not None and not probe.value:
            source = probe.case.expected.strip()
            report = run.job.run(Step(_YAML_WORDS.get(source, source), "<expected>", value=True), run.deadline)
            _require_ok(report, _("a hidden case") if probe.case.hidden else f"expected: {source}")
            probe.value = [report.value]


_YAML_WORDS = {"true": "True", "false": "False", "null": "None", "nan": "float('nan')", "inf": "float('inf')"}
