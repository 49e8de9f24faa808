"""`jupyter codaro verify`."""

import textwrap
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from codaro_jupyter.authoring.verify_files import verify_files
from codaro_jupyter.authoring.verify_report import LessonReport, Problem, Survivor
from codaro_jupyter.cli.common import add_curricula, catalog_of, print_json, printable
from codaro_jupyter.curriculum.catalog import lesson_files
from codaro_jupyter.curriculum.loading import load_lesson
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _, ngettext
from codaro_jupyter.settings import load_settings
from codaro_jupyter.workspace.lesson_environments import lesson_interpreter

MAX_SURVIVORS_SHOWN = 5


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("paths", nargs="*", type=Path, metavar="PATH", help="lessons or folders; all lessons if none")
    parser.add_argument("--no-mutants", action="store_true", help="do not try wrong variants of the solutions")
    parser.add_argument(
        "--strict", action="store_true", help="also fail where a check accepts a provably wrong variant"
    )
    parser.add_argument(
        "--min-killed", type=float, default=0, metavar="PERCENT", help="fail if fewer variants are caught"
    )
    add_curricula(parser)


def run(arguments: Namespace) -> int:
    settings = load_settings()
    catalog = catalog_of(arguments, settings)
    paths = arguments.paths or [folder for folder in catalog.folders if folder.is_dir()]
    files = [file for path in paths for file in (lesson_files(path) if path.is_dir() else [path])]
    if not files:
        raise InputError(_("There is no lesson in {path}.", path=", ".join(map(str, paths))))
    if len(paths) == 1 and paths[0].is_file():
        load_lesson(paths[0])  # One file that is no lesson is bad input; among many, it gets its own report.
    for file in files:
        file.stat()

    def finished(report: LessonReport) -> None:
        if arguments.strict:
            report.problems += _proven_survivors(report)
            report.ok = not report.problems
        if not arguments.json:
            print(printable("\n".join(_lines(report))), flush=True)

    reports = verify_files(
        list(dict.fromkeys(files)),
        settings,
        catalog,
        lambda packages: lesson_interpreter(packages, settings.data_path / "cache"),
        mutants=not arguments.no_mutants,
        on_report=finished,
    )
    sound = sum(report.ok for report in reports)
    exercises = [exercise for report in reports for exercise in report.exercises]
    killed, mutants = sum(e.mutants_killed for e in exercises), sum(e.mutants for e in exercises)
    if arguments.json:
        print_json({"lessons": [report.as_json() for report in reports]})
    else:
        print(
            ngettext("{sound} of {n} lesson is sound.", "{sound} of {n} lessons are sound.", len(reports), sound=sound)
        )
        print(_("Wrong variants caught: {killed} of {mutants}.", killed=killed, mutants=mutants))
    return 0 if sound == len(reports) and 100 * killed >= arguments.min_killed * mutants else 1


def _proven_survivors(report: LessonReport) -> list[Problem]:
    return [
        Problem(section=exercise.section, place="check", message=_survivor(survivor))
        for exercise in report.exercises
        for survivor in exercise.survivors
        if survivor.case
    ]


def _survivor(survivor: Survivor) -> str:
    values = survivor.model_dump()
    sentence = _("The check still passes with line {line} changed from `{original}` to `{changed}`.", **values)
    if survivor.case:
        sentence += " " + _("`{case}` would catch it: the solution gives {expected}, and this gives {got}.", **values)
    return sentence


def _lines(report: LessonReport) -> Iterator[str]:
    yield _(
        "{status}  {path}  (exercises: {exercises}, wrong variants caught: {killed} of {mutants})",
        status=_("ok  ") if report.ok else _("FAIL"),
        path=report.path,
        exercises=len(report.exercises),
        killed=sum(exercise.mutants_killed for exercise in report.exercises),
        mutants=sum(exercise.mutants for exercise in report.exercises),
    )
    survivors = [
        Problem(section=exercise.section, place="check", message=_survivor(survivor))
        for exercise in report.exercises
        for survivor in sorted(exercise.survivors, key=lambda found: not found.case)[:MAX_SURVIVORS_SHOWN]
    ]
    warnings = [note for note in (*survivors, *report.warnings) if note not in report.problems]
    for label, notes in ((_("problem"), report.problems), (_("warning"), warnings)):
        for note in notes:
            where = ".".join(filter(None, (note.section, note.place)))
            message = textwrap.shorten(note.message, 100, placeholder=" …") if note.place == "prose" else note.message
            yield f"  {label}  {where}: " + message.replace("\n\n", "\n").replace("\n", "\n      ")
