"""The class service over HTTP, beside a real JupyterHub, with 1,000 learners, 150 outcomes and a million events.

python -m benchmarks.hub [--events N] [--keep FILE]
"""

import argparse
import http.client
import json
import os
import shutil
import signal
import statistics
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlsplit

import psutil

from benchmarks.classroom import LEARNERS, Pupil
from codaro_jupyter.classroom.remote_api import EventBatch
from codaro_jupyter.classroom.remote_work import work_of
from codaro_jupyter.classroom.store import ClassStore
from codaro_jupyter.curriculum.model import Lesson
from codaro_jupyter.hub.chores import SAVE_SECONDS
from codaro_jupyter.hub.service import database_path
from tests.hub.coursework import FITTED, RIGHT, doubling, give
from tests.hub.live_hub import LiveHub, SideService, eventually
from tests.lessons import answered

CLASS = "hub.class-big"
CONNECTIONS = 32
ENDLESS = "def double(n):\n    while True:\n        pass"


class Load:
    """A bare client, since it shares the machine's cores with the service."""

    def __init__(self, service, pupils):
        self.service, self.pupils, self._own = service, pupils, threading.local()

    def post(self, user, operation, body):
        """The seconds that it took, and the answer."""
        address, started = urlsplit(self.service.service_url), time.perf_counter()
        if not hasattr(self._own, "connection"):
            self._own.connection = http.client.HTTPConnection(address.netloc)
        headers = {"Authorization": f"token {self.service.token(user)}"}
        self._own.connection.request("POST", f"{address.path}/api/{operation}", body, headers)
        answer = (response := self._own.connection.getresponse()).read()
        assert response.status == 200, answer
        return time.perf_counter() - started, answer

    def heat_map(self):
        return self.post("operator", "heat_map", json.dumps({"classId": CLASS}).encode())

    def cpu(self):
        return sum(psutil.Process(self.service.process.pid).cpu_times()[:2])

    def events(self, label, size, watched=False):
        """One batch from every learner. With `watched`, a teacher asks for the heat map every half second."""
        batches = [(p.name, EventBatch(events=p.work(size)).model_dump_json().encode()) for p in self.pupils]
        started, cpu, maps = time.perf_counter(), self.cpu(), []
        with ThreadPoolExecutor(CONNECTIONS) as pool:
            sent = [pool.submit(self.post, name, "add_events", body) for name, body in batches]
            while watched and not sent[-1].done():
                maps.append(self.heat_map()[0])
                time.sleep(0.5)
        seconds, added = time.perf_counter() - started, sum(json.loads(one.result()[1])["added"] for one in sent)
        assert added == size * len(batches)
        print(
            f"{label}, batches of {size}: {added / seconds:,.0f} events/s ({added / (self.cpu() - cpu):,.0f} per CPU"
            f" second of the service); a batch takes {spread([one.result()[0] for one in sent])}"
            + (f"; the heat map {spread(maps)}" if maps else "")
            + f" [load {os.getloadavg()[0]:.1f}]",
            flush=True,
        )

    def heat_maps(self, label):
        times = []
        for start in range(0, 15 * 20, 20):
            for pupil in self.pupils[start : start + 20]:
                self.post(pupil.name, "add_events", EventBatch(events=pupil.work(3)).model_dump_json().encode())
            seconds, answer = self.heat_map()
            times.append(seconds)
        shape = f"{len(json.loads(answer)['rows']):,} by {len(json.loads(answer)['outcomes'])}"
        print(f"{label} ({shape}), after new events: {spread(times)} [load {os.getloadavg()[0]:.1f}]", flush=True)

    def settle(self):
        """Until the service has read its learners' histories, and is idle."""
        process = psutil.Process(self.service.process.pid)
        eventually(lambda: process.cpu_percent(1) < 3, 900)


def spread(times):
    return f"median {statistics.median(times) * 1000:,.0f} ms, worst {max(times) * 1000:,.0f} ms"


def fill(path, pupils, events):
    with ClassStore(path) as store:
        for _ in range(4):
            for pupil in pupils:
                store.add_events(pupil.name, pupil.work(events // len(pupils) // 4))


def start(label, service, pupils):
    load, started = Load(service, pupils), time.perf_counter()
    print(f"{label}: first heat map in {load.heat_map()[0] * 1000:,.0f} ms", flush=True)
    load.heat_maps("  Heat map while histories are being read")
    load.settle()
    print(f"  Histories are read after {time.perf_counter() - started:.0f} s ({load.cpu():.0f} s of CPU)", flush=True)
    return load


def hand_in(load, folder):
    lesson = Lesson.model_validate(doubling())
    give(load.service, "operator", CLASS, doubling())
    for number, pupil in enumerate(load.pupils):
        source = ENDLESS if number % 10 == 0 else FITTED if number % 3 == 0 else RIGHT
        work = work_of(CLASS, lesson, answered(lesson, twice=f"{source}  # {number}"), folder)
        load.post(pupil.name, "submit", work.model_dump_json().encode())


def main(folder, events, kept):
    pupils = list(map(Pupil, LEARNERS))
    if kept.exists():
        for pupil in pupils:
            pupil.at = time.time()
    else:
        fill(kept, pupils, events)
    with LiveHub(folder / "hub") as hub:
        hub.api("POST", "users", {"usernames": LEARNERS})
        hub.api("POST", "groups/class-big", {"users": LEARNERS})
        for name in ("operator", *LEARNERS):
            hub.token(name)
        side = SideService(hub, folder)
        side.data.mkdir()
        shutil.copy(kept, database_path(side.data))
        with side as service:
            load = start("After a start", service, pupils)
            load.events("First call of each learner, whose token the Hub checks", 20)
            load.heat_maps("Heat map")
            # A thousand servers that make 2,000 events a second send them about three at a time.
            for size in (1, 3, 20, 100):
                load.events("Events", size)
            load.events("Events while a teacher watches", 20, watched=True)

            hand_in(load, folder)
            load.heat_maps("Heat map while grading")
            load.events("Events while grading", 20)
            waiting = service.ask("operator", "monitoring")["waitingSubmissions"]
            assert 0 < waiting < len(pupils), "Grading was not under way."
            memory = psutil.Process(service.process.pid).memory_info().rss // 10**6
            print(
                f"{len(pupils) - waiting} of {len(pupils):,} submissions graded meanwhile; the service holds {memory} MB"
            )
            print(f"Backup: {load.post('operator', 'back_up', b'')[0]:.1f} s")

            # The worst case is a kill just after everyone has worked, and costs as much as reading all histories.
            time.sleep(SAVE_SECONDS + 20)
            for pupil in pupils[:30]:
                load.post(pupil.name, "add_events", EventBatch(events=pupil.work(3)).model_dump_json().encode())
            service.stop(signal.SIGKILL)
            load = Load(service.start(), pupils)
            print(f"After a kill, with 30 learners at work: first heat map in {load.heat_map()[0] * 1000:,.0f} ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=1_000_000)
    parser.add_argument("--keep", type=Path, help="keep the filled database here, and use it again if it is there")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), arguments.events, arguments.keep or Path(scratch, "filled.duckdb"))
