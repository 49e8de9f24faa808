"""Edits that put a card back: its starter code, or cells that were deleted or retyped."""

from codaro_jupyter.checks.submission import cells_of, find_answer
from codaro_jupyter.curriculum.cells import Cell, CellTag, Notebook
from codaro_jupyter.curriculum.model import Lesson, Task
from codaro_jupyter.curriculum.notebook import card_cells, cell_id, lesson_cells, setup_cells
from codaro_jupyter.learner.rounds import stands_alone
from codaro_jupyter.workspace.channel import Edit


def guest_cells(lesson: Lesson, section: str) -> list[Cell]:
    """A card's cells for a notebook that is not its lesson's own."""
    card = next(card for card in [*lesson.sections, *lesson.review] if card.id == section)
    cells = list(card_cells(lesson, card))
    for cell in cells:
        if cell.tag:
            cell.tag.lesson = lesson.meta.id
    return cells


def guest_setup(lesson: Lesson, section: str) -> list[Cell]:
    """The lesson's setup, to stand in one card, since the card before it may have used the same names."""
    tag = CellTag(role="setup", section=section, lesson=lesson.meta.id)
    own_id = cell_id(lesson.meta.id, section, "setup")
    return [cell.model_copy(update={"id": own_id, "tag": tag}) for cell in setup_cells(lesson)]


def own_part(lesson: Lesson, notebook: Notebook) -> Notebook:
    """What a check of this lesson may lean on. A review, placement or repair card neither lends nor borrows names."""

    def belongs(cell: Cell) -> bool:
        other = notebook.lesson_of(cell) or lesson.meta.id
        return other == lesson.meta.id or not (stands_alone(other) or stands_alone(lesson.meta.id))

    return notebook.model_copy(update={"cells": [cell for cell in notebook.cells if belongs(cell)]})


def repair_edits(repair: Lesson, lesson: Lesson, task: Task, notebook: Notebook) -> list[Edit]:
    """The repair exercise, below the card where the misconception showed; nothing if it is there already."""
    if repair.meta.id in notebook.lesson_ids():
        return []
    card = [cell for cell, _tag in cells_of(lesson, notebook, task.id)] or notebook.cells
    return inserts(guest_cells(repair, repair.sections[0].id), card[-1].id if card else None)


def inserts(cells: list[Cell], after: str | None) -> list[Edit]:
    return [Edit(new=cell, after=above) for cell, above in zip(cells, [after, *(c.id for c in cells)], strict=False)]


def reset_edits(lesson: Lesson, task: Task, notebook: Notebook) -> list[Edit]:
    edits = []
    for cell in find_answer(lesson, notebook, task).cells:
        starter = task.exercise.cells[cell.tag.part if cell.tag else 0].starter_code.rstrip("\n")
        if cell.source != starter:
            edits.append(Edit(old=cell, new=cell.model_copy(update={"source": starter})))
    return edits


def restore_edits(lesson: Lesson, task: Task, notebook: Notebook, last_answer: str | None) -> list[Edit]:
    """A retyped cell keeps its text; a deleted answer comes back as it was last run."""
    at_home = notebook.lesson == lesson.meta.id and not task.review
    present = cells_of(lesson, notebook, task.id)
    ids = {cell.id for cell in notebook.cells}
    edits: list[Edit] = []
    above = None if at_home or not notebook.cells else notebook.cells[-1].id
    for fresh in lesson_cells(lesson) if at_home else guest_cells(lesson, task.id):
        found = [cell for cell in notebook.cells if cell.id == fresh.id and cell.tag == fresh.tag]
        if fresh.tag and fresh.tag.section == task.id:
            if fresh.tag.role != "explanation":
                found = [cell for cell, tag in present if (tag.role, tag.part) == (fresh.tag.role, fresh.tag.part)]
            if not found and fresh.id not in ids:
                if fresh.tag.role == "exercise" and last_answer and len(task.exercise.cells) == 1:
                    fresh.source = last_answer
                edits.append(Edit(new=fresh, after=above))
                found = [fresh]
            elif found and all(cell.type != fresh.type for cell in found):
                edits.append(Edit(old=found[-1], new=found[-1].model_copy(update={"type": fresh.type})))
        above = found[-1].id if found else above
    return edits
