"""Files and folders into a class: rosters first, then progress exports, then notebooks, which are graded here."""

import asyncio
import os
import re
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from itertools import starmap
from pathlib import Path

from pydantic import Base64Bytes

from codaro_jupyter.checks.checker import Checker
from codaro_jupyter.classroom.archives import is_clutter, unpack
from codaro_jupyter.classroom.classes import (
    Classes,
    ClassRef,
    NamedExport,
    NamedWork,
    ProgressImport,
    RosterImport,
    WorkImport,
)
from codaro_jupyter.classroom.grades import Submission
from codaro_jupyter.classroom.grading import grade_class, is_of_another_lesson
from codaro_jupyter.classroom.intake import HandedIn, collect
from codaro_jupyter.classroom.regraded import regraded_work
from codaro_jupyter.classroom.roster import MAX_ROSTER_BYTES, parse_roster
from codaro_jupyter.classroom.views import ClassImported, ProgressImported
from codaro_jupyter.curriculum.catalog import Catalog
from codaro_jupyter.curriculum.cells import read_notebook
from codaro_jupyter.curriculum.model import Lesson
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.learner.export import MAX_EXPORT_BYTES, parse_export
from codaro_jupyter.paths import inside, read_bytes
from codaro_jupyter.sandbox.pool import Sandbox
from codaro_jupyter.schema import Model
from codaro_jupyter.settings import CodaroApp
from codaro_jupyter.workspace.lesson_environments import lesson_interpreter

MAX_UPLOAD_BYTES = 200_000_000
HANDFUL_FILES, HANDFUL_BYTES = 50, 10_000_000
TABLES = (".csv", ".tsv", ".txt")
UPLOADS = "codaro-upload-"
"""How the name starts of a folder that holds uploaded files, and so says nothing of whose they are."""
_ROSTER_NAME = re.compile("roster|participants|grades|class.?list|명단", re.IGNORECASE)
_MARK_WITHIN = 4096
_WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")
_CANVAS_ID = re.compile(r"^[^_]+_(?P<late>late_)?(?P<id>\d+)_\d+_", re.IGNORECASE)


class UploadedFile(Model):
    name: str
    """With its folders, if a folder was chosen."""
    content: Base64Bytes


class FilesImported(Model):
    learners: ClassImported
    events: ClassImported
    submissions: ClassImported
    problems: list[str]
    """Files that were left out, each with the reason. The others were imported."""
    unconfined: bool = False
    """Notebooks were not run, because this system cannot confine them and nobody agreed to that."""


@dataclass
class _Sorted:
    rosters: dict[Path, Path] = field(default_factory=dict)
    """Each file with the path that the user knows it by, which may lead into a zip."""
    exports: dict[Path, Path] = field(default_factory=dict)
    notebooks: list[Path] = field(default_factory=list)
    """Notebooks, and folders and zips that hold some."""
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


