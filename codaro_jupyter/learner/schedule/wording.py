"""Constraints as the sentences that a learner confirms."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from zoneinfo import ZoneInfo

from babel.dates import format_date, get_day_names
from babel.lists import format_list

from codaro_jupyter.i18n import _, current_language
from codaro_jupyter.learner.schedule.constraints import WEEKDAYS, StudyConstraints, TimeAway, Weekday
from codaro_jupyter.learner.schedule.solver import DueDate, Problem


def day_text(day: date) -> str:
    return format_date(day, "long", locale=current_language())


def days_text(days: Iterable[Weekday]) -> str:
    chosen = tuple(sorted(set(days), key=WEEKDAYS.index))
    if chosen in (WEEKDAYS[:5], WEEKDAYS[5:]):
        return _("weekdays") if "mon" in chosen else _("weekends")
    names = get_day_names("wide", locale=current_language())
    return format_list([names[WEEKDAYS.index(day)] for day in chosen], locale=current_language())


def minutes_rules(constraints: StudyConstraints) -> list[str]:
    days: defaultdict[int, list[Weekday]] = defaultdict(list)
    for day, minutes in constraints.minutes.by_day().items():
        if minutes:
            days[minutes].append(day)
    return [
        _("{n} minutes every day", n=minutes)
        if len(named) == len(WEEKDAYS)
        else _("{n} minutes on {days}", n=minutes, days=days_text(named))
        for minutes, named in days.items()
    ] or [_("No study time on any day")]


def never_rule(days: Iterable[Weekday]) -> str:
    return _("Never on {days}", days=days_text(days))


def away_rule(away: TimeAway) -> str:
    if away.first == away.last:
        return _("Away on {day}", day=day_text(away.first))
    return _("Away from {first} to {last}", first=day_text(away.first), last=day_text(away.last))


def start_rule(day: date) -> str:
    return _("Starting on {day}", day=day_text(day))


def finish_rule(day: date) -> str:
    return _("Done by {day}", day=day_text(day))


def due_rule(due: DueDate, zone: ZoneInfo) -> str:
    at = due.at.astimezone(zone)
    return _("“{title}” is due on {day} at {time}", title=due.title, day=day_text(at.date()), time=f"{at:%H:%M}")


def rules(constraints: StudyConstraints, problem: Problem) -> list[str]:
    found = minutes_rules(constraints)
    if constraints.never:
        found.append(never_rule(constraints.never))
    found += [away_rule(away) for away in constraints.away if away.last >= problem.today]
    if constraints.start_on and constraints.start_on > problem.today:
        found.append(start_rule(constraints.start_on))
    if constraints.done_by:
        found.append(finish_rule(constraints.done_by))
    for due in problem.dues:
        late = _("“{title}” may be late", title=due.title)
        found.append(late if due.id in constraints.late else due_rule(due, problem.zone))
    if not constraints.reviews:
        found.append(_("No reviews"))
    return [*found, _("From {time}, {zone} time", time=constraints.start_time, zone=problem.zone.key)]
