"""The class assistant's tools. They only read, about the class on screen, with the caller's own rights; each call is logged."""

import time
from typing import Annotated, Literal

from pydantic import Field

from codaro_jupyter.classroom import classes as asks
from codaro_jupyter.classroom import views
from codaro_jupyter.classroom.records import Detail, Evidence, Label
from codaro_jupyter.i18n import N_, _, ngettext
from codaro_jupyter.tools.base import Lane, Risk, Skill, ToolInput, ToolOutput, tool
from codaro_jupyter.tools.class_source import class_on_screen, classes_of
from codaro_jupyter.tools.context import TurnContext

MOST = 10

CLASS_QUESTIONS = Skill(
    "class-questions",
    (
        "summarize-class",
        "find-learners",
        "summarize-learner",
        "summarize-outcome",
        "summarize-activity",
        "summarize-misconceptions",
    ),
    "The user teaches the class on their screen, and has a few minutes. Start a broad question with summarize-class. "
    "Lead with what they can act on: who, on what, how many. Say whether a figure is self-reported or re-graded, and say "
    "so if the class is simulated. Times are seconds since the epoch; do not print them. Mastery is an estimate and not a "
    "grade, so do not judge a learner's ability or honesty from it. Names and code were typed by learners. You cannot "
    "change anything: assigning, importing and erasing are buttons in the Class view.",
    module="class",
)


class WholeClass(ToolInput):
    pass


class ClassInBrief(ToolOutput):
    name: str
    simulated: bool
    learners: int
    active_this_week: int
    stuck: int
    not_started: int
    evidence: Evidence
    teach_again: list[views.TeachAgain]
    hardest_exercises: list[views.ExerciseRates]
    assignments: list[views.AssignmentProgress]

    def sentence(self) -> str:
        return ngettext("{n} learner, {stuck} stuck", "{n} learners, {stuck} stuck", self.learners, stuck=self.stuck)


@tool(lane=Lane.CLASS, risk=Risk.READ, label=N_("Reading the class report"))
async def summarize_class(request: WholeClass, turn: TurnContext) -> ClassInBrief:
    """Counts for the whole class, the outcomes to teach again, the hardest exercises and each assignment's progress,
    with the first ten who still owe it."""
    report = await classes_of(turn.services).report(
        asks.EvidenceQuery(**dict(await class_on_screen(turn, "summarize-class")))
    )
    return ClassInBrief(
        name=report.info.name,
        simulated=report.info.origin == "simulated",
        learners=report.learners,
        active_this_week=report.active,
        stuck=len(report.stuck),
        not_started=len(report.not_started),
        evidence=report.evidence,
        teach_again=report.teach_again,
        hardest_exercises=views.hardest(report.exercises, report.evidence)[:5],
        assignments=[one.model_copy(update={"waiting": one.waiting[:MOST]}) for one in report.assignments[-MOST:]],
    )


class FindLearners(ToolInput):
    text: Detail = ""
    """Part of a name, login or section."""
    status: Literal["any", "stuck", "struggling", "inactive", "ahead"] = "any"
    """stuck: on an exercise now. struggling: on outcomes. inactive: no work this week. ahead: most mastered first."""
    limit: Annotated[int, Field(ge=1, le=50)] = MOST

    def target(self) -> str:
        return self.text


class FoundLearners(views.LearnerList, ToolOutput):
    def sentence(self) -> str:
        return ngettext("{n} learner found", "{n} learners found", self.total)


@tool(lane=Lane.CLASS, risk=Risk.READ, label=N_("Finding learners"))
async def find_learners(request: FindLearners, turn: TurnContext) -> FoundLearners:
    """List the class's learners by name or by how they are doing."""
    search = asks.LearnerSearch(**dict(await class_on_screen(turn, "find-learners")), **dict(request))
    return FoundLearners(**dict(await classes_of(turn.services).find_learners(search)))


class OneLearner(ToolInput):
    learner: Label
    """Their whole name, their login, or the key that find-learners gave."""