@dataclass
class Importer:
    classes: Classes
    class_id: str
    catalog: Catalog
    settings: CodaroApp
    lesson: Lesson | None = None
    """For notebooks that do not name theirs, or whose lesson is not in the catalog."""
    submitted_at: float | None = None
    allow_unconfined: bool = False

    async def run(self, paths: Sequence[Path]) -> FilesImported:
        await self.classes.accesses(ClassRef(class_id=self.class_id))  # Refused now, rather than after the grading.
        done = FilesImported(learners=ClassImported(), events=ClassImported(), submissions=ClassImported(), problems=[])
        with tempfile.TemporaryDirectory(prefix="codaro-import-") as folder:
            scratch = Path(folder).resolve()
            found = await asyncio.to_thread(_sort, paths, scratch / "zips")
            done.problems, done.learners.notes = found.problems, found.notes
            for path, name in found.rosters.items():
                with _noting(done, name):
                    done.learners.add(await self._roster(path, name))
            for files in _handfuls(found.exports):
                await self._progress(files, done)
            if found.notebooks and (works := await asyncio.to_thread(self._graded, found.notebooks, scratch, done)):
                done.submissions.add(await self.classes.import_work(WorkImport(class_id=self.class_id, works=works)))
        return done

    async def run_on_uploads(self, files: Sequence[UploadedFile]) -> FilesImported:
        """Messages name the files as the user does."""
        with tempfile.TemporaryDirectory(prefix=UPLOADS) as name:
            folder = Path(name).resolve()
            try:
                done = await self.run(await asyncio.to_thread(_lay_out, files, folder))
            except InputError as error:
                raise type(error)(str(error).replace(f"{folder}{os.sep}", "")) from None
        for texts in (done.problems, done.learners.notes, done.submissions.notes):
            texts[:] = [text.replace(f"{folder}{os.sep}", "") for text in texts]
        return done

    async def _roster(self, path: Path, name: Path) -> ClassImported:
        entries = await asyncio.to_thread(lambda: parse_roster(read_bytes(path, MAX_ROSTER_BYTES), str(name)))
        return await self.classes.import_roster(RosterImport(class_id=self.class_id, entries=entries))

    async def _progress(self, files: dict[Path, Path], done: FilesImported) -> None:
        exports = []
        for path, name in files.items():
            with _noting(done, name):
                exports.append(await asyncio.to_thread(_read_export, path, name))
        try:
            taken = await self.classes.import_progress(ProgressImport(class_id=self.class_id, exports=exports))
        except InputError as error:
            taken = ProgressImported(problems={named.file: str(error) for named in exports})
        done.events.add(taken)
        done.problems += starmap(_problem, taken.problems.items())

    def _graded(self, paths: list[Path], scratch: Path, done: FilesImported) -> list[NamedWork]:
        private = [Path.home(), self.settings.data_path.resolve(), *self.catalog.folders]
        private += [self.lesson.path.resolve().parent] if self.lesson and self.lesson.path else []
        intake = collect(paths, scratch / "all", lambda _file: False, private)
        done.submissions.notes += intake.notes
        lessons: dict[str, tuple[Lesson, set[str]]] = {}
        for handed_in in intake.notebooks:
            try:
                lesson = self._lesson_of(handed_in)
                lessons.setdefault(lesson.meta.id, (lesson, set()))[1].add(handed_in.path)
            except InputError as error:
                done.problems.append(f"{handed_in.path}: {error}")
        works = []
        for number, (lesson, own) in enumerate(lessons.values()):
            # Which files are one learner's depends on the lesson, where a folder holds notebooks of several.
            again = collect(paths, scratch / str(number), partial(is_of_another_lesson, lesson), private)
            hidden = {
                *private,
                scratch,
                *(path.resolve() if path.is_dir() else path.resolve().parent for path in paths),
            }
            submissions = self._run(lesson, [one for one in again.notebooks if one.path in own], hidden)
            if submissions is None:
                done.unconfined = True
                break
            for submission in submissions:
                if problem := submission.problem or _fault(lesson, submission):
                    done.problems.append(f"{submission.path}: {problem}")
                else:
                    work, aliases = (
                        regraded_work(lesson, submission, self.submitted_at),
                        _lms_names(Path(submission.path)),
                    )
                    works.append(NamedWork(who=_owner(lesson, submission), aliases=aliases, work=work))
                    if (canvas := _CANVAS_ID.match(Path(submission.path).name)) and canvas["late"]:
                        done.submissions.notes.append(
                            _(
                                "Canvas marked {path} as late, but does not say by how much. It counts as late here "
                                "only if you import it with a time after the due date.",
                                path=submission.path,
                            )
                        )
        return works

    def _lesson_of(self, handed_in: HandedIn) -> Lesson:
        if handed_in.file is None:
            raise InputError(handed_in.problem)
        named = read_notebook(handed_in.file).lesson
        if self.lesson and named in (None, self.lesson.meta.id):
            lesson = self.lesson
        elif named:
            lesson = self.catalog.lesson(named)
        else:
            raise InputError(
                _("This notebook does not say which lesson it is of. Choose the lesson, and import it again.")
            )
        if lesson.meta.provisional:
            raise InputError(_("Only the learner edition of this lesson is here, and it has no hidden tests."))
        return lesson

    def _run(self, lesson: Lesson, notebooks: list[HandedIn], private: set[Path]) -> list[Submission] | None:
        cache = self.settings.data_path / "cache"
        python = lesson_interpreter(lesson.meta.packages, cache)
        with Sandbox(python, private=private, memory_mb=self.settings.check_memory_mb, cache_dir=cache) as sandbox:
            checker = Checker(sandbox, self.settings.check_timeout_seconds)
            if sandbox.warm(checker.planner(lesson).modules).level() == "audit" and not self.allow_unconfined:
                return None
            return grade_class(lesson, notebooks, checker, self.catalog.folders)


