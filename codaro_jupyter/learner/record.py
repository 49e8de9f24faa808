"""The learner's record: a fold over their events, carried on from where it last stopped."""

import hashlib
import threading
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Self

from codaro_jupyter.curriculum.catalog import Catalog
from codaro_jupyter.store.events import (
    AnswerReset,
    Attempted,
    Event,
    EventLog,
    HintTaken,
    LessonOpened,
    ModelWrote,
    PlanChosen,
    SolutionShown,
)

WRONG = ("fail", "error", "timeout", "crash")


def digest(source: str) -> str:
    return hashlib.sha256("".join(source.split()).encode(errors="replace")).hexdigest()[:20]


@dataclass
class ExerciseRecord:
    last: Attempted | None = None
    """Since the last reset."""
    solved: bool = False
    assisted: bool = False
    solution_shown: bool = False
    hints: list[str] = field(default_factory=list)
    wrong_answers: set[str] = field(default_factory=set)


class Record:
    def __init__(self, events: EventLog) -> None:
        self.events = events
        self.exercises: defaultdict[tuple[str, str], ExerciseRecord] = defaultdict(ExerciseRecord)
        self.opened: dict[str, LessonOpened] = {}
        """By lesson, the most recent last."""
        self.plan: PlanChosen | None = None
        self.model_written: set[str] = set()
        self._position = 0
        self._lock = threading.Lock()

    def current(self) -> Self:
        with self._lock:
            for event in self.events.read(self._position):
                self._position += 1
                self._take(event)
        return self

    def add(self, *events: Event) -> None:
        """Raises `StoreError` if the disk refuses; the events count all the same, and are written later."""
        try:
            self.events.append(*events)
        finally:
            self.current()

    def _take(self, event: Event) -> None:
        match event:
            case Attempted():
                exercise = self.exercises[event.lesson, event.section]
                exercise.last = event
                exercise.solved |= event.verdict == "pass"
                if event.verdict in WRONG and len(exercise.wrong_answers) < 10:
                    exercise.wrong_answers.add(digest(event.source))
            case HintTaken():
                hints = self.exercises[event.lesson, event.section].hints
                hints[event.step - 1 : event.step] = [event.text]
            case SolutionShown():
                exercise = self.exercises[event.lesson, event.section]
                exercise.solution_shown = True
                exercise.assisted |= not exercise.solved
            case AnswerReset():
                self.exercises[event.lesson, event.section].last = None
            case ModelWrote():
                self.model_written.add(event.digest)
            case LessonOpened():
                self.opened.pop(event.lesson, None)
                self.opened[event.lesson] = event
            case PlanChosen():
                self.plan = event

    def solved(self, lesson: str, section: str) -> bool:
        return (lesson, section) in self.exercises and self.exercises[lesson, section].solved

    def finished(self, catalog: Catalog) -> set[str]:
        """The lessons whose every exercise is solved."""
        infos = filter(None, map(catalog.info, {lesson for lesson, _section in list(self.current().exercises)}))
        return {info.id for info in infos if info.exercises and all(self.solved(info.id, s) for s in info.exercises)}
