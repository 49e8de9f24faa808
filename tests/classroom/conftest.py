import pytest

from codaro_jupyter.classroom.store import ClassStore
from codaro_jupyter.classroom.titles import Titles
from codaro_jupyter.curriculum.catalog import Catalog
from codaro_jupyter.paths import bundled
from tests.classroom.schoolroom import asking


@pytest.fixture(scope="session")
def titles(tmp_path_factory):
    return Titles(Catalog([bundled("curricula")], tmp_path_factory.mktemp("cache")))


@pytest.fixture
def store(tmp_path):
    with ClassStore(tmp_path / "db" / "classes.duckdb") as opened:
        yield opened


@pytest.fixture
def ask(store, titles):
    return asking(store, titles)
