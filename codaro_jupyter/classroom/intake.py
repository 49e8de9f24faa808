"""Find the notebooks in files, folders and zips, whose each is, and which other files are that learner's alone."""

import os
import re
import shutil
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePath, PurePosixPath
from typing import TypeVar

from codaro_jupyter.classroom.archives import Entry, is_clutter, unpack, with_exports_opened
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.paths import file_stem

P = TypeVar("P", bound=PurePath)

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


def collect(
    paths: Sequence[Path], scratch: Path, is_of_another_lesson: Callable[[Path], bool], private: Sequence[Path] = ()
) -> Intake:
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
    # Paths that were named one by one, with the same notebooks in each, are one learner's each.
    alike: defaultdict[tuple[bool, frozenset[PurePosixPath]], list[_Tree]] = defaultdict(list)
    for tree in trees:
        alike[tree.named, tree.layout].append(tree)
    for group in (group for group in alike.values() if len(group) > 1):
        names = _telling_parts([tree.root.resolve() for tree in group])
        for tree in group:
            tree.learner = names[tree.root.resolve()].removesuffix(".zip")
    seen: set[Path] = set()
    for tree in trees:
        for found in tree.notebooks(is_of_another_lesson):
            if found.file is None or found.file.absolute() not in seen:
                shared = found.folder and any(path.is_relative_to(found.folder.resolve()) for path in private)
                intake.notebooks.append(replace(found, folder=None) if shared else found)
                seen.update([found.file.absolute()] if found.file else [])
        intake.notes += tree.without_notebook()
    if not intake.notebooks:
        raise InputError(_("There is no notebook in {path}.", path=", ".join(map(str, paths))))
    return intake


def _telling_parts(paths: Collection[P]) -> dict[P, str]:
    """Each path without the parts that all of them have: `all/a/ps1` and `all/b/ps1` are `a` and `b`."""
    counts = Counter(part for path in paths for part in enumerate(path.parts))
    return {path: "/".join(part for n, part in enumerate(path.parts) if counts[n, part] < len(paths)) for path in paths}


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
        self.root, self._scratch, self.named = root, scratch, named
        self.learner: str | None = None
        entries = with_exports_opened(entries, scratch / "exports")
        self._notebooks = [e for e in entries if named or e.exported or e.name.suffix.lower() == ".ipynb"]
        self.layout = frozenset(entry.name for entry in self._notebooks)
        self._uploads: defaultdict[_Owner, list[tuple[Entry, str | None]]] = defaultdict(list)
        self._zips = [e for e in entries if e.name.suffix.lower() == ".zip" and not (e.exported or _owner(e.name))]
        for entry in entries:
            if owned := _owner(entry.name):
                self._uploads[owned[0]].append((entry, owned[1]))
        # For each folder, the notebooks at or below it, with one standing for all copies of it.
        self._under: defaultdict[PurePosixPath, dict[str, Entry]] = defaultdict(dict)
        for entry in self._notebooks:
            for folder in entry.name.parents if not re.fullmatch(r"Untitled\d*", entry.name.stem) else ():
                self._under[folder][_COPY.sub("", str(entry.name.relative_to(folder).with_suffix("")).lower())] = entry

    def notebooks(self, is_of_another_lesson: Callable[[Path], bool]) -> Iterator[HandedIn]:
        folders = {entry.name.parent for entry in self._notebooks}
        alone = self._alone(folders, is_of_another_lesson)
        names = _telling_parts(folders)
        stems = Counter(entry.name.stem for entry in self._notebooks)
        for entry in self._notebooks:
            learner, parent = entry.name.stem, entry.name.parent
            folder = entry.file.parent if entry.file and not self.named else None
            if owned := _owner(entry.name):
                learner = owned[0].learner
                folder = folder if owned[1] is None else self._gathered(owned[0])
            elif parent not in alone:
                folder = None
            elif len(alone) == len(folders) or stems[learner] > 1:
                learner = "/".join(filter(None, (self.learner, names[parent]))) or learner
            folder = entry.file.parent if entry.exported and entry.file else folder
            yield HandedIn(str(self.root / entry.name), learner, entry.file, entry.problem, folder)

    def _alone(self, folders: set[PurePosixPath], is_of_another_lesson: Callable[[Path], bool]) -> set[PurePosixPath]:
        """Those with one notebook and copies of it, or with an assignment's: the same in each folder, one of them ours."""
        by_names: defaultdict[frozenset[str], list[PurePosixPath]] = defaultdict(list)
        for folder in sorted(folders):
            if folder.parts or self.learner:
                by_names[frozenset(self._under[folder])].append(folder)

        def is_an_assignment(folder: PurePosixPath) -> bool:
            files = (entry.file for entry in self._under[folder].values())
            return sum(not (file and is_of_another_lesson(file)) for file in files) == 1

        return {
            folder
            for names, alike in by_names.items()
            if len(names) <= 1 or ((self.learner or len(alike) > 1) and any(map(is_an_assignment, alike[:3])))
            for folder in alike
        }

    def without_notebook(self) -> Iterator[str]:
        for owner, uploads in self._uploads.items():
            if not any(entry.name in self.layout for entry, _original in uploads):
                names = ", ".join(original or entry.name.name for entry, original in uploads)
                yield _("{learner} handed in no notebook, only {names}.", learner=owner.learner, names=names)
        for entry in self._zips:
            yield _("{path} was not opened. To grade it, name it by itself.", path=self.root / entry.name)

    def _gathered(self, owner: _Owner) -> Path | None:
        """A folder with this learner's other uploads, under the names that their code knows them by."""
        folder = self._scratch / "uploads" / file_stem(f"{owner.id}-{owner.learner}")
        for entry, original in self._uploads[owner]:
            if entry.file and original and not is_clutter(original) and entry.name not in self.layout:
                folder.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(entry.file, folder / original)
        return folder if folder.exists() else None
