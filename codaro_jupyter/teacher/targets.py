"""Which cell a learner means by "this"."""

from codaro_jupyter.checks.submission import find_answer
from codaro_jupyter.curriculum.cells import Cell, Notebook
from codaro_jupyter.tools.context import TurnContext


def _selected(notebook: Notebook, turn: TurnContext) -> Cell | None:
    return next((cell for cell in notebook.cells if cell.id == turn.cell_id), None)


def _last_run(cells: list[Cell]) -> Cell | None:
    return max(reversed(cells), key=lambda cell: cell.execution_count or 0, default=None)


def exercise_cell(notebook: Notebook, turn: TurnContext) -> Cell | None:
    """A cell of the selected card; otherwise the last answer changed or begun, or the first unsolved."""
    study, selected = turn.services.study, _selected(notebook, turn)
    exercises = [(lesson, task, find_answer(lesson, notebook, task)) for lesson, task in study.exercises_in(notebook)]
    if selected and selected.tag and any(task.id == selected.tag.section for _lesson, task, _answer in exercises):
        return selected
    record = study.record.current()
    changed: list[Cell] = []
    begun: list[Cell] = []
    unsolved: list[Cell] = []
    every: list[Cell] = []
    for lesson, task, answer in exercises:
        for cell in answer.cells[-1:]:
            done = record.exercises[lesson.meta.id, task.id]
            every.append(cell)
            unsolved += [] if done.solved else [cell]
            begun += [cell] if answer.attempted and not done.solved else []
            changed += [cell] if answer.attempted and (done.last is None or done.last.source != answer.source) else []
    earlier = [cell for cell in every if cell.id == turn.exercise_id]
    chosen = next(iter([*earlier, *reversed(changed), *reversed(begun), *unsolved, *every]), None)
    turn.exercise_id = chosen.id if chosen else None
    return chosen


def code_cell(notebook: Notebook, turn: TurnContext) -> Cell | None:
    """Running a cell moves the selection on, so an empty cell or a check stands for the code above it."""
    selected = _selected(notebook, turn)
    end = notebook.cells.index(selected) + 1 if selected else len(notebook.cells)
    code = [cell for cell in notebook.cells if cell.type == "code" and cell.source.strip()]
    if selected is None:
        return _last_run(code)
    if selected.tag and selected.tag.role in ("title", "explanation"):
        return next((cell for cell in notebook.cells[end:] if cell in code), None)
    return next((cell for cell in reversed(notebook.cells[:end]) if cell in code), next(iter(code), None))


def failed_cell(notebook: Notebook, turn: TurnContext) -> Cell | None:
    near = code_cell(notebook, turn)
    return near if near and near.error else _last_run([cell for cell in notebook.cells if cell.error])
