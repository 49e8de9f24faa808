"""One teacher's gradebook. Every call reads the class with their own rights, so a class that they lose is closed to them."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from time import time
from typing import Annotated, get_args

from pydantic import Field, StringConstraints

from codaro_jupyter.classroom.classes import Classes, ClassRef, EvidenceQuery, ScoresQuery
from codaro_jupyter.classroom.records import MAX_MEMBERS, Evidence, Label
from codaro_jupyter.classroom.sheets import views
from codaro_jupyter.classroom.sheets.checking import check
from codaro_jupyter.classroom.sheets.class_data import ClassData
from codaro_jupyter.classroom.sheets.layout import LiteralColumn, SheetLayout
from codaro_jupyter.classroom.sheets.numbers import exact, plain, typed_number, written
from codaro_jupyter.classroom.sheets.policy import GradingPolicy, layout_of
from codaro_jupyter.classroom.sheets.proposals import Pending, Source
from codaro_jupyter.classroom.sheets.store import Grades, Sheet, SheetStore
from codaro_jupyter.classroom.sheets.tables import cell_changes, changed_learners, table_of, version_of
from codaro_jupyter.classroom.sheets.templates import SheetTemplate, applied, built_in_templates, slots_of
from codaro_jupyter.classroom.sheets.wording import policy_rules
from codaro_jupyter.errors import InputError, NotFoundError
from codaro_jupyter.i18n import _
from codaro_jupyter.schema import Model
from codaro_jupyter.store.log import new_id

CHANGES_SHOWN = 200


class SheetRef(ClassRef):
    sheet: Label


class TypedValue(Model):
    learner: str
    text: Annotated[str, StringConstraints(strip_whitespace=True, max_length=500)]
    """Empty to clear the cell."""


class SheetTyping(SheetRef):
    column: str
    values: Annotated[list[TypedValue], Field(max_length=MAX_MEMBERS)]


class Gradebook:
    def __init__(self, classes: Classes, store: SheetStore, user: str) -> None:
        self._classes, self._store, self._user = classes, store, user
        self._pending: dict[str, Pending] = {}

    async def data(self, asked: ClassRef, *layouts: SheetLayout) -> ClassData:
        data = ClassData(
            await self._classes.scores(ScoresQuery(class_id=asked.class_id, tool=asked.tool, solved=False))
        )
        for layout in layouts:
            await data.fetch_mastery(self._classes, asked, layout)
        return data

    async def outcomes(self, asked: ClassRef) -> dict[Evidence, list[views.SheetOutcome]]:
        found = {}
        for evidence in get_args(Evidence):
            grid = await self._classes.heat_map(
                EvidenceQuery(class_id=asked.class_id, tool=asked.tool, evidence=evidence)
            )
            found[evidence] = [views.SheetOutcome(id=outcome.id, label=outcome.label) for outcome in grid.outcomes]
        return found

    def templates(self, problems: list[str]) -> list[SheetTemplate]:
        return [*self._store.templates(problems), *built_in_templates()]

    def in_hand(self, class_id: str, sheet: str | None) -> views.SheetRules | None:
        """What further words would change: the waiting proposal, or else the sheet on screen."""
        pending = self._pending.get(class_id)
        return pending.rules if pending else self._store.sheet(class_id, sheet) if sheet else None

    def target(self, class_id: str, sheet: str | None) -> str | None:
        pending = self._pending.get(class_id)
        return pending.sheet if pending else sheet

    async def state(self, asked: ClassRef) -> views.GradebookState:
        pending, problems = self._pending.get(asked.class_id), list[str]()
        data = await self.data(asked, *([pending.rules.layout] if pending else []))

        def read() -> views.GradebookState:
            sheets = self._store.sheets(asked.class_id, problems)
            return views.GradebookState(
                sheets=[views.SheetName(id=sheet.id, name=sheet.name) for sheet in sheets],
                works=data.works,
                templates=self.templates(problems),
                proposal=pending
                and self._preview(pending, data, next((s for s in sheets if s.id == pending.sheet), None)),
                decisions=self._store.decisions(asked.class_id).read()[::-1],
                problems=problems,
            )

        return await asyncio.to_thread(read)

    def _preview(self, pending: Pending, data: ClassData, sheet: Sheet | None) -> views.SheetProposal:
        rules, typed = pending.rules, sheet.typed if sheet else {}
        table = table_of(rules.layout, data, typed)
        kept = {column.key for column in rules.layout.columns if isinstance(column, LiteralColumn)}
        table.notes[:0] = [
            *pending.source.notes,
            *(
                _("What you typed into {label} would no longer count.", label=column.label)
                for column in (sheet.layout.columns if sheet else [])
                if isinstance(column, LiteralColumn) and typed.get(column.key) and column.key not in kept
            ),
        ]
        lines = (_("{label}: {note}", label=h.label, note=h.meaning) for h in table.headings if h.kind != "identity")
        return views.SheetProposal(
            **dict(rules),
            id=pending.id,
            sheet=pending.sheet,
            rules=list(policy_rules(rules.policy, data) if rules.policy else lines),
            not_understood=list(pending.source.not_understood),
            table=table,
        )

    async def propose(
        self, asked: ClassRef, name: str, wanted: GradingPolicy | SheetLayout, sheet_id: str | None, source: Source
    ) -> views.SheetProposal:
        """Validates and previews, and saves nothing. While a proposal waits, this is an edit of it."""
        data = await self.data(asked)
        policy, layout = (wanted, layout_of(wanted, data)) if isinstance(wanted, GradingPolicy) else (None, wanted)
        check(layout)
        await data.fetch_mastery(self._classes, asked, layout)
        data.require(layout)
        sheet = self._store.sheet(asked.class_id, sheet_id) if sheet_id else None
        waiting = self._pending.get(asked.class_id)
        earlier = waiting.rules if waiting else sheet
        if earlier and earlier.layout == layout:
            policy = policy or earlier.policy
        rules = views.SheetRules(name=name, layout=layout, policy=policy)
        pending = Pending(rules, source, layout, source, sheet_id, sheet.layout if sheet else None)
        if waiting and not (source.turn and source.turn == waiting.first_source.turn):
            pending = replace(pending, first=waiting.first, first_source=waiting.first_source)
        proposal = await asyncio.to_thread(self._preview, pending, data, sheet)
        self._pending[asked.class_id] = pending
        return proposal

    async def apply_template(
        self, asked: ClassRef, name: str, template_id: str, works: Sequence[list[str]], source: Source
    ) -> views.SheetProposal:
        templates = self.templates([])
        template = next((one for one in templates if one.id == template_id), None)
        if template is None:
            known = ", ".join(one.id for one in templates)
            raise NotFoundError(_("There is no template {id}. There are: {known}.", id=template_id, known=known))
        return await self.propose(asked, name, applied(template, list(works), await self.data(asked)), None, source)

    async def decide(self, asked: ClassRef, proposal_id: str, *, approved: bool) -> str | None:
        """Gives the id of the sheet that was saved, if one was."""
        await self.data(asked)
        class_id, pending = asked.class_id, self._pending.get(asked.class_id)
        if pending is None or pending.id != proposal_id:
            raise InputError(_("That proposal has been replaced or decided. Look at the current one."))
        sheet = Sheet(**dict(pending.rules)) if approved else None
        with self._store.changing():
            if sheet and pending.sheet:
                saved = self._store.sheet(class_id, pending.sheet)
                if saved.layout != pending.replaces:
                    raise InputError(_("The sheet was changed elsewhere meanwhile. Reject this, and propose it again."))
                sheet = saved.model_copy(update=dict(pending.rules))
            if sheet:
                self._store.save(class_id, sheet)
            del self._pending[class_id]
            self._store.decisions(class_id).append(pending.decision(approved=approved))
        return sheet.id if sheet else None

    async def _open(self, asked: SheetRef) -> tuple[Sheet, ClassData]:
        data = await self.data(asked)
        sheet = self._store.sheet(asked.class_id, asked.sheet)
        await data.fetch_mastery(self._classes, asked, sheet.layout)
        return sheet, data

    def _last(self, class_id: str, sheet: Sheet) -> views.SheetTable | None:
        return self._store.committed(class_id, sheet.id, sheet.commits[-1].number).table if sheet.commits else None

    def _view(self, sheet: Sheet, data: ClassData) -> views.SheetView:
        table = table_of(sheet.layout, data, sheet.typed)
        version = version_of(table)
        is_committed = bool(sheet.commits) and sheet.commits[-1].version == version
        return views.SheetView(
            **{name: getattr(sheet, name) for name in ("id", "name", "layout", "policy", "commits")},
            table=table,
            version=version,
            uncommitted=0 if is_committed else changed_learners(self._last(data.info.id, sheet), table),
        )

    async def sheet(self, asked: SheetRef) -> views.SheetView:
        return await asyncio.to_thread(self._view, *await self._open(asked))

    async def type_in(self, asked: SheetTyping) -> views.SheetView:
        """All of the values are saved, or none."""
        data = (await self._open(asked))[1]
        names = {member.learner: member.name for member in data.members}

        def save() -> views.SheetView:
            with self._store.changing():
                sheet = self._store.sheet(asked.class_id, asked.sheet)
                column = next((one for one in sheet.layout.columns if one.key == asked.column), None)
                if not isinstance(column, LiteralColumn):
                    raise InputError(_("[{key}] is not a column to type into.", key=asked.column))
                typed = sheet.typed.setdefault(column.key, {})
                for value in asked.values:
                    if value.learner not in names:
                        raise NotFoundError(_("{name} is not in this class.", name=value.learner))
                    typed.pop(value.learner, None)
                    if value.text:
                        typed[value.learner] = _accepted(value.text, column, names[value.learner])
                self._store.save(asked.class_id, sheet)
            return self._view(sheet, data)

        return await asyncio.to_thread(save)

    async def commit(self, asked: SheetRef, version: str, note: str) -> views.SheetView:
        data = (await self._open(asked))[1]

        def save() -> views.SheetView:
            with self._store.changing():
                sheet = self._store.sheet(asked.class_id, asked.sheet)
                view = self._view(sheet, data)
                if view.version != version:
                    raise InputError(_("The grades changed while you were looking. Check them, then commit again."))
                if not view.uncommitted:
                    raise InputError(_("There is nothing new to commit."))
                summary = views.CommitSummary(
                    number=len(sheet.commits) + 1,
                    at=time(),
                    by=self._user,
                    note=note,
                    version=version,
                    learners=len(view.table.rows),
                    changed=view.uncommitted,
                )
                self._store.commit(asked.class_id, sheet, summary, _grades(sheet, data, view.table))
            return view.model_copy(update={"commits": sheet.commits, "uncommitted": 0})

        return await asyncio.to_thread(save)

    async def committed(self, asked: SheetRef, number: int) -> views.CommitView:
        sheet = (await self._open(asked))[0]

        def read() -> views.CommitView:
            if not 1 <= number <= len(sheet.commits):
                raise NotFoundError(_("That is no longer in the gradebook."))
            table = self._store.committed(asked.class_id, sheet.id, number).table
            before = self._store.committed(asked.class_id, sheet.id, number - 1).table if number > 1 else table
            changes = cell_changes(before, table)
            shown = list(islice(changes, CHANGES_SHOWN))
            summary = sheet.commits[number - 1]
            return views.CommitView(summary=summary, table=table, changes=shown, more_changes=len(list(changes)))

        return await asyncio.to_thread(read)

    async def grades(self, asked: SheetRef, number: int | None) -> Grades:
        """Those of a commit, or as they are now."""
        sheet, data = await self._open(asked)
        if number is not None:
            return await asyncio.to_thread(self._store.committed, asked.class_id, sheet.id, number)
        return _grades(sheet, data, await asyncio.to_thread(table_of, sheet.layout, data, sheet.typed))

    async def remove(self, asked: SheetRef) -> None:
        await self.data(asked)
        self._store.remove(asked.class_id, asked.sheet)
        if self.target(asked.class_id, None) == asked.sheet:
            del self._pending[asked.class_id]

    async def save_template(self, asked: SheetRef, name: str) -> None:
        sheet, data = await self._open(asked)
        if any(template.name.casefold() == name.casefold() for template in self.templates([])):
            raise InputError(_("There is a template called {name} already. Choose another name.", name=name))
        template = SheetTemplate(id=new_id()[:12], name=name, policy=sheet.policy)
        if sheet.policy is None:
            template.layout, template.slots = sheet.layout, slots_of(sheet.layout, data)
        self._store.save_template(template)

    def remove_template(self, template_id: str) -> None:
        self._store.remove_template(template_id)


def _grades(sheet: Sheet, data: ClassData, table: views.SheetTable) -> Grades:
    return Grades(name=sheet.name, layout=sheet.layout, policy=sheet.policy, members=data.members, table=table)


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
