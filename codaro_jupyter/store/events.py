"""What is recorded about a learner. Everything shown as progress is a fold over these."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from codaro_jupyter.i18n import Language
from codaro_jupyter.store.log import Entry, Log

Verdict = Literal["pass", "fail", "error", "timeout", "crash", "missing", "unattempted", "unchecked"]


class ExerciseEvent(Entry):
    lesson: str
    section: str


class Attempted(ExerciseEvent):
    kind: Literal["attempted"] = "attempted"
    verdict: Verdict
    feedback: str = ""
    source: str = ""
    outcomes: list[str] = []
    check_type: str = ""
    difficulty: str | None = None
    review: bool = False
    misconceptions: list[str] = []


class HintTaken(ExerciseEvent):
    kind: Literal["hintTaken"] = "hintTaken"
    step: int
    """The rung of the ladder, from 1."""
    text: str


class SolutionShown(ExerciseEvent):
    kind: Literal["solutionShown"] = "solutionShown"


class AnswerReset(ExerciseEvent):
    kind: Literal["answerReset"] = "answerReset"


class ModelWrote(Entry):
    """Lets a cell that a model wrote be told from one that a person wrote or has since changed."""

    kind: Literal["modelWrote"] = "modelWrote"
    digest: str


class LessonOpened(Entry):
    kind: Literal["lessonOpened"] = "lessonOpened"
    lesson: str
    path: str
    """The notebook's absolute path."""
    language: Language = "en"


class PlanChosen(Entry):
    kind: Literal["planChosen"] = "planChosen"
    goal: str
    lessons: list[str]
    reasons: list[str] = []
    gaps: list[str] = []


Event = Annotated[
    Attempted | HintTaken | SolutionShown | AnswerReset | ModelWrote | LessonOpened | PlanChosen,
    Field(discriminator="kind"),
]
EventLog = Log[Event]


def open_events(data_dir: Path) -> EventLog:
    return Log(data_dir / "events", TypeAdapter(Event))
