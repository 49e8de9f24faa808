"""Look for a case that tells a surviving mutant from the solution, by varying the calls that the lesson has."""

import ast
import copy
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice, zip_longest
from typing import NamedTuple

from codaro_jupyter.checks.checker import Checker
from codaro_jupyter.checks.compare import Comparer
from codaro_jupyter.checks.flow import flow
from codaro_jupyter.checks.program import test_sources
from codaro_jupyter.checks.running import Runner
from codaro_jupyter.checks.showing import show
from codaro_jupyter.checks.submission import find_answer, with_answer
from codaro_jupyter.checks.syntax import syntax_tree
from codaro_jupyter.curriculum.cells import Notebook
from codaro_jupyter.curriculum.check_types import CasesCheck
from codaro_jupyter.curriculum.model import Lesson, Task
from codaro_jupyter.parsing import literal_value, parse_expression
from codaro_jupyter.sandbox.jobs import JobEnded, Report, Step

MAX_CANDIDATES = 200
MAX_CANDIDATES_WITH_LIBRARIES = 20
MAX_RESTARTS = 12
SEARCH_SECONDS = 0.5


class Witness(NamedTuple):
    case: str
    expected: str
    got: str


class Witnesses:
    """For one exercise. The solution's side is worked out once, when a mutant first survives."""

    def __init__(
        self, lesson: Lesson, task: Task, checker: Checker, notebook: Notebook, solution: Sequence[str]
    ) -> None:
        self._notebook, self._solution = notebook, solution
        self._lesson, self._task, self._checker = lesson, task, checker
        self._lock = threading.Lock()
        self._right: dict[str, Report] | None = None

    def find(self, notebook: Notebook, sources: Sequence[str]) -> Witness | None:
        with self._lock:
            if self._right is None:
                self._right = self._solution_reports()
        comparer = Comparer(self._task.check.tolerance, self._checker.reference(self._lesson, self._task).scale)
        for case, got in self._reports(notebook, sources, list(self._right)):
            right = self._right[case]
            if got.error or right.error:
                differs = _ending(got) != _ending(right)
            else:
                differs = bool(comparer.difference(got.value, right.value)) or got.stdout != right.stdout
            if differs:
                return Witness(case, _ending(right), _ending(got))
        return None

    def _solution_reports(self) -> dict[str, Report]:
        heavy = "numpy.random" in self._checker.planner(self._lesson).modules
        cases = list(islice(_candidates(self._task), MAX_CANDIDATES_WITH_LIBRARIES if heavy else MAX_CANDIDATES))
        usable: list[str] = []
        # A hang, or an error that is not raised on purpose, marks an input that the solution was not written for.
        for _restart in range(MAX_RESTARTS):
            if cases:
                reports = self._reports(self._notebook, self._solution, cases)
                usable += [case for case, report in reports if not report.error or self._raises(report.error.name)]
                cases = cases[len(reports) + 1 :]
        # Once more in just the order that a mutant will get, since a call may draw random numbers or keep state.
        return dict(self._reports(self._notebook, self._solution, usable))

    def _raises(self, name: str) -> bool:
        return any(f"raise {name}" in source for source in self._solution)

    def _reports(self, notebook: Notebook, sources: Sequence[str], cases: list[str]) -> list[tuple[str, Report]]:
        """As far as the code gets before it hangs or exits."""
        lesson, task, checker = self._lesson, self._task, self._checker
        notebook, cell_id = with_answer(lesson, notebook, task, *sources)
        program = checker.planner(lesson).program(task, find_answer(lesson, notebook, task, cell_id))
        runner = Runner(checker.sandbox, checker.default_seconds)
        found: list[tuple[str, Report]] = []
        with suppress(JobEnded), runner.start(program, task.check) as run:
            run.deadline = min(run.deadline, time.monotonic() + SEARCH_SECONDS)
            reports = run.test([Step(case, "<test>", value=True) for case in cases])
            found.extend(zip(cases, reports, strict=True))
        return found


def _ending(report: Report) -> str:
    if report.error:
        return report.error.name
    return show(report.stdout if report.value is None and report.stdout else report.value)


