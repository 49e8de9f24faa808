"""The Author view. Each request brings the notebook as it stands in the tab, saved or not."""

import asyncio
from typing import Annotated

from pydantic import Field

from codaro_jupyter.authoring.findings import AuthorFinding, Verification
from codaro_jupyter.authoring.form import LessonForm, lesson_form
from codaro_jupyter.authoring.manuscript import Manuscript, Unreadable, read_manuscript
from codaro_jupyter.authoring.revising import FormChange, Revision, revised
from codaro_jupyter.authoring.source import Data
from codaro_jupyter.curriculum.cells import from_nbformat
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _, current_language
from codaro_jupyter.learner.misconceptions import load_misconceptions
from codaro_jupyter.schema import Model
from codaro_jupyter.server.application import Application
from codaro_jupyter.server.protocol import Opened
from codaro_jupyter.server.routing import route
from codaro_jupyter.tools.previewing import Previews
from codaro_jupyter.tools.proposing import AuthorProposal, Wanted, propose
from codaro_jupyter.tools.studio import PublishOrder, PublishOutcome, Studio


class OutcomeName(Model):
    id: str
    label: str


class AuthorDesk(Model):
    has_model: bool
    folders: list[str]
    """The configured curriculum folders."""
    outcomes: list[OutcomeName]
    problems: list[str]
    """In the lesson, taxonomy and misconception files of every folder."""


class NewLessonRequest(Model):
    title: str


class ManuscriptRequest(Model):
    path: str
    document: Data
    """In nbformat."""


class ManuscriptState(Model):
    """With no field set, the notebook is a learner's."""

    form: LessonForm | None = None
    unreadable: AuthorFinding | None = None
    preview_of: str | None = None


class ReviseRequest(ManuscriptRequest):
    change: FormChange


class PublishRequest(ManuscriptRequest):
    order: PublishOrder


class ProposeRequest(ManuscriptRequest):
    wanted: Wanted
    section: str | None = None
    topic: Annotated[str, Field(max_length=2_000)] = ""


async def _manuscript(app: Application, body: ManuscriptRequest) -> Manuscript:
    return await asyncio.to_thread(read_manuscript, body.document, app.services.workspace.file(body.path))


@route("GET", "author")
async def desk(app: Application) -> AuthorDesk:
    services, catalog = app.services, app.services.catalog

    def read() -> AuthorDesk:
        catalog.refresh()
        outcomes = catalog.taxonomy.outcomes.values()
        return AuthorDesk(
            has_model=services.account.view().provider != "builtin",
            folders=services.settings.curricula,
            outcomes=[OutcomeName(id=outcome.id, label=outcome.label_in(current_language())) for outcome in outcomes],
            problems=catalog.problems + load_misconceptions(catalog.folders).problems,
        )

    return await asyncio.to_thread(read)


@route("POST", "author/new")
async def new_lesson(app: Application, body: NewLessonRequest) -> Opened:
    return Opened(path=await app.services.part(Studio).start(body.title))


@route("POST", "author/read")
async def read(app: Application, body: ManuscriptRequest) -> ManuscriptState:
    if lesson_id := from_nbformat(body.document, body.path).lesson:
        return ManuscriptState(preview_of=app.services.part(Previews).source_of(lesson_id))
    try:
        manuscript = await _manuscript(app, body)
    except Unreadable as error:
        finding = AuthorFinding(severity="problem", place="file", cell_id=error.cell_id, message=str(error))
        return ManuscriptState(unreadable=finding)
    return ManuscriptState(form=await asyncio.to_thread(lambda: lesson_form(manuscript, app.services.catalog.taxonomy)))


@route("POST", "author/revise")
async def revise(app: Application, body: ReviseRequest) -> Revision:
    return await asyncio.to_thread(revised, await _manuscript(app, body), body.change)


@route("POST", "author/import")
async def import_lesson(app: Application, body: ManuscriptRequest) -> Opened:
    return Opened(path=await app.services.part(Studio).adopt(await _manuscript(app, body)))


@route("POST", "author/preview")
async def preview(app: Application, body: ManuscriptRequest) -> Opened:
    path = await app.services.part(Previews).show(await _manuscript(app, body))
    app.announce("cards")
    return Opened(path=path)


@route("POST", "author/verify")
async def verify(app: Application, body: ManuscriptRequest) -> Verification:
    return await app.services.part(Studio).verify(await _manuscript(app, body))


@route("POST", "author/publish")
async def publish(app: Application, body: PublishRequest) -> PublishOutcome:
    outcome = await app.services.part(Studio).publish(await _manuscript(app, body), body.order)
    if outcome.published:
        app.announce("progress")
        app.announce("cards")
    return outcome


@route("POST", "author/propose")
async def draft(app: Application, body: ProposeRequest) -> AuthorProposal:
    if (provider := app.services.account.provider("authoring")) is None:
        raise InputError(_("Drafting needs a model, which you can turn on in Settings."))
    manuscript, studio = await _manuscript(app, body), app.services.part(Studio)
    return await propose(provider, manuscript, studio.verify, body.wanted, body.section, body.topic)
