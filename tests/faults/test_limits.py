"""Input past a limit is refused by the real command, under a cap on its memory and on its processor time."""

import asyncio
import gzip
import json
import subprocess
import sys
import threading
import zipfile

import pytest

from codaro_jupyter.curriculum.cells import Cell
from codaro_jupyter.errors import InputError
from codaro_jupyter.teacher.teacher import MAX_RUNNING_TURNS
from codaro_jupyter.teacher.turns import Ask
from tests.authoring.sources import code, notebook
from tests.cli.coursework import RIGHT, write_lesson, write_notebook
from tests.faults.samples import LESSON
from tests.loopback.anthropic_api import AnthropicApi, delay, say
from tests.teaching import in_loop, teaching

MEMORY_MB, SECONDS = 400, 10
CAPPED = (
    "import resource, sys\n"
    f"resource.setrlimit(resource.RLIMIT_DATA, ({MEMORY_MB} << 20, -1)); resource.setrlimit(resource.RLIMIT_CPU, ({SECONDS}, -1))\n"
    "from codaro_jupyter.cli import main; sys.exit(main(sys.argv[1:]))"
)
HEADER = b"learner,outcome,item,correct\n"

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's resource limits")


def holding(content):
    return lambda file: file.write_bytes(made if isinstance(made := content(), bytes) else made.encode())


def sparse(megabytes):
    def write(file):
        with file.open("wb") as opened:
            opened.truncate(megabytes * 1_000_000 + 1)

    return write


def with_large_file(file):
    file.write_text(LESSON.replace('"price\\n2\\n"', "{path: large.csv}"), "utf-8")
    sparse(500)(file.with_name("large.csv"))


def many_entries(file):
    with zipfile.ZipFile(file, "w") as zipped:
        for number in range(50_001):
            zipped.writestr(f"{number}.txt", "")


def zip_bomb(file):
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as zipped:
        zipped.writestr("0.ipynb", bytes(10_000_000))
        zipped.filelist *= 5_000  # Each entry of the index leads to the same data.


def aliases():
    return "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 60))


BUILD, CHECK = "build {} -o out.ipynb", "check {} --lesson sums.yaml"
GRADE, FIT = "grade sums.yaml {} --yes", "mastery fit {} -o model.json"
CASES = {
    "large.yaml": (sparse(20), BUILD, "limit of 20 MB"),
    "deep.yaml": (holding(lambda: "[" * 5_000_000), BUILD, "more than 60 deep"),
    "values.yaml": (holding(lambda: "- 1\n" * 4_000_000), BUILD, "past 50 MB"),
    "aliases.yaml": (holding(aliases), BUILD, "past 50 MB"),
    "code.yaml": (
        holding(lambda: LESSON.replace("?", "").replace('"5"', json.dumps("1," * 5_000_000))),
        BUILD,
        "1,000,000 char",
    ),
    "files.yaml": (with_large_file, BUILD, "limit of 500 MB"),
    "large.ipynb": (sparse(200), CHECK, "limit of 200 MB"),
    "deep.ipynb": (holding(lambda: "[" * 1_000_000), CHECK, "is not a notebook"),
    "brackets.ipynb": (holding(lambda: b'{"cells": [' + b"[]," * 20_000_000 + b"[]]}"), CHECK, "10,000,000 lists"),
    "cells.ipynb": (
        holding(lambda: json.dumps(notebook(*[code("1")] * 100_000))),
        "import {} -o out.yaml",
        "10,000 cells",
    ),
    "code.ipynb": (holding(lambda: json.dumps(notebook(code("1," * 10_000_000)))), CHECK, "5,000,000 characters"),
    "entries.zip": (many_entries, GRADE, "50,000 files"),
    "bomb.zip": (zip_bomb, GRADE, "unpacks to more than"),
    "large.csv": (sparse(100), FIT, "limit of 100 MB"),
    "rows.csv": (holding(lambda: HEADER + b"a\n" * 20_000_000), FIT, "1,000,000 rows"),
    "bomb.csv.gz": (holding(lambda: gzip.compress(bytes(10_000_000)) * 500), FIT, "limit of 100 MB"),
    "large.json": (sparse(100), "mastery predict answers.csv --model {}", "limit of 100 MB"),
    "large.py": (sparse(1), "task dry-run {}", "limit of 1 MB"),
}


