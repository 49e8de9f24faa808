from concurrent.futures import ThreadPoolExecutor

import pytest

from codaro_jupyter.curriculum import shelf
from codaro_jupyter.curriculum.catalog import Catalog, lesson_files, open_catalog
from codaro_jupyter.errors import InputError, NotFoundError
from codaro_jupyter.settings import CodaroApp
from tests.libraries import write_lesson, write_yaml


@pytest.fixture
def folder(tmp_path):
    write_lesson(tmp_path / "course", "a", "First", outcomes=["python.loops"])
    return tmp_path / "course"


@pytest.fixture
def catalog(folder, tmp_path):
    return Catalog([folder], tmp_path / "cache")


@pytest.fixture
def parsed(monkeypatch):
    names, load = [], shelf.load_lesson
    monkeypatch.setattr(shelf, "load_lesson", lambda path: names.append(path.name) or load(path))
    return names


def test_only_lessons_are_listed_in_counting_order(tmp_path):
    lessons = ["B.YML", "day2.yaml", "day10.yaml", "deep/er/c.yaml"]
    others = "day2.ko.yaml taxonomy.yaml schema.yaml _draft.yaml .git/x.yaml _old/x.yaml misconceptions/x.yaml x.csv"
    for name in lessons + others.split():
        write_yaml(tmp_path / name, {})
    (tmp_path / "deep/loop").symlink_to(tmp_path)
    assert lesson_files(tmp_path) == [tmp_path / name for name in lessons]


def test_summary_has_the_domain_the_exercises_and_an_estimate(catalog):
    info = catalog.info("a")
    assert (info.domain, info.exercises, info.review) == ("python-basics", ["one"], {"again": "python.loops"})
    assert (info.minutes, info.personal, info.title_in("ko")) == (5, False, "First")


def test_refresh_follows_added_changed_and_removed_files(catalog, folder):
    first = catalog.lesson("a")
    library = catalog.library
    catalog.refresh()
    assert catalog.library is library
    write_lesson(folder, "b")
    catalog.refresh()
    assert [info.id for info in catalog.entries()] == ["a", "b"]
    assert catalog.lesson("a") is first
    write_lesson(folder, "a", "Changed")
    assert catalog.lesson("a").meta.title == catalog.info("a").title == "Changed"
    (folder / "a.yaml").unlink()
    with pytest.raises(NotFoundError):
        catalog.lesson("a")


def test_next_process_parses_only_what_changed(catalog, folder, tmp_path, parsed):
    catalog.entries()
    write_lesson(folder, "b")
    assert len(Catalog([folder], tmp_path / "cache").entries()) == 2
    assert parsed == ["a.yaml", "b.yaml"]


def test_cache_from_other_code_is_not_believed(catalog, folder, tmp_path, parsed, monkeypatch):
    catalog.entries()
    monkeypatch.setattr(shelf, "code_version", lambda package: "next")
    Catalog([folder], tmp_path / "cache").entries()
    assert parsed == ["a.yaml", "a.yaml"]


def test_damaged_or_unwritable_cache_is_no_error(catalog, folder, tmp_path):
    expected = catalog.entries()
    for file in (tmp_path / "cache").iterdir():
        file.write_bytes(b'{"records": [\xff')
    assert Catalog([folder], tmp_path / "cache").entries() == expected
    assert Catalog([folder], folder / "a.yaml" / "cache").entries() == expected


def test_broken_files_and_duplicates_are_reported_each_time_and_stop_nothing(folder, tmp_path):
    (folder / "broken.yaml").write_text("meta: [", encoding="utf-8")
    write_lesson(folder, "a", "Copy", name="copy.yaml")
    write_yaml(folder / "a.ko.yaml", {"sections": {"nowhere": {"title": "제목"}}})
    for _process in range(2):
        catalog = Catalog([folder, tmp_path / "missing"], tmp_path / "cache")
        assert [info.title for info in catalog.entries()] == ["First"]
        assert catalog.lesson("a", "ko").meta.title == "First"
        for name in ("broken.yaml", "copy.yaml", "a.ko.yaml", "missing"):
            assert sum(name in problem for problem in catalog.problems) == 1
    write_lesson(folder, "broken")
    catalog.refresh()
    assert len(catalog.problems) == 3


def test_later_folder_overrides_but_a_personal_lesson_never_does(folder, tmp_path):
    later, personal = tmp_path / "later", tmp_path / "personal"
    write_lesson(later, "a", "Later")
    write_lesson(personal, "a", "Mine")
    write_lesson(personal, "b")
    catalog = Catalog([folder, later, personal], tmp_path / "cache", personal)
    assert [(info.title, info.personal) for info in catalog.entries()] == [("Later", False), ("b", True)]
    assert len(catalog.problems) == 1


def test_only_one_folder_still_has_the_ten_domains(folder, tmp_path):
    settings = CodaroApp(data_dir=str(tmp_path / "data"))
    catalog = open_catalog(settings, only=folder)
    assert ([info.id for info in catalog.entries()], len(catalog.taxonomy.domains)) == (["a"], 10)
    with pytest.raises(InputError, match="not a folder"):
        open_catalog(settings, only=tmp_path / "missing")


def test_threads_get_the_same_lesson(catalog):
    with ThreadPoolExecutor(4) as pool:
        lessons = list(pool.map(lambda _n: catalog.refresh() or catalog.lesson("a"), range(12)))
    assert len(set(map(id, lessons))) == 1
