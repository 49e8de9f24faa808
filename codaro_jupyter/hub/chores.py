"""Work that keeps the store quick, done in pieces so small that no request waits long for one."""

import asyncio
import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from codaro_jupyter.classroom.store import ClassStore

PAUSE_SECONDS = 0.05


class Chores:
    def __init__(self, store: ClassStore) -> None:
        self._store, self._requests = store, 0

    @contextmanager
    def giving_way(self) -> Iterator[None]:
        self._requests += 1
        try:
            yield
        finally:
            self._requests -= 1

    async def read_ahead(self) -> None:
        """The details that a class's summary needs, and then learners' histories, which their next event needs."""
        streams = await asyncio.to_thread(self._store.recently_active)
        for summary in await asyncio.to_thread(self._store.ledger.recall, streams):
            await self._when_idle(partial(getattr, summary, "details"))
        for stream in streams:
            await self._when_idle(partial(self._store.ledger.warm, [stream]))

    async def _when_idle(self, read: Callable[[], object]) -> None:
        while self._requests:
            await asyncio.sleep(PAUSE_SECONDS)
        await asyncio.to_thread(read)
        # What was read stays for good, and a collection that looked through it would pause the service for a second.
        gc.freeze()
