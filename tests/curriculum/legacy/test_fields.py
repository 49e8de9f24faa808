import copy
import unicodedata

import pytest

from codaro_jupyter.curriculum.catalog import Catalog, lesson_files
from codaro_jupyter.curriculum.legacy.lesson import in_our_format
from codaro_jupyter.curriculum.loading import load_lesson, parse_lesson
from codaro_jupyter.curriculum.model import Lesson
from codaro_jupyter.curriculum.yaml_files import parse_yaml, validate_data
from codaro_jupyter.errors import InputError
from codaro_jupyter.paths import bundled
from codaro_jupyter.search.finder import Finder
from tests.curriculum.legacy.samples import PROSE_CHECK, call, old_data, old_lesson, practice, shown, strong
from tests.libraries import write_yaml

OURS = """\
meta:
  id: sums
  title: Sums
sections:
  - id: add
    title: Add
    goal: Add two numbers.
    exercise:
      prompt: Print 2.
      starterCode: print()
    check:
      type: output
      expected: "2"
"""
TRAPS = """\
meta: {id: same, title: 함정, category: traps, tags: [a], order: 1.5, day: 3}
intro:
  benefits:
    - 주의: 따옴표가 없다
  diagram:
    steps: [{label: 1. Start, elong: Misspelt detail}]
sections:
  - id: 08
    structuredPrimary: true
    exercise: &exercise {prompt: Go., starter: x = 1}
    check: &check {noError: It runs.}
  - {id: 09, exercise: *exercise, check: *check}
  - {name: Named}
"""


def test_anchors_number_ids_colons_and_typos_load_as_they_were_meant():
    lesson = parse_lesson(TRAPS, "함정.yaml")
    assert [(s.id, s.title) for s in lesson.sections] == [("08", "08"), ("09", "09"), ("section-3", "Named")]
    assert [task.exercise.starter_code for task in lesson.tasks()] == ["x = 1", "x = 1"]
    assert lesson.intro.benefits == ["주의: 따옴표가 없다"]
    assert [(step.label, step.detail) for step in lesson.intro.diagram.steps] == [("Start", "Misspelt detail")]


def test_meta_becomes_keywords_level_minutes_and_credits():
    meta = {
        "seo": {"title": "Selling", "description": "About tills", "keywords": ["till"]},
        "keywords": "cash",
        "difficulty": "⭐⭐",
        "badge": "new",
        "estimatedMinutes": 40,
        "audience": "Clerks",
        "dataSource": "Receipts",
        "source": "A shop",
        "sourceUrl": "https://example.org",
        "outcomes": ["a"],
        "prerequisites": ["a", "b"],
    }
    lesson = old_lesson(meta=meta, project={"name": "Till", "scenario": "Close the day."})
    assert set(lesson.meta.keywords) == {"cash", "가게", "Selling", "About tills", "till", "shop"}
    assert (lesson.meta.level, lesson.meta.minutes, lesson.meta.project) == ("intermediate", 40, True)
    assert lesson.meta.prerequisites == ["b"]
    assert all(text in shown(lesson) for text in ("Clerks", "Receipts", "A shop https://example.org", "Close the day."))


@pytest.mark.parametrize(("difficulty", "level"), [("⭐", "beginner"), ("⭐" * 5, "advanced"), ("hard", "advanced")])
def test_difficulty_is_a_level(difficulty, level):
    assert old_lesson(meta={"difficulty": difficulty}).meta.level == level


@pytest.mark.parametrize("alias", ["target", "level"])
def test_audience_aliases(alias):
    assert "Clerks" in shown(old_lesson(meta={alias: "Clerks"}))


def test_packages_come_from_every_place_and_never_name_a_standard_module():
    check = strong("output", expected="1") | {"packageAssets": [{"name": "d", "version": "1", "url": "d.whl"}]}
    lesson = old_lesson(practice(check), meta={"packages": ["a", "sqlite3"]}, packages="b", runtime={"packages": ["c"]})
    assert sorted(lesson.meta.packages) == ["a", "b", "c", "d"]


