"""A graded submission as a class keeps it, and as evidence for the one mastery model."""

import hashlib

from codaro_jupyter.classroom.grades import Submission
from codaro_jupyter.classroom.records import RegradedExercise, RegradedWork
from codaro_jupyter.curriculum.model import Lesson
from codaro_jupyter.store.events import Attempted, Event

MAX_SOURCE = 20_000


def regraded_work(lesson: Lesson, submission: Submission, submitted_at: float | None = None) -> RegradedWork:
    tasks = {task.id: task for task in lesson.tasks()}
    exercises = [
        RegradedExercise(
            **grade.model_dump(include={"section", "verdict", "score", "max_score", "feedback", "misconceptions"}),
            source=grade.source[:MAX_SOURCE].encode(errors="replace").decode(),
            outcomes=tasks[grade.section].outcomes,
            check_type=tasks[grade.section].check.type,
        )
        for grade in submission.exercises
    ]
    totals = submission.model_dump(include={"score", "max_score", "unchecked_points"})
    return RegradedWork(lesson=lesson.meta.id, submitted_at=submitted_at, exercises=exercises, **totals)


def same_answers(one: RegradedWork, other: RegradedWork) -> bool:
    """With the same verdicts, whenever they were handed in."""
    return id_of(one) == id_of(other.model_copy(update={"submitted_at": one.submitted_at}))


def id_of(work: RegradedWork) -> str:
    """The same answers with the same verdicts are the same submission, whenever and in whatever language it was graded."""
    facts = work.model_dump_json(exclude={"graded_at": True, "exercises": {"__all__": {"feedback"}}})
    return hashlib.sha256(facts.encode()).hexdigest()[:32]


def as_events(work: RegradedWork) -> list[Event]:
    facts = {"section", "verdict", "feedback", "source", "misconceptions", "outcomes", "check_type"}
    at, work_id = work.submitted_at or work.graded_at, id_of(work)
    return [
        Attempted(id=f"{work_id}-{place}", at=at, lesson=work.lesson, **exercise.model_dump(include=facts))
        for place, exercise in enumerate(work.exercises)
    ]
