"""What `verify` finds."""

from typing import Literal

from codaro_jupyter.schema import Model
from codaro_jupyter.store.events import Verdict

Place = Literal["file", "meta", "setup", "snippet", "solution", "starter", "hints", "check", "prose"]


class Problem(Model):
    section: str | None = None
    place: Place
    message: str
    """Markdown."""


class Survivor(Model):
    """A changed solution that the check accepts."""

    part: int = 0
    """Which of the exercise's answer cells was changed."""
    line: int
    original: str
    changed: str
    case: str | None = None
    """A call or a variable on which it differs from the solution, if one was found."""
    expected: str | None = None
    """What the solution gives there."""
    got: str | None = None


class ExerciseReport(Model):
    section: str
    solution: Verdict
    starter: Verdict
    mutants: int = 0
    mutants_killed: int = 0
    survivors: list[Survivor] = []


class LessonReport(Model):
    path: str | None
    ok: bool
    problems: list[Problem] = []
    warnings: list[Problem] = []
    """Worth a look, but the lesson works."""
    exercises: list[ExerciseReport] = []
