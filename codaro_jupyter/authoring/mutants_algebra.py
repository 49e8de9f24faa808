"""Enough algebra to see that two branches agree where they meet, as a pay scale's do at 40 hours."""

import ast
from collections import defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction

MAX_TERMS = 200

Term = tuple[tuple[str, ...], Fraction]
Polynomial = tuple[Term, ...]
"""Products of unknowns with their coefficients, in order, so that equal polynomials are equal tuples."""
Known = dict[str, Polynomial]
"""What expressions stand for, by their text."""

ZERO: Polynomial = ()


class Undecided(Exception):
    """The code does more than this algebra follows."""


def _collected(terms: Iterable[Term]) -> Polynomial:
    total: defaultdict[tuple[str, ...], Fraction] = defaultdict(Fraction)
    for unknowns, coefficient in terms:
        total[tuple(sorted(unknowns))] += coefficient
    if len(total) > MAX_TERMS:
        raise Undecided
    return tuple(sorted(term for term in total.items() if term[1]))


def number(value: float) -> Polynomial:
    return _collected([((), Fraction(str(value)))])


def _times(left: Polynomial, right: Polynomial) -> Polynomial:
    return _collected((a + b, x * y) for a, x in left for b, y in right)


def polynomial(node: ast.expr, known: Known) -> Polynomial:
    """Whatever is not a sum or a product is an unknown, named by its text and by what the names in it stand for."""
    if (text := ast.unparse(node)) in known:
        return known[text]
    match node:
        case ast.Constant(value=int(value) | float(value)) if not isinstance(value, bool) and abs(value) < 1e300:
            return number(value)
        case ast.UnaryOp(op=ast.USub()):
            return _times(number(-1), polynomial(node.operand, known))
        case ast.BinOp(op=ast.Add() | ast.Sub()):
            sign = number(1 if isinstance(node.op, ast.Add) else -1)
            return _collected(polynomial(node.left, known) + _times(sign, polynomial(node.right, known)))
        case ast.BinOp(op=ast.Mult()):
            return _times(polynomial(node.left, known), polynomial(node.right, known))
        case ast.BinOp(op=ast.Pow(), right=ast.Constant(value=2)):
            return _times(polynomial(node.left, known), polynomial(node.left, known))
    inside = [known.get(found.id) for found in ast.walk(node) if isinstance(found, ast.Name)]
    return (((f"{text} {inside}" if any(value is not None for value in inside) else text,), Fraction(1)),)


def given_equal(left: ast.expr, right: ast.expr) -> Known:
    """The two are equal: the one that is not a plain number comes to stand for the other."""
    if isinstance(left, ast.Constant):
        left, right = right, left
    return {ast.unparse(left): polynomial(right, {})}


def outcome(block: Sequence[ast.stmt], known: Known, names: Iterable[str]) -> Polynomial | Known:
    """What assignments and a `return` come to: the value returned, or else what `names` stand for at the end."""
    known = dict(known)
    for position, statement in enumerate(block):
        match statement:
            case ast.Return(value=ast.expr() as result):
                return polynomial(result, known)
            case ast.Assign(targets=[ast.Name(id=name)], value=value):
                known[name] = polynomial(value, known)
            case ast.AugAssign(target=ast.Name(id=name) as target):
                known[name] = polynomial(ast.BinOp(target, statement.op, statement.value), known)
            case ast.If():
                taken = statement.body if _holds(statement.test, known) else statement.orelse
                return outcome([*taken, *block[position + 1 :]], known, names)
            case _:
                raise Undecided
    return {name: polynomial(ast.Name(name), known) for name in names}


def _holds(test: ast.expr, known: Known) -> bool:
    match test:
        case ast.Compare(ops=[ast.Lt() | ast.LtE() | ast.Gt() | ast.GtE() as op], comparators=[right]):
            difference = dict(polynomial(ast.BinOp(test.left, ast.Sub(), right), known))
            gap = difference.pop((), 0)
            if not difference:
                return {ast.Lt: gap < 0, ast.LtE: gap <= 0, ast.Gt: gap > 0, ast.GtE: gap >= 0}[type(op)]
    raise Undecided
