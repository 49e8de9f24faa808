"""Keeps the index of a set of documents up to date, and ranks them for a query."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from codaro_jupyter.curriculum.summary import SearchText
from codaro_jupyter.search.index import Index, Query


@dataclass(frozen=True)
class Ranking:
    scores: list[tuple[str, float]]
    notice: str | None = None


class Retriever:
    """Not thread-safe: its owner holds the lock."""

    def __init__(self, cache_dir: Path, name: str, read: Callable[[str], SearchText], *, embeddings: bool) -> None:
        self._file, self._read = cache_dir / f"index-{name}.npz", read
        self.index = Index.load(self._file)

    def update(self, digests: Mapping[str, str]) -> None:
        if (index := self.index.updated(digests, self._read)) is not self.index:
            self.index = index
            index.save(self._file)

    def rank(self, text: str, query: Query, limit: int) -> Ranking:
        return Ranking(self.index.rank(query, limit))
