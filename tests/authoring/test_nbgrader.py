"""The scores here are those that `nbgrader autograde` 0.9.6 gives the same notebooks."""

import pytest

from codaro_jupyter.checks.submission import solved_notebook
from codaro_jupyter.curriculum.notebook import lesson_cells
from codaro_jupyter.errors import InputError
from tests.authoring.sources import answer, code, graded, imported, marks, md, results, scores
from tests.lessons import answered

STUB = "# YOUR CODE HERE\nraise NotImplementedError()"
RIGHT = {
    "pair": "low = min(DATA)\nhigh = max(DATA)",
    "stack": "def push(items, x):\n    items.append(x)\n    return len(items)",
    "half": "def half(n):\n    return n / 2",
}


def assignment(data="DATA = [3, 1, 2]", **given):
    """With no arguments, the source notebook."""
    source = {name: f"### BEGIN SOLUTION\n{text}\n### END SOLUTION" for name, text in RIGHT.items()} | given
    return [
        md("# Week 1\n\nThree warm-ups."),
        code(data, **marks("data", locked=True)),
        md("---\n## Ends\n\nSet `low` and `high`."),
        answer("pair", source["pair"]),
        graded("low", 1, "from math import isclose\nassert isclose(low, 1)"),
        graded("high", 2, "assert high > 1\n### BEGIN HIDDEN TESTS\nassert high == 3\n### END HIDDEN TESTS"),
        md("## Stack\n\nWrite `push`."),
        answer("stack", source["stack"]),
        code("pile = []\npush(pile, 'a')"),
        graded("first", 1, "assert isclose(push(pile, 'b'), 2)"),
        graded("second", 1, "assert pile == ['a', 'b']"),
        graded("partly", 2, "credit = 0.5\nif push([], 1) == 1:\n    credit += 1.5\ncredit"),
        md("## Half\n\nWrite `half`."),
        answer("half", source["half"]),
        graded("auto", 1, "n = 4\n### AUTOTEST half(n); half(1)\n### HASHED AUTOTEST half(7)"),
        graded("plain", 1, "assert half(0) == 0"),
        md("## Why\n\nExplain it."),
        md("Because.", **marks("why", grade=True, solution=True, points=3)),
    ]


SUBMISSIONS = {
    "right": ({}, (3, 4, 2)),
    "untouched": (dict.fromkeys(RIGHT, STUB), (0, 0, 0)),
    "one name of two": ({"pair": "low = 1"}, (1, 4, 2)),
    "fails the hidden part": ({"pair": "low = 1\nhigh = 2"}, (1, 4, 2)),
    "stub left at the end": ({"pair": f"{RIGHT['pair']}\n{STUB}"}, (3, 4, 2)),
    "partial credit": ({"stack": "def push(items, x):\n    items.append(x)\n    return 2"}, (3, 2.5, 2)),
    "changed a locked cell": ({"data": "DATA = [9]"}, (3, 4, 2)),
    "wrong type": ({"half": "def half(n):\n    return n // 2 if n % 2 == 0 else n / 2"}, (3, 4, 1)),
    "fails the hashed call": ({"half": "def half(n):\n    return n / 2 if n < 7 else 0.0"}, (3, 4, 1)),
}


@pytest.fixture(scope="module")
def lesson():
    return imported(*assignment()).lesson


@pytest.mark.parametrize("name", SUBMISSIONS)
def test_released_notebook_gets_nbgraders_score(checker, lesson, name):
    given, expected = SUBMISSIONS[name]
    assert tuple(scores(checker, lesson, *assignment(**RIGHT | given)).values()) == (*expected, 0)


def test_sections_points_and_manual_questions(checker, lesson):
    assert [section.title for section in lesson.sections] == ["Ends", "Stack", "Half", "Why"]
    assert (lesson.meta.title, lesson.max_points(), lesson.max_points(automatic=True)) == ("Week 1", 12, 9)
    why = results(checker, lesson, *assignment(**RIGHT))["why"]
    assert (why.verdict, why.max_score, why.source) == ("unchecked", 3, "Because.")