def _candidates(task: Task) -> Iterator[str]:
    trees = [tree for cell in task.exercise.cells if (tree := syntax_tree(cell.solution))]
    definitions = [node for tree in trees for node in tree.body if isinstance(node, ast.FunctionDef | ast.ClassDef)]
    defined = {node.name for node in definitions}
    for cell in task.exercise.cells:
        yield from sorted(flow(cell.solution).certain - defined - set(flow(cell.solution).imports))
    constants = (node.value for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Constant))
    variations = _Variations(list(dict.fromkeys(constants)))
    calls = list(_known_calls(task, trees, defined))
    # The plainest cases first: the known calls, then one value changed, then two.
    once = _in_turns([variations.of_call(call) for call in calls])
    twice = _in_turns([variations.of_call(varied) for call in calls[:2] for varied in variations.of_call(call)])
    seen: set[str] = set()
    for call in chain(calls, once, twice):
        if (source := ast.unparse(call)) not in seen:
            seen.add(source)
            yield source


def _in_turns(groups: list[Iterator[ast.AST]]) -> Iterator[ast.AST]:
    return (item for turn in zip_longest(*groups) for item in turn if item)


def _known_calls(task: Task, solution: list[ast.Module], defined: set[str]) -> Iterator[ast.AST]:
    tests = [tree for source in test_sources(task) if (tree := syntax_tree(source))]
    examples = [node for tree in solution for node in tree.body if not isinstance(node, ast.FunctionDef | ast.ClassDef)]
    for root in (*tests, *examples):
        for node in ast.walk(root):
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) in defined:
                yield node
    if isinstance(task.check, CasesCheck):
        yield from tests[: len(task.check.cases)]


class _Variations:
    """Values like a given one, with those that the solution mentions and their neighbours."""

    def __init__(self, constants: list[object]) -> None:
        numbers = [value for value in constants if isinstance(value, int | float) and not isinstance(value, bool)]
        self._numbers = [n + step for step in (0, 1, -1) for n in numbers if abs(n) < 1e6]
        self._texts = [value for value in constants if isinstance(value, str) and len(value) < 20]

    def of_call(self, call: ast.AST) -> Iterator[ast.AST]:
        literals = list(_literals(call))
        others = [value for _node, value in literals]
        return _in_turns([self._replaced(call, node, value, others) for node, value in literals])

    def _replaced(self, call: ast.AST, node: ast.AST, value: object, others: list[object]) -> Iterator[ast.AST]:
        for varied in chain((other for other in others if type(other) is type(value)), self._like(value)):
            yield copy.deepcopy(call, {id(node): parse_expression(repr(varied))})

    def _like(self, value: object) -> Iterator[object]:
        match value:
            case bool():
                yield not value
            case int():
                yield from (n for n in self._numbers if isinstance(n, int))
                yield from (0, 1, value + 1, value - 1, 2, 3, -1, -value, 7, 10, 25)
            case float():
                yield from (*self._numbers, 0.0, value + 0.5, -value, value * 1.237)
            case str():
                yield from ("", value[:1], value.upper(), value.lower(), f" {value} ", value[::-1], value * 2)
                yield from (*self._texts, *(value + text for text in self._texts), "a", "Ab c", "b a b")
            case list() | tuple():
                items = list(value)
                shapes = [[], items[:1], items[::-1], items + items[:1], items[1:], items * 2]
                shapes += [[1, 2, 3], [3, -1, 2]] if not items else []
                for n, item in enumerate(items[:3]):
                    shapes += [[*items[:n], other, *items[n + 1 :]] for other in islice(self._like(item), 12)]
                yield from map(type(value), shapes)
            case dict():
                yield {}
                for key, item in islice(value.items(), 3):
                    yield {key: item}
                    yield from ({**value, key: other} for other in islice(self._like(item), 12))


def _literals(node: ast.AST) -> Iterator[tuple[ast.AST, object]]:
    if isinstance(node, ast.JoinedStr):
        return
    if isinstance(node, ast.expr) and not isinstance(node, ast.Call):
        with suppress(ValueError, TypeError):
            value = literal_value(node)
            yield node, value
            return
    for child in ast.iter_child_nodes(node):
        yield from _literals(child)
