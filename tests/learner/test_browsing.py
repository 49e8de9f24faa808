import json

import pytest

from codaro_jupyter.curriculum.catalog import Catalog
from codaro_jupyter.i18n import speaking
from codaro_jupyter.learner.browsing import Browser, LibraryQuery
from codaro_jupyter.learner.record import Record
from codaro_jupyter.store.events import LessonOpened, open_events

TAXONOMY = {"domains": [{"id": "tills", "label": {"en": "Tills", "ko": "계산대"}, "outcomes": ["change"]}]}


@pytest.fixture
def parts(tmp_path):
    folder = tmp_path / "lessons"
    folder.mkdir()
    (folder / "taxonomy.yaml").write_text(json.dumps(TAXONOMY), "utf-8")
    for name in "abcde":
        meta = {"id": name, "title": name, "outcomes": ["change"] if name in "ab" else []}
        (folder / f"{name}.yaml").write_text(
            json.dumps({"meta": meta, "sections": [{"id": "s", "title": "S"}]}), "utf-8"
        )
    return Catalog([folder], tmp_path / "cache"), Record(open_events(tmp_path))


def test_every_lesson_is_under_one_subject_named_in_the_readers_language(parts):
    with speaking("ko"):
        domains = Browser(*parts).overview().domains
    assert [(domain.id, domain.total) for domain in domains] == [("tills", 2), ("", 3)]
    assert domains[0].label == "계산대"


def test_the_latest_lessons_that_still_exist_are_offered_to_continue(parts):
    parts[1].add(*(LessonOpened(lesson=name, path=name, language="en") for name in [*"abcdb", "removed"]))
    assert [lesson.id for lesson in Browser(*parts).overview().under_way] == ["b", "d", "c"]


def test_search_results_keep_their_order_through_filters_and_paging(parts):
    parts[1].add(LessonOpened(lesson="d", path="d", language="en"))
    page = Browser(*parts).page(LibraryQuery(status="new", limit=2), ["e", "removed", "d", "a", "c"])
    assert ([lesson.id for lesson in page.lessons], page.total) == (["e", "a"], 3)
