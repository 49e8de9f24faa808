"""A manuscript as its learners will get it: a real lesson notebook, whose work is nobody's progress."""

import asyncio
from dataclasses import dataclass

from codaro_jupyter.authoring.manuscript import Manuscript
from codaro_jupyter.curriculum.cells import read_notebook
from codaro_jupyter.curriculum.model import Lesson
from codaro_jupyter.curriculum.notebook import lesson_cells, materialize, notebook_bytes
from codaro_jupyter.errors import InputError, NotFoundError
from codaro_jupyter.i18n import _
from codaro_jupyter.learner.history import History
from codaro_jupyter.learner.repairs import inserts
from codaro_jupyter.paths import file_stem, inside, numbered, write_whole
from codaro_jupyter.store.events import Event, ExerciseEvent, LessonOpened
from codaro_jupyter.tools.services import Services
from codaro_jupyter.workspace.channel import Edit

PREVIEW = "preview/"
FOLDER = "previews"


@dataclass(frozen=True)
class _Preview:
    lesson: Lesson
    source: str
    history: History


class Previews:
    """They last as long as the server does."""

    def __init__(self, services: Services) -> None:
        self._workspace, self._record = services.workspace, services.record
        self._previews: dict[str, _Preview] = {}
        services.lessons.sources[PREVIEW] = self._lesson
        self._record.turned_aside = self._take

    def source_of(self, lesson_id: str) -> str | None:
        """The author notebook behind a preview."""
        return self._previews[lesson_id].source if lesson_id in self._previews else None

    async def show(self, manuscript: Manuscript) -> str:
        """The path of the preview's notebook, which starts afresh each time."""
        lesson, source = manuscript.lesson, self._workspace.relative(manuscript.file)
        name, lesson_id = file_stem(lesson.meta.id), PREVIEW + lesson.meta.id
        lesson = lesson.model_copy(update={"meta": lesson.meta.model_copy(update={"id": lesson_id})})
        path = await asyncio.to_thread(self._lay_out, lesson, name)
        earlier = self._previews.get(lesson_id)
        for key in list(earlier.history.exercises) if earlier else []:
            self._record.exercises.pop(key, None)
        self._previews[lesson_id] = _Preview(lesson, source, History())
        if (file := self._workspace.file(path)).exists():
            old = (await self._workspace.read(path)).cells
            await self._workspace.apply(path, [*(Edit(old=cell) for cell in old), *inserts(lesson_cells(lesson), None)])
        else:
            document = materialize(lesson)
            if kernel := (manuscript.document.get("metadata") or {}).get("kernelspec"):
                document["metadata"]["kernelspec"] = kernel
            await asyncio.to_thread(write_whole, file, notebook_bytes(document))
        return path

    def _lay_out(self, lesson: Lesson, name: str) -> str:
        """Data files are written over, so the folder is a new one or else this preview's own."""
        paths = (f"{FOLDER}/{folder}/{name}-preview.ipynb" for folder in numbered(name))
        path = next(path for path in paths if self._is_free(path, lesson.meta.id))
        for file_name, content in lesson.file_contents.items():
            if not lesson.hides(file_name):
                write_whole(inside(self._workspace.file(path).parent, file_name), content)
        return path

    def _is_free(self, path: str, lesson_id: str) -> bool:
        file = self._workspace.file(path)
        try:
            return not file.parent.exists() or read_notebook(file).lesson == lesson_id
        except InputError:
            return False

    def _lesson(self, lesson_id: str) -> Lesson:
        if lesson_id not in self._previews:
            raise NotFoundError(_("This preview has ended. Open its lesson, and choose Preview as learner again."))
        return self._previews[lesson_id].lesson

    def _take(self, event: Event) -> bool:
        """A preview's cards show verdicts and hints, but nothing of it is saved or weighed."""
        if not isinstance(event, ExerciseEvent | LessonOpened) or event.lesson not in self._previews:
            return False
        if isinstance(event, ExerciseEvent):
            history, key = self._previews[event.lesson].history, (event.lesson, event.section)
            history.take(event)
            self._record.exercises[key] = history.exercises[key]
        return True
