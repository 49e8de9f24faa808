import csv
import json
import os
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from codaro_jupyter.cli import main
from codaro_jupyter.sandbox.pool import Sandbox
from tests.cli.coursework import RIGHT, SECTIONS, as_command, in_process, verdicts, write_lesson, write_notebook
from tests.lessons import cases, section
from tests.wheels import build_wheel, install_only_from


@pytest.fixture
def lesson(tmp_path):
    return write_lesson(tmp_path / "course" / "sums.yaml")


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "class"


@pytest.mark.parametrize("workers", ["forks", "threads"])
def test_every_file_gets_a_row_and_none_stops_another(capsys, tmp_path, lesson, folder, workers):
    for name, answers in {
        "a": RIGHT,
        "b-same": RIGHT,
        "c-partial": {"twice": "def twice(n):\n    return 4"},
        "d-endless": RIGHT | {"add": "while True: pass"},
        "e-exits": RIGHT | {"add": "import os\nos._exit(0)"},
        "f-deep": RIGHT | {"add": "total = " + "1 + " * 2000 + "1"},
    }.items():
        write_notebook(folder / f"{name}.ipynb", lesson, **answers)
    (folder / "g-corrupt.ipynb").write_text('{"cells": [', "utf-8")
    write_notebook(folder / "h-other.ipynb", write_lesson(tmp_path / "other.yaml", id="other"), **RIGHT)
    command = as_command if workers == "forks" else partial(threaded, capsys)
    status, found = command("grade", lesson, folder, "--yes")
    assert status == 0
    assert [(one["score"], *verdicts(one), bool(one["problem"])) for one in found["submissions"]] == [
        (3, "pass", "pass", False),
        (3, "pass", "pass", False),
        (0.5, "unattempted", "fail", False),
        (2, "timeout", "pass", False),
        (2, "crash", "pass", False),
        (2, "error", "pass", False),
        (0, "missing", "missing", True),
        (0, "missing", "missing", True),
    ]
    assert {one["maxScore"] for one in found["submissions"]} == {3}


def threaded(capsys, *arguments):
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(in_process, capsys, *arguments).result()


def test_a_zip_is_graded_against_a_lesson_id(tmp_path, lesson, folder):
    write_notebook(folder / "one_11_501_hw.ipynb", lesson, add="from mine import total")
    (folder / "one_11_502_mine.py").write_text(RIGHT["add"], "utf-8")
    write_notebook(folder / "two_12_503_hw.ipynb", lesson, add="from mine import total")
    archive = shutil.make_archive(tmp_path / "submissions", "zip", folder)
    _status, found = as_command("grade", "sums", archive, "--curricula", lesson.parent, "--yes")
    assert sorted((one["learner"], verdicts(one)[0]) for one in found["submissions"]) == [
        ("one", "pass"),
        ("two", "error"),
    ]


def test_a_submission_cannot_read_the_lesson_other_submissions_or_home(tmp_path, folder, monkeypatch):
    check = {"type": "variable", "name": "x", "expected": "True"}
    lesson = write_lesson(folder / "lesson.yaml", [section("x", check, "x = True")])
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    own, other, home = folder / "a" / "own.txt", folder / "b" / "other.txt", tmp_path / "home" / "diary.txt"
    for file in (own, other, home):
        file.parent.mkdir()
        file.write_text("text", "utf-8")
    names = ["own.txt", lesson, "../lesson.yaml", other, "../b/other.txt", folder / "b" / "hw.ipynb", home, "link.txt"]
    (own.parent / "link.txt").symlink_to(home)
    write_notebook(other.parent / "hw.ipynb", lesson)
    reads = "".join(
        f"try:\n    seen.append(len(open({str(name)!r}).read()))\nexcept OSError:\n    pass\n" for name in names
    )
    write_notebook(own.parent / "hw.ipynb", lesson, x=f"seen = []\n{reads}x = seen == [4]")
    assert verdicts(as_command("grade", lesson, folder, "--yes")[1]["submissions"][0]) == ["pass"]


def test_where_nothing_can_be_confined_it_asks_first(capsys, lesson, folder, monkeypatch):
    monkeypatch.setattr("codaro_jupyter.cli.grade.Sandbox", partial(Sandbox, fork=False))
    write_notebook(folder / "a.ipynb", lesson, **RIGHT)
    status, found = in_process(capsys, "grade", lesson, folder)
    assert (status, "--yes" in found["error"]) == (2, True)
    assert in_process(capsys, "grade", lesson, folder, "--yes")[1]["submissions"][0]["score"] == 3


