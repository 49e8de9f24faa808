"""Where a dry run works: on overlays of the file system, or else on a copy of the folders that the recipe names."""

import ast
import os
import re
import shutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from codaro_jupyter.errors import CodaroError
from codaro_jupyter.i18n import _
from codaro_jupyter.kernel.reach import DEVICES
from codaro_jupyter.parsing import parse_module
from codaro_jupyter.sandbox.dry_effects import Changes

MAX_COPY_BYTES = 500_000_000
MAX_COPY_FILES = 50_000
MAX_LOOSE_BYTES = 50_000_000
JOB_INSIDE = "/.dry-run"

_VIRTUAL = ("/proc", "/sys", "/dev")
_SYSTEM = ("/usr", "/bin", "/sbin", "/lib", "/lib64", "/etc")
_NOT_COPIED = (".venv", ".git", "node_modules", "__pycache__", ".ipynb_checkpoints")
_STREAMS = {"fd": "", "stdin": "/0", "stdout": "/1", "stderr": "/2"}


def _under(path: Path, folders: Sequence[str | Path]) -> bool:
    return any(path.is_relative_to(folder) for folder in folders)


def named_paths(source: bytes, workspace: Path) -> dict[str, Path]:
    """The recipe's strings, and words in them, that are paths here. One that does not exist yet needs a folder that does."""
    texts = {
        n.value for n in ast.walk(parse_module(source)) if isinstance(n, ast.Constant) and isinstance(n.value, str)
    }
    bases = [workspace, *([Path.home()] if re.search(rb"home\(|expanduser|HOME|USERPROFILE", source) else [])]
    found = {}
    words = {word for text in texts for word in re.findall(r"""[^\s"'<>|;=]+""", text)}
    for text in texts | words:
        for base in bases if re.search(r"\w", text) and len(text) < 1000 else ():
            with suppress(OSError, ValueError, RuntimeError):
                path = (base / Path(text).expanduser()).resolve()
                is_new = Path(text).is_absolute() and any(folder.is_dir() for folder in path.parents[:-1])
                if (path.exists() or is_new) and path.parent != path and not _under(path, _VIRTUAL + _SYSTEM):
                    found[text if base == workspace else f"~/{text}"] = path
    return found


@dataclass(frozen=True)
class Layer:
    folder: str
    lower: str
    upper: str
    work: str
    needed: bool


class Overlays:
    """An overlay cannot span a mount point, so a folder that holds one is rebuilt in a skeleton, entry by entry."""

    def __init__(self, scratch: Path, folders: Sequence[Path], python: str) -> None:
        self.layers: list[Layer] = []
        self.read_only: list[str] = []
        self._scratch, self._skeleton = scratch, scratch / "skeleton"
        self._needed = [*folders, Path(python).parent.resolve(), Path(python).resolve()]
        self._wanted = [*self._needed, Path.home().resolve(), *map(Path, _SYSTEM)]
        self._room = MAX_LOOSE_BYTES
        lines = Path("/proc/self/mountinfo").read_bytes().splitlines()
        points = [Path(os.fsdecode(line.split()[4].decode("unicode_escape").encode("latin-1"))) for line in lines]
        self._holding_mounts = {folder for point in points for folder in point.parents}
        for name in (*_VIRTUAL, "/dev/shm", JOB_INSIDE):
            self._bone(Path(name)).mkdir(parents=True)
        for device in DEVICES:
            self._bone(Path(device)).touch()
        for name, descriptor in _STREAMS.items():
            (self._skeleton / "dev" / name).symlink_to("/proc/self/fd" + descriptor)
        self._add(Path("/"), self._skeleton)
        self._rebuild(Path("/"))
        for folder in sorted({self._topmost_own(path) for path in [*folders, Path.home().resolve()]}):
            covered = any(Path(layer.folder) in (folder, folder.parent) for layer in self.layers)
            if not covered and folder not in self._holding_mounts:
                self._add(folder, folder)

    def _bone(self, path: Path) -> Path:
        return self._skeleton / path.relative_to("/")

    def _add(self, folder: Path, lower: Path) -> None:
        upper, work = (self._scratch / f"{name}{len(self.layers)}" for name in ("upper", "work"))
        upper.mkdir(0o755 if os.access(folder, os.W_OK) else 0o555)
        work.mkdir()
        needed = any(path.is_relative_to(folder) for path in self._needed)
        self.layers.append(Layer(str(folder), str(lower), str(upper), str(work), needed))

    def _rebuild(self, folder: Path) -> None:
        for path in sorted(folder.iterdir()):
            bone = self._bone(path)
            with suppress(OSError):
                if bone.exists():
                    continue
                if path.is_symlink():
                    bone.symlink_to(path.readlink())
                elif path.is_dir():
                    self._rebuild_folder(path, bone)
                elif path.is_file() and (path.parent != Path("/") or path in self._needed):
                    self._rebuild_file(path, bone)

    def _rebuild_folder(self, path: Path, bone: Path) -> None:
        if path not in self._holding_mounts:
            bone.mkdir()
            self._add(path, path)
        elif _under(path, self._wanted) or any(wanted.is_relative_to(path) for wanted in self._wanted):
            bone.mkdir()
            self._rebuild(path)
            shutil.copymode(path, bone)
        else:
            bone.mkdir(0)

    def _rebuild_file(self, path: Path, bone: Path) -> None:
        if (size := path.stat().st_size) <= self._room:
            self._room -= size
            shutil.copy2(path, bone)
        else:
            bone.touch()
            self.read_only.append(str(path))

    @staticmethod
    def _topmost_own(path: Path) -> Path:
        """A change copies the folders above it too, and in a user namespace another owner's folder cannot be copied."""
        folder = next(folder for folder in (path, *path.parents) if os.path.isdir(folder))  # noqa: PTH112
        while sys.platform != "win32" and folder.parent != folder:
            above = folder.parent.stat()
            if (above.st_uid, above.st_gid) != (os.geteuid(), os.getegid()):
                break
            folder = folder.parent
        return folder

    def changes(self) -> Changes:
        changes = Changes()
        for layer in self.layers:
            changes.read_layer(layer.upper, layer.folder)
        return changes


