"""Everything that the Class view, the command, the assistant and the gradebook ask of classes.

Each method takes one model and gives one, so `operations()` is all that is needed to serve them or call them over HTTP.
"""

from dataclasses import dataclass
from functools import cache
from typing import Annotated, Literal, Protocol, get_type_hints

from pydantic import Field

from codaro_jupyter.classroom.records import (
    MAX_MEMBERS,
    ClassAssignment,
    ClassInfo,
    Detail,
    Evidence,
    Label,
    LearnerExport,
    Moment,
    RegradedWork,
    RosterEntry,
)
from codaro_jupyter.classroom.records import ClassRef as ClassRef
from codaro_jupyter.classroom.sheets import records as book
from codaro_jupyter.classroom.views import (
    ClassAccesses,
    ClassActivity,
    ClassImported,
    ClassList,
    ClassReport,
    ClassScores,
    HeatMap,
    LearnerDetail,
    LearnerList,
    OutcomeReport,
    ProgressImported,
    WeaknessAudit,
)
from codaro_jupyter.errors import InputError
from codaro_jupyter.learner.export import ProgressExport
from codaro_jupyter.schema import Model


class ForbiddenError(InputError):
    """The caller may see the class, but may not do this. A class that they may not see is not found."""


@dataclass(frozen=True)
class Caller:
    """Whoever is a member of a class under `name` is a learner there."""

    name: str
    teaches: frozenset[str] = frozenset()
    administrator: bool = False
    """Teaches every class, and may make and delete them. On a laptop, the user is this."""

    def can_teach(self, class_id: str) -> bool:
        return self.administrator or class_id in self.teaches


class NoDetails(Model):
    pass


class NewClass(Model):
    name: Label


class EvidenceQuery(ClassRef):
    evidence: Evidence | None = None
    """Left out: self-reported, unless the class has only re-graded work."""


class ScoresQuery(ClassRef):
    solved: bool = True
    """False leaves `ClassScores.solved` empty, which saves going through every learner's self-reported work."""


class LearnerRef(ClassRef):
    learner: Label
    """Their key, login, email, id or name."""


class LearnerSearch(ClassRef):
    text: Detail = ""
    status: Literal["any", "stuck", "struggling", "inactive", "ahead"] = "any"
    limit: Annotated[int, Field(ge=1, le=MAX_MEMBERS)] = 20


class OutcomeQuery(EvidenceQuery):
    outcome: Label
    """Its id, or words of its name."""


class ActivityQuery(ClassRef):
    days: Annotated[int, Field(ge=1, le=366)] = 14
    utc_offset_minutes: Annotated[int, Field(ge=-1440, le=1440)] = 0


class NewAssignment(ClassRef):
    """Assigning the same lessons again changes that assignment."""

    lessons: Annotated[list[Label], Field(min_length=1, max_length=200)]
    title: Detail = ""
    due: Moment | None = None
    graded: bool = False


class AssignmentRef(ClassRef):
    assignment: str


class RosterImport(ClassRef):
    entries: Annotated[list[RosterEntry], Field(max_length=MAX_MEMBERS)]


class NamedExport(Model):
    file: str = ""
    """What a problem calls it."""
    export: ProgressExport
    aliases: list[str] = []
    """Who the file's name says that it is from, in case the export's own name settles nothing."""


class ProgressImport(ClassRef):
    exports: list[NamedExport]


class NamedWork(Model):
    who: str
    """As the file or folder names them."""
    aliases: list[str] = []
    work: RegradedWork


class WorkImport(ClassRef):
    works: list[NamedWork]


class Classes(Protocol):
    """The classes of one caller. A learner may list theirs, and use `learner` and `export_learner` on themselves."""

    async def list_classes(self, request: NoDetails) -> ClassList: ...

    async def create_class(self, request: NewClass) -> ClassInfo: ...

    async def create_demo(self, request: NoDetails) -> ClassInfo:
        """The simulated class, made if it is not there."""

    async def delete_class(self, request: ClassRef) -> NoDetails: ...

    async def report(self, request: EvidenceQuery) -> ClassReport: ...

    async def heat_map(self, request: EvidenceQuery) -> HeatMap: ...

    async def learner(self, request: LearnerRef) -> LearnerDetail: ...

    async def find_learners(self, request: LearnerSearch) -> LearnerList: ...

    async def outcome(self, request: OutcomeQuery) -> OutcomeReport: ...

    async def activity(self, request: ActivityQuery) -> ClassActivity: ...

    async def audit(self, request: ClassRef) -> WeaknessAudit: ...

    async def scores(self, request: ScoresQuery) -> ClassScores:
        """For the gradebook, which has mastery from `heat_map`."""

    async def assign(self, request: NewAssignment) -> ClassAssignment: ...

    async def unassign(self, request: AssignmentRef) -> NoDetails: ...

    async def import_roster(self, request: RosterImport) -> ClassImported:
        """In a Hub class this only fills in members' details."""

    async def import_progress(self, request: ProgressImport) -> ProgressImported:
        """Refused in a Hub class, where nobody writes events for someone else."""

    async def import_work(self, request: WorkImport) -> ClassImported: ...

    async def export_learner(self, request: LearnerRef) -> LearnerExport: ...

    async def erase_learner(self, request: LearnerRef) -> NoDetails:
        """For a caller who teaches every class that holds data of theirs."""

    async def accesses(self, request: ClassRef) -> ClassAccesses:
        """The log of the assistant's calls."""

    async def sheets(self, request: ClassRef) -> book.SavedSheets:
        """The class's gradebook, which all of its teachers share."""

    async def sheet(self, request: book.SheetRef) -> book.Sheet: ...

    async def decide_sheet(self, request: book.ProposalOutcome) -> book.SheetDecided: ...

    async def type_in(self, request: book.SheetTyping) -> book.Sheet:
        """All of the values are saved, or none."""

    async def commit_grades(self, request: book.NewCommit) -> book.Sheet: ...

    async def committed_grades(self, request: book.CommitRef) -> book.Grades: ...

    async def remove_sheet(self, request: book.SheetRef) -> NoDetails: ...


@cache
def operations(protocol: type = Classes) -> dict[str, tuple[type[Model], type[Model]]]:
    """Each method of the protocol by name, with the models of its request and its result."""
    hints = {name: get_type_hints(method) for name, method in vars(protocol).items() if not name.startswith("_")}
    return {name: (types["request"], types["return"]) for name, types in hints.items()}
