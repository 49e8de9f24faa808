"""The class service over HTTP, beside a real JupyterHub, with 1,000 learners, 150 outcomes and a million events.

python -m benchmarks.hub
"""

import asyncio
import json
import os
import re
import signal
import tempfile
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

import psutil

from benchmarks.large_class import LEARNERS, Pupil, fill
from benchmarks.timing import report, timed
from codaro_jupyter.classroom.ledger import MAX_PARTS
from codaro_jupyter.classroom.records import ClassInfo
from codaro_jupyter.classroom.remote_api import EventBatch
from codaro_jupyter.classroom.remote_work import work_of
from codaro_jupyter.curriculum.model import Lesson
from codaro_jupyter.hub.service import database_path
from tests.hub.coursework import FITTED, RIGHT, doubling, give
from tests.hub.live_hub import LiveHub, SideService
from tests.lessons import answered

CLASS = "hub.class-big"
THE_CLASS = json.dumps({"classId": CLASS}).encode()
AT_ONCE = 128
ENDLESS = "def double(n):\n    while True:\n        pass"


class Load:
    """A bare client, since it shares the machine's cores with the service. Each user has a connection, as a server has."""

    def __init__(self, service, pupils):
        self.service, self.pupils, self._connections = service, pupils, {}
        self._address, self._loop = urlsplit(service.service_url), asyncio.new_event_loop()

    async def _post(self, user, operation, body):
        address, started = self._address, time.perf_counter()
        if user not in self._connections:
            self._connections[user] = await asyncio.open_connection(address.hostname, address.port)
        reader, writer = self._connections[user]
        lines = (
            f"POST {address.path}/api/{operation} HTTP/1.1",
            f"Host: {address.netloc}",
            f"Content-Length: {len(body)}",
        )
        writer.write("\r\n".join([*lines, f"Authorization: token {self.service.token(user)}\r\n\r\n"]).encode() + body)
        head = await reader.readuntil(b"\r\n\r\n")
        answer = await reader.readexactly(int(re.search(rb"Content-Length: (\d+)", head)[1]))
        assert head.startswith(b"HTTP/1.1 200"), answer
        return (time.perf_counter() - started) * 1000, answer

    def post(self, user, operation, body):
        """The milliseconds that it took, and the answer."""
        return self._loop.run_until_complete(self._post(user, operation, body))

    def view(self, operation):
        return self.post("operator", operation, THE_CLASS)[0]

    def cpu(self):
        return sum(psutil.Process(self.service.process.pid).cpu_times()[:2])

    def events(self, label, size, rounds=1, at_once=AT_ONCE, watched=False, beside=None):
        """Batches from every learner in turn. With `watched`, a teacher asks for the heat map every half second."""
        batches = [
            (pupil.name, EventBatch(events=pupil.work(size)).model_dump_json().encode())
            for _round in range(rounds)
            for pupil in self.pupils
        ]
        waiting, turns, answers, maps = iter(batches), defaultdict(asyncio.Lock), [], []

        async def send():
            for name, body in waiting:
                async with turns[name]:
                    answers.append(await self._post(name, "add_events", body))

        async def everything():
            sending = asyncio.gather(*(send() for _n in range(at_once)))
            if beside:
                report(f"{beside}, while events come", [(await self._post("operator", beside, b""))[0]])
            while watched and not sending.done():
                maps.append((await self._post("operator", "heat_map", THE_CLASS))[0])
                await asyncio.wait([sending], timeout=0.5)
            await sending

        started, cpu = time.perf_counter(), self.cpu()
        self._loop.run_until_complete(everything())
        seconds, added = time.perf_counter() - started, sum(json.loads(answer)["added"] for _ms, answer in answers)
        assert added == size * len(batches)
        print(
            f"{label}, batches of {size}, {at_once} at once: {added / seconds:,.0f} events/s for {seconds:.1f} s"
            f" ({added / (self.cpu() - cpu):,.0f} per CPU second of the service) [load {os.getloadavg()[0]:.1f}]"
        )
        report("  a batch", [ms for ms, _answer in answers])
        if maps:
            report("  the heat map meanwhile", maps)

    def introduce(self):
        """The service asks the Hub about each token that it has not seen for five minutes."""
        empty = [partial(self.post, pupil.name, "add_events", b'{"events": []}') for pupil in self.pupils]
        report("The Hub's check of every token, one after another", timed(lambda: [post() for post in empty], 1))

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
    load.events("Everyone's first batch, with the Hub's check of their token", 20, watched=True)
    load.views("Heat map", "heat_map")
    load.views("Summary", "report")
    # Enough rounds that every stored summary is written whole once.
    load.events("Events", 1, rounds=MAX_PARTS)
    load.events("Events", 1, rounds=3, at_once=32)
    # A server sends every second or two, so a thousand that make 2,000 events a second send about three at a time.
    for size in (3, 20):
        load.events("Events", size, rounds=3)
    load.events("Events while a teacher watches", 3, rounds=5, watched=True)
    load.events("Events during a backup", 3, rounds=5, beside="back_up")
    hand_in(load, folder)
    load.views("Heat map while grading", "heat_map")
    load.events("Events while grading", 20)
    waiting, everyone = load.service.ask("operator", "monitoring")["waitingSubmissions"], len(load.pupils)
    assert 0 < waiting < everyone, "Grading was not under way."
    print(f"{everyone - waiting} of {everyone:,} submissions graded meanwhile; the service holds {load.memory()} MB")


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
            load = start("After that kill", service, pupils)
            load.introduce()
            load.events("Everyone's first batch after that", 1)
        finally:
            service.stop()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
