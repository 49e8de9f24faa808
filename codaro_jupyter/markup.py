"""Markdown made from text that must show as it was written."""

import re


def paragraphs(*parts: str | None) -> str:
    return "\n\n".join(part.strip("\n") for part in parts if part and part.strip())


def literal(text: str) -> str:
    """As Markdown that shows it as it was written."""
    return re.sub(r"([\\`*_\[\]<>&$~|#])", r"\\\1", " ".join(text.split()))


def _longest_backticks(text: str) -> int:
    return max(map(len, re.findall("`+", text)), default=0)


def fenced(code: str, language: str = "") -> str:
    fence = "`" * max(3, _longest_backticks(code) + 1)
    return f"{fence}{language}\n" + code.strip("\n") + f"\n{fence}"


def code_span(text: str) -> str:
    """`text` as Markdown code, whatever backticks or lines it has."""
    text = text.strip("\n")
    if "\n" in text:
        return f"\n\n{fenced(text)}\n\n"
    longest = _longest_backticks(text)
    fence, pad = "`" * (longest + 1), " " if longest or not text else ""
    return f"{fence}{pad}{text}{pad}{fence}"
