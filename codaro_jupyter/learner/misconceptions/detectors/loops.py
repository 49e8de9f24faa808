"""Loops: when they repeat, when they stop, and what their variable does."""

import ast
from collections.abc import Iterator

from codaro_jupyter.learner.misconceptions.attempt import (
    LOOPS,
    Attempt,
    Proof,
    Suspect,
    callee,
    names_in,
    parameters,
)
from codaro_jupyter.learner.misconceptions.patterns import fill, match, rewritten, same


def _is_range(loop: ast.For) -> bool:
    return match("range($*_)", loop.iter) is not None


def _stepped(attempt: Attempt, node: ast.Name) -> bool:
    """This write makes the name's next value out of its last."""
    statement = attempt.statement(node)
    return isinstance(statement, ast.AugAssign) or (
        isinstance(statement, ast.Assign) and bool(attempt.reads(node.id, statement))
    )


def while_never_updated(attempt: Attempt) -> Iterator[Suspect]:
    for loop in attempt.all(ast.While):
        names = {name for name in names_in(loop.test) if not attempt.is_builtin(name, loop)}
        if not names or attempt.raised("NameError", "AttributeError", "TypeError"):
            continue
        calls = [call for call in attempt.all(ast.Call, loop) if not attempt.is_builtin(callee(call), call)]
        handed_on = any(attempt.called(call) or attempt.holds(loop.test, call) for call in calls)
        stuck = not any(attempt.writes(name, loop) or attempt.changes(name, loop) for name in names)
        jumps = [*attempt.all(ast.Break, loop), *attempt.all(ast.Continue, loop)]
        fixes = [] if jumps else [{loop: ast.If(loop.test, loop.body, loop.orelse)}]
        if stuck and (attempt.timed_out or not handed_on):
            yield Suspect(loop, fixes)
        elif fixes:
            yield Suspect(loop, fixes, "pass")


def if_as_loop(attempt: Attempt) -> Iterator[Suspect]:
    for node in attempt.all(ast.If):
        if node.orelse or isinstance(node.body[-1], ast.Break | ast.Continue | ast.Return):
            continue
        names = names_in(node.test)
        steps = [write for name in names for write in attempt.writes(name, node) if _stepped(attempt, write)]
        shrinks = any(
            callee(call) in ("pop", "remove") and names & names_in(call.func) for call in attempt.all(ast.Call, node)
        )
        if steps or shrinks:
            # A step that nothing reads afterwards can only have been meant for the next round.
            wasted = (
                not attempt.loops(node)
                and attempt.scope(node) is not attempt.tree
                and any(not attempt.later_reads(step.id, attempt.statement(step)) for step in steps)
            )
            yield Suspect(node, [{node: ast.While(node.test, node.body, [])}], None if wasted else "pass")


def _always_returns(block: list[ast.stmt]) -> ast.Return | None:
    """The last `return` of a block that cannot get past it."""
    for statement in block:
        if isinstance(statement, ast.Return):
            return statement
        if (
            isinstance(statement, ast.If)
            and _always_returns(statement.body)
            and (last := _always_returns(statement.orelse))
        ):
            return last
    return None


def return_in_first_round(attempt: Attempt) -> Iterator[Suspect]:
    for loop in [*attempt.all(ast.For), *attempt.all(ast.While)]:
        if isinstance(loop, LOOPS) and not attempt.all(ast.Continue, loop) and (last := _always_returns(loop.body)):
            yield Suspect(last, [{last: [], loop: [loop, ast.Return(last.value)]}])


def _target_writes(attempt: Attempt) -> Iterator[tuple[ast.For, ast.Name]]:
    for loop in attempt.all(ast.For):
        for name in sorted(names_in(loop.target)):
            for node in attempt.writes(name, loop):
                if isinstance(attempt.parents[node], ast.Assign | ast.AugAssign):
                    yield loop, node


def _read_again(attempt: Attempt, loop: ast.For, node: ast.Name) -> bool:
    return any(attempt.holds(loop, read) for read in attempt.later_reads(node.id, attempt.statement(node)))


def loop_counter_changed(attempt: Attempt) -> Iterator[Suspect]:
    for loop, node in _target_writes(attempt):
        numbered = match("enumerate($*_)", loop.iter) is not None and isinstance(loop.target, ast.Tuple)
        counts = _is_range(loop) or (numbered and attempt.mentions(node.id, loop)[0] is attempt.all(ast.Name, loop)[0])
        if counts and attempt.loops(node)[:1] == [loop] and not attempt.later_reads(node.id, loop):
            statement = attempt.statement(node)
            if _stepped(attempt, node) or not _read_again(attempt, loop, node):
                skips = match("$x += $_", statement) or match("$x = $x + $_", statement)
                sure = skips or not _read_again(attempt, loop, node)
                yield Suspect(node, [{statement: []}], None if sure else "pass")


def loop_item_assigned(attempt: Attempt) -> Iterator[Suspect]:
    for loop, node in _target_writes(attempt):
        if (
            isinstance(loop.iter, ast.Name)
            and isinstance(loop.target, ast.Name)
            and not _read_again(attempt, loop, node)
        ):
            statement = attempt.statement(node)
            yield Suspect(
                node,
                [
                    {
                        loop.target: fill("(_at_, $x)", x=loop.target),
                        loop.iter: fill("enumerate($xs)", xs=loop.iter),
                        statement: [statement, fill("$xs[_at_] = $x", xs=loop.iter.id, x=node.id)],
                    }
                ],
            )


