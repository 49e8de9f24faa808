"""The documented Hub, with real sign-ins and servers."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.audit import expect_accessible
from tests.browser.lab import Lab, button, chromium, expect_verdict, require_chromium
from tests.hub.coursework import FITTED, RIGHT, SECRETS, attempt, doubling
from tests.hub.live_hub import A, eventually
from tests.loopback.model_server import say

PEOPLE = ("teacher-a", "learner-1", "operator")


def sign_in(page, hub, user, path):
    page.goto(hub.url + path)
    page.get_by_label("Username").fill(user)
    page.get_by_label("Password").fill(hub.password)
    page.get_by_role("button", name="Sign in").click()


@pytest.fixture(scope="module")
def browser():
    """Not for the package: while it is open, no test can start an event loop."""
    require_chromium()
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def people(browser, hub):
    own = hub.data_of("teacher-a") / "curricula"
    own.mkdir(parents=True)
    (own / "doubling.yaml").write_text(json.dumps(doubling()), "utf-8")
    labs = [Lab(browser, None) for _user in PEOPLE]
    for user, lab in zip(PEOPLE, labs, strict=True):
        sign_in(lab.page, hub, user, "/")
    for lab in labs:
        lab.wait_until_loaded()
    yield SimpleNamespace(teacher=labs[0], learner=labs[1], operator=labs[2])
    for lab in labs:
        lab.close()
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda user: hub.api("DELETE", f"users/{user}/server"), PEOPLE))


def fresh(lab, view):
    """The view, with the service's latest."""
    lab.show("chat")
    lab.show(view)
    return lab.page.locator(f"#cdr-view-{view}")


def files_holding(folder, texts):
    return [f for f in folder.rglob("*") if f.is_file() and any(text.encode() in f.read_bytes() for text in texts)]


def test_an_assignment_goes_from_the_teacher_to_the_heat_map(people, hub):
    teacher, learner = people.teacher, people.learner
    taught = fresh(teacher, "class")
    expect(taught.get_by_label("Class", exact=True).locator("option")).to_have_text(["Python, Mondays"])
    button(taught, "Assign").click()
    taught.get_by_label(re.compile(r"^Lessons")).select_option(label="Doubling")
    taught.get_by_label("Due").fill("2099-03-02T09:00")
    taught.get_by_role("checkbox", name="Graded").check()
    button(taught, "Assign to the class").click()
    expect(taught.get_by_text("0 of 2 submitted")).to_be_visible()

    # Opening the Hub view asks for news, which would otherwise take up to a minute.
    expect(fresh(learner, "hub")).to_contain_text("You teach no class")
    learner.show("chat")
    news = learner.sidebar.locator(".cdr-hub-news")
    expect(news).to_contain_text("New assignment: Doubling")
    button(news, "Show").click()
    mine = learner.page.locator("#cdr-view-my-classes")
    expect(mine).to_contain_text("For a grade · Due Mar 2")
    button(mine, "Start").click()
    learner.wait_for_lesson()
    learner.show("chat")
    expect_verdict(learner.answer("twice", FITTED), "pass")
    expect(news).to_contain_text("Doubling is not handed in yet")
    expect_accessible(learner)
    button(news, "Show").click()
    expect(mine).to_contain_text("1 of 1 solved")
    button(mine, "Hand in").click()
    expect(mine).to_contain_text("Graded: 0 of 1 points")
    learner.answer("twice", RIGHT)
    button(mine, "Hand in again").click()
    expect(mine).to_contain_text("Graded: 1 of 1 points")
    button(mine, "What my teacher sees").click()
    expect(mine).to_contain_text("Did not pass Twice (re-graded)")
    expect_accessible(learner)
    with learner.page.expect_download() as download:
        button(mine, "Download my data").click()
    assert len(json.loads(download.value.path().read_bytes())["hub"]["submissions"]) == 2
    assert files_holding(hub.home_of("learner-1"), SECRETS) == []

    for user, outcome in (("learner-2", "python.functions"), ("learner-3", "python.loops")):
        hub.ask(
            user, "add_events", {"events": [attempt(verdict="fail", outcomes=[outcome]).as_json() for _n in range(4)]}
        )
    eventually(lambda: hub.ask("teacher-a", "heat_map", {"classId": A})["rows"][0]["levels"] != "-")
    taught = fresh(teacher, "class")
    button(taught, "Heat map").click()
    expect(taught.get_by_role("rowheader")).to_have_text(["learner-1", "learner-2"])
    cells = taught.get_by_role("gridcell")
    expect(cells).to_have_count(2)
    expect(cells.first).to_have_attribute("data-level", re.compile(r"[lms]"))
    expect(cells.last).to_have_attribute("data-level", "s")
    button(taught, "Re-graded").click()
    expect(cells.last).to_have_attribute("data-level", "-")
    button(taught, "Assign").click()
    expect(taught.get_by_text("1 of 2 submitted · mean 100%")).to_be_visible()


