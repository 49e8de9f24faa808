"""Processes that run lessons in the sandbox, so that reading and judging learners' code never holds up the service."""

import asyncio
import base64
import logging
import multiprocessing
import signal
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path

from codaro_jupyter.authoring.edition import learner_edition
from codaro_jupyter.checks.checker import Checker
from codaro_jupyter.classroom.grades import Submission
from codaro_jupyter.classroom.marker import Marker
from codaro_jupyter.classroom.records import RegradedWork
from codaro_jupyter.classroom.regraded import regraded_work
from codaro_jupyter.classroom.remote_api import PackedLesson, WorkUpload
from codaro_jupyter.classroom.remote_lessons import pack
from codaro_jupyter.curriculum.loading import parse_lesson
from codaro_jupyter.curriculum.model import Lesson
from codaro_jupyter.errors import CodaroError, InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.paths import inside, write_whole
from codaro_jupyter.sandbox.pool import Sandbox
from codaro_jupyter.workspace.lesson_environments import lesson_interpreter

JOB_SECONDS = 1800


@dataclass(frozen=True)
class Workshop:
    data_dir: Path
    installable: frozenset[str]
    """Installing a package runs its code beside the keys, so a teacher's lesson cannot have just any installed."""
    memory_mb: int
    check_seconds: float


class _Bench:
    """The inside of one process."""

    def __init__(self, workshop: Workshop) -> None:
        self._workshop = workshop
        self.checkers: dict[str, Checker] = {}
        self._lesson = lru_cache(32)(lambda yaml: parse_lesson(yaml, "lesson"))

    def _checker(self, lesson: Lesson) -> Checker:
        shop, cache = self._workshop, self._workshop.data_dir / "cache"
        python = lesson_interpreter([name for name in lesson.meta.packages if name in shop.installable], cache)
        if python not in self.checkers:
            private = [shop.data_dir, shop.data_dir.parent]
            sandbox = Sandbox(python, private=private, memory_mb=shop.memory_mb, cache_dir=cache)
            self.checkers[python] = Checker(sandbox.keep_sweeping(), shop.check_seconds)
        checker = self.checkers[python]
        if checker.sandbox.warm(checker.planner(lesson).modules).level() == "audit":
            raise CodaroError(
                _("The Hub's machine cannot confine code, so nothing is run there. Tell whoever runs it.")
            )
        return checker

    def edition(self, whole: PackedLesson) -> PackedLesson:
        lesson = self._lesson(whole.yaml)
        return PackedLesson(yaml=pack(learner_edition(lesson, self._checker(lesson))).yaml, overlays=whole.overlays)

    def grade(self, whole: PackedLesson, work: WorkUpload, received_at: float) -> RegradedWork:
        lesson = self._lesson(whole.yaml)
        with tempfile.TemporaryDirectory(prefix="codaro-work-") as folder:
            try:
                for name, content in work.files.items():
                    write_whole(inside(Path(folder), name), base64.b64decode(content))
            except OSError:
                raise InputError(
                    _("The files that were handed in with this notebook cannot be laid out beside it.")
                ) from None
            grades = Marker(lesson, self._checker(lesson)).mark(work.notebook, Path(folder))
        return regraded_work(lesson, Submission.of("", "", grades), received_at)


def _work(pipe: Connection, workshop: Workshop) -> None:
    """It ends with the pipe, and so with the service, however that ends."""
    bench = _Bench(workshop)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, ConnectionError):
        while True:
            name, arguments = pipe.recv()
            try:
                answer = getattr(bench, name)(*arguments)
            except CodaroError as error:
                answer = (InputError if isinstance(error, InputError) else CodaroError)(str(error))
            except Exception:
                logging.getLogger(__name__).exception("A grader failed")
                answer = _broke()
            pipe.send(answer)
    for checker in bench.checkers.values():
        checker.sandbox.restart()


def _broke() -> CodaroError:
    return CodaroError(_("The grader failed. Try again, and tell whoever runs the Hub if it happens again."))


class _Grader:
    def __init__(self, workshop: Workshop) -> None:
        self._workshop = workshop
        self._running: tuple[BaseProcess, Connection] | None = None

    def run(self, name: str, arguments: Sequence[object]) -> object:
        if self._running is None or not self._running[0].is_alive():
            # Not a fork: that would inherit the keys and the database.
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            self._running = context.Process(target=_work, args=(theirs, self._workshop), daemon=True), ours
            self._running[0].start()
            theirs.close()
        pipe = self._running[1]
        with suppress(EOFError, OSError):
            pipe.send((name, arguments))
            if pipe.poll(JOB_SECONDS):
                return pipe.recv()
        self.stop(0)
        return _broke()

    def stop(self, patience: float) -> None:
        running, self._running = self._running, None
        if running:
            running[1].close()
            running[0].join(patience)
            running[0].kill()


class Graders:
    """Each process starts when it is first needed. Callers are served in turn."""

    def __init__(self, workshop: Workshop, count: int) -> None:
        self._all = [_Grader(workshop) for _n in range(count)]
        self._free: asyncio.LifoQueue[_Grader] = asyncio.LifoQueue()
        for grader in self._all:
            self._free.put_nowait(grader)

    async def edition(self, whole: PackedLesson) -> PackedLesson:
        return PackedLesson.model_validate(await self._run("edition", whole))

    async def grade(self, whole: PackedLesson, work: WorkUpload, received_at: float) -> RegradedWork:
        return RegradedWork.model_validate(await self._run("grade", whole, work, received_at))

    async def _run(self, name: str, *arguments: object) -> object:
        grader = await self._free.get()
        try:
            answer = await asyncio.to_thread(grader.run, name, arguments)
        finally:
            self._free.put_nowait(grader)
        if isinstance(answer, CodaroError):
            raise answer
        return answer

    def close(self) -> None:
        for grader in self._all:
            grader.stop(2)
