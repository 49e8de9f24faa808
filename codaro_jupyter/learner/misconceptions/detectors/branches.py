"""Conditions and operators: how they group, and which branch runs."""

import ast
from collections.abc import Container, Iterator
from typing import TypeGuard

from codaro_jupyter.learner.misconceptions.attempt import (
    Attempt,
    Suspect,
    names_in,
    whole_number,
)
from codaro_jupyter.learner.misconceptions.patterns import match

_TRUTHS = (ast.Compare, ast.BoolOp, ast.UnaryOp, ast.Call, ast.NamedExpr)


def _is_plain_value(attempt: Attempt, node: ast.expr) -> bool:
    """Surely a thing to compare with, and not a yes or no."""
    if isinstance(node, ast.Name):
        elsewhere = (attempt.parents[read] for read in attempt.reads(node.id) if read is not node)
        return attempt.type_of(node) in ("int", "float", "str") or any(
            isinstance(parent, ast.BinOp | ast.Compare | ast.Subscript) for parent in elsewhere
        )
    return (
        isinstance(node, ast.Constant | ast.Subscript | ast.BinOp | ast.List | ast.Tuple)
        or match("-$_", node) is not None
    )


def comparison_shared(attempt: Attempt) -> Iterator[Suspect]:
    """`x == a or b`."""
    for node in attempt.all(ast.BoolOp):
        values: list[ast.expr] = []
        bare, model = [], None
        for value in node.values:
            if model and (not isinstance(value, _TRUTHS) or _is_plain_value(attempt, value)):
                bare.append(value)
                tests_membership = isinstance(model.ops[0], ast.In | ast.NotIn) and isinstance(model.left, ast.Constant)
                left, right = (value, model.comparators[0]) if tests_membership else (model.left, value)
                value = ast.Compare(left, model.ops[:1], [right])
            elif isinstance(value, ast.Compare):
                model = value
            values.append(value)
        if bare and model:
            is_or = isinstance(node.op, ast.Or)
            negated = isinstance(model.ops[0], ast.NotEq | ast.NotIn)
            fix = {node: ast.BoolOp(ast.And() if negated else node.op, values)}
            sure = any(isinstance(value, ast.Constant) or (is_or and _is_plain_value(attempt, value)) for value in bare)
            if sure or is_or:
                yield Suspect(node, [fix], None if sure else "progress")


def separate_ifs(attempt: Attempt) -> Iterator[Suspect]:
    runs: list[list[ast.If]] = []
    for node in attempt.all(ast.If):
        before = attempt.preceding(node)[-1:]
        run = next((run for run in runs if run[-1:] == before), None)
        if run and not run[-1].orelse and names_in(run[-1].test) & names_in(node.test):
            run.append(node)
        else:
            runs.append([node])
    for first, *rest in runs:
        if rest and not all(isinstance(node.body[-1], ast.Return) for node in [first, *rest[:-1]]):
            chain = rest[-1].orelse
            for node in reversed([first, *rest]):
                chain = [ast.If(node.test, node.body, chain)]
            yield Suspect(rest[0], [{first: chain, **{node: [] for node in rest}}])


def _is_sum(operator: ast.operator) -> bool:
    return isinstance(operator, ast.Add | ast.Sub)


def _is_arithmetic(node: ast.AST) -> TypeGuard[ast.BinOp]:
    return isinstance(node, ast.BinOp) and isinstance(
        node.op, ast.Add | ast.Sub | ast.Mult | ast.Div | ast.FloorDiv | ast.Mod
    )


def _unbracketed(node: ast.BinOp, side: ast.expr) -> bool:
    """Brackets leave no node, but they do move the ends of the expression around them."""
    if side is node.left:
        return (side.lineno, side.col_offset) == (node.lineno, node.col_offset)
    return (side.end_lineno, side.end_col_offset) == (node.end_lineno, node.end_col_offset)


def _written_out(node: ast.BinOp) -> tuple[list[ast.expr], list[ast.operator]]:
    (left, before), (right, after) = (
        _written_out(side) if _is_arithmetic(side) and _unbracketed(node, side) else ([side], [])
        for side in (node.left, node.right)
    )
    return left + right, [*before, node.op, *after]


def _joined_first(terms: list[ast.expr], operators: list[ast.operator], first: Container[int]) -> ast.expr:
    """The terms with the operators at `first` worked out ahead of the others, which keep their usual order."""
    for turn in ("chosen", "products", "the rest"):
        joined, left_over = terms[:1], []
        for at, (operator, term) in enumerate(zip(operators, terms[1:], strict=True)):
            if {"chosen": at in first, "products": not _is_sum(operator)}.get(turn, True):
                joined[-1] = ast.BinOp(joined[-1], operator, term)
            else:
                joined.append(term)
                left_over.append(operator)
        terms, operators = joined, left_over
    return terms[0]


def sum_before_product(attempt: Attempt) -> Iterator[Suspect]:
    for node in attempt.all(ast.BinOp):
        parent = attempt.parents[node]
        if not _is_arithmetic(node) or (_is_arithmetic(parent) and _unbracketed(parent, node)):
            continue
        terms, operators = _written_out(node)
        sums = [at for at, operator in enumerate(operators) if _is_sum(operator)]
        if not 0 < len(sums) < len(operators):
            continue
        choices = [sums, *([at] for at in sums if len(sums) > 1)]
        # Nobody writes `+ 1 * 2` or `- 1 // 2` for what it gives.
        pointless = any(
            at + 1 < len(operators)
            and not _is_sum(operators[at + 1])
            and whole_number(terms[at + 1]) in (0, 1)
            and whole_number(terms[at + 2]) is not None
            for at in sums
        )
        fixes = [{node: _joined_first(terms, operators, first)} for first in choices]
        yield Suspect(node, fixes, None if pointless else "pass")


DETECTORS = (
    comparison_shared,
    separate_ifs,
    sum_before_product,
)
