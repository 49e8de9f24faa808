"""A sheet's values, a column at a time. None is a missing value, and is never taken for a zero."""

import operator
from collections.abc import Callable, Sequence
from decimal import Decimal, localcontext
from typing import Any

from codaro_jupyter.classroom.sheets.checking import Checked, round_places
from codaro_jupyter.classroom.sheets.formulas import Call, Cell, Chain, Constant, Node, rests_on_cells
from codaro_jupyter.classroom.sheets.layout import AggregateColumn, Column, ComputedColumn, LatePenalty, LetterGrade
from codaro_jupyter.classroom.sheets.numbers import ARITHMETIC, DAY, ONE, SURE_PLACES, ZERO, exact, rounded

Value = Decimal | str | None
Values = dict[str, list[Value]]
_Typed = list[Any]
"""A column whose type `check` has vouched for."""

_SUMS = {"+": operator.add, "-": operator.sub, "*": operator.mul}
_TESTS = {
    "=": operator.eq,
    "<>": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_FOLDS: dict[str, Callable[[Sequence[Decimal]], Decimal]] = {
    "SUM": lambda found: sum(found, ZERO),
    "AVERAGE": lambda found: sum(found, ZERO) / len(found),
    "MIN": min,
    "MAX": max,
}


class Calculation:
    def __init__(self, checked: Checked, given: Values, rows: int) -> None:
        """`given` has the identity, literal and ref columns."""
        self.values: dict[str, _Typed] = {}
        self.undefined: dict[str, int] = {}
        """By column, the rows left empty by a division by zero or a number that is too large."""
        self._rows = rows
        self._spoiled: set[int] = set()
        with localcontext(ARITHMETIC):
            for column in checked.order:
                found = given[column.key] if column.key in given else self._column(column, checked)
                if checked.types[column.key] == "number":
                    found = self._rounded(found, column.decimals)
                self.values[column.key] = found
                if count := sum(found[row] is None for row in self._spoiled):
                    self.undefined[column.key] = count
                self._spoiled.clear()

    def _spoil(self, row: int) -> Value:
        self._spoiled.add(row)
        return None

    def _rounded(self, numbers: _Typed, places: int) -> _Typed:
        return [
            None if number is None else self._spoil(row) if (found := rounded(number, places)) is None else found
            for row, number in enumerate(numbers)
        ]

    def _column(self, column: Column, checked: Checked) -> _Typed:
        values = self.values
        match column:
            case AggregateColumn():
                return [_aggregate(column, row) for row in zip(*(values[key] for key in column.of), strict=True)]
            case ComputedColumn(rule=LatePenalty() as late):
                rows = zip(values[late.score], values[late.submitted], values[late.due], strict=True)
                return [_penalized(late, *row) for row in rows]
            case ComputedColumn(rule=LetterGrade() as letters):
                bands = [(exact(band.at_least), band.letter) for band in letters.descending()]
                return [
                    None if score is None else next((name for low, name in bands if score >= low), bands[-1][1])
                    for score in values[letters.score]
                ]
        return self._node(checked.formulas[column.key])

    def _node(self, node: Node) -> _Typed:
        match node:
            case Constant():
                return [None if node.value == "" else node.value] * self._rows
            case Cell():
                return self.values[node.key]
            case Chain():
                found = self._node(node.first)
                for sign, operand in node.rest:
                    found = self._apply(sign, found, self._node(operand))
                return found
            case Call(name="IF"):
                rows = zip(*map(self._node, node.arguments), strict=True)
                return [None if test is None else yes if _sure(test) else no for test, yes, no in rows]
            case Call(name="ROUND"):
                return self._rounded(self._node(node.arguments[0]), round_places(node) or 0)
        return self._fold(node)

    def _apply(self, sign: str, left: _Typed, right: _Typed) -> _Typed:
        pairs = zip(left, right, strict=True)
        if sign == "/":
            return [
                None if a is None or b is None else a / b if _sure(b) else self._spoil(row)
                for row, (a, b) in enumerate(pairs)
            ]
        if work := _SUMS.get(sign):
            return [None if a is None or b is None else work(a, b) for a, b in pairs]
        return [None if a is None or b is None else ONE if _TESTS[sign](_gap(a, b), 0) else ZERO for a, b in pairs]

    def _fold(self, call: Call) -> _Typed:
        """A missing column is passed over, but a calculation that is missing makes the whole missing."""
        worked = [argument for argument in call.arguments if not isinstance(argument, Cell)]
        cells = [self.values[argument.key] for argument in call.arguments if isinstance(argument, Cell)]
        whole, fold, needs_a_cell = list(map(self._node, worked)), _FOLDS[call.name], rests_on_cells(call)
        results = []
        for row in range(self._rows):
            needed = [column[row] for column in whole]
            present = [value for column in cells if (value := column[row]) is not None]
            results.append(None if None in needed or (needs_a_cell and not present) else fold(needed + present))
        return results


def _sure(number: Decimal) -> Decimal:
    found = rounded(number, SURE_PLACES)
    return number if found is None else found


def _gap(left: Any, right: Any) -> Decimal | bool:
    return left.lower() != right.lower() if isinstance(left, str) else _sure(left - right)


def _aggregate(column: AggregateColumn, row: Sequence[Decimal | None]) -> Decimal | None:
    present = sorted(score for score in row if score is not None)
    kept = present[min(column.drop_lowest, len(present) - 1) :]
    return _FOLDS["SUM" if column.function == "sum" else "AVERAGE"](kept) if kept else None


def _penalized(late: LatePenalty, score: Decimal | None, handed: Decimal | None, due: Decimal | None) -> Value:
    if score is None or handed is None or due is None:
        return score
    seconds = round((handed - due) * DAY) - late.grace_hours * 3600
    if seconds <= 0:
        return score
    off = min(-(-seconds // DAY) * exact(late.per_day), exact(late.at_most))
    earned = max(score, ZERO)
    return score - (earned * off / 100 if late.unit == "percent" else min(off, earned))
