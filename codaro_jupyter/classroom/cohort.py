"""A class's members with their summaries at one moment. The views are computed from this, with no lock held."""

import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from codaro_jupyter.classroom.fold import Summary, Work
from codaro_jupyter.classroom.ledger import REPORTED, Stream
from codaro_jupyter.classroom.records import ClassInfo, ClassMember, Evidence
from codaro_jupyter.classroom.store import ClassStore
from codaro_jupyter.classroom.titles import Titles
from codaro_jupyter.classroom.views import LearnerName

WEEK = 7 * 86400
BOTH: tuple[Evidence, ...] = ("reported", "regraded")


@dataclass(frozen=True)
class Person:
    member: ClassMember
    reported: Summary
    regraded: Summary

    def by(self, evidence: Evidence) -> Summary:
        return self.reported if evidence == "reported" else self.regraded

    @property
    def named(self) -> LearnerName:
        return LearnerName(learner=self.member.learner, name=self.member.name)

    @property
    def last_at(self) -> float:
        return max(self.reported.details.last_at, self.regraded.details.last_at)

    def stuck(self, since: float = 0) -> list[Work]:
        """The latest first. An exercise that has since passed in a submission holds nobody up."""
        found = [work for work in self.reported.unsolved if work.stuck and work.at >= since]
        passed = {(w.lesson, w.section) for w in self.regraded.work if w.solved} if found else set()
        return sorted((work for work in found if (work.lesson, work.section) not in passed), key=lambda work: -work.at)

    def failed(self) -> list[Work]:
        """Tried in a submission, and passed in none."""
        return [work for work in self.regraded.unsolved if work.wrong]


class Cohort:
    def __init__(
        self, store: ClassStore, titles: Titles, info: ClassInfo, members: Sequence[ClassMember] | None = None
    ) -> None:
        self.store, self.titles, self.info = store, titles, info
        with store.database.held():
            members = store.members(info.id) if members is None else members
            found = store.ledger.summaries([self.stream(member, kind) for member in members for kind in BOTH])
        self.people = list(map(Person, members, found[::2], found[1::2]))

    def stream(self, member: ClassMember, evidence: Evidence) -> Stream:
        return Stream(REPORTED if evidence == "reported" else self.info.id, member.learner)

    def in_need(self, evidence: Evidence) -> dict[str, list[Person]]:
        """By outcome, those who struggle with it or have left one of its exercises failing.

        Mastery alone is not enough: easy passes hide the one exercise that half of the class gave up on.
        """
        outcomes_of = cache(self.titles.outcomes_of)
        found: defaultdict[str, list[Person]] = defaultdict(list)
        for person in self.people:
            failing = person.stuck() if evidence == "reported" else person.failed()
            weak = {name for name, cell in person.by(evidence).cells.items() if cell.level == "s"}
            for name in weak.union(*(outcomes_of(work.lesson, work.section) for work in failing)):
                found[name].append(person)
        return found

    def evidence(self, asked: Evidence | None) -> Evidence:
        return asked or next((kind for kind in BOTH if any(p.by(kind).cells for p in self.people)), "reported")

    @cached_property
    def as_of(self) -> float:
        """The latest self-reported activity, so that files handed in a while ago still show who was stuck."""
        return min(max((person.reported.details.last_at for person in self.people), default=0), time.time())

    @property
    def recently(self) -> float:
        return max(self.as_of - WEEK, 1)
