"""The scores of `SUBMISSIONS` are those that `otter run` 7.0 gives the same answers."""

import pytest

from codaro_jupyter.checks.submission import solved_notebook
from codaro_jupyter.classroom.marker import Marker
from codaro_jupyter.curriculum.cells import from_nbformat
from codaro_jupyter.curriculum.notebook import lay_files, lesson_cells
from codaro_jupyter.errors import InputError
from tests.authoring.sources import block, code, imported, md, notebook, question, ran, raw, results, scores

PROMPTS = {
    "q1": "**Question 1.** Set `total` to the sum of the prices.",
    "q2": "**Question 2.** Write `greet`, which prints a greeting for a name.",
    "q3": "**Question 3.** Roll a die with `random` and keep it in `roll`.",
    "q4": "Nothing to write here: this tests what you have done above.",
    "q5": "**Question 5.** Say in your own words why seeds matter.",
}
RIGHT = {
    "q1": "total = sum(prices)\nnames = ['a']",
    "q2": "def greet(name):\n    print('Hi', name)",
    "q3": "roll = random.randint(1, 1000)",
}
SETUP = "import random\nprices = [2, 3]"
CONFIG = '""" # BEGIN TEST CONFIG\npoints: 2\nhidden: true\nfailure_message: Add them all.\n""" # END TEST CONFIG\n'


def assignment():
    return [
        raw("# ASSIGNMENT CONFIG\ngenerate:\n    seed: 42\nexport_cell: false\nrun_tests: false"),
        md("# Shop"),
        code(SETUP),
        *question(
            "name: q1\npoints: 4",
            PROMPTS["q1"],
            [code("total = sum(prices) # SOLUTION"), code("names = ['a'] # SOLUTION")],
            [ran("total = 0\ntotal == 0", "True"), ran(CONFIG + "total", "5"), ran("names", "['a']")],
        ),
        *question(
            "name: q2\npoints: 2\nall_or_nothing: true",
            PROMPTS["q2"],
            [code("def greet(name):\n    # BEGIN SOLUTION\n    print('Hi', name)\n    # END SOLUTION")],
            [ran("callable(greet)", "True"), ran("greet('Al')", printed="Hi Al\n")],
        ),
        *question(
            "name: q3",
            PROMPTS["q3"],
            [code("random.seed(42) # SEED\nroll = random.randint(1, 1000) # SOLUTION")],
            [ran("roll != 0", "True"), ran("# HIDDEN\nroll", "655")],
        ),
        *question("name: q4\npoints: [1, 2]", PROMPTS["q4"], tests=[ran("assert total"), ran("len(prices)", "2")]),
        *question("name: q5\nmanual: true\npoints: 3", PROMPTS["q5"], [md("They repeat.")]),
    ]


def submission(**given):
    first, second = (RIGHT | given)["q1"].split("\n")
    return [
        code('# Initialize Otter\nimport otter\ngrader = otter.Notebook("sample.ipynb")'),
        md("# Shop"),
        code(SETUP),
        *(md(PROMPTS["q1"]), code(first), code(second), code('grader.check("q1")')),
        *(md(PROMPTS["q2"]), code((RIGHT | given)["q2"]), code('grader.check("q2")')),
        *(md(PROMPTS["q3"]), code((RIGHT | given)["q3"]), code('grader.check("q3")')),
        *(md(PROMPTS["q4"]), code('grader.check("q4")')),
        *(md(f"<!-- BEGIN QUESTION -->\n\n{PROMPTS['q5']}"), md("To repeat a run."), md("<!-- END QUESTION -->")),
    ]


SUBMISSIONS = {
    "right": ({}, (4, 2, 1, 3)),
    "untouched": (
        {"q1": "total = ...\nnames = ...", "q2": "def greet(name):\n    ...", "q3": "roll = ..."},
        (1, 0, 0.5, 3),
    ),
    "float for int": ({"q1": "total = 5.0\nnames = ['a']"}, (2, 2, 1, 3)),
    "first cell raises": ({"q1": "total = 1 / 0\nnames = ['a']"}, (2, 2, 1, 2)),
    "all or nothing": ({"q2": "def greet(name):\n    print('Ho', name)"}, (4, 0, 1, 3)),
    "mends an earlier answer later": (
        {"q1": "total = 0\nnames = ['a']", "q3": RIGHT["q3"] + "\ntotal = 5"},
        (4, 2, 1, 3),
    ),
}


