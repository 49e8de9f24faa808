"""A count of steps in a variant's loops and calls, so that an endless one ends in milliseconds on any machine."""

import ast
import copy

from codaro_jupyter.checks.syntax import syntax_tree
from codaro_jupyter.curriculum.cells import Cell, CellTag

_STEP = "_codaro_step"

# Exiting, unlike raising, cannot be caught by the variant.
_COUNTER = f"""
def {_STEP}(left=iter(range({{steps}}))):
    if next(left, None) is None:
        __import__("os")._exit(1)
"""


def counter_cell(steps: int) -> Cell:
    """It is tagged as an example, so that the exercise's `forbid` and `require` do not read it."""
    return Cell(id="step-budget", source=_COUNTER.format(steps=steps), tag=CellTag(role="snippet"))


def counted(source: str) -> str:
    """`source` with a step in each loop and each function that calls itself; unchanged if it has neither."""
    tree = syntax_tree(source) or ast.Module([], [])
    if not any(map(_repeats, ast.walk(tree))):
        return source
    tree = copy.deepcopy(tree)
    for node in ast.walk(tree):
        if isinstance(node, ast.While | ast.For | ast.FunctionDef) and _repeats(node):
            has_docstring = isinstance(node, ast.FunctionDef) and ast.get_docstring(node) is not None
            node.body.insert(has_docstring, ast.Expr(ast.Call(ast.Name(_STEP), [], [])))
    return ast.unparse(tree)


def _repeats(node: ast.AST) -> bool:
    if isinstance(node, ast.FunctionDef):
        callees = (found.func for found in ast.walk(node) if isinstance(found, ast.Call))
        return any(getattr(callee, "id", getattr(callee, "attr", None)) == node.name for callee in callees)
    return isinstance(node, ast.While | ast.For)
