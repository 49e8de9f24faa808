"""When a learner can study, as they confirm it, and what that means on the clock."""

from datetime import UTC, date, datetime, time, timedelta
from typing import Annotated, Literal, Self, get_args
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from pydantic import AfterValidator, Field, model_validator

from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.schema import StrictModel

Weekday = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
WEEKDAYS: tuple[Weekday, ...] = get_args(Weekday)
STEP = 5
"""Work is placed in steps of this many minutes."""
MAX_MINUTES = 480
USUAL_MINUTES = 30
MAX_AWAY = 30
HORIZON_DAYS = 3 * 365
YEARS = range(2000, 2200)


def _daily(minutes: int) -> int:
    if minutes and not STEP <= minutes <= MAX_MINUTES:
        raise ValueError(_("A study day can have from {low} to {high} minutes.", low=STEP, high=MAX_MINUTES))
    return minutes


def _plausible(day: date) -> date:
    if day.year not in YEARS:
        raise ValueError(_("Check the year of {day}.", day=day.isoformat()))
    return day


DailyMinutes = Annotated[int, AfterValidator(_daily)]
Day = Annotated[date, AfterValidator(_plausible)]


class WeekMinutes(StrictModel):
    """The most minutes of study on each day. A day that is left out has none."""

    mon: DailyMinutes = 0
    tue: DailyMinutes = 0
    wed: DailyMinutes = 0
    thu: DailyMinutes = 0
    fri: DailyMinutes = 0
    sat: DailyMinutes = 0
    sun: DailyMinutes = 0

    def by_day(self) -> dict[Weekday, int]:
        return {day: getattr(self, day) for day in WEEKDAYS}

    @classmethod
    def of(cls, minutes: dict[Weekday, int]) -> Self:
        return cls.model_validate(minutes)


class TimeAway(StrictModel):
    first: Day
    last: Day

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.last < self.first:
            raise ValueError(_("Time away cannot end before it begins."))
        return self


class StudyConstraints(StrictModel):
    minutes: WeekMinutes = Field(default_factory=lambda: WeekMinutes.of(dict.fromkeys(WEEKDAYS, USUAL_MINUTES)))
    never: Annotated[list[Weekday], Field(max_length=len(WEEKDAYS))] = []
    """Days that stay free whatever `minutes` says."""
    away: Annotated[list[TimeAway], Field(max_length=MAX_AWAY)] = []
    start_on: Day | None = None
    done_by: Day | None = None
    """The last day on which a lesson may be."""
    start_time: Annotated[str, Field(pattern=r"^([01][0-9]|2[0-3]):[0-5][0-9]$")] = "19:00"
    """When each day's study begins, on the learner's own clock."""
    reviews: bool = True
    late: Annotated[list[str], Field(max_length=1000)] = []
    """The ids of the class assignments whose due date the learner has chosen to miss."""

    def but(self, **change: object) -> Self:
        return self.model_copy(update=change)

    def study_days(self) -> dict[Weekday, int]:
        return {day: minutes for day, minutes in self.minutes.by_day().items() if minutes and day not in self.never}

    def capacity(self, today: date) -> list[int]:
        """The minutes that each day offers, from today to the horizon."""
        days = self.study_days()
        week = [days.get(WEEKDAYS[(today.weekday() + n) % 7], 0) // STEP * STEP for n in range(7)]
        offered = (week * (HORIZON_DAYS // 7 + 1))[:HORIZON_DAYS]
        closed = [((away.first - today).days, (away.last - today).days + 1) for away in self.away]
        for first, end in [*closed, (0, ((self.start_on or today) - today).days)]:
            span = slice(max(first, 0), max(end, 0))
            offered[span] = [0] * len(offered[span])
        return offered

    def moment(self, day: date, minutes: int, zone: ZoneInfo) -> datetime:
        """So many minutes into that day's study. Added in UTC, since the clocks may change meanwhile."""
        begins = datetime.combine(day, time.fromisoformat(self.start_time), zone)
        return begins.astimezone(UTC) + timedelta(minutes=minutes)


def zone_named(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise InputError(
            _("The time zone “{name}” is not known. Use a name such as Asia/Seoul.", name=name[:60])
        ) from None
