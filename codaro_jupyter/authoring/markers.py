"""The marked regions of a cell: solutions, hidden tests, mark schemes and AUTOTEST lines."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass

from codaro_jupyter.authoring.source import SourceCell
from codaro_jupyter.checks.syntax import indent_of, syntax_tree
from codaro_jupyter.i18n import _

SOLUTION = "SOLUTION"
STARTER = "STARTER"
HIDDEN = "HIDDEN TESTS"
MARK_SCHEME = "MARK SCHEME"

_AUTOTEST = re.compile(r"^([ \t]*)#[# \t]*(HASHED\s+)?AUTOTEST\b(.*)$", re.MULTILINE)


@dataclass
class Region:
    marked: bool
    lines: list[str]
    indent: str = ""
    """Of the line that begins it."""

    @property
    def text(self) -> str:
        return "\n".join(self.lines)


def _marker(line: str, kind: str, *, anywhere: bool) -> str | None:
    found = re.search(f"(BEGIN|END) {kind}", line) if anywhere else None
    found = found or re.fullmatch(rf"(?!#\|)\s*[#=<*][\W_]*(BEGIN|END)\s+{kind}[\W_]*", line, re.IGNORECASE)
    return found[1].upper() if found else None


def has_marker(text: str, kind: str, *, anywhere: bool = False) -> bool:
    return any(_marker(line, kind, anywhere=anywhere) for line in text.split("\n"))


def regions(cell: SourceCell, text: str, kind: str, *, anywhere: bool = False) -> list[Region]:
    """`text` without its marker lines. nbgrader takes a marker `anywhere` in a line; we take only a line of its own."""
    found = [Region(False, [])]
    for line in text.split("\n"):
        marker = _marker(line, kind, anywhere=anywhere)
        if marker is None:
            found[-1].lines.append(line)
        elif (marker == "BEGIN") != found[-1].marked:
            found.append(Region(marker == "BEGIN", [], indent_of(line)))
        else:
            raise unpaired(cell, kind, marker)
    if found[-1].marked:
        raise unpaired(cell, kind, "BEGIN")
    return found


def unpaired(cell: SourceCell, kind: str, marker: str) -> Exception:
    other = "END" if marker == "BEGIN" else "BEGIN"
    return cell.error(_("{marker} has no {other} to go with it.", marker=f"{marker} {kind}", other=f"{other} {kind}"))


def joined(found: list[Region], stub: str | None = None) -> str:
    """The regions as one text; with `stub`, that stands for each marked one."""
    lines: list[str] = []
    for region in found:
        stubbed = region.marked and stub is not None
        lines += [region.indent + line for line in (stub or "").splitlines()] if stubbed else region.lines
    return "\n".join(lines).strip("\n")


def has_autotest(text: str) -> bool:
    return _AUTOTEST.search(text) is not None


def autotests(text: str) -> Iterator[tuple[str, list[str], bool]]:
    """Each run of code, with the expressions on the AUTOTEST line that ends it and whether they are hashed."""
    start = 0
    for line in _AUTOTEST.finditer(text):
        yield text[start : line.start()], [call.strip() for call in line[3].split(";") if call.strip()], bool(line[2])
        start = line.end()
    yield text[start:], [], False


def autotest_in_block(text: str) -> bool:
    """nbgrader writes its asserts at the margin, so what counts is the code around the line and not its indent."""
    return has_autotest(text) and not all(stands_alone(code) for code, _calls, _hashed in autotests(text))


def inline_autotests(text: str) -> str:
    """The expressions as code that only has to run."""
    return _AUTOTEST.sub(lambda line: line[1] + (line[3].strip() or "pass"), text)


def stands_alone(code: str) -> bool:
    """Whether this is whole statements, and not a piece of a block."""
    lines = [line for line in code.split("\n") if line.strip() and not line.lstrip().startswith("#")]
    return syntax_tree(code) is not None and not (lines and indent_of(lines[0]))


def does_something(code: str) -> bool:
    """More than comments and a docstring."""
    tree = syntax_tree(code)
    return tree is None or len(tree.body) > (ast.get_docstring(tree) is not None)
