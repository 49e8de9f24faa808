"""A learner's first lesson, with commands alone."""

import json
import os
import subprocess
import sys

import nbformat
import pytest

GOAL = "I'm a beginner. Teach me Python loops, short and hands-on."
WRONG = "def total(prices):\n    for price in prices:\n        return price"
RIGHT = "def total(prices):\n    paid = 0\n    for price in prices:\n        paid += price\n    return paid"


@pytest.fixture
def codaro(tmp_path):
    def run(*arguments, status=0, **variables):
        env = {**os.environ, "JUPYTER_DATA_DIR": str(tmp_path / "data"), **variables}
        command = [sys.executable, "-m", "jupyter", "codaro", *arguments, "--json"]
        done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, check=False)
        assert done.returncode == status, done.stderr.decode()
        return json.loads(done.stdout)

    return run


def answer(file, source):
    notebook = nbformat.read(file, 4)
    next(cell for cell in notebook.cells if cell.metadata.codaro.role == "exercise").source = source
    nbformat.write(notebook, file)


def test_from_one_sentence_to_a_checked_lesson(codaro, tmp_path):
    turn = codaro("ask", GOAL)
    assert turn["trace"]["toolSequence"] == [
        "resolve-learning-goal",
        "search-curricula",
        "compose-master-plan",
        "open-lesson",
    ]
    assert (turn["notebook"], turn["pendingClarification"]) == ("lessons/for-loops.ipynb", None)
    file, going_on = tmp_path / turn["notebook"], ("--conversation", turn["conversationId"])

    answer(file, WRONG)
    feedback = codaro("check", turn["notebook"], status=1)["exercises"][0]["feedback"]
    assert feedback.startswith("`total([4, 10, 6])` gave `4`, but `20` was expected.")
    assert "Hint 1" in codaro("ask", "Give me a hint", *going_on)["answer"]
    answer(file, RIGHT)
    assert "passes" in codaro("ask", "Check my answer", "--notebook", turn["notebook"], *going_on)["answer"]

    before = file.read_bytes()
    assert codaro("ask", GOAL, *going_on)["notebook"] == turn["notebook"]
    assert file.read_bytes() == before


def test_a_korean_lesson_under_an_ascii_locale(codaro, tmp_path):
    ascii_only = {"LC_ALL": "POSIX", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    turn = codaro("ask", "초보예요. 반복문을 실습 위주로 가르쳐 주세요.", **ascii_only)
    assert "반복문" in (tmp_path / turn["notebook"]).read_text("utf-8")
    answer(tmp_path / turn["notebook"], "# 합계\nprint('안녕')\n" + RIGHT)
    assert codaro("check", turn["notebook"], status=1, **ascii_only)["exercises"][0]["verdict"] == "pass"


def test_someone_elses_file_is_never_overwritten(codaro, tmp_path):
    (tmp_path / "lessons").mkdir()
    (tmp_path / "lessons/for-loops.ipynb").write_text("not ours", "utf-8")
    assert codaro("ask", GOAL)["notebook"] == "lessons/for-loops-2.ipynb"
    assert (tmp_path / "lessons/for-loops.ipynb").read_text("utf-8") == "not ours"


def test_search_plan_and_doctor(codaro):
    assert codaro("search", "for loops")["matches"][0]["id"] == "for-loops"
    plan = codaro("plan", "pandas for a beginner")
    steps = [step["id"] for step in plan["steps"]]
    assert (plan["domain"], steps.index("lists") < steps.index("pandas-first-look")) == ("data-analysis", True)
    assert codaro("doctor")["ok"]
    assert "not a folder" in codaro("search", "x", "--curricula", "nope", status=2)["error"]
