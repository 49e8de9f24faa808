"""Every bundled entry, run for real."""

import pytest

from codaro_jupyter.checks.submission import solved_notebook
from codaro_jupyter.curriculum.model import Lesson
from codaro_jupyter.i18n import language_of, speaking
from codaro_jupyter.learner.misconceptions import load_misconceptions
from codaro_jupyter.learner.misconceptions.detectors import DETECTORS
from tests.lessons import lesson_of, section

CATALOG = load_misconceptions([])
each_entry = pytest.mark.parametrize("entry", CATALOG.entries.values(), ids=CATALOG.entries)


def diagnosed(checker, lesson: Lesson, source):
    task = next(lesson.tasks())
    result = checker.try_answer(lesson, task.id, source)
    assert result.verdict in ("fail", "error", "timeout"), source
    return [match.id for match in CATALOG.diagnose(checker, lesson, solved_notebook(lesson, task), result)]


def test_the_catalog_is_whole():
    assert CATALOG.problems == []
    assert len(CATALOG.entries) >= 60
    assert {rule.detector for entry in CATALOG.entries.values() for rule in entry.detect} - {None} == set(DETECTORS)
    for entry in CATALOG.entries.values():
        assert len(entry.repair.exercise.hints) == 3 and entry.outcomes, entry.id
        assert entry.examples.match and entry.examples.no_match, entry.id
        with speaking("ko"):
            assert language_of(entry.title) == language_of(entry.explanation) == "ko", entry.id


@each_entry
def test_the_contrast_runs_and_the_repair_can_be_solved(checker, entry):
    contrast = lesson_of(section("run", {"type": "noError"}, entry.contrast))
    assert checker.try_answer(contrast, "run", entry.contrast).verdict == "pass"
    solution = entry.repair.exercise.solution
    assert checker.try_answer(entry.repair_lesson(), "repair", solution).verdict == "pass"
    assert CATALOG.match_source(solution, None) == []


@each_entry
def test_the_starter_and_the_examples_are_told_apart(checker, entry):
    lesson = entry.repair_lesson()
    for source in [entry.repair.exercise.starter_code, *entry.examples.match]:
        assert diagnosed(checker, lesson, source)[:1] == [entry.id], source
    for source in entry.examples.no_match:
        assert entry.id not in diagnosed(checker, lesson, source), source


def test_a_folder_that_cannot_be_read_is_named_and_the_others_still_count(tmp_path):
    (tmp_path / "misconceptions").symlink_to("misconceptions")
    catalog = load_misconceptions([tmp_path, tmp_path / "not-made-yet"])
    assert catalog.entries.keys() == CATALOG.entries.keys()
    assert [problem.partition(" cannot be read")[0] for problem in catalog.problems] == [
        str(tmp_path / "misconceptions")
    ]
