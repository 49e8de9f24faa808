"""What a job may read, and the audit hook that catches accidents where the system cannot enforce it."""

from __future__ import annotations

import _thread
import errno
import os
import sys
import time
from typing import Any

_PREFIX_PARTS = ("bin", "sbin", "lib", "lib32", "lib64", "libexec", "share", "pyvenv.cfg", "Lib", "DLLs", "Library")
_SYSTEM_FILES = (
    "/etc/alternatives /etc/fonts /etc/ld.so.cache /etc/localtime /etc/matplotlibrc /etc/mime.types /etc/ssl/certs "
    "/etc/timezone /var/cache/fontconfig /System/Library /Library/Fonts"
)
DEVICES = ("/dev/null", "/dev/zero", "/dev/random", "/dev/urandom")


def within(path: str, folder: str) -> bool:
    return path == folder or path.startswith(folder.rstrip(os.sep) + os.sep)


class Reach:
    """The interpreter and system libraries, less the private folders. The deepest folder that holds a path decides."""

    def __init__(self, private: list[str]) -> None:
        imports = [path for path in sys.path if os.path.isabs(path)]
        # An installed copy of the product has the solutions of its lessons beside its code.
        shipped = [os.path.join(path, "codaro_jupyter", name) for path in imports for name in ("curricula", "golden")]
        self.private = sorted({os.path.realpath(path) for path in private + shipped if os.path.exists(path)})
        prefixes = {sys.prefix, sys.base_prefix, sys.base_exec_prefix, "/", "/usr", "/usr/local"}
        paths = [os.path.join(prefix, part) for prefix in prefixes for part in _PREFIX_PARTS]
        paths += [sys.executable, *_SYSTEM_FILES.split(), *os.environ.get("LD_LIBRARY_PATH", "").split(os.pathsep)]
        for path in imports:
            # An editable install can put a whole project, with private files in it, on the import path.
            if path.endswith("-packages") or not any(within(p, os.path.realpath(path)) for p in self.private):
                paths.append(path)
        paths += [os.path.realpath(path) for path in paths if os.path.isabs(path)]
        found = {path for path in paths if os.path.isabs(path) and os.path.exists(path)}
        self.readable = sorted(path for path in found if os.path.realpath(path) not in self.private)

    def allows(self, path: str) -> bool:
        holders = [folder for folder in self.readable + self.private if within(path, folder)]
        return bool(holders) and max(holders, key=len) not in self.private

    def carved(self) -> list[str]:
        """The readable paths, with any that holds a private folder replaced by its other contents."""
        found: set[str] = set()
        pending = [os.path.realpath(path) for path in self.readable]
        while pending:
            path = pending.pop()
            if not any(within(private, path) for private in self.private):
                found.add(path)
            elif path not in self.private and os.access(path, os.R_OK):
                pending += [entry.path for entry in os.scandir(path) if not entry.is_symlink()]
        return sorted(found)


_CHANGES = {
    "os.chmod": 1, "os.chown": 1, "os.link": 2, "os.mkdir": 1, "os.remove": 1, "os.removexattr": 1, "os.rename": 2,
    "os.rmdir": 1, "os.setxattr": 1, "os.symlink": 2, "os.truncate": 1, "os.utime": 1, "shutil.rmtree": 1,
    "sqlite3.connect": 1,
}  # fmt: skip
_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND


def watch_for_accidents(reach: Reach, scratch: str, open_ports: tuple[int, ...] = ()) -> None:
    """Refuse Python's own ways out of the scratch folder. C extensions and subprocesses go unseen."""
    scratch = os.path.realpath(scratch)
    ports = set(open_ports)
    bound: list[Any] = []

    def require(path: Any, *, writing: bool) -> None:
        if isinstance(path, int):
            return
        real = os.path.realpath(os.fsdecode(path or "."))
        if not (within(real, scratch) or real in (*DEVICES, os.devnull) or (not writing and reach.allows(real))):
            raise PermissionError(errno.EACCES, "Permission denied", real)

    def hook(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open":
            require(arguments[0], writing=bool(arguments[2] & _WRITING))
        elif event in ("os.listdir", "os.scandir"):
            require(arguments[0], writing=False)
        elif event in _CHANGES:
            for path in arguments[: _CHANGES[event]]:
                require(path, writing=True)
        elif event == "socket.bind":
            bound.append(arguments[0])
        elif event in ("socket.connect", "socket.sendto"):
            ports.update(s.getsockname()[1] for s in bound if s.fileno() >= 0 and isinstance(s.getsockname(), tuple))
            address = arguments[1]
            if not (isinstance(address, tuple) and address[0] in _LOOPBACK and address[1] in ports):
                raise OSError(errno.ENETUNREACH, "Network is unreachable")
        elif event in ("socket.getaddrinfo", "socket.gethostbyname") and arguments[0] not in (*_LOOPBACK, None, ""):
            raise OSError(errno.ENETUNREACH, "Network is unreachable")

    sys.addaudithook(hook)


_LOOPBACK = ("127.0.0.1", "::1", "localhost")


def end_with_parent() -> None:
    """For the leader of a process group. Code in a loop would never notice that whoever times it has been killed."""
    if sys.platform == "win32" or os.getpgrp() != os.getpid():
        return
    parent, getppid, sleep, leave = (
        os.getppid(),
        os.getppid,
        time.sleep,
        os._exit,
    )  # Tests may put mocks in their place.

    def watch() -> None:
        while getppid() == parent:
            sleep(0.5)
        try:
            os.killpg(os.getpid(), 9)
        finally:
            leave(1)

    _thread.start_new_thread(watch, ())  # Unlike a `Thread`, it is not among those that the code can list and join.
