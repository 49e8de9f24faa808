"""The clock and the line of figures that the benchmarks share."""

import os
import statistics
import time
from collections.abc import Callable, Sequence


def timed(work: Callable[[], object], runs: int, clock: Callable[[], float] = time.perf_counter) -> list[float]:
    """Milliseconds for each run."""
    times = []
    for _run in range(runs):
        started = clock()
        work()
        times.append((clock() - started) * 1000)
    return times


def report(name: str, times: Sequence[float]) -> None:
    p95 = statistics.quantiles(times, n=20, method="inclusive")[-1] if len(times) > 1 else times[0]
    print(f"{name:62} median {statistics.median(times):8.1f}  p95 {p95:8.1f} ms  n={len(times)}", flush=True)


def measure(name: str, work: Callable[[], object], runs: int, before: Callable[[], object] = lambda: None) -> None:
    """Reports work that is done in this process, with its CPU time, which a busy machine changes less."""
    times, cpu = [], []
    for _run in range(runs):
        before()
        cpu += timed(lambda: times.extend(timed(work, 1)), 1, time.process_time)
    report(f"{name} [{statistics.median(cpu):,.0f} ms CPU, load {os.getloadavg()[0]:.1f}]", times)