def _lay_out(files: Sequence[UploadedFile], folder: Path) -> list[Path]:
    if sum(len(file.content) for file in files) > MAX_UPLOAD_BYTES:
        raise InputError(_("That is more than {mb} MB. Import it in parts.", mb=MAX_UPLOAD_BYTES // 1_000_000))
    for file in files:
        try:
            if (path := inside(folder, file.name)).exists():
                raise InputError(_("Two files are called {path}. Import them one at a time.", path=file.name))
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(file.content)
        except OSError as error:
            raise InputError(_("{path} cannot be read: {reason}.", path=file.name, reason=error.strerror)) from None
    return sorted(folder.iterdir())


def _sort(paths: Sequence[Path], room: Path) -> _Sorted:
    found = _Sorted()
    for number, path in enumerate(paths):
        if not path.exists():
            raise InputError(_("There is no file or folder {path}.", path=path))
        try:
            _sort_one(path, room / str(number), found)
        except InputError as error:
            found.problems.append(str(error))
    return found


def _sort_one(path: Path, room: Path, found: _Sorted) -> None:
    suffix = path.suffix.lower()
    if path.is_dir():
        files = [f for f in sorted(path.rglob("*")) if not any(map(is_clutter, f.relative_to(path).parts))]
        _sort_within(path, {file: file for file in files if file.is_file()}, found)
    elif suffix == ".zip":
        _sort_within(path, {entry.file: path / entry.name for entry in unpack(path, room) if entry.file}, found)
    elif suffix == ".ipynb":
        found.notebooks.append(path)
    elif suffix == ".json":
        found.exports[path] = path
    elif suffix in TABLES:
        found.rosters[path] = path
    elif suffix in _WORKBOOKS:
        raise InputError(_("{path} is a workbook. Save its roster as “CSV UTF-8”.", path=path))
    else:
        raise InputError(
            _("{path} is not a roster (.csv), a progress export (.json), a notebook or a zip of them.", path=path)
        )


def _sort_within(holder: Path, files: dict[Path, Path], found: _Sorted) -> None:
    """Learners' own data files lie here too, so a roster is known by its name and place, and an export by its mark."""
    top = Path(os.path.commonpath([name.parent for name in files.values()] or [holder]))
    rosters, exports = {}, {}
    has_notebooks = any(name.suffix.lower() == ".ipynb" for name in files.values())
    for file, name in files.items():
        suffix, is_teachers = name.suffix.lower(), name.parent == top and not _lms_names(name)
        if suffix == ".json" and _is_export(file):
            exports[file] = name
        elif suffix in TABLES and is_teachers and _ROSTER_NAME.search(name.name):
            rosters[file] = name
        elif (suffix in (".csv", *_WORKBOOKS) and is_teachers) or (suffix in (".json", ".zip") and not has_notebooks):
            found.notes.append(_("{path} was not read. If it is of this class, import it by itself.", path=name))
    if not (rosters or exports or has_notebooks):
        raise InputError(_("{path} holds no roster.csv, progress export or notebook.", path=holder))
    found.rosters |= rosters
    found.exports |= exports
    found.notebooks += [holder] * has_notebooks


def _is_export(path: Path) -> bool:
    """A tool that sorts the keys moves the mark to the end."""
    with path.open("rb") as file:
        start = file.read(_MARK_WITHIN)
        file.seek(max(path.stat().st_size - _MARK_WITHIN, 0))
        return b"codaro-progress" in start + file.read()


def _handfuls(files: dict[Path, Path]) -> Iterator[dict[Path, Path]]:
    """Opening the database costs more than a usual export, so several go in together: as many as memory allows."""
    handful: dict[Path, Path] = {}
    size = 0
    for path, name in files.items():
        handful[path], size = name, size + path.stat().st_size
        if size >= HANDFUL_BYTES or len(handful) >= HANDFUL_FILES:
            yield handful
            handful, size = {}, 0
    if handful:
        yield handful


def _read_export(path: Path, name: Path) -> NamedExport:
    export = parse_export(read_bytes(path, MAX_EXPORT_BYTES), str(name))
    aliases = _lms_names(name) or [_without(name.stem, "codaro", "progress", "export")]
    return NamedExport(file=str(name), export=export, aliases=list(filter(None, aliases)))


def _problem(name: str, reason: str) -> str:
    return reason if name in reason else f"{name}: {reason}"


@contextmanager
def _noting(done: FilesImported, name: Path) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        done.problems.append(_problem(str(name), str(error)))


def _without(name: str, *words: str) -> str:
    unwanted = "|".join(re.sub(r"[\W_]+", r"[\\W_]*", word) for word in words)
    return re.sub(rf"(?<![^\W_])({unwanted})(?![^\W_])|\(\d+\)$", "", name, flags=re.IGNORECASE).strip(" _-./")


def _lms_names(path: Path) -> list[str]:
    """Who the name that Canvas or Moodle gave a file says that it is from."""
    moodle = [
        part.rsplit("_", 1)[0] for part, mark, _rest in (p.partition("_assignsubmission_") for p in path.parts) if mark
    ]
    canvas = _CANVAS_ID.match(path.name)
    return [canvas["id"], path.name.partition("_")[0]] if canvas else moodle


def _owner(lesson: Lesson, submission: Submission) -> str:
    """`ann-for-loops.ipynb` and `ann/for-loops.ipynb` are both ann's."""
    folder = Path(submission.path).resolve().parent.name
    return _without(submission.learner, lesson.meta.id) or (
        "" if folder.startswith(UPLOADS) else folder.removesuffix(".zip")
    )


def _fault(lesson: Lesson, submission: Submission) -> str | None:
    """A check that does not work must not be stored as a learner's low score."""
    automatic = {task.id for task in lesson.tasks() if task.automatic}
    for grade in submission.exercises:
        if grade.verdict == "unchecked" and grade.section in automatic:
            return _(
                "The check of {section} does not work. Run `jupyter codaro verify` on the lesson.",
                section=grade.section,
            )
    return None
