"""Find the taxonomy's words and phrases in a sentence, through English inflections and Korean particles."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal

from codaro_jupyter.curriculum.taxonomy import Taxonomy
from codaro_jupyter.search import wording
from codaro_jupyter.search.terms import MAX_QUERY_CHARS, is_hangul, normalized, stem

Kind = Literal["word", "hint", "topic", "subject", "technology"]
Role = Literal["python", "programming", "asking", "filler", "stop", "content"]

_TOKEN = re.compile(r"[가-힣]+|[^\W_가-힣]+(?:\+\+|#)?|(?<!\w)@|[,;:!?\n]|\.(?!\w)")
# The stemmer would make "decorator" one with "decorate", and "exception" with "except".
_DERIVED = re.compile(r"(.{3,}(?:or|er|ion|al|ic|ment|ance|ence|ity|ive|ism|ful|able|ly|ent|ant))s?")


@dataclass(frozen=True)
class Sense:
    kind: Kind
    domain: str | None = None
    outcome: str | None = None
    strong: bool = False


@dataclass(frozen=True)
class Token:
    form: str
    text: str
    start: int
    end: int
    role: Role
    determined: bool = False
    """It follows a word such as "my" or "the"."""


@dataclass(frozen=True)
class Phrase:
    """A phrase of the taxonomy, or any other single token, which has no senses."""

    tokens: list[Token]
    senses: list[Sense] = field(default_factory=list)

    @property
    def role(self) -> Role:
        if len(self.tokens) == 1:
            return self.tokens[0].role
        return "content" if self.senses else "filler"

    @property
    def words(self) -> list[str]:
        return [token.text for token in self.tokens]

    def has(self, *kinds: Kind) -> bool:
        return any(sense.kind in kinds for sense in self.senses)


def _form(word: str) -> str:
    if is_hangul(word):
        return word
    if word.isdigit() and len(word) > 2:
        return "100"  # So the phrase "100 lines" stands for any large number of them.
    derived = _DERIVED.fullmatch(word)
    return derived[1] if derived else stem(word)


def _split(phrase: str) -> list[str]:
    return [word for word in _TOKEN.findall(normalized(phrase).lower()) if word not in wording.DETERMINERS]


def _key(words: list[str]) -> tuple[str, ...]:
    """A lone word in -ing stands for itself only: "dating" is not "dates", nor "threading" "threads"."""
    if len(words) == 1 and words[0].endswith(("ing", "ings")):
        return (words[0].removesuffix("s"), "")
    return tuple(map(_form, words))


def _entries(taxonomy: Taxonomy) -> Iterator[tuple[Iterable[str], Sense]]:
    for domain in taxonomy.domains.values():
        yield domain.words, Sense("word", domain.id)
        yield domain.strong_hints, Sense("hint", domain.id, strong=True)
        yield domain.hints, Sense("hint", domain.id)
        yield domain.topics, Sense("topic", domain.id)
    for outcome in taxonomy.outcomes.values():
        yield outcome.words, Sense("word", outcome.domain, outcome.id)
        yield [*outcome.hints, *outcome.label.values()], Sense("hint", outcome.domain, outcome.id)
    yield taxonomy.not_taught.subjects, Sense("subject")
    yield taxonomy.not_taught.technologies, Sense("technology")


class Lexicon:
    def __init__(self, taxonomy: Taxonomy) -> None:
        self._senses: dict[tuple[str, ...], list[Sense]] = defaultdict(list)
        self._spellings = ["python"]
        for phrases, sense in _entries(taxonomy):
            for phrase in phrases:
                self._add(phrase, sense)
        for domain in taxonomy.domains.values():
            # A name alone must not take a phrase away from the domain that lists it.
            for name in (*domain.label.values(), domain.id):
                if not any(sense.kind == "word" for sense in self._senses.get(_key(_split(name)), [])):
                    self._add(name, Sense("word", domain.id))
        for idiom in wording.IDIOMS:
            self._senses.setdefault(_key(_split(idiom)), [])
        self._roles: dict[str, Role] = {}
        roles: list[tuple[frozenset[str], Role]] = [
            (wording.FILLER | wording.STOP_WORDS, "filler"),
            (wording.ASKING, "asking"),
            (wording.PROGRAMMING, "programming"),
            (wording.PYTHON, "python"),
        ]
        for listed, role in roles:
            self._roles |= {_form(word): role for word in listed}
        self._desk_work = set(map(_form, wording.DESK_WORK))
        self._circumstances = set(map(_form, wording.CIRCUMSTANCES))
        self._other_meaning = {_form(word): set(map(_form, near.split())) for word, near in wording.HOMONYMS.items()}
        self._forms = {form for phrase in self._senses for form in phrase} | self._roles.keys() | self._desk_work
        self._forms.update(*self._other_meaning.values())
        self._longest = max(map(len, self._senses), default=1)

    def _add(self, phrase: str, sense: Sense) -> None:
        words = _split(phrase)
        senses = self._senses[_key(words)]
        if sense not in senses:
            senses.append(sense)
        if sense.kind in ("word", "topic") or (sense.outcome and len(words) == 1):
            self._spellings += [word for word in words if len(words) == 1 or len(word) > 7]

    def is_desk_work(self, phrase: Phrase) -> bool:
        return any(token.form in self._desk_work for token in phrase.tokens)

    def is_circumstance(self, phrase: Phrase) -> bool:
        return len(phrase.tokens) == 1 and phrase.tokens[0].form in self._circumstances

    def is_filler(self, word: str) -> bool:
        forms = [piece for _at, piece in self._pieces(word, attached=False)] if is_hangul(word) else [_form(word)]
        return all(form in self._roles for form in forms)

    def read(self, text: str, is_word: Callable[[str], bool]) -> tuple[str, list[Phrase]]:
        """The text as it was read, and its phrases. A word for which `is_word` holds is never taken for a typo."""
        text = normalized(text[:MAX_QUERY_CHARS])
        tokens, phrases, at = list(self._tokens(text, is_word)), [], 0
        said = {token.form for token in tokens}
        while at < len(tokens):
            forms = self._longest_at(tokens[at : at + self._longest])
            size = len(forms)
            keys = dict.fromkeys([forms, _key([token.text for token in tokens[at : at + size]])])
            senses = [sense for key in keys for sense in self._senses.get(key, [])]
            if senses and all(sense.kind == "hint" for sense in senses):
                # A long hint must not hide a word inside it that settles the matter.
                inner = (forms[start:end] for start in range(size) for end in range(start + 1, size + 1))
                senses += [sense for key in inner for sense in self._senses.get(key, []) if sense.kind == "word"]
            if size == 1 and said & self._other_meaning.get(forms[0], set()):
                senses = [Sense("subject")]
            phrases.append(Phrase(tokens[at : at + size], senses))
            at += size
        return text, phrases

    def _longest_at(self, tokens: list[Token]) -> tuple[str, ...]:
        """The longest phrase that these start with. A Korean one may end inside a word: 그림 보여 in 그림 보여주고."""
        forms = tuple(token.form for token in tokens)
        for size in range(len(forms), 1, -1):
            last = forms[size - 1]
            for end in [len(last), *range(len(last) - 1, 1, -1)] if is_hangul(last) else [len(last)]:
                if (key := (*forms[: size - 1], last[:end])) in self._senses:
                    return key
        return forms[:1]

    def _tokens(self, text: str, is_word: Callable[[str], bool]) -> Iterator[Token]:
        determined = False
        for found in _TOKEN.finditer(text):
            word, start = found[0].lower(), found.start()
            if word in wording.DETERMINERS:
                determined = word != "of"
                continue
            if is_hangul(word):
                for at, piece in self._pieces(word, attached=text[start - 1 : start].strip() != ""):
                    yield Token(piece, piece, start + at, start + at + len(piece), self._roles.get(piece, "content"))
            elif not (word[0].isalnum() or word == "@"):
                yield Token(word, word, start, found.end(), "stop")
            else:
                if _form(word) not in self._forms and word not in self._forms and not is_word(word):
                    word = self._respelt(word)
                role = "filler" if word.isdigit() else self._roles.get(_form(word), "content")
                yield Token(_form(word), word, start, found.end(), role, determined)
            determined = False

    def _pieces(self, word: str, *, attached: bool) -> Iterator[tuple[int, str]]:
        """A run of Hangul, cut into known words and what lies between them, without particles and endings.

        `attached` says that it hangs on what comes before, as in "pandas로".
        """
        at = done = 0
        while at < len(word):
            piece = self._known_at(word, at, alone=at == done)
            is_subject = len(piece) > 1 and piece not in self._roles
            if at == done and (at or attached) and not is_subject and wording.is_ending(word[at:]):
                return
            if not piece:
                at += 1
                continue
            if at - done > 1 or done == 0 < at:
                yield done, word[done:at]
            yield at, piece
            at = done = at + len(piece)
        rest = wording.without_particle(word[done:])
        if rest and not (done and wording.is_verb_ending(rest)):
            yield done, rest

    def _known_at(self, word: str, at: int, *, alone: bool) -> str:
        for end in range(min(len(word), at + 10), at + 1, -1):
            if word[at:end] in self._forms:
                return word[at:end]
        # One syllable is found inside too many other words, so it counts only with nothing but grammar after it.
        return word[at] if alone and word[at] in self._forms and wording.is_ending(word[at + 1 :]) else ""

    def _respelt(self, word: str) -> str:
        """The subject that `word` is one slip of the fingers away from, if there is one."""
        if len(word) < 5 or not word.isalpha():
            return word
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        for known, _slips, _at in process.extract(word, self._spellings, scorer=OSA.distance, score_cutoff=1):
            # In a short word, one other letter is usually another word: "grape" is not "graph".
            swapped = sorted(known) == sorted(word)
            if known[0] == word[0] and (swapped or len(word) >= 8 or (len(known) != len(word) and len(known) > 4)):
                return known
        return word
