"""Lessons on their way between a server and the class service."""

import base64
import hashlib
from pathlib import Path

from codaro_jupyter.authoring.yaml_text import lesson_yaml
from codaro_jupyter.classroom.remote_api import PackedLesson
from codaro_jupyter.curriculum.model import FileRef, Lesson
from codaro_jupyter.curriculum.overlay import OVERLAY_LANGUAGES, overlay_path
from codaro_jupyter.paths import file_stem, write_whole


def pack(lesson: Lesson) -> PackedLesson:
    files = {
        name: FileRef(base64=base64.b64encode(lesson.file_contents[name]).decode(), hidden=file.hidden)
        for name, file in lesson.files.items()
        if isinstance(file, FileRef)
    }
    beside = {language: overlay_path(lesson.path, language) for language in OVERLAY_LANGUAGES} if lesson.path else {}
    return PackedLesson(
        yaml=lesson_yaml(lesson.model_copy(update={"files": lesson.files | files})),
        overlays={language: path.read_text("utf-8-sig") for language, path in beside.items() if path.is_file()},
    )


def digest_of(packed: PackedLesson) -> str:
    return hashlib.sha256(packed.model_dump_json().encode()).hexdigest()[:16]


def lesson_path(folder: Path, lesson_id: str) -> Path:
    # The prefix keeps an id such as `taxonomy` from giving a name that a catalog reads otherwise.
    return folder / f"lesson-{file_stem(lesson_id)}.yaml"


def unpack(folder: Path, lesson_id: str, packed: PackedLesson) -> None:
    path = lesson_path(folder, lesson_id)
    for language in OVERLAY_LANGUAGES:
        if language in packed.overlays:
            write_whole(overlay_path(path, language), packed.overlays[language].encode())
        else:
            overlay_path(path, language).unlink(missing_ok=True)
    write_whole(path, packed.yaml.encode())