def capped(folder, command):
    write_lesson(folder / "sums.yaml")
    (folder / "answers.csv").write_bytes(HEADER + b"learner-1,loops,1,1\n")
    arguments = [sys.executable, "-c", CAPPED, *command.split(), "--json"]
    done = subprocess.run(arguments, cwd=folder, capture_output=True, stdin=subprocess.DEVNULL)
    assert done.stdout, (done.returncode, done.stderr[-2000:])
    return done.returncode, json.loads(done.stdout)


@pytest.mark.parametrize("name", CASES)
def test_input_past_a_limit_is_refused_with_the_limit(tmp_path, name):
    write, command, said = CASES[name]
    write(tmp_path / name)
    status, answer = capped(tmp_path, command.format(name))
    (tmp_path / name).unlink()
    assert (status, said in answer["error"]) == (2, True), answer


def test_one_submission_past_a_limit_costs_no_other(tmp_path):
    right = write_notebook(tmp_path / "right.ipynb", write_lesson(tmp_path / "sums.yaml"), **RIGHT)
    with zipfile.ZipFile(tmp_path / "all.zip", "w", zipfile.ZIP_DEFLATED) as zipped:
        zipped.write(right, "right.ipynb")
        zipped.write(right, "packed.ipynb", zipfile.ZIP_BZIP2)
        zipped.writestr("cells.ipynb", json.dumps(notebook(*[code("1")] * 10_001)))
    done = subprocess.run(
        [sys.executable, "-m", "codaro_jupyter.cli", *GRADE.format("all.zip").split(), "--json"],
        cwd=tmp_path,
        capture_output=True,
        check=True,
    )
    found = {one["learner"]: one for one in json.loads(done.stdout)["submissions"]}
    assert found["right"]["score"] == 3
    assert "bzip2" in found["packed"]["problem"]
    assert "10,000 cells" in found["cells"]["problem"]


@in_loop
async def test_a_tabs_notebook_has_the_limits_of_a_file(tmp_path):
    async with teaching(tmp_path) as teacher:
        study = teacher.services.study
        path, _new = await study.open("golden-totals")
        opened = await teacher.services.workspace.read(path)
        exercise = study.exercises_in(opened)[0]
        opened.cells.append(Cell(id="data", source="1," * 3_000_000))
        for work in (study.state(path, opened), study.attempt(path, opened, *exercise)):
            with pytest.raises(InputError, match="5,000,000 characters"):
                await work


@in_loop
async def test_a_long_message_and_one_turn_too_many_are_refused(tmp_path, monkeypatch):
    go = threading.Event()
    with AnthropicApi() as api:
        monkeypatch.setenv("ANTHROPIC_BASE_URL", api.url)
        api.script(*[delay(go) + say("Here.")] * (MAX_RUNNING_TURNS + 1))
        async with teaching(tmp_path, keys={"ANTHROPIC_API_KEY": api.key}, provider="anthropic") as teacher:
            with pytest.raises(InputError, match="20,000 characters"):
                await teacher.ask(Ask(text="a" * 20_001))
            question = Ask(text="What is a variable?")
            running = [(await teacher.start(question))[1] for _turn in range(MAX_RUNNING_TURNS)]
            with pytest.raises(InputError, match="20 messages already"):
                await teacher.ask(question)
            go.set()
            assert {turn.answer for turn in await asyncio.gather(*running)} == {"Here."}
            assert (await teacher.ask(question)).answer == "Here."
