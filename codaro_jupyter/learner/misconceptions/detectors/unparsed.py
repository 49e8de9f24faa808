"""Code that does not parse. A detector speaks only if its mending moves the parser past the place where it stopped."""

import keyword
import re
from collections.abc import Callable, Iterator
from functools import lru_cache

from codaro_jupyter.checks.syntax import plain_python
from codaro_jupyter.learner.misconceptions.attempt import Attempt, Suspect
from codaro_jupyter.parsing import parse_module

Change = tuple[int, int, str]
"""The start and end of a piece of a statement, and what takes its place."""
Mender = Callable[[str], Iterator[Change]]

_TEXT = re.compile(r"""#.*|\"\"\"[\s\S]*?\"\"\"|'''[\s\S]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'""")
_KEYWORD = "|".join(keyword.kwlist)
_NAME = rf"(?!(?:{_KEYWORD})\b)[^\W\d]\w*"
_HEADER = r"\s*(?:if|elif|else|for|while|def|class|try|except|finally|with)\b"


@lru_cache(maxsize=64)
def _stops_at(source: str) -> int | None:
    try:
        parse_module(source)
    except SyntaxError as error:
        return error.lineno or 1
    except (ValueError, MemoryError):
        return 1
    return None


@lru_cache(maxsize=8)
def _statements(source: str) -> list[tuple[int, str]]:
    """Each logical line with its offset. Comments are blanked and strings filled, so that neither looks like code."""
    masked = _TEXT.sub(lambda m: " " * len(m[0]) if m[0][0] == "#" else '"' + "_" * (len(m[0]) - 2) + '"', source)
    found, start, depth = [], 0, 0
    for mark in re.finditer(r"[(\[{]|[)\]}]|(?<!\\)\n|\Z", masked):
        if mark[0].strip():
            depth += 1 if mark[0] in "([{" else -1
        elif depth <= 0:
            found.append((start, masked[start : mark.start()].rstrip()))
            start, depth = mark.end(), 0
    return found


def _mended(attempt: Attempt, mender: Mender) -> Iterator[Suspect]:
    if attempt.parses:
        return
    source = fixed = plain_python("\n".join(attempt.lines))
    changes = [(at + a, at + b, new) for at, text in _statements(source) for a, b, new in mender(text)]
    for start, end, new in sorted(changes, reverse=True):
        fixed = fixed[:start] + new + fixed[end:]
    if changes and (stop := _stops_at(source)) and ((after := _stops_at(fixed)) is None or after > stop):
        lines = [source.count("\n", 0, start) + 1 for start, _end, _new in changes]
        yield Suspect(min(lines, key=lambda line: abs(line - stop)), [fixed])


def _replacing(pattern: str, new: str) -> Mender:
    return lambda text: ((*found.span(), found.expand(new)) for found in re.finditer(pattern, text))


def equals_in_condition(attempt: Attempt) -> Iterator[Suspect]:
    def mender(text: str) -> Iterator[Change]:
        test = re.search(r"\b(?:if|elif|while|assert|return)\b|(?<![=!<>])=(?=\s*\()", text)
        calls: list[bool] = []
        for mark in re.finditer(rf"\b{_NAME}\s*\(|[(\[{{]|[)\]}}]|(?<![-=!<>+*/%:&|^])=(?![=<>])|:", text):
            if mark[0][-1] in "([{":
                calls.append(len(mark[0]) > 1)
            elif mark[0] in ")]}":
                del calls[-1:]
            elif mark[0] == ":" and not calls:
                return
            elif mark[0] == "=" and test and mark.start() >= test.end():
                is_keyword_argument = calls[-1:] == [True] and re.search(r"[(,]\s*\w+\s*$", text[: mark.start()])
                if not is_keyword_argument:
                    yield *mark.span(), "=="

    return _mended(attempt, mender)


def missing_colon(attempt: Attempt) -> Iterator[Suspect]:
    def mender(text: str) -> Iterator[Change]:
        if re.match(_HEADER, text) and ":" not in re.sub(r"[(\[{][\s\S]*[)\]}]", "", text):
            yield len(text.removesuffix(";")), len(text), ":"

    return _mended(attempt, mender)


