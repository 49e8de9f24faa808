"""What is handed in: a notebook's sources, and the learner's own files that its checks would read."""

import base64
from pathlib import Path

from codaro_jupyter.checks.program import Planner
from codaro_jupyter.checks.submission import find_answer, recognised
from codaro_jupyter.classroom.remote_api import WorkUpload
from codaro_jupyter.curriculum.cells import Cell, Notebook
from codaro_jupyter.curriculum.model import Lesson
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _

MAX_WORK_BYTES = 10_000_000
MAX_WORK_FILES = 500


def work_of(class_id: str, lesson: Lesson, notebook: Notebook, folder: Path) -> WorkUpload:
    notebook, planner = recognised(lesson, notebook), Planner(lesson)
    files: dict[str, bytes] = {}
    for task in lesson.tasks():
        if (answer := find_answer(lesson, notebook, task)).above:
            files |= planner.program(task, answer, folder).files
    files = {name: content for name, content in files.items() if name not in lesson.files}
    cells = [Cell(id=cell.id, type=cell.type, source=cell.source, tag=cell.tag) for cell in notebook.cells]
    size = sum(len(cell.source.encode()) for cell in cells) + sum(map(len, files.values()))
    if size > MAX_WORK_BYTES or len(files) > MAX_WORK_FILES:
        raise InputError(
            _(
                "Your notebook and the files that its code names are over {size} MB or {count} files. Leave some out.",
                size=MAX_WORK_BYTES // 10**6,
                count=MAX_WORK_FILES,
            )
        )
    return WorkUpload(
        class_id=class_id,
        lesson=lesson.meta.id,
        notebook=notebook.model_copy(update={"cells": cells}),
        files={name: base64.b64encode(content).decode() for name, content in files.items()},
    )
