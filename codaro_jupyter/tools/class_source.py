"""Where a user's classes come from. Routes, tools and commands all get them from `classes_of`."""

import getpass

from codaro_jupyter.classroom.choosing import chosen_class
from codaro_jupyter.classroom.classes import Caller, Classes, ClassRef
from codaro_jupyter.classroom.local import LocalClasses
from codaro_jupyter.classroom.remote import with_hub_classes
from codaro_jupyter.classroom.remote_sync import Sync
from codaro_jupyter.classroom.sheets.personal_data import with_gradebook
from codaro_jupyter.classroom.sheets.store import SheetStore
from codaro_jupyter.classroom.store import ClassStore
from codaro_jupyter.classroom.titles import Titles
from codaro_jupyter.learner.record import installed_model
from codaro_jupyter.tools.context import TurnContext
from codaro_jupyter.tools.services import Services


def classes_of(services: Services) -> Classes:
    own, link = services.part(_own_classes), services.account.hub
    classes = with_hub_classes(link, own, services.catalog) if link else own
    return with_gradebook(classes, SheetStore(services.settings.data_path))


async def class_on_screen(turn: TurnContext, tool_name: str) -> ClassRef:
    """The view says which class, and a model cannot name another."""
    class_id = turn.subject.get("class") or (await chosen_class(classes_of(turn.services), None)).id
    return ClassRef(class_id=class_id, tool=tool_name)


def hub_sync(services: Services) -> Sync | None:
    """None away from a Hub. Get it by `part`."""
    link = services.account.hub
    return Sync(link, services.settings.data_path, services.catalog) if link else None


def own_store(services: Services) -> ClassStore:
    """The classes in the user's data folder, which other servers and commands may be using too. Get it by `part`."""
    data = services.settings.data_path
    return ClassStore(data / "classes" / "classes.duckdb", shared=True, model=installed_model(data))


def _own_classes(services: Services) -> Classes:
    owner = Caller(getpass.getuser(), administrator=True)
    return LocalClasses(services.part(own_store), Titles(services.catalog), owner)
