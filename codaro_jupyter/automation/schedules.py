"""When a task is due: `@daily`, `@every_15m`, a time of day or five cron fields, in a time zone."""

import re
from datetime import UTC, datetime
from typing import Any
from zoneinfo import ZoneInfo

from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import N_, _, ngettext
from codaro_jupyter.schema import Model

_NAMED = {"@hourly": "0 * * * *", "@daily": "0 0 * * *", "@weekly": "0 0 * * 0", "@monthly": "0 0 1 * *"}
_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86400}
DAYS = ("sun", "mon", "tue", "wed", "thu", "fri", "sat")
_DAY_NAMES = (N_("Sunday"), N_("Monday"), N_("Tuesday"), N_("Wednesday"), N_("Thursday"), N_("Friday"), N_("Saturday"))


def _weekdays(field: str) -> list[int]:
    """Cron counts from Sunday, which is also 7. APScheduler counts from Monday, so it is given names."""
    days: set[int] = set()
    for part in re.sub("|".join(DAYS), lambda day: str(DAYS.index(day[0])), field).split(","):
        span, slash, step = part.replace("*", "0-6").partition("/")
        first, _dash, last = span.partition("-")
        start, end = int(first), int(last or (6 if slash else first))
        end = 7 if end == 0 < start else end
        if not 0 <= start <= end <= 7:
            raise ValueError(field)
        days.update(day % 7 for day in range(start, end + 1, int(step or 1)))
    return sorted(days)


class TaskSchedule(Model):
    when: str
    timezone: str

    @classmethod
    def checked(cls, when: str, timezone: str | None, now: float) -> "TaskSchedule":
        from tzlocal import get_localzone_name

        try:
            zone = ZoneInfo(timezone or get_localzone_name() or "UTC").key
        except (LookupError, ValueError, OSError):
            raise InputError(
                _("{name} is not a time zone. Write one like Asia/Seoul or Europe/London.", name=timezone)
            ) from None
        schedule = cls(when=" ".join(when.lower().split()), timezone=zone)
        try:
            schedule.next_after(now)
        except (ValueError, OverflowError):
            raise InputError(
                _(
                    "“{text}” is not a schedule that I can follow. Try “every day at 9:30”, “weekdays at 6pm”, "
                    "“every 15 minutes”, or five cron fields.",
                    text=when[:80],
                )
            ) from None
        return schedule

    @property
    def _interval(self) -> int | None:
        found = re.fullmatch(r"@every[_ ](\d{1,6})([smhd])", self.when)
        return (int(found[1]) * _SECONDS[found[2]] or None) if found else None

    @property
    def _fields(self) -> list[str]:
        if found := re.fullmatch(r"(@daily )?(\d\d?):(\d\d)", self.when):
            return [str(int(found[3])), str(int(found[2])), "*", "*", "*"]
        return _NAMED.get(self.when, self.when).split()

    def next_after(self, moment: float) -> float:
        if self._interval:
            return moment + self._interval
        from apscheduler.triggers.cron import CronTrigger  # type: ignore[import-untyped]

        minute, hour, day, month, weekday = self._fields
        days: list[dict[str, Any]] = [{"day": day}, {"day_of_week": ",".join(DAYS[n] for n in _weekdays(weekday))}]
        # In cron, a day of the month and a day of the week mean either one.
        either = days if not (day.startswith("*") or weekday.startswith("*")) else [days[0] | days[1]]
        zone = ZoneInfo(self.timezone)
        # A fixed time goes by the wall clock, so it comes once on the nights when the clocks change.
        by_wall = not hour.startswith("*")
        start = datetime.fromtimestamp(int(moment) + 1, zone)
        start = start.replace(tzinfo=UTC) if by_wall else start
        triggers = [
            CronTrigger(month=month, hour=hour, minute=minute, timezone=start.tzinfo, **part) for part in either
        ]
        found: datetime = min(filter(None, (trigger.get_next_fire_time(None, start) for trigger in triggers)))
        if not by_wall:
            return found.timestamp()
        first, second = (found.replace(tzinfo=zone, fold=fold).timestamp() for fold in (0, 1))
        return first if first > moment else self.next_after(second)

    def in_words(self) -> str:
        if seconds := self._interval:
            if seconds % 3600 == 0:
                return ngettext("Every hour", "Every {n} hours", seconds // 3600)
            if seconds % 60 == 0:
                return ngettext("Every minute", "Every {n} minutes", seconds // 60)
            return ngettext("Every second", "Every {n} seconds", seconds)
        minute, hour, day, month, weekday = self._fields
        if self._fields == _NAMED["@hourly"].split():
            return _("Every hour")
        if minute.isdigit() and hour.isdigit() and month == "*":
            at, days = f"{int(hour):02}:{int(minute):02} ({self.timezone})", _weekdays(weekday)
            if day == "*" and len(days) == len(DAYS):
                return _("Every day at {time}", time=at)
            if day == "*" and days == [1, 2, 3, 4, 5]:
                return _("Every weekday at {time}", time=at)
            if day == "*" and len(days) == len(DAYS) - 1:
                [spared] = (_(name) for n, name in enumerate(_DAY_NAMES) if n not in days)
                return _("Every day except {day} at {time}", day=spared, time=at)
            if day == "*":
                return _("Every {days} at {time}", days=", ".join(_(_DAY_NAMES[n]) for n in days), time=at)
            if day.isdigit() and weekday == "*":
                return _("On day {day} of every month at {time}", day=day, time=at)
        return f"{self.when} ({self.timezone})"
