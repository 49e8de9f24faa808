"""What happens to a real browser's tabs, notebooks, kernels and connections while the teacher works."""

import json
import os
import threading
from contextlib import closing, suppress
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect

from codaro_jupyter.curriculum.cells import read_notebook
from codaro_jupyter.errors import InputError
from tests.browser.lab import Lab, button, expect_verdict, lab_server, require
from tests.faults.cable import Cable
from tests.faults.kernels import install_shell_kernel
from tests.faults.learner import LESSON, RIGHT, errors, wrong
from tests.live import eventually
from tests.loopback.anthropic_api import call, delay, say, tool_results

COLLABORATION = Path(__file__).parents[2] / ".collaboration"
PANEL = "window.jupyterapp.shell.currentWidget"
ADD = call("write-cell", action="insert", source="note = 1")


@pytest.fixture
def model(model_api):
    yield model_api
    assert (model_api.rejections, model_api.unused) == ([], 0)


@pytest.fixture(scope="module")
def server(browser, model_api, tmp_path_factory):
    folder = tmp_path_factory.mktemp("tabs")
    heard = install_shell_kernel(folder / "data")
    with lab_server(folder, env={"ANTHROPIC_BASE_URL": model_api.url}) as server:
        server.heard_by_shell = heard
        yield server


@pytest.fixture(scope="module")
def cable(server):
    with closing(Cable(server)) as cable:
        yield cable


@pytest.fixture(scope="module")
def shared_lab(browser, cable, model_api):
    with closing(Lab(browser, cable.server).load()) as lab:
        lab.change_settings(provider="anthropic", key=model_api.key)
        yield lab


@pytest.fixture
def lab(shared_lab):
    shared_lab.command("codaro:new-conversation")
    return shared_lab


def own_notebook(lab, path):
    notebook = nbformat.v4.new_notebook(metadata={"kernelspec": {"name": "python3", "display_name": "Python 3"}})
    notebook.cells = [nbformat.v4.new_code_cell("price = 1")]
    (lab.server.root / path).parent.mkdir(exist_ok=True)
    nbformat.write(notebook, lab.server.root / path)
    show(lab, path)


def show(lab, path):
    lab.command("docmanager:open", path=path)
    lab.wait_for_kernel()


def on_disk(lab, path):
    with suppress(InputError):  # JupyterLab is in the middle of saving it.
        return [cell.source for cell in read_notebook(lab.server.root / path).cells]
    return []


def paused(lab, model, *replies):
    """A turn that has begun, and what lets it go on with these replies."""
    go = threading.Event()
    model.script(say("One moment.\n\n") + delay(go) + replies[0], *replies[1:])
    turn = lab.send("Add a cell")
    expect(turn).to_contain_text("One moment.")
    return turn, go


def expect_done(turn):
    expect(turn).to_have_attribute("data-status", "done")
    assert turn.locator("[data-tone='error']").all_inner_texts() == []


def rename(lab, old, new):
    # JupyterLab would undo the rename if a poll for its sessions crossed it, so the next one is put ten seconds off.
    lab.page.evaluate("() => window.jupyterapp.serviceManager.sessions.refreshRunning()")
    lab.page.evaluate("names => window.jupyterapp.serviceManager.contents.rename(...names)", [old, new])


def test_a_turn_and_its_undo_follow_a_notebook_that_is_renamed(lab, model):
    own_notebook(lab, "week/old.ipynb")
    lab.write(0, "unsaved = 1")
    turn, go = paused(lab, model, ADD, say("Added."))
    rename(lab, "week/old.ipynb", "week/new.ipynb")
    go.set()
    expect_done(turn)
    lab.expect_sources(["unsaved = 1", "note = 1"])

    lab.wait_until_saved()
    rename(lab, "week", "week 1")
    button(turn, "Undo").click()
    lab.expect_sources(["unsaved = 1"])
    eventually(lambda: on_disk(lab, "week 1/new.ipynb") == ["unsaved = 1"])
    assert not (lab.server.root / "week").exists()


def test_a_notebook_that_is_closed_in_mid_turn_still_gets_its_cell(lab, model):
    own_notebook(lab, "closed.ipynb")
    lab.write(0, "saved = 1")
    lab.command("docmanager:save")
    turn, go = paused(lab, model, ADD, say("Added."))
    lab.page.evaluate(f"{PANEL}.close()")
    expect(lab.page.locator(".lm-DockPanel-tabBar").get_by_text("closed.ipynb")).to_have_count(0)
    go.set()
    expect_done(turn)
    eventually(lambda: on_disk(lab, "closed.ipynb") == ["saved = 1", "note = 1"])


def test_a_turn_waits_for_a_dropped_connection_and_works_on_the_unsaved_text(lab, model, cable, server):
    own_notebook(lab, "dropped.ipynb")
    lab.write(0, "unsaved = 1")
    turn, go = paused(lab, model, call("read-cells"), ADD, say("Added."))
    with cable.pulled():
        expect(lab.sidebar).to_contain_text("Reconnecting")
        # JupyterLab notices at its next poll, up to ten seconds away, and says so once.
        lab.page.evaluate("() => { window.jupyterapp.serviceManager.sessions.refreshRunning().catch(() => {}) }")
        dialog = lab.page.locator(".jp-Dialog")
        expect(dialog).to_contain_text("Server Connection Error")
        dialog.get_by_label("Do not show this message again").check()
        button(dialog, "Close").click()
        go.set()
        latest = server.request("GET", "codaro/conversations")[1]["conversations"][0]["id"]
        eventually(lambda: server.request("GET", f"codaro/conversations/{latest}")[1]["turns"][0]["trace"]["workloop"])
    expect_done(turn)
    expect(turn.locator(".cdr-answer")).to_have_text("One moment. Added.")
    expect(lab.sidebar).not_to_contain_text("Reconnecting")
    assert "unsaved = 1" in tool_results(model.requests[-2])[0]["content"]
    lab.expect_sources(["unsaved = 1", "note = 1"])
    eventually(lambda: on_disk(lab, "dropped.ipynb") == ["unsaved = 1", "note = 1"])
    expect(dialog).to_have_count(0)


