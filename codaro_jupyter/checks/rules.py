"""`forbid` and `require`, judged by the syntax tree: a comment, a string or one's own `sort` is no use of `sort`."""

import ast
from collections.abc import Callable, Iterator, Sequence
from graphlib import CycleError, TopologicalSorter

from codaro_jupyter.checks.flow import flow, global_reads
from codaro_jupyter.checks.syntax import imported_modules, syntax_tree
from codaro_jupyter.curriculum.check_types import Check
from codaro_jupyter.i18n import _
from codaro_jupyter.markup import code_span

_CONSTRUCTS: dict[str, tuple[type[ast.AST], ...]] = {
    "for": (ast.For, ast.AsyncFor, ast.comprehension),
    "while": (ast.While,),
    "loop": (ast.For, ast.AsyncFor, ast.comprehension, ast.While),
    "comprehension": (ast.comprehension,),
    "if": (ast.If, ast.IfExp),
    "lambda": (ast.Lambda,),
    "def": (ast.FunctionDef, ast.AsyncFunctionDef),
    "class": (ast.ClassDef,),
    "return": (ast.Return,),
    "yield": (ast.Yield, ast.YieldFrom),
    "try": (ast.Try,),
    "raise": (ast.Raise,),
    "assert": (ast.Assert,),
    "with": (ast.With, ast.AsyncWith),
    "import": (ast.Import, ast.ImportFrom),
    "break": (ast.Break,),
    "continue": (ast.Continue,),
    "global": (ast.Global,),
    "f-string": (ast.JoinedStr,),
    "slice": (ast.Slice,),
}


_OPERATORS: dict[str, tuple[type[ast.AST], ...]] = {
    "+": (ast.Add,),
    "-": (ast.Sub,),
    "*": (ast.Mult,),
    "/": (ast.Div,),
    "//": (ast.FloorDiv,),
    "%": (ast.Mod,),
    "**": (ast.Pow,),
    "@": (ast.MatMult,),
    "and": (ast.And,),
    "or": (ast.Or,),
    "not": (ast.Not, ast.NotIn, ast.IsNot),
    "in": (ast.In, ast.NotIn),
    "is": (ast.Is, ast.IsNot),
}
_DISPLAYS: dict[str, tuple[type[ast.AST], ...]] = {
    "list": (ast.List, ast.ListComp),
    "dict": (ast.Dict, ast.DictComp),
    "set": (ast.Set, ast.SetComp),
    "tuple": (ast.Tuple,),
}
"""Writing one out meets `require`. `forbid` is about the function of that name."""


def _recurses(nodes: Sequence[ast.AST], *, on_any_object: bool) -> bool:
    """A function calls itself, directly or through others. `child.size()` in `size` may or may not be that."""
    calls: dict[str, set[str]] = {}
    methods = {member for node in nodes if isinstance(node, ast.ClassDef) for member in node.body}
    for node in nodes:
        match node:
            case (
                ast.FunctionDef(name=name, args=given)
                | ast.Assign(targets=[ast.Name(id=name)], value=ast.Lambda(args=given))
            ):
                itself = [argument.arg for argument in given.args[:1]]
                called = calls.setdefault(f".{name}" if node in methods else name, set())
                for callee in (found.func for found in ast.walk(node) if isinstance(found, ast.Call)):
                    owner, dot, last = _dotted(callee).rpartition(".")
                    if not dot or owner in itself or (on_any_object and not ast.unparse(callee).startswith("super(")):
                        called.add(dot + last)
    try:
        TopologicalSorter(calls).prepare()
    except CycleError:
        return True
    return False


def _has_elif(node: ast.AST) -> bool:
    match node:
        case ast.If(orelse=[ast.If(col_offset=column)]):
            return column == node.col_offset
    return False


_SHAPES: dict[str, Callable[[ast.AST], bool]] = {
    "decorator": lambda node: bool(getattr(node, "decorator_list", None)),
    "elif": _has_elif,
    "else": lambda node: bool(getattr(node, "orelse", None)) and not _has_elif(node),
    "except": lambda node: isinstance(node, ast.ExceptHandler),
    "finally": lambda node: bool(getattr(node, "finalbody", None)),
}


def _spelt_out(sources: Sequence[str]) -> Iterator[str]:
    """The sources, and the code that they hide in strings or behind a star."""
    for source in sources:
        yield source
        for node in ast.walk(syntax_tree(source) or ast.Pass()):
            match node:
                case ast.Call(func=function, args=[ast.Constant(value=str(text)), *_]):
                    name = _dotted(function).rpartition(".")[2]
                    if _dotted(function) in ("eval", "exec"):
                        yield from _spelt_out([text.strip()])
                    elif name in ("__import__", "import_module"):
                        yield f"import {text}"
                case ast.ImportFrom(module=str(module), names=[ast.alias(name="*")]):
                    yield from (f"from {module} import {name}" for other in sources for name in flow(other).uses)


