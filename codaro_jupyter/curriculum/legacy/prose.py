"""The original's prose is close to plain text. These make Markdown that shows it as it was typed."""

import re
from typing import Any

from codaro_jupyter.markup import fenced, paragraphs

Keys = dict[Any, Any]
"""A YAML mapping, before any model has read it."""

_FENCED = re.compile(r"(^ *```.*?^ *```[^\n]*)", re.DOTALL | re.MULTILINE)
_SUITE = re.compile(
    r"(^(?:async|class|def|elif|else|except|finally|for|if|match|try|while|with)\b.*:(?:\n[ \t]+\S.*)+)", re.MULTILINE
)
_VERBATIM = re.compile(r"(`+[^`\n]+`+|<?https?://[^\s)]+)")
# What Markdown would swallow: a paragraph where the first pattern is found has the second replaced.
_HAZARDS = [
    (re.compile(danger, re.MULTILINE), re.compile(text, re.MULTILINE), safe)
    for danger, text, safe in (
        (r"(?<!\w)__+[^\s_][\s\S]{0,500}?(?<![\s_])__+(?!\w)|^ *_{3,} *$", r"(?a)(?<![\w.])[\w.]*__\w*", r"`\g<0>`"),
        ("<", r"(?:<(?!br\b)[/!?]?[A-Za-z][^<>\n]*>)+", r"`\g<0>`"),
        (r"\$[^$]*\$", r"(?a)(?<![^\s(])\$(?:\d[\d,.]*)?(?![\w\\{(^$])", r"`\g<0>`"),
        (r"(?<!~)~[^\s~][^~]*(?<!\s)~(?!~)", r"(?<!\\)~", r"\\~"),
        ("^# ", r"^# .*", r"`\g<0>`"),
    )
]


def plain(value: object) -> str:
    """Any value as text. An unquoted colon makes a mapping of a sentence; this makes it the sentence again."""
    if isinstance(value, dict):
        return ", ".join(f"{plain(key)}: {plain(item)}".rstrip() for key, item in value.items())
    if isinstance(value, list):
        return ", ".join(map(plain, value))
    return "" if value is None else str(getattr(value, "written", value))


def lines(value: object) -> str:
    """Code or output, which may have been written as a list of its lines."""
    return "\n".join(map(plain, listed(value)))


def listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def markdown(value: object) -> str:
    return paragraphs(*(part if n % 2 else _unfenced(part) for n, part in enumerate(_FENCED.split(plain(value)))))


def _unfenced(text: str) -> str:
    return paragraphs(*(fenced(part, "python") if n % 2 else _prose(part) for n, part in enumerate(_SUITE.split(text))))


def _prose(text: str) -> str:
    return paragraphs(*map(_paragraph, text.split("\n\n")))


def _paragraph(text: str) -> str:
    for danger, pattern, safe in _HAZARDS:
        if danger.search(text):
            parts = _VERBATIM.split(text)
            parts[::2] = [pattern.sub(safe, part) for part in parts[::2]]
            text = "".join(parts)
    return re.sub(r"(?<=[^\s|])\n(?=[^\n])", "  \n", text)
