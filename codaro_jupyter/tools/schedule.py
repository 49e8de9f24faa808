"""The schedule assistant's tools. None places a session by a model's word, and none saves: approving is a click."""

import asyncio
from datetime import UTC, date, datetime
from typing import Annotated

from pydantic import Field

from codaro_jupyter.i18n import N_, _, ngettext
from codaro_jupyter.learner.schedule.conflicts import ScheduleConflict
from codaro_jupyter.learner.schedule.constraints import StudyConstraints, zone_named
from codaro_jupyter.learner.schedule.scheduler import Scheduler, Situation
from codaro_jupyter.learner.schedule.solver import DueDate
from codaro_jupyter.learner.schedule.views import ScheduleProposal, SessionView
from codaro_jupyter.tools.base import Lane, Risk, Skill, ToolInput, ToolOutput, tool
from codaro_jupyter.tools.class_source import hub_sync
from codaro_jupyter.tools.context import TurnContext
from codaro_jupyter.tools.services import Services

SESSIONS_TOLD = 12


def _scheduler(services: Services) -> Scheduler:
    return Scheduler(services.study, services.settings.data_path)


def scheduler_of(services: Services) -> Scheduler:
    return services.part(_scheduler)


async def situation(services: Services, zone: str) -> Situation:
    """Due dates are those of the last contact with the Hub, so a schedule never waits for it."""
    sync = services.part(hub_sync)
    status = sync.state.status if sync else None
    dues = [
        DueDate(
            given.id,
            given.title,
            tuple(lesson.id for lesson in given.lessons if lesson.work is None),
            datetime.fromtimestamp(given.due, UTC),
        )
        for joined in (status.joined if status else [])
        for given in joined.assignments
        if given.due is not None
    ]
    notes = [_("Your class cannot be reached, so its due dates may be out of date.")] if sync and sync.problem else []
    return Situation(zone_named(zone), datetime.now(UTC), dues, notes)


async def _situation(turn: TurnContext) -> Situation:
    return await situation(turn.services, turn.subject.get("timeZone", "UTC"))


class ReadSchedule(ToolInput):
    def doing(self) -> str:
        return _("Looking at your plan and your week")


class ScheduleFacts(ToolOutput):
    today: date
    weekday: str
    has_work: bool
    constraints: StudyConstraints | None
    """Those last proposed or approved."""
    approved: str | None
    outdated: list[str]
    coming: list[SessionView]

    def sentence(self) -> str:
        return self.approved or _("No schedule is approved yet")


@tool(lane=Lane.PROPOSALS, risk=Risk.READ, label=N_("Reading your schedule"))
async def read_schedule(request: ReadSchedule, turn: TurnContext) -> ScheduleFacts:
    """Today's date, the constraints so far, the approved schedule's next sessions, and whether it needs a repair."""
    scheduler = scheduler_of(turn.services)
    state = await asyncio.to_thread(scheduler.state, await _situation(turn))
    sessions = state.approved.sessions if state.approved else []
    return ScheduleFacts(
        today=state.today,
        weekday=f"{state.today:%A}",
        has_work=state.has_work,
        constraints=scheduler.constraints(),
        approved=state.approved.summary if state.approved else None,
        outdated=state.outdated,
        coming=[session for session in sessions if session.status == "planned"][:SESSIONS_TOLD],
    )


class ProposeSchedule(ToolInput):
    constraints: StudyConstraints
    """All of them, with the earlier ones that still hold."""
    not_understood: Annotated[list[Annotated[str, Field(max_length=1000)]], Field(max_length=500)] = []
    """The learner's own words for each wish that the constraints do not express."""

    def doing(self) -> str:
        return _("Fitting your lessons into your week")


class Proposed(ToolOutput):
    fits: bool
    summary: str
    constraints: StudyConstraints
    rules: list[str]
    minutes: int
    moved: int
    conflict: ScheduleConflict | None
    not_understood: list[str]
    notes: list[str]

    def sentence(self) -> str:
        return self.summary


class Repaired(Proposed):
    def sentence(self) -> str:
        moves = ngettext("{n} later session moves.", "{n} later sessions move.", self.moved)
        return f"{self.summary} {moves}" if self.fits else self.summary


def _told(proposal: ScheduleProposal) -> dict[str, object]:
    minutes = sum(session.minutes for session in proposal.sessions if session.status != "done")
    return {**dict(proposal), "fits": proposal.conflict is None, "minutes": minutes}


@tool(lane=Lane.PROPOSALS, risk=Risk.READ, label=N_("Proposing a schedule"))
async def propose_schedule(request: ProposeSchedule, turn: TurnContext) -> Proposed:
    """Have the solver place the lessons and reviews under these constraints, and show the learner a preview."""
    propose, at = scheduler_of(turn.services).propose, await _situation(turn)
    return Proposed.model_validate(
        _told(await asyncio.to_thread(propose, request.constraints, at, request.not_understood))
    )


class RepairSchedule(ToolInput):
    def doing(self) -> str:
        return _("Making room for what was missed")


@tool(lane=Lane.PROPOSALS, risk=Risk.READ, label=N_("Repairing your schedule"))
async def repair_schedule(request: RepairSchedule, turn: TurnContext) -> Repaired:
    """Propose the approved schedule with missed and new work fitted in, and as little as possible moved."""
    repair = scheduler_of(turn.services).repair
    return Repaired.model_validate(_told(await asyncio.to_thread(repair, await _situation(turn))))


SCHEDULING = Skill(
    "scheduling",
    ("read-schedule", "propose-schedule", "repair-schedule"),
    "Call read-schedule first, for today's date and the constraints so far. Turn the learner's words into constraints, "
    "keep the earlier ones that they did not change, and call propose-schedule. Put every wish that the constraints "
    "cannot express into notUnderstood, and say so. A date with no year is the next such date. You never place a lesson "
    "or name a day for one yourself. If it does not fit, give the conflict's rules and its first fix, and let the learner "
    "choose. After missed days, call repair-schedule. The learner sees the rules and the preview beside your answer, so "
    "do not repeat them. You cannot save or export: say that nothing is saved until they press Approve.",
    module="schedule",
)
