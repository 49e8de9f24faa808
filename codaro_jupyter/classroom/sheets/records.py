"""What is kept of a class's gradebook, and the requests that read and change it."""

from typing import Annotated

from pydantic import Field, StringConstraints

from codaro_jupyter.classroom.records import MAX_MEMBERS, ClassMember, ClassRef, Detail, Label
from codaro_jupyter.classroom.sheets.layout import SheetLayout
from codaro_jupyter.classroom.sheets.views import CommitSummary, SheetDecision, SheetRules, SheetTable
from codaro_jupyter.schema import Model

CommitNumber = Annotated[int, Field(ge=1, le=10**9)]


class Sheet(SheetRules):
    id: str
    created_at: float
    typed: dict[str, dict[str, str]] = {}
    """By column and then learner. A column that is removed keeps its values, for when it comes back."""
    commits: list[CommitSummary] = []


class Grades(SheetRules):
    """A sheet's values at one moment, which is all that a commit keeps and an export needs."""

    members: list[ClassMember]
    table: SheetTable


class SavedSheets(Model):
    sheets: list[Sheet]
    """The newest first."""
    decisions: list[SheetDecision]
    """The latest first."""


class SheetRef(ClassRef):
    sheet: Label


class CommitRef(SheetRef):
    number: CommitNumber


class ProposalOutcome(ClassRef):
    decision: SheetDecision
    approved: SheetRules | None = None
    sheet: Label | None = None
    """The one to change. Left out, a new one is made."""
    replaces: SheetLayout | None = None
    """What that sheet had when the change was proposed."""


class SheetDecided(Model):
    sheet: str | None


class TypedValue(Model):
    learner: str
    text: Annotated[str, StringConstraints(strip_whitespace=True, max_length=500)]
    """Empty to clear the cell."""


class SheetTyping(SheetRef):
    column: str
    values: Annotated[list[TypedValue], Field(max_length=MAX_MEMBERS)]


class NewCommit(CommitRef):
    grades: Grades
    note: Detail
    changed: int
