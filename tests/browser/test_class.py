import csv

import pytest
from playwright.sync_api import expect

from codaro_jupyter.curriculum.catalog import Catalog
from codaro_jupyter.learner.export import export_of
from codaro_jupyter.paths import bundled
from tests.browser.lab import Lab, button, lab_server
from tests.classroom.handed_in import FORMULA, MARKUP, uploads, write_week
from tests.classroom.schoolroom import attempt


@pytest.fixture(scope="module")
def teacher(browser, tmp_path_factory):
    with lab_server(tmp_path_factory.mktemp("class")) as server:
        lab = Lab(browser, server, timezone_id="Asia/Seoul").load()
        yield lab
        lab.close()


@pytest.fixture
def view(teacher):
    for one in teacher.request("GET", "classes")["classes"]:
        teacher.request("POST", "classes/delete", {"classId": one["id"]})
    teacher.show("class")
    return teacher.sidebar.locator("#cdr-view-class")


def go(view, part):
    button(view.get_by_role("navigation"), part).click()


def region(view, name):
    return view.get_by_role("region", name=name, exact=True)


def test_a_weeks_files_show_who_is_stuck_and_names_stay_text(teacher, view, tmp_path):
    week = write_week(tmp_path / "week", Catalog([bundled("curricula")], tmp_path).lesson("for-loops"))

    def expect_text(text):
        expect(view).to_contain_text(text)
        expect(view.locator("b, i, img, em")).to_have_count(0)

    view.get_by_label("Name of the class").fill("<i>Autumn</i>")
    button(view, "Create").click()
    view.locator("input[multiple]").set_input_files(list(week.iterdir()))
    expect(view.get_by_role("status")).to_contain_text("Submissions2 new")
    view.locator("input[webkitdirectory]").set_input_files(week)
    expect(view.get_by_role("status")).to_contain_text("Submissions0 new · 0 changed · 2 already there")
    with teacher.page.expect_download() as download:
        button(view, "Scores").click()
    rows = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    assert {row["name"]: row["regradedScore"] for row in rows} == {f"'{FORMULA}": "1", MARKUP: "0", "학습자 셋": ""}

    go(view, "Summary")
    view.get_by_label("Ask about this class").fill("Who is stuck?")
    teacher.page.keyboard.press("Enter")
    expect(view.locator(".cdr-answer")).to_contain_text(MARKUP)
    region(view, "Common misconceptions").get_by_role("button").first.click()
    expect_text("<i>mine</i>")
    expect(region(view, "Pass rates")).to_contain_text("Self-reported1/2Re-graded1/2")
    region(view, "Stuck now").get_by_role("button", name=MARKUP).click()
    expect(view.locator(".cdr-class-stuck")).to_contain_text("result = price")
    expect_text(MARKUP)

    go(view, "Heat map")
    expect(view.get_by_role("rowheader")).to_have_text([MARKUP, FORMULA, "학습자 셋"])
    assert [cell.inner_text()[:1] for cell in view.get_by_role("gridcell").all()] == ["!", "~", ""]
    expect_text(MARKUP)

    go(view, "Assign")
    view.get_by_label("Lessons").select_option("for-loops")
    view.get_by_label("Due").fill("2027-03-01T17:00")
    view.get_by_role("checkbox").check()
    button(view, "Assign to the class").click()
    expect(region(view, "Assignments")).to_contain_text("2 of 3 submitted")
    [one] = teacher.request(
        "POST", "classes/report", {"classId": view.get_by_label("Class", exact=True).input_value()}
    )["assignments"]
    assert one["assignment"]["due"] == 1803888000

    go(view, "Files")
    expect(region(view, "What the assistant read")).to_contain_text("find-learners")


def test_the_demo_opens_in_a_tab_that_works_by_keyboard_and_comes_back_after_a_reload(teacher, view):
    button(view, "Try a simulated class").click()
    expect(view).to_contain_text("These learners and their work are simulated.")
    tab = teacher.page.locator("#codaro-class")
    with teacher.page.expect_request(
        lambda sent: "workspaces" in sent.url and "codaro-class" in (sent.post_data or "")
    ):
        button(view, "Open as a tab").click()
    go(tab, "Audit")
    expect(tab).to_contain_text("Stalled at")
    expect(tab).not_to_contain_text("Learner 0")
    go(tab, "Heat map")
    for key in ("Control+End", "ArrowUp", "Enter"):
        tab.get_by_role("grid").press(key)
    expect(tab.get_by_role("heading", name="Learner 27")).to_be_visible()
    for _back_and_in_again in range(2):
        teacher.page.keyboard.press("Enter")
    button(tab, "Erase data").click()
    button(tab.get_by_role("alertdialog"), "Erase data").click()
    expect(view.locator(".cdr-class-counts")).to_contain_text("Learners27")
    teacher.page.reload()
    expect(region(tab, "Stuck now")).to_be_visible()


def test_a_large_heat_map_holds_only_the_cells_in_sight(teacher, view):
    own = {"classId": teacher.request("POST", "classes/new", {"name": "Large"})["id"]}
    roster = "\n".join(["Name", *(f"Learner {n:03}" for n in range(1000))])
    export = export_of([attempt(n, section=str(n), outcome=f"outcome-{n:03}") for n in range(150)], "Learner 999")
    sent = uploads(**{"roster.csv": roster, "a.json": export.model_dump_json()})
    teacher.request("POST", "classes/import", {**own, "files": sent})
    go(view, "Heat map")
    grid = view.get_by_role("grid")
    expect(grid.get_by_role("rowheader").first).to_have_text("Learner 000")
    grid.evaluate("node => node.scrollTo(node.scrollWidth, node.scrollHeight)")
    expect(grid.get_by_role("rowheader", name="Learner 999")).to_be_in_viewport()
    expect(grid.get_by_role("columnheader", name="outcome-149")).to_be_in_viewport()
    assert grid.get_by_role("gridcell").count() < 1500
    view.get_by_label("Find a learner").fill("er 50")
    expect(grid.get_by_role("rowheader")).to_have_count(10)