def test_learners_text_stays_text_in_the_csv_and_the_pages(capsys, tmp_path, lesson, folder):
    markup = "def total(prices):\n    raise ValueError('` <script>alert(1)</script> ![a](b.png)')"
    write_notebook(folder / "=1+1.ipynb", lesson, add=markup, twice="def twice(n):\n    return 4")
    write_notebook(folder / "학습자<b>.ipynb", lesson, **RIGHT)
    table, pages = tmp_path / "grades.csv", tmp_path / "pages"
    assert main(["grade", str(lesson), str(folder), "--yes", "--csv", str(table), "--html", str(pages)]) == 0
    assert "0.5/3" in capsys.readouterr().out
    rows = csv.DictReader(table.read_text("utf-8-sig").splitlines())
    assert [(row["learner"], row["score"], row["twice"], row["add verdict"]) for row in rows] == [
        ("'=1+1", "0.5", "0.5", "error"),
        ("학습자<b>", "3", "2", "pass"),
    ]
    text = [page.read_text("utf-8") for page in pages.iterdir()]
    assert len(text) == 2
    assert "&lt;script&gt;" in "".join(text)
    assert not any(leak in "".join(text) for leak in ("<script", "<img", "<b>", "31337"))


def test_a_check_that_does_not_work_fails_the_run_and_no_learner(capsys, tmp_path, folder):
    lesson = write_lesson(tmp_path / "sums.yaml", [section("add", cases("total([])"), "1 / 0")])
    write_notebook(folder / "a.ipynb", lesson, **RIGHT)
    status, found = in_process(capsys, "grade", lesson, folder, "--yes")
    assert (status, verdicts(found["submissions"][0]), len(found["notes"])) == (1, ["unchecked"], 1)


def test_declared_packages_are_installed(capsys, tmp_path, folder, monkeypatch):
    install_only_from(monkeypatch, build_wheel(tmp_path / "wheels", "tiny-graded", "1.0").parent)
    answer = "import tiny_graded\ntiny_graded.VERSION"
    lesson = write_lesson(tmp_path / "l.yaml", [section("x", {"type": "output"}, answer)], packages="tiny-graded")
    write_notebook(folder / "a.ipynb", lesson, x=answer)
    assert in_process(capsys, "grade", lesson, folder, "--yes")[1]["submissions"][0]["score"] == 1


def test_bad_input_exits_with_2(capsys, tmp_path, lesson, folder):
    notebook = write_notebook(folder / "a.ipynb", lesson)
    (tmp_path / "broken.zip").write_text("no zip", "utf-8")
    for arguments in (
        ["no-such-lesson", notebook],
        [lesson, tmp_path / "absent"],
        [lesson, tmp_path / "broken.zip"],
        [lesson, notebook, "--csv", folder],
    ):
        assert in_process(capsys, "grade", *arguments)[0] == 2


def test_odd_names_and_contents_stop_nothing(tmp_path, folder):
    lesson = tmp_path / "sums.yaml"
    meta = {"id": "sums", "title": "Sums"}
    lesson.write_text(json.dumps({"meta": meta, "files": {"data/a.txt": "a"}, "sections": SECTIONS}), "utf-8")
    good = write_notebook(folder / "a" / "hw.ipynb", lesson, **RIGHT).read_text("utf-8")
    write_notebook(folder / "clash" / "hw.ipynb", lesson, add="total = open('data')")
    (folder / "clash" / "data").write_text("a file where the lesson has a folder", "utf-8")
    contents = {
        "bom": "\ufeff" + good.replace("\n", "\r\n"),
        "empty": "",
        "list": "[]",
        "null": good.replace("result = 0", "result = 0\\u0000"),
        "surrogate": good.replace("result = 0", "result = 0 # \\ud800"),
        "types": good.replace('"kernelspec": {', '"kernelspec": 1, "other": {'),
        os.fsdecode(b"\xff") if sys.platform == "linux" else "z": good,
    }
    for name, content in contents.items():
        (folder / f"{name}.ipynb").write_text(content, "utf-8", newline="")
    status, found = as_command(
        "grade", lesson, folder, "--yes", "--csv", tmp_path / "a.csv", "--html", tmp_path / "pages"
    )
    assert (status, len(found["submissions"]), len(list((tmp_path / "pages").iterdir()))) == (0, 9, 9)
    assert sum(one["score"] == 3 for one in found["submissions"]) >= 3
