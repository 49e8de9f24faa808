"""Search the manual, one passage to a heading."""

import re
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from codaro_jupyter.curriculum.shelf import cache_name
from codaro_jupyter.curriculum.summary import SearchText
from codaro_jupyter.schema import Model
from codaro_jupyter.search.terms import MAX_QUERY_CHARS, words_of

if TYPE_CHECKING:
    from codaro_jupyter.search.retriever import Retriever


class Passage(Model):
    page: str
    """The file's name within the manual, such as `search.md`."""
    heading: str
    text: str


def _passages(page: str, source: str) -> Iterator[Passage]:
    from markdown_it import MarkdownIt

    tokens, lines = MarkdownIt().parse(source), source.split("\n")
    heads = [(t.map, tokens[at + 1].content) for at, t in enumerate(tokens) if t.type == "heading_open" and t.map]
    for (span, heading), end in zip(heads, [span[0] for span, _h in heads[1:]] + [len(lines)], strict=False):
        if text := "\n".join(lines[span[1] : end]).strip():
            yield Passage(page=page, heading=heading, text=text)


class Guide:
    def __init__(self, docs_folder: Path, cache_dir: Path, *, embeddings: bool = False) -> None:
        self._folder, self._cache_dir, self._embeddings = docs_folder, cache_dir, embeddings
        self._lock = threading.Lock()
        self._passages: dict[str, Passage] = {}
        self._retriever: Retriever | None = None

    def search(self, question: str, view: str | None = None, limit: int = 3) -> list[Passage]:
        from codaro_jupyter.search.retriever import Retriever

        with self._lock:
            if self._retriever is None:
                for path in sorted(self._folder.rglob("*.md")):
                    for passage in _passages(path.name, path.read_text("utf-8-sig")):
                        self._passages[str(len(self._passages))] = passage
                texts = {id_: SearchText(title=p.heading, passages=[p.text]) for id_, p in self._passages.items()}
                self._retriever = Retriever(
                    self._cache_dir, cache_name(self._folder), texts.__getitem__, embeddings=False
                )
                self._retriever.update({id_: text.digest for id_, text in texts.items()})
        if view and re.search("screen|view|화면", question):
            question = f"{view} view"
        query = self._retriever.index.query(words_of(question[:MAX_QUERY_CHARS]))
        return [self._passages[id_] for id_, _score in self._retriever.rank(question, query, limit).scores]