def test_a_class_gets_a_model_and_a_reported_answer_reaches_the_administrator(people, hub, platform):
    settings = fresh(people.teacher, "hub")
    settings.get_by_role("checkbox", name="Give this class a model").click()
    expect(settings).to_contain_text("The class has no key")
    expect(settings.get_by_role("checkbox", name="May use the platform's key")).to_be_disabled()
    desk = fresh(people.operator, "hub")
    button(desk, "Models").click()
    desk.get_by_role("checkbox", name="May use the platform's key").click()
    expect(desk.get_by_role("checkbox", name="May use the platform's key")).to_be_checked()

    learner = people.learner
    fresh(learner, "my-classes")
    expect(fresh(learner, "settings").get_by_role("radio", name="My class's model")).to_be_checked()
    learner.show("chat")
    platform.script(say("A tuple cannot be changed."), say("Paris is in Spain."))
    expect(learner.ask("What is a tuple, aardvark?")).to_contain_text("cannot be changed")
    turn = learner.ask("Where is <b>Paris</b>?")
    button(turn, "Not helpful").click()
    turn.get_by_label("Comment on this answer").fill("That is wrong.")
    button(turn, "Report this answer").click()
    expect(turn).to_contain_text("This answer is reported.")
    eventually(lambda: hub.ask("operator", "monitoring")["rows"][0]["thumbsDown"])

    desk.get_by_label("Tokens for the class").fill("1,000")
    button(desk, "Save").click()
    expect(desk).to_contain_text("of 1,000 tokens")
    expect_accessible(people.operator)
    expect(learner.send("And a list?")).to_contain_text("Too few of the class's tokens")
    desk = fresh(people.operator, "hub")
    expect(desk).to_contain_text("Python, Mondays has reached its limit of 1,000 tokens.")
    expect(desk.locator(".cdr-figures div", has_text="Turns").locator("dd")).to_have_text("2")
    button(desk, "That is wrong.").click()
    expect(desk.locator(".cdr-hub-text")).to_have_text(["Where is <b>Paris</b>?", "Paris is in Spain."])
    expect_accessible(people.operator)
    assert files_holding(hub.folder / "service", ["aardvark"]) == []

    [server] = hub.servers_of("learner-1")
    assert platform.key not in str(server.environ())
    assert files_holding(hub.folder / "homes", [platform.key]) == []


def test_an_administrator_backs_up_and_exports_and_erases_a_person(people, hub):
    hub.ask("learner-3", "add_events", {"events": [attempt(source="okapi").as_json()]})
    desk = fresh(people.operator, "hub")
    button(desk, "Upkeep").click()
    desk.get_by_label("User name on the Hub").fill("learner-3")
    with people.operator.page.expect_download() as download:
        button(desk, "Export data").click()
    assert "okapi" in download.value.path().read_text("utf-8")
    button(desk, "Erase data").click()
    expect_accessible(people.operator)
    button(desk.get_by_role("alertdialog"), "Erase data").click()
    expect(desk).to_contain_text("The data of learner-3 is erased.")
    button(desk, "Back up").click()
    expect(desk).to_contain_text("The backup is saved as")
    assert len(list((hub.folder / "service/backups").iterdir())) == 1
    assert files_holding(hub.folder / "service", ["okapi"]) == []


def test_the_services_page_signs_in_by_the_hubs_oauth_and_its_cookie_opens_no_operation(browser, hub):
    with browser.new_context() as context:
        sign_in(page := context.new_page(), hub, "teacher-b", "/services/codaro/")
        expect(page.locator("p")).to_contain_text(["signed in as teacher-b", "You teach Python, Thursdays."])
        expect(page.get_by_text("Mondays")).to_have_count(0)
        assert context.request.post(f"{hub.service_url}/api/status").status == 401
