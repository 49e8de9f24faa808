"""The learner's progress and record, and predictions."""

import asyncio

from codaro_jupyter.learner.cards import CardState
from codaro_jupyter.learner.export import export_of
from codaro_jupyter.learner.progress import ProgressReport, progress_report
from codaro_jupyter.schema import Model
from codaro_jupyter.server.application import Application
from codaro_jupyter.server.protocol import NotebookRequest
from codaro_jupyter.server.routing import route
from codaro_jupyter.store.events import Aspect


class RecordFile(Model):
    text: str


class ExampleRequest(NotebookRequest):
    lesson: str
    section: str


class PredictionRequest(ExampleRequest):
    aspect: Aspect
    expected: str


@route("GET", "progress")
async def progress(app: Application) -> ProgressReport:
    return await asyncio.to_thread(progress_report, app.services.study)


@route("GET", "progress/export")
async def export(app: Application) -> RecordFile:
    events = (await asyncio.to_thread(app.services.record.current)).events
    return RecordFile(text=await asyncio.to_thread(lambda: export_of(events.read()).model_dump_json()))


@route("DELETE", "progress")
async def erase(app: Application) -> None:
    await asyncio.to_thread(app.services.record.erase)
    app.announce("progress")
    app.announce("cards")


@route("POST", "notebook/predict")
async def predict(app: Application, body: PredictionRequest) -> CardState:
    study = app.services.study
    lesson = await asyncio.to_thread(study.lessons.get, body.lesson)
    task = lesson.task(body.section)
    await asyncio.to_thread(study.predictions.make, lesson, task, body.notebook, {body.aspect: body.expected})
    return await asyncio.to_thread(study.card, lesson, task, body.notebook)


@route("POST", "notebook/example-ran")
async def example_ran(app: Application, body: ExampleRequest) -> CardState:
    """This notebook comes with its outputs."""
    study = app.services.study
    lesson = await asyncio.to_thread(study.lessons.get, body.lesson)
    task = lesson.task(body.section)
    await study.predictions.settle(body.path, body.notebook, lesson, task)
    app.announce("progress")
    return await asyncio.to_thread(study.card, lesson, task, body.notebook)
