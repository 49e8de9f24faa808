import json
import os
import subprocess
import sys

import pytest

from codaro_jupyter.cli import main
from tests.authoring.sources import answer, code, graded, notebook

LESSON = """\
# 첫 수업
meta: {id: sums, title: 합계}
files: {data.csv: {path: assets/prices.csv}}
sections:
  - id: add
    title: Add
    exercise: {prompt: 더하세요., starterCode: x = ..., solution: x = 1}
    check: {type: variable}
"""


@pytest.fixture(autouse=True)
def lesson(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "course/assets").mkdir(parents=True)
    (tmp_path / "course/assets/prices.csv").write_bytes(b"1,2")
    (tmp_path / "course/sums.yaml").write_bytes(LESSON.encode())
    return tmp_path / "course/sums.yaml"


def replace(path, old, new):
    assert old.encode() in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(old.encode(), new.encode(), 1))


@pytest.mark.parametrize("flags", [[], ["--author"]])
def test_build_overwrites_only_a_notebook_with_no_work_in_it(tmp_path, lesson, capsys, flags):
    command, built = ["build", str(lesson), "-o", "out/a.ipynb", *flags], tmp_path / "out/a.ipynb"
    assert main(command) == 0
    assert (tmp_path / "out/data.csv").read_bytes() == b"1,2"
    replace(lesson, "title: Add", "title: Sum")
    assert main(command) == 0 and b"## Sum" in built.read_bytes()
    replace(built, "x = ", "mine = ")
    assert main(command) == 2 and b"mine" in built.read_bytes()
    assert "has work in it" in capsys.readouterr().err
    assert main([*command, "--force"]) == 0 and b"mine" not in built.read_bytes()


def test_folder_builds_past_a_broken_lesson(tmp_path, capsys):
    (tmp_path / "course/a-broken.yaml").write_bytes(b"")
    (tmp_path / "course/taxonomy.yaml").write_bytes(b"outcomes: []")
    assert main(["build", "course", "-o", "out", "--json"]) == 2
    report = json.loads(capsys.readouterr().out)
    assert [built["id"] for built in report["notebooks"]] == ["sums"] and (tmp_path / "out/sums.ipynb").is_file()
    assert len(report["errors"]) == 1 and "a-broken.yaml:1" in report["errors"][0]


def test_korean_lesson_goes_both_ways_under_a_locale_that_is_not_utf8(tmp_path, lesson):
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    for command in (
        ["build", str(lesson), "--author", "-o", "edit/a.ipynb"],
        ["import", "edit/a.ipynb", "-o", "back/a.yaml"],
    ):
        subprocess.run([sys.executable, "-m", "codaro_jupyter.cli", *command], env=ascii_only, check=True)
    assert (tmp_path / "back/a.yaml").read_bytes() == LESSON.encode()
    assert (tmp_path / "back/assets/prices.csv").read_bytes() == b"1,2"


def test_import_keeps_the_yaml_that_it_replaces(tmp_path, lesson):
    main(["build", str(lesson), "--author", "-o", "a.ipynb"])
    replace(tmp_path / "a.ipynb", "## Add", "## Sum")
    assert main(["import", "a.ipynb", "-o", str(lesson)]) == 0
    assert b"title: Sum" in lesson.read_bytes() and not list(lesson.parent.glob("*.bak"))
    replace(lesson, "첫 수업", "by hand")
    assert main(["import", "a.ipynb", "-o", str(lesson)]) == 0
    assert b"by hand" in (tmp_path / "course/sums.yaml.1.bak").read_bytes()


def test_import_reports_and_neither_command_runs_code(tmp_path, capsys):
    cells = [
        code("import pathlib, sklearn\npathlib.Path('ran').touch()\nopen('gone.csv')"),
        answer("a", "x = 1"),
        graded("t", 2, "assert x"),
    ]
    (tmp_path / "ps.ipynb").write_text(json.dumps(notebook(*cells)), encoding="utf-8-sig")
    assert main(["import", "ps.ipynb", "-o", "ps.yaml", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["sections"], report["exercises"], report["automaticPoints"], report["format"]) == (
        1,
        1,
        2,
        "nbgrader",
    )
    assert "gone.csv" in report["notes"][0] and b"scikit-learn" in (tmp_path / "ps.yaml").read_bytes()
    assert main(["build", "ps.yaml", "-o", "built.ipynb"]) == 0
    assert not (tmp_path / "ran").exists()


def test_input_is_never_taken_for_the_output(lesson):
    assert main(["build", str(lesson), "-o", str(lesson), "--force"]) == 2
    main(["build", str(lesson), "--author", "-o", "a.ipynb"])
    assert main(["import", "a.ipynb", "-o", "a.ipynb"]) == 2


def test_a_whole_course_is_imported_and_a_bad_notebook_stops_nothing(tmp_path, capsys):
    source = json.dumps(notebook(answer("x", "x = 1"), graded("t", 1, "assert x")))
    for name, text in dict.fromkeys(("ps1/p1", "ps2/p1", "release/ps1/p1"), source).items() | {("ps1/bad", "{")}:
        (path := tmp_path / f"old/{name}.ipynb").parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
    assert main(["import", "old", "-o", "new", "--json"]) == 2
    report = json.loads(capsys.readouterr().out)
    assert [one["id"] for one in report["lessons"]] == ["ps1/p1", "ps2/p1"]
    assert "bad.ipynb" in report["errors"][0] and (tmp_path / "new/ps2/p1.yaml").is_file()
