"""Keep every core busy with jobs."""

import os
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_parallel(work: Callable[[Item], Outcome], items: Iterable[Item], workers: int | None = None) -> list[Outcome]:
    """The outcomes in order. The threads speak the caller's language, and an interrupt drops what has not begun."""
    context = copy_context()
    pool = ThreadPoolExecutor(workers or cores() + 1)
    try:
        return list(pool.map(lambda item: context.copy().run(work, item), items))
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
