"""Encoded values (see `kernel.values`) in the words and notation that a learner knows."""

from typing import Any

from codaro_jupyter.i18n import N_, _
from codaro_jupyter.markup import code_span

Value = Any

MAX_SHOWN = 160

_NOUNS = {
    "none": N_("nothing (`None`)"),
    "number": N_("a number"),
    "bool": N_("`True` or `False`"),
    "str": N_("text (a string)"),
    "list": N_("a list"),
    "tuple": N_("a tuple"),
    "set": N_("a set"),
    "dict": N_("a dictionary"),
    "range": N_("a range"),
    "deque": N_("a deque"),
    "view": N_("a view of a dictionary"),
    "iterator": N_("an iterator"),
    "array": N_("a numpy array"),
    "series": N_("a Series"),
    "frame": N_("a DataFrame"),
    "index": N_("an Index"),
}
_BRACKETS = {"list": "[]", "tuple": "()", "set": "{}"}


def kind_of(value: Value) -> str:
    if value is None:
        return "none"
    if isinstance(value, str):
        return "str"
    if isinstance(value, int | float) or value[0] in ("bigint", "float32", "complex", "exact"):
        return "number"
    return f"{value[0]} {value[1]}" if value[0] in ("other", "object", "huge") else str(value[0])


def noun(value: Value) -> str:
    kind = kind_of(value)
    return _(_NOUNS[kind]) if kind in _NOUNS else _("an object of type {name}", name=code_span(str(value[1])))


def show(value: Value, room: int = MAX_SHOWN) -> str:
    """Like `repr`, in about `room` characters."""
    match value:
        case str() if len(value) > room:
            return repr(value[: max(room, 10)]) + "…"
        case None | str() | int() | float():
            return _cut(repr(value), max(room, 30))
        case ["bool" | "float32", plain]:
            return repr(plain)
        case ["complex", real, imaginary]:
            return repr(complex(real, imaginary))
        case ["exact", name, text]:
            return f"{name}({text!r})"
        case ["set", []]:
            return "set()"
        case ["tuple", [item]]:
            return f"({show(item, room)},)"
        case [kind, items] if kind in _BRACKETS:
            ordered = sorted(items, key=str) if kind == "set" else items
            return _BRACKETS[kind][0] + _items(ordered, None, room) + _BRACKETS[kind][1]
        case ["dict", keys, values]:
            return "{" + _items(values, keys, room) + "}"
        case ["array", [_length], _dtype, items]:
            return f"array([{_items(items, None, room)}])"
        case ["array", shape, *_rest]:
            return f"array of shape {tuple(shape)}"
        case ["series", [_names, labels], [_dtype, items]]:
            return "Series({" + _items(items, labels, room) + "})"
        case ["frame", columns, [_names, labels], _columns]:
            return f"DataFrame({len(labels)} rows; columns {_items(columns, None, room)})"
        case ["other" | "object", _name, text, *_rest]:
            return _cut(text, room).replace("\n", " ")
        case [kind, list(items)]:
            return f"{kind}([{_items(items, None, room)}])"
    return _cut(str(value[1]), room)


def quoted(value: Value) -> str:
    return code_span(show(value))


def _cut(text: str, room: int) -> str:
    return text if len(text) <= room else text[: max(room, 10)] + "…"


def _items(items: list[Value], keys: list[Value] | None, room: int) -> str:
    shown = []
    for position, item in enumerate(items):
        if room <= 0:
            shown.append("…")
            break
        shown.append((f"{show(keys[position], room)}: " if keys else "") + show(item, room - 2))
        room -= len(shown[-1]) + 2
    return ", ".join(shown)
