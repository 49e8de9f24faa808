"""Time the scheduler on a plan of 200 lessons, from the learner's record to the proposal that the sidebar gets."""

import json
import random
import statistics
import tempfile
import time
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

from codaro_jupyter.learner.schedule.phrases import read_request
from codaro_jupyter.learner.schedule.scheduler import Scheduler, Situation
from codaro_jupyter.learner.schedule.solver import DueDate
from codaro_jupyter.learner.study import offline_study
from codaro_jupyter.settings import CodaroApp
from codaro_jupyter.store.events import Attempted, PlanChosen

LESSONS = 200
REVIEWS = 30
RUNS = 7
NOW = datetime(2027, 1, 4, 12, tzinfo=UTC)


def write_lessons(folder: Path, reach: int) -> list[str]:
    """Each needs one or two of the `reach` lessons before it. The first few are done, and have a review due."""
    rng, names = random.Random(0), [f"lesson-{n}" for n in range(REVIEWS + LESSONS)]
    card = {"exercise": {"prompt": "Print 1.", "solution": "print(1)"}, "check": {"type": "output"}}
    folder.mkdir()
    for n, name in enumerate(names):
        needs = sorted(set(rng.choices(names[max(n - reach, 0) : n], k=2))) if n else []
        meta = {"id": name, "title": name, "outcomes": [name], "prerequisites": needs, "minutes": rng.randint(25, 75)}
        lesson = {"meta": meta, "sections": [{"id": "a", "title": "A", **card}], "review": [{"id": "b", **card}]}
        (folder / f"{name}.yaml").write_text(json.dumps(lesson), "utf-8")
    return names


def report(label, work):
    times = []
    for _run in range(RUNS):
        started = time.process_time()
        result = work()
        times.append((time.process_time() - started) * 1000)
    print(f"  {label:<28} median {statistics.median(times):5.0f} ms, slowest {max(times):5.0f} ms of CPU")
    return result


def measure(folder: Path, reach: int) -> None:
    names = write_lessons(folder / "lessons", reach)
    study = offline_study(CodaroApp(data_dir=str(folder / "data")), folder, folder / "lessons")
    month_ago = (NOW - timedelta(30)).timestamp()
    study.record.add(
        PlanChosen(goal="all", lessons=names, reasons=[""] * len(names)),
        *(Attempted(lesson=n, section="a", verdict="pass", outcomes=[n], at=month_ago) for n in names[:REVIEWS]),
    )
    study.pathway.progress()
    dues = [DueDate(f"d{n}", f"Unit {n}", (names[REVIEWS + n * 10],), NOW + timedelta(40 + n * 30)) for n in range(20)]
    at, scheduler = Situation(ZoneInfo("Europe/Berlin"), NOW, dues), Scheduler(study, folder / "data")
    constraints = read_request("30 minutes on weekdays, never Thursday, away 10 to 14 March", at.today).constraints
    tight = constraints.but(done_by=at.today + timedelta(87))
    assert report("explain a conflict", lambda: scheduler.propose(tight, at)).conflict.fixes
    proposal = report("propose", lambda: scheduler.propose(constraints, at))
    scheduler.approve(proposal.id, NOW)
    report("read the approved schedule", lambda: scheduler.state(at))
    report("export", scheduler.calendar)
    repair = report("repair after 2 weeks missed", lambda: scheduler.repair(replace(at, now=NOW + timedelta(14))))
    assert repair.conflict is None
    print(f"  {len(proposal.sessions)} sessions, of which the repair moves {repair.moved} later ones")


if __name__ == "__main__":
    for shape, reach in {"one chain of prerequisites": 1, "branching prerequisites": 40}.items():
        print(f"{LESSONS} lessons, {REVIEWS} reviews, 20 due dates, {shape}")
        with tempfile.TemporaryDirectory() as name:
            measure(Path(name), reach)
