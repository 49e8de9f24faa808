"""Text to index terms: English stems, and pairs of Hangul syllables, which need no dictionary."""

import re
import unicodedata
from functools import lru_cache

from snowballstemmer.english_stemmer import EnglishStemmer  # type: ignore[import-untyped]

from codaro_jupyter.search.wording import STOP_WORDS, without_particle

MAX_QUERY_CHARS = 2000
"""What comes after this many characters of a goal or a query is not read."""

_WORD = re.compile(r"[가-힣]+|[^\W_가-힣]+")


def normalized(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace("’", "'")


def words_of(text: str) -> list[str]:
    return _WORD.findall(normalized(text).casefold())


def is_hangul(word: str) -> bool:
    return "가" <= word[0] <= "힣"


@lru_cache(maxsize=100_000)
def stem(word: str) -> str:
    if re.fullmatch(r"[^aeiouy]{2,}[^aeiouys]s", word):
        return word[:-1]  # The stemmer leaves alone a plural with no vowel, such as "pdfs".
    # A stemmer must not be shared between threads, and costs nothing to make.
    return str(EnglishStemmer().stemWord(word))


@lru_cache(maxsize=100_000)
def terms_of_word(word: str) -> tuple[str, ...]:
    if not is_hangul(word):
        return () if word in STOP_WORDS or len(word) > 40 else (stem(word),)
    bare = without_particle(word)
    pairs = [word[at : at + 2] for at in range(max(len(bare), 2) - 1)]
    # A noun of one syllable has no pair, and "차이" must not lose its own by being read as 차 with a particle.
    return tuple(dict.fromkeys([*pairs, bare])) if len(bare) == 1 else tuple(pairs)


def terms_of(text: str) -> list[str]:
    return [term for word in words_of(text) for term in terms_of_word(word)]
