"""Learners' events, with a summary of each learner that is kept up as events arrive.

The events are the truth. A stored summary is used only if it counts as many events as there are, so one that a crash
left behind is worked out again.
"""

import hashlib
import logging
from collections import OrderedDict, defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from operator import attrgetter
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from codaro_jupyter.about import VERSION
from codaro_jupyter.classroom.database import Database, Value
from codaro_jupyter.classroom.fold import NOTHING, Fold, Summary
from codaro_jupyter.classroom.records import LATEST, EventsTaken
from codaro_jupyter.learner.export import shareable
from codaro_jupyter.learner.mastery import MasteryModel
from codaro_jupyter.store.events import Attempted, Event

REPORTED = ""
MAX_FOLDS = 1500
"""A learner who is not among the most recently active is read again with their next event."""
SAVE_EVERY = 500
READ_TOGETHER = 50


class Stream(NamedTuple):
    """A learner's self-reported events, or those re-graded in one class."""

    class_id: str
    learner: str


def digest_of(learner: str) -> str:
    return hashlib.sha256(learner.encode()).hexdigest()


def marks(values: Collection[object]) -> str:
    return ", ".join("?" * len(values)) or "NULL"


class Ledger:
    def __init__(self, database: Database, model: MasteryModel) -> None:
        self._database, self._model = database, model
        self._reader: TypeAdapter[Event] = TypeAdapter(Event)
        self._edition = hashlib.sha256(f"{VERSION} {model.model_dump_json()}".encode()).hexdigest()[:16]
        self._folds: OrderedDict[Stream, Fold] = OrderedDict()
        self._summaries: dict[Stream, Summary] = {}
        self._saved: dict[Stream, int] = {}
        self._erasures: dict[str, float] | None = None
        database.on_replaced = self._forget

    def _forget(self) -> None:
        self._folds, self._summaries, self._saved, self._erasures = OrderedDict(), {}, {}, None

    def forget(self, stream: Stream) -> None:
        """After some of its events were deleted."""
        self._database.rows("DELETE FROM summaries WHERE class_id = ? AND learner = ?", *stream)
        for kept in (self._folds, self._summaries, self._saved):
            kept.pop(stream, None)

    def add(self, batches: Sequence[tuple[Stream, Sequence[Event]]]) -> list[EventsTaken]:
        """In one transaction."""
        with self._database.transaction():
            folds = self._folds_of({stream for stream, _events in batches})
            fresh: defaultdict[Stream, dict[str, Event]] = defaultdict(dict)
            taken = [self._sift(stream, events, folds[stream], fresh[stream]) for stream, events in batches]
            rows = [_row(stream, event) for stream, events in fresh.items() for event in events.values()]
            self._database.insert("events", rows)
            late = []
            for stream, events in fresh.items():
                ordered = sorted(events.values(), key=attrgetter("at"))
                if ordered and ordered[0].at < folds[stream].last_at:
                    self._folds.pop(stream, None)
                    late.append(stream)
                elif ordered:
                    self._summaries[stream] = folds[stream].take(ordered)
            self._folds_of(late)
            self._save(fresh, 1 if self._database.shared else SAVE_EVERY)
        return taken

    def _sift(self, stream: Stream, events: Sequence[Event], fold: Fold, fresh: dict[str, Event]) -> EventsTaken:
        if self._erasures is None:
            self._erasures = dict(self._database.rows("SELECT digest, max(moment) FROM erasures GROUP BY digest"))
        since = self._erasures.get(digest_of(stream.learner), 0) if stream.class_id == REPORTED else 0
        usable = [shared for event in events if since <= event.at < LATEST and (shared := shareable(event))]
        before = len(fresh)
        for event in usable:
            if event.id not in fold.ids:
                fresh.setdefault(event.id, event)
        added = len(fresh) - before
        return EventsTaken(added=added, known=len(usable) - added, refused=len(events) - len(usable))

    def summaries(self, streams: Sequence[Stream]) -> list[Summary]:
        with self._database.held():
            if missing := {stream for stream in streams if stream not in self._summaries}:
                self._load(missing)
            return [self._summaries[stream] for stream in streams]

    def _load(self, streams: set[Stream]) -> None:
        counted = "SELECT class_id, learner, count(*) FROM events GROUP BY ALL"
        counts = {Stream(class_id, learner): count for class_id, learner, count in self._database.rows(counted)}
        self._summaries.update(dict.fromkeys(streams - counts.keys(), NOTHING))
        stored = "SELECT learner, events, cells, details FROM summaries WHERE edition = ? AND class_id = ?"
        for class_id, learners in _grouped(streams & counts.keys(), 5000):
            found = self._database.rows(
                f"{stored} AND learner IN ({marks(learners)})", self._edition, class_id, *learners
            )
            for learner, events, cells, details in found:
                if counts[stream := Stream(class_id, learner)] == events:
                    with suppress(ValidationError):
                        self._summaries[stream], self._saved[stream] = Summary.stored(events, cells, details), events
        if stale := streams - self._summaries.keys():
            for class_id, learners in _grouped(stale, READ_TOGETHER):
                self._folds_of([Stream(class_id, learner) for learner in learners])
            self._save(stale, 1)

    def warm(self, streams: Collection[Stream]) -> None:
        with self._database.held():
            self._folds_of(streams)

    def _folds_of(self, streams: Collection[Stream]) -> dict[Stream, Fold]:
        for class_id, learners in _grouped([s for s in streams if s not in self._folds], READ_TOGETHER):
            bodies: dict[str, list[str]] = {learner: [] for learner in learners}
            query = f"SELECT learner, body FROM events WHERE class_id = ? AND learner IN ({marks(learners)})"
            for learner, body in self._database.rows(f"{query} ORDER BY moment, rowid", class_id, *learners):
                bodies[learner].append(body)
            for learner, texts in bodies.items():
                stream, fold = Stream(class_id, learner), Fold(self._model)
                self._summaries[stream] = fold.take(self._parsed(texts))
                self._folds[stream] = fold
        folds = {stream: self._folds[stream] for stream in streams}
        for stream in streams:
            self._folds.move_to_end(stream)
        while len(self._folds) > MAX_FOLDS:
            self._folds.popitem(last=False)
        return folds

    def unsaved(self) -> list[Stream]:
        with self._database.held():
            return [stream for stream, one in self._summaries.items() if one.events > self._saved.get(stream, 0)]

    def save(self, streams: Collection[Stream]) -> None:
        with self._database.held():
            self._save([stream for stream in streams if stream in self._summaries], 1)

    @property
    def in_use(self) -> bool:
        return bool(self._summaries)

    def _save(self, streams: Collection[Stream], behind: int) -> None:
        due = [s for s in streams if self._summaries[s].events - self._saved.get(s, 0) >= behind]
        for class_id, learners in _grouped(due, 200):
            summaries = {Stream(class_id, name): self._summaries[Stream(class_id, name)] for name in learners}
            with self._database.transaction():
                old = f"DELETE FROM summaries WHERE class_id = ? AND learner IN ({marks(learners)})"
                self._database.rows(old, class_id, *learners)
                rows = [(*stream, one.events, self._edition, *one.as_stored()) for stream, one in summaries.items()]
                self._database.insert("summaries", rows)
            self._saved.update({stream: one.events for stream, one in summaries.items()})

    def events(self, stream: Stream, limit: int | None = None) -> list[Event]:
        """In time order; with a limit, the latest."""
        query = "SELECT body FROM events WHERE class_id = ? AND learner = ? ORDER BY moment DESC, rowid DESC LIMIT ?"
        return list(self._parsed([body for (body,) in reversed(self._database.rows(query, *stream, limit))]))

    def attempts(self, wanted: Collection[tuple[Stream, str]]) -> dict[tuple[Stream, str], Attempted]:
        """By stream and event id."""
        ids = {id_ for _stream, id_ in wanted}
        query = f"SELECT class_id, learner, id, body FROM events WHERE kind = 'attempted' AND id IN ({marks(ids)})"
        found = {(Stream(c, learner), id_): body for c, learner, id_, body in self._database.rows(query, *ids)}
        return {key: Attempted.model_validate_json(found[key]) for key in wanted if key in found}

    def _parsed(self, bodies: Sequence[str]) -> Iterator[Event]:
        for body in bodies:
            try:
                yield self._reader.validate_json(body)
            except ValidationError:
                logging.getLogger(__name__).warning("Passing over an event that this version cannot read")


def _row(stream: Stream, event: Event) -> tuple[Value, ...]:
    verdict = event.verdict if isinstance(event, Attempted) else None
    return (*stream, event.id, event.at, event.kind, verdict, event.model_dump_json())


def _grouped(streams: Collection[Stream], size: int) -> Iterator[tuple[str, list[str]]]:
    learners: defaultdict[str, list[str]] = defaultdict(list)
    for stream in streams:
        learners[stream.class_id].append(stream.learner)
    for class_id, names in learners.items():
        for start in range(0, len(names), size):
            yield class_id, names[start : start + size]
