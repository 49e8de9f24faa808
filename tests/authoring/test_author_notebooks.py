import base64
import json
from pathlib import Path

import nbformat
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from codaro_jupyter.authoring.author_reading import AUTHOR_KEY
from codaro_jupyter.authoring.author_writing import author_notebook, starter_notebook
from codaro_jupyter.authoring.importing import import_notebook
from codaro_jupyter.authoring.yaml_text import lesson_yaml, plain_data, same_data
from codaro_jupyter.curriculum.loading import parse_lesson
from codaro_jupyter.curriculum.model import Lesson
from codaro_jupyter.curriculum.notebook import lesson_cells, notebook_bytes
from codaro_jupyter.errors import InputError
from tests.authoring.sources import code, imported, md, notebook
from tests.lessons import TOTAL, cases, lesson_of, section

YAML = """\
# Week 3.
meta: {id: totals, title: Totals}   # keep this id
sections:
  # The easy one.
  - id: add-up
    title: Add up
    goal: Sum a list.
    tips: Start at zero.
    snippet: |
      sum([1, 2])
    points: 2
    exercise:
      prompt: Write `total`.   # no sum!
      starterCode: |
        def total(prices):
            pass
      solution: |
        def total(prices):
            if None in prices:
                raise ValueError
            return sum(prices)
      hints: [Loop.]
    check:
      type: cases
      cases:
        - {call: "total([2, 3])", expected: 5}  # by hand
        - {call: "total([0.1, 0.2])", expected: 0.3}
        - {call: "total([None])", raises: ValueError, hidden: true}
  # To be written.
  - id: later
    title: Later
"""
HALF = "def half(n):\n    ### BEGIN SOLUTION\n    return n / 2\n    ### END SOLUTION"


def read(document):
    return import_notebook(json.loads(notebook_bytes(document)), Path("nowhere/sample.ipynb"))


def built(text=YAML):
    return author_notebook(parse_lesson(text, "lesson.yaml"), text)


def edited(document, old, new):
    (cell,) = [cell for cell in document["cells"] if old in cell["source"]]
    cell["source"] = cell["source"].replace(old, new)
    return document


def run(document):
    scope = {}
    for cell in document["cells"]:
        if cell["cell_type"] == "code":
            exec(cell["source"], scope)
    return scope


def test_ordinary_notebook_is_a_lesson(checker):
    found = imported(
        md("# Halves\n\nA short one."),
        code("import math"),
        md("## Dividing\n\n`/` gives a float.\n\n### An example"),
        code("7 / 2"),
        md("Write `half`."),
        code(HALF, **{AUTHOR_KEY: {"hints": ["Divide."], "points": 2, "outcomes": ["numbers"]}}),
        code(
            "#| forbid: [divmod]\nbig = 10\nassert half(4) == 2\n### BEGIN HIDDEN TESTS\nassert half(big) == 5\n### END HIDDEN TESTS"
        ),
        md("## Asserting"),
        code("assert 1 < 2"),
    )
    lesson, task = found.lesson, found.lesson.task("dividing")
    assert (lesson.meta.title, lesson.intro.direction, lesson.setup, found.notes) == (
        "Halves",
        "A short one.",
        "import math",
        [],
    )
    assert [(s.title, s.snippet) for s in lesson.sections] == [("Dividing", "7 / 2"), ("Asserting", "assert 1 < 2")]
    assert (task.exercise.prompt, task.exercise.starter_code) == ("Write `half`.", "def half(n):\n    ...")
    assert (task.exercise.hints, task.exercise.points, task.outcomes, task.check.forbid) == (
        ["Divide."],
        2,
        ["numbers"],
        ["divmod"],
    )
    verdicts = [checker.try_answer(lesson, "dividing", f"def half(n):\n    return {x}").verdict for x in ("n / 2", "2")]
    assert verdicts == ["pass", "fail"]
    assert list(found.roles.values()) == [
        "title",
        "setup",
        "tests",
        "prose",
        "snippet",
        "prose",
        "solution",
        "prose",
        "snippet",
    ]
    assert found.sections["dividing"].cells == [f"cell-{n}" for n in range(2, 7)]
    assert found.sections["dividing"].settings == "cell-5"


def test_test_takes_along_what_an_earlier_one_defined(checker):
    lesson = imported(
        *(md("## One"), code(HALF), code("from math import isclose\nassert isclose(half(1), 0.5)")),
        *(md("## Two"), code("### BEGIN SOLUTION\nx = 1\n### END SOLUTION"), code("assert isclose(x, 1)")),
    ).lesson
    assert lesson.task("two").check.code == "from math import isclose\nassert isclose(x, 1)"
    assert checker.try_answer(lesson, "two", "x = 1").verdict == "pass"


def test_hidden_tests_in_the_solution_cell_stay_out_of_the_starter():
    lesson = imported(
        md("## One"), code(f"{HALF}\n### BEGIN HIDDEN TESTS\nassert half(8) == 4\n### END HIDDEN TESTS")
    ).lesson
    assert lesson.task("one").check.tests[0].hidden
    assert not any("half(8)" in cell.source for cell in lesson_cells(lesson))


