"""The approved schedule as an iCalendar file."""

import uuid
from collections.abc import Sequence
from datetime import UTC, datetime

from codaro_jupyter.about import DISPLAY_NAME
from codaro_jupyter.i18n import _
from codaro_jupyter.learner.schedule.constraints import zone_named
from codaro_jupyter.learner.schedule.saved import ApprovedSchedule
from codaro_jupyter.learner.schedule.views import timed


def calendar_text(history: Sequence[ApprovedSchedule]) -> str:
    """Of the last schedule in `history`.

    A session keeps its id when it moves, and one that is gone is sent as cancelled, so that importing the file again
    brings a calendar up to date.
    """
    from icalendar import Calendar, Event

    # The first approval makes the ids this learner's own, for two people who share a calendar.
    owner, latest = uuid.uuid5(uuid.NAMESPACE_OID, history[0].id), history[-1]
    current = {(session.work, session.part) for session in latest.sessions}
    known = {
        (session.work, session.part): (session, start, end)
        for schedule in history
        if schedule.constraints
        for session, start, end in timed(schedule.sessions, schedule.constraints, zone_named(schedule.zone))
    }
    calendar = Calendar()
    calendar.add("prodid", f"-//{DISPLAY_NAME}//Study schedule//EN")
    calendar.add("version", "2.0")
    for (work, part), (session, start, end) in known.items():
        event = Event()
        event.add("uid", str(uuid.uuid5(owner, f"{work}#{part}")))
        event.add("sequence", len(history) - 1)
        event.add("dtstamp", datetime.fromtimestamp(latest.at, UTC))
        event.add("dtstart", start)
        event.add("dtend", end)
        event.add("summary", session.title if part == 1 else _("{title}, part {n}", title=session.title, n=part))
        event.add("status", "CONFIRMED" if (work, part) in current else "CANCELLED")
        calendar.add_component(event)
    text: str = calendar.to_ical().decode("utf-8")
    return text
