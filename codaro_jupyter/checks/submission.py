"""Find an exercise in a notebook that a learner has copied, split, moved and deleted cells in."""

from dataclasses import dataclass

from codaro_jupyter.checks.syntax import same_code
from codaro_jupyter.curriculum.cells import Cell, CellTag, Notebook
from codaro_jupyter.curriculum.model import Lesson, Task
from codaro_jupyter.curriculum.notebook import card_cells, lesson_cells, setup_cells
from codaro_jupyter.i18n import _


def recognised(lesson: Lesson, notebook: Notebook) -> Notebook:
    """Some editors drop cell metadata and keep the ids, which tell the same."""
    if any(cell.tag for cell in notebook.cells):
        return notebook
    tags = {cell.id: cell.tag for cell in lesson_cells(lesson)}
    return notebook.model_copy(update={"cells": [c.model_copy(update={"tag": tags.get(c.id)}) for c in notebook.cells]})


@dataclass(frozen=True)
class Answer:
    """One exercise as it stands in one notebook."""

    cells: list[Cell]
    """The answer cells that count, in the notebook's order."""
    above: list[Cell]
    """Every code cell up to the last of them, they included."""
    attempted: bool
    damage: str | None = None

    @property
    def source(self) -> str:
        return "\n\n".join(cell.source for cell in self.cells)


def cells_of(lesson: Lesson, notebook: Notebook, section: str) -> list[tuple[Cell, CellTag]]:
    tagged = [(cell, cell.tag) for cell in notebook.cells if cell.tag and cell.tag.section == section]
    return [(cell, tag) for cell, tag in tagged if tag.lesson in (None, lesson.meta.id)]


def is_attempt(source: str, starter: str) -> bool:
    return not same_code(source, starter) and not same_code(source, "")


def find_answer(lesson: Lesson, notebook: Notebook, task: Task, cell_id: str | None = None) -> Answer:
    """Of copies, `cell_id` counts if it is one of them, and otherwise the last attempted one."""
    own = cells_of(lesson, notebook, task.id)
    chosen: list[Cell] = []
    attempted = not task.exercise.cells
    for part, starter in enumerate(task.exercise.cells):
        copies = [cell for cell, tag in own if tag.role == "exercise" and tag.part == part]
        code = [cell for cell in copies if cell.type == "code"]
        if not code:
            damage = _("The answer cell of “{title}” is no longer a code cell.", title=task.title)
            return Answer(
                [], [], False, damage if copies else _("The answer cell of “{title}” is missing.", title=task.title)
            )
        attempts = [cell for cell in code if is_attempt(cell.source, starter.starter_code)]
        chosen.append(next((cell for cell in code if cell.id == cell_id), (attempts or code)[-1]))
        attempted |= any(cell is chosen[-1] for cell in attempts)
    anchors = {id(cell) for cell in chosen or [cell for cell, _tag in own]}
    end = max((n for n, cell in enumerate(notebook.cells, 1) if id(cell) in anchors), default=len(notebook.cells))
    above = [cell for cell in notebook.cells[:end] if cell.type == "code"]
    return Answer([cell for cell in above if id(cell) in anchors] if chosen else [], above, attempted)


def solved_notebook(lesson: Lesson, task: Task) -> Notebook:
    """The notebook of someone who has given the lesson's own solution to everything. A review card stands alone."""
    if task.review:
        card = next(item for item in lesson.review if item.id == task.id)
        cells = [*setup_cells(lesson), *card_cells(lesson, card, solved=True)]
    else:
        cells = lesson_cells(lesson, solved=True)
    return Notebook(lesson=lesson.meta.id, cells=cells)


def with_answer(lesson: Lesson, notebook: Notebook, task: Task, *sources: str) -> tuple[Notebook, str | None]:
    """A copy with these sources in the exercise's answer cells, and the id of the last such cell."""
    cells = sorted(find_answer(lesson, notebook, task).cells, key=lambda cell: cell.tag.part if cell.tag else 0)
    changed = {
        id(cell): cell.model_copy(update={"source": source}) for cell, source in zip(cells, sources, strict=False)
    }
    copy = notebook.model_copy(update={"cells": [changed.get(id(cell), cell) for cell in notebook.cells]})
    return copy, cells[-1].id if cells else None
