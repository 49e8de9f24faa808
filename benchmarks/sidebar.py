"""What a learner waits for, timed inside Chromium against a real server and kernel.

    python -m benchmarks.sidebar

Each time ends at the first frame that has the result. The model that streams is the tests' loopback server.
"""

import argparse
import tempfile
from pathlib import Path

from playwright.sync_api import expect

from benchmarks.timing import report
from tests.browser.lab import LOOPS, RIGHT_TOTAL, WRONG_TOTAL, Lab, button, chromium, lab_server
from tests.loopback.anthropic_api import AnthropicApi, delay, say

TURNS = 200
READ_CSV = 'deliveries = pd.read_csv("deliveries.csv")\ndelivery_count = len(deliveries)'
PARAGRAPH = "A **loop** repeats its `body` once for each item, so a short program can do a long job.\n\n"

# Resolves with the times of the next Enter, of the kernel's reply to it, and of the frame that shows `selector`.
WATCH = """([selector, count, awaitsKernel]) => {
    const entered = new Promise(resolve =>
        window.addEventListener('keydown', function note(event) {
            if (event.key === 'Enter') {
                window.removeEventListener('keydown', note, true);
                resolve(event.timeStamp);
            }
        }, true));
    const finished = awaitsKernel && new Promise(resolve => {
        const { kernel } = window.jupyterapp.shell.currentWidget.sessionContext.session;
        kernel.anyMessage.connect(function note(_, { msg }) {
            if (msg.header.msg_type === 'execute_reply') {
                kernel.anyMessage.disconnect(note);
                resolve(performance.now());
            }
        });
    });
    const shown = new Promise(resolve => {
        const observer = new MutationObserver(() => {
            if (document.querySelectorAll(selector).length >= count) {
                observer.disconnect();
                requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
            }
        });
        observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    });
    window.watched = Promise.all([entered, finished, shown]);
}"""

RECORD_FRAMES = """() => {
    window.frameTimes = [];
    let last;
    requestAnimationFrame(function frame(now) {
        if (last) window.frameTimes.push(now - last);
        last = now;
        requestAnimationFrame(frame);
    });
}"""


def verdicts(lab: Lab, name: str, lesson: str, section: str, wrong: str, right: str, runs: int) -> None:
    lab.open_lesson(lesson)
    index = lab.index_of(section, "exercise")
    for above, cell in enumerate(lab.cells()[:index]):
        if cell["cell_type"] == "code":
            lab.run(above, cell["source"])
    lab.wait_until_saved()
    after_cell, after_key = [], []
    for run in range(runs):
        source, verdict = (right, "pass") if run % 2 else (wrong, "fail")
        # No two runs have the same source, so no verdict could have been remembered.
        lab.write(index, f"attempt = {run}\n{source}")
        lab.wait_for_kernel()
        selector = (
            f".cdr-card[data-section='{section}'] [data-verdict='{verdict}'][data-old='false'][aria-busy='false']"
        )
        lab.page.evaluate(WATCH, [selector, 1, True])
        lab.page.keyboard.press("Shift+Enter")
        entered, finished, shown = lab.page.evaluate("window.watched")
        after_cell.append(max(shown - finished, 0))
        after_key.append(shown - entered)
        lab.wait_until_saved()
    report(f"Verdict after the cell finishes, {name}", after_cell)
    report(f"Verdict after Shift+Enter, {name}", after_key)


def keyless_turns(lab: Lab, name: str, text: str, runs: int) -> None:
    times = []
    for _run in range(runs):
        lab.command("codaro:new-conversation")
        lab.composer.fill(text)
        lab.page.evaluate(WATCH, [".cdr-turn[data-status='done'] .cdr-answer .cdr-markdown > :first-child", 1, False])
        lab.composer.press("Enter")
        entered, _finished, shown = lab.page.evaluate("window.watched")
        times.append(shown - entered)
        lab.wait_for_kernel()
    report(f"Keyless turn, Enter to answer, {name}", times[1:])
    report("  the first of them, not counted above", times[:1])


def long_conversation(lab: Lab, model: AnthropicApi) -> None:
    conversation = None
    for _turn in range(TURNS):
        ask = {"text": "What is a for loop?", "conversationId": conversation}
        conversation = lab.request("POST", "turns?wait=1", ask)["conversationId"]
    lab.change_settings(provider="anthropic", key=model.key)
    lab.load()
    expect(lab.last_turn).to_be_visible()
    while lab.turns.count() < TURNS:
        button(lab.sidebar, "Show earlier messages").click()
    lab.wait_for_kernel()

    model.script(sum((say(PARAGRAPH) + delay(0.1) for _paragraph in range(60)), ()))
    turn = lab.send("Why is a for loop useful?")
    expect(turn.locator(".cdr-answer")).to_be_visible()
    lab.page.evaluate(RECORD_FRAMES)
    # Polling through Playwright would cost more frames than the sidebar does.
    lab.page.keyboard.type("And what about while loops, and when should I choose one over the other?", delay=60)
    report(f"Frame time, streaming and typing under {TURNS} turns", lab.page.evaluate("window.frameTimes"))
    expect(turn).to_have_attribute("data-status", "done")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--runs", type=int, default=30)
    runs = parser.parse_args().runs
    with (
        tempfile.TemporaryDirectory() as folder,
        AnthropicApi() as model,
        lab_server(Path(folder), env={"ANTHROPIC_BASE_URL": model.url}) as server,
        chromium() as browser,
    ):
        lab = Lab(browser, server).load()
        keyless_turns(lab, "a goal", LOOPS, runs)
        keyless_turns(lab, "a question", "What is a for loop?", runs)
        verdicts(lab, "plain", "for-loops", "add-up", WRONG_TOTAL, RIGHT_TOTAL, runs)
        verdicts(lab, "pandas", "pandas-first-look", "load-a-table", READ_CSV + " + 1", READ_CSV, runs)
        long_conversation(lab, model)


if __name__ == "__main__":
    main()
