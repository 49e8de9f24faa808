"""Compare encoded values and output as a teacher would, and say where they first differ."""

import cmath
import json
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from itertools import zip_longest
from typing import Any

from codaro_jupyter.checks.showing import Value, kind_of, noun, quoted, show
from codaro_jupyter.i18n import N_, _
from codaro_jupyter.markup import code_span

MAX_PAIRED = 300
"""Set members and keys that are not exactly equal are paired up to this many; pairing is quadratic."""


@dataclass(frozen=True)
class Difference:
    sentence: str
    """Empty when showing the two values says it all."""


def _number(value: Value) -> Any:
    match value:
        case ["bigint", digits]:
            return int(digits, 16)
        case ["float32", number]:
            return number
        case ["complex", real, imaginary]:
            return complex(real, imaginary)
        case ["exact", "Decimal", text]:
            return Decimal(text)
        case ["exact", _name, text]:
            return Fraction(text) if "e" not in text.lower() else float(text)
    return value


@dataclass(frozen=True)
class Comparer:
    tolerance: float | None = None
    scale: float = 1
    """Of the exercise's numbers. What is tiny beside it is rounding noise, as in the mean of centred data."""
    relative: float = 1e-9

    def difference(self, got: Value, expected: Value, at: str = "") -> Difference | None:
        kind = kind_of(expected)
        if kind.startswith("huge") or kind_of(got).startswith("huge"):
            return Difference(_("The value is too large to compare."))
        if got == expected:
            return None
        if kind_of(got) != kind:
            if at or got is None:
                return self._unequal(got, expected, at)
            return Difference(_("That is {got}, and it should be {expected}.", got=noun(got), expected=noun(expected)))
        match kind.partition(" ")[0]:
            case "number":
                return None if self._close(got, expected) else self._unequal(got, expected, at)
            case "str" if not at:
                return Difference(_text_difference(got, expected))
            case "list" | "tuple" | "range" | "deque" | "view" | "iterator" | "index":
                return self._sequence(got[1], expected[1], at)
            case "set":
                return self._members(got[1], expected[1], at)[0]
            case "dict":
                return self._mapping(got[1], got[2], expected[1], expected[2], at)
            case "object":
                attributes = dict(zip(got[3], got[4], strict=True))
                for name, value in zip(expected[3], expected[4], strict=True):
                    if name not in attributes:
                        return Difference(_("The attribute {name} is missing.", name=code_span(f"{at}.{name}")))
                    if found := self.difference(attributes[name], value, f"{at}.{name}"):
                        return found
                return None
            case "array":
                return self._array(got, expected, at)
            case "series":
                return self._series(got, expected)
            case "frame":
                return self._frame(got, expected)
        return self._unequal(got, expected, at)

    def _unequal(self, got: Value, expected: Value, at: str) -> Difference:
        if not at:
            return Difference("")
        return Difference(
            _(
                "At {place} there is {got}, and it should be {expected}.",
                place=code_span(at),
                got=quoted(got),
                expected=quoted(expected),
            )
        )

    def _close(self, got: Value, expected: Value) -> bool:
        one, other = _number(got), _number(expected)
        if one == other or (one != one and other != other):
            return True
        if self.tolerance is None and not any(isinstance(number, float | complex) for number in (one, other)):
            return False
        coarse = any(isinstance(value, list) and value[0] == "float32" for value in (got, expected))
        relative = 1e-5 if coarse else self.relative
        noise = self.scale * (relative if other == 0 else relative / 1000)
        absolute = noise if self.tolerance is None else self.tolerance
        try:
            return cmath.isclose(complex(one), complex(other), rel_tol=relative, abs_tol=absolute)
        except OverflowError:
            return False

    def _first_unequal(self, got: list[Value], expected: list[Value]) -> int | None:
        pairs = enumerate(zip(got, expected, strict=False))
        return next((n for n, (a, b) in pairs if a != b and self.difference(a, b, "[]")), None)

    def _sequence(self, got: list[Value], expected: list[Value], at: str) -> Difference | None:
        position = self._first_unequal(got, expected)
        if len(got) != len(expected):
            counts = {"got": len(got), "expected": len(expected)}
            if at:
                return Difference(
                    _("The length at {place} is {got}, and it should be {expected}.", place=code_span(at), **counts)
                )
            return Difference(_("Its length is {got}, and it should be {expected}.", **counts))
        if position is None:
            return None
        if not at and sorted(map(_key, got)) == sorted(map(_key, expected)):
            return Difference(_("The items are right, but their order is not."))
        return self.difference(got[position], expected[position], f"{at}[{position}]")

    def _members(self, got: list[Value], expected: list[Value], at: str) -> tuple[Difference | None, list[int]]:
        """Also the position in `got` of each expected member."""
        unpaired = {_key(member): position for position, member in enumerate(got)}
        exact = [unpaired.pop(_key(member), None) for member in expected]
        where = f" ({code_span(at)})" if at else ""
        positions = []
        for member, position in zip(expected, exact, strict=True):
            if position is None:
                near = unpaired if len(unpaired) <= MAX_PAIRED else {}
                key = next((key for key, n in near.items() if not self.difference(got[n], member, "[]")), None)
                if key is None:
                    return Difference(_("{item} is missing{where}.", item=quoted(member), where=where)), []
                position = unpaired.pop(key)
            positions.append(position)
        for position in unpaired.values():
            return Difference(_("{item} should not be there{where}.", item=quoted(got[position]), where=where)), []
        return None, positions

    def _mapping(
        self, keys: list[Value], values: list[Value], wanted_keys: list[Value], wanted: list[Value], at: str
    ) -> Difference | None:
        found, positions = self._members(keys, wanted_keys, at)
        for key, value, position in zip(wanted_keys, wanted, positions, strict=False):
            if values[position] != value and (
                found := self.difference(values[position], value, f"{at}[{show(key, 40)}]")
            ):
                break
        return found

    def _for(self, *dtypes: str) -> "Comparer":
        return replace(self, relative=1e-5) if {"float16", "float32"} & {d.lower() for d in dtypes} else self

    def _array(self, got: Value, expected: Value, at: str) -> Difference | None:
        if got[1] != expected[1]:
            shapes = {"got": code_span(str(tuple(got[1]))), "expected": code_span(str(tuple(expected[1])))}
            return Difference(_("The array's shape is {got}, and it should be {expected}.", **shapes))
        if len(got[3]) != len(expected[3]):
            raise ValueError("the array's items do not fill its shape")
        position = self._for(got[2], expected[2])._first_unequal(got[3], expected[3])
        if position is None:
            return None
        index: list[int] = []
        rest = position
        for size in reversed(expected[1]):
            rest, coordinate = divmod(rest, size)
            index.insert(0, coordinate)
        return self._unequal(got[3][position], expected[3][position], f"{at}{index}")

    def _labels(self, got: list[Value], expected: list[Value], *, compare: bool = True) -> Difference | None:
        if len(got) != len(expected):
            return Difference(
                _("The number of rows is {got}, and it should be {expected}.", got=len(got), expected=len(expected))
            )
        if not compare or (row := self._first_unequal(got, expected)) is None:
            return None
        if sorted(map(_key, got)) == sorted(map(_key, expected)):
            return Difference(
                _(
                    "The rows are in a different order: {expected} should come where {got} is.",
                    got=quoted(got[row]),
                    expected=quoted(expected[row]),
                )
            )
        return Difference(
            _(
                "Row {row} has the label {got}, and it should be {expected}.",
                row=row,
                got=quoted(got[row]),
                expected=quoted(expected[row]),
            )
        )

    def _column(self, got: Value, expected: Value) -> int | None:
        if len(got[1]) != len(expected[1]):
            raise ValueError("the column is not as long as its index")
        return self._for(got[0], expected[0])._first_unequal(got[1], expected[1])

    def _series(self, got: Value, expected: Value) -> Difference | None:
        if found := self._labels(got[1][1], expected[1][1]):
            return found
        row = self._column(got[2], expected[2])
        return (
            None if row is None else self._unequal(got[2][1][row], expected[2][1][row], f"[{show(got[1][1][row], 40)}]")
        )

    def _frame(self, got: Value, expected: Value) -> Difference | None:
        if self._sequence(got[1], expected[1], ""):
            columns = {"got": quoted(["list", got[1]]), "expected": quoted(["list", expected[1]])}
            return Difference(_("The columns are {got}, and they should be {expected}.", **columns))
        # Row numbers left over from a filter or a sort mean nothing, so a table may or may not have reset them.
        indexes = (got[2], expected[2])
        numbered = all(names == [None] and all(type(label) is int for label in labels) for names, labels in indexes)
        was_reset = numbered and any(labels == list(range(len(labels))) for _names, labels in indexes)
        if found := self._labels(got[2][1], expected[2][1], compare=not was_reset):
            return found
        rows = [
            (row, n)
            for n, pair in enumerate(zip(got[3], expected[3], strict=True))
            if (row := self._column(*pair)) is not None
        ]
        if not rows:
            return None
        row, column = min(rows)
        return Difference(
            _(
                "In row {row}, column {column} has {got}, and it should be {expected}.",
                row=quoted(got[2][1][row]),
                column=quoted(expected[1][column]),
                got=quoted(got[3][column][1][row]),
                expected=quoted(expected[3][column][1][row]),
            )
        )

    def figure_difference(self, got: list[list[dict[str, Any]]], expected: list[list[dict[str, Any]]]) -> str | None:
        panels, wanted = ([panel for figure in figures for panel in figure] for figures in (got, expected))
        if wanted and not panels:
            return _("Your cell did not draw a figure.")
        if len(panels) != len(wanted):
            return _(
                "The number of charts is {got}, and it should be {expected}.", got=len(panels), expected=len(wanted)
            )
        for number, (panel, right) in enumerate(zip(panels, wanted, strict=True), 1):
            for aspect, name in _FIGURE_ASPECTS.items():
                is_data = aspect in ("lines", "points", "bars", "slices", "images")
                if not is_data and right[aspect] in ("", ["list", []]):
                    continue  # A label that the solution lacks is welcome.
                if found := replace(self, relative=1e-6).difference(panel[aspect], right[aspect]):
                    is_bins = aspect == "categories" and right["histogram"] == ["bool", True]
                    shown = {"got": quoted(panel[aspect]), "expected": quoted(right[aspect])}
                    sentence = _(
                        "In chart {number}, look at {aspect}: yours has {got}, and it should be {expected}.",
                        number=number,
                        aspect=_("the middles of the bins") if is_bins else _(name),
                        **shown,
                    )
                    return f"{sentence} {found.sentence if is_data else ''}".strip()
        return None


