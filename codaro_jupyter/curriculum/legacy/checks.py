"""The original's checks, in its three vocabularies and as strong specs, as checks of ours."""

import base64
import json
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Annotated, Any, Literal

from pydantic import AliasChoices, BeforeValidator, Field, model_validator

from codaro_jupyter.curriculum.check_types import BaseCheck
from codaro_jupyter.curriculum.fields import Base64, FileName, Many, Name, Part, Text
from codaro_jupyter.curriculum.legacy.harness import literal_or_text
from codaro_jupyter.curriculum.legacy.keys import keys_of, take_unknown
from codaro_jupyter.curriculum.legacy.prose import Keys, lines, markdown
from codaro_jupyter.curriculum.yaml_files import validate_data
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.markup import code_span, paragraphs
from codaro_jupyter.schema import Model

_OUR_TYPES = ("cases", "output", "variable", "asserts", "noError", "unchecked")
_TYPES = ("outputExact", "outputMatch", "outputContains", "contains", "codeContains", "variableCheck")
_KEYS = ("noError", "resultCheck", "expectedCode", "variableName", "expectedValue", "gradingPolicy", "comparator")
_ALL_KEYS = (
    *_KEYS,
    *"""type kind id version strength executor evidence timeoutMs fixture fixtureId fixtureHash packageAssets payload
    outputExact expectedOutput expected normalization name requiredPatterns patterns pattern entry cases expectedPaths
    normalizeReturnPaths""".split(),
)
_MAY_BE_NULL = ("expectedReturn", "expectedValue", "expected")


class _Policy(Part):
    absolute_tolerance: Annotated[float, Field(ge=0, allow_inf_nan=False)] = 0
    relative_tolerance: Annotated[float, Field(ge=0, allow_inf_nan=False)] = 0
    case_sensitive: bool = True
    list_order: Text = ""
    whitespace: Text = ""

    @property
    def leeway(self) -> dict[str, float]:
        return {
            "absolute": self.absolute_tolerance,
            "relative": self.relative_tolerance,
            "any_case": not self.case_sensitive,
            "any_order": self.list_order in ("any", "ignore", "unordered"),
            "any_spacing": self.whitespace in ("collapse", "ignore", "normalize"),
        }


