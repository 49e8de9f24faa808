"""The provider that the teacher is given: one model, with a deadline, the monthly limit and a record of each call."""

import asyncio
import logging
import time
from collections.abc import AsyncGenerator, Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar

from codaro_jupyter.i18n import _
from codaro_jupyter.providers.base import ProviderError, ProviderName, Reply, Request, Usage
from codaro_jupyter.providers.failures import failure
from codaro_jupyter.providers.remote import Answering, Progress
from codaro_jupyter.providers.views import Call, KeySource
from codaro_jupyter.store.log import StoreError

T = TypeVar("T")
DRAFTING_PATIENCE = 3
"""A whole lesson is many times as long as an answer."""


@dataclass(frozen=True)
class Access:
    """Leave to make one call."""

    api: Answering
    key_source: KeySource | None
    mark_key_failed: Callable[[], None]


@dataclass(frozen=True)
class MeteredProvider:
    name: ProviderName
    model: str
    admit: Callable[[], Awaitable[Access]]
    record: Callable[[Call], None]
    deadline_seconds: float

    async def stream(self, request: Request) -> AsyncGenerator[str | Reply, None]:
        # The call is a task of its own, so that a slow reader adds nothing to its latency and cannot miss its deadline.
        pieces: asyncio.Queue[str | None] = asyncio.Queue()
        task = asyncio.create_task(self._call(request, Progress(on_text=pieces.put_nowait)))
        task.add_done_callback(lambda task: pieces.put_nowait(None))
        try:
            while (piece := await pieces.get()) is not None:
                yield piece
            yield task.result()
        finally:
            task.cancel()
            await asyncio.gather(task, return_exceptions=True)

    async def _call(self, request: Request, progress: Progress) -> Reply:
        access = await self.admit()
        started = time.monotonic()
        call = Call(
            provider=self.name,
            model=self.model,
            module=request.module,
            prompt_version=request.prompt_version,
            trace_id=request.trace_id,
            outcome="cancelled",
            usage=Usage(),
            latency_ms=0,
            key_source=access.key_source,
            request_id=None,
            tool_outcomes=request.tool_outcomes,
        )
        try:
            patience = DRAFTING_PATIENCE if request.module == "authoring" else 1
            reply = await within(self.deadline_seconds * patience, access.api.call(self.model, request, progress))
            call.outcome = "ok"
            return reply
        except ProviderError as error:
            call.outcome, error.usage, error.request_id = error.kind, progress.usage, progress.request_id
            raise
        finally:
            call.usage, call.request_id = progress.usage, progress.request_id
            call.latency_ms = round((time.monotonic() - started) * 1000)
            await asyncio.shield(asyncio.to_thread(self._record, call, access))

    def _record(self, call: Call, access: Access) -> None:
        # A full disk must not cost the learner the answer. A log keeps what it could not write, and it still counts.
        for write in (lambda: self.record(call), *([access.mark_key_failed] if call.outcome == "key" else [])):
            try:
                write()
            except StoreError as error:
                logging.getLogger(__name__).warning("%s", error)


async def within(seconds: float, work: Awaitable[T]) -> T:
    """The result of talking to a service, or a `ProviderError` whatever went wrong."""
    try:
        async with asyncio.timeout(seconds):
            return await work
    except TimeoutError:
        raise ProviderError(
            "deadline", _("The model's service took more than {seconds} seconds. Try again.", seconds=f"{seconds:g}")
        ) from None
    except ProviderError:
        raise
    except Exception as error:
        # The SDKs pass on whatever a server sends, unchecked. Only the type is logged, as the text can quote a key.
        logging.getLogger(__name__).warning("A model's answer could not be read: %s", type(error).__name__)
        raise failure("other") from None