_FIGURE_ASPECTS = {
    "bars": N_("the bars"),
    "lines": N_("the lines"),
    "points": N_("the points"),
    "slices": N_("the slices"),
    "images": N_("the image"),
    "areas": N_("the filled areas"),
    "stacking": N_("the stacking of the bars"),
    "scales": N_("the scales"),
    "direction": N_("the direction of the bars"),
    "categories": N_("the categories"),
    "title": N_("the title"),
    "suptitle": N_("the title of the whole figure"),
    "xlabel": N_("the x label"),
    "ylabel": N_("the y label"),
    "legend": N_("the legend"),
}


def _key(value: Value) -> str:
    return json.dumps(int(value) if isinstance(value, float) and value.is_integer() else value)


def _text_difference(got: str, expected: str) -> str:
    if got.lower() == expected.lower():
        return _("Only capital and small letters differ.")
    if "".join(got.split()) == "".join(expected.split()):
        return _("Only spaces or line breaks differ.")
    if max(len(got), len(expected)) < 40:
        return ""
    start = next(n for n, (a, b) in enumerate(zip_longest(got, expected)) if a != b)
    excerpts = {
        name: quoted(text[max(start - 10, 0) : start + 30]) for name, text in (("got", got), ("expected", expected))
    }
    return _("They first differ at {got}, which should be {expected}.", **excerpts)


