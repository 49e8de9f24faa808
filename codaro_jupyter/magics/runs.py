"""A kernel's history as a notebook, with the run that answers an exercise marked as its answer cell."""

import re

from codaro_jupyter.checks.flow import flow
from codaro_jupyter.checks.program import tested_names
from codaro_jupyter.checks.syntax import same_code, syntax_tree
from codaro_jupyter.curriculum.cells import Cell, CellTag, Notebook
from codaro_jupyter.curriculum.model import Lesson, Task
from codaro_jupyter.curriculum.notebook import cell_id, lesson_cells

Run = tuple[str | None, str]
"""The cell's id, if the front end sends it, and its source."""

_OURS = re.compile(
    r"^[ \t]*%(check|hint|progress|(re)?load_ext +codaro_jupyter)\b.*$|\A\s*(check|hint|progress)\s*\Z", re.MULTILINE
)


def learners_code(runs: list[Run]) -> list[Run]:
    """Without our own magics, and with a source that was run twice only where it last was."""
    cleaned = [(cell, _OURS.sub("", source).rstrip()) for cell, source in runs]
    return list(reversed(dict.fromkeys(run for run in reversed(cleaned) if run[1].strip())))


def _binds(source: str) -> set[str]:
    """A cell that does not parse is an answer too."""
    if syntax_tree(source) is None:
        return set(re.findall(r"^(?:def |class )?\s*(\w+)\s*[(:=]", source, re.MULTILINE))
    return set(flow(source).binds) - set(flow(source).imports)


def _asked_for(task: Task, part: int) -> set[str]:
    """The names by which an answer is known. One that only prints has none."""
    cell = task.exercise.cells[part]
    given = _binds(cell.solution) | _binds(cell.starter_code)
    return given & tested_names(task) or (given if len(task.exercise.cells) > 1 else set())


def last_answer(lesson: Lesson, task: Task, runs: list[Run], part: int | None = None) -> int | None:
    """By its cell's id; else the last run that defines what the exercise asks for, or that nothing else accounts for."""
    if part is None:
        found = [last_answer(lesson, task, runs, number) for number in range(len(task.exercise.cells))]
        return max((position for position in found if position is not None), default=None)
    cells, own_id = lesson_cells(lesson), cell_id(lesson.meta.id, task.id, f"exercise{part or ''}")
    ids = {cell.id for cell in cells}
    given = [cell.source for cell in cells if cell.tag and cell.tag.role in ("setup", "snippet")]
    asked = _asked_for(task, part)
    others = {
        name for other in lesson.tasks() for n in range(len(other.exercise.cells)) for name in _asked_for(other, n)
    }
    has_own_cell = any(cell == own_id for cell, _source in runs)
    for position, (cell, source) in reversed(list(enumerate(runs))):
        if cell == own_id:
            return position
        if has_own_cell or cell in ids or any(same_code(source, code) for code in given):
            continue
        if asked & _binds(source) if asked else not others & _binds(source):
            return position
    return None


def as_notebook(lesson: Lesson, task: Task, runs: list[Run], end: int | None) -> Notebook:
    """Helpers that were run after the answer, which is the run at `end`, count as standing above it."""
    parts = {last_answer(lesson, task, runs, part): part for part in range(len(task.exercise.cells))}
    cells = [
        Cell(
            id=f"run-{n}",
            source=source,
            tag=CellTag(role="exercise", section=task.id, part=parts[n]) if n in parts else None,
        )
        for n, (_cell, source) in enumerate(runs)
    ]
    if end is not None:
        cells = [*cells[:end], *(c for c in cells[end + 1 :] if _is_helper(c.source, cells[end].source)), cells[end]]
    return Notebook(lesson=lesson.meta.id, cells=cells)


def _is_helper(source: str, answer: str) -> bool:
    return bool(_binds(source) & (flow(answer).uses - flow(answer).binds))
