"""Every lesson in the bundled, instructors' and personal folders, with their taxonomy."""

import threading
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from codaro_jupyter.curriculum.library import Library
from codaro_jupyter.curriculum.loading import load_lesson
from codaro_jupyter.curriculum.model import Lesson
from codaro_jupyter.curriculum.overlay import overlay_path, translated
from codaro_jupyter.curriculum.shelf import Record, Shelf, file_stamp, list_folder
from codaro_jupyter.curriculum.summary import LessonInfo, SearchText
from codaro_jupyter.curriculum.taxonomy import Taxonomy
from codaro_jupyter.errors import InputError, NotFoundError
from codaro_jupyter.i18n import Language, _
from codaro_jupyter.paths import bundled
from codaro_jupyter.settings import CodaroApp

__all__ = ["Catalog", "LessonInfo", "lesson_files", "open_catalog", "published_folder"]


def lesson_files(folder: Path) -> list[Path]:
    """The lessons under a folder, without overlays, taxonomies, misconceptions and names that start with `_` or `.`."""
    return [Path(path) for path in list_folder(folder).lessons]


@dataclass(frozen=True)
class _Contents:
    library: Library
    sources: dict[str, tuple[Shelf, str]]
    problems: list[str]


class Catalog:
    """Nothing is read until it is first needed. Safe to share between threads."""

    def __init__(
        self, folders: list[Path], cache_dir: Path, personal_folder: Path | None = None, published: Path | None = None
    ) -> None:
        self.folders = list(dict.fromkeys(folder.resolve() for folder in folders))
        self.cache_dir = cache_dir
        self.personal_folder = (personal_folder or cache_dir / "personal").resolve()
        self._made_when_needed = (self.personal_folder, published and published.resolve())
        self._bundled = bundled("curricula").resolve()
        self._shelves = [Shelf(folder, cache_dir) for folder in self.folders]
        if self._bundled not in self.folders:
            self._shelves.insert(0, Shelf(self._bundled, cache_dir, with_lessons=False))
        self._lock = threading.RLock()
        self._read: _Contents | None = None
        self._lessons: dict[tuple[str, Language], tuple[str, LessonInfo, Lesson]] = {}

    @property
    def library(self) -> Library:
        """The lessons as of the last refresh: a new object whenever something has changed."""
        return self._contents.library

    @property
    def taxonomy(self) -> Taxonomy:
        return self.library.taxonomy

    @property
    def problems(self) -> list[str]:
        """What could not be read or used. None of it stops the other lessons."""
        return list(self._contents.problems)

    def entries(self) -> list[LessonInfo]:
        """In teaching order."""
        return list(self.library.lessons.values())

    def info(self, lesson_id: str) -> LessonInfo | None:
        return self.library.lessons.get(lesson_id)

    def lesson(self, lesson_id: str, language: Language = "en") -> Lesson:
        """The same object until its file changes."""
        with self._lock:
            info = self.info(lesson_id)
            kept = self._lessons.get((lesson_id, language))
            if kept and kept[1] == info and kept[0] == _stamp(kept[1], language):
                return kept[2]
            if info is None or not self._is_current(lesson_id):
                self.refresh()
            if (info := self.info(lesson_id)) is None:
                raise NotFoundError(_("There is no lesson with the id {id}.", id=lesson_id))
            stamp = _stamp(info, language)
            lesson = _with_facts(load_lesson(info.path), info, self.taxonomy)
            # A broken overlay is among `problems`; the learner still gets the lesson.
            with suppress(InputError):
                lesson = translated(lesson, language)
            self._lessons[lesson_id, language] = stamp, info, lesson
            return lesson

    def search_text(self, lesson_id: str) -> SearchText:
        with self._lock:
            if source := self._contents.sources.get(lesson_id):
                # A file that broke since the last refresh is reported by the next one.
                with suppress(InputError):
                    return source[0].text(source[1])
            return SearchText(title=lesson_id)

    def refresh(self) -> None:
        """Pick up added, changed and removed files."""
        self._refreshed()

    @property
    def _contents(self) -> _Contents:
        return self._read or self._refreshed()

    def _refreshed(self) -> _Contents:
        with self._lock:
            changed = [shelf.refresh() for shelf in self._shelves]
            if self._read is None or any(changed):
                self._read = self._gather()
            return self._read

    def _is_current(self, lesson_id: str) -> bool:
        shelf, path = self._contents.sources[lesson_id]
        stamp = file_stamp(path)
        return bool(stamp) and shelf.records[path].stamp.startswith(stamp)

    def _gather(self) -> _Contents:
        problems: list[str] = []
        taxonomy = Taxonomy()
        for shelf in self._shelves:
            problems += shelf.problems.values()
            problems += [
                _("The lesson folder {path} does not exist or cannot be read.", path=path)
                for path in shelf.listing.unreadable
                if Path(path) not in self._made_when_needed
            ]
            for path in filter(shelf.taxonomies.__contains__, shelf.listing.taxonomies):
                try:
                    taxonomy = taxonomy.extended(shelf.taxonomies[path][1], path)
                except InputError as error:
                    problems.append(str(error))
        sources = self._sources(problems)
        personal, shipped = ([s for s in self._shelves if s.folder == f] for f in (self.personal_folder, self._bundled))
        lessons, digests, added = [], {}, set()
        for lesson_id, (shelf, path) in sources.items():
            record = shelf.records[path]
            lessons.append(_placed(record, taxonomy, personal=shelf in personal))
            digests[lesson_id] = record.digest
            if shelf not in shipped:
                added.add(lesson_id)
        return _Contents(Library(lessons, taxonomy, digests, added), sources, problems)

    def _sources(self, problems: list[str]) -> dict[str, tuple[Shelf, str]]:
        """The file behind each id: a later folder replaces an earlier one's, but a personal lesson replaces none."""
        sources: dict[str, tuple[Shelf, str]] = {}
        for shelf in sorted(self._shelves, key=lambda shelf: shelf.folder == self.personal_folder):
            for path in filter(shelf.records.__contains__, shelf.listing.lessons):
                lesson_id = shelf.records[path].info.id
                first = sources.get(lesson_id)
                if first and first[1] != path and (first[0] is shelf or shelf.folder == self.personal_folder):
                    problems.append(
                        _(
                            "{path} is left out, because {other} has the same id, {id}. Give it an id of its own.",
                            path=path,
                            other=first[1],
                            id=lesson_id,
                        )
                    )
                else:
                    sources[lesson_id] = shelf, path
        return sources


