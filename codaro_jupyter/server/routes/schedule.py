"""The study schedule. `zone` is the browser's time zone."""

import asyncio
from datetime import UTC, datetime

from codaro_jupyter.learner.schedule.constraints import StudyConstraints
from codaro_jupyter.learner.schedule.views import ScheduleProposal, ScheduleState
from codaro_jupyter.schema import Model
from codaro_jupyter.server.application import Application
from codaro_jupyter.server.routing import route
from codaro_jupyter.tools.schedule import scheduler_of, situation

TOPIC = "progress"
"""A schedule shows how far the learner is, so its views follow that topic."""


class ScheduleRepair(Model):
    constraints: StudyConstraints | None = None
    """Left out, the approved ones."""


class CalendarFile(Model):
    text: str


@route("GET", "schedule")
async def schedule(app: Application, zone: str = "UTC") -> ScheduleState:
    return await asyncio.to_thread(scheduler_of(app.services).state, await situation(app.services, zone))


@route("POST", "schedule/proposal")
async def propose(app: Application, body: StudyConstraints, zone: str = "UTC") -> ScheduleProposal:
    proposal = await asyncio.to_thread(scheduler_of(app.services).propose, body, await situation(app.services, zone))
    app.announce(TOPIC)
    return proposal


@route("POST", "schedule/repair")
async def repair(app: Application, body: ScheduleRepair, zone: str = "UTC") -> ScheduleProposal:
    at = await situation(app.services, zone)
    proposal = await asyncio.to_thread(scheduler_of(app.services).repair, at, body.constraints)
    app.announce(TOPIC)
    return proposal


@route("POST", "schedule/proposal/{proposal_id}/approve")
async def approve(app: Application, proposal_id: str) -> None:
    await asyncio.to_thread(scheduler_of(app.services).approve, proposal_id, datetime.now(UTC))
    app.announce(TOPIC)


@route("DELETE", "schedule/proposal")
async def discard(app: Application) -> None:
    scheduler_of(app.services).discard()
    app.announce(TOPIC)


@route("DELETE", "schedule")
async def remove(app: Application) -> None:
    await asyncio.to_thread(scheduler_of(app.services).remove)
    app.announce(TOPIC)


@route("GET", "schedule/export")
async def export(app: Application) -> CalendarFile:
    return CalendarFile(text=await asyncio.to_thread(scheduler_of(app.services).calendar))
