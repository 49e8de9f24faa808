"""Monthly limits that hold under concurrent calls: a call first sets aside the most that it can cost."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Literal, NamedTuple

from codaro_jupyter.classroom.remote_api import HubNotice
from codaro_jupyter.hub.monitor import Monitor
from codaro_jupyter.i18n import _
from codaro_jupyter.providers.base import ProviderError
from codaro_jupyter.providers.meter import month_of

MOST_OUTPUT = 16_000
LEAST_OUTPUT = 1_000
NEAR_PERCENT = 80


class Purse(NamedTuple):
    """A learner's in a class, a class's, or with neither the platform key's."""

    class_id: str = ""
    learner: str = ""


class Budget:
    def __init__(self, monitor: Monitor) -> None:
        self._monitor = monitor
        self._aside: Counter[Purse] = Counter()
        self._changed = asyncio.Condition()

    @asynccontextmanager
    async def grant(self, limits: dict[Purse, int], most_input: int) -> AsyncIterator[int]:
        """The most output that the call may have. It waits if calls under way may yet leave room. Record it inside."""
        limited = {purse: limit for purse, limit in limits.items() if limit}
        async with self._changed:
            while True:
                spent = await asyncio.to_thread(self._spent, list(limited))
                left = {purse: limit - spent[purse] - most_input for purse, limit in limited.items()}
                if empty := next((purse for purse in left if left[purse] < LEAST_OUTPUT), None):
                    await asyncio.to_thread(self._notify, "reached", empty, limited[empty])
                    raise _used_up(empty)
                output = min([MOST_OUTPUT, *left.values()])
                if all(left[purse] - self._aside[purse] >= output for purse in left):
                    break
                await self._changed.wait()
            # Also where there is no limit, since one may be set while the call is under way.
            mine = Counter(dict.fromkeys(limits, most_input + output))
            self._aside += mine
        try:
            yield output
        finally:
            await asyncio.shield(self._release(mine, limited))

    async def _release(self, mine: Counter[Purse], limited: dict[Purse, int]) -> None:
        # Under the lock, or another call could read the spending before this one's record and the reserve after it.
        async with self._changed:
            self._aside -= mine
            self._changed.notify_all()
        for purse, tokens in (await asyncio.to_thread(self._spent, list(limited))).items():
            if 100 * tokens >= NEAR_PERCENT * limited[purse] and not purse.learner:
                await asyncio.to_thread(self._notify, "near", purse, limited[purse])

    def _spent(self, purses: Sequence[Purse]) -> dict[Purse, int]:
        return {purse: self._monitor.spent(month_of(time.time()), *purse) for purse in purses}

    def _notify(self, kind: Literal["near", "reached"], purse: Purse, limit: int) -> None:
        percent = NEAR_PERCENT if kind == "near" else 100
        self._monitor.notify(HubNotice(kind=kind, **purse._asdict(), limit=limit, percent=percent))


def _used_up(purse: Purse) -> ProviderError:
    if purse.learner:
        return ProviderError(
            "limit", _("Too few of your tokens for this month are left. The built-in teacher still works.")
        )
    return ProviderError(
        "limit", _("Too few of the class's tokens for this month are left. The built-in teacher still works.")
    )
