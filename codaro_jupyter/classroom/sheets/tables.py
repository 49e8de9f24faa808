"""A layout filled in for a class, and how two of them differ."""

import hashlib
from collections.abc import Callable, Iterator
from typing import Any

from codaro_jupyter.classroom.sheets.calculating import Calculation
from codaro_jupyter.classroom.sheets.checking import check
from codaro_jupyter.classroom.sheets.class_data import ClassData, Typed
from codaro_jupyter.classroom.sheets.layout import SheetLayout, ValueType
from codaro_jupyter.classroom.sheets.numbers import epoch_seconds, plain
from codaro_jupyter.classroom.sheets.views import CellChange, SheetHeading, SheetRow, SheetTable
from codaro_jupyter.classroom.sheets.wording import meanings
from codaro_jupyter.i18n import ngettext


def _texts(values: list[Any], type_: ValueType) -> list[str]:
    writers: dict[ValueType, Callable[[Any], object]] = {"number": plain, "date": epoch_seconds, "text": str}
    write = writers[type_]
    return ["" if value is None else str(write(value)) for value in values]


def table_of(layout: SheetLayout, data: ClassData, typed: Typed) -> SheetTable:
    checked = check(layout)
    given, notes = data.given(layout, typed)
    found = Calculation(checked, given, len(data.members))
    headings, columns = [], []
    for column, meaning in zip(layout.columns, meanings(layout, data), strict=True):
        type_ = checked.types[column.key]
        facts = column.model_dump(include={"key", "label", "kind", "hidden", "out_of"})
        headings.append(SheetHeading(**facts, type=type_, meaning=meaning))
        columns.append(_texts(found.values[column.key], type_))
        if count := found.undefined.get(column.key):
            notes.append(
                ngettext(
                    "{label} is empty for {n} learner, because it divides by zero or is too large.",
                    "{label} is empty for {n} learners, because it divides by zero or is too large.",
                    count,
                    label=column.label,
                )
            )
    rows = [
        SheetRow(learner=member.learner, name=member.name, cells=cells)
        for member, *cells in zip(data.members, *columns, strict=True)
    ]
    return SheetTable(headings=headings, rows=rows, notes=notes)


def version_of(table: SheetTable) -> str:
    lines = [[heading.key for heading in table.headings], *([row.learner, *row.cells] for row in table.rows)]
    return hashlib.sha256("\n".join(map("\t".join, lines)).encode(errors="replace")).hexdigest()[:16]


def changed_learners(before: SheetTable, after: SheetTable) -> int:
    return sum(1 for _pair in _differing(before, after))


def _differing(before: SheetTable, after: SheetTable) -> Iterator[tuple[str, dict[str, str], dict[str, str]]]:
    """Each such learner's name, with their values by key before and after."""
    old_keys, new_keys = ([heading.key for heading in table.headings] for table in (before, after))
    old, new = ({row.learner: row for row in table.rows} for table in (before, after))

    def filled(keys: list[str], row: SheetRow | None) -> dict[str, str]:
        return {key: cell for key, cell in zip(keys, row.cells, strict=True) if cell} if row else {}

    for learner, row in (old | new).items():
        was, now = old.get(learner), new.get(learner)
        if old_keys == new_keys and was and now and was.cells == now.cells:
            continue
        if (first := filled(old_keys, was)) != (second := filled(new_keys, now)):
            yield row.name, first, second


def cell_changes(before: SheetTable, after: SheetTable) -> Iterator[CellChange]:
    headings = {heading.key: heading for heading in [*before.headings, *after.headings]}
    for name, old, new in _differing(before, after):
        for key, heading in headings.items():
            if old.get(key) != new.get(key):
                yield CellChange(
                    name=name, label=heading.label, before=old.get(key, ""), after=new.get(key, ""), type=heading.type
                )
