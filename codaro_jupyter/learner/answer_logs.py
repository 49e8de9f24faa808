"""A class's answers as a table of `learner,outcome,item,correct`, in time order."""

import csv
import gzip
import io
import zlib
from pathlib import Path
from typing import NamedTuple

from codaro_jupyter.curriculum.yaml_files import read_bytes
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _

COLUMNS = ("learner", "outcome", "item", "correct")
MAX_BYTES = 100_000_000
MAX_ROWS = 1_000_000
MAX_TITLE_LINES = 20

_TRUTH = dict.fromkeys(("1", "1.0", "1.00", "1,0", "1,00", "true", "yes"), True) | dict.fromkeys(
    ("0", "0.0", "0.00", "0,0", "0,00", "false", "no"), False
)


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
        return content.decode("utf-8-sig")
    except (OSError, EOFError, zlib.error):
        raise InputError(_("{path} is not a whole gzip file.", path=path)) from None
    except UnicodeDecodeError:
        raise InputError(_("{path} is not UTF-8 text. Save it as “CSV UTF-8”.", path=path)) from None


def _header(lines: list[str], path: Path) -> tuple[int, str, list[str]]:
    """Its line number, the separator under which it names the four columns, and all of its names."""
    for number, line in enumerate(lines[:MAX_TITLE_LINES], 1):
        for separator in ",;\t|":
            fields = next(csv.reader([line[:10_000]], delimiter=separator, skipinitialspace=True), [])
            names = [name.strip().lower() for name in fields]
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
    lines = io.StringIO(_text(path), newline="").readlines()
    if len(lines) > MAX_ROWS + MAX_TITLE_LINES:
        raise InputError(_("{path} has more than the limit of {n} rows.", path=path, n=f"{MAX_ROWS:,}"))
    start, separator, names = _header(lines, path)
    places = [names.index(column) for column in COLUMNS]
    reader, rows = csv.reader(lines[start:], delimiter=separator, skipinitialspace=True, strict=True), []
    try:
        for record in reader:
            fields = [field.strip() for field in record]
            if any(fields) and [field.lower() for field in fields] != names:
                rows.append(_row(fields + [""] * (len(names) - len(fields)), places, len(names)))
    except (csv.Error, ValueError) as error:
        raise InputError(
            _("{path}, line {line}: {problem}", path=path, line=start + reader.line_num, problem=error)
        ) from None
    return rows


def _row(fields: list[str], places: list[int], width: int) -> Row:
    if any(fields[width:]):
        raise ValueError(_("there are more values than columns."))
    learner, outcome, item, correct = (fields[place] for place in places)
    if not (learner and outcome):
        raise ValueError(_("the learner or the outcome is empty."))
    if correct.lower() not in _TRUTH:
        raise ValueError(_("correct must be 1 or 0, not “{value}”.", value=correct[:40]))
    return Row(learner, outcome, item, _TRUTH[correct.lower()])