class Copy:
    def __init__(self, folder: Path, workspace: Path, named: Sequence[Path], private: Sequence[Path]) -> None:
        self.folder = folder
        self._private = private
        found = self._listing([workspace, *named])
        self.whole_workspace = found is not None
        if found is None and (found := self._listing(named)) is None:
            raise CodaroError(
                _(
                    "On this system a dry run works on a copy, and the folders that this recipe names hold more than "
                    "{megabytes} MB or {files:,} files. Point it at a smaller folder.",
                    megabytes=MAX_COPY_BYTES // 1_000_000,
                    files=MAX_COPY_FILES,
                )
            )
        self._copied = found
        self._above = {above for path in [workspace / "_", Path.home() / "_", *named] for above in path.parents}
        self._above = {above for above in self._above if above.is_dir()}
        for above in self._above:
            self.of(above).mkdir(parents=True, exist_ok=True)
        for path in sorted(found):
            if path.is_dir() and not path.is_symlink():
                self.of(path).mkdir(exist_ok=True)
            else:
                shutil.copy2(path, self.of(path), follow_symlinks=False)
        for path in found:
            if not path.is_symlink():
                shutil.copymode(path, self.of(path))

    def of(self, path: Path) -> Path:
        return self.folder.joinpath(re.sub(r"\W", "", path.drive) or "root", *path.parts[1:])

    def _walk(self, path: Path) -> Iterator[Path]:
        if path.is_symlink() or path.is_file():
            yield path
        elif path.is_dir() and path not in self._private and os.access(path, os.R_OK):
            yield path
            for inner in path.iterdir():
                if inner.name not in _NOT_COPIED:
                    yield from self._walk(inner)

    def _listing(self, paths: Sequence[Path]) -> set[Path] | None:
        """None if it is too much to copy."""
        found: set[Path] = set()
        size = 0
        for path in (inner for top in paths if not _under(top, self._private) for inner in self._walk(top)):
            if path not in found and path not in self._private:
                found.add(path)
                size += path.lstat().st_size
                if size > MAX_COPY_BYTES or len(found) > MAX_COPY_FILES:
                    return None
        return found

    def changes(self) -> Changes:
        changes, above = Changes(), {str(path) for path in self._above - self._copied}
        for drive in {Path(path.anchor) for path in self._above}:
            changes.read_copy(str(self.of(drive)), str(drive), above.__contains__)
        for path in self._copied:
            if not os.path.lexists(self.of(path)):
                changes.removed(str(path))
        return changes