class _Old(Model):
    @model_validator(mode="before")
    @classmethod
    def _blank_keys_are_absent(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        return {key: value for key, value in data.items() if value is not None or key in _MAY_BE_NULL}


class _Argument(Part):
    value: Any = None
    fixture_path: Text | None = None


class _Case(_Old):
    arguments: Many[_Argument] = []
    expected_return: Any = None
    expected_exception: Name | None = None


class _Path(_Old):
    path: Text
    kind: Text = "file"
    columns: Many[Text] = []
    width: int | None = None
    height: int | None = None


class _File(_Old):
    path: FileName
    content: Annotated[str, BeforeValidator(lines)] = ""
    content_base64: Base64 | None = None


class _Fixture(_Old):
    directories: Many[FileName] = []
    env: dict[Text, Text] = {}
    files: Many[_File] = []
    stdin: Many[Text] = []


class _Wanted(_Old):
    """A strong spec's payload, or the same facts on a plain check."""

    expected: Any = Field(
        None, validation_alias=AliasChoices("outputExact", "expectedValue", "expectedOutput", "expected")
    )
    expected_code: Text = ""
    name: Name | None = Field(None, validation_alias=AliasChoices("variableName", "name"))
    required_patterns: Many[Name] = Field([], validation_alias=AliasChoices("requiredPatterns", "patterns", "pattern"))
    entry: Annotated[str, Field(pattern=r"^[^\W\d][\w.]*$")] | None = None
    cases: Many[_Case] = []
    expected_paths: Many[_Path] = []
    grading_policy: _Policy = Field(default_factory=_Policy)


class _Package(Model):
    name: Name


class _Check(_Wanted):
    type: Text = "noError"
    kind: Literal["behavior", "output", "variable"] | None = None
    no_error: Any = None
    result_check: Any = None
    timeout_ms: Annotated[float, Field(gt=0)] | None = None
    fixture: _Fixture = Field(default_factory=_Fixture)
    package_assets: Many[_Package] = []
    payload: _Wanted | None = None


@dataclass(frozen=True)
class Translated:
    check: Keys
    seed: str = ""
    solution: str = ""
    packages: tuple[str, ...] = ()


def is_old(check: object) -> bool:
    """A check of ours is not, even with a mistake in it."""
    if isinstance(check, str):
        return not check.strip().isidentifier() or not check.isascii()
    if not isinstance(check, dict):
        return False
    if not check.get("type"):
        return "payload" in check or ("cases" not in check and bool(check.keys() & {"noError", "resultCheck"}))
    kind = check["type"]
    return kind in _TYPES or (kind in ("noError", "output", "variable") and any(key in check for key in _KEYS))


def is_ours(check: object) -> bool:
    return isinstance(check, dict) and check.get("type") in _OUR_TYPES and not is_old(check)


def translate(check: object, place: str, *, original: bool) -> Translated:
    """One check that cannot be read does not cost the original's lesson its place in the library. Its card says why."""
    try:
        return _translated(check, "check" if original else place, original=original)
    except InputError as problem:
        if not original:
            raise
        note = _("Its check cannot be read: {problem}", problem=code_span(str(problem)))
        return Translated({"type": "unchecked", "note": note})


def _translated(check: object, place: str, *, original: bool) -> Translated:
    keys: Keys = check if isinstance(check, dict) else {"resultCheck": check}
    payload: Keys = keys["payload"] if isinstance(keys.get("payload"), dict) else {}
    others = {key: value for key, value in (keys | payload).items() if key not in _ALL_KEYS}
    unknown = take_unknown(others, BaseCheck, *_ALL_KEYS) if original else {}
    if others.keys() - set(keys_of(BaseCheck)):
        return Translated({"type": "noError", **others})  # For the lesson model to refuse, with the key's line.
    old = validate_data(_Check, keys, place)
    if old.payload and not old.kind:
        raise missing("kind", place)
    ours = _check(old, old.payload or old, place)
    if ours["type"] == "unchecked":
        return Translated(ours | others | {"note": paragraphs(ours["note"], markdown(unknown))})
    ours |= {"stdin": old.fixture.stdin, "timeoutSeconds": old.timeout_ms and min(old.timeout_ms / 1000, 600)} | others
    for case in ours.get("cases", []):
        case["stdin"] = old.fixture.stdin
    has_fixture = old.fixture.files or old.fixture.directories or old.fixture.env.keys() - {"LANG", "TZ"}
    seed = _seed(old.fixture) if has_fixture or ours["type"] in ("cases", "asserts") else ""
    packages = tuple(package.name for package in old.package_assets)
    return Translated(ours, seed, (old.payload or old).expected_code, packages)


def missing(key: str, place: str) -> InputError:
    return InputError(f"{place}: " + _("The key {name} is missing.", name=key))


def _check(old: _Check, wanted: _Wanted, place: str) -> Keys:
    leeway = (wanted if "grading_policy" in wanted.model_fields_set else old).grading_policy.leeway
    match old.kind or old.type:
        case "noError":
            prose = [markdown(text) for text in (old.no_error, old.result_check) if not isinstance(text, bool)]
            return {"type": "unchecked", "note": paragraphs(*dict.fromkeys(prose))}
        case "behavior":
            return _behaviour(wanted, leeway, place)
        case "contains" | "codeContains":
            if not wanted.required_patterns:
                raise missing("requiredPatterns", place)
            return {"type": "asserts", "tests": [_contains(pattern) for pattern in wanted.required_patterns]}
        case "variable" | "variableCheck":
            return _variable(wanted, leeway, place)
    if wanted.expected is None:
        if old.type == "outputExact" or old.kind:
            raise missing("expected" if old.kind else "outputExact", place)
        return {"type": "output"}
    return _output(wanted.expected, leeway, partly=old.type == "outputContains")


def _contains(pattern: str) -> Keys:
    message = _("Your code must contain {text}.", text=code_span(pattern))
    return {"code": f"assert _check.contains({pattern!r})", "message": message}


def _output(expected: object, leeway: dict[str, float], *, partly: bool) -> Keys:
    if not partly and not any(leeway.values()):
        return {"type": "output", "expected": lines(expected)}
    text = str(getattr(expected, "written", expected)).strip()
    if partly:
        case = {"call": f"{text!r} in _check.output()", "expected": "True"}
    elif leeway["absolute"] or leeway["relative"] or leeway["any_order"]:
        case = _compared("_check.output(as_value=True)", literal_or_text(text), leeway)
    else:
        case = _compared("_check.output()", text, leeway)
    message = _("The output should show {text}.", text=code_span(text))
    return {"type": "cases", "cases": [case | {"hidden": True, "message": message}]}


def _variable(wanted: _Wanted, leeway: dict[str, float], place: str) -> Keys:
    if wanted.name is None:
        raise missing("variableName", place)
    if "expected" not in wanted.model_fields_set:
        return {"type": "variable", "name": wanted.name}
    value = literal_or_text(wanted.expected) if isinstance(wanted.expected, str) else wanted.expected
    if not any(leeway.values()) and not isinstance(value, list | dict):
        return {"type": "variable", "name": wanted.name, "expected": repr(value)}
    message = _("{name} should be {value}.", name=code_span(wanted.name), value=code_span(_source(value)))
    case = _compared(f"_check.as_json({wanted.name})", value, leeway)
    return {"type": "cases", "cases": [case | {"hidden": True, "message": message}]}


def _behaviour(wanted: _Wanted, leeway: dict[str, float], place: str) -> Keys:
    if not wanted.entry or not wanted.cases:
        raise missing("cases" if wanted.entry else "entry", place)
    cases = []
    for number, old in enumerate(wanted.cases, 1):
        arguments = [
            _source(argument.value) if argument.fixture_path is None else f"_check.path({argument.fixture_path!r})"
            for argument in old.arguments
        ]
        call = f"{wanted.entry}({', '.join(arguments)})"
        if old.expected_exception:
            case: Keys = {"call": f"_check.as_json({call})", "raises": old.expected_exception}
            message = _("{call} should raise {error}.", call=code_span(call), error=code_span(old.expected_exception))
        elif "expected_return" in old.model_fields_set:
            case = _compared(f"_check.as_json({call})", old.expected_return, leeway)
            message = _("{call} should give {value}.", call=code_span(call), value=code_span(case["expected"]))
        else:
            raise missing("expectedReturn", place)
        # The last case is off the card, so that copying the card's values fails. It is told once it has failed,
        # because these prompts often leave the exact values to the cases.
        cases.append(case | {"hidden": True, "message": message} if 1 < number == len(wanted.cases) else case)
    return {"type": "cases", "cases": cases + [_left_behind(path) for path in wanted.expected_paths]}


def _left_behind(path: _Path) -> Keys:
    size = [path.width, path.height] if path.width and path.height else []
    facts = ", ".join(path.columns) or "x".join(map(str, size))
    shown = code_span(path.path) + (f" ({code_span(facts)})" if facts else "")
    return {
        "call": f"_check.leaves({path.path!r}, {path.kind!r}, {path.columns!r}, {size!r})",
        "expected": "True",
        "hidden": True,
        "message": _("After the calls, {path} must be there.", path=shown),
    }


def _compared(call: str, expected: object, leeway: dict[str, float]) -> Keys:
    source = _source(expected)
    return {
        "call": f"_check.loosely({call}, {source}, {leeway!r})" if any(leeway.values()) else call,
        "expected": source,
    }


class _NotFinite(float):
    def __repr__(self) -> str:
        return f"float('{float(self)}')"


def _source(value: object) -> str:
    """Python for the value as JSON would carry it, which makes every key text."""
    return repr(json.loads(json.dumps(value, default=list, skipkeys=True), parse_constant=_NotFinite))


@cache
def _harness() -> str:
    return (files(__package__) / "harness.py").read_text(encoding="utf-8")


def _seed(fixture: _Fixture) -> str:
    contents = {f.path: f.content_base64 or base64.b64encode(f.content.encode()).decode() for f in fixture.files}
    return (
        "_check = __import__('types').ModuleType('check')\n"
        f"exec({_harness()!r}, vars(_check))\n"
        f"_check.save_fixture({fixture.directories!r}, {contents!r}, {fixture.env!r})\n"
    )
