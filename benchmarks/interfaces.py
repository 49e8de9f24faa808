"""Each feature through the command, HTTP, the sidebar and the magics, at the usual size and at ten times that.

    python -m benchmarks.interfaces [--seed N]

The usual size is a lesson of 5 exercises, a library of 50 lessons, a record of 10,000 events, a class of 30 and a folder
of 100 files. The inputs are drawn from the seed, which is new each time unless it is given.
"""

import argparse
import csv
import itertools
import json
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import websocket
from jupyter_client.manager import start_new_kernel

from benchmarks.long_record import write_record
from benchmarks.search import write_library
from benchmarks.timing import report, timed
from codaro_jupyter.curriculum.catalog import Catalog
from codaro_jupyter.curriculum.cells import read_notebook
from codaro_jupyter.curriculum.loading import load_lesson
from codaro_jupyter.curriculum.notebook import materialize
from codaro_jupyter.paths import bundled
from tests.browser.lab import Lab, chromium
from tests.live import LiveServer

RUNS = 20
COMMAND_RUNS = 3
GOALS = ["loops", "dictionaries", "regular expressions", "SQL joins", "classes", "reading files"]
BODIES = [
    "result = 0\n    for item in items:\n        result += item * {k}\n    return result",
    "return [item + {k} for item in items if item > 2]",
    "return {{item: item % {k} for item in items}}",
    "count = 0\n    for item in items:\n        if item >= {k}:\n            count += 1\n    return count",
]

VIEWS = "library progress conversations usage settings schedule tasks author class gradebook".split()
# Milliseconds from the click to the first frame in which the view has nothing left to load.
SHOW = """async view => {
    const frame = () => new Promise(resolve => requestAnimationFrame(() => setTimeout(resolve)));
    await window.jupyterapp.commands.execute('codaro:show', { view: 'more' });
    await frame();
    const started = performance.now();
    await window.jupyterapp.commands.execute('codaro:show', { view });
    do await frame();
    while (document.querySelector(`#cdr-view-${view}:empty, #cdr-view-${view} .cdr-loading`));
    return performance.now() - started;
}"""


