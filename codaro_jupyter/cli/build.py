"""`jupyter codaro build`: lesson YAML to a notebook, or a folder of lessons to a folder of notebooks."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from codaro_jupyter.cli.common import print_json, printable
from codaro_jupyter.curriculum.cells import read_notebook, read_notebook_json
from codaro_jupyter.curriculum.loading import load_lesson
from codaro_jupyter.curriculum.model import Lesson
from codaro_jupyter.curriculum.notebook import lay_files, materialize, notebook_bytes
from codaro_jupyter.curriculum.updating import has_work
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.paths import read_bytes, write_whole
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
    parser.add_argument("--author", action="store_true", help="build the notebook to edit, with solutions and tests")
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
    from codaro_jupyter.curriculum.shelf import list_folder

    lessons = [Path(path).relative_to(source) for path in list_folder(source).lessons]
    if not lessons:
        raise InputError(_("There is no lesson YAML in {path}.", path=source))
    for path in lessons:
        yield source / path, target / path.with_suffix(".ipynb")


def _build(source: Path, target: Path, arguments: Namespace) -> Built:
    lesson = load_lesson(source)
    if target.suffix != ".ipynb":
        raise InputError(_("-o: the name of a notebook ends in .ipynb, and {path} does not.", path=target))
    write = _write_for_author if arguments.author else _write_for_learner
    write(lesson, source, target, force=arguments.force or not target.exists() or not target.stat().st_size)
    return Built(
        id=lesson.meta.id,
        lesson=str(source),
        notebook=str(target),
        sections=len(lesson.sections),
        exercises=len(list(lesson.tasks())),
        contract_gaps=lesson.contract_gaps(),
    )


def _write_for_learner(lesson: Lesson, _source: Path, target: Path, *, force: bool) -> None:
    if not force and _has_work(target):
        raise _refusal(target)
    lay_files(lesson, target.parent)
    write_whole(target, notebook_bytes(materialize(lesson)))


def _write_for_author(lesson: Lesson, source: Path, target: Path, *, force: bool) -> None:
    from codaro_jupyter.authoring.author_writing import author_notebook
    from codaro_jupyter.authoring.saving import lay_author_files

    try:
        document = author_notebook(lesson, read_bytes(source).decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise InputError(_("{path} is not UTF-8. Save it as UTF-8 and try again.", path=source)) from None
    if not force and _has_work(target, lesson):
        raise _refusal(target)
    lay_author_files(lesson, target.parent)
    write_whole(target, notebook_bytes(document))


def _has_work(target: Path, lesson: Lesson | None = None) -> bool:
    """An author's notebook has none if it still reads as the YAML that it was built from, or as `lesson`."""
    try:
        if (notebook := read_notebook(target)).lesson or not notebook.cells:
            return has_work(notebook)
        from codaro_jupyter.authoring.importing import import_notebook

        imported = import_notebook(read_notebook_json(target), target)
    except InputError:
        return True
    is_saved = imported.yaml == imported.built_from or (lesson and imported.lesson.as_json() == lesson.as_json())
    return not (is_saved and imported.built_from) or bool(imported.notes)


def _refusal(target: Path) -> InputError:
    return InputError(_("{path} has work in it. Choose another name, or add --force.", path=target))
