"""Small lessons and notebooks for tests."""

from codaro_jupyter.curriculum.cells import Cell, Notebook
from codaro_jupyter.curriculum.model import Lesson
from codaro_jupyter.curriculum.notebook import lesson_cells

TOTAL = "def total(prices):\n    result = 0\n    for price in prices:\n        result += price\n    return result\n"


def section(name, check, solution="", starter="", **more):
    exercise = {"prompt": f"Do {name}.", "starterCode": starter, "solution": solution, **more.pop("exercise", {})}
    return {"id": name, "title": name.title(), "exercise": exercise, "check": check, **more}


def cases(*calls, **more):
    return {"type": "cases", "cases": [{"call": c} if isinstance(c, str) else c for c in calls], **more}


def lesson_of(*sections, **more):
    return Lesson.model_validate({"meta": {"id": "sample", "title": "Sample"}, "sections": list(sections), **more})


def answered(lesson, **answers):
    cells = lesson_cells(lesson)
    for cell in cells:
        if cell.tag.role == "exercise":
            cell.source = answers.get(cell.tag.section, cell.source)
    return Notebook(lesson=lesson.meta.id, cells=cells)


def answer_cell(notebook, name):
    return next(cell for cell in notebook.cells if cell.tag and (cell.tag.role, cell.tag.section) == ("exercise", name))


def insert_above(notebook, name, source):
    cell = Cell(id=f"added-{len(notebook.cells)}", source=source)
    notebook.cells.insert(notebook.cells.index(answer_cell(notebook, name)), cell)
    return cell
