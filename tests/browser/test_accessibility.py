"""Every view, filled as a user would fill it, in both themes and in the narrowest sidebar."""

import pytest
from playwright.sync_api import expect

from codaro_jupyter.classroom.store import ClassStore
from codaro_jupyter.learner.record import installed_model
from codaro_jupyter.teacher.evals.props.sheets import CLASS, fill
from tests.automation.chores import lay
from tests.browser.audit import SIDEBAR, expect_accessible, faults
from tests.browser.lab import RIGHT_TOTAL, WRONG_TOTAL, Lab, button, expect_verdict, lab_server
from tests.loopback.anthropic_api import call, fault, say

LESSON = ".jp-NotebookPanel:not(.lm-mod-hidden) :is(.cdr-root, .cdr-lesson .jp-RenderedMarkdown)"


@pytest.fixture(scope="module")
def own_lab(browser, model_api, tmp_path_factory):
    with lab_server(tmp_path_factory.mktemp("access"), env={"ANTHROPIC_BASE_URL": model_api.url}) as server:
        data = server.data_dir / "codaro"
        fill(ClassStore(data / "classes/classes.duckdb", shared=True, model=installed_model(data)))
        # axe judges the contrast only of what is in the window.
        lab = Lab(browser, server, viewport={"width": 1100, "height": 2000}).load()
        yield lab
        lab.close()


@pytest.fixture
def lab(own_lab):
    own_lab.change_settings(provider="builtin")
    return own_lab


@pytest.fixture(scope="module")
def learner(own_lab):
    own_lab.ask("I know the basics. Teach me Python loops, hands-on.")
    own_lab.open_lesson("for-loops")
    return own_lab


def shown(lab, name):
    lab.show(name)
    return lab.sidebar.locator(f"#cdr-view-{name}")


def tab_to(lab, control, key="Tab"):
    for _press in range(25):
        if control.evaluate("node => node === document.activeElement"):
            return
        lab.page.keyboard.press(key)
    pytest.fail(f"{key} does not reach {control}")


def test_the_audit_finds_each_kind_of_fault(lab):
    lab.page.evaluate(
        """() => {
            document.body.insertAdjacentHTML('beforeend', `
                <div id="faulty" style="position: fixed; top: 0; z-index: 999; width: 99px; background: var(--jp-layout-color1)">
                    <input style="width: 300px"><p style="color: black">Black</p>
                </div>`);
            document.querySelector('#faulty p').__reactProps = { onClick: true };
        }"""
    )
    found = "\n".join(faults(lab, "#faulty"))
    lab.page.locator("#faulty").evaluate("node => node.remove()")
    for kind in ("light: label", "dark: color-contrast", "clipped: <input", "overflows: <div", "mouse only: <p"):
        assert kind in found


def test_the_welcome_and_the_tabs_by_keyboard(lab):
    lab.command("codaro:new-conversation")
    expect_accessible(lab)
    lab.page.keyboard.press("ControlOrMeta+Shift+Y")
    expect(lab.composer).to_be_focused()
    tab_to(lab, lab.sidebar.get_by_role("tab", name="Chat"), "Shift+Tab")
    lab.page.keyboard.press("End")
    expect_accessible(lab)
    tab_to(lab, button(lab.sidebar, "My classes"))
    lab.page.keyboard.press("Enter")
    expect(lab.sidebar.get_by_role("heading", name="My classes")).to_be_visible()
    expect(lab.sidebar.locator(":focus")).to_have_count(1)
    expect_accessible(lab)
    lab.show("chat")


def test_cards_are_read_out_and_worked_by_keyboard(lab, learner):
    keyboard = lab.page.keyboard
    spoken = lab.notebook.get_by_role("status").and_(lab.page.locator("[data-announces]"))
    card = lab.answer("add-up", WRONG_TOTAL)
    expect(spoken).to_contain_text("Not yet. total([4, 10, 6])")
    expect(card.locator(".cdr-diagnosis")).to_be_visible()
    tab_to(lab, button(card, "Hint"))
    keyboard.press("Enter")
    expect(card.locator("[aria-live] .cdr-hint")).to_have_count(1)
    keyboard.press("Space")
    expect(card.locator("[aria-live] .cdr-hint")).to_have_count(2)
    expect_accessible(lab, LESSON)

    # A screen reader says only what changes, so the same verdict has to arrive as a new node.
    spoken.locator("p").evaluate("node => node.dataset.heard = true")
    lab.answer("add-up", WRONG_TOTAL)
    expect(spoken.locator("p:not([data-heard])")).to_contain_text("Not yet")

    expect_verdict(lab.answer("add-up", RIGHT_TOTAL), "pass")
    expect(spoken).to_contain_text("Passed")
    expect_verdict(lab.answer("inside-or-outside", "Print(1)"), "error")
    button(lab.answer("inside-or-outside", "Print(2)"), "Show solution").click()
    expect(spoken).to_contain_text("Did you mean print?")
    prediction = lab.notebook.locator(".cdr-predict").first
    prediction.get_by_role("textbox").fill("0")
    keyboard.press("Enter")
    expect(prediction.get_by_role("table")).to_be_visible()
    expect_accessible(lab, LESSON)


