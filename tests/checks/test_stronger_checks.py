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
        ("recursion", "def a(n): return n and b(n - 1)\ndef b(n): return a(n)", False),
        ("recursion", "f = lambda n: n and f(n - 1)", False),
        ("recursion", "class A:\n    def f(me, n): return n and me.f(n - 1)", False),
        ("recursion", "class A:\n    def pop(self): return self.items.pop()", True),
        ("sort", "class A:\n    def sort(self): ...\n[2, 1].sort()", False),
        ("count", "class A:\n    def __init__(self): self.count = 0\nA().count", True),
        ("sorted", "x = eval('sorted([1])')", False),
        ("math.sqrt", "from math import *\nsqrt(4)", False),
        ("math", "__import__('math')", False),
        ("**", "x = 2 ** 2", False),
        ("in", "for n in [1]: pass", True),
        ("elif", "if 1: pass\nelse:\n    if 2: pass", True),
        ("list", "x = [1]", True),
    ],
)
def test_forbid_goes_by_the_syntax_tree(checker, word, answer, allowed):
    assert judged(checker, {"type": "noError", "forbid": [word]}, "", answer).startswith("pass" if allowed else "fail")


def test_require_accepts_either_alternative(checker):
    check = {"type": "noError", "require": ["while|recursion"]}
    assert judged(checker, check, "", "while False: pass").startswith("pass")
    assert "use `while` or `recursion`" in judged(checker, check, "", "x = 'while'")


@pytest.mark.parametrize(
    ("word", "answer"),
    [
        ("elif", "if 1: pass\nelif 2: pass"),
        ("dict", "x = {1: 2}"),
        ("%", "x = 5\nx %= 2"),
        ("recursion", "class A:\n    def size(self): return sum(child.size() for child in self.children)"),
    ],
)
def test_require_knows_constructs_and_operators(checker, word, answer):
    check = {"type": "noError", "require": [word]}
    assert judged(checker, check, "", answer).startswith("pass")
    assert judged(checker, check, "", "if 1: x = 2").startswith("fail")


def test_a_missing_function_is_not_the_expected_exception(checker):
    assert judged(checker, cases({"call": "f()", "raises": "Exception"}), "", "def g(): ...").startswith("error")


@pytest.mark.parametrize("call", ["len(f([2, 1]))", "f([2, 1]) == [1, 2]", "f([2, 1])[0]", "f([2, 1]).count(1)"])
def test_arguments_are_watched_inside_a_larger_expression(checker, call):
    check, solution = cases(call, arguments="unchanged"), "def f(p): return sorted(p)"
    assert judged(checker, check, solution, solution).startswith("pass")
    assert "the value passed in" in judged(checker, check, solution, "def f(p):\n    p.sort()\n    return p")


def test_a_csv_file_is_judged_by_its_rows(checker):
    check, solution = {"type": "noError", "writes": "o.csv"}, "print('a,b', file=open('o.csv', 'w'))"
    assert judged(checker, check, solution, solution.replace("a,b", '"a","b"')).startswith("pass")
    assert judged(checker, check, solution, solution.replace("a,b", '"a,b"')).startswith("fail")
    assert "It is empty" in judged(checker, check, solution, "f = open('o.csv', 'w')\nf.write('a,b')")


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


@pytest.mark.parametrize(
    ("ending", "verdict"),
    [
        ("age(); age()", "pass"),
        ("typed = input()\nprint(typed)", "pass"),
        ("age()\ndef age(): return 0", "error"),
        ("age = age()", "error"),
    ],
)
def test_trying_an_answer_on_typed_input_below_it_costs_nothing(checker, ending, verdict):
    check, solution = {"type": "cases", "cases": [{"call": "age()", "stdin": ["7"]}]}, "def age(): return int(input())"
    assert judged(checker, check, solution, f"{solution}\n{ending}").startswith(verdict)
    assert judged(checker, check, solution, "def age(): return input()\nage()").startswith("fail")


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
        (PLOT.replace("plt.bar(['a', 'b'], [1, 2])", "plt.bar('a', 1)\nplt.bar('b', 2)"), "pass"),
        (PLOT.replace("[1, 2]", "[2, 1]"), "the bars"),
        (PLOT.replace("'a'", "'c'"), "the categories"),
        (PLOT.replace("bar(", "barh("), "direction"),
        ("1", "did not draw"),
    ],
)
def test_figures_by_their_data_and_labels(checker, answer, words):
    assert words in judged(checker, {"type": "noError", "figure": True}, PLOT, answer)


