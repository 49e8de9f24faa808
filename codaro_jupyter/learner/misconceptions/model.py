"""An entry of the catalog, and a match of one. Attribute docstrings are the field reference."""

from typing import Annotated, Any

from pydantic import Field, PrivateAttr, field_validator

from codaro_jupyter.curriculum.fields import Code, Many, Name, Part, RequirementName, Text
from codaro_jupyter.curriculum.model import Lesson, Meta, Review, Section
from codaro_jupyter.i18n import Language, current_language
from codaro_jupyter.learner.misconceptions.rules import Rule
from codaro_jupyter.schema import Model


class Wording(Part):
    title: Name
    explanation: Annotated[Text, Field(min_length=1)]


class Examples(Part):
    """Answers to the repair exercise, or code that stands alone."""

    match: Many[Text] = []
    no_match: Many[Text] = []


class Misconception(Part):
    id: Annotated[Text, Field(pattern=r"^\w[\w.-]*$", max_length=100)]
    written_title: Name = Field(alias="title")
    """The mistaken idea, as its holder would state it."""
    written_explanation: Annotated[Text, Field(min_length=1)] = Field(alias="explanation")
    """Markdown, shown under the learner's line."""
    ko: Wording | None = None
    outcomes: Many[Name] = []
    """An entry ranks higher in exercises on these outcomes. It is matched everywhere."""
    packages: Many[RequirementName] = []
    """What the contrast and the repair exercise need."""
    detect: Annotated[Many[Rule], Field(min_length=1)]
    contrast: Code
    """The wrong and the right idea side by side, to run."""
    repair: Review
    examples: Examples = Field(default_factory=Examples)

    _lessons: dict[Language, Lesson] = PrivateAttr(default_factory=dict)

    @field_validator("repair", mode="before")
    @classmethod
    def _repair_needs_no_id(cls, data: Any) -> Any:
        return {"id": "repair", **data} if isinstance(data, dict) else data

    @property
    def title(self) -> str:
        return self.ko.title if self.ko and current_language() == "ko" else self.written_title

    @property
    def explanation(self) -> str:
        return self.ko.explanation if self.ko and current_language() == "ko" else self.written_explanation

    def repair_lesson(self) -> Lesson:
        """The same object each time in one language, since a checker keeps what it learns by the object."""
        language = current_language()
        if language not in self._lessons:
            section = Section(
                id=self.repair.id,
                title=self.title,
                explanation=self.explanation,
                snippet=self.contrast,
                exercise=self.repair.exercise,
                check=self.repair.check,
            )
            meta = Meta(id=f"repair/{self.id}", title=self.title, outcomes=self.outcomes, packages=self.packages)
            self._lessons.setdefault(language, Lesson(meta=meta, sections=[section]))
        return self._lessons[language]


class CatalogFile(Part):
    misconceptions: list[Misconception]


class Match(Model):
    id: str
    title: str
    line: int | None = None
    """In the answer cell."""
    explanation: str
    """Markdown."""
    confirmed: bool = False
    """The likely fix, applied, made the check pass or get further."""
