"""What the catalog keeps of a lesson: the facts for lists and plans, and the text that search reads."""

import hashlib
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

from pydantic import PlainValidator, WithJsonSchema

from codaro_jupyter.curriculum.model import Lesson, Level, Section
from codaro_jupyter.i18n import Language
from codaro_jupyter.schema import Model

MINUTES_TO_READ_A_CARD = 2
MINUTES_FOR_AN_EXERCISE = 3
# Pydantic's own validator builds each path twice, which shows when a large catalog opens.
_Path = Annotated[Path, PlainValidator(lambda path: Path(path)), WithJsonSchema({"type": "string"})]


class LessonInfo(Model):
    id: str
    title: str
    path: _Path
    domain: str | None = None
    summary: str = ""
    outcomes: list[str] = []
    prerequisites: list[str] = []
    packages: list[str] = []
    level: Level = "beginner"
    minutes: int
    project: bool = False
    personal: bool = False
    exercises: list[str] = []
    """Section ids, in order."""
    review: dict[str, str] = {}
    """The outcome of each review exercise."""
    titles: dict[Language, str] = {}
    summaries: dict[Language, str] = {}

    def title_in(self, language: Language) -> str:
        return self.titles.get(language, self.title)

    def summary_in(self, language: Language) -> str:
        return self.summaries.get(language, self.summary)


class SearchText(Model):
    """A document as search sees it, from the words that matter most to those that matter least."""

    title: str
    keywords: str = ""
    headings: str = ""
    passages: list[str] = []

    @property
    def digest(self) -> str:
        return hashlib.sha256(self.model_dump_json().encode()).hexdigest()[:20]


def summarize(lesson: Lesson, path: Path, translations: Mapping[Language, Lesson]) -> LessonInfo:
    meta, exercises = lesson.meta, [task.id for task in lesson.tasks()]
    estimate = MINUTES_TO_READ_A_CARD * len(lesson.sections) + MINUTES_FOR_AN_EXERCISE * len(exercises)
    return LessonInfo(
        id=meta.id,
        title=meta.title,
        path=path,
        summary=lesson.intro.direction.strip(),
        outcomes=meta.outcomes,
        prerequisites=meta.prerequisites,
        packages=meta.packages,
        level=meta.level,
        minutes=meta.minutes or estimate,
        project=meta.project,
        exercises=exercises,
        review={item.id: item.outcome or next(iter(meta.outcomes), meta.id) for item in lesson.review},
        titles={language: other.meta.title for language, other in translations.items()},
        summaries={
            language: other.intro.direction.strip()
            for language, other in translations.items()
            if other.intro.direction != lesson.intro.direction
        },
    )


def search_text(versions: list[Lesson]) -> SearchText:
    """The text of a lesson in all its languages. It holds no solution, hint or test."""
    sections = [section for version in versions for section in version.sections]
    intros = [_lines(version.intro.direction, *version.intro.benefits) for version in versions]
    return SearchText(
        title=_lines(*(version.meta.title for version in versions)),
        keywords=_lines(*(word for version in versions for word in version.meta.keywords + version.meta.packages)),
        headings=_lines(*(line for section in sections for line in (section.title, section.subtitle))),
        passages=[passage for passage in dict.fromkeys(intros + [_passage(s) for s in sections]) if passage],
    )


def _passage(section: Section) -> str:
    prompt = section.exercise.prompt if section.exercise else ""
    more = [text for example in section.examples for text in (example.text, example.code)]
    prose = (section.title, section.goal, section.why, section.explanation, *section.tips)
    return _lines(*prose, section.snippet, *more, prompt)


def _lines(*lines: str) -> str:
    return "\n".join(dict.fromkeys(line.strip() for line in lines if line.strip()))
