"""One cell as detectors see it: its syntax tree, with ways to move about in it, and what went wrong when it ran."""

import ast
import builtins
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

from codaro_jupyter.checks.results import Failure
from codaro_jupyter.checks.syntax import syntax_tree

N = TypeVar("N", bound=ast.AST)

Edits = Mapping[Any, ast.AST | list[ast.stmt]]
"""Nodes of the tree, each with what takes its place."""
Proof = Literal["none", "progress", "pass"]
"""What a fix must achieve before its misconception is named."""

MAX_CHARACTERS = 10_000
"""Longer cells are not diagnosed: it would be slow, and one line of so many is seldom the reason."""

LOOPS = (ast.For, ast.While)
SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef, ast.Module)

NONE_METHODS = frozenset(("append", "extend", "insert", "remove", "sort", "clear", "add", "discard", "update"))
CHANGING_METHODS = NONE_METHODS | {"reverse", "pop", "popleft", "popitem", "appendleft", "setdefault"}

_DISPLAYS: dict[type[ast.AST], str] = {
    ast.List: "list",
    ast.ListComp: "list",
    ast.Dict: "dict",
    ast.DictComp: "dict",
    ast.Set: "set",
    ast.SetComp: "set",
    ast.Tuple: "tuple",
    ast.JoinedStr: "str",
}
_MAKERS = {name: name for name in ("list", "dict", "set", "tuple", "str", "int", "float")}
_MAKERS |= {"sorted": "list", "input": "str", "len": "int"}


@dataclass(frozen=True)
class Suspect:
    """A place where a misconception may show."""

    at: ast.AST | int
    """A node, or a line of code that does not parse."""
    fixes: Sequence[Edits | str] = ()
    """Likely fixes, the likeliest first. Text is the whole cell."""
    proof: Proof | None = None
    """In place of its rule's."""

    @property
    def line(self) -> int:
        return self.at if isinstance(self.at, int) else getattr(self.at, "lineno", 1)


