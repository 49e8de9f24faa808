import pytest
from playwright.sync_api import expect

from tests.browser.conftest import DOUBLE, STARTER
from tests.browser.lab import button, expect_verdict

TRIPLE = "def double(n):\n    return n * 3"


@pytest.fixture
def cards(lab):
    lab.open_lesson("cards")
    return lab


def test_the_copy_that_was_run_is_checked_and_the_exercise_counts_once(cards):
    original = cards.index_of("copied", "exercise")
    cards.select(original)
    cards.command("notebook:duplicate-below")
    cards.run(original + 1, DOUBLE)
    expect_verdict(cards.card("copied"), "pass")
    cards.run(original, TRIPLE)
    expect_verdict(cards.card("copied"), "fail")
    expect(cards.card("copied")).to_have_count(1)
    expect(cards.notebook.locator(".cdr-lesson-progress")).to_contain_text("of 10 solved")


def test_deleted_and_retyped_answers_are_named_and_restored(cards):
    cards.select(cards.index_of("deleted", "exercise"))
    cards.command("notebook:delete-cell")
    cards.write(cards.index_of("retyped", "exercise"), DOUBLE)
    cards.command("notebook:change-cell-to-markdown")

    for section, damage in (("deleted", "is missing"), ("retyped", "no longer a code cell")):
        cards.select(cards.index_of(section, "check"))
        expect(cards.card(section)).to_contain_text(damage)
        button(cards.card(section), "Restore").click()
        expect(cards.card(section)).not_to_contain_text(damage)
    assert (cards.source_of("deleted"), cards.source_of("retyped")) == (STARTER, DOUBLE)
    expect_verdict(cards.answer("retyped", DOUBLE), "pass")


def test_a_card_that_lost_its_check_cell_still_checks_and_can_be_restored(cards):
    index = cards.index_of("unchecked", "check")
    check = cards.cells()[index]
    cards.page.evaluate("index => window.jupyterapp.shell.currentWidget.model.sharedModel.deleteCell(index)", index)
    card = cards.answer("unchecked", DOUBLE)
    expect_verdict(card, "pass")
    button(card, "Restore").click()
    expect(button(card, "Restore")).to_have_count(0)
    assert cards.cells()[index] == check


def test_an_edit_makes_the_verdict_old_and_a_check_by_chat_reads_the_unsaved_text(cards):
    card = cards.answer("unsaved", TRIPLE)
    expect_verdict(card, "fail")
    cards.wait_until_saved()
    cards.write(cards.index_of("unsaved", "exercise"), DOUBLE)
    expect(card.locator(".cdr-verdict")).to_contain_text("You have edited the answer since")
    cards.ask("Check my answer")
    expect_verdict(card, "pass")


def test_reset_can_be_undone_until_the_answer_is_edited(cards):
    card = cards.answer("reset", TRIPLE)
    expect_verdict(card, "fail")
    button(card, "Reset").click()
    expect(button(card, "Undo reset")).to_be_visible()
    assert cards.source_of("reset") == STARTER
    button(card, "Undo reset").click()
    expect(button(card, "Undo reset")).to_have_count(0)
    assert cards.source_of("reset") == TRIPLE

    button(card, "Reset").click()
    expect(button(card, "Undo reset")).to_be_visible()
    cards.write(cards.index_of("reset", "exercise"), DOUBLE)
    button(card, "Undo reset").click()
    expect(card.get_by_role("alert")).to_contain_text("nothing was changed")
    assert cards.source_of("reset") == DOUBLE


def test_an_endless_answer_gets_its_verdict_while_the_kernel_loops(cards):
    card = cards.answer("endless", "while True:\n    pass")
    expect_verdict(card, "timeout")
    button(card, "Interrupt").click()
    expect(button(card, "Interrupt")).to_have_count(0)
    expect_verdict(cards.answer("endless", DOUBLE), "pass")


def test_the_solution_is_offered_after_two_tries_and_marks_the_pass(cards):
    card = cards.answer("solution", TRIPLE)
    expect_verdict(card, "fail")
    expect(button(card, "Show solution")).to_have_count(0)
    cards.answer("solution", "def double(n):\n    return n")
    button(card, "Show solution").click()
    expect(card.locator(".cdr-solution code")).to_have_text(DOUBLE)
    expect(cards.answer("solution", DOUBLE).locator(".cdr-verdict")).to_contain_text("Passed, with help")


def test_a_hint_can_be_taken_with_the_keyboard_alone(cards):
    card = cards.answer("keys", TRIPLE)
    expect_verdict(card, "fail")
    cards.page.keyboard.press("Tab")
    expect(button(card, "Hint")).to_be_focused()
    cards.page.keyboard.press("Enter")
    expect(card.locator(".cdr-hint")).to_contain_text(["What is twice three?"])


def test_ask_starts_a_turn_about_that_card(cards):
    answer = cards.cells()[cards.index_of("asked", "exercise")]
    cards.select(cards.index_of("asked", "check"))
    with cards.page.expect_request("**/codaro/turns*") as sent:
        button(cards.card("asked"), "Ask").click()
    assert sent.value.post_data_json["cellId"] == answer["id"]
    expect(cards.last_turn.locator(".cdr-answer")).to_contain_text("What is twice three?")


def test_a_card_without_an_answer_cell_has_a_check_button_and_the_lesson_ends(lab):
    lab.open_lesson("short")
    expect_verdict(lab.answer("first", DOUBLE), "pass")
    expect(lab.notebook.locator(".cdr-ending")).to_have_count(0)
    lab.select(lab.index_of("again", "check"))
    button(lab.card("again"), "Check").click()
    expect(lab.notebook.locator(".cdr-ending")).to_contain_text("Lesson complete")


def test_prepare_installs_what_the_lesson_needs(lab):
    lab.open_lesson("needy")
    head = lab.notebook.locator(".cdr-lesson-head")
    expect(head).to_contain_text("tiny-tool")
    button(head, "Prepare").click()
    expect(head).not_to_contain_text("tiny-tool")
    expect_verdict(lab.answer("version", "import tiny_tool\nprint(tiny_tool.VERSION)"), "pass")