def loop_variable_reused(attempt: Attempt) -> Iterator[Suspect]:
    for loop in attempt.all(ast.For):
        for name in sorted(names_in(loop.target) - {"_"}):
            if proof := _overwriting(attempt, loop, name):
                inside = [node for node in attempt.mentions(name, loop) if not attempt.holds(loop.iter, node)]
                yield Suspect(loop, [{node: ast.Name(f"{name}_") for node in inside}], proof)


def _overwriting(attempt: Attempt, loop: ast.For, name: str) -> Proof | None:
    """If the loop overwrites a value that seems to be wanted, the proof that saying so needs."""
    scope, after = attempt.scope(loop), attempt.later_reads(name, loop)
    if any(isinstance(outer, ast.For) and name in names_in(outer.target) for outer in attempt.loops(loop)):
        twice = any(
            same(a, b) for node in attempt.all(ast.Compare, loop) for a, b in [(node.left, node.comparators[0])]
        )
        return "none" if after or twice or attempt.reads(name, loop.iter) else None
    earlier = [node for node, target in attempt.assignments(scope) if target == name and attempt.before(node, loop)]
    if after and (earlier or name in parameters(scope)):
        # A search may set its variable first, for the case that the loop has no rounds.
        return "pass" if attempt.all(ast.Break, loop) else "none"
    if earlier:
        unused = not attempt.later_reads(name, earlier[-1]) and not isinstance(earlier[-1].value, ast.Constant)
    else:
        unused = name in parameters(scope) and all(attempt.before(loop.body[0], n) for n in attempt.reads(name, scope))
    return "none" if unused else None


def changed_while_looping(attempt: Attempt) -> Iterator[Suspect]:
    for loop in attempt.all(ast.For):
        found = (
            match("range($*_, len($xs))", loop.iter)
            or match("enumerate($xs)", loop.iter)
            or match("$xs.$_()", loop.iter)
        )
        items = found["xs"] if found else loop.iter
        if not isinstance(items, ast.Name) or match("$_.copy()", loop.iter) is not None:
            continue
        for node in attempt.changes(items.id, loop):
            statement = attempt.statement(node)
            shrinks = isinstance(statement, ast.Delete) or getattr(attempt.parents[node], "attr", "") in (
                "remove",
                "pop",
            )
            if not shrinks or any(isinstance(s, ast.Break | ast.Return) for s in attempt.following(statement)):
                continue
            if not _is_range(loop):
                yield Suspect(
                    node,
                    [{loop.iter: fill("[*$xs]", xs=loop.iter)}],
                    None if attempt.raised("RuntimeError") else "progress",
                )
            elif attempt.raised("IndexError", saying="list index") and attempt.failed_at(loop):
                yield Suspect(node)


def reset_in_loop(attempt: Attempt) -> Iterator[Suspect]:
    for node, name in attempt.assignments():
        loop = attempt.parents[node]
        if not isinstance(loop, LOOPS) or ast.unparse(node.value) not in (
            "0",
            "1",
            "0.0",
            "''",
            "[]",
            "{}",
            "()",
            "set()",
        ):
            continue
        growth = [w for w in attempt.writes(name, loop) if _stepped(attempt, w)] + attempt.changes(name, loop)
        if growth and (attempt.later_reads(name, loop) or attempt.scope(loop) is attempt.tree):
            sure = all(attempt.loops(step)[:1] == [loop] for step in growth) and bool(attempt.later_reads(name, loop))
            yield Suspect(node, [{node: [], loop: [rewritten(node, {}), loop]}], None if sure else "pass")


def total_overwritten(attempt: Attempt) -> Iterator[Suspect]:
    for node, name in attempt.assignments():
        loops = attempt.loops(node)
        starts = [s for s, other in attempt.assignments(attempt.scope(node)) if other == name and not attempt.loops(s)]
        if (
            loops
            and starts
            and ast.unparse(starts[0].value) in ("0", "0.0", "''")
            and not attempt.reads(name, loops[-1])
        ):
            yield Suspect(node, [{node: fill("$x += $value", x=name, value=node.value)}])


def item_as_index(attempt: Attempt) -> Iterator[Suspect]:
    for loop in attempt.all(ast.For):
        uses = [p for p in attempt.all(ast.Subscript, loop) if same(p.value, loop.iter) and same(p.slice, loop.target)]
        if uses and attempt.type_of(loop.iter) != "dict":
            # Over a dictionary this is right, and only the error tells a parameter from one.
            failed = attempt.raised("IndexError") or attempt.raised("TypeError", saying="indices must be")
            sure = failed and any(map(attempt.failed_at, uses))
            yield Suspect(uses[0], [{loop.iter: fill("range(len($xs))", xs=loop.iter)}], None if sure else "pass")


DETECTORS = (
    while_never_updated,
    if_as_loop,
    return_in_first_round,
    loop_counter_changed,
    loop_item_assigned,
    loop_variable_reused,
    changed_while_looping,
    reset_in_loop,
    total_overwritten,
    item_as_index,
)
