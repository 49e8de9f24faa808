"""The class store at full size: 1,000 learners, 150 outcomes and a million events.

python benchmarks/classroom.py [--events N] [--keep FILE]
"""

import argparse
import asyncio
import random
import resource
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from codaro_jupyter.classroom.classes import Caller, ClassRef, EvidenceQuery, LearnerRef
from codaro_jupyter.classroom.local import LocalClasses
from codaro_jupyter.classroom.records import ClassInfo
from codaro_jupyter.classroom.store import ClassStore
from codaro_jupyter.classroom.titles import Titles
from codaro_jupyter.curriculum.catalog import Catalog
from codaro_jupyter.paths import bundled
from codaro_jupyter.store.events import Attempted

LEARNERS = [f"learner{number:04}" for number in range(1000)]
OUTCOMES, EXERCISES = 150, 450
QUERY = EvidenceQuery(class_id="big")


class Pupil:
    """Goes through the exercises in order, with about two wrong tries for each pass, and then starts again."""

    def __init__(self, name):
        self.name, self.rng, self.place, self.at = name, random.Random(name), 0, time.time() - 90 * 86400
        self.skill = self.rng.uniform(0.3, 0.8)

    def work(self, count):
        events = []
        for _ in range(count):
            passed, place = self.rng.random() < self.skill, self.place % EXERCISES
            self.at += self.rng.uniform(1, 7000)
            self.place += passed or self.rng.random() < 0.1
            events.append(
                Attempted(
                    at=self.at,
                    lesson=f"lesson-{place // 9:02}",
                    section=f"exercise-{place % 9}",
                    verdict="pass" if passed else "fail",
                    source=f"def total(prices):\n    return sum(prices) + {self.rng.random()}",
                    feedback="" if passed else "`total([2, 3])` gave `6`, and `5` was expected.",
                    outcomes=[f"outcome-{place * OUTCOMES // EXERCISES:03}"],
                    misconceptions=["range-one-to-n"] if not passed and self.rng.random() < 0.02 else [],
                )
            )
        return events


@contextmanager
def timed(label, events=0):
    wall, cpu = time.perf_counter(), time.process_time()
    yield
    wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
    if events:
        print(f"{label}: {events / wall:,.0f} events/s ({events / cpu:,.0f} per CPU second)", flush=True)
    else:
        print(f"{label}: {wall * 1000:,.0f} ms ({cpu * 1000:,.0f} ms CPU)", flush=True)


def served(classes, operation, request):
    return asyncio.run(getattr(classes, operation)(request)).model_dump_json()


def main(path, events, cache):
    titles, pupils = Titles(Catalog([bundled("curricula")], cache)), list(map(Pupil, LEARNERS))
    titles.misconceptions.warm()
    titles.catalog.refresh()
    with ClassStore(path) as store:
        classes = LocalClasses(store, titles, Caller("teacher", administrator=True))
        store.save_class(ClassInfo(id="big", name="A thousand simulated learners", origin="simulated"))
        store.set_learners("big", LEARNERS)
        for _ in range(4):
            for pupil in pupils:
                store.add_events(pupil.name, pupil.work(events // len(pupils) // 4))
        for size, threads in ((5, 16), (20, 16), (20, 1)):
            batches = [(pupil.name, pupil.work(size)) for pupil in pupils]
            with (
                timed(f"Batches of {size} from {threads} threads", size * len(batches)),
                ThreadPoolExecutor(threads) as pool,
            ):
                list(pool.map(lambda batch: store.add_events(*batch), batches))
        times = []
        for _ in range(9):
            for pupil in random.sample(pupils, 50):
                store.add_events(pupil.name, pupil.work(3))
            wall, cpu = time.perf_counter(), time.process_time()
            text = served(classes, "heat_map", QUERY)
            times.append((1000 * (time.perf_counter() - wall), 1000 * (time.process_time() - cpu)))
        walls, cpus = zip(*times, strict=True)
        print(
            f"Heat map as JSON ({len(text) // 1000} kB), right after new events: median {statistics.median(walls):.0f} ms,"
        )
        print(f"  worst {max(walls):.0f} ms (CPU: {statistics.median(cpus):.0f} and {max(cpus):.0f} ms)")
        one = LearnerRef(class_id="big", learner=LEARNERS[7])
        for operation, request in (("report", QUERY), ("learner", one), ("audit", ClassRef(class_id="big"))):
            with timed(operation.title()):
                served(classes, operation, request)
        [(count,)] = store.database.rows("SELECT count(*) FROM events")
        print(f"{count:,} events; peak memory {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")
    del store, classes
    with ClassStore(path) as store:
        classes = LocalClasses(store, titles, Caller("teacher", administrator=True))
        with timed("First heat map after a restart"):
            served(classes, "heat_map", QUERY)
        with timed("A learner's first batch after a restart"):
            store.add_events(pupils[0].name, pupils[0].work(5))
        with timed("Erasing a learner"):
            store.erase_learner(LEARNERS[-1])
    print(f"File: {path.stat().st_size // 1_000_000} MB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=1_000_000)
    parser.add_argument("--keep", type=Path, help="leave the database here, to look at it in the Class view")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        main(arguments.keep or Path(folder, "classes.duckdb"), arguments.events, Path(folder))
