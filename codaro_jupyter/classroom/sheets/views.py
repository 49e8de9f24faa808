"""What the Gradebook view is shown."""

from typing import Literal

from codaro_jupyter.classroom.sheets.class_data import SheetWork
from codaro_jupyter.classroom.sheets.layout import SheetLayout, ValueType
from codaro_jupyter.classroom.sheets.policy import GradingPolicy
from codaro_jupyter.classroom.sheets.templates import SheetTemplate
from codaro_jupyter.schema import Model
from codaro_jupyter.store.log import Entry

Origin = Literal["model", "phrases", "form", "template"]


class SheetHeading(Model):
    key: str
    label: str
    kind: str
    type: ValueType
    meaning: str
    hidden: bool
    out_of: float | None


class SheetRow(Model):
    learner: str
    name: str
    cells: list[str]
    """Empty where a value is missing. A date is in seconds since the epoch."""


class SheetTable(Model):
    headings: list[SheetHeading]
    rows: list[SheetRow]
    notes: list[str]


class SheetRules(Model):
    name: str
    layout: SheetLayout
    policy: GradingPolicy | None
    """What made the layout, unless its columns were written or changed one by one."""


class SheetProposal(SheetRules):
    id: str
    sheet: str | None
    """The one that it would change."""
    rules: list[str]
    not_understood: list[str]
    table: SheetTable


class CommitSummary(Model):
    number: int
    at: float
    by: str
    note: str
    version: str
    learners: int
    changed: int
    """The learners whose row differs from the commit before."""


class SheetView(SheetRules):
    id: str
    table: SheetTable
    version: str
    """Of the values. A commit names it, so that only what was seen is committed."""
    commits: list[CommitSummary]
    uncommitted: int
    """The learners whose row differs from the last commit."""


class CellChange(Model):
    name: str
    label: str
    before: str
    after: str
    type: ValueType


class CommitView(Model):
    summary: CommitSummary
    table: SheetTable
    changes: list[CellChange]
    more_changes: int


class SheetDecision(Entry):
    """What became of a proposal. The counts are of columns, against the proposal as it first was."""

    name: str
    origin: Origin
    outcome: Literal["approved", "edited", "rejected"]
    proposed: int
    added: int = 0
    removed: int = 0
    changed: int = 0
    share: float = 0
    """Of all the columns in either, those that differ."""


class SheetName(Model):
    id: str
    name: str


class SheetOutcome(Model):
    id: str
    label: str


class GradebookState(Model):
    sheets: list[SheetName]
    works: list[SheetWork]
    templates: list[SheetTemplate]
    proposal: SheetProposal | None
    decisions: list[SheetDecision]
    """The latest first."""
    problems: list[str]
    """Files that could not be read."""