def test_our_own_notebook_of_it_is_checked_too(checker, lesson):
    solved = solved_notebook(lesson, lesson.task("pair"))
    assert [r.verdict for r in checker.check_all(lesson, solved)] == ["pass", "pass", "pass", "unchecked"]
    assert {r.verdict for r in checker.check_all(lesson, answered(lesson))} == {"unattempted"}
    shown = "\n".join(cell.source for cell in lesson_cells(lesson))
    assert not any(secret in shown for secret in ("high == 3", "half(7)", "min(DATA)", "Because."))


def test_tests_never_come_from_the_submission(checker, lesson):
    cells = assignment(**RIGHT | {"pair": "low = high = 0"})
    cells[4]["source"] = "low, high = 1, 3"
    del cells[5]
    assert scores(checker, lesson, *cells)["pair"] == 0


def test_answer_in_a_new_cell_or_a_retyped_one_counts(checker, lesson):
    cells = assignment(**RIGHT | {"pair": STUB})
    cells[13]["cell_type"] = "markdown"
    cells.insert(4, code(RIGHT["pair"]))
    assert scores(checker, lesson, *cells) == {"pair": 3, "stack": 4, "half": 2, "why": 0}


def test_notebook_that_lost_its_metadata_is_matched_by_its_words(checker, lesson):
    cells = [
        cell | {"metadata": {}} for cell in assignment(**RIGHT) if not cell["metadata"].get("nbgrader", {}).get("grade")
    ]
    assert scores(checker, lesson, *cells) == {"pair": 3, "stack": 4, "half": 2, "why": 0}


def test_another_assignment_is_not_taken_for_this_one(checker, lesson):
    assert {r.verdict for r in results(checker, lesson, answer("other", "x = 1")).values()} == {"missing"}


def test_hidden_test_stays_out_of_the_feedback(checker, lesson):
    result = results(checker, lesson, *assignment(**RIGHT | {"pair": "low = 1\nhigh = 2"}))["pair"]
    assert result.verdict == "fail" and "3" not in result.feedback


def test_hanging_test_costs_only_its_own_points(checker):
    cells = [answer("f", "def f(n):\n    return n"), graded("a", 1, "assert f(1)"), graded("b", 2, "assert f(2)")]
    lesson = imported(*cells).lesson
    lesson.task("f").check.timeout_seconds = 0.5
    result = results(
        checker, lesson, answer("f", "def f(n):\n    while n == 1:\n        pass\n    return n"), *cells[1:]
    )["f"]
    assert (result.verdict, result.score) == ("timeout", 2)


def test_code_between_tests_runs_between_them(checker):
    cells = [answer("x", "x = 1"), graded("a", 1, "assert x == 1"), code("x += 1"), graded("b", 1, "assert x == 2")]
    assert scores(checker, imported(*cells).lesson, *cells) == {"x": 1, "b": 1}


def test_what_a_later_answer_needs_from_a_test_cell_is_given_as_code():
    cells = [
        answer("a", "a = 1"),
        graded("t", 1, "import math\nassert a"),
        answer("b", "b = math.pi"),
        graded("u", 1, "assert b"),
    ]
    assert "import math" in [cell.source for cell in lesson_cells(imported(*cells).lesson)]


def test_nose_helpers_work_without_nose(checker):
    tests = "from nose.tools import assert_equal, assert_raises\nassert_equal(x, 1)\nassert_raises(TypeError, len, x)"
    lesson = imported(answer("x", "x = 1"), graded("t", 1, tests)).lesson
    assert lesson.meta.packages == []
    assert [results(checker, lesson, answer("x", f"x = {n}"))["x"].score for n in (1, 2)] == [1, 0]


