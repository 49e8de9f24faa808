"""A recipe's process, in a dry run or a real one: its output, its limits, and the end of all that it started."""

import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, Literal, Self, cast

import psutil

from codaro_jupyter.i18n import _
from codaro_jupyter.sandbox.jobs import SandboxError
from codaro_jupyter.sandbox.shipping import PACKAGE, shipped_source

KEPT_BYTES = 20_000
LOOK_SECONDS = 0.25
NOTIFY = "NOTIFY:"
"""A printed line that starts with this is shown to the user as a notification."""

Cutoff = Literal["time", "stopped", "memory", "disk"]


def recipe_command(python: str, text_file: str, name: str, copies: Mapping[str, str]) -> list[str]:
    call = f"sys.modules['{PACKAGE}.dry_script'].run({text_file!a}, {name!a}, {dict(copies)!a})"
    return [python, "-u", "-X", "utf8", "-c", shipped_source("dry_script") + call]


def notices_in(output: str) -> list[str]:
    return [line.removeprefix(NOTIFY).strip() for line in output.splitlines() if line.startswith(NOTIFY)]


class RecipeProcess:
    def __init__(self, command: Sequence[str], cwd: Path, env: Mapping[str, str], pass_fds: Sequence[int] = ()) -> None:
        self._start, self._end, self._size = b"", b"", 0
        try:
            self.popen = subprocess.Popen(
                command, cwd=cwd, env=env, pass_fds=pass_fds, start_new_session=True,
                stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, bufsize=0,
            )  # fmt: skip
        except OSError as error:
            name = error.filename or command[0]
            raise SandboxError(_("{python} cannot be started: {reason}.", python=name, reason=error.strerror)) from None
        cast(IO[bytes], self.popen.stdin).close()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self) -> None:
        with cast(IO[bytes], self.popen.stdout) as pipe:
            while chunk := pipe.read(1 << 16):
                room = KEPT_BYTES - len(self._start)
                self._start += chunk[:room]
                self._end = (self._end + chunk[room:])[-KEPT_BYTES:]
                self._size += len(chunk)

    @property
    def output(self) -> str:
        """So far, with the middle left out if it is long."""
        gap = "\n…\n".encode() if self._size > 2 * KEPT_BYTES else b""
        return (self._start + gap + self._end).decode(errors="replace").replace("\r\n", "\n")

    def family(self) -> list[psutil.Process]:
        with suppress(psutil.Error):
            if self.popen.returncode is None:
                first = psutil.Process(self.popen.pid)
                return [first, *first.children(recursive=True)]
        return []

    def wait(self, seconds: float, look: Callable[[], Cutoff | None]) -> Cutoff | None:
        """None if it ended by itself. `look` is asked a few times a second whether to cut it off."""
        deadline = time.monotonic() + seconds
        waiter = threading.Thread(target=self.popen.wait, daemon=True)
        waiter.start()
        while True:
            waiter.join(LOOK_SECONDS)
            if not waiter.is_alive():
                return None
            if cutoff := "time" if time.monotonic() > deadline else look():
                return cutoff

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        for process in self.family():
            with suppress(psutil.Error):
                process.kill()
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(self.popen.pid, 9)
        self.popen.wait()
        self._reader.join(2)
