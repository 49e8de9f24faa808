"""A browser tab at the other end of a websocket."""

import asyncio
import logging
import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from pydantic import TypeAdapter, ValidationError

from codaro_jupyter.curriculum.cells import Notebook
from codaro_jupyter.errors import CodaroError, InputError, reason_of
from codaro_jupyter.i18n import N_, Language, _, speaking
from codaro_jupyter.learner.rounds import repaired_by
from codaro_jupyter.learner.study import Attempt
from codaro_jupyter.server.protocol import (
    CheckMessage,
    ClientMessage,
    OperationMessage,
    ReplyMessage,
    TabsMessage,
    VerdictMessage,
)
from codaro_jupyter.store.log import new_id
from codaro_jupyter.workspace.channel import OpenNotebook, Operation

if TYPE_CHECKING:
    from codaro_jupyter.server.application import Application

_SECONDS = {"run": 3600, "useKernel": 120}
_USUAL_SECONDS = 60
_CLIENT_MESSAGE: TypeAdapter[ClientMessage] = TypeAdapter(ClientMessage)


class SocketTab:
    def __init__(self, application: "Application", send: Callable[[str], None], language: Language) -> None:
        self.notebooks: list[OpenNotebook] = []
        self.used_at = 0.0
        self.send = send
        self._application = application
        self._language = language
        self._waiting: dict[str, asyncio.Future[ReplyMessage]] = {}

    async def request(self, operation: Operation) -> Notebook | None:
        message = OperationMessage(id=new_id(), operation=operation)
        self._waiting[message.id] = asyncio.get_running_loop().create_future()
        self.send(message.model_dump_json())
        try:
            reply = await asyncio.wait_for(self._waiting[message.id], _SECONDS.get(operation.op, _USUAL_SECONDS))
        except TimeoutError:
            raise CodaroError(_("The browser tab did not answer.")) from None
        finally:
            del self._waiting[message.id]
        if reply.error:
            raise CodaroError(reply.error)
        return reply.notebook

    def receive(self, text: str | bytes) -> None:
        try:
            message = _CLIENT_MESSAGE.validate_json(text)
        except ValidationError as error:
            logging.getLogger(__name__).warning(
                "A tab sent a message that cannot be read: %s", error.errors(include_input=False)[:3]
            )
            return
        with speaking(self._language):
            match message:
                case ReplyMessage():
                    if (waiting := self._waiting.get(message.id)) and not waiting.done():
                        waiting.set_result(message)
                case TabsMessage():
                    self.notebooks, self.used_at = message.notebooks, time.monotonic() - message.idle_ms / 1000
                    self._application.tab_used(self)
                case CheckMessage():
                    self._application.spawn(self._check(message))

    async def _check(self, message: CheckMessage) -> None:
        study, first = self._application.services.study, list[Attempt]()

        def on_verdict(attempt: Attempt) -> None:
            first.append(attempt)
            self.send(VerdictMessage(id=message.id, card=attempt.card, error=attempt.unsaved).model_dump_json())

        try:
            found = await asyncio.to_thread(study.exercise_at, message.notebook, message.notebook.cell(message.cell_id))
            if found is None:
                raise InputError(_("This cell's exercise is no longer in the lesson."))
            last = await study.attempt(message.path, message.notebook, *found, message.cell_id, on_verdict)
            # A diagnosis has come, or a repair has changed the card that led to it.
            if last != first[0] or (last.card.solved and repaired_by(last.card.lesson)):
                self._application.announce("cards")
        except Exception as error:  # The card waits for an answer, whatever has happened.
            if not isinstance(error, CodaroError | OSError):
                logging.getLogger(__name__).exception("A check failed unexpectedly")
            if not first:
                self.send(VerdictMessage(id=message.id, error=reason_of(error)).model_dump_json())
        self._application.announce("progress")

    def closed(self, *, on_purpose: bool) -> None:
        self._application.disconnect(self, may_return=not on_purpose)
        lost = N_("The connection to the browser was lost. Look at the notebook to see whether this step was done.")
        why = N_("The browser tab was closed.") if on_purpose else lost
        with speaking(self._language):
            for message_id, waiting in self._waiting.items():
                if not waiting.done():
                    waiting.set_result(ReplyMessage(id=message_id, error=_(why)))
