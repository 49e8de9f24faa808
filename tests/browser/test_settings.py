from playwright.sync_api import expect

from tests.browser.lab import button
from tests.loopback.anthropic_api import say


def test_a_key_is_tested_and_masked_and_its_use_is_metered_and_rated(lab, model_api):
    sidebar = lab.sidebar
    lab.change_settings(provider="anthropic", forgetKey=True)
    lab.change_settings(provider="builtin")
    lab.show("settings")
    expect(sidebar.locator(".cdr-sends")).to_contain_text("Nothing is sent")
    sidebar.get_by_role("radio", name="Claude").click()
    expect(sidebar.locator(".cdr-sends")).to_contain_text(model_api.url)

    key = sidebar.get_by_label("API key", exact=True)
    key.fill("sk-a-wrong-key")
    key.press("Enter")
    expect(sidebar.get_by_role("alert")).to_contain_text("The key was not saved")
    model_api.rejections.clear()
    key.fill(model_api.key)
    key.press("Enter")
    expect(sidebar.locator(".cdr-callout code")).to_contain_text(model_api.key[-4:])
    expect(sidebar.get_by_label("Replace the API key")).to_have_value("")
    assert model_api.key not in lab.page.content()

    limit = sidebar.get_by_label("Monthly token limit")
    limit.fill("lots")
    limit.press("Enter")
    expect(sidebar.get_by_role("alert")).to_contain_text("whole number")
    limit.fill("9,000,000")
    button(sidebar, "Save").click()
    expect(limit).to_have_value("9000000")

    lab.show("chat")
    model_api.script(say("A name for a value."))
    turn = lab.ask("What is a variable?")
    button(turn, "Not helpful").click()
    expect(button(turn, "Not helpful")).to_have_attribute("aria-pressed", "true")
    turn.get_by_label("Comment on this answer").fill("Too <i>short</i>")
    button(turn, "Save").click()
    expect(turn.get_by_role("status")).to_have_text("Your comment is saved.")

    lab.show("usage")
    tokens = lab.request("GET", "usage")["tokens"]
    assert tokens > 0
    expect(sidebar.locator(".cdr-month")).to_contain_text(f"{tokens:,} of 9,000,000 tokens")
    expect(sidebar.get_by_role("tabpanel")).to_contain_text("Too <i>short</i>")


def test_arrow_keys_move_between_views(lab):
    tabs = lab.sidebar.get_by_role("tab")
    tabs.first.press("ArrowLeft")
    expect(tabs.last).to_be_focused()
    expect(lab.composer).to_be_hidden()
    lab.page.keyboard.press("ArrowRight")
    expect(lab.composer).to_be_visible()


def test_a_local_server_is_not_offered_claudes_name_and_a_saved_field_says_so(lab):
    lab.show("settings")
    view = lab.sidebar.locator("#cdr-view-settings")
    view.get_by_role("radio", name="OpenAI-compatible").click()
    model = view.get_by_label("Model", exact=True)
    expect(model).to_have_attribute("placeholder", "Its name on your server")
    model.fill("small")
    model.press("Enter")
    expect(view.get_by_role("status").filter(has_text="Saved")).to_be_visible()
    assert lab.request("GET", "settings")["needsModel"] is False
    lab.change_settings(models={})
