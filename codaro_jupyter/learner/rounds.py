"""Lesson ids for exercises that are set again: `review/2027-03-01/lists` is `lists`, as it was set on that day.

Each round so has its own hints, verdicts and evidence, and running an earlier round's notebook again earns nothing.
"""

from datetime import date

REVIEW = "review/"
PLACEMENT = "placement/"
REPAIR = "repair/"


def round_id(prefix: str, day: date, lesson_id: str) -> str:
    return f"{prefix}{day.isoformat()}/{lesson_id}"


def base_lesson(lesson_id: str) -> str:
    """The id in the catalog, for that of a review or placement round. Any other id is given back."""
    return lesson_id.split("/", 2)[-1] if lesson_id.startswith((REVIEW, PLACEMENT)) else lesson_id


def stands_alone(lesson_id: str) -> bool:
    return lesson_id.startswith((REVIEW, PLACEMENT, REPAIR))


def repair_id(misconception: str, earlier_repairs: int) -> str:
    return f"{REPAIR}{misconception}" + (f"/{earlier_repairs + 1}" if earlier_repairs else "")


def repaired_by(lesson_id: str) -> str | None:
    """The misconception whose repair exercise this is."""
    return lesson_id.split("/")[1] if lesson_id.startswith(REPAIR) else None
