"""Confinement on Linux: namespaces with a root of their own, and Landlock. Either works without the other."""

from __future__ import annotations

import contextlib
import ctypes
import fcntl
import os
import socket
import struct
import sys
from typing import Any

from .reach import DEVICES, Reach, within

NEWNS, NEWIPC, NEWUSER, NEWPID, NEWNET = 0x20000, 0x8000000, 0x10000000, 0x20000000, 0x40000000
_RDONLY, _NOSUID, _NODEV, _NOEXEC, _REMOUNT, _BIND, _REC, _PRIVATE = 1, 2, 4, 8, 32, 4096, 16384, 1 << 18
_PIVOT_ROOT = {"x86_64": 155, "aarch64": 41, "riscv64": 41, "ppc64le": 203, "s390x": 217}
_LANDLOCK_CREATE, _LANDLOCK_ADD, _LANDLOCK_RESTRICT = 444, 445, 446
_EXECUTE, _WRITE_FILE, _READ_FILE, _READ_DIR, _TRUNCATE = 1, 2, 4, 8, 1 << 14

SCRATCH = "/scratch"
_libc = ctypes.CDLL(None, use_errno=True)
_fork = ctypes.PyDLL(None, use_errno=True).fork
# Looked up once here, and not again in every job.
_FUNCTIONS = {name: getattr(_libc, name) for name in "capset mount prctl setns syscall umount2 unshare".split()}


def _call(function: str, *arguments: Any) -> int:
    result: int = _FUNCTIONS[function](*[ctypes.c_long(a) if isinstance(a, int) else a for a in arguments])
    if result < 0:
        raise OSError(ctypes.get_errno(), f"{function}: {os.strerror(ctypes.get_errno())}")
    return result


def _mount(source: str, target: str, kind: str, flags: int, options: str = "") -> None:
    _call("mount", os.fsencode(source), os.fsencode(target), kind.encode(), flags, options.encode())


def _write(path: str, text: str) -> None:
    with open(path, "w", encoding="utf-8") as file:
        file.write(text)


def _unshare_all() -> None:
    uid, gid = os.geteuid(), os.getegid()
    _call("unshare", NEWUSER | NEWNS | NEWPID)
    _write("/proc/self/setgroups", "deny")
    _write("/proc/self/uid_map", f"1000 {uid} 1")
    _write("/proc/self/gid_map", f"1000 {gid} 1")
    _mount("", "/", "", _REC | _PRIVATE)


def enter_namespaces() -> bool:
    """Go on as process 1 of new namespaces, so that every job dies with this process. False where they are refused."""
    # Some systems allow the namespace and then refuse its mounts, and there is no way back out. So try it first.
    if (trial := os.fork()) == 0:
        try:
            _unshare_all()
            _mount("tmpfs", "/dev", "tmpfs", 0)
            _call("unshare", NEWNET)
            os._exit(os.uname().machine not in _PIVOT_ROOT)
        finally:
            os._exit(1)
    if os.waitpid(trial, 0)[1]:
        return False
    _unshare_all()
    if child := os.fork():
        os.close(0)
        os.waitpid(child, 0)
        os._exit(0)
    _call("prctl", 1, 9, 0, 0, 0)  # PR_SET_PDEATHSIG, SIGKILL
    return True


def build_root(reach: Reach, root: str) -> int:
    """Replace the file system by a read-only one that has only what jobs may read. Returns our pid namespace."""
    own_pids = os.open("/proc/self/ns/pid", os.O_RDONLY)
    _mount("tmpfs", root, "tmpfs", _NOSUID, "mode=755")
    bound: list[str] = []
    masks: list[str] = []
    for path in [*reach.readable, *DEVICES]:
        holders = [folder for folder in bound + masks if within(path, folder)]
        if holders and max(holders, key=len) not in masks:
            continue
        os.makedirs(root + (path if os.path.isdir(path) else os.path.dirname(path)), exist_ok=True)
        if not os.path.isdir(path):
            _write(root + path, "")
        _mount(path, root + path, "", _BIND | _REC)
        bound.append(path)
        real = os.path.realpath(path)
        for private in reach.private:
            mask = path + private[len(real) :]
            if within(private, real) and os.path.isdir(root + mask):
                _mount("tmpfs", root + mask, "tmpfs", _NOSUID, "mode=755")
                masks.append(mask)
    for folder in ("/proc", "/dev/shm", "/etc", SCRATCH):
        os.makedirs(root + folder, exist_ok=True)
    _write(root + "/etc/hosts", "127.0.0.1 localhost\n::1 localhost\n")
    _mount_proc(root)
    with open("/proc/self/mountinfo", "rb") as mounts:
        points = [os.fsdecode(line.split()[4].decode("unicode_escape").encode("latin-1")) for line in mounts]
    for point in points:
        if within(point, root) and os.path.exists(point):
            _make_read_only(point)
    _pivot(root)
    return own_pids


def _make_read_only(point: str) -> None:
    locked = os.statvfs(point).f_flag & (_NODEV | _NOEXEC | os.ST_NOATIME | os.ST_NODIRATIME)
    _mount("", point, "", _REMOUNT | _BIND | _RDONLY | _NOSUID | locked)