def test_task_keeps_its_points_and_hides_its_mark_scheme():
    text = "## Essay\n\nDiscuss.\n=== BEGIN MARK SCHEME ===\nSecret.\n=== END MARK SCHEME ==="
    lesson = imported(md(text, **marks("essay", task=True, locked=True, points=4))).lesson
    task = lesson.task("essay")
    assert (task.exercise.prompt, task.exercise.points, task.check.rubric) == ("Discuss.", 4, "Secret.")
    assert not any("Secret" in cell.source for cell in lesson_cells(lesson))


def test_hidden_tests_inside_a_block_hide_the_cell_and_are_noted():
    tests = "for n in (1, 2):\n    assert x\n    ### BEGIN HIDDEN TESTS\n    assert x > n\n    ### END HIDDEN TESTS"
    found = imported(answer("x", "x = 3"), graded("t", 1, tests))
    assert [test.hidden for test in found.lesson.task("x").check.tests] == [True]
    assert "cell 2" in found.notes[0]


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ([answer("a", "### BEGIN SOLUTION\nx = 1")], "cell 1: BEGIN SOLUTION has no END SOLUTION"),
        ([answer("a", "x = 1"), graded("a", 1)], "cell 2: Two cells have the nbgrader id a"),
        ([answer("a", "x = 1"), graded("t", "many")], "cell 2: nbgrader: points"),
    ],
)
def test_faults_name_their_cell(cells, message):
    with pytest.raises(InputError, match=message):
        imported(*cells)


@pytest.mark.parametrize(
    ("right", "wrong", "test"),
    [
        ("for x in [1]: pass", "x = 1", "assert 'for' in _i and 'for' in In[-2]"),
        ("6 * 7", "41", "assert _ == 42"),
        ("x = 1", "x = 2", "import sys\nif x != 1:\n    print('Not one', file=sys.stderr)"),
    ],
)
def test_a_test_cell_has_what_a_kernel_gives_it(checker, right, wrong, test):
    lesson = imported(answer("x", right), graded("t", 1, test)).lesson
    assert [scores(checker, lesson, answer("x", given), graded("t", 1))["x"] for given in (right, wrong)] == [1, 0]


def test_what_an_assert_changes_stays_changed(checker):
    cells = [answer("a", "xs = [1, 2]"), graded("t", 1, "assert xs.pop() == 2")]
    cells += [answer("b", "n = len(xs)"), graded("u", 1, "assert n == 1")]
    assert scores(checker, imported(*cells).lesson, *cells) == {"a": 1, "b": 1}


def test_a_test_cell_that_only_sets_up_is_no_exercise(checker):
    cells = [graded("tools", 0, "import math"), answer("x", "x = math.pi"), graded("t", 1, "assert x > math.e")]
    assert scores(checker, imported(*cells).lesson, graded("tools", 0), *cells[1:]) == {"x": 1}


def test_files_whose_names_are_put_together_and_modules_in_a_folder_come_along(tmp_path):
    (tmp_path / "lib").mkdir()
    for name in ("y1.csv", "t_a.txt", "lib/tools.py", "marks.csv"):
        (tmp_path / name).touch()
    source = "import sys\nsys.path.append('lib')\nimport tools\nopen(f'y{n}.csv'), open('t_' + k + '.txt')"
    lesson = imported(answer("x", source), folder=tmp_path).lesson
    assert (sorted(lesson.files), lesson.meta.packages) == (["lib/tools.py", "t_a.txt", "y1.csv"], [])


def test_imports_that_the_notebook_does_without_are_not_installed():
    source = "try:\n    import spare, numpy\nexcept ImportError:\n    import fallback\nif IN_COLAB:\n    import drive"
    assert imported(code(source), answer("x", "x = 1")).lesson.meta.packages == ["fallback", "numpy"]


def test_a_test_may_put_a_name_together(checker):
    cells = [code("y = 0"), code("v1 = 1"), answer("x", "v2 = 2"), graded("t", 1, "assert eval(f'v{1}') < v2")]
    assert scores(checker, imported(*cells).lesson, *cells) == {"x": 1}
