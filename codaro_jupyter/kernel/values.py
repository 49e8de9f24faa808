"""A Python value as plain JSON, so that another process can compare it without trusting its `__eq__`.

None, str, int and float stand for themselves. Anything else is a list that starts with its kind.
"""

from __future__ import annotations

import collections
import collections.abc
import datetime
import itertools
import numbers
import os
import re
import sys
from typing import Any

MAX_PARTS = 2_000_000
MAX_DEPTH = 100
MAX_YIELDED = 1_000


class TooLarge(Exception):
    pass


def encode(value: object) -> Any:
    try:
        return _Encoder().encode(value, 0)
    except TooLarge:
        return ["huge", type(value).__name__]


class _Encoder:
    def __init__(self) -> None:
        self.parts = 0
        self.path: set[int] = set()

    def spend(self, parts: int) -> None:
        self.parts += parts
        if self.parts > MAX_PARTS:
            raise TooLarge

    def encode(self, value: Any, depth: int) -> Any:
        kind = type(value)
        if value is None or kind is float:
            return value
        if kind is str:
            self.spend(len(value) // 10)
            return value
        if kind is int:
            return value if value.bit_length() < 4000 else ["bigint", hex(value)]
        if kind is bool:
            return ["bool", value]
        if id(value) in self.path:
            return ["other", "cycle", "..."]
        if depth > MAX_DEPTH:
            raise TooLarge
        self.path.add(id(value))
        try:
            for encoder in (self.numeric, self.tabular, self.container, self.scalar):
                encoded = encoder(value, depth + 1)
                if encoded is not NotImplemented:
                    return encoded
            return self.instance(value, depth + 1)
        finally:
            self.path.discard(id(value))

    def each(self, items: Any, depth: int) -> list[Any]:
        self.spend(len(items) + 1)
        return [self.encode(item, depth) for item in items]

    def numeric(self, value: Any, depth: int) -> Any:
        numpy = sys.modules.get("numpy")
        if numpy is None or not isinstance(value, (numpy.ndarray, numpy.generic)):
            return NotImplemented
        self.spend(value.size // 2)
        if value.dtype.kind in "mM":
            value = value.astype(f"{value.dtype.kind}8[us]")
        if value.ndim == 0:
            item = value.item()
            if value.dtype.kind == "f":
                return ["float32", item] if value.dtype.itemsize < 8 else float(item)
            return self.encode(item, depth)
        return ["array", list(value.shape), str(value.dtype), self.each(value.ravel().tolist(), depth)]

    def tabular(self, value: Any, depth: int) -> Any:
        package, name = type(value).__module__.partition(".")[0], type(value).__name__
        if package == "polars" and name == "DataFrame":
            columns = [[str(column.dtype), self.each(column.to_list(), depth)] for column in value]
            return ["frame", list(value.columns), [[None], list(range(len(value)))], columns]
        if package == "polars" and name == "Series":
            return ["series", [[None], list(range(len(value)))], [str(value.dtype), self.each(value.to_list(), depth)]]
        pandas = sys.modules.get("pandas")
        if pandas is None:
            return NotImplemented
        if value is pandas.NA or value is pandas.NaT:
            return float("nan")
        if isinstance(value, pandas.DataFrame):
            self.spend(value.size // 2)
            columns = [self.column(column, depth) for _name, column in value.items()]
            return ["frame", self.each(value.columns.tolist(), depth), self.index(value.index, depth), columns]
        if isinstance(value, pandas.Series):
            return ["series", self.index(value.index, depth), self.column(value, depth)]
        if isinstance(value, pandas.Index):
            return ["index", self.each(value.tolist(), depth)]
        if isinstance(value, pandas.api.extensions.ExtensionArray):
            return ["array", [len(value)], *self.column(value, depth)]
        return NotImplemented

    def column(self, column: Any, depth: int) -> list[Any]:
        # In a table, None and NaN both mean "missing".
        cells = self.each(column.tolist(), depth)
        return [str(column.dtype), [float("nan") if cell is None else cell for cell in cells]]

    def index(self, index: Any, depth: int) -> list[Any]:
        return [self.each(list(index.names), depth), self.each(index.tolist(), depth)]

    def container(self, value: Any, depth: int) -> Any:
        if isinstance(value, collections.abc.Mapping):
            return ["dict", self.each(list(value), depth), self.each(list(value.values()), depth)]
        for kind, classes in _CONTAINERS:
            if isinstance(value, classes):
                return [kind, self.each(value, depth)]
        if isinstance(value, collections.abc.Iterator) and not hasattr(value, "read"):
            return ["iterator", self.each(list(itertools.islice(value, MAX_YIELDED)), depth)]
        return NotImplemented

    def scalar(self, value: Any, depth: int) -> Any:
        if type(type(value)).__name__ in ("EnumMeta", "EnumType"):
            return ["other", type(value).__name__, f"{type(value).__name__}.{value.name}"]
        if isinstance(value, str):
            return str.__str__(value)
        if isinstance(value, (int, float)):
            return self.encode(int.__int__(value) if isinstance(value, int) else float.__float__(value), depth)
        if isinstance(value, complex):
            return ["complex", value.real, value.imag]
        if isinstance(value, numbers.Number) and type(value).__module__ in ("decimal", "fractions"):
            return ["exact", type(value).__name__, str(value)]
        if isinstance(value, (bytes, bytearray)):
            self.spend(len(value) // 5)
            return ["other", "bytes", repr(bytes(value))]
        if isinstance(value, datetime.datetime):
            return ["other", "datetime", value.isoformat(" ")]
        if isinstance(value, datetime.timedelta):
            return ["other", "timedelta", datetime.timedelta.__str__(value)]
        if isinstance(value, os.PathLike):
            path = str(os.fspath(value)).replace(os.getcwd(), "…").replace(os.sep, "/")
            return ["other", "Path", f"Path({path!r})"]
        return NotImplemented

    def instance(self, value: Any, depth: int) -> Any:
        text = re.sub(r" at 0x[0-9a-fA-F]+|__main__\.", "", repr(value))
        if type(value).__module__ != "__main__":
            return ["other", type(value).__name__, text[:100_000]]
        names = [*getattr(value, "__dict__", ()), *getattr(value, "__slots__", ())]
        names = [name for name in names if hasattr(value, name)]
        names = [name for name in names if not name.startswith("_")] or names
        return ["object", type(value).__name__, text[:500], names, self.each([getattr(value, n) for n in names], depth)]


_CONTAINERS: list[tuple[str, Any]] = [
    ("list", list),
    ("tuple", tuple),
    ("set", (set, frozenset)),
    ("range", range),
    ("deque", collections.deque),
    ("view", collections.abc.MappingView),
]
