"""Find an exercise in a notebook that a learner has copied, split, moved and deleted cells in."""

from dataclasses import dataclass, replace

from codaro_jupyter.checks.released import released
from codaro_jupyter.checks.syntax import same_code
from codaro_jupyter.curriculum.cells import Cell, CellTag, Notebook
from codaro_jupyter.curriculum.model import AnswerCell, Lesson, Task
from codaro_jupyter.curriculum.notebook import card_cells, lesson_cells, setup_cells
from codaro_jupyter.i18n import _


def recognised(lesson: Lesson, notebook: Notebook) -> Notebook:
    """Some editors drop cell metadata and keep the ids, which tell the same. Nor do nbgrader and otter tag as we do."""
    if any(cell.tag for cell in notebook.cells):
        return notebook
    tags = {cell.id: cell.tag for cell in lesson_cells(lesson)}
    if lesson.origin and not notebook.lesson and not any(cell.id in tags for cell in notebook.cells):
        return released(lesson, lesson.origin, notebook)
    return notebook.model_copy(update={"cells": [c.model_copy(update={"tag": tags.get(c.id)}) for c in notebook.cells]})


@dataclass(frozen=True)
class Answer:
    """One exercise as it stands in one notebook."""

    cells: list[Cell]
    """The answer cells that count, in the notebook's order."""
    above: list[Cell]
    """Every code cell up to where the tests run: the last of them, or the lesson's own code below it."""
    attempted: bool
    damage: str | None = None
    released: bool = False
    """The notebook is nbgrader's or otter's, whose tests run whatever has become of the answer cells."""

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
    marks = [cell for cell, tag in own if lesson.origin and tag.role == "check" and cell.type == "code"]
    chosen: list[Cell] = []
    attempted, damage = not task.exercise.cells, None
    for part, starter in enumerate(task.exercise.cells):
        copies = [cell for cell, tag in own if tag.role == "exercise" and tag.part == part]
        usable = [cell for cell in copies if starter.markdown or cell.type == "code"]
        if not usable:
            retyped = _("The answer cell of “{title}” is no longer a code cell.", title=task.title)
            damage = retyped if copies else _("The answer cell of “{title}” is missing.", title=task.title)
            if not marks:
                return Answer([], [], False, damage)
            continue
        attempts = [cell for cell in usable if _differs(cell.source, starter)]
        chosen.append(next((cell for cell in usable if cell.id == cell_id), (attempts or usable)[-1]))
        attempted |= any(cell is chosen[-1] for cell in attempts)
    anchors = {id(cell) for cell in marks or chosen or [cell for cell, _tag in own]}
    end = max((n for n, cell in enumerate(notebook.cells, 1) if id(cell) in anchors), default=len(notebook.cells))
    counted = {id(cell) for cell in chosen}
    cells = [cell for cell in notebook.cells[:end] if id(cell) in counted]
    examples = {id(cell) for cell, tag in own if tag.role == "snippet" and any(c.after for c in task.exercise.cells)}
    reached = [cell for n, cell in enumerate(notebook.cells) if n < end or (id(cell) in examples and not marks)]
    above = [cell for cell in reached if cell.type == "code"]
    if marks and cells:  # Those tools also count an answer that is in a new cell below the given one.
        start = next(n for n, cell in enumerate(reached) if cell is cells[0])
        attempted |= any(not c.tag and c.type == "code" and is_attempt(c.source, "") for c in reached[start:])
    return Answer(cells, above, attempted, damage, released=bool(marks))


def after_the_last_cell(lesson: Lesson, notebook: Notebook, answer: Answer) -> Answer | None:
    """otter shows a learner the result at the question, and grades after the last cell."""
    if not (answer.released and lesson.origin and lesson.origin.tool == "otter"):
        return None
    return replace(answer, above=[cell for cell in notebook.cells if cell.type == "code"])


def _differs(source: str, starter: AnswerCell) -> bool:
    if starter.markdown:
        return source.strip() not in ("", starter.starter_code.strip())
    return is_attempt(source, starter.starter_code)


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
