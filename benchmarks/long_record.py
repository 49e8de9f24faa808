"""Verdict times in Chromium with diagnosis on, for a learner with a long record.

python -m benchmarks.long_record [EVENTS]
"""

import random
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.sidebar import READ_CSV, verdicts
from benchmarks.timing import report, timed
from codaro_jupyter.learner.study import offline_study
from codaro_jupyter.settings import CodaroApp
from codaro_jupyter.store.events import Attempted, Diagnosed, Event, Named, open_events
from tests.browser.lab import RIGHT_TOTAL, WRONG_TOTAL, Lab, chromium, lab_server

SITTINGS = 200
RUNS = 40


def write_record(data_dir: Path, count: int) -> None:
    """A sitting a day, each in a file of its own, as a restarted server leaves them."""
    rng, lessons = random.Random(0), offline_study(CodaroApp(data_dir=str(data_dir)), data_dir).lessons
    infos, known = lessons.catalog.entries(), list(lessons.misconceptions.entries)
    for day in range(SITTINGS):
        events: list[Event] = []
        while len(events) < count // SITTINGS:
            info, at = rng.choice(infos), time.time() - (SITTINGS - day) * 86400 + len(events)
            lesson = info.id if rng.random() < 0.9 else f"review/day-{day}/{info.id}"
            place = {"lesson": lesson, "section": rng.choice(info.exercises), "at": at}
            verdict, source = rng.choice(["pass", "fail", "error"]), f"{WRONG_TOTAL}  # {at}"
            events.append(Attempted(**place, verdict=verdict, source=source, outcomes=info.outcomes[:1]))
            if verdict == "fail":
                events.append(
                    Diagnosed(**place, attempt=events[-1].id, matches=[Named(id=rng.choice(known), title="")])
                )
        open_events(data_dir).append(*events)


def main(count: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        data_dir = Path(scratch, "data", "codaro")
        write_record(data_dir, count)
        started = time.process_time()
        record = offline_study(CodaroApp(data_dir=str(data_dir)), data_dir).record.current()
        print(f"Reading {len(record.events.read()):,} events at start: {time.process_time() - started:.1f} s of CPU")
        with lab_server(Path(scratch)) as server, chromium() as browser:
            lab = Lab(browser, server).load()
            assert lab.request("GET", "progress")["outcomes"], "The server has not read the record."
            lab.show("progress")
            verdicts(lab, "plain Python", "for-loops", "add-up", WRONG_TOTAL, RIGHT_TOTAL, RUNS)
            verdicts(lab, "pandas", "pandas-first-look", "load-a-table", READ_CSV + " + 1", READ_CSV, RUNS)
            report("The progress report", timed(lambda: lab.request("GET", "progress"), RUNS))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100_000)
