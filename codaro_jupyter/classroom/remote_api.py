"""What the class service offers beside `Classes`. Each operation takes one model and gives one."""

import time
from typing import Annotated, Literal, Protocol

from pydantic import ConfigDict, Field, JsonValue

from codaro_jupyter.classroom.classes import ClassRef, NoDetails
from codaro_jupyter.classroom.records import Detail, EventsTaken, Label, LearnerExport
from codaro_jupyter.curriculum.cells import Notebook
from codaro_jupyter.curriculum.fields import Base64, FileName
from codaro_jupyter.i18n import Language
from codaro_jupyter.providers.relay import ModelOffer
from codaro_jupyter.providers.views import DayTokens, Thumb, UsageRow
from codaro_jupyter.schema import Model, StrictModel
from codaro_jupyter.store.events import Event
from codaro_jupyter.store.log import new_id

HUB_CLASS = "hub."
"""Before a group's name, it gives the class's id. No class that is made from files has a dot in its id."""
MAX_BATCH = 500
MAX_COMMENT = 4000
MAX_BODY_BYTES = 32_000_000

Tokens = Annotated[int, Field(ge=0, le=10**15)]


class HandedInWork(Model):
    at: float
    """When the service received it."""
    state: Literal["waiting", "graded", "failed"]
    problem: str = ""
    score: float | None = None
    max_score: float | None = None


class GivenLesson(Model):
    id: str
    title: str
    digest: str
    """Changes with what `fetch_lesson` gives. Empty for a bundled lesson that is used as it is."""
    bundled: bool
    graded: bool
    work: HandedInWork | None
    """The latest submission."""


class GivenAssignment(Model):
    id: str
    title: str
    due: float | None
    graded: bool
    lessons: list[GivenLesson]


class JoinedClass(Model):
    id: str
    name: str
    assignments: list[GivenAssignment]


class TaughtClass(Model):
    id: str
    name: str


class HubNotice(Model):
    at: float = Field(default_factory=time.time)
    kind: Literal["near", "reached", "keyFailed"]
    class_id: str
    """Empty for the platform's key."""
    learner: str = ""
    limit: int = 0
    percent: int = 0
    """The share of the limit that has been passed."""


class HubStatus(Model):
    epoch: str
    """Changes when the service's database is replaced, after which every event has to be sent again."""
    user: str
    administrator: bool
    notices: list[HubNotice] = []
    """This month's, for an administrator."""
    joined: list[JoinedClass]
    taught: list[TaughtClass]
    offer: ModelOffer | None


class EventBatch(StrictModel):
    """It names no learner: the events are those of whoever sends them."""

    events: Annotated[list[Event], Field(max_length=MAX_BATCH)]


class BatchReceipt(EventsTaken):
    epoch: str


class ThumbBatch(StrictModel):
    thumbs: Annotated[dict[Label, Thumb | None], Field(max_length=MAX_BATCH)]
    """By trace id."""


class LessonRef(ClassRef):
    lesson: Label


class PackedLesson(Model):
    """A lesson with its files inside it, and its translations."""

    yaml: str
    overlays: dict[Language, str] = {}


class LessonUpload(ClassRef):
    packed: PackedLesson


class WorkUpload(LessonRef):
    id: Label = Field(default_factory=new_id)
    """Sending the same one again changes nothing."""
    notebook: Notebook
    files: Annotated[dict[FileName, Base64], Field(max_length=500)] = {}
    """The learner's own, which their code names."""


class ReportedStep(Model):
    label: str
    detail: str
    error: str | None


class ReportedTurn(Model):
    trace_id: Label
    module: Detail
    model: Detail
    question: str
    answer: str
    comment: Annotated[str, Field(max_length=MAX_COMMENT)]
    steps: list[ReportedStep]
    events: str
    """The whole trace, as JSON."""


class ReportLine(Model):
    learner: str
    trace_id: str
    at: float
    question: str
    comment: str


class ReportRef(Model):
    learner: Label
    trace_id: Label


class ClassKeyView(Model):
    masked: str
    status: Literal["ok", "failed", "unreadable"]


class LearnerTokens(Model):
    learner: str
    tokens: int


class GatewayView(Model):
    """Tokens are this month's. A limit of 0 is no limit."""

    class_id: str
    enabled: bool
    platform_key: bool
    """The class may use the platform's key while it has none of its own."""
    key: ClassKeyView | None
    obstacle: str | None
    """Why no call can be made, though the gateway is on."""
    models: dict[str, str]
    model_in_use: str
    class_limit: int
    learner_limit: int
    platform_tokens: int
    own_tokens: int
    heaviest: list[LearnerTokens]


class GatewayChange(StrictModel):
    """What is left out stays as it is. `platform_key` and `class_limit` are an administrator's to change."""

    model_config = ConfigDict(hide_input_in_errors=True)

    class_id: Label
    enabled: bool | None = None
    platform_key: bool | None = None
    key: str | None = Field(default=None, repr=False)
    forget_key: bool | None = None
    models: dict[str, str] | None = None
    class_limit: Tokens | None = None
    learner_limit: Tokens | None = None


class FailedCall(Model):
    at: float
    class_id: str
    module: str
    model: str
    outcome: str
    problem: str
    request_id: str | None


class MonitoringQuery(Model):
    month: Annotated[str, Field(pattern=r"^(\d{4}-\d\d)?$")] = ""
    """Left out, this one."""


class Monitoring(Model):
    month: str
    months: list[str]
    platform_tokens: int
    own_tokens: int
    platform_limit: int
    rows: list[UsageRow]
    days: list[DayTokens]
    notices: list[HubNotice]
    errors: list[FailedCall]
    reports: list[ReportLine]
    waiting_submissions: int


class UserRef(Model):
    user: Label
    """Their name on the Hub. They need not be in a class, or on the Hub, any more."""


class HubLearnerExport(LearnerExport):
    hub: dict[str, list[dict[str, JsonValue]]] = {}
    """The rows about them in the service's own tables."""


class BackupMade(Model):
    path: str


class SecretRotated(Model):
    keys: int


class HubApi(Protocol):
    async def status(self, request: NoDetails) -> HubStatus: ...

    async def add_events(self, request: EventBatch) -> BatchReceipt:
        """They are on disk when this answers."""

    async def add_thumbs(self, request: ThumbBatch) -> NoDetails: ...

    async def fetch_lesson(self, request: LessonRef) -> PackedLesson:
        """One that is assigned: whole for practice, and as a learner edition for a grade."""

    async def submit(self, request: WorkUpload) -> NoDetails: ...

    async def report_turn(self, request: ReportedTurn) -> NoDetails: ...

    async def share_lesson(self, request: LessonUpload) -> NoDetails:
        """Give the service a lesson of one's own, or a new version of it, for one class."""

    async def gateway(self, request: ClassRef) -> GatewayView: ...

    async def change_gateway(self, request: GatewayChange) -> GatewayView: ...

    async def monitoring(self, request: MonitoringQuery) -> Monitoring: ...

    async def reported_turn(self, request: ReportRef) -> ReportedTurn: ...

    async def export_user(self, request: UserRef) -> HubLearnerExport: ...

    async def erase_user(self, request: UserRef) -> NoDetails: ...

    async def back_up(self, request: NoDetails) -> BackupMade: ...

    async def rotate_secret(self, request: NoDetails) -> SecretRotated: ...
