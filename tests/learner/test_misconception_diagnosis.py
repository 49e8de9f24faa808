import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from codaro_jupyter.i18n import speaking
from codaro_jupyter.learner.misconceptions import load_misconceptions
from codaro_jupyter.learner.misconceptions.trials import MAX_TRIALS
from tests.lessons import TOTAL, answered, cases, insert_above, lesson_of, section

CATALOG = load_misconceptions([])
SUM_TO = "def sum_to(n):\n    total = 0\n    for i in range(1, n + 1):\n        total += i\n    return total"
OWN_ENTRY = """\
misconceptions:
  - id: {id}
    title: round rounds up
    explanation: "`round` goes to the nearest whole number."
    detect:
      pattern: round($x, $*rest)
      fix: -(-$x // 1)
      proof: pass
    contrast: print(round(1.2))
    repair:
      exercise: {{prompt: Round up., solution: "n = 2"}}
      check: {{type: variable, name: n}}
"""


def diagnose(checker, lesson, source, catalog=CATALOG):
    notebook = answered(lesson, x=source)
    return catalog.diagnose(checker, lesson, notebook, checker.check(lesson, notebook, "x"))


def exercise(check, solution=TOTAL, **more):
    return lesson_of(section("x", check, solution, **more))


def folder_with(tmp_path, text):
    (tmp_path / "misconceptions").mkdir(exist_ok=True)
    (tmp_path / "misconceptions" / "ours.yaml").write_text(text, encoding="utf-8-sig", newline="\r\n")
    return tmp_path


@pytest.mark.parametrize("check", [cases("total([2, 3])"), {"type": "asserts", "code": "assert total([2, 3]) == 5"}])
def test_a_match_points_at_the_line_and_is_confirmed_by_its_fix(checker, check):
    [match] = diagnose(checker, exercise(check), TOTAL.replace("return result", "print(result)"))
    assert (match.id, match.line, match.confirmed) == ("print-instead-of-return", 5, True)
    assert "`print(result)`" in match.explanation and "return result" not in match.explanation


@pytest.mark.parametrize(
    "source", ["", TOTAL + "sorted([1])\nx = 1", TOTAL.replace("+=", "-="), "def total(p):\n    return ("]
)
def test_nothing_is_said_of_no_answer_a_right_one_or_an_unknown_mistake(checker, source):
    assert diagnose(checker, exercise(cases("total([2, 3])")), source) == []


def test_behaviour_decides_whether_a_pattern_is_a_mistake(checker):
    lesson = exercise(cases("sum_to(3)"), SUM_TO)
    source = SUM_TO.replace("1, n + 1", "n")
    assert [match.id for match in diagnose(checker, lesson, source)] == ["range-one-to-n"]
    assert diagnose(checker, lesson, source.replace("+= i", "+= 7")) == []


def test_dropping_a_forbidden_word_proves_nothing(checker):
    lesson = exercise(cases({"call": "once([1, 1])", "expected": [1]}, forbid=["set"]), "")
    assert diagnose(checker, lesson, "def once(p): return list(set(p))") == []


def test_the_mistake_that_caused_the_failure_comes_first(checker):
    source = TOTAL.replace("return result", "print(result)") + "def other():\n    return 1\n    print()"
    found = diagnose(checker, exercise(cases("total([2, 3])")), source)
    assert [(m.id, m.confirmed) for m in found] == [
        ("print-instead-of-return", True),
        ("code-after-return-runs", False),
    ]


def test_a_fix_that_gets_further_in_one_block_of_asserts_confirms(checker):
    lesson = exercise({"type": "asserts", "code": "assert f(2) == 4\nassert f(0) == 1"})
    assert [(m.id, m.confirmed) for m in diagnose(checker, lesson, "def f(n): return n ^ 2")] == [
        ("caret-is-power", True)
    ]


def test_a_hidden_failure_is_diagnosed_without_showing_its_case(checker):
    lesson = exercise(cases("sum_to(0)", {"call": "sum_to(731)", "hidden": True}), SUM_TO)
    [match] = diagnose(checker, lesson, SUM_TO.replace("n + 1", "n"))
    assert match.id == "range-one-to-n" and "731" not in match.model_dump_json()


def test_trials_use_the_learners_cells_above(checker):
    lesson = exercise(cases("total([2, 3])"))
    notebook = answered(lesson, x="def total(p):\n    print(add_up(p))")
    insert_above(notebook, "x", "add_up = sum")
    assert CATALOG.diagnose(checker, lesson, notebook, checker.check(lesson, notebook, "x"))[0].confirmed


def test_the_line_is_that_of_the_answer_cell_with_the_error(checker):
    more = {"moreCells": [{"solution": "b = 2"}]}
    lesson = exercise({"type": "variable", "name": "b"}, "a = 1", exercise=more)
    notebook = answered(lesson)
    first, second = (cell for cell in notebook.cells if cell.tag.role == "exercise")
    first.source, second.source = "a = 1", "b = 'No. ' + a"
    [match] = CATALOG.diagnose(checker, lesson, notebook, checker.check(lesson, notebook, "x"))
    assert match.id == "text-plus-number" and "`b = 'No. ' + a`" in match.explanation


