"""The My classes and Hub views. What a learner sees first comes from their own disk, so it never waits for the service."""

import asyncio

from codaro_jupyter.classroom import remote_api as api
from codaro_jupyter.classroom.classes import ClassRef, LearnerRef, NoDetails
from codaro_jupyter.classroom.remote_sync import Sync, work_key
from codaro_jupyter.classroom.remote_work import work_of
from codaro_jupyter.classroom.views import LearnerDetail
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.schema import Model
from codaro_jupyter.server.application import Application
from codaro_jupyter.server.routing import route
from codaro_jupyter.tools.class_source import classes_of, hub_sync


class LessonHere(Model):
    started: bool
    solved: int
    exercises: int
    updated: bool
    problem: str | None


class MyClasses(Model):
    on_hub: bool
    status: api.HubStatus | None = None
    """As it was last heard."""
    problem: str | None = None
    lessons: dict[str, LessonHere] = {}
    queued: list[str] = []
    """Work that is waiting to be sent, as a class's id, a space and a lesson's id."""
    refused: dict[str, str] = {}


class TurnReport(Model):
    conversation_id: str
    trace_id: str
    comment: str = ""


def _sync(app: Application) -> Sync:
    if sync := app.services.part(hub_sync):
        return sync
    raise InputError(_("This server is not on a JupyterHub with the class service."))


@route("GET", "hub")
async def my_classes(app: Application) -> MyClasses:
    if not (sync := app.services.part(hub_sync)):
        return MyClasses(on_hub=False)
    # The outbox first: work that leaves it in between is then in the status or about to be.
    queued = [work_key(work.class_id, work.lesson) for work in (await asyncio.to_thread(sync.queued)).values()]
    services, state = app.services, sync.state

    def here(lesson_id: str) -> LessonHere:
        record, info = services.record.current(), services.catalog.info(lesson_id)
        exercises = info.exercises if info else []
        return LessonHere(
            started=lesson_id in record.opened,
            solved=sum(record.solved(lesson_id, section) for section in exercises),
            exercises=len(exercises),
            updated=lesson_id in state.updated and lesson_id in record.opened,
            problem=state.problems.get(lesson_id),
        )

    status = state.status
    ids = {lesson.id for one in (status.joined if status else []) for a in one.assignments for lesson in a.lessons}
    lessons = await asyncio.to_thread(lambda: {id_: here(id_) for id_ in ids})
    return MyClasses(
        on_hub=True, status=status, problem=sync.problem, lessons=lessons, queued=queued, refused=state.refused
    )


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
    sync, services = _sync(app), app.services
    await asyncio.to_thread(services.record.current)
    if (path := await asyncio.to_thread(services.lessons.notebook_of, body.lesson)) is None:
        raise InputError(_("There is no notebook of this lesson to hand in. Open the lesson first."))
    notebook, folder = await services.workspace.read(path), services.workspace.file(path).parent
    lesson = await asyncio.to_thread(services.lessons.get, body.lesson)
    await sync.queue(await asyncio.to_thread(work_of, body.class_id, lesson, notebook, folder))
    app.announce("hub")


@route("POST", "hub/me")
async def me(app: Application, body: ClassRef) -> LearnerDetail:
    status = await _sync(app).api.status(NoDetails())
    return await classes_of(app.services).learner(LearnerRef(class_id=body.class_id, learner=status.user))


@route("POST", "hub/report")
async def report(app: Application, body: TurnReport) -> None:
    sync = _sync(app)
    turn = (await asyncio.to_thread(app.teacher.conversations.turn, body.conversation_id, body.trace_id)).turn
    steps = [api.ReportedStep(label=r.work_label, detail=r.work_detail, error=r.error) for r in turn.trace.workloop]
    await sync.api.report_turn(
        api.ReportedTurn(
            trace_id=body.trace_id,
            module=turn.module,
            model=turn.model,
            question=turn.text,
            answer=turn.answer,
            comment=body.comment[:4000],
            steps=steps,
            events=turn.trace.model_dump_json(include={"events"}, indent=1),
        )
    )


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
