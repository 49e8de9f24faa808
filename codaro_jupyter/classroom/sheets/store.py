"""Sheets, commits and templates as files in the teacher's data folder. Other servers may be using them too."""

import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TypeVar

from pydantic import Field, TypeAdapter, ValidationError

from codaro_jupyter.classroom.records import ClassMember, TypedScore
from codaro_jupyter.classroom.sheets.templates import SheetTemplate
from codaro_jupyter.classroom.sheets.views import CommitSummary, SheetDecision, SheetRules, SheetTable
from codaro_jupyter.errors import CodaroError, NotFoundError
from codaro_jupyter.i18n import _
from codaro_jupyter.paths import file_stem, write_whole
from codaro_jupyter.schema import Model
from codaro_jupyter.store.log import Log, new_id

Saved = TypeVar("Saved", bound=Model)


class Sheet(SheetRules):
    id: str = Field(default_factory=new_id)
    created_at: float = Field(default_factory=time.time)
    typed: dict[str, dict[str, str]] = {}
    """By column and then learner. A column that is removed keeps its values, for when it comes back."""
    commits: list[CommitSummary] = []


class Grades(SheetRules):
    """A sheet's values at one moment, which is all that a commit keeps and an export needs."""

    members: list[ClassMember]
    table: SheetTable


def _read(model: type[Saved], path: Path) -> Saved:
    try:
        return model.model_validate_json(path.read_bytes())
    except FileNotFoundError:
        raise NotFoundError(_("That is no longer in the gradebook.")) from None
    except ValidationError:
        raise CodaroError(_("{path} is damaged. Restore it from a backup, or remove it.", path=path)) from None


def _write(path: Path, content: Model) -> None:
    write_whole(path, content.model_dump_json().encode(), 0o600)


def _read_all(model: type[Saved], paths: Iterator[Path], problems: list[str]) -> list[Saved]:
    found = []
    for path in paths:
        try:
            found.append(_read(model, path))
        except CodaroError as error:
            problems.append(str(error))
    return found


class SheetStore:
    def __init__(self, data_dir: Path) -> None:
        self._root = data_dir / "gradebook"

    def _class(self, class_id: str) -> Path:
        return self._root / "classes" / file_stem(class_id)

    def _folder(self, class_id: str, sheet_id: str) -> Path:
        return self._class(class_id) / file_stem(sheet_id or "-")

    def _template(self, template_id: str) -> Path:
        return self._root / "templates" / f"{file_stem(template_id)}.json"

    @contextmanager
    def changing(self) -> Iterator[None]:
        from filelock import FileLock

        self._root.mkdir(parents=True, exist_ok=True, mode=0o700)
        with FileLock(self._root / ".lock"):
            yield

    def sheets(self, class_id: str, problems: list[str]) -> list[Sheet]:
        """The newest first."""
        found = _read_all(Sheet, self._class(class_id).glob("*/sheet.json"), problems)
        return sorted(found, key=lambda sheet: -sheet.created_at)

    def sheet(self, class_id: str, sheet_id: str) -> Sheet:
        return _read(Sheet, self._folder(class_id, sheet_id) / "sheet.json")

    def save(self, class_id: str, sheet: Sheet) -> None:
        _write(self._folder(class_id, sheet.id) / "sheet.json", sheet)

    def remove(self, class_id: str, sheet_id: str) -> None:
        with self.changing():
            shutil.rmtree(self._folder(class_id, self.sheet(class_id, sheet_id).id))

    def committed(self, class_id: str, sheet_id: str, number: int) -> Grades:
        return _read(Grades, self._folder(class_id, sheet_id) / f"commit-{number}.json")

    def commit(self, class_id: str, sheet: Sheet, summary: CommitSummary, grades: Grades) -> None:
        _write(self._folder(class_id, sheet.id) / f"commit-{summary.number}.json", grades)
        sheet.commits.append(summary)
        self.save(class_id, sheet)

    def decisions(self, class_id: str) -> Log[SheetDecision]:
        return Log(self._class(class_id) / "decisions.log", TypeAdapter(SheetDecision))

    def templates(self, problems: list[str]) -> list[SheetTemplate]:
        found = _read_all(SheetTemplate, self._root.glob("templates/*.json"), problems)
        return sorted(found, key=lambda template: template.name)

    def save_template(self, template: SheetTemplate) -> None:
        with self.changing():
            _write(self._template(template.id), template)

    def remove_template(self, template_id: str) -> None:
        self._template(template_id).unlink(missing_ok=True)

    def typed_for(self, learner: str) -> Iterator[TypedScore]:
        """In every class, also one that they have left."""
        for path in sorted(self._root.glob("classes/*/*/sheet.json")):
            sheet = _read(Sheet, path)
            score = partial(TypedScore, class_id=path.parents[1].name, sheet=sheet.name)
            labels = {column.key: column.label for column in sheet.layout.columns}
            for key, values in sheet.typed.items():
                if learner in values:
                    yield score(column=labels.get(key, key), text=values[learner])
            for commit in sheet.commits:
                table = _read(Grades, path.with_name(f"commit-{commit.number}.json")).table
                for row in (row for row in table.rows if row.learner == learner):
                    for heading, cell in zip(table.headings, row.cells, strict=True):
                        if heading.kind == "literal" and cell:
                            yield score(column=heading.label, text=cell, commit=commit.number)

    def forget_class(self, class_id: str) -> None:
        if self._class(class_id).exists():
            with self.changing():
                shutil.rmtree(self._class(class_id))

    def forget_learner(self, learner: str) -> None:
        """The one change that is ever made to a commit."""
        if not self._root.exists():
            return
        with self.changing():
            for path in self._root.glob("classes/*/*/sheet.json"):
                sheet = _read(Sheet, path)
                if [values.pop(learner) for values in sheet.typed.values() if learner in values]:
                    _write(path, sheet)
            for path in self._root.glob("classes/*/*/commit-*.json"):
                grades = _read(Grades, path)
                if any(member.learner == learner for member in grades.members):
                    grades.members = [member for member in grades.members if member.learner != learner]
                    grades.table.rows = [row for row in grades.table.rows if row.learner != learner]
                    _write(path, grades)
