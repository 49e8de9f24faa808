"""Time `grade`, `check`, `verify` and a live verdict beside nbgrader and otter, on the same five exercises.

    uv venv /tmp/peers && uv pip install --python /tmp/peers nbgrader otter-grader ipykernel
    python -m benchmarks.peers /tmp/peers

No two submissions share an answer, so nothing is gained from judging identical answers once. One answer in five is wrong.
"""

import argparse
import csv
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import nbformat
from jupyter_client import KernelManager
from jupyter_client.kernelspec import KernelSpecManager
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_raw_cell

from benchmarks.interfaces import send_check, socket_of, verdict_from
from codaro_jupyter.curriculum.cells import read_notebook
from codaro_jupyter.curriculum.loading import load_lesson
from codaro_jupyter.curriculum.notebook import materialize
from tests.live import LiveServer

CLASS = 30
PAUSE = 0.1
"""Between runs, so that neither side pays for what the other does in the background."""
KERNEL = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}


@dataclass(frozen=True)
class Exercise:
    name: str
    right: str
    """The function's body, with `{x}` for its parameter."""
    wrong: str
    cases: tuple[tuple[str, str], ...]

    def answer(self, parameter: str = "value", *, right: bool = True) -> str:
        body = (self.right if right else self.wrong).format(x=parameter)
        return f"def {self.name}({parameter}):\n" + "".join(f"    {line}\n" for line in body.splitlines())

    def asserts(self) -> list[str]:
        return [f"assert {self.name}({argument}) == {expected}" for argument, expected in self.cases]


EXERCISES = [
    Exercise(
        "total",
        "result = 0\nfor item in {x}:\n    result += item\nreturn result",
        "result = 0\nfor item in {x}:\n    result += item\n    return result",
        (("[2, 3]", "5"), ("[]", "0"), ("[4, -1, 7]", "10")),
    ),
    Exercise("double", "return {x} * 2", "print({x} * 2)", (("3", "6"), ("0", "0"), ("-4", "-8"))),
    Exercise("is_adult", "return {x} >= 18", "return {x} > 18", (("30", "True"), ("17", "False"), ("18", "True"))),
    Exercise(
        "shout",
        "return {x}.upper() + '!'",
        "{x}.upper()\nreturn {x} + '!'",
        (("'hi'", "'HI!'"), ("''", "'!'"), ("'a b'", "'A B!'")),
    ),
    Exercise(
        "evens",
        "return [n for n in {x} if n % 2 == 0]",
        "return [n for n in {x} if n % 2]",
        (("[1, 2, 3, 4]", "[2, 4]"), ("[]", "[]"), ("[6, 7]", "[6]")),
    ),
]


def answers(learner: int) -> list[tuple[str, bool]]:
    """The first learner has everything right."""
    rng = random.Random(learner)
    rights = [learner == 0 or rng.random() > 0.2 for _ in EXERCISES]
    return [(e.answer(f"value_{learner}", right=right), right) for e, right in zip(EXERCISES, rights, strict=True)]


def expected_scores(count: int) -> list[int]:
    return [sum(right for _source, right in answers(learner)) for learner in range(count)]


def save_answered(document: dict, learner: int, path: Path) -> None:
    sources = {e.name: source for e, (source, _right) in zip(EXERCISES, answers(learner), strict=True)}

    def answered(cell: dict) -> dict:
        text = "".join(cell["source"])
        return next(({**cell, "source": new} for name, new in sources.items() if text.startswith(f"def {name}(")), cell)

    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({**document, "cells": [answered(cell) for cell in document["cells"]]}), "utf-8")


def with_solution_marked(exercise: Exercise, comment: str) -> str:
    head, body = exercise.answer().split("\n", 1)
    return f"{head}\n    {comment} BEGIN SOLUTION\n{body}    {comment} END SOLUTION"


def write_lesson(path: Path) -> None:
    sections = [
        {
            "id": e.name,
            "title": e.name,
            "exercise": {
                "prompt": f"Write `{e.name}`.",
                "starterCode": f"def {e.name}(value):\n    ...",
                "solution": e.answer(),
            },
            "check": {"type": "cases", "cases": [{"call": f"{e.name}({a})", "expected": b} for a, b in e.cases]},
        }
        for e in EXERCISES
    ]
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps({"meta": {"id": "five", "title": "Five"}, "sections": sections}, indent=1), "utf-8")


