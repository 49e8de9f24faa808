"""BM25 over weighted fields, in flat arrays that load at once and take changed documents one by one."""

import io
import json
import math
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from codaro_jupyter.curriculum.shelf import code_version
from codaro_jupyter.curriculum.summary import SearchText
from codaro_jupyter.paths import write_whole
from codaro_jupyter.search.terms import is_hangul, stem, terms_of, terms_of_word, words_of

K1, B = 2.0, 0.75
TITLE, KEYWORDS, HEADINGS = 12, 6, 3
"""How many words of the body one word there counts for."""
TITLED, NAMED, HEADED = 3, 2, 1
"""A term's prominence: it is in the title; in the keywords; in a heading."""
PROMINENT = np.array([0, 0.1, 0.25, 0.4])
"""What each prominence adds. In long lessons "list" is everywhere and its count says little, but few are named for it."""
GUESS = 0.8
"""The weight of a word that was completed or corrected."""
FAVOUR = 1.4
MAX_COMPLETIONS = 12

Alternatives = dict[tuple[str, ...], float]
"""Weighted ways to say one thing, each as its terms. A document is credited with its best."""
Query = list[Alternatives]


def _empty() -> NDArray[np.int32]:
    return np.zeros(0, np.int32)


@dataclass(frozen=True)
class Index:
    """Term `t` has the postings from `starts[t]` to `starts[t + 1]`."""

    digests: dict[str, str] = field(default_factory=dict)
    terms: dict[str, int] = field(default_factory=dict)
    starts: NDArray[np.int32] = field(default_factory=lambda: np.zeros(1, np.int32))
    documents: NDArray[np.int32] = field(default_factory=_empty)
    counts: NDArray[np.int32] = field(default_factory=_empty)
    """The weighted count, times four, plus the prominence."""
    lengths: NDArray[np.int32] = field(default_factory=_empty)

    @cached_property
    def ids(self) -> list[str]:
        return list(self.digests)

    @cached_property
    def _places(self) -> dict[str, int]:
        return {id_: at for at, id_ in enumerate(self.digests)}

    @cached_property
    def _damping(self) -> NDArray[np.float64]:
        return K1 * (1 - B + B * self.lengths / max(self.lengths.sum() / max(len(self.lengths), 1), 1))

    @cached_property
    def _by_initial(self) -> dict[str, list[str]]:
        groups: dict[str, list[str]] = {}
        for term in self.terms:
            groups.setdefault(term[0], []).append(term)
        return groups

    def _span(self, term: str) -> slice:
        at = self.terms.get(term)
        return slice(0, 0) if at is None else slice(int(self.starts[at]), int(self.starts[at + 1]))

    def frequency(self, term: str) -> int:
        span = self._span(term)
        return int(span.stop - span.start)

    def has_word(self, word: str) -> bool:
        return all(term in self.terms for term in terms_of_word(word))

    def rarity(self, term: str) -> float:
        return self._rarity_of(self.frequency(term))

    def _rarity_of(self, found: int) -> float:
        return math.log(1 + (max(len(self.digests), 1) - max(found, 1) + 0.5) / (max(found, 1) + 0.5))

    def spellings(self, word: str, weight: float = 1, *, typing: bool = False) -> Alternatives:
        """One word, with a typo mended. While `typing`, the word may be unfinished."""
        terms = terms_of_word(word)
        known = bool(terms) and self.frequency(terms[-1]) > 0
        guesses = self._completions(word) if typing else []
        if terms and not known and not guesses and not is_hangul(word):
            guesses = self._corrections(word)
        start = terms[:-1] if len(word) > 2 else ()
        guessed = {(*start, guess): weight * (GUESS / 2 if known else GUESS) for guess in guesses}
        return guessed | ({terms: weight} if terms else {})

    def _completions(self, word: str) -> list[str]:
        if is_hangul(word):
            # Letter by letter, since the last syllable may be half typed: 반보 on the way to 반복.
            start = unicodedata.normalize("NFD", word[-2:])
            group = self._by_initial.get(word[-2:][0], [])
            found = [term for term in group if unicodedata.normalize("NFD", term).startswith(start)]
        else:
            group = self._by_initial.get(word[0], [])
            found = [term for term in group if term.startswith(word)]
            if not found and not self.frequency(stem(word)):
                # Typed past the stem but not to the end of the word: "dictionar", "comprehensi".
                found = [term for term in group if word.startswith(term) and len(term) >= max(4, len(word) - 3)]
        return sorted(found, key=self.frequency, reverse=True)[:MAX_COMPLETIONS]

    def _corrections(self, word: str) -> list[str]:
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        if len(word) < 4 or not word.isalpha():
            return []
        group, slips = self._by_initial.get(word[0], []), 1 if len(word) < 8 else 2
        near = [
            (distance, term)
            for spelling in {word, stem(word), stem(word.removesuffix("s"))}
            for term, distance, _at in process.extract(spelling, group, scorer=OSA.distance, score_cutoff=slips)
            # Of four letters, one other letter makes another word: "life" is not "like".
            if not (len(word) == len(term) == 4 and sorted(word) != sorted(term))
        ]
        return [term for distance, term in near if distance == min(near)[0]]

    def rank(self, query: Query, limit: int, favoured: Iterable[str] = ()) -> list[tuple[str, float]]:
        """`favoured` documents come before those that match only a little better."""
        scores = self._scores(query)
        scores[[self._places[id_] for id_ in favoured]] *= FAVOUR
        return self._top(scores, limit)

    def about(self, words: Iterable[str], limit: int, share: float = 1, prominence: int = HEADED) -> list[str]:
        """The best documents that have at least this share of the words in a prominent place. Rare words count more."""
        wanted = [terms for word in dict.fromkeys(words) if (terms := terms_of_word(word))]
        held, whole = np.zeros(len(self.digests)), 0.0
        for terms in wanted:
            parts = np.zeros_like(held)
            for span in map(self._span, terms):
                parts[self.documents[span][self.counts[span] & 3 >= prominence]] += 1
            weight = max(map(self.rarity, terms))
            held += weight * (parts > len(terms) * 0.6)
            whole += weight
        fitting = held >= share * whole - 1e-9
        if not fitting.any():
            return []
        scores = self._scores([{terms: 1.0} for terms in wanted])
        return [id_ for id_, _score in self._top(scores * fitting, limit)]

    def covers(self, words: Sequence[str]) -> bool:
        """Whether one document has all of the words, and some of them in a heading."""
        every = len(self.digests)
        return not set(self.about(words, every, prominence=0)).isdisjoint(self.about(words, every, 0.3))

    def _scores(self, query: Query) -> NDArray[np.float64]:
        scores = np.zeros(len(self.digests))
        for alternatives in query:
            best = np.zeros_like(scores)
            for terms, weight in alternatives.items():
                if found := [self._gains(term) for term in terms if term in self.terms]:
                    # A long Korean word is still one word, and a pair of its syllables alone is often another.
                    share = np.count_nonzero(found, axis=0) / len(terms) ** 1.5 if len(terms) > 1 else 1
                    np.maximum(best, sum(found[1:], found[0]) * (weight * share), out=best)
            scores += best
        return scores

    def _gains(self, term: str) -> NDArray[np.float64]:
        span, gains = self._span(term), np.zeros(len(self.digests))
        documents, counts, prominence = self.documents[span], self.counts[span] >> 2, self.counts[span] & 3
        in_text = self.rarity(term) * counts / (counts + self._damping[documents])
        in_names = self._rarity_of(int(np.count_nonzero(prominence >= NAMED))) * PROMINENT[prominence]
        gains[documents] = (K1 + 1) * (in_text + in_names)
        return gains

    def _top(self, scores: NDArray[np.float64], limit: int) -> list[tuple[str, float]]:
        found = np.flatnonzero(scores)
        top = found[np.argsort(-scores[found], kind="stable")[: max(limit, 0)]]
        return [(self.ids[at], float(scores[at])) for at in top]

    def updated(self, digests: Mapping[str, str], read: Callable[[str], SearchText]) -> "Index":
        """The index of exactly these documents. Only those with a new digest are read."""
        if digests == self.digests:
            return self
        keep = np.array([digests.get(id_) == digest for id_, digest in self.digests.items()], bool)
        kept = {id_: digest for id_, digest in self.digests.items() if digests.get(id_) == digest}
        staying = keep[self.documents]
        terms = dict(self.terms)
        owners = [np.repeat(np.arange(len(terms), dtype=np.int32), np.diff(self.starts))[staying]]
        documents = [(np.cumsum(keep, dtype=np.int32) - 1)[self.documents[staying]]]
        counts, lengths = [self.counts[staying]], self.lengths[keep].tolist()
        for id_ in [id_ for id_ in digests if id_ not in kept]:
            found = _count(read(id_))
            owners.append(np.array([terms.setdefault(term, len(terms)) for term in found], np.int32))
            documents.append(np.full(len(found), len(kept), np.int32))
            counts.append(np.array(list(found.values()), np.int32))
            lengths.append(int((counts[-1] >> 2).sum()))
            kept[id_] = digests[id_]
        owner = np.concatenate(owners)
        order, sizes = np.argsort(owner, kind="stable"), np.bincount(owner, minlength=len(terms))
        used = [term for term, size in zip(terms, sizes.tolist(), strict=True) if size]
        return Index(
            kept,
            {term: at for at, term in enumerate(used)},
            np.concatenate([[0], np.cumsum(sizes[sizes > 0])]).astype(np.int32),
            np.concatenate(documents)[order],
            np.concatenate(counts)[order],
            np.array(lengths, np.int32),
        )

    def save(self, path: Path) -> None:
        head = json.dumps([code_version(Path(__file__).parent), self.digests, list(self.terms)]).encode()
        file = io.BytesIO()
        np.savez(file, np.frombuffer(head, np.uint8), self.starts, self.documents, self.counts, self.lengths)
        with suppress(OSError):
            write_whole(path, file.getvalue())

    @classmethod
    def load(cls, path: Path) -> "Index":
        """The saved index; an empty one if it is missing, damaged or from other code."""
        with suppress(OSError, ValueError, EOFError, BadZipFile), path.open("rb") as file, np.load(file) as saved:
            head, *arrays = saved.values()
            version, digests, terms = json.loads(head.tobytes())
            if version == code_version(Path(__file__).parent):
                return cls(digests, dict(zip(terms, range(len(terms)), strict=True)), *arrays)
        return cls()


def _count(text: SearchText) -> dict[str, int]:
    counts: Counter[str] = Counter()
    for word, times in Counter(words_of("\n".join(text.passages))).items():
        for term in terms_of_word(word):
            counts[term] += times
    prominence: dict[str, int] = {}
    for part, weight, level in (
        (text.headings, HEADINGS, HEADED),
        (text.keywords, KEYWORDS, NAMED),
        (text.title, TITLE, TITLED),
    ):
        for term in terms_of(part):
            counts[term] += weight
            prominence[term] = level
    return {term: count << 2 | prominence.get(term, 0) for term, count in counts.items()}
