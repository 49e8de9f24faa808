"""Find the code in a model's text."""

import re
import textwrap
from dataclasses import dataclass

_CODE = re.compile(
    r"(?P<fence>`{3,}|~{3,})[^\n]*\n(?P<block>.*?)(?:(?P=fence)|\Z)|(?P<ticks>`+)(?P<inline>.+?)(?P=ticks)", re.DOTALL
)
_SIGN_OF_CODE = re.compile(r"[`~=\[{<]|\w\(|^[ \t]|^(def|for|while|if|return|import|from|class)\b", re.MULTILINE)


@dataclass(frozen=True)
class Piece:
    code: str
    start: int
    end: int


def prose_end(text: str) -> int:
    """How much of this unfinished text is whole sentences before any sign of code."""
    sign = _SIGN_OF_CODE.search(text)
    ends = [found.end() for found in re.finditer(r"[.!?。][ \n]", text[: sign.start() if sign else len(text)])]
    return ends[-1] if ends else 0


def code_pieces(text: str) -> list[Piece]:
    pieces = [Piece(textwrap.dedent(m["block"] or m["inline"] or ""), m.start(), m.end()) for m in _CODE.finditer(text)]
    return pieces or ([Piece(textwrap.dedent(text), 0, len(text))] if _SIGN_OF_CODE.search(text) else [])