def write_nbgrader_source(path: Path) -> None:
    def marked(source: str, grade_id: str, **flags: object) -> dict:
        marks = {"schema_version": 3, "grade": False, "solution": False, "locked": False, "grade_id": grade_id}
        return new_code_cell(source, metadata={"nbgrader": marks | flags})

    cells = []
    for e in EXERCISES:
        cells += [
            new_markdown_cell(f"Write `{e.name}`."),
            marked(with_solution_marked(e, "###"), e.name, solution=True),
        ]
        cells.append(marked("\n".join(e.asserts()), f"{e.name}_tests", grade=True, locked=True, points=1))
    path.parent.mkdir(parents=True)
    nbformat.write(new_notebook(cells=cells, metadata=KERNEL), path)


def write_otter_source(path: Path) -> None:
    cells = []
    for e in EXERCISES:
        cells += [new_raw_cell(f"# BEGIN QUESTION\nname: {e.name}"), new_markdown_cell(f"Write `{e.name}`.")]
        cells += [new_raw_cell("# BEGIN SOLUTION"), new_code_cell(with_solution_marked(e, "#"))]
        cells += [new_raw_cell("# END SOLUTION"), new_raw_cell("# BEGIN TESTS"), new_code_cell("\n".join(e.asserts()))]
        cells += [new_raw_cell("# END TESTS"), new_raw_cell("# END QUESTION")]
    nbformat.write(new_notebook(cells=cells, metadata=KERNEL), path)


