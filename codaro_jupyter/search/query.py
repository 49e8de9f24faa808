"""From a question to the things that it asks about, each with the ways in which a lesson might say it."""

import re
from itertools import pairwise

from codaro_jupyter.i18n import language_of
from codaro_jupyter.search import wording
from codaro_jupyter.search.index import Alternatives, Index, Query
from codaro_jupyter.search.lexicon import Lexicon
from codaro_jupyter.search.same_words import same_as, same_as_both
from codaro_jupyter.search.terms import is_hangul, terms_of, words_of

FILLER_WEIGHT = 0.15
COMMON_WEIGHT = 0.5
"""Of a word that is filler in a goal and may yet tell two lessons apart, like "advanced" or "time"."""
SAME_WEIGHT = 0.7
MAX_WORDS = 60
_SIGNS = {
    "%": "remainder",
    "//": "divide remainder",
    "**": "power",
    "==": "compare equal",
    "!=": "compare equal",
    "#": "comment",
    "@": "decorator",
}
_SIGN = re.compile(rf"(?<![!-~])[`'\"]?({'|'.join(map(re.escape, _SIGNS))})[`'\"]?(?![!->@-~])")


def asked_in(text: str, index: Index, lexicon: Lexicon, *, typing: bool = False) -> Query:
    """While `typing`, the last word may be unfinished."""
    words = words_of(_SIGN.sub(lambda sign: f" {_SIGNS[sign[1]]} ", text))[:MAX_WORDS]
    korean = language_of(text) == "ko"
    asked: dict[str, Alternatives] = {}
    for at, word in enumerate(words):
        bare, same = wording.without_grammar(word) if is_hangul(word) else word, same_as(word)
        # In a Korean sentence "with", "for" and "time" are names.
        is_name = korean and not is_hangul(word) and word not in wording.PYTHON
        is_name |= word in wording.KEYWORDS and "".join(words[at + 1 : at + 2]).startswith(("loop", "statement"))
        is_filler = lexicon.is_filler(word) or lexicon.is_filler(bare) or wording.frames_a_question(word)
        weight = 1.0
        if is_filler and len(words) > 1 and not is_name:
            weight = COMMON_WEIGHT if same and word not in wording.KEYWORDS else FILLER_WEIGHT
        own = index.spellings(bare, weight)
        if typing and at == len(words) - 1 and weight == 1:
            own = index.spellings(word, typing=True) | own
        asked[bare] = _others(same, weight) | own
    for first, second in pairwise(words):
        if same := same_as_both(first, second):
            asked[f"{first} {second}"] = _others(same, 1)
    return [ways for ways in asked.values() if ways]


def subjects_of(query: Query) -> Query:
    """Without its filler, unless it has nothing else, like "what does if do"."""
    subjects = [ways for ways in query if max(ways.values()) > COMMON_WEIGHT]
    return subjects or [ways for ways in query if any((word,) in ways for word in wording.KEYWORDS)]


def _others(words: list[str], weight: float) -> Alternatives:
    return {
        terms: weight * SAME_WEIGHT
        for word in words
        if word not in wording.KEYWORDS and (terms := tuple(terms_of(word)))
    }
