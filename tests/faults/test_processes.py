"""Kernels, sandbox processes and commands that are killed, with no server."""

import asyncio
import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import psutil
import pytest

from codaro_jupyter.curriculum.cells import Cell, read_notebook
from codaro_jupyter.curriculum.notebook import nbformat_document, notebook_bytes
from codaro_jupyter.sandbox.pool import Sandbox
from codaro_jupyter.store.events import SolutionShown, open_events
from codaro_jupyter.teacher.turns import Ask
from tests.cli.coursework import RIGHT, write_lesson, write_notebook
from tests.faults.kernels import SHELL
from tests.faults.learner import ASCII, errors, is_gone
from tests.live import eventually
from tests.teaching import in_loop, teaching, until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's signals and locales")

# It names its process, so that the test can see from outside that it has begun.
ENDLESS = "import ctypes\nctypes.CDLL(None).prctl(15, b'endless')\nwhile True: pass"
JOB = "with Sandbox({}).job() as job: job.run(Step(ENDLESS, 'x'), time.monotonic() + 100)"
DRY_RUN = "rehearse(Rehearsal(ENDLESS.encode(), Path.cwd() / 'r.py', Path.cwd(), best={!r}))"
IMPORTS = (
    "import time; from pathlib import Path; from codaro_jupyter.sandbox.dry import Rehearsal, rehearse\n"
    f"from codaro_jupyter.sandbox.jobs import Step; from codaro_jupyter.sandbox.pool import Sandbox; ENDLESS = {ENDLESS!r}\n"
)
BUSY = {
    "check without namespaces": JOB.format("namespaces=False"),
    "check without fork": JOB.format("fork=False"),
    **{f"dry run, {best}": DRY_RUN.format(best) for best in ("overlay", "landlock", "audit")},
}


def write(folder, kernel=None, **sources):
    (folder / "work").mkdir()
    document = nbformat_document([Cell(id=name, source=source) for name, source in sources.items()], None)
    document["metadata"] |= {"kernelspec": kernel} if kernel else {}
    (file := folder / "work/n.ipynb").write_bytes(notebook_bytes(document))
    return file


@pytest.mark.parametrize("busy", BUSY)
def test_endless_code_does_not_outlive_a_killed_parent(tmp_path, busy):
    for name in ("work", "tmp"):
        (tmp_path / name).mkdir()
    env = {**os.environ, "TMPDIR": str(tmp_path / "tmp")}
    with subprocess.Popen([sys.executable, "-c", IMPORTS + BUSY[busy]], cwd=tmp_path / "work", env=env) as parent:

        def family():
            found = psutil.Process(parent.pid).children(recursive=True)
            return found if any(not is_gone(child) and child.name() == "endless" for child in found) else None

        try:
            processes = eventually(family)
        finally:
            parent.kill()
    try:
        eventually(lambda: all(map(is_gone, processes)))
    finally:
        for process in (process for process in processes if not is_gone(process)):
            process.kill()


@pytest.mark.parametrize("fork", [True, False])
def test_idle_sandbox_processes_go_away_and_come_back_when_needed(fork):
    def children():
        return {child for child in psutil.Process().children(recursive=True) if not is_gone(child)}

    before = children()
    with Sandbox(fork=fork) as sandbox:
        for _sitting in range(2):
            with sandbox.job():
                working = children() - before
                sandbox.sweep(idle_seconds=0)
                assert working and working <= children()
            sandbox.sweep()
            assert children() - before
            sandbox.sweep(idle_seconds=0)
            eventually(lambda: not children() - before)


def test_a_kill_in_mid_write_leaves_a_whole_notebook(tmp_path):
    file = write(tmp_path, mine="# " + "x" * 2_000_000)
    script = (
        "import sys, pathlib; from codaro_jupyter.workspace.files import store_outputs\n"
        "for n in range(1, 10**6): store_outputs(pathlib.Path(sys.argv[1]), 'mine', [], n); print(n, flush=True)"
    )
    with subprocess.Popen([sys.executable, "-c", script, file], stdout=subprocess.PIPE) as writer:
        written = [writer.stdout.readline()]
        while not any(file.parent.glob(".*.tmp")):
            assert writer.poll() is None
        writer.kill()
        written += writer.stdout.read().split()
    cell = read_notebook(file).cell("mine")
    assert len(cell.source) == 2_000_002
    assert cell.execution_count >= int(written[-1])


def test_what_could_not_be_saved_gets_a_last_try_as_the_process_ends(tmp_path):
    script = (
        "import sys, pathlib, resource, contextlib; from codaro_jupyter.store.events import *\n"
        "log = open_events(pathlib.Path(sys.argv[1])); log.append(SolutionShown(lesson='a', section='a'))\n"
        "limits = resource.getrlimit(resource.RLIMIT_FSIZE); resource.setrlimit(resource.RLIMIT_FSIZE, (200, limits[1]))\n"
        "with contextlib.suppress(Exception): log.append(SolutionShown(lesson='b' * 999, section='b')); sys.exit(1)\n"
        "resource.setrlimit(resource.RLIMIT_FSIZE, limits)"
    )
    subprocess.run([sys.executable, "-c", script, tmp_path], check=True)
    assert [event.section for event in open_events(tmp_path).read()] == ["a", "b"]


