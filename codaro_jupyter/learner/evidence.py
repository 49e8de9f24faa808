"""How much a run of an exercise, or a prediction, says about what the learner knows."""

import hashlib
from dataclasses import dataclass, field

from codaro_jupyter.learner.mastery import Answer
from codaro_jupyter.learner.rounds import PLACEMENT, REPAIR, base_lesson
from codaro_jupyter.store.events import Attempted, Diagnosed, ExampleRan, ExerciseEvent, Predicted

WRONG = ("fail", "error", "timeout", "crash")
WRONG_TRIES = (0.25, 0.1)
"""The weights of the first different wrong answers to one exercise. Any more are just work on it."""
DIFFICULTY = {"easy": 0.9, "hard": 1.25}
"""A pass is multiplied by this, and a failure divided."""
CHECKS = {"noError": 0.25, "output": 0.9, "variable": 0.9}
"""Checks that prove less: that the code runs, or that it works on one input."""
EACH_HINT = 0.7
SHOWN_SOLUTION = 0.15
PREDICTION = 0.15
REPAIR_EXERCISE = 0.4
UNPREPARED = 3.8
"""A placement question is answered with no lesson to lean on."""
IMPLIED = 3.2
FULL_LESSON = 4
"""Where a lesson has fewer exercises than this on an outcome, each stands for more, up to two."""


def digest(source: str) -> str:
    return hashlib.sha256("".join(source.split()).encode(errors="replace")).hexdigest()[:20]


@dataclass(slots=True)
class ExerciseRecord:
    last: Attempted | None = None
    """Since the last reset."""
    diagnosis: Diagnosed | None = None
    """Of `last`."""
    solved: bool = False
    assisted: bool = False
    solution_shown: bool = False
    hints: list[str] = field(default_factory=list)
    wrong_answers: set[str] = field(default_factory=set)
    prediction: Predicted | None = None
    """Waiting for the example to run."""
    example: ExampleRan | None = None
    example_diagnosis: Diagnosed | None = None


def item_of(event: ExerciseEvent) -> str:
    return f"{base_lesson(event.lesson)}/{event.section}"


def weigh_attempt(event: Attempted, before: ExerciseRecord) -> Answer | None:
    """None where it earns and costs nothing."""
    if before.solved or not event.outcomes:
        return None
    difficulty = DIFFICULTY.get(event.difficulty or "", 1)
    share = (
        REPAIR_EXERCISE
        if event.lesson.startswith(REPAIR)
        else min(max(FULL_LESSON / (event.among or FULL_LESSON), 1), 2)
    )
    if event.verdict == "pass":
        aid = SHOWN_SOLUTION if before.solution_shown else max(EACH_HINT ** len(before.hints), SHOWN_SOLUTION)
        share = UNPREPARED if event.lesson.startswith(PLACEMENT) and aid == 1 else share
        return Answer(event.outcomes, item_of(event), True, share * aid * difficulty * CHECKS.get(event.check_type, 1))
    tries = len(before.wrong_answers)
    if event.verdict in WRONG and tries < len(WRONG_TRIES) and digest(event.source) not in before.wrong_answers:
        return Answer(event.outcomes, item_of(event), False, min(share, 1) * WRONG_TRIES[tries] / difficulty)
    return None


def weigh_prediction(event: ExampleRan, before: ExerciseRecord) -> Answer | None:
    if event.counts and event.comparisons and before.example is None:
        return Answer(event.outcomes, f"{item_of(event)}/predict", event.matched, PREDICTION)
    return None