def test_five_exercises_take_sixteen_cells_and_run():
    check = cases({"call": "total([2, 3])", "expected": "5"}, {"call": "total([])", "hidden": True}, forbid="sum")
    document = author_notebook(lesson_of(*(section(f"s{n}", check, TOTAL, explanation="Why.") for n in range(5))))
    nbformat.validate(document)
    assert len(document["cells"]) == 16
    assert "assert total([2, 3]) == 5" in document["cells"][3]["source"]
    run(document)


def test_notebook_runs_whatever_its_cases_do():
    assert run(built())["total"]([2, 3]) == 5


def test_yaml_comes_back_to_the_letter():
    assert read(built()).yaml == YAML


@pytest.mark.parametrize(
    ("old", "new", "was", "now"),
    [
        ("return sum(prices)", "return sum(prices, 0)", None, None),
        ("Sum a list.", "Add a list up.", None, None),
        ("Write `total`.", "Write `tally`.", None, None),
        ("== 5", "== 6", "expected: 5", "expected: '6'"),
        ("## Later", "## Soon", "title: Later", "title: Soon"),
    ],
)
def test_edit_changes_only_its_own_line(old, new, was, now):
    def words(text):
        return text.replace('"', "").replace("'", "").split()

    assert words(read(edited(built(), old, new)).yaml) == words(YAML.replace(was or old, now or new))


def test_settings_and_new_sections_come_back_with_the_comments():
    document = edited(built(), "## Later", "## Later\n\nSoon.\n\n## Last")
    next(c for c in document["cells"] if "hints" in c["metadata"].get(AUTHOR_KEY, {}))["metadata"][AUTHOR_KEY] |= {
        "points": 3,
        "hints": [],
    }
    found = read(document)
    assert [s.id for s in found.lesson.sections] == ["add-up", "later", "last"]
    assert (found.lesson.task("add-up").exercise.points, found.lesson.task("add-up").exercise.hints) == (3, [])
    assert found.notes == [] and "  # The easy one.\n  - id: add-up" in found.yaml


def test_comments_of_a_deleted_section_are_kept():
    document = built()
    del document["cells"][1:-1]
    found = read(document)
    assert [s.id for s in found.lesson.sections] == ["later"]
    assert all(line[line.index("#") :] in found.yaml for line in YAML.splitlines() if "#" in line)


def test_edit_under_an_alias_changes_one_place():
    text = "meta: {id: a, title: A}\nsections:\n- {id: a, title: A, tips: &t [One.]}  # shared\n- {id: b, title: B, tips: *t}\n"
    found = read(edited(built(text), "## B\n\n> **Tip:** One.", "## B\n\n> **Tip:** Two."))
    assert [s.tips for s in found.lesson.sections] == [["One."], ["Two."]]
    assert "# shared" in found.yaml


def test_attached_image_goes_both_ways():
    image = {"image/png": base64.b64encode(b"\x89PNG not really").decode()}
    bundle = {"text/plain": "A caption", **image}
    found = imported(md("## Look\n\n![a](attachment:my%20image.png)") | {"attachments": {"my image.png": bundle}})
    ((name, content),) = found.lesson.file_contents.items()
    assert content == b"\x89PNG not really" and f"![a]({name})" in found.lesson.sections[0].explanation
    document = author_notebook(found.lesson, found.yaml)
    nbformat.validate(document)
    assert list(document["cells"][1]["attachments"].values()) == [image]
    assert read(document).yaml == found.yaml


def test_starter_notebook_is_a_sound_lesson(checker):
    document = starter_notebook("mine", "My lesson")
    nbformat.validate(document)
    run(document)
    lesson = read(document).lesson
    (task,) = lesson.tasks()
    assert (lesson.meta.id, lesson.meta.title) == ("mine", "My lesson")
    tried = [checker.try_answer(lesson, task.id, code) for code in (task.exercise.solution, task.exercise.starter_code)]
    assert [result.verdict for result in tried] == ["pass", "fail"]


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ([], "is empty"),
        ([md("## A"), code("### BEGIN SOLUTION\nx = 1")], "cell 2: BEGIN SOLUTION has no END"),
        ([md("## A"), code("x = 1 ### BEGIN SOLUTION")], "cell 2: .* learners would see this code"),
        ([md("## A"), code(HALF), code("#| forbd: [x]\nassert 1")], "cell 3: check.forbd: .* Did you mean forbid"),
        ([md("## A"), code(HALF, **{AUTHOR_KEY: {"points": -1}})], "cell 2: exercise.points"),
        ([md("## A", **{AUTHOR_KEY: 3})], "cell 1: codaroAuthor must be a block"),
    ],
)
def test_faults_name_their_cell(cells, message):
    with pytest.raises(InputError, match=message):
        imported(*cells)


