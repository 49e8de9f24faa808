"""Read YAML into a model. Every error names the file, the line and the field."""

import difflib
import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails
from ruamel.yaml import YAML, events, nodes
from ruamel.yaml.constructor import SafeConstructor
from ruamel.yaml.error import YAMLError

from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.paths import read_bytes

M = TypeVar("M", bound=BaseModel)

MAX_DEPTH = 60
MAX_EXPANDED = 50_000_000
"""Characters, with 50 counted for each value, once every alias is written out."""
MAX_ERRORS_SHOWN = 10


class _Int(int):
    written: str


class _Float(float):
    written: str


class _Constructor(SafeConstructor):
    """Numbers remember their spelling and dates stay text, so that `id: 08` and `expected: 2.50` mean what they say."""

    def number(self, node: nodes.ScalarNode) -> _Int | _Float:
        whole = str(node.tag).endswith("int")
        value = _Int(self.construct_yaml_int(node)) if whole else _Float(self.construct_yaml_float(node))
        value.written = node.value
        return value

    def text(self, node: nodes.ScalarNode) -> str:
        """JSON writes an emoji as two escapes, which YAML takes for two broken characters."""
        value: str = self.construct_yaml_str(node)
        return value if value.isascii() else mended(value)


def mended(text: str) -> str:
    """With the halves of an emoji joined, and U+FFFD for a half that stands alone, which could never be written."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


_Constructor.add_constructor("tag:yaml.org,2002:str", _Constructor.text)
_Constructor.add_constructor("tag:yaml.org,2002:int", _Constructor.number)
_Constructor.add_constructor("tag:yaml.org,2002:float", _Constructor.number)
_Constructor.add_constructor("tag:yaml.org,2002:timestamp", _Constructor.construct_yaml_str)
_Constructor.add_constructor("tag:yaml.org,2002:value", _Constructor.construct_yaml_str)


def _yaml(*, pure: bool) -> YAML:
    yaml = YAML(typ="safe", pure=pure)
    yaml.Constructor = _Constructor
    return yaml


def parse_yaml(content: bytes | str, name: str) -> Any:
    """Plain data from YAML. `name` is what errors call the file."""
    try:
        try:
            data = _load(content, name, pure=False)
        except YAMLError:
            # The C parser is ten times as fast, but refuses some valid YAML 1.2, such as `[Why?, How?]`.
            data = _load(content, name, pure=True)
    except (YAMLError, ValueError, TypeError, LookupError, AssertionError, ArithmeticError) as error:
        # ruamel raises the last five for tags and escapes that do not fit, as in `!!bool maybe`.
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or str(error).partition("\n")[0]
        problem = f"{problem}. {advice}" if mark and (advice := _advice(content, mark.line)) else problem
        place = f"{name}:{mark.line + 1}" if mark else name
        raise InputError(_("{place}: this is not valid UTF-8 YAML: {problem}", place=place, problem=problem)) from None
    if data is None:
        raise InputError(_("{name}:1: the file is empty.", name=name))
    return data


def _advice(content: bytes | str, line: int) -> str | None:
    """On what cannot be seen in an editor. The parser may notice it a line late."""
    text = content if isinstance(content, str) else content.decode(errors="replace")
    near = text.split("\n", line + 1)[max(line - 1, 0) : line + 1]
    if any(re.match(r" *\t", one) for one in near):
        return _("Indent with spaces, not tabs.")
    if any(re.search(r"(^ *|[:-])[\xa0\u3000]", one) for one in near):
        return _("A space here or on the line above is not a plain one. Type it again.")
    return None


def _load(content: bytes | str, name: str, *, pure: bool) -> Any:
    _refuse_bombs(_yaml(pure=pure).parse(content), name)
    return _yaml(pure=pure).load(content)


def _refuse_bombs(stream: Iterator[events.Event], name: str) -> None:
    size = 0
    opened: list[tuple[str | None, int]] = []
    anchored: dict[str | None, int] = {}
    for event in stream:
        if isinstance(event, events.CollectionStartEvent):
            opened.append((event.anchor, size))
            size += 50
        elif isinstance(event, events.CollectionEndEvent):
            anchor, start = opened.pop()
            anchored[anchor] = size - start
        elif isinstance(event, events.ScalarEvent):
            anchored[event.anchor] = 50 + len(event.value)
            size += anchored[event.anchor]
        elif isinstance(event, events.AliasEvent):
            inside_itself = any(anchor == event.anchor for anchor, _start in opened)
            size += MAX_EXPANDED if inside_itself else anchored.get(event.anchor, 0)
        if len(opened) > MAX_DEPTH or size > MAX_EXPANDED:
            raise InputError(
                _(
                    "{place}: the YAML is nested more than {depth} deep, or its aliases expand past {mb} MB.",
                    place=f"{name}:{event.start_mark.line + 1}",
                    depth=MAX_DEPTH,
                    mb=MAX_EXPANDED // 1_000_000,
                )
            )


def validate(model: type[M], data: Any, content: bytes | str, name: str) -> M:
    """`data` as a model; `content` is the YAML it came from, for the line numbers."""
    return _validated(model, data, lambda: content, lambda line: f"{name}:{line}")


def validate_data(model: type[M], data: Any, place: str) -> M:
    """The same for data that was put together from other sources, so that a line number would mean nothing."""
    return _validated(model, data, lambda: json.dumps(data, default=str, skipkeys=True), lambda _line: place)


def _validated(model: type[M], data: Any, content: Callable[[], bytes | str], place: Callable[[int], str]) -> M:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        root = _composed(content())
        # A mapping under `files` fails both as a reference and as text; only the first is worth saying.
        found = error.errors()[: MAX_ERRORS_SHOWN * 10]
        details = [d for d in found if "as_text" not in str(d["loc"]) or not isinstance(d["input"], dict)]
        # A misspelt key also makes its right spelling missing; one message says both.
        meant = {(*d["loc"][:-1], _nearest_key(model, d)) for d in details if d["type"] == "extra_forbidden"}
        lines = [_describe(model, d, root, place) for d in details if d["type"] != "missing" or d["loc"] not in meant]
        raise InputError("\n".join(list(dict.fromkeys(lines))[:MAX_ERRORS_SHOWN])) from None


def _composed(content: bytes | str) -> Any:
    """Each of the two parsers takes some YAML that the other refuses."""
    with suppress(YAMLError):
        return _yaml(pure=False).compose(content)
    with suppress(YAMLError):
        return _yaml(pure=True).compose(content)
    return _yaml(pure=True).compose("{}")


def load_yaml(model: type[M], path: Path) -> M:
    content = read_bytes(path)
    return validate(model, parse_yaml(content, str(path)), content, str(path))


def _describe(model: type[BaseModel], detail: ErrorDetails, root: nodes.Node, place: Callable[[int], str]) -> str:
    location, context = detail["loc"], detail.get("ctx", {})
    match detail["type"]:
        case "extra_forbidden":
            problem = _unknown(_("Unknown key {name}.", name=location[-1]), location[-1], _keys(model, location[:-1]))
        case "union_tag_invalid":
            location = (*location, "type")
            valid = [tag.strip("' ") for tag in context["expected_tags"].split(",")]
            problem = _unknown(_("Unknown check type {name}.", name=context["tag"]), context["tag"], valid)
        case "union_tag_not_found":
            problem = _("The key {name} is missing.", name="type")
        case "missing":
            problem = _("The key {name} is missing.", name=location[-1])
        case "model_type" | "dict_type" | "model_attributes_type":
            problem = _("This must be a block of keys and values.")
        case _:
            problem = detail["msg"].removeprefix("Value error, ")
    line, field = _locate(root, location)
    return f"{place(line)}: {field}: {problem}" if field else f"{place(line)}: {problem}"


def _nearest(word: object, valid: list[str], cutoff: float = 0.5) -> str | None:
    by_lower = {name.lower(): name for name in valid}
    return next((by_lower[m] for m in difflib.get_close_matches(str(word).lower(), by_lower, 1, cutoff)), None)


def _nearest_key(model: type[BaseModel], detail: ErrorDetails) -> str | None:
    return _nearest(detail["loc"][-1], _keys(model, detail["loc"][:-1]))


def _unknown(sentence: str, word: object, valid: list[str]) -> str:
    if nearest := _nearest(word, valid):
        return f"{sentence} " + _("Did you mean {name}?", name=nearest)
    return f"{sentence} " + _("Use one of: {names}.", names=", ".join(valid))


def _models_in(annotation: object) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)


def _keys(model: type[BaseModel], location: tuple[int | str, ...]) -> list[str]:
    """The keys that are valid at a place in the model."""
    models = [model]
    for step in location:
        fields = [f for m in models for name, f in m.model_fields.items() if step in (name, f.alias)]
        tagged = [m for m in models if "type" in m.model_fields and step in get_args(m.model_fields["type"].annotation)]
        models = (len(models) > 1 and tagged) or [m for f in fields for m in _models_in(f.annotation)] or models
    return list(dict.fromkeys(f.alias or name for m in models for name, f in m.model_fields.items()))


def _locate(node: nodes.Node, location: tuple[int | str, ...]) -> tuple[int, str]:
    """The line and dotted name of the deepest part of `location` that the file has."""
    line, field = node.start_mark.line, ""
    for step in location:
        if isinstance(node, nodes.SequenceNode) and isinstance(step, int) and step < len(node.value):
            node = node.value[step]
            line, field = node.start_mark.line, f"{field}[{step}]"
        elif isinstance(node, nodes.MappingNode):
            pairs = {key.value: (key, value) for key, value in node.value if isinstance(key, nodes.ScalarNode)}
            is_union_tag = "type" in pairs and pairs["type"][1].value == step and not field.endswith(" ")
            if is_union_tag:
                field += " "
            elif step in pairs:
                key, node = pairs[step]
                line, field = key.start_mark.line, f"{field.rstrip()}.{step}"
    return line + 1, field.strip(". ")
