"""One way in which a misconception shows, as the catalog states it. Attribute docstrings are the field reference."""

import ast
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from codaro_jupyter.curriculum.fields import Many, Name, Part, Text
from codaro_jupyter.i18n import _
from codaro_jupyter.learner.misconceptions.attempt import Attempt, Edits, Proof, Suspect
from codaro_jupyter.learner.misconceptions.detectors import DETECTORS
from codaro_jupyter.learner.misconceptions.patterns import Bindings, fill, match, parse_pattern, wildcards

_KINDS: dict[str, Callable[[Attempt, ast.AST], bool]] = {
    "<name>": lambda _attempt, node: isinstance(node, ast.Name),
    "<literal>": lambda _attempt, node: isinstance(node, ast.Constant),
    "<comparison>": lambda _attempt, node: isinstance(node, ast.Compare),
    "<variable>": lambda attempt, node: isinstance(node, ast.Name) and attempt.is_variable(node.id, node),
    "<number>": lambda attempt, node: attempt.type_of(node) in ("int", "float"),
}
_TYPES = ("<str>", "<int>", "<float>", "<list>", "<dict>", "<set>", "<tuple>")


def _template(text: str) -> str:
    parse_pattern(text)
    return text


def _pattern(text: str) -> str:
    if isinstance(parse_pattern(text), ast.Module) or re.fullmatch(r"\$\*?\w+", text.strip()):
        raise ValueError(_("A pattern is one expression or one statement, and more than a wildcard."))
    return text


def _shape(text: str) -> str:
    if text.startswith("<") and text not in (*_KINDS, *_TYPES):
        raise ValueError(_("Use one of: {names}.", names=", ".join([*_KINDS, *_TYPES])))
    return text if text.startswith("<") else _template(text)


Shapes = dict[str, Many[Annotated[Text, AfterValidator(_shape)]]]


class Rule(Part):
    pattern: Many[Annotated[Text, AfterValidator(_pattern)]] = []
    """Python with wildcards. Any one of several may match."""
    where: Shapes = {}
    """For a wildcard, the patterns or kinds of which it must fit one."""
    unless: Shapes = {}
    """The same, which it must not fit."""
    place: Literal["anywhere", "statement", "value", "condition"] = "anywhere"
    """`statement` is an expression whose value is thrown away, and `value` one whose value is used."""
    fix: Many[Annotated[Text, AfterValidator(_template)]] = []
    """What would take the place of the match. It is tried, and never shown."""
    detector: Name | None = None
    """In place of a pattern, one of the built-in detectors."""
    error: Many[Name] = []
    """The code must have raised one of these exceptions, on the lines of the match."""
    message: Many[Text] = []
    """The exception's message must contain one of these."""
    proof: Proof = "none"
    """What the fix must achieve before the misconception is named."""
    weight: Annotated[float, Field(ge=0, le=10)] = 5
    """How telling a match is, to rank it among others."""

    @model_validator(mode="after")
    def _can_work(self) -> Self:
        if (self.pattern and self.detector) or not (self.pattern or self.detector or self.error):
            raise ValueError(_("A rule has a pattern, a detector or an error, and not both of the first two."))
        if self.detector and self.detector not in DETECTORS:
            raise ValueError(_("There is no detector {name}.", name=self.detector))
        if self.proof != "none" and not (self.fix or self.detector):
            raise ValueError(_("A rule that asks for proof needs a fix."))
        used = {*self.where, *self.unless}.union(*map(wildcards, self.fix))
        for pattern in self.pattern or [""]:
            if unknown := used - (wildcards(pattern) - {"_"}):
                raise ValueError(_("The pattern has no wildcard ${name}.", name=min(unknown)))
            runs = set(re.findall(r"\$\*(\w+)", pattern))
            for star, name in re.findall(r"\$(\*?)(\w+)", " ".join(self.fix)):
                if bool(star) != (name in runs):
                    raise ValueError(_("Write the wildcard {name} in the fix as it is in the pattern.", name=name))
            if runs & {*self.where, *self.unless}:
                raise ValueError(_("where and unless are for wildcards that stand for one thing."))
        return self

    def suspects(self, attempt: Attempt) -> list[Suspect]:
        if not (self.error or self.message):
            return list(self._found(attempt))
        failure = attempt.failure
        if failure.hidden:
            # The error of a hidden test is not known, so only a fix can tell.
            return [replace(suspect, proof="pass") for suspect in self._found(attempt) if suspect.fixes]
        if not any(attempt.raised(*self.error or [failure.error or ""], saying=m) for m in self.message or [""]):
            return []
        found = list(self._found(attempt))
        # The other matches stay, after it, so that one trial can fix them all.
        at_error = [s for s in found if isinstance(s.at, int) or attempt.failed_at(s.at)]
        return at_error and at_error + [suspect for suspect in found if suspect not in at_error]

    def _found(self, attempt: Attempt) -> Iterator[Suspect]:
        if self.detector:
            yield from DETECTORS[self.detector](attempt)
        elif not self.pattern:
            yield Suspect(attempt.failure.line or 0)
        for pattern in self.pattern:
            for node in attempt.all(type(parse_pattern(pattern))):
                found = match(pattern, node)
                if found is not None and self._in_place(attempt, node) and self._allowed(attempt, found):
                    fixes = [edits for fix in self.fix if (edits := _edits(attempt, node, fix, found))]
                    on_show = self.place == "statement" and attempt.is_shown(node)
                    yield Suspect(node, fixes, "pass" if on_show else None)

    def _in_place(self, attempt: Attempt, node: ast.AST) -> bool:
        if self.place == "condition":
            return attempt.is_condition(node)
        return self.place in ("anywhere", "statement" if isinstance(attempt.parents[node], ast.Expr) else "value")

    def _allowed(self, attempt: Attempt, found: Bindings) -> bool:
        return all(_fits(attempt, found[name], shapes) for name, shapes in self.where.items()) and not any(
            _fits(attempt, found[name], shapes) for name, shapes in self.unless.items()
        )


def _fits(attempt: Attempt, node: object, shapes: list[str]) -> bool:
    def fits(node: ast.AST, shape: str) -> bool:
        if shape in _TYPES:
            return attempt.type_of(node) == shape.strip("<>")
        return _KINDS[shape](attempt, node) if shape in _KINDS else match(shape, node) is not None

    return isinstance(node, ast.AST) and any(fits(node, shape) for shape in shapes)


def _edits(attempt: Attempt, node: ast.AST, fix: str, found: Bindings) -> Edits:
    new = fill(fix, **found)
    if isinstance(node, ast.stmt):
        return {node: ast.Expr(new) if isinstance(new, ast.expr) else new}
    if isinstance(new, ast.expr):
        return {node: new}
    return {attempt.parents[node]: new} if isinstance(attempt.parents[node], ast.Expr) else {}
