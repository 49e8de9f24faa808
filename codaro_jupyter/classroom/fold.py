"""What the class views need of one learner's events, carried on event by event from `learner.history.History`."""

import copy
import sys
from collections.abc import Iterable
from functools import cache, cached_property
from typing import Literal, NamedTuple, Self

from pydantic import TypeAdapter
from pydantic_core import to_json

from codaro_jupyter.curriculum.planner import Standing
from codaro_jupyter.learner.evidence import WRONG
from codaro_jupyter.learner.history import History
from codaro_jupyter.learner.mastery import MasteryModel
from codaro_jupyter.learner.rounds import PLACEMENT, REPAIR, REVIEW
from codaro_jupyter.store.events import Attempted, Diagnosed, Event, ExampleRan, ExerciseEvent, Verdict

STRUGGLING = 0.5
"""Below this mastery, the next answer is more likely wrong than right."""
STUCK_TRIES = 3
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
    last_at: float
    work: list[Work]
    misconceptions: list[Shown]


@cache
def _readers() -> tuple[TypeAdapter[dict[str, Cell]], TypeAdapter[Details]]:
    return TypeAdapter(dict[str, Cell]), TypeAdapter(Details)


class Summary:
    """It never changes, so it can be read while more events come in."""

    def __init__(self, events: int, cells: dict[str, Cell], details: Details | str) -> None:
        self.events, self.cells, self._details = events, cells, details

    @classmethod
    def stored(cls, events: int, cells: str, details: str) -> Self:
        return cls(events, _readers()[0].validate_json(cells), details)

    @cached_property
    def details(self) -> Details:
        """Read on first use: they are most of a summary, and the heat map needs none of them."""
        return _readers()[1].validate_json(self._details) if isinstance(self._details, str) else self._details

    def as_stored(self) -> tuple[str, str]:
        return to_json(self.cells).decode(), to_json(self.details).decode()


NOTHING = Summary(0, {}, Details(0, [], []))


class Fold:
    def __init__(self, model: MasteryModel) -> None:
        self.ids: set[str] = set()
        self.last_at = 0.0
        self._history = History(model)
        self._cells: dict[str, Cell] = {}
        self._work: dict[tuple[str, str], Work] = {}
        self._showings: dict[str, str] = {}
        self._outcomes_move_together = any(name.startswith("learner.") for name in model.weights)

    def take(self, events: Iterable[Event]) -> Summary:
        """New events in time order, none of them earlier than `last_at`."""
        touched: set[str] = set()
        for event in events:
            self.ids.add(event.id)
            self.last_at = event.at
            if isinstance(event, ExerciseEvent):
                self._take(event, touched)
        knowledge = copy.copy(self._history.knowledge)
        if not self._outcomes_move_together:
            tallies, knowledge.outcomes = knowledge.outcomes, type(knowledge.outcomes)()
            knowledge.outcomes.update({name: tallies[name] for name in touched if name in tallies})
        changed = {sys.intern(name): Cell.of(standing) for name, standing in knowledge.standings().items()}
        self._cells = self._cells | changed
        shown = [
            Shown(h.id, h.title, h.lesson, h.section, h.at, h.open, sorted(h.repeated_in), self._showings.get(h.id, ""))
            for h in self._history.misconceptions.values()
        ]
        return Summary(len(self.ids), self._cells, Details(self.last_at, list(self._work.values()), shown))

    def _take(self, event: Event, touched: set[str]) -> None:
        assert isinstance(event, ExerciseEvent)
        key = event.lesson, event.section
        self._history.take(event)
        record = self._history.exercises[key]
        # A thousand learners' folds stay in memory, and the code and feedback of these would be most of it.
        record.last = record.diagnosis = None
        attempt, found = "", ""
        match event:
            case Attempted():
                touched.update(event.outcomes, event.implied)
                attempt, found = event.id, next(iter(event.misconceptions), "")
            case Diagnosed():
                attempt, found = event.attempt, next((match.id for match in event.matches), "")
            case ExampleRan():
                touched.update(event.outcomes)
        if found and not event.lesson.startswith(REPAIR):
            self._showings[found] = attempt
        work = self._work.get(key) or Work(sys.intern(event.lesson), sys.intern(event.section))
        if work.solved or event.lesson.startswith((REVIEW, PLACEMENT, REPAIR)):
            return
        work = work._replace(at=event.at, hints=len(record.hints), assisted=record.assisted)
        if isinstance(event, Attempted) and event.verdict == "pass":
            work = work._replace(solved=True, verdict="pass", attempt="", misconception="")
        elif isinstance(event, Attempted) and event.verdict in WRONG:
            work = work._replace(wrong=work.wrong + 1, verdict=event.verdict, attempt=attempt, misconception=found)
        elif found and attempt == work.attempt:
            work = work._replace(misconception=found)
        self._work[work.lesson, work.section] = work
