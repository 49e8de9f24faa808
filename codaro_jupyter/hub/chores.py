"""Work that keeps the store quick, done in pieces so small that no request waits long for one."""

import asyncio
import gc
import logging
from collections.abc import Iterator
from contextlib import contextmanager

from codaro_jupyter.classroom.database import DatabaseError
from codaro_jupyter.classroom.store import ClassStore

READ_TOGETHER = 4
SAVE_TOGETHER = 20
SAVE_SECONDS = 60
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
        """Learners' histories, which their next event needs. Only when idle: the store's lock is not taken in turn."""
        streams = await asyncio.to_thread(self._store.recently_active)
        for start in range(0, len(streams), READ_TOGETHER):
            while self._requests:
                await asyncio.sleep(PAUSE_SECONDS)
            await asyncio.to_thread(self._store.ledger.warm, streams[start : start + READ_TOGETHER])
            # They stay for good, and a collection that looked through them would pause the service for a second.
            gc.freeze()

    async def keep_saving(self) -> None:
        """After a crash, only the summaries of those who worked since the last round have to be made again."""
        while True:
            await asyncio.sleep(SAVE_SECONDS)
            try:
                streams = await asyncio.to_thread(self._store.ledger.unsaved)
                for start in range(0, len(streams), SAVE_TOGETHER):
                    await asyncio.to_thread(self._store.ledger.save, streams[start : start + SAVE_TOGETHER])
                    await asyncio.sleep(PAUSE_SECONDS)
            except DatabaseError as error:
                logging.getLogger(__name__).warning("%s", error)
