"""A notebook as a model reads it: what each cell is for, and how much of it there is room for."""

import re
from typing import Literal

from codaro_jupyter.curriculum.cells import Cell, CellError, Notebook, shorten
from codaro_jupyter.learner.record import Record
from codaro_jupyter.schema import Model

MAX_SOURCE_CHARS = 4_000

_PURPOSES = {
    "title": "The lesson's heading. No code.",
    "explanation": "Teaching text. No code to run.",
    "setup": "Prepares every exercise.",
    "snippet": "A worked example. Never the learner's answer.",
    "exercise": "The learner's own answer.",
    "check": "Says what counts as done. Locked.",
    "automation": "An automation step.",
    "free": "The user's own cell.",
}
_ESCAPES = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")


class MappedCell(Model):
    id: str
    type: str
    role: str
    section: str | None = None
    display_kind: Literal["prose", "example", "input", "verdict", "code"]
    execution_kind: Literal["python", "check", "none"]
    title: str
    purpose: str
    result_status: str
    """An exercise's last verdict; for other code `notRun`, `ok` or `error`; otherwise `none`."""
    source: str | None = None
    output: str | None = None
    error: CellError | None = None


def plain_error(error: CellError | None) -> CellError | None:
    return error.model_copy(update={"traceback": _ESCAPES.sub("", error.traceback)}) if error else None


def mapped(notebook: Notebook, cell: Cell, record: Record, *, whole: bool) -> MappedCell:
    role = cell.tag.role if cell.tag else "free"
    section = cell.tag.section if cell.tag else None
    is_code = cell.type == "code"
    status = "error" if cell.error else "ok" if cell.execution_count else "notRun" if is_code else "none"
    done = record.exercises.get((notebook.lesson_of(cell) or "", section or ""))
    if role in ("exercise", "check") and done and done.last:
        status = done.last.verdict
    return MappedCell(
        id=cell.id,
        type=cell.type,
        role=role,
        section=section,
        display_kind="verdict"
        if role == "check"
        else "prose"
        if not is_code
        else "input"
        if role == "exercise"
        else "example"
        if role == "snippet"
        else "code",
        execution_kind="check" if role == "check" else "python" if is_code else "none",
        title=cell.source.strip()[:200].partition("\n")[0].strip("#* ")[:60],
        purpose=_PURPOSES[role],
        result_status=status,
        source=shorten(cell.source, MAX_SOURCE_CHARS) if whole else None,
        output=(shorten(cell.output, 2_000) or None) if whole else None,
        error=plain_error(cell.error) if whole else None,
    )
