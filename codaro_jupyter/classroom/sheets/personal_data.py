"""Deleting a class, and exporting or erasing a learner, reach the gradebook too."""

import asyncio
from typing import cast

from codaro_jupyter.classroom.classes import Classes, ClassRef, LearnerRef, NoDetails
from codaro_jupyter.classroom.records import LearnerExport
from codaro_jupyter.classroom.sheets.store import SheetStore


class _WithGradebook:
    def __init__(self, classes: Classes, store: SheetStore) -> None:
        self._classes, self._store = classes, store

    def __getattr__(self, name: str) -> object:
        return getattr(self._classes, name)

    async def delete_class(self, request: ClassRef) -> NoDetails:
        done = await self._classes.delete_class(request)
        await asyncio.to_thread(self._store.forget_class, request.class_id)
        return done

    async def export_learner(self, request: LearnerRef) -> LearnerExport:
        export = await self._classes.export_learner(request)
        learner = next(one.member.learner for one in export.classes if one.member)
        export.typed = await asyncio.to_thread(list, self._store.typed_for(learner))
        return export

    async def erase_learner(self, request: LearnerRef) -> NoDetails:
        learner = (await self._classes.learner(request)).member.learner
        done = await self._classes.erase_learner(request)
        await asyncio.to_thread(self._store.forget_learner, learner)
        return done


def with_gradebook(classes: Classes, store: SheetStore) -> Classes:
    return cast(Classes, _WithGradebook(classes, store))