@pytest.fixture(scope="module")
def lesson():
    return imported(*assignment()).lesson


@pytest.mark.parametrize("name", SUBMISSIONS)
def test_released_notebook_gets_otters_score(checker, lesson, name):
    given, expected = SUBMISSIONS[name]
    assert tuple(scores(checker, lesson, *submission(**given)).values()) == (*expected, 0)


def test_answers_are_found_and_otters_own_cells_never_matter(checker, lesson):
    cells = submission()
    cells[2]["source"] = f"import otter; grader = otter.Notebook()\n{SETUP}"
    cells[8]["source"] += '\ngrader.check("q2")'
    del cells[9]
    found = results(checker, lesson, *cells[1:], code("grader.check_all()"), code("grader.export(\n    pdf=False)"))
    assert [result.verdict for result in found.values()] == ["pass", "pass", "pass", "pass", "unchecked"]
    assert (found["q3"].source, found["q5"].source, found["q5"].max_score) == (RIGHT["q3"], "To repeat a run.", 3)


def test_right_answer_keeps_its_points_when_its_name_is_used_again_below(checker, lesson):
    """otter's own grading takes them away, though its check cell has said that the answer passes."""
    assert scores(checker, lesson, *submission(q3=RIGHT["q3"] + "\ntotal = 0"))["q1"] == 4


def test_question_with_no_check_cell_is_tested_after_the_last_cell(checker, lesson):
    cells = [cell for cell in submission(q3="names = ['b']") if cell["source"] != 'grader.check("q1")']
    assert scores(checker, lesson, *cells)["q1"] == 3


def test_another_assignment_with_the_same_question_names_is_not_this_one(checker, lesson):
    other = [
        code(SETUP),
        md("Find the longest river in the table."),
        code("river = 'Nile'"),
        code('grader.check("q1")'),
    ]
    assert results(checker, lesson, *other)["q1"].verdict == "missing"


def test_solution_passes_and_notebook_shows_no_secret(checker, lesson):
    solved = solved_notebook(lesson, lesson.task("q1"))
    assert [result.verdict for result in checker.check_all(lesson, solved)] == [*["pass"] * 4, "unchecked"]
    shown = "\n".join(cell.source for cell in lesson_cells(lesson))
    assert not any(secret in shown for secret in ("655", "sum(prices)", "They repeat", "42"))
    assert (lesson.max_points(), lesson.max_points(automatic=True)) == (13, 10)


@pytest.mark.parametrize(
    ("source", "starter", "solution"),
    [
        ("a, b = 1, 2 # SOLUTION", "a, b = ...", "a, b = 1, 2"),
        ("d['k'] = x == 1 #SOLUTION", "d['k'] = ...", "d['k'] = x == 1"),
        ("if x:\n    print(x, end='') # SOLUTION", "if x:\n    ...", "if x:\n    print(x, end='')"),
        ("y = 1 # SOLUTION NO PROMPT\nz = 2", "z = 2", "y = 1\nz = 2"),
        (
            '# BEGIN SOLUTION NO PROMPT\ny = 1\n# END SOLUTION\n""" # BEGIN PROMPT\ny = ___\n"""; # END PROMPT',
            "y = ___",
            "y = 1",
        ),
        ("# BEGIN IGNORE\nnote()\n# END IGNORE\nplot() # IGNORE\ny = 1 # SOLUTION", "y = ...", "y = 1"),
    ],
)
def test_solution_marks(source, starter, solution):
    exercise = imported(*question("name: q", "Do it.", [code(source)], [ran("assert 1")])).lesson.task("q").exercise
    assert (exercise.starter_code, exercise.solution) == (starter, solution)


def test_function_tests_get_their_variables_by_name(checker):
    tests = [
        code("def test_a(f):\n    assert f(1) == 1\n\ntest_a(f)"),
        code("def test_b(env):\n    assert env['k'] == 2"),
    ]
    config = raw("# ASSIGNMENT CONFIG\ntests:\n    ok_format: false")
    lesson = imported(
        config, *question("name: q", "Define the two of them.", [code("f, k = abs, 2 # SOLUTION")], tests)
    ).lesson
    cells = [md("Define the two of them."), code("k = 2"), code("f = abs"), code("grader.check('q')")]
    assert [scores(checker, lesson, *kept)["q"] for kept in (cells, [cells[0], *cells[2:]])] == [1, 0.5]


