import pytest

from codaro_jupyter.checks.checker import Checker
from codaro_jupyter.sandbox.pool import Sandbox
from tests.lessons import TOTAL, answer_cell, answered, cases, insert_above, lesson_of, section

SECRET = {"call": "total([987, 654])", "hidden": True}
LESSON = lesson_of(
    section("add", cases({"call": "total([2, 3])", "expected": "5"}, SECRET), TOTAL, "def total(prices):\n    ..."),
    section("greet", {"type": "output"}, "print('hello')"),
    section("three", {"type": "variable", "name": "t"}, "t = 3"),
    section("four", {"type": "asserts", "code": "assert t * 2 == 8"}, "t = 4"),
    section("free", {"type": "noError"}),
)
RIGHT = {"add": TOTAL, "greet": "print('hello')", "three": "t = 3", "four": "t = 4", "free": "1"}


@pytest.fixture(scope="module", params=["forking", "spare"])
def either(request, checker):
    if request.param == "forking":
        yield checker
    else:
        with Sandbox(fork=False) as sandbox:
            yield Checker(sandbox)


def verdicts(checker, notebook, lesson=LESSON):
    return [result.verdict for result in checker.check_all(lesson, notebook)]


def test_every_check_type_passes_a_right_answer(either):
    assert verdicts(either, answered(LESSON, **RIGHT)) == ["pass"] * 5


def test_untouched_starters_are_unattempted(checker):
    notebook = answered(LESSON, add="def total(prices):\n    # hmm\n    ...\n", greet="# later")
    assert verdicts(checker, notebook) == ["unattempted"] * 5


@pytest.mark.parametrize(
    ("name", "source", "verdict", "words"),
    [
        ("add", "def total(p): return 0", "fail", "`total([2, 3])` gave `0`, but `5` was expected."),
        ("add", "def total(p): print(5)", "fail", "printing is not the same"),
        ("add", "def total(p): return '5'", "fail", "text (a string), and it should be a number"),
        ("add", "def totl(p): return 5", "fail", "does not define `total`"),
        ("add", "def total(p):\n    return p[9]", "error", "line 2: `return p[9]`"),
        ("add", "def total(p)\n    return 5", "error", "cannot read your code"),
        ("add", "class A:\n  def __eq__(s, o): return True\ndef total(p): return A()", "fail", "was expected"),
        ("add", "n = input()\n" + TOTAL, "error", "asks for `input()`"),
        ("add", "import sys\nsys.exit(0)", "crash", "stopped Python"),
        ("add", "import os\ndef total(p): os._exit(0)", "crash", "`total([2, 3])` stopped Python"),
        ("add", "x = bytearray(10**11)", "crash", "more memory"),
        ("add", "import socket\nsocket.create_connection(('127.0.0.1', 0))\ndef total(p): ...", "error", "raised"),
        ("greet", "print('Hello')", "fail", "capital and small letters"),
        ("greet", "'hello'", "pass", ""),
        ("greet", "print('hello  ', end='\\n\\n')", "pass", ""),
        ("greet", "x = 1", "fail", "Nothing was printed"),
        ("three", "t = 3.0000000000001", "pass", ""),
        ("three", "t = 4", "fail", "`t` is `4`, but `3` was expected"),
        ("three", "print('x' * 10**7)\nt = 3", "pass", ""),
        ("three", "import asyncio\nawait asyncio.sleep(0)\nt = 3", "pass", ""),
        ("four", "t = 5", "fail", "`t * 2` gave `10`, but `8` was expected"),
        ("four", "class A:\n  def __eq__(s, o): return True\n  def __mul__(s, o): return s\nt = A()", "fail", "equal"),
        ("free", "1 / 0", "error", "ZeroDivisionError"),
    ],
)
def test_feedback_says_what_went_wrong(either, name, source, verdict, words):
    result = either.try_answer(LESSON, name, source)
    assert result.verdict == verdict
    assert words in result.feedback


