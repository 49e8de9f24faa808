"""The lesson model. Attribute docstrings are the field reference in the JSON Schema."""

import base64
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, PrivateAttr, model_validator

from codaro_jupyter.curriculum.check_types import Check, Unchecked
from codaro_jupyter.curriculum.fields import (
    AnyCase,
    Base64,
    FileName,
    Many,
    Name,
    Part,
    Points,
    RequirementName,
    Text,
)
from codaro_jupyter.errors import InputError, NotFoundError
from codaro_jupyter.i18n import _
from codaro_jupyter.paths import inside

Level = Literal["beginner", "intermediate", "advanced"]

MAX_FILES_BYTES = 500_000_000


class Predict(Part):
    prompt: Text = ""
    """Asked before the section's example is run."""


class Passage(Part):
    """Prose, then code to run. Either may be left out."""

    text: Text = ""
    code: Text = ""


class AnswerCell(Part):
    prompt: Text = ""
    starter_code: Text = ""
    solution: Text = ""
    markdown: bool = False
    """The answer is written in a Markdown cell, for a person to read."""
    seed: Text = ""
    """Code that a check runs just before this cell, to fix its random numbers."""
    after: list[Passage] = []
    """Shown below this cell. The check runs their code if its tests need it."""


class Exercise(AnswerCell):
    prompt: Text
    hints: Many[Text] = []
    """From a question to a worked example, taken one at a time."""
    predict: Predict | None = None
    points: Points = 1
    difficulty: AnyCase[Literal["easy", "medium", "hard"]] | None = None
    more_cells: list[AnswerCell] = []
    """Further answer cells, when one is not enough."""
    answer_cell: bool = True
    """False for a question that only tests the cells above it."""

    @property
    def cells(self) -> list[AnswerCell]:
        return [self, *self.more_cells] if self.answer_cell else []


class Card(Part):
    """What a section and a review exercise share."""

    id: Name
    title: Text = ""
    exercise: Exercise | None = None
    check: Check | None = None

    @model_validator(mode="before")
    @classmethod
    def _points_belong_to_the_exercise(cls, data: Any) -> Any:
        if isinstance(data, dict) and "points" in data and isinstance(data.get("exercise"), dict):
            data = {**data, "exercise": {**data["exercise"], "points": data["points"]}}
            del data["points"]
        return data

    @model_validator(mode="after")
    def _exercise_and_check_go_together(self) -> Self:
        if self.exercise and not self.check:
            raise ValueError(_("An exercise needs a check beside it."))
        if self.check and not self.exercise:
            raise ValueError(_("A check needs an exercise beside it."))
        written = self.exercise and self.exercise.cells and all(cell.markdown for cell in self.exercise.cells)
        if written and not isinstance(self.check, Unchecked):
            raise ValueError(_("A Markdown answer cannot be run, so its check must have the type unchecked."))
        return self


class Section(Card):
    title: Name
    subtitle: Text = ""
    goal: Text = ""
    why: Text = ""
    explanation: Text = ""
    tips: Many[Text] = []
    snippet: Text = ""
    """A worked example to run."""
    examples: list[Passage] = []
    """More prose and worked examples, below the snippet."""
    outcomes: Many[Name] = []
    """Which of the lesson's outcomes this section practises. Left out, all of them."""


class Review(Card):
    outcome: Name | None = None
    exercise: Exercise
    check: Check


class Step(Part):
    label: Text
    detail: Text = ""


class Diagram(Part):
    steps: list[Step] = []
    runtime: list[Step] = []


class Intro(Part):
    direction: Text = ""
    benefits: Many[Text] = []
    diagram: Diagram = Field(default_factory=Diagram)


class Meta(Part):
    id: Name
    title: Name
    outcomes: Many[Name] = []
    prerequisites: Many[Name] = []
    """Outcome ids to learn first."""
    packages: Many[RequirementName] = []
    keywords: Many[Text] = []
    """Words that people would search for."""
    level: AnyCase[Level] = "beginner"
    minutes: Annotated[int, Field(gt=0)] | None = None
    project: bool = False
    """The lesson is the project that ends its domain."""
    show_solutions: bool = True
    """A learner may ask for a solution after real attempts."""
    provisional: bool = False
    """This is a learner edition: the tests that decide the grade are elsewhere."""


class FileRef(Part):
    path: FileName | None = None
    """A file beside the lesson, or in a folder beside it."""
    base64: Base64 | None = None
    hidden: bool = False
    """The file is for the tests: it is in the sandbox, and not beside the learner's notebook."""

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if (self.path is None) == (self.base64 is None):
            raise ValueError(_("A file is text, or has either path or base64."))
        return self