def missing_def(attempt: Attempt) -> Iterator[Suspect]:
    header = rf"^(\s*)(?:(?:function|func|define|Def)\s+)?(?={_NAME}\s*\([\s\S]*\)\s*(?:->[^:]+)?:)"
    return _mended(attempt, _replacing(header, r"\1def "))


def keyword_as_name(attempt: Attempt) -> Iterator[Suspect]:
    if attempt.parses:
        return
    code = "\n".join(text for _at, text in _statements("\n".join(attempt.lines)))
    named = rf"(?:^|\bfor\s|[(,.;])\s*({_KEYWORD})\s*(?:[-+*/]?=(?!=)|[,)]|in\b|:(?=\s*\w+\s*[,)]))"
    for word in sorted(set(re.findall(named, code, re.MULTILINE)) - {"None", "True", "False", "not"}):
        # Where it starts a statement of its own kind, the word is left alone.
        as_keyword = r"(?!\s+\w+\s*(?:\(.*\))?\s*:)" if word in ("class", "def") else r"(?!\s+[\w(\[\"])"
        yield from _mended(attempt, _replacing(rf"\b{word}\b(?:{as_keyword}|(?=\s+(?:{_KEYWORD})\b))", f"{word}_"))


def call_by_juxtaposition(attempt: Attempt) -> Iterator[Suspect]:
    """`len items`, and `print "hi"`."""

    def mender(text: str) -> Iterator[Change]:
        if re.match(r"\s*(?:def|class|import|from)\b", text):
            return
        for call in re.finditer(rf"\b({_NAME}) +(?={_NAME}|[\d\"])", text):
            if not (attempt.is_builtin(call[1], attempt.tree) or f"def {call[1]}(" in attempt.source):
                continue
            depth, end = 0, len(text)
            for mark in re.finditer(r"[(\[{]|[)\]}]|[:;<>]|[=!]=|\b(?:and|or|if|else|for)\b", text[call.end() :]):
                if depth == 0 and mark[0] not in "([{":
                    end = call.end() + mark.start()
                    break
                depth += (mark[0] in "([{") - (mark[0] in ")]}")
            yield call.end(1), call.end(), "("
            yield end, end, ") "

    # `int count = 0` is a declaration from another language, and the mending does not help it.
    return _mended(attempt, mender)


def else_with_condition(attempt: Attempt) -> Iterator[Suspect]:
    return _mended(attempt, _replacing(r"^(\s*)(?:else\s*if\b|elsif\b|else\b(?=\s*[^\s:].*:$))", r"\1elif "))


def foreign_operator(attempt: Attempt) -> Iterator[Suspect]:
    spellings = {"&&": " and ", "||": " or ", "++": " += 1", "--": " -= 1", "!": " not ", "===": "==", "<>": "!="}
    spellings |= {"=<": "<=", "=>": ">="}

    def mender(text: str) -> Iterator[Change]:
        for found in re.finditer(r"&&|\|\||(?:\+\+|--)(?=;?$)|!(?!=)|===|<>|=<|=>", text):
            yield *found.span(), spellings[found[0]]

    return _mended(attempt, mender)


def colon_for_equals(attempt: Attempt) -> Iterator[Suspect]:
    return _mended(attempt, _replacing(rf"^(\s*{_NAME}(?:\s*,\s*{_NAME})*)\s*:=?(?=[^=]+$)", r"\1 ="))


def assigns_to_text(attempt: Attempt) -> Iterator[Suspect]:
    if not attempt.parses:
        line = _stops_at(attempt.source) or 1
        if re.match(r"""\s*(["'])\w+\1\s*[-+*/]?=(?!=)""", "".join(attempt.lines[line - 1 : line])):
            yield Suspect(line)


DETECTORS = (
    equals_in_condition,
    missing_colon,
    missing_def,
    keyword_as_name,
    call_by_juxtaposition,
    else_with_condition,
    foreign_operator,
    colon_for_equals,
    assigns_to_text,
)
