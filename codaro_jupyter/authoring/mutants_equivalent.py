"""Changes that the code itself shows to be harmless. They are told apart before any is run, never by surviving."""

import ast
from collections.abc import Sequence

from codaro_jupyter.authoring.mutants_algebra import ZERO, Undecided, given_equal, number, outcome, polynomial

_BOUNDARIES = ({ast.Lt, ast.LtE}, {ast.Gt, ast.GtE})
_ACROSS = {ast.Lt: 1, ast.GtE: 1, ast.LtE: -1, ast.Gt: -1}
"""For whole numbers, `x < 5` becomes `x <= 5` by adding this to the 5."""


def changes_nothing(node: ast.AST, replacement: ast.AST, parents: Sequence[ast.AST]) -> bool:
    """`parents` runs from the module down to the parent of `node`."""
    try:
        return _changes_nothing(node, replacement, parents)
    except Undecided:
        return False


def _changes_nothing(node: ast.AST, replacement: ast.AST, parents: Sequence[ast.AST]) -> bool:
    parent = parents[-1]
    match node, replacement, parent:
        case ast.Compare(ops=[old]) as test, ast.Compare(ops=[new]), _ if {type(old), type(new)} in _BOUNDARIES:
            return _same_at_the_boundary(test, parents)
        case ast.Constant(value=int(was)), ast.Constant(value=int(now)), ast.Compare(ops=[op]) as test:
            # Between whole numbers this is the change of boundary again, and it stands or falls with that one.
            moves_boundary = test.comparators[0] is node and _ACROSS.get(type(op)) == now - was
            return moves_boundary and _same_at_the_boundary(test, parents[:-1])
        case ast.Constant(value=1), ast.Constant(value=2), ast.UnaryOp():
            return _called(parents[-2]) == "reshape"  # To numpy, any negative length means "whatever fits".
        case ast.Constant(value=int(was)), ast.Constant(value=int(now)), ast.Call(args=[start, _]) if start is node:
            return _called(parent) == "range" and _adds_nothing(min(was, now), parents[:-1])
        case ast.Call(func=ast.Attribute(attr="strip"), args=[]), ast.Call(), _:
            return _ignores_spaces(node, parent, parents[-2])
        case ast.Name(id=items), ast.Subscript(slice=ast.Slice(upper=None)), ast.For() as loop:
            return _starts_from_first(items, loop, parents[-2])
    return False


def _called(node: ast.AST) -> str:
    return ast.unparse(node.func).rpartition(".")[2] if isinstance(node, ast.Call) else ""


def _block_of(statement: ast.AST, parent: ast.AST) -> tuple[list[ast.stmt], list[ast.stmt]]:
    """The statements before it and after it."""
    for block in (getattr(parent, "body", []), getattr(parent, "orelse", [])):
        if statement in block:
            return block[: block.index(statement)], block[block.index(statement) + 1 :]
    return [], []


def _assigned(block: Sequence[ast.stmt]) -> set[str]:
    nodes = (node for statement in block for node in ast.walk(statement))
    return {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}


def _same_at_the_boundary(test: ast.Compare, parents: Sequence[ast.AST]) -> bool:
    """`<` and `<=` differ only where the sides are equal. There, do both branches come to the same?"""
    branch, known = parents[-1], given_equal(test.left, test.comparators[0])
    if isinstance(branch, ast.IfExp) and branch.test is test:
        return polynomial(branch.body, known) == polynomial(branch.orelse, known)
    if not isinstance(branch, ast.If):
        return False
    after: list[ast.stmt] = []
    if any(isinstance(node, ast.Return) for node in ast.walk(branch)):
        statement, outer = branch, len(parents) - 2
        while isinstance(chain := parents[outer], ast.If) and chain.orelse == [statement]:
            statement, outer = chain, outer - 1
        after = _block_of(statement, parents[outer])[1]
    otherwise = [*branch.orelse, *after]
    match otherwise:
        # The other half of a clamp, whose limits are taken to be the right way round.
        case [
            ast.If(
                test=ast.Compare(comparators=[limit]) as other, body=[ast.Return(value=ast.Name() as result)]
            ) as half,
            *rest,
        ] if ast.dump(result) == ast.dump(limit) and _are_opposite(test, other):
            otherwise = [*half.orelse, *rest]
    names = _assigned([branch])
    return outcome([*branch.body, *after], known, names) == outcome(otherwise, known, names)


def _are_opposite(one: ast.Compare, other: ast.Compare) -> bool:
    directions = [{type(one.ops[0]), type(other.ops[0])} & boundary for boundary in _BOUNDARIES]
    return all(directions) and ast.dump(one.left) == ast.dump(other.left)


def _adds_nothing(value: int, parents: Sequence[ast.AST]) -> bool:
    """Whether one more lap with this value leaves a sum or a product over a `range` as it is."""
    match parents:
        case [*_, ast.Call() as total]:
            return (_called(total), value) in (("sum", 0), ("prod", 1))
        case [
            *_,
            call,
            ast.GeneratorExp(elt=item) | ast.ListComp(elt=item),
            ast.comprehension(target=ast.Name(id=name)),
        ]:
            return _called(call) == "sum" and polynomial(item, {name: number(value)}) == ZERO
        case [*_, ast.For(target=ast.Name(id=name), body=body)]:
            names = _assigned(body) - {name}
            return bool(names) and outcome(body, {name: number(value)}, names) == outcome([], {}, names)
    return False


def _ignores_spaces(text: ast.AST, user: ast.AST, outer: ast.AST) -> bool:
    """Whether spaces left at the end make no difference to what is done with the text."""
    match user:
        case ast.If() | ast.IfExp() | ast.While():
            return user.test is text
        case ast.comprehension():
            return text in user.ifs
        case (
            ast.UnaryOp(op=ast.Not()) | ast.Compare(ops=[ast.Eq() | ast.NotEq()], comparators=[ast.Constant(value="")])
        ):
            return True
        case ast.Attribute(attr="split"):
            return isinstance(outer, ast.Call) and not outer.args and not outer.keywords
    return _called(user) in ("int", "float")


def _starts_from_first(items: str, loop: ast.For, parent: ast.AST) -> bool:
    """`best = items[0]`, and then a loop whose lap with that same first item changes nothing."""
    first = f"{items}[0]"
    seeded = [
        target.id
        for statement in _block_of(loop, parent)[0][-1:]
        if isinstance(statement, ast.Assign) and ast.unparse(statement.value) in (first, f"set({first})")
        for target in statement.targets
        if isinstance(target, ast.Name)
    ]
    if not (seeded and isinstance(loop.target, ast.Name)):
        return False
    best, item = seeded[0], loop.target.id
    again = [f"{best} {sign}= {text}" for sign in "&|" for text in (item, f"set({item})")]
    again += [f"{best} = {best} {sign} {text}" for sign in "&|" for text in (item, f"set({item})")]
    again += [f"{best} = {name}({best}, {item})" for name in ("min", "max")]
    known = {item: polynomial(ast.Name(best), {})}
    names = _assigned(loop.body)
    return ast.unparse(ast.Module(loop.body, [])) in again or outcome(loop.body, known, names) == outcome([], {}, names)
