"""The My classes and Hub views."""

import asyncio

from codaro_jupyter.classroom import remote_api as api
from codaro_jupyter.classroom.classes import ClassRef, LearnerRef, NoDetails
from codaro_jupyter.classroom.my_classes import MyClasses, my_classes
from codaro_jupyter.classroom.remote_sync import Sync
from codaro_jupyter.classroom.views import LearnerDetail
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.schema import Model
from codaro_jupyter.server.application import Application
from codaro_jupyter.server.routing import route
from codaro_jupyter.teacher.reporting import reported_turn
from codaro_jupyter.tools.class_source import classes_of, hub_sync, work_to_hand_in


class TurnReport(Model):
    conversation_id: str
    trace_id: str
    comment: str = ""


def _sync(app: Application) -> Sync:
    if sync := app.services.part(hub_sync):
        return sync
    raise InputError(_("This server is not on a JupyterHub with the class service."))


@route("GET", "hub")
async def mine(app: Application) -> MyClasses:
    if not (sync := app.services.part(hub_sync)):
        return MyClasses(on_hub=False)
    return await asyncio.to_thread(lambda: my_classes(sync, app.services.catalog, app.services.record.current()))


@route("POST", "hub/refresh")
async def refresh(app: Application) -> None:
    if sync := app.services.part(hub_sync):
        sync.hurry()
        app.announce("hub")


@route("POST", "hub/seen")
async def seen(app: Application, body: api.LessonRef) -> None:
    await _sync(app).seen(body.lesson)
    app.announce("hub")


@route("POST", "hub/submit")
async def submit(app: Application, body: api.LessonRef) -> None:
    await _sync(app).queue(await work_to_hand_in(app.services, body))
    app.announce("hub")


@route("POST", "hub/me")
async def me(app: Application, body: ClassRef) -> LearnerDetail:
    status = await _sync(app).api.status(NoDetails())
    return await classes_of(app.services).learner(LearnerRef(class_id=body.class_id, learner=status.user))


@route("POST", "hub/report")
async def report(app: Application, body: TurnReport) -> None:
    sync = _sync(app)
    turn = (await asyncio.to_thread(app.teacher.conversations.turn, body.conversation_id, body.trace_id)).turn
    await sync.api.report_turn(reported_turn(turn, body.comment))


@route("POST", "hub/gateway")
async def gateway(app: Application, body: ClassRef) -> api.GatewayView:
    return await _sync(app).api.gateway(body)


@route("PUT", "hub/gateway")
async def change_gateway(app: Application, body: api.GatewayChange) -> api.GatewayView:
    view = await _sync(app).api.change_gateway(body)
    _sync(app).hurry()
    return view


@route("POST", "hub/monitoring")
async def monitoring(app: Application, body: api.MonitoringQuery) -> api.Monitoring:
    return await _sync(app).api.monitoring(body)


@route("POST", "hub/reported")
async def reported(app: Application, body: api.ReportRef) -> api.ReportedTurn:
    return await _sync(app).api.reported_turn(body)


@route("POST", "hub/export")
async def export_user(app: Application, body: api.UserRef) -> api.HubLearnerExport:
    return await _sync(app).api.export_user(body)


@route("POST", "hub/erase")
async def erase_user(app: Application, body: api.UserRef) -> None:
    await _sync(app).api.erase_user(body)


@route("POST", "hub/backup")
async def back_up(app: Application) -> api.BackupMade:
    return await _sync(app).api.back_up(NoDetails())


@route("POST", "hub/rotate")
async def rotate(app: Application) -> api.SecretRotated:
    return await _sync(app).api.rotate_secret(NoDetails())
