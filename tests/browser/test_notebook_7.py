from playwright.sync_api import expect

from tests.browser.lab import LOOPS, RIGHT_TOTAL, WRONG_TOTAL, Lab, expect_verdict, lab_server


def test_in_notebook_7_a_lesson_gets_a_page_of_its_own_and_is_checked_there(browser, tmp_path):
    with lab_server(tmp_path, args=["--JupyterNotebookApp.expose_app_in_browser=True"]) as server:
        files = Lab(browser, server)
        files.page.goto(f"{server.url}tree?token={server.token}")
        with files.page.expect_popup() as popup:
            files.ask(LOOPS)
        lab = Lab(browser, server, page=popup.value)
        lab.wait_for_lesson()
        expect_verdict(lab.answer("add-up", WRONG_TOTAL), "fail")

        lab.write(lab.index_of("add-up", "exercise"), RIGHT_TOTAL)
        lab.ask(LOOPS)
        assert len(lab.page.context.pages) == 2
        expect(lab.ask("Check my answer")).to_contain_text("passes")
        expect_verdict(lab.answer("add-up", RIGHT_TOTAL), "pass")
        lab.close()
