"""A lesson's prose in another language, kept beside it as `<lesson>.ko.yaml`. Code is written once, in the lesson."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, Field

from codaro_jupyter.curriculum.fields import Many, Name, Part, Text
from codaro_jupyter.curriculum.model import Card, Intro, Lesson, Predict
from codaro_jupyter.curriculum.yaml_files import load_yaml
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import Language, _

OVERLAY_LANGUAGES: tuple[Language, ...] = ("ko",)

M = TypeVar("M", bound=BaseModel)
C = TypeVar("C", bound=Card)


class MetaProse(Part):
    title: Text = ""
    keywords: Many[Text] = []


class CardProse(Part):
    title: Text = ""
    prompt: Text = ""
    hints: Many[Text] = []


class SectionProse(CardProse):
    subtitle: Text = ""
    goal: Text = ""
    why: Text = ""
    explanation: Text = ""
    tips: Many[Text] = []
    predict: Text = ""
    """The prediction's prompt."""


class Overlay(Part):
    meta: MetaProse = Field(default_factory=MetaProse)
    intro: Intro = Field(default_factory=Intro)
    sections: dict[Name, SectionProse] = {}
    review: dict[Name, CardProse] = {}


def overlay_path(lesson_path: Path, language: Language) -> Path:
    return lesson_path.with_name(f"{lesson_path.stem}.{language}{lesson_path.suffix}")


def translated(lesson: Lesson, language: Language) -> Lesson:
    """The lesson with its overlay for `language` applied. What the overlay leaves out stays as it is."""
    if language not in OVERLAY_LANGUAGES or lesson.path is None:
        return lesson
    path = overlay_path(lesson.path, language)
    return apply_overlay(lesson, load_yaml(Overlay, path), str(path)) if path.is_file() else lesson


def apply_overlay(lesson: Lesson, overlay: Overlay, name: str) -> Lesson:
    intro = _with(lesson.intro, overlay.intro, diagram=_with(lesson.intro.diagram, overlay.intro.diagram))
    return lesson.model_copy(
        update={
            "meta": _with(lesson.meta, overlay.meta),
            "intro": intro,
            "sections": _cards(lesson.sections, overlay.sections, f"{name}: sections"),
            "review": _cards(lesson.review, overlay.review, f"{name}: review"),
        }
    )


def _with(part: M, prose: BaseModel, **more: object) -> M:
    """`part` with each of its fields that `prose` fills in."""
    given = dict(prose) | more
    return part.model_copy(update={key: given[key] for key in type(part).model_fields if given.get(key)})


def _cards(cards: Sequence[C], prose: Mapping[str, CardProse], place: str) -> list[C]:
    ids = [card.id for card in cards]
    for card_id in prose:
        if card_id not in ids:
            raise InputError(
                _("{place}: the lesson has no {id}. It has: {ids}.", place=place, id=card_id, ids=", ".join(ids) or "-")
            )
    return [_card(card, prose[card.id]) if card.id in prose else card for card in cards]


def _card(card: C, prose: CardProse) -> C:
    if card.exercise is None:
        return _with(card, prose)
    asked = prose.predict if isinstance(prose, SectionProse) and card.exercise.predict else ""
    return _with(card, prose, exercise=_with(card.exercise, prose, predict=asked and Predict(prompt=asked)))