def _pivot(root: str) -> None:
    os.chdir(root)
    _call("syscall", _PIVOT_ROOT[os.uname().machine], b".", b".")
    _call("umount2", b".", 2)  # MNT_DETACH: the old root is gone for good.
    os.chdir("/")


def bind(source: str, target: str, *, writable: bool = False) -> None:
    _mount(source, target, "", _BIND)
    if not writable:
        _make_read_only(target)


def mount_empty(target: str, mode: int) -> None:
    _mount("tmpfs", target, "tmpfs", _NOSUID | _NODEV, f"mode={mode:o},size=1g")


def mount_overlay(lower: str, upper: str, work: str, target: str) -> None:
    """The folders go by descriptor, since a comma or a colon in a name would be read as part of the options."""
    handles = [os.open(path, os.O_PATH) for path in (lower, upper, work)]
    options = "lowerdir=/proc/self/fd/{},upperdir=/proc/self/fd/{},workdir=/proc/self/fd/{},userxattr,volatile"
    try:
        _mount("overlay", target, "overlay", _NOSUID | _NODEV, options.format(*handles))
    finally:
        for handle in handles:
            os.close(handle)


def move_into(root: str) -> None:
    """Make `root` the whole file system, with no network but a loopback of our own."""
    _call("unshare", NEWNET | NEWIPC)
    _raise_loopback()
    _mount_proc(root)
    _pivot(root)


def _mount_proc(root: str) -> bool:
    with contextlib.suppress(PermissionError):  # Containers that mask parts of /proc refuse a new one.
        _mount("proc", root + "/proc", "proc", _RDONLY | _NOSUID | _NODEV | _NOEXEC)
        return True
    return False


def fork_plainly() -> int:
    """Without Python's repairs after a fork, which cost as much as the fork. The child must only supervise."""
    if len(sys._current_frames()) > 1:
        return os.fork()
    child: int = _fork()
    if child < 0:
        raise OSError(ctypes.get_errno(), "fork")
    return child


def fork_with_own_pids(own_pids: int) -> int:
    _call("unshare", NEWPID)
    if child := fork_plainly():
        _call("setns", own_pids, NEWPID)
    return child


def isolate_job(disk_mb: int) -> bool:
    """Give this job its own scratch folder, shared memory and loopback. True if /proc lists its processes."""
    _call("unshare", NEWNS | NEWNET | NEWIPC)
    for folder in (SCRATCH, "/dev/shm"):
        _mount("tmpfs", folder, "tmpfs", _NOSUID | _NODEV, f"size={disk_mb}m,nr_inodes=100k")
    _raise_loopback()
    return _mount_proc("")


def _raise_loopback() -> None:
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as handle:
        fcntl.ioctl(handle, 0x8914, struct.pack("16sH22x", b"lo", 1))  # SIOCSIFFLAGS, IFF_UP


def drop_privileges() -> None:
    _call("prctl", 38, 1, 0, 0, 0)  # PR_SET_NO_NEW_PRIVS
    _call("capset", struct.pack("Ii", 0x20080522, 0), bytes(24))


def landlock_version() -> int:
    try:
        return _call("syscall", _LANDLOCK_CREATE, None, 0, 1)
    except OSError:
        return 0


def landlock(
    version: int, readable: list[str], listable: list[str], writable: list[str], ports: list[int] | None
) -> None:
    """Allow only these paths and, unless `ports` is None, only these TCP ports."""
    files = (1 << {1: 13, 2: 14, 3: 15, 4: 15, 5: 16, 6: 16, 7: 16, 8: 16}.get(version, 17)) - 1
    network = 0 if ports is None or version < 4 else 3 if version < 10 else 15  # TCP, then UDP too.
    scopes = 3 if version >= 6 else 0  # Signals and abstract sockets.
    ruleset = _call("syscall", _LANDLOCK_CREATE, struct.pack("QQQ", files, network, scopes), 24, 0)
    rules = [(path, _EXECUTE | _READ_FILE | _READ_DIR) for path in readable] + [(path, _READ_DIR) for path in listable]
    for path, rights in rules + [(path, files) for path in (*writable, *DEVICES)]:
        with contextlib.suppress(FileNotFoundError, PermissionError):
            handle = os.open(path, os.O_PATH)
            rights &= files if os.path.isdir(path) else files & (_EXECUTE | _WRITE_FILE | _READ_FILE | _TRUNCATE)
            if rights:
                _call("syscall", _LANDLOCK_ADD, ruleset, 1, struct.pack("=Qi", rights, handle), 0)
            os.close(handle)
    for port in (ports or []) if network else []:
        _call("syscall", _LANDLOCK_ADD, ruleset, 2, struct.pack("QQ", 3, port), 0)
    _call("syscall", _LANDLOCK_RESTRICT, ruleset, 0)
    os.close(ruleset)


def lend_ports(count: int = 4) -> list[int]:
    """Landlock's network rules go by port, so a job's own servers are steered to a few that are free now."""
    with contextlib.ExitStack() as stack:
        ports = [stack.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1] for _ in range(count)]
    unused, bind = list(ports), socket.socket.bind

    def steered(self: socket.socket, address: Any) -> None:
        anywhere = isinstance(address, tuple) and address[1] == 0 and unused
        bind(self, (address[0], unused.pop(), *address[2:]) if anywhere else address)

    socket.socket.bind = steered  # type: ignore[method-assign,assignment]
    return ports
