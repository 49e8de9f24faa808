"""Lists and other objects: sharing them, and taking things out of them."""

import ast
from collections.abc import Iterator

from codaro_jupyter.learner.misconceptions.attempt import (
    Attempt,
    Suspect,
    names_in,
    whole_number,
)
from codaro_jupyter.learner.misconceptions.patterns import fill, match, same


def alias_as_copy(attempt: Attempt) -> Iterator[Suspect]:
    for node, name in attempt.assignments():
        if not isinstance(node.value, ast.Name) or node.value.id == name:
            continue
        scope, original = attempt.scope(node), node.value.id
        changes = [c for one in (name, original) for c in attempt.changes(one, scope) if attempt.before(node, c)]
        grown = [
            step
            for step in attempt.all(ast.AugAssign, scope)
            if getattr(step.target, "id", None) in (name, original) and isinstance(step.value, ast.List)
        ]
        if not changes and not grown:
            continue
        # A name that moves on, as along a linked list, is meant to share.
        moves = any(
            attempt.before(node, w) and not attempt.holds(node, w)
            for one in (name, original)
            for w in attempt.writes(one, scope)
        )
        both_used = all(attempt.later_reads(one, node) for one in (name, original))
        called_a_copy = any(word in name.lower() for word in ("copy", "backup", "orig", "clone"))
        sure = (both_used or called_a_copy) and not moves
        fix = {node.value: fill("__import__('copy').deepcopy($x)", x=node.value)}
        yield Suspect(node, [fix], None if sure else "progress")


def _item_sources(attempt: Attempt, node: ast.expr) -> list[ast.expr]:
    """The collections that this expression is an item of."""
    match node:
        case ast.Subscript(value=items) | ast.Call(func=ast.Name(id="max" | "min"), args=[items]):
            return [items]
        case ast.Name(id=name):
            scope = attempt.scope(node)
            looped = [loop.iter for loop in attempt.all(ast.For, scope) if same(loop.target, node)]
            values = [
                s.value
                for s, target in attempt.assignments(scope)
                if target == name and not isinstance(s.value, ast.Name)
            ]
            return [items for items in looped if match("range($*_)", items) is None] + [
                items for value in values for items in _item_sources(attempt, value)
            ]
    return []


def pop_by_value(attempt: Attempt) -> Iterator[Suspect]:
    for call in attempt.all(ast.Call):
        if match("$_.pop($_)", call) is None or not isinstance(call.func, ast.Attribute) or not call.args:
            continue
        items, value = call.func.value, call.args[0]
        sources = _item_sources(attempt, value)
        if attempt.type_of(items) == "dict" or whole_number(value) in (0, -1):
            continue
        refused = attempt.failed_at(call) and attempt.raised("TypeError", saying="as an integer")
        overshot = attempt.failed_at(call) and attempt.raised("IndexError", saying="pop index")
        origins = [
            s.value for s, name in attempt.assignments(attempt.scope(call)) if name == getattr(items, "id", None)
        ]
        related = names_in(items).union(*map(names_in, origins)) - {"list"}
        own_item = any(names_in(source) & related for source in sources)
        fix = {call: fill("$xs.pop($xs.index($x))", xs=items, x=value)}
        yield Suspect(call, [fix], None if refused or own_item or (overshot and sources) else "pass")


def link_overwritten(attempt: Attempt) -> Iterator[Suspect]:
    """`node.next = new`, with nothing that keeps what `node.next` was."""
    for node in attempt.all(ast.Assign):
        if not (found := match("$node.next = $new", node)) or not isinstance(node.value, ast.Name | ast.Call):
            continue
        old = node.targets[0]
        if any(
            isinstance(s, ast.Assign) and any(same(old, part) for part in ast.walk(s.value))
            for s in [*attempt.preceding(node), node]
        ):
            continue
        keeping = fill("_new_ = $new\n_new_.next = $node.next\n$node.next = _new_", **found)
        too_late = [s for s in attempt.following(node) if same(s, fill("$new.next = $node.next", **found))]
        yield Suspect(node, [{node: keeping, **{late: [] for late in too_late}}], None if too_late else "progress")


def list_appended(attempt: Attempt) -> Iterator[Suspect]:
    got, expected = attempt.failure.got or "", attempt.failure.expected or ""
    if got.count("[") + got.count("(") > expected.count("[") + expected.count("("):
        for call in attempt.all(ast.Call):
            if found := match("$xs.append($x)", call):
                yield Suspect(call, [{call: fill("$xs.extend($x)", **found)}])


DETECTORS = (
    alias_as_copy,
    pop_by_value,
    link_overwritten,
    list_appended,
)
