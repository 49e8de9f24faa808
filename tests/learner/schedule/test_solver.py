import random
from collections import Counter
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from codaro_jupyter.learner.schedule.conflicts import explain
from codaro_jupyter.learner.schedule.constraints import WEEKDAYS, StudyConstraints, TimeAway, WeekMinutes
from codaro_jupyter.learner.schedule.solver import DueDate, Placed, Problem, Solver, Work

MONDAY = date(2027, 3, 8)
NEW_YORK = ZoneInfo("America/New_York")
CLOCK_CHANGES = [
    (NEW_YORK, date(2027, 3, 14)),
    (NEW_YORK, date(2027, 11, 7)),
    (ZoneInfo("Europe/Berlin"), date(2027, 3, 28)),
    (ZoneInfo("Australia/Lord_Howe"), date(2027, 4, 4)),
    (ZoneInfo("America/Santiago"), date(2027, 9, 5)),
]


def weekdays(minutes, **more):
    return StudyConstraints(minutes=WeekMinutes.of(dict.fromkeys(WEEKDAYS[:5], minutes)), **more)


def chain(*minutes):
    return [Work(f"l{n}", length, (f"l{n - 1}",) * bool(n)) for n, length in enumerate(minutes)]


def day(number):
    return MONDAY + timedelta(number)


def random_case(rng, lessons, days, reviews=0):
    """The clocks change within its first days."""
    zone, change = rng.choice(CLOCK_CHANGES)
    today = change - timedelta(rng.randrange(4))

    def some_day():
        return today + timedelta(rng.randrange(days))

    work = [
        Work(f"l{n}", 5 * rng.randint(1, 3), tuple(f"l{m}" for m in range(n) if rng.random() < 0.4))
        for n in range(rng.randint(1, lessons))
    ]
    dues = [
        DueDate(
            f"d{n}",
            f"Task {n}",
            (rng.choice(work).id,),
            datetime.combine(some_day(), time(rng.choice([0, 2, 3, 19, 23]), rng.choice([0, 10, 40])), zone),
        )
        for n in range(rng.randrange(3))
    ]
    work += [Work(f"r{n}", 5, review_on=some_day() - timedelta(2)) for n in range(rng.randint(0, reviews))]
    first = some_day()
    constraints = StudyConstraints(
        minutes=WeekMinutes.of({name: rng.choice([0, 5, 12, 15, 20]) for name in WEEKDAYS} | {"mon": 10}),
        never=rng.sample(WEEKDAYS[1:], rng.randrange(2)),
        away=[TimeAway(first=first, last=first + timedelta(rng.randrange(3)))] * rng.randrange(2),
        start_on=rng.choice([None, today + timedelta(1)]),
        done_by=today + timedelta(days - 1),
        start_time=rng.choice(["01:55", "02:30", "19:00", "23:55"]),
    )
    return Problem(work, today, zone, dues, rng.choice([0, 0, 5])), constraints


def allowed(constraints, when):
    name = WEEKDAYS[when.weekday()]
    closed = any(away.first <= when <= away.last for away in constraints.away) or when < (constraints.start_on or when)
    return 0 if closed or name in constraints.never else getattr(constraints.minutes, name) // 5 * 5


def in_time(problem, constraints, work, when):
    begins = datetime.combine(when, time.fromisoformat(constraints.start_time), problem.zone).timestamp()
    dues = [due for due in problem.dues if work.id in due.lessons and due.id not in constraints.late]
    met = all(begins + 60 * allowed(constraints, when) <= due.at.timestamp() for due in dues)
    return when >= work.review_on if work.review_on else met and when <= (constraints.done_by or when)


def room(problem, constraints, when):
    return max(allowed(constraints, when) - problem.spent_today * (when == problem.today), 0)


