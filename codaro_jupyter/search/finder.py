"""Search the lessons, resolve a goal, and plan for it."""

import threading
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from codaro_jupyter.curriculum.catalog import Catalog
from codaro_jupyter.curriculum.library import Library
from codaro_jupyter.curriculum.model import Lesson, Level, Section
from codaro_jupyter.curriculum.planner import Plan, Standing, compose_plan
from codaro_jupyter.curriculum.shelf import cache_name
from codaro_jupyter.i18n import current_language
from codaro_jupyter.schema import Model
from codaro_jupyter.search import wording
from codaro_jupyter.search.lexicon import Lexicon
from codaro_jupyter.search.terms import MAX_QUERY_CHARS, words_of

if TYPE_CHECKING:
    from codaro_jupyter.search.goals import Reading
    from codaro_jupyter.search.index import Index, Query
    from codaro_jupyter.search.retriever import Retriever

LABEL_WEIGHT = 0.5
"""Of the name of an outcome or a domain that the query's words point to. It carries a query across languages."""
SHORT_QUERY = 2
"""So few words name a topic, whose lessons are favoured. In more, as in "set an environment variable", they only occur."""
PLAN_MATCHES = 20


class Match(Model):
    id: str
    title: str
    path: str
    score: float


class Found(Model):
    matches: list[Match] = []
    notice: str | None = None
    """Why the search used words alone, when embeddings were asked for and failed."""


class Goal(Model):
    domain: str | None = None
    label: str = ""
    """What the goal was taken to be about."""
    outcomes: list[str] = []
    declined: bool = False
    """The goal is about something that is not taught here."""
    has_topic: bool = True
    """False when the text names no subject at all."""


@dataclass(frozen=True)
class _Ready:
    library: Library
    lexicon: Lexicon
    index: "Index"
    retriever: "Retriever"

    def read(self, goal: str) -> "Reading":
        from codaro_jupyter.search.goals import Reading

        return Reading(goal, self.lexicon, self.library, self.index)

    def query(self, text: str, *, typing: bool) -> tuple["Query", set[str]]:
        """The terms to look for, and the lessons that teach an outcome which the text names."""
        from codaro_jupyter.search.query import asked_in, subjects_of

        favoured: set[str] = set()
        query = asked_in(text, self.index, self.lexicon, typing=typing)
        is_short = len(subjects_of(query)) <= SHORT_QUERY
        taxonomy, weights = self.library.taxonomy, dict[str, float]()
        for phrase in self.lexicon.read(text, self.index.has_word)[1]:
            senses = [sense for sense in phrase.senses if sense.kind == "word" or sense.outcome]
            for sense in senses:
                if is_short:
                    favoured.update(info.id for info in self.library.teaching(sense.outcome or ""))
                subject = taxonomy.outcomes[sense.outcome] if sense.outcome else taxonomy.domains[sense.domain or ""]
                for label in subject.label.values():
                    named = [word for word in words_of(label) if not self.lexicon.is_filler(word)]
                    for word in named:
                        weight = LABEL_WEIGHT / len(senses) / len(named) / (1 if sense.kind == "word" else 2)
                        weights[word] = max(weight, weights.get(word, 0))
        query += [self.index.spellings(word, weight) for word, weight in weights.items() if self.index.has_word(word)]
        return query, favoured


class Finder:
    """Follows the catalog by itself. Safe to share between threads."""

    def __init__(self, catalog: Catalog, cache_dir: Path, *, voyage_key: str | None = None) -> None:
        self._catalog, self._cache_dir, self._voyage_key = catalog, cache_dir, voyage_key
        self._lock = threading.RLock()
        self._ready: _Ready | None = None

    def warm(self) -> None:
        """Read and index the lessons now, so that the first search need not."""
        self._current()

    def search(self, text: str, limit: int = 8) -> Found:
        ready, language = self._current(), current_language()
        text = text[:MAX_QUERY_CHARS]
        query, favoured = ready.query(text, typing=text[-1:].isalnum())
        ranking = ready.retriever.rank(ready.index, text, query, limit, favoured)
        found = [(ready.library.lessons[id_], score) for id_, score in ranking.scores]
        return Found(
            matches=[Match(id=i.id, title=i.title_in(language), path=str(i.path), score=round(s, 4)) for i, s in found],
            notice=ranking.notice,
        )

    def covers(self, question: str) -> bool:
        return self._current().index.covers(words_of(question[:MAX_QUERY_CHARS]))

    def is_elsewhere(self, question: str) -> bool:
        return self._current().read(question).is_elsewhere

    def answer(self, question: str, lessons: Sequence[str]) -> tuple[Lesson, Section] | None:
        """The card of these lessons that answers the question, and None if they only share a word with it."""
        from codaro_jupyter.search.cards import answering_card
        from codaro_jupyter.search.query import asked_in, subjects_of

        ready, question = self._current(), question[:MAX_QUERY_CHARS]
        asked = subjects_of(asked_in(question, ready.index, ready.lexicon))
        read = [self._catalog.lesson(id_, current_language()) for id_ in lessons]
        return answering_card(asked, read, ready.index, only_terms=ready.read(question).declined)

    def resolve(self, goal: str) -> Goal:
        ready, language = self._current(), current_language()
        reading, taxonomy = ready.read(goal), ready.library.taxonomy
        aim = reading.aim
        outcomes = taxonomy.outcomes_of(aim.domain) if aim.whole_domain and aim.domain else list(aim.outcomes)
        titles = (ready.library.lessons[id_].title_in(language) for id_ in aim.lessons)
        label = taxonomy.label(aim.domain, language) if aim.domain else next(titles, "")
        return Goal(
            domain=aim.domain, label=label, outcomes=outcomes, declined=reading.declined, has_topic=reading.has_topic
        )

    def plan(
        self,
        goal: str,
        *,
        level: Level | None = None,
        minutes: int | None = None,
        mastery: Mapping[str, Standing] = {},
        finished: Collection[str] = (),
    ) -> Plan:
        """A level or a time that the goal states is used when the argument is left out."""
        ready, text = self._current(), goal[:MAX_QUERY_CHARS]
        query, favoured = ready.query(text, typing=False)
        return compose_plan(
            ready.read(goal).aim,
            ready.library,
            matches=[id_ for id_, _score in ready.index.rank(query, PLAN_MATCHES, favoured)],
            level=level or wording.stated_level(text),
            minutes=wording.stated_minutes(text) if minutes is None else minutes,
            mastery=mastery,
            finished=finished,
        )

    def _current(self) -> _Ready:
        from codaro_jupyter.search.retriever import Retriever

        with self._lock:
            library, old = self._catalog.library, self._ready
            if old and old.library is library:
                return old
            name, read = cache_name(*self._catalog.folders), self._catalog.search_text
            retriever = old.retriever if old else Retriever(self._cache_dir, name, read, voyage_key=self._voyage_key)
            same_words = old and old.library.taxonomy == library.taxonomy
            lexicon = old.lexicon if old and same_words else Lexicon(library.taxonomy)
            self._ready = _Ready(library, lexicon, retriever.index_of(library.digests), retriever)
            return self._ready
