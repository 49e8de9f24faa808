"""Learners' events, with a summary of each learner that is kept up as events arrive.

The events are the truth. Each commit of events also stores what they changed in their learner's summary, so a crash leaves
nothing to work out again. A stored summary is used only if it is of this version and model, and counts every event.
"""

import hashlib
import json
import logging
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import groupby
from operator import attrgetter, itemgetter
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from codaro_jupyter.about import VERSION
from codaro_jupyter.classroom.database import LISTED, Database, Value
from codaro_jupyter.classroom.fold import NOTHING, Details, Summary, change_by
from codaro_jupyter.classroom.records import LATEST, EventsTaken
from codaro_jupyter.learner.export import shareable
from codaro_jupyter.learner.mastery import MasteryModel
from codaro_jupyter.store.events import Attempted, Event

REPORTED = ""
MAX_PARTS = 32
"""A summary that is stored in this many rows is next written whole."""
READ_TOGETHER = 50
_THEIRS = f"class_id = ? AND learner IN {LISTED}"


class Stream(NamedTuple):
    """A learner's self-reported events, or those re-graded in one class."""

    class_id: str
    learner: str


def digest_of(learner: str) -> str:
    return hashlib.sha256(learner.encode()).hexdigest()


class Ledger:
    def __init__(self, database: Database, model: MasteryModel) -> None:
        self._database, self._model = database, model
        self._reader: TypeAdapter[Event] = TypeAdapter(Event)
        self._edition = hashlib.sha256(f"{VERSION} {Details._fields} {model.model_dump_json()}".encode()).hexdigest()[
            :16
        ]
        self._summaries: dict[Stream, Summary] = {}
        self._parts: dict[Stream, int] = {}
        """The number of rows of each stored summary that is known to be up to date."""
        self._erasures: dict[str, float] | None = None
        database.on_replaced = self._forget

    def _forget(self) -> None:
        self._summaries, self._parts, self._erasures = {}, {}, None

    def forget(self, stream: Stream) -> None:
        """After some of its events were deleted."""
        self._database.rows("DELETE FROM summaries WHERE class_id = ? AND learner = ?", *stream)
        for kept in (self._summaries, self._parts):
            kept.pop(stream, None)

    def add(self, batches: Sequence[tuple[Stream, Sequence[Event]]]) -> list[EventsTaken]:
        """In one transaction."""
        with self._database.transaction():
            self.summaries([stream for stream, _events in batches])
            fresh: defaultdict[Stream, dict[str, Event]] = defaultdict(dict)
            taken = [self._sift(stream, events, fresh[stream]) for stream, events in batches]
            rows = [_row(stream, event) for stream, events in fresh.items() for event in events.values()]
            self._database.insert("events", rows)
            changes, late = {}, []
            for stream, events in fresh.items():
                before, ordered = self._summaries[stream], sorted(events.values(), key=attrgetter("at"))
                if ordered and ordered[0].at < before.details.last_at:
                    late.append(stream)
                elif ordered:
                    changes[stream] = change_by(ordered, before, self._model)
                    self._summaries[stream] = before.after(changes[stream])
            self._save(changes)
            self._replay(late)
        return taken

    def _sift(self, stream: Stream, events: Sequence[Event], fresh: dict[str, Event]) -> EventsTaken:
        since = self.erasures().get(digest_of(stream.learner), 0) if stream.class_id == REPORTED else 0
        usable = [shared for event in events if since <= event.at < LATEST and (shared := shareable(event))]
        before = len(fresh)
        for event in self._summaries[stream].lacking(usable):
            fresh.setdefault(event.id, event)
        added = len(fresh) - before
        return EventsTaken(added=added, known=len(usable) - added, refused=len(events) - len(usable))

    def erasures(self) -> dict[str, float]:
        """When each learner's data was last erased, by `digest_of` their name."""
        with self._database.held():
            if self._erasures is None:
                self._erasures = dict(self._database.rows("SELECT digest, max(moment) FROM erasures GROUP BY digest"))
            return self._erasures

    def summaries(self, streams: Sequence[Stream]) -> list[Summary]:
        with self._database.held():
            self.recall(streams)
            self._replay({stream for stream in streams if stream not in self._summaries})
            return [self._summaries[stream] for stream in streams]

    def recall(self, streams: Collection[Stream]) -> list[Summary]:
        """Read the stored summaries that are not yet in memory, and work none out."""
        with self._database.held():
            self._load({stream for stream in streams if stream not in self._summaries})
            return [self._summaries[stream] for stream in streams if stream in self._summaries]

    def _load(self, streams: set[Stream]) -> None:
        for class_id, learners in _grouped(streams, len(streams)):
            whose = class_id, json.dumps(learners)
            counts = dict(
                self._database.rows(f"SELECT learner, count(*) FROM events WHERE {_THEIRS} GROUP BY ALL", *whose)
            )
            self._summaries.update({Stream(class_id, name): NOTHING for name in learners if name not in counts})
            stored = f"SELECT learner, events, cells, details FROM summaries WHERE {_THEIRS} AND edition = ?"
            for learner, rows in groupby(sorted(self._database.rows(stored, *whose, self._edition)), itemgetter(0)):
                stream, parts = Stream(class_id, learner), [row[1:] for row in rows]
                if counts.get(learner) == parts[-1][0]:
                    with suppress(ValidationError):
                        self._summaries[stream], self._parts[stream] = Summary.stored(parts), len(parts)

    def _replay(self, streams: Collection[Stream]) -> None:
        """Work their summaries out from all of their events."""
        for class_id, learners in _grouped(streams, READ_TOGETHER):
            bodies: dict[Stream, list[str]] = {Stream(class_id, learner): [] for learner in learners}
            query = f"SELECT learner, body FROM events WHERE {_THEIRS} ORDER BY moment, rowid"
            for learner, body in self._database.rows(query, class_id, json.dumps(learners)):
                bodies[Stream(class_id, learner)].append(body)
            for stream, texts in bodies.items():
                self._summaries[stream] = change_by(list(self._parsed(texts)), NOTHING, self._model)
                self._parts.pop(stream, None)
            self._save({stream: self._summaries[stream] for stream in bodies})

    def _save(self, changes: Mapping[Stream, Summary]) -> None:
        """Only the change, where what is stored can take it."""
        if not changes:
            return
        whole = {s: self._summaries[s] for s in changes if self._parts.get(s, MAX_PARTS) >= MAX_PARTS}
        with self._database.transaction():
            for class_id, learners in _grouped(whole, len(whole)):
                self._database.rows(f"DELETE FROM summaries WHERE {_THEIRS}", class_id, json.dumps(learners))
            stored = ((stream, *summary.as_stored()) for stream, summary in {**changes, **whole}.items())
            self._database.insert("summaries", [(*s, events, self._edition, *texts) for s, events, *texts in stored])
        self._parts.update({stream: 1 if stream in whole else self._parts[stream] + 1 for stream in changes})

    def events(self, stream: Stream, limit: int | None = None) -> list[Event]:
        """In time order; with a limit, the latest."""
        query = "SELECT body FROM events WHERE class_id = ? AND learner = ? ORDER BY moment DESC, rowid DESC LIMIT ?"
        return list(self._parsed([body for (body,) in reversed(self._database.rows(query, *stream, limit))]))

    def attempts(self, wanted: Collection[tuple[Stream, str]]) -> dict[tuple[Stream, str], Attempted]:
        """By stream and event id."""
        ids = [id_ for _stream, id_ in wanted]
        query = f"SELECT class_id, learner, id, body FROM events WHERE kind = 'attempted' AND id IN {LISTED}"
        found = {
            (Stream(c, learner), id_): body for c, learner, id_, body in self._database.rows(query, json.dumps(ids))
        }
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