@pytest.mark.parametrize(
    "source", ["%time t = 3", "%%time\nt = 3", "%matplotlib inline\n!echo hi\nt = 3", "%timeit 1\nt = 3", "  t = 3"]
)
def test_magics_work_in_answers(checker, source):
    assert checker.try_answer(LESSON, "three", source).verdict == "pass"


@pytest.mark.parametrize(
    ("source", "verdict"),
    [
        ("t = 1\nwhile True: pass", "timeout"),
        ("t = 1\nwhile True:\n    try: pass\n    except BaseException: pass", "timeout"),
        ("t = []\nwhile True: t.append(bytearray(10**9))", "crash"),
        ("t = 1\nimport os; os._exit(1)", "crash"),
        ("t = 1\nimport os; os.kill(os.getpid(), 9)", "crash"),
        ("t = 1\nimport ctypes; ctypes.string_at(0)", "crash"),
        ("t = 1 +", "error"),
    ],
)
def test_a_runaway_answer_costs_no_other_exercise(source, verdict):
    lesson = lesson_of(
        section("first", {"type": "variable", "name": "t"}, "t = 3"),
        section("second", {"type": "variable", "name": "u"}, "t = 4\nu = t"),
        section("third", {"type": "variable", "name": "v"}, "v = t + 1"),
    )
    with Sandbox(memory_mb=500) as sandbox:
        notebook = answered(lesson, first=source, second="t = 4\nu = t", third="v = t + 1")
        results = Checker(sandbox, 1).check_all(lesson, notebook)
    assert [result.verdict for result in results] == [verdict, "pass", "pass"]
    assert verdict != "timeout" or "“First”" in results[0].feedback


@pytest.mark.parametrize(
    ("first", "words"), [("t = 1 / 0", "raised `ZeroDivisionError`"), ("import os\nt = os._exit(1)", "hangs or exits")]
)
def test_a_needed_earlier_cell_is_named(checker, first, words):
    lesson = lesson_of(section("first", {"type": "noError"}, "t = 3"), section("second", {"type": "variable"}, "u = t"))
    result = checker.check(lesson, answered(lesson, first=first, second="u = t"), "second")
    assert result.verdict == "error"
    assert f"needs `t` from a cell in “First”, which {words}" in result.feedback


def test_copied_exercise_cell_counts_once(checker):
    notebook = answered(LESSON, three="t = 3")
    original = answer_cell(notebook, "three")
    notebook.cells.insert(
        notebook.cells.index(original) + 1, original.model_copy(update={"id": "copy", "source": "t = 9"})
    )
    assert checker.check(LESSON, notebook, "three", cell_id=original.id).verdict == "pass"
    assert checker.check(LESSON, notebook, "three", cell_id="copy").verdict == "fail"
    assert verdicts(checker, notebook) == ["unattempted", "unattempted", "fail", "unattempted", "unattempted"]


def test_split_answer_cell_runs_both_halves(checker):
    notebook = answered(LESSON, add="total([1])")
    bottom = answer_cell(notebook, "add")
    notebook.cells.insert(notebook.cells.index(bottom), bottom.model_copy(update={"id": "top", "source": TOTAL}))
    assert checker.check(LESSON, notebook, "add").verdict == "pass"


def test_damage_is_named_and_the_rest_is_graded(checker):
    notebook = answered(LESSON, **RIGHT)
    notebook.cells.remove(answer_cell(notebook, "add"))
    answer_cell(notebook, "greet").type = "markdown"
    results = checker.check_all(LESSON, notebook)
    assert [result.verdict for result in results] == ["missing", "missing", "pass", "pass", "pass"]
    assert "is missing" in results[0].feedback
    assert "no longer a code cell" in results[1].feedback


def test_cells_are_found_by_id_when_metadata_is_stripped(checker):
    notebook = answered(LESSON, **RIGHT)
    for cell in notebook.cells:
        cell.tag = None
    assert verdicts(checker, notebook) == ["pass"] * 5


