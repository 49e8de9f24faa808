"""The class store at full size, and importing progress exports: `python -m benchmarks.classroom`."""

import asyncio
import random
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.large_class import BIG, Pupil, fill
from benchmarks.timing import measure
from codaro_jupyter.classroom.class_files import Importer
from codaro_jupyter.classroom.classes import Caller, ClassRef, EvidenceQuery, LearnerRef
from codaro_jupyter.classroom.local import LocalClasses
from codaro_jupyter.classroom.store import ClassStore
from codaro_jupyter.hub.lessons import bundled_titles
from codaro_jupyter.learner.export import export_of
from codaro_jupyter.settings import CodaroApp

TEACHER, QUERY = Caller("teacher", administrator=True), EvidenceQuery(class_id=BIG.id)
EXPORTS, EVENTS_EACH = 200, 300


def served(operation, request):
    async def answer():
        (await operation(request)).model_dump_json()

    asyncio.run(answer())


def importing(folder, titles):
    (exports := folder / "exports").mkdir()
    for pupil in map(Pupil, range(EXPORTS)):
        text = export_of(pupil.work(EVENTS_EACH), pupil.name).model_dump_json()
        (exports / f"{pupil.name}.json").write_text(text, "utf-8")
    store = ClassStore(folder / "imported.duckdb", shared=True)
    store.save_class(BIG)
    importer = Importer(LocalClasses(store, titles, TEACHER), BIG.id, titles.catalog, CodaroApp(data_dir=str(folder)))
    done = []
    for name in (f"Import {EXPORTS} exports of {EVENTS_EACH} events", "Import them again"):
        measure(name, lambda: done.append(asyncio.run(importer.run([exports])).events), 1)
    assert [one.added for one in done] == [EXPORTS * EVENTS_EACH, 0]


def viewing(path, titles):
    pupils = fill(path)
    with ClassStore(path) as store:
        classes = LocalClasses(store, titles, TEACHER)
        heat_map, summary = partial(served, classes.heat_map, QUERY), partial(served, classes.report, QUERY)
        measure("First heat map after a start", heat_map, 1)
        measure("First summary after a start", summary, 1)
        measure("A learner's first batch after a start", lambda: store.add_events(pupils[0].name, pupils[0].work(5)), 1)

        def work():
            for pupil in random.sample(pupils[:100], 50):
                store.add_events(pupil.name, pupil.work(3))

        measure("Heat map as JSON, after new events", heat_map, 9, before=work)
        measure("Summary as JSON, after new events", summary, 9, before=work)
        measure("One learner", partial(served, classes.learner, LearnerRef(class_id=BIG.id, learner=pupils[7].name)), 5)
        measure("Audit", partial(served, classes.audit, ClassRef(class_id=BIG.id)), 3)
        measure("Erase a learner", partial(store.erase_learner, pupils[-1].name), 1)
    print(f"File: {path.stat().st_size // 1_000_000} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        titles = bundled_titles(Path(name, "cache"))
        importing(Path(name), titles)
        viewing(Path(name, "classes.duckdb"), titles)
