"""Sheets and commits in the class database. What is about a learner is in rows of their own, which erasing them deletes."""

import json
import time
from collections.abc import Iterator

from codaro_jupyter.classroom.database import LISTED, Database
from codaro_jupyter.classroom.records import ClassMember, GradebookValue
from codaro_jupyter.classroom.sheets import records
from codaro_jupyter.classroom.sheets.layout import LiteralColumn
from codaro_jupyter.classroom.sheets.numbers import exact, plain, typed_number, written
from codaro_jupyter.classroom.sheets.records import Grades, Sheet, SheetRef
from codaro_jupyter.classroom.sheets.tables import version_of
from codaro_jupyter.classroom.sheets.views import CommitSummary, SheetDecision, SheetRow
from codaro_jupyter.errors import InputError, NotFoundError
from codaro_jupyter.i18n import _
from codaro_jupyter.store.log import new_id

_ITS = "class_id = ? AND sheet = ?"


def grades_changed() -> InputError:
    return InputError(_("The grades changed while you were looking. Check them, then commit again."))


class SheetStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def saved(self, class_id: str) -> records.SavedSheets:
        with self._database.held():
            ids = self._database.rows("SELECT sheet FROM sheets WHERE class_id = ?", class_id)
            sheets = [self.sheet(SheetRef(class_id=class_id, sheet=id_)) for (id_,) in ids]
            rows = self._database.rows("SELECT body FROM decisions WHERE class_id = ? ORDER BY rowid DESC", class_id)
        return records.SavedSheets(
            sheets=sorted(sheets, key=lambda sheet: -sheet.created_at),
            decisions=[SheetDecision.model_validate_json(body) for (body,) in rows],
        )

    def sheet(self, asked: SheetRef) -> Sheet:
        with self._database.held():
            sheet = Sheet.model_validate_json(self._body(f"sheets WHERE {_ITS}", asked.class_id, asked.sheet))
            query = f"SELECT name, learner, text FROM typed WHERE {_ITS}"
            for key, learner, text in self._database.rows(query, asked.class_id, asked.sheet):
                sheet.typed.setdefault(key, {})[learner] = text
        return sheet

    def _body(self, source: str, *values: str | int) -> str:
        for (body,) in self._database.rows(f"SELECT body FROM {source}", *values):
            return str(body)
        raise NotFoundError(_("That is no longer in the gradebook."))

    def _save(self, class_id: str, sheet: Sheet) -> None:
        self._database.rows(f"DELETE FROM sheets WHERE {_ITS}", class_id, sheet.id)
        self._database.insert("sheets", [(class_id, sheet.id, sheet.model_dump_json(exclude={"typed"}))])

    def decide(self, outcome: records.ProposalOutcome) -> records.SheetDecided:
        class_id, rules = outcome.class_id, outcome.approved
        sheet = Sheet(**dict(rules), id=new_id(), created_at=time.time()) if rules else None
        with self._database.transaction():
            if rules and outcome.sheet:
                saved = self.sheet(SheetRef(class_id=class_id, sheet=outcome.sheet))
                if saved.layout != outcome.replaces:
                    raise InputError(_("The sheet was changed elsewhere meanwhile. Reject this, and propose it again."))
                sheet = saved.model_copy(update=dict(rules))
            if sheet:
                self._save(class_id, sheet)
            self._database.insert("decisions", [(class_id, outcome.decision.model_dump_json())])
        return records.SheetDecided(sheet=sheet.id if sheet else None)

    def type_in(self, asked: records.SheetTyping, names: dict[str, str]) -> Sheet:
        """`names` are those of the class's members."""
        with self._database.held():
            column = next((one for one in self.sheet(asked).layout.columns if one.key == asked.column), None)
            if not isinstance(column, LiteralColumn):
                raise InputError(_("[{key}] is not a column to type into.", key=asked.column))
            texts = {}
            for value in asked.values:
                if value.learner not in names:
                    raise NotFoundError(_("{name} is not in this class.", name=value.learner))
                texts[value.learner] = value.text and _accepted(value.text, column, names[value.learner])
            place = asked.class_id, asked.sheet, column.key
            with self._database.transaction():
                query = f"DELETE FROM typed WHERE {_ITS} AND name = ? AND learner IN {LISTED}"
                self._database.rows(query, *place, json.dumps(list(texts)))
                self._database.insert("typed", [(*place, learner, text) for learner, text in texts.items() if text])
            return self.sheet(asked)

    def commit(self, asked: records.NewCommit, names: dict[str, str], by: str) -> Sheet:
        grades, place = asked.grades, (asked.class_id, asked.sheet, asked.number)
        learners, table = [member.learner for member in grades.members], grades.table
        with self._database.held():
            sheet = self.sheet(asked)
            fits = [row.learner for row in table.rows] == learners and sorted(learners) == sorted(names)
            whole = all(len(row.cells) == len(table.headings) for row in table.rows)
            if not (fits and whole and asked.number == len(sheet.commits) + 1):
                raise grades_changed()
            facts = asked.model_dump(include={"number", "note", "changed"})
            summary = CommitSummary(**facts, at=time.time(), by=by, version=version_of(table), learners=len(learners))
            sheet.commits.append(summary)
            frame = grades.model_copy(update={"members": [], "table": table.model_copy(update={"rows": []})})
            rows = [
                (*place, member.learner, member.model_dump_json(), row.model_dump_json())
                for member, row in zip(grades.members, table.rows, strict=True)
            ]
            with self._database.transaction():
                self._database.insert("commits", [(*place, frame.model_dump_json())])
                self._database.insert("committed", rows)
                self._save(asked.class_id, sheet)
        return sheet

    def committed(self, asked: records.CommitRef, learner: str | None = None) -> Grades:
        """Everyone's, or one learner's."""
        place, whose = (asked.class_id, asked.sheet, asked.number), f"{_ITS} AND number = ?"
        with self._database.held():
            grades = Grades.model_validate_json(self._body(f"commits WHERE {whose}", *place))
            query = (
                f"SELECT member, body FROM committed WHERE {whose} AND learner = coalesce(?, learner) ORDER BY rowid"
            )
            rows = self._database.rows(query, *place, learner)
        grades.members = [ClassMember.model_validate_json(member) for member, _row in rows]
        grades.table.rows = [SheetRow.model_validate_json(row) for _member, row in rows]
        return grades

    def remove(self, asked: SheetRef) -> None:
        with self._database.held():
            self.sheet(asked)
            with self._database.transaction():
                for table in ("sheets", "typed", "commits", "committed"):
                    self._database.rows(f"DELETE FROM {table} WHERE {_ITS}", asked.class_id, asked.sheet)

    def values_of(self, class_id: str, learner: str) -> Iterator[GradebookValue]:
        for sheet in self.saved(class_id).sheets:
            labels = {column.key: column.label for column in sheet.layout.columns}
            for key, values in sheet.typed.items():
                if learner in values:
                    yield GradebookValue(sheet=sheet.name, column=labels.get(key, key), text=values[learner])
            for number in (commit.number for commit in sheet.commits):
                table = self.committed(
                    records.CommitRef(class_id=class_id, sheet=sheet.id, number=number), learner
                ).table
                for row in table.rows:
                    for heading, cell in zip(table.headings, row.cells, strict=True):
                        if cell:
                            yield GradebookValue(sheet=sheet.name, column=heading.label, text=cell, commit=number)


def _accepted(text: str, column: LiteralColumn, name: str) -> str:
    if column.type == "text":
        return " ".join(text.split())
    place = {"name": name, "label": column.label, "text": text}
    number = typed_number(text.removesuffix("%") if column.out_of == 100 else text)
    if number is None:
        raise InputError(_("{label} for {name}: “{text}” is not a number. Write it like 7.5.", **place))
    if column.out_of and not 0 <= number <= exact(column.out_of):
        raise InputError(_("{label} for {name}: {text} is not between 0 and {n}.", **place, n=written(column.out_of)))
    return plain(number)