class Origin(Part):
    tool: Literal["nbgrader", "otter"]
    """Tests are run and scored as this tool does, and the notebooks that it released are recognised."""
    cells: dict[Text, Text] = {}
    """For each of the tool's cell ids or question names, the cell that it became, as `section/slot`."""
    seed: Text = ""
    """Code that a check runs before every cell."""
    doctests: bool = False
    """A value must be written out just as the expected one is, and a test may print only what it states."""


@dataclass(frozen=True)
class Task:
    """A card that has an exercise, and so a check."""

    id: str
    title: str
    exercise: Exercise
    check: Check
    outcomes: list[str]
    review: bool

    @property
    def automatic(self) -> bool:
        """Whether a check can award this exercise's points."""
        return not isinstance(self.check, Unchecked)


class Lesson(Part):
    meta: Meta
    intro: Intro = Field(default_factory=Intro)
    setup: Text = ""
    """Code that runs before every exercise."""
    files: dict[FileName, FileRef | Text] = {}
    """Laid beside the notebook, and in the sandbox."""
    sections: Annotated[list[Section], Field(min_length=1)]
    review: list[Review] = []
    """More exercises for spaced review. They are not in the lesson's notebook."""
    origin: Origin | None = None
    """Set by `import`."""

    _path: Path | None = PrivateAttr(None)

    @model_validator(mode="after")
    def _ids_are_unique(self) -> Self:
        card_id, count = Counter(card.id for card in [*self.sections, *self.review]).most_common(1)[0]
        if count > 1:
            raise ValueError(_("Two sections have the id {id}. Each needs its own.", id=card_id))
        return self

    @property
    def path(self) -> Path | None:
        """The file that the lesson was read from."""
        return self._path

    def located(self, path: Path | None) -> Self:
        self._path = path
        return self

    @cached_property
    def file_contents(self) -> dict[str, bytes]:
        beside = [self._beside(ref.path) for ref in self.files.values() if isinstance(ref, FileRef) and ref.path]
        if sum(file.stat().st_size for file in beside) > MAX_FILES_BYTES:
            raise InputError(
                _(
                    "The files of {lesson} are larger than the limit of {mb} MB.",
                    lesson=self.meta.title,
                    mb=MAX_FILES_BYTES // 1_000_000,
                )
            )
        return {name: self._content(source) for name, source in self.files.items()}

    def hides(self, file_name: str) -> bool:
        """Whether this file is for the tests alone."""
        return isinstance(file := self.files[file_name], FileRef) and file.hidden

    def _content(self, source: FileRef | str) -> bytes:
        if isinstance(source, str):
            return source.encode()
        if source.path is None:
            return base64.b64decode(source.base64 or "")
        return self._beside(source.path).read_bytes()

    def _beside(self, name: str) -> Path:
        if self._path is None or not (file := inside(self._path.parent, name)).is_file():
            raise InputError(_("There is no file {name} beside the lesson.", name=name))
        return file

    def tasks(self, *, with_review: bool = False) -> Iterator[Task]:
        for section in self.sections:
            if section.exercise and section.check:
                outcomes = section.outcomes or self.meta.outcomes
                yield Task(section.id, section.title, section.exercise, section.check, outcomes, review=False)
        for item in self.review if with_review else []:
            outcomes = [item.outcome] if item.outcome else self.meta.outcomes
            yield Task(item.id, item.title or self.meta.title, item.exercise, item.check, outcomes, review=True)

    def task(self, section_id: str) -> Task:
        for task in self.tasks(with_review=True):
            if task.id == section_id:
                return task
        raise NotFoundError(_("{lesson} has no exercise {id}.", lesson=self.meta.title, id=section_id))

    def max_points(self, *, automatic: bool = False) -> float:
        """Of all the exercises, or of those that need no person to grade them."""
        return round(sum(task.exercise.points for task in self.tasks() if task.automatic or not automatic), 6)

    def contract_gaps(self) -> list[str]:
        """The prose that a complete lesson would have, as `section.field`. A lesson works without it."""
        gaps = [f"intro.{name}" for name in ("direction",) if not getattr(self.intro, name)]
        gaps += [f"intro.diagram.{name}" for name in ("steps", "runtime") if not getattr(self.intro.diagram, name)]
        for section in self.sections:
            prose = ("subtitle", "goal", "why", "explanation", "tips", "snippet")
            gaps += [f"{section.id}.{name}" for name in prose if not getattr(section, name)]
            if section.exercise and section.exercise.answer_cell and not section.exercise.starter_code:
                gaps.append(f"{section.id}.exercise.starterCode")
        return gaps
