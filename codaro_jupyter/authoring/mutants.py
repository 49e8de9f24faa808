"""Small mistakes made on purpose in a solution, to see whether its check notices them."""

import ast
import copy
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from codaro_jupyter.authoring.mutants_equivalent import changes_nothing
from codaro_jupyter.checks.flow import flow
from codaro_jupyter.checks.program import test_sources, tested_names
from codaro_jupyter.checks.syntax import syntax_tree
from codaro_jupyter.curriculum.check_types import CasesCheck
from codaro_jupyter.curriculum.model import AnswerCell, Task
from codaro_jupyter.parsing import parse_expression

MAX_SHOWN = 100

_COMPARISONS: dict[type[ast.cmpop], tuple[type[ast.cmpop], ...]] = {
    ast.Lt: (ast.LtE, ast.Gt),
    ast.LtE: (ast.Lt, ast.GtE),
    ast.Gt: (ast.GtE, ast.Lt),
    ast.GtE: (ast.Gt, ast.LtE),
    ast.Eq: (ast.NotEq,),
    ast.NotEq: (ast.Eq,),
    ast.In: (ast.NotIn,),
    ast.NotIn: (ast.In,),
    ast.Is: (ast.IsNot,),
    ast.IsNot: (ast.Is,),
}
_OPERATORS: dict[type[ast.operator], tuple[type[ast.operator], ...]] = {
    ast.Add: (ast.Sub, ast.Mult),
    ast.Sub: (ast.Add,),
    ast.Mult: (ast.Add,),
    ast.Div: (ast.FloorDiv, ast.Mult),
    ast.FloorDiv: (ast.Div,),
    ast.Mod: (ast.FloorDiv,),
    ast.Pow: (ast.Mult,),
    ast.BitAnd: (ast.BitOr,),
    ast.BitOr: (ast.BitAnd,),
}
_OPPOSITES = "min:max any:all startswith:endswith head:tail idxmin:idxmax argmin:argmax nlargest:nsmallest floor:ceil"
_SWAPS = {a: b for pair in _OPPOSITES.split() for a, b in (pair.split(":"), pair.split(":")[::-1])} | {
    "sum": "max",
    "mean": "median",
    "median": "mean",
    "sorted": "list",
    "strip": "lstrip",
    "findall": "search",
}
_SKIPPED_FUNCTIONS = frozenset(("abs", "round", "reversed"))
_SKIPPED_METHODS = frozenset(
    "capitalize casefold drop_duplicates dropna fillna lower round sort_values title upper".split()
)
# What these are given changes how fast or how pretty the result is, or how it is worded, and not whether it is right.
_FREE_KEYWORDS = frozenset(
    """alpha color dpi edgecolor encoding exist_ok figsize fontsize linewidth marker max_iter maxsize n_init n_jobs
    newline parents random_state rotation seed timeout""".split()
)


@dataclass(frozen=True)
class Mutant:
    part: int
    line: int
    original: str
    changed: str
    sources: tuple[str, ...]
    """Every answer cell, one of them changed."""


@dataclass(frozen=True)
class _Change:
    kind: str
    part: int
    node: ast.stmt | ast.expr
    replacement: ast.AST


def mutants_of(task: Task, limit: int) -> list[Mutant]:
    """Up to `limit` distinct variants, with every kind of mistake taking its turn. Always the same ones."""
    by_kind: defaultdict[str, list[_Change]] = defaultdict(list)
    cells = task.exercise.cells
    for part, cell in enumerate(cells):
        for change in _changes(task, part, cell):
            by_kind[change.kind].append(change)
    found: dict[tuple[str, ...], Mutant] = {}
    for turn in zip_longest(*by_kind.values()):
        for change in filter(None, turn):
            if len(found) < limit and (mutant := _applied(cells, change)):
                found.setdefault(mutant.sources, mutant)
    return sorted(found.values(), key=lambda mutant: (mutant.part, mutant.line))


def _changes(task: Task, part: int, cell: AnswerCell) -> Iterator[_Change]:
    tree = syntax_tree("" if cell.markdown else cell.solution) or ast.Module([], [])
    for statement in tree.body:
        if _is_given(statement, cell) or _only_shows(statement, task):
            continue
        if isinstance(statement, ast.FunctionDef) and (answer := _first_answer(statement, task)):
            yield _Change("memorised", part, statement, _with(statement, body=[ast.Return(answer)]))
        for node, parents in _walk(statement, (tree,)):
            for kind, replacement in _mistakes(node, parents[-1]):
                if not changes_nothing(node, replacement, parents):
                    yield _Change(kind, part, node, replacement)


