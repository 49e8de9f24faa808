"""What is kept about classes. Times are seconds since the epoch."""

import time
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from codaro_jupyter.learner.export import ProgressExport
from codaro_jupyter.schema import Model
from codaro_jupyter.store.events import Verdict
from codaro_jupyter.store.log import new_id

LATEST = 2**33
MAX_MEMBERS = 20_000

Moment = Annotated[float, Field(ge=0, lt=LATEST)]
Points = Annotated[float, Field(allow_inf_nan=False)]
Label = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
Detail = Annotated[str, StringConstraints(strip_whitespace=True, max_length=200)]
Evidence = Literal["reported", "regraded"]
"""What a learner's own server said, which they could have changed, or what came of running their submission again."""


class ClassInfo(Model):
    id: Label
    name: Label
    origin: Literal["files", "hub", "simulated"] = "files"
    """The members of a Hub class are those of its group, and only they can send their events."""
    created_at: Moment = Field(default_factory=time.time)


class ClassRef(Model):
    class_id: Label
    tool: Detail = ""
    """The assistant's tool that is asking, if one is. Such a call is logged, whether it is allowed or not."""


class RosterEntry(Model):
    name: Label
    login: Detail = ""
    email: Detail = ""
    student_id: Detail = ""
    """Canvas's SIS User ID, or Moodle's ID number."""
    lms_id: Detail = ""
    """Canvas's ID, or Moodle's participant number."""
    section: Detail = ""


class ClassMember(RosterEntry):
    learner: Label
    """Whose events these are: the user name on a Hub. A roster's people get a new key, so namesakes never merge."""


class ClassAssignment(Model):
    id: str = Field(default_factory=new_id)
    class_id: str
    title: Label
    lessons: Annotated[list[Label], Field(min_length=1, max_length=200)]
    """One lesson's id, or those of a plan in order."""
    due: Moment | None = None
    graded: bool = False
    assigned_at: Moment = Field(default_factory=time.time)


class RegradedExercise(Model):
    section: str
    verdict: Verdict
    score: Points
    max_score: Points
    feedback: str = ""
    source: str = ""
    misconceptions: list[str] = []
    outcomes: list[str] = []
    check_type: str = ""


class RegradedWork(Model):
    """One submission of one lesson, as the sandbox graded it. `regraded.regraded_work` makes one from a `Submission`."""

    lesson: Label
    score: Points
    max_score: Points
    unchecked_points: Points = 0
    """The part of `max_score` that is left for a person to give."""
    submitted_at: Moment | None = None
    """Unknown for a file, unless the teacher says: the time of a copy is not that of the work."""
    graded_at: Moment = Field(default_factory=time.time)
    exercises: list[RegradedExercise] = []


class ClassScore(Model):
    """A learner's latest re-graded submission of a lesson."""

    learner: str
    lesson: str
    score: float
    max_score: float
    unchecked_points: float
    submitted_at: float | None
    graded_at: float
    submissions: int
    sections: dict[str, float]
    """The points for each exercise."""


class EventsTaken(Model):
    """Every event of the batch is settled, so none of them needs to be sent again."""

    added: int = 0
    known: int = 0
    refused: int = 0
    """With an impossible time, private to the learner, or from before their data was erased."""


class ClassAccess(Model):
    """A call that the class assistant made."""

    at: float = Field(default_factory=time.time)
    caller: str
    tool: str
    class_id: str
    learner: str = ""
    allowed: bool


class GradebookValue(Model):
    """What a teacher typed into a sheet for one learner, or committed."""

    sheet: str
    column: str
    text: str
    commit: int | None = None
    """The number of the commit that keeps it; None for what the sheet holds now."""


class LearnerInClass(Model):
    info: ClassInfo
    member: ClassMember | None
    """None once they have left the class."""
    regraded: list[RegradedWork]
    gradebook: list[GradebookValue] = []


class LearnerExport(ProgressExport):
    """All that is kept about one learner. It is a progress export too, so it can be imported as one."""

    classes: list[LearnerInClass] = []
    accesses: list[ClassAccess] = []
