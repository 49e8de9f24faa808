"""The learner's lessons: finding one by id, and giving it a notebook that is never overwritten."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from codaro_jupyter.curriculum.catalog import Catalog
from codaro_jupyter.curriculum.cells import Notebook, read_notebook
from codaro_jupyter.curriculum.loading import load_lesson
from codaro_jupyter.curriculum.model import Lesson, Task
from codaro_jupyter.curriculum.notebook import lay_files, materialize, notebook_bytes
from codaro_jupyter.curriculum.updating import merge
from codaro_jupyter.errors import CodaroError, InputError, NotFoundError
from codaro_jupyter.i18n import Language, _, current_language, speaking
from codaro_jupyter.learner.misconceptions import load_misconceptions
from codaro_jupyter.learner.record import Record
from codaro_jupyter.learner.rounds import PLACEMENT, REPAIR, REVIEW, base_lesson, repaired_by
from codaro_jupyter.paths import as_text, file_stem, from_text, numbered, write_whole
from codaro_jupyter.store.events import LessonOpened
from codaro_jupyter.store.log import StoreError
from codaro_jupyter.workspace.channel import Edit
from codaro_jupyter.workspace.environment import kernel_for_lessons
from codaro_jupyter.workspace.files import set_kernel
from codaro_jupyter.workspace.packages import needed_packages, package_name
from codaro_jupyter.workspace.workspace import Workspace

EXTRA = "extra/"
"""The id prefix of a single card that a model wrote into a notebook. It is no lesson of the library."""


class Lessons:
    def __init__(self, catalog: Catalog, workspace: Workspace, record: Record, data_dir: Path) -> None:
        self.catalog = catalog
        self.misconceptions = load_misconceptions(catalog.folders)
        self.sources: dict[str, Callable[[str], Lesson]] = {
            EXTRA: self._extra,
            REVIEW: self._round,
            PLACEMENT: self._round,
            REPAIR: self._repair,
        }
        """Lessons that are not in the catalog, by the prefix of their ids."""
        self._workspace = workspace
        self._record = record
        self._extras_folder = data_dir / "extras"
        self._extras: dict[str, Lesson] = {}
        self._renamed: dict[str, tuple[Lesson, Lesson]] = {}
        self._opening = asyncio.Lock()

    def language(self, lesson_id: str) -> Language:
        """A started lesson keeps the language of its notebook."""
        opened = self._record.opened.get(lesson_id)
        return opened.language if opened else current_language()

    def get(self, lesson_id: str) -> Lesson:
        for prefix, source in self.sources.items():
            if lesson_id.startswith(prefix) and not self.catalog.info(lesson_id):
                return source(lesson_id)
        if self.catalog.info(lesson_id) is None:
            self.catalog.refresh()
        return self.catalog.lesson(lesson_id, self.language(lesson_id))

    def in_notebook(self, notebook: Notebook) -> list[Lesson]:
        """Those that can be found."""
        found = []
        for lesson_id in notebook.lesson_ids():
            with suppress(InputError):
                found.append(self.get(lesson_id))
        return found

    def extra_file(self, lesson_id: str) -> Path:
        return self._extras_folder / f"{file_stem(lesson_id.removeprefix(EXTRA))}.yaml"

    def _extra(self, lesson_id: str) -> Lesson:
        if lesson_id not in self._extras:
            self._extras[lesson_id] = load_lesson(self.extra_file(lesson_id))
        return self._extras[lesson_id]

    def _round(self, lesson_id: str) -> Lesson:
        return self._as(lesson_id, self.catalog.lesson(base_lesson(lesson_id), current_language()))

    def _repair(self, lesson_id: str) -> Lesson:
        if (entry := self.misconceptions.entries.get(repaired_by(lesson_id) or "")) is None:
            raise NotFoundError(_("There is no lesson with the id {id}.", id=lesson_id))
        with speaking(self.language(lesson_id)):
            # The entry's title is the mistaken idea, which a bare heading would seem to teach.
            return self._as(lesson_id, entry.repair_lesson(), _("Clear up: “{title}”", title=entry.title))

    def _as(self, lesson_id: str, lesson: Lesson, title: str | None = None) -> Lesson:
        """The same object while `lesson` is, since a checker keeps what it learns by the object."""
        if lesson_id not in self._renamed or self._renamed[lesson_id][0] is not lesson:
            meta = lesson.meta.model_copy(
                update={"id": lesson_id, "title": _("Repair exercise") if title else lesson.meta.title}
            )
            sections = [section.model_copy(update={"title": title or section.title}) for section in lesson.sections]
            self._renamed[lesson_id] = lesson, lesson.model_copy(update={"meta": meta, "sections": sections})
        return self._renamed[lesson_id][1]

    def outcomes(self, lesson: Lesson, task: Task) -> list[str]:
        """What the exercise is evidence of. A lesson that names no outcome is its own."""
        lesson_id = base_lesson(lesson.meta.id)
        return task.outcomes or ([] if lesson_id.startswith((EXTRA, REPAIR)) else [lesson_id])

    def is_model_written(self, lesson_id: str) -> bool:
        info = self.catalog.info(base_lesson(lesson_id))
        return info.personal if info else lesson_id.startswith(EXTRA)

    def vouched_for(self, requirement: str) -> bool:
        """Whether a bundled or instructor lesson lists this package."""
        listed = {package_name(name) for info in self.catalog.entries() if not info.personal for name in info.packages}
        return package_name(requirement) in listed and "[" not in requirement

    def packages(self, path: str, notebook: Notebook) -> list[str]:
        declared = [name for lesson in self.in_notebook(notebook) for name in lesson.meta.packages]
        sources = [cell.source for cell in notebook.cells if cell.type == "code"]
        return needed_packages(declared, sources, self._workspace.file(path).parent)

    def notebook_of(self, lesson_id: str) -> str | None:
        """Where the learner last had this lesson, if it is still there."""
        opened = self._record.opened.get(lesson_id)
        if opened and (file := from_text(opened.path)).is_relative_to(self._workspace.root) and _holds(file, lesson_id):
            return file.relative_to(self._workspace.root).as_posix()
        return None

    def last_notebook(self) -> str | None:
        return next(filter(None, map(self.notebook_of, reversed(list(self._record.current().opened)))), None)

    def note_opened(self, lesson_id: str, path: str, language: Language) -> None:
        event = LessonOpened(lesson=lesson_id, path=as_text(self._workspace.file(path)), language=language)
        last = next(reversed(self._record.opened.values()), None)
        if last is None or (last.lesson, last.path) != (event.lesson, event.path):
            with suppress(StoreError):  # The next verdict reports it; a lesson should still open.
                self._record.add(event)

    async def open(self, lesson_id: str) -> tuple[str, bool]:
        """The path of the lesson's notebook, and whether it is new."""
        async with self._opening:
            path, created = await asyncio.to_thread(self._place, lesson_id)
        if not created:
            try:
                await self._update(lesson_id, path)
            except CodaroError as error:
                logging.getLogger(__name__).warning("%s keeps its earlier lesson text: %s", path, error)
        return path, created

    def _place(self, lesson_id: str) -> tuple[str, bool]:
        self._record.current()
        lesson, language = self.get(lesson_id), self.language(lesson_id)
        stem = file_stem(lesson_id)
        # Two lessons may each have a sales.csv, so a lesson with files has a folder to itself.
        folder = f"lessons/{stem}" if lesson.files else "lessons"
        names = (f"{folder}/{name}.ipynb" for name in numbered(stem))
        path = self.notebook_of(lesson_id) or next(
            name for name in names if not (file := self._workspace.file(name)).exists() or _holds(file, lesson_id)
        )
        file = self._workspace.file(path)
        if created := not file.exists():
            language = current_language()
            if self.catalog.info(lesson_id):
                lesson = self.catalog.lesson(lesson_id, language)
            document = materialize(lesson)
            set_kernel(document, kernel_for_lessons(self._workspace.root))
            write_whole(file, notebook_bytes(document))
        lay_files(lesson, file.parent)
        self.note_opened(lesson_id, path, language)
        return path, created

    async def _update(self, lesson_id: str, path: str) -> None:
        notebook = await self._workspace.read(path)
        with speaking(self.language(lesson_id)):
            changes = await asyncio.to_thread(merge, self.get(lesson_id), notebook)
        if changes:
            await self._workspace.apply(path, [Edit(old=c.old, new=c.new, after=c.after) for c in changes])


def _holds(file: Path, lesson_id: str) -> bool:
    try:
        return read_notebook(file).lesson == lesson_id
    except InputError:
        return False
