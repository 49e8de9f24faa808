"""Put a lesson on disk together with its files."""

from itertools import count
from pathlib import Path

from codaro_jupyter.curriculum.model import FileRef, Lesson
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.paths import inside, write_whole


def _by_path(lesson: Lesson) -> dict[str, str]:
    """Each file that the YAML points to, with the name that the lesson's code knows it by."""
    return {file.path: name for name, file in lesson.files.items() if isinstance(file, FileRef) and file.path}


def save_lesson(
    lesson: Lesson, yaml: str, target: Path, *, replaces: str | None = None, force: bool = False
) -> Path | None:
    """Write `yaml`, which is `lesson`, and copy the files that it points to.

    Unless the YAML there now is `replaces`, it is kept under another name, which is returned. Another lesson may use a
    data file that is there now, so only `force` changes one.
    """
    copies = {}
    for relative in _by_path(lesson):
        copy = inside(target.parent, relative)
        original = inside(lesson.path.parent, relative) if lesson.path else copy
        if not original.is_file():
            if copy.is_file():
                continue
            raise InputError(_("There is no file {name} beside the lesson.", name=relative))
        content = original.read_bytes()
        if not copy.exists() or copy.read_bytes() != content:
            if copy.exists() and not force:
                raise InputError(
                    _("{path} is there already, with other content. Use another folder, or --force.", path=copy)
                )
            copies[copy] = content
    backup = None
    if target.exists() and not force and (old := target.read_bytes()).decode(errors="replace") not in (yaml, replaces):
        names = (target.with_name(f"{target.name}.{number}.bak") for number in count(1))
        backup = next(name for name in names if not name.exists())
        copies[backup] = old
    for path, content in (copies | {target: yaml.encode()}).items():
        write_whole(path, content)
    return backup


def lay_author_files(lesson: Lesson, folder: Path) -> None:
    """All the files, hidden ones too: where the code opens them, and where the YAML will look for them again."""
    for place, name in ({name: name for name in lesson.files} | _by_path(lesson)).items():
        if not (target := inside(folder, place)).exists():
            write_whole(target, lesson.file_contents[name])
