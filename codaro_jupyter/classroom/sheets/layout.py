"""A sheet's columns. A layout holds nothing about any learner."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from codaro_jupyter.classroom.records import Evidence, Label
from codaro_jupyter.schema import StrictModel

MAX_COLUMNS = 200
MAX_FORMULA = 500
MAX_DROPPED = 10

Key = Annotated[str, StringConstraints(pattern=r"^[\p{L}\p{N}_]{1,60}$")]
Percent = Annotated[float, Field(ge=0, le=100)]
Lessons = Annotated[list[Label], Field(max_length=200)]
Missing = Literal["blank", "zero"]
ValueType = Literal["number", "text", "date"]


class _Column(StrictModel):
    key: Key
    """Letters, digits and _. Typed-in values are kept under it, so never change one."""
    label: Label
    hidden: bool = False
    decimals: Annotated[int, Field(ge=0, le=6)] = 2
    """Later columns use the value as rounded."""
    out_of: Annotated[float, Field(gt=0, le=1_000_000)] | None = None
    lms: bool = False
    """It goes into the files for Canvas and Moodle."""


class IdentityColumn(_Column):
    kind: Literal["identity"] = "identity"
    field: Literal["name", "login", "email", "studentId", "section"] = "name"


class LiteralColumn(_Column):
    """Typed in by the teacher."""

    kind: Literal["literal"] = "literal"
    type: Literal["number", "text"] = "number"
    missing: Missing = "blank"


class RefColumn(_Column):
    kind: Literal["ref"] = "ref"
    source: Literal["percent", "points", "submitted", "due", "mastery"] = "percent"
    """percent and points are re-graded scores, without the points left for a person to give."""
    lessons: Lessons = []
    """Those of one assignment. Not for mastery."""
    outcome: Label | None = None
    """For mastery, which is in percent."""
    evidence: Evidence = "regraded"
    missing: Missing = "blank"


class FormulaColumn(_Column):
    kind: Literal["formula"] = "formula"
    formula: Annotated[str, Field(max_length=MAX_FORMULA)]


class LateTerms(StrictModel):
    per_day: Percent = 10
    """For each day that has begun."""
    unit: Literal["percent", "points"] = "percent"
    """percent is of the score earned."""
    at_most: Percent = 100
    grace_hours: Annotated[int, Field(ge=0, le=2400)] = 0


class LatePenalty(LateTerms):
    type: Literal["late"] = "late"
    score: Key
    submitted: Key
    due: Key


class GradeBand(StrictModel):
    letter: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=20)]
    at_least: Annotated[float, Field(ge=0, le=1_000_000)]


Bands = Annotated[list[GradeBand], Field(max_length=20)]


def usual_bands() -> list[GradeBand]:
    return [GradeBand(letter=letter, at_least=low) for letter, low in zip("ABCDF", (90, 80, 70, 60, 0), strict=True)]


class LetterGrade(StrictModel):
    type: Literal["letter"] = "letter"
    score: Key
    bands: Bands = Field(default_factory=usual_bands, min_length=1)
    """The lowest also takes any score below it."""

    def descending(self) -> list[GradeBand]:
        return sorted(self.bands, key=lambda band: -band.at_least)


class ComputedColumn(_Column):
    kind: Literal["computed"] = "computed"
    rule: Annotated[LatePenalty | LetterGrade, Field(discriminator="type")]


class AggregateColumn(_Column):
    kind: Literal["aggregate"] = "aggregate"
    of: Annotated[list[Key], Field(min_length=1, max_length=MAX_COLUMNS)]
    function: Literal["mean", "sum"] = "mean"
    drop_lowest: Annotated[int, Field(ge=0, le=MAX_DROPPED)] = 0
    """Of the scores that are there. One is always kept."""


Column = IdentityColumn | LiteralColumn | RefColumn | FormulaColumn | ComputedColumn | AggregateColumn


class SheetLayout(StrictModel):
    columns: Annotated[
        list[Annotated[Column, Field(discriminator="kind")]], Field(min_length=1, max_length=MAX_COLUMNS)
    ]
