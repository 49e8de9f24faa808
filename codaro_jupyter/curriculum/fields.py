"""Field types that take YAML as people type it: `title: 2024`, `expected: 5`, one hint without a list."""

import base64
import unicodedata
from collections.abc import Callable
from pathlib import PureWindowsPath
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from codaro_jupyter.i18n import _
from codaro_jupyter.parsing import parse_expression, parse_module
from codaro_jupyter.schema import StrictModel

T = TypeVar("T")

MAX_CODE_CHARS = 1_000_000


def as_text(value: object) -> object:
    if isinstance(value, bool | int | float):
        return getattr(value, "written", str(value))
    if isinstance(value, dict) and len(value) == 1:
        raise ValueError(_("This must be text. Put quotes around text that has a colon in it."))
    return value


def as_name(value: object) -> object:
    """A Mac may spell 한 or é in parts, and an id must match however it was typed."""
    return unicodedata.normalize("NFC", text) if isinstance(text := as_text(value), str) else text


def as_source(value: object) -> object:
    return value if isinstance(value, str) else repr(value)


def as_list(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


def _parses(source: str, parse: Callable[[str], object]) -> str:
    if len(source) > MAX_CODE_CHARS:
        raise ValueError(_("Code here can have up to {n:,} characters. Put data under files.", n=MAX_CODE_CHARS))
    try:
        parse(source)
    except (SyntaxError, RecursionError, MemoryError) as error:
        problem = getattr(error, "msg", str(error))
        raise ValueError(
            _("This must be Python code ({problem}). Text needs its own quotes, as in \"'hello'\".", problem=problem)
        ) from None
    return source


def _file_name(name: str) -> str:
    path = PureWindowsPath(name)
    if not path.parts or path.anchor or ".." in path.parts or "\0" in name:
        raise ValueError(_("{name} must be a relative file name without '..'.", name=name))
    return name


def _base64(text: str) -> str:
    try:
        base64.b64decode("".join(text.split()), validate=True)
    except ValueError:
        raise ValueError(_("This is not valid base64.")) from None
    return text


def plain_requirement(text: str) -> str:
    """A package name with optional extras and versions: never a flag, path or URL."""
    from packaging.requirements import InvalidRequirement, Requirement

    try:
        parsed = Requirement(text)
    except InvalidRequirement:
        parsed = None
    if parsed is None or parsed.url or parsed.marker or parsed.name.lower().endswith(_ARCHIVES):
        raise ValueError(_("{name} is not a plain package name such as pandas or pandas>=2.", name=text))
    return text.strip()


_ARCHIVES = (".whl", ".zip", ".tar", ".gz", ".tgz", ".bz2", ".tbz", ".xz", ".txz", ".zst", ".lz", ".tlz", ".lzma")

Text = Annotated[str, BeforeValidator(as_text)]
Name = Annotated[str, Field(min_length=1, max_length=300), BeforeValidator(as_name)]
Code = Annotated[Text, AfterValidator(lambda source: _parses(source, parse_module))]
Expression = Annotated[
    str, BeforeValidator(as_source), AfterValidator(lambda source: _parses(source, parse_expression))
]
FileName = Annotated[Text, AfterValidator(_file_name)]
Base64 = Annotated[Text, AfterValidator(_base64)]
RequirementName = Annotated[str, Field(max_length=200), AfterValidator(plain_requirement)]
Points = Annotated[float, Field(ge=0, allow_inf_nan=False)]
AnyCase = Annotated[T, BeforeValidator(lambda word: word.lower() if isinstance(word, str) else word)]
Many = Annotated[list[T], BeforeValidator(as_list)]


class Part(StrictModel):
    @model_validator(mode="before")
    @classmethod
    def _blank_keys_are_absent(cls, data: Any) -> Any:
        if isinstance(data, dict):
            return {key: value for key, value in data.items() if value is not None}
        return data
