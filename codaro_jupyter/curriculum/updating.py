"""Bring a started notebook up to its changed lesson, without touching anything that the learner did."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import get_args

from codaro_jupyter.curriculum.cells import Cell, Notebook
from codaro_jupyter.curriculum.loading import load_lesson
from codaro_jupyter.curriculum.model import Lesson
from codaro_jupyter.curriculum.notebook import lesson_cells, offering, source_digest
from codaro_jupyter.curriculum.overlay import OVERLAY_LANGUAGES, translated
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import Language, speaking


@dataclass(frozen=True)
class CellChange:
    """Insert (no `old`), replace, or delete (no `new`) one cell."""

    old: Cell | None
    new: Cell | None
    after: str | None = None
    """The id of the cell that an insert goes below, or None for the top."""


def merge(lesson: Lesson, notebook: Notebook) -> list[CellChange]:
    """The changes to make, in order. There are none if the lesson is as it was when the notebook got its cells."""
    own = [cell for cell in notebook.cells if cell.tag and cell.tag.lesson in (None, lesson.meta.id)]
    if not own or notebook.lesson not in (None, lesson.meta.id):
        return []
    built = {_built(cell) for cell in own}
    editions = list(_editions(lesson))
    fresh = max(editions, key=lambda cells: sum(_built(cell) in built for cell in cells))
    current = {(cell.id, _built(cell)) for cells in editions for cell in cells}
    found = _counterparts(fresh, notebook, own)
    offered = _offered(lesson, fresh, own)

    cells = {id(cell): cell for cell in notebook.cells}
    for wanted in fresh:
        if old := found.get(wanted.id):
            cells[id(old)] = _updated(old, wanted, changed=(wanted.id, _built(old)) not in current)
    kept = {id(cell) for cell in found.values()}
    removed = {_section(cell) for cell in own if cell.id in offered} - set(map(_section, fresh))
    gone = [cell for cell in own if (cell.id in offered or _section(cell) in removed) and id(cell) not in kept]
    _retire(gone, removed, cells)
    order = [(old, cells.get(id(old))) for old in notebook.cells]
    slots = _with_inserts([CellChange(old, new) for old, new in order], fresh, found, offered)
    if all(slot.old == slot.new for slot in slots):
        return []
    return _changes(_recorded(slots, fresh))


def has_work(notebook: Notebook) -> bool:
    """Whether anyone has written in it since it was built."""
    return any(cell.source.strip() and not _untouched(cell) for cell in notebook.cells)


def _editions(lesson: Lesson) -> Iterator[list[Cell]]:
    """The lesson's cells as given, then in each language that the notebook may have been built in."""
    yield lesson_cells(lesson)
    wordings = [lesson]
    with suppress(InputError):  # A broken overlay is the catalog's to report.
        original = load_lesson(lesson.path) if lesson.path else lesson
        on_disk = [original, *(translated(original, language) for language in OVERLAY_LANGUAGES)]
        if any(lesson.sections == other.sections for other in on_disk):
            wordings = on_disk
    for wording in wordings:
        for language in get_args(Language):
            with speaking(language):
                cells = lesson_cells(wording)
            yield cells


def _built(cell: Cell) -> str:
    return (cell.tag and cell.tag.built) or source_digest(cell.source)


def _untouched(cell: Cell) -> bool:
    """A check cell is locked, so whatever it says is the lesson's."""
    return cell.tag is not None and (cell.tag.role == "check" or cell.tag.built == source_digest(cell.source))


def _section(cell: Cell) -> str | None:
    return cell.tag.section if cell.tag else None


def _place(cell: Cell) -> tuple[object, ...]:
    """What a cell that was cut and pasted keeps in place of its id. A card has many cells of prose and of examples."""
    tag = cell.tag
    return (tag.section, tag.role, tag.built if tag.role in ("explanation", "snippet") else tag.part) if tag else ()


def _counterparts(fresh: list[Cell], notebook: Notebook, own: list[Cell]) -> dict[str, Cell]:
    by_id = {cell.id: cell for cell in notebook.cells}
    ids = {cell.id for cell in fresh}
    moved = {_place(cell): cell for cell in own if cell.id not in ids}
    found = {cell.id: by_id.get(cell.id) or moved.pop(_place(cell), None) for cell in fresh}
    return {cell_id: cell for cell_id, cell in found.items() if cell}


def _offered(lesson: Lesson, fresh: list[Cell], own: list[Cell]) -> set[str]:
    recorded = {cell_id for cell in own if cell.tag for cell_id in (cell.tag.offered or "").split()}
    if recorded:
        return recorded
    # The record went with a deleted cell. What is left still tells which sections there were.
    started, known = {None, *map(_section, own)}, {None, *(card.id for card in [*lesson.sections, *lesson.review])}
    removed = {cell.id for cell in own if cell.tag and cell.tag.built and cell.tag.section not in known}
    return removed | {cell.id for cell in fresh if _section(cell) in started}


def _updated(old: Cell, wanted: Cell, *, changed: bool) -> Cell:
    if old.tag is None:  # It outlived its section, which has come back.
        return old.model_copy(update={"tag": wanted.tag})
    return wanted.model_copy(update={"id": old.id}) if changed and _untouched(old) else old


def _retire(gone: list[Cell], removed: set[str | None], cells: dict[int, Cell]) -> None:
    """Work stays, as the learner's own cells. In a removed section, so do the prompt and examples that it goes with."""
    worked = {_section(cell) for cell in gone if not _untouched(cell)} & removed
    for cell in gone:
        is_check = cell.tag and cell.tag.role == "check"
        if not _untouched(cell) or (_section(cell) in worked and not is_check):
            cells[id(cell)] = cell.model_copy(update={"tag": None})
        else:
            del cells[id(cell)]


def _with_inserts(
    slots: list[CellChange], fresh: list[Cell], found: dict[str, Cell], offered: set[str]
) -> list[CellChange]:
    position, section = 0, None
    for wanted in fresh:
        if old := found.get(wanted.id):
            position = next(n for n, slot in enumerate(slots, 1) if slot.old is old)
        elif wanted.id not in offered:
            # What the learner added below a card belongs to that card.
            while section != _section(wanted) and position < len(slots):
                below = slots[position].new
                if below and _section(below) not in (None, section):
                    break
                position += 1
            slots.insert(position, CellChange(None, wanted))
            position += 1
        else:
            continue
        section = _section(wanted)
    return slots


def _recorded(slots: list[CellChange], fresh: list[Cell]) -> list[CellChange]:
    ids = {cell.id for cell in fresh}
    holders = [n for n, slot in enumerate(slots) if slot.new and slot.new.tag and slot.new.tag.offered]
    first = [n for n, slot in enumerate(slots) if slot.new and slot.new.id in ids][:1]
    for n in holders or first:
        if cell := slots[n].new:
            slots[n] = CellChange(slots[n].old, offering(cell, fresh))
    return slots


def _changes(slots: list[CellChange]) -> list[CellChange]:
    changes, above = [], None
    for slot in slots:
        if slot.old != slot.new:
            changes.append(CellChange(slot.old, slot.new, above))
        above = slot.new.id if slot.new else above
    return changes
