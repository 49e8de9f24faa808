"""An instructor's notebook, cell by cell, with the images that are attached to it."""

import base64
import hashlib
import mimetypes
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal
from urllib.parse import quote

from pydantic import BaseModel, ValidationError

from codaro_jupyter.curriculum.cells import from_nbformat, is_python
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _

Data = dict[str, Any]
"""Part of a lesson as it would be in YAML. It is validated as soon as its section is whole."""


class Output(BaseModel, defer_build=True):
    output_type: str = ""
    name: str = "stdout"
    text: str | list[str] = ""
    data: dict[str, Any] = {}


class _Extras(BaseModel, defer_build=True):
    metadata: Data | None = None
    outputs: list[Output] | None = None
    attachments: dict[str, dict[str, Any]] | None = None


@dataclass(frozen=True, eq=False)
class SourceCell:
    id: str
    place: str
    """The file and the cell's number, for messages."""
    type: Literal["code", "markdown", "raw"]
    text: str
    metadata: Data = field(default_factory=dict)
    outputs: list[Output] = field(default_factory=list)
    has_run: bool = False

    def says(self, sentence: str) -> str:
        return f"{self.place}: {sentence}"

    def error(self, sentence: str) -> InputError:
        return InputError(self.says(sentence))


@dataclass
class Source:
    name: str
    cells: list[SourceCell]
    metadata: Data
    images: dict[str, bytes] = field(default_factory=dict)
    """Attachments, by the file name that the cells now link to."""
    notes: list[str] = field(default_factory=list)
    """What did not carry over. Readers add to it."""


def block_of(metadata: Data, key: str, place: str) -> Data:
    found = metadata.get(key) or {}
    if not isinstance(found, dict):
        raise InputError(_("{place}: {key} must be a block of keys and values.", place=place, key=key))
    return found


def read_source(document: Data, name: str) -> Source:
    notebook = from_nbformat(document, name)
    if not is_python(notebook.language):
        raise InputError(_("{path} is in {language}. Lessons are in Python.", path=name, language=notebook.language))
    if notebook.lesson:
        raise InputError(
            _(
                "{path} is a learner's notebook, which has no solutions. Use `build --author` to get one to edit.",
                path=name,
            )
        )
    source = Source(name, [], document.get("metadata") or {})
    for number, (cell, raw) in enumerate(zip(notebook.cells, document["cells"], strict=True), 1):
        place = _("{path}, cell {number}", path=name, number=number)
        try:
            extras, text = _Extras.model_validate(raw), cell.source
            for link, file_name, content in _attachments(extras):
                pattern = rf"attachment:({re.escape(link)}|{re.escape(quote(link))})(?![\w.-])"
                text, uses = re.subn(pattern, file_name, text)
                source.images |= {file_name: content} if uses else {}
            text.encode()
        except (ValidationError, ValueError, TypeError):
            raise InputError(_("{place}: the cell is damaged.", place=place)) from None
        outputs = extras.outputs or []
        has_run = bool(outputs) or cell.execution_count is not None
        source.cells.append(SourceCell(cell.id, place, cell.type, text, extras.metadata or {}, outputs, has_run))
    return source


def _attachments(extras: _Extras) -> Iterator[tuple[str, str, bytes]]:
    for link, bundle in (extras.attachments or {}).items():
        for kind, encoded in sorted(bundle.items(), key=lambda item: not item[0].startswith("image/"))[:1]:
            text = "".join(encoded)
            content = text.encode() if text.lstrip().startswith("<") else base64.b64decode(text)
            yield link, image_name(link, kind, content), content


def image_name(link: str, kind: str, content: bytes) -> str:
    """Every pasted image is called `image.png`, and lessons share a folder, so the name tells the content."""
    digest = hashlib.sha256(content).hexdigest()[:8]
    stem = re.sub(r"[^\w-]+", "-", link.rpartition(".")[0] or link).removesuffix(f"-{digest}")[:60]
    return f"images/{stem}-{digest}{mimetypes.guess_extension(kind) or ''}"