def output_lines(text: str) -> list[str]:
    return [line.rstrip() for line in text.strip().splitlines()]


def output_difference(got: str, expected: str) -> str | None:
    lines, wanted = output_lines(got), output_lines(expected)
    for number, (line, right) in enumerate(zip_longest(lines, wanted), 1):
        if line == right:
            continue
        shown = {"got": code_span((line or "")[:200]), "expected": code_span((right or "")[:200]), "number": number}
        if not lines:
            return _("Nothing was printed. The output should start with {expected}.", **shown)
        if line is None:
            return _("The output stops too soon: line {number} should be {expected}.", **shown)
        if right is None:
            return _("The output goes on too long: line {number}, {got}, should not be there.", **shown)
        sentence = _("Line {number} of the output is {got}, and it should be {expected}.", **shown)
        return f"{sentence} {_text_difference(line, right)}".strip()
    return None


def file_difference(got: str, expected: str) -> str | None:
    if not got.strip():
        return _("It is empty. What you write reaches a file only when the file is closed, which `with` does for you.")
    for number, (line, right) in enumerate(zip_longest(got.splitlines(), expected.splitlines()), 1):
        shown = {"got": code_span((line or "")[:200]), "expected": code_span((right or "")[:200]), "number": number}
        if line is None:
            return _("It stops too soon: line {number} should be {expected}.", **shown)
        if right is None:
            return _("It goes on too long: line {number}, {got}, should not be there.", **shown)
        if line != right:
            sentence = _("Line {number} is {got}, and it should be {expected}.", **shown)
            return f"{sentence} {_text_difference(line, right)}".strip()
    return None
