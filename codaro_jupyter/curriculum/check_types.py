"""The kinds of check that a lesson can have. Attribute docstrings are the field reference in the JSON Schema."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated, Literal, Self, TypeVar

from pydantic import Field, model_validator

from codaro_jupyter.curriculum.fields import (
    Code,
    Expression,
    FileName,
    Many,
    Name,
    Part,
    Points,
    Text,
)
from codaro_jupyter.i18n import _


class Test(Part):
    hidden: bool = False
    """A hidden test is never shown to the learner."""
    points: Points | None = None
    """If any test has points, the exercise's points are shared out by them; otherwise it is all or nothing."""
    message: Text = ""
    """Said to the learner when this test fails."""
    stdin: Many[Text] = []
    """Lines that `input()` returns during this test."""
    joined: bool = False
    """This test and the one above it earn their points only together."""


T = TypeVar("T", bound=Test)


class Case(Test):
    call: Annotated[Code, Field(min_length=1)]
    """An expression, or statements that end in one."""
    expected: Expression | None = None
    """Python source of the right value. Left out, it is what the solution gives."""
    raises: Name | None = None
    """The exception class that the call must raise."""
    prints: Text | None = None
    """What the call must print."""

    @model_validator(mode="after")
    def _one_ending(self) -> Self:
        if self.raises and self.expected is not None:
            raise ValueError(_("A case has either expected or raises, not both."))
        return self


class Asserts(Test):
    code: Annotated[Text, Field(min_length=1)]
    """Test code. It passes if it runs to its end."""


@lru_cache(maxsize=4096)
def _plain_test(code: str) -> Asserts:
    """The same object each time, since a check tells its tests apart by identity."""
    return Asserts(code=code)


def joined_groups(tests: Sequence[T]) -> list[list[T]]:
    """The tests, in the groups that earn their points together."""
    groups: list[list[T]] = []
    for test in tests:
        if not (test.joined and groups):
            groups.append([])
        groups[-1].append(test)
    return groups


class BaseCheck(Part):
    forbid: Many[Name] = []
    """Functions, methods, modules or constructs (`for`, `while`, `recursion`...) that the answer must not use."""
    require: Many[Name] = []
    """The same, which the answer must use. `a|b` accepts either."""
    stdin: Many[Text] = []
    """Lines that `input()` returns while the answer cell runs."""
    writes: Many[FileName] = []
    """Files that the answer must write, with the content that the solution gives them."""
    figure: bool = False
    """The answer must draw the solution's matplotlib figure: the same data and labels."""
    tolerance: Annotated[float, Field(ge=0, allow_inf_nan=False)] | None = None
    """How far a number may be from the right one. By default only rounding error is allowed."""
    timeout_seconds: Annotated[float, Field(gt=0, le=600)] | None = None
    """For the whole check."""
    frozen: str = ""
    """In a learner edition, what the solution gave. It is written by publishing, never by hand."""


class CasesCheck(BaseCheck):
    type: Literal["cases"]
    cases: Many[Case] = []
    generate: Code = ""
    """Defines `generate(rng, size)`, which returns the source of one more call to judge against the solution."""
    arguments: Literal["free", "unchanged", "asSolution"] = "free"
    """What a call may do to the values passed in: anything, nothing, or just what the solution does."""

    @model_validator(mode="after")
    def _has_cases(self) -> Self:
        if not self.cases and not self.generate:
            raise ValueError(_("A cases check needs at least one case."))
        return self


class OutputCheck(BaseCheck):
    type: Literal["output"]
    expected: Text | None = None
    """What the cell prints, then its last expression. Left out, it is what the solution gives."""


class VariableCheck(BaseCheck):
    type: Literal["variable"]
    name: Many[Name] = []
    """The variable, or a list of them. Left out, those that both the starter and the solution assign."""
    expected: Expression | None = None
    """Python source of the right value, for one variable. Left out, it is what the solution gives."""

    @model_validator(mode="after")
    def _one_name(self) -> Self:
        if self.expected is not None and len(self.name) > 1:
            raise ValueError(_("With expected, name one variable."))
        return self


class AssertsCheck(BaseCheck):
    type: Literal["asserts"]
    code: Text = ""
    """Test code that the learner may see."""
    tests: Many[Asserts] = []
    """More tests, each run by itself."""

    @property
    def all_tests(self) -> list[Asserts]:
        return ([_plain_test(self.code)] if self.code.strip() else []) + self.tests

    @model_validator(mode="after")
    def _has_tests(self) -> Self:
        if not self.all_tests:
            raise ValueError(_("An asserts check needs code."))
        return self


class NoErrorCheck(BaseCheck):
    type: Literal["noError"]


class Unchecked(BaseCheck):
    type: Literal["unchecked"]
    note: Text = ""
    """What a person should look for. The learner sees it."""
    manual: bool = False
    """A person gives the points, so even an answer that raises is left to them."""
    rubric: Text = ""
    """The mark scheme, which the learner never sees."""


Check = Annotated[
    CasesCheck | OutputCheck | VariableCheck | AssertsCheck | NoErrorCheck | Unchecked, Field(discriminator="type")
]
