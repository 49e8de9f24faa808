"""Where a user's classes come from. Routes, tools and commands all get them from `classes_of`."""

import asyncio

from codaro_jupyter.classroom.choosing import chosen_class
from codaro_jupyter.classroom.classes import Caller, Classes, ClassRef
from codaro_jupyter.classroom.local import LocalClasses
from codaro_jupyter.classroom.remote import with_hub_classes
from codaro_jupyter.classroom.remote_api import LessonRef, WorkUpload
from codaro_jupyter.classroom.remote_sync import Sync
from codaro_jupyter.classroom.remote_work import work_of
from codaro_jupyter.classroom.store import ClassStore
from codaro_jupyter.classroom.titles import Titles
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.learner.record import installed_model
from codaro_jupyter.settings import user_name
from codaro_jupyter.tools.context import TurnContext
from codaro_jupyter.tools.services import Services


def classes_of(services: Services) -> Classes:
    own, link = services.part(_own_classes), services.account.hub
    return with_hub_classes(link, own, services.catalog) if link else own


async def class_on_screen(turn: TurnContext, tool_name: str) -> ClassRef:
    """The view says which class, and a model cannot name another."""
    class_id = turn.subject.get("class") or (await chosen_class(classes_of(turn.services), None)).id
    return ClassRef(class_id=class_id, tool=tool_name)


def hub_sync(services: Services) -> Sync | None:
    """None away from a Hub. Get it by `part`."""
    link = services.account.hub
    return Sync(link, services.settings.data_path, services.catalog) if link else None


async def work_to_hand_in(services: Services, asked: LessonRef) -> WorkUpload:
    """The lesson's notebook as it is now, in its tab or on disk."""
    await asyncio.to_thread(services.record.current)
    if (path := await asyncio.to_thread(services.lessons.notebook_of, asked.lesson)) is None:
        raise InputError(_("There is no notebook of this lesson to hand in. Open the lesson first."))
    notebook, folder = await services.workspace.read(path), services.workspace.file(path).parent
    lesson = await asyncio.to_thread(services.lessons.get, asked.lesson)
    return await asyncio.to_thread(work_of, asked.class_id, lesson, notebook, folder)


def own_store(services: Services) -> ClassStore:
    """The classes in the user's data folder, which other servers and commands may be using too. Get it by `part`."""
    data = services.settings.data_path
    return ClassStore(data / "classes" / "classes.duckdb", shared=True, model=installed_model(data))


def _own_classes(services: Services) -> Classes:
    owner = Caller(user_name(), administrator=True)
    return LocalClasses(services.part(own_store), Titles(services.catalog), owner)
