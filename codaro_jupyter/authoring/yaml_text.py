"""A lesson as YAML text: written afresh, or as a change to the text that it had, comments and layout kept."""

import io
import re
from contextlib import suppress
from difflib import SequenceMatcher
from typing import Any

from pydantic import BaseModel
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError
from ruamel.yaml.scalarstring import DoubleQuotedScalarString, LiteralScalarString
from ruamel.yaml.tokens import ScalarToken

from codaro_jupyter.authoring.source import Data
from codaro_jupyter.curriculum.loading import parse_lesson
from codaro_jupyter.curriculum.model import Lesson
from codaro_jupyter.errors import InputError

_FIRST = ("id", "title", "type", "call", "expected", "raises", "prints", "text", "code", "cases", "tests")
_LAST = ("after", "moreCells", "exercise", "check", "frozen")
_SHORT = 90
_PLAIN = re.compile(r"(?![-?:])[\w .()/+*=<>^~$;'\"\[\]{},!?-]*(?<! )")


def plain_data(part: BaseModel) -> Data:
    """What its YAML holds: no defaults, and the keys in reading order."""
    return dict(_tidy(part.model_dump(mode="json", exclude_defaults=True)))


def _tidy(value: Any, *, named: bool = False) -> Any:
    if isinstance(value, dict):
        rank = {key: n - len(_FIRST) for n, key in enumerate(_FIRST)} | {key: n for n, key in enumerate(_LAST, 1)}
        keys = value if named else sorted(value, key=lambda key: rank.get(key, 0))
        return {key: _tidy(value[key], named=not named and key in ("files", "cells")) for key in keys}
    if isinstance(value, list):
        return [_tidy(item) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() and abs(value) < 1e15 else value


def _styled(value: Any, *, in_list: bool = False) -> Any:
    if isinstance(value, str):
        if "\n" in value and re.match(r"\S", value) and value.replace("\n", "").isprintable() and value[-2:] != "\n\n":
            return LiteralScalarString(value)
        return value if _PLAIN.fullmatch(value) and value.isprintable() else DoubleQuotedScalarString(value)
    if isinstance(value, dict):
        styled: Any = CommentedMap({_key(key): _styled(item) for key, item in value.items()})
        items = list(value.values())
    elif isinstance(value, list):
        styled, items = CommentedSeq(_styled(item, in_list=True) for item in value), value
    else:
        return value
    flat = not any(isinstance(item, dict | list) or "\n" in str(item) for item in items)
    if flat and len(str(value)) < _SHORT and (in_list or isinstance(value, list)):
        styled.fa.set_flow_style()
    return styled


def _key(key: str) -> str:
    return key if re.fullmatch(r"[\w./-]+", key) else DoubleQuotedScalarString(key)


def _yaml() -> YAML:
    yaml = YAML()
    yaml.preserve_quotes = True
    yaml.width = 1_000_000_000
    yaml.indent(mapping=2, sequence=4, offset=2)
    return yaml


def _dumped(yaml: YAML, document: object) -> str:
    text = io.StringIO()
    yaml.dump(document, text)
    return text.getvalue()


def data_yaml(data: Data | list[Data]) -> str:
    yaml = _yaml()
    if isinstance(data, list):
        yaml.indent(mapping=2, sequence=2, offset=0)
    return _dumped(yaml, _styled(data))


def lesson_yaml(lesson: Lesson) -> str:
    return data_yaml(plain_data(lesson))


def same_data(one: Any, other: Any) -> bool:
    """Equal but for line breaks at the end of a text, which a cell does not keep."""
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(same_data(one[key], other[key]) for key in one)
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(same_data, one, other))
    return (
        one.rstrip("\n") == other.rstrip("\n")
        if isinstance(one, str) and isinstance(other, str)
        else bool(one == other)
    )


def revised_yaml(text: str, old: Lesson, new: Lesson) -> tuple[str, bool]:
    """`text`, which is `old`, changed to be `new`, and whether all its comments are still in place.

    A comment that has lost its place goes to the end.
    """
    before, after = plain_data(old), plain_data(new)
    if same_data(before, after):
        return text, True
    revised = lesson_yaml(new)
    # Anchors, merge keys and the original Codaro's format can defeat an edit in place, so it is read back.
    with suppress(YAMLError, InputError):
        yaml = _yaml()
        if re.search(r"^sections:.*\n(?:[ \t]*(?:#.*)?\n)*-", text, re.MULTILINE):
            yaml.indent(mapping=2, sequence=2, offset=0)
        patched = _dumped(yaml, _patched(yaml.load(text), before, after))
        if same_data(plain_data(parse_lesson(patched, "")), after):
            revised = patched
    kept = set(_comments(revised))
    lost = [comment for comment in _comments(text) if comment not in kept]
    return revised + "".join(f"{comment}\n" for comment in lost), not lost


def _patched(node: Any, old: Any, new: Any) -> Any:
    if same_data(old, new):
        return node
    if isinstance(node, CommentedMap) and isinstance(old, dict) and isinstance(new, dict):
        if "points" in node and "exercise" in node and "exercise" in new:  # Points may stand beside their exercise.
            node["points"] = new["exercise"].get("points", 1)
            old, new = ({**card, "exercise": {**card["exercise"], "points": None}} for card in (old, new))
        for key in old.keys() - new.keys():
            node.pop(key, None)
        position = 0
        for key, value in new.items():
            if key in node:
                node[key] = (
                    _patched(node[key], old.get(key, type(value)()), value) if key in old or value else _styled(value)
                )
                position = list(node).index(key) + 1
            elif not same_data(old.get(key), value):
                node.insert(position, key, _styled(value))
                position += 1
        return node
    if isinstance(node, CommentedSeq) and isinstance(old, list) and isinstance(new, list) and len(node) == len(old):
        _patch_list(node, old, new)
        return node
    ends_line = isinstance(old, str) and isinstance(new, str) and old.endswith("\n")
    styled = _styled(new.rstrip("\n") + "\n" if ends_line and new else new)
    return (
        DoubleQuotedScalarString(new) if isinstance(node, DoubleQuotedScalarString) and isinstance(new, str) else styled
    )


def _patch_list(node: CommentedSeq, old: list[Any], new: list[Any]) -> None:
    def name(item: Any) -> str:
        return str(item.get("id") or item.get("call") or item) if isinstance(item, dict) else str(item)

    moved = {
        name(item): (part, item)
        for part, item in zip(node, old, strict=True)
        if isinstance(item, dict) and "id" in item
    }
    matcher = SequenceMatcher(None, list(map(name, old)), list(map(name, new)), autojunk=False)
    for kind, start, end, new_start, new_end in reversed(matcher.get_opcodes()):
        paired = min(end - start, new_end - new_start) if kind == "equal" or not moved else 0
        for n in range(paired):
            node[start + n] = _patched(node[start + n], old[start + n], new[new_start + n])
        for n in reversed(range(start + paired, end)):
            del node[n]
        for n, item in enumerate(new[new_start + paired : new_end], start + paired):
            node.insert(n, _patched(*moved[name(item)], item) if name(item) in moved else _styled(item, in_list=True))


def _comments(text: str) -> list[str]:
    """Every `#` that is in no scalar begins one."""
    between, start = [], 0
    for token in YAML(typ="safe", pure=True).scan(text):
        if isinstance(token, ScalarToken):
            header = text[token.start_mark.index :].partition("\n")[0] if token.style in ("|", ">") else ""
            between.append(text[start : token.start_mark.index] + header)
            start = token.end_mark.index
    return [comment.rstrip() for gap in [*between, text[start:]] for comment in re.findall("#.*", gap)]