def test_trials_are_few_and_a_fix_that_loops_is_cut_short(checker, monkeypatch):
    verdicts, try_answer = [], checker.try_answer

    def recorded(*arguments, **options):
        result = try_answer(*arguments, **options)
        verdicts.append(result.verdict)
        return result

    monkeypatch.setattr(checker, "try_answer", recorded)
    source = "def total(p):\n    n = 1\n" + "    if n > 0:\n        n += 1\n" * 20 + "    return n"
    assert diagnose(checker, exercise(cases("total([2, 3])")), source) == []
    assert 0 < len(verdicts) <= MAX_TRIALS and "timeout" not in verdicts


def test_threads_share_a_catalog_from_its_first_use(checker):
    catalog, lesson = load_misconceptions([]), exercise(cases("total([2, 3])"))
    with ThreadPoolExecutor(4) as pool:
        found = pool.map(lambda n: diagnose(checker, lesson, f"def total(p): print({n})", catalog), range(4))
        assert {matches[0].id for matches in found} == {"print-instead-of-return"}


@pytest.mark.parametrize(
    ("source", "error", "expected"),
    [
        ("if x = 1:\r\n    pass", None, [("equals-in-condition", 1)]),
        ("%matplotlib inline\nname.strip()\nprint(name)", None, [("string-method-in-place", 2)]),
        ("name.strip()", None, []),
        ("sales = read('sales.csv')", None, []),
        ("df['a', 'b']", ("KeyError", "('a', 'b')"), [("columns-without-list", 1)]),
        ("df['a', 'b']", None, []),
        ("'a' + 1", ("TypeError", 'can only concatenate str (not "int") to str'), [("text-plus-number", None)]),
        ("text = 'if x = 1: sorted(a)'  # if y = 2\ntext", None, []),
        ("sorted(a)\n" * 5000, None, []),
        ("x = " + "1 + " * 2000 + "1", None, []),
    ],
    ids=range(10),
)
def test_any_cell_is_matched_without_running_it(source, error, expected):
    assert [(match.id, match.line) for match in CATALOG.match_source(source, error)] == expected


def test_damaged_code_never_breaks_a_detector():
    rng = random.Random(0)
    sources = [source for entry in CATALOG.entries.values() for source in entry.examples.match]
    errors = [None, ("NameError", "name 'n' is not defined"), ("TypeError", "'function'"), ("RecursionError", "")]
    for _ in range(500):
        lines = f"{rng.choice(sources)}\n{rng.choice(sources)}".splitlines()
        del lines[rng.randrange(len(lines))]
        for match in CATALOG.match_source("\n".join(lines), rng.choice(errors)):
            assert match.line is None or lines[match.line - 1].strip()[:20] in match.explanation


def test_korean_readers_get_korean():
    entry = CATALOG.entries["sorted-in-place"]
    english = entry.repair_lesson()
    with speaking("ko"):
        [match] = CATALOG.match_source("sorted(a)\nprint(a)")
        assert match.title == entry.ko.title == entry.repair_lesson().meta.title
        assert entry.ko.explanation in match.explanation
    assert entry.repair_lesson() is english and english.meta.id == "repair/sorted-in-place"
    assert english.sections[0].snippet == entry.contrast


@pytest.mark.parametrize("name", ["round-rounds-up", "sorted-in-place"])
def test_an_instructor_adds_or_replaces_an_entry_in_yaml(checker, tmp_path, name):
    catalog = load_misconceptions([folder_with(tmp_path, OWN_ENTRY.format(id=name))])
    assert catalog.problems == [] and set(catalog.entries) == {*CATALOG.entries, name}
    [match] = diagnose(
        checker, exercise(cases({"call": "boxes(1.2)", "expected": 2}), ""), "boxes = lambda n: round(n)", catalog
    )
    assert (match.id, match.title, match.confirmed) == (name, "round rounds up", True)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("round($x, $*rest)", "round($x", "ours.yaml:6: misconceptions[0].detect.pattern: A pattern must be Python"),
        ("-(-$x // 1)", "$y", "no wildcard $y"),
        ("-(-$x // 1)", "$rest", "as it is in the pattern"),
        ("      fix: -(-$x // 1)\n", "", "needs a fix"),
        ("proof: pass", "where: {x: <numbr>}", "<number>"),
        ("proof:", "prof:", "Did you mean proof?"),
    ],
)
def test_a_broken_file_is_reported_and_the_rest_still_works(tmp_path, old, new, words):
    catalog = load_misconceptions([folder_with(tmp_path, OWN_ENTRY.format(id="ours").replace(old, new))])
    assert words in "\n".join(catalog.problems)
    assert set(catalog.entries) == set(CATALOG.entries)