def test_a_lesson_that_imports_the_originals_package_says_so_and_does_not_install_it():
    lesson = old_lesson({"id": "load", "snippet": "from codaro.curriculum.localData import load"})
    assert "own package" in shown(lesson)
    assert lesson.meta.packages == []


@pytest.mark.parametrize("diagram", ["diagram", "flow", "architecture"])
def test_intro_aliases_lose_no_text(diagram):
    intro = {"emoji": "🛒", "goal": "G", "description": "D", "points": "P", "outcomes": ["O"], diagram: ["Step"]}
    read = old_lesson(intro=intro | {"direction": "First"}).intro
    assert (read.direction, read.benefits, read.diagram.steps[0].label) == ("First\n\nG\n\nD", ["P", "O"], "Step")


@pytest.mark.parametrize(
    ("alias", "field"),
    [
        *[("study", "goal"), ("objective", "goal"), ("benefit", "why"), ("value", "why")],
        *[("description", "explanation"), ("content", "explanation"), ("name", "title")],
    ],
)
def test_section_aliases(alias, field):
    assert getattr(old_lesson({"id": "a", alias: "Text"}).sections[0], field) == "Text"


@pytest.mark.parametrize("key", ["code", "content", "text"])
def test_a_snippet_may_be_a_mapping(key):
    assert old_lesson({"id": "a", "snippet": {key: "1 + 1"}}).sections[0].snippet == "1 + 1"


@pytest.mark.parametrize(
    ("alias", "field", "value"),
    [
        *[(alias, "starter_code", "x") for alias in ("starter", "template", "content")],
        *[("answer", "solution", "x"), ("code", "solution", "x"), ("tips", "hints", ["x"])],
    ],
)
def test_exercise_aliases(alias, field, value):
    assert getattr(old_lesson(practice(PROSE_CHECK, **{alias: "x"})).task("try").exercise, field) == value


def test_an_exercise_and_a_check_may_be_text():
    task = old_lesson({"id": "a", "exercise": "Do it.", "check": "Look at it."}).task("a")
    assert (task.exercise.prompt, task.check.type, task.check.note) == ("Do it.", "unchecked", "Look at it.")


@pytest.mark.parametrize("key", ["check", "checkConfig"])
def test_the_sections_check_wins_over_the_exercises(key):
    inner = {key: {"type": "outputExact", "outputExact": "inner"}}
    assert old_lesson(practice(None, **inner)).task("try").check.expected == "inner"
    assert old_lesson(practice(PROSE_CHECK, **inner)).task("try").check.type == "unchecked"


def test_an_old_prediction_keeps_its_question_and_not_its_answer():
    predict = {"question": "How many?", "shape": "(2,)", "dtype": "int", "result": "2", "errorClass": "KeyError"}
    assert old_lesson(practice(PROSE_CHECK, predict=predict)).task("try").exercise.predict.prompt == "How many?"


@pytest.mark.parametrize(("starter", "solution"), [("print(1)", "print(1)"), ("print(___)", "")])
def test_a_missing_solution_is_the_starter_unless_that_has_blanks(starter, solution):
    assert old_lesson(practice(PROSE_CHECK, starterCode=starter)).task("try").exercise.solution == solution


def test_a_reflection_is_asked_without_the_note_for_the_model():
    reflection = {"prompt": "What was new?", "expectedKeywords": ["print"], "aiFollowup": "Sum it up."}
    text = shown(old_lesson({"id": "a", "reflection": reflection}))
    assert ("What was new?" in text, "Sum it up." in text) == (True, False)


