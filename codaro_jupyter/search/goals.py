"""Work out what a goal asks for: its domain, its outcomes, the lessons on it, and the topics that have none."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import groupby

from codaro_jupyter.curriculum.library import Library
from codaro_jupyter.curriculum.planner import BASICS, Aim
from codaro_jupyter.curriculum.summary import LessonInfo
from codaro_jupyter.i18n import language_of
from codaro_jupyter.search import wording
from codaro_jupyter.search.index import NAMED, Index
from codaro_jupyter.search.lexicon import Lexicon, Phrase, Sense
from codaro_jupyter.search.terms import is_hangul, words_of

# What each kind of phrase counts towards its domain.
WORD = 3.5
HINT = 1.0
STRONG_HINT = 2.0
CIRCUMSTANCE = 0.6
NEWCOMER = 1.9
"""'Learn to code' is said on the way to any domain, so two hints at another one outweigh it."""
PYTHON = 1.1
"""Just over one hint, so that "Python on my laptop" is not taken for file automation."""
IN_A_LESSON = 0.3
"""Added when the titles and keywords that have the phrase are in the domain."""
ASKED = 0.5
"""Added when the phrase stands where a request names its subject."""
TOOL = 2.5
"""Added when a word says what to work in, as in "analyze sales with SQL"."""
SEARCH_HITS = (0.4, 0.25, 0.15)
"""For the domains of the lessons whose whole text fits the goal best."""
FAINT = 0.25
"""The share that is left to background, and to a hint that is also a filler word."""

DESIGN, DATA = "program-design", "data-analysis"
LANGUAGE_DOMAINS = (BASICS, DESIGN)
BROAD = 3
"""A phrase that names this many outcomes, like "pandas", gives way to a narrower one."""
TOLD = 4
MAX_FITTING = 2
MAX_STAND_INS = 8


class Reading:
    """One goal, read against one library."""

    def __init__(self, goal: str, lexicon: Lexicon, library: Library, index: Index) -> None:
        self._goal, self._lexicon, self._library, self._index = goal, lexicon, library, index
        self._text, self.phrases = lexicon.read(goal, index.has_word)
        spans = wording.background_spans(self._text)
        self._background = {at for at, p in enumerate(self.phrases) if any(p.tokens[0].start in s for s in spans)}
        self._content = [at for at, p in enumerate(self.phrases) if p.role == "content" or p.has("word", "topic")]
        rest = [self.phrases[at] for at in self._content if at not in self._background]
        same_job = wording.replaces_a_tool(self._text) and not any(phrase.senses for phrase in rest)
        if same_job or not (rest or self._wants("python", "programming")):
            self._background = set()
        self._wanted = {at: self.phrases[at] for at in self._content if at not in self._background}
        self._desk_work = any(map(lexicon.is_desk_work, self._wanted.values()))

    @cached_property
    def _titled(self) -> LessonInfo | None:
        """The lesson whose whole title stands in quotes. Its words alone may well point elsewhere."""
        quoted = set(re.findall('[“"]([^“”"]+)[”"]', self._goal))
        lessons = self._library.lessons.values() if quoted else ()
        return next((info for info in lessons if quoted & {info.title, *info.titles.values()}), None)

    @cached_property
    def has_topic(self) -> bool:
        return bool(self._content or self._titled) or self._about_code

    @cached_property
    def declined(self) -> bool:
        if not self.has_topic or self._titled or self._fitting_added:
            return False
        if self._wants_another_technology():
            return True
        if self._about_code or self._decisive or self._fitting:
            return False
        elsewhere = sum(phrase.has("subject") for phrase in self._wanted.values())
        unknown = sum(not phrase.senses for phrase in self._wanted.values())
        hints = max((sum(self._points_to(p, d) for p in self._wanted.values()) for d in self._votes), default=0)
        if not hints:
            return True
        # A strong hint of several words, like "bank statement", is no accident, nor is one in a long account.
        strong = [phrase for phrase in self._wanted.values() if any(sense.strong for sense in phrase.senses)]
        hints += any(len(phrase.tokens) > 1 or len(self._wanted) > TOLD for phrase in strong)
        if elsewhere:
            # A chore is about something, be it recipes or taxes, and may well name it twice.
            return hints + self._desk_work <= 1 + (1 if self._desk_work else elsewhere)
        # One hint will do when it is the whole goal and names an outcome, as "lists" does.
        alone = not unknown and any(sense.outcome for phrase in self._wanted.values() for sense in phrase.senses)
        # A job is told in several words; a pastime that shares a word with us, like "draw portraits", in one or two.
        told = len(self._wanted) >= TOLD or sum(phrase.has("hint") for phrase in self._wanted.values()) >= 3
        return hints < 2 and not (self._desk_work or alone or told)

    @property
    def is_elsewhere(self) -> bool:
        """It is declined for what it names, and not merely for words that we do not know."""
        return self.declined and any(phrase.has("subject", "technology") for phrase in self._wanted.values())

    @cached_property
    def aim(self) -> Aim:
        if self.declined or not self.has_topic:
            return Aim(self._goal)
        if self._titled:
            return Aim(self._goal, self._titled.domain, lessons=[self._titled.id])
        domain = self._domain
        outcomes = self._outcomes(domain)
        lessons, gaps = list(self._fitting_added), []
        for name, topic_domain in self._topics():
            covering = self._covering(name, topic_domain)
            lessons += covering[:1]
            gaps += [] if covering else [name]
        named = any(self._names_domain(phrase, domain) for phrase in self._wanted.values())
        narrowed = any(self._library.taxonomy.domain_of([outcome]) in (domain, None) for outcome in outcomes)
        if not (narrowed or named or gaps or lessons or self._about_code):
            lessons += [id_ for id_ in self._fitting if self._library.lessons[id_].domain == domain][:1]
        whole = not narrowed and (not (gaps or lessons) or (named and (domain != BASICS or not gaps)))
        lessons += self._stand_ins(domain if whole else None, outcomes)
        known = {s.outcome for at in self._background for s in self.phrases[at].senses if s.outcome} - set(outcomes)
        return Aim(self._goal, domain, outcomes, list(dict.fromkeys(lessons)), gaps, whole, known)

    def _wants(self, *roles: str) -> bool:
        return any(p.role in roles for at, p in enumerate(self.phrases) if at not in self._background)

    @cached_property
    def _about_code(self) -> bool:
        ours = [phrase for phrase in self.phrases if not phrase.has("subject", "technology")]
        return any(token.role in ("python", "programming") for phrase in ours for token in phrase.tokens)

    @cached_property
    def _decisive(self) -> set[str | None]:
        return {s.domain for phrase in self._wanted.values() for s in phrase.senses if s.kind in ("word", "topic")}

    @staticmethod
    def _points_to(phrase: Phrase, domain: str) -> bool:
        return any(sense.domain == domain for sense in phrase.senses)

    @staticmethod
    def _names_domain(phrase: Phrase, domain: str | None) -> bool:
        return any(sense.kind == "word" and sense.domain == domain and not sense.outcome for sense in phrase.senses)

    def _wants_another_technology(self) -> bool:
        """True for "loops in Java", but not for "from Java to Python" or "rename files on Linux"."""
        others = [at for at, phrase in self._wanted.items() if phrase.has("technology")]
        says_python = any(t.role == "python" for p in self._wanted.values() if p.has("word") for t in p.tokens)
        if not others or says_python or self._wants("python"):
            return False
        return any(map(self._is_tool, others)) or self._decisive.issubset(LANGUAGE_DOMAINS)

    def _is_tool(self, at: int) -> bool:
        phrase = self.phrases[at]
        follows = {*self._words_at(at - 1), phrase.words[0]} & {"in", "with", "using"}
        return bool(follows) or self._text.startswith(("로", "으로", "에서"), phrase.tokens[-1].end)

    def _words_at(self, at: int) -> list[str]:
        return self.phrases[at].words if 0 <= at < len(self.phrases) else []

    def _role_at(self, at: int) -> str:
        return self.phrases[at].role if 0 <= at < len(self.phrases) else "stop"

    def _is_asked(self, first: int, last: int) -> bool:
        """Whether these phrases stand as in "teach me X", "Python X", "X in Python", "loops and X" or "X 배우기"."""
        if self.phrases[first].tokens[0].determined:
            return False
        before = first - 2 if self._words_at(first - 1) in (["me"], ["us"]) else first - 1
        if self._role_at(before) in ("asking", "python"):
            return True
        if is_hangul(self.phrases[last].words[-1]):
            return self._role_at(last + 1) == "asking"
        if self._words_at(last + 1) in (["in"], ["with"]) and self._role_at(last + 2) == "python":
            return self._role_at(before) != "content"
        listed = self._words_at(before) == ["and"] and self._role_at(last + 1) == "stop" and before > 0
        return listed and any(sense.outcome for sense in self.phrases[before - 1].senses)

    @cached_property
    def _votes(self) -> dict[str, float]:
        votes: dict[str, float] = defaultdict(float)
        heard = set()
        for at, phrase in enumerate(self.phrases):
            if (key := (*(token.form for token in phrase.tokens), at in self._background)) not in heard:
                heard.add(key)
                for domain, weight in self._weights(at, phrase).items():
                    votes[domain] += weight if at in self._wanted else weight * FAINT
        return votes

    def _hint(self, phrase: Phrase, sense: Sense) -> float:
        return STRONG_HINT if sense.strong else CIRCUMSTANCE if self._lexicon.is_circumstance(phrase) else HINT

    def _weights(self, at: int, phrase: Phrase) -> dict[str, float]:
        weights: dict[str, float] = {}
        asked, decisive = self._is_asked(at, at), phrase.has("word", "topic")
        for sense in phrase.senses:
            if sense.domain:
                weight = self._hint(phrase, sense) if sense.kind == "hint" else WORD + TOOL * self._is_tool(at)
                weight = NEWCOMER if self._names_domain(phrase, BASICS) else weight
                weight += ASKED * asked + 0.1 * (len(phrase.tokens) - 1) * (not decisive)
                weights[sense.domain] = max(weight, weights.get(sense.domain, 0))
        if at in self._wanted and not phrase.has("subject", "technology"):
            domains = {self._library.lessons[id_].domain for id_ in self._index.about(phrase.words, 3, 1, NAMED)}
            for domain in filter(None, domains):
                if domain in weights or not phrase.senses:
                    weights[domain] = weights.get(domain, 0) + IN_A_LESSON / (1 if phrase.senses else len(domains))
        for domain in weights.keys() & LANGUAGE_DOMAINS:
            if domain == DESIGN and self._wants("programming"):
                weights[domain] += ASKED
            elif not (decisive or asked or self._about_code or any(sense.strong for sense in phrase.senses)):
                # In "a list of shops" or "my class", the language's own terms are everyday words.
                weights[domain] /= 2
        return weights

    @cached_property
    def _domain(self) -> str | None:
        if (fitting := self._fitting_added or self._fitting) and not any(self._decisive):
            domain = self._library.lessons[fitting[0]].domain
            if not self._votes or (self._fitting_added and (domain or not (self._desk_work or self._about_code))):
                return domain
        votes = dict(self._votes)
        query = [self._index.spellings(word) for word in self._words if self._index.has_word(word)]
        for (id_, _score), weight in zip(self._index.rank(query, len(SEARCH_HITS)), SEARCH_HITS, strict=False):
            if (domain := self._library.lessons[id_].domain) and domain in votes and not self._about_code:
                votes[domain] += weight
        if DATA in self._decisive and self._decisive & {"visualization", "sql", "machine-learning"}:
            # "Sales data" says what to work on, and "chart" or "predict" what to do.
            votes[DATA] -= HINT
        if self._about_code and BASICS in self._library.taxonomy.domains:
            votes[BASICS] = max(votes.get(BASICS, 0) + FAINT, PYTHON)
        # In a tie the later domain wins, being the more particular: "plot my data" is about plots.
        ranked = [domain for domain in reversed(self._library.taxonomy.domains) if domain in votes]
        return max(ranked, key=lambda domain: round(votes[domain], 6), default=None)

    def _outcomes(self, domain: str | None) -> list[str]:
        taxonomy = self._library.taxonomy
        named = {at for at, phrase in self._wanted.items() if self._names_domain(phrase, domain)}
        groups = []
        for at, phrase in self._wanted.items():
            # Beside "SQL", "joins" narrows the goal. Far from "data analysis", "combine" does not.
            pointed = (
                not named
                or domain == BASICS
                or self._is_asked(at, at)
                or bool(named & {at - 2, at - 1, at + 1, at + 2})
            )
            senses = [s for s in phrase.senses if s.kind == "word" or (pointed and s.domain in (domain, None))]
            here = [s.outcome for s in senses if s.outcome and s.domain in (domain, None)]
            other = [s for s in senses if s.domain not in (domain, None) and (s.outcome or s.domain != BASICS)]
            if here:
                groups.append((True, here))
            elif other and not self._points_to(phrase, domain or ""):
                first = other[0].outcome
                groups.append((False, [first] if first else taxonomy.outcomes_of(other[0].domain or "")[:1]))
        narrow = {outcome for is_here, group in groups if is_here and len(group) < BROAD for outcome in group}
        kept = [group for _is_here, group in groups if len(group) < BROAD or not narrow]
        place = {id_: at for at, id_ in enumerate(taxonomy.outcomes)}
        return list(dict.fromkeys(outcome for group in kept for outcome in sorted(group, key=place.__getitem__)))

    def _topics(self) -> Iterator[tuple[str, str | None]]:
        """The subjects that need a lesson of their own, as they were written, each with its domain if it has one."""
        for phrase in self._wanted.values():
            if domain := next((sense.domain for sense in phrase.senses if sense.kind == "topic"), None):
                yield self._text[phrase.tokens[0].start : phrase.tokens[-1].end], domain
        if self._fitting_added:
            return
        unknown = [at in self._wanted and not phrase.senses for at, phrase in enumerate(self.phrases)]
        for is_unknown, places in groupby(range(len(unknown)), unknown.__getitem__):
            run = list(places)
            if is_unknown and len(run) <= 3 and self._is_unlisted_topic(run[0], run[-1]):
                yield self._text[self.phrases[run[0]].tokens[0].start : self.phrases[run[-1]].tokens[-1].end], None

    def _is_unlisted_topic(self, first: int, last: int) -> bool:
        """Everyday goals are full of words that no lesson has, so only one in the place of a subject counts."""
        token, word = self.phrases[first].tokens[0], self.phrases[last].words[-1]
        if is_hangul(word):
            follows_python = (
                self._role_at(first - 1) == "python" and self.phrases[first - 1].tokens[0].end + 1 == token.start
            )
            return (
                follows_python
                and len(word) > 1
                and self._role_at(last + 1) in ("asking", "stop")
                and word[-1] not in "히게로서"
            )
        if len(word) < 3 or word.endswith("ly") or not word[0].isalpha():
            return False
        if language_of(self._text) == "ko":
            return True
        is_tool = self._words_at(first - 1) == ["using"] and not token.determined
        is_plain = self._role_at(last + 1) != "content" and not re.match("'", self._text[token.end :])
        return is_plain and (is_tool or self._is_asked(first, last))

    def _covering(self, topic: str, domain: str | None) -> list[str]:
        found = self._index.about(words_of(topic), 10)
        return [
            id_ for id_ in found if id_ in self._library.added or domain in (None, self._library.lessons[id_].domain)
        ]

    @cached_property
    def _words(self) -> list[str]:
        tokens = [token for phrase in self._wanted.values() for token in phrase.tokens]
        return [token.text for token in tokens if token.role == "content"]

    @cached_property
    def _fitting(self) -> list[str]:
        """Lessons whose title and keywords hold most of the goal."""
        if any(phrase.has("subject") for phrase in self._wanted.values()):
            return []
        return self._index.about(self._words, MAX_FITTING, 0.7, NAMED)

    @cached_property
    def _fitting_added(self) -> list[str]:
        """The same among instructors' and personal lessons, which may be about anything."""
        if not self._library.added:
            return []
        off_topic = [
            p.words for p in self._wanted.values() if p.has("technology") or (p.has("subject") and not self._about_code)
        ]
        found = self._index.about(self._words, 20, 0.5, NAMED)
        # Half of "guitar loops" is in a lesson on loops, but not the half that matters.
        unknown = [word for p in self._wanted.values() if not p.senses for word in p.words]
        if off_topic:
            holding = self._index.about([word for words in off_topic for word in words] + unknown, 20, 0.5, NAMED)
            found = [id_ for id_ in found if id_ in holding]
        return [id_ for id_ in found if id_ in self._library.added][:MAX_FITTING]

    def _stand_ins(self, domain: str | None, outcomes: list[str]) -> list[str]:
        """In a library with outcome ids of its own, the lessons that go by the name of a domain or an outcome of ours."""
        library, taxonomy = self._library, self._library.taxonomy
        subjects = [(taxonomy.outcomes[id_], 1) for id_ in outcomes if not library.teaching(id_)]
        found: list[str] = []
        for subject, limit in [
            *subjects,
            *([(taxonomy.domains[domain], MAX_STAND_INS)] if domain and not library.in_domain(domain) else []),
        ]:
            said = [
                p.words
                for p in self._wanted.values()
                if any(s.kind == "word" and subject.id in (s.outcome, s.domain) for s in p.senses)
            ]
            names = [*said, *(words_of(name) for name in (*subject.label.values(), *subject.words))]
            lessons = (self._index.about(name, limit, 1, NAMED) for name in names)
            added = ([id_ for id_ in ids if id_ in library.added] for ids in lessons)
            found += sorted(next(filter(None, added), []), key=library.place.__getitem__)
        return found
