"""Run a program in the sandbox, passing over earlier cells that raise and dropping those that hang or exit."""

import math
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from codaro_jupyter.checks.program import Program
from codaro_jupyter.checks.syntax import plain_python
from codaro_jupyter.curriculum.cells import Cell
from codaro_jupyter.curriculum.check_types import Check
from codaro_jupyter.sandbox.jobs import Job, JobEnded, Raised, Report, Step
from codaro_jupyter.sandbox.pool import Sandbox


@dataclass
class Run:
    """A job that has run the answer, and is ready for its tests."""

    job: Job
    deadline: float
    report: Report
    """Of the answer cells together; they stop at the first error."""
    troubles: list[tuple[Cell, Raised | None]]
    """Earlier cells that raised, or with None, that were dropped."""

    def test(self, steps: Sequence[Step]) -> Iterator[Report]:
        return self.job.run_all(steps, self.deadline)


@dataclass
class Runner:
    sandbox: Sandbox
    default_seconds: float
    at_most: float | None = None
    """Cuts every check's time short, for trials whose timeouts do not matter."""
    dropped: set[tuple[str, ...]] = field(default_factory=set)
    """Runs of cells whose last one hung or exited, so that one submission pays for each only once."""

    def seconds(self, check: Check) -> float:
        return min(check.timeout_seconds or self.default_seconds, self.at_most or math.inf)

    @contextmanager
    def start(self, program: Program, check: Check, seconds: float | None = None) -> Iterator[Run]:
        """Raises `JobEnded` if the answer itself hangs or exits."""
        while True:
            with self.sandbox.job(program.modules, program.files) as job:
                if run := self._run(job, program, check, seconds or self.seconds(check)):
                    yield run
                    return

    def _run(self, job: Job, program: Program, check: Check, seconds: float) -> Run | None:
        run = Run(job, 0, Report(), [])
        history: tuple[str, ...] = ()
        for position, cell in enumerate(program.cells):
            source, name = plain_python(cell.source), step_name(position)
            if program.is_answer(cell):
                last = cell is program.answer.cells[-1]
                step = Step(
                    source,
                    name,
                    stdin=check.stdin,
                    text=check.type == "output",
                    files=check.writes if last else (),
                    figures=check.figure,
                )
                started = time.monotonic()
                _add(run.report, job.run(step, started + seconds))
                seconds -= time.monotonic() - started
                if run.report.error and not program.goes_on:
                    break
            elif (*history, source) in self.dropped:
                run.troubles.append((cell, None))
            else:
                history = (*history, source)
                try:
                    report = job.run(
                        Step(source, name), time.monotonic() + max(self.seconds(check), self.default_seconds)
                    )
                except JobEnded:
                    self.dropped.add(history)
                    return None
                if report.error:
                    run.troubles.append((cell, report.error))
        run.deadline = time.monotonic() + seconds
        return run


def step_name(position: int) -> str:
    return f"<cell {position}>"


def _add(total: Report, report: Report) -> None:
    if report.transcript is not None:
        total.transcript = total.output + report.transcript
    total.stdout = total.output + ("\n" if total.text else "") + report.stdout
    total.text, total.error, total.files = report.text, total.error or report.error, report.files
    total.figures = total.figures + report.figures
