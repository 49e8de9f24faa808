"""Whether a layout makes sense by itself: its names, its types, and an order to calculate it in."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter

from codaro_jupyter.classroom.sheets.formulas import (
    Call,
    Cell,
    Chain,
    Constant,
    Node,
    children,
    keys_in,
    known_key,
    parse,
)
from codaro_jupyter.classroom.sheets.layout import (
    AggregateColumn,
    Column,
    ComputedColumn,
    FormulaColumn,
    IdentityColumn,
    LatePenalty,
    LetterGrade,
    LiteralColumn,
    RefColumn,
    SheetLayout,
    ValueType,
)
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _

MAX_REFERENCES = 2000
"""In the whole layout, with each range counted out. It bounds the work for a row."""


@dataclass(frozen=True)
class Checked:
    columns: list[Column]
    order: list[Column]
    """Each after those that it uses."""
    types: dict[str, ValueType]
    formulas: dict[str, Node]


@contextmanager
def about(column: Column) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(_("{label} [{key}]: {problem}", label=column.label, key=column.key, problem=error)) from None


def check(layout: SheetLayout) -> Checked:
    keys = [column.key for column in layout.columns]
    for names in (keys, [column.label for column in layout.columns]):
        _refuse_repeats(names)
    formulas: dict[str, Node] = {}
    uses: dict[str, list[str]] = {}
    for column in layout.columns:
        with about(column):
            if isinstance(column, FormulaColumn):
                formulas[column.key] = parse(column.formula, keys)
                uses[column.key] = list(keys_in(formulas[column.key]))
            else:
                uses[column.key] = [known_key(key, keys) for key in _named(column)]
            if sum(map(len, uses.values())) > MAX_REFERENCES:
                raise InputError(_("A sheet can refer to its columns at most {n} times.", n=f"{MAX_REFERENCES:,}"))
    try:
        order = [layout.columns[keys.index(key)] for key in TopologicalSorter(uses).static_order()]
    except CycleError as error:
        circle = " → ".join(f"[{key}]" for key in reversed(error.args[1]))
        raise InputError(_("These columns depend on each other in a cycle: {cycle}.", cycle=circle)) from None
    types: dict[str, ValueType] = {}
    for column in order:
        with about(column):
            formula = formulas.get(column.key)
            types[column.key] = type_of(formula, types) if formula else _column_type(column, types)
            if column.lms and types[column.key] != "number":
                raise InputError(_("Only a column of numbers can go to Canvas and Moodle."))
    return Checked(layout.columns, order, types, formulas)


def _refuse_repeats(names: list[str]) -> None:
    for name, count in Counter(names).items():
        if count > 1:
            raise InputError(_("“{name}” is there twice. Each column needs a name of its own.", name=name))


def _named(column: Column) -> list[str]:
    match column:
        case AggregateColumn():
            return column.of
        case ComputedColumn(rule=LatePenalty() as late):
            return [late.score, late.submitted, late.due]
        case ComputedColumn():
            return [column.rule.score]
    return []


def _require(wanted: ValueType, keys: list[str], types: Mapping[str, ValueType]) -> None:
    for key in keys:
        if types[key] != wanted:
            is_date = wanted == "date"
            raise InputError(
                _("[{key}] is not a date.", key=key) if is_date else _("[{key}] is not a number.", key=key)
            )


def _column_type(column: Column, types: Mapping[str, ValueType]) -> ValueType:
    match column:
        case IdentityColumn():
            return "text"
        case LiteralColumn():
            return column.type
        case RefColumn(source="submitted" | "due"):
            return "date"
        case AggregateColumn():
            _require("number", column.of, types)
            _refuse_repeats(column.of)
            if column.drop_lowest >= len(column.of):
                raise InputError(
                    _("Dropping {n} of {count} scores would leave none.", n=column.drop_lowest, count=len(column.of))
                )
        case ComputedColumn(rule=LatePenalty() as late):
            _require("number", [late.score], types)
            _require("date", [late.submitted, late.due], types)
        case ComputedColumn(rule=LetterGrade() as letters):
            _require("number", [letters.score], types)
            if len({band.at_least for band in letters.bands}) < len(letters.bands):
                raise InputError(_("Two letters start at the same score."))
            return "text"
    return "number"


def type_of(node: Node, types: Mapping[str, ValueType]) -> ValueType:
    """A comparison is 1 or 0, and one date less another is a number of days."""
    found = [type_of(child, types) for child in children(node)]
    match node:
        case Constant():
            return "text" if isinstance(node.value, str) else "number"
        case Cell():
            return types[node.key]
        case Chain(rest=(("=" | "<>", _other),)) if found == ["text", "text"]:
            return "number"
        case Call(name="IF"):
            if len(found) != 3 or found[0] != "number" or found[1] != found[2]:
                raise InputError(_("IF takes a condition and two values of one kind, as in IF([a] > 50, 1, 0)."))
            return found[1]
        case Call(name="ROUND"):
            if found != ["number", "number"] or round_places(node) is None:
                raise InputError(_("ROUND takes a number and its places, from -9 to 9, as in ROUND([a], 1)."))
        case Call(name="MIN" | "MAX") if set(found) == {"date"}:
            return "date"
        case Call():
            _require("number", [argument.key for argument in node.arguments if isinstance(argument, Cell)], types)
    if "text" in found:
        raise InputError(_("Text can only be compared with text, by = or <>, or be a result of IF."))
    return "number"


def round_places(call: Call) -> int | None:
    match call.arguments[1]:
        case Constant(value=value) if value in range(10):
            return int(value)
        case Chain(first=Constant(value=0), rest=(("-", Constant(value=value)),)) if value in range(10):
            return -int(value)
    return None
