"""A recipe: a Python file in percent format, and the notebook cell that rehearses it."""

import hashlib
import importlib.util
import itertools
import re
import shlex
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from codaro_jupyter.errors import InputError, NotFoundError
from codaro_jupyter.i18n import _
from codaro_jupyter.parsing import parser
from codaro_jupyter.paths import numbered, read_bytes

FOLDER = "automations"
MAX_BYTES = 1_000_000

_CELL_COMMAND = "%%script jupyter codaro task cell "
"""IPython's own magic hands the rest of the cell to that command as text, so no kernel ever runs it, plugin or none."""
_FORMAT = {"extension": ".py", "format_name": "percent", "comment_magics": False}


def digest_of(source: bytes) -> str:
    return hashlib.sha256(source).hexdigest()


def read_recipe(file: Path) -> bytes:
    if not file.is_file():
        raise NotFoundError(_("There is no recipe {path}.", path=file))
    if file.suffix.lower() != ".py":
        raise InputError(_("{path} is not a recipe. A recipe is a Python file whose name ends in .py.", path=file))
    return read_bytes(file, MAX_BYTES)


def require_python(source: bytes, name: str) -> None:
    try:
        with parser():
            compile(source, name, "exec", dont_inherit=True)
        text_of(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        problem, line = (error.msg, error.lineno) if isinstance(error, SyntaxError) else (str(error), 1)
        raise InputError(
            _("{path}, line {line}: this is not valid Python ({problem}).", path=name, line=line or 1, problem=problem)
        ) from None


def text_of(source: bytes) -> str:
    return importlib.util.decode_source(source)


def title_of(source: bytes) -> str | None:
    found = re.match(r"\ufeff?\s*#\s%%\s\[markdown\]\s*[\r\n]#\s#\s([^\r\n]+)", source[:2000].decode(errors="replace"))
    return found[1].strip() if found else None


def plain_title(title: str) -> str:
    # On a file's second line, Python would take "coding:" for the name of its encoding.
    return re.sub(r"coding(?=[:=])", "coding ", " ".join(unicodedata.normalize("NFC", title).split()))


def paths_for(title: str) -> Iterator[str]:
    """Where a recipe of this title may go: the first that is free or has the same title."""
    slug = re.sub(r"[\W_]+", "-", title.lower()).strip("-")[:60].strip("-")
    # A one-word name such as csv.py would be imported in place of the library.
    slug = slug if "-" in slug else f"{slug}-recipe".lstrip("-")
    return (f"{FOLDER}/{name}.py" for name in numbered(slug))


def _written(cells: list[Any]) -> bytes:
    import jupytext  # type: ignore[import-untyped]
    from nbformat.v4 import new_notebook

    notebook = new_notebook(cells=cells, metadata={"jupytext": {"notebook_metadata_filter": "-all"}})
    return str(jupytext.writes(notebook, dict(_FORMAT))).encode()


def _automation_cell(code: str) -> Any:
    from nbformat.v4 import new_code_cell

    return new_code_cell(code.replace("\r\n", "\n").strip("\n").rstrip(), metadata={"title": "[automation]"})


def compose(markdown: str, code: str) -> bytes:
    from nbformat.v4 import new_markdown_cell

    return _written([new_markdown_cell("\n".join(markdown.splitlines())), _automation_cell(code)])


def with_code(source: bytes, code: str) -> bytes:
    """The recipe with this code in place of its own: the very same bytes if that is what it has."""
    text, cell = text_of(source), _automation_cell(code)
    if text.partition("# %% [automation]\n")[2].strip() == cell.source.strip():
        return source
    import jupytext

    cells = jupytext.reads(text, dict(_FORMAT)).cells
    return _written([*itertools.takewhile(lambda other: other.cell_type == "markdown", cells), cell])


def cell_source(path: str, code: str) -> str:
    return f"{_CELL_COMMAND}{shlex.quote(path) if ' ' in path else path}\n{_automation_cell(code).source}"


def split_cell(source: str) -> tuple[str, str]:
    """The recipe's path and the code."""
    first, _newline, code = source.lstrip().partition("\n")
    if not first.startswith(_CELL_COMMAND):
        raise InputError(
            _("This cell has lost its first line, which names its recipe. Undo that, or ask for the recipe again.")
        )
    return first.removeprefix(_CELL_COMMAND).strip().strip("'\""), code
