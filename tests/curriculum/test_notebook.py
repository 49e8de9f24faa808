import nbformat
import pytest

from codaro_jupyter.curriculum.cells import from_nbformat, read_notebook
from codaro_jupyter.curriculum.notebook import lay_files, lesson_cells, materialize, notebook_bytes
from codaro_jupyter.errors import InputError
from codaro_jupyter.markup import code_span
from tests.lessons import answer_cell, answered, cases, lesson_of, section


def sample(*first):
    hidden = {"call": "f('SECRET')", "expected": "'SECRET'", "hidden": True, "message": "SECRET"}
    more = {
        "hints": ["SECRET"],
        "moreCells": [{"solution": "SECRET", "seed": "SECRET", "after": [{"text": "So", "code": "2"}]}],
    }
    return lesson_of(
        *first,
        section("a/b", cases("f(1)", hidden, generate="SECRET = 1"), "SECRET", snippet="1", exercise=more),
        section("b", {"type": "asserts", "tests": [{"code": "SECRET", "hidden": True}]}, examples=[{"code": "3"}]),
        section("c", {"type": "output", "expected": "SECRET"}),
        section("d", {"type": "variable", "name": "x", "expected": "'SECRET'"}),
        section("e", {"type": "unchecked", "rubric": "SECRET"}, "SECRET", exercise={"markdown": True}),
        setup="import math",
        review=[{"id": "r", "exercise": {"prompt": "SECRET"}, "check": {"type": "noError"}}],
    )


def test_notebook_is_valid_and_holds_no_solution_hint_or_hidden_case():
    content = notebook_bytes(materialize(sample())).decode()
    nbformat.validate(nbformat.reads(content, 4))
    assert "SECRET" not in content and "f(1)" in content


def test_same_lesson_gives_the_same_bytes_and_ids_outlive_a_new_section():
    assert notebook_bytes(materialize(sample())) == notebook_bytes(materialize(sample()))
    ids = [cell.id for cell in lesson_cells(sample())]
    assert len(set(ids)) == len(ids)
    assert set(ids) < {cell.id for cell in lesson_cells(sample({"id": "new", "title": "New"}))}


def test_card_has_its_roles_in_order_and_a_locked_check():
    document = materialize(lesson_of(section("a", cases("f()"), snippet="1")))
    roles = [cell["metadata"]["codaro"]["role"] for cell in document["cells"]]
    assert roles == ["title", "explanation", "snippet", "explanation", "exercise", "check"]
    assert document["cells"][-1]["metadata"]["editable"] is False
    assert from_nbformat(document, "a").cells == lesson_cells(lesson_of(section("a", cases("f()"), snippet="1")))


def test_code_below_an_answer_runs_before_its_tests(checker):
    below = {"after": [{"code": "doubled = f(2)"}]}
    lesson = lesson_of(
        section("a", {"type": "asserts", "code": "assert doubled == 4"}, "f = lambda n: 2 * n", exercise=below)
    )
    assert [checker.try_answer(lesson, "a", f"f = lambda n: n + {k}").verdict for k in (2, 3)] == ["pass", "fail"]


def test_written_answer_is_unchecked_once_it_is_written(checker):
    lesson = sample()
    assert answer_cell(answered(lesson), "e").type == "markdown"
    verdicts = [checker.check(lesson, answered(lesson, e=text), "e").verdict for text in ("", "# Why\nBecause.")]
    assert verdicts == ["unattempted", "unchecked"]


def test_files_that_are_there_stay(tmp_path):
    (tmp_path / "a.txt").write_text("mine", encoding="utf-8")
    lay_files(lesson_of({"id": "a", "title": "A"}, files={"a.txt": "new", "d/b.txt": "한글"}), tmp_path)
    assert [(tmp_path / name).read_text(encoding="utf-8") for name in ("a.txt", "d/b.txt")] == ["mine", "한글"]


def test_code_stays_code_whatever_backticks_it_has():
    assert code_span("a`b") == "`` a`b ``"
    assert code_span("```\nx").strip() == "````\n```\nx\n````"


@pytest.mark.parametrize(
    "content", [b"", b"[]", b'{"cells": [1]}', b'{"cells": [{"cell_type": "x"}]}', b"[" * 100_000], ids=range(5)
)
def test_what_is_no_notebook_is_named(tmp_path, content):
    (tmp_path / "a.ipynb").write_bytes(content)
    with pytest.raises(InputError, match=r"a\.ipynb is"):
        read_notebook(tmp_path / "a.ipynb")
