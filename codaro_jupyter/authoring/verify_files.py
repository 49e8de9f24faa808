"""Verify lesson files, each in an interpreter that has its packages."""

import threading
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path

from codaro_jupyter.authoring.verify import verify_lesson
from codaro_jupyter.authoring.verify_report import LessonReport, Place, Problem
from codaro_jupyter.checks.checker import Checker
from codaro_jupyter.curriculum.catalog import Catalog
from codaro_jupyter.curriculum.loading import load_lesson
from codaro_jupyter.curriculum.overlay import OVERLAY_LANGUAGES, translated
from codaro_jupyter.errors import CodaroError
from codaro_jupyter.sandbox.parallel import in_parallel
from codaro_jupyter.sandbox.pool import Sandbox
from codaro_jupyter.settings import CodaroApp

LESSONS_AT_ONCE = 2
"""While one waits for its libraries to load, the other has the cores."""


def verify_files(
    files: Sequence[Path],
    settings: CodaroApp,
    catalog: Catalog,
    interpreter: Callable[[Sequence[str]], str],
    *,
    mutants: bool,
    on_report: Callable[[LessonReport], None],
) -> list[LessonReport]:
    """`interpreter` gives a Python that has the packages named, or raises `CodaroError`."""
    checkers: dict[str, Checker] = {}
    lock = threading.Lock()

    def checker_for(packages: Sequence[str]) -> Checker:
        with lock:
            if (python := interpreter(packages)) not in checkers:
                sandbox = Sandbox(python, memory_mb=settings.check_memory_mb, cache_dir=settings.data_path / "cache")
                checkers[python] = Checker(sandboxes.enter_context(sandbox), settings.check_timeout_seconds)
            return checkers[python]

    def verify(file: Path) -> LessonReport:
        place: Place = "file"
        try:
            lesson = load_lesson(file)
            for language in OVERLAY_LANGUAGES:
                translated(lesson, language)
            place = "meta"
            checker = checker_for(lesson.meta.packages)
        except CodaroError as error:
            report = LessonReport(path=None, ok=False, problems=[Problem(place=place, message=str(error))])
        else:
            checker.sandbox.warm(checker.planner(lesson).modules)
            taxonomy = catalog.taxonomy if lesson.meta.prerequisites else None
            report = verify_lesson(lesson, checker, taxonomy=taxonomy, mutants=mutants)
        report.path = str(file)
        on_report(report)
        return report

    with ExitStack() as sandboxes:
        return in_parallel(verify, files, LESSONS_AT_ONCE)
