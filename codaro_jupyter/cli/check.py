"""`jupyter codaro check`."""

import shlex
import textwrap
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path

from codaro_jupyter.checks.checker import Checker
from codaro_jupyter.classroom.grades import ExerciseGrade, Submission
from codaro_jupyter.classroom.marker import Marker
from codaro_jupyter.classroom.reports import VERDICT_WORDS, points
from codaro_jupyter.cli.common import add_curricula, catalog_of, curricula_of, print_json, printable
from codaro_jupyter.curriculum.cells import from_nbformat, read_notebook_json
from codaro_jupyter.curriculum.loading import load_lesson
from codaro_jupyter.curriculum.model import Lesson
from codaro_jupyter.errors import InputError, NotFoundError
from codaro_jupyter.i18n import _
from codaro_jupyter.paths import read_bytes
from codaro_jupyter.sandbox.pool import Sandbox
from codaro_jupyter.settings import CodaroApp, load_settings
from codaro_jupyter.workspace.environment import interpreter_for


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("notebook", type=Path, metavar="NOTEBOOK")
    parser.add_argument("--lesson", metavar="FILE", help="the lesson's file or id, if the notebook's cannot be found")
    add_curricula(parser)


def run(arguments: Namespace) -> int:
    settings = load_settings()
    path: Path = arguments.notebook
    document = read_notebook_json(path)
    notebook = from_nbformat(document, str(path))
    kernel = ((document.get("metadata") or {}).get("kernelspec") or {}).get("name")
    python = interpreter_for(str(kernel) if kernel else None, Path.cwd())
    if arguments.lesson:
        lesson = lesson_named(arguments.lesson, arguments, settings)
    else:
        lesson = _lesson_of(notebook.lesson, arguments, settings)
    private = [settings.data_path, *filter(None, [lesson.path and lesson.path.parent])]
    cache = settings.data_path / "cache"
    with Sandbox(python, private=private, memory_mb=settings.check_memory_mb, cache_dir=cache) as sandbox:
        checker = Checker(sandbox, settings.check_timeout_seconds)
        marker = Marker(lesson, checker, misconception_folders(lesson, arguments, settings))
        exercises = marker.mark(notebook, path.parent)
    _excuse_missing_packages(exercises, lesson, python)
    submission = Submission.of(str(path), path.stem, exercises)
    if arguments.json:
        print_json(submission)
    else:
        _print(lesson, submission)
    checkable = {task.id for task in lesson.tasks() if task.automatic}
    return 0 if all(exercise.verdict == "pass" for exercise in exercises if exercise.section in checkable) else 1


def lesson_named(name: str, arguments: Namespace, settings: CodaroApp) -> Lesson:
    """From a file, or by its id."""
    path = Path(name)
    if path.is_file() or path.suffix.lower() in (".yaml", ".yml"):
        lesson = load_lesson(path)
    else:
        lesson = catalog_of(arguments, settings).lesson(name)
    lesson.file_contents  # noqa: B018  # A file that the lesson lacks is no learner's fault.
    return lesson


def misconception_folders(lesson: Lesson, arguments: Namespace, settings: CodaroApp) -> list[Path]:
    only = curricula_of(arguments)
    usual = [*(Path(folder).expanduser() for folder in settings.curricula), settings.data_path / "curricula"]
    return [*([only] if only else usual), *([lesson.path.parent] if lesson.path else [])]


def _lesson_of(lesson_id: str | None, arguments: Namespace, settings: CodaroApp) -> Lesson:
    path: Path = arguments.notebook
    if lesson_id is None:
        raise InputError(_("{path} does not say which lesson it is of. Name the lesson with --lesson.", path=path))
    beside = sorted(file for file in path.parent.iterdir() if file.suffix.lower() in (".yaml", ".yml"))
    # A lesson that was handed out with the notebook is the one that it was made from, unless --curricula says otherwise.
    if curricula_of(arguments) is None or catalog_of(arguments, settings).info(lesson_id) is None:
        for file in beside:
            with suppress(InputError):  # Other YAML files may lie there.
                likely = lesson_id.endswith(f"/{file.stem}") or lesson_id.encode() in read_bytes(file)
                if likely and (lesson := load_lesson(file)).meta.id == lesson_id:
                    return lesson
    try:
        return catalog_of(arguments, settings).lesson(lesson_id)
    except NotFoundError:
        raise NotFoundError(
            _(
                "{path} is of the lesson {id}, which was not found. Name its file with --lesson.",
                path=path,
                id=lesson_id,
            )
        ) from None


def _excuse_missing_packages(exercises: list[ExerciseGrade], lesson: Lesson, python: str) -> None:
    stopped = [exercise for exercise in exercises if exercise.verdict in ("error", "unchecked")]
    if not (stopped and lesson.meta.packages):
        return
    import asyncio

    from codaro_jupyter.workspace.packages import missing_packages

    missing = asyncio.run(missing_packages(python, lesson.meta.packages))
    for exercise in stopped if missing else ():
        exercise.verdict, exercise.misconceptions, exercise.explanation = "unchecked", [], ""
        exercise.feedback = _(
            "This cannot be checked yet, because the notebook's Python lacks {names}. Install it with `{command}`.",
            names=", ".join(missing),
            command=shlex.join(["uv", "pip", "install", "--python", python, *missing]),
        )


def _print(lesson: Lesson, submission: Submission) -> None:
    for exercise in submission.exercises:
        mark = "✓" if exercise.verdict == "pass" else "-" if exercise.verdict in ("unattempted", "unchecked") else "✗"
        print(printable(f"{mark} {exercise.title}: {_(VERDICT_WORDS[exercise.verdict])}"))
        if exercise.verdict not in ("pass", "unattempted"):
            print(printable(textwrap.indent(f"{exercise.feedback}\n{exercise.explanation}".strip(), "    ")))
    print(printable(f"{lesson.meta.title}: {points(submission.score, submission.max_score)}"))
