import pytest

from codaro_jupyter.curriculum.catalog import Catalog
from codaro_jupyter.curriculum.loading import load_lesson
from codaro_jupyter.curriculum.overlay import translated
from codaro_jupyter.errors import InputError
from tests.libraries import write_lesson, write_yaml


def test_overlay_replaces_prose_and_leaves_the_rest(tmp_path):
    lesson = load_lesson(write_lesson(tmp_path, "a", text="Plain."))
    overlay = {
        "meta": {"title": "제목"},
        "intro": {"diagram": {"steps": [{"label": "하나"}]}},
        "sections": {"one": {"title": "첫째", "prompt": "푸세요", "hints": ["힌트"], "predict": "결과는?"}},
        "review": {"again": {"prompt": "다시"}},
    }
    write_yaml(tmp_path / "a.ko.yaml", overlay)
    korean = translated(lesson, "ko")
    card, exercise = korean.sections[0], korean.sections[0].exercise
    assert (korean.meta.title, korean.intro.diagram.steps[0].label, card.title) == ("제목", "하나", "첫째")
    assert (exercise.prompt, exercise.hints, exercise.predict.prompt) == ("푸세요", ["힌트"], "결과는?")
    assert korean.review[0].exercise.prompt == "다시"
    assert (card.explanation, exercise.solution, korean.path) == ("Plain.", "secretanswer = 1", lesson.path)
    assert lesson.sections[0].exercise.prompt == "Do one."
    assert translated(lesson, "en") is lesson


@pytest.mark.parametrize(
    ("sections", "message"), [({"one": {"solution": "x"}}, "Unknown key solution"), ({"two": {}}, "has no two")]
)
def test_overlay_holds_no_code_and_no_unknown_section(tmp_path, sections, message):
    lesson = load_lesson(write_lesson(tmp_path, "a"))
    write_yaml(tmp_path / "a.ko.yaml", {"sections": sections})
    with pytest.raises(InputError, match=rf"a\.ko\.yaml.*{message}"):
        translated(lesson, "ko")


def test_catalog_follows_a_new_overlay(tmp_path):
    write_lesson(tmp_path, "a", "Title")
    catalog = Catalog([tmp_path], tmp_path / ".cache")
    assert catalog.lesson("a", "ko").meta.title == "Title"
    write_yaml(tmp_path / "a.ko.yaml", {"meta": {"title": "제목"}})
    assert catalog.lesson("a", "ko").meta.title == "제목"
    catalog.refresh()
    assert (catalog.info("a").title_in("ko"), catalog.info("a").title_in("en")) == ("제목", "Title")
