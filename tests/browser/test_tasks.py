from playwright.sync_api import expect

from tests.automation.chores import lay, snapshot
from tests.browser.lab import button


def test_a_chore_goes_through_its_dry_run_and_approval_to_a_real_run(lab):
    lab.command("launcher:create")  # The recipe would go into a notebook that another test has left in front.
    inbox = lab.server.root / "inbox"
    lay(inbox, {f"{n}.{ending}": f"{n}{ending}" for n in range(7) for ending in ("pdf", "png")})
    before = snapshot(inbox)
    expect(lab.ask("sort the files in inbox by type every day")).to_contain_text("Would move 14 files")

    button(lab.page.locator(".jp-Notification-Toast-info"), "Show").click()
    view = lab.sidebar.locator("#cdr-view-tasks")
    button(view, "All tasks").click()
    expect(view).to_contain_text("only while a Jupyter server does")

    lab.wait_for_kernel()
    lab.command("notebook:run-all-cells")
    expect(lab.notebook.locator(".jp-OutputArea", has_text="Would move 14 files")).to_be_visible()
    button(lab.notebook, "Run for real").click()
    expect(view).to_contain_text("Would move 14 files")
    expect(view).to_contain_text("Needs approval")
    assert snapshot(inbox) == before

    view.get_by_text("Change the schedule").click()
    expect(view.get_by_label("When")).to_have_value("Every day at 00:00")
    view.get_by_label("When").fill("every day except Sunday at 4:10 am")
    button(view, "Save").click()
    expect(view).to_contain_text("Every day except Sunday at 04:10")
    button(view, "Approve and turn on").click()
    expect(view).to_contain_text("Next run")
    button(view, "Run now").click()
    expect(view.get_by_role("region", name="History")).to_contain_text("Files moved: 14")
    assert sorted(path.name for path in inbox.iterdir()) == ["Documents", "Images"]

    inbox.rename(inbox.with_name("gone"))
    button(view, "Run now").click()
    toast = lab.page.locator(".jp-Notification-Toast-error")
    expect(toast).to_contain_text("FileNotFoundError")
    button(toast, "Show").click()

    recipe = lab.server.root / "automations/sort-inbox-by-type.py"
    lab.page.evaluate(
        """() => {
            const cell = window.jupyterapp.shell.currentWidget.model.sharedModel.cells[1];
            cell.setSource(cell.getSource() + "\\nprint('more')");
        }"""
    )
    button(lab.notebook, "Run for real").click()
    button(lab.page.get_by_role("dialog"), "Save").click()
    expect(view).to_contain_text("The recipe was edited")
    assert recipe.read_bytes().endswith(b"print('more')\n")
    expect(button(view, "Run for real")).to_be_disabled()
    button(view, "Remove the task").click()
    lab.command("docmanager:save")
    lab.command("application:close")
