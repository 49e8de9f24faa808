"""One turn: ask the provider, run the tools that it calls, and go round until it has answered."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import aclosing
from typing import Any

from pydantic import ValidationError

from codaro_jupyter.errors import CodaroError, InputError, reason_of
from codaro_jupyter.i18n import _
from codaro_jupyter.providers.base import (
    AssistantMessage,
    Message,
    Module,
    Provider,
    ProviderError,
    Reply,
    Request,
    ToolCall,
    ToolResult,
    UserMessage,
)
from codaro_jupyter.teacher import policy
from codaro_jupyter.teacher.envelopes import envelope, error_result
from codaro_jupyter.teacher.leaks import LeakGuard
from codaro_jupyter.teacher.prompts import prompt_version, system_prompt, tool_specs
from codaro_jupyter.teacher.turns import Row
from codaro_jupyter.teacher.workloop import Workloop
from codaro_jupyter.tools.base import Blocked, Declined, Tool, ToolInput, ToolOutput
from codaro_jupyter.tools.context import Done, TurnContext
from codaro_jupyter.tools.registry import registry

MAX_ROUNDS = 16
MAX_CALLS_PER_ROUND = 12


class Loop:
    def __init__(
        self,
        context: TurnContext,
        workloop: Workloop,
        guard: LeakGuard,
        history: list[list[Message]],
        history_start: int,
    ) -> None:
        """`history` has the messages of each earlier turn."""
        self.messages: list[Message] = []
        """This turn's."""
        self.history_start = history_start
        self._context = context
        self._workloop = workloop
        self._guard = guard
        self._history = history
        self._outcomes: dict[str, bool] = {}

    async def run(self, provider: Provider, module: Module) -> None:
        for _round in range(MAX_ROUNDS):
            reply = await self._reply(provider, module)
            self.messages.append(reply.message)
            if reply.stop == "done":
                return
            if reply.stop == "tools":
                await self._answer(reply.message.calls, vet=provider.name != "builtin")
        raise ProviderError(
            "other", _("The work went on for {n} steps without an answer, so it was ended.", n=MAX_ROUNDS)
        )

    async def _reply(self, provider: Provider, module: Module) -> Reply:
        """When the context is full, the older half of the history is left out, now and from then on."""
        while True:
            before = self._workloop.turn.answer
            try:
                return await self._stream(provider, module)
            except ProviderError as error:
                if error.kind != "contextFull" or self.history_start >= len(self._history):
                    raise
            self.history_start += (len(self._history) - self.history_start + 1) // 2
            self._workloop.turn.answer = before
            self._workloop.note(
                "context-trimmed", _("Making room"), _("The model no longer sees the oldest part of this conversation")
            )

    async def _stream(self, provider: Provider, module: Module) -> Reply:
        earlier = [message for turn in self._history[self.history_start :] for message in turn]
        is_model = provider.name != "builtin"
        request = Request(
            system_prompt(module) if is_model else "",
            tool_specs(module) if is_model else [],
            earlier + self.messages,
            module,
            prompt_version(module) if is_model else "",
            self._context.host.trace_id,
            self._outcomes,
        )
        self._outcomes = {}
        reply, screen, text = None, None, ""
        try:
            async with aclosing(provider.stream(request)) as stream:
                async for item in stream:
                    if isinstance(item, Reply):
                        reply = item
                        continue
                    if not text:
                        self._workloop.new_paragraph()
                        # The built-in teacher quotes only the lesson and the learner, so there is nothing to guard.
                        screen = await self._guard.screen() if is_model else None
                    text += item
                    self._workloop.write(screen.feed(item) if screen else item)
        except asyncio.CancelledError:
            if text:
                self.messages.append(AssistantMessage(text=text))
            raise
        if reply is None:
            raise ProviderError("cutOff", _("The model's answer broke off."))
        if screen:
            rest, block = await screen.finish()
            self._workloop.write(rest)
            if block:
                self._workloop.blocked(None, block)
        return reply

    async def _answer(self, calls: list[ToolCall], *, vet: bool) -> None:
        """Every call gets a result, even when the turn is stopped half way through them."""
        results: list[ToolResult] = []
        try:
            for call in calls:
                if len(results) < MAX_CALLS_PER_ROUND:
                    result = await self._call(call, vet=vet)
                else:
                    result = error_result(InputError(f"At most {MAX_CALLS_PER_ROUND} calls are run at a time."))
                self._outcomes[call.name] = ok = not result.get("error")
                results.append(ToolResult(call_id=call.id, content=envelope(result), is_error=not ok))
        except asyncio.CancelledError as stop:
            stopped = envelope(error_result(stop))
            results += [ToolResult(call_id=call.id, content=stopped, is_error=True) for call in calls[len(results) :]]
            raise
        finally:
            self.messages.append(UserMessage(results=results))

    async def _call(self, call: ToolCall, *, vet: bool) -> dict[str, Any]:
        context, workloop = self._context, self._workloop
        tool, request, row = registry(context.module).get(call.name), ToolInput(), None
        try:
            if tool is None:
                raise Blocked(
                    "unknown-tool", _("The model asked for a tool that does not exist."), "Use only the listed tools."
                )
            if vet:
                await self._guard.vet(*_strings(call.input))
            request = _validated(tool, call.input)
            for rule in policy.RULES.values():
                await rule(tool, request, context)
            row = workloop.start(tool, request.doing(), request.target() or context.path or "", call.input)
            result: ToolOutput = await tool.function(request, context)
        except Exception as error:
            if isinstance(error, ProviderError):
                raise
            return self._failed(tool, request, row, error)
        failure, found = result.failure(), result.model_dump(mode="json", exclude_none=True)
        context.done.append(Done(tool, request, result, CodaroError(failure) if failure else None))
        workloop.finish(row, found, detail=result.sentence(), error=failure)
        return found

    def _failed(
        self, tool: Tool[Any, Any] | None, request: ToolInput, row: Row | None, error: Exception
    ) -> dict[str, Any]:
        if not isinstance(error, CodaroError | OSError):
            logging.getLogger(__name__).exception("A tool failed unexpectedly")
        result = error_result(error)
        if tool and (row or not isinstance(error, Blocked)):
            row = row or self._workloop.start(tool, "", self._context.path or "", {})
            self._context.done.append(Done(tool, request, None, error))
            if isinstance(error, Declined):
                self._workloop.finish(row, result, detail=str(error))
            else:
                self._workloop.finish(row, result, error=reason_of(error))
        if isinstance(error, Blocked):
            self._workloop.blocked(tool, error)
        return result


def _validated(tool: Tool[Any, Any], arguments: dict[str, Any]) -> ToolInput:
    try:
        request: ToolInput = tool.input.model_validate(arguments)
    except ValidationError as error:
        problems = (
            f"{'.'.join(map(str, e['loc']))}: {e['msg'].removeprefix('Value error, ')}".lstrip(": ")
            for e in error.errors()
        )
        raise InputError("; ".join(problems)[:500]) from None
    return request


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _strings(item)