def test_a_zip_that_finds_no_room_stops_the_grading_and_is_nobodys_zero(tmp_path):
    with zipfile.ZipFile(tmp_path / "all.zip", "w", zipfile.ZIP_DEFLATED) as zipped:
        zipped.writestr("learner-1.ipynb", " " * 2_000_000)
    script = (
        "import resource, sys; from codaro_jupyter.cli import main\n"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (1_000_000, -1)); sys.exit(main(sys.argv[1:]))"
    )
    command = [sys.executable, "-c", script, "grade", write_lesson(tmp_path / "sums.yaml"), "all.zip", "--csv", "a.csv"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, "no room to unpack all.zip" in done.stderr) == (1, True)
    assert not (tmp_path / "a.csv").exists()


def test_a_kernel_that_used_the_magics_lets_its_sandbox_go():
    script = (
        "import psutil; from codaro_jupyter.sandbox import pool; from tests.faults.learner import *\n"
        "from codaro_jupyter.magics.session import Session; pool.SWEEP_SECONDS = 0.05\n"
        "with Session([], {})._checker.sandbox.job(): assert sandbox_processes(psutil.Process())\n"
        "from tests.live import eventually; pool.IDLE_SECONDS = 0\n"
        "eventually(lambda: not sandbox_processes(psutil.Process()))"
    )
    subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2], check=True)


def test_half_of_an_emoji_holds_up_no_later_event(tmp_path):
    log = open_events(tmp_path)
    for section in ("a\ud83d", "b"):
        log.append(SolutionShown(lesson="수업", section=section))
    assert [(event.lesson, event.section) for event in open_events(tmp_path).read()] == [("수업", "a?"), ("수업", "b")]


@in_loop
async def test_a_kernel_that_dies_or_restarts_in_mid_run_is_named_and_the_next_run_works(tmp_path):
    waits = "open('begun', 'w').close()\nwhile True: pass"
    file = write(tmp_path, dies="import os\nos.kill(os.getpid(), 9)", waits=waits, fine="6 * 7")
    async with teaching(tmp_path) as teacher:

        async def run(cell):
            return (await teacher.ask(Ask(text="Run this cell", notebook="n.ipynb", cell_id=cell))).as_json()

        assert "kernel stopped or was restarted" in errors(await run("dies"))
        waiting = asyncio.create_task(run("waits"))
        await until(file.with_name("begun").exists)
        await (await teacher.services.workspace.kernel("n.ipynb")).manager.restart_kernel(now=True)
        assert "kernel stopped or was restarted" in errors(await waiting)
        assert "`42`" in (await run("fine"))["answer"]
    assert read_notebook(file).cell("waits").source == waits


@in_loop
async def test_another_languages_cells_are_not_read_as_python(tmp_path):
    file = write(tmp_path, SHELL, a="import this | head")
    before = file.read_bytes()
    async with teaching(tmp_path) as teacher:
        for text in ("Run this cell", "Explain this cell", "Why does this fail?", "What are my variables?"):
            turn = await teacher.ask(Ask(text=text, notebook="n.ipynb", cell_id="a"))
            assert (turn.status, "only with Python" in turn.answer) == ("done", True), text
        asked = [await teacher.ask(Ask(text="What is a loop?", notebook=path)) for path in ("n.ipynb", None)]
        assert asked[0].answer == asked[1].answer
    assert file.read_bytes() == before


def test_commands_read_and_write_korean_under_an_ascii_locale(tmp_path):
    lesson = write_lesson(tmp_path / "수업/합계.yaml", title="합계")
    notebook = write_notebook(tmp_path / "제출/학습자 01.ipynb", lesson, **RIGHT)
    with zipfile.ZipFile(tmp_path / "제출.zip", "w") as zipped:
        zipped.write(notebook, "학습자 02.ipynb")
    command = [
        sys.executable,
        "-m",
        "codaro_jupyter.cli",
        "grade",
        lesson,
        "제출",
        "제출.zip",
        "--csv",
        "점수.csv",
        "--json",
    ]
    done = subprocess.run([*command, "--yes"], cwd=tmp_path, env=os.environ | ASCII, capture_output=True, check=True)
    scores = {one["learner"]: one["score"] for one in json.loads(done.stdout)["submissions"]}
    assert scores == {"학습자 01": 3, "학습자 02": 3}
    assert "학습자 02" in (tmp_path / "점수.csv").read_text("utf-8-sig")
