from dataclasses import replace
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from icalendar import Calendar

from codaro_jupyter.errors import InputError
from codaro_jupyter.learner.schedule.constraints import StudyConstraints, zone_named
from codaro_jupyter.learner.schedule.scheduler import Scheduler, Situation
from codaro_jupyter.learner.schedule.solver import DueDate
from codaro_jupyter.learner.study import offline_study
from codaro_jupyter.settings import CodaroApp
from codaro_jupyter.store.events import Attempted, PlanChosen
from tests.studying import SECTIONS, write_lessons

# It is still Friday in New York, where the clocks go forward on Sunday.
FRIDAY = Situation(ZoneInfo("America/New_York"), datetime(2027, 3, 13, 0, 5, tzinfo=UTC))
TEN = StudyConstraints(minutes=dict.fromkeys(["mon", "tue", "wed", "thu", "fri", "sat", "sun"], 10))


def after(days):
    return replace(FRIDAY, now=FRIDAY.now + timedelta(days))


@pytest.fixture
def study(tmp_path):
    study = offline_study(CodaroApp(data_dir=str(tmp_path / "data")), tmp_path, write_lessons(tmp_path / "lessons"))
    study.record.add(PlanChosen(goal="sums", lessons=["rates", "adding"], reasons=["", ""]))
    return study


@pytest.fixture
def scheduler(study, tmp_path):
    return Scheduler(study, tmp_path / "data")


def approve(scheduler, proposal, at=FRIDAY):
    scheduler.approve(proposal.id, at.now)


def solve(study, *sections):
    at = FRIDAY.now.timestamp()
    study.record.add(
        *(Attempted(lesson="adding", section=s, verdict="pass", outcomes=["python.loops"], at=at) for s in sections)
    )


def lines(timetable):
    return [(s.day.day, s.lesson, s.minutes, s.status) for s in timetable.sessions]


def events(scheduler):
    return {str(event["uid"]): event for event in Calendar.from_ical(scheduler.calendar()).walk("VEVENT")}


def test_only_approval_saves_and_prerequisites_come_first(scheduler, study, tmp_path):
    proposal = scheduler.propose(TEN, FRIDAY)
    assert lines(proposal) == [(12, "adding", 10, "planned"), (13, "adding", 5, "planned"), (13, "rates", 5, "planned")]
    assert not (tmp_path / "data/schedule").exists()
    with pytest.raises(InputError, match="no schedule to export"):
        scheduler.calendar()
    approve(scheduler, proposal)
    state = Scheduler(study, tmp_path / "data").state(FRIDAY)
    assert (state.approved.sessions, state.outdated) == (proposal.sessions, [])


def test_a_replaced_stale_or_unfitting_proposal_cannot_be_approved(scheduler):
    first, second = scheduler.propose(TEN, FRIDAY), scheduler.propose(TEN, FRIDAY)
    with pytest.raises(InputError, match="no longer open"):
        approve(scheduler, first)
    with pytest.raises(InputError, match="earlier day"):
        approve(scheduler, second, after(1))
    with pytest.raises(InputError, match="does not fit"):
        approve(scheduler, scheduler.propose(TEN.but(done_by=FRIDAY.today), FRIDAY))
    assert scheduler.state(FRIDAY).approved is None


def test_a_session_is_done_by_its_share_of_the_exercises_and_uses_up_its_day(scheduler, study):
    approve(scheduler, scheduler.propose(TEN.but(reviews=False), FRIDAY))
    solve(study, *SECTIONS[:2])
    assert scheduler.state(after(1)).outdated == []
    again = scheduler.propose(TEN.but(reviews=False), FRIDAY)
    assert lines(again) == [(12, "adding", 10, "done"), (13, "adding", 5, "planned"), (13, "rates", 5, "planned")]


def test_a_new_schedule_does_not_begin_with_a_session_that_is_over(scheduler):
    later = replace(FRIDAY, now=FRIDAY.now + timedelta(hours=2))
    assert [scheduler.propose(TEN, at).sessions[0].day.day for at in (FRIDAY, later)] == [12, 13]


def test_a_review_is_placed_on_its_day(scheduler, study):
    solve(study, *SECTIONS)
    (review,) = [session for session in scheduler.propose(TEN, FRIDAY).sessions if session.review]
    assert (review.day, review.lesson) == (study.quizzes.upcoming()[0].day, "review/today")


def test_ids_stay_through_a_repair_and_the_hour_stays_through_a_clock_change(scheduler):
    approve(scheduler, scheduler.propose(TEN, FRIDAY))
    before = events(scheduler)
    assert scheduler.state(after(1)).outdated == ["You missed 1 session."]
    approve(scheduler, scheduler.repair(after(1)), after(1))
    moved = events(scheduler)
    assert list(moved) == list(before)
    assert [f"{event.start:%d %H:%M}" for event in moved.values()] == ["14 00:00", "14 23:00", "14 23:05"]
    assert {event["sequence"] for event in moved.values()} == {1}
    assert [session.time for session in scheduler.state(after(1)).approved.sessions] == ["19:00", "19:00", "19:05"]


def test_a_session_that_is_gone_is_exported_as_cancelled(scheduler):
    approve(scheduler, scheduler.propose(TEN, FRIDAY))
    approve(scheduler, scheduler.propose(StudyConstraints(), FRIDAY))
    assert [(event["summary"], event["status"]) for event in events(scheduler).values()] == [
        ("Adding up", "CONFIRMED"),
        ("Adding up, part 2", "CANCELLED"),
        ("Rates", "CONFIRMED"),
    ]


def test_a_new_due_date_calls_for_a_repair_and_may_be_missed_by_choice(scheduler):
    approve(scheduler, scheduler.propose(TEN, FRIDAY))
    at = replace(FRIDAY, dues=[DueDate("w1", "Week 1", ("rates",), FRIDAY.now + timedelta(hours=2))])
    assert scheduler.state(at).outdated == ["A class due date is new or has changed."]
    conflict = scheduler.repair(at).conflict
    assert conflict.rules == ["10 minutes every day", "“Week 1” is due on March 12, 2027 at 21:05"]
    assert [fix.text for fix in conflict.fixes] == ["Study 10 minutes more on each study day", "Be late with “Week 1”"]
    approve(scheduler, scheduler.repair(at, conflict.fixes[1].constraints))
    assert scheduler.state(at).outdated == []


def test_lessons_of_an_abandoned_plan_are_not_shown_as_done(scheduler, study):
    approve(scheduler, scheduler.propose(TEN, FRIDAY))
    study.record.add(PlanChosen(goal="rates", lessons=["rates"], reasons=[""]))
    assert lines(scheduler.state(FRIDAY).approved) == [(13, "rates", 5, "planned")]


@pytest.mark.parametrize("name", ["Mars/Olympus", "", "Asia", "Asia/" * 100])
def test_an_unknown_time_zone_is_named(name):
    with pytest.raises(InputError, match="is not known"):
        zone_named(name)
