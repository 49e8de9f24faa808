"""What can be learned: domains, outcomes, what comes before what, and the words that people use for each."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter
from typing import Annotated, TypeVar

from pydantic import BeforeValidator, Field

from codaro_jupyter.curriculum.fields import Many, Name, Part, Text
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import Language, _


def _as_phrases(value: object) -> object:
    if isinstance(value, str):
        return [phrase.strip() for phrase in re.split("[,\n]", value) if phrase.strip()]
    return value


Phrases = Annotated[list[Text], BeforeValidator(_as_phrases)]
Label = Annotated[
    dict[Language, Text], BeforeValidator(lambda value: value if isinstance(value, dict) else {"en": value})
]


class Subject(Part):
    id: Name
    label: Label = {}
    """One text, or one for each language."""
    words: Phrases = []
    """Words and phrases that settle it: someone who says one of them means this."""
    hints: Phrases = []
    """Words that point here, but have other meanings too."""

    def label_in(self, language: Language) -> str:
        return self.label.get(language) or next(iter(self.label.values()), self.id)


class Outcome(Subject):
    domain: Name | None = None
    prerequisites: Many[Name] = []


class Domain(Subject):
    strong_hints: Phrases = []
    """Hints that seldom point anywhere else, and count double."""
    topics: Phrases = []
    """Subjects that belong here but need a lesson of their own. While there is none, a plan reports a gap."""
    outcomes: Many[Name] = []
    """Outcomes of other domains that are part of this one too."""


class NotTaught(Part):
    subjects: Phrases = []
    """Declined unless the goal also names something that is taught, as in "scrape cooking sites"."""
    technologies: Phrases = []
    """Declined even then, as in "loops in Java", unless the goal asks for Python."""


class LessonFacts(Part):
    outcomes: Many[Name] = []
    prerequisites: Many[Name] = []
    minutes: Annotated[int, Field(gt=0)] | None = None
    project: bool = False


class TaxonomyFile(Part):
    domains: list[Domain] = []
    outcomes: list[Outcome] = []
    not_taught: NotTaught = Field(default_factory=NotTaught)
    lessons: dict[Name, LessonFacts] = {}
    """By lesson id: what to use where the lesson's own `meta` says nothing."""


S = TypeVar("S", bound=Subject)


def _merged(known: dict[str, S], more: Iterable[S]) -> dict[str, S]:
    """An id that is already known gains the new words, and takes any other field that is given."""
    merged = dict(known)
    for subject in more:
        if old := merged.get(subject.id):
            given = {name: value for name, value in subject if value}
            lists = ("words", "strong_hints", "hints", "topics")
            given |= {name: getattr(old, name) + given[name] for name in lists if name in given}
            subject = old.model_copy(update=given | {"label": old.label | subject.label})
        merged[subject.id] = subject
    return merged


@dataclass(frozen=True)
class Taxonomy:
    """Domains and outcomes by id, in teaching order."""

    domains: dict[str, Domain] = field(default_factory=dict)
    outcomes: dict[str, Outcome] = field(default_factory=dict)
    not_taught: NotTaught = field(default_factory=NotTaught)
    lessons: dict[str, LessonFacts] = field(default_factory=dict)

    def label(self, subject_id: str, language: Language = "en") -> str:
        """The name of an outcome or a domain. An outcome that is a lesson's own goes by its id."""
        subject = self.outcomes.get(subject_id) or self.domains.get(subject_id)
        return subject.label_in(language) if subject else subject_id

    def outcomes_of(self, domain_id: str) -> list[str]:
        own = [outcome.id for outcome in self.outcomes.values() if outcome.domain == domain_id]
        shared = self.domains[domain_id].outcomes if domain_id in self.domains else []
        return list(dict.fromkeys(shared + own))

    def domain_of(self, outcomes: Iterable[str]) -> str | None:
        """The domain of the first of these outcomes that has one."""
        return next((known.domain for id_ in outcomes if (known := self.outcomes.get(id_)) and known.domain), None)

    def extended(self, file: TaxonomyFile, name: str) -> "Taxonomy":
        """This taxonomy with one more file. `name` is what errors call the file."""
        not_taught = NotTaught.model_construct(
            subjects=self.not_taught.subjects + file.not_taught.subjects,
            technologies=self.not_taught.technologies + file.not_taught.technologies,
        )
        domains, outcomes = _merged(self.domains, file.domains), _merged(self.outcomes, file.outcomes)
        for outcome in file.outcomes:
            if outcome.domain and outcome.domain not in domains:
                raise InputError(
                    _(
                        "{name}: the outcome {id} names the domain {domain}, which does not exist. Use one of: {known}.",
                        name=name,
                        id=outcome.id,
                        domain=outcome.domain,
                        known=", ".join(domains),
                    )
                )
        try:
            TopologicalSorter({id_: outcome.prerequisites for id_, outcome in outcomes.items()}).prepare()
        except CycleError as error:
            circle = " → ".join(error.args[1])
            raise InputError(
                _("{name}: these prerequisites go round in a circle: {circle}. Remove one.", name=name, circle=circle)
            ) from None
        return Taxonomy(domains, outcomes, not_taught, self.lessons | file.lessons)
