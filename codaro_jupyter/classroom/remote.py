"""The class service's operations as methods, and a user's classes on a Hub."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import cast

from codaro_jupyter.classroom.classes import Classes, ForbiddenError, NewAssignment, NoDetails, operations
from codaro_jupyter.classroom.records import ClassAssignment
from codaro_jupyter.classroom.remote_api import HUB_CLASS, HubApi, HubLearnerExport, LessonUpload
from codaro_jupyter.classroom.remote_lessons import pack
from codaro_jupyter.classroom.views import ClassList
from codaro_jupyter.curriculum.catalog import Catalog
from codaro_jupyter.providers.hub_link import HubForbids, HubLink
from codaro_jupyter.schema import Model

Operation = Callable[[Model], Awaitable[Model]]


class _Calls:
    def __init__(self, link: HubLink, protocol: type) -> None:
        self._link, self._operations = link, operations(protocol)

    def __getattr__(self, name: str) -> Operation:
        if name not in self._operations:
            raise AttributeError(name)
        answer = HubLearnerExport if name == "export_learner" else self._operations[name][1]

        async def call(request: Model) -> Model:
            try:
                return await self._link.ask(name, request, answer)
            except HubForbids as error:
                raise ForbiddenError(str(error)) from None

        return call


def hub_api(link: HubLink) -> HubApi:
    return cast(HubApi, _Calls(link, HubApi))


class _BothKinds:
    def __init__(self, link: HubLink, own: Classes, catalog: Catalog) -> None:
        self._hub, self._api = cast(Classes, _Calls(link, Classes)), hub_api(link)
        self._own, self._catalog = own, catalog

    def __getattr__(self, name: str) -> Operation:
        own: Operation = getattr(self._own, name)
        hub: Operation = getattr(self._hub, name)
        return lambda request: (hub if getattr(request, "class_id", "").startswith(HUB_CLASS) else own)(request)

    async def list_classes(self, request: NoDetails) -> ClassList:
        hub, own = await asyncio.gather(self._hub.list_classes(request), self._own.list_classes(request))
        return ClassList(classes=hub.classes + own.classes)

    async def assign(self, request: NewAssignment) -> ClassAssignment:
        if not request.class_id.startswith(HUB_CLASS):
            return await self._own.assign(request)
        for upload in await asyncio.to_thread(self._uploads, request):
            await self._api.share_lesson(upload)
        return await self._hub.assign(request)

    def _uploads(self, request: NewAssignment) -> list[LessonUpload]:
        self._catalog.refresh()
        own = [self._catalog.lesson(id_) for id_ in request.lessons if id_ in self._catalog.library.added]
        # A teacher who is also a learner may hold a learner edition, which must not replace the whole lesson.
        return [LessonUpload(class_id=request.class_id, packed=pack(one)) for one in own if not one.meta.provisional]


def with_hub_classes(link: HubLink, own: Classes, catalog: Catalog) -> Classes:
    """The Hub's classes, and beside them those that the user makes from files."""
    return cast(Classes, _BothKinds(link, own, catalog))
