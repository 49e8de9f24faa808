import pytest
from playwright.sync_api import expect

from tests.browser.lab import LOOPS, RIGHT_TOTAL, WRONG_TOTAL, Lab, button, expect_verdict, lab_server


@pytest.mark.parametrize("base_url", ["/", "/user/a%40b/"])
def test_one_sentence_leads_to_a_checked_lesson_that_survives_a_restart(browser, tmp_path, base_url):
    with lab_server(tmp_path, base_url=base_url) as server:
        lab = Lab(browser, server).load()
        expect(lab.sidebar.locator(".cdr-goal").first).to_be_visible()
        expect(lab.composer).to_be_focused()
        assert lab.sidebar.bounding_box()["width"] >= 360

        rows = lab.ask(LOOPS).locator(".cdr-row[data-status='done']")
        tools = [row.get_attribute("data-tool") for row in rows.all()]
        assert tools[:3] == ["resolve-learning-goal", "search-curricula", "compose-master-plan"]
        lab.wait_for_lesson()
        expect(lab.notebook.locator("h1")).to_contain_text("For loops")

        card = lab.answer("add-up", WRONG_TOTAL)
        expect_verdict(card, "fail")
        expect(card.locator(".cdr-verdict").locator("code")).to_contain_text(["total([4, 10, 6])", "6", "20"])
        button(card, "Hint").click()
        expect(card.locator(".cdr-hint")).to_contain_text(["receipt"])
        expect_verdict(lab.answer("add-up", RIGHT_TOTAL), "pass")
        expect(lab.sidebar.locator(".cdr-step[aria-current]")).to_contain_text("1/5")
        lab.wait_until_saved()

        server.stop()
        expect(lab.sidebar.get_by_text("Reconnecting")).to_be_visible()
        server.start()
        expect(lab.sidebar.get_by_text("Reconnecting")).to_have_count(0)
        lab.close()

        lab = Lab(browser, server).load()
        expect(lab.turns.locator(".cdr-said")).to_have_text([LOOPS])
        expect(lab.sidebar.locator(".cdr-step[aria-current]")).to_contain_text("1/5")
        lab.command("application:close-all")
        expect(lab.notebook).to_have_count(0)
        lab.ask(LOOPS)
        expect(lab.notebook.locator(".cdr-lesson-progress")).to_contain_text("1 of 5 solved")
        assert lab.source_of("add-up") == RIGHT_TOTAL
        lab.select(lab.index_of("add-up", "check"))
        expect_verdict(lab.card("add-up"), "pass")
        expect(lab.card("add-up").locator(".cdr-hint")).to_have_count(1)
        assert len(list((tmp_path / "root").glob("lessons/*.ipynb"))) == 1
        lab.close()
