"""Our own time: tool rounds with an instant model, `--help`, and JupyterLab's start.

python -m benchmarks.turns
"""

import asyncio
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import psutil

from benchmarks.timing import report, timed
from codaro_jupyter.teacher.evals.cases import ScriptedReply
from codaro_jupyter.teacher.evals.players import Scripted
from codaro_jupyter.teacher.turns import Ask
from tests.live import LiveServer
from tests.teaching import Pushes, teaching

EXTENSIONS = ["codaro_jupyter", "jupyterlab_jupytext"]


async def tool_rounds(folder: Path) -> None:
    script = Scripted([], lambda name: asyncio.sleep(0, name))
    async with teaching(folder, watcher=Pushes(), providers=lambda _module: script, curricula=None) as teacher:
        path, _created = await teacher.services.lessons.open("for-loops")
        conversation, times = None, []
        for _turn in range(220):
            script.replies = [ScriptedReply(call="read-cells")] * 4 + [ScriptedReply(say="It adds them up.")]
            started = time.perf_counter()
            turn = await teacher.ask(Ask(text="Explain this cell", notebook=path, conversation_id=conversation))
            times.append((time.perf_counter() - started) * 1000 / 5)
            conversation = turn.conversation_id
    report("A tool round, the tool included, in a new conversation", times[1:21])
    report("The same after 200 turns", times[200:])


def help_text() -> None:
    for name, words in (("--help", ["-m", "codaro_jupyter.cli", "--help"]), ("Python alone", ["-c", "pass"])):
        report(name, timed(partial(subprocess.run, [sys.executable, *words], capture_output=True, check=True), 20))


def start_up(folder: Path) -> None:
    """Jupytext comes with us and has an extension of its own, so it counts as ours."""
    found: dict[bool, list[tuple[float, int]]] = {True: [], False: []}
    for enabled in [True, False] * 11:
        options = [f"--ServerApp.jpserver_extensions={name}={enabled}" for name in EXTENSIONS]
        started = time.perf_counter()
        with LiveServer(folder / "root", folder / "data", args=options) as server:
            seconds = time.perf_counter() - started
            found[enabled].append((seconds, psutil.Process(server.process.pid).memory_info().rss))
    for enabled, runs in found.items():
        seconds, size = (statistics.median(column) for column in zip(*runs, strict=True))
        print(f"JupyterLab's start {'with' if enabled else 'without'} us: {seconds:.3f} s, {size / 1e6:.1f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        asyncio.run(tool_rounds(Path(name)))
        help_text()
        start_up(Path(name))