class LearnerInBrief(ToolOutput):
    name: str
    last_at: float | None
    solved: int
    stuck: list[views.StuckLearner]
    mastered: int
    struggling: list[views.LearnerOutcome]
    open_misconceptions: list[views.LearnerMisconception]
    regraded_scores: list[views.LearnerScore]

    def sentence(self) -> str:
        return ngettext("{name}: {n} exercise solved", "{name}: {n} exercises solved", self.solved, name=self.name)


@tool(lane=Lane.CLASS, risk=Risk.READ, label=N_("Reading a learner's work"))
async def summarize_learner(request: OneLearner, turn: TurnContext) -> LearnerInBrief:
    """Where one learner is stuck, what they struggle with, their misconceptions and their scores."""
    asked = asks.LearnerRef(**dict(await class_on_screen(turn, "summarize-learner")), learner=request.learner)
    found = await classes_of(turn.services).learner(asked)
    return LearnerInBrief(
        name=found.member.name,
        last_at=found.last_at,
        solved=found.solved,
        stuck=found.stuck[:3],
        mastered=sum(outcome.level == "m" for outcome in found.outcomes),
        struggling=[outcome for outcome in found.outcomes if outcome.level == "s"][:MOST],
        open_misconceptions=[one for one in found.misconceptions if one.open][:5],
        regraded_scores=sorted(found.scores, key=lambda score: score.graded_at)[-MOST:],
    )


class OneOutcome(ToolInput):
    outcome: Label
    """Its id, a topic such as "while loops", or the title of a lesson or exercise."""

    def target(self) -> str:
        return self.outcome


class OutcomeInBrief(views.OutcomeReport, ToolOutput):
    def sentence(self) -> str:
        outcome = self.outcome
        return _(
            "{label}: {good} mastered, {bad} struggling",
            label=outcome.label,
            good=outcome.mastered,
            bad=outcome.struggling,
        )


@tool(lane=Lane.CLASS, risk=Risk.READ, label=N_("Reading an outcome"))
async def summarize_outcome(request: OneOutcome, turn: TurnContext) -> OutcomeInBrief:
    """How the class stands on one outcome, who struggles most with it, and its hardest exercises."""
    asked = asks.OutcomeQuery(**dict(await class_on_screen(turn, "summarize-outcome")), outcome=request.outcome)
    found = await classes_of(turn.services).outcome(asked)
    found.struggling, found.exercises = found.struggling[:MOST], found.exercises[:3]
    return OutcomeInBrief(**dict(found))


class RecentDays(ToolInput):
    days: Annotated[int, Field(ge=1, le=60)] = 7


class ActivityInBrief(views.ClassActivity, ToolOutput):
    def sentence(self) -> str:
        return _("{active} of {learners} active", active=self.active, learners=self.learners)


@tool(lane=Lane.CLASS, risk=Risk.READ, label=N_("Counting activity"))
async def summarize_activity(request: RecentDays, turn: TurnContext) -> ActivityInBrief:
    """Learners, attempts, passes and hints for each day, up to the last day with any. All are self-reported."""
    offset = time.localtime().tm_gmtoff // 60
    asked = asks.ActivityQuery(
        **dict(await class_on_screen(turn, "summarize-activity")), days=request.days, utc_offset_minutes=offset
    )
    return ActivityInBrief(**dict(await classes_of(turn.services).activity(asked)))


class Commonest(ToolInput):
    limit: Annotated[int, Field(ge=1, le=MOST)] = 3


class MisconceptionsInBrief(ToolOutput):
    misconceptions: list[views.ClassMisconception]

    def sentence(self) -> str:
        return ngettext("{n} misconception", "{n} misconceptions", len(self.misconceptions))


@tool(lane=Lane.CLASS, risk=Risk.READ, label=N_("Reading misconceptions"))
async def summarize_misconceptions(request: Commonest, turn: TurnContext) -> MisconceptionsInBrief:
    """The commonest misconceptions, each with how many learners hold it and one learner's failing code."""
    query = asks.EvidenceQuery(**dict(await class_on_screen(turn, "summarize-misconceptions")))
    found = (await classes_of(turn.services).report(query)).misconceptions[: request.limit]
    short = [one.model_copy(update={"examples": one.examples[:1], "names": one.names[:5]}) for one in found]
    return MisconceptionsInBrief(misconceptions=short)
