"""The service's operations for one visitor. Who may do what is decided here, and for `Classes` in `LocalClasses`."""

import asyncio
import time
from collections.abc import AsyncGenerator

from codaro_jupyter.classroom import remote_api as api
from codaro_jupyter.classroom.classes import ClassRef, ForbiddenError, LearnerRef, NewAssignment, NoDetails
from codaro_jupyter.classroom.local import LocalClasses
from codaro_jupyter.classroom.records import ClassAssignment, LearnerExport
from codaro_jupyter.classroom.store import no_such_class
from codaro_jupyter.curriculum.loading import parse_lesson
from codaro_jupyter.errors import InputError, NotFoundError
from codaro_jupyter.hub.groups import Visitor
from codaro_jupyter.hub.service import Service
from codaro_jupyter.hub.submissions import is_graded
from codaro_jupyter.i18n import _
from codaro_jupyter.providers.base import ProviderError
from codaro_jupyter.providers.meter import month_of
from codaro_jupyter.providers.relay import ModelOffer, RelayedCall, RelayedPiece
from codaro_jupyter.schema import Model


class Desk:
    """It has every method of `HubApi`, and those of `Classes` that mean more on a Hub."""

    def __init__(self, service: Service, visitor: Visitor) -> None:
        self._service, self._store = service, service.store
        self._caller, self._joined = visitor.caller, visitor.joined

    async def answer(self, operation: str, request: Model) -> Model:
        handler = self if hasattr(self, operation) else self._classes(getattr(request, "class_id", ""))
        answer: Model = await getattr(handler, operation)(request)
        return answer

    def _classes(self, class_id: str) -> LocalClasses:
        return LocalClasses(self._store, self._service.lessons.titles(class_id), self._caller)

    def _teaches(self, class_id: str) -> bool:
        return self._caller.can_teach(class_id) and class_id in self._service.groups.names

    def _require_member(self, class_id: str) -> None:
        if not (class_id in self._joined or self._teaches(class_id)):
            raise no_such_class(class_id)

    def _require_teacher(self, class_id: str) -> None:
        self._require_member(class_id)
        if not self._teaches(class_id):
            raise ForbiddenError(_("Only a teacher of this class can do that."))

    def _require_administrator(self) -> None:
        if not self._caller.administrator:
            raise ForbiddenError(_("Only an administrator can do that."))

    def _require_a_class(self) -> None:
        if not (self._joined or self._caller.teaches or self._caller.administrator):
            raise ForbiddenError(_("You are not in a class."))

    async def _require_assigned(self, request: api.LessonRef) -> bool:
        """Whether it is for a grade."""
        self._require_member(request.class_id)
        if (graded := await asyncio.to_thread(is_graded, self._store, request.class_id, request.lesson)) is None:
            raise NotFoundError(_("{id} is not assigned to this class.", id=request.lesson))
        return graded

    async def status(self, request: NoDetails) -> api.HubStatus:
        names = dict(sorted(self._service.groups.names.items(), key=lambda pair: pair[1]))
        joined = [await asyncio.to_thread(self._joined_class, id_, names[id_]) for id_ in names if id_ in self._joined]
        monitor, administrator = self._service.monitor, self._caller.administrator
        notices = await asyncio.to_thread(monitor.notices, month_of(time.time())) if administrator else []
        return api.HubStatus(
            epoch=self._service.epoch,
            user=self._caller.name,
            administrator=administrator,
            notices=notices,
            joined=joined,
            taught=[api.TaughtClass(id=id_, name=name) for id_, name in names.items() if self._teaches(id_)],
            offer=self._offer({id_: names[id_] for id_ in names if id_ in self._joined | self._caller.teaches}),
        )

    def _offer(self, classes: dict[str, str]) -> ModelOffer | None:
        """The first class whose gateway works. Failing that, one that is on, so that the learner is told why not."""
        gateways = self._service.gateways

        def is_blocked(class_id: str) -> bool:
            try:
                return not gateways.payer(class_id, gateways.of(class_id))
            except ProviderError:
                return True

        if class_id := min((id_ for id_ in classes if gateways.of(id_).enabled), key=is_blocked, default=None):
            return ModelOffer(class_id=class_id, class_name=classes[class_id], models=gateways.models(class_id))
        return None

    def _joined_class(self, class_id: str, name: str) -> api.JoinedClass:
        lessons, assignments = self._service.lessons, self._store.assignments(class_id)
        works = self._service.submissions.latest(class_id, self._caller.name) if assignments else {}
        graded = {id_ for given in assignments if given.graded for id_ in given.lessons}

        def lesson(id_: str) -> api.GivenLesson:
            return api.GivenLesson(
                id=id_,
                title=lessons.titles(class_id).lesson(id_),
                digest=lessons.digest(class_id, id_, id_ in graded),
                bundled=lessons.common.catalog.info(id_) is not None,
                graded=id_ in graded,
                work=works.get(id_),
            )

        given = [
            api.GivenAssignment(
                id=a.id, title=a.title, due=a.due, graded=a.graded, lessons=list(map(lesson, a.lessons))
            )
            for a in assignments
        ]
        return api.JoinedClass(id=class_id, name=name, assignments=given)

    async def add_events(self, request: api.EventBatch) -> api.BatchReceipt:
        if not self._joined:
            raise ForbiddenError(_("You are not in a class."))
        taken = await self._service.inbox.add(self._caller.name, request.events)
        return api.BatchReceipt(**dict(taken), epoch=self._service.epoch)

    async def add_thumbs(self, request: api.ThumbBatch) -> NoDetails:
        self._require_a_class()
        await asyncio.to_thread(self._service.monitor.rate, self._caller.name, request.thumbs)
        return NoDetails()

    async def fetch_lesson(self, request: api.LessonRef) -> api.PackedLesson:
        graded, lessons = await self._require_assigned(request), self._service.lessons
        whole = await asyncio.to_thread(lessons.whole, request.class_id, request.lesson)
        if not graded:
            return whole
        try:
            return await lessons.edition(whole)
        except InputError:  # The reason may quote the solution.
            raise InputError(_("This lesson cannot be prepared. Ask your teacher to assign it again.")) from None

    async def submit(self, request: api.WorkUpload) -> NoDetails:
        await self._require_assigned(request)
        if request.class_id not in self._joined:
            raise ForbiddenError(_("Only a learner of this class can hand in work."))
        await self._service.submissions.add(self._caller.name, request)
        return NoDetails()

    async def report_turn(self, request: api.ReportedTurn) -> NoDetails:
        self._require_a_class()
        await asyncio.to_thread(self._service.monitor.report, self._caller.name, request)
        return NoDetails()

    def relay(self, request: RelayedCall) -> AsyncGenerator[RelayedPiece, None]:
        self._require_member(request.class_id)
        return self._service.gateway.relay(self._caller.name, request)

    async def share_lesson(self, request: api.LessonUpload) -> NoDetails:
        self._require_teacher(class_id := request.class_id)
        lesson = await asyncio.to_thread(parse_lesson, request.packed.yaml, _("The lesson"))
        lesson_id, lessons = lesson.meta.id, self._service.lessons
        # A file that is not inside the lesson raises here.
        await asyncio.to_thread(lambda: lesson.file_contents)
        if await asyncio.to_thread(is_graded, self._store, class_id, lesson_id):
            await lessons.edition(request.packed)
        if await asyncio.to_thread(lessons.share, class_id, lesson_id, request.packed):
            await self._service.submissions.grade_again(class_id, lesson_id)
        return NoDetails()

    async def assign(self, request: NewAssignment) -> ClassAssignment:
        if request.graded and self._teaches(request.class_id):
            lessons = self._service.lessons
            for lesson_id in request.lessons:
                await lessons.edition(await asyncio.to_thread(lessons.whole, request.class_id, lesson_id))
        return await self._classes(request.class_id).assign(request)

    async def create_class(self, request: Model) -> Model:
        raise ForbiddenError(_("A class on the Hub is one of its groups. An administrator makes it there."))

    create_demo = create_class

    async def delete_class(self, request: ClassRef) -> NoDetails:
        self._require_teacher(request.class_id)
        self._require_administrator()
        if self._service.groups.is_live(request.class_id):
            raise InputError(_("This class still has learners. Delete its group on the Hub first."))
        await self._classes(request.class_id).delete_class(request)
        for part in (self._service.groups, self._service.lessons, self._service.gateways):
            part.forget(request.class_id)
        return NoDetails()

    async def export_learner(self, request: LearnerRef) -> api.HubLearnerExport:
        export = await self._classes(request.class_id).export_learner(request)
        learner = next(one.member.learner for one in export.classes if one.member)
        # What they reported, and their other classes' calls, are not a teacher's to read.
        if self._caller.administrator or learner == self._caller.name:
            return await self._with_own_tables(export, learner)
        return api.HubLearnerExport(**dict(export))

    async def _with_own_tables(self, export: LearnerExport, learner: str) -> api.HubLearnerExport:
        tables = ["submissions", "calls", "notices", "reports"]
        rows = await asyncio.to_thread(self._service.monitor.rows_about, learner, tables)
        return api.HubLearnerExport(**dict(export), hub=rows)

    async def erase_learner(self, request: LearnerRef) -> NoDetails:
        await self._classes(request.class_id).erase_learner(request)
        return await self._after_erasure()

    async def _after_erasure(self) -> NoDetails:
        self._service.groups.members_lost()
        await asyncio.to_thread(self._service.erasures.note)
        return NoDetails()

    async def _require_known(self, user: str) -> None:
        if user not in await asyncio.to_thread(self._store.database.values_of, "learner"):
            raise NotFoundError(_("The class service holds nothing about a user named {name}.", name=user))

    async def export_user(self, request: api.UserRef) -> api.HubLearnerExport:
        if request.user != self._caller.name:
            self._require_administrator()
            await self._require_known(request.user)
        export = await asyncio.to_thread(self._store.export_learner, request.user, gradebook=self._caller.administrator)
        return await self._with_own_tables(export, request.user)

    async def erase_user(self, request: api.UserRef) -> NoDetails:
        self._require_administrator()
        await self._require_known(request.user)
        await asyncio.to_thread(self._store.erase_learner, request.user)
        return await self._after_erasure()

    async def gateway(self, request: ClassRef) -> api.GatewayView:
        self._require_teacher(request.class_id)
        return await asyncio.to_thread(self._service.gateway.view, request.class_id)

    async def change_gateway(self, request: api.GatewayChange) -> api.GatewayView:
        self._require_teacher(request.class_id)
        if request.platform_key is not None or request.class_limit is not None:
            self._require_administrator()
        await self._service.gateways.change(request)
        return await self.gateway(ClassRef(class_id=request.class_id))

    async def monitoring(self, request: api.MonitoringQuery) -> api.Monitoring:
        self._require_administrator()
        service, month = self._service, request.month or month_of(time.time())
        waiting = await asyncio.to_thread(service.submissions.waiting)
        return await asyncio.to_thread(service.monitor.monitoring, month, service.settings.monthly_token_limit, waiting)

    async def reported_turn(self, request: api.ReportRef) -> api.ReportedTurn:
        self._require_administrator()
        return await asyncio.to_thread(self._service.monitor.reported, request)

    async def back_up(self, request: NoDetails) -> api.BackupMade:
        self._require_administrator()
        database = self._store.database
        path = database.path.parent / "backups" / f"classes-{time.strftime('%Y%m%d-%H%M%S')}.duckdb"
        await asyncio.to_thread(database.backup, path)
        return api.BackupMade(path=str(path))

    async def rotate_secret(self, request: NoDetails) -> api.SecretRotated:
        self._require_administrator()
        return api.SecretRotated(keys=await asyncio.to_thread(self._service.gateways.rotate))
