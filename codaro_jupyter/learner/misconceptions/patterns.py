"""Python with wildcards: `$x` is any one expression or name, `$*xs` any run of arguments, items or statements."""

import ast
import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from codaro_jupyter.i18n import _
from codaro_jupyter.learner.misconceptions.attempt import Edits
from codaro_jupyter.parsing import parse_module

Bindings = Mapping[str, ast.AST | list[Any]]

_ONE, _MANY = "__one_", "__many_"
_IGNORED = frozenset(("ctx", "kind", "type_comment"))


@lru_cache(maxsize=2048)
def parse_pattern(text: str) -> ast.AST:
    """One expression or statement, or a module of several statements."""
    python = re.sub(r"\$(\*?)(\w+)", lambda found: (_MANY if found[1] else _ONE) + found[2], text.strip())
    try:
        tree = parse_module(python)
    except (SyntaxError, RecursionError, MemoryError) as error:
        problem = getattr(error, "msg", str(error))
        raise ValueError(_("A pattern must be Python code with wildcards ({problem}).", problem=problem)) from None
    if len(tree.body) != 1:
        return tree
    return tree.body[0].value if isinstance(tree.body[0], ast.Expr) else tree.body[0]


def wildcards(text: str) -> set[str]:
    return set(re.findall(r"\$\*?(\w+)", text))


def _wildcard(pattern: object, prefix: str) -> str | None:
    if isinstance(pattern, ast.Expr) and prefix == _MANY:
        pattern = pattern.value
    name = pattern.id if isinstance(pattern, ast.Name) else pattern.arg if isinstance(pattern, ast.arg) else pattern
    return name.removeprefix(prefix) if isinstance(name, str) and name.startswith(prefix) else None


def match(pattern: str, node: ast.AST) -> Bindings | None:
    """What the wildcards stand for, if the node has this shape. A wildcard used twice means the same code twice."""
    return _match(parse_pattern(pattern), node, {})


def same(first: object, second: object) -> bool:
    return _match(first, second, {}) is not None


def _match(pattern: object, node: object, found: Bindings) -> Bindings | None:
    if (name := _wildcard(pattern, _ONE)) is not None:
        value = ast.Name(node) if isinstance(node, str) else node
        return _bind(name, value, found) if isinstance(value, ast.AST) else None
    if isinstance(pattern, list):
        return _match_run(pattern, node, found) if isinstance(node, list) else None
    if type(pattern) is not type(node):
        return None
    if not isinstance(pattern, ast.AST):
        return found if pattern == node else None
    for part, actual in _pairs(pattern, node):
        if (more := _match(part, actual, found)) is None:
            return None
        found = more
    return found


def _pairs(pattern: ast.AST, node: object) -> list[tuple[object, object]]:
    if not (isinstance(pattern, ast.Call) and isinstance(node, ast.Call)):
        return [(part, getattr(node, field, None)) for field, part in ast.iter_fields(pattern) if field not in _IGNORED]
    # Keyword arguments match in any order, and `$*rest` takes those that the pattern does not name.
    wanted, given = {word.arg for word in pattern.keywords}, {word.arg: word.value for word in node.keywords}
    others = [*node.args, *(word for word in node.keywords if word.arg not in wanted)]
    return [(pattern.func, node.func), (pattern.args, others), *((w.value, given.get(w.arg)) for w in pattern.keywords)]


def _bind(name: str, value: ast.AST | list[Any], found: Bindings) -> Bindings | None:
    if name in found:
        return found if same(found[name], value) else None
    return found if name == "_" else {**found, name: value}


def _match_run(patterns: list[Any], nodes: list[Any], found: Bindings) -> Bindings | None:
    for position, pattern in enumerate(patterns):
        if (name := _wildcard(pattern, _MANY)) is not None:
            rest = patterns[position + 1 :]
            for end in range(position, len(nodes) + 1) if rest else [len(nodes)]:
                bound = _bind(name, nodes[position:end], found)
                if bound is not None and (whole := _match_run(rest, nodes[end:], bound)) is not None:
                    return whole
            return None
        if position >= len(nodes) or (more := _match(pattern, nodes[position], found)) is None:
            return None
        found = more
    return found if len(patterns) == len(nodes) else None


def fill(template: str, **bindings: ast.AST | list[Any] | str) -> Any:
    """The template as a node, or a list if it is several statements. Text stands for a name."""
    values = {name: ast.Name(value) if isinstance(value, str) else value for name, value in bindings.items()}
    filled = _fill(parse_pattern(template), values)
    return filled.body if isinstance(filled, ast.Module) else filled


def _fill(part: Any, values: Bindings) -> Any:
    if (name := _wildcard(part, _ONE)) is not None:
        return getattr(values[name], "id", "_") if isinstance(part, str) else values[name]
    if isinstance(part, list):
        runs = (values[name] if (name := _wildcard(item, _MANY)) else _fill(item, values) for item in part)
        return [item for run in runs for item in (run if isinstance(run, list) else [run])]
    if not isinstance(part, ast.AST):
        return part
    node = type(part)(**{field: _fill(value, values) for field, value in ast.iter_fields(part)})
    if isinstance(node, ast.Call):
        arguments: list[Any] = [*node.args, *node.keywords]
        node.args = [argument for argument in arguments if not isinstance(argument, ast.keyword)]
        node.keywords = [argument for argument in arguments if isinstance(argument, ast.keyword)]
    return node


def rewritten(node: Any, edits: Edits) -> Any:
    """A copy with the edits made. A replacement may contain the node that it replaces, and other edited nodes."""
    if isinstance(node, list):
        runs = (rewritten(item, edits) for item in node)
        return [item for run in runs for item in (run if isinstance(run, list) else [run])]
    if not isinstance(node, ast.AST):
        return node
    if node in edits:
        return rewritten(edits[node], {old: new for old, new in edits.items() if old is not node})
    fields = {field: rewritten(value, edits) for field, value in ast.iter_fields(node)}
    if fields.get("body") == []:
        fields["body"] = [ast.Pass()]
    return type(node)(**fields)
