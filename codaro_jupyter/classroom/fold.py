"""What the class views need of one learner's events, from `learner.history.History`.

A summary also holds what a later event needs of the earlier ones, so taking one never reads a learner's history.
"""

import hashlib
import sys
from collections.abc import Collection, Iterable, Sequence
from functools import cache, cached_property, reduce
from typing import Literal, NamedTuple, Self, cast

from pydantic import TypeAdapter
from pydantic_core import to_json

from codaro_jupyter.curriculum.planner import Standing
from codaro_jupyter.learner.evidence import WRONG, ExerciseRecord
from codaro_jupyter.learner.history import Held, History
from codaro_jupyter.learner.mastery import RATES, MasteryModel, Tally
from codaro_jupyter.learner.rounds import PLACEMENT, REPAIR, REVIEW
from codaro_jupyter.learner.spacing import ReviewSchedule
from codaro_jupyter.store.events import Attempted, Diagnosed, Event, ExampleRan, ExerciseEvent, Verdict

STRUGGLING = 0.5
"""Below this mastery, the next answer is more likely wrong than right."""
STUCK_TRIES = 3
FEW = 10
"""Fewer events than this are quicker to look for in a text than a set is to make."""
Level = Literal["s", "l", "m"]
"""Struggling, learning or mastered."""


class Cell(NamedTuple):
    percent: int
    level: Level
    confidence: float

    @classmethod
    def of(cls, standing: Standing) -> "Cell":
        level: Level = "m" if standing.mastered else "s" if standing.mastery < STRUGGLING else "l"
        return cls(round(standing.mastery * 100), level, standing.confidence)


class Work(NamedTuple):
    """On one exercise of a lesson, up to the first pass."""

    lesson: str
    section: str
    at: float = 0
    wrong: int = 0
    solved: bool = False
    hints: int = 0
    assisted: bool = False
    verdict: Verdict = "unattempted"
    attempt: str = ""
    """The id of the latest wrong attempt, while it is unsolved."""
    misconception: str = ""

    @property
    def tried(self) -> bool:
        return self.solved or self.wrong > 0

    @property
    def stuck(self) -> bool:
        return not self.solved and self.wrong > 0 and self.wrong + self.hints >= STUCK_TRIES


class Shown(NamedTuple):
    """A misconception, at its latest showing."""

    id: str
    title: str
    lesson: str
    section: str
    at: float
    open: bool
    repeated_in: list[str]
    attempt: str


class Details(NamedTuple):
    """Those of a change hold only what it changed. Exercises go by `_key`."""

    last_at: float
    work: dict[str, Work]
    misconceptions: dict[str, Shown]
    # The rest is only for carrying on, as text and numbers, which are quick to read and which no collection looks at.
    ids: str
    """A `_mark` for each event."""
    records: dict[str, str]
    tallies: dict[str, tuple[float, ...]]
    overall: tuple[float, ...]

    def after(self, change: "Details") -> "Details":
        return change._replace(
            work=self.work | change.work,
            misconceptions=self.misconceptions | change.misconceptions,
            ids=self.ids + change.ids,
            records=self.records | change.records,
            tallies=self.tallies | change.tallies,
        )


@cache
def _readers() -> tuple[TypeAdapter[dict[str, Cell]], TypeAdapter[Details], TypeAdapter[ExerciseRecord]]:
    return TypeAdapter(dict[str, Cell]), TypeAdapter(Details), TypeAdapter(ExerciseRecord)


class Summary:
    """It never changes, so it can be read while more events come in."""

    def __init__(self, events: int, cells: dict[str, Cell], details: Details | list[str]) -> None:
        self.events, self.cells, self._details = events, cells, details

    @classmethod
    def stored(cls, parts: Sequence[tuple[int, str, str]]) -> Self:
        """From a whole summary and the changes to it, in order, each `as_stored`."""
        cells: dict[str, Cell] = {}
        for _events, changed, _details in parts:
            cells |= _readers()[0].validate_json(changed)
        return cls(parts[-1][0], cells, [details for *_rest, details in parts])

    @property
    def details(self) -> Details:
        """Read on first use: they are most of a summary, and the heat map needs none of them."""
        if isinstance(details := self._details, list):
            details = self._details = reduce(Details.after, map(_readers()[1].validate_json, details))
        return details

    @property
    def work(self) -> Collection[Work]:
        return self.details.work.values()

    @property
    def misconceptions(self) -> Collection[Shown]:
        return self.details.misconceptions.values()

    @cached_property
    def unsolved(self) -> list[Work]:
        return [work for work in self.work if not work.solved]

    def as_stored(self) -> tuple[int, str, str]:
        return self.events, to_json(self.cells).decode(), to_json(self.details).decode()

    def after(self, change: "Summary") -> "Summary":
        return Summary(change.events, self.cells | change.cells, self.details.after(change.details))

    def lacking(self, events: Sequence[Event]) -> list[Event]:
        """Those that it has not counted."""
        marks = self.details.ids if len(events) < FEW else set(self.details.ids.split())
        return [event for event in events if _mark(event) not in marks]