@pytest.mark.parametrize(
    "test", [code("x * 2"), code("x == 2"), ran("x > 1.5", "np.True_"), ran("x + 0.5", "np.float64(2.5)")]
)
def test_bare_expression_is_a_real_test_with_or_without_saved_output(checker, test):
    lesson = imported(*question("name: q", "Set x.", [code("x = 2 # SOLUTION")], [test])).lesson
    assert [checker.try_answer(lesson, "q", f"x = {n}").verdict for n in (2, 1)] == ["pass", "fail"]


def test_outputs_saved_under_older_libraries_still_hold(checker):
    warned = ran("pair[0]", "1.5")
    warned["outputs"].insert(0, {"output_type": "stream", "name": "stderr", "text": "FutureWarning"})
    tests = [ran("pair", "[1.5, 'a']"), ran("type(pair)", "list"), warned]
    solution = code("import numpy as np\npair = [np.float64(1.5), np.str_('a')] # SOLUTION")
    found = imported(raw("# ASSIGNMENT CONFIG\nfiles:\ngenerate:"), *question("name: q", "Set it.", [solution], tests))
    assert checker.try_answer(found.lesson, "q", found.lesson.task("q").exercise.solution).verdict == "pass"


def test_test_that_prints_and_shows_is_held_to_both(checker):
    tests = [ran("str(print(x))", "'None'", printed="2\n")]
    lesson = imported(*question("name: q", "Set x.", [code("x = 2 # SOLUTION")], tests)).lesson
    assert [checker.try_answer(lesson, "q", f"x = {n}").verdict for n in (2, 1)] == ["pass", "fail"]


def test_module_that_the_learner_writes_is_neither_a_file_nor_a_package(checker, tmp_path):
    (tmp_path / "mine.py").write_text("X = 1", encoding="utf-8")
    cells = question(
        "name: q", "Write it.", [code("%%writefile mine.py\nX = 1 # SOLUTION")], [ran("import mine\nmine.X", "1")]
    )
    lessons = [imported(*cells, folder=folder).lesson for folder in (tmp_path, tmp_path / "elsewhere")]
    assert [(lesson.files, lesson.meta.packages) for lesson in lessons] == [({}, [])] * 2
    verdicts = [checker.try_answer(lessons[0], "q", f"%%writefile mine.py\nX = {n}").verdict for n in (1, 2)]
    assert verdicts == ["pass", "fail"]


def test_unknown_import_is_declared_and_noted():
    found = imported(code("import pandas, helpers"), *question("name: q", "P", tests=[ran("assert 1")]))
    assert found.lesson.meta.packages == ["helpers", "pandas"]
    assert ": helpers." in found.notes[0]


def test_seed_variable_is_the_graders_in_a_check(checker):
    config = raw("# ASSIGNMENT CONFIG\nseed: {variable: rng_seed, autograder_value: 42, student_value: 7}")
    cells = question("name: q", "Use the seed.", [code("x = rng_seed + 1 # SOLUTION")], [ran("# HIDDEN\nx", "43")])
    lesson = imported(config, code("rng_seed = 42"), *cells).lesson
    assert lesson.setup == "rng_seed = 7"
    assert checker.try_answer(lesson, "q", "x = 1 + rng_seed").verdict == "pass"


def test_seed_line_fixes_an_answer_that_lacks_it(checker):
    lesson = imported(*assignment()[1:]).lesson
    assert checker.try_answer(lesson, "q3", RIGHT["q3"]).verdict == "pass"


def test_fenced_blocks_prompts_and_ignored_cells():
    fence = "```otter\n# {}\n```".format
    found = imported(
        code("## Ignore ##\nscratch = 1"),
        md(fence("BEGIN QUESTION\nname: q\nmanual: true\nexport: true") + "\n\nWhy?"),
        *block("PROMPT", md("_Because..._")),
        *block("SOLUTION", md("It is so.")),
        md(fence("END QUESTION")),
    )
    exercise = found.lesson.task("q").exercise
    assert (exercise.prompt, exercise.starter_code, exercise.solution) == ("Why?", "_Because..._", "It is so.")
    assert "cell 1" in found.notes[0] and "export" in found.notes[1]


