"""A turn as the sidebar, the commands and the golden cases see it."""

from typing import Any, Literal

from codaro_jupyter.i18n import Language
from codaro_jupyter.providers.base import ProviderName
from codaro_jupyter.schema import Model

RowStatus = Literal["running", "done", "error"]
EventType = Literal[
    "turn-start", "clarification-gate", "tool_start", "tool_results", "tool-policy-violation", "confirm",
    "solution-request", "context-trimmed", "turn-error",
]  # fmt: skip
Assistant = Literal["teacher", "class", "sheets", "schedule"]
Axis = Literal["level", "scope", "practice"]


class Ask(Model):
    text: str
    conversation_id: str | None = None
    """Left out, a new conversation starts."""
    notebook: str | None = None
    """The notebook in front, relative to the server root."""
    cell_id: str | None = None
    """The selected cell, or the answer cell whose Ask button was pressed."""
    view: str | None = None
    module: Assistant = "teacher"
    """Who is asked. A conversation keeps to one."""
    subject: dict[str, str] = {}
    """What the view is showing, such as a class."""
    language: Language = "en"
    """The interface's language, for a message that does not show its own."""
    time_zone: str | None = None
    """The browser's, which a new task takes."""
    built_in: bool = False
    """Have the built-in teacher answer, whichever provider is chosen."""
    confirm: Literal["ask", "approve", "decline"] = "ask"
    """What happens at a confirm card, for callers with nobody to show it to."""


class Row(Model):
    """One line of the workloop."""

    id: str
    kind: Literal["tool", "clarification", "policy", "error", "note"]
    tool: str | None = None
    category: str = ""
    lane: str = ""
    lane_label: str = ""
    target: str = ""
    risk: str = ""
    trace_event_index: int = 0
    turn_elapsed_ms: int = 0
    work_label: str
    work_detail: str = ""
    status: RowStatus = "running"
    error: str | None = None


class TraceEvent(Model):
    type: EventType
    trace_event_index: int
    turn_elapsed_ms: int
    row: Row | None = None
    """The row as it stood then."""
    payload: dict[str, Any] = {}
    """A tool's whole input or result."""


class Trace(Model):
    trace_id: str
    tool_sequence: list[str] = []
    policy_violation_count: int = 0
    workloop: list[Row] = []
    events: list[TraceEvent] = []
    """Left empty in lists and pushes; the trace route has them."""


class Question(Model):
    axis: Axis
    text: str
    chips: list[str]
    """Answers to click; each is sent as it reads."""


class Assumptions(Model):
    level: str
    depth: str
    environment: str
    balance: str


class IntakeProgress(Model):
    collected: int
    total: int
    next_axis: Axis


class PendingClarification(Model):
    goal: str
    """The message that names the subject."""
    request: str
    """What the learner has said so far about this goal."""
    questions: list[Question]
    """All that are open. The answer asks only the first."""
    assumptions: Assumptions
    intake_progress: IntakeProgress
    asked: int = 1


class Confirm(Model):
    """A card that the learner must answer before the work goes on."""

    id: str
    title: str
    detail: str = ""
    diff: str = ""
    """Lines that each start with a space, `+` or `-`."""


class Change(Model):
    """Something that the turn did to a notebook."""

    id: str
    label: str
    undone: bool = False


class Turn(Model):
    conversation_id: str
    text: str
    at: float
    module: Assistant = "teacher"
    provider: ProviderName = "builtin"
    model: str = ""
    status: Literal["running", "done", "failed", "stopped"] = "running"
    answer: str = ""
    """Markdown, which may come from a model: render it as untrusted."""
    chips: list[str] = []
    """What the learner might say next; each is sent as it reads."""
    notebook: str | None = None
    pending_clarification: PendingClarification | None = None
    confirm: Confirm | None = None
    changes: list[Change] = []
    offer_built_in: bool = False
    """The provider failed; the same request can be sent again with `builtIn`."""
    thumb: Literal["up", "down"] | None = None
    trace: Trace
    """Its `traceId` is the turn's id."""


class ConversationInfo(Model):
    id: str
    title: str
    updated_at: float
    turn_count: int


class Conversation(Model):
    id: str
    turns: list[Turn]
