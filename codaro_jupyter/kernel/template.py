"""The warm process that jobs come from. It has imported the lesson's packages, and has seen no job."""

from __future__ import annotations

import contextlib
import gc
import importlib
import json
import os
import shutil
import signal
import sys
import tempfile
from typing import Any, BinaryIO, NoReturn

from .job import Session
from .reach import Reach, end_with_parent, watch_for_accidents

if sys.platform == "linux":
    import select
    import socket

    from . import linux

MAX_PROCESSES = 64
_COMMON = ("collections", "csv", "dataclasses", "functools", "math", "pathlib", "resource", "string")


def _warm_up(settings: dict[str, Any]) -> Session:
    sys.path[:] = [path for path in sys.path if path]
    # Libraries keep caches, such as matplotlib's fonts, where later templates find them and no job does.
    os.environ.update(HOME=settings["folder"], IPYTHONDIR=settings["folder"], MPLCONFIGDIR=settings["cache"])
    session = Session()
    for name in (*_COMMON, *settings["modules"]):
        with contextlib.suppress(Exception):  # The job's own import will report it.
            importlib.import_module(name)
    with contextlib.suppress(Exception):
        if "IPython" in settings["modules"]:
            session.shell()
        if "matplotlib.pyplot" in sys.modules:
            pyplot = sys.modules["matplotlib.pyplot"]
            pyplot.show = lambda *_arguments, **_options: None  # type: ignore[attr-defined]
            pyplot.subplots()[0].canvas.draw()
            pyplot.close("all")
    gc.freeze()
    return session


def _move_in(scratch: str) -> None:
    for name in ("tmp", "work"):
        os.mkdir(os.path.join(scratch, name))
    tempfile.tempdir = os.path.join(scratch, "tmp")
    for name in ("HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP", "MPLCONFIGDIR", "IPYTHONDIR"):
        os.environ[name] = tempfile.tempdir
    os.chdir(os.path.join(scratch, "work"))


def _limit(settings: dict[str, Any]) -> None:
    if sys.platform != "win32":
        import resource

        limits = {resource.RLIMIT_DATA: "memory_mb", resource.RLIMIT_FSIZE: "disk_mb"}
        for limit, name in limits.items():
            with contextlib.suppress(ValueError, OSError):  # macOS refuses some.
                resource.setrlimit(limit, (settings[name] << 20,) * 2)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def _silence() -> None:
    null = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(null, descriptor)
    os.close(null)


def _serve(session: Session, steps: BinaryIO, reports: BinaryIO) -> NoReturn:
    try:
        session.serve(steps, reports)
    finally:
        os._exit(0)


def run_spare(settings: dict[str, Any]) -> None:
    """Where there is no safe fork: this process is the job, and speaks over its standard streams."""
    steps, reports = open(os.dup(0), "rb"), open(os.dup(1), "wb")  # noqa: SIM115
    _silence()
    end_with_parent()
    session = _warm_up(settings)
    _move_in(settings["folder"])
    _limit(settings)
    watch_for_accidents(Reach(settings["private"]), settings["folder"])
    _serve(session, steps, reports)


class Template:
    """Linux: fork a job for each socket that arrives on standard input."""

    def __init__(self, settings: dict[str, Any]) -> None:
        self.settings = settings
        namespaces = settings["namespaces"] and linux.enter_namespaces()
        self.landlock = linux.landlock_version() if settings["landlock"] else 0
        self.session = _warm_up(settings)
        self.reach = Reach(settings["private"])
        self.own_pids = linux.build_root(self.reach, settings["folder"]) if namespaces else None
        self.carved = [] if namespaces else [*self.reach.carved(), "/etc/hosts"]

    def run(self) -> None:
        control = socket.socket(fileno=os.dup(0))
        _silence()
        control.sendall(
            json.dumps({"namespaces": self.own_pids is not None, "landlock": self.landlock}).encode() + b"\n"
        )
        signal.signal(signal.SIGINT, signal.default_int_handler)
        while links := socket.recv_fds(control, 1, 1)[1]:
            if (linux.fork_plainly() if self.own_pids is None else linux.fork_with_own_pids(self.own_pids)) == 0:
                try:
                    control.close()
                    self.supervise(links[0])
                finally:
                    os._exit(0)
            os.close(links[0])
            with contextlib.suppress(ChildProcessError):
                while os.waitpid(-1, os.WNOHANG)[0]:
                    continue

    def supervise(self, link: int) -> None:
        """Start the job, say how it ended, and end it when the parent hangs up or it takes too much."""
        os.set_inheritable(link, False)
        counted = False
        if self.own_pids is None:
            scratch = tempfile.mkdtemp(dir=self.settings["folder"])
        else:
            os.close(self.own_pids)
            scratch, counted = linux.SCRATCH, linux.isolate_job(self.settings["disk_mb"])
        if (job := os.fork()) == 0:
            self.work(link, scratch)
        poll = select.poll()
        poll.register(link, select.POLLRDHUP)
        with contextlib.suppress(OSError, AttributeError):  # Without it, the job's end is seen at the next look.
            poll.register(os.pidfd_open(job), select.POLLIN)
        ending = None
        while ending is None:
            ended, status = os.waitpid(job, os.WNOHANG)
            events = {} if ended else dict(poll.poll(100))
            if ended or link in events:
                ending = str(os.waitstatus_to_exitcode(status))
            elif counted and not events:
                ending = self.excess()
        with contextlib.suppress(OSError):
            os.set_blocking(link, False)
            os.write(link, b"\n" + json.dumps({"ended": ending}).encode() + b"\n")
        if self.own_pids is None:  # With a pid namespace, our own exit does all of this.
            with contextlib.suppress(OSError):
                os.kill(job, signal.SIGKILL) if not ended else None
                os.killpg(job, signal.SIGKILL)
            os.close(link)
            shutil.rmtree(scratch, ignore_errors=True)

    def excess(self) -> str | None:
        """Resource limits go by process, and miss shared memory; this looks at the whole job."""
        processes = [name for name in os.listdir("/proc") if name.isdigit() and name != "1"]
        pages = 0
        for name in processes[:MAX_PROCESSES]:
            with contextlib.suppress(OSError, IndexError), open(f"/proc/{name}/statm", "rb") as sizes:
                pages += int(sizes.read().split()[1])
        if len(processes) > MAX_PROCESSES:
            return "processes"
        return "memory" if pages * os.sysconf("SC_PAGESIZE") > self.settings["memory_mb"] << 20 else None

    def work(self, link: int, scratch: str) -> NoReturn:
        os.setsid()
        _move_in(scratch)
        _limit(self.settings)
        linux.drop_privileges()
        if self.own_pids is None:
            if self.landlock:
                linux.landlock(self.landlock, self.carved, self.reach.readable, [scratch], linux.lend_ports())
            watch_for_accidents(self.reach, scratch)
        elif self.landlock:
            linux.landlock(self.landlock, ["/"], [], [scratch, "/dev/shm"], None)
        _serve(self.session, open(link, "rb"), open(link, "wb", closefd=False))  # noqa: SIM115


def main(settings: dict[str, Any]) -> None:
    if settings["fork"]:
        Template(settings).run()
    else:
        run_spare(settings)
