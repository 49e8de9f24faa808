"""Keeps a user's server and the class service in step, in the background. Nothing that a learner does waits for it."""

import asyncio
import logging
import random
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from codaro_jupyter.classroom.classes import NoDetails
from codaro_jupyter.classroom.remote import hub_api
from codaro_jupyter.classroom.remote_api import EventBatch, GivenLesson, HubStatus, LessonRef, ThumbBatch, WorkUpload
from codaro_jupyter.classroom.remote_cursor import Offsets, unsent
from codaro_jupyter.classroom.remote_lessons import lesson_path, unpack
from codaro_jupyter.curriculum.catalog import Catalog
from codaro_jupyter.errors import CodaroError, InputError
from codaro_jupyter.learner.export import shareable
from codaro_jupyter.paths import write_whole
from codaro_jupyter.providers.hub_link import HubLink
from codaro_jupyter.providers.relay import keep_offer
from codaro_jupyter.providers.views import Rating
from codaro_jupyter.schema import Model
from codaro_jupyter.store.events import Event

LOOK_SECONDS = 2
STATUS_SECONDS = 60
LONGEST_PAUSE = 30


def assigned_folder(data_dir: Path) -> Path:
    """Lessons that came from the service. A server on a Hub has it in its catalog."""
    return data_dir / "hub" / "lessons"


class SyncState(Model):
    """Losing it loses nothing: the service knows the events that it has, and lessons are fetched again."""

    status: HubStatus | None = None
    events: Offsets = {}
    ratings: Offsets = {}
    received: dict[str, GivenLesson] = {}
    updated: list[str] = []
    """Lessons that have changed since the learner last opened them from their class."""
    problems: dict[str, str] = {}
    """By lesson: why it could not be fetched."""
    refused: dict[str, str] = {}
    """By `work_key`: why the service did not take a submission."""


def work_key(class_id: str, lesson_id: str) -> str:
    return f"{class_id} {lesson_id}"


