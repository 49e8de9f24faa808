"""What `check` and `grade` find."""

from pydantic import Field

from codaro_jupyter.schema import Model
from codaro_jupyter.store.events import Verdict


class ExerciseGrade(Model):
    section: str
    title: str
    verdict: Verdict
    feedback: str
    """Markdown, with nothing of a hidden test in it."""
    misconceptions: list[str] = []
    """Ids, the most likely first."""
    score: float = 0
    max_score: float
    source: str = Field("", exclude=True)
    explanation: str = Field("", exclude=True)
    """Of the first misconception."""


class Submission(Model):
    path: str
    learner: str
    score: float
    max_score: float
    unchecked_points: float
    """The part of `max_score` that is left for a person to give."""
    problem: str | None = None
    """Why the file could not be graded, if it could not."""
    exercises: list[ExerciseGrade]

    @classmethod
    def of(cls, path: str, learner: str, exercises: list[ExerciseGrade], problem: str | None = None) -> "Submission":
        return cls(
            path=path,
            learner=learner,
            score=round(sum(exercise.score for exercise in exercises), 6),
            max_score=round(sum(exercise.max_score for exercise in exercises), 6),
            unchecked_points=round(sum(e.max_score for e in exercises if e.verdict == "unchecked"), 6),
            problem=problem,
            exercises=exercises,
        )
