"""What a dry run did to its overlay or its copy, told as what would have happened to the real files."""

# pathlib would take longer over ten thousand files than the recipe did.
# ruff: noqa: PTH115, PTH118, PTH119, PTH208

import hashlib
import os
import stat
from collections import defaultdict
from collections.abc import Callable, Hashable
from contextlib import suppress
from pathlib import Path
from typing import Literal

from codaro_jupyter.schema import Model

EffectKind = Literal[
    "delete", "overwrite", "modify", "move", "create", "delete-folder", "create-folder", "attributes", "program",
    "network", "notification", "click", "key",
]  # fmt: skip
"""In the order of listing: what cannot be undone comes first."""


class Effect(Model):
    kind: EffectKind
    target: str
    """A path, from the workspace if it is inside; a command; an address; or a call."""
    destination: str | None = None
    """Where a file is moved to."""
    blocked: bool = False
    """It was not even rehearsed, so the recipe had no real answer from it."""


def _status(path: str) -> os.stat_result | None:
    try:
        return os.lstat(path)
    except OSError:
        return None


def _content(path: str, status: os.stat_result) -> Hashable:
    if stat.S_ISLNK(status.st_mode):
        return os.readlink(path)
    if stat.S_ISREG(status.st_mode):
        with suppress(OSError), Path(path).open("rb") as file:
            return hashlib.file_digest(file, "sha256").digest()
    return path


class Changes:
    def __init__(self) -> None:
        self._effects: list[tuple[EffectKind, str, str | None]] = []
        self._removed: dict[str, os.stat_result] = {}
        self._written: dict[str, tuple[str, os.stat_result]] = {}
        self._replaced: set[str] = set()

    def read_layer(self, upper: str, real: str, *, opaque: bool = False) -> None:
        """In an upper layer a device marks what was deleted, and a folder that was made anew hides the old one's files."""
        with suppress(OSError, AttributeError):
            opaque = opaque or os.getxattr(upper, "user.overlay.opaque") == b"y"
        entries = _entries(upper)
        for entry in entries:
            path, status = os.path.join(real, entry.name), entry.stat(follow_symlinks=False)
            if stat.S_ISCHR(status.st_mode):
                self.removed(path, with_contents=True)
                continue
            self.present(entry.path, path, status)
            if stat.S_ISDIR(status.st_mode):
                self.read_layer(entry.path, path, opaque=opaque)
        if opaque and not Path(real).is_symlink():
            with suppress(OSError):
                for name in set(os.listdir(real)) - {entry.name for entry in entries}:
                    self.removed(os.path.join(real, name), with_contents=True)

    def read_copy(self, copy: str, real: str, scaffolding: Callable[[str], bool]) -> None:
        """What was deleted from a copy cannot be seen in it; tell `removed`."""
        for entry in _entries(copy):
            path = os.path.join(real, entry.name)
            if not scaffolding(path):
                self.present(entry.path, path, entry.stat(follow_symlinks=False))
            if entry.is_dir(follow_symlinks=False):
                self.read_copy(entry.path, path, scaffolding)

    def removed(self, path: str, *, with_contents: bool = False) -> None:
        if (status := _status(path)) and not stat.S_ISDIR(status.st_mode):
            self._removed[path] = status
        elif status:
            self._effects.append(("delete-folder", path, None))
            with suppress(OSError):
                for name in os.listdir(path) if with_contents else ():
                    self.removed(os.path.join(path, name), with_contents=True)

    def present(self, copy: str, path: str, now: os.stat_result) -> None:
        before = _status(path)
        if before and stat.S_ISDIR(before.st_mode) != stat.S_ISDIR(now.st_mode):
            self.removed(path, with_contents=True)
            before = None
        if stat.S_ISDIR(now.st_mode):
            if not before or before.st_mode != now.st_mode:
                self._effects.append(("attributes" if before else "create-folder", path, None))
        elif not before or before.st_size != now.st_size or _content(path, before) != _content(copy, now):
            self._written[path] = copy, now
            if before:
                self._replaced.add(path)
        elif (before.st_mode, before.st_mtime_ns) != (now.st_mode, now.st_mtime_ns):
            self._effects.append(("attributes", path, None))

    def _pair_moves(self, key: Callable[[str, os.stat_result], Hashable]) -> None:
        """A file that went from one place and came to another was moved."""
        sizes = {s.st_size for s in self._removed.values()} & {s.st_size for _copy, s in self._written.values()}
        sources = defaultdict(list)
        for path, status in sorted(self._removed.items(), reverse=True):
            if status.st_size in sizes:
                sources[key(path, status)].append(path)
        for path, (copy, status) in sorted(self._written.items()):
            if status.st_size in sizes and (same := sources.get(key(copy, status))):
                source = same.pop()
                del self._removed[source], self._written[path]
                self._effects.append(("move", source, path))
                if path in self._replaced:
                    self._effects.append(("overwrite", path, None))

    def effects(self, workspace: Path) -> list[Effect]:
        self._pair_moves(lambda path, status: (os.path.basename(path), status.st_size, status.st_mtime_ns))
        self._pair_moves(_content)
        found = self._effects + [("delete", path, None) for path in self._removed]
        found += [("modify" if path in self._replaced else "create", path, None) for path in self._written]
        inside = os.path.join(workspace, "")
        # Libraries fill these for themselves, whatever the recipe is for.
        caches = tuple(os.path.join(Path.home(), name) for name in (".cache", ".pki", ".local/share/pki"))

        def shown(path: str) -> str:
            return path.removeprefix(inside).replace(os.sep, "/").encode(errors="replace").decode()

        return [
            Effect(kind=kind, target=shown(path), destination=to and shown(to))
            for kind, path, to in sorted(found, key=lambda effect: effect[1])
            if not (kind.startswith(("create", "attributes")) and path.startswith(caches))
        ]


def _entries(folder: str) -> list[os.DirEntry[str]]:
    try:
        return list(os.scandir(folder))
    except PermissionError:  # The recipe closed it, but it is our own scratch.
        Path(folder).chmod(0o700)
        return list(os.scandir(folder))


def count_files(folder: str) -> int:
    try:
        with os.scandir(folder) as entries:
            return sum(
                count_files(entry.path) if entry.is_dir(follow_symlinks=False) else entry.is_file(follow_symlinks=False)
                for entry in entries
            )
    except OSError:
        return 0
