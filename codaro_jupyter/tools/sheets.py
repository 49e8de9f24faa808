"""The gradebook assistant's tools. They propose; approving, typing scores and committing are a person's clicks.

No result holds a learner's name or score, so none reaches a model.
"""

from typing import Annotated, Self

from pydantic import Field, model_validator

from codaro_jupyter.classroom.records import Label
from codaro_jupyter.classroom.sheets.class_data import SheetWork
from codaro_jupyter.classroom.sheets.gradebook import Gradebook
from codaro_jupyter.classroom.sheets.layout import MAX_COLUMNS, Lessons, SheetLayout
from codaro_jupyter.classroom.sheets.policy import GradingPolicy
from codaro_jupyter.classroom.sheets.proposals import Source
from codaro_jupyter.classroom.sheets.template_files import TemplateFiles
from codaro_jupyter.classroom.sheets.views import Origin, SheetName, SheetProposal, SheetRules
from codaro_jupyter.i18n import N_, _, ngettext
from codaro_jupyter.tools.base import Lane, Risk, Skill, ToolInput, ToolOutput, tool
from codaro_jupyter.tools.class_source import class_on_screen, classes_of
from codaro_jupyter.tools.context import TurnContext
from codaro_jupyter.tools.services import Services

Said = Annotated[list[Annotated[str, Field(max_length=2000)]], Field(max_length=1000)]


def _gradebook(services: Services) -> Gradebook:
    return Gradebook(classes_of(services), TemplateFiles(services.settings.data_path))


def gradebook_of(services: Services) -> Gradebook:
    return services.part(_gradebook)


class ReadGradebook(ToolInput):
    outcomes: bool = False
    """Also list the outcomes, for a mastery column."""

    def doing(self) -> str:
        return _("Looking at the class's assignments")


class GradebookFacts(ToolOutput):
    learners: int
    works: list[SheetWork]
    weeks_are_named: bool
    """If not, a week is only an assignment's place by due date."""
    outcomes: dict[str, list[str]]
    """By kind of evidence."""
    templates: list[SheetName]
    current: SheetRules | None
    """The waiting proposal, or else the sheet on screen."""

    def sentence(self) -> str:
        return ngettext("{n} assignment", "{n} assignments", len(self.works))


@tool(lane=Lane.PROPOSALS, risk=Risk.READ, label=N_("Reading the gradebook"))
async def read_gradebook(request: ReadGradebook, turn: TurnContext) -> GradebookFacts:
    """The class's assignments, the templates, and the rules of the sheet that is being worked on."""
    book, asked = gradebook_of(turn.services), await class_on_screen(turn, "read-gradebook")
    data, current = await book.data(asked), await book.in_hand(asked, turn.subject.get("sheet"))
    return GradebookFacts(
        learners=len(data.members),
        works=data.works,
        weeks_are_named=data.weeks_are_named,
        outcomes={
            evidence: [outcome.id for outcome in found] for evidence, found in (await book.outcomes(asked)).items()
        }
        if request.outcomes
        else {},
        templates=[SheetName(id=template.id, name=template.name) for template in book.templates([])],
        current=current and SheetRules(name=current.name, layout=current.layout, policy=current.policy),
    )


class _Proposing(ToolInput):
    name: Label
    """Of the sheet."""
    not_understood: Said = []
    """The teacher's own words for each wish that the proposal does not express."""
    assumptions: Said = []
    """What you had to assume, a sentence each. They are shown with the preview."""

    def doing(self) -> str:
        return _("Trying the rules on the class")

    def source(self, turn: TurnContext, origin: Origin) -> Source:
        return Source(origin, turn.host.trace_id, tuple(self.not_understood), tuple(self.assumptions))


class ProposeSheetConfig(_Proposing):
    policy: GradingPolicy | None = None
    layout: SheetLayout | None = None
    new_sheet: bool = False
    """Leave the current sheet as it is."""

    @model_validator(mode="after")
    def _has_one(self) -> Self:
        if (self.policy is None) == (self.layout is None):
            raise ValueError("Give either policy or layout.")
        return self


class SheetProposed(ToolOutput):
    rules: list[str]
    columns: list[str]
    policy: GradingPolicy | None
    learners: int
    changes_a_sheet: bool
    notes: list[str]
    not_understood: list[str]

    @classmethod
    def of(cls, proposal: SheetProposal) -> "SheetProposed":
        return cls(
            rules=proposal.rules,
            columns=[column.key for column in proposal.layout.columns],
            policy=proposal.policy,
            learners=len(proposal.table.rows),
            changes_a_sheet=proposal.sheet is not None,
            notes=proposal.table.notes,
            not_understood=proposal.not_understood,
        )

    def sentence(self) -> str:
        return ngettext(
            "{n} column, waiting for your approval", "{n} columns, waiting for your approval", len(self.columns)
        )


@tool(lane=Lane.PROPOSALS, risk=Risk.READ, label=N_("Proposing a sheet"))
async def propose_sheet_config(request: ProposeSheetConfig, turn: TurnContext) -> SheetProposed:
    """Validate a sheet's rules and show the teacher a preview on the class's rows. Nothing is saved."""
    book, asked = gradebook_of(turn.services), await class_on_screen(turn, "propose-sheet-config")
    sheet = None if request.new_sheet else book.target(asked.class_id, turn.subject.get("sheet"))
    source = request.source(turn, "model" if turn.host.provider("sheets") else "phrases")
    wanted = request.layout or request.policy or GradingPolicy()
    return SheetProposed.of(await book.propose(asked, request.name, wanted, sheet, source))


class ApplySheetTemplate(_Proposing):
    template: Label
    """Its id."""
    works: Annotated[list[Lessons], Field(max_length=MAX_COLUMNS)]
    """The lessons of each assignment of the new period, in order."""


@tool(lane=Lane.PROPOSALS, risk=Risk.READ, label=N_("Applying a template"))
async def apply_sheet_template(request: ApplySheetTemplate, turn: TurnContext) -> SheetProposed:
    """Propose a new sheet from a template, for another period. Nothing is saved."""
    book, asked = gradebook_of(turn.services), await class_on_screen(turn, "apply-sheet-template")
    source = request.source(turn, "template")
    return SheetProposed.of(await book.apply_template(asked, request.name, request.template, request.works, source))


GRADEBOOK = Skill(
    "gradebook",
    ("read-gradebook", "propose-sheet-config", "apply-sheet-template"),
    "The user teaches the class on their screen. Call read-gradebook first. If they name a template, call "
    "apply-sheet-template. Otherwise call propose-sheet-config: with `policy` whenever it can express their rules, and "
    "with `layout` when it cannot. Start from `current`, and keep the keys and rules that they did not change. A formula "
    'has [key], the range [a]:[b] inside SUM, AVERAGE, MIN or MAX, numbers, 30%, "text", + - * /, = <> < <= > >=, '
    "ROUND(x, places) and IF(test, a, b), and nothing else. Arithmetic on a missing score is missing, and those four "
    "functions pass over a missing column. Count missing as zero only if the teacher says so. For an assignment with "
    "manualPoints, add a literal column. If validation fails, correct what it names and call again. Put each wish that "
    "you cannot express into notUnderstood, and say so. You never see or work out a learner's grade. The teacher sees "
    "the rules and the preview beside your answer, so do not repeat them. You cannot save, type scores, commit or "
    "export: say that nothing is saved until they press Approve.",
    module="sheets",
)
