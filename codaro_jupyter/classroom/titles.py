"""Names for the ids in events, in the reader's language. What the catalog lacks goes by its id."""

from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from codaro_jupyter.classroom.views import ExercisePlace
from codaro_jupyter.curriculum.catalog import Catalog
from codaro_jupyter.curriculum.model import Lesson
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _, current_language
from codaro_jupyter.learner.rounds import base_lesson, repaired_by

if TYPE_CHECKING:
    from codaro_jupyter.learner.misconceptions import Misconceptions


class Titles:
    """Keep one for as long as the catalog: it reads the misconceptions once."""

    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog

    @cached_property
    def misconceptions(self) -> "Misconceptions":
        from codaro_jupyter.learner.misconceptions import load_misconceptions

        return load_misconceptions(self.catalog.folders)

    def misconception(self, misconception_id: str, otherwise: str = "") -> str:
        entry = self.misconceptions.entries.get(misconception_id)
        return entry.title if entry else otherwise or misconception_id

    def outcome(self, outcome_id: str) -> str:
        return self.catalog.taxonomy.label(outcome_id, current_language())

    def lesson(self, lesson_id: str) -> str:
        info = self.catalog.info(base_lesson(lesson_id))
        return info.title_in(current_language()) if info else lesson_id

    def whole_lesson(self, lesson_id: str) -> Lesson | None:
        with suppress(InputError):
            if self.catalog.info(lesson_id):
                return self.catalog.lesson(lesson_id, current_language())
        return None

    def place(self, lesson_id: str, section: str) -> ExercisePlace:
        if repaired := repaired_by(lesson_id):
            title = self.misconception(repaired)
            return ExercisePlace(lesson=lesson_id, lesson_title=_("Repair exercise"), section=section, title=title)
        lesson = self.whole_lesson(base_lesson(lesson_id))
        cards = [*lesson.sections, *lesson.review] if lesson else []
        title = next((card.title for card in cards if card.id == section and card.title), section)
        return ExercisePlace(lesson=lesson_id, lesson_title=self.lesson(lesson_id), section=section, title=title)

    def outcomes_of(self, lesson_id: str, section: str) -> list[str]:
        lesson = self.whole_lesson(lesson_id)
        return next((task.outcomes for task in lesson.tasks() if task.id == section), []) if lesson else []

    def order(self, lesson_id: str, section: str = "") -> tuple[int, str, int, str]:
        """A key that sorts lessons and exercises as they are taught."""
        library = self.catalog.library
        sections = info.exercises if (info := library.lessons.get(lesson_id)) else []
        within = sections.index(section) if section in sections else len(sections)
        return library.place.get(lesson_id, len(library.place)), lesson_id, within, section
