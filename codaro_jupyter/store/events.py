"""What is recorded about a learner. Everything shown as progress is a fold over these."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from codaro_jupyter.i18n import Language
from codaro_jupyter.schema import Model
from codaro_jupyter.store.log import Entry, Log

Verdict = Literal["pass", "fail", "error", "timeout", "crash", "missing", "unattempted", "unchecked"]


class ExerciseEvent(Entry):
    lesson: str
    section: str


class Attempted(ExerciseEvent):
    kind: Literal["attempted"] = "attempted"
    verdict: Verdict
    feedback: str = ""
    advice: str = ""
    source: str = ""
    outcomes: list[str] = []
    check_type: str = ""
    difficulty: str | None = None
    review: bool = False
    misconceptions: list[str] = []
    """Those known when it was recorded. Most follow in a `Diagnosed`, so read them from `learner.history.History`."""
    among: int = 0
    """How many of the lesson's exercises practise the scarcest of `outcomes`; 0 where that does not apply."""
    implied: list[str] = []
    """In a placement quiz, the outcomes that one must know to pass this."""


class Named(Model):
    """A misconception, as it was found in one cell."""

    id: str
    title: str
    explanation: str = ""
    """Markdown that points at the learner's line."""


class Diagnosed(ExerciseEvent):
    """It follows its attempt, because the verdict does not wait for it."""

    kind: Literal["diagnosed"] = "diagnosed"
    attempt: str
    """The id of the `Attempted` or `ExampleRan`."""
    matches: list[Named]
    """The most likely first."""


Aspect = Literal["value", "shape", "dtype", "error"]


class Predicted(ExerciseEvent):
    kind: Literal["predicted"] = "predicted"
    expected: dict[Aspect, str]
    in_time: bool
    """It was made before the example had ever run."""


class Comparison(Model):
    aspect: Aspect
    predicted: str
    actual: str
    same: bool


class ExampleRan(ExerciseEvent):
    """The first run of an example that asks for a prediction, and any run that settles one."""

    kind: Literal["exampleRan"] = "exampleRan"
    comparisons: list[Comparison] = []
    counts: bool = False
    """The prediction came in time, and was about the lesson's own code."""
    outcomes: list[str] = []

    @property
    def matched(self) -> bool:
        return all(comparison.same for comparison in self.comparisons)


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
    Attempted
    | Diagnosed
    | Predicted
    | ExampleRan
    | HintTaken
    | SolutionShown
    | AnswerReset
    | ModelWrote
    | LessonOpened
    | PlanChosen,
    Field(discriminator="kind"),
]


class EventLog(Log[Event]):
    """A log that can be erased, by this process or by another."""

    _era = 0

    def follow(self, era: int, start: int) -> tuple[int, list[Event]]:
        """The era, and the events from `start` on. Erasing begins a new era, whose events are given from its first."""
        with self._lock:
            if self._was_erased():
                self._forget()
            return self._era, self.read(start if era == self._era else 0)

    def _was_erased(self) -> bool:
        try:
            return bool(self._offsets) and not self._offsets.keys() <= {file.name for file in self.folder.iterdir()}
        except OSError as error:  # A folder that is only locked still holds its events.
            return isinstance(error, FileNotFoundError | NotADirectoryError)

    def erase(self) -> None:
        """What stays is the digests of code that a model wrote, so that it still asks before it is run."""
        with self._lock:
            kept = [event for event in self.read() if isinstance(event, ModelWrote)]
            for file in self.folder.glob("*.jsonl"):
                file.unlink(missing_ok=True)
            self.abandon()
            self._forget()
            self.append(*kept)

    def _forget(self) -> None:
        self._era += 1
        self._entries, self._ids = list(self._unwritten), {event.id for event in self._unwritten}
        self._offsets, self._file = {}, None


def open_events(data_dir: Path) -> EventLog:
    return EventLog(data_dir / "events", TypeAdapter(Event))
