"""The class store: classes, members, assignments, events, re-graded work and gradebooks, in one DuckDB file.

    store = ClassStore(path)                   # a service: holds the file until `close`
    store = ClassStore(path, shared=True)      # a laptop: holds it for one call, and waits for other processes
    store.save_class(ClassInfo(id="a", name="Class A", origin="hub"))
    store.set_learners("a", ["learner-1", "learner-2"])
    store.add_events("learner-1", events)      # on disk when it returns
    store.add_regraded("a", [("learner-1", regraded_work(lesson, submission, submitted_at))])

It is synchronous and thread-safe, and checks nobody's rights: `local.LocalClasses` does that, and builds the views.
"""

import json
import time
from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import starmap
from pathlib import Path
from typing import Self

from codaro_jupyter.classroom.database import LISTED, Database
from codaro_jupyter.classroom.ledger import REPORTED, Ledger, Stream, digest_of
from codaro_jupyter.classroom.records import (
    ClassAccess,
    ClassAssignment,
    ClassInfo,
    ClassMember,
    ClassScore,
    EventsTaken,
    LearnerExport,
    LearnerInClass,
    RegradedWork,
)
from codaro_jupyter.classroom.regraded import as_events, id_of
from codaro_jupyter.classroom.sheets.store import SheetStore
from codaro_jupyter.errors import NotFoundError
from codaro_jupyter.i18n import _
from codaro_jupyter.learner.mastery import DEFAULT_MODEL, MasteryModel
from codaro_jupyter.store.events import Event

SCORES_KEPT = 50_000
RECENT = 3000


def no_such_class(class_id: str) -> NotFoundError:
    return NotFoundError(_("You have no class with the id {id}.", id=class_id))


