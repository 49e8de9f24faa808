"""Inside a dry run: note what is attempted beyond files. Keeping it from happening is the confinement's job."""

from __future__ import annotations

import contextlib
import errno
import os
import shlex
import shutil
import sys
from collections.abc import Callable
from typing import Any

from .reach import Reach, watch_for_accidents

_LOOPBACK = ("127.0.0.1", "::1", "localhost", "0.0.0.0", "", None)
_STARTS = {"subprocess.Popen": 1, "os.system": 0, "os.exec": 1, "os.posix_spawn": 1, "os.spawn": 2, "os.startfile": 0}

Note = Callable[[str, str], None]


def noting_in(path: str) -> Note:
    def note(kind: str, target: str) -> None:
        with contextlib.suppress(OSError), open(path, "a", encoding="utf-8", errors="replace") as notes:
            notes.write(f"{kind}\t{' '.join(target.split())[:500]}\n")

    return note


def _command(words: Any) -> str:
    return shlex.join(map(os.fsdecode, words)) if isinstance(words, (list, tuple)) else os.fsdecode(words)


def watch(note: Note, proxy_port: int, *, programs: bool) -> None:
    """Without `programs`, nothing would hold a program that the recipe starts, so none is started."""
    bound: list[Any] = []

    def is_own(address: Any) -> bool:
        own = [handle.getsockname() for handle in bound if handle.fileno() >= 0]
        if not isinstance(address, tuple):
            return address in own
        return address[0] in _LOOPBACK and address[1] in (proxy_port, *(a[1] for a in own if isinstance(a, tuple)))

    def refuse(target: Any) -> None:
        note("network", ":".join(map(str, filter(None, target[:2]))) if isinstance(target, tuple) else repr(target))
        raise OSError(errno.ENETUNREACH, "A dry run has no network")

    def hook(event: str, arguments: tuple[Any, ...]) -> None:
        if event in _STARTS:
            command = _command(arguments[_STARTS[event]])
            if not programs:
                note("held-program", command)
                raise PermissionError(errno.EACCES, "A dry run cannot start programs on this system")
            if not command.endswith(" run-driver"):  # Playwright's own helper.
                note("program", command)
        elif event == "socket.bind":
            bound.append(arguments[0])
        elif event in ("socket.connect", "socket.sendto", "socket.sendmsg"):
            if arguments[1] is not None and not is_own(arguments[1]):
                refuse(arguments[1])
        elif event in ("socket.getaddrinfo", "socket.gethostbyname") and arguments[0] not in _LOOPBACK:
            refuse(arguments)

    sys.addaudithook(hook)


def allow_any_rename() -> None:
    """An overlay refuses to rename a folder that was already there, and so does the border between two overlays."""

    def moving(rename: Callable[..., None]) -> Callable[..., None]:
        def move(src: Any, dst: Any, **folders: Any) -> None:
            try:
                rename(src, dst, **folders)
            except OSError as error:
                if error.errno != errno.EXDEV or folders:
                    raise
                if os.path.isdir(src) and not os.path.islink(src):
                    if os.path.lexists(dst):
                        os.rmdir(dst)
                    os.mkdir(dst)
                    shutil.copytree(src, dst, symlinks=True, dirs_exist_ok=True)
                    shutil.rmtree(src)
                else:
                    if os.path.lexists(dst):
                        os.unlink(dst)
                    shutil.copy2(src, dst, follow_symlinks=False)
                    os.unlink(src)

        return move

    os.rename, os.replace = moving(os.rename), moving(os.replace)


def confine_to_copy(scratch: str, private: list[str], proxy_port: int, landlock: int) -> None:
    """`landlock` is its version. The audit hook adds what Landlock lets through, such as chmod."""
    reach = Reach(private)
    if sys.platform == "linux" and landlock:
        from . import linux

        linux.drop_privileges()
        linux.landlock(landlock, [*reach.carved(), "/etc/hosts", "/proc"], reach.readable, [scratch], [proxy_port])
    watch_for_accidents(reach, scratch, (proxy_port,))
