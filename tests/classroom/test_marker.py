from codaro_jupyter.checks.checker import Checker
from codaro_jupyter.classroom.marker import Marker
from codaro_jupyter.curriculum.cells import CellTag
from codaro_jupyter.learner.rounds import REPAIR
from tests.lessons import answered, insert_above, lesson_of, section

LESSON = lesson_of(section("x", {"type": "variable", "name": "x", "expected": "1"}, "x = 1"))


def test_the_same_answer_is_judged_once(checker):
    class Counting(Checker):
        runs = 0

        def check(self, *arguments, **options):
            self.runs += 1
            return super().check(*arguments, **options)

    counting = Counting(checker.sandbox)
    marker = Marker(LESSON, counting)
    assert [marker.mark(answered(LESSON, x="x = 1"))[0].verdict for _ in range(3)] == ["pass"] * 3
    assert counting.runs == 1


def test_the_same_answer_after_other_cells_is_judged_again(checker):
    marker, verdicts = Marker(LESSON, checker), []
    for above in ("y = 1", "y = 2"):
        notebook = answered(LESSON, x="x = y")
        insert_above(notebook, "x", above)
        verdicts.append(marker.mark(notebook)[0].verdict)
    assert verdicts == ["pass", "fail"]


def test_the_same_answer_with_other_files_is_judged_again(checker, tmp_path):
    marker, verdicts = Marker(LESSON, checker), []
    for value in (1, 2):
        (tmp_path / "mine.py").write_text(f"y = {value}", "utf-8")
        verdicts.append(marker.mark(answered(LESSON, x="import mine\nx = mine.y"), tmp_path)[0].verdict)
    assert verdicts == ["pass", "fail"]


def test_a_repair_card_lends_no_names_as_in_the_sidebar(checker):
    marker, verdicts = Marker(LESSON, checker), []
    for tag in (None, CellTag(role="exercise", section="repair", lesson=f"{REPAIR}some-idea")):
        notebook = answered(LESSON, x="x = y")
        insert_above(notebook, "x", "y = 1")
        next(cell for cell in notebook.cells if cell.source == "y = 1").tag = tag
        verdicts.append(marker.mark(notebook)[0].verdict)
    assert verdicts == ["pass", "error"]
