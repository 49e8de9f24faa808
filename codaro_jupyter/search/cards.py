"""Which card of a lesson answers a question, if any does."""

import re
from collections.abc import Mapping, Sequence
from operator import mul

from codaro_jupyter.curriculum.model import Lesson, Section
from codaro_jupyter.search.index import Index, Query
from codaro_jupyter.search.terms import terms_of

ANSWERED_SHARE = 0.7
"""How much of a question, by the rarity of its words, a card must have. A card that has less is about something else."""
DEFINED, CALLED, HEADED, IN_CODE, IN_PASSING, IN_LESSON = 3.0, 2.4, 2.2, 1.6, 1.0, 0.5
ANOTHER_WORD = 0.75
IN_LESSON_TITLE = 1.3
"""Tells the lesson on classes from one that has another use for the word."""
LATER_LESSON, LATER_CARD = 0.93, 0.98
"""An idea is explained where it first comes up, and only used after that."""


def _places(card: Section) -> dict[str, float]:
    """Each term, by the most telling place that has it."""
    places = [
        (IN_PASSING, [card.why, card.explanation, card.snippet, *card.tips]),
        (IN_CODE, re.findall("`(.+?)`", card.explanation)),
        (HEADED, [card.title, card.subtitle, card.goal]),
        (CALLED, re.findall(r"`[\w.]*?(\w+)\(", card.explanation)),
        (DEFINED, re.findall(r"\*\*(.+?)\*\*", card.explanation)),
    ]
    return {term: weight for weight, texts in places for text in texts for term in terms_of(text)}


def answering_card(
    asked: Query, lessons: Sequence[Lesson], index: Index, *, only_terms: bool
) -> tuple[Lesson, Section] | None:
    """`asked` holds the question's subjects, and `lessons` the search's best, in order.

    `only_terms` is for a question with no sign of being about Python. An everyday word in a heading will not do then.
    """
    rarities = [max(map(index.rarity, max(ways, key=ways.__getitem__))) for ways in asked]
    best, best_score = None, 0.0
    for rank, lesson in enumerate(lessons):
        titled = dict.fromkeys(terms_of(lesson.meta.title), 1)
        named = dict.fromkeys([*titled, *terms_of(" ".join(lesson.meta.keywords))], IN_LESSON)
        weight = LATER_LESSON**rank * (IN_LESSON_TITLE if any(_held(asked, titled)) else 1)
        enough = CALLED if only_terms and not any(_held(asked, named)) else IN_CODE
        enough = IN_PASSING if asked and all(_held(asked, titled)) else enough
        for at, card in enumerate(lesson.sections):
            held = _held(asked, named | _places(card))
            share = sum(rarity for rarity, place in zip(rarities, held, strict=True) if place)
            if card.explanation and share >= ANSWERED_SHARE * sum(rarities) and max(held, default=0) >= enough:
                score = weight * LATER_CARD**at * sum(map(mul, rarities, held))
                if score > best_score:
                    best, best_score = (lesson, card), score
    return best


def _held(asked: Query, places: Mapping[str, float]) -> list[float]:
    """A word's own place counts for a little more than that of another word for it."""
    return [
        max(
            min(places.get(term, 0) for term in terms) * (1 if weight == 1 else ANOTHER_WORD)
            for terms, weight in ways.items()
        )
        for ways in asked
    ]
