import base64

import pytest

from codaro_jupyter.authoring.verify import verify_lesson
from codaro_jupyter.curriculum.loading import parse_lesson
from tests.curriculum.legacy.samples import PROSE_CHECK, call, old_lesson, practice, shown, strong


@pytest.fixture
def verdicts(checker):
    def of(check, *answers, **exercise):
        lesson = old_lesson(practice(check, **exercise))
        return [checker.try_answer(lesson, "try", answer).verdict for answer in answers]

    return of


@pytest.mark.parametrize("check", [PROSE_CHECK, {"noError": "It runs.", "resultCheck": "Look at the total."}])
def test_a_check_in_prose_is_never_a_pass(verdicts, check):
    assert verdicts(check, "1 + 1", "1 / 0") == ["unchecked", "error"]
    assert "Look at the total." in shown(old_lesson(practice(check)))


@pytest.mark.parametrize(
    "check",
    [
        {
            "type": "outputExact",
            "evidence": "practice",
            "outputExact": "a\nb",
            "resultCheck": "x",
            "comparator": "exact",
        },
        {"type": "outputMatch", "expectedOutput": "a\nb"},
        {"type": "output", "expectedCode": "print('a\\nb')"},
        strong("output", comparator="text", expected="a\nb", normalization="line-trim"),
    ],
)
def test_output_is_what_is_printed_and_then_the_last_value(verdicts, check):
    assert verdicts(check, "print('a')\n'b'", "print('a')\n'B'") == ["pass", "fail"]


def test_output_may_only_have_to_contain_a_text(verdicts):
    assert verdicts({"type": "outputContains", "expected": "42"}, "print('It is 42.')", "41") == ["pass", "fail"]


def test_an_output_check_has_its_fixture(verdicts):
    fixture = {"files": [{"path": "in/a.txt", "content": "가"}], "stdin": ["b"], "env": {"SHOP": "c"}}
    answer = "import os\nopen('in/a.txt', encoding='utf-8').read() + input() + os.environ['SHOP']"
    assert verdicts(strong("output", fixture, expected="가bc"), answer) == ["pass"]


@pytest.mark.parametrize("kind", ["contains", "codeContains"])
def test_contains_reads_the_answer_and_not_its_comments_or_the_example(checker, kind):
    section = practice({"type": kind, "requiredPatterns": ["sorted(", "reverse=True"], "resultCheck": "Sort."})
    lesson = old_lesson(section | {"snippet": "ns = sorted([1], reverse=True)"})
    answers = ["sorted(ns, reverse=True)", "sorted(ns)  # reverse=True", "ns"]
    results = [checker.try_answer(lesson, "try", answer) for answer in answers]
    assert [result.verdict for result in results] == ["pass", "fail", "fail"]
    assert "must contain `reverse=True`" in results[1].feedback


@pytest.mark.parametrize(
    ("check", "right"),
    [
        ({"type": "variable", "variableName": "n", "expectedValue": "3"}, "n = 3"),
        ({"type": "variableCheck", "variableName": "n", "expectedValue": "three"}, "n = 'three'"),
        (strong("variable", name="n", expected=[1, 2]), "n = (1, 2)"),
    ],
)
def test_variable(verdicts, check, right):
    assert verdicts(check, right, "n = 4") == ["pass", "fail"]


def test_behaviour_is_compared_through_json(verdicts):
    check = strong(
        "behavior", entry="f", cases=[call(1, expectedReturn={"1": [1, None]}), call(0, expectedException="ValueError")]
    )
    right = "def f(n):\n    if not n:\n        raise ValueError\n    return {n: (n, None)}"
    wrong = [
        right.replace("(n, None)", "{n}"),
        right.replace("ValueError", "KeyError"),
        "def f(n):\n    return {1: [1, None]}",
    ]
    assert verdicts(check, right, f"async {right}", *wrong) == ["pass", "pass", "fail", "error", "fail"]


def test_integer_keys_in_arguments_arrive_as_text(checker):
    text = """\
meta: {id: a, title: A, category: c, tags: []}
sections:
  - exercise: Keys.
    check:
      kind: behavior
      payload: {entry: f, cases: [{arguments: [{value: {1: 2.50}}, {value: .inf}], expectedReturn: ["1", .inf]}]}
"""
    result = checker.try_answer(parse_lesson(text, "a.yaml"), "section-1", "def f(d, n):\n    return [*d, n]")
    assert result.verdict == "pass"


