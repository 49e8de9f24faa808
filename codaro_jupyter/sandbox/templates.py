"""The processes that jobs come from: one that forks on Linux, and pre-started spares elsewhere."""

import contextlib
import json
import os
import queue
import shutil
import socket
import struct
import subprocess
import sys
import tempfile
import threading
import time
import weakref
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import IO, Any, Literal, cast

from codaro_jupyter.i18n import _
from codaro_jupyter.sandbox.jobs import START_SECONDS, Link, SandboxError
from codaro_jupyter.sandbox.shipping import PACKAGE, shipped_source

Level = Literal["namespaces", "landlock", "audit"]

_PASSED_ON = ("HOME", "USERPROFILE", "APPDATA", "SYSTEMROOT", "TZ", "LD_LIBRARY_PATH", "PYTHONPATH", "PYTHONUSERBASE")
_ONE_THREAD = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "POLARS_MAX_THREADS")
_BOOT = "import sys; exec(open(sys.argv[1], encoding='utf-8').read(), {})"


@dataclass(frozen=True)
class Recipe:
    python: str
    modules: tuple[str, ...]
    private: tuple[str, ...]
    cache: str
    memory_mb: int
    disk_mb: int
    fork: bool
    namespaces: bool
    landlock: bool


class _Process:
    """A started interpreter and its folder, both of which go away with this object."""

    def __init__(self, recipe: Recipe, **streams: Any) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="codaro-")).resolve()
        settings = {**asdict(recipe), "private": list(recipe.private), "folder": str(self.folder / "root")}
        modules = ("values", "artifacts", "job", "reach", *(["linux"] if sys.platform == "linux" else []), "template")
        start = f"sys.modules['{PACKAGE}.template'].main({settings!r})"
        try:
            (self.folder / "root").mkdir()
            (self.folder / "start.py").write_text(shipped_source(*modules) + start, "utf-8")
        except OSError as error:
            shutil.rmtree(self.folder)
            raise SandboxError(
                _(
                    "Checks need a little room in {folder} ({reason}). Fix that, and run the cell again.",
                    folder=self.folder.parent,
                    reason=error.strerror,
                )
            ) from None
        environment = {name: value for name, value in os.environ.items() if name in _PASSED_ON or "OPENBLAS" in name}
        environment |= dict.fromkeys(_ONE_THREAD, "1") | {
            "PATH": os.pathsep.join([str(Path(recipe.python).parent), os.defpath]),
            "LANG": "C.UTF-8",
            "USER": "learner",
            "PYTHONUTF8": "1",
            "PYTHONHASHSEED": "0",
            "MPLBACKEND": "agg",
        }
        try:
            with (self.folder / "errors").open("wb") as errors:
                self.popen = subprocess.Popen(
                    [recipe.python, "-c", _BOOT, str(self.folder / "start.py")],
                    cwd=self.folder / "root",
                    env=environment,
                    stderr=errors,
                    start_new_session=True,
                    **streams,
                )
        except OSError as error:
            shutil.rmtree(self.folder)
            raise SandboxError(
                _("{python} cannot be started: {reason}.", python=recipe.python, reason=error.strerror)
            ) from None
        self.close = weakref.finalize(self, _end, self.popen, self.folder)


def _end(popen: "subprocess.Popen[bytes]", folder: Path) -> None:
    if sys.platform != "win32" and popen.stdin:  # A spare: what it started goes with it.
        with contextlib.suppress(OSError):
            os.killpg(popen.pid, 9)
    popen.kill()
    popen.wait()
    shutil.rmtree(folder, ignore_errors=True)


def _crowded_out(since: float) -> float:
    """Where the system does not say how long a job waited for a core: estimated from the share of one that we get now."""
    wall, used = time.monotonic(), time.thread_time()
    while (passed := time.monotonic() - wall) < 0.1:
        continue
    share = (time.thread_time() - used) / passed
    return (wall - since) * (1 - share) if share < 0.8 else 0


