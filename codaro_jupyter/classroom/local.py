"""`Classes` on a store in this process. Every rule about who may see and change what is here."""

import asyncio
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from codaro_jupyter.classroom import classes as asks
from codaro_jupyter.classroom import views
from codaro_jupyter.classroom.audit import weakness_audit
from codaro_jupyter.classroom.classes import Caller, ClassRef, ForbiddenError, LearnerRef, NoDetails
from codaro_jupyter.classroom.cohort import Cohort
from codaro_jupyter.classroom.demo import make_demo
from codaro_jupyter.classroom.enrolling import take_progress, take_roster, take_work
from codaro_jupyter.classroom.heat_map import heat_map
from codaro_jupyter.classroom.learner_view import find_learners, learner_detail
from codaro_jupyter.classroom.matching import Directory, folded
from codaro_jupyter.classroom.questions import class_activity, class_scores, outcome_report
from codaro_jupyter.classroom.records import ClassAccess, ClassAssignment, ClassInfo, ClassMember, LearnerExport
from codaro_jupyter.classroom.sheets import records as book
from codaro_jupyter.classroom.sheets.store import SheetStore
from codaro_jupyter.classroom.store import ClassStore, no_such_class
from codaro_jupyter.classroom.summary import class_report
from codaro_jupyter.classroom.titles import Titles
from codaro_jupyter.errors import InputError, NotFoundError
from codaro_jupyter.i18n import _
from codaro_jupyter.paths import file_stem

P = ParamSpec("P")
Result = TypeVar("Result")


def _in_thread(method: Callable[P, Result]) -> Callable[P, Coroutine[Any, Any, Result]]:
    @wraps(method)
    async def call(*arguments: P.args, **named: P.kwargs) -> Result:
        return await asyncio.to_thread(method, *arguments, **named)

    return call


