"""The Class view. Who may see what is decided by the `Classes` that `classes_of` gives."""

import asyncio

from codaro_jupyter.classroom import classes as asks
from codaro_jupyter.classroom import views
from codaro_jupyter.classroom.class_csv import Table, class_csv
from codaro_jupyter.classroom.class_files import FilesImported, Importer, UploadedFile
from codaro_jupyter.classroom.records import ClassAssignment, ClassInfo, Detail, Moment
from codaro_jupyter.curriculum.planner import LessonRef
from codaro_jupyter.i18n import current_language
from codaro_jupyter.paths import file_stem
from codaro_jupyter.schema import Model
from codaro_jupyter.server.application import Application
from codaro_jupyter.server.routing import route
from codaro_jupyter.tools.class_source import classes_of

TOPIC = "classes"


class ClassUpload(asks.ClassRef):
    files: list[UploadedFile]
    lesson: str = ""
    submitted_at: Moment | None = None
    allow_unconfined: bool = False


class ClassTableQuery(asks.EvidenceQuery):
    table: Table


class ClassDownload(Model):
    name: str
    text: str


class AssignableQuery(Model):
    goal: Detail = ""


class Assignable(Model):
    lessons: list[LessonRef]


@route("GET", "classes")
async def listing(app: Application) -> views.ClassList:
    return await classes_of(app.services).list_classes(asks.NoDetails())


@route("POST", "classes/new")
async def create(app: Application, body: asks.NewClass) -> ClassInfo:
    info = await classes_of(app.services).create_class(body)
    app.announce(TOPIC)
    return info


@route("POST", "classes/demo")
async def demo(app: Application) -> ClassInfo:
    info = await classes_of(app.services).create_demo(asks.NoDetails())
    app.announce(TOPIC)
    return info


@route("POST", "classes/delete")
async def delete(app: Application, body: asks.ClassRef) -> None:
    await classes_of(app.services).delete_class(body)
    app.announce(TOPIC)


@route("POST", "classes/report")
async def report(app: Application, body: asks.EvidenceQuery) -> views.ClassReport:
    return await classes_of(app.services).report(body)


@route("POST", "classes/heat-map")
async def heat_map(app: Application, body: asks.EvidenceQuery) -> views.HeatMap:
    return await classes_of(app.services).heat_map(body)


@route("POST", "classes/audit")
async def audit(app: Application, body: asks.ClassRef) -> views.WeaknessAudit:
    return await classes_of(app.services).audit(body)


@route("POST", "classes/log")
async def log(app: Application, body: asks.ClassRef) -> views.ClassAccesses:
    return await classes_of(app.services).accesses(body)


@route("POST", "classes/learner")
async def learner(app: Application, body: asks.LearnerRef) -> views.LearnerDetail:
    return await classes_of(app.services).learner(body)


@route("POST", "classes/learner/export")
async def export_learner(app: Application, body: asks.LearnerRef) -> ClassDownload:
    export = await classes_of(app.services).export_learner(body)
    return ClassDownload(name=f"{file_stem(export.learner)}.json", text=export.model_dump_json(indent=1))


@route("POST", "classes/learner/erase")
async def erase_learner(app: Application, body: asks.LearnerRef) -> None:
    await classes_of(app.services).erase_learner(body)
    app.announce(TOPIC)


@route("POST", "classes/csv")
async def table(app: Application, body: ClassTableQuery) -> ClassDownload:
    text = await class_csv(classes_of(app.services), body, body.table)
    return ClassDownload(name=f"{file_stem(body.class_id.replace('.', '-'))}-{body.table}.csv", text=text)


@route("POST", "classes/import")
async def import_files(app: Application, body: ClassUpload) -> FilesImported:
    services = app.services
    lesson = await asyncio.to_thread(services.catalog.lesson, body.lesson) if body.lesson else None
    importer = Importer(
        classes_of(services),
        body.class_id,
        services.catalog,
        services.settings,
        lesson,
        body.submitted_at,
        body.allow_unconfined,
    )
    try:
        return await importer.run_on_uploads(body.files)
    finally:
        app.announce(TOPIC)


@route("POST", "classes/assignable")
async def assignable(app: Application, body: AssignableQuery) -> Assignable:
    """The plan for a goal, or with no goal every lesson."""

    def read() -> list[LessonRef]:
        if body.goal:
            return [LessonRef(id=step.id, title=step.title) for step in app.services.finder.plan(body.goal).steps]
        app.services.catalog.refresh()
        return [LessonRef(id=i.id, title=i.title_in(current_language())) for i in app.services.catalog.entries()]

    return Assignable(lessons=await asyncio.to_thread(read))


@route("POST", "classes/assign")
async def assign(app: Application, body: asks.NewAssignment) -> ClassAssignment:
    assignment = await classes_of(app.services).assign(body)
    app.announce(TOPIC)
    return assignment


@route("POST", "classes/unassign")
async def unassign(app: Application, body: asks.AssignmentRef) -> None:
    await classes_of(app.services).unassign(body)
    app.announce(TOPIC)
