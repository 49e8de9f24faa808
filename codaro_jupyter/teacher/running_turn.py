"""A turn from its start to its saved end: the gate, the choice of teacher, confirm cards, and every way of ending."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from codaro_jupyter.errors import CodaroError, reason_of
from codaro_jupyter.i18n import _, language_of, speaking
from codaro_jupyter.providers.base import AssistantMessage, Module, Provider, ProviderError, UserMessage
from codaro_jupyter.store.log import StoreError, new_id
from codaro_jupyter.teacher.builtin import BuiltinTeacher, automation
from codaro_jupyter.teacher.builtin.learning import left_undone
from codaro_jupyter.teacher.conversations import Conversations, SavedTurn, Undo
from codaro_jupyter.teacher.intake import Brief, brief_for, chore_after
from codaro_jupyter.teacher.leaks import LeakGuard
from codaro_jupyter.teacher.loop import Loop
from codaro_jupyter.teacher.prompts import turn_prompt
from codaro_jupyter.teacher.requests import Intent
from codaro_jupyter.teacher.solutions import solution_reply
from codaro_jupyter.teacher.turns import Ask, Change, Confirm, Turn
from codaro_jupyter.teacher.workloop import Watcher, Workloop
from codaro_jupyter.tools.automation import choose_notebook, write_automation_recipe
from codaro_jupyter.tools.base import Declined
from codaro_jupyter.tools.context import TurnContext
from codaro_jupyter.tools.services import Services
from codaro_jupyter.workspace.channel import Edit, Rename

CONFIRM_SECONDS = 1800

Providers = Callable[[Module], Provider | None]


class RunningTurn:
    """It is also the `Host` that tools see."""

    def __init__(
        self,
        ask: Ask,
        turn: Turn,
        earlier: list[SavedTurn],
        services: Services,
        store: Conversations,
        providers: Providers,
        watcher: Watcher | None,
    ) -> None:
        self.turn = turn
        self.decision: asyncio.Future[bool] | None = None
        self._ask, self._earlier, self._store, self._providers = ask, earlier, store, providers
        said = [saved.turn.text for saved in earlier]
        self._context = TurnContext(
            services,
            self,
            ask.notebook,
            ask.cell_id,
            view=ask.view,
            module=ask.module,
            subject=ask.subject,
            time_zone=ask.time_zone,
            earlier=said,
        )
        self._workloop = Workloop(turn, watcher)
        self._guard = LeakGuard(self._context, [saved.turn.answer for saved in earlier])
        # A failed turn may end in the middle of a call, so a model never sees it.
        history = [saved.messages if saved.turn.status in ("done", "stopped") else [] for saved in earlier]
        self._loop = Loop(
            self._context, self._workloop, self._guard, history, earlier[-1].history_start if earlier else 0
        )
        self._undo: dict[str, Undo] = {}
        self._about_a_goal = False

    @property
    def trace_id(self) -> str:
        return self.turn.trace.trace_id

    def provider(self, module: Module) -> Provider | None:
        return None if self._ask.built_in else self._providers(module)

    async def vet(self, *texts: str) -> None:
        await self._guard.vet(*texts)

    def renamed(self, rename: Rename) -> None:
        self._context.path = self._context.path and rename.follow(self._context.path)

    def say(self, detail: str) -> None:
        self.turn.trace.workloop[-1].work_detail = detail
        self._workloop.push()

    def changed(self, path: str, edits: list[Edit], label: str) -> None:
        change = Change(id=new_id(), label=label)
        self._undo[change.id] = Undo(path=path, edits=[edit.inverse() for edit in reversed(edits)])
        self.turn.changes.append(change)
        with suppress(StoreError):
            self.save()

    async def confirm(self, title: str, detail: str = "", diff: str = "") -> None:
        approved = self._ask.confirm == "approve"
        card = Confirm(id=new_id(), title=title, detail=detail, diff=diff)
        if self._ask.confirm == "ask":
            self.turn.confirm, self.decision = card, asyncio.get_running_loop().create_future()
            self._workloop.push()
            try:
                with suppress(TimeoutError):
                    approved = await asyncio.wait_for(self.decision, CONFIRM_SECONDS)
            finally:
                self.turn.confirm = self.decision = None
        self._workloop.event("confirm", payload={**card.as_json(), "approved": approved})
        if not approved:
            raise Declined(_("Not approved, so nothing was done: {question}", question=title))

    def save(self) -> None:
        saved = SavedTurn(
            turn=self.turn.model_copy(deep=True),
            messages=[] if self.turn.status == "running" else self._loop.messages,
            about_a_goal=self._about_a_goal,
            undo=dict(self._undo),
            history_start=self._loop.history_start,
        )
        self._store.save(saved)

    async def run(self) -> Turn:
        turn, workloop = self.turn, self._workloop
        before = language_of(self._earlier[-1].turn.answer, self._ask.language) if self._earlier else self._ask.language
        with speaking(language_of(turn.text, before)):
            workloop.event("turn-start")
            try:
                await self._work()
                turn.status = "done"
            except asyncio.CancelledError:
                turn.status = "stopped"
                for row in turn.trace.workloop:
                    if row.status == "running":
                        workloop.finish(row, {"error": "stopped"}, error=_("Stopped"))
            except ProviderError as error:
                turn.status, turn.offer_built_in = "failed", True
                workloop.failed(_("The model could not answer"), _("Waiting for {model}", model=turn.model), str(error))
            except Exception as error:
                if not isinstance(error, CodaroError | OSError):
                    logging.getLogger(__name__).exception("A turn failed unexpectedly")
                turn.status = "failed"
                workloop.failed(_("Something went wrong"), _("Working on your message"), reason_of(error))
            turn.notebook = self._context.path
            try:
                await asyncio.shield(asyncio.to_thread(self.save))
            except StoreError as error:
                workloop.failed(_("Not saved yet"), _("Saving this conversation"), str(error))
            workloop.push()
        return turn

    async def _work(self) -> None:
        context, loop = self._context, self._loop
        brief = await asyncio.to_thread(self._brief)
        self._about_a_goal = brief.intent.kind == "learning"
        context.goal, context.level, context.minutes = brief.goal, brief.level, brief.minutes
        if context.path is None and brief.intent.kind == "cell":
            context.path = await asyncio.to_thread(context.services.lessons.last_notebook)
        if brief.pending:
            self._workloop.clarify(brief.pending)
            loop.messages += [UserMessage(text=brief.text), AssistantMessage(text=self.turn.answer)]
            return
        if brief.intent.topic == "solution" and (reply := await solution_reply(context)):
            self._workloop.note("solution-request", _("Solution"), reply.detail)
            self._workloop.write(reply.text)
            self.turn.chips = reply.chips
            loop.messages += [UserMessage(text=brief.text), AssistantMessage(text=f"({reply.detail})")]
            return
        module: Module = "guide" if brief.intent.topic == "guide" else context.module
        model = self.provider(module)
        if model:
            self.turn.provider, self.turn.model = model.name, model.model
            if brief.chore:
                await choose_notebook(context)
            notebook = await context.notebook() if context.path else None
            loop.messages.append(UserMessage(text=turn_prompt(brief, context, notebook)))
            await loop.run(model, module)
            if not (automation.left_undone(context) if brief.chore else brief.step == "act" and left_undone(context)):
                return
            # A learning or automation request never ends as chat alone: the built-in teacher takes the steps that are left.
            loop.messages.append(UserMessage(text="[Intake]\nThe application is taking the remaining steps."))
        else:
            loop.messages.append(UserMessage(text=brief.text))
        builtin = BuiltinTeacher(brief, context)
        await loop.run(builtin, module)
        self.turn.chips = builtin.chips

    def _brief(self) -> Brief:
        if self._ask.module != "teacher":
            return Brief(Intent("question"), self.turn.text)
        # A turn that failed has used nothing up, so the same answer can be sent again.
        settled = [saved for saved in self._earlier if saved.turn.status in ("done", "stopped")]
        chore: tuple[str, ...] = ()
        written = False
        for saved in settled:
            chore = () if saved.about_a_goal else chore_after(chore, saved.turn.text, written=written)
            written = write_automation_recipe.name in saved.turn.trace.tool_sequence
        if chore and (chore := chore_after(chore, self.turn.text, written=written)):
            return Brief(Intent("automation"), self.turn.text, chore=chore)
        pending = settled[-1].turn.pending_clarification if settled else None
        earlier = [saved.turn.text for saved in settled if saved.about_a_goal]
        finder, guide = self._context.services.finder, self._context.services.guide
        return brief_for(
            self.turn.text,
            earlier,
            pending,
            finder.resolve,
            lambda text: guide.covers(text) and not finder.covers(text),
        )