def test_variants_and_variations_are_review_exercises():
    check = strong("behavior", entry="f", cases=[call(1, expectedReturn=2)])
    variant = {"id": "try", "mode": "mastery", "title": "V", "goal": "Goal.", "tips": ["Tip."], "taskFamilyId": "t"}
    variant |= {"outcomeIds": ["b"], "exercise": {"prompt": "Secret task.", "hints": ["Hint."]}, "check": check}
    groups = ("masteryVariants", "transferVariants", "retrievalVariants", "applicationVariants")
    assessment = {"schemaVersion": 1, "authoring": {"source": "x"}, **{group: [variant] for group in groups}}
    section = practice(PROSE_CHECK, variations=[{"prompt": "Again.", "starterCode": "y", "parameterization": "n"}])
    lesson = old_lesson(section, assessment=assessment, meta={"outcomes": ["a", "b"]})
    assert [item.check.type for item in lesson.review] == ["unchecked", *["cases"] * 4]
    last = lesson.review[-1]
    assert (last.outcome, last.exercise.prompt, last.exercise.hints) == (
        "b",
        "Goal.\n\nSecret task.",
        ["Hint.", "Tip."],
    )
    assert "Secret task." not in shown(lesson)


def test_the_id_is_the_taxonomys_key_and_korean_finds_the_lesson(tmp_path):
    section = {"blocks": [{"type": "text", "content": "영수증의 합계를 계산합니다."}]}
    write_yaml(tmp_path / "all/track/shop" / unicodedata.normalize("NFD", "01_가게.yaml"), old_data(section))
    moved = write_yaml(tmp_path / "all/track/till/02.yaml", old_data())
    (tmp_path / "all/schema.yaml").write_text("meta: {required: [id]}", "utf-8")
    (tmp_path / "all/_taxonomy.yml").write_text(
        "lessonOutcomes:\n  shop/01_가게: {outcomes: [sums]}\n  till/02: {estimatedMinutes: 7}\n", "utf-8"
    )
    catalog = Catalog([tmp_path / "all"], tmp_path / "cache")
    assert (catalog.problems, catalog.info("shop/01_가게").outcomes) == ([], ["sums"])
    assert catalog.info("till/02").minutes == 7
    assert Finder(catalog, tmp_path / "cache").search("영수증 합계는 어떻게 구해요?").matches[0].id == "shop/01_가게"
    assert load_lesson(moved.rename(tmp_path / "02.yaml")).meta.id == "shop/02"


def test_our_own_lessons_pass_through_unchanged():
    for content in [OURS, *(path.read_bytes() for path in lesson_files(bundled("curricula"))[::8])]:
        data = parse_yaml(content, "ours")
        assert in_our_format(copy.deepcopy(data), "ours") == data


OLD_TOUCHES = [
    ("", ""),
    ("goal:", "study:"),
    ("goal: Add two numbers.", "blocks: [{type: text, content: Hello}]"),
    ("  id: sums\n  title: Sums", "  {id: sums, category: maths,\n  tags: [a], title: Sums}"),
]


@pytest.mark.parametrize("touch", OLD_TOUCHES)
def test_our_lesson_with_an_old_key_or_two_loads_under_its_own_id(touch):
    lesson = parse_lesson(OURS.replace(*touch).replace("starterCode", "starter"), "file.yaml")
    assert (lesson.meta.id, lesson.task("add").exercise.starter_code) == ("sums", "print()")


@pytest.mark.parametrize("touch", OLD_TOUCHES)
@pytest.mark.parametrize(
    ("right", "wrong", "line"),
    [
        ("starterCode", "startCode", 10),
        ("starterCode", "zzz", 10),
        ("type: output", "type: outptu", 12),
        ("expected:", "expcted:", 13),
        ("      type: output\n", "", 11),
        ('\n      type: output\n      expected: "2"', " output", 11),
        ("    check:", "    chek:", 11),
        ("- id: add", "- why: add", 5),
        ("type: output\n      expected", "type: outputExact\n      outputExct", 13),
    ],
)
def test_a_mistake_in_our_lesson_stays_an_error_with_its_line(touch, right, wrong, line):
    with pytest.raises(InputError, match=rf"file\.yaml:{line}:"):
        parse_lesson(OURS.replace(*touch).replace(right, wrong), "file.yaml")