class Attempt:
    def __init__(self, source: str, failure: Failure | None = None, *, timed_out: bool = False) -> None:
        self.source = source = source if len(source) <= MAX_CHARACTERS else ""
        self.lines = source.replace("\r\n", "\n").split("\n")
        self.failure = failure or Failure()
        self.timed_out = timed_out
        tree = syntax_tree(source)
        self.parses = tree is not None
        self.tree = tree or ast.Module([], [])
        self.parents: dict[ast.AST, ast.AST] = {}
        self._by_type: dict[type[ast.AST], list[ast.AST]] = defaultdict(list)
        self._names: dict[str, list[ast.Name]] = defaultdict(list)
        self._order: dict[ast.AST, int] = {}
        pending: list[ast.AST] = [self.tree]
        while pending:
            node = pending.pop()
            self._order[node] = len(self._order)
            self._by_type[type(node)].append(node)
            if isinstance(node, ast.Name):
                self._names[node.id].append(node)
            children = list(ast.iter_child_nodes(node))
            self.parents.update(dict.fromkeys(children, node))
            pending += reversed(children)

    def all(self, kind: type[N], within: ast.AST | None = None) -> list[N]:
        """In the order written."""
        return [n for n in self._by_type.get(kind, ()) if isinstance(n, kind) and (not within or self.holds(within, n))]

    def ancestors(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self.parents:
            node = self.parents[node]
            yield node

    def holds(self, outer: ast.AST, node: ast.AST) -> bool:
        return outer is node or outer in self.ancestors(node)

    def before(self, first: ast.AST, second: ast.AST) -> bool:
        return self._order[first] < self._order[second]

    def scope(self, node: ast.AST) -> ast.AST:
        return next((outer for outer in self.ancestors(node) if isinstance(outer, SCOPES)), self.tree)

    def later_reads(self, name: str, after: ast.AST) -> list[ast.Name]:
        """Reads further down the scope that may still see the value that the name has at the end of `after`."""
        found = []
        for node in self.mentions(name, self.scope(after)):
            if not self.before(after, node) or self.holds(after, node):
                continue
            statement = self.statement(node)
            if isinstance(node.ctx, ast.Load) or isinstance(statement, ast.AugAssign):
                found.append(node)
            elif not isinstance(statement, ast.Assign) or not self.reads(name, statement):
                break
        return found

    def own(self, kind: type[N], scope: ast.AST) -> list[N]:
        """Those of this scope, and not of a function inside it."""
        return [node for node in self.all(kind) if self.scope(node) is scope]

    def loops(self, node: ast.AST) -> list[ast.For | ast.While]:
        """The loops around a node in its own scope, the innermost first."""
        scope = self.scope(node)
        return [outer for outer in self.ancestors(node) if isinstance(outer, LOOPS) and self.scope(outer) is scope]

    def statement(self, node: ast.AST) -> ast.stmt:
        return next(outer for outer in (node, *self.ancestors(node)) if isinstance(outer, ast.stmt))

    def block(self, statement: ast.stmt) -> list[ast.stmt]:
        fields = (value for _name, value in ast.iter_fields(self.parents[statement]))
        return next(value for value in fields if isinstance(value, list) and statement in value)

    def following(self, statement: ast.stmt) -> list[ast.stmt]:
        block = self.block(statement)
        return block[block.index(statement) + 1 :]

    def preceding(self, statement: ast.stmt) -> list[ast.stmt]:
        block = self.block(statement)
        return block[: block.index(statement)]

    def mentions(self, name: str, within: ast.AST | None = None) -> list[ast.Name]:
        return [node for node in self._names.get(name, ()) if not within or self.holds(within, node)]

    def reads(self, name: str, within: ast.AST | None = None) -> list[ast.Name]:
        return [node for node in self.mentions(name, within) if isinstance(node.ctx, ast.Load)]

    def writes(self, name: str, within: ast.AST | None = None) -> list[ast.Name]:
        return [node for node in self.mentions(name, within) if isinstance(node.ctx, ast.Store)]

    def assignments(self, within: ast.AST | None = None) -> Iterator[tuple[ast.Assign, str]]:
        """Each plain `name = value`."""
        for node in self.all(ast.Assign, within):
            if len(node.targets) == 1 and isinstance(node.targets[0], ast.Name):
                yield node, node.targets[0].id

    def is_variable(self, name: str, at: ast.AST) -> bool:
        """The cell gives this name a value, in a scope that `at` can see."""
        scopes = [outer for outer in self.ancestors(at) if isinstance(outer, SCOPES)]
        return any(name in parameters(scope) for scope in scopes) or any(
            self.scope(node) in scopes for node in self.writes(name)
        )

    def function(self, name: str) -> ast.FunctionDef | None:
        return next((node for node in reversed(self.all(ast.FunctionDef)) if node.name == name), None)

    def called(self, call: ast.Call) -> ast.FunctionDef | None:
        """The cell's own function or method that this calls."""
        found = self.function(callee(call))
        is_method = found is not None and isinstance(self.parents[found], ast.ClassDef)
        return found if is_method == isinstance(call.func, ast.Attribute) else None

    def returns(self, function: ast.AST) -> list[ast.Return]:
        """Those that give a value."""
        return [node for node in self.own(ast.Return, function) if node.value and not is_constant(node.value, None)]

    def is_last(self, statement: ast.stmt) -> bool:
        """When it is done, so is its function."""
        parent = self.parents[statement]
        if not all(map(is_filler, self.following(statement))) or isinstance(parent, LOOPS):
            return False
        return isinstance(parent, SCOPES) or (isinstance(parent, ast.stmt) and self.is_last(parent))

    def changes(self, name: str, within: ast.AST) -> list[ast.Name]:
        """Where the object of this name is changed in place."""
        return [node for node in self.reads(name, within) if self._is_changed(node)]

    def _is_changed(self, node: ast.AST) -> bool:
        match self.parents[node]:
            case ast.Attribute(attr=name) if name in CHANGING_METHODS:
                return True
            case ast.Subscript() | ast.Attribute() as part if part.value is node:
                return not isinstance(part.ctx, ast.Load) or self._is_changed(part)
        return False

    def has_effects(self, function: ast.FunctionDef) -> bool:
        """Calling it does something besides giving a value."""
        own = {node.id for node in self.all(ast.Name, function) if isinstance(node.ctx, ast.Store)}
        return bool(
            self.all(ast.Global, function) or self.all(ast.Nonlocal, function) or self.reads("print", function)
        ) or any(self.changes(name, function) for name in names_in(function) - (own - set(parameters(function))))

    def is_shown(self, node: ast.AST) -> bool:
        """A notebook displays the cell's last expression, so its value is not lost."""
        return isinstance(self.parents.get(node), ast.Expr) and self.parents[node] is self.tree.body[-1]

    def is_condition(self, node: ast.AST) -> bool:
        parent = self.parents[node]
        if isinstance(parent, ast.BoolOp) or (isinstance(parent, ast.UnaryOp) and isinstance(parent.op, ast.Not)):
            return isinstance(parent, ast.UnaryOp) or self.is_condition(parent)
        return node is getattr(parent, "test", None) or node in getattr(parent, "ifs", ())

    def type_of(self, node: ast.AST) -> str | None:
        """The built-in type that an expression plainly has."""
        if isinstance(node, ast.Name):
            values = [found.value for found, name in self.assignments(self.scope(node)) if name == node.id]
            types = {_plain_type(value) for value in values} - {None}
            return types.pop() if len(types) == 1 else None
        return _plain_type(node)

    def is_builtin(self, name: str, at: ast.AST) -> bool:
        return callable(getattr(builtins, name, None)) and not self.is_variable(name, at) and not self.function(name)

    def raised(self, *errors: str, saying: str = "") -> bool:
        return self.failure.error in errors and saying in self.failure.message

    def failed_at(self, node: ast.AST) -> bool:
        """The error came from this node's lines, as far as is known."""
        line = self.failure.line
        return line is None or getattr(node, "lineno", line) <= line <= getattr(node, "end_lineno", line)

    @property
    def unknown_name(self) -> str | None:
        """The name that had no value."""
        pieces = self.failure.message.split("'")
        return pieces[1] if self.raised("NameError", "UnboundLocalError") and len(pieces) > 2 else None

    @property
    def gave_none(self) -> bool:
        failure = self.failure
        return (failure.got == "None" and failure.expected not in (None, "None")) or "NoneType" in failure.message


def _plain_type(node: ast.AST) -> str | None:
    match node:
        case ast.Constant(value=value) if value is not None:
            return type(value).__name__
        case ast.Call(func=ast.Name(id=name)):
            return _MAKERS.get(name)
        case ast.BinOp(op=ast.Mult(), left=ast.List()):
            return "list"
    return _DISPLAYS.get(type(node))


def is_constant(node: ast.AST | None, value: object) -> bool:
    return isinstance(node, ast.Constant) and type(node.value) is type(value) and node.value == value


def is_filler(statement: ast.stmt) -> bool:
    """What a starter leaves behind, or a statement that could make no difference."""
    match statement:
        case ast.Pass() | ast.Expr(value=ast.Constant()) | ast.Return(value=None | ast.Constant(value=None)):
            return True
    return False


def whole_number(node: ast.AST) -> int | None:
    match node:
        case ast.Constant(value=int(number)):
            return number
        case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=int(number))):
            return -number
    return None


def callee(call: ast.Call) -> str:
    """The last part of the name that is called."""
    return getattr(call.func, "id", None) or getattr(call.func, "attr", "")


def parameters(scope: ast.AST) -> list[str]:
    if not isinstance(scope, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
        return []
    return [argument.arg for argument in (*scope.args.posonlyargs, *scope.args.args, *scope.args.kwonlyargs)]


def names_in(node: ast.AST) -> set[str]:
    return {found.id for found in ast.walk(node) if isinstance(found, ast.Name)}