def _dotted(node: ast.AST) -> str:
    parts = []
    while isinstance(node, ast.Attribute):
        parts.append(node.attr)
        node = node.value
    return ".".join([getattr(node, "id", ""), *reversed(parts)])


def _borrowed(sources: Sequence[str], aliases: dict[str, str]) -> Iterator[str]:
    """The dotted name of everything that the code uses and did not define itself."""
    trees = [tree for source in sources if (tree := syntax_tree(source))]
    classes = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]
    own_methods = {getattr(member, "name", "") for node in classes for member in node.body}
    attributes = [node for root in classes for node in ast.walk(root) if isinstance(node, ast.Attribute)]
    own_data = {node.attr for node in attributes if isinstance(node.ctx, ast.Store)}
    called = {node.func for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call)}
    defined: set[str] = set()
    for source in sources:
        cell = flow(source)
        yield from imported_modules(source)
        # `sum = sum(prices)` reads the builtin before it binds the name.
        yield from (name for name in cell.uses - defined if name not in cell.binds or _read_first(source, name))
        defined |= cell.binds
    for node in (node for tree in trees for node in ast.walk(tree)):
        match node:
            case ast.Attribute(attr=name) if name in own_data and node not in called:
                pass
            case ast.Attribute(attr=name, ctx=ast.Load()) if name not in own_methods or _is_built_in(node.value):
                root, _dot, rest = _dotted(node).partition(".")
                yield f"{root}.{rest}"
                yield f"{aliases.get(root, root)}.{rest}"
            case ast.Call(func=ast.Name(id="getattr"), args=[_, ast.Constant(value=str(name)), *_]):
                yield name


def _is_built_in(node: ast.expr) -> bool:
    """Plainly not an object of the learner's own class."""
    root = node.func if isinstance(node, ast.Call) else node
    displays = tuple(kind for kinds in _DISPLAYS.values() for kind in kinds)
    return isinstance(node, displays) or getattr(root, "id", None) in _DISPLAYS


def _read_first(source: str, name: str) -> bool:
    for statement in (syntax_tree(source) or ast.Module([], [])).body:
        callees = {node.func for node in ast.walk(statement) if isinstance(node, ast.Call)}
        if any(
            read.id == name and (read in callees or read is getattr(statement, "value", None))
            for read, _later in global_reads(statement)
        ):
            return True
    return False


def _uses(sources: Sequence[str], word: str, aliases: dict[str, str], *, own_counts: bool) -> bool:
    word = word.strip().removesuffix("()").lstrip(".")
    nodes = [node for source in sources for node in ast.walk(syntax_tree(source) or ast.Pass())]
    if kinds := _CONSTRUCTS.get(word) or _OPERATORS.get(word):
        return any(isinstance(node, kinds) for node in nodes)
    if word == "recursion":
        return _recurses(nodes, on_any_object=own_counts)
    if own_counts and any(isinstance(node, _DISPLAYS.get(word, ())) for node in nodes):
        return True
    if word in _SHAPES:
        return any(map(_SHAPES[word], nodes))
    if own_counts and any(isinstance(node, ast.Call) and _dotted(node.func).split(".")[-1] == word for node in nodes):
        return True
    root, dot, rest = word.partition(".")
    spellings = {word, aliases.get(root, root) + dot + rest}
    for name in _borrowed(sources, aliases):
        for spelling in spellings:
            is_module = name.startswith(f"{spelling}.") and spelling in aliases.values()
            if is_module or f".{name}".endswith(f".{spelling}") or f".{aliases.get(name)}".endswith(f".{spelling}"):
                return True
    return False


def broken_rule(check: Check, own: Sequence[str], above: Sequence[str]) -> str | None:
    """A sentence on the first rule that the learner's `own` cells break. `above` is read for its imports."""
    own = list(_spelt_out(own)) if check.forbid or check.require else []
    aliases = {name: module for source in (*above, *own) for name, module in flow(source).imports.items()}
    for word in check.forbid:
        if _uses(own, word, aliases, own_counts=False):
            return _("This exercise asks you to do without {name}, and your answer uses it.", name=code_span(word))
    for words in check.require:
        if not any(_uses(own, word, aliases, own_counts=True) for word in words.split("|")):
            names = _(" or ").join(map(code_span, words.split("|")))
            return _("This exercise asks you to use {name}, and your answer does not yet.", name=names)
    return None
