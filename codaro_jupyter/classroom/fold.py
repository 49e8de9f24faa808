"""What the class views need of one learner's events, carried on event by event from `learner.history.History`."""

import sys
from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from typing import Literal, NamedTuple, Self

from pydantic import TypeAdapter
from pydantic_core import to_json

from codaro_jupyter.curriculum.planner import Standing
from codaro_jupyter.learner.evidence import WRONG, ExerciseRecord
from codaro_jupyter.learner.history import History
from codaro_jupyter.learner.mastery import MasteryModel
from codaro_jupyter.learner.rounds import PLACEMENT, REPAIR, REVIEW
from codaro_jupyter.learner.spacing import ReviewSchedule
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
            details = self._details = _joined([_readers()[1].validate_json(part) for part in details])
        return details

    @cached_property
    def unsolved(self) -> list[Work]:
        return [work for work in self.details.work if not work.solved]

    def as_stored(self) -> tuple[int, str, str]:
        return self.events, to_json(self.cells).decode(), to_json(self.details).decode()


def _joined(parts: Sequence[Details]) -> Details:
    if len(parts) == 1:
        return parts[0]
    return parts[-1]._replace(work=list({work[:2]: work for part in parts for work in part.work}.values()))


NOTHING = Summary(0, {}, Details(0, [], []))


class _NoReviews(ReviewSchedule):
    def passed(self, outcome: str, at: float, before: ExerciseRecord) -> None:
        """No class view shows reviews."""


class Fold:
    """A thousand of these stay in memory, so each drops what no later event and no class view needs."""

    def __init__(self, model: MasteryModel) -> None:
        self.ids: set[str] = set()
        self.last_at = 0.0
        self._history = History(model)
        self._history.reviews = _NoReviews()
        self._cells: dict[str, Cell] = {}
        self._work: dict[tuple[str, str], Work] = {}
        self._showings: dict[str, str] = {}
        self._outcomes_move_together = any(name.startswith("learner.") for name in model.weights)

    @property
    def summary(self) -> Summary:
        return self._summary(self._cells, self._work)

    def take(self, events: Iterable[Event]) -> Summary:
        """New events in time order, none of them earlier than `last_at`. Gives the cells and work that they changed."""
        touched: set[str] = set()
        worked: dict[tuple[str, str], Work] = {}
        for event in events:
            self.ids.add(event.id)
            self.last_at = event.at
            if isinstance(event, ExerciseEvent) and (work := self._take(event, touched)):
                key = work.lesson, work.section
                self._work[key] = worked[key] = work
        knowledge = self._history.knowledge
        knowledge.forget_items()
        names = knowledge.outcomes if self._outcomes_move_together else touched
        changed = {sys.intern(name): Cell.of(standing) for name in names if (standing := knowledge.standing(name))}
        self._cells = self._cells | changed
        return self._summary(changed, worked)

    def _summary(self, cells: dict[str, Cell], work: dict[tuple[str, str], Work]) -> Summary:
        shown = [
            Shown(h.id, h.title, h.lesson, h.section, h.at, h.open, sorted(h.repeated_in), self._showings.get(h.id, ""))
            for h in self._history.misconceptions.values()
        ]
        return Summary(len(self.ids), cells, Details(self.last_at, list(work.values()), shown))

    def _take(self, event: Event, touched: set[str]) -> Work | None:
        assert isinstance(event, ExerciseEvent)
        key = event.lesson, event.section
        self._history.take(event)
        record = self._history.exercises[key]
        record.last = record.diagnosis = None
        if record.solved:
            record.wrong_answers.clear()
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
            return None
        work = work._replace(at=event.at, hints=len(record.hints), assisted=record.assisted)
        if isinstance(event, Attempted) and event.verdict == "pass":
            work = work._replace(solved=True, verdict="pass", attempt="", misconception="")
        elif isinstance(event, Attempted) and event.verdict in WRONG:
            work = work._replace(wrong=work.wrong + 1, verdict=event.verdict, attempt=attempt, misconception=found)
        elif found and attempt == work.attempt:
            work = work._replace(misconception=found)
        return work
