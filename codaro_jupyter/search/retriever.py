"""Keep the index of a set of documents up to date, and rank them by words and, if it is turned on, by meaning."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

from codaro_jupyter.curriculum.summary import SearchText
from codaro_jupyter.errors import CodaroError
from codaro_jupyter.search.embeddings import Embeddings
from codaro_jupyter.search.index import Index, Query

FUSED = 50
"""How far down each ranking fusion looks."""
FUSION_OFFSET = 60


@dataclass(frozen=True)
class Ranking:
    scores: list[tuple[str, float]]
    notice: str | None = None


class Retriever:
    def __init__(
        self, cache_dir: Path, name: str, read: Callable[[str], SearchText], *, voyage_key: str | None
    ) -> None:
        self._file, self._read = cache_dir / f"index-{name}.npz", read
        self._index = Index.load(self._file)
        self._embeddings = Embeddings(cache_dir / f"vectors-{name}.duckdb", read, voyage_key) if voyage_key else None

    def index_of(self, digests: Mapping[str, str]) -> Index:
        """The index of exactly these documents. Call it from one thread at a time; what it returns never changes."""
        if (index := self._index.updated(digests, self._read)) is not self._index:
            self._index = index
            index.save(self._file)
        return index

    def rank(self, index: Index, text: str, query: Query, limit: int, favoured: Collection[str]) -> Ranking:
        if self._embeddings is None or not text.strip() or limit < 1:
            return Ranking(index.rank(query, limit, favoured))
        depth = max(limit, FUSED)
        by_words = index.rank(query, depth, favoured)
        try:
            by_meaning = self._embeddings.rank(text, index.digests, depth)
        except CodaroError as error:
            return Ranking(by_words[:limit], str(error))
        fused: dict[str, float] = defaultdict(float)
        for ranking in ([id_ for id_, _score in by_words], by_meaning):
            for place, id_ in enumerate(ranking, 1):
                fused[id_] += 1 / (FUSION_OFFSET + place)
        return Ranking(sorted(fused.items(), key=lambda item: -item[1])[:limit])
