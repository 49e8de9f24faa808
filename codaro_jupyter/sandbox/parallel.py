"""Keep every core busy with jobs."""

import gc
import multiprocessing
import os
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager, suppress
from contextvars import copy_context
from multiprocessing.connection import Connection, wait
from typing import TypeVar, cast

from codaro_jupyter.errors import CodaroError
from codaro_jupyter.i18n import _
from codaro_jupyter.sandbox.jobs import SandboxError
from codaro_jupyter.sandbox.pool import Sandbox

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_parallel(work: Callable[[Item], Outcome], items: Iterable[Item], workers: int | None = None) -> list[Outcome]:
    """The outcomes in order. The threads speak the caller's language."""
    context = copy_context()
    with _threads(workers or cores() + 1) as pool:
        return list(pool.map(lambda item: context.copy().run(work, item), items))


def in_processes(
    work: Callable[[Item], Outcome], items: Sequence[Item], sandbox: Sandbox
) -> Iterator[tuple[int, Outcome]]:
    """Each position with its outcome, as they finish. For work whose own Python would keep threads waiting on each other.

    The workers are forks that share the sandbox's warm templates. Where forking is not safe, they are threads.
    """
    count = min(cores(), len(items))
    if count < 2 or not sandbox.forks or threading.active_count() > 1:
        with _threads(cores() + 1) as pool:
            futures = {pool.submit(copy_context().run, work, item): n for n, item in enumerate(items)}
            yield from ((futures[future], future.result()) for future in as_completed(futures))
        return

    def serve(ours: Connection, theirs: list[Connection]) -> None:
        for connection in theirs:
            connection.close()
        with sandbox.shared_with_fork(), suppress(EOFError, ConnectionError, KeyboardInterrupt):
            while True:
                position = ours.recv()
                try:
                    ours.send((position, work(items[position])))
                except CodaroError as error:
                    ours.send((position, error))

    sandbox.wait_until_warm()
    gc.freeze()  # A collection in a worker would copy every page that it shares with us.
    waiting = iter(range(len(items)))
    connections: list[Connection] = []
    workers = []
    try:
        for _worker in range(count):
            ours, theirs = multiprocessing.Pipe()
            connections.append(ours)
            workers.append(multiprocessing.get_context("fork").Process(target=serve, args=(theirs, connections)))
            with theirs:
                workers[-1].start()
            ours.send(next(waiting))
        for _item in items:
            ready = cast(Connection, wait(connections)[0])
            try:
                position, outcome = ready.recv()
            except (EOFError, ConnectionError):
                raise SandboxError(_("A worker process ended early. The machine may be out of memory.")) from None
            if isinstance(outcome, CodaroError):
                raise outcome
            if (following := next(waiting, None)) is not None:
                ready.send(following)
            yield position, outcome
    finally:
        for connection in connections:
            connection.close()
        for worker in workers:
            worker.join()


@contextmanager
def _threads(count: int) -> Iterator[ThreadPoolExecutor]:
    """An interrupt or an error drops the work that has not begun."""
    pool = ThreadPoolExecutor(count)
    try:
        yield pool
    except BaseException:
        pool.shutdown(wait=False, cancel_futures=True)
        raise
    pool.shutdown()