def test_of_two_tabs_the_one_in_use_is_edited_and_neither_loses_its_text(browser, lab, model, server):
    own_notebook(lab, "twice.ipynb")
    with closing(Lab(browser, server).load("other")) as other:
        show(other, "twice.ipynb")
        other.command("codaro:new-conversation")
        other.write(0, "second = 2")
        lab.write(0, "first = 1")
        # The tab behind speaks last, as it does when both reconnect.
        other.page.evaluate(f"async () => {{ await {PANEL}.sessionContext.shutdown() }}")
        model.script(ADD, say("Added."))
        lab.request("POST", "turns?wait=1", {"text": "Add a cell", "notebook": "twice.ipynb"})
        lab.expect_sources(["first = 1", "note = 1"])
        other.expect_sources(["second = 2"])
        lab.wait_until_saved()

        model.script(ADD, say("Added."))
        turn = other.send("Add a cell")
        expect(other.page.locator(".jp-Dialog")).to_contain_text("File Changed")
        expect_done(turn)
        other.expect_sources(["second = 2", "note = 1"])
        assert on_disk(lab, "twice.ipynb") == ["first = 1", "note = 1"]


def test_a_busy_kernel_still_gives_verdicts_and_a_restart_ends_the_teachers_run(lab, model):
    lab.open_lesson(LESSON)
    example = lab.index_of("add-up", "snippet")
    lab.write(example, "print('begun', flush=True)\nwhile True: pass")
    model.script(call("packages-check"), call("cell-call", cellId=lab.cells()[example]["id"]), say("It was cut short."))
    turn = lab.send("Run this cell")
    expect(lab.notebook.locator(".jp-OutputArea-output")).to_contain_text("begun")
    expect_verdict(lab.answer("add-up", wrong("busy")), "fail")

    lab.page.evaluate(f"{PANEL}.sessionContext.restartKernel()")
    expect(turn).to_have_attribute("data-status", "done")
    expect(turn.locator("[data-tone='error']").first).to_contain_text("kernel")
    lab.write(example, "pass")
    expect_verdict(lab.answer("add-up", RIGHT), "pass")


def test_a_lesson_on_another_languages_kernel_says_so_and_no_python_is_sent_to_it(lab, model, server):
    lab.open_lesson(LESSON)
    lab.page.evaluate(f"async () => {{ await {PANEL}.sessionContext.changeKernel({{ name: 'shell' }}) }}")
    expect(lab.notebook).to_contain_text("Choose a Python kernel")
    model.script(call("get-variables"), say("I cannot look."))
    expect(lab.ask("What are my variables?")).to_contain_text("only with Python")
    lab.run(lab.index_of("add-up", "snippet"), "echo $((6 * 7))")
    expect(lab.notebook.locator(".jp-OutputArea-output").first).to_contain_text("42")
    heard = [json.loads(line) for line in server.heard_by_shell.read_text("utf-8").splitlines()]
    assert heard == [["echo $((6 * 7))", ""]]

    lab.page.evaluate(f"async () => {{ await {PANEL}.sessionContext.changeKernel({{ name: 'python3' }}) }}")
    expect(lab.notebook).not_to_contain_text("Choose a Python kernel")


def test_under_jupyter_collaboration_edits_go_through_the_shared_model(browser, model, tmp_path):
    require(COLLABORATION.is_dir(), "jupyter-collaboration is not in .collaboration; see docs/contributing.md.")
    env = {
        "ANTHROPIC_BASE_URL": model.url,
        "PYTHONPATH": os.pathsep.join(filter(None, [str(COLLABORATION), os.environ.get("PYTHONPATH")])),
        "JUPYTER_PATH": str(COLLABORATION / "share/jupyter"),
        "JUPYTER_CONFIG_PATH": str(COLLABORATION / "etc/jupyter"),
    }
    with lab_server(tmp_path, env=env) as server:
        with closing(Lab(browser, server).load()) as lab:
            lab.change_settings(provider="anthropic", key=model.key)
            lab.open_lesson(LESSON)
            assert lab.page.evaluate(f"{PANEL}.model.collaborative")
            path = lab.page.evaluate(f"{PANEL}.context.localPath")
            expect_verdict(lab.answer("add-up", RIGHT), "pass")
            lab.write(lab.index_of("add-up", "snippet"), "typed = 1")
            model.script(ADD, say("Added."))
            expect_done(lab.ask("Add a cell"))
            eventually(lambda: {RIGHT, "typed = 1", "note = 1"} <= set(on_disk(lab, path)))
            assert lab.page.locator(".jp-Dialog").all_inner_texts() == []
            lab.page.goto("about:blank")

        model.script(ADD, say("I could not."))
        turn = server.request("POST", "codaro/turns?wait=1", {"text": "Add a cell", "notebook": path})[1]
        assert "may be open in an editor" in errors(turn)
    assert on_disk(lab, path).count("note = 1") == 1
