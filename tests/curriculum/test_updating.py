import random

from codaro_jupyter.curriculum.cells import Cell, from_nbformat
from codaro_jupyter.curriculum.loading import load_lesson
from codaro_jupyter.curriculum.notebook import card_cells, lesson_cells, nbformat_document
from codaro_jupyter.curriculum.overlay import translated
from codaro_jupyter.curriculum.updating import has_work, merge
from tests.lessons import answer_cell, answered, cases, lesson_of, section


def part(name, starter="x = ...", call="x", **more):
    return section(name, cases(call), "x = 1", starter, **more)


def updated(lesson, notebook):
    """The notebook after the merge and a save, which a second merge must leave alone."""
    cells = list(notebook.cells)
    for change in merge(lesson, notebook):
        ids = [cell.id for cell in cells]
        if change.old is None:
            assert change.new.id not in ids
            cells.insert(ids.index(change.after) + 1 if change.after else 0, change.new)
        else:
            position = ids.index(change.old.id)
            cells[position : position + 1] = [change.new] if change.new else []
    result = from_nbformat(nbformat_document(cells, notebook.lesson), "saved")
    assert merge(lesson, result) == []
    return result


def sources(notebook):
    return [cell.source for cell in notebook.cells]


def test_added_exercise_goes_in_place_and_answers_still_pass(checker):
    notebook = answered(lesson_of(part("a"), part("c")), a="x = 1", c="x = 2 - 1")
    lesson = lesson_of(part("a"), part("b"), part("c"))
    result = updated(lesson, notebook)
    assert sources(result) == sources(answered(lesson, a="x = 1", c="x = 2 - 1"))
    assert [r.verdict for r in checker.check_all(lesson, result)] == ["pass", "unattempted", "pass"]


def test_new_section_goes_below_the_learners_own_cells():
    notebook = answered(lesson_of(part("a")))
    notebook.cells.append(Cell(id="mine", source="# about a"))
    result = sources(updated(lesson_of(part("a"), part("b")), notebook))
    assert result.index("# about a") + 1 == result.index("## B")


def test_unchanged_lesson_changes_nothing_whatever_the_learner_did():
    lesson = lesson_of(part("a", snippet="1"), part("b", snippet="2"), {"id": "c", "title": "C"})
    notebook = answered(lesson, a="x = 5")
    notebook.cells[1].source += "\nmy note"
    notebook.cells = [cell for cell in notebook.cells if cell.source not in ("2", "## C")]
    answer_cell(notebook, "b").id = "pasted"
    assert merge(lesson, notebook) == []


def test_prose_and_checks_follow_the_lesson_and_only_untouched_code_does():
    notebook = answered(lesson_of(part("a", snippet="1"), part("b", snippet="2")), a="x = 5")
    next(cell for cell in notebook.cells if cell.source == "2").source = "22"
    new = [part(name, "x = 0", "x + 1", snippet="3", explanation="Now explained.") for name in "ab"]
    lesson = lesson_of(*new)
    expected = sources(answered(lesson, a="x = 5"))
    expected[-4] = "22"
    assert sources(updated(lesson, notebook)) == expected


def test_edited_prose_and_deleted_cells_are_not_fought_over():
    notebook = answered(lesson_of(part("a", snippet="1"), {"id": "b", "title": "B"}))
    notebook.cells[1].source = "## A, with my notes"
    notebook.cells = [cell for cell in notebook.cells if cell.source not in ("1", "## B")]
    lesson = lesson_of(part("a", snippet="2", why="New."), {"id": "b", "title": "B2"}, {"id": "c", "title": "C"})
    assert sources(updated(lesson, notebook)) == [*sources(notebook), "## C"]


def test_snippet_added_to_a_started_section_appears():
    lesson = lesson_of(part("a", snippet="1"), setup="import math")
    assert sources(updated(lesson, answered(lesson_of(part("a"))))) == sources(answered(lesson))


def test_removed_section_goes_unless_it_has_work_and_can_come_back():
    whole = lesson_of(part("a"), part("b"), part("c"))
    result = updated(lesson_of(part("a")), answered(whole, b="x = 7"))
    assert [cell.source for cell in result.cells if not cell.tag] == ["## B", "#### Your turn\n\nDo b.", "x = 7"]
    assert "## C" not in sources(result)
    back = updated(whole, result)
    assert sources(back) == sources(answered(whole, b="x = 7"))
    assert answer_cell(back, "b").source == "x = 7"


def test_review_cards_and_other_lessons_are_left_alone():
    review = [{key: value for key, value in part("r").items() if key != "title"}]
    old = lesson_of(part("a"), review=review)
    notebook = answered(old)
    notebook.cells += card_cells(old, old.review[0])
    assert sources(updated(lesson_of(part("a", "x = 0")), notebook))[-4:] == sources(notebook)[-4:]
    assert merge(lesson_of(part("z"), meta={"id": "other", "title": "Other"}), notebook) == []


def test_other_language_is_not_a_change(tmp_path):
    path = tmp_path / "a.yaml"
    text = "meta: {id: a, title: Lists}\nsections:\n- {id: s, title: First, snippet: '1'}\n"
    path.write_text(text, encoding="utf-8")
    (tmp_path / "a.ko.yaml").write_text("meta: {title: 리스트}\nsections: {s: {title: 처음}}", encoding="utf-8")
    english = load_lesson(path)
    korean = translated(english, "ko")
    assert merge(english, answered(korean)) == merge(korean, answered(english)) == []
    path.write_text(text.replace("'1'", "'2'"), encoding="utf-8")
    assert sources(updated(load_lesson(path), answered(korean))) == ["# 리스트", "## 처음", "2"]


def test_work_is_told_from_a_fresh_notebook():
    lesson = lesson_of(part("a"))
    assert not has_work(answered(lesson, a="x = ...  \n"))
    assert has_work(answered(lesson, a="x = 2"))


def test_no_run_of_edits_and_updates_loses_what_a_learner_wrote():
    for seed in range(60):
        rng = random.Random(seed)

        def some_lesson(rng=rng):
            names = sorted(rng.sample("abcde", rng.randint(1, 4)))
            return lesson_of(*(part(n, f"x = {rng.randint(0, 1)}", snippet=rng.choice(["", "1", "2"])) for n in names))

        notebook, written = answered(some_lesson()), set()
        for step in range(4):
            cell = rng.choice([c for c in notebook.cells if not (c.tag and c.tag.role == "check")])
            if cell.source in written:
                notebook.cells.insert(notebook.cells.index(cell), cell.model_copy(update={"id": f"copy{step}"}))
            elif rng.random() < 0.3:
                notebook.cells.remove(cell)
            else:
                cell.source = f"mine {step}"
                written.add(cell.source)
            lesson = some_lesson()
            notebook = updated(lesson, notebook)
            assert written <= set(sources(notebook))
            checks = [
                [c.source for c in cells if c.tag and c.tag.role == "check"]
                for cells in (notebook.cells, lesson_cells(lesson))
            ]
            assert checks[0] == checks[1]