def assert_sound(problem, constraints, placed):
    work, left, used = {w.id: w for w in problem.work}, {w.id: w.minutes for w in problem.work}, Counter()
    assert [piece.day for piece in placed] == sorted(piece.day for piece in placed)
    for piece in placed:
        left[piece.work] -= piece.minutes
        used[piece.day] += piece.minutes
        assert piece.minutes > 0 and piece.day >= problem.today
        assert used[piece.day] <= room(problem, constraints, piece.day)
        assert not any(left[name] for name in work[piece.work].needs)
        assert in_time(problem, constraints, work[piece.work], piece.day)
    assert not any(left.values())


def brute_force(problem, constraints, sessions=()):
    """Tries every use of every five minutes. The most of `sessions` that get their minutes on their day, or None."""
    index = {work.id: n for n, work in enumerate(problem.work)}
    most = {tuple(work.minutes for work in problem.work): 0}
    for when in (problem.today + timedelta(n) for n in range((constraints.done_by - problem.today).days + 1)):
        usable = [(n, work) for n, work in enumerate(problem.work) if in_time(problem, constraints, work, when)]
        todays = [(index[old.work], old.minutes) for old in sessions if old.day == when]
        for morning, kept in list(most.items()):
            evenings = {morning}
            for _ in range(room(problem, constraints, when) // 5):
                evenings |= {
                    (*left[:n], left[n] - 5, *left[n + 1 :])
                    for left in evenings
                    for n, work in usable
                    if left[n] and not any(left[index[name]] for name in work.needs)
                }
            for left in evenings:
                more = sum(morning[n] - left[n] >= minutes for n, minutes in todays)
                most[left] = max(most.get(left, 0), kept + more)
    return most.get((0,) * len(index))


def test_no_schedule_or_repair_breaks_a_constraint_while_the_clocks_change():
    rng, solved = random.Random(1), 0
    for _ in range(300):
        problem, constraints = random_case(rng, lessons=10, days=24, reviews=4)
        if placed := Solver(problem, constraints).solve():
            solved += 1
            assert_sound(problem, constraints, placed)
            later = replace(problem, today=problem.today + timedelta(rng.randint(1, 4)))
            if repaired := Solver(later, constraints).solve(placed):
                assert_sound(later, constraints, repaired)
        assert Solver(problem, constraints).fits() == bool(placed)
    assert solved > 100


def test_does_not_fit_agrees_with_brute_force():
    rng, verdicts = random.Random(2), Counter()
    for _ in range(500):
        problem, constraints = random_case(rng, lessons=4, days=6)
        fits = Solver(problem, constraints).solve() is not None
        assert fits == (brute_force(problem, constraints) is not None), (problem, constraints)
        verdicts[fits] += 1
    assert min(verdicts[True], verdicts[False]) > 100


def stayed(before, after):
    now = {(piece.work, piece.day): piece.minutes for piece in after}
    return [old for old in before if now.get((old.work, old.day), 0) >= old.minutes]


def repairs(rng, count, change):
    """Each with the sessions that were still to come, and those of them that stayed."""
    for _ in range(count):
        problem, constraints = random_case(rng, lessons=5, days=10)
        later = replace(problem, today=problem.today + timedelta(rng.randint(1, 2)))
        placed = Solver(problem, constraints).solve()
        later, constraints = change(later, constraints)
        if placed and (repaired := Solver(later, constraints).solve(placed)):
            assert_sound(later, constraints, repaired)
            yield later, constraints, [old for old in placed if old.day >= later.today], stayed(placed, repaired)


def test_after_missed_days_a_repair_moves_as_few_sessions_as_brute_force():
    moves = 0
    for problem, constraints, coming, kept in repairs(random.Random(3), 400, lambda *same: same):
        moves += len(coming) - len(kept)
        assert len(kept) == brute_force(problem, constraints, coming), (problem, constraints)
    assert moves > 60


def test_under_new_rules_a_repair_moves_no_session_that_could_have_stayed():
    rng, moves = random.Random(5), 0

    def change(problem, constraints):
        at = datetime.combine(problem.today + timedelta(rng.randint(2, 7)), time(23, 59), problem.zone)
        due = DueDate("new", "New", (rng.choice(problem.work).id,), at)
        return replace(problem, dues=[*problem.dues, due]), constraints.but(never=[rng.choice(WEEKDAYS)])

    for problem, constraints, coming, kept in repairs(rng, 250, change):
        moves += len(coming) - len(kept)
        assert all(brute_force(problem, constraints, (*kept, old)) <= len(kept) for old in coming if old not in kept)
    assert moves > 30


def test_one_lesson_makes_way_so_that_a_long_chain_can_stay():
    lessons = chain(*[30] * 199)
    problem = Problem([lessons[0], Work("aside", 30), *lessons[1:]], MONDAY, NEW_YORK)
    placed = Solver(problem, weekdays(30)).solve()
    repaired = Solver(replace(problem, today=day(1)), weekdays(30)).solve(placed)
    assert stayed(placed, repaired) == placed[2:]


def test_every_offered_change_fits():
    rng, offered = random.Random(4), 0
    for _ in range(60):
        problem, constraints = random_case(rng, lessons=5, days=6)
        if not Solver(problem, constraints).fits():
            fixes = explain(problem, constraints).fixes
            assert fixes
            for fix in fixes:
                offered += 1
                assert_sound(problem, fix.constraints, Solver(problem, fix.constraints).solve())
    assert offered > 40


def test_a_conflict_names_only_the_rules_that_matter_and_the_least_of_each_change():
    away = [TimeAway(first=day(1), last=day(2)), TimeAway(first=day(30), last=day(33))]
    constraints = weekdays(30, never=["thu", "sun"], away=away, done_by=day(6))
    conflict = explain(Problem(chain(40, 30), MONDAY, NEW_YORK), constraints)
    assert conflict.rules == [
        "30 minutes on weekdays",
        "Never on Thursday",
        "Away from March 9, 2027 to March 10, 2027",
        "Done by March 14, 2027",
    ]
    assert [fix.text for fix in conflict.fixes] == [
        "Study 5 minutes more on each study day",
        "Finish by March 15, 2027 instead",
        "Study on Saturday too",
        "Study on 1 day of your time away, March 9, 2027",
    ]


def test_a_week_with_no_study_time_is_offered_a_day():
    conflict = explain(Problem(chain(40), MONDAY, NEW_YORK), StudyConstraints(minutes=WeekMinutes()))
    assert (conflict.rules[0], conflict.fixes[0].text) == ("No study time on any day", "Study on Monday too")


@pytest.mark.parametrize(("zone", "fits"), [("Asia/Seoul", True), ("America/New_York", False)])
def test_a_due_date_is_met_on_the_learners_own_clock(zone, fits):
    due = DueDate("d", "Week 1", ("l1",), datetime(2027, 3, 9, 12, tzinfo=UTC))
    assert Solver(Problem(chain(30, 30), MONDAY, ZoneInfo(zone), [due]), weekdays(30)).fits() is fits


def test_a_lesson_that_is_due_comes_before_earlier_ones_and_before_a_review():
    work = [Work("a", 30), Work("b", 30), Work("r", 5, review_on=day(-3))]
    due = DueDate("d", "Week 1", ("b",), datetime(2027, 3, 8, 23, 59, tzinfo=NEW_YORK))
    assert Solver(Problem(work, MONDAY, NEW_YORK, [due]), weekdays(30)).solve() == [
        Placed("b", day(0), 30),
        Placed("r", day(1), 5),
        Placed("a", day(1), 25),
        Placed("a", day(2), 5),
    ]


def test_a_missed_lesson_that_nothing_needs_moves_alone():
    problem = Problem([Work(name, 30) for name in "abc"], MONDAY, NEW_YORK)
    placed = Solver(problem, weekdays(30)).solve()
    repaired = Solver(replace(problem, today=day(1)), weekdays(30)).solve(placed)
    assert repaired == [*placed[1:], Placed("a", day(3), 30)]
