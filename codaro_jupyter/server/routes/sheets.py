"""The Gradebook view. Approving and committing exist only here, so no tool can do them."""

import asyncio
import base64
from typing import Annotated, Literal

from pydantic import Field

from codaro_jupyter.classroom.classes import ClassRef
from codaro_jupyter.classroom.records import Detail, Label
from codaro_jupyter.classroom.sheets import views
from codaro_jupyter.classroom.sheets.layout import MAX_COLUMNS, Lessons, SheetLayout
from codaro_jupyter.classroom.sheets.lms import canvas_csv, moodle_csv
from codaro_jupyter.classroom.sheets.policy import GradingPolicy, layout_of
from codaro_jupyter.classroom.sheets.proposals import Source
from codaro_jupyter.classroom.sheets.records import CommitNumber, CommitRef, Grades, SheetDecided, SheetRef, SheetTyping
from codaro_jupyter.paths import file_stem
from codaro_jupyter.schema import Model
from codaro_jupyter.server.application import Application
from codaro_jupyter.server.routing import route
from codaro_jupyter.tools.sheets import gradebook_of

TOPIC = "classes"
"""A sheet shows a class's scores, so its views follow that topic."""

Format = Literal["xlsx", "canvas", "moodle"]


class SheetForm(ClassRef):
    name: Label
    sheet: Label | None = None
    policy: GradingPolicy = GradingPolicy()
    layout: SheetLayout | None = None
    """Given, it is used in place of `policy`."""


class SheetPolicy(ClassRef):
    policy: GradingPolicy


class TemplateUse(ClassRef):
    name: Label
    template: Label
    works: Annotated[list[Lessons], Field(max_length=MAX_COLUMNS)]


class SheetVerdict(ClassRef):
    proposal: str
    approved: bool


class SheetCommitting(SheetRef):
    version: str
    note: Detail = ""


class SheetExporting(SheetRef):
    format: Format
    number: CommitNumber | None = None
    """A commit's. Left out, the grades as they are now."""


class SheetFile(Model):
    name: str
    content: str
    """In base64."""


class NewTemplate(SheetRef):
    name: Label


class SheetOutcomes(Model):
    reported: list[views.SheetOutcome]
    regraded: list[views.SheetOutcome]


@route("POST", "sheets/state")
async def state(app: Application, body: ClassRef) -> views.GradebookState:
    return await gradebook_of(app.services).state(body)


@route("POST", "sheets/outcomes")
async def outcomes(app: Application, body: ClassRef) -> SheetOutcomes:
    return SheetOutcomes.model_validate(await gradebook_of(app.services).outcomes(body))


@route("POST", "sheets/columns")
async def columns(app: Application, body: SheetPolicy) -> SheetLayout:
    return layout_of(body.policy, await gradebook_of(app.services).data(body))


@route("POST", "sheets/propose")
async def propose(app: Application, body: SheetForm) -> views.SheetProposal:
    book = gradebook_of(app.services)
    return await book.propose(body, body.name, body.layout or body.policy, body.sheet, Source("form"))


@route("POST", "sheets/apply")
async def apply_template(app: Application, body: TemplateUse) -> views.SheetProposal:
    book = gradebook_of(app.services)
    return await book.apply_template(body, body.name, body.template, body.works, Source("template"))


@route("POST", "sheets/decide")
async def decide(app: Application, body: SheetVerdict) -> SheetDecided:
    sheet = await gradebook_of(app.services).decide(body, body.proposal, approved=body.approved)
    app.announce(TOPIC)
    return SheetDecided(sheet=sheet)


@route("POST", "sheets/sheet")
async def sheet(app: Application, body: SheetRef) -> views.SheetView:
    return await gradebook_of(app.services).sheet(body)


@route("POST", "sheets/type")
async def type_in(app: Application, body: SheetTyping) -> views.SheetView:
    return await gradebook_of(app.services).type_in(body)


@route("POST", "sheets/commit")
async def commit(app: Application, body: SheetCommitting) -> views.SheetView:
    return await gradebook_of(app.services).commit(body, body.version, body.note)


@route("POST", "sheets/committed")
async def committed(app: Application, body: CommitRef) -> views.CommitView:
    return await gradebook_of(app.services).committed(body, body.number)


def _content(grades: Grades, format_: Format) -> bytes:
    if format_ == "xlsx":
        from codaro_jupyter.classroom.sheets.xlsx import workbook

        return workbook(grades)
    return (canvas_csv if format_ == "canvas" else moodle_csv)(grades).encode(errors="replace")


@route("POST", "sheets/export")
async def export(app: Application, body: SheetExporting) -> SheetFile:
    grades = await gradebook_of(app.services).grades(body, body.number)
    stem = file_stem("-".join(grades.name.split())) + (f"-{body.number}" if body.number else "")
    content = await asyncio.to_thread(_content, grades, body.format)
    name = f"{stem}.xlsx" if body.format == "xlsx" else f"{stem}-{body.format}.csv"
    return SheetFile(name=name, content=base64.b64encode(content).decode())


@route("POST", "sheets/delete")
async def delete(app: Application, body: SheetRef) -> None:
    await gradebook_of(app.services).remove(body)
    app.announce(TOPIC)


@route("POST", "sheets/templates")
async def save_template(app: Application, body: NewTemplate) -> None:
    await gradebook_of(app.services).save_template(body, body.name)
    app.announce(TOPIC)


@route("DELETE", "sheets/templates/{template}")
async def remove_template(app: Application, template: str) -> None:
    gradebook_of(app.services).remove_template(template)
    app.announce(TOPIC)
