"""`jupyter codaro grade`."""

import sys
import tempfile
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from codaro_jupyter.checks.checker import Checker
from codaro_jupyter.classroom.grades import Submission
from codaro_jupyter.classroom.grading import grade_class, is_of_another_lesson
from codaro_jupyter.classroom.intake import collect
from codaro_jupyter.classroom.reports import points, write_csv, write_pages
from codaro_jupyter.cli.check import lesson_named, misconception_folders
from codaro_jupyter.cli.common import add_curricula, print_json, print_table, printable
from codaro_jupyter.curriculum.model import Lesson
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import N_, _
from codaro_jupyter.sandbox.pool import Sandbox
from codaro_jupyter.settings import load_settings
from codaro_jupyter.workspace.lesson_environments import lesson_interpreter


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("lesson", metavar="LESSON", help="a lesson's file or id")
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="notebooks, folders or zips")
    parser.add_argument("--csv", type=Path, metavar="FILE", help="write the scores here")
    parser.add_argument("--html", type=Path, metavar="DIR", help="write a feedback page for each learner here")
    parser.add_argument("--yes", action="store_true", help="grade even where submissions cannot be confined")
    add_curricula(parser)


def run(arguments: Namespace) -> int:
    settings = load_settings()
    lesson = lesson_named(arguments.lesson, arguments, settings)
    if arguments.csv and arguments.csv.is_dir():
        raise InputError(_("--csv: {path} is a folder. Name a file.", path=arguments.csv))
    if arguments.html and arguments.html.is_file():
        raise InputError(_("--html: {path} is a file. Name a folder.", path=arguments.html))
    secrets = [Path.home(), settings.data_path.resolve(), *filter(None, [lesson.path])]
    cache = settings.data_path / "cache"
    with tempfile.TemporaryDirectory(prefix="codaro-grade-") as scratch:
        private = {path if path.is_dir() else path.parent for path in (*secrets, *arguments.paths, Path(scratch))}
        python = lesson_interpreter(lesson.meta.packages, cache)
        with Sandbox(
            python, private=map(Path.resolve, private), memory_mb=settings.check_memory_mb, cache_dir=cache
        ) as sandbox:
            checker = Checker(sandbox, settings.check_timeout_seconds)
            template = sandbox.warm(checker.planner(lesson).modules)
            intake = collect(arguments.paths, Path(scratch), partial(is_of_another_lesson, lesson), secrets)
            if template.level() == "audit":
                _ask_to_go_on(agreed=arguments.yes)
            with _progress(len(intake.notebooks)) as advance:
                folders = misconception_folders(lesson, arguments, settings)
                submissions = grade_class(lesson, intake.notebooks, checker, folders, advance)

    broken = _broken_checks(lesson, submissions)
    notes = [*intake.notes, *broken]
    if lesson.meta.provisional:
        notes.append(
            _("This is the learner edition, which has no hidden tests. For real grades, give the whole lesson.")
        )
    if arguments.json:
        print_json({"submissions": [submission.as_json() for submission in submissions], "notes": notes})
    else:
        _print(submissions, notes)
    if arguments.csv:
        write_csv(arguments.csv, lesson, submissions)
    if arguments.html:
        write_pages(arguments.html, lesson, submissions)
    return 1 if broken else 0


def _ask_to_go_on(*, agreed: bool) -> None:
    warning = _(
        "This system cannot confine submissions: one could read the lesson's solutions, other submissions and your files, "
        "and change them. Grade on Linux or in a container if you do not trust them."
    )
    print(warning, file=sys.stderr)
    if not agreed and sys.stdin.isatty():
        print(_("Grade them anyway? [y/N] "), end="", file=sys.stderr, flush=True)
        agreed = sys.stdin.readline().strip().lower() in ("y", "yes")
    if not agreed:
        raise InputError(
            _("Nothing was run, because submissions cannot be confined here. To grade them anyway, add --yes.")
        )


@contextmanager
def _progress(total: int) -> Iterator[Callable[[], None]]:
    if not sys.stderr.isatty():
        yield lambda: None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    # No refresh thread: workers are forked only from a process that has one thread.
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), auto_refresh=False, transient=True) as bar:
        task = bar.add_task(_("Grading"), total=total)
        yield lambda: bar.update(task, advance=1, refresh=True)


def _broken_checks(lesson: Lesson, submissions: Sequence[Submission]) -> list[str]:
    checkable = {task.id for task in lesson.tasks() if task.automatic}
    unchecked = {
        exercise.section for one in submissions for exercise in one.exercises if exercise.verdict == "unchecked"
    }
    sentence = N_(
        "The check of {section} does not work, so it gave no points. Run `jupyter codaro verify` on the lesson."
    )
    return [_(sentence, section=section) for section in sorted(checkable & unchecked)]


def _print(submissions: Sequence[Submission], notes: list[str]) -> None:
    def remarks(one: Submission) -> str:
        return one.problem or ", ".join(f"{e.section}: {e.verdict}" for e in one.exercises if e.verdict != "pass")

    rows = [(one.learner, points(one.score, one.max_score), remarks(one), Path(one.path).name) for one in submissions]
    print_table([_("Learner"), _("Score"), _("Not passed"), _("File")], rows)
    for note in notes:
        print(printable(note))
