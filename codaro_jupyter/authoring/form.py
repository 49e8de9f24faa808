"""What the Author view's form shows of a manuscript."""

import re
from functools import lru_cache
from typing import Literal

from codaro_jupyter.authoring.author_reading import AUTHOR_KEY
from codaro_jupyter.authoring.importing import CellRole, Format
from codaro_jupyter.authoring.manuscript import Manuscript
from codaro_jupyter.curriculum.check_types import AssertsCheck, CasesCheck
from codaro_jupyter.curriculum.model import Review, Section
from codaro_jupyter.curriculum.notebook import section_prose
from codaro_jupyter.curriculum.taxonomy import Taxonomy
from codaro_jupyter.schema import Model

ChosenRole = Literal["prose", "heading", "snippet", "solution", "tests"]

MAX_SUGGESTIONS = 3

_CHOICES: dict[str, list[ChosenRole]] = {
    "markdown": ["prose", "heading", "solution"],
    "code": ["snippet", "solution", "tests"],
}


class CellForm(Model):
    id: str
    section: str | None
    role: CellRole | None
    """None for a cell that adds nothing to the lesson."""
    chosen: ChosenRole | None
    """The role that the author has set, over what the cell looks like."""
    choices: list[ChosenRole]


class ExerciseForm(Model):
    hints: list[str]
    points: float
    takes_cases: bool


class SectionForm(Model):
    id: str
    title: str
    settings_cell: str
    outcomes: list[str]
    suggested: list[str]
    """Outcomes of the taxonomy that its text speaks of."""
    exercise: ExerciseForm | None


class LessonForm(Model):
    format: Format
    digest: str
    id: str
    title: str
    outcomes: list[str]
    prerequisites: list[str]
    exercises: int
    points: float
    files: list[str]
    notes: list[str]
    sections: list[SectionForm]
    cells: list[CellForm]


def lesson_form(manuscript: Manuscript, taxonomy: Taxonomy) -> LessonForm:
    lesson = manuscript.lesson
    return LessonForm(
        format=manuscript.imported.format,
        digest=manuscript.digest,
        id=lesson.meta.id,
        title=lesson.meta.title,
        outcomes=lesson.meta.outcomes,
        prerequisites=lesson.meta.prerequisites,
        exercises=len(list(lesson.tasks())),
        points=lesson.max_points(),
        files=list(lesson.files),
        notes=manuscript.notes,
        sections=[_section(manuscript, card, taxonomy) for card in manuscript.cards],
        cells=[
            CellForm(
                id=cell["id"],
                section=manuscript.owners.get(cell["id"]),
                role=manuscript.imported.roles.get(cell["id"]),
                chosen=((cell.get("metadata") or {}).get(AUTHOR_KEY) or {}).get("role"),
                choices=_CHOICES.get(cell["cell_type"], []),
            )
            for cell in manuscript.document["cells"]
            if "id" in cell
        ],
    )


def outcomes_of(card: Section | Review) -> list[str]:
    return card.outcomes if isinstance(card, Section) else [card.outcome] if card.outcome else []


def _section(manuscript: Manuscript, card: Section | Review, taxonomy: Taxonomy) -> SectionForm:
    taken = {*outcomes_of(card), *manuscript.lesson.meta.prerequisites}
    takes_cases = isinstance(card.check, CasesCheck | AssertsCheck) and bool(manuscript.cells(card.id, "tests"))
    return SectionForm(
        id=card.id,
        title=card.title,
        settings_cell=manuscript.imported.sections[card.id].settings,
        outcomes=outcomes_of(card),
        suggested=[outcome for outcome in _spoken_of(card, taxonomy) if outcome not in taken][:MAX_SUGGESTIONS],
        exercise=ExerciseForm(hints=card.exercise.hints, points=card.exercise.points, takes_cases=takes_cases)
        if card.exercise
        else None,
    )


def _spoken_of(card: Section | Review, taxonomy: Taxonomy) -> list[str]:
    """The likeliest first: a word that settles an outcome counts double, and so does one in the title."""
    prose = section_prose(card) if isinstance(card, Section) else ""
    texts = [_spaced(card.title), _spaced(f"{card.title} {prose} {card.exercise.prompt if card.exercise else ''}")]
    scores = {
        outcome.id: sum(
            weight
            for weight, phrases in ((2, outcome.words), (1, outcome.hints))
            for phrase in _spaced_phrases(*phrases)
            for text in texts
            if phrase.strip() and phrase in text
        )
        for outcome in taxonomy.outcomes.values()
    }
    return sorted((outcome for outcome, score in scores.items() if score > 1), key=lambda outcome: -scores[outcome])


@lru_cache(maxsize=1024)
def _spaced_phrases(*phrases: str) -> set[str]:
    return set(map(_spaced, phrases))


def _spaced(text: str) -> str:
    """Whole words in the singular, so that "Loops" finds "loop" and "loophole" does not."""
    return " " + " ".join(word.removesuffix("s") for word in re.findall(r"\w+", text.lower())) + " "