def test_in_the_originals_lesson_a_slip_is_an_error_and_a_new_key_is_text():
    assert "aside: By the way" in shown(old_lesson({"id": "a", "aside": "By the way"}))
    with pytest.raises(InputError, match="Did you mean explanation"):
        old_lesson({"id": "a", "explanaton": "Text"})
    with pytest.raises(InputError, match="Unknown check type"):
        old_lesson(practice({"type": "outputExakt", "outputExact": "1"}))


@pytest.mark.parametrize(
    ("check", "cause"),
    [({"type": "contains"}, "requiredPatterns"), (strong("behavior", cases=[]), "entry")],
)
def test_a_check_that_cannot_be_read_says_why_and_costs_only_itself(check, cause):
    lesson = old_lesson(practice(check), assessment={"masteryVariants": [practice(check)]})
    tasks = list(lesson.tasks(with_review=True))
    assert [(task.automatic, cause in task.check.note) for task in tasks] == [(False, True)] * 2


def test_nulls_and_lists_of_lines_mean_what_they_say():
    check = strong("behavior", {"env": None, "files": None}, entry="f", cases=call(expectedReturn=None))
    rows = [{"city": "Oslo", "people": 7}, {"people": 9, "city": "Rome"}]
    section = practice(check, starterCode=["def f():", "    ..."], aside="Mind the gap") | {"snippet": ["a = 1", "a"]}
    meta = {"title": None, "packages": ["pandas", "os.path", "내장 모듈"], "estimatedMinutes": "30분"}
    lesson = old_lesson(
        section, None, "Loose words", {"blocks": {"type": "table", "rows": rows}}, meta=meta, intro="Hi"
    )
    assert (lesson.meta.title, lesson.meta.packages, lesson.meta.minutes) == ("01_가게", ["pandas"], 30)
    assert lesson.task("try").check.cases[0].expected == "None"
    wanted = (
        "def f():\n    ...",
        "a = 1\na",
        "Mind the gap",
        "Loose words",
        "내장 모듈",
        "Hi",
        "| city |",
        "| Rome | 9 |",
    )
    assert [text for text in wanted if text not in shown(lesson)] == []


def _places(value, path=()):
    yield path
    for key, item in value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ():
        yield from _places(item, (*path, key))


def test_a_value_of_the_wrong_kind_still_loads_unless_it_hides_what_the_lesson_or_a_check_is():
    check = strong("behavior", entry="f", cases=[call(1, expectedReturn=2)])
    blocks = [
        {"type": kind, "title": "T", "rows": [[1]], "left": {}, "right": {}} for kind in ("hero", "table", "compare")
    ]
    section = practice(check, hints=["h"], predict={}, variations=[{"prompt": "p"}]) | {"blocks": blocks}
    intro = {"diagram": {"steps": [{"label": "a"}]}}
    data = old_data(section, intro=intro, assessment={"masteryVariants": [practice(PROSE_CHECK)]})
    refused = set()
    for *path, last in list(_places(data))[1:]:
        for wrong in (None, 3, [["x"]], {"k": "v"}):
            holder = broken = copy.deepcopy(data)
            for key in path:
                holder = holder[key]
            holder[last] = wrong
            try:
                validate_data(Lesson, in_our_format(broken, "file.yaml"), "file.yaml")
            except InputError:
                refused.add((*path, last))
    assert {place[-1] for place in refused} == {"meta", "check", "type"}


def test_an_id_may_be_repeated_any_number_of_times():
    ids = [section.id for section in old_lesson(*[{"id": "step"}] * 80).sections]
    assert (ids[0], len(set(ids))) == ("step", 80)
