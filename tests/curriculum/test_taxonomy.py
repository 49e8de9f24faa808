import pytest

from codaro_jupyter.curriculum.catalog import Catalog
from codaro_jupyter.curriculum.taxonomy import Taxonomy, TaxonomyFile
from codaro_jupyter.curriculum.yaml_files import load_yaml
from codaro_jupyter.errors import InputError
from codaro_jupyter.paths import bundled
from tests.libraries import write_lesson, write_yaml


@pytest.fixture(scope="module")
def taxonomy():
    return Taxonomy().extended(load_yaml(TaxonomyFile, bundled("curricula") / "taxonomy.yaml"), "bundled")


def extend(taxonomy, **data):
    return taxonomy.extended(TaxonomyFile.model_validate(data), "mine.yaml")


def test_bundled_taxonomy_is_whole(taxonomy):
    assert all(set(s.label) == {"en", "ko"} for s in (taxonomy.domains | taxonomy.outcomes).values())
    assert all(o.domain and set(o.prerequisites) <= taxonomy.outcomes.keys() for o in taxonomy.outcomes.values())


def test_labels_fall_back_to_another_language_and_then_the_id(taxonomy):
    more = extend(taxonomy, outcomes=[{"id": "lab.ph", "label": "Acidity"}])
    assert [more.label(id_, "ko") for id_ in ("python.lists", "lab.ph", "own")] == ["리스트", "Acidity", "own"]


def test_a_known_id_gains_words_and_keeps_the_rest(taxonomy):
    sql = extend(taxonomy, domains=[{"id": "sql", "words": "campus db, registry"}]).domains["sql"]
    assert sql.words == [*taxonomy.domains["sql"].words, "campus db", "registry"]
    assert sql.label == taxonomy.domains["sql"].label


def test_cycle_is_named(taxonomy):
    with pytest.raises(InputError, match=r"mine\.yaml.*circle.*python\.lists"):
        extend(taxonomy, outcomes=[{"id": "python.loops", "prerequisites": ["python.lists"]}])


def test_faulty_taxonomy_is_reported_and_left_out(tmp_path):
    write_lesson(tmp_path, "a")
    write_yaml(tmp_path / "taxonomy.yaml", {"outcomes": [{"id": "x", "domain": "nowhere"}]})
    catalog = Catalog([tmp_path], tmp_path / ".cache")
    assert "nowhere" in catalog.problems[0]
    assert catalog.info("a") and "x" not in catalog.taxonomy.outcomes


def test_original_codaro_taxonomy_fills_in_what_a_lesson_leaves_out(tmp_path):
    write_lesson(tmp_path, "kit/a", name="a.yaml")
    write_lesson(tmp_path, "kit/b", name="b.yaml", outcomes=["own"], minutes=7)
    facts = {"outcomes": ["kit.one"], "prerequisites": ["kit.zero"], "estimatedMinutes": 40, "lessonRole": "concept"}
    legacy = {
        "outcomes": [{"id": "kit.one", "label": "첫째 도구", "description": "설명"}],
        "domains": [{"id": "kit", "label": "도구 모음", "targetOutcomes": ["kit.one"]}],
        "taskFamilies": [],
        "lessonOutcomes": {"kit/a": facts, "kit/b": facts},
    }
    write_yaml(tmp_path / "_taxonomy.yml", legacy)
    catalog = Catalog([tmp_path], tmp_path / ".cache")
    for a in (catalog.info("kit/a"), catalog.lesson("kit/a").meta):
        assert (a.outcomes, a.prerequisites, a.minutes) == (["kit.one"], ["kit.zero"], 40)
    for b in (catalog.info("kit/b"), catalog.lesson("kit/b").meta):
        assert (b.outcomes, b.minutes) == (["own"], 7)
    assert [info.id for info in catalog.library.in_domain("kit")] == ["kit/a"]