def _is_given(statement: ast.stmt, cell: AnswerCell) -> bool:
    """Data and calls that the starter already has are the lesson's work, which no learner is asked to get right."""
    if starter := syntax_tree(cell.starter_code):
        return ast.dump(statement) in map(ast.dump, starter.body)
    return "\n".join(cell.solution.splitlines()[statement.lineno - 1 : statement.end_lineno]) in cell.starter_code


def _only_shows(statement: ast.stmt, task: Task) -> bool:
    """A line that tries the answer out for its author to see, where the exercise is not about what is shown."""
    if task.check.type not in ("cases", "asserts", "variable") or task.check.figure or task.check.writes:
        return False
    if isinstance(statement, ast.Expr):
        return not isinstance(statement.value, ast.Call) or isinstance(statement.value.func, ast.Name)
    if isinstance(statement, ast.Assign) and isinstance(task.check, CasesCheck):
        found = flow(ast.unparse(statement))
        functions = {name for cell in task.exercise.cells for name in flow(cell.solution).binds} & tested_names(task)
        return bool(found.uses & functions) and not found.binds & tested_names(task)
    return isinstance(statement, ast.Assert)


def _first_answer(function: ast.FunctionDef, task: Task) -> ast.expr | None:
    """What the first test expects of a function that has arguments to work from."""
    cases = task.check.cases if isinstance(task.check, CasesCheck) else []
    tests = [f"({case.call}\n) == ({case.expected}\n)" for case in cases if case.expected] + test_sources(task)
    for node in (node for source in tests for node in ast.walk(syntax_tree(source) or ast.Pass())):
        match node:
            case ast.Compare(left=ast.Call(func=ast.Name(id=function.name), args=[_, *_]), ops=[ast.Eq() | ast.Is()]):
                return node.comparators[0]
    return None


def _walk(node: ast.AST, parents: tuple[ast.AST, ...]) -> Iterator[tuple[ast.stmt | ast.expr, tuple[ast.AST, ...]]]:
    if _is_free(node, parents[-1]):
        return
    if isinstance(node, ast.stmt | ast.expr):
        yield node, parents
    for child in ast.iter_child_nodes(node):
        yield from _walk(child, (*parents, node))


def _is_free(node: ast.AST, parent: ast.AST) -> bool:
    """Annotations, docstrings, messages, seeds and looks: a right answer may have any."""
    match node:
        case ast.Expr(value=ast.Constant()) if not isinstance(parent, ast.Module):
            return True
        case ast.Expr(value=ast.Call(func=ast.Attribute(attr="show" | "tight_layout" | "close" | "run_line_magic"))):
            return True
        case ast.Constant() if isinstance(parent, ast.Call) and ast.unparse(parent.func).endswith(("seed", "_rng")):
            return True
        case ast.keyword(arg=name):
            return name in _FREE_KEYWORDS
        case ast.pattern() | ast.Compare(left=ast.Name(id="__name__")):
            return True
    return any(node is getattr(parent, name, None) for name in ("annotation", "returns", "msg", "exc", "format_spec"))


def _with(node: ast.AST, **fields: object) -> ast.AST:
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed


