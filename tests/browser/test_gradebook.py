import zipfile

import pytest
from playwright.sync_api import expect

from codaro_jupyter.classroom.records import ClassInfo, ClassMember
from codaro_jupyter.classroom.store import ClassStore
from codaro_jupyter.learner.record import installed_model
from codaro_jupyter.teacher.evals.props.sheets import CLASS, fill
from tests.browser.lab import Lab, button, lab_server


@pytest.fixture(scope="module")
def teacher(browser, tmp_path_factory):
    with lab_server(tmp_path_factory.mktemp("gradebook")) as server:
        data = server.data_dir / "codaro"
        store = ClassStore(data / "classes/classes.duckdb", shared=True, model=installed_model(data))
        fill(store)
        store.save_class(ClassInfo(id="large", name="Large"))
        store.save_members("large", [ClassMember(learner=f"l{n}", name=f"Learner {n:04}") for n in range(1000)])
        lab = Lab(browser, server).load()
        lab.data = data
        lab.command("codaro:open-gradebook")
        yield lab
        lab.close()


def opened(lab, class_id):
    view = lab.page.locator("#codaro-gradebook")
    view.get_by_label("Class", exact=True).select_option(class_id)
    return view


def row(view, name):
    return view.get_by_role("row").filter(has_text=name).get_by_role("cell")


def exported(lab, view, name):
    with lab.page.expect_download() as download:
        button(view, name).click()
    return download.value.path()


def test_words_are_previewed_and_saved_only_on_approval_then_typed_committed_and_exported(teacher):
    view = opened(teacher, CLASS)
    words = view.get_by_label("How do you grade?")
    words.fill("Weeks 1 to 4, drop the lowest, 10% off per late day, 30% for the project, be <b>kind</b>")
    words.press("Enter")
    proposal = view.get_by_role("region", name="Proposed sheet")
    expect(row(proposal, "Learner 02")).to_have_text(["90", "80", "50", "70", "80", "–", "–"])
    expect(proposal).to_contain_text("“be <b>kind</b>”")
    button(proposal, "Edit").click()
    view.get_by_label("Give letter grades").check()
    button(view, "Preview").click()
    expect(proposal).to_contain_text("A from 90")
    assert ClassStore(teacher.data / "classes/classes.duckdb", shared=True).sheets.saved(CLASS).sheets == []

    button(proposal, "Approve").click()
    view.get_by_label("Project for Learner 01").click()
    teacher.page.keyboard.type("90\n1o0\n")
    expect(view.get_by_role("alert")).to_contain_text("Project for Learner 02: “1o0” is not a number")
    view.get_by_label("Project for Learner 02").fill("100")
    teacher.page.keyboard.press("Enter")
    expect(row(view, "Learner 02").last).to_have_text("B")
    expect(view.get_by_role("alert")).to_have_count(0)
    button(view, "Commit grades").click()
    expect(view.get_by_role("status")).to_have_text("Everything is committed.")
    view.get_by_label("Project for Learner 01").fill("0")
    assert "Learner 01,,0001,learner01,,63\n" in exported(teacher, view, "Canvas").read_text("utf-8")
    assert b"<f>" in zipfile.ZipFile(exported(teacher, view, "XLSX")).read("xl/worksheets/sheet1.xml")
    view.get_by_text("Earlier proposals (1)").click()
    expect(view.get_by_text("0 changed, 1 added, 0 removed")).to_be_visible()
    button(view, "Commit 1").click()
    expect(button(view, "Back to the sheet")).to_be_visible()
    assert "Learner 01,0001,learner01,90\n" in exported(teacher, view, "Moodle").read_text("utf-8")

    button(view, "New sheet").click()
    button(view, "Plain average").click()
    view.get_by_label("Week 1").uncheck()
    button(view, "Preview").click()
    expect(row(proposal, "Learner 01")).to_have_text(["80", "60", "90", "76.67"])
    button(proposal, "Reject").click()
    expect(view.get_by_text("Earlier proposals (2)")).to_be_visible()
    assert len(teacher.request("POST", "sheets/state", {"classId": CLASS})["sheets"]) == 1


def test_columns_are_made_by_form_and_a_thousand_rows_are_drawn_as_they_come_into_sight(teacher):
    view = opened(teacher, "large")
    button(view, "Use the form").click()
    button(view, "Add a project").click()
    view.get_by_label("Part", exact=True).fill("Exam")
    view.get_by_label("% of the total").fill("100")
    button(view, "Edit column by column").click()
    button(view.get_by_role("group", name="Add a column"), "Formula").click()
    view.get_by_label("Formula", exact=True).fill("[exam] / 10")
    button(view, "Preview").click()
    expect(view.get_by_role("alert")).to_contain_text("There is no column [exam]")
    view.get_by_label("Formula", exact=True).fill("[exam_score] / 10")
    button(view, "Preview").click()
    button(view, "Approve").click()

    view.get_by_label("Exam for Learner 0000").fill("55")
    view.get_by_role("table").evaluate("grid => grid.scrollTo(0, grid.scrollHeight)")
    view.get_by_label("Exam for Learner 0998").click()
    view.get_by_label("Exam for Learner 0998").evaluate(
        """input => {
            const clipboardData = new DataTransfer();
            clipboardData.setData('text', '70\\r\\n85\\r\\n');
            input.dispatchEvent(new ClipboardEvent('paste', {clipboardData, bubbles: true}));
        }"""
    )
    expect(row(view, "Learner 0999").last).to_have_text("8.5")
    assert view.get_by_role("row").count() < 40
    view.get_by_label("Find a learner").fill("0000")
    expect(row(view, "Learner 0000").last).to_have_text("5.5")


def test_the_class_view_and_the_gradebook_show_the_same_class(teacher):
    opened(teacher, "large")
    teacher.command("codaro:open-class")
    picker = teacher.page.locator("#codaro-class").get_by_label("Class", exact=True)
    expect(picker).to_have_value("large")
    picker.select_option(CLASS)
    teacher.command("codaro:open-gradebook")
    expect(teacher.page.locator("#codaro-gradebook").get_by_label("Class", exact=True)).to_have_value(CLASS)
