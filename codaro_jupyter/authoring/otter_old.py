"""The notebooks of otter before version 4, which have no blocks, as the cells that today's would have."""

import re
from collections.abc import Iterator
from dataclasses import replace

from codaro_jupyter.authoring.source import SourceCell
from codaro_jupyter.i18n import _

_SETTINGS = re.compile(
    r"^[ \t]*```\w*\s*BEGIN (QUESTION|ASSIGNMENT)[ \t]*\r?\n(.*?)^[ \t]*```", re.DOTALL | re.MULTILINE
)
_TEST = re.compile(r"##?[ \t]*(hidden[ \t]*)?test.*|(?=.*#\s*BEGIN\s*TEST\s*CONFIG)", re.IGNORECASE)
_WRITTEN_SOLUTION = re.compile(r"^(<strong>|\*\*)solution:?(</strong>|\*\*)", re.IGNORECASE | re.MULTILINE)


def is_old(cells: list[SourceCell]) -> bool:
    return any(map(_settings, cells))


def in_blocks(cells: list[SourceCell], notes: list[str]) -> Iterator[SourceCell]:
    starts = [n for n, cell in enumerate(cells) if _settings(cell)]
    yield from _outside(cells[: starts[0]], notes)
    for start, end in zip(starts, [*starts[1:], len(cells)], strict=True):
        cell, below = cells[start], cells[start + 1 : end]
        found = _settings(cell)
        assert found is not None
        text = replace(cell, text=cell.text[: found.start()] + cell.text[found.end() :])
        if found[1] == "ASSIGNMENT":
            yield _raw(cell, f"ASSIGNMENT CONFIG\n{found[2]}")
            yield from _outside([text, *below], notes)
            continue
        # A question runs to its last test, or else to its answer.
        answers = [n for n, other in enumerate(below, 1) if other.type == "code" or _is_written_solution(other)]
        size = max([n for n, other in enumerate(below, 1) if _test(other)] or answers[:1] or [0])
        yield from (_raw(cell, f"BEGIN QUESTION\n{found[2]}"), text, *_body(below[:size]), _raw(cell, "END QUESTION"))
        yield from _outside(below[size:], notes)


def _settings(cell: SourceCell) -> re.Match[str] | None:
    return _SETTINGS.search(cell.text) if cell.type == "markdown" else None


def _test(cell: SourceCell) -> re.Match[str] | None:
    return _TEST.match(cell.text) if cell.type == "code" else None


def _is_written_solution(cell: SourceCell) -> bool:
    return cell.type == "markdown" and _WRITTEN_SOLUTION.search(cell.text) is not None


def _raw(cell: SourceCell, text: str) -> SourceCell:
    return replace(cell, type="raw", text=f"# {text}")


def _body(cells: list[SourceCell]) -> Iterator[SourceCell]:
    for cell, below in zip(cells, [*cells[1:], None], strict=False):
        if test := _test(cell):
            block, cell = "TESTS", replace(cell, text=("# HIDDEN" if test[1] else "") + cell.text[test.end() :])
        elif cell.type == "code" or _is_written_solution(cell):
            block = "SOLUTION"
        elif below and _is_written_solution(below):
            block = "PROMPT"
        else:
            yield cell
            continue
        yield from (_raw(cell, f"BEGIN {block}"), cell, _raw(cell, f"END {block}"))


def _outside(cells: list[SourceCell], notes: list[str]) -> Iterator[SourceCell]:
    for cell in cells:
        if _is_written_solution(cell):
            notes.append(cell.says(_("This written solution is in no question, so it was left out.")))
        else:
            yield cell
