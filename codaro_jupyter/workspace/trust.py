"""Jupyter shows a notebook's HTML and scripts only if it has signed that very content, so an edit must sign again."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from jupyter_core.paths import jupyter_data_dir

# A damaged notebook or an unwritable store of signatures leaves the notebook untrusted, and must not cost the edit.
_CANNOT_TELL = (AttributeError, KeyError, TypeError, OSError, sqlite3.Error)


def is_trusted(document: dict[str, Any]) -> bool:
    """Never by a cell's own `trusted` mark, which anyone can write into a file."""
    with suppress(*_CANNOT_TELL):
        if not _has_rich_output(document):
            return True
        with _notary() as notary:
            return bool(notary.check_signature(_as_jupyter_reads(document)))
    return False


def sign(document: dict[str, Any]) -> None:
    with suppress(*_CANNOT_TELL):
        if _has_rich_output(document):
            with _notary() as notary:
                notary.sign(_as_jupyter_reads(document))


def _has_rich_output(document: dict[str, Any]) -> bool:
    outputs = (output for cell in document["cells"] for output in cell.get("outputs") or [])
    return any(output["output_type"] not in ("stream", "error") for output in outputs)


def _as_jupyter_reads(document: dict[str, Any]) -> Any:
    from nbformat.v4 import reads

    return reads(json.dumps(document))


@contextmanager
def _notary() -> Iterator[Any]:
    from nbformat.sign import NotebookNotary

    Path(jupyter_data_dir()).mkdir(parents=True, exist_ok=True)
    notary = NotebookNotary(data_dir=jupyter_data_dir())
    with closing(notary.store):
        yield notary
