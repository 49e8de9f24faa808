"""The teacher as routes and commands use it: start, stop, confirm, undo, and read back."""

import asyncio
import time
from collections import deque
from contextlib import suppress

from codaro_jupyter.errors import InputError, NotFoundError
from codaro_jupyter.i18n import _
from codaro_jupyter.store.log import StoreError, new_id
from codaro_jupyter.teacher.conversations import Conversations, SavedTurn
from codaro_jupyter.teacher.running_turn import Providers, RunningTurn
from codaro_jupyter.teacher.turns import Ask, Conversation, Row, Trace, Turn
from codaro_jupyter.teacher.workloop import Watcher
from codaro_jupyter.tools.services import Services
from codaro_jupyter.workspace.channel import Rename

MAX_MESSAGE_CHARS = 20_000
MAX_RUNNING_TURNS = 20


def without_events(turn: Turn) -> Turn:
    return turn.model_copy(update={"trace": turn.trace.model_copy(update={"events": []})})


class Teacher:
    def __init__(self, services: Services, watcher: Watcher | None = None, providers: Providers | None = None) -> None:
        """`providers` stands in for the user's choice of provider, for an evaluation."""
        self.services = services
        self.conversations = Conversations(services.settings.data_path / "conversations")
        self._watcher = watcher
        self._providers = providers or services.account.provider
        self._running: dict[str, tuple[RunningTurn, asyncio.Task[Turn]]] = {}
        self._renames: deque[tuple[float, Rename]] = deque(maxlen=1000)

    async def start(self, ask: Ask) -> tuple[Turn, "asyncio.Task[Turn]"]:
        """The turn goes on by itself, whatever becomes of the caller."""
        text = ask.text.strip().encode(errors="replace").decode()
        if not text:
            raise InputError(_("The message is empty."))
        if len(text) > MAX_MESSAGE_CHARS:
            raise InputError(
                _("A message can have up to {n:,} characters. Put long code in a cell.", n=MAX_MESSAGE_CHARS)
            )
        if ask.notebook is not None and not self.services.workspace.file(ask.notebook).is_file():
            raise NotFoundError(_("There is no notebook {path}.", path=ask.notebook))
        earlier = await asyncio.to_thread(self.conversations.turns, ask.conversation_id) if ask.conversation_id else []
        if earlier and earlier[0].turn.module != ask.module:
            raise InputError(_("That conversation is with another assistant. Start a new one."))
        conversation_id = ask.conversation_id or new_id()[:12]
        if conversation_id in self._running:
            raise InputError(_("I am still working on your last message. Wait for it, or press Stop."))
        if len(self._running) >= MAX_RUNNING_TURNS:
            raise InputError(_("I am working on {n} messages already. Wait for one, or stop it.", n=MAX_RUNNING_TURNS))
        turn = Turn(
            conversation_id=conversation_id,
            text=text,
            at=time.time(),
            module=ask.module,
            trace=Trace(trace_id=new_id()),
        )
        running = RunningTurn(ask, turn, earlier, self.services, self.conversations, self._providers, self._watcher)
        with suppress(StoreError):  # The end of the turn reports it.
            running.save()
        task = asyncio.create_task(running.run())
        self._running[conversation_id] = running, task
        task.add_done_callback(lambda _task: self._running.pop(conversation_id))
        await asyncio.sleep(0)  # Once it has begun, a stop ends it in good order.
        return turn, task

    async def ask(self, ask: Ask) -> Turn:
        return await asyncio.shield((await self.start(ask))[1])

    async def stop(self, conversation_id: str) -> None:
        if conversation_id in self._running:
            running, task = self._running[conversation_id]
            if running.turn.status == "running" and not task.cancelling():
                task.cancel()
            await asyncio.wait([task])

    def renamed(self, rename: Rename) -> None:
        """Turns under way, and the undoing of earlier ones, follow the notebook to its new name."""
        self.services.workspace.renamed(rename)
        self._renames.append((time.time(), rename))
        for running, _task in self._running.values():
            running.renamed(rename)

    def decide(self, confirm_id: str, approved: bool) -> None:
        for running, _task in self._running.values():
            if (
                running.turn.confirm
                and running.turn.confirm.id == confirm_id
                and running.decision
                and not running.decision.done()
            ):
                running.decision.set_result(approved)
                return
        raise NotFoundError(_("That question is no longer open."))

    def _shown(self, saved: SavedTurn) -> Turn:
        running = self._running.get(saved.turn.conversation_id)
        if running and running[0].trace_id == saved.turn.trace.trace_id:
            return running[0].turn
        if saved.turn.status != "running":
            return saved.turn
        # The process that ran it ended without saying how.
        turn = saved.turn.model_copy(deep=True, update={"status": "stopped", "confirm": None})
        for row in turn.trace.workloop:
            row.status = "error" if row.status == "running" else row.status
        why = _("Jupyter was stopped, or another server is answering this. You can send the message again.")
        turn.trace.workloop.append(Row(id="cut-off", kind="error", work_label=_("Cut off"), status="error", error=why))
        return turn

    def conversation(self, conversation_id: str) -> Conversation:
        turns = [without_events(self._shown(saved)) for saved in self.conversations.turns(conversation_id)]
        self._add_thumbs(turns)
        return Conversation(id=conversation_id, turns=turns)

    def _add_thumbs(self, turns: list[Turn]) -> None:
        ratings = self.services.account.ratings(turn.trace.trace_id for turn in turns)
        for turn in turns:
            turn.thumb = rating.thumb if (rating := ratings.get(turn.trace.trace_id)) else None

    def trace(self, conversation_id: str, trace_id: str) -> Trace:
        return self._shown(self.conversations.turn(conversation_id, trace_id)).trace

    async def delete(self, conversation_id: str) -> None:
        await self.stop(conversation_id)
        await asyncio.to_thread(self.conversations.delete, conversation_id)

    async def undo(self, conversation_id: str, trace_id: str, change_id: str) -> None:
        """Refused if the cell has been edited since, so that undoing loses nothing."""
        saved = self.conversations.turn(conversation_id, trace_id)
        turn = self._shown(saved)
        change = next((change for change in turn.changes if change.id == change_id and not change.undone), None)
        if change is None:
            raise NotFoundError(_("That change has been undone already."))
        path = saved.undo[change_id].path
        for at, rename in self._renames:
            path = rename.follow(path) if at > turn.at else path
        await self.services.workspace.apply(path, saved.undo[change_id].edits)
        change.undone = True
        self._add_thumbs([turn])
        if self._watcher:
            self._watcher.turn_changed(turn)
        with suppress(StoreError):  # The cell is back, and the log catches up by itself.
            self.conversations.save(saved.model_copy(update={"id": new_id(), "at": time.time(), "turn": turn}))

    async def close(self) -> None:
        for conversation_id in list(self._running):
            await self.stop(conversation_id)
        await self.services.close()
