"""Set a prediction beside what a run really gave. Spacing and quote style are no mismatch."""

import re
from collections.abc import Mapping

from codaro_jupyter.curriculum.cells import Cell, shorten
from codaro_jupyter.i18n import _
from codaro_jupyter.parsing import literal_value
from codaro_jupyter.store.events import Aspect, Comparison
from codaro_jupyter.workspace.observed import Described

MAX_SHOWN = 600

_ANY_ERROR = r"(an? )?(error|exception)|오류|에러"
_ERROR_NAME = r"[a-z]+ ?(error|exception)\b"
_WRAPPER = re.compile(r"(?:np\.\w+|array|dtype)\((.*?)(?:,\s*dtype=[^,]+)?\)", re.DOTALL)
_TOKEN = re.compile(r"""\d+\.\d*|\w+|[^\s,'"`‘’“”]""")


def _tokens(text: str) -> list[str]:
    """`3.0` is `3` and `np.int64(3)` too, since the kind of number is the dtype's business."""
    tokens = _TOKEN.findall(_WRAPPER.sub(r"\1", text).replace("−", "-"))
    return [
        t.lower() if t.lower() in ("true", "false", "none", "nan") else re.sub(r"(?<=\d)\.0?$", "", t) for t in tokens
    ]


def _unordered(text: str) -> object:
    try:
        return literal_value(text) if text.startswith("{") else None
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        return None


def _same_text(predicted: str, actual: str) -> bool:
    said, shown = _tokens(predicted), _tokens(actual)
    items_alone = shown[:1] in (["["], ["("]) and shown[-1] in ("]", ")") and bool(said) and said == shown[1:-1]
    unordered = _unordered(predicted.strip())
    return said == shown or items_alone or (unordered is not None and unordered == _unordered(actual.strip()))


def _value(predicted: str, cell: Cell, result: Described | None) -> tuple[str, bool]:
    """An example may print several lines, and its question be about the last."""
    lines = cell.output.splitlines()
    readings = [cell.output, *lines[-1:], *([result.value] if result else [])]
    if result and result.type == "Series":
        readings.append("[" + " ".join(row.split()[-1] for row in result.value.splitlines()[:-1] if row.strip()) + "]")
    if not cell.output:
        readings += ["None", "nothing", _("nothing")]
    return cell.output or _("nothing"), any(_same_text(predicted, reading) for reading in readings)


def _shape(predicted: str, cell: Cell, result: Described | None) -> tuple[str, bool]:
    shown = cell.output.rpartition("\n")[2]
    if result and result.shape is not None:
        shown = str(tuple(result.shape))
    elif not re.fullmatch(r"\([\d, ]*\)", shown):
        if not result or result.length is None:
            return _("no shape"), False
        shown = str((result.length,))
    return shown, re.findall(r"-?\d+", predicted) == re.findall(r"\d+", shown)


def _dtype(predicted: str, cell: Cell, result: Described | None) -> tuple[str, bool]:
    shown = cell.output.rpartition("\n")[2]
    if result and not result.type.lower().endswith("dtype") and result.type != "type":
        shown = result.dtype or result.type

    def name(text: str) -> str:
        return re.sub(r"\b(np|numpy|dtype|class)\b|\W", "", text).lower()

    return shown or _("nothing"), name(predicted) in (name(shown), name(shown).rstrip("0123456789"))


def _error(predicted: str, cell: Cell) -> tuple[str, bool]:
    if cell.error is None:
        return _("no error"), False
    named = cell.error.name.lower() in "".join(predicted.lower().split())
    return cell.error.name, named or re.fullmatch(_ANY_ERROR, predicted.strip(" .!"), re.IGNORECASE) is not None


def compare(expected: Mapping[Aspect, str], cell: Cell, result: Described | None) -> list[Comparison]:
    """`cell` has its outputs, and `result` is its last expression's value, if the kernel could say."""
    said = dict(expected)
    value = said.get("value", "").strip()
    names_an_error = re.match(rf"({_ANY_ERROR})\W*$|(an? )?{_ERROR_NAME}", value, re.IGNORECASE)
    if names_an_error and "error" not in said and not _value(value, cell, result)[1]:
        said["error"] = said.pop("value")
    if cell.error:
        said.setdefault("error", "")
    judges = {"value": _value, "shape": _shape, "dtype": _dtype}
    comparisons = []
    for aspect, predicted in said.items():
        actual, same = _error(predicted, cell) if aspect == "error" else judges[aspect](predicted, cell, result)
        comparisons.append(
            Comparison(
                aspect=aspect, predicted=predicted or _("no error"), actual=shorten(actual, MAX_SHOWN), same=same
            )
        )
    return comparisons