def test_the_last_case_is_off_the_card_until_it_fails(checker):
    check = strong("behavior", entry="f", cases=[call(1, expectedReturn="one"), call(2, expectedReturn="two")])
    lesson = old_lesson(practice(check))
    assert ("'one'" in shown(lesson), "'two'" in shown(lesson)) == (True, False)
    assert "`f(2)` should give `'two'`" in checker.try_answer(lesson, "try", "def f(n):\n    return 'one'").feedback


REPORT = """\
from pathlib import Path
def report(source, folder):
    target = Path(folder, "report.csv")
    target.write_text(Path(source).read_text() + ",total\\n")
    Path(folder, "chart.png").write_bytes(Path("logo.png").read_bytes())
    Path("done").mkdir()
    return {"path": target.resolve()}
"""


def test_behaviour_has_its_fixture_and_must_leave_its_paths(verdicts):
    png = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x04\0\0\0\x03"
    files = [
        {"path": "in/a.txt", "content": "item"},
        {"path": "logo.png", "contentBase64": base64.b64encode(png).decode()},
    ]
    check = strong(
        "behavior",
        {"directories": ["out"], "files": files},
        entry="report",
        cases=[call({"fixturePath": "in/a.txt"}, {"fixturePath": "out"}, expectedReturn={"path": "out/report.csv"})],
        normalizeReturnPaths=["path"],
        expectedPaths=[
            {"path": "in/a.txt", "kind": "file", "origin": "fixture"},
            {"path": "done", "kind": "directory", "origin": "created"},
            {"path": "out/report.csv", "kind": "table", "format": "csv", "columns": ["item", "total"]},
            {"path": "out/chart.png", "kind": "image", "mediaType": "image/png", "width": 4, "height": 3},
        ],
    )
    slips = [
        (",total", ",sum"),
        (".mkdir()", ".touch()"),
        ("read_bytes()", "read_bytes()[:-1] + b'9'"),
        ("chart", "plot"),
    ]
    assert verdicts(check, REPORT, *(REPORT.replace(*slip) for slip in slips)) == ["pass", *["fail"] * 4]


def test_each_review_exercise_has_its_own_fixture_and_verifies(checker):
    def variant(text):
        fixture = {"files": [{"path": "a.txt", "content": text}]}
        check = strong("behavior", fixture, entry="read", cases=[call({"fixturePath": "a.txt"}, expectedReturn=text)])
        solution = "def read(path):\n    return open(path).read()"
        return practice(check, starterCode="def read(path):\n    raise NotImplementedError", solution=solution)

    lesson = old_lesson(assessment={"masteryVariants": [variant("one")], "transferVariants": [variant("two")]})
    report = verify_lesson(lesson, checker)
    assert (report.problems, [exercise.solution for exercise in report.exercises]) == ([], ["pass", "pass"])


@pytest.mark.parametrize(
    ("policy", "expected", "near", "far"),
    [
        ({"absoluteTolerance": 0.1}, [1.0], [1.05], [1.2]),
        ({"relativeTolerance": 0.01}, {"n": 1000}, {"n": 1005}, {"n": 1020}),
        ({"caseSensitive": False}, "Yes", "YES", "No"),
        ({"listOrder": "any"}, [1, 2, 2], [2, 1, 2], [2, 1, 1]),
        ({"whitespace": "collapse"}, "a b", "a   b", "ab"),
    ],
)
def test_a_grading_policy_loosens_values_and_output(verdicts, policy, expected, near, far):
    check = strong("behavior", entry="f", cases=[call(expectedReturn=expected)], gradingPolicy=policy)
    assert verdicts(check, *(f"def f():\n    return {value!r}" for value in (near, far))) == ["pass", "fail"]
    check = {"type": "outputExact", "outputExact": str(expected), "gradingPolicy": policy}
    assert verdicts(check, f"print({near!r})", f"{near!r}", f"print({far!r})") == ["pass", "pass", "fail"]
