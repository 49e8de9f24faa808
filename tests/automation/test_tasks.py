import json
import time

import psutil
import pytest

from codaro_jupyter.automation.recipes import digest_of
from codaro_jupyter.automation.tasks import NeedsDryRun, Tasks
from codaro_jupyter.automation.views import take_notices, view_of
from codaro_jupyter.cli import main
from codaro_jupyter.errors import InputError
from tests.automation.chores import approved_task, lay, make_due
from tests.live import LiveServer

COUNT = "open('count', 'a').write('x')\n"
LINGER = """import os, subprocess, sys
if "CODARO_DRY_RUN" not in os.environ:
    child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
    print(child.pid)
    child.wait()
"""


@pytest.fixture
def tasks(tmp_path):
    (tmp_path / "work").mkdir()
    return Tasks(tmp_path / "data/codaro", tmp_path / "work")


def wait_until(condition):
    deadline = time.monotonic() + 90
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def finished(tasks, recipe):
    wait_until(lambda: not tasks.is_running(recipe))
    return tasks.folder(recipe).runs()


def test_a_task_needs_a_passed_dry_run_of_this_text_inside_the_workspace(tasks, tmp_path):
    lay(tmp_path, {"work/a.py": "1 / 0", "outside.py": COUNT})
    with pytest.raises(NeedsDryRun, match="not had a dry run"):
        tasks.create(tasks.at("a.py"), "@daily", None, 60)
    tasks.dry_run(tasks.at("a.py"))
    with pytest.raises(NeedsDryRun, match="ZeroDivisionError"):
        tasks.create(tasks.at("a.py"), "@daily", None, 60)
    outside = tasks.of(tmp_path / "outside.py")
    assert tasks.dry_run(outside).status == "passed"
    with pytest.raises(InputError, match="outside"):
        tasks.create(outside, "@daily", None, 60)


def test_an_edit_ends_the_approval(tasks):
    recipe = approved_task(tasks, COUNT)
    lay(tasks.root, {"chore.py": COUNT * 2})
    make_due(tasks, recipe)
    tasks.start_due()
    assert [run.status for run in finished(tasks, recipe)] == ["refused"]
    assert not (tasks.root / "count").exists()
    view = view_of(tasks, tasks.at("chore.py"), 1)
    assert (view.enabled, view.approved, view.changed) == (False, False, True)
    assert [notice.failed for notice in take_notices(tasks) + take_notices(tasks)] == [True]
    for shown in (COUNT, COUNT * 2):
        with pytest.raises(NeedsDryRun, match="has changed"):
            tasks.approve(recipe, digest_of(shown.encode()), enable=True)


def test_missed_runs_come_to_one_with_several_schedulers(tasks):
    recipe = approved_task(tasks, COUNT, "@every_1h")
    make_due(tasks, recipe)
    others = [Tasks(tasks.store.data, tasks.root) for _ in range(3)]
    for other in others:
        other.start_due()
    for other in others:
        finished(other, recipe)
    assert (tasks.root / "count").read_text("utf-8") == "x"
    assert tasks.at("chore.py").task.next_run > time.time()


def test_a_schedule_runs_after_a_server_start_with_no_browser(tasks, tmp_path):
    make_due(tasks, recipe := approved_task(tasks, COUNT))
    with LiveServer(tasks.root, tmp_path / "data"):
        wait_until((tasks.root / "count").exists)
    assert [(run.trigger, run.status) for run in finished(tasks, recipe)] == [("schedule", "done")]


def test_a_run_does_not_overlap_and_stops_with_all_that_it_started(tasks):
    recipe = approved_task(tasks, LINGER)
    tasks.start(recipe, "request")
    wait_until(lambda: any(run.output for run in tasks.folder(recipe).runs()))
    other = Tasks(tasks.store.data, tasks.root)
    with pytest.raises(InputError, match="running already"):
        other.start(recipe, "request")
    child = psutil.Process(int(tasks.folder(recipe).runs()[0].output))
    other.stop(recipe)
    assert [run.status for run in finished(tasks, recipe)] == ["stopped"]
    assert not child.is_running() or child.status() == psutil.STATUS_ZOMBIE


def test_a_run_ends_at_its_time_limit(tasks):
    tasks.start(recipe := approved_task(tasks, LINGER, seconds=1), "request")
    assert [run.status for run in finished(tasks, recipe)] == ["timeout"]
    assert "time limit" in take_notices(tasks)[0].text


def test_the_commands_go_from_a_dry_run_to_a_real_run(tasks, tmp_path, monkeypatch, capsys):
    def task(*words):
        return main(["task", *words, "--json"]), json.loads(capsys.readouterr().out)

    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.chdir(tasks.root)
    lay(tasks.root, {"a.py": f"\ufeff# %% [automation]\r\n{COUNT}", "bad.py": "def"})
    assert (task("dry-run", "bad.py")[0], task("dry-run", "none.py")[0], task("add", "a.py")[0]) == (2, 2, 1)
    status, found = task("dry-run", "a.py")
    assert (status, [(e["kind"], e["target"]) for e in found["effects"]]) == (0, [("create", "count")])
    assert task("add", "a.py", "--schedule", "@daily")[1]["tasks"][0]["enabled"] is False
    assert task("run", "a.py")[0] == 1
    assert not (tasks.root / "count").exists()
    name = task("enable", "a.py")[1]["tasks"][0]["id"]
    monkeypatch.chdir(tmp_path)
    assert task("run") == (0, {"runs": []})
    assert task("run", name)[1]["runs"][0]["status"] == "done"
    assert (tasks.root / "count").exists()
