"""A schedule and a proposal as the sidebar and the assistant see them."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from datetime import date, datetime, timedelta
from typing import Literal
from zoneinfo import ZoneInfo

from codaro_jupyter.learner.quizzes import TODAYS_REVIEW
from codaro_jupyter.learner.schedule.conflicts import ScheduleConflict
from codaro_jupyter.learner.schedule.constraints import StudyConstraints
from codaro_jupyter.learner.schedule.saved import StudySession
from codaro_jupyter.schema import Model

SessionStatus = Literal["planned", "done", "missed", "moved"]


class SessionView(Model):
    title: str
    lesson: str
    """The id to open."""
    day: date
    time: str
    minutes: int
    part: int
    parts: int
    review: bool
    status: SessionStatus


class Timetable(Model):
    constraints: StudyConstraints
    rules: list[str]
    """The constraints in words."""
    summary: str
    sessions: list[SessionView]


class ScheduleProposal(Timetable):
    id: str
    repair: bool
    moved: int
    """How many of the approved sessions still to come it changes."""
    conflict: ScheduleConflict | None
    """Then it has no sessions, and cannot be approved."""
    not_understood: list[str]
    notes: list[str]


class ScheduleState(Model):
    today: date
    has_work: bool
    starting: StudyConstraints
    """What a form or a further request starts from."""
    approved: Timetable | None
    outdated: list[str]
    """Why the approved schedule needs a repair."""
    proposal: ScheduleProposal | None


def timed(
    sessions: Sequence[StudySession], constraints: StudyConstraints, zone: ZoneInfo
) -> Iterator[tuple[StudySession, datetime, datetime]]:
    """Each with its start and end. A day's sessions follow one another."""
    used: Counter[date] = Counter()
    for session in sessions:
        start = constraints.moment(session.day, used[session.day], zone)
        used[session.day] += session.minutes
        yield session, start, start + timedelta(minutes=session.minutes)


def session_views(
    sessions: Sequence[StudySession],
    constraints: StudyConstraints,
    zone: ZoneInfo,
    status: Callable[[StudySession], SessionStatus],
) -> list[SessionView]:
    parts = {session.work: session.part for session in sessions}
    return [
        SessionView(
            title=session.title,
            lesson=TODAYS_REVIEW if session.review else session.work,
            day=session.day,
            time=f"{start.astimezone(zone):%H:%M}",
            minutes=session.minutes,
            part=session.part,
            parts=parts[session.work],
            review=session.review,
            status=status(session),
        )
        for session, start, _end in timed(sessions, constraints, zone)
    ]
