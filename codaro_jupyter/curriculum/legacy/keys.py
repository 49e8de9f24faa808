"""Renaming and dropping keys. A key that nothing here takes is left for the lesson model to refuse, with its line."""

import difflib
from collections.abc import Iterable
from functools import cache

from codaro_jupyter.curriculum.fields import Part
from codaro_jupyter.curriculum.legacy.prose import Keys, listed, plain
from codaro_jupyter.markup import paragraphs


def rename(keys: Keys, ours: str, *aliases: str) -> None:
    """The first alias that is filled in, if our own key is not."""
    for alias in aliases:
        if alias in keys and keys.get(ours) in (None, "", []):
            keys[ours] = keys.pop(alias)


def join_prose(keys: Keys, ours: str, *aliases: str) -> None:
    if any(alias in keys for alias in aliases):
        keys[ours] = paragraphs(*dict.fromkeys(plain(keys.pop(key, None)) for key in (ours, *aliases)))


def join_lists(keys: Keys, ours: str, *aliases: str) -> None:
    if any(alias in keys for alias in aliases):
        keys[ours] = texts(item for key in (ours, *aliases) for item in listed(keys.pop(key, None)))


def texts(items: Iterable[object]) -> list[str]:
    return list(dict.fromkeys(filter(None, map(plain, items))))


def drop(keys: Keys, *names: str) -> None:
    for name in names:
        keys.pop(name, None)


def take_unknown(keys: Keys, model: type[Part], *also_known: str) -> Keys:
    """The keys that `model` lacks, but for those that look like a slip for a known one."""
    known = (*keys_of(model), *also_known)
    unknown = [key for key in keys if key not in known and not difflib.get_close_matches(str(key), known, 1, 0.75)]
    return {key: keys.pop(key) for key in unknown}


@cache
def keys_of(model: type[Part]) -> tuple[str, ...]:
    return tuple(field.alias or name for name, field in model.model_fields.items())
