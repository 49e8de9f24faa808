"""Find the code in a model's text, however it is marked up, and also where it is not."""

import ast
import html
import re
import textwrap
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from codaro_jupyter.checks.syntax import string_literals, syntax_tree

_MARKED = re.compile(
    r"(?P<fence>`{3,}|~{3,})[^\n`]*\n(?P<block>.*?)(?:(?P=fence)|\Z)"
    r"|<(?P<tag>pre|code|tt|kbd)\b[^>]*>(?P<html>.*?)</(?P=tag)>"
    r"|(?P<ticks>`+)(?P<inline>.+?)(?P=ticks)",
    re.DOTALL | re.IGNORECASE,
)
_KEYWORDS = "def|for|while|if|elif|else|return|import|from|class|try|except|with|yield|raise"
_SIGN_OF_CODE = re.compile(rf"[`~=\[{{<]|\w\(|^[ \t>]|^({_KEYWORDS})\b", re.MULTILINE)
_HEADER = re.compile(rf"\s*({_KEYWORDS})\b.*:\s*(#.*)?")
_MARGINS = (r"\s*(>>>|\.\.\.) ?", r"\s*> ?", r"\s*#+ ?", r"\s*\d+[.:)|]? ", r"\s*[-*+] ")


@dataclass(frozen=True)
class Piece:
    code: str
    start: int
    end: int


def prose_end(text: str) -> int:
    """How much of this unfinished text is whole sentences before any sign of code."""
    sign = _SIGN_OF_CODE.search(text)
    ends = [found.end() for found in re.finditer(r"(?<!\d)[.!?。][ \n]", text[: sign.start() if sign else len(text)])]
    return ends[-1] if ends else 0


def code_pieces(text: str) -> list[Piece]:
    """In order, and never overlapping."""
    if "`" not in text and is_code(whole := _cleaned(text)):
        return [Piece(whole, 0, len(text))]
    pieces: list[Piece] = []
    position = 0
    for found in _MARKED.finditer(text):
        pieces += _unmarked(text, position, found.start())
        code = (
            found["block"] or found["inline"] or html.unescape(re.sub(r"</?(pre|code)[^>]*>", "", found["html"] or ""))
        )
        if is_code(code := _cleaned(code)) or (found["block"] and code.strip()):
            pieces.append(Piece(code, found.start(), found.end()))
        position = found.end()
    return [*pieces, *_unmarked(text, position, len(text))]


def is_code(code: str) -> bool:
    """A name or a value by itself only mentions something."""
    tree = syntax_tree(textwrap.dedent(code))
    if tree is None:
        return any(map(_HEADER.fullmatch, code.splitlines())) and all(map(_is_code_line, code.strip().splitlines()))
    mentions = (ast.Name, ast.Constant)
    return any(
        not (isinstance(node, ast.Expr) and isinstance(node.value, mentions))
        and getattr(node, "value", True) is not None
        for node in tree.body
    )


def _is_code_line(line: str) -> bool:
    return not line.strip() or bool(_HEADER.fullmatch(line)) or syntax_tree(line.strip()) is not None


def _cleaned(code: str) -> str:
    """Without invisible characters, look-alikes, or a margin of prompts, quote marks, numbers or diff signs."""
    code = "".join(c for c in unicodedata.normalize("NFKC", code) if unicodedata.category(c) != "Cf")
    lines = code.translate(str.maketrans("“”‘’", "\"\"''")).expandtabs(4).strip("\n").split("\n")
    if any(line.startswith("+") for line in lines) and all(line[:1] in "+- @" for line in lines):
        lines = [line[1:] for line in lines if not line.startswith(("-", "+++", "@@"))]
    if any(line.lstrip().startswith(">>>") for line in lines):
        lines = [line for line in lines if line.lstrip().startswith((">>>", "..."))]
    for margin in _MARGINS:
        if all(re.match(margin, line) for line in lines if line.strip()):
            lines = [re.sub(f"^{margin}", "", line) for line in lines]
    return "\n".join(lines).rstrip()


def _unmarked(text: str, start: int, end: int) -> Iterator[Piece]:
    """Lines that are code, and code that ends a sentence, each as a piece of its own."""
    for line in re.finditer(r"[^\n]+", text[start:end]):
        offsets = [
            0,
            *(
                found.end()
                for found in re.finditer(
                    rf"^\s*(\d+[.)]|[-*]) +|: +|\b(write|use|try|type|is|be) +|\| *|(?=\b({_KEYWORDS})\b)", line[0]
                )
            ),
        ]
        for offset in offsets[:20]:
            code = _cleaned(html.unescape(line[0][offset:]).rstrip(" .|")).removeprefix("**").removesuffix("**")
            if _SIGN_OF_CODE.search(code.strip()) and is_code(code):
                yield Piece(code, start + line.start() + offset, start + line.end())
                break


def quoted_code(code: str) -> list[str]:
    """Code inside the strings and comments of `code`, which a learner can copy out."""
    comments = "\n".join(re.findall(r"#[ ]?(.*)", code))
    texts = [*sorted(string_literals(textwrap.dedent(code))), comments]
    return [piece.code for text in texts if len(text) > 5 for piece in code_pieces(text)]
