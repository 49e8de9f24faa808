import json
import re
from pathlib import Path

import jsonschema
import pytest
from pydantic import ValidationError

from codaro_jupyter.authoring.schema import lesson_schema, schema_text
from codaro_jupyter.curriculum.loading import parse_lesson
from codaro_jupyter.curriculum.yaml_files import parse_yaml
from codaro_jupyter.errors import InputError, NotFoundError
from tests.lessons import cases, lesson_of, section

DOCS = Path(__file__).parents[2] / "docs"
TYPED = """
meta: {id: 08, title: 2024, keywords: sums}
sections:
  - id: 1.10
    title: 2027-01-02
    points: 2
    tips:
    exercise: {prompt: Add., hints: Count.}
    check: {type: cases, cases: [{call: f(), expected: [1, a, true, null]}, {call: g(), expected: 2.50}, {call: h(), expected: }]}
"""


def test_yaml_is_taken_as_people_type_it():
    lesson = parse_lesson(TYPED, "a.yaml")
    task = lesson.task("1.10")
    assert (lesson.meta.id, lesson.meta.title, lesson.meta.keywords, task.title) == (
        "08",
        "2024",
        ["sums"],
        "2027-01-02",
    )
    assert (task.exercise.hints, task.exercise.points) == (["Count."], 2)
    assert [case.expected for case in task.check.cases] == ["[1, 'a', True, None]", "2.5", None]


def test_only_ids_and_titles_are_required_and_the_rest_is_a_gap():
    lesson = lesson_of({"id": "a", "title": "A", "goal": "Learn."})
    assert "a.why" in lesson.contract_gaps() and "a.goal" not in lesson.contract_gaps()
    with pytest.raises(NotFoundError):
        lesson.task("a")


def test_automatic_points_are_told_from_the_whole():
    lesson = lesson_of(section("a", cases("f()"), points=0.1), section("b", {"type": "unchecked"}, points=0.2))
    assert (lesson.max_points(), lesson.max_points(automatic=True)) == (0.3, 0.1)


@pytest.mark.parametrize(
    ("sections", "more", "message"),
    [
        ([section("a", cases("f()"))] * 2, {}, "Two sections have the id a"),
        ([section("a", None)], {}, "needs a check"),
        ([section("a", cases())], {}, "at least one case"),
        ([section("a", cases("f("))], {}, "must be Python"),
        ([section("a", cases({"call": "f()", "expected": "1", "raises": "E"}))], {}, "not both"),
        ([section("a", cases("f()"), points=float("nan"))], {}, "finite"),
        ([section("a", cases("f()"), exercise={"markdown": True})], {}, "cannot be run"),
        ([section("a", cases("f()"))], {"files": {"../a.txt": "x"}}, "relative file name"),
        ([section("a", cases("f()"))], {"files": {"a.png": {"base64": "?!"}}}, "not valid base64"),
        ([section("a", cases("f()"))], {"meta": {"id": "a", "title": "A", "packages": "-e ."}}, "plain package name"),
    ],
)
def test_lesson_that_cannot_work_is_refused(sections, more, message):
    with pytest.raises(ValidationError, match=message):
        lesson_of(*sections, **more)


def test_file_is_never_read_from_outside_the_lessons_folder(tmp_path):
    (tmp_path / "lessons").mkdir()
    (tmp_path / "secret.txt").write_text("x", encoding="utf-8")
    (tmp_path / "lessons" / "link.txt").symlink_to(tmp_path / "secret.txt")
    lesson = lesson_of({"id": "a", "title": "A"}, files={"a.txt": {"path": "link.txt"}})
    with pytest.raises(InputError, match="outside"):
        assert lesson.located(tmp_path / "lessons" / "a.yaml").file_contents


def test_published_schema_is_fresh():
    published = (DOCS / "lesson.schema.json").read_text(encoding="utf-8")
    assert json.loads(published) == json.loads(schema_text()), (
        "python -m codaro_jupyter.authoring.schema > docs/lesson.schema.json"
    )


def test_schema_takes_what_the_loader_takes_and_catches_a_misspelt_key():
    validator = jsonschema.Draft202012Validator(lesson_schema())
    assert validator.is_valid(parse_yaml(TYPED.replace("    tips:\n", ""), "a.yaml"))
    assert not validator.is_valid(parse_yaml(TYPED.replace("    tips:\n", "").replace("hints", "hnts"), "a.yaml"))


def test_reference_names_every_key_and_its_example_is_sound(checker):
    page = (DOCS / "lesson-format.md").read_text(encoding="utf-8")
    schema = lesson_schema()
    keys = {key for part in [schema, *schema["$defs"].values()] for key in part["properties"]}
    assert keys <= set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", page))))
    lesson = parse_lesson(re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1], "example")
    assert [checker.try_answer(lesson, task.id, task.exercise.solution).verdict for task in lesson.tasks()] == ["pass"]


def test_a_level_and_a_difficulty_may_be_typed_in_any_case():
    hard = section("a", cases("f()"), exercise={"difficulty": "HARD"})
    lesson = lesson_of(hard, meta={"id": "a", "title": "A", "level": "Advanced"})
    assert (lesson.meta.level, lesson.task("a").exercise.difficulty) == ("advanced", "hard")