def test_other_languages_and_learners_notebooks_are_refused():
    for metadata, message in (
        ({"kernelspec": {"language": "R"}}, "is in R"),
        ({"codaro": {"lesson": "a"}}, "learner's"),
    ):
        with pytest.raises(InputError, match=message):
            read(notebook(md("## A")) | {"metadata": metadata})


AWKWARD = [
    *(
        "## Heading",
        "# Top",
        "#### Your turn",
        "---",
        "```",
        "> **Tip:** no",
        "**Goal:** no",
        "*aside*",
        "",
        " x ",
        "\t",
    ),
    *(
        "### BEGIN SOLUTION",
        "### END HIDDEN TESTS",
        "### BEGIN STARTER",
        "#| a: [",
        "# AUTOTEST x",
        "assert x",
        "%%time",
    ),
    *("a: b # c", "한글 😀", "null", "08", '"""', "\\", "![](attachment:a.png)", "x\ry", "\x85\u2028", "- item", "? k"),
]
ORDINARY = ["Some words.", "More: 한글, `code` # and so on", "x = 1", "y = [x, 2]"]


def lessons(lines):
    text = st.lists(st.sampled_from(lines), min_size=1, max_size=3).map("\n".join)
    name = st.sampled_from([line for line in lines if line])
    source = (
        st.lists(st.sampled_from(["x = 1", "y = [x, 2]"]), min_size=1, max_size=3).map("\n".join)
        if lines is ORDINARY
        else text
    )
    many = st.lists(text, max_size=2)

    def part(required, **optional):
        return st.fixed_dictionaries(required, optional=optional)

    options = {"hidden": st.booleans(), "points": st.sampled_from([0, 0.5, 2]), "message": text, "stdin": many}
    call = st.sampled_from(["f(1)", "f('a')", "s = [1]\ns.pop()", "x == 1", "(a, b)"])
    case = part({"call": call}, expected=st.sampled_from(["5", "0.5", "'a'", "[1, None]", "float('nan')"]), **options)
    rules = {"forbid": st.just(["sum"]), "stdin": many, "timeoutSeconds": st.just(2)}
    generate = st.just("def generate(rng, size):\n    return 'f(1)'\n")
    filled = source.filter(str.strip)
    test = st.sampled_from(["assert x", "for n in y:\n    assert n, 'no'"]) if lines is ORDINARY else filled
    check = st.one_of(
        part({"type": st.just("cases"), "cases": st.lists(case, min_size=1, max_size=3)}, generate=generate, **rules),
        part(
            {"type": st.just("asserts"), "code": test},
            tests=st.lists(part({"code": test}, **options), max_size=2),
            **rules,
        ),
        part({"type": st.just("output")}, expected=text),
        part({"type": st.sampled_from(["variable", "noError", "unchecked"])}, **rules),
    )
    passages = st.lists(part({"text": text, "code": source}), max_size=2)
    cell = {"starterCode": source, "solution": source, "after": passages}
    exercise = part(
        {"prompt": text},
        hints=many,
        points=st.sampled_from([0, 2.5]),
        predict=part({"prompt": text}),
        moreCells=st.lists(part({"prompt": text}, markdown=st.booleans(), **cell), max_size=1),
        **cell,
    )
    shown = {"subtitle": name, "goal": text, "why": text, "explanation": text, "tips": many, "outcomes": st.just(["o"])}
    with_code = {"snippet": source}, {"snippet": filled, "examples": passages}
    sections = st.one_of(
        part({"title": name, **more, **task}, **shown)
        for more in with_code
        for task in ({}, {"exercise": exercise, "check": check})
    )

    def numbered(prefix):
        return lambda cards: [{"id": f"{prefix}{n}", **card} for n, card in enumerate(cards)]

    return part(
        {
            "meta": part({"id": name, "title": name}, keywords=many),
            "sections": st.lists(sections, min_size=1, max_size=3).map(numbered("s")),
        },
        intro=part({}, direction=text, benefits=many),
        setup=source,
        files=st.dictionaries(st.sampled_from(["a.txt", "type", "d/1"]), text, max_size=2),
        review=st.lists(part({"title": name, "exercise": exercise, "check": check}), max_size=1).map(numbered("r")),
    ).map(Lesson.model_validate)


QUICK = settings(
    max_examples=60, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)


@QUICK
@given(lessons(AWKWARD))
def test_any_lesson_comes_back_whole(lesson):
    text = "# A comment.\n" + lesson_yaml(lesson)
    assert parse_lesson(text, "lesson.yaml").as_json() == lesson.as_json()
    assert read(author_notebook(lesson, text)).yaml == text


@QUICK
@given(lessons(ORDINARY))
def test_cells_alone_hold_an_ordinary_lesson(lesson):
    document = author_notebook(lesson)
    del document["metadata"][AUTHOR_KEY]["yaml"]
    expected = plain_data(lesson.model_copy(update={"files": {}}))
    found = plain_data(read(document).lesson)
    assert same_data(found, expected)
