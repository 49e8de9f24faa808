"""Search the lessons, resolve a goal, and plan for it."""

import threading
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from codaro_jupyter.curriculum.catalog import Catalog
from codaro_jupyter.curriculum.library import Library
from codaro_jupyter.curriculum.model import Level
from codaro_jupyter.curriculum.planner import Plan, Standing, compose_plan
from codaro_jupyter.curriculum.shelf import cache_name
from codaro_jupyter.i18n import current_language
from codaro_jupyter.schema import Model
from codaro_jupyter.search.goals import Reading, understand
from codaro_jupyter.search.lexicon import Lexicon
from codaro_jupyter.search.terms import MAX_QUERY_CHARS, stem, words_of

if TYPE_CHECKING:
    from codaro_jupyter.search.retriever import Retriever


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
    retriever: "Retriever"


class Finder:
    """Follows the catalog by itself. Safe to share between threads."""

    def __init__(self, catalog: Catalog, cache_dir: Path, *, embeddings: bool = False) -> None:
        self._catalog, self._cache_dir, self._embeddings = catalog, cache_dir, embeddings
        self._lock = threading.RLock()
        self._ready: _Ready | None = None

    def warm(self) -> None:
        """Read and index the lessons now, so that the first search need not."""
        self._current()

    def search(self, text: str, limit: int = 8) -> Found:
        ready, language = self._current(), current_language()
        query = ready.retriever.index.query(words_of(text[:MAX_QUERY_CHARS]), typing=text[-1:].isalnum())
        ranking = ready.retriever.rank(text, query, limit)
        found = [(ready.library.lessons[id_], score) for id_, score in ranking.scores]
        return Found(
            matches=[Match(id=i.id, title=i.title_in(language), path=str(i.path), score=round(s, 4)) for i, s in found],
            notice=ranking.notice,
        )

    def resolve(self, goal: str) -> Goal:
        ready, language = self._current(), current_language()
        reading, taxonomy = self._understand(goal, ready), ready.library.taxonomy
        aim = reading.aim
        outcomes = taxonomy.outcomes_of(aim.domain) if aim.whole_domain and aim.domain else list(aim.outcomes)
        label = taxonomy.label(aim.domain, language) if aim.domain else ""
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
        ready = self._current()
        aim = self._understand(goal, ready).aim
        matches = [match.id for match in self.search(goal).matches]
        return compose_plan(
            aim, ready.library, matches=matches, level=level, minutes=minutes, mastery=mastery, finished=finished
        )

    def _understand(self, goal: str, ready: _Ready) -> Reading:
        index = ready.retriever.index
        text, phrases = ready.lexicon.read(goal, lambda word: index.frequency(stem(word)) > 0)
        return understand(goal, text, phrases, ready.library, index)

    def _current(self) -> _Ready:
        from codaro_jupyter.search.retriever import Retriever

        with self._lock:
            library, old = self._catalog.library, self._ready
            if old and old.library is library:
                return old
            name, read = cache_name(*self._catalog.folders), self._catalog.search_text
            retriever = old.retriever if old else Retriever(self._cache_dir, name, read, embeddings=self._embeddings)
            retriever.update(library.digests)
            self._ready = _Ready(library, Lexicon(library.taxonomy), retriever)
            return self._ready
