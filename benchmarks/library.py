"""The server's work behind the Library view, over a large library.

python -m benchmarks.library --lessons 5000
"""

import argparse
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.search import report, write_library
from codaro_jupyter.curriculum.catalog import Catalog
from codaro_jupyter.learner.browsing import Browser, LibraryQuery
from codaro_jupyter.learner.record import Record
from codaro_jupyter.paths import bundled
from codaro_jupyter.search.finder import Finder
from codaro_jupyter.server.routes.library import MAX_MATCHES
from codaro_jupyter.store.events import open_events

TYPED = "group a table by month"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lessons", type=int, default=5000)
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        write_library(Catalog([bundled("curricula")], scratch), scratch / "lessons", parser.parse_args().lessons)
        catalog, record = Catalog([scratch / "lessons"], scratch), Record(open_events(scratch))
        finder = Finder(catalog, scratch)
        finder.warm()

        def overview() -> None:
            catalog.refresh()
            Browser(catalog, record).overview().model_dump_json()

        def page(query: LibraryQuery) -> None:
            ranked = [match.id for match in finder.search(query.text, MAX_MATCHES).matches] if query.text else None
            Browser(catalog, record).page(query, ranked).model_dump_json()

        report("Open the view", [overview] * 10)
        report("Filter", [partial(page, LibraryQuery(level="beginner", status="new"))] * 20)
        report("A keystroke", [partial(page, LibraryQuery(text=TYPED[: n + 1])) for n in range(len(TYPED))])


if __name__ == "__main__":
    main()
