import pytest
from pydantic import TypeAdapter

from codaro_jupyter.authoring.findings import verification
from codaro_jupyter.authoring.form import lesson_form
from codaro_jupyter.authoring.manuscript import Unreadable
from codaro_jupyter.authoring.revising import FormChange, revised
from codaro_jupyter.curriculum.taxonomy import Outcome, Taxonomy
from codaro_jupyter.errors import InputError
from tests.authoring.manuscripts import SOLUTION, STRONG, after, ages

TAXONOMY = Taxonomy(
    outcomes={
        name: Outcome(id=name, words=words)
        for name, words in {"bools": "boolean", "comparing": "comparison", "files": "file, bool"}.items()
    }
)


def changed(manuscript, **change):
    return after(manuscript, revised(manuscript, TypeAdapter(FormChange).validate_python(change)))


def test_form_gives_each_cell_its_role_and_suggests_outcomes_by_whole_words(tmp_path):
    form = lesson_form(ages(tmp_path), TAXONOMY)
    assert [cell.role for cell in form.cells] == ["title", "prose", "snippet", "prose", "solution", "tests"]
    assert [cell.section for cell in form.cells] == [None, *["comparisons"] * 5]
    assert form.sections[0].suggested == ["comparing", "bools"]


def test_hints_and_points_replace_those_in_option_lines(tmp_path):
    manuscript = ages(tmp_path, solution=f"#| hints: [Old]\n#| points: 4\n{SOLUTION}")
    manuscript = changed(manuscript, of="hints", cellId="prompt", hints=[" One: two ", "", "yes"])
    exercise = changed(manuscript, of="points", cellId="prompt", points="0").lesson.sections[0].exercise
    assert (exercise.hints, exercise.points) == (["One: two", "yes"], 0)
    assert changed(manuscript, of="hints", cellId="prompt", hints=[]).lesson.sections[0].exercise.hints == []


@pytest.mark.parametrize("typed", ["", "two", "-1", "nan", "inf"])
def test_points_that_are_no_number_are_refused(tmp_path, typed):
    with pytest.raises(InputError, match="Points are a number"):
        changed(ages(tmp_path), of="points", cellId="prompt", points=typed)


def test_a_sections_outcomes_stay_among_the_lessons(tmp_path):
    manuscript = changed(ages(tmp_path), of="outcomes", cellId="prompt", outcomes=["bools", "mine", "bools"])
    assert manuscript.lesson.meta.outcomes == manuscript.lesson.sections[0].outcomes == ["bools", "mine"]
    lesson = changed(manuscript, of="outcomes", cellId=None, outcomes=["mine"]).lesson
    assert lesson.meta.outcomes == lesson.sections[0].outcomes == ["mine"]


def test_a_chosen_role_overrules_what_the_cell_looks_like_until_it_is_taken_back(tmp_path):
    manuscript = changed(ages(tmp_path), of="role", cellId="tests", role="snippet")
    assert manuscript.imported.roles["tests"] == "snippet"
    assert changed(manuscript, of="role", cellId="tests", role=None).imported.roles["tests"] == "tests"


def test_a_setting_never_lands_on_the_section_that_shares_its_cell(tmp_path):
    manuscript = ages(tmp_path, text="## One\n\nText.\n\n## Two\n\nText.", prompt="## Three\n\nWrite it.")
    with pytest.raises(InputError, match="Split that cell"):
        changed(manuscript, of="outcomes", cellId="example", outcomes=["bools"])


def test_an_unreadable_notebook_names_its_cell(tmp_path):
    with pytest.raises(Unreadable, match=r"^ages\.ipynb, cell 5") as raised:
        ages(tmp_path, solution=SOLUTION.replace("### END SOLUTION", ""))
    assert raised.value.cell_id == "solution"


@pytest.mark.parametrize(
    ("sources", "cell"), [({"example": "1 / 0"}, "example"), ({"tests": "assert adult(3)"}, "solution")]
)
def test_a_problem_is_pinned_to_its_cell(checker, tmp_path, sources, cell):
    found = verification(ages(tmp_path, **sources), checker, TAXONOMY, mutants=False)
    assert (found.sound, [problem.cell_id for problem in found.problems]) == (False, [cell])


def test_a_surviving_mutant_is_pinned_until_a_test_catches_it(checker, tmp_path):
    weak = verification(ages(tmp_path), checker, TAXONOMY, mutants=True)
    assert weak.sound
    assert {(found.severity, found.cell_id) for found in weak.findings} == {("survivor", "solution")}
    assert any("age > 18" in found.diff for found in weak.findings)
    assert verification(ages(tmp_path, tests=STRONG), checker, TAXONOMY, mutants=True).findings == []
