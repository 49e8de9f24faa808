"""Conversations on disk: a folder for each, so that deleting one removes all of it."""

import re
import shutil
from contextlib import suppress
from pathlib import Path

from pydantic import TypeAdapter

from codaro_jupyter.errors import NotFoundError
from codaro_jupyter.i18n import _
from codaro_jupyter.providers.base import Message
from codaro_jupyter.schema import Model
from codaro_jupyter.store.log import Entry, Log
from codaro_jupyter.teacher.turns import ConversationInfo, Turn
from codaro_jupyter.workspace.channel import Edit


class Undo(Model):
    path: str
    edits: list[Edit]


class SavedTurn(Entry):
    """A turn is saved as it starts, when it edits a notebook and as it ends. The last entry for a turn counts."""

    turn: Turn
    messages: list[Message] = []
    """Exactly as the provider was sent them."""
    about_a_goal: bool = False
    undo: dict[str, Undo] = {}
    history_start: int = 0
    """Earlier turns than this no longer fit a model's context."""


class Conversations:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._adapter = TypeAdapter(SavedTurn)
        self._logs: dict[str, Log[SavedTurn]] = {}

    def _log(self, conversation_id: str) -> Log[SavedTurn]:
        if not re.fullmatch(r"[0-9a-f]{1,64}", conversation_id):
            raise _unknown(conversation_id)
        return self._logs.setdefault(conversation_id, Log(self._folder / conversation_id, self._adapter))

    def save(self, saved: SavedTurn) -> None:
        self._log(saved.turn.conversation_id).append(saved)

    def turns(self, conversation_id: str) -> list[SavedTurn]:
        latest = {saved.turn.trace.trace_id: saved for saved in self._log(conversation_id).read()}
        if not latest:
            del self._logs[conversation_id]
            raise _unknown(conversation_id)
        return sorted(latest.values(), key=lambda saved: saved.turn.at)

    def turn(self, conversation_id: str, trace_id: str) -> SavedTurn:
        for saved in self.turns(conversation_id):
            if saved.turn.trace.trace_id == trace_id:
                return saved
        raise _unknown(conversation_id)

    def listing(self) -> list[ConversationInfo]:
        found, known = [], set(self._logs)
        with suppress(OSError):
            known.update(folder.name for folder in self._folder.iterdir())
        for conversation_id in known:
            try:
                turns = [saved.turn for saved in self.turns(conversation_id)]
            except NotFoundError:
                continue
            if turns[0].module != "teacher":
                continue
            title = " ".join(turns[0].text.split())[:80]
            found.append(
                ConversationInfo(id=conversation_id, title=title, updated_at=turns[-1].at, turn_count=len(turns))
            )
        return sorted(found, key=lambda info: -info.updated_at)

    def delete(self, conversation_id: str) -> None:
        self.turns(conversation_id)
        log = self._logs.pop(conversation_id)
        log.abandon()
        if log.folder.exists():
            shutil.rmtree(log.folder)


def _unknown(conversation_id: str) -> NotFoundError:
    return NotFoundError(_("There is no conversation {id}. It may have been deleted.", id=conversation_id[:80]))
