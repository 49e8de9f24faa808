"""Learners' events on their way into the store."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from codaro_jupyter.classroom.ledger import REPORTED, Ledger, Stream
from codaro_jupyter.classroom.records import EventsTaken
from codaro_jupyter.store.events import Event

GATHER_SECONDS = 0.005


class Inbox:
    """A commit costs as much as a hundred events, so batches that arrive close together share one."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._waiting: asyncio.Queue[tuple[Stream, Sequence[Event], asyncio.Future[EventsTaken]]] = asyncio.Queue()

    async def add(self, learner: str, events: Sequence[Event]) -> EventsTaken:
        """They are on disk when it returns."""
        taken = asyncio.Future[EventsTaken]()
        self._waiting.put_nowait((Stream(REPORTED, learner), events, taken))
        return await taken

    async def run(self) -> None:
        """Until it is cancelled."""
        while True:
            batches = [await self._waiting.get()]
            await asyncio.sleep(GATHER_SECONDS)
            batches += [self._waiting.get_nowait() for _n in range(self._waiting.qsize())]
            try:
                results = await asyncio.to_thread(self._ledger.add, [batch[:2] for batch in batches])
            except Exception as error:
                for *_batch, future in batches:
                    with suppress(asyncio.InvalidStateError):  # Its request was cancelled.
                        future.set_exception(error)
            else:
                for (*_batch, future), taken in zip(batches, results, strict=True):
                    with suppress(asyncio.InvalidStateError):
                        future.set_result(taken)
