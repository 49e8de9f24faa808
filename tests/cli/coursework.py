"""A lesson file, notebooks that answer it, and the commands."""

import json
import subprocess
import sys

from codaro_jupyter.cli import main
from codaro_jupyter.curriculum.loading import load_lesson
from codaro_jupyter.curriculum.notebook import nbformat_document, notebook_bytes
from tests.lessons import TOTAL, answered, cases, section

RIGHT = {"add": TOTAL, "twice": "def twice(n):\n    return n * 2"}
SECTIONS = [
    section("add", cases("total([2, 3])", "total([])", "total([4, 1, 7])", timeoutSeconds=1), TOTAL),
    section(
        "twice",
        cases({"call": "twice(2)", "points": 1}, {"call": "twice(31337)", "hidden": True, "points": 3}),
        RIGHT["twice"],
        points=2,
    ),
]


def write_lesson(path, sections=SECTIONS, **meta):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({"meta": {"id": "sums", "title": "Sums", **meta}, "sections": sections}), "utf-8")
    return path


def write_notebook(path, lesson_file, **answers):
    lesson = load_lesson(lesson_file)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(notebook_bytes(nbformat_document(answered(lesson, **answers).cells, lesson.meta.id)))
    return path


def in_process(capsys, *arguments):
    status = main([*map(str, arguments), "--json"])
    return status, json.loads(capsys.readouterr().out)


def as_command(*arguments):
    """In a process of its own, which has one thread and so forks its workers."""
    command = [sys.executable, "-m", "codaro_jupyter.cli", *map(str, arguments), "--json"]
    done = subprocess.run(command, capture_output=True, stdin=subprocess.DEVNULL)
    assert b"Traceback" not in done.stderr, done.stderr.decode()
    return done.returncode, json.loads(done.stdout)


def verdicts(submission):
    return [exercise["verdict"] for exercise in submission["exercises"]]
