"""Counting: where indices start, and which numbers a range holds."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass

from codaro_jupyter.learner.misconceptions.attempt import (
    Attempt,
    Edits,
    Suspect,
    callee,
    names_in,
    whole_number,
)
from codaro_jupyter.learner.misconceptions.patterns import fill, match, same


def _plus(node: ast.expr, amount: int) -> ast.expr:
    return ast.BinOp(node, ast.Add() if amount > 0 else ast.Sub(), ast.Constant(abs(amount)))


@dataclass(frozen=True)
class _Count:
    """A loop or comprehension over a rising range."""

    call: ast.Call
    start: ast.expr
    stop: ast.expr
    offsets: frozenset[int]
    """With `i` as its variable, each `k` for which the loop indexes by `i + k`."""
    indexed: list[ast.expr]

    def moved(self, start: int, stop: int) -> Edits:
        ends = [_plus(end, by) if by else end for end, by in ((self.start, start), (self.stop, stop))]
        return {self.call: ast.Call(self.call.func, [*ends, *self.call.args[2:]], [])}


def _counts(attempt: Attempt) -> Iterator[_Count]:
    for call in attempt.all(ast.Call):
        if callee(call) != "range" or not call.args or any((whole_number(step) or 1) < 0 for step in call.args[2:]):
            continue
        loop = attempt.parents[call]
        name = getattr(getattr(loop, "target", None), "id", "")
        body = attempt.parents[loop] if isinstance(loop, ast.comprehension) else loop
        uses = [(part.value, _offset(part.slice, name)) for part in attempt.all(ast.Subscript, body)]
        start, stop = call.args[:2] if len(call.args) > 1 else (ast.Constant(0), call.args[0])
        offsets = frozenset(offset for _items, offset in uses if offset is not None)
        yield _Count(call, start, stop, offsets, [items for items, offset in uses if offset is not None])


def _offset(index: ast.expr | None, name: str) -> int | None:
    match index:
        case ast.Slice(lower=lower):
            return _offset(lower, name)
        case ast.Name(id=found) if found == name:
            return 0
        case ast.BinOp(left=ast.Name(id=found), op=ast.Add() | ast.Sub(), right=ast.Constant(value=int(k))) if (
            found == name
        ):
            return k if isinstance(index.op, ast.Add) else -k
    return None


def _fixed_indices(attempt: Attempt) -> dict[ast.expr, int]:
    numbers = ((part.slice, whole_number(part.slice)) for part in attempt.all(ast.Subscript))
    return {index: number for index, number in numbers if number is not None}


def _ends_in(node: ast.expr, pattern: str) -> bool:
    return match(pattern, node) is not None


def _counter_starts(attempt: Attempt, first: int) -> Iterator[tuple[ast.Assign, ast.While]]:
    """`i = first`, then a `while` on `i` that indexes by it before stepping it."""
    for node, name in attempt.assignments():
        if whole_number(node.value) != first:
            continue
        for loop in attempt.following(node):
            if isinstance(loop, ast.While) and name in names_in(loop.test):
                uses = [p for p in attempt.all(ast.Subscript, loop) if _offset(p.slice, name) is not None]
                steps = attempt.writes(name, loop)
                if (
                    uses
                    and steps
                    and attempt.before(uses[0], steps[0])
                    and all((_offset(p.slice, name) or 0) >= 0 for p in uses)
                ):
                    yield node, loop


def index_from_one(attempt: Attempt) -> Iterator[Suspect]:
    fixed = _fixed_indices(attempt)
    with_first = [part.value for part in attempt.all(ast.Subscript) if fixed.get(part.slice) == 0]
    counts = list(_counts(attempt))
    for count in counts:
        if whole_number(count.start) != 1 or min(count.offsets, default=-1) < 0:
            continue
        inner = [c for c in counts if _ends_in(c.stop, "$_ + 1") and attempt.holds(attempt.parents[count.call], c.call)]
        shifted = {old: new for other in inner for old, new in other.moved(0, -1).items()} | {**count.moved(-1, -1)}
        overshoots = _ends_in(count.stop, "$_ + 1")
        # Starting at 1 is right when the first item has been dealt with, or when another loop reaches it.
        first_is_seen = any(same(a, b) for a in count.indexed for b in with_first) or any(
            other is not count and whole_number(other.start) == 0 and other.offsets for other in counts
        )
        sure = (overshoots and attempt.raised("IndexError") and attempt.failed_at(attempt.parents[count.call])) or (
            not first_is_seen and not overshoots and not attempt.failure.error and not attempt.all(ast.While)
        )
        yield Suspect(count.call, [shifted, count.moved(-1, 0)][:: 1 if overshoots else -1], None if sure else "pass")
    for node, loop in _counter_starts(attempt, 1):
        edits: dict[ast.AST, ast.AST] = {node.value: ast.Constant(0)}
        if found := match("$i <= $n", loop.test):
            edits[loop.test] = fill("$i < $n", **found)
        yield Suspect(node, [edits], None if found and attempt.raised("IndexError") else "pass")
    if 1 in fixed.values() and 0 not in fixed.values():
        lowered = {index: ast.Constant(number - 1) for index, number in fixed.items() if number > 0}
        yield Suspect(next(iter(lowered)), [lowered], "pass")


def index_from_minus_one(attempt: Attempt) -> Iterator[Suspect]:
    for count in _counts(attempt):
        if whole_number(count.start) == -1:
            yield Suspect(count.call, [count.moved(1, 1), count.moved(1, 0)], None if 0 in count.offsets else "pass")
    for node, _loop in _counter_starts(attempt, -1):
        if not any(isinstance(step.op, ast.Sub) for step in attempt.all(ast.AugAssign)):
            yield Suspect(node, [{node.value: ast.Constant(0)}])
    fixed = _fixed_indices(attempt)
    if last := [index for index, number in fixed.items() if number == -1]:
        raised = {index: ast.Constant(number + 1) for index, number in fixed.items() if number >= -1}
        yield Suspect(last[0], [raised], "pass")


def range_from_one_to_n(attempt: Attempt) -> Iterator[Suspect]:
    for count in _counts(attempt):
        if len(count.call.args) == 1 and count.offsets == {-1}:
            yield Suspect(count.call, [count.moved(1, 1)])
        elif len(count.call.args) == 1 and not count.offsets:
            yield Suspect(count.call, [count.moved(1, 1), count.moved(0, 1), count.moved(1, 0)], "pass")
        elif not _ends_in(count.stop, "len($_)") and not _ends_in(count.stop, "$_ + 1"):
            yield Suspect(count.call, [count.moved(0, 1)], "pass")


DETECTORS = (
    index_from_one,
    index_from_minus_one,
    range_from_one_to_n,
)