def _stamp(info: LessonInfo, language: Language) -> str:
    return file_stamp(info.path) + file_stamp(overlay_path(info.path, language))


def _placed(record: Record, taxonomy: Taxonomy, *, personal: bool) -> LessonInfo:
    """The summary, with what only its folder and the taxonomy can say."""
    info = record.info
    if facts := taxonomy.lessons.get(info.id):
        outcomes = info.outcomes or facts.outcomes
        update = {
            "outcomes": outcomes,
            "prerequisites": info.prerequisites or facts.prerequisites,
            "minutes": info.minutes if record.minutes_stated else facts.minutes or info.minutes,
            "project": info.project or facts.project,
            "review": {id_: outcomes[0] if of == info.id and outcomes else of for id_, of in info.review.items()},
        }
        info = info.model_copy(update=update)
    # Set in place: these two are worked out afresh each time, and a copy of every summary would slow opening.
    folder = info.path.parts[-2]
    info.domain = folder if folder in taxonomy.domains else taxonomy.domain_of(info.outcomes)
    info.personal = personal
    return info


def _with_facts(lesson: Lesson, info: LessonInfo, taxonomy: Taxonomy) -> Lesson:
    if facts := taxonomy.lessons.get(info.id):
        update = info.model_dump(include={"outcomes", "prerequisites", "project"})
        meta = lesson.meta.model_copy(update=update | {"minutes": lesson.meta.minutes or facts.minutes})
        return lesson.model_copy(update={"meta": meta})
    return lesson


def published_folder(settings: CodaroApp) -> Path:
    """Where an instructor's lessons go unless they choose another folder."""
    return settings.data_path / "published"


def open_catalog(settings: CodaroApp, only: Path | None = None) -> Catalog:
    """The bundled, configured, published and personal lessons, or just those in `only`."""
    if only is not None and not only.is_dir():
        raise InputError(_("{path} is not a folder. Give the folder that holds the lesson files.", path=only))
    personal, published = settings.data_path / "curricula", published_folder(settings)
    usual = [bundled("curricula"), *(Path(folder).expanduser() for folder in settings.curricula), published, personal]
    return Catalog([only] if only else usual, settings.data_path / "cache", personal, published)
