"""Place work on days. No clock, no disk and no model.

Work can be split across days, so taking the earliest deadline first is exact: once each deadline has been passed back
to the work that it needs, that order fits whenever any order does.
"""

import heapq
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cached_property, reduce
from itertools import accumulate
from operator import or_
from typing import NamedTuple
from zoneinfo import ZoneInfo

from codaro_jupyter.learner.schedule.constraints import HORIZON_DAYS, STEP, StudyConstraints
from codaro_jupyter.learner.schedule.staying import Claim, fewest_given_up

LAST_DAY = HORIZON_DAYS - 1


@dataclass(frozen=True)
class Work:
    id: str
    minutes: int
    """A multiple of `STEP`."""
    needs: tuple[str, ...] = ()
    """Work that must be finished first, and that comes earlier in the problem's list."""
    review_on: date | None = None
    """A review is never before this day, and as soon after it as the deadlines allow. It needs nothing."""


@dataclass(frozen=True)
class DueDate:
    """A class assignment."""

    id: str
    title: str
    lessons: tuple[str, ...]
    at: datetime


@dataclass(frozen=True)
class Placed:
    work: str
    day: date
    minutes: int


@dataclass(frozen=True)
class Problem:
    work: Sequence[Work]
    """In the order that is preferred."""
    today: date
    zone: ZoneInfo
    dues: Sequence[DueDate] = ()
    spent_today: int = 0

    @cached_property
    def positions(self) -> dict[str, int]:
        return {work.id: n for n, work in enumerate(self.work)}

    @cached_property
    def needs(self) -> list[list[int]]:
        return [[self.positions[name] for name in work.needs] for work in self.work]


class _Piece(NamedTuple):
    """A day and a work by their positions."""

    day: int
    work: int
    minutes: int