@dataclass(frozen=True)
class Tool:
    programs: Path
    folder: Path
    repeats: int

    def run(self, program: str, *arguments: str) -> str:
        homes = {f"JUPYTER_{name}_DIR": str(self.folder / name.lower()) for name in ("DATA", "CONFIG", "RUNTIME")}
        environment = os.environ | homes | {"PATH": f"{self.programs}{os.pathsep}{os.environ['PATH']}"}
        command = [str(self.programs / program), *arguments]
        done = subprocess.run(command, cwd=self.folder, env=environment, capture_output=True, encoding="utf-8")
        if done.returncode and not (done.returncode == 1 and "check" in arguments):
            sys.exit(f"{' '.join(command)} failed:\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
        return done.stdout

    def timed(self, *command: str, once: bool = False) -> tuple[float, str]:
        """The median time, and the last output."""
        seconds = []
        for _ in range(1 if once else self.repeats):
            started = time.perf_counter()
            output = self.run(*command)
            seconds.append(time.perf_counter() - started)
        return statistics.median(seconds), output


def time_grade(ours: Tool, count: int) -> float:
    document = materialize(load_lesson(ours.folder / "five.yaml"))
    for learner in range(count):
        save_answered(document, learner, ours.folder / f"class{count}" / f"s{learner:04}.ipynb")
    seconds, output = ours.timed("jupyter", "codaro", "grade", "five.yaml", f"class{count}", "--json", once=count > 300)
    assert [one["score"] for one in json.loads(output)["submissions"]] == expected_scores(count)
    return seconds


def time_autograde(peers: Tool) -> float:
    write_nbgrader_source(peers.folder / "source/five/five.ipynb")
    peers.run("nbgrader", "generate_assignment", "five")
    released = json.loads((peers.folder / "release/five/five.ipynb").read_bytes())
    for learner in range(CLASS):
        save_answered(released, learner, peers.folder / f"submitted/s{learner:04}/five/five.ipynb")
    seconds, _output = peers.timed("nbgrader", "autograde", "five", once=True)
    peers.run("nbgrader", "export")
    with (peers.folder / "grades.csv").open(encoding="utf-8") as file:
        rows = sorted(csv.DictReader(file), key=lambda row: row["student_id"])
    assert [float(row["score"]) for row in rows] == expected_scores(CLASS)
    return seconds


def time_verdicts(ours: Tool, peers: Tool) -> tuple[float, float]:
    """From sending a cell to having its result and its verdict. Both sides use one kernel, otter's."""
    specification = ours.folder / "kernels/peers/kernel.json"
    specification.parent.mkdir(parents=True)
    argv = [str(peers.programs / "python"), "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    specification.write_text(json.dumps({"argv": argv, "display_name": "peers", "language": "python"}), "utf-8")
    manager = KernelManager(
        kernel_name="peers", kernel_spec_manager=KernelSpecManager(kernel_dirs=[str(specification.parent.parent)])
    )
    manager.start_kernel(cwd=str(peers.folder / "dist/student"))
    (client := manager.client()).start_channels()
    client.wait_for_ready(60)

    def run(source: str) -> None:
        reply = client.execute_interactive(source, output_hook=lambda _message: None, timeout=60)
        assert reply["content"]["status"] == "ok", reply

    run("import otter\ngrader = otter.Notebook('five.ipynb')")
    arguments = [f"--CodaroApp.curricula={ours.folder / 'lessons'}"]
    write_lesson(ours.folder / "lessons/five.yaml")
    our_times, peer_times = [], []
    with LiveServer(ours.folder / "root", ours.folder / "data", args=arguments) as server:
        path = server.request("POST", "codaro/lessons/open", {"lesson": "five"})[1]["path"]
        notebook, socket = read_notebook(server.root / path), socket_of(server)
        cells = [cell for cell in notebook.cells if cell.tag.role == "exercise"]
        for learner in range(40):
            for cell, (source, right) in zip(cells, answers(learner), strict=True):
                cell.source, started = source, time.perf_counter()
                send_check(socket, path, notebook, cell.id)
                run(source)
                assert (verdict_from(socket) == "pass") == right
                our_times.append(time.perf_counter() - started)
                time.sleep(PAUSE)
                started = time.perf_counter()
                run(source)
                run(f"grader.check({cell.tag.section!r})")
                peer_times.append(time.perf_counter() - started)
                time.sleep(PAUSE)
    client.stop_channels()
    manager.shutdown_kernel(now=True)
    return statistics.median(our_times), statistics.median(peer_times)


def report(ours: str, seconds: float, peer: str, peer_seconds: float, target: int) -> None:
    ratio = peer_seconds / seconds
    print(
        f"{ours:13} {seconds:7.3f} s   {peer:20} {peer_seconds:7.3f} s   {ratio:5.1f}x (target {target}x)", flush=True
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("venv", type=Path, help="a virtual environment with nbgrader and otter-grader")
    parser.add_argument("--repeats", type=int, default=5, help="runs of each short command")
    parser.add_argument("--sizes", type=int, nargs="*", default=[300, 3000], help="larger classes, for our side alone")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as our_folder, tempfile.TemporaryDirectory() as peer_folder:
        ours = Tool(Path(sys.executable).parent, Path(our_folder), arguments.repeats)
        peers = Tool(arguments.venv.resolve() / "bin", Path(peer_folder), arguments.repeats)
        write_lesson(ours.folder / "five.yaml")
        report(f"grade {CLASS}", time_grade(ours, CLASS), "nbgrader autograde", time_autograde(peers), 25)

        for label, learner in (("check", 0), ("check, wrong", expected_scores(CLASS).index(4))):
            notebook = f"class{CLASS}/s{learner:04}.ipynb"
            seconds, output = ours.timed("jupyter", "codaro", "check", notebook, "--lesson", "five.yaml", "--json")
            assert json.loads(output)["score"] == expected_scores(CLASS)[learner]
            peer_seconds, _output = peers.timed("nbgrader", "validate", f"submitted/s{learner:04}/five/five.ipynb")
            report(label, seconds, "nbgrader validate", peer_seconds, 5)

        write_otter_source(peers.folder / "five.ipynb")
        seconds, output = ours.timed("jupyter", "codaro", "verify", "five.yaml", "--json")
        assert all(exercise["mutants"] for exercise in json.loads(output)["lessons"][0]["exercises"])
        report("verify", seconds, "otter assign", peers.timed("otter", "assign", "five.ipynb", "dist")[0], 3)
        seconds, peer_seconds = time_verdicts(ours, peers)
        report("a verdict", seconds, "run and grader.check", peer_seconds, 1)

        for size in arguments.sizes:
            seconds = time_grade(ours, size)
            print(f"grade {size:<7} {seconds:6.2f} s   {1000 * seconds / size:.1f} ms for each submission", flush=True)


if __name__ == "__main__":
    main()