class Sync:
    def __init__(self, link: HubLink, data_dir: Path, catalog: Catalog) -> None:
        self.api = hub_api(link)
        self.on_change: Callable[[], None] = lambda: None
        self.problem: str | None = None
        """Why the last round failed."""
        self._data, self._catalog = data_dir, catalog
        self._state_path, self._outbox = data_dir / "hub" / "state.json", data_dir / "hub" / "outbox"
        self._events: TypeAdapter[Event] = TypeAdapter(Event)
        self._ratings = TypeAdapter(Rating)
        self._wake, self._status_due = asyncio.Event(), 0.0
        self._handed_in_at = time.monotonic()
        try:
            self.state = SyncState.model_validate_json(self._state_path.read_bytes())
        except (OSError, ValidationError):
            self.state = SyncState()

    def hurry(self) -> None:
        self._status_due = 0
        self._wake.set()

    async def queue(self, work: WorkUpload) -> None:
        """It is on disk when this returns, and goes when the service can be reached."""
        path = self._outbox / f"{time.time_ns()}-{work.id}.json"
        await asyncio.to_thread(write_whole, path, work.model_dump_json().encode())
        self.state.refused.pop(work_key(work.class_id, work.lesson), None)
        self.hurry()

    def queued(self) -> dict[Path, WorkUpload]:
        found = {}
        for path in sorted(self._outbox.glob("*.json")):
            with suppress(FileNotFoundError, ValidationError):
                found[path] = WorkUpload.model_validate_json(path.read_bytes())
        return found

    async def seen(self, lesson_id: str) -> None:
        if lesson_id in self.state.updated:
            self.state.updated.remove(lesson_id)
            await self._save()

    async def run(self) -> None:
        pause: float = LOOK_SECONDS
        while True:
            self._wake.clear()
            problem = None
            try:
                await self.round()
            except Exception as error:
                if not isinstance(error, CodaroError | OSError):
                    logging.getLogger(__name__).exception("Syncing with the class service failed")
                problem, self._status_due = str(error), 0
            if problem != self.problem:
                self.problem = problem
                self.on_change()
            pause = min(pause * 2, LONGEST_PAUSE) if problem else LOOK_SECONDS
            with suppress(TimeoutError):
                # Unevenly, so that a thousand servers do not all return to a restarted service at once.
                await asyncio.wait_for(self._wake.wait(), pause * random.uniform(0.5, 1))

    async def round(self) -> None:
        """Send all that is waiting, and ask for news if it is time."""
        sent = await self._send_work()
        if sent:
            self._handed_in_at = time.monotonic()
        if sent or time.monotonic() >= self._status_due:
            self._status_due = time.monotonic() + STATUS_SECONDS
            await self._take_status(await self.api.status(NoDetails()))
        if status := self.state.status:
            if any(lesson.work and lesson.work.state == "waiting" for _class, lesson in lessons_of(status)):
                # Less often as the wait grows, or at a deadline the whole class would ask every second.
                now = time.monotonic()
                self._status_due = min(self._status_due, now + (now - self._handed_in_at) / 3)
            if status.joined:
                await self._send_events(status.epoch)
            if status.offer:
                await self._send_thumbs()

    async def _send_work(self) -> dict[Path, WorkUpload]:
        queued = await asyncio.to_thread(self.queued)
        for path, work in queued.items():
            try:
                await self.api.submit(work)
            except InputError as error:
                self.state.refused[work_key(work.class_id, work.lesson)] = str(error)
                await self._save()
                self.on_change()
            path.unlink(missing_ok=True)
        return queued

    async def _send_events(self, epoch: str) -> None:
        folder, state = self._data / "events", self.state
        while (batch := await asyncio.to_thread(unsent, folder, state.events, self._events)).offsets != state.events:
            events = list(filter(None, map(shareable, batch.entries)))
            if events and (await self.api.add_events(EventBatch(events=events))).epoch != epoch:
                return self.hurry()
            state.events = batch.offsets
            await self._save()
        return None

    async def _send_thumbs(self) -> None:
        folder, state = self._data / "usage" / "ratings", self.state
        while (batch := await asyncio.to_thread(unsent, folder, state.ratings, self._ratings)).offsets != state.ratings:
            ordered = sorted(batch.entries, key=lambda rating: rating.at)
            await self.api.add_thumbs(ThumbBatch(thumbs={rating.trace_id: rating.thumb for rating in ordered}))
            state.ratings = batch.offsets
            await self._save()

    async def _take_status(self, status: HubStatus) -> None:
        state, before = self.state, self.state.model_copy(deep=True)
        await self._take_lessons(status)
        if state.status is None or state.status.epoch != status.epoch:
            state.events, state.ratings = {}, {}
        state.status = status
        await asyncio.to_thread(keep_offer, self._data, status.offer)
        if state != before:
            await self._save()
            self.on_change()

    async def _take_lessons(self, status: HubStatus) -> None:
        state, folder, changed = self.state, assigned_folder(self._data), False
        # A catalog has one lesson for an id. If two classes give it, the one for a grade is kept.
        given = sorted((pair for pair in lessons_of(status) if pair[1].digest), key=lambda pair: pair[1].graded)
        wanted = {lesson.id: (class_id, lesson) for class_id, lesson in given}
        problems = {}
        for class_id, lesson in wanted.values():
            had = state.received.get(lesson.id)
            if had and had.digest == lesson.digest and lesson_path(folder, lesson.id).exists():
                continue
            try:
                packed = await self.api.fetch_lesson(LessonRef(class_id=class_id, lesson=lesson.id))
            except InputError as error:
                problems[lesson.id] = str(error)
                continue
            await asyncio.to_thread(unpack, folder, lesson.id, packed)
            state.received[lesson.id], changed = lesson, True
            if had and had.digest != lesson.digest and lesson.id not in state.updated:
                state.updated.append(lesson.id)
        state.problems = problems
        # Other lessons stay when they are no longer assigned, so that their notebooks go on working.
        for lesson in [one for one in state.received.values() if one.bundled and one.id not in wanted]:
            lesson_path(folder, lesson.id).unlink(missing_ok=True)
            del state.received[lesson.id]
            changed = True
        if changed:
            await asyncio.to_thread(self._catalog.refresh)

    async def _save(self) -> None:
        await asyncio.to_thread(write_whole, self._state_path, self.state.model_dump_json().encode())


def lessons_of(status: HubStatus) -> list[tuple[str, GivenLesson]]:
    return [(one.id, lesson) for one in status.joined for given in one.assignments for lesson in given.lessons]
