"""One folder of lessons: its files, and a cache of what they hold so that only changed ones are read again."""

import hashlib
import os
import re
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pydantic import ValidationError

from codaro_jupyter.about import VERSION
from codaro_jupyter.curriculum.legacy import taxonomy as legacy
from codaro_jupyter.curriculum.loading import load_lesson
from codaro_jupyter.curriculum.model import Lesson
from codaro_jupyter.curriculum.overlay import OVERLAY_LANGUAGES, translated
from codaro_jupyter.curriculum.summary import LessonInfo, SearchText, search_text, summarize
from codaro_jupyter.curriculum.taxonomy import TaxonomyFile
from codaro_jupyter.curriculum.yaml_files import load_yaml
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import Language
from codaro_jupyter.paths import write_whole
from codaro_jupyter.schema import Model

TAXONOMY_NAMES = ("taxonomy.yaml", "taxonomy.yml", legacy.FILE_NAME)
_SCHEMA_NAMES = ("schema.yaml", "schema.yml")
_OVERLAY_ENDINGS = tuple(f".{language}.{suffix}" for language in OVERLAY_LANGUAGES for suffix in ("yaml", "yml"))


def file_stamp(path: str | Path) -> str:
    """Text that changes whenever the file does; empty if there is no such file."""
    try:
        stat = os.stat(path)  # noqa: PTH116 - a Path for each of thousands of files costs more than the stat
    except OSError:
        return ""
    return f"{stat.st_size}.{stat.st_mtime_ns}.{stat.st_ctime_ns};"


@cache
def code_version(package: Path) -> str:
    """Changes with the code that fills a cache, so that an upgrade never reads what older code wrote."""
    stamps = [VERSION, *(file_stamp(path) for path in sorted(package.rglob("*.py")))]
    return hashlib.sha256("".join(stamps).encode()).hexdigest()[:16]


def cache_name(*folders: Path) -> str:
    return hashlib.sha256(b"\0".join(os.fsencode(folder.absolute()) for folder in folders)).hexdigest()[:16]


@dataclass
class Listing:
    """Paths with their stamps. A lesson's stamp covers its overlays."""

    lessons: dict[str, str] = field(default_factory=dict)
    taxonomies: dict[str, str] = field(default_factory=dict)
    unreadable: list[str] = field(default_factory=list)


def list_folder(folder: Path) -> Listing:
    listing, seen, pending = Listing(), set(), [str(folder)]
    while pending:
        current = pending.pop(0)
        if (real := os.path.realpath(current)) in seen:
            continue
        seen.add(real)
        try:
            with os.scandir(current) as scan:
                entries = {entry.name: entry for entry in scan}
        except OSError:
            listing.unreadable.append(current)
            continue
        inner = []
        for name in sorted(entries, key=_counting_order):
            path, lower = entries[name].path, name.lower()
            if lower in TAXONOMY_NAMES:
                listing.taxonomies[path] = file_stamp(path)
            elif name.startswith(("_", ".")) or lower == "misconceptions" or lower in _SCHEMA_NAMES:
                continue
            elif os.path.isdir(path) if entries[name].is_symlink() else entries[name].is_dir():  # noqa: PTH112
                inner.append(path)
            elif lower.endswith((".yaml", ".yml")) and not lower.endswith(_OVERLAY_ENDINGS):
                stem, _dot, suffix = name.rpartition(".")
                overlays = [entries.get(f"{stem}.{language}.{suffix}") for language in OVERLAY_LANGUAGES]
                listing.lessons[path] = file_stamp(path) + "".join(file_stamp(o.path) for o in overlays if o)
        pending[:0] = inner
    return listing


