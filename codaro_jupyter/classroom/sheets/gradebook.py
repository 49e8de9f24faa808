"""A teacher's work on gradebooks. Every call reads the class with their own rights, so a class that they lose is closed to them."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import get_args

from codaro_jupyter.classroom.classes import Classes, ClassRef, EvidenceQuery, ScoresQuery
from codaro_jupyter.classroom.records import Evidence
from codaro_jupyter.classroom.sheets import views
from codaro_jupyter.classroom.sheets.checking import check
from codaro_jupyter.classroom.sheets.class_data import ClassData
from codaro_jupyter.classroom.sheets.layout import LiteralColumn, RefColumn, SheetLayout
from codaro_jupyter.classroom.sheets.policy import GradingPolicy, layout_of
from codaro_jupyter.classroom.sheets.proposals import Pending, Source
from codaro_jupyter.classroom.sheets.records import (
    CommitRef,
    Grades,
    NewCommit,
    ProposalOutcome,
    Sheet,
    SheetRef,
    SheetTyping,
)
from codaro_jupyter.classroom.sheets.store import grades_changed
from codaro_jupyter.classroom.sheets.tables import cell_changes, changed_learners, table_of, version_of
from codaro_jupyter.classroom.sheets.template_files import TemplateFiles
from codaro_jupyter.classroom.sheets.templates import SheetTemplate, applied, built_in_templates, slots_of
from codaro_jupyter.classroom.sheets.wording import policy_rules
from codaro_jupyter.classroom.views import HeatMap
from codaro_jupyter.errors import CodaroError, InputError, NotFoundError
from codaro_jupyter.i18n import _
from codaro_jupyter.store.log import new_id

CHANGES_SHOWN = 200


class Gradebook:
    def __init__(self, classes: Classes, templates: TemplateFiles) -> None:
        self._classes, self._templates = classes, templates
        self._pending: dict[str, Pending] = {}

    async def data(self, asked: ClassRef, *layouts: SheetLayout) -> ClassData:
        data = ClassData(
            await self._classes.scores(ScoresQuery(class_id=asked.class_id, tool=asked.tool, solved=False))
        )
        for layout in layouts:
            await self._add_mastery(data, asked, layout)
        return data

    async def _add_mastery(self, data: ClassData, asked: ClassRef, layout: SheetLayout) -> None:
        for column in layout.columns:
            if isinstance(column, RefColumn) and column.source == "mastery" and column.evidence not in data.mastery:
                data.mastery[column.evidence] = await self._heat_map(asked, column.evidence)

    async def _heat_map(self, asked: ClassRef, evidence: Evidence) -> HeatMap:
        return await self._classes.heat_map(EvidenceQuery(class_id=asked.class_id, tool=asked.tool, evidence=evidence))

    async def _sheet(self, asked: ClassRef, sheet_id: str) -> Sheet:
        return await self._classes.sheet(SheetRef(class_id=asked.class_id, tool=asked.tool, sheet=sheet_id))

    async def _committed(self, asked: SheetRef, number: int) -> Grades:
        return await self._classes.committed_grades(
            CommitRef(class_id=asked.class_id, sheet=asked.sheet, number=number)
        )

    async def outcomes(self, asked: ClassRef) -> dict[Evidence, list[views.SheetOutcome]]:
        found = {}
        for evidence in get_args(Evidence):
            grid = await self._heat_map(asked, evidence)
            found[evidence] = [views.SheetOutcome(id=outcome.id, label=outcome.label) for outcome in grid.outcomes]
        return found

    def templates(self, problems: list[str]) -> list[SheetTemplate]:
        return [*self._templates.read(problems), *built_in_templates()]

    async def in_hand(self, asked: ClassRef, sheet: str | None) -> views.SheetRules | None:
        """What further words would change: the waiting proposal, or else the sheet on screen."""
        pending = self._pending.get(asked.class_id)
        return pending.rules if pending else await self._sheet(asked, sheet) if sheet else None

    def target(self, class_id: str, sheet: str | None) -> str | None:
        pending = self._pending.get(class_id)
        return pending.sheet if pending else sheet

    async def state(self, asked: ClassRef) -> views.GradebookState:
        pending, problems = self._pending.get(asked.class_id), list[str]()
        data = await self.data(asked, *([pending.rules.layout] if pending else []))
        saved = await self._classes.sheets(asked)

        def read() -> views.GradebookState:
            sheets = saved.sheets
            return views.GradebookState(
                sheets=[views.SheetName(id=sheet.id, name=sheet.name) for sheet in sheets],
                works=data.works,
                templates=self.templates(problems),
                proposal=pending
                and self._preview(pending, data, next((s for s in sheets if s.id == pending.sheet), None)),
                decisions=saved.decisions,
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
        await self._add_mastery(data, asked, layout)
        data.require(layout)
        sheet = await self._sheet(asked, sheet_id) if sheet_id else None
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
        pending = self._pending.get(asked.class_id)
        if pending is None or pending.id != proposal_id:
            raise InputError(_("That proposal has been replaced or decided. Look at the current one."))
        outcome = ProposalOutcome(
            class_id=asked.class_id,
            decision=pending.decision(approved=approved),
            approved=pending.rules if approved else None,
            sheet=pending.sheet,
            replaces=pending.replaces,
        )
        # Taken at once, so that a second click cannot save it twice.
        del self._pending[asked.class_id]
        try:
            return (await self._classes.decide_sheet(outcome)).sheet
        except CodaroError:
            self._pending.setdefault(asked.class_id, pending)
            raise

    async def _open(self, asked: SheetRef) -> tuple[Sheet, ClassData]:
        sheet = await self._sheet(asked, asked.sheet)
        return sheet, await self.data(asked, sheet.layout)

    async def _view(self, asked: SheetRef, sheet: Sheet, data: ClassData) -> views.SheetView:
        table = await asyncio.to_thread(table_of, sheet.layout, data, sheet.typed)
        version, uncommitted = version_of(table), 0
        if not sheet.commits:
            uncommitted = len(table.rows)
        elif sheet.commits[-1].version != version:
            last = await self._committed(asked, sheet.commits[-1].number)
            uncommitted = await asyncio.to_thread(changed_learners, last.table, table)
        facts = {name: getattr(sheet, name) for name in ("id", "name", "layout", "policy", "commits")}
        return views.SheetView(**facts, table=table, version=version, uncommitted=uncommitted)

    async def sheet(self, asked: SheetRef) -> views.SheetView:
        return await self._view(asked, *await self._open(asked))

    async def type_in(self, asked: SheetTyping) -> views.SheetView:
        sheet = await self._classes.type_in(asked)
        return await self._view(asked, sheet, await self.data(asked, sheet.layout))

    async def commit(self, asked: SheetRef, version: str, note: str) -> views.SheetView:
        sheet, data = await self._open(asked)
        view = await self._view(asked, sheet, data)
        if view.version != version:
            raise grades_changed()
        if not view.uncommitted:
            raise InputError(_("There is nothing new to commit."))
        commit = NewCommit(
            class_id=asked.class_id,
            sheet=asked.sheet,
            number=len(sheet.commits) + 1,
            grades=_grades(sheet, data, view.table),
            note=note,
            changed=view.uncommitted,
        )
        sheet = await self._classes.commit_grades(commit)
        return view.model_copy(update={"commits": sheet.commits, "uncommitted": 0})

    async def committed(self, asked: SheetRef, number: int) -> views.CommitView:
        table = (await self._committed(asked, number)).table
        before = (await self._committed(asked, number - 1)).table if number > 1 else table
        summary = (await self._sheet(asked, asked.sheet)).commits[number - 1]

        def compare() -> views.CommitView:
            changes = cell_changes(before, table)
            shown = list(islice(changes, CHANGES_SHOWN))
            return views.CommitView(summary=summary, table=table, changes=shown, more_changes=len(list(changes)))

        return await asyncio.to_thread(compare)

    async def grades(self, asked: SheetRef, number: int | None) -> Grades:
        """Those of a commit, or as they are now."""
        if number is not None:
            return await self._committed(asked, number)
        sheet, data = await self._open(asked)
        return _grades(sheet, data, await asyncio.to_thread(table_of, sheet.layout, data, sheet.typed))

    async def remove(self, asked: SheetRef) -> None:
        await self._classes.remove_sheet(asked)
        if self.target(asked.class_id, None) == asked.sheet:
            del self._pending[asked.class_id]

    async def save_template(self, asked: SheetRef, name: str) -> None:
        sheet, data = await self._open(asked)
        if any(template.name.casefold() == name.casefold() for template in self.templates([])):
            raise InputError(_("There is a template called {name} already. Choose another name.", name=name))
        template = SheetTemplate(id=new_id()[:12], name=name, policy=sheet.policy)
        if sheet.policy is None:
            template.layout, template.slots = sheet.layout, slots_of(sheet.layout, data)
        self._templates.save(template)

    def remove_template(self, template_id: str) -> None:
        self._templates.remove(template_id)


def _grades(sheet: Sheet, data: ClassData, table: views.SheetTable) -> Grades:
    return Grades(name=sheet.name, layout=sheet.layout, policy=sheet.policy, members=data.members, table=table)
