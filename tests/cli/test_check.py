import json

import pytest

from codaro_jupyter.cli import main
from codaro_jupyter.workspace.lesson_environments import lesson_interpreter
from tests.cli.coursework import RIGHT, SECTIONS, in_process, verdicts, write_lesson, write_notebook
from tests.lessons import section
from tests.wheels import build_wheel, install_only_from


@pytest.fixture
def lesson(tmp_path):
    return write_lesson(tmp_path / "course" / "sums.yaml")


def test_a_right_notebook_exits_with_0(capsys, tmp_path, lesson):
    status, found = in_process(
        capsys, "check", write_notebook(tmp_path / "a.ipynb", lesson, **RIGHT), "--lesson", lesson
    )
    assert (status, found["score"], found["maxScore"], verdicts(found)) == (0, 3, 3, ["pass", "pass"])
    assert found["exercises"][0].keys() >= {"section", "verdict", "feedback", "misconceptions"}


def test_an_unattempted_exercise_exits_with_1_and_an_unchecked_one_does_not(capsys, tmp_path):
    lesson = write_lesson(tmp_path / "sums.yaml", [*SECTIONS, section("essay", {"type": "unchecked"})])
    assert in_process(capsys, "check", write_notebook(tmp_path / "a.ipynb", lesson, **RIGHT))[0] == 0
    assert in_process(capsys, "check", write_notebook(tmp_path / "a.ipynb", lesson, add=RIGHT["add"]))[0] == 1


def test_a_wrong_answer_names_its_misconception(capsys, tmp_path, lesson):
    notebook = write_notebook(tmp_path / "a.ipynb", lesson, twice="def twice(n):\n    print(n * 2)")
    status, found = in_process(capsys, "check", notebook, "--curricula", lesson.parent)
    assert (status, verdicts(found)) == (1, ["unattempted", "fail"])
    assert "print" in found["exercises"][1]["misconceptions"][0]


def test_without_json_it_says_what_is_wrong(capsys, tmp_path, lesson):
    notebook = write_notebook(tmp_path / "a.ipynb", lesson, twice="def twice(n):\n    return 7")
    assert main(["check", str(notebook), "--lesson", str(lesson)]) == 1
    assert "`twice(2)` gave `7`" in capsys.readouterr().out


def test_the_learners_own_files_are_used(capsys, tmp_path, lesson):
    (tmp_path / "mine.py").write_text(RIGHT["add"], "utf-8")
    notebook = write_notebook(tmp_path / "a.ipynb", lesson, add="import mine\ntotal = mine.total")
    assert verdicts(in_process(capsys, "check", notebook, "--lesson", lesson)[1])[0] == "pass"


def test_bad_input_exits_with_2(capsys, tmp_path, lesson):
    notebook = write_notebook(tmp_path / "a.ipynb", lesson)
    other = write_lesson(tmp_path / "other.yaml", id="other")
    for arguments, said in [
        ([notebook], "--lesson"),
        ([notebook, "--lesson", other], "not other"),
        ([lesson], "not a notebook"),
        ([tmp_path / "absent.ipynb"], "absent.ipynb"),
    ]:
        status, found = in_process(capsys, "check", *arguments)
        assert (status, said in found["error"]) == (2, True)


def test_a_missing_package_is_named_and_the_notebooks_kernel_is_used(capsys, tmp_path, monkeypatch):
    answer = "import tiny_tool\nx = tiny_tool.VERSION"
    sections = [section("x", {"type": "variable", "name": "x", "expected": "'1.0'"}, answer)]
    notebook = write_notebook(
        tmp_path / "a.ipynb", write_lesson(tmp_path / "l.yaml", sections, packages="tiny-tool"), x=answer
    )
    status, found = in_process(capsys, "check", notebook)
    assert (status, verdicts(found)) == (1, ["unchecked"])
    assert "lacks tiny-tool" in found["exercises"][0]["feedback"]

    install_only_from(monkeypatch, build_wheel(tmp_path / "wheels", "tiny-tool", "1.0").parent)
    spec = tmp_path / "jupyter" / "kernels" / "python3" / "kernel.json"
    spec.parent.mkdir(parents=True)
    spec.write_text(json.dumps({"argv": [lesson_interpreter(["tiny-tool"], tmp_path / "cache")]}), "utf-8")
    monkeypatch.setenv("JUPYTER_PATH", str(tmp_path / "jupyter"))
    assert in_process(capsys, "check", notebook)[0] == 0