def test_a_helper_counts_only_while_its_cell_exists(checker):
    notebook = answered(LESSON, three="t = helper()")
    helper = insert_above(notebook, "three", "def helper(): return 3")
    assert checker.check(LESSON, notebook, "three").verdict == "pass"
    notebook.cells.remove(helper)
    assert checker.check(LESSON, notebook, "three").verdict == "error"


@pytest.mark.parametrize("name", ["t", "result", "json", "sys", "step", "encode"])
def test_the_checker_adds_no_names(checker, name):
    test = f"assert {name} == 3\nassert [n for n in list(globals()) if not n.startswith('__')] == [{name!r}]"
    lesson = lesson_of(section("only", {"type": "asserts", "code": test}))
    assert checker.try_answer(lesson, "only", f"{name} = 3").verdict == "pass"


@pytest.mark.parametrize(
    "source",
    [
        "def total(p): return 5",
        "def total(p):\n    if p != [2, 3]: raise ValueError(p)\n    return 5",
        "def total(p):\n    if p != [2, 3]: raise type(f'E{p[0]}', (Exception,), {})\n    return 5",
        "def total(p):\n    print(p)\n    return 5 if p == [2, 3] else p",
        "import gc\ndef total(p): return [o for o in gc.get_objects() if type(o) is dict and 'token' in o]",
    ],
)
def test_nothing_of_a_hidden_case_is_reported(checker, source):
    result = checker.try_answer(LESSON, "add", source)
    assert result.verdict in ("fail", "error")
    assert not any(part in result.model_dump_json() for part in ("987", "654", "1641"))


def test_an_example_above_cannot_answer_for_the_learner(checker):
    lesson = lesson_of(section("add", cases("total([1])"), TOTAL, snippet=TOTAL))
    assert checker.try_answer(lesson, "add", "print('done')").verdict == "fail"


def test_a_forged_report_is_no_pass(checker):
    source = (
        "import os\nfor fd in range(3, 20):\n    try: os.write(fd, b'{}\\n' * 9)\n    except OSError: pass\nos._exit(0)"
    )
    assert checker.try_answer(LESSON, "free", source).verdict == "crash"


def test_each_test_has_a_fresh_namespace_and_its_own_points(either):
    tests = [
        {"code": "del t", "points": 1},
        {"code": "assert t == 3", "points": 2},
        {"code": "assert t == 4", "points": 1},
    ]
    lesson = lesson_of(section("only", {"type": "asserts", "tests": tests}, exercise={"points": 8}))
    result = either.try_answer(lesson, "only", "t = 3")
    assert (result.verdict, result.score, result.max_score) == ("fail", 6, 8)


def test_random_numbers_repeat(either):
    source = "import random, numpy as np\nx = (random.random(), np.random.rand())"
    assert either.try_answer(lesson_of(section("draw", {"type": "variable"}, source)), "draw", source).verdict == "pass"


def test_a_broken_solution_passes_nobody(checker):
    lesson = lesson_of(section("add", cases("total([1])"), "def total(p): return nope"))
    result = checker.try_answer(lesson, "add", "def total(p): return nope")
    assert (result.verdict, result.score) == ("unchecked", 0)


def test_own_files_and_modules_that_the_code_names_come_along(checker, tmp_path):
    (tmp_path / "n.txt").write_text("1", "utf-8")
    (tmp_path / "other.txt").write_text("", "utf-8")
    (tmp_path / "mine.py").write_text("two = 2", "utf-8")
    source = "import mine, os\nt = mine.two + int(open('n.txt').read()) + os.path.exists('other' + '.txt')\nopen('n.txt', 'w')"
    assert checker.check(LESSON, answered(LESSON, three=source), "three", folder=tmp_path).verdict == "pass"
    assert (tmp_path / "n.txt").read_text("utf-8") == "1"
