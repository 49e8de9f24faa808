"""Find the notebooks in files, folders and zips, whose each is, and which other files are that learner's alone."""

import os
import re
import shutil
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath

from codaro_jupyter.classroom.archives import Entry, is_clutter, unpack
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.paths import file_stem

_CANVAS = re.compile(r"(?P<learner>[^_]+?)_(?:LATE_|late_)?(?P<id>\d+)_\d+_(?P<name>.+)")
_MOODLE = re.compile(r"(?P<learner>.+?)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<name>.*)")
_COPY = re.compile(r"([ _-]+(copy ?\d*|final|old|backup|v\d)| ?\(\d+\))+$")


@dataclass(frozen=True)
class HandedIn:
    path: str
    """As the grader would name it."""
    learner: str
    file: Path | None
    problem: str | None = None
    folder: Path | None = None
    """Where files are that belong to this learner alone."""


@dataclass
class Intake:
    notebooks: list[HandedIn] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def collect(paths: Sequence[Path], scratch: Path, private: Sequence[Path] = ()) -> Intake:
    """Zips are unpacked under `scratch`. A folder that holds one of the `private` paths is nobody's own."""
    intake = Intake()
    paths = list({path.resolve(): path for path in paths}.values())
    trees: list[_Tree] = []
    for number, path in enumerate(paths):
        room = scratch / str(number)
        if path.is_dir():
            trees.append(_Tree(path, list(_walk(path, intake.notes)), room))
        elif not path.is_file():
            raise InputError(_("There is no file or folder {path}.", path=path))
        elif path.suffix.lower() == ".zip":
            trees.append(_Tree(path, unpack(path, room / "zip"), room))
        else:
            trees.append(_Tree(path.parent, [Entry(PurePosixPath(path.name), path)], room, named=True))
    # Folders that were named one by one, with the same notebooks in each, are one learner's each.
    layouts = Counter(tree.layout for tree in trees)
    seen: set[Path] = set()
    for tree in trees:
        for found in tree.notebooks(is_one_learners=layouts[tree.layout] > 1):
            if found.file is None or found.file.absolute() not in seen:
                shared = found.folder and any(path.is_relative_to(found.folder.resolve()) for path in private)
                intake.notebooks.append(replace(found, folder=None) if shared else found)
                seen.update([found.file.absolute()] if found.file else [])
        intake.notes += tree.without_notebook()
    if not intake.notebooks:
        raise InputError(_("There is no notebook in {path}.", path=", ".join(map(str, paths))))
    return intake


def _walk(root: Path, notes: list[str]) -> Iterator[Entry]:
    def unreadable(error: OSError) -> None:
        notes.append(_("{path} cannot be read: {reason}.", path=error.filename, reason=error.strerror))

    for parent, folders, names in os.walk(root, onerror=unreadable):
        folders[:] = sorted(name for name in folders if not is_clutter(name))
        notes += [
            _("{path} is a link, which is not followed. To grade it, name it by itself.", path=Path(parent, name))
            for name in folders
            if Path(parent, name).is_symlink()
        ]
        for file in (Path(parent, name) for name in sorted(names) if not is_clutter(name)):
            name = PurePosixPath(file.relative_to(root).as_posix())
            if file.is_symlink() or not file.is_file():  # It could lead to a solution, or to someone else's work.
                yield Entry(name, None, _("It is a link or not a plain file. To grade it, name it by itself."))
            else:
                yield Entry(name, file)


@dataclass(frozen=True)
class _Owner:
    """Who the names that Canvas and Moodle give say that a file is from."""

    learner: str
    id: str


def _owner(name: PurePosixPath) -> tuple[_Owner, str | None] | None:
    """With the file's original name, if it lies among everyone's files and not in a folder of its own."""
    for part in name.parts[:-1]:
        if found := _MOODLE.fullmatch(part):
            return _Owner(found["learner"], found["id"]), None
    found = _MOODLE.fullmatch(name.name) or _CANVAS.fullmatch(name.name)
    return (_Owner(found["learner"], found["id"]), found["name"]) if found else None


class _Tree:
    """One of the paths that the grader gave."""

    def __init__(self, root: Path, entries: list[Entry], scratch: Path, *, named: bool = False) -> None:
        self._root, self._scratch, self._named = root, scratch, named
        self._notebooks = [entry for entry in entries if named or entry.name.suffix.lower() == ".ipynb"]
        self.layout = frozenset(entry.name for entry in self._notebooks)
        self._uploads: defaultdict[_Owner, list[tuple[Entry, str | None]]] = defaultdict(list)
        self._zips = [entry for entry in entries if entry.name.suffix.lower() == ".zip" and not _owner(entry.name)]
        for entry in entries:
            if owned := _owner(entry.name):
                self._uploads[owned[0]].append((entry, owned[1]))
        self._under: defaultdict[PurePosixPath, set[str]] = defaultdict(set)
        for entry in self._notebooks:
            for folder in entry.name.parents:
                self._under[folder].add(_COPY.sub("", str(entry.name.relative_to(folder).with_suffix("")).lower()))
        for names in self._under.values():
            names -= {name for name in names if re.fullmatch(r"untitled\d*", name)}
        self._folders = {entry.name.parent for entry in self._notebooks}
        self._repeats = Counter(frozenset(self._under[folder]) for folder in self._folders)

    def notebooks(self, *, is_one_learners: bool) -> Iterator[HandedIn]:
        stems = Counter(entry.name.stem for entry in self._notebooks)
        by_folder = all(map(self._is_alone, self._folders))
        common = (
            set.intersection(*(set(enumerate(folder.parts)) for folder in self._folders)) if self._folders else set()
        )
        for entry in self._notebooks:
            learner, parent = entry.name.stem, entry.name.parent
            folder = entry.file.parent if entry.file and not self._named else None
            if owned := _owner(entry.name):
                learner = owned[0].learner
                folder = folder if owned[1] is None else self._gathered(owned[0])
            elif is_one_learners:
                learner = self._root.resolve().name.removesuffix(".zip")
                folder = folder if len(self._under[parent]) <= 1 else None
            elif not self._is_alone(parent):
                folder = None
            elif by_folder or stems[learner] > 1:
                learner = "/".join(part for n, part in enumerate(parent.parts) if (n, part) not in common) or learner
            yield HandedIn(str(self._root / entry.name), learner, entry.file, entry.problem, folder)

    def without_notebook(self) -> Iterator[str]:
        for owner, uploads in self._uploads.items():
            if not any(entry.name in self.layout for entry, _original in uploads):
                names = ", ".join(original or entry.name.name for entry, original in uploads)
                yield _("{learner} handed in no notebook, only {names}.", learner=owner.learner, names=names)
        for entry in self._zips:
            yield _("{path} was not opened. To grade it, name it by itself.", path=self._root / entry.name)

    def _is_alone(self, folder: PurePosixPath) -> bool:
        """It has one notebook and copies of it, or the same notebooks as another folder: an assignment's, not a class's."""
        names = frozenset(self._under[folder])
        return bool(folder.parts) and (len(names) <= 1 or self._repeats[names] > 1)

    def _gathered(self, owner: _Owner) -> Path | None:
        """A folder with this learner's other uploads, under the names that their code knows them by."""
        folder = self._scratch / "uploads" / file_stem(f"{owner.id}-{owner.learner}")
        for entry, original in self._uploads[owner]:
            if entry.file and original and not is_clutter(original) and entry.name not in self.layout:
                folder.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(entry.file, folder / original)
        return folder if folder.exists() else None
