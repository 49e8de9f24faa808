"""The simulated class that the benchmarks share: 1,000 learners, 150 outcomes, a million events and 11 graded weeks."""

import gc
import random
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from codaro_jupyter.classroom.ledger import REPORTED, Stream
from codaro_jupyter.classroom.records import ClassAssignment, ClassInfo, RegradedWork
from codaro_jupyter.classroom.store import ClassStore
from codaro_jupyter.hub.lessons import bundled_titles
from codaro_jupyter.store.events import Attempted, Event

LEARNERS, EVENTS_EACH, OUTCOMES, EXERCISES, WEEKS, DAY = 1000, 1000, 150, 450, 11, 86400
BIG = ClassInfo(id="big", name="Simulated learners")


class Pupil:
    """Goes through the exercises in order, with about two wrong tries for each pass, and then starts again."""

    def __init__(self, number: int) -> None:
        self.name, self.rng = f"learner{number:04}", random.Random(number)
        self.place, self.at, self.skill = 0, time.time() - 90 * DAY, self.rng.uniform(0.3, 0.8)

    def work(self, count: int) -> list[Event]:
        events: list[Event] = []
        for _ in range(count):
            passed, place = self.rng.random() < self.skill, self.place % EXERCISES
            self.at += self.rng.uniform(1, 7000)
            self.place += passed or self.rng.random() < 0.1
            events.append(
                Attempted(
                    id=self.rng.randbytes(16).hex(),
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


def fill(path: Path, info: ClassInfo = BIG, learners: int = LEARNERS) -> list[Pupil]:
    """Makes the database, and gives the learners, who can go on working."""
    pupils, rng, started = list(map(Pupil, range(learners))), random.Random(1), time.perf_counter()
    lessons = [lesson.id for lesson in bundled_titles(path.parent / "cache").catalog.entries()][:WEEKS]
    with ClassStore(path) as store, without_collections():
        store.save_class(info)
        store.set_learners(info.id, [pupil.name for pupil in pupils])
        # In rounds, so that no learner's events lie together in the file.
        for _round in range(4):
            for start in range(0, learners, 50):
                store.ledger.add(
                    [(Stream(REPORTED, p.name), p.work(EVENTS_EACH // 4)) for p in pupils[start : start + 50]]
                )
        for week, lesson in enumerate(lessons, 1):
            due = time.time() - (WEEKS + 1 - week) * 7 * DAY
            store.save_assignment(ClassAssignment(class_id=info.id, title=f"Week {week}", lessons=[lesson], due=due))
            times = [(pupil.name, due + rng.uniform(-3, 2) * DAY) for pupil in pupils if rng.random() < 0.95]
            works = [
                (name, RegradedWork(lesson=lesson, score=rng.randint(0, 7), max_score=7, submitted_at=at))
                for name, at in times
            ]
            store.add_regraded(info.id, works)
    print(
        f"{learners:,} learners with {EVENTS_EACH:,} events each, made in {time.perf_counter() - started:.0f} s",
        flush=True,
    )
    return pupils


@contextmanager
def without_collections() -> Iterator[None]:
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