class Solver:
    def __init__(self, problem: Problem, constraints: StudyConstraints) -> None:
        self._problem, today = problem, problem.today
        self._capacity = constraints.capacity(today)
        finish = min((constraints.done_by - today).days, LAST_DAY) if constraints.done_by else LAST_DAY
        self._first = [max((work.review_on - today).days, 0) if work.review_on else 0 for work in problem.work]
        self._last = [LAST_DAY if work.review_on else finish for work in problem.work]
        for due in problem.dues:
            if due.id not in constraints.late:
                last = self._last_day_for(due, constraints)
                for n in (problem.positions[name] for name in due.lessons if name in problem.positions):
                    self._last[n] = min(self._last[n], last)
        self._capacity[0] = max(self._capacity[0] - problem.spent_today, 0)

    def _last_day_for(self, due: DueDate, constraints: StudyConstraints) -> int:
        """A day counts if all of its study time is over by the due moment."""
        today, zone = self._problem.today, self._problem.zone
        day = min((due.at.astimezone(zone).date() - today).days, LAST_DAY)
        while day >= 0 and constraints.moment(today + timedelta(day), self._capacity[day], zone) > due.at:
            day -= 1
        return day

    def fits(self) -> bool:
        return self._fill([]) is not None

    def offered(self, by: int) -> int:
        """The minutes on offer up to and with this day."""
        return sum(self._capacity[: max(by + 1, 0)])

    def solve(self, keep: Sequence[Placed] = ()) -> list[Placed] | None:
        """In the order of study, or None if nothing fits. As few of `keep` move as can be."""
        if not self.fits():
            return None
        problem = self._problem
        wanted = sorted(
            _Piece((old.day - problem.today).days, problem.positions[old.work], old.minutes)
            for old in keep
            if old.work in problem.positions
        )
        staying, others = self._choose(wanted) if wanted else ([], [])
        # The choice takes it that the old sessions were sound. A new due date or prerequisite can upset that.
        kept = self._kept(self._kept([], staying), others)
        minutes: Counter[tuple[int, bool, int]] = Counter()
        for day, n, length in kept + (self._fill(kept, reviews_early=True) or []):
            minutes[day, not problem.work[n].review_on, n] += length
        return [
            Placed(problem.work[n].id, problem.today + timedelta(day), length)
            for (day, _lesson, n), length in sorted(minutes.items())
        ]

    def _choose(self, wanted: list[_Piece]) -> tuple[list[_Piece], list[_Piece]]:
        """The most that can stay together, and the others that could have stayed alone."""
        work, (first, last) = self._problem.work, self._windows([])
        offered = [minutes // STEP for minutes in accumulate(self._capacity)]
        starts = list(accumulate((item.minutes // STEP for item in work), initial=0))
        whole = [(1 << starts[n + 1]) - (1 << starts[n]) for n in range(len(work))]
        before: list[int] = []
        for needs in self._problem.needs:
            before.append(reduce(or_, (before[n] | whole[n] for n in needs), 0))
        due: Counter[int] = Counter()
        for n, day in enumerate(last):
            due[day] |= whole[n]
        claims: list[tuple[int, Claim, _Piece | None]] = [
            (day, Claim(bits, offered[day], optional=False), None) for day, bits in due.items()
        ]
        for piece in wanted:
            day, n, minutes = piece
            bits = before[n] | (1 << starts[n] + minutes // STEP) - (1 << starts[n])
            if first[n] <= day <= last[n] and minutes <= self._capacity[day] and bits.bit_count() <= offered[day]:
                claims.append((day, Claim(bits, offered[day], optional=True), piece))
                starts[n] += minutes // STEP
        claims.sort(key=lambda claim: claim[0])
        lost = fewest_given_up([claim for _day, claim, _piece in claims])
        pieces = [(n in lost, piece) for n, (_day, _claim, piece) in enumerate(claims) if piece]
        return [piece for moves, piece in pieces if not moves], [piece for moves, piece in pieces if moves]

    def _kept(self, kept: list[_Piece], wanted: list[_Piece]) -> list[_Piece]:
        """The same as trying each in turn, the nearest first, but a run that can all stay takes one trial."""
        if not wanted or self._fill(kept + wanted) is not None:
            return kept + wanted
        half = len(wanted) // 2
        return self._kept(self._kept(kept, wanted[:half]), wanted[half:]) if half else kept

    def _windows(self, fixed: list[_Piece]) -> tuple[list[int], list[int]]:
        """The first and last day for each work, narrowed by what it needs and by what needs it."""
        first, last, needs = self._first.copy(), self._last.copy(), self._problem.needs
        begins, ends = [LAST_DAY] * len(first), [0] * len(first)
        for day, n, _minutes in fixed:
            begins[n], ends[n] = min(begins[n], day), max(ends[n], day)
        for n, earlier in enumerate(needs):
            for other in earlier:
                first[n] = max(first[n], first[other], ends[other])
        for n in reversed(range(len(needs))):
            for other in needs[n]:
                last[other] = min(last[other], last[n], begins[n])
        return first, last

    def _fill(self, fixed: list[_Piece], *, reviews_early: bool = False) -> list[_Piece] | None:
        """Where the rest of the work goes, round the pieces that are fixed."""
        work, (first, last) = self._problem.work, self._windows(fixed)
        room, left = self._capacity.copy(), [item.minutes for item in work]
        for day, n, minutes in fixed:
            room[day] -= minutes
            left[n] -= minutes
            if room[day] < 0 or left[n] < 0 or not first[n] <= day <= last[n]:
                return None
        owed: Counter[int] = Counter()
        arrivals = defaultdict(list)
        for n in (n for n, minutes in enumerate(left) if minutes):
            owed[last[n]] += left[n]
            arrivals[first[n]].append(n)
        reach = list(accumulate(room))
        if min(owed, default=0) < 0 or _slack(owed, reach, 0) < 0:
            return None
        ready: list[tuple[int, int]] = []
        reviews: list[int] = []
        pieces: list[_Piece] = []

        def place(day: int, n: int) -> None:
            minutes = min(left[n], room[day])
            pieces.append(_Piece(day, n, minutes))
            room[day] -= minutes
            left[n] -= minutes
            owed[last[n]] -= minutes

        for day in range(HORIZON_DAYS):
            for n in arrivals.pop(day, ()):
                if reviews_early and work[n].review_on:
                    reviews.append(n)
                else:
                    heapq.heappush(ready, (last[n], n))
            if reviews and room[day]:
                pressing = Counter({by: minutes for by, minutes in owed.items() if minutes and by < LAST_DAY})
                spare = min(_slack(pressing, reach, reach[day] - room[day]), room[day])
                while reviews and left[reviews[0]] <= spare:
                    spare -= left[reviews[0]]
                    place(day, reviews.pop(0))
            while room[day] and ready:
                if ready[0][0] < day:
                    return None
                place(day, ready[0][1])
                if not left[ready[0][1]]:
                    heapq.heappop(ready)
            while room[day] and reviews:
                place(day, reviews[0])
                if not left[reviews[0]]:
                    reviews.pop(0)
            if not (ready or reviews or arrivals):
                return pieces
        return None


def _slack(owed: Counter[int], reach: list[int], gone: int) -> int:
    """The minutes to spare before the tightest deadline, once `gone` minutes of all that are on offer have passed."""
    days = sorted(owed)
    totals = accumulate(owed[day] for day in days)
    return min((reach[day] - gone - total for day, total in zip(days, totals, strict=True)), default=reach[-1])