def test_a_conversation_with_a_question_a_confirm_card_and_a_failure(lab, learner, model_api):
    lab.show("chat")
    button(lab.sidebar, "Your plan").click()
    turn = lab.ask("what is a generator?")
    turn.locator(".cdr-row button").first.click()
    button(turn, "Not helpful").click()
    expect_accessible(lab)
    button(lab.sidebar, "Your plan").click()
    lab.command("codaro:new-conversation")
    expect(lab.ask("Teach me Python")).to_contain_text("A question before we start")
    lab.change_settings(provider="anthropic", key=model_api.key)
    change = {"action": "delete", "cellId": lab.cells()[lab.index_of("add-up", "exercise")]["id"]}
    table = "| Name | What a long heading says |\n|---|---|\n| `total` | [a link](https://example.org) |"
    model_api.script(say(table) + call("read-cells"), call("write-cell", **change), fault("invalid"))
    turn = lab.send("Delete my first cell")
    expect(turn.locator(".cdr-confirm")).to_be_visible()
    expect_accessible(lab)
    button(turn, "Decline").click()
    expect(button(turn, "Try again")).to_be_visible()
    expect_accessible(lab)
    for name in ("settings", "usage", "conversations"):
        shown(lab, name)
        expect_accessible(lab)


def test_library_progress_and_schedule(lab, learner):
    view = shown(lab, "library")
    button(view, "Python basics").click()
    expect_accessible(lab)
    view.get_by_placeholder("Search lessons").fill("excel report")
    expect(view).to_contain_text("Best matches first")
    expect_accessible(lab)
    shown(lab, "progress")
    expect_accessible(lab)
    view = shown(lab, "schedule")
    view.get_by_role("textbox").fill("30 minutes on weekdays at 8pm, less when it rains")
    view.get_by_role("textbox").press("Enter")
    expect(button(view, "Approve")).to_be_visible()
    expect_accessible(lab)
    button(view, "Discard").click()
    button(view, "Use the form").click()
    expect_accessible(lab)


def test_tasks(lab):
    lay(lab.server.root / "inbox", {"a.pdf": "a", "b.png": "b"})
    lab.command("codaro:new-conversation")
    lab.ask("sort the files in inbox by type every day")
    button(lab.page.locator(".jp-Notification-Toast-info"), "Show").click()
    view = lab.sidebar.locator("#cdr-view-tasks")
    button(view, "Approve and turn on").click()
    button(view, "Run now").click()
    expect(view).to_contain_text("Files moved: 2")
    view.locator("details").evaluate_all("all => all.forEach(one => one.open = true)")
    expect_accessible(lab)
    button(view, "All tasks").click()
    expect_accessible(lab)


def test_author(lab):
    view = shown(lab, "author")
    button(view, "New lesson").click()
    view.get_by_label("Title of the new lesson").fill("Doubling")
    lab.page.keyboard.press("Enter")
    expect(view.get_by_role("heading", name="Doubling")).to_be_visible()
    expect(lab.notebook.locator(".cdr-lesson-head")).to_be_hidden()
    expect(lab.notebook).not_to_contain_text("#|")
    lab.write(3, "assert double(0) == 0")
    view.get_by_role("button", name="Verify", exact=True).click()
    expect(lab.select(2).locator(".cdr-author-finding").first).to_be_visible()
    button(view, "Publish…").click()
    button(view, "The whole lesson").click()
    expect_accessible(lab)
    expect_accessible(lab, LESSON)


def test_gradebook(lab):
    view = shown(lab, "gradebook")
    view.get_by_label("Class", exact=True).select_option(CLASS)
    expect_accessible(lab)
    view.get_by_label("How do you grade?").fill("Weeks 1 to 4, drop the lowest, 30% for the project")
    view.get_by_label("How do you grade?").press("Enter")
    proposal = view.get_by_role("region", name="Proposed sheet")
    button(proposal, "Edit").click()
    view.get_by_label("Give letter grades").check()
    expect_accessible(lab)
    button(view, "Preview").click()
    expect(proposal).to_contain_text("A from 90")
    expect_accessible(lab)
    button(proposal, "Approve").click()
    expect(view.get_by_label("Project for Learner 01")).to_be_visible()
    expect_accessible(lab)


def test_a_class_in_the_sidebar_and_in_its_tab(lab):
    lab.request("POST", "classes/delete", {"classId": CLASS})
    view = shown(lab, "class")
    expect_accessible(lab)
    button(view, "Try a simulated class").click()
    view.get_by_role("region", name="Stuck now").get_by_role("button").first.click()
    expect(button(view, "Erase data")).to_be_visible()
    expect_accessible(lab)
    button(view, "Open as a tab").click()
    tab = lab.page.locator("#codaro-class")
    for part in ("Summary", "Heat map", "Assign", "Audit", "Files"):
        for place in (view, tab):
            button(place.get_by_role("navigation"), part).click()
        expect_accessible(lab, f"{SIDEBAR}, #codaro-class")
