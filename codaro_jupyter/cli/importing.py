"""`jupyter codaro import`: an author, nbgrader or otter notebook to lesson YAML."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from codaro_jupyter.authoring.importing import Format, import_notebook
from codaro_jupyter.authoring.saving import save_lesson
from codaro_jupyter.cli.common import print_json, printable
from codaro_jupyter.curriculum.cells import read_notebook_json
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.schema import Model

_MADE_FROM_SOURCES = frozenset(("release", "submitted", "autograded", "feedback", "dist"))


class Report(Model):
    id: str
    lesson: str
    format: Format
    sections: int
    exercises: int
    points: float
    automatic_points: float
    files: list[str]
    notes: list[str]
    backup: str | None
    """Where the YAML that was there before has gone."""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("notebook", type=Path, metavar="NOTEBOOK", help="the source notebook, or a folder of them")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="LESSON", help="the YAML file, or a folder")
    parser.add_argument("--force", action="store_true", help="overwrite the lesson and its data files, with no backup")


def run(arguments: Namespace) -> int:
    source, target = arguments.notebook, arguments.output
    if source.is_dir():
        return _import_folder(source, target, arguments)
    target = target / f"{source.stem}.yaml" if target.is_dir() or not target.suffix else target
    if target.suffix.lower() not in (".yaml", ".yml"):
        raise InputError(_("-o: the name of a lesson ends in .yaml, and {path} does not.", path=target))
    report = _import(source, target, source.stem, arguments)
    if arguments.json:
        print_json(report)
    return 0


def _import_folder(folder: Path, target: Path, arguments: Namespace) -> int:
    if target.is_file() or target.suffix.lower() in (".yaml", ".yml"):
        raise InputError(_("-o: a folder of notebooks needs a folder for its lessons, not {path}.", path=target))
    names = [
        name
        for name in sorted(path.relative_to(folder) for path in folder.rglob("*.ipynb"))
        if not any(part.startswith(".") or part in _MADE_FROM_SOURCES for part in name.parts)
    ]
    if not names:
        raise InputError(_("There is no notebook in {path}.", path=folder))
    reports, errors = [], []
    for name in names:
        try:
            # Every week has a problem1, so the id is the whole path.
            lesson_id = name.with_suffix("").as_posix()
            reports.append(_import(folder / name, target / name.with_suffix(".yaml"), lesson_id, arguments))
        except InputError as error:
            errors.append(str(error))
            print(printable(error), file=sys.stderr)
    if arguments.json:
        print_json({"lessons": [report.as_json() for report in reports], "errors": errors})
    return 2 if errors else 0


def _import(source: Path, target: Path, name: str, arguments: Namespace) -> Report:
    imported = import_notebook(read_notebook_json(source), source, name)
    lesson = imported.lesson
    backup = save_lesson(lesson, imported.yaml, target, replaces=imported.built_from, force=arguments.force)
    report = Report(
        id=lesson.meta.id,
        lesson=str(target),
        format=imported.format,
        sections=len(lesson.sections),
        exercises=len(list(lesson.tasks())),
        points=lesson.max_points(),
        automatic_points=lesson.max_points(automatic=True),
        files=list(lesson.files),
        notes=imported.notes,
        backup=backup and str(backup),
    )
    if not arguments.json:
        summary = _(
            "Wrote {lesson}. Sections: {sections}. Exercises: {exercises}. Points: {points:g}, {automatic_points:g} of them automatic.",
            **dict(report),
        )
        kept = [_("The file that was there is now {path}.", path=backup)] if backup else []
        print(printable("\n".join([summary, *kept, *(f"- {note}" for note in report.notes)])))
    return report
