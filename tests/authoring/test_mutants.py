import pytest

from codaro_jupyter.authoring.mutants import mutants_of
from codaro_jupyter.authoring.mutants_budget import counted, counter_cell
from codaro_jupyter.authoring.verify import verify_lesson
from codaro_jupyter.checks.submission import solved_notebook
from tests.lessons import TOTAL, cases, lesson_of, section

ADULT = "def adult(age):\n    return age >= 18\n"
HALVINGS = "def halvings(n):\n    count = 0\n    while n != 1:\n        n //= 2\n        count += 1\n    return count\n"


def tried(checker, solution, check):
    report = verify_lesson(lesson_of(section("x", check, solution)), checker)
    assert report.ok
    return report.exercises[0]


def changed_lines(solution, check=None, starter=""):
    lesson = lesson_of(section("x", check or cases("f(1)"), solution, starter))
    return [mutant.changed for mutant in mutants_of(lesson.task("x"), 100)]


def test_a_strong_check_kills_every_mutant(checker):
    exercise = tried(checker, TOTAL, cases("total([2, 3])", "total([])", "total([4, 1, 7])"))
    assert exercise.mutants == exercise.mutants_killed > 4


@pytest.mark.parametrize(
    "check", [cases("adult(30)", "adult(5)"), {"type": "asserts", "code": "assert adult(30)\nassert not adult(5)"}]
)
def test_a_missing_boundary_is_shown_with_the_case_that_catches_it(checker, check):
    exercise = tried(checker, ADULT, check)
    assert exercise.mutants - exercise.mutants_killed == len(exercise.survivors) == 3
    found = next(survivor for survivor in exercise.survivors if survivor.changed == "return age > 18")
    assert (found.line, found.case, found.expected, found.got) == (2, "adult(18)", "True", "False")


def test_adding_the_suggested_cases_kills_the_survivors(checker):
    calls = ["total([0])", "total([5])"]
    calls += [survivor.case for survivor in tried(checker, TOTAL, cases(*calls)).survivors]
    assert len(calls) > 2
    assert tried(checker, TOTAL, cases(*calls)).survivors == []


def test_one_case_alone_accepts_an_answer_that_memorises_it(checker):
    exercise = tried(
        checker, "def shout(text):\n    return text.upper()", cases({"call": "shout('a')", "expected": "'A'"})
    )
    assert [survivor.changed for survivor in exercise.survivors] == ["return 'A'"]


def test_a_weak_assert_on_a_variable_is_shown(checker):
    exercise = tried(checker, "area = 3 * 4", {"type": "asserts", "code": "assert area > 0"})
    assert {(survivor.case, survivor.expected) for survivor in exercise.survivors} == {("area", "12")}


def test_a_case_is_found_past_inputs_on_which_the_solution_never_ends(checker):
    exercise = tried(checker, HALVINGS, cases("halvings(1)", "halvings(2)", forbid=["if", "import"]))
    assert any(survivor.case for survivor in exercise.survivors)


def test_an_endless_mutant_is_ended_by_its_steps_and_not_by_the_clock(checker):
    lesson = lesson_of(section("x", cases("halvings(8)", forbid=["if", "import"]), HALVINGS))
    notebook = solved_notebook(lesson, lesson.task("x"))
    notebook.cells.insert(0, counter_cell(1000))
    verdicts = [
        checker.try_answer(lesson, "x", counted(source), notebook=notebook).verdict
        for source in (HALVINGS, HALVINGS.replace("//= 2", "//= 1"))
    ]
    assert verdicts == ["pass", "crash"]


@pytest.mark.parametrize(
    ("body", "harmless"),
    [
        ("if x > 20:\n    x = 20\nreturn x", "if x >= 20:"),
        ("if x > 20:\n    x = 20\nreturn x", "if x > 19:"),
        ("return -x if x < 0 else x", "return -x if x <= 0 else x"),
        ("if x <= 40:\n    return x * y\nextra = x - 40\nreturn 40 * y + extra * y * 2", "if x < 40:"),
        ("if x < 0:\n    return 0\nif x > 9:\n    return 9\nreturn x", "if x <= 0:"),
        ("if x < y:\n    return y\nif x > z:\n    return z\nreturn x", "if x <= y:"),
        ("if x < y:\n    return y\nelif x > z:\n    return z\nreturn x", "elif x >= z:"),
        ("best = x[0]\nfor n in x:\n    if n > best:\n        best = n\nreturn best", "if n >= best:"),
        ("best = x[0]\nfor n in x:\n    if n > best:\n        best = n\nreturn best", "for n in [*x][1:]:"),
        ("t = 0\nfor n in range(1, x):\n    t += n * n\nreturn t", "for n in range(0, x):"),
        ("t = 1\nfor n in range(1, x):\n    t *= n\nreturn t", "for n in range(2, x):"),
        ("return sum(n * 3 for n in range(1, x))", "return sum((n * 3 for n in range(0, x)))"),
        ("return int(x.strip())", "return int(x.lstrip())"),
    ],
)
def test_a_change_that_cannot_matter_is_not_counted(body, harmless, monkeypatch):
    solution = "def f(x, y, z):\n" + "".join(f"    {line}\n" for line in body.splitlines())
    assert harmless not in changed_lines(solution)
    monkeypatch.setattr("codaro_jupyter.authoring.mutants.changes_nothing", lambda *_: False)
    assert harmless in changed_lines(solution)


@pytest.mark.parametrize(
    ("body", "wrong"),
    [
        ("if x > 20:\n    x = 0\nreturn x", "if x >= 20:"),
        ("if x > 20:\n    x = 20\nreturn x", "if x > 21:"),
        ("if x > 50:\n    return x * 0.9\nreturn x", "if x >= 50:"),
        ("if x > 5:\n    return 'a'\nreturn 'b'", "if x >= 5:"),
        ("if x > 5:\n    print(x)", "if x >= 5:"),
        ("if x > 5:\n    return x", "if x >= 5:"),
        ("for n in x:\n    if n > y:\n        y = n\n        z += 1\nreturn z", "if n >= y:"),
        ("for k in x:\n    if x[k] > y:\n        y = x[k]\n        z = k\nreturn z", "if x[k] >= y:"),
        ("t = 0\nfor n in range(1, x):\n    t += 1\nreturn t", "for n in range(0, x):"),
        ("t = x[0]\nfor n in x:\n    t += n\nreturn t", "for n in [*x][1:]:"),
        ("return x.strip()", "return x.lstrip()"),
    ],
)
def test_a_change_that_can_matter_is_kept(body, wrong):
    assert wrong in changed_lines("def f(x, y, z):\n" + "".join(f"    {line}\n" for line in body.splitlines()))


def test_given_data_messages_and_demonstrations_are_left_alone():
    solution = (
        'data = [7]\ndef f(x: int = None):\n    """Doc."""\n    raise ValueError("no " + x)\nprint(f(3))\nshown = f(4)'
    )
    assert changed_lines(solution, starter="data = [7]") == ["pass"]
