import json

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.lab import button
from tests.loopback.anthropic_api import call, say, tool_results


@pytest.fixture(scope="module")
def path(shared_lab):
    notebook = nbformat.v4.new_notebook(metadata={"kernelspec": {"name": "python3", "display_name": "Python 3"}})
    nbformat.write(notebook, shared_lab.server.root / "own work.ipynb")
    return "own work.ipynb"


@pytest.fixture
def cell_id(lab, path):
    """The one cell of a notebook that is no lesson. It holds `price = 1`."""
    lab.command("docmanager:open", path=path)
    lab.wait_for_kernel()
    lab.page.evaluate(
        """() => {
            const { sharedModel } = window.jupyterapp.shell.currentWidget.model;
            sharedModel.insertCell(0, { cell_type: 'code', source: 'price = 1' });
            sharedModel.deleteCellRange(1, sharedModel.cells.length);
        }"""
    )
    return lab.cells()[0]["id"]


def test_a_change_waits_for_approval_and_can_be_declined_or_undone(lab, model, cell_id):
    change = call("write-cell", action="update", cellId=cell_id, source="price = 2")
    model.script(change, say("I left it."), change, say("I changed it."))

    turn = lab.send("Change this cell")
    expect(turn.locator(".cdr-diff > div")).to_have_text(["-price = 1", "+price = 2"])
    button(turn, "Decline").click()
    expect(turn.locator(".cdr-answer")).to_have_text("I left it.")
    lab.expect_sources(["price = 1"])

    turn = lab.send("Change this cell after all")
    button(turn, "Approve").click()
    expect(turn).to_have_attribute("data-status", "done")
    lab.expect_sources(["price = 2"])

    lab.write(0, "price = 3")
    button(turn, "Undo").click()
    expect(turn.get_by_role("alert")).to_contain_text("nothing was changed")
    lab.write(0, "price = 2")
    button(turn, "Undo").click()
    expect(button(turn, "Undone")).to_be_visible()
    lab.expect_sources(["price = 1"])


def test_a_cell_is_added_during_a_run_and_no_typing_output_or_focus_is_lost(lab, model, cell_id, path):
    root = lab.server.root
    waits = "import os, time\nprint('before')\nwhile not os.path.exists('go'):\n    time.sleep(0.02)\nprint('after')"
    lab.run(0, waits)
    output = lab.notebook.locator(".jp-OutputArea-output")
    expect(output).to_contain_text("before")
    lab.write(1, "unsaved = ")

    model.script(call("write-cell", action="insert", cellId=cell_id, source="note = 1"), say("Added."))
    lab.request("POST", "turns?wait=1", {"text": "Add a cell", "notebook": path})
    lab.page.keyboard.insert_text("True")
    lab.expect_sources([waits, "note = 1", "unsaved = True"])
    (root / "go").touch()
    expect(output).to_have_text("before after")

    lab.command("docmanager:save")
    expect(lab.page.locator(".jp-Dialog")).to_have_count(0)
    saved = json.loads((root / path).read_bytes())["cells"]
    assert ["".join(cell["source"]) for cell in saved] == [waits, "note = 1", "unsaved = True"]


def test_the_teacher_runs_a_cell_visibly_and_gets_a_short_account_of_it(lab, model, cell_id):
    lab.write(0, "print('start' + '😀' * 5000 + 'end')\n1 / 0")
    model.script(call("packages-check"), call("cell-call", cellId=cell_id), say("It divides by zero."))
    lab.ask("Run this cell")

    expect(lab.notebook.locator(".jp-OutputArea")).to_contain_text("ZeroDivisionError")
    [ran] = json.loads(tool_results(model.requests[-1])[0]["content"])["cells"]
    assert ran["error"]["name"] == "ZeroDivisionError"
    assert ran["output"].startswith("start😀")
    assert ran["output"].endswith("😀end")
    assert len(ran["output"]) <= 2000
