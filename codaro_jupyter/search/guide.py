"""Search the manual, one passage to a heading."""

import re
import threading
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from codaro_jupyter.curriculum.shelf import cache_name, file_stamp
from codaro_jupyter.curriculum.summary import SearchText
from codaro_jupyter.schema import Model
from codaro_jupyter.search.manual_words import SCREEN_WORDS, in_english, synonyms
from codaro_jupyter.search.terms import MAX_QUERY_CHARS, terms_of_word, words_of

if TYPE_CHECKING:
    from codaro_jupyter.search.index import Index
    from codaro_jupyter.search.retriever import Retriever

SYNONYM_WEIGHT = 0.6
LOOK_UP_PAGES = dict.fromkeys(("commands.md", "contributing.md", "figures.md", "limits.md"), 0.6)
"""They name every subject and explain none, so they count for less."""
LEARNER_PAGES = dict.fromkeys(("learner.md", "progress.md", "sandbox.md"), 1.25)
"""Most questions are a learner's: "my progress" is not the teacher's gradebook."""

# Neither leads anywhere from the chat.
_PICTURE = re.compile(r"^!\[.*\)\n*", re.MULTILINE)
_LINK = re.compile(r"\[([^\]]+)\]\([\w.#-]+\)")


class Passage(Model):
    page: str
    """The file's name within the manual, such as `search.md`."""
    heading: str
    text: str


class Answers(Model):
    passages: list[Passage] = []
    notice: str | None = None
    """Why the search used words alone, when embeddings were asked for and failed."""


@dataclass(frozen=True)
class _Chunk:
    passage: Passage
    above: str
    """The headings that it stands under."""

    @property
    def search_text(self) -> SearchText:
        return SearchText(title=self.passage.heading, headings=self.above, passages=[self.passage.text])

    def describes(self, view: str) -> bool:
        words = words_of(self.passage.heading)
        return {*words_of(view), "view"} <= set(words)


def _chunks(page: str, source: str) -> Iterator[_Chunk]:
    from markdown_it import MarkdownIt

    tokens, lines = MarkdownIt().parse(source), source.split("\n")
    trail: dict[str, str] = {}
    heading, start = Path(page).stem, 0
    heads = [
        (t.map, t.tag, tokens[at + 1].content) for at, t in enumerate(tokens) if t.type == "heading_open" and t.map
    ]
    for (end, after), level, following in [*heads, ([len(lines)] * 2, "", "")]:
        if text := _LINK.sub(r"\1", _PICTURE.sub("", "\n".join(lines[start:end]))).strip():
            yield _Chunk(Passage(page=page, heading=heading, text=text), "\n".join(trail.values()))
        trail = {above: name for above, name in trail.items() if above < level} | {level: following}
        heading, start = following, after


@dataclass(frozen=True)
class _Manual:
    stamps: dict[Path, str]
    chunks: dict[str, _Chunk]
    index: "Index"
    retriever: "Retriever"


class Guide:
    """Follows changes to the pages by itself. Safe to share between threads."""

    def __init__(self, docs_folder: Path, cache_dir: Path, *, voyage_key: str | None = None) -> None:
        self._folder, self._cache_dir, self._voyage_key = docs_folder, cache_dir, voyage_key
        self._lock = threading.Lock()
        self._manual: _Manual | None = None
        self._chunks: dict[str, _Chunk] = {}

    def answers(self, question: str, view: str | None = None, limit: int = 3) -> Answers:
        manual, question = self._current(), question[:MAX_QUERY_CHARS]
        if named := [chunk.passage for chunk in manual.chunks.values() if f"“{chunk.passage.heading}”" in question]:
            return Answers(passages=named[: max(limit, 0)])
        words = [word for word in in_english(words_of(question.replace("[*]", " asterisk "))) if terms_of_word(word)]
        subject = [word for word in dict.fromkeys(words) if word not in SCREEN_WORDS]
        in_view = [id_ for id_, chunk in manual.chunks.items() if view and chunk.describes(view)]
        if view and not subject and in_view:
            return Answers(passages=[manual.chunks[id_].passage for id_ in in_view[: max(limit, 0)]])
        query = []
        for word in [view, *words] if view and not subject else words:
            alike = {terms_of_word(other): SYNONYM_WEIGHT for other in synonyms(word)}
            query.append(alike | manual.index.spellings(word, 0.3 if word in SCREEN_WORDS else 1))
        ranking = manual.retriever.rank(manual.index, question, query, 3 * limit, in_view)
        found = [(manual.chunks[id_].passage, score) for id_, score in ranking.scores]
        found.sort(key=lambda one: -one[1] * (LOOK_UP_PAGES | LEARNER_PAGES).get(one[0].page, 1))
        return Answers(passages=[passage for passage, _score in found[:limit]], notice=ranking.notice)

    def covers(self, question: str) -> bool:
        """Whether one passage has all of the question's words, and some in its heading."""
        asked = words_of(question[:MAX_QUERY_CHARS])
        words = [(in_english([word]) or [word])[0] for word in asked if word not in SCREEN_WORDS]
        return self._current().index.covers(words)

    def _current(self) -> _Manual:
        from codaro_jupyter.search.retriever import Retriever

        with self._lock:
            old = self._manual
            stamps = {path: file_stamp(path) for path in sorted(self._folder.rglob("*.md")) if path.is_file()}
            if old and old.stamps == stamps:
                return old
            pages = {
                path.relative_to(self._folder).as_posix(): path.read_text("utf-8-sig", "replace") for path in stamps
            }
            # A passage goes by its digest, so that one which only moved is not indexed again.
            chunks = {c.search_text.digest: c for page, source in pages.items() for c in _chunks(page, source)}
            self._chunks |= chunks
            retriever = (
                old.retriever
                if old
                else Retriever(
                    self._cache_dir,
                    cache_name(self._folder),
                    lambda id_: self._chunks[id_].search_text,
                    voyage_key=self._voyage_key,
                )
            )
            self._manual = _Manual(stamps, chunks, retriever.index_of({id_: id_ for id_ in chunks}), retriever)
            return self._manual