def _numbers(tally: Tally) -> tuple[float, ...]:
    return tally.right, tally.wrong, *tally.averages.values()


def _tally(numbers: Sequence[float]) -> Tally:
    return Tally(numbers[0], numbers[1], dict(zip(RATES, numbers[2:], strict=True)))


NOTHING = Summary(0, {}, Details(0, {}, {}, "", {}, {}, _numbers(Tally())))


def change_by(events: Sequence[Event], before: Summary, model: MasteryModel) -> Summary:
    """What new events change. They are in time order, and none is earlier than `last_at`."""
    fold = _Fold(before.details, model)
    for event in events:
        if isinstance(event, ExerciseEvent):
            fold.take(event)
    return Summary(before.events + len(events), *fold.change(events))


class _NoReviews(ReviewSchedule):
    def passed(self, outcome: str, at: float, before: ExerciseRecord) -> None:
        """No class view shows reviews."""


class _Fold:
    """A history that holds only the exercises and outcomes that the new events are about."""

    def __init__(self, before: Details, model: MasteryModel) -> None:
        self._before, self._history = before, History(model)
        self._history.reviews = _NoReviews()
        self._history.knowledge.overall = _tally(before.overall)
        self._history.misconceptions = {
            s.id: Held(s.id, s.title, s.lesson, s.section, s.at, s.open, repeated_in=set(s.repeated_in))
            for s in before.misconceptions.values()
        }
        self._showings = {shown.id: shown.attempt for shown in before.misconceptions.values()}
        self._work: dict[str, Work] = {}
        if any(name.startswith("learner.") for name in model.weights):  # Then every answer moves every outcome.
            self._recall(before.tallies)

    def _recall(self, outcomes: Iterable[str]) -> None:
        tallies = self._history.knowledge.outcomes
        for name in outcomes:
            if name not in tallies and name in self._before.tallies:
                tallies[name] = _tally(self._before.tallies[name])

    def take(self, event: ExerciseEvent) -> None:
        place, records = (event.lesson, event.section), self._history.exercises
        key, attempt, found = _key(*place), "", ""
        if place not in records and key in self._before.records:
            records[place] = _readers()[2].validate_json(self._before.records[key])
        match event:
            case Attempted():
                self._recall(event.outcomes + event.implied)
                attempt, found = event.id, next(iter(event.misconceptions), "")
            case Diagnosed():
                attempt, found = event.attempt, next((match.id for match in event.matches), "")
            case ExampleRan():
                self._recall(event.outcomes)
        self._history.take(cast(Event, event))
        if found and not event.lesson.startswith(REPAIR):
            self._showings[found] = attempt
        work = self._work.get(key) or self._before.work.get(key) or Work(sys.intern(place[0]), sys.intern(place[1]))
        if work.solved or event.lesson.startswith((REVIEW, PLACEMENT, REPAIR)):
            return
        work = work._replace(at=event.at, hints=len(records[place].hints), assisted=records[place].assisted)
        if isinstance(event, Attempted) and event.verdict == "pass":
            work = work._replace(solved=True, verdict="pass", attempt="", misconception="")
        elif isinstance(event, Attempted) and event.verdict in WRONG:
            work = work._replace(wrong=work.wrong + 1, verdict=event.verdict, attempt=attempt, misconception=found)
        elif found and attempt == work.attempt:
            work = work._replace(misconception=found)
        self._work[key] = work

    def change(self, events: Sequence[Event]) -> tuple[dict[str, Cell], Details]:
        history, knowledge = self._history, self._history.knowledge
        shown = (
            Shown(h.id, h.title, h.lesson, h.section, h.at, h.open, sorted(h.repeated_in), self._showings.get(h.id, ""))
            for h in history.misconceptions.values()
        )
        cells = {sys.intern(name): Cell.of(standing) for name, standing in knowledge.standings().items()}
        return cells, Details(
            last_at=events[-1].at if events else self._before.last_at,
            work=self._work,
            misconceptions={one.id: one for one in shown if one != self._before.misconceptions.get(one.id)},
            ids="".join(f"{_mark(event)} " for event in events),
            records={_key(*place): _kept(record) for place, record in history.exercises.items()},
            tallies={sys.intern(name): _numbers(tally) for name, tally in knowledge.outcomes.items()},
            overall=_numbers(knowledge.overall),
        )


def _key(lesson: str, section: str) -> str:
    return sys.intern(f"{len(lesson)} {lesson}{section}")


def _mark(event: Event) -> str:
    return hashlib.blake2b(event.id.encode(), digest_size=8).hexdigest()


def _kept(record: ExerciseRecord) -> str:
    """Only what the weight of a later event depends on."""
    kept: dict[str, object] = {"solved": record.solved}
    if not record.solved:
        kept |= {name: True for name in ("assisted", "solution_shown") if getattr(record, name)}
        kept |= {"hints": [""] * len(record.hints), "wrong_answers": sorted(record.wrong_answers)}
    if record.example:
        kept["example"] = record.example.model_copy(update={"comparisons": []})
    return sys.intern(to_json(kept).decode())
