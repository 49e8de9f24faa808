import json

import pytest
from playwright.sync_api import expect

from tests.authoring.manuscripts import SOLUTION, STRONG, WEAK
from tests.authoring.sources import answer, graded, md, notebook
from tests.browser.lab import Lab, button, expect_verdict, lab_server
from tests.lessons import section
from tests.loopback.anthropic_api import say

RIGHT = "def adult(age):\n    return age > 17"


@pytest.fixture(scope="module")
def own_lab(browser, model_api, tmp_path_factory):
    """Publishing changes the Library, so these tests share no server with the others."""
    folder = tmp_path_factory.mktemp("author")
    (folder / "course/misconceptions").mkdir(parents=True)
    args = [f"--CodaroApp.curricula={folder / 'course'}"]
    with lab_server(folder, env={"ANTHROPIC_BASE_URL": model_api.url}, args=args) as server:
        lab = Lab(browser, server).load()
        yield lab
        lab.close()


def start(lab, title):
    lab.show("author")
    view = lab.sidebar.locator("#cdr-view-author")
    button(view, "New lesson").click()
    view.get_by_label("Title of the new lesson").fill(title)
    lab.page.keyboard.press("Enter")
    expect(view.get_by_role("heading", name=title)).to_be_visible()
    lab.wait_for_kernel()
    return view


def recorded(lab):
    return list(lab.server.data_dir.rglob("events/*.jsonl"))


def test_a_lesson_is_written_from_nothing_verified_published_and_solved(own_lab):
    lab = own_lab
    view = start(lab, "Voting ages")
    expect(button(view, "Draft hints")).to_be_disabled()
    expect(view).to_contain_text("Drafting needs a model")
    lab.select(1).locator(".jp-RenderedMarkdown").dblclick()
    lab.run(1, "## Conditions\n\nA comparison gives True or False.\n\n#### Your turn\n\nWrite `adult(age)`.")
    lab.write(2, SOLUTION.replace("### END SOLUTION", ""))
    expect(lab.select(2).locator(".cdr-author-finding")).to_contain_text("has no END SOLUTION")
    lab.write(2, SOLUTION)
    lab.write(3, "assert adult(3)")
    expect(view.get_by_label("Role of this cell").locator(":checked")).to_have_text("Tests (automatic)")

    view.locator("[data-suggested]").first.click()
    view.get_by_label("Points").fill("3")
    view.get_by_label("Hint 1", exact=True).fill("Who is only just old enough?")
    lab.notebook.locator("h1").click()
    button(view, "Publish…").click()
    button(view, "Verify and publish").click()
    expect(view).to_contain_text("Nothing was published")
    expect(lab.select(2).locator(".cdr-author-finding")).to_contain_text("does not pass its own check")
    expect(view).to_contain_text("Points: 3")

    verify = view.get_by_role("button", name="Verify", exact=True)
    lab.write(3, WEAK)
    verify.click()
    expect(lab.select(2).locator(".cdr-author-pins")).to_contain_text("age > 18")
    expect(view.locator(".cdr-author-findings")).to_contain_text("age > 18")
    lab.write(3, STRONG)
    expect(view).to_contain_text("has changed since it was verified")
    verify.click()
    expect(view).to_contain_text("The lesson is sound")
    expect(lab.page.locator(".cdr-author-finding")).to_have_count(0)

    button(view, "Preview as learner").click()
    lab.wait_for_lesson()
    expect_verdict(lab.answer("conditions", RIGHT), "pass")
    assert not recorded(lab)
    button(view, "Back to the lesson").click()

    button(view, "Publish…").click()
    button(view, "Verify and publish").click()
    button(view, "Open as a learner").click()
    lab.wait_for_lesson()
    expect(lab.notebook.locator(".cdr-lesson-progress")).to_contain_text("0 of 1 solved")
    card = lab.answer("conditions", RIGHT.replace("17", "18"))
    expect_verdict(card, "fail")
    button(card, "Hint").click()
    expect(card).to_contain_text("Who is only just old enough?")
    expect_verdict(lab.answer("conditions", RIGHT), "pass")
    expect(lab.notebook.locator(".cdr-lesson-progress")).to_contain_text("Lesson complete")
    assert recorded(lab)
    saved = json.loads((lab.server.root / "drafts/voting-ages.ipynb").read_text("utf-8"))
    assert saved["cells"][2]["metadata"]["codaroAuthor"].keys() == {"id", "outcomes", "hints", "points"}


def test_a_draft_enters_the_notebook_only_on_approval_and_can_be_undone(own_lab, model_api):
    lab = own_lab
    lab.show("chat")
    expect(lab.sidebar.locator("#cdr-view-chat")).to_be_visible()
    lab.change_settings(provider="anthropic", key=model_api.key)
    card = section(
        "halve", {"type": "asserts", "code": "assert half == 4"}, "half = 8 / 2", exercise={"hints": ["How?"]}
    )
    model_api.script(say(json.dumps({"meta": {"id": "draft", "title": "Draft"}, "sections": [card]})))
    view = start(lab, "Halving")
    before = [cell["source"] for cell in lab.cells()]
    button(view, "Draft a section").click()
    expect(view.locator(".cdr-diff")).to_contain_text("half = 8 / 2")
    lab.expect_sources(before)
    button(view, "Approve").click()
    expect(view.get_by_label("Hint 1", exact=True)).to_have_value("How?")
    button(view, "Undo").click()
    lab.expect_sources(before)
    lab.change_settings(provider="builtin")


def test_an_nbgrader_notebook_is_imported_and_broken_curriculum_files_are_named(own_lab):
    lab = own_lab
    source = notebook(md("# Set one"), md("## Adults\n\n![](gone.png)"), answer("a", SOLUTION), graded("t", 3, STRONG))
    (lab.server.root / "ps1.ipynb").write_text(json.dumps(source), "utf-8")
    folder = lab.server.root.parent / "course"
    for name in ("torn.yaml", "misconceptions/worn.yaml"):
        (folder / name).write_text("a: [", "utf-8")
    lab.show("chat")
    expect(lab.sidebar.locator("#cdr-view-chat")).to_be_visible()
    lab.command("docmanager:open", path="ps1.ipynb")
    lab.show("author")
    view = lab.sidebar.locator("#cdr-view-author")
    for text in ("From nbgrader", "gone.png is not beside", "torn.yaml", "worn.yaml"):
        expect(view).to_contain_text(text)
    button(view, "Import").click()
    expect(button(view, "Preview as learner")).to_be_visible()
    expect(view).to_contain_text("Points: 3")
