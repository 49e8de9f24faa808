"""`forbid` and `require`, judged by the syntax tree: a comment, a string or one's own `sort` is no use of `sort`."""

import ast
from collections.abc import Callable, Iterator, Sequence

from codaro_jupyter.checks.flow import flow, global_reads
from codaro_jupyter.checks.syntax import imported_modules, syntax_tree
from codaro_jupyter.curriculum.model import Check
from codaro_jupyter.curriculum.notebook import code_span
from codaro_jupyter.i18n import _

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


def _calls_itself(node: ast.AST) -> bool:
    if not isinstance(node, ast.FunctionDef):
        return False
    callees = (found.func for found in ast.walk(node) if isinstance(found, ast.Call))
    return any(_dotted(callee) in (node.name, f"self.{node.name}") for callee in callees)


_SHAPES: dict[str, Callable[[ast.AST], bool]] = {
    "recursion": _calls_itself,
    "decorator": lambda node: bool(getattr(node, "decorator_list", None)),
}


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
    defined: set[str] = set()
    for source in sources:
        cell = flow(source)
        yield from imported_modules(source)
        # `sum = sum(prices)` reads the builtin before it binds the name.
        yield from (name for name in cell.uses - defined if name not in cell.binds or _read_first(source, name))
        defined |= cell.binds
    for node in (node for tree in trees for node in ast.walk(tree)):
        match node:
            case ast.Attribute(attr=name, ctx=ast.Load()) if name not in own_methods:
                root, _dot, rest = _dotted(node).partition(".")
                yield f"{root}.{rest}"
                yield f"{aliases.get(root, root)}.{rest}"
            case ast.Call(func=ast.Name(id="getattr"), args=[_, ast.Constant(value=str(name)), *_]):
                yield name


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
    if word in _CONSTRUCTS:
        return any(isinstance(node, _CONSTRUCTS[word]) for node in nodes)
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
    aliases = {name: module for source in (*above, *own) for name, module in flow(source).imports.items()}
    for word in check.forbid:
        if _uses(own, word, aliases, own_counts=False):
            return _("This exercise asks you to do without {name}, and your answer uses it.", name=code_span(word))
    for words in check.require:
        if not any(_uses(own, word, aliases, own_counts=True) for word in words.split("|")):
            names = _(" or ").join(map(code_span, words.split("|")))
            return _("This exercise asks you to use {name}, and your answer does not yet.", name=names)
    return None
