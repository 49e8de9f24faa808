from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from icalendar import Calendar
from playwright.sync_api import expect

from codaro_jupyter.learner.schedule.constraints import StudyConstraints
from codaro_jupyter.learner.schedule.scheduler import Scheduler, Situation
from codaro_jupyter.learner.study import offline_study
from codaro_jupyter.settings import CodaroApp
from codaro_jupyter.store.events import PlanChosen
from tests.browser.lab import Lab, button, lab_server

SEOUL = ZoneInfo("Asia/Seoul")


@pytest.fixture(scope="module")
def planner(browser, tmp_path_factory):
    with lab_server(tmp_path_factory.mktemp("schedule")) as server:
        lab = Lab(browser, server, timezone_id=SEOUL.key).load()
        lab.data = server.data_dir / "codaro"
        lab.study = offline_study(CodaroApp(data_dir=str(lab.data)), server.root)
        lab.study.record.add(PlanChosen(goal="Basics", lessons=["first-steps", "numbers", "strings"], reasons=[""] * 3))
        yield lab
        lab.close()


@pytest.fixture
def view(planner):
    planner.request("DELETE", "schedule")
    planner.show("chat")
    planner.show("schedule")
    return planner.sidebar.locator("#cdr-view-schedule")


def on_disk(lab):
    return [file.read_bytes() for file in lab.data.glob("schedule/*")]


def say(view, text):
    view.get_by_role("textbox").fill(text)
    view.get_by_role("textbox").press("Enter")


def exported(lab, view):
    with lab.page.expect_download() as download:
        button(view, "Export").click()
    assert download.value.suggested_filename == "study-schedule.ics"
    return Calendar.from_ical(download.value.path().read_bytes()).walk("VEVENT")


def test_words_are_previewed_and_saved_only_on_approval_and_then_exported(planner, view):
    before = on_disk(planner)
    say(view, "30 minutes on weekdays at 8pm, never Thursday, <b>less</b> when it rains")
    proposal = view.get_by_role("region", name="Proposed schedule")
    expect(proposal.get_by_role("list", name="Constraints").get_by_role("listitem")).to_have_text(
        ["30 minutes on weekdays", "Never on Thursday", "From 20:00, Asia/Seoul time"]
    )
    expect(proposal).to_contain_text("“<b>less</b> when it rains”")
    expect(view.locator(".cdr-answer")).to_contain_text("“<b>less</b> when it rains”")
    expect(proposal.locator(".cdr-session").first).to_contain_text("20:00")
    assert on_disk(planner) == before
    assert planner.request("GET", "schedule")["approved"] is None

    button(proposal, "Approve").click()
    expect(view.get_by_role("region", name="Your schedule")).to_contain_text("3 lessons to go")
    assert on_disk(planner) != before
    starts = [event.start.astimezone(SEOUL) for event in exported(planner, view) if event["status"] == "CONFIRMED"]
    assert {start.hour for start in starts} == {20}
    assert {start.weekday() for start in starts} <= {0, 1, 2, 4}


def test_the_form_meets_a_conflict_takes_a_change_and_is_discarded_unsaved(planner, view):
    before = on_disk(planner)
    button(view, "Use the form").click()
    for minutes in view.get_by_role("spinbutton").all():
        minutes.fill("10")
    view.get_by_label("Done by").fill((datetime.now(SEOUL).date() + timedelta(2)).isoformat())
    button(view, "Preview").click()
    expect(view.get_by_role("list", name="These cannot all hold")).to_contain_text("10 minutes every day")
    expect(button(view, "Approve")).to_have_count(0)
    button(view, "Finish by").click()
    expect(button(view, "Approve")).to_be_visible()
    button(view, "Next week").click()
    expect(view.locator(".cdr-session").first).to_be_visible()
    button(view, "Discard").click()
    expect(view.get_by_label("When can you study?")).to_be_visible()
    assert on_disk(planner) == before


def test_missed_days_are_repaired_from_today_and_keep_their_calendar_ids(planner, view):
    earlier, then = Scheduler(planner.study, planner.data), Situation(SEOUL, datetime.now(UTC) - timedelta(2))
    earlier.approve(earlier.propose(StudyConstraints(), then).id, then.now)
    ids = {event["uid"] for event in Calendar.from_ical(earlier.calendar()).walk("VEVENT")}
    planner.show("progress")
    today = planner.sidebar.get_by_role("region", name="Today", exact=True)
    expect(today).to_contain_text("You missed")
    button(today, "Propose a repair").click()
    button(view.get_by_role("region", name="Proposed repair"), "Approve").click()
    assert {event["uid"] for event in exported(planner, view)} == ids
    planner.show("progress")
    expect(today.locator(".cdr-session").first).to_contain_text("19:00")
    expect(today).not_to_contain_text("You missed")
    today.locator(".cdr-session").first.click()
    planner.wait_for_lesson()