class ClassStore:
    def __init__(self, path: Path, *, shared: bool = False, model: MasteryModel = DEFAULT_MODEL) -> None:
        self.database = Database(path, shared=shared)
        """For `backup`, `restore`, `transaction`, and tables of one's own (see `migrations`). It opens on first use."""
        self.ledger = Ledger(self.database, model)
        self.sheets = SheetStore(self.database)
        # A gradebook reads every score again for each one that is typed.
        self._read_score = lru_cache(SCORES_KEPT)(_read_score)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()

    def close(self) -> None:
        self.database.close()

    def recently_active(self) -> list[Stream]:
        """The latest first. A service reads their summaries when it starts."""
        recent = "SELECT learner FROM events WHERE class_id = ? GROUP BY learner ORDER BY max(moment) DESC LIMIT ?"
        return [Stream(REPORTED, learner) for (learner,) in self.database.rows(recent, REPORTED, RECENT)]

    def classes(self) -> list[ClassInfo]:
        """The newest first."""
        found = [ClassInfo.model_validate_json(body) for (body,) in self.database.rows("SELECT body FROM classes")]
        return sorted(found, key=lambda info: -info.created_at)

    def info(self, class_id: str) -> ClassInfo:
        for (body,) in self.database.rows("SELECT body FROM classes WHERE class_id = ?", class_id):
            return ClassInfo.model_validate_json(body)
        raise no_such_class(class_id)

    def save_class(self, info: ClassInfo) -> None:
        with self.database.transaction():
            self.database.rows("DELETE FROM classes WHERE class_id = ?", info.id)
            self.database.insert("classes", [(info.id, info.model_dump_json())])

    def delete_class(self, class_id: str) -> None:
        """With its work. Events go too, but for a Hub's learners, whose events are their own and not a class's."""
        with self.database.held():
            with self.database.transaction():
                if self.info(class_id).origin != "hub":
                    only_here = "SELECT learner FROM members GROUP BY learner HAVING bool_and(class_id = ?)"
                    for table in ("events", "summaries"):
                        self.database.rows(f"DELETE FROM {table} WHERE learner IN ({only_here})", class_id)
                self.database.delete_everywhere("class_id", class_id)
            self.database.rewrite()

    def members(self, class_id: str) -> list[ClassMember]:
        """By name."""
        rows = self.database.rows("SELECT body FROM members WHERE class_id = ?", class_id)
        found = [ClassMember.model_validate_json(body) for (body,) in rows]
        return sorted(found, key=lambda member: (member.name.casefold(), member.learner))

    def sizes(self) -> dict[str, int]:
        """The number of members of each class that has any."""
        return dict(self.database.rows("SELECT class_id, count(*) FROM members GROUP BY class_id"))

    def memberships(self, learner: str) -> dict[str, ClassMember]:
        """By class id."""
        rows = self.database.rows("SELECT class_id, body FROM members WHERE learner = ?", learner)
        return {class_id: ClassMember.model_validate_json(body) for class_id, body in rows}

    def save_members(self, class_id: str, members: Sequence[ClassMember]) -> None:
        """Add these, or replace their details."""
        bodies = {member.learner: member.model_dump_json() for member in members}
        with self.database.transaction():
            self.remove_members(class_id, bodies)
            self.database.insert("members", [(class_id, learner, body) for learner, body in bodies.items()])

    def remove_members(self, class_id: str, learners: Collection[str]) -> None:
        """Their work is kept, and is there again if they come back."""
        with self.database.transaction():
            query = f"DELETE FROM members WHERE class_id = ? AND learner IN {LISTED}"
            self.database.rows(query, class_id, json.dumps(list(learners)))

    def set_learners(self, class_id: str, logins: Collection[str]) -> None:
        """Make the members exactly these users, as in a Hub group. Those who stay keep their details."""
        with self.database.held():
            known = {member.learner for member in self.members(class_id)}
            if known != set(logins):
                with self.database.transaction():
                    self.remove_members(class_id, known - set(logins))
                    new = [ClassMember(learner=name, name=name, login=name) for name in logins if name not in known]
                    self.save_members(class_id, new)

    def assignments(self, class_id: str) -> list[ClassAssignment]:
        """By due date; those with none come last."""
        rows = self.database.rows("SELECT body FROM assignments WHERE class_id = ?", class_id)
        found = [ClassAssignment.model_validate_json(body) for (body,) in rows]
        return sorted(found, key=lambda one: (one.due is None, one.due, one.assigned_at))

    def save_assignment(self, assignment: ClassAssignment) -> None:
        with self.database.transaction():
            self.remove_assignment(assignment.class_id, assignment.id)
            self.database.insert("assignments", [(assignment.class_id, assignment.id, assignment.model_dump_json())])

    def remove_assignment(self, class_id: str, assignment_id: str) -> None:
        with self.database.transaction():
            self.database.rows("DELETE FROM assignments WHERE class_id = ? AND id = ?", class_id, assignment_id)

    def add_events(self, learner: str, events: Sequence[Event]) -> EventsTaken:
        """Self-reported events, in any order. One whose id this learner has already sent is passed over."""
        return self.ledger.add([(Stream(REPORTED, learner), events)])[0]

    def add_regraded(self, class_id: str, works: Sequence[tuple[str, RegradedWork]]) -> int:
        """Each with its learner. Gives the number that were new. They never mix with self-reported events."""
        with self.database.transaction():
            known = set(self.database.rows("SELECT learner, id FROM regraded WHERE class_id = ?", class_id))
            new = {key: work for learner, work in works if (key := (learner, id_of(work))) not in known}
            rows = [
                (
                    *(class_id, learner, id_, work.lesson, work.submitted_at or work.graded_at),
                    *(_score(learner, work).model_dump_json(), work.model_dump_json()),
                )
                for (learner, id_), work in new.items()
            ]
            self.database.insert("regraded", rows)
            self.ledger.add([(Stream(class_id, learner), as_events(work)) for (learner, _id), work in new.items()])
        return len(new)

    def regraded(self, class_id: str, learner: str) -> list[RegradedWork]:
        """The earliest first."""
        query = "SELECT body FROM regraded WHERE class_id = ? AND learner = ? ORDER BY moment, rowid"
        return [RegradedWork.model_validate_json(body) for (body,) in self.database.rows(query, class_id, learner)]

    def remove_regraded(self, class_id: str, works: Sequence[tuple[str, RegradedWork]]) -> None:
        """With the evidence that they gave."""
        with self.database.transaction():
            for learner, work in works:
                for table in ("regraded", "events"):
                    query = f"DELETE FROM {table} WHERE class_id = ? AND learner = ? AND starts_with(id, ?)"
                    self.database.rows(query, class_id, learner, id_of(work))
                self.ledger.forget(Stream(class_id, learner))

    def scores(self, class_id: str, learner: str | None = None) -> list[ClassScore]:
        """The latest submission of each lesson by each member, or by one. Callers share them: change none."""
        query = """
            SELECT last(score ORDER BY moment, regraded.rowid), count(*)
            FROM regraded SEMI JOIN members USING (class_id, learner)
            WHERE class_id = ? AND learner = coalesce(?, learner) GROUP BY learner, lesson ORDER BY learner, lesson
        """
        rows = self.database.rows(query, class_id, learner)
        return list(starmap(self._read_score, rows))

    def log_access(self, access: ClassAccess) -> None:
        self.database.insert("accesses", [(access.class_id, access.learner, access.model_dump_json())])

    def accesses(self, class_id: str, limit: int = 200) -> list[ClassAccess]:
        """The latest first."""
        query = "SELECT body FROM accesses WHERE class_id = ? ORDER BY rowid DESC LIMIT ?"
        return [ClassAccess.model_validate_json(body) for (body,) in self.database.rows(query, class_id, limit)]

    def classes_holding(self, learner: str) -> set[str]:
        """Those that the learner is in, or has graded work or grades in."""
        tables = ("members", "regraded", "typed", "committed")
        query = " UNION ".join(f"SELECT class_id FROM {table} WHERE learner = $1" for table in tables)
        return {class_id for (class_id,) in self.database.rows(query, learner)}

    def export_learner(
        self, learner: str, only: Collection[str] | None = None, *, gradebook: bool = True
    ) -> LearnerExport:
        """Everything about them; with `only`, nothing of other classes than these."""
        with self.database.held():
            members, classes = self.memberships(learner), []
            for class_id in sorted(self.classes_holding(learner)):
                if only is None or class_id in only:
                    part = LearnerInClass(
                        info=self.info(class_id),
                        member=members.get(class_id),
                        regraded=self.regraded(class_id, learner),
                        gradebook=list(self.sheets.values_of(class_id, learner)) if gradebook else [],
                    )
                    classes.append(part)
            logged = self.database.rows("SELECT body FROM accesses WHERE learner = ? ORDER BY rowid", learner)
            accesses = [ClassAccess.model_validate_json(body) for (body,) in logged]
            return LearnerExport(
                learner=next((c.member.login or c.member.name for c in classes if c.member), learner),
                events=self.ledger.events(Stream(REPORTED, learner)),
                classes=classes,
                accesses=[access for access in accesses if only is None or access.class_id in only],
            )

    def erase_learner(self, learner: str) -> None:
        """From every table, and from the file's bytes. Their earlier events are refused if their server sends them again."""
        with self.database.held():
            with self.database.transaction():
                self.database.delete_everywhere("learner", learner)
                self.database.insert("erasures", [(digest_of(learner), time.time())])
            self.database.rewrite()


def _read_score(body: str, submissions: int) -> ClassScore:
    score = ClassScore.model_validate_json(body)
    if score.submissions != submissions:  # Setting a field costs as much as reading the row.
        score.submissions = submissions
    return score


def _score(learner: str, work: RegradedWork) -> ClassScore:
    sections = {exercise.section: exercise.score for exercise in work.exercises}
    return ClassScore(learner=learner, submissions=1, sections=sections, **work.model_dump(exclude={"exercises"}))