class LocalClasses:
    """Cheap to make, so a service makes one for each request."""

    def __init__(self, store: ClassStore, titles: Titles, caller: Caller) -> None:
        self._store, self._titles, self._caller = store, titles, caller

    @contextmanager
    def _logged(self, request: ClassRef) -> Iterator[ClassAccess]:
        access = ClassAccess(caller=self._caller.name, tool=request.tool, class_id=request.class_id, allowed=False)
        with self._store.database.held():
            try:
                yield access
                access.allowed = True
            finally:
                if request.tool:
                    self._store.log_access(access)

    def _require_teacher(self, class_id: str) -> ClassInfo:
        if self._caller.can_teach(class_id):
            return self._store.info(class_id)
        if class_id in self._store.memberships(self._caller.name):
            raise ForbiddenError(_("Only a teacher of this class can do that."))
        raise no_such_class(class_id)

    def _require_administrator(self) -> None:
        if not self._caller.administrator:
            raise ForbiddenError(_("Only an administrator can make or delete classes here."))

    def _taught(self, request: ClassRef) -> ClassInfo:
        with self._logged(request):
            return self._require_teacher(request.class_id)

    @contextmanager
    def _gradebook(self, request: ClassRef) -> Iterator[SheetStore]:
        with self._store.database.held():
            self._taught(request)
            yield self._store.sheets

    def _names(self, request: ClassRef) -> dict[str, str]:
        return {member.learner: member.name for member in self._store.members(request.class_id)}

    def _importing(self, request: ClassRef) -> ClassInfo:
        info = self._taught(request)
        if info.origin == "simulated":
            raise InputError(_("The demo class takes no real work. Make a class of your own."))
        return info

    def _cohort(self, request: ClassRef) -> Cohort:
        with self._logged(request):
            return Cohort(self._store, self._titles, self._require_teacher(request.class_id))

    def _member(self, request: LearnerRef) -> tuple[ClassInfo, ClassMember]:
        """For their teacher, or for themselves."""
        with self._logged(request) as access:
            own = self._store.memberships(self._caller.name).get(request.class_id)
            if own and Directory([own]).candidates(request.learner) and not self._caller.can_teach(request.class_id):
                info, member = self._store.info(request.class_id), own
            else:
                info = self._require_teacher(request.class_id)
                member = Directory(self._store.members(info.id)).one(request.learner)
            access.learner = member.learner
            return info, member

    @_in_thread
    def list_classes(self, request: NoDetails) -> views.ClassList:
        if not self._store.database.path.exists():
            return views.ClassList(classes=[])
        with self._store.database.held():
            found, sizes, own = self._store.classes(), self._store.sizes(), self._store.memberships(self._caller.name)
        listed = [
            views.ListedClass(**dict(info), learners=sizes.get(info.id, 0), role="teacher" if teaches else "learner")
            for info in found
            if (teaches := self._caller.can_teach(info.id)) or info.id in own
        ]
        for one in listed:
            one.you = self._caller.name if one.id in own else ""
        return views.ClassList(classes=listed)

    @_in_thread
    def create_class(self, request: asks.NewClass) -> ClassInfo:
        self._require_administrator()
        info = ClassInfo(id=file_stem("-".join(folded(request.name).split())), name=request.name)
        with self._store.database.transaction():
            if any(other.id == info.id for other in self._store.classes()):
                raise InputError(_("There is a class called {name} already. Choose another name.", name=request.name))
            self._store.save_class(info)
        return info

    @_in_thread
    def create_demo(self, request: NoDetails) -> ClassInfo:
        self._require_administrator()
        return make_demo(self._store, self._titles)

    @_in_thread
    def delete_class(self, request: ClassRef) -> NoDetails:
        info = self._taught(request)
        self._require_administrator()
        self._store.delete_class(info.id)
        return NoDetails()

    @_in_thread
    def report(self, request: asks.EvidenceQuery) -> views.ClassReport:
        return class_report(self._cohort(request), request.evidence)

    @_in_thread
    def heat_map(self, request: asks.EvidenceQuery) -> views.HeatMap:
        return heat_map(self._cohort(request), request.evidence)

    @_in_thread
    def learner(self, request: LearnerRef) -> views.LearnerDetail:
        with self._store.database.held():
            info, member = self._member(request)
            return learner_detail(Cohort(self._store, self._titles, info, [member]))

    @_in_thread
    def find_learners(self, request: asks.LearnerSearch) -> views.LearnerList:
        return find_learners(self._cohort(request), request)

    @_in_thread
    def outcome(self, request: asks.OutcomeQuery) -> views.OutcomeReport:
        return outcome_report(self._cohort(request), request)

    @_in_thread
    def activity(self, request: asks.ActivityQuery) -> views.ClassActivity:
        return class_activity(self._cohort(request), request)

    @_in_thread
    def audit(self, request: ClassRef) -> views.WeaknessAudit:
        return weakness_audit(self._cohort(request))

    @_in_thread
    def scores(self, request: asks.ScoresQuery) -> views.ClassScores:
        with self._store.database.held():
            return class_scores(self._store, self._titles, self._taught(request), with_solved=request.solved)

    @_in_thread
    def assign(self, request: asks.NewAssignment) -> ClassAssignment:
        info, lessons = self._taught(request), list(dict.fromkeys(request.lessons))
        for lesson in lessons:
            self._titles.catalog.lesson(lesson)
        assignment = ClassAssignment(
            class_id=info.id,
            title=request.title or ", ".join(map(self._titles.lesson, lessons))[:200],
            lessons=lessons,
            due=request.due,
            graded=request.graded,
        )
        with self._store.database.transaction():
            for earlier in self._store.assignments(info.id):
                if earlier.lessons == lessons:
                    assignment.id, assignment.assigned_at = earlier.id, earlier.assigned_at
            self._store.save_assignment(assignment)
        return assignment

    @_in_thread
    def unassign(self, request: asks.AssignmentRef) -> NoDetails:
        with self._store.database.held():
            info = self._taught(request)
            if all(assignment.id != request.assignment for assignment in self._store.assignments(info.id)):
                raise NotFoundError(_("This class has no assignment {id}.", id=request.assignment))
            self._store.remove_assignment(info.id, request.assignment)
        return NoDetails()

    @_in_thread
    def import_roster(self, request: asks.RosterImport) -> views.ClassImported:
        with self._store.database.held():
            return take_roster(self._store, self._importing(request), request.entries)

    @_in_thread
    def import_progress(self, request: asks.ProgressImport) -> views.ProgressImported:
        with self._store.database.held():
            return take_progress(self._store, self._importing(request), request.exports)

    @_in_thread
    def import_work(self, request: asks.WorkImport) -> views.ClassImported:
        with self._store.database.held():
            return take_work(self._store, self._importing(request), request.works)

    @_in_thread
    def export_learner(self, request: LearnerRef) -> LearnerExport:
        learner = self._member(request)[1].learner
        if learner == self._caller.name or self._caller.administrator:
            # A sheet holds teachers' notes, and grades that they have not given out yet.
            return self._store.export_learner(learner, gradebook=self._caller.administrator)
        return self._store.export_learner(learner, self._caller.teaches)

    @_in_thread
    def erase_learner(self, request: LearnerRef) -> NoDetails:
        with self._store.database.held():
            learner = self._member(request)[1].learner
            if not all(map(self._caller.can_teach, self._store.classes_holding(learner))):
                raise ForbiddenError(
                    _("Only someone who teaches all of a learner's classes can erase their data. Ask an administrator.")
                )
            self._store.erase_learner(learner)
        return NoDetails()

    @_in_thread
    def accesses(self, request: ClassRef) -> views.ClassAccesses:
        return views.ClassAccesses(accesses=self._store.accesses(self._taught(request).id))

    @_in_thread
    def sheets(self, request: ClassRef) -> book.SavedSheets:
        with self._gradebook(request) as sheets:
            return sheets.saved(request.class_id)

    @_in_thread
    def sheet(self, request: book.SheetRef) -> book.Sheet:
        with self._gradebook(request) as sheets:
            return sheets.sheet(request)

    @_in_thread
    def decide_sheet(self, request: book.ProposalOutcome) -> book.SheetDecided:
        with self._gradebook(request) as sheets:
            return sheets.decide(request)

    @_in_thread
    def type_in(self, request: book.SheetTyping) -> book.Sheet:
        with self._gradebook(request) as sheets:
            return sheets.type_in(request, self._names(request))

    @_in_thread
    def commit_grades(self, request: book.NewCommit) -> book.Sheet:
        with self._gradebook(request) as sheets:
            return sheets.commit(request, self._names(request), self._caller.name)

    @_in_thread
    def committed_grades(self, request: book.CommitRef) -> book.Grades:
        with self._gradebook(request) as sheets:
            return sheets.committed(request)

    @_in_thread
    def remove_sheet(self, request: book.SheetRef) -> NoDetails:
        with self._gradebook(request) as sheets:
            sheets.remove(request)
        return NoDetails()
