"""Changes that the code itself shows to be harmless. They are told apart before any is run, never by surviving."""

import ast
from collections.abc import Sequence

_BOUNDARIES = ({ast.Lt, ast.LtE}, {ast.Gt, ast.GtE})


def changes_nothing(node: ast.AST, replacement: ast.AST, parents: Sequence[ast.AST]) -> bool:
    """`parents` runs from the module down to the parent of `node`."""
    match node, replacement:
        case ast.Compare(ops=[old]), ast.Compare(ops=[new]) if {type(old), type(new)} in _BOUNDARIES:
            return _same_at_the_boundary(node, parents)
        case ast.Constant(value=1), ast.Constant(value=2):
            # To numpy, any negative length means "whatever fits".
            return isinstance(parents[-1], ast.UnaryOp) and _is_call_of(parents[-2], "reshape")
        case ast.Constant(value=0), ast.Constant():
            return _starts_a_sum(node, parents)
        case ast.Call(func=ast.Attribute(attr="lower" | "upper" | "casefold", value=ast.Constant())), _:
            return True
        case ast.BinOp(left=ast.Constant(value=2), right=ast.Constant(value=2)), ast.BinOp(op=ast.Add() | ast.Mult()):
            return True
    return False


def _is_call_of(node: ast.AST, name: str) -> bool:
    return isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] == name


def _starts_a_sum(node: ast.AST, parents: Sequence[ast.AST]) -> bool:
    """`sum(range(0, n))`: leaving out the zero leaves the sum."""
    call = parents[-1]
    starts = isinstance(call, ast.Call) and _is_call_of(call, "range") and len(call.args) == 2 and call.args[0] is node
    return starts and _is_call_of(parents[-2], "sum")


def _same_at_the_boundary(test: ast.Compare, parents: Sequence[ast.AST]) -> bool:
    """`<` and `<=` differ only where the sides are equal. There, do both branches come to the same?"""
    left, right = ast.unparse(test.left), ast.unparse(test.comparators[0])
    branch = parents[-1]
    if not isinstance(branch, ast.If | ast.IfExp) or branch.test is not test:
        return False

    def same(one: ast.expr, other: ast.expr) -> bool:
        return _at_boundary(one, left, right) == _at_boundary(other, left, right)

    if isinstance(branch, ast.IfExp):
        return same(branch.body, branch.orelse)
    match branch.body, branch.orelse or _after(branch, parents[-2]):
        case [ast.Assign(targets=[target], value=value)], _ if not branch.orelse:
            return same(target, value)
        case [ast.Assign(targets=[one], value=first)], [ast.Assign(targets=[other], value=second)]:
            return ast.dump(one) == ast.dump(other) and same(first, second)
        case [ast.Return(value=ast.expr() as first)], rest:
            return (otherwise := _returned(rest, left, right)) is not None and same(first, otherwise)
    return False


def _after(statement: ast.stmt, parent: ast.AST) -> list[ast.stmt]:
    for block in (getattr(parent, "body", []), getattr(parent, "orelse", [])):
        if statement in block:
            return list(block[block.index(statement) + 1 :])
    return []


def _returned(block: list[ast.stmt], left: str, right: str) -> ast.expr | None:
    """What the block returns when the sides are equal, passing over the other half of a clamp."""
    match block:
        case [ast.Return(value=value), *_]:
            return value
        case [
            ast.If(
                test=ast.Compare(left=a, ops=[_], comparators=[b]), body=[ast.Return(value=ast.expr() as bound)]
            ) as other,
            *rest,
        ]:
            sides = {ast.unparse(a), ast.unparse(b)}
            if sides & {left, right} and ast.unparse(bound) in sides - {left, right}:
                return _returned(other.orelse or rest, left, right)
    return None


def _at_boundary(node: ast.expr, left: str, right: str) -> str:
    """The expression's text, given that `left` equals `right`."""
    text = ast.unparse(node)
    if text in (left, right):
        return "0" if "0" in (left, right) else left
    match node:
        case ast.UnaryOp(op=ast.USub()) if _at_boundary(node.operand, left, right) == "0":
            return "0"
        case ast.BinOp(op=ast.Sub()) if _at_boundary(node.left, left, right) == _at_boundary(node.right, left, right):
            return "0"
    return text