def _mistakes(node: ast.AST, parent: ast.AST) -> Iterator[tuple[str, ast.AST]]:
    match node:
        case ast.Compare(ops=ops):
            for n, op in enumerate(ops):
                for other in _COMPARISONS[type(op)]:
                    yield "comparison", _with(node, ops=[*ops[:n], other(), *ops[n + 1 :]])
        case ast.BinOp(op=operator):
            for wrong in _OPERATORS.get(type(operator), ()):
                yield "operator", _with(node, op=wrong())
        case ast.AugAssign(op=operator):
            for wrong in _OPERATORS.get(type(operator), ())[:1]:
                yield "operator", _with(node, op=wrong())
            yield "overwrite", ast.Assign([node.target], node.value, lineno=node.lineno)
        case ast.BoolOp():
            yield "logic", _with(node, op=ast.Or() if isinstance(node.op, ast.And) else ast.And())
            for value in node.values:
                yield "logic", value
        case ast.UnaryOp(op=ast.Not() | ast.USub() | ast.Invert()):
            yield "logic", node.operand
        case ast.Constant(value=bool(flag)):
            yield "constant", ast.Constant(not flag)
        case ast.Constant(value=int(number) | float(number)):
            yield "constant", ast.Constant(number + 1)
            if isinstance(number, int) and number > 0:
                yield "constant", ast.Constant(number - 1)
        case ast.Constant(value=str(text)) if _is_result_text(node, parent):
            yield "text", ast.Constant(text + "x")
        case ast.Call():
            yield from _call_mistakes(node)
        case ast.Break():
            yield "statement", ast.Continue()
        case ast.Continue():
            yield "statement", ast.Break()
        case ast.Raise() | ast.Delete() | ast.Expr(value=ast.Call() | ast.Yield()):
            yield "statement", ast.Pass()
        case ast.Assign(targets=[ast.Subscript() | ast.Attribute()]):
            yield "statement", ast.Pass()
        case ast.Return(value=ast.Compare() | ast.BoolOp() | ast.UnaryOp(op=ast.Not())):
            yield "return", ast.Return(ast.Constant(True))
            yield "return", ast.Return(ast.Constant(False))
        case ast.Return(value=ast.expr() as value) if ast.unparse(value) != "None":
            yield "return", ast.Return(ast.Constant(None))
        case ast.Assign(value=value) if isinstance(parent, ast.Module) and ast.unparse(value) != "None":
            yield "return", _with(node, value=ast.Constant(None))
    if isinstance(parent, ast.For | ast.comprehension) and node is parent.iter and isinstance(node, ast.Name):
        yield "loop", parse_expression(f"[*{node.id}][1:]")
        yield "loop", parse_expression(f"[*{node.id}][:-1]")
    is_test = isinstance(parent, ast.If | ast.IfExp) and node is parent.test
    if is_test or (isinstance(parent, ast.comprehension) and node in parent.ifs):
        yield "condition", ast.Constant(True)
        yield "condition", ast.Constant(False)


def _is_result_text(node: ast.AST, parent: ast.AST) -> bool:
    if isinstance(parent, ast.Call):
        return ast.unparse(parent.func) == "print"
    if isinstance(parent, ast.JoinedStr):
        return node is next(value for value in parent.values if isinstance(value, ast.Constant))
    return isinstance(parent, ast.Return | ast.IfExp | ast.BinOp | ast.Assign | ast.Compare)


def _call_mistakes(call: ast.Call) -> Iterator[tuple[str, ast.AST]]:
    match call.func:
        case ast.Name(id=name):
            if name in _SWAPS:
                yield "function", _with(call, func=ast.Name(_SWAPS[name]))
            if name in _SKIPPED_FUNCTIONS and call.args:
                yield "skipped", call.args[0]
            if name == "range" and call.args:
                stop = min(len(call.args), 2) - 1
                if not isinstance(call.args[stop], ast.Constant | ast.BinOp):
                    shorter = ast.BinOp(call.args[stop], ast.Sub(), ast.Constant(1))
                    yield "loop", _with(call, args=[*call.args[:stop], shorter, *call.args[stop + 1 :]])
        case ast.Attribute(attr=name, value=owner):
            if name in _SWAPS:
                yield "function", _with(call, func=_with(call.func, attr=_SWAPS[name]))
            if name in _SKIPPED_METHODS:
                yield "skipped", owner
    for keyword in call.keywords:
        if keyword.arg == "key":
            yield "skipped", _with(call, keywords=[other for other in call.keywords if other is not keyword])


def _applied(cells: Sequence[AnswerCell], change: _Change) -> Mutant | None:
    tree = syntax_tree(cells[change.part].solution)
    assert tree is not None
    # Deep copying with the replacement already in the memo swaps that one node, and leaves the shared tree alone.
    changed = ast.unparse(copy.deepcopy(tree, {id(change.node): change.replacement}))
    pairs = zip_longest(ast.unparse(tree).splitlines(), changed.splitlines(), fillvalue="")
    difference = next(((old.strip(), new.strip()) for old, new in pairs if old != new), None)
    if difference is None or syntax_tree(changed) is None:
        return None
    sources = tuple(changed if part == change.part else cell.solution for part, cell in enumerate(cells))
    return Mutant(change.part, change.node.lineno, *_around_the_change(*difference), sources)


def _around_the_change(old: str, new: str) -> tuple[str, str]:
    """Long lines, cut to where they begin to differ."""
    same = next((n for n, (a, b) in enumerate(zip_longest(old, new)) if a != b), 0)
    start = max(same - MAX_SHOWN // 2, 0) if max(len(old), len(new)) > MAX_SHOWN else 0

    def cut(line: str) -> str:
        return "…" * bool(start) + line[start : start + MAX_SHOWN] + "…" * (len(line) > start + MAX_SHOWN)

    return cut(old), cut(new)
