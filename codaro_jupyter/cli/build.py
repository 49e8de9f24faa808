"""`jupyter codaro build`: lesson YAML to a notebook, or a folder of lessons to a folder of notebooks."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from codaro_jupyter.cli.common import print_json, printable
from codaro_jupyter.curriculum.cells import from_nbformat, read_notebook
from codaro_jupyter.curriculum.loading import load_lesson
from codaro_jupyter.curriculum.notebook import lay_files, materialize, notebook_bytes
from codaro_jupyter.curriculum.shelf import list_folder
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.paths import write_whole
from codaro_jupyter.schema import Model


class Built(Model):
    id: str
    lesson: str
    notebook: str
    sections: int
    exercises: int
    contract_gaps: list[str]


class Report(Model):
    notebooks: list[Built] = []
    errors: list[str] = []


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("lesson", type=Path, metavar="LESSON", help="a lesson's YAML file, or a folder of them")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT", help="the notebook, or a folder")
    parser.add_argument("--force", action="store_true", help="overwrite a notebook that has work in it")


def run(arguments: Namespace) -> int:
    report = Report()
    for source, target in _pairs(arguments.lesson, arguments.output):
        try:
            report.notebooks.append(_build(source, target, arguments))
        except InputError as error:
            if not arguments.lesson.is_dir():
                raise
            report.errors.append(str(error))
            print(printable(error), file=sys.stderr)
    if arguments.json:
        print_json(report)
    else:
        for built in report.notebooks:
            print(printable(_("Wrote {path}", path=built.notebook)))
    return 2 if report.errors else 0


def _pairs(source: Path, target: Path) -> Iterator[tuple[Path, Path]]:
    if not source.is_dir():
        is_folder = target.is_dir() or not target.suffix
        yield source, target / f"{source.stem}.ipynb" if is_folder else target
        return
    lessons = [Path(path).relative_to(source) for path in list_folder(source).lessons]
    if not lessons:
        raise InputError(_("There is no lesson YAML in {path}.", path=source))
    for path in lessons:
        yield source / path, target / path.with_suffix(".ipynb")


def _build(source: Path, target: Path, arguments: Namespace) -> Built:
    lesson = load_lesson(source)
    document = materialize(lesson)
    if target.exists() and not arguments.force:
        fresh = [cell.source for cell in from_nbformat(document, str(target)).cells]
        if [cell.source for cell in read_notebook(target).cells] != fresh:
            raise InputError(_("{path} has work in it. Choose another name, or add --force.", path=target))
    lay_files(lesson, target.parent)
    write_whole(target, notebook_bytes(document))
    return Built(
        id=lesson.meta.id,
        lesson=str(source),
        notebook=str(target),
        sections=len(lesson.sections),
        exercises=len(list(lesson.tasks())),
        contract_gaps=lesson.contract_gaps(),
    )
