"""CSV as spreadsheets save it and open it."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _

if TYPE_CHECKING:
    from _csv import Reader

MAX_TITLE_LINES = 20


class HeadingLine(NamedTuple):
    number: int
    separator: str
    cells: list[str]


def decoded(content: bytes, name: str | Path) -> str:
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise InputError(_("{path} is not UTF-8 text. Save it as “CSV UTF-8”.", path=name)) from None


def lines_of(text: str) -> list[str]:
    """`str.splitlines` would also split at characters that a cell may hold."""
    return io.StringIO(text, newline="").readlines()


def possible_headings(lines: Sequence[str], max_chars: int) -> Iterator[HeadingLine]:
    """Each of the first lines under each separator, since a title may stand above the headings."""
    for number, line in enumerate(lines[:MAX_TITLE_LINES], 1):
        for separator in ",;\t|":
            cells = next(csv.reader([line[:max_chars]], delimiter=separator, skipinitialspace=True), [])
            yield HeadingLine(number, separator, cells)


@contextmanager
def reading(lines: Sequence[str], separator: str, skipped: int, name: str | Path) -> Iterator["Reader"]:
    """The rows below the `skipped` lines. A `ValueError` in the block is reported with the line being read."""
    reader = csv.reader(lines[skipped:], delimiter=separator, skipinitialspace=True, strict=True)
    try:
        yield reader
    except (csv.Error, ValueError) as error:
        line = skipped + reader.line_num
        raise InputError(_("{path}, line {line}: {problem}", path=name, line=line, problem=error)) from None


def inert(text: str) -> str:
    """A spreadsheet runs a cell that starts like a formula, unless a quote comes first."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) or text.startswith(("\t", "\r")) else text


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    """The cells just as they are, for another program to read."""
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def spreadsheet_text(rows: Iterable[Iterable[str | float | None]]) -> str:
    """For a person to open: text stays text, and a cell with no value stays empty."""
    text = csv_text(map(_cell, row) for row in rows)
    # Excel reads a CSV as UTF-8 only if it starts with a byte order mark, which other readers would rather not see.
    return text if text.isascii() else "\ufeff" + text


def _cell(value: str | float | None) -> str:
    return "" if value is None else inert(value) if isinstance(value, str) else f"{value:.12g}"
