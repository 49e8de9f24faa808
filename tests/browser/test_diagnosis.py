import json

import pytest
from playwright.sync_api import expect

from tests.browser.lab import Lab, button, expect_verdict, lab_server
from tests.studying import DAY, MISCONCEPTION, SECTIONS, STOPS_SHORT, SUM_TO, write_lessons


@pytest.fixture
def learner(browser, tmp_path):
    """With a record of their own."""
    with lab_server(tmp_path, args=[f"--CodaroApp.curricula={write_lessons(tmp_path / 'curricula')}"]) as server:
        lab = Lab(browser, server).load()
        yield lab
        lab.close()


def record_files(lab):
    return list(lab.server.data_dir.glob("**/events/*.jsonl"))


def days_pass(lab, days):
    """The record, written anew with earlier times."""
    files = record_files(lab)
    events = [json.loads(line) for file in files for line in file.read_text("utf-8").splitlines()]
    for file in files:
        file.unlink()
    lines = [json.dumps(event | {"at": event["at"] - days * DAY}) + "\n" for event in events]
    files[0].with_name("earlier.jsonl").write_text("".join(lines), "utf-8")


def test_from_a_wrong_prediction_through_a_repair_and_mastery_to_a_review_on_a_later_day(learner):
    lab, sidebar = learner, learner.sidebar
    lab.show("progress")
    lab.open_lesson("adding")
    lab.select(lab.index_of("first", "snippet"))
    prediction = lab.notebook.locator(".cdr-predict")
    cells = len(lab.cells())
    prediction.get_by_role("textbox").click()
    lab.page.keyboard.type("[1, 2, 3, a, b, x]")
    assert len(lab.cells()) == cells, "typing a guess must not set off the notebook's shortcuts"
    prediction.get_by_role("textbox").fill("[1, 2, 3, 4]")
    lab.page.keyboard.press("Enter")
    expect(prediction.locator("[data-matched='false'] pre")).to_have_text(["[1, 2, 3, 4]", "[1, 2, 3]"])

    card = lab.answer("first", STOPS_SHORT)
    expect(card.locator(f"[data-misconception='{MISCONCEPTION}']")).to_contain_text("Look at line 3")
    expect(sidebar.locator(".cdr-held")).to_contain_text("range(n)")
    button(card, "Add the repair exercise").click()
    expect(lab.notebook.locator(".cdr-lesson-progress")).to_contain_text("0 of 4")
    expect_verdict(lab.answer("repair", SUM_TO), "pass")
    expect(sidebar.locator(".cdr-held")).to_have_count(0)

    for section in SECTIONS:
        expect_verdict(lab.answer(section, SUM_TO), "pass")
    expect(sidebar.locator("[data-outcome='python.loops']")).to_have_attribute("data-level", "mastered")
    expect(sidebar.locator(".cdr-reviews li")).to_have_attribute("data-due", "false")

    days_pass(lab, 3)
    lab.show("chat")
    expect(sidebar.locator(".cdr-continue")).to_have_count(0)
    lab.show("progress")
    expect(sidebar.locator(".cdr-continue")).to_contain_text("about to fade")
    button(sidebar, "Continue").click()
    expect(lab.notebook.locator(".cdr-lesson-progress")).to_contain_text("0 of 1")
    lab.wait_for_kernel()
    expect_verdict(lab.answer("again", "def scaled(n):\n    return RATE * n"), "pass")
    expect(sidebar.locator(".cdr-reviews li")).to_have_attribute("data-due", "false")

    button(sidebar, "Delete…").click()
    with lab.page.expect_download() as download:
        button(sidebar, "Export").click()
    assert json.loads(download.value.path().read_bytes())["events"]
    button(sidebar, "Delete my record").click()
    expect(sidebar.locator(".cdr-reviews")).to_have_count(0)
    # The tabs that are still open note where their notebooks are, a moment after the deletion.
    left = [json.loads(line) for file in record_files(lab) for line in file.read_text("utf-8").splitlines()]
    assert {event["kind"] for event in left} <= {"lessonOpened"}


def test_a_pass_under_a_name_error_is_explained_and_an_open_repair_does_not_bar_the_next_lesson(learner):
    lab = learner
    lab.open_lesson("adding")
    button(lab.answer("first", STOPS_SHORT), "Add the repair exercise").click()
    expect(lab.notebook.locator(".cdr-lesson-progress")).to_contain_text("0 of 4")
    for section in SECTIONS:
        expect_verdict(lab.answer(section, SUM_TO), "pass")
    expect(button(lab.notebook.locator(".cdr-ending"), "Next: ")).to_be_visible()

    lab.open_lesson("rates")
    expect_verdict(lab.answer("shown", "print(RATE)"), "pass")
    expect(lab.notebook.locator(".jp-OutputArea", has_text="NameError")).to_be_visible()
    expect(lab.ask("why do I get NameError")).to_contain_text("Another cell creates RATE")
    button(lab.notebook, "Run the first cell").click()
    expect(lab.notebook.locator(".jp-OutputArea-output")).to_have_text("7")
    expect(lab.notebook).not_to_contain_text("has not been run yet")
