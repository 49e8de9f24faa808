"""The formula language: its grammar, and the tree that the calculator and the XLSX writer both walk."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _

if TYPE_CHECKING:
    from lark import Lark, Token, Tree

MAX_DEPTH = 20
"""Of functions inside functions. Excel allows 64, and each of ours may take three."""
FOLDS = ("SUM", "AVERAGE", "MIN", "MAX")

_GRAMMAR = r"""
?start: "="? comparison
?comparison: sum | sum COMPARE sum -> chain
?sum: product | product (SIGN product)+ -> chain
?product: signed | signed (TIMES signed)+ -> chain
?signed: atom | SIGN atom
?atom: NUMBER -> number
     | TEXT -> text
     | COLUMN -> column
     | NAME "(" argument ("," argument)* ")" -> call
     | "(" comparison ")" -> group
?argument: comparison | COLUMN ":" COLUMN -> span

COMPARE: "<=" | ">=" | "<>" | "<" | ">" | "="
SIGN: "+" | "-"
TIMES: "*" | "/"
NUMBER: /([0-9]{1,15}(\.[0-9]{1,15})?|\.[0-9]{1,15})%?/
TEXT: /"([^"\x00-\x1f]|""){0,100}"/
COLUMN: /\[[^\[\]]+\]/
NAME: /[A-Za-z_]\w*/
%ignore /\s+/
"""


@dataclass(frozen=True)
class Constant:
    value: Decimal | str


@dataclass(frozen=True)
class Cell:
    key: str


@dataclass(frozen=True)
class Chain:
    """Operators of one rank, applied from the left."""

    first: "Node"
    rest: tuple[tuple[str, "Node"], ...]


@dataclass(frozen=True)
class Call:
    name: str
    arguments: tuple["Node", ...]


Node = Constant | Cell | Chain | Call


def children(node: Node) -> tuple[Node, ...]:
    if isinstance(node, Chain):
        return (node.first, *(operand for _operator, operand in node.rest))
    return node.arguments if isinstance(node, Call) else ()


def keys_in(node: Node) -> Iterator[str]:
    if isinstance(node, Cell):
        yield node.key
    for child in children(node):
        yield from keys_in(child)


def rests_on_cells(fold: Call) -> bool:
    """Whether it has only columns and constants. Then it needs one of the columns, or MIN([a], 100) would reward no work."""
    varying = [argument for argument in fold.arguments if any(keys_in(argument))]
    return bool(varying) and all(isinstance(argument, Cell) for argument in varying)


def is_comparison(node: Node) -> bool:
    return isinstance(node, Chain) and node.rest[0][0] not in "+-*/"


@cache
def _parser() -> "Lark":
    from lark import Lark

    return Lark(_GRAMMAR, parser="lalr")


@lru_cache(1024)
def _tree(formula: str) -> "Tree[Token]":
    return _parser().parse(formula)


def parse(formula: str, keys: Sequence[str]) -> Node:
    """`keys` are the sheet's columns in order, which says what a range holds."""
    from lark import UnexpectedInput, UnexpectedToken

    try:
        return _node(_tree(formula), keys, 0)
    except UnexpectedInput as error:
        if isinstance(error, UnexpectedToken) and error.token.type == "$END":
            raise InputError(_("The formula ends too soon. Is a bracket or a value missing?")) from None
        place = error.pos_in_stream or 0
        raise InputError(
            _(
                "The formula cannot be read at character {n}, “{text}”. Columns go in square brackets, as in [total].",
                n=place + 1,
                text=formula[place : place + 12],
            )
        ) from None


def known_key(key: str, keys: Sequence[str]) -> str:
    if key not in keys:
        raise InputError(_("There is no column [{key}]. There are: {known}.", key=key, known=", ".join(keys)))
    return key


def _node(tree: "Tree[Token]", keys: Sequence[str], depth: int) -> Node:
    from lark import Tree

    words = [str(child) for child in tree.children if not isinstance(child, Tree)]
    parts = [child for child in tree.children if isinstance(child, Tree)]
    depth += tree.data in ("call", "group")
    if depth > MAX_DEPTH:
        raise InputError(_("The formula has more than {n} levels of brackets.", n=MAX_DEPTH))
    match tree.data:
        case "number":
            return Constant(Decimal(words[0].replace("%", "E-2")))
        case "text":
            return Constant(words[0][1:-1].replace('""', '"'))
        case "column":
            return Cell(known_key(words[0][1:-1].strip(), keys))
        case "group":
            return _node(parts[0], keys, depth)
        case "signed":
            return Chain(Constant(Decimal(0)), ((words[0], _node(parts[0], keys, depth)),))
        case "chain":
            first, *rest = (_node(part, keys, depth) for part in parts)
            return Chain(first, tuple(zip(words, rest, strict=True)))
    name = words[0].upper()
    if name not in (*FOLDS, "ROUND", "IF"):
        raise InputError(_("There is no function {name}. Use SUM, AVERAGE, MIN, MAX, ROUND or IF.", name=name))
    arguments: list[Node] = []
    for part in parts:
        if part.data != "span":
            arguments.append(_node(part, keys, depth))
        elif name in FOLDS:
            low, high = sorted(keys.index(known_key(str(end)[1:-1].strip(), keys)) for end in part.children)
            arguments += map(Cell, keys[low : high + 1])
        else:
            raise InputError(_("A range goes only in SUM, AVERAGE, MIN or MAX."))
    return Call(name, tuple(arguments))
