"""Why work does not fit: the constraints that conflict, and the smallest changes that would do."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import timedelta
from functools import partial, reduce
from itertools import combinations

from codaro_jupyter.i18n import _, ngettext
from codaro_jupyter.learner.schedule import wording
from codaro_jupyter.learner.schedule.constraints import (
    HORIZON_DAYS,
    MAX_MINUTES,
    STEP,
    USUAL_MINUTES,
    WEEKDAYS,
    StudyConstraints,
    TimeAway,
    Weekday,
    WeekMinutes,
)
from codaro_jupyter.learner.schedule.solver import LAST_DAY, Problem, Solver
from codaro_jupyter.schema import Model


class ScheduleFix(Model):
    text: str
    constraints: StudyConstraints
    """With the change made. These fit."""


class ScheduleConflict(Model):
    rules: list[str]
    """These cannot all hold. Without any one of them, the others can."""
    fixes: list[ScheduleFix]
    """The least of each kind of change that is enough, the smallest first. Missing a class due date comes last."""


@dataclass(frozen=True)
class _Rule:
    text: str
    lift: Callable[[StudyConstraints], StudyConstraints]


def _allowing(day: Weekday, constraints: StudyConstraints) -> StudyConstraints:
    return constraints.but(never=[other for other in constraints.never if other != day])


def _instead(away: TimeAway, shorter: list[TimeAway], constraints: StudyConstraints) -> StudyConstraints:
    return constraints.but(away=[other for other in constraints.away if other != away] + shorter)


def _late(due: str, constraints: StudyConstraints) -> StudyConstraints:
    return constraints.but(late=[*constraints.late, due])


def explain(problem: Problem, constraints: StudyConstraints) -> ScheduleConflict:
    """For constraints under which the work does not fit."""
    return _Inquiry(problem, constraints).conflict()


class _Inquiry:
    def __init__(self, problem: Problem, constraints: StudyConstraints) -> None:
        self._problem, self._given = problem, constraints
        self._dues = [due for due in problem.dues if due.id not in constraints.late]

    def _fits(self, constraints: StudyConstraints) -> bool:
        return Solver(self._problem, constraints).fits()

    def conflict(self) -> ScheduleConflict:
        given, today = self._given, self._problem.today
        ends = [due.at.astimezone(self._problem.zone).date() for due in self._dues] + [given.done_by or today]
        until = (max(ends) - today).days if self._dues or given.done_by else LAST_DAY

        def added(fix: ScheduleFix) -> int:
            end = (fix.constraints.done_by - today).days if fix.constraints.done_by else until
            return Solver(self._problem, fix.constraints).offered(max(end, until))

        kinds = self._later(given), self._longer(), self._more_days(), self._less_away(), self._sooner()
        fixes = sorted((fix for kind in kinds for fix in kind), key=added)
        return ScheduleConflict(rules=self._clashing(), fixes=[*fixes, *self._being_late()])

    def _rules(self) -> Iterator[_Rule]:
        given = self._given
        yield from (_Rule(wording.never_rule([day]), partial(_allowing, day)) for day in given.never)
        yield from (_Rule(wording.away_rule(away), partial(_instead, away, [])) for away in given.away)
        if given.start_on:
            yield _Rule(wording.start_rule(given.start_on), lambda other: other.but(start_on=None))
        if given.done_by:
            yield _Rule(wording.finish_rule(given.done_by), lambda other: other.but(done_by=None))
        yield from (_Rule(wording.due_rule(due, self._problem.zone), partial(_late, due.id)) for due in self._dues)

    def _clashing(self) -> list[str]:
        """Lift each rule in turn, and put it back only if the work then fits."""
        remaining, needed = self._given, []
        for rule in self._rules():
            if self._fits(rule.lift(remaining)):
                needed.append(rule.text)
            else:
                remaining = rule.lift(remaining)
        if not remaining.done_by and all(due.id in remaining.late for due in self._dues):
            needed.append(_("A schedule can be up to three years long"))
        return [*wording.minutes_rules(self._given), *needed]

    def _later(self, given: StudyConstraints) -> Iterator[ScheduleFix]:
        days = [self._problem.today + timedelta(n) for n in range(HORIZON_DAYS)] if given.done_by else []
        for day in days[bisect_left(days, True, key=lambda day: self._fits(given.but(done_by=day))) :][:1]:
            text = _("Finish by {day} instead", day=wording.day_text(day))
            yield ScheduleFix(text=text, constraints=given.but(done_by=day))

    def _longer(self) -> Iterator[ScheduleFix]:
        """Each length is tried, since a longer day can run past a due time that a shorter one meets."""
        given, days = self._given, self._given.study_days()
        for more in range(STEP, MAX_MINUTES - max(days.values(), default=MAX_MINUTES) + 1, STEP):
            week = given.minutes.by_day() | {day: minutes + more for day, minutes in days.items()}
            if self._fits(changed := given.but(minutes=WeekMinutes.of(week))):
                yield ScheduleFix(text=_("Study {n} minutes more on each study day", n=more), constraints=changed)
                return

    def _more_days(self) -> Iterator[ScheduleFix]:
        given, days = self._given, self._given.study_days()
        usual, week = min(days.values(), default=USUAL_MINUTES), given.minutes.by_day()
        # A day that was merely not named is offered before one that was ruled out.
        free = sorted((day for day in WEEKDAYS if day not in days), key=lambda day: day in given.never)
        for chosen in (chosen for count in range(len(free)) for chosen in combinations(free, count + 1)):
            minutes = WeekMinutes.of(week | {day: week[day] or usual for day in chosen})
            changed = given.but(minutes=minutes, never=[day for day in given.never if day not in chosen])
            if self._fits(changed):
                yield ScheduleFix(text=_("Study on {days} too", days=wording.days_text(chosen)), constraints=changed)
                return

    def _less_away(self) -> Iterator[ScheduleFix]:
        options = [found for away in self._given.away for found in self._shortened(away)]
        yield from [fix for _days, fix in sorted(options, key=lambda option: option[0])[:1]]

    def _shortened(self, away: TimeAway) -> Iterator[tuple[int, ScheduleFix]]:
        first = max(away.first, self._problem.today)
        length = (away.last - first).days + 1

        def without(days: int) -> StudyConstraints:
            rest = [TimeAway(first=first + timedelta(days), last=away.last)] if days < length else []
            return _instead(away, rest, self._given)

        if length > 0 and self._fits(without(length)):
            days = bisect_left(range(length), True, key=lambda days: self._fits(without(days)))
            text = ngettext(
                "Study on {n} day of your time away, {day}",
                "Study on {n} days of your time away, from {day}",
                days,
                day=wording.day_text(first),
            )
            yield days, ScheduleFix(text=text, constraints=without(days))

    def _sooner(self) -> Iterator[ScheduleFix]:
        given, today = self._given, self._problem.today
        waiting = min(((given.start_on or today) - today).days, HORIZON_DAYS)
        days = [today + timedelta(n) for n in reversed(range(waiting))]
        for day in days[bisect_left(days, True, key=lambda day: self._fits(given.but(start_on=day))) :][:1]:
            text = _("Start on {day} instead", day=wording.day_text(day))
            yield ScheduleFix(text=text, constraints=given.but(start_on=day))

    def _being_late(self) -> Iterator[ScheduleFix]:
        """Keeps every due date that can be kept, the earliest first, and moves the finish too if it must."""
        changed = reduce(lambda other, due: _late(due.id, other), self._dues, self._given)
        for due in sorted(self._dues, key=lambda due: due.at):
            stricter = changed.but(late=[name for name in changed.late if name != due.id])
            if self._fits(stricter.but(done_by=None)):
                changed = stricter
        if missed := [_("“{title}”", title=due.title) for due in self._dues if due.id in changed.late]:
            text = _("Be late with {titles}", titles=", ".join(missed))
            if self._fits(changed):
                yield ScheduleFix(text=text, constraints=changed)
            else:
                yield from (
                    ScheduleFix(text=f"{text}. {f.text}", constraints=f.constraints) for f in self._later(changed)
                )
