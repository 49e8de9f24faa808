import threading

import pytest
from playwright.sync_api import expect

from codaro_jupyter.i18n import catalog
from tests.browser.lab import Lab, button
from tests.loopback.anthropic_api import delay, fault, say

QUESTION = "What is a variable?"


def test_a_vague_goal_gets_a_question_whose_chips_answer_it(lab):
    turn = lab.ask("Teach me Python")
    expect(turn.locator(".cdr-lane[data-kind='clarification']")).to_be_visible()
    chip = turn.locator(".cdr-chip").first
    text = chip.inner_text()
    chip.click()
    expect(lab.turns.locator(".cdr-said")).to_have_text(["Teach me Python", text])
    expect(lab.last_turn).to_have_attribute("data-status", "done")
    expect(turn.locator(".cdr-chip")).to_have_count(0)


def test_a_goal_makes_a_plan_with_rows_that_unfold_and_steps_that_open(lab):
    lab.sidebar.locator(".cdr-goal").first.click()
    expect(lab.last_turn).to_have_attribute("data-status", "done")
    row = lab.last_turn.locator(".cdr-row[data-tool='search-curricula']")
    expect(row.locator("pre")).to_have_count(0)
    row.get_by_role("button").click()
    expect(row.locator("pre").last).to_contain_text('"matches"')

    button(lab.sidebar, "Your plan").click()
    step = lab.request("GET", "plan")["plan"]["steps"][-1]
    lab.sidebar.locator(".cdr-step").last.click()
    expect(lab.notebook.locator("h1")).to_contain_text(step["title"])


@pytest.mark.parametrize("key", [{"isComposing": True}, {"keyCode": 229}])
def test_the_enter_that_ends_a_composition_does_not_send(lab, key):
    lab.composer.fill("변수가 뭐예요")
    lab.composer.dispatch_event("keydown", {"key": "Enter", **key})
    lab.composer.press("?")
    lab.composer.press("Enter")
    expect(lab.turns.locator(".cdr-said")).to_have_text(["변수가 뭐예요?"])


def test_a_conversation_can_be_resumed_and_deleted(lab):
    lab.ask("What is a tuple?")
    button(lab.sidebar, "New conversation").click()
    expect(lab.turns).to_have_count(0)

    lab.show("conversations")
    button(lab.sidebar, "What is a tuple?").click()
    expect(lab.turns.locator(".cdr-said")).to_have_text(["What is a tuple?"])

    lab.show("conversations")
    button(lab.sidebar, "Delete “What is a tuple?”").click()
    lab.sidebar.get_by_role("button", name="Delete", exact=True).click()
    expect(button(lab.sidebar, "What is a tuple?")).to_have_count(0)
    expect(lab.turns).to_have_count(0)


def test_an_answer_streams_and_stop_ends_it(lab, model):
    release = threading.Event()
    model.script(say("A variable is a name.\n\nIt points to a value.\n\n") + delay(release) + say("Never shown."))
    turn = lab.send(QUESTION)
    expect(turn.locator(".cdr-answer")).to_contain_text("A variable is a name.")
    expect(turn).to_have_attribute("data-status", "running")
    button(lab.sidebar, "Stop").click()
    expect(turn).to_have_attribute("data-status", "stopped")
    release.set()

    model.script(say("Here is more."))
    expect(lab.ask("And what is a list?").locator(".cdr-answer")).to_have_text("Here is more.")
    expect(lab.sidebar.locator("[aria-live]")).to_have_text("Here is more.")
    expect(turn).not_to_contain_text("Never shown.")


def test_a_turn_that_ends_before_its_post_is_answered_is_shown_once_and_whole(lab, model):
    def hold_back(route):
        response = route.fetch()
        conversation = response.json()["conversationId"]
        while lab.request("GET", f"conversations/{conversation}")["turns"][-1]["status"] == "running":
            pass
        route.fulfill(response=response)

    for count, text in enumerate(["In a new conversation.", "In the same one."], 1):
        model.script(say(text))
        lab.page.route("**/codaro/turns*", hold_back, times=1)
        expect(lab.ask(QUESTION).locator(".cdr-answer")).to_have_text(text)
        expect(lab.sidebar.locator(".cdr-said")).to_have_count(count)


def test_after_a_provider_failure_one_click_asks_the_built_in_teacher(lab, model):
    model.script(fault("overloaded"))
    turn = lab.send(QUESTION)
    expect(turn.locator(".cdr-lane[data-kind='error'][data-tone='error']")).to_be_visible()
    button(turn, "Use the built-in teacher").click()
    expect(lab.turns.locator(".cdr-said")).to_have_text([QUESTION, QUESTION])
    expect(lab.last_turn.locator(".cdr-byline")).to_have_text("Built-in teacher")


def test_what_a_model_writes_stays_text(lab, model):
    pixel = f"{model.url}/pixel"
    markup = [
        f'<img src="{pixel}" onerror="window.ran = 1">',
        '<button data-commandlinker-command="terminal:create-new">Go</button>',
        "<class 'int'>",
    ]
    links = f"![a chart]({pixel}) [run](javascript:window.ran=1) [docs]({model.url}/docs) \\\\<img src={pixel}>"
    diagram = f'```mermaid\nflowchart TD\n  A@{{ img: "{pixel}" }}\n```'
    model.script(say("\n\n".join(["**Bold** stays.", *markup, links, diagram])))
    answer = lab.ask("What is <b>this</b> in Python?").locator(".cdr-answer")

    for text in [*markup, "a chart", "flowchart TD"]:
        expect(answer).to_contain_text(text)
    expect(answer.locator("strong")).to_have_text("Bold")
    expect(answer.locator("img, svg, button, [style], a:not([href^='http'])")).to_have_count(0)
    expect(answer.get_by_role("link", name="docs")).to_have_attribute("rel", "noopener noreferrer")
    expect(lab.last_turn.locator(".cdr-said")).to_have_text("What is <b>this</b> in Python?")
    assert lab.page.evaluate("window.ran") is None
    assert "/pixel" not in [path for path, _headers in model.visits]


def test_a_korean_browser_gets_the_korean_catalog(browser, lab):
    korean = Lab(browser, lab.server, locale="ko-KR").load(workspace="korean")
    expect(korean.sidebar).to_have_attribute("lang", "ko")
    expect(korean.sidebar.get_by_role("tab").first).to_have_accessible_name(catalog("ko")["Chat"])
    korean.close()
