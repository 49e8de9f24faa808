"""Each class's lessons: the bundled ones, and over them those that its teachers have shared."""

import asyncio
import shutil
from collections import defaultdict
from pathlib import Path

from codaro_jupyter.about import VERSION
from codaro_jupyter.classroom.database import Database
from codaro_jupyter.classroom.remote_api import PackedLesson
from codaro_jupyter.classroom.remote_lessons import digest_of, pack, unpack
from codaro_jupyter.classroom.titles import Titles
from codaro_jupyter.curriculum.catalog import Catalog
from codaro_jupyter.hub.graders import Graders
from codaro_jupyter.paths import bundled, file_stem


def bundled_titles(cache: Path) -> Titles:
    return Titles(Catalog([bundled("curricula")], cache))


class ClassLessons:
    """The database holds the lessons. The folders under `cache` are a copy for the catalogs, made at each start."""

    def __init__(self, database: Database, cache: Path, common: Titles, graders: Graders) -> None:
        self.common = common
        self._database, self._cache, self._graders = database, cache, graders
        self._titles: dict[str, Titles] = {}
        self._digests: defaultdict[str, dict[str, str]] = defaultdict(dict)
        self._editions: dict[str, PackedLesson] = {}
        self._building: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        shutil.rmtree(cache / "shared", ignore_errors=True)
        for class_id, lesson_id, body in database.rows("SELECT class_id, lesson, body FROM shared_lessons"):
            self._lay(class_id, lesson_id, PackedLesson.model_validate_json(body))

    def titles(self, class_id: str) -> Titles:
        return self._titles.get(class_id, self.common)

    def digest(self, class_id: str, lesson_id: str, graded: bool) -> str:
        shared = self._digests[class_id].get(lesson_id, "")
        return f"edition {VERSION} {shared}" if graded else shared

    def share(self, class_id: str, lesson_id: str, packed: PackedLesson) -> bool:
        """Whether it differs from what the class had."""
        if self._digests[class_id].get(lesson_id) == (digest := digest_of(packed)):
            return False
        with self._database.held():
            with self._database.transaction():
                self._database.rows("DELETE FROM shared_lessons WHERE class_id = ? AND lesson = ?", class_id, lesson_id)
                self._database.insert("shared_lessons", [(class_id, lesson_id, digest, packed.model_dump_json())])
            self._lay(class_id, lesson_id, packed)
        self.titles(class_id).catalog.refresh()
        return True

    def forget(self, class_id: str) -> None:
        self._titles.pop(class_id, None)
        self._digests.pop(class_id, None)
        shutil.rmtree(self._folder(class_id), ignore_errors=True)

    def _folder(self, class_id: str) -> Path:
        return self._cache / "shared" / file_stem(class_id)

    def _lay(self, class_id: str, lesson_id: str, packed: PackedLesson) -> None:
        unpack(self._folder(class_id), lesson_id, packed)
        self._digests[class_id][lesson_id] = digest_of(packed)
        if class_id not in self._titles:
            self._titles[class_id] = Titles(Catalog([bundled("curricula"), self._folder(class_id)], self._cache))

    def whole(self, class_id: str, lesson_id: str) -> PackedLesson:
        query = "SELECT body FROM shared_lessons WHERE class_id = ? AND lesson = ?"
        for (body,) in self._database.rows(query, class_id, lesson_id):
            return PackedLesson.model_validate_json(body)
        return pack(self.common.catalog.lesson(lesson_id))

    async def edition(self, whole: PackedLesson) -> PackedLesson:
        async with self._building[digest := digest_of(whole)]:
            if digest not in self._editions:
                self._editions[digest] = await self._graders.edition(whole)
        return self._editions[digest]
