import json

import pytest
from playwright.sync_api import expect

from tests.browser.lab import Lab, button, expect_verdict, lab_server
from tests.lessons import section

CARDS = [section(name, {"type": "output"}, "print(1)") for name in ("one", "two")]


def write(folder, name, **meta):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{name}.yaml").write_text(json.dumps({"meta": {"id": name, **meta}, "sections": CARDS}), "utf-8")


@pytest.fixture(scope="module")
def library(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("library")
    for number in range(45):
        write(folder / "more", f"drill-{number}", title=f"Drill {number}")
    write(folder / "more/sql", "zeppelins", title="Zeppelin <b>logs</b>", level="advanced")
    write(folder / "more", "broken", titel="Broken")
    with lab_server(folder, args=[f"--CodaroApp.curricula={folder / 'more'}"]) as server:
        lab = Lab(browser, server).load()
        lab.request("GET", "library")
        personal = next(server.data_dir.rglob("cache/lessons-*.json")).parents[1] / "curricula"
        write(personal, "mine", title="Marzipan orders")
        yield lab
        lab.close()


@pytest.fixture
def view(library):
    library.show("chat")
    library.show("library")
    return library.sidebar.locator("#cdr-view-library")


def test_a_lesson_is_found_while_typing_opened_and_its_progress_shown(library, view):
    rows = view.locator(".cdr-library-lesson")
    view.get_by_role("searchbox").press_sequentially("zeppel")
    expect(rows.first).to_contain_text("Zeppelin <b>logs</b>")
    rows.first.click()
    library.wait_for_lesson()
    expect_verdict(library.answer("one", "print(1)"), "pass")
    expect(rows.first).to_contain_text("1/2")

    view.get_by_role("searchbox").press("Escape")
    expect(view.get_by_role("region", name="Continue")).to_contain_text("Zeppelin")
    expect_verdict(library.answer("two", "print(1)"), "pass")
    expect(button(view, "SQL")).to_contain_text("1 of")
    view.get_by_label("Status").select_option("Finished")
    expect(rows).to_have_count(1)
    view.get_by_label("Level").select_option("Beginner")
    expect(view).to_contain_text("No lesson fits these filters.")


def test_a_long_subject_is_browsed_by_keyboard_a_page_at_a_time(library, view):
    rows = view.locator(".cdr-library-lesson")
    button(view, "Other lessons").press("Enter")
    expect(rows).to_have_count(40)
    expect(button(view, "All subjects")).to_be_focused()
    button(view, "Show more").click()
    expect(rows).to_have_count(46)
    expect(rows.filter(has_text="Model-written for you")).to_contain_text(["Marzipan orders"])
    button(view, "All subjects").press("Enter")
    expect(button(view, "Other lessons")).to_be_focused()


def test_a_file_that_cannot_be_read_is_named_with_its_line(view):
    view.get_by_text("1 problem in the lesson folders").click()
    expect(view.get_by_text("broken.yaml:1: meta.titel")).to_be_visible()
