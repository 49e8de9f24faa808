import pytest

from codaro_jupyter.curriculum.loading import load_lesson, parse_lesson
from codaro_jupyter.errors import InputError
from codaro_jupyter.paths import read_bytes

LESSON = """\
meta: {id: a, title: 합계}
sections:
  - id: add
    title: Add
    exercise:
      prompt: Add them.
      starterCode: |
        x = ...
        x
    check:
      type: cases
      cases:
        - {call: x, expected: "1"}
"""


def problem(content):
    with pytest.raises(InputError) as caught:
        parse_lesson(content, "a.yaml")
    return str(caught.value)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            "starterCode",
            "startercod",
            "a.yaml:7: sections[0].exercise.startercod: Unknown key startercod. Did you mean starterCode?",
        ),
        ("prompt", "promt", "a.yaml:6: sections[0].exercise.promt: Unknown key promt. Did you mean prompt?"),
        (
            "type: cases",
            "type: case",
            "a.yaml:11: sections[0].check.type: Unknown check type case. Did you mean cases?",
        ),
        (
            "expected",
            "expect",
            "a.yaml:13: sections[0].check.cases[0].expect: Unknown key expect. Did you mean expected?",
        ),
        ("    title: Add\n", "", "a.yaml:3: sections[0]: The key title is missing."),
    ],
)
def test_error_names_file_line_field_and_nearest_name(old, new, message):
    assert problem(LESSON.replace(old, new)) == message


@pytest.mark.parametrize("content", ["", "\n\n", "# only a comment\n", "---\n"])
def test_empty_yaml_is_an_error(content):
    assert problem(content) == "a.yaml:1: the file is empty."


@pytest.mark.parametrize(
    ("content", "start"),
    [
        (LESSON.replace("Add them.", "Add: them."), "a.yaml:6:"),
        (LESSON.replace("    title: Add\n", "    title: Add\n    title: Again\n"), "a.yaml:5:"),
        (LESSON.replace("Add them.", "!!python/object/apply:os.getcwd []"), "a.yaml:6:"),
        (LESSON.encode("euc-kr"), "a.yaml: this is not valid UTF-8"),
        ("- a list", "a.yaml:1:"),
    ],
)
def test_broken_yaml_says_where(content, start):
    assert problem(content).startswith(start)


LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(40))


@pytest.mark.parametrize("content", ["[" * 100_000, LAUGHS, "a: &a [*a]"], ids=["deep", "aliases", "cycle"])
def test_bombs_are_refused(content):
    assert "nested more than 60 deep, or its aliases expand" in problem(content)


def test_aliases_within_reason_work():
    text = "meta: {id: a, title: &t Same}\nsections: [&s {id: a, title: *t}, {<<: *s, id: b}]"
    assert [section.title for section in parse_lesson(text, "a.yaml").sections] == ["Same", "Same"]


@pytest.mark.parametrize(
    "saved", [LESSON.encode("utf-8-sig"), LESSON.replace("\n", "\r\n").encode()], ids=["bom", "crlf"]
)
def test_file_as_windows_saves_it_is_the_same_lesson(saved):
    assert parse_lesson(saved, "a.yaml").as_json() == parse_lesson(LESSON, "a.yaml").as_json()


def test_missing_and_oversized_files_are_named(tmp_path):
    with pytest.raises(InputError, match=r"gone\.yaml cannot be read"):
        load_lesson(tmp_path / "gone.yaml")
    (tmp_path / "big.yaml").write_bytes(b"#" * 1_000_001)
    with pytest.raises(InputError, match="limit of 1 MB"):
        read_bytes(tmp_path / "big.yaml", 1_000_000)
