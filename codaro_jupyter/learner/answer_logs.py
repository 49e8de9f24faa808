"""A class's answers as a table of `learner,outcome,item,correct`, in time order."""

import gzip
import io
import re
import unicodedata
import zlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from codaro_jupyter.csv_files import MAX_TITLE_LINES, csv_text, decoded, lines_of, possible_headings, reading
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.learner.evidence import weigh_attempt
from codaro_jupyter.learner.history import History, in_order
from codaro_jupyter.learner.rounds import repaired_by
from codaro_jupyter.paths import read_bytes
from codaro_jupyter.store.events import Attempted, Event

COLUMNS = ("learner", "outcome", "item", "correct")
MAX_BYTES = 100_000_000
MAX_ROWS = 1_000_000

_FORMULA = re.compile(r"[=+@\s-]")
"""No lesson's id starts so, and a spreadsheet would run it."""
_SPOILED = re.compile(r"\d([.,]\d{1,20})?E\+\d\d|#N/A|#(DIV/0|REF|VALUE|NUM)!|#NAME\?")
_TRUTH = {"true": True, "yes": True, "false": False, "no": False}


class Row(NamedTuple):
    learner: str
    outcome: str
    item: str
    correct: bool


def _text(path: Path) -> str:
    content = read_bytes(path, MAX_BYTES)
    try:
        if path.suffix.lower() == ".gz":
            with gzip.open(io.BytesIO(content)) as file:
                content = file.read(MAX_BYTES + 1)
        if len(content) > MAX_BYTES:
            raise InputError(_("{path} is larger than the limit of {mb} MB.", path=path, mb=MAX_BYTES // 1_000_000))
        return unicodedata.normalize("NFKC", decoded(content, path))
    except (OSError, EOFError, zlib.error):
        raise InputError(_("{path} is not a whole gzip file.", path=path)) from None


def _header(lines: list[str], path: Path) -> tuple[int, str, list[str]]:
    """Its line number, the separator under which it names the four columns, and all of its names."""
    for number, separator, cells in possible_headings(lines, 10_000):
        names = [name.strip().lower() for name in cells]
        if all(names.count(column) == 1 for column in COLUMNS):
            return number, separator, names
    raise InputError(
        _(
            "{path} needs a first line that names each of these columns once: {names}.",
            path=path,
            names=", ".join(COLUMNS),
        )
    )


def read_answers(path: Path) -> list[Row]:
    text = _text(path)
    if max(text.count("\n"), text.count("\r")) > MAX_ROWS + MAX_TITLE_LINES:
        raise InputError(_("{path} has more than the limit of {n} rows.", path=path, n=f"{MAX_ROWS:,}"))
    lines = lines_of(text)
    start, separator, names = _header(lines, path)
    places = [names.index(column) for column in COLUMNS]
    rows = []
    with reading(lines, separator, start, path) as reader:
        for record in reader:
            fields = [field.strip() for field in record]
            if any(fields) and [field.lower() for field in fields] != names:
                rows.append(_row(fields + [""] * (len(names) - len(fields)), places, len(names)))
    return rows


def first_tries(learner: str, events: Iterable[Event]) -> list[Row]:
    """A learner's first result on each exercise. A pass after a hint is not one of their own."""
    history, rows = History(), []
    for event in in_order(events):
        if isinstance(event, Attempted) and not repaired_by(event.lesson):
            before = history.exercises[event.lesson, event.section]
            if not before.wrong_answers and (answer := weigh_attempt(event, before)):
                correct = answer.correct and not (before.hints or before.solution_shown)
                rows += [Row(learner, outcome, answer.item, correct) for outcome in answer.outcomes[:1]]
        history.take(event)
    return rows


def answers_csv(rows: Iterable[Row]) -> bytes:
    safe = (row for row in rows if not _FORMULA.match(row.outcome) and not _FORMULA.match(row.item))
    return csv_text([COLUMNS, *((*row[:3], int(row.correct)) for row in safe)]).encode()


def _row(fields: list[str], places: list[int], width: int) -> Row:
    if any(fields[width:]):
        raise ValueError(_("there are more values than columns."))
    learner, outcome, item, correct = (fields[place] for place in places)
    if not (learner and outcome):
        raise ValueError(_("the learner or the outcome is empty."))
    return Row(_id(learner), _id(outcome), _id(item), _truth(correct))


def _id(text: str) -> str:
    """Spreadsheets and pandas take an id for a number. `12.0` is still 12, but `1.2E+11` could be many."""
    if _SPOILED.fullmatch(text):
        raise ValueError(_("a spreadsheet has turned an id into “{value}”. Format that column as text.", value=text))
    return text[:-2] if text.endswith(".0") and text[:-2].isdigit() else text


def _truth(text: str) -> bool:
    if text.lower() in _TRUTH:
        return _TRUTH[text.lower()]
    with suppress(ValueError):
        if (number := float(text.replace(",", "."))) in (0, 1):
            return bool(number)
    raise ValueError(_("correct must be 1 or 0, not “{value}”.", value=text[:40]))