def _counting_order(name: str) -> str:
    """Sorts `day2` before `day10`."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(9), name)


class Record(NamedTuple):
    stamp: str
    digest: str
    """Of the search text."""
    minutes_stated: bool
    info: LessonInfo


class _Saved(Model):
    version: str = ""
    records: dict[str, Record] = {}
    taxonomies: dict[str, tuple[str, TaxonomyFile]] = {}


class Shelf:
    """Not thread-safe: the catalog holds the lock."""

    def __init__(self, folder: Path, cache_dir: Path, *, with_lessons: bool = True) -> None:
        self.folder = folder
        self.listing = Listing()
        self.records: dict[str, Record] = {}
        self.taxonomies: dict[str, tuple[str, TaxonomyFile]] = {}
        self.problems: dict[str, str] = {}
        self._with_lessons = with_lessons
        self._cache = cache_dir / f"{'lessons' if with_lessons else 'taxonomy'}-{cache_name(folder)}.json"
        self._opened = False
        # Kept until search asks, so that a new lesson is parsed once and not twice.
        self._fresh_texts: dict[str, SearchText] = {}

    def refresh(self) -> bool:
        """Read what has changed, and say whether anything had."""
        listing = list_folder(self.folder)
        if not self._with_lessons:
            listing.lessons.clear()
        if self._opened and listing == self.listing:
            return False
        if not self._opened:
            self._open()
        stamps, before = listing.lessons | listing.taxonomies, self.listing.lessons | self.listing.taxonomies
        self.problems = {path: text for path, text in self.problems.items() if stamps.get(path) == before[path]}
        held = len(self.records) + len(self.taxonomies)
        self.records = {path: old for path, old in self.records.items() if stamps.get(path) == old.stamp}
        self.taxonomies = {path: old for path, old in self.taxonomies.items() if stamps.get(path) == old[0]}
        kept = len(self.records) + len(self.taxonomies)
        for path, stamp in stamps.items():
            if path not in self.records and path not in self.taxonomies and path not in self.problems:
                self._read(path, stamp, is_lesson=path in listing.lessons)
        if not held == kept == len(self.records) + len(self.taxonomies):
            self._save()
        self.listing, self._opened = listing, True
        return True

    def text(self, path: str) -> SearchText:
        if fresh := self._fresh_texts.pop(path, None):
            return fresh
        lesson = load_lesson(Path(path))
        return search_text([lesson, *self._translations(lesson, path).values()])

    def _read(self, path: str, stamp: str, *, is_lesson: bool) -> None:
        file = Path(path)
        try:
            if is_lesson:
                lesson = load_lesson(file)
                translations = self._translations(lesson, path)
                text = self._fresh_texts[path] = search_text([lesson, *translations.values()])
                self.records[path] = Record(
                    stamp=stamp,
                    digest=text.digest,
                    minutes_stated=lesson.meta.minutes is not None,
                    info=summarize(lesson, file, translations),
                )
            elif file.name.lower() == legacy.FILE_NAME:
                self.taxonomies[path] = stamp, legacy.load_taxonomy(file)
            else:
                self.taxonomies[path] = stamp, load_yaml(TaxonomyFile, file)
        except InputError as error:
            self.problems[path] = str(error)

    def _translations(self, lesson: Lesson, path: str) -> dict[Language, Lesson]:
        translations = {}
        for language in OVERLAY_LANGUAGES:
            try:
                if (other := translated(lesson, language)) is not lesson:
                    translations[language] = other
            except InputError as error:
                self.problems[path] = str(error)
        return translations

    def _open(self) -> None:
        with suppress(OSError, ValidationError):
            saved = _Saved.model_validate_json(self._cache.read_bytes())
            if saved.version == code_version(Path(__file__).parent):
                self.records, self.taxonomies = saved.records, saved.taxonomies

    def _save(self) -> None:
        # A file with a problem is left out, so that the next process reads it and reports the problem too.
        sound = {path: record for path, record in self.records.items() if path not in self.problems}
        saved = _Saved(version=code_version(Path(__file__).parent), records=sound, taxonomies=self.taxonomies)
        # ValueError: a file name that is not UTF-8 cannot be written as JSON.
        with suppress(OSError, ValueError):
            write_whole(self._cache, saved.model_dump_json().encode())
