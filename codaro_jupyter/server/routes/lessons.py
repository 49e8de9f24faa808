"""The plan, lesson notebooks and their cards."""

import asyncio

from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.learner.cards import NotebookState
from codaro_jupyter.server.application import Application
from codaro_jupyter.server.protocol import CardReply, CardRequest, CurrentPlan, NotebookRequest, Opened, OpenLesson
from codaro_jupyter.server.routing import route
from codaro_jupyter.workspace.packages import VersionChange


@route("GET", "plan")
async def plan(app: Application) -> CurrentPlan:
    return CurrentPlan(plan=await asyncio.to_thread(app.services.study.pathway.progress))


@route("POST", "lessons/open")
async def open_lesson(app: Application, body: OpenLesson) -> Opened:
    path, _created = await app.services.study.open(body.lesson)
    app.announce("progress")
    return Opened(path=path)


@route("POST", "notebook")
async def notebook_state(app: Application, body: NotebookRequest) -> NotebookState:
    return await app.services.study.state(body.path, body.notebook)


@route("POST", "notebook/cards")
async def card_action(app: Application, body: CardRequest) -> CardReply:
    app.services.workspace.file(body.path)
    card, edits = await asyncio.to_thread(app.services.study.act, body.action, body.lesson, body.section, body.notebook)
    return CardReply(card=card, edits=edits)


@route("POST", "notebook/prepare")
async def prepare(app: Application, body: NotebookRequest) -> NotebookState:
    """The button names the packages, so the click approves them; it does not approve changing others."""

    async def refuse(changes: list[VersionChange]) -> None:
        names = ", ".join(change.name for change in changes)
        raise InputError(
            _(
                "That would change the version of {names}. Ask me to check an exercise, and you can approve it.",
                names=names,
            )
        )

    for name in (await app.services.study.state(body.path, body.notebook)).missing_packages:
        await app.services.workspace.install(body.path, name, refuse)
    return await app.services.study.state(body.path, body.notebook)
