"""Work out what a goal asks for: its domain, its outcomes, the lessons on it, and the topics that have none."""

from collections import Counter
from dataclasses import dataclass
from typing import TYPE_CHECKING

from codaro_jupyter.curriculum.library import Library
from codaro_jupyter.curriculum.planner import BASICS, Aim
from codaro_jupyter.search.lexicon import Phrase

if TYPE_CHECKING:
    from codaro_jupyter.search.index import Index


@dataclass(frozen=True)
class Reading:
    aim: Aim
    declined: bool = False
    has_topic: bool = True


def understand(goal: str, text: str, phrases: list[Phrase], library: Library, index: "Index") -> Reading:
    votes: Counter[str] = Counter()
    for phrase in phrases:
        for domain in {sense.domain for sense in phrase.senses if sense.domain}:
            votes[domain] += 3 if phrase.has("word", "topic") else 1
    python = any(phrase.role in ("python", "programming") for phrase in phrases)
    content = [word for phrase in phrases if phrase.role == "content" or phrase.senses for word in phrase.words]
    if not content and not python:
        return Reading(Aim(goal), has_topic=False)
    about = index.about(content, 0.6)
    lessons = [id_ for id_, _score in index.rank(index.query(content), 30) if id_ in about][:2]
    if not python and (any(phrase.has("technology") for phrase in phrases) or not (votes or lessons)):
        return Reading(Aim(goal), declined=True)
    domain_id = votes.most_common(1)[0][0] if votes else library.lessons[lessons[0]].domain if lessons else BASICS
    outcomes = [sense.outcome for phrase in phrases for sense in phrase.senses if sense.outcome]
    gaps = [text[p.tokens[0].start : p.tokens[-1].end] for p in phrases if p.has("topic") and not index.about(p.words)]
    lessons = [id_ for id_ in lessons if id_ in library.added or not votes]
    return Reading(Aim(goal, domain_id, outcomes, lessons, gaps, whole_domain=not (outcomes or lessons or gaps)))
