"""Model calls on a class's behalf. The key is used here and goes nowhere else."""

import asyncio
import time
from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import dataclass, replace

from codaro_jupyter.classroom.remote_api import GatewayView, HubNotice
from codaro_jupyter.errors import InputError
from codaro_jupyter.hub.budget import Budget, Purse
from codaro_jupyter.hub.gateway_settings import GatewaySettings, Payer, key_failure
from codaro_jupyter.hub.monitor import Monitor
from codaro_jupyter.i18n import _
from codaro_jupyter.providers.base import AssistantMessage, ProviderError, Reply, Request
from codaro_jupyter.providers.connecting import connect
from codaro_jupyter.providers.keys import masked
from codaro_jupyter.providers.meter import month_of
from codaro_jupyter.providers.metered import Access, MeteredProvider
from codaro_jupyter.providers.relay import RelayedCall, RelayedFailure, RelayedPiece
from codaro_jupyter.providers.remote import Api, Progress
from codaro_jupyter.providers.views import Call
from codaro_jupyter.settings import CodaroApp

FRAMING_TOKENS = 1000
"""What a provider adds round a request. For the rest, a token is never less than a byte."""
BYTES_A_TOKEN = 4
_PLAIN_BLOCKS = ("text", "thinking", "redacted_thinking", "tool_use")
_UNCOUNTED = ("cancelled", "cutOff", "deadline")


@dataclass
class _Watched:
    """Notes what a call's record needs and its provider does not tell."""

    api: Api
    payer: Payer
    written: int = 0
    problem: str = ""

    async def call(self, model: str, request: Request, progress: Progress) -> Reply:
        pass_on = progress.on_text

        def count(text: str) -> None:
            self.written += len(text.encode(errors="replace"))
            pass_on(text)

        progress.on_text = count
        try:
            return await self.api.call(model, request, progress)
        except ProviderError as error:
            told = key_failure(self.payer) if error.kind == "key" else error
            self.problem = str(told)
            raise told from None


class Gateway:
    def __init__(self, classes: GatewaySettings, monitor: Monitor, settings: CodaroApp) -> None:
        self._classes, self._monitor, self._settings = classes, monitor, settings
        self._budget = Budget(monitor)
        self._apis: dict[str | None, Api] = {}

    def view(self, class_id: str) -> GatewayView:
        gateway, month, obstacle = self._classes.of(class_id), month_of(time.time()), None
        try:
            self._classes.payer(class_id, gateway)
        except ProviderError as error:
            obstacle = str(error) if gateway.enabled else None
        platform, own = self._monitor.by_key(month, class_id)
        return GatewayView(
            **{name: value for name, value in gateway if name in GatewayView.model_fields},
            class_id=class_id,
            key=self._classes.key_view(class_id),
            obstacle=obstacle,
            model_in_use=self._classes.models(class_id)["teacher"],
            platform_tokens=platform,
            own_tokens=own,
            heaviest=self._monitor.heaviest(month, class_id),
        )

    async def relay(self, user: str, call: RelayedCall) -> AsyncGenerator[RelayedPiece, None]:
        try:
            async with aclosing(self._stream(user, call)) as stream:
                async for item in stream:
                    yield RelayedPiece(reply=item) if isinstance(item, Reply) else RelayedPiece(text=item)
        except ProviderError as error:
            failed = RelayedFailure(kind=error.kind, message=str(error), usage=error.usage, request_id=error.request_id)
            yield RelayedPiece(failure=failed)

    async def _stream(self, user: str, relayed: RelayedCall) -> AsyncGenerator[str | Reply, None]:
        class_id, request, classes = relayed.class_id, _checked(relayed.request), self._classes
        gateway, size = classes.of(class_id), len(relayed.model_dump_json().encode())
        payer = classes.payer(class_id, gateway)
        limits = {Purse(class_id, user): gateway.learner_limit, Purse(class_id): gateway.class_limit}
        if platform := payer.source == "platform":
            limits[Purse()] = self._settings.monthly_token_limit
        if payer.key not in self._apis:
            self._apis.setdefault(
                payer.key, await asyncio.to_thread(connect, classes.provider, classes.address, payer.key)
            )
        watched = _Watched(self._apis[payer.key], payer)

        def record(call: Call) -> None:
            # A provider counts at the end of a reply, and bills for one that never gets there.
            uncounted = call.outcome in _UNCOUNTED or (call.outcome == "ok" and not call.usage.total)
            tokens = max(call.usage.total, (size + watched.written) // BYTES_A_TOKEN if uncounted else 0)
            self._monitor.record(class_id, user, call, tokens, watched.problem, platform=platform)

        def key_failed() -> None:
            if not platform:
                classes.mark_failed(class_id, payer.key)
            notice = HubNotice(kind="keyFailed", class_id="" if platform else class_id)
            self._monitor.notify(notice, masked(payer.key or ""))

        async def admit() -> Access:
            return Access(watched, None, key_failed)

        model = classes.models(class_id)[request.module]
        provider = MeteredProvider(classes.provider, model, admit, record, self._settings.deadline_seconds)
        async with (
            self._budget.grant(limits, size + FRAMING_TOKENS) as output,
            aclosing(provider.stream(replace(request, max_tokens=min(output, request.max_tokens or output)))) as stream,
        ):
            async for item in stream:
                yield item

    async def close(self) -> None:
        for api in self._apis.values():
            await api.close()


def _checked(request: Request) -> Request:
    """An image or a document costs tokens that its size in the request does not show."""
    native = [m.native or [] for m in request.messages if isinstance(m, AssistantMessage)]
    if any(block.get("type") not in _PLAIN_BLOCKS for blocks in native for block in blocks):
        raise InputError(_("The class's model takes only text and tool calls."))
    if request.max_tokens is not None and request.max_tokens < 1:
        raise InputError(_("maxTokens is 1 or more."))
    return replace(request, prompt_version=request.prompt_version[:40], trace_id=request.trace_id[:64])
