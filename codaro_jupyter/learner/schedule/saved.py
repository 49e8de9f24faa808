"""The schedules that the learner has approved, in a log of their own. The latest one holds."""

from datetime import date
from pathlib import Path

from pydantic import TypeAdapter

from codaro_jupyter.learner.schedule.constraints import StudyConstraints
from codaro_jupyter.schema import Model
from codaro_jupyter.store.log import Entry, Log


class StudySession(Model):
    work: str
    """A lesson's id, or a review's."""
    part: int
    """Which of that work's sessions it is. The two together name it, whichever day it moves to."""
    title: str
    day: date
    minutes: int
    review: bool = False
    target: int = 1
    """It is done once this many of the lesson's exercises are."""


class ApprovedSchedule(Entry):
    constraints: StudyConstraints | None
    """None when the schedule was removed."""
    zone: str = "UTC"
    sessions: list[StudySession] = []
    """In the order of study."""
    dues: dict[str, float] = {}
    """The class due dates that it was made for, by assignment."""


def open_schedules(data_dir: Path) -> Log[ApprovedSchedule]:
    return Log(data_dir / "schedule", TypeAdapter(ApprovedSchedule))
