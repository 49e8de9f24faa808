"""Put a lesson and its data files in a curriculum folder, replacing nothing without being told to."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

from codaro_jupyter.authoring.yaml_text import revised_yaml
from codaro_jupyter.curriculum.catalog import Catalog
from codaro_jupyter.curriculum.model import FileRef, Lesson
from codaro_jupyter.curriculum.shelf import Shelf
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.paths import bundled, file_stem, inside, numbered, write_whole
from codaro_jupyter.schema import Model
from codaro_jupyter.store.log import new_id

DATA_FOLDER = "_files"
"""The catalog does not look in it, so a data file that is YAML is not taken for a lesson."""

_NOT_LESSON_NAMES = ("taxonomy", "schema")


class LessonClash(Model):
    """A lesson with the same id, whose place this one would take."""

    question: str
    detail: str
    consent: str
    """Send it back to agree. It holds only while that lesson stays as it is."""


def own_folder(root: Path, typed: str, catalog: Catalog) -> Path:
    """A folder under the server's root, by the name that the instructor typed."""
    folder = inside(root, typed.strip())
    if folder == root.resolve():
        raise InputError(_("Name a folder, such as course/week1."))
    if folder.exists() and not folder.is_dir():
        raise InputError(_("{path} is a file. Name a folder.", path=typed))
    reserved = (catalog.personal_folder, bundled("curricula").resolve())
    if any(part.startswith(".") for part in folder.relative_to(root.resolve()).parts) or any(
        map(folder.is_relative_to, reserved)
    ):
        raise InputError(_("Lessons cannot be published in {path}. Name another folder.", path=typed))
    return folder


@dataclass(frozen=True)
class Publication:
    target: Path
    contents: dict[Path, bytes]
    """The lesson's own file is the last, so that it never points to data that is not there yet."""
    stale: list[Path]
    """Data files of an earlier version, such as the hidden ones that a learner edition must not leave behind."""
    clash: LessonClash | None

    def write(self, backups: Path) -> Path | None:
        """Returns the folder that holds what was replaced. It is elsewhere, because learners read this one."""
        changed = {path: new for path, new in self.contents.items() if not path.exists() or path.read_bytes() != new}
        replaced = [path for path in (*changed, *self.stale) if path.exists()]
        backup = backups / f"{self.target.stem}-{new_id()[:8]}"
        for path in replaced:
            write_whole(backup / path.relative_to(self.target.parent), path.read_bytes())
        for path, content in changed.items():
            write_whole(path, content)
        for path in self.stale:
            path.unlink()
        return backup if replaced else None


def publication(lesson: Lesson, yaml: str, folder: Path, catalog: Catalog) -> Publication:
    """What publishing would write. `yaml` is the text of `lesson`."""
    catalog.refresh()
    target, title = _place(lesson.meta.id, folder, catalog)
    data = f"{DATA_FOLDER}/{target.stem}"
    moved = {
        name: file.model_copy(update={"path": f"{data}/{name}"})
        for name, file in lesson.files.items()
        if isinstance(file, FileRef) and file.path
    }
    text, _in_place = revised_yaml(yaml, lesson, lesson.model_copy(update={"files": lesson.files | moved}))
    contents = {inside(target.parent, f"{data}/{name}"): lesson.file_contents[name] for name in moved}
    contents[target] = text.encode()
    old_data = inside(target.parent, data).rglob("*") if title is not None else []
    stale = [path for path in old_data if path.is_file() and path not in contents]
    clash = None
    if title is None:
        clash = _in_library(lesson.meta.id, target, catalog)
    elif stale or any(not path.is_file() or path.read_bytes() != new for path, new in contents.items()):
        clash = LessonClash(
            question=_("Replace “{title}”?", title=title),
            detail=_(
                "{path} has the same id. A copy of it is kept. If it is a different lesson, give yours another id.",
                path=target.relative_to(folder).as_posix(),
            ),
            consent=_consent(target),
        )
    return Publication(target, contents, stale, clash)


def _place(lesson_id: str, folder: Path, catalog: Catalog) -> tuple[Path, str | None]:
    """The folder's file with this id, and that lesson's title; or else a name that is free."""
    shelf = Shelf(folder, catalog.cache_dir)
    shelf.refresh()
    for path in shelf.listing.lessons:
        if (record := shelf.records.get(path)) and record.info.id == lesson_id:
            return inside(folder, path), record.info.title
    stem = file_stem(lesson_id)
    stem = f"lesson-{stem}" if stem.startswith("_") or stem.lower() in _NOT_LESSON_NAMES else stem
    names = numbered(stem)
    free = next(n for n in names if not (folder / f"{n}.yaml").exists() and not (folder / DATA_FOLDER / n).exists())
    return inside(folder, f"{free}.yaml"), None


def _in_library(lesson_id: str, target: Path, catalog: Catalog) -> LessonClash | None:
    if not any(map(target.is_relative_to, catalog.folders)) or (other := catalog.info(lesson_id)) is None:
        return None
    return LessonClash(
        question=_("Use the id of “{title}”?", title=other.title),
        detail=_(
            "{path} has the same id, and the Library shows only one of the two. To keep both, give yours another id.",
            path=other.path,
        ),
        consent=_consent(other.path),
    )


def _consent(file: Path) -> str:
    return hashlib.sha256(bytes(file) + file.read_bytes()).hexdigest()[:16]
