"""The class service over HTTP, beside a real JupyterHub, with 1,000 learners, 150 outcomes and a million events.

python -m benchmarks.hub
"""

import http.client
import json
import os
import signal
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlsplit

import psutil

from benchmarks.large_class import LEARNERS, Pupil, fill
from benchmarks.timing import report, timed
from codaro_jupyter.classroom.records import ClassInfo
from codaro_jupyter.classroom.remote_api import EventBatch
from codaro_jupyter.classroom.remote_work import work_of
from codaro_jupyter.curriculum.model import Lesson
from codaro_jupyter.hub.service import database_path
from tests.hub.coursework import FITTED, RIGHT, doubling, give
from tests.hub.live_hub import LiveHub, SideService
from tests.lessons import answered

CLASS = "hub.class-big"
CONNECTIONS = 32
ENDLESS = "def double(n):\n    while True:\n        pass"


class Load:
    """A bare client, since it shares the machine's cores with the service."""

    def __init__(self, service, pupils):
        self.service, self.pupils, self._own = service, pupils, threading.local()

    def post(self, user, operation, body):
        """The milliseconds that it took, and the answer."""
        address, started = urlsplit(self.service.service_url), time.perf_counter()
        if not hasattr(self._own, "connection"):
            self._own.connection = http.client.HTTPConnection(address.netloc)
        headers = {"Authorization": f"token {self.service.token(user)}"}
        self._own.connection.request("POST", f"{address.path}/api/{operation}", body, headers)
        answer = (response := self._own.connection.getresponse()).read()
        assert response.status == 200, answer
        return (time.perf_counter() - started) * 1000, answer

    def view(self, operation):
        return self.post("operator", operation, json.dumps({"classId": CLASS}).encode())[0]

    def cpu(self):
        return sum(psutil.Process(self.service.process.pid).cpu_times()[:2])

    def events(self, label, size, watched=False, connections=CONNECTIONS):
        """One batch from every learner. With `watched`, a teacher asks for the heat map every half second."""
        batches = [(p.name, EventBatch(events=p.work(size)).model_dump_json().encode()) for p in self.pupils]
        started, cpu, maps = time.perf_counter(), self.cpu(), []
        with ThreadPoolExecutor(connections) as pool:
            sent = [pool.submit(self.post, name, "add_events", body) for name, body in batches]
            while watched and not sent[-1].done():
                maps.append(self.view("heat_map"))
                time.sleep(0.5)
        seconds, added = time.perf_counter() - started, sum(json.loads(one.result()[1])["added"] for one in sent)
        assert added == size * len(batches)
        print(
            f"{label}, batches of {size} on {connections} connections: {added / seconds:,.0f} events/s"
            f" ({added / (self.cpu() - cpu):,.0f} per CPU second of the service) [load {os.getloadavg()[0]:.1f}]"
        )
        report("  a batch", [one.result()[0] for one in sent])
        if maps:
            report("  the heat map meanwhile", maps)

    def views(self, label, operation):
        times = []
        for start in range(0, 9 * 20, 20):
            for pupil in self.pupils[start : start + 20]:
                self.post(pupil.name, "add_events", EventBatch(events=pupil.work(3)).model_dump_json().encode())
            times.append(self.view(operation))
        report(f"{label}, after new events", times)

    def memory(self):
        return psutil.Process(self.service.process.pid).memory_info().rss // 10**6


def start(label, service, pupils):
    report(f"{label}: until the service listens", timed(service.start, 1))
    load = Load(service, pupils)
    for operation in ("heat_map", "report"):
        report(f"  the first {operation}", [load.view(operation)])
    return load


def hand_in(load, folder):
    lesson = Lesson.model_validate(doubling())
    give(load.service, "operator", CLASS, doubling())
    for number, pupil in enumerate(load.pupils):
        source = ENDLESS if number % 10 == 0 else FITTED if number % 3 == 0 else RIGHT
        work = work_of(CLASS, lesson, answered(lesson, twice=f"{source}  # {number}"), folder)
        load.post(pupil.name, "submit", work.model_dump_json().encode())


def under_load(load, folder):
    load.events("Everyone's first batch, which waits for their history", 3, watched=True)
    load.views("Heat map", "heat_map")
    load.views("Summary", "report")
    # A thousand servers that make 2,000 events a second send them about three at a time.
    for size in (1, 3, 20):
        load.events("Events", size)
    load.events("Events", 1, connections=4 * CONNECTIONS)
    load.events("Events while a teacher watches", 20, watched=True)
    hand_in(load, folder)
    load.views("Heat map while grading", "heat_map")
    load.events("Events while grading", 20)
    waiting, everyone = load.service.ask("operator", "monitoring")["waitingSubmissions"], len(load.pupils)
    assert 0 < waiting < everyone, "Grading was not under way."
    print(f"{everyone - waiting} of {everyone:,} submissions graded meanwhile; the service holds {load.memory()} MB")
    report("Backup", [load.post("operator", "back_up", b"")[0]])


def enrol(hub):
    names = [Pupil(number).name for number in range(LEARNERS)]
    hub.api("POST", "users", {"usernames": names})
    hub.api("POST", "groups/class-big", {"users": names})
    for name in ("operator", *names):
        hub.token(name)


def main(folder):
    with LiveHub(folder / "hub") as hub:
        service = SideService(hub, folder)
        with ThreadPoolExecutor(1) as pool:
            enrolled = pool.submit(enrol, hub)
            pupils = fill(database_path(service.data), ClassInfo(id=CLASS, name="class-big", origin="hub"))
        enrolled.result()
        try:
            under_load(load := start("A start", service, pupils), folder)
            load.events("Events just before a kill", 3)
            service.stop(signal.SIGKILL)
            start("After that kill", service, pupils)
        finally:
            service.stop()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
