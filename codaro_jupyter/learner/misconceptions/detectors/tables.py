"""NumPy arrays and pandas tables."""

import ast
from collections.abc import Iterator

from codaro_jupyter.learner.misconceptions.attempt import Attempt, Suspect, callee, is_constant
from codaro_jupyter.learner.misconceptions.patterns import fill

_NEW_TABLE = frozenset(
    "assign astype drop drop_duplicates dropna fillna merge query rename reset_index set_index sort_index sort_values".split()
)


def _uses_arrays(attempt: Attempt) -> bool:
    seen = f"{attempt.source} {attempt.failure.call} {attempt.failure.got}"
    return any(word in seen for word in ("np.", "numpy", "array("))


def mask_unbracketed(attempt: Attempt) -> Iterator[Suspect]:
    """`a > 1 & b < 2` parses as the chain `a > (1 & b) < 2`."""
    for node in attempt.all(ast.Compare):
        match node:
            case ast.Compare(
                ops=[first, second], comparators=[ast.BinOp(op=ast.BitAnd() | ast.BitOr()) as middle, last]
            ):
                left, right = (
                    ast.Compare(node.left, [first], [middle.left]),
                    ast.Compare(middle.right, [second], [last]),
                )
                yield Suspect(node, [{node: ast.BinOp(left, middle.op, right)}])


def star_between_arrays(attempt: Attempt) -> Iterator[Suspect]:
    for node in attempt.all(ast.BinOp) if _uses_arrays(attempt) else ():
        if isinstance(node.op, ast.Mult) and not attempt.type_of(node.left) and not attempt.type_of(node.right):
            yield Suspect(node, [{node: ast.BinOp(node.left, ast.MatMult(), node.right)}])


def slice_then_changed(attempt: Attempt) -> Iterator[Suspect]:
    for node, name in attempt.assignments() if _uses_arrays(attempt) else ():
        scope = attempt.scope(node)
        if isinstance(node.value, ast.Subscript) and (
            attempt.changes(name, scope) or len(attempt.writes(name, scope)) > 1
        ):
            yield Suspect(node, [{node.value: fill("$x.copy()", x=node.value)}])


def table_method_dropped(attempt: Attempt) -> Iterator[Suspect]:
    for statement in attempt.all(ast.Expr):
        match statement.value:
            case ast.Call(func=ast.Attribute(value=table)) as call if callee(call) in _NEW_TABLE and not attempt.called(
                call
            ):
                in_place = any(word.arg == "inplace" and not is_constant(word.value, False) for word in call.keywords)
                if not in_place and isinstance(table, ast.Name | ast.Subscript):
                    # `os` and `Path` have a `rename` too, which does act.
                    doubtful = attempt.is_shown(call) or (callee(call) == "rename" and not call.keywords)
                    yield Suspect(
                        call, [{statement: fill("$x = $call", x=table, call=call)}], "pass" if doubtful else None
                    )


DETECTORS = (mask_unbracketed, star_between_arrays, slice_then_changed, table_method_dropped)
