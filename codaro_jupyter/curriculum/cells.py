"""A notebook as a list of cells: the one form in which files and open tabs reach the rest of the product."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, ValidationError

from codaro_jupyter.curriculum.yaml_files import mended
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.paths import read_bytes
from codaro_jupyter.schema import Model

Role = Literal["title", "explanation", "setup", "snippet", "exercise", "check", "automation"]

MAX_NOTEBOOK_BYTES = 200_000_000
MAX_JSON_BRACKETS = 10_000_000
MAX_CELLS = 10_000
MAX_NOTEBOOK_CODE_CHARS = 5_000_000
MAX_OUTPUT_CHARS = 2_000
MAX_TRACEBACK_CHARS = 3_000

_DAMAGE = (AttributeError, KeyError, TypeError, ValidationError)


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

    def within_limits(self, name: str) -> Self:
        code = sum(len(cell.source) for cell in self.cells if cell.type == "code")
        if len(self.cells) > MAX_CELLS or code > MAX_NOTEBOOK_CODE_CHARS:
            raise InputError(
                _(
                    "{path} has more than {cells:,} cells or {characters:,} characters of code. Move data into files.",
                    path=name,
                    cells=MAX_CELLS,
                    characters=MAX_NOTEBOOK_CODE_CHARS,
                )
            )
        return self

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
    content = read_bytes(path, MAX_NOTEBOOK_BYTES)
    # Each would take twenty times as much room in memory as in the file.
    if content.count(b"[") + content.count(b"{") > MAX_JSON_BRACKETS:
        raise InputError(
            _("{path} holds more than {n:,} lists and blocks. Clear its outputs.", path=path, n=MAX_JSON_BRACKETS)
        )
    try:
        document = json.loads(content)
        if re.search(rb"\\u[dD][89a-fA-F]", content) or re.search(rb"\xed[\xa0-\xbf]", content):
            document = json.loads(mended(json.dumps(document, ensure_ascii=False)))
    except (ValueError, RecursionError) as error:
        raise InputError(_("{path} is not a notebook: {problem}", path=path, problem=error)) from None
    if isinstance(document, dict) and document.get("nbformat") == 3 and "worksheets" in document:
        document = _upgraded(document, path)
    if not isinstance(document, dict) or not isinstance(document.get("cells"), list):
        raise InputError(_("{path} is not a notebook: it has no list of cells.", path=path))
    return document


def _upgraded(document: dict[str, Any], path: Path) -> dict[str, Any]:
    """Version 3, as Jupyter opens it. The conversion's random ids are dropped, so that each reading names cells alike."""
    import nbformat

    try:
        upgraded = nbformat.convert(nbformat.v3.to_notebook_json(document), 4)
        cells = [{key: value for key, value in cell.items() if key != "id"} for cell in upgraded.cells]
        metadata = {key: value for key, value in upgraded.metadata.items() if not key.startswith("orig_nbformat")}
    except (*_DAMAGE, ValueError, RecursionError, nbformat.ValidationError):
        raise InputError(_("{path} is not a notebook: it has no list of cells.", path=path)) from None
    return {**upgraded, "cells": cells, "metadata": metadata}


def cell_ids(cells: list[dict[str, Any]]) -> Iterator[str]:
    """Cells have no ids before version 4.5, and a merge can repeat one. As in Jupyter, the first keeps it."""
    given = {cell["id"] for cell in cells if isinstance(cell, dict) and isinstance(cell.get("id"), str)}
    seen: set[str] = set()
    for index, cell in enumerate(cells):
        name = cell.get("id")
        if not name or not isinstance(name, str) or name in seen:
            name = f"cell-{index}"
            while name in given:
                name += "a"
        seen.add(name)
        yield name


def read_notebook(path: Path) -> Notebook:
    return from_nbformat(read_notebook_json(path), str(path))


def from_nbformat(document: dict[str, Any], name: str) -> Notebook:
    cells: list[Cell] = []
    try:
        raws = document["cells"][: MAX_CELLS + 1]
        for cell_id, raw in zip(cell_ids(raws), raws, strict=True):
            cells.append(_cell(cell_id, raw))
    except _DAMAGE:
        raise InputError(
            _("{path} is damaged: cell {number} is not in the notebook format.", path=name, number=len(cells) + 1)
        ) from None
    try:
        metadata = document.get("metadata") or {}
        return Notebook(
            lesson=(metadata.get("codaro") or {}).get("lesson"),
            language=(metadata.get("kernelspec") or {}).get("language")
            or (metadata.get("language_info") or {}).get("name")
            or "python",
            cells=cells,
        ).within_limits(name)
    except _DAMAGE:
        raise InputError(_("{path} is damaged: its metadata is not in the notebook format.", path=name)) from None


def _cell(cell_id: str, raw: dict[str, Any]) -> Cell:
    try:
        tag = CellTag.model_validate(found) if (found := (raw.get("metadata") or {}).get("codaro")) else None
    except ValidationError:
        tag = None
    try:
        output, error = summarize_outputs(raw.get("outputs") or [])
    except _DAMAGE:  # Outputs and counts decide no verdict, so a fault in them must not cost the code.
        output, error = "", None
    return Cell(
        id=cell_id,
        type=raw["cell_type"],
        source="".join(raw.get("source") or "").replace("\r\n", "\n"),
        tag=tag,
        execution_count=count if isinstance(count := raw.get("execution_count"), int) else None,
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