def test_files_come_along_but_not_what_the_solution_wrote_and_the_graders_stay_hidden(tmp_path):
    for name in ("in.csv", "out.csv", "key.txt", "unused.txt"):
        (tmp_path / name).write_text("x", encoding="utf-8")
    solution = code("open('out.csv', 'w').write(open('in.csv').read() + open('gone.csv').read()) # SOLUTION")
    cells = question(
        "name: q", "Copy it.", [solution], [ran("assert open('out.csv').read() == open('key.txt').read()")]
    )
    found = imported(raw("# ASSIGNMENT CONFIG\nautograder_files: [key.txt]"), *cells, folder=tmp_path)
    assert sorted(found.lesson.files) == ["in.csv", "key.txt"]
    assert "gone.csv" in found.notes[0]
    lay_files(found.lesson, tmp_path / "learner")
    assert [path.name for path in (tmp_path / "learner").iterdir()] == ["in.csv"]


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        (question("name: q", "P")[:-1], "cell 1: BEGIN QUESTION has no END QUESTION"),
        (block("TESTS", ran("1")), "cell 1: # BEGIN TESTS is out of place"),
        (question("points: 1", "P"), "cell 1: The key name is missing"),
        (question("name: q\npoints: [1, 2]", "P", tests=[ran("1")]), "2 numbers for 1 tests"),
    ],
)
def test_faults_name_their_cell(cells, message):
    with pytest.raises(InputError, match=message):
        imported(*cells)


@pytest.mark.parametrize(
    ("right", "wrong", "test"),
    [
        ("x = 3", "x = '3'", ran("x", "3")),
        ("x = [2.0]", "x = [2]", ran("x", "[2.0]")),
        ("x = True", "x = 1", ran("x", "True")),
        ("x = {2, 1}", "x = [1, 2]", ran("x", "{1, 2}")),
        ("x = [2.5]", "x = [2]", ran("x", "[np.float64(2.5)]")),
        ("x = type('P', (), {'__repr__': lambda p: '(1, 2)'})()", "x = (2, 1)", ran("x", "(1, 2)")),
        ("x = range(2)", "x = [0, 1]", ran("x", "range(0, 2)")),
        ("f = lambda: 1", "f = lambda: print('debug') or 1", ran("f()", "1")),
        ("f = lambda: 1", "f = lambda: print('debug') or 1", ran("f() == 1", "True")),
        ("f = lambda: None", "f = lambda: 1", ran("f()")),
        ("f = lambda: print('a')", "f = lambda: print('a ')", ran("f()", printed="a\n")),
    ],
)
def test_a_doctest_goes_by_the_text_that_is_shown(checker, right, wrong, test):
    lesson = imported(*question("name: q", "Set it.", [code(f"{right} # SOLUTION")], [test, ran("1", "1")])).lesson
    assert [checker.try_answer(lesson, "q", given).verdict for given in (right, wrong)] == ["pass", "fail"]


def test_the_format_before_version_4(checker):
    def settings(text, kind="QUESTION"):
        return f"\n\n```\nBEGIN {kind}\n{text}\n```"

    found = imported(
        md(settings("generate: {seed: 42}", "ASSIGNMENT")),
        code(SETUP),
        md(PROMPTS["q1"] + settings("name: q1\npoints: [1, 2]")),
        code("total = sum(prices) # SOLUTION"),
        ran("# TEST\ntotal > 0", "True"),
        ran("## Hidden Test ##\ntotal * 111", "555"),
        md("**SOLUTION:** Stray."),
        md(PROMPTS["q5"] + settings("name: q5\nmanual: true\npoints: 3")),
        md("**SOLUTION:** They repeat."),
        md("The end."),
    )
    shown = "\n".join(cell.source for cell in lesson_cells(found.lesson))
    assert [text for text in ("555", "They repeat", "Stray", "BEGIN", "The end") if text in shown] == ["The end"]
    assert "cell 7" in found.notes[0] and found.lesson.max_points() == 6
    prompt = md(PROMPTS["q1"] + "\n<!--\nBEGIN QUESTION\nname: q1\n-->")
    handed_in = [[code(SETUP), prompt, code(f"total = {n}"), code("grader.check('q1')")] for n in (5, 4)]
    assert [scores(checker, found.lesson, *cells)["q1"] for cells in handed_in] == [3, 1]


def test_one_learner_who_mends_an_answer_below_does_not_decide_anothers_score(checker, lesson):
    marker, wrong = Marker(lesson, checker), "total = 0\nnames = ['a']"
    handed_in = [notebook(*submission(q1=wrong, q3=RIGHT["q3"] + more)) for more in ("\ntotal = 5", "")]
    assert [marker.mark(from_nbformat(one, "submitted"))[0].score for one in handed_in] == [4, 2]
