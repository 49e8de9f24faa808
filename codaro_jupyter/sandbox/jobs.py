"""A job from the parent's side: send steps, read reports, and trust none of them."""

import json
import pickle
import secrets
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol, Self

from pydantic import BaseModel, Field

from codaro_jupyter.errors import CodaroError
from codaro_jupyter.i18n import _

MAX_REPORT_BYTES = 100_000_000
START_SECONDS = 180
SEND_SECONDS = 10
MAX_EXCUSED_SECONDS = 60

Limit = Literal["input", "memory", "disk", "network", "files", "processes"]


@dataclass(frozen=True)
class Step:
    source: str
    """Plain Python: magics are already transformed."""
    name: str
    """The file name in tracebacks. Errors are placed only in steps named `<cell ...>`."""
    stdin: Sequence[str] = ()
    value: bool = False
    """Report the last expression's value, encoded as `kernel.values` does."""
    text: bool = False
    """Report its `str`."""
    watch: Literal["arguments", "asserts"] | None = None
    files: Sequence[str] = ()
    figures: bool = False


class Raised(BaseModel, defer_build=True):
    classes: list[str] = Field(min_length=1)
    """The exception's class, then its bases."""
    message: str
    places: list[tuple[str, int]] = Field(default_factory=list)
    """Step names and line numbers, outermost first."""
    limit: Limit | None = None

    @property
    def name(self) -> str:
        return self.classes[0]


class Report(BaseModel, defer_build=True):
    stdout: str = ""
    transcript: str | None = None
    """The same with the prompts of `input()` in it, if there were any."""
    text: str = ""
    value: Any = None
    error: Raised | None = None
    arguments: list[tuple[Any, Any]] = Field(default_factory=list)
    """Each argument of the last call, before and after."""
    operands: list[Any] = Field(default_factory=list)
    """The two sides of the last comparison that an assert made."""
    files: list[Any] = Field(default_factory=list)
    figures: list[list[dict[str, Any]]] = Field(default_factory=list)

    @property
    def output(self) -> str:
        return self.stdout + self.text


class JobEnded(Exception):
    """The job gave no report: it ran out of time, passed a limit, or its process ended."""

    def __init__(self, *, timed_out: bool = False, limit: Limit | None = None) -> None:
        self.timed_out = timed_out
        self.limit = limit


class SandboxError(CodaroError):
    """No job could be started, which says nothing about the code that it was for."""


class Link(Protocol):
    def send(self, data: bytes, seconds: float) -> None: ...

    def receive(self, seconds: float) -> bytes:
        """Some bytes; none at the end. Raises `TimeoutError`."""
        ...

    def kept_waiting(self) -> float:
        """Seconds for which the job has been ready to run while the machine ran something else."""
        ...

    def close(self) -> None: ...


class Job:
    """A deadline moves on by the time that the job lost to a busy machine, or to a parent that was slow to listen."""

    def __init__(self, link: Link, files: dict[str, bytes]) -> None:
        self._link = link
        self._buffer = bytearray()
        self._unattended = 0.0
        self._kept_waiting = 0.0
        self._last_heard = time.monotonic()
        try:
            link.send(pickle.dumps(files, 4), START_SECONDS)
            self._read(time.monotonic() + START_SECONDS)
        except (JobEnded, OSError):
            link.close()
            raise SandboxError(_("The sandbox could not start. Run `jupyter codaro doctor` to see why.")) from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._link.close()

    def run(self, step: Step, deadline: float) -> Report:
        """`deadline` is on the `time.monotonic` clock."""
        return next(self.run_all([step], deadline))

    def run_all(self, steps: Sequence[Step], deadline: float) -> Iterator[Report]:
        """The job sees all of these steps at once, and none that is sent later. Read every report before sending more."""
        token = secrets.token_hex(8)
        try:
            batch = pickle.dumps([{**vars(step), "token": token} for step in steps], 4)
            self._link.send(batch, max(deadline - time.monotonic(), SEND_SECONDS))
        except OSError as error:
            raise JobEnded(timed_out=isinstance(error, TimeoutError)) from None
        for _step in steps:
            message = self._read(deadline)
            try:
                report = Report.model_validate(message)
            except ValueError:
                raise JobEnded from None
            if message.get("token") != token:
                raise JobEnded
            yield report

    def _read(self, deadline: float) -> dict[str, Any]:
        line = b""
        while not line:
            line = self._read_line(deadline)
        try:
            message = dict(json.loads(line))
        except (ValueError, TypeError, RecursionError):
            raise JobEnded from None
        if "ended" in message:
            raise JobEnded(limit=message["ended"] if message["ended"] in ("memory", "processes") else None)
        return message

    def _read_line(self, deadline: float) -> bytes:
        searched = 0
        while (end := self._buffer.find(b"\n", searched)) < 0:
            searched = len(self._buffer)
            if searched > MAX_REPORT_BYTES:
                raise JobEnded(limit="memory")
            self._buffer += self._receive(deadline)
        line = bytes(self._buffer[:end])
        del self._buffer[: end + 1]
        return line

    def _receive(self, deadline: float) -> bytes:
        self._unattended += time.monotonic() - self._last_heard
        while True:
            try:
                # A short wait even past the deadline lets a report that was ready in time be read.
                data = self._link.receive(max(self._left(deadline), 0.001))
                break
            except TimeoutError:
                self._kept_waiting = self._link.kept_waiting()
                if self._left(deadline) <= 0:
                    raise JobEnded(timed_out=True) from None
            except OSError:
                raise JobEnded from None
        if not data:
            raise JobEnded
        if self._left(deadline) < -5:  # It keeps talking, so no wait ever runs out.
            self._kept_waiting = self._link.kept_waiting()
            if self._left(deadline) < -5:
                raise JobEnded(timed_out=True)
        self._last_heard = time.monotonic()
        return data

    def _left(self, deadline: float) -> float:
        return deadline + min(self._unattended + self._kept_waiting, MAX_EXCUSED_SECONDS) - time.monotonic()
