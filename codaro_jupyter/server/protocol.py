"""Everything that crosses between the server and the plugin. The plugin's types are generated from `Protocol`.

Routes are under `<base_url>codaro/`; a failure is `{"message": ...}` with a 4xx or 5xx status. Every route and the
websocket take `?language=`, the language of the sentences that they answer with.

| Route | Body | Answer |
|---|---|---|
| `GET start?locale=` | | `Start` |
| `GET conversations` | | `Conversations`, newest first |
| `GET`, `DELETE conversations/ID` | | `Conversation`, a running turn included; nothing |
| `POST turns[?wait=1]` | `Ask` | `Turn`: as it starts, or with `wait` as it ends |
| `POST conversations/ID/stop` | | nothing |
| `POST confirms/ID` | `Decision` | nothing |
| `GET conversations/ID/turns/TRACE/trace` | | `Trace` with its events |
| `POST conversations/ID/turns/TRACE/rating` | `RatingRequest` | nothing |
| `POST conversations/ID/turns/TRACE/changes/CHANGE/undo` | | nothing; the turn is pushed again |
| `GET plan` | | `CurrentPlan` |
| `POST lessons/open` | `OpenLesson` | `Opened`; the plugin then opens that path |
| `POST notebook` | `NotebookRequest` | `NotebookState` |
| `POST notebook/cards` | `CardRequest` | `CardReply` |
| `POST notebook/prepare` | `NotebookRequest` | `NotebookState`, once the missing packages are installed |
| `GET`, `PUT settings` | `SettingsChange` | `SettingsView` |
| `GET usage` | | `UsageReport` |
| `GET socket` | `ClientMessage`s | `ServerMessage`s |
"""

from typing import Annotated, Literal

from pydantic import Field

from codaro_jupyter.curriculum.cells import Notebook
from codaro_jupyter.i18n import Language
from codaro_jupyter.learner.cards import CardAction, CardState, NotebookState, PlanProgress
from codaro_jupyter.providers.views import SettingsChange, SettingsView, UsageReport
from codaro_jupyter.schema import Model
from codaro_jupyter.teacher.turns import Ask, Conversation, ConversationInfo, Trace, Turn
from codaro_jupyter.workspace.channel import Edit, OpenNotebook, Operation


class Start(Model):
    display_name: str
    language: Language
    """The setting, or else the one nearest to `locale`."""
    messages: dict[str, str]
    """The translation catalog for that language."""
    goals: list[str]
    """Complete requests to click."""


class Conversations(Model):
    conversations: list[ConversationInfo]


class Decision(Model):
    approved: bool


class RatingRequest(Model):
    thumb: Literal["up", "down"] | None
    comment: Annotated[str, Field(max_length=4000)] = ""


class CurrentPlan(Model):
    plan: PlanProgress | None


class OpenLesson(Model):
    lesson: str


class Opened(Model):
    path: str


class NotebookRequest(Model):
    path: str
    notebook: Notebook
    """Without outputs."""


class CardRequest(NotebookRequest):
    action: CardAction
    lesson: str
    section: str


class CardReply(Model):
    card: CardState
    edits: list[Edit] = []
    """For the plugin to apply; it offers their inverse as Undo."""


class TabsMessage(Model):
    """Sent on connecting, and whenever a notebook opens, closes, is renamed, changes kernel or comes to the front."""

    type: Literal["tabs"] = "tabs"
    notebooks: list[OpenNotebook]


class CheckMessage(NotebookRequest):
    """Sent as the learner starts a run of an answer cell, so that the check runs beside it."""

    type: Literal["check"] = "check"
    id: str
    cell_id: str
    """An answer cell, or the check cell of a card that has none."""


class ReplyMessage(Model):
    type: Literal["reply"] = "reply"
    id: str
    notebook: Notebook | None = None
    error: str | None = None


ClientMessage = Annotated[TabsMessage | CheckMessage | ReplyMessage, Field(discriminator="type")]


class OperationMessage(Model):
    type: Literal["operation"] = "operation"
    id: str
    operation: Operation


class VerdictMessage(Model):
    """The one answer to a `check`, with its id."""

    type: Literal["verdict"] = "verdict"
    id: str
    card: CardState | None = None
    error: str | None = None
    """Why there is no card, or why the attempt could not be saved."""


class TurnMessage(Model):
    """The whole turn as it stands, to every tab, whenever anything but its text has changed."""

    type: Literal["turn"] = "turn"
    turn: Turn


class TextMessage(Model):
    """More text for the end of a turn's answer."""

    type: Literal["text"] = "text"
    conversation_id: str
    trace_id: str
    text: str


Topic = Literal["progress", "cards"]


class ChangedMessage(Model):
    """Fetch this again if it is on screen. `cards` is what a turn did to the cards of open notebooks."""

    type: Literal["changed"] = "changed"
    topic: Topic


ServerMessage = Annotated[
    OperationMessage | VerdictMessage | TurnMessage | TextMessage | ChangedMessage, Field(discriminator="type")
]


class Protocol(Model):
    """The roots of the generated types."""

    ask: Ask
    card_reply: CardReply
    card_request: CardRequest
    client_message: ClientMessage
    conversation: Conversation
    conversations: Conversations
    current_plan: CurrentPlan
    decision: Decision
    notebook_state: NotebookState
    notebook_request: NotebookRequest
    open_lesson: OpenLesson
    opened: Opened
    rating_request: RatingRequest
    server_message: ServerMessage
    settings_change: SettingsChange
    settings_view: SettingsView
    start: Start
    trace: Trace
    usage_report: UsageReport