TWO_LINES = "plt.plot([1, 2], label='a'); plt.plot([3, 4], label='b'); plt.legend()"


@pytest.mark.parametrize(
    ("solution", "answer", "words"),
    [
        ("plt.plot([1, 2])", "plt.plot([1, 2]); plt.show(); plt.close()", "pass"),
        ("plt.plot([1, 2]); plt.title('T')", "plt.plot([1, 2]); plt.show(); plt.title('T')", "number of charts"),
        (TWO_LINES, "plt.plot([3, 4]); plt.plot([1, 2]); plt.legend(['b', 'a'])", "pass"),
        (TWO_LINES, "plt.plot([3, 4], label='a'); plt.plot([1, 2], label='b'); plt.legend()", "the legend"),
        ("plt.hist([1, 2, 2, 3], bins=3)", "plt.hist([10, 20, 20, 30], bins=3)", "the bins"),
        ("plt.hist([1, 2, 2, 3], bins=3)", "plt.hist([1, 2, 2, 3], bins=3, rwidth=0.8)", "pass"),
        ("plt.hist([1, 2, 2, 3], bins=3, rwidth=0.8)", "plt.hist([1, 2, 2, 3], bins=3)", "pass"),
        (TWO_LINES, TWO_LINES.replace("plt.legend", "plt.figlegend"), "pass"),
        (TWO_LINES, TWO_LINES.replace("; plt.legend()", ""), "the legend"),
        ("plt.bar([2020, 2021], [1, 2])", "plt.bar([0, 1], [1, 2])", "the categories"),
        ("plt.bar([2020, 2021], [1, 2])", "plt.bar(['2020', '2021'], [1, 2])", "pass"),
        ("plt.bar('a', 1); plt.bar('a', 2, bottom=1)", "plt.bar('a', 1); plt.bar('a', 2)", "stacking"),
        ("plt.pie([1, 2], labels=['a', 'b'])", "plt.pie([1, 2], labels=['b', 'a'])", "the categories"),
        ("plt.fill_between([1, 2], [3, 4])", "plt.fill_between([1, 2], [3, 9])", "the filled areas"),
        ("plt.semilogy([1, 2])", "plt.plot([1, 2])", "the scales"),
        ("plt.subplots(1, 2)[0].suptitle('T')", "plt.subplots(1, 2)", "the whole figure"),
    ],
)
def test_figures_are_judged_as_a_notebook_would_show_them(checker, solution, answer, words):
    start = "import matplotlib.pyplot as plt\n"
    assert words in judged(checker, {"type": "noError", "figure": True}, start + solution, start + answer)


@pytest.mark.parametrize("stated", [{}, {"expected": "3.313e-19"}])
@pytest.mark.parametrize(
    ("formula", "verdict"), [("f * h", "pass"), ("h / f", "fail"), ("2 * h * f", "fail"), ("0", "fail")]
)
def test_a_lesson_on_very_small_quantities_tells_them_apart(checker, stated, formula, verdict):
    check = cases({"call": "energy(5e14)", **stated})
    lesson = lesson_of(section("photon", check, "def energy(f): return h * f"), setup="h = 6.626e-34")
    assert checker.try_answer(lesson, "photon", f"def energy(f): return {formula}").verdict == verdict


def test_rounding_noise_in_the_solutions_own_value_is_no_difference(checker):
    lesson = lesson_of(section("rest", {"type": "variable", "name": "rest"}, "rest = 0.1 + 0.2 - 0.3"))
    assert checker.try_answer(lesson, "rest", "rest = 0.1 - 0.3 + 0.2").verdict == "pass"
    assert checker.try_answer(lesson, "rest", "rest = 1e-6").verdict == "fail"
