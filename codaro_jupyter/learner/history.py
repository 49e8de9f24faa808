"""Everything that a learner's events add up to, as a pure fold: no clock, no disk, no catalog and no numpy.

For anyone's events, such as those of an export or of a class member:

    history = History.of(events)
    history.standings()                  # outcome id -> Standing(mastery, confidence), with .mastered and .weak
    history.reviews.due(date.today())    # [DueReview(day, outcome)], the earliest first
    history.reviews.upcoming()           # the same, with those that will fall due
    history.open_misconceptions()        # [Held(id, title, lesson, section, ...)], the latest first
    history.exercises[lesson, section]   # solved, hints, the last attempt
    history.take(event)                  # carry on with a later event

Review, placement and repair exercises have lesson ids of their own: see `rounds`.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Self

from codaro_jupyter.curriculum.planner import Standing
from codaro_jupyter.learner.evidence import (
    IMPLIED,
    UNPREPARED,
    WRONG,
    ExerciseRecord,
    digest,
    item_of,
    weigh_attempt,
    weigh_prediction,
)
from codaro_jupyter.learner.mastery import DEFAULT_MODEL, Answer, Knowledge, MasteryModel
from codaro_jupyter.learner.rounds import REPAIR, base_lesson, repaired_by
from codaro_jupyter.learner.spacing import ReviewSchedule
from codaro_jupyter.store.events import (
    AnswerReset,
    Attempted,
    Diagnosed,
    Event,
    ExampleRan,
    ExerciseEvent,
    HintTaken,
    LessonOpened,
    ModelWrote,
    Named,
    PlanChosen,
    Predicted,
    SolutionShown,
)

SAME_SITTING_SECONDS = 3600
MAX_WRONG_ANSWERS = 10


def in_order(events: Iterable[Event]) -> list[Event]:
    """By time, and each once."""
    return sorted({event.id: event for event in events}.values(), key=lambda event: event.at)


@dataclass
class Held:
    """A misconception that a learner has shown. The place and time are of its latest showing."""

    id: str
    title: str
    lesson: str
    section: str
    at: float
    open: bool = True
    repairs: int = 0
    """How often a repair exercise has closed it."""
    repeated_in: set[str] = field(default_factory=set)
    """The lessons in which it came back, in a second exercise or sitting."""


class History:
    def __init__(self, model: MasteryModel = DEFAULT_MODEL) -> None:
        self.exercises: defaultdict[tuple[str, str], ExerciseRecord] = defaultdict(ExerciseRecord)
        self.knowledge = Knowledge(model)
        self.reviews = ReviewSchedule()
        self.misconceptions: dict[str, Held] = {}
        """Open and closed, the most recent last."""
        self.opened: dict[str, LessonOpened] = {}
        """By lesson, the most recent last."""
        self.plan: PlanChosen | None = None
        self.model_written: set[str] = set()

    @classmethod
    def of(cls, events: Iterable[Event], model: MasteryModel = DEFAULT_MODEL) -> Self:
        """The events may come in any order, and more than once."""
        history = cls(model)
        for event in in_order(events):
            history.take(event)
        return history

    def standings(self) -> dict[str, Standing]:
        return self.knowledge.standings()

    def mastered(self) -> set[str]:
        return {outcome for outcome, standing in self.standings().items() if standing.mastered}

    def open_misconceptions(self) -> list[Held]:
        return [held for held in reversed(list(self.misconceptions.values())) if held.open]

    def solved(self, lesson: str, section: str) -> bool:
        return (lesson, section) in self.exercises and self.exercises[lesson, section].solved

    def take(self, event: Event) -> None:
        """Give each event once, in time order."""
        match event:
            case ExerciseEvent():
                self._on_exercise(event, self.exercises[event.lesson, event.section])
            case ModelWrote():
                self.model_written.add(event.digest)
            case LessonOpened():
                self.opened.pop(event.lesson, None)
                self.opened[event.lesson] = event
            case PlanChosen():
                self.plan = event

    def _on_exercise(self, event: ExerciseEvent, exercise: ExerciseRecord) -> None:
        match event:
            case Attempted():
                self._attempted(event, exercise)
            case Diagnosed():
                if exercise.last and exercise.last.id == event.attempt:
                    exercise.diagnosis = event
                elif exercise.example and exercise.example.id == event.attempt:
                    exercise.example_diagnosis = event
                self._hold(event, event.matches)
            case HintTaken():
                exercise.hints[event.step - 1 : event.step] = [event.text]
            case SolutionShown():
                exercise.solution_shown = True
                exercise.assisted |= not exercise.solved
            case AnswerReset():
                exercise.last = exercise.diagnosis = None
            case Predicted():
                exercise.prediction = event
            case ExampleRan():
                if answer := weigh_prediction(event, exercise):
                    self.knowledge.take(answer)
                exercise.prediction, exercise.example, exercise.example_diagnosis = None, event, None

    def _attempted(self, event: Attempted, exercise: ExerciseRecord) -> None:
        if answer := weigh_attempt(event, exercise):
            self.knowledge.take(answer)
        if answer and answer.correct and not event.lesson.startswith(REPAIR):
            for outcome in event.outcomes:
                self.reviews.passed(outcome, event.at, exercise)
            # The learner's own work on an outcome outweighs what a harder question suggests.
            untried = [outcome for outcome in event.implied if outcome not in self.knowledge.outcomes]
            if untried and answer.weight > UNPREPARED / 2:
                self.knowledge.take(Answer(untried, f"{item_of(event)}/implied", True, IMPLIED))
        if event.verdict == "pass":
            if (held := self.misconceptions.get(repaired_by(event.lesson) or "")) and held.open and not exercise.solved:
                held.open, held.repairs = False, held.repairs + 1
            exercise.solved = True
        elif event.verdict in WRONG and len(exercise.wrong_answers) < MAX_WRONG_ANSWERS:
            exercise.wrong_answers.add(digest(event.source))
        if not exercise.last or (exercise.last.source, exercise.last.verdict) != (event.source, event.verdict):
            exercise.diagnosis = None
        exercise.last = event
        self._hold(event, [Named(id=name, title=name) for name in event.misconceptions])

    def _hold(self, event: ExerciseEvent, matches: list[Named]) -> None:
        """Only the most likely one is held against the learner. A repair exercise starts out wrong on purpose."""
        if not matches or event.lesson.startswith(REPAIR):
            return
        held = Held(matches[0].id, matches[0].title, event.lesson, event.section, event.at)
        if before := self.misconceptions.pop(held.id, None):
            held.repairs, held.repeated_in = before.repairs, before.repeated_in
            elsewhere = (before.lesson, before.section) != (held.lesson, held.section)
            if elsewhere or held.at - before.at > SAME_SITTING_SECONDS:
                held.repeated_in.add(base_lesson(event.lesson))
        self.misconceptions[held.id] = held
