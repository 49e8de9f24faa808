"""Work that was handed in. It is on disk before it is acknowledged, and is graded from there, also after a restart."""

import asyncio
import logging
import time
from typing import NamedTuple

from codaro_jupyter.classroom.records import RegradedWork
from codaro_jupyter.classroom.remote_api import HandedInWork, WorkUpload
from codaro_jupyter.classroom.store import ClassStore
from codaro_jupyter.errors import CodaroError, InputError
from codaro_jupyter.hub.graders import Graders
from codaro_jupyter.hub.lessons import ClassLessons
from codaro_jupyter.i18n import _

MAX_WAITING = 20
PAUSE_AFTER_FAULT = 30
_ONE = "class_id = ? AND learner = ? AND id = ?"


class _Key(NamedTuple):
    class_id: str
    learner: str
    id: str


def is_graded(store: ClassStore, class_id: str, lesson_id: str) -> bool | None:
    """None if it is not assigned."""
    return max((given.graded for given in store.assignments(class_id) if lesson_id in given.lessons), default=None)


class Submissions:
    def __init__(self, store: ClassStore, lessons: ClassLessons, graders: Graders) -> None:
        self._store, self._database, self._lessons, self._graders = store, store.database, lessons, graders
        self._wake = asyncio.Event()
        self._taken: set[_Key] = set()
        self._database.rows("UPDATE submissions SET state = 'waiting' WHERE state = 'failed' AND body <> ''")

    async def add(self, learner: str, work: WorkUpload) -> None:
        await asyncio.to_thread(self._add, _Key(work.class_id, learner, work.id), work)
        self._wake.set()

    def _add(self, key: _Key, work: WorkUpload) -> None:
        body = work.model_dump_json()
        with self._database.held():
            if self._database.rows(f"SELECT 1 FROM submissions WHERE {_ONE}", *key):
                return
            if self.waiting(key.learner) >= MAX_WAITING:
                raise InputError(_("Your earlier work is still being graded. Hand this in when that is done."))
            with self._database.transaction():
                # Of graded work, only the latest notebook is needed again.
                settled = "class_id = ? AND learner = ? AND lesson = ? AND state <> 'waiting'"
                self._database.rows(f"UPDATE submissions SET body = '' WHERE {settled}", *key[:2], work.lesson)
                self._database.insert("submissions", [(*key, work.lesson, time.time(), "waiting", "", body)])

    async def grade_again(self, class_id: str, lesson_id: str) -> None:
        query = "UPDATE submissions SET state = 'waiting' WHERE class_id = ? AND lesson = ? AND body <> ''"
        await asyncio.to_thread(self._database.rows, query, class_id, lesson_id)
        self._wake.set()

    def waiting(self, learner: str | None = None) -> int:
        query = "SELECT count(*) FROM submissions WHERE state = 'waiting' AND learner = coalesce(?, learner)"
        return int(self._database.rows(query, learner)[0][0])

    def latest(self, class_id: str, learner: str) -> dict[str, HandedInWork]:
        """By lesson."""
        query = (
            "SELECT lesson, moment, state, problem FROM submissions WHERE class_id = ? AND learner = ? ORDER BY moment"
        )
        with self._database.held():
            rows = self._database.rows(query, class_id, learner)
            scores = self._store.scores(class_id, learner) if rows else []
        found = {lesson: HandedInWork(at=at, state=state, problem=problem) for lesson, at, state, problem in rows}
        for score in scores:
            if (work := found.get(score.lesson)) and work.state == "graded":
                work.score, work.max_score = score.score, score.max_score
        return found

    async def run(self) -> None:
        """One of these for each grader."""
        waiting = "SELECT class_id, learner, id FROM submissions WHERE state = 'waiting' ORDER BY moment LIMIT ?"
        while True:
            try:
                self._wake.clear()
                rows = await asyncio.to_thread(self._database.rows, waiting, len(self._taken) + 1)
                if key := next((_Key(*row) for row in rows if _Key(*row) not in self._taken), None):
                    self._taken.add(key)
                    self._wake.set()
                    try:
                        await self._grade(key)
                    finally:
                        self._taken.discard(key)
                else:
                    await self._wake.wait()
            except Exception:
                logging.getLogger(__name__).exception("Grading is paused")
                await asyncio.sleep(PAUSE_AFTER_FAULT)

    async def _grade(self, key: _Key) -> None:
        query = f"SELECT moment, body FROM submissions WHERE {_ONE} AND state = 'waiting'"
        for received_at, body in await asyncio.to_thread(self._database.rows, query, *key):
            work = await asyncio.to_thread(WorkUpload.model_validate_json, body)
            version = self._lessons.digest(key.class_id, work.lesson, graded=True)
            result: RegradedWork | CodaroError
            try:
                whole = await asyncio.to_thread(self._lessons.whole, key.class_id, work.lesson)
                result = await self._graders.grade(whole, work, received_at)
            except CodaroError as error:
                result = error
            await asyncio.to_thread(self._settle, key, work.lesson, version, result)

    def _settle(self, key: _Key, lesson_id: str, version: str, result: RegradedWork | CodaroError) -> None:
        with self._database.transaction():
            # Meanwhile the learner may have been erased, or the lesson replaced.
            is_there = self._database.rows(f"SELECT 1 FROM submissions WHERE {_ONE}", *key)
            if not is_there or version != self._lessons.digest(key.class_id, lesson_id, graded=True):
                return
            if isinstance(result, RegradedWork):
                if is_graded(self._store, key.class_id, lesson_id) is not False:
                    # Feedback quotes what the code gave or raised, which a learner could fill from a hidden file.
                    for exercise in result.exercises:
                        exercise.feedback = ""
                # After a lesson changes, the new grade of a submission takes the place of its old one.
                earlier = self._store.regraded(key.class_id, key.learner)
                same = [w for w in earlier if (w.lesson, w.submitted_at) == (result.lesson, result.submitted_at)]
                self._store.remove_regraded(key.class_id, [(key.learner, work) for work in same])
                self._store.add_regraded(key.class_id, [(key.learner, result)])
            state, problem = ("graded", "") if isinstance(result, RegradedWork) else ("failed", str(result))
            self._database.rows(f"UPDATE submissions SET state = ?, problem = ? WHERE {_ONE}", state, problem, *key)
