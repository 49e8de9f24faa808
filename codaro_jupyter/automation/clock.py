"""The clock that starts the tasks that are due, for as long as a server runs."""

import asyncio
import logging
from collections.abc import Callable

from codaro_jupyter.automation.tasks import Tasks
from codaro_jupyter.errors import CodaroError

TICK_SECONDS = 1


async def keep_time(tasks: Tasks, is_watched: Callable[[], bool], changed: Callable[[], None]) -> None:
    """Other servers, commands and the runs themselves change the same files, so this looks and is not told."""
    seen = None
    while True:
        try:
            await asyncio.to_thread(tasks.start_due)
            if is_watched() and (state := await asyncio.to_thread(tasks.state)) != seen:
                seen = state
                changed()
        except (CodaroError, OSError) as error:
            logging.getLogger(__name__).warning("Tasks could not be looked at: %s", error)
        await asyncio.sleep(TICK_SECONDS / 4 if tasks.rehearsing else TICK_SECONDS)
