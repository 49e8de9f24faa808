"""Our own time in a turn: keyless turns over HTTP and the command line, tool rounds with an instant model, and start-up.

python -m benchmarks.turns
"""

import asyncio
import itertools
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from codaro_jupyter.teacher.evals.cases import ScriptedReply
from codaro_jupyter.teacher.evals.players import Scripted
from codaro_jupyter.teacher.turns import Ask
from tests.live import LiveServer
from tests.teaching import Pushes, teaching

GOALS = ["loops", "dictionaries", "regular expressions", "SQL joins", "classes", "reading files"]


def report(name: str, seconds: list[float]) -> None:
    ordered = sorted(seconds)
    print(
        f"{name:58} median {statistics.median(ordered) * 1000:7.1f} ms   p95 {ordered[int(len(ordered) * 0.95)] * 1000:7.1f} ms"
    )


def timed(work: Callable[[], object], runs: int) -> list[float]:
    seconds = []
    for _run in range(runs):
        started = time.perf_counter()
        work()
        seconds.append(time.perf_counter() - started)
    return seconds


async def tool_rounds(folder: Path) -> None:
    script = Scripted([], lambda name: asyncio.sleep(0, name))
    async with teaching(folder, watcher=Pushes(), providers=lambda _module: script, curricula=None) as teacher:
        path, _created = await teacher.services.lessons.open("for-loops")
        conversation, seconds = None, []
        for _turn in range(220):
            script.replies = [ScriptedReply(call="read-cells")] * 4 + [ScriptedReply(say="It adds them up.")]
            started = time.perf_counter()
            turn = await teacher.ask(Ask(text="Explain this cell", notebook=path, conversation_id=conversation))
            seconds.append((time.perf_counter() - started) / 5)
            conversation = turn.conversation_id
    report("A tool round, the tool included, in a new conversation", seconds[1:21])
    report("The same after 200 turns", seconds[200:])


def keyless(folder: Path) -> None:
    texts = itertools.cycle(f"I know the basics. Teach me {goal}, hands-on." for goal in GOALS)
    with LiveServer(folder / "root", folder / "data") as server:

        def turn() -> None:
            assert server.request("POST", "codaro/turns?wait=1", {"text": next(texts)})[1]["notebook"]

        report("The first keyless turn, with nothing loaded or indexed", timed(turn, 1))
        report("A keyless turn over HTTP", timed(turn, 40))

    def command(*words: str) -> Callable[[], object]:
        return lambda: subprocess.run(
            [sys.executable, *words], cwd=server.root, env=server.env, capture_output=True, check=True
        )

    report("A keyless turn as a whole command", timed(command("-m", "codaro_jupyter.cli", "ask", next(texts)), 10))
    report("--help", timed(command("-m", "codaro_jupyter.cli", "--help"), 20))
    report("Python alone", timed(command("-c", "pass"), 20))


def start_up(folder: Path) -> None:
    found: dict[str, list[tuple[float, int]]] = {"True": [], "False": []}
    for enabled in [*found] * 7:
        option = f"--ServerApp.jpserver_extensions=codaro_jupyter={enabled}"
        started = time.perf_counter()
        with LiveServer(folder / "root", folder / "data", args=[option]) as server:
            pages = int(Path(f"/proc/{server.process.pid}/statm").read_text("ascii").split()[1])
            found[enabled].append((time.perf_counter() - started, pages * 4096))
    for enabled, runs in found.items():
        seconds, size = (statistics.median(column) for column in zip(*runs, strict=True))
        print(
            f"JupyterLab's start {'with' if enabled == 'True' else 'without'} the extension: {seconds:.2f} s, {size / 1e6:.0f} MB"
        )


if __name__ == "__main__":
    for part in (lambda folder: asyncio.run(tool_rounds(folder)), keyless, start_up):
        with tempfile.TemporaryDirectory() as name:
            part(Path(name))
