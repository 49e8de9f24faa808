import pytest

from tests.lessons import TOTAL, cases, lesson_of, section

GENERATE = "def generate(rng, size):\n    return f'total({[rng.randint(0, 9) for _ in range(size)]})'"
PLOT = "import matplotlib.pyplot as plt\nplt.bar(['a', 'b'], [1, 2])\nplt.title('Sales')\nplt.show()"
AXES = "import matplotlib.pyplot as plt\nfig, ax = plt.subplots()\nax.bar(['a', 'b'], [1, 2], color='red')\n"


def judged(checker, check, solution, answer):
    result = checker.try_answer(lesson_of(section("x", check, solution)), "x", answer)
    return f"{result.verdict}: {result.feedback}"


def test_the_smallest_failing_generated_call_is_shown(checker):
    check = cases("total([2, 3])", generate=GENERATE)
    assert judged(checker, check, TOTAL, "def total(p): return sum(p) if p else None").startswith("fail: `total([])`")
    assert judged(checker, check, TOTAL, "def total(p): return sum(set(p))").startswith("fail")
    assert judged(checker, check, TOTAL, "def total(p): return sum(p)").startswith("pass")


@pytest.mark.parametrize(
    ("word", "answer", "allowed"),
    [
        ("sorted", "x = sorted([1])", False),
        ("sorted", "s = sorted\nx = s([1])", False),
        ("sum", "sum = sum([1])", False),
        ("sum", "sum = 0\nfor n in [1]: sum += n", True),
        ("sum", "for n in [1]:\n    sum = n\nprint(sum)", True),
        ("sum", "def f(p):\n    sum = 0\n    return sum", True),
        ("sum", "x = 'sum'  # sum", True),
        ("sum", "%time x = sum([1])", False),
        ("sort", "def sort(p): return p\nsort([1])", True),
        ("sort", "def f(p): return sort(p)\ndef sort(p): return p", True),
        ("sort", "def sort(p): p.sort()", False),
        ("sort", "getattr([], 'sort')()", False),
        ("sort", "class A:\n    def sort(self): ...\nA().sort()", True),
        ("mean", "from statistics import mean as m", False),
        ("statistics", "import statistics as s", False),
        ("math.sqrt", "import math as m\nm.sqrt(4)", False),
        ("math.sqrt", "import math\nmath.floor(4)", True),
        ("for", "x = [n for n in []]", False),
        ("recursion", "def f(n): return n and f(n - 1)", False),
    ],
)
def test_forbid_goes_by_the_syntax_tree(checker, word, answer, allowed):
    assert judged(checker, {"type": "noError", "forbid": [word]}, "", answer).startswith("pass" if allowed else "fail")


def test_require_accepts_either_alternative(checker):
    check = {"type": "noError", "require": ["while|recursion"]}
    assert judged(checker, check, "", "while False: pass").startswith("pass")
    assert "use `while` or `recursion`" in judged(checker, check, "", "x = 'while'")


def test_expected_exceptions(checker):
    solution = "def f(n):\n    if n < 0:\n        raise ValueError('negative')\n    return n"
    for case in ({"call": "f(-1)", "raises": "ValueError"}, "f(-1)"):
        assert judged(checker, cases(case), solution, "def f(n): int('x')").startswith("pass")
        assert "should raise `ValueError`" in judged(checker, cases(case), solution, "def f(n): return n")
        assert "should raise `ValueError`" in judged(checker, cases(case), solution, "def f(n): return n[0]")


@pytest.mark.parametrize("expected", [None, "Hi Ada", "Who? Hi Ada"])
def test_scripted_input(checker, expected):
    check = {"type": "output", "stdin": ["Ada"], **({"expected": expected} if expected else {})}
    assert judged(checker, check, "print('Hi', input('Name: '))", "print('Hi', input('Who? '))").startswith("pass")
    assert judged(checker, check, "print('Hi', input('Name: '))", "print('Hi', input(), input())").startswith("error")


def test_changed_arguments(checker):
    keeps = cases("last([1, 2])", arguments="unchanged")
    said = judged(checker, keeps, "def last(p): return p[-1]", "def last(p): return p.pop()")
    assert "the value passed in is `[1]`, and it should be `[1, 2]`" in said
    in_place = "def grow(p): p.append(1)"
    assert judged(checker, cases("grow([])"), in_place, "def grow(p): p += [1]").startswith("pass")
    assert judged(checker, cases("grow([])"), in_place, "def grow(p): p = p + [1]").startswith("fail")


def test_a_call_that_only_prints_is_judged_by_what_it_prints(checker):
    assert judged(checker, cases("hi()"), "def hi(): print('hi')", "def hi(): print('ho')").startswith("fail")


def test_files_written(checker):
    check, solution = {"type": "noError", "writes": "out.txt"}, "print('a\\nb', file=open('out.txt', 'w'))"
    assert judged(checker, check, solution, "open('out.txt', 'w').write('a\\r\\nb')").startswith("pass")
    assert "did not write `out.txt`" in judged(checker, check, solution, "1")
    assert "Line 2" in judged(checker, check, solution, "open('out.txt', 'w').write('a\\nc')")


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (AXES + "ax.set(title='Sales', ylabel='Units')", "pass"),
        (AXES, "the title"),
        (PLOT.replace("[1, 2]", "[2, 1]"), "the bars"),
        (PLOT.replace("'a'", "'c'"), "the categories"),
        (PLOT.replace("bar(", "barh("), "direction"),
        ("1", "did not draw"),
    ],
)
def test_figures_by_their_data_and_labels(checker, answer, words):
    assert words in judged(checker, {"type": "noError", "figure": True}, PLOT, answer)
