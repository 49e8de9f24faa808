import pytest

from codaro_jupyter.authoring.edition import learner_edition
from codaro_jupyter.authoring.yaml_text import lesson_yaml
from codaro_jupyter.curriculum.loading import parse_lesson
from codaro_jupyter.errors import InputError
from tests.lessons import TOTAL, answered, cases, lesson_of, section

POINT = "class Point:\n    def __init__(self, x):\n        self.x = x * 777"
GENERATE = "def generate(rng, size):\n    return f'total([{size}, 4321])'"


@pytest.fixture(scope="module")
def whole():
    return lesson_of(
        section("total", cases("total([2, 3])", {"call": "total([9876])", "hidden": True}, generate=GENERATE), TOTAL),
        section("point", cases("Point(0)", "float('nan')"), POINT),
        section("say", {"type": "output"}, "print(6 * 7)"),
        section("name", {"type": "variable"}, "pair = (6 + 1, {2})", "pair = ..."),
        section("file", {"type": "noError", "writes": "a.txt"}, "with open('a.txt', 'w') as f:\n    f.write('ab' * 2)"),
        section("secret", {"type": "asserts", "tests": [{"code": "assert k == 5555", "hidden": True}]}, "k = 5555"),
        section("essay", {"type": "unchecked", "rubric": "Mention owls."}, "Owls.", exercise={"markdown": True}),
        files={"key.txt": {"base64": "a2V5", "hidden": True}, "data.txt": "shown"},
    )


@pytest.fixture(scope="module")
def edition(whole, checker):
    return parse_lesson(lesson_yaml(learner_edition(whole, checker)), "edition.yaml")


def test_edition_holds_no_secret(edition):
    text = lesson_yaml(edition)
    secrets = ("solution:", "generate", "9876", "4321", "777", "6 * 7", "5555", "wls", "key.txt")
    assert [secret for secret in secrets if secret in text] == []
    assert edition.task("total").check.cases[0].expected == "5"
    assert not edition.meta.show_solutions


def test_edition_judges_by_frozen_values_and_says_it_is_provisional(whole, edition, checker):
    right = checker.check_all(edition, answered(edition, **{task.id: task.exercise.solution for task in whole.tasks()}))
    assert [result.verdict for result in right] == [*["pass"] * 5, "unchecked", "unchecked"]
    assert all("provisional" in result.feedback for result in right)
    wrong = {
        "total": "def total(prices):\n    return 0",
        "point": POINT.replace("* 777", "+ 1"),
        "say": "print(41)",
        "name": "pair = [7, {2}]",
        "file": "with open('a.txt', 'w') as f:\n    f.write('ab')",
    }
    assert [result.verdict for result in checker.check_all(edition, answered(edition, **wrong))][:5] == ["fail"] * 5


def test_notebook_of_the_edition_is_graded_against_the_whole_lesson(whole, edition, checker):
    notebook = answered(edition, total="def total(prices):\n    return 5")
    assert [checker.check(lesson, notebook, "total").verdict for lesson in (edition, whole)] == ["pass", "fail"]


def test_broken_solution_is_not_published(checker):
    with pytest.raises(InputError, match="cannot be published"):
        learner_edition(lesson_of(section("a", cases("f()"), "1 / 0")), checker)


def test_edition_tells_rounding_noise_from_tiny_quantities_as_the_whole_lesson_does(checker):
    whole = lesson_of(
        section("rest", cases("rest(0.1)"), "def rest(x): return x + 0.2 - 0.3"),
        section("photon", cases("energy(5e14)"), "def energy(f): return 6.626e-34 * f"),
    )
    edition = parse_lesson(lesson_yaml(learner_edition(whole, checker)), "edition.yaml")
    assert checker.try_answer(edition, "rest", "def rest(x): return x - 0.3 + 0.2").verdict == "pass"
    assert checker.try_answer(edition, "photon", "def energy(f): return 6.626e-34 / f").verdict == "fail"
