import pytest

from codaro_jupyter.authoring.verify import verify_lesson
from codaro_jupyter.curriculum.taxonomy import Taxonomy, TaxonomyFile
from tests.lessons import TOTAL, cases, lesson_of, section

STARTER = "def total(prices):\n    ...\n"
STRONG = cases({"call": "total([2, 3])", "expected": "5"}, "total([])", "total([4, 1, 7])")


def adding(check=STRONG, solution=TOTAL, starter=STARTER, **more):
    return section("add", check, solution, starter, **more)


def verified(checker, *sections, taxonomy=None, meta=(), **more):
    lesson = lesson_of(*sections, meta={"id": "sample", "title": "Sample", **dict(meta)}, **more)
    return verify_lesson(lesson, checker, taxonomy=taxonomy, mutants=False)


def places(report):
    assert report.ok == (not report.problems)
    return [(problem.section, problem.place) for problem in report.problems]


def test_a_sound_lesson_has_no_problems_and_lists_its_review_exercises(checker):
    review = {key: value for key, value in adding().items() if key != "title"} | {"id": "again"}
    report = verified(checker, adding(snippet="%time 1 + 1"), review=[review])
    assert places(report) == []
    assert [(e.section, e.solution, e.starter) for e in report.exercises] == [
        ("add", "pass", "fail"),
        ("again", "pass", "fail"),
    ]
    assert "add.goal" in report.warnings[-1].message


@pytest.mark.parametrize(
    ("solution", "verdict"),
    [
        ("def total(prices):\n    return 1", "fail"),
        ("def total(prices):\n    return prices[9]", "error"),
        ("def total(prices:", "error"),
        ("import os\nos._exit(0)", "crash"),
        ("", "missing"),
    ],
)
def test_a_solution_that_does_not_pass_is_a_problem(checker, solution, verdict):
    report = verified(checker, adding(solution=solution))
    assert places(report) == [("add", "solution")]
    assert report.exercises[0].solution == verdict


def test_a_solution_that_breaks_its_own_rule_is_a_problem(checker):
    report = verified(checker, adding({**STRONG, "forbid": ["for"]}))
    assert places(report) == [("add", "solution")]


def test_a_starter_that_passes_is_a_problem(checker):
    report = verified(checker, adding(starter=TOTAL))
    assert (places(report), report.exercises[0].starter) == ([("add", "starter")], "pass")


def test_a_snippet_may_raise_only_where_there_is_a_prediction(checker):
    assert places(verified(checker, adding(snippet="1 / 0"))) == [("add", "snippet")]
    assert places(verified(checker, adding(snippet="1 / 0", exercise={"predict": {"prompt": "What happens?"}}))) == []


def test_a_snippet_that_exits_does_not_hide_a_later_one_that_raises(checker):
    first = {"id": "first", "title": "First", "snippet": "from os import _exit as leave\nleave(0)"}
    last = {"id": "last", "title": "Last", "snippet": "unknown"}
    assert places(verified(checker, first, adding(), last)) == [("first", "snippet"), ("last", "snippet")]


def test_a_broken_setup_and_a_missing_file_are_problems(checker):
    assert places(verified(checker, adding(), setup="unknown")) == [(None, "setup")]
    assert places(verified(checker, adding(), files={"a.csv": {"path": "a.csv"}})) == [(None, "file")]


def test_a_full_run_that_disagrees_with_the_dependencies_is_a_problem(checker):
    setup = "class Tally:\n    n = 0\n    def count(self):\n        self.n += 1\ntally = Tally()"
    exercise = section("n", {"type": "variable", "name": "n", "expected": "0"}, "n = tally.n", snippet="tally.count()")
    report = verified(checker, exercise, setup=setup)
    assert places(report) == [("n", "solution")]
    assert "every cell above" in report.problems[0].message


@pytest.mark.parametrize("solution", ["import time\nx = time.time()", "import os\nx = os.urandom(8).hex()"])
def test_a_result_that_does_not_repeat_is_a_problem(checker, solution):
    assert places(verified(checker, section("x", {"type": "variable", "name": "x"}, solution))) == [("x", "solution")]


@pytest.mark.parametrize(
    "hint",
    [
        f"Like this:\n```python\n{TOTAL}```",
        "Write result = 0, then for price in prices: result += price, and last return result.",
        "Just `return sum(prices)`.",
        "It is `sum(prices)`.",
    ],
)
def test_a_hint_that_gives_the_answer_is_a_problem(checker, hint):
    assert places(verified(checker, adding(exercise={"hints": ["What is the total of none?", hint]}))) == [
        ("add", "hints")
    ]


def test_a_hint_may_show_a_step_or_another_problem(checker):
    hints = ["Start with `result = 0`.", "Use `+=`.", "```python\ncount = 0\nfor letter in 'abc':\n    count += 1\n```"]
    assert places(verified(checker, adding(exercise={"hints": hints}))) == []


@pytest.mark.parametrize(
    ("snippet", "packages", "ok"),
    [
        ("import packaging", [], False),
        ("import packaging", ["rich"], False),
        ("import packaging", ["packaging>=20"], True),
        ("import markdown_it", ["markdown-it-py"], True),
        ("import pydantic_core", ["pydantic"], True),
        ("import json, helper", [], True),
    ],
)
def test_imported_packages_must_be_declared(checker, snippet, packages, ok):
    report = verified(checker, adding(snippet=snippet), meta={"packages": packages}, files={"helper.py": "x = 1"})
    assert places(report) == ([] if ok else [(None, "meta")])


def test_outcomes_and_prerequisites_must_agree(checker):
    outcomes = [{"id": "a"}, {"id": "b", "prerequisites": ["a"]}, {"id": "c", "prerequisites": ["b"]}]
    taxonomy = Taxonomy().extended(TaxonomyFile.model_validate({"outcomes": outcomes}), "taxonomy")

    def found(outcomes, prerequisites):
        meta = {"outcomes": outcomes, "prerequisites": prerequisites}
        return places(verified(checker, adding(), taxonomy=taxonomy, meta=meta))

    assert found(["c", "my-own"], ["a"]) == []
    assert found(["a"], ["a"]) == found(["a"], ["c"]) == [(None, "meta")]
    meta = {"outcomes": ["a"]}
    assert places(verified(checker, adding(outcomes=["b"]), meta=meta)) == [("add", "meta")]


def test_an_unchecked_exercise_is_a_warning(checker):
    report = verified(checker, adding({"type": "unchecked"}))
    assert (report.ok, report.exercises[0].solution, report.warnings[0].place) == (True, "unchecked", "check")