class Bench:
    def __init__(self, folder: Path, scale: int, rng: random.Random) -> None:
        self.scale, self.rng = scale, rng
        self.server = LiveServer(folder / "root", folder / "data")
        self.root, data = self.server.root, self.server.data_dir / "codaro"
        self.solutions = {
            f"f{n}": f"def f{n}(items):\n    " + rng.choice(BODIES).format(k=rng.randint(2, 7))
            for n in range(5 * scale)
        }
        self.lesson = data / "curricula/drawn.yaml"
        self.lesson.parent.mkdir(parents=True)
        self.root.mkdir()
        write_record(data, 10_000 * scale)
        write_library(Catalog([bundled("curricula")], folder / "cache"), data / "curricula/mixed", 50 * (scale - 1))
        sections = [self._section(name, solution) for name, solution in self.solutions.items()]
        self.lesson.write_text(json.dumps({"meta": {"id": "drawn", "title": "Drawn"}, "sections": sections}), "utf-8")
        self._write_class()
        self.goals = itertools.cycle(rng.sample(GOALS, len(GOALS)))

    def _section(self, name: str, solution: str) -> dict:
        inputs = [[], list(range(9)), *(self.rng.choices(range(9), k=4) for _case in range(2))]
        exercise = {"prompt": f"Write `{name}`.", "starterCode": f"def {name}(items):\n    ...", "solution": solution}
        check = {"type": "cases", "cases": [{"call": f"{name}({items})"} for items in inputs]}
        return {"id": name, "title": name, "exercise": exercise, "check": check}

    def answer(self, name: str) -> str:
        """Never the same twice, and wrong one time in five."""
        right = self.solutions[name].replace("item", f"x{self.rng.getrandbits(40)}")
        return right if self.rng.random() > 0.2 else right.replace("    return ", "    print(") + ")"

    def _write_class(self) -> None:
        document = materialize(load_lesson(self.lesson))
        (self.root / "class").mkdir()
        for learner in range(30):
            for cell in document["cells"]:
                if (tag := cell["metadata"]["codaro"])["role"] == "exercise":
                    cell["source"] = self.answer(tag["section"])
            (self.root / f"class/learner-{learner}.ipynb").write_text(json.dumps(document), "utf-8")
        with (self.root / "log.csv").open("w", encoding="utf-8", newline="") as file:
            items = self.rng.choices(range(100), k=3000 * self.scale)
            rows = [(at // 100, item // 5, item, int(self.rng.random() < 0.7)) for at, item in enumerate(items)]
            csv.writer(file).writerows([("learner", "outcome", "item", "correct"), *rows])
        (self.root / "inbox").mkdir()
        for number in range(100 * self.scale):
            (self.root / f"inbox/{number}.{self.rng.choice(['pdf', 'png', 'csv'])}").write_bytes(b"x" * 2000)

    def command(self, name: str, *words: str | Path, runs: int = COMMAND_RUNS, note: str = "") -> None:
        def run() -> None:
            line = [sys.executable, "-m", "codaro_jupyter.cli", *name.split(), *words]
            done = subprocess.run(line, cwd=self.root, env=self.server.env, capture_output=True)
            assert done.returncode in (0, 1) and not done.stderr.startswith(b"Traceback"), done.stderr

        report(f"{self.scale:2}x command  {name}{note}", timed(run, runs))

    def commands(self) -> None:
        goal = f"I know the basics. Teach me {next(self.goals)}, hands-on."
        self.command("search", next(self.goals), runs=1, note=", with nothing indexed")
        self.command("search", next(self.goals))
        self.command("plan", goal)
        self.command("ask", goal)
        self.command("progress")
        self.command("check", "class/learner-0.ipynb", "--lesson", self.lesson)
        self.command("build --author", self.lesson, "-o", "author.ipynb", "--force")
        self.command("import", "author.ipynb", "-o", "back.yaml", "--force")
        self.command("verify", self.lesson)
        self.command("grade", self.lesson, "class", "--json")
        self.command("mastery fit", "log.csv", "-o", "model.json")
        self.command("mastery predict", "log.csv", "--model", "model.json", "--json")
        self.command("class new", "Drawn", runs=1)
        self.command("class import", "class", runs=1)
        self.command("class report")
        self.command("ask", "sort the files in inbox by type", runs=1, note=", a chore")
        self.command("task dry-run", "automations/sort-inbox-by-type.py")
        self.command("doctor")

    def request(self, method: str, route: str, body: object = None) -> dict:
        status, answer = self.server.request(method, f"codaro/{route}", body)
        assert status == 200, answer
        return answer

    def route(self, name: str, method: str, route: str, body: object = None, runs: int = RUNS) -> None:
        self.request(method, route, body)
        report(f"{self.scale:2}x HTTP     {name}", timed(lambda: self.request(method, route, body), runs))

    def proposal(self, name: str, wish: dict) -> None:
        turn = self.request("POST", "turns?wait=1", wish)
        assert any(tool.startswith("propose-") for tool in turn["trace"]["toolSequence"]), turn["answer"]
        self.route(name, "POST", "turns?wait=1", wish)

    def routes(self) -> None:
        report(f"{self.scale:2}x HTTP     the first request", timed(lambda: self.request("GET", "start"), 1))
        report(f"{self.scale:2}x HTTP     the first progress", timed(lambda: self.request("GET", "progress"), 1))
        goal = f"I know the basics. Teach me {next(self.goals)}, hands-on."
        self.route("a keyless turn", "POST", "turns?wait=1", {"text": goal})
        self.route("a question to the guide", "POST", "turns?wait=1", {"text": "How do I export my progress?"})
        self.route("library search", "POST", "library/lessons", {"text": next(self.goals)})
        self.route("library overview", "GET", "library")
        self.route("progress", "GET", "progress")
        self.route("conversations", "GET", "conversations")
        path = self.request("POST", "lessons/open", {"lesson": "drawn"})["path"]
        notebook = read_notebook(self.root / path)
        self.route("a notebook's cards", "POST", "notebook", {"path": path, "notebook": notebook.as_json()})
        manuscript = {"path": "author.ipynb", "document": json.loads((self.root / "author.ipynb").read_bytes())}
        self.route("author form", "POST", "author/read", manuscript)
        self.route("verify", "POST", "author/verify", manuscript, COMMAND_RUNS)
        recipe = self.request("GET", "recipes")["recipes"][0]["id"]
        self.route("dry run", "POST", f"recipes/{recipe}/dry-run", {"sites": []}, COMMAND_RUNS)
        about = {"classId": self.request("GET", "classes")["classes"][0]["id"]}
        self.route("class report", "POST", "classes/report", about)
        self.route("heat map", "POST", "classes/heat-map", about)
        wish = {"text": "30 minutes on weekdays", "module": "schedule"}
        self.proposal("a schedule from words", wish)
        wish = {"text": "Average all lessons, add letter grades", "module": "sheets"}
        self.proposal("a sheet from words", wish)
        socket, cells = socket_of(self.server), [cell for cell in notebook.cells if cell.tag.role == "exercise"]

        def check() -> None:
            cell = self.rng.choice(cells)
            cell.source = self.answer(cell.tag.section)
            send_check(socket, path, notebook, cell.id)
            verdict_from(socket)

        report(f"{self.scale:2}x socket   a verdict", timed(check, 2 * RUNS))
        socket.close()

    def views(self) -> None:
        with chromium() as browser:
            lab = Lab(browser, self.server).load()
            lab.command("docmanager:open", path="author.ipynb")
            lab.wait_for_kernel()
            for view in VIEWS:
                report(f"{self.scale:2}x sidebar  {view}", [lab.page.evaluate(SHOW, view) for _run in range(7)])

    def magics(self) -> None:
        manager, client = start_new_kernel(cwd=str(self.root), env=self.server.env)

        def run(source: str) -> None:
            reply = client.execute_interactive(source, output_hook=lambda _message: None, timeout=120)
            assert reply["content"]["status"] == "ok", reply

        run("%load_ext codaro_jupyter")
        for name in self.solutions:
            run(self.answer(name))
        report(f"{self.scale:2}x magic    the first %check", timed(lambda: run("%check drawn f0"), 1))
        report(f"{self.scale:2}x magic    %check", timed(lambda: run(self.answer("f1") + "\n%check drawn f1"), RUNS))
        report(f"{self.scale:2}x magic    %hint", timed(lambda: run("%hint drawn f2"), 3))
        report(f"{self.scale:2}x magic    %progress", timed(lambda: run("%progress"), RUNS))
        client.stop_channels()
        manager.shutdown_kernel(now=True)


def socket_of(server: LiveServer) -> websocket.WebSocket:
    url = server.url.replace("http", "ws", 1) + f"codaro/socket?token={server.token}"
    return websocket.create_connection(url, timeout=60, http_no_proxy=["127.0.0.1"], skip_utf8_validation=True)


def send_check(socket: websocket.WebSocket, path: str, notebook: object, cell_id: str) -> None:
    socket.send(
        json.dumps({"type": "check", "id": "1", "path": path, "cellId": cell_id, "notebook": notebook.as_json()})
    )


def verdict_from(socket: websocket.WebSocket) -> str:
    while (message := json.loads(socket.recv()))["type"] != "verdict":
        pass
    return message["card"]["verdict"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seed", type=int, default=time.time_ns() % 10**6)
    parser.add_argument("--scales", type=int, nargs="+", default=[1, 10])
    arguments = parser.parse_args()
    print(f"Seed {arguments.seed}")
    for scale in arguments.scales:
        with tempfile.TemporaryDirectory() as folder:
            bench = Bench(Path(folder), scale, random.Random(arguments.seed))
            bench.commands()
            with bench.server:
                bench.routes()
                bench.views()
            bench.magics()


if __name__ == "__main__":
    main()
