"""A cell's source as plain Python and as a syntax tree, magics included."""

import ast
from functools import lru_cache

from codaro_jupyter.parsing import parse_module, parser

_WRAPPING_MAGICS = ("time", "timeit", "capture", "prun")


def _parse(source: str) -> ast.Module | None:
    try:
        return parse_module(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


@lru_cache(maxsize=4096)
def plain_python(source: str) -> str:
    """What IPython would run for this cell, with its lines where they were."""
    could_be_ipython = source.lstrip("\n")[:1].isspace() or any(
        mark in source for mark in ("%", "!", "?", ">>>", "In [")
    )
    if not could_be_ipython or _parse(source) is not None:
        return source
    from IPython.core.inputtransformer2 import TransformerManager

    blank_lines = source[: len(source) - len(source.lstrip())].count("\n")
    try:
        with parser():
            return "\n" * blank_lines + str(TransformerManager().transform_cell(source))
    except Exception:  # IPython's tokenizer raises many kinds; the job will report the syntax error.
        return source


class _UnwrapMagics(ast.NodeTransformer):
    def visit_Expr(self, node: ast.Expr) -> ast.AST | list[ast.stmt]:
        match node.value:
            case ast.Call(
                func=ast.Attribute(attr="run_line_magic" | "run_cell_magic"),
                args=[ast.Constant(value=name), *_, ast.Constant(value=str(body))],
            ) if name in _WRAPPING_MAGICS and (tree := _parse(plain_python(body))):
                return [ast.increment_lineno(statement, node.lineno - 1) for statement in self.visit(tree).body] or node
        return node


@lru_cache(maxsize=4096)
def syntax_tree(source: str) -> ast.Module | None:
    """None if it does not parse. Code under `%time` and its kin counts as written out. Do not change the tree."""
    python = plain_python(source)
    tree = _parse(python)
    if tree is not None and "get_ipython" in python:
        _UnwrapMagics().visit(tree)
    return tree


def same_code(first: str, second: str) -> bool:
    """Equal but for comments and spacing."""
    if first.strip() == second.strip():
        return True
    return _shape(first) is not None and _shape(first) == _shape(second)


@lru_cache(maxsize=4096)
def _shape(source: str) -> str | None:
    try:
        return ast.dump(tree) if (tree := syntax_tree(source)) else None
    except RecursionError:
        return None


@lru_cache(maxsize=4096)
def imported_modules(source: str) -> frozenset[str]:
    """Dotted names; `from a import b` gives `a` and `a.b`."""
    found: set[str] = set()
    for node in ast.walk(syntax_tree(source) or ast.Pass()):
        if isinstance(node, ast.Import):
            found.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            found.update([node.module, *(f"{node.module}.{alias.name}" for alias in node.names)])
    return frozenset(found)


def _constants(source: str) -> list[object]:
    return [node.value for node in ast.walk(syntax_tree(source) or ast.Pass()) if isinstance(node, ast.Constant)]


def required_imports(source: str) -> frozenset[str]:
    """Without those that a cell makes only on some systems, as under `if IN_COLAB:`, or that it does without."""
    kept: list[ast.AST] = []
    for statement in (syntax_tree(source) or ast.Module([], [])).body:
        if isinstance(statement, ast.Try) and statement.handlers:
            kept += statement.handlers  # Where it installs the package and tries again.
        elif not isinstance(statement, ast.If) or "__main__" in ast.unparse(statement.test):
            kept.append(statement)
    imports = [node for part in kept for node in ast.walk(part) if isinstance(node, ast.Import | ast.ImportFrom)]
    return imported_modules("\n".join(map(ast.unparse, imports)))


@lru_cache(maxsize=4096)
def string_literals(source: str) -> frozenset[str]:
    return frozenset(value for value in _constants(source) if isinstance(value, str))


@lru_cache(maxsize=4096)
def float_literals(source: str) -> frozenset[float]:
    return frozenset(value for value in _constants(source) if isinstance(value, float))


def indent_of(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]
