"""JupyterLab in a browser, driven as a learner would drive it."""

import json
import os
import re
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.live import LiveServer

WAIT_MS = 60_000
LOOPS = "I'm a beginner. Teach me Python loops, short and hands-on."
WRONG_TOTAL = "def total(prices):\n    result = 0\n    for price in prices:\n        result = price\n    return result"
RIGHT_TOTAL = WRONG_TOTAL.replace("result = price", "result += price")

_PANEL = "window.jupyterapp.shell.currentWidget"

expect.set_options(timeout=WAIT_MS)


def find_chromium():
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


def require(present, reason):
    """Skip without it, except in CI."""
    if not present:
        (pytest.fail if os.environ.get("CODARO_REQUIRE_BROWSER") == "1" else pytest.skip)(reason)


def require_chromium():
    require(find_chromium(), "Browser tests need Chromium on PATH.")


@contextmanager
def chromium():
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=find_chromium()) as browser:
        yield browser


def lab_server(folder, *, base_url="/", env=(), args=()):
    """A server whose JupyterLab shows no toast that could cover a button."""
    toasts = folder / "settings/@jupyterlab/apputils-extension/notification.jupyterlab-settings"
    toasts.parent.mkdir(parents=True)
    toasts.write_text(json.dumps({"fetchNews": "false"}), "utf-8")
    env = {"JUPYTERLAB_SETTINGS_DIR": str(folder / "settings"), **dict(env)}
    return LiveServer(folder / "root", folder / "data", base_url, env, args)


class Lab:
    def __init__(self, browser, server, page=None, **options):
        self.server = server
        self.page = page or browser.new_page(
            **{"viewport": {"width": 1400, "height": 900}, "locale": "en-US", **options}
        )
        self.page.set_default_timeout(WAIT_MS)
        self.crashes = []
        self.page.on("pageerror", self._note_crash)
        self.sidebar = self.page.locator("#codaro-sidebar")
        self.composer = self.sidebar.locator("textarea")
        self.turns = self.sidebar.locator(".cdr-turn[data-status]")
        self.last_turn = self.turns.last
        self.notebook = self.page.locator(".jp-NotebookPanel:has(.jp-Notebook:visible)")

    def _note_crash(self, error):
        if "codaro-jupyter" in (error.stack or ""):
            self.crashes.append(error.stack)

    def load(self, workspace="default"):
        self.page.goto(f"{self.server.url}lab/workspaces/{workspace}?token={self.server.token}")
        return self.wait_until_loaded()

    def wait_until_loaded(self):
        expect(self.composer).to_be_visible()
        expect(self.page.locator("#jupyterlab-splash")).to_have_count(0)
        # The launcher opens last, and takes the focus.
        expect(self.page.locator("#jp-main-dock-panel .jp-MainAreaWidget").first).to_be_attached()
        return self

    def close(self):
        self.page.context.close()
        assert not self.crashes, self.crashes

    def command(self, name, **args):
        self.page.evaluate(
            "async ([name, args]) => { await window.jupyterapp.commands.execute(name, args) }", [name, args]
        )

    def request(self, method, route, body=None):
        status, answer = self.server.request(method, f"codaro/{route}", body)
        assert status < 400, answer
        return answer

    def change_settings(self, **change):
        self.request("PUT", "settings", change)

    def show(self, view):
        self.command("codaro:show", view=view)

    def send(self, text):
        count = self.turns.count()
        self.composer.fill(text)
        self.composer.press("Enter")
        turn = self.turns.nth(count)
        expect(turn).to_be_attached()
        return turn

    def ask(self, text):
        turn = self.send(text)
        expect(turn).to_have_attribute("data-status", "done")
        return turn

    def open_lesson(self, lesson):
        self.command("codaro:open-lesson", lesson=lesson)
        self.wait_for_lesson()

    def wait_for_lesson(self):
        expect(self.notebook.locator(".cdr-lesson-progress")).to_be_visible()
        self.wait_for_kernel()

    def wait_for_kernel(self):
        """Until it has answered, and JupyterLab has noted it in the notebook. The status shown can run ahead or stick."""
        kernel = f"{_PANEL}?.sessionContext?.session?.kernel"
        self.page.wait_for_function(f"{kernel}?.connectionStatus === 'connected' && {_PANEL}.sessionContext.isReady")
        self.page.evaluate(f"async () => {{ await {kernel}.requestKernelInfo(); await {kernel}.spec }}")

    def cells(self):
        return self.page.evaluate(f"{_PANEL}.model.toJSON().cells")

    def expect_sources(self, sources):
        self.page.wait_for_function(
            f"wanted => JSON.stringify({_PANEL}.model.toJSON().cells.map(cell => cell.source)) === JSON.stringify(wanted)",
            arg=sources,
        )

    def wait_until_saved(self):
        self.page.wait_for_function(f"!{_PANEL}.model.dirty")

    def index_of(self, section, role):
        tags = [cell["metadata"].get("codaro", {}) for cell in self.cells()]
        return [(tag.get("section"), tag.get("role")) for tag in tags].index((section, role))

    def select(self, index):
        """Scroll to a cell and select it. Windowed rendering may have left it out of the page."""
        self.page.evaluate(
            f"""async index => {{
                const notebook = {_PANEL}.content;
                notebook.deselectAll();
                notebook.activeCellIndex = index;
                // A scroll of the plugin's own, such as to a card that it has just added, cancels ours.
                const scroll = () => notebook.scrollToItem(index, 'center');
                await scroll().catch(scroll).catch(scroll);
                notebook.activeCellIndex = index;
            }}""",
            index,
        )
        return self.notebook.locator(f".jp-Cell[data-windowed-list-index='{index}']")

    def write(self, index, source):
        self.select(index).locator(".cm-content").click()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(source)

    def run(self, index, source):
        self.write(index, source)
        self.page.keyboard.press("Shift+Enter")

    def answer(self, section, source):
        self.run(self.index_of(section, "exercise"), source)
        return self.card(section)

    def source_of(self, section):
        return self.cells()[self.index_of(section, "exercise")]["source"]

    def card(self, section):
        return self.notebook.locator(f".cdr-card[data-section='{section}']")


def button(parent, name):
    return parent.get_by_role("button", name=re.compile(f"^{re.escape(name)}"))


def expect_verdict(card, verdict):
    expect(card.locator(f".cdr-verdict[data-verdict='{verdict}'][data-old='false'][aria-busy='false']")).to_be_visible()
