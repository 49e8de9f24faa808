"""`blocks` as Markdown and code.

A block type's renderer takes the keys that it knows. Whatever is left, and every block of an unknown type, is
flattened by the shape of its data, so no text depends on our knowing its key.
"""

import html
import re
from collections.abc import Callable
from urllib.parse import quote

from codaro_jupyter.curriculum.legacy.prose import Keys, lines, listed, markdown, plain
from codaro_jupyter.markup import fenced, paragraphs

HEADERS = ("mainHeader", "sectionHeader", "hero")

_LOOKS = (
    "language",
    "style",
    "color",
    "accent",
    "variant",
    "layout",
    "align",
    "width",
    "height",
    "platform",
    "assetId",
)
_ICONS = ("emoji", "icon")
_NAMES = ("title", "label", "name", "term", "concept", "heading", "question", "token")
_CODE = ("code", "snippet", "starterCode", "solution", "command", "cmd")
_ADDRESSES = ("url", "href", "src", "link")
_PROSE = ("content", "text", "description", "detail", "explain", "meaning", "value", "subtitle", "infoBox")
_MARKS = {"myth": "❌", "truth": "✅", "do": "✅", "dont": "❌", "example": "→"}
_CALLOUT_ICONS = {"tip": "💡", "tipCard": "💡", "warning": "⚠️", "danger": "⚠️", "error": "⚠️"}


def type_of(block: object) -> str:
    return plain(block.get("type")) if isinstance(block, dict) else ""


def passages(blocks: list[object]) -> list[Keys]:
    """Prose, and the Python that follows it as a cell to run."""
    found = [{"text": "", "code": ""}]
    for block in blocks:
        code = ""
        if isinstance(block, dict) and type_of(block) == "code" and _language(block) in ("python", "py"):
            block = dict(block)
            code = _take_code(block)
        found[-1] = {"text": paragraphs(found[-1]["text"], rendered(block)), "code": code}
        if code:
            found.append({"text": "", "code": ""})
    return [passage for passage in found if any(passage.values())]


def rendered(block: object) -> str:
    if not isinstance(block, dict):
        return _flat(block)
    return _RENDERERS.get(type_of(block), _titled)(dict(block))


def folded(summary: str, body: str) -> str:
    return paragraphs(f"<details><summary>{html.escape(summary or '…', quote=False)}</summary>", body, "</details>")


def _take(keys: Keys, *names: str) -> str:
    return next((plain(keys.pop(name)) for name in names if plain(keys.get(name))), "")


def _take_code(block: Keys) -> str:
    return next((lines(block.pop(name)) for name in ("content", "code") if plain(block.get(name))), "")


def _language(block: Keys) -> str:
    return re.sub(r"[^\w+-]", "", plain(block.get("language", "python")).lower())


def _heading(block: Keys) -> str:
    return " ".join(f"{_take(block, *_ICONS)} {markdown(_take(block, *_NAMES))}".split())


def _wrapped(text: str, mark: str) -> str:
    return f"{mark}{text.strip()}{mark}" if text.strip() and "*" not in text else text


def _titled(block: Keys, body: str = "") -> str:
    kind = block.pop("type", None)
    heading, subtitle = _heading(block), _wrapped(markdown(_take(block, "subtitle")), "*")
    description = markdown(_take(block, "description"))
    if heading and kind in HEADERS:
        return paragraphs(f"### {heading}", subtitle, description, body, _rest(block))
    return paragraphs(_wrapped(heading, "**"), subtitle, description, body, _rest(block))


def _rest(keys: Keys) -> str:
    language = _language({"language": "", **keys})
    return paragraphs(*(_field(key, value, language) for key, value in keys.items() if not _is_look(key, value)))


def _is_look(key: object, value: object) -> bool:
    return value is None or (key in _LOOKS and isinstance(value, str | int) and " " not in str(value))


def _field(key: object, value: object, language: str) -> str:
    if key == "blocks":
        return paragraphs(*map(rendered, listed(value)))
    if isinstance(value, list | dict):
        if isinstance(value, dict) and key in _MARKS:
            value = {"icon": _MARKS[str(key)], **value}
        return _flat(value)
    if key in _CODE:
        return fenced(lines(value), language)
    if key in _ADDRESSES:
        return _link("", plain(value))
    if key in _MARKS:
        return f"{_MARKS[str(key)]} {markdown(value)}"
    return markdown(value) if key in (*_PROSE, *_NAMES, *_ICONS) else markdown({key: value})


def _flat(value: object) -> str:
    if isinstance(value, dict):
        keys = dict(value)
        return paragraphs(_wrapped(_heading(keys), "**"), _rest(keys))
    return _bullets(value) if isinstance(value, list) else markdown(value)


