"""What crosses between the server and the plugin, beside the models of `routes/`."""

from typing import Annotated, Literal

from pydantic import Field

from codaro_jupyter.curriculum.cells import Notebook
from codaro_jupyter.i18n import Language
from codaro_jupyter.learner.cards import CardAction, CardState, PlanProgress
from codaro_jupyter.schema import Model
from codaro_jupyter.teacher.turns import ConversationInfo, Turn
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
    idle_ms: float = 0
    """Since the user last turned to this tab. Of two that have a notebook open, the one used last is in charge."""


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


class ChangedMessage(Model):
    """Fetch this again if it is on screen. `progress` follows any attempt, and `cards` any turn."""

    type: Literal["changed"] = "changed"
    topic: str


ServerMessage = Annotated[
    OperationMessage | VerdictMessage | TurnMessage | TextMessage | ChangedMessage, Field(discriminator="type")
]