class _SocketLink:
    def __init__(self, connection: socket.socket) -> None:
        self._socket = connection
        self._pid: int | None = None
        self._started = 0.0
        if sys.platform == "linux":
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_PASSCRED, 1)

    def send(self, data: bytes, seconds: float) -> None:
        self._socket.settimeout(seconds)
        self._socket.sendall(data)

    def receive(self, seconds: float) -> bytes:
        self._socket.settimeout(seconds)
        if self._pid is not None:
            return self._socket.recv(1 << 17)
        # The job's greeting comes before any code has run in it, and the system adds who sent it, in our numbering.
        data, senders, _flags, _address = self._socket.recvmsg(1 << 17, socket.CMSG_SPACE(12))
        self._pid = struct.unpack("iII", senders[0][2])[0] if senders else 0
        self._started = time.monotonic()
        return data

    def kept_waiting(self) -> float:
        try:
            return int(Path(f"/proc/{self._pid}/schedstat").read_bytes().split()[1]) / 1e9
        except OSError:
            return _crowded_out(self._started)

    def close(self) -> None:
        self._socket.close()


class ForkingTemplate:
    """A job's steps go straight to its own socket, so they are never in the memory that later jobs inherit."""

    def __init__(self, recipe: Recipe) -> None:
        self._control, theirs = socket.socketpair()
        with theirs:
            self._process = _Process(recipe, stdin=theirs, stdout=subprocess.DEVNULL)
        self._lock = threading.Lock()
        self._level: Level | None = None
        self._spare = self._fork()
        self._borrowed = False

    @property
    def alive(self) -> bool:
        return self._borrowed or self._process.popen.poll() is None

    def borrow(self) -> None:
        """In a fork of the process that started it, once it is warm: the process and the spare stay the owner's."""
        self._borrowed = True
        self._process.close.detach()
        self._spare.close()
        self._spare = self._fork()

    def level(self) -> Level:
        """Waits until the template is warm."""
        with self._lock:
            if self._level is None:
                self._control.settimeout(START_SECONDS)
                try:
                    found = json.loads(self._control.recv(1024))
                except (OSError, ValueError):
                    said = (self._process.folder / "errors").read_text("utf-8", "replace").strip().splitlines()
                    raise SandboxError(_("The sandbox could not start: {reason}", reason="".join(said[-1:]))) from None
                self._level = "namespaces" if found["namespaces"] else "landlock" if found["landlock"] else "audit"
            return self._level

    def _fork(self) -> Link:
        ours, theirs = socket.socketpair()
        with theirs, contextlib.suppress(OSError):  # If the template is gone, the link reads as ended.
            socket.send_fds(self._control, [b"j"], [theirs.fileno()])
        return _SocketLink(ours)

    def take(self) -> Link:
        self.level()
        with self._lock:
            link, self._spare = self._spare, self._fork()
        return link

    def close(self) -> None:
        self._spare.close()
        self._control.close()
        self._process.close()


class _PipeLink:
    def __init__(self, recipe: Recipe) -> None:
        self._process = _Process(recipe, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
        self._steps = cast(IO[bytes], self._process.popen.stdin)
        self._chunks: queue.Queue[bytes] = queue.Queue()
        self._started = 0.0
        # Windows cannot wait on a pipe with a time limit, but it can on a queue.
        threading.Thread(target=_pump, args=(self._process.popen.stdout, self._chunks), daemon=True).start()

    def send(self, data: bytes, seconds: float) -> None:
        timer = threading.Timer(seconds, self._process.close)
        timer.start()
        try:
            view = memoryview(data)
            while view:
                view = view[self._steps.write(view) :]
        finally:
            timer.cancel()

    def receive(self, seconds: float) -> bytes:
        try:
            data = self._chunks.get(timeout=seconds)
        except queue.Empty:
            raise TimeoutError from None
        self._started = self._started or time.monotonic()
        return data

    def kept_waiting(self) -> float:
        return _crowded_out(self._started)

    def close(self) -> None:
        self._process.close()
        self._steps.close()


def _pump(pipe: IO[bytes], chunks: "queue.Queue[bytes]") -> None:
    with pipe:
        while chunk := pipe.read(1 << 17):
            chunks.put(chunk)
    chunks.put(b"")


class SpareTemplate:
    alive = True

    def __init__(self, recipe: Recipe) -> None:
        self._recipe = recipe
        self._lock = threading.Lock()
        self._spare = _PipeLink(recipe)

    def level(self) -> Level:
        return "audit"

    def take(self) -> Link:
        with self._lock:
            link, self._spare = self._spare, _PipeLink(self._recipe)
        return link

    def close(self) -> None:
        self._spare.close()
