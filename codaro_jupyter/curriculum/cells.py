"""A notebook as a list of cells: the one form in which files and open tabs reach the rest of the product."""

import json
from pathlib import Path
from typing import Any, Literal

from pydantic import Field, ValidationError

from codaro_jupyter.curriculum.yaml_files import read_bytes
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.schema import Model

Role = Literal["title", "explanation", "setup", "snippet", "exercise", "check", "automation"]

MAX_NOTEBOOK_BYTES = 200_000_000
MAX_OUTPUT_CHARS = 2_000
MAX_TRACEBACK_CHARS = 3_000


class CellTag(Model):
    """A cell's `metadata.codaro`."""

    role: Role
    section: str | None = None
    part: int = 0
    """Which of an exercise's answer cells this is."""
    lesson: str | None = None
    """The lesson that the card belongs to, where that is not the notebook's own."""
    built: str | None = None
    """A digest of the source that the lesson gave this cell, to tell the learner's changes from the lesson's."""
    offered: str | None = None
    """On one cell: the ids of all that the lesson gave, with spaces between, to tell a deleted cell from a new one."""


class CellError(Model):
    name: str
    message: str
    traceback: str = ""


class Cell(Model):
    id: str
    type: Literal["code", "markdown", "raw"] = "code"
    source: str = ""
    tag: CellTag | None = None
    execution_count: int | None = None
    output: str = ""
    """Text output, cut to a few thousand characters; an image is named, not included."""
    error: CellError | None = None
    grade_id: str | None = Field(None, exclude=True)
    """What nbgrader calls the cell, or the otter question that is tested after it. Only a file tells this."""


def is_python(language: str) -> bool:
    return language.lower().startswith("python")


class Notebook(Model):
    lesson: str | None = None
    """`metadata.codaro.lesson`."""
    language: str = "python"
    cells: list[Cell] = []

    def cell(self, cell_id: str) -> Cell:
        for cell in self.cells:
            if cell.id == cell_id:
                return cell
        raise InputError(_("The notebook has no cell {id}. Read the cells again.", id=cell_id))

    def require_python(self) -> None:
        if not is_python(self.language):
            raise InputError(
                _(
                    "This notebook's kernel is for {language}, and I work only with Python. "
                    "Choose a Python kernel under Kernel, Change Kernel.",
                    language=self.language,
                )
            )

    def lesson_of(self, cell: Cell) -> str | None:
        return (cell.tag.lesson or self.lesson) if cell.tag else None

    def lesson_ids(self) -> list[str]:
        ids = [self.lesson, *map(self.lesson_of, self.cells)]
        return [lesson_id for lesson_id in dict.fromkeys(ids) if lesson_id]


def shorten(text: str, limit: int) -> str:
    """Keep both ends of a long text: the start says what it is and the end says how it went."""
    if len(text) <= limit:
        return text
    note = f"\n… {len(text) - limit:,} characters left out …\n"
    half = max(limit - len(note), 2) // 2
    return text[:half] + note + text[-half:]


def read_notebook_json(path: Path) -> dict[str, Any]:
    try:
        document = json.loads(read_bytes(path, MAX_NOTEBOOK_BYTES))
    except (ValueError, RecursionError) as error:
        raise InputError(_("{path} is not a notebook: {problem}", path=path, problem=error)) from None
    if not isinstance(document, dict) or not isinstance(document.get("cells"), list):
        raise InputError(_("{path} is not a notebook: it has no list of cells.", path=path))
    return document


def read_notebook(path: Path) -> Notebook:
    return from_nbformat(read_notebook_json(path), str(path))


def from_nbformat(document: dict[str, Any], name: str) -> Notebook:
    try:
        metadata = document.get("metadata") or {}
        return Notebook(
            lesson=(metadata.get("codaro") or {}).get("lesson"),
            language=(metadata.get("kernelspec") or {}).get("language") or "python",
            cells=[_cell(index, raw) for index, raw in enumerate(document["cells"])],
        )
    except (AttributeError, KeyError, TypeError, ValidationError):
        raise InputError(_("{path} is damaged: its cells are not in the notebook format.", path=name)) from None


def _cell(index: int, raw: dict[str, Any]) -> Cell:
    try:
        tag = CellTag.model_validate(found) if (found := (raw.get("metadata") or {}).get("codaro")) else None
    except ValidationError:
        tag = None
    output, error = summarize_outputs(raw.get("outputs") or [])
    return Cell(
        id=raw.get("id") or f"cell-{index}",
        type=raw["cell_type"],
        source="".join(raw.get("source") or "").replace("\r\n", "\n"),
        tag=tag,
        execution_count=raw.get("execution_count"),
        output=output,
        error=error,
        grade_id=_grade_id(raw.get("metadata") or {}),
    )


def _grade_id(metadata: dict[str, Any]) -> str | None:
    match metadata:
        case {"nbgrader": {"grade_id": str(name)}} | {"otter": {"tests": [str(name)]}}:
            return name
    return None


def summarize_outputs(outputs: list[dict[str, Any]]) -> tuple[str, CellError | None]:
    texts, error = [], None
    for output in outputs:
        data = output.get("data") or {}
        if output.get("output_type") == "error":
            error = CellError(
                name=str(output.get("ename")),
                message=shorten(str(output.get("evalue")), MAX_OUTPUT_CHARS),
                traceback=shorten("\n".join(output.get("traceback") or []), MAX_TRACEBACK_CHARS),
            )
        elif any(kind.startswith("image/") for kind in data):
            texts.append("[image]\n")
        else:
            texts.append("".join(output.get("text") or "") or "".join(data.get("text/plain") or "") + "\n")
    return shorten("".join(texts).strip(), MAX_OUTPUT_CHARS), error