def _bullets(items: list[object], *, numbered: bool = False) -> str:
    bullets = []
    for number, item in enumerate(items, 1):
        marker = f"{number}. " if numbered else "- "
        bullets.append(marker + _item(item).replace("\n", "\n" + " " * len(marker)))
    return "\n".join(bullets)


def _item(item: object) -> str:
    if not isinstance(item, dict):
        return markdown(item)
    item = dict(item)
    if address := _take(item, *_ADDRESSES):
        head = f"{_take(item, *_ICONS)} {_link(_take(item, *_NAMES, 'text'), address)}".strip()
    else:
        head = _wrapped(_heading(item), "**")
    if english := _take(item, "english"):
        head += f" ({markdown(english)})"
    body = paragraphs(head, _rest(item))
    return body if "```" in body else body.replace("\n\n", "  \n")


def _link(label: str, address: str) -> str:
    """Only a web address leads anywhere: the original's own media are not in its lesson folders."""
    if not address.startswith(("http://", "https://")):
        return f"{markdown(label)} `{address}`".strip()
    target = quote(address, safe="%/:?#[]@!$&'*+,;=")
    return f"[{markdown(label)}]({target})" if label else f"<{target}>"


def _list(block: Keys) -> str:
    numbered = type_of(block) == "timeline" or plain(block.get("style")).startswith(("number", "order"))
    items = [
        {key: value for key, value in item.items() if (key, value) != ("step", number)}
        if numbered and isinstance(item, dict)
        else item
        for number, item in enumerate(listed(block.pop("items", None)), 1)
    ]
    return _titled(block, _bullets(items, numbered=numbered))


def _callout(block: Keys) -> str:
    icon = _CALLOUT_ICONS.get(plain(block.get("style")), _CALLOUT_ICONS.get(type_of(block)))
    if icon and not any(key in block for key in _ICONS):
        key = "title" if block.get("title") else "content"
        block[key] = f"{icon} {plain(block.get(key))}".replace(f"{icon} ```", f"{icon}\n```")
    return "\n".join(f"> {line}" for line in _titled(block).split("\n"))


def _grid(headers: list[object], rows: list[list[object]]) -> str:
    width = max(map(len, [headers, *rows]))

    def line(cells: list[object]) -> str:
        texts = [re.sub(r"\s*\n\s*", "<br>", _item(cell).strip()).replace("|", "\\|") for cell in cells]
        return "| " + " | ".join(texts + [""] * (width - len(cells))) + " |"

    return "\n".join([line(headers), "|" + " --- |" * width, *map(line, rows)]) if width else ""


def _table(block: Keys) -> str:
    given, headers = listed(block.pop("rows", None)), listed(block.pop("headers", None))
    # A row of one key is a sentence with an unquoted colon.
    keys = list(dict.fromkeys(key for row in given if isinstance(row, dict) and len(row) > 1 for key in row))
    keys = headers if all(header in keys for header in headers) and len(headers) == len(keys) else keys
    rows = [[row.get(k) for k in keys] if isinstance(row, dict) and len(row) > 1 else listed(row) for row in given]
    return _titled(block, _grid(headers or keys, rows))


def _compare(block: Keys) -> str:
    sides = [block.get("left"), block.get("right")]
    if not all(isinstance(side, dict) and not set(side) & set(_CODE) for side in sides):
        return _titled(block)
    left, right = dict(block.pop("left")), dict(block.pop("right"))
    headers: list[object] = [_heading(left), _heading(right)]
    cells: list[object] = [re.sub(r"(?m)^- ", "• ", _rest(side)) for side in (left, right)]
    return _titled(block, _grid(headers, [cells]))


def _expansion(block: Keys) -> str:
    """Often a worked answer, so it starts closed, and its code is not run for the learner."""
    return folded(f"{_take(block, *_ICONS)} {_take(block, 'title')}".strip(), _titled(block))


def _code(block: Keys) -> str:
    language, code = _language(block), _take_code(block)
    return _titled(block, code and fenced(code, language))


def _terminal(block: Keys) -> str:
    shown = [
        f"$ {plain(text)}" if key == "cmd" else plain(text)
        for line in listed(block.pop("lines", None))
        for key, text in (line.items() if isinstance(line, dict) else [("out", line)])
    ]
    return _titled(block, fenced("\n".join(shown), "console") if shown else "")


def _image(block: Keys) -> str:
    if not plain(block.get("src")).startswith("https://"):
        return _titled(block)
    return _titled(block, "!" + _link(_take(block, "alt") or "🖼", _take(block, "src")))


_RENDERERS: dict[str, Callable[[Keys], str]] = {
    **dict.fromkeys(("note", "tip", "tipCard", "info", "warning"), _callout),
    **dict.fromkeys(("list", "timeline"), _list),
    "table": _table,
    "compare": _compare,
    "expansion": _expansion,
    "code": _code,
    "terminal": _terminal,
    "image": _image,
}
