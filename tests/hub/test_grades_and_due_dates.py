import asyncio
import time

import pytest

from codaro_jupyter.classroom.classes import ClassRef, ForbiddenError
from codaro_jupyter.classroom.sheets.gradebook import SheetRef
from codaro_jupyter.classroom.sheets.lms import moodle_csv
from codaro_jupyter.classroom.sheets.policy import GradingPolicy
from codaro_jupyter.classroom.sheets.proposals import Source
from codaro_jupyter.learner.schedule.constraints import WEEKDAYS, StudyConstraints, WeekMinutes
from codaro_jupyter.settings import CodaroApp
from codaro_jupyter.tools.class_source import hub_sync
from codaro_jupyter.tools.schedule import scheduler_of, situation
from codaro_jupyter.tools.services import Services
from codaro_jupyter.tools.sheets import gradebook_of
from codaro_jupyter.workspace.kernels import OwnKernels
from tests.hub.live_hub import A, B

ASKED = ClassRef(class_id=A)


def as_user(service, user, folder, work):
    async def use():
        services = Services(CodaroApp(data_dir=str(folder)), folder, OwnKernels(folder), service.environment(user))
        try:
            return await work(services)
        finally:
            await services.close()

    return asyncio.run(use())


def test_a_hub_class_has_a_gradebook_for_its_teacher_alone(service, tmp_path):
    work = {"lesson": "for-loops", "score": 3, "maxScore": 4}
    service.ask("teacher-a", "import_work", {"classId": A, "works": [{"who": "learner-1", "work": work}]})

    async def grade(services):
        book = gradebook_of(services)
        proposal = await book.propose(ASKED, "Grades", GradingPolicy(works=[["for-loops"]]), None, Source("form"))
        sheet = SheetRef(class_id=A, sheet=await book.decide(ASKED, proposal.id, approved=True))
        await book.commit(sheet, (await book.sheet(sheet)).version, "")
        return moodle_csv(await book.grades(sheet, 1))

    rows = as_user(service, "teacher-a", tmp_path, grade).splitlines()
    assert rows == ["Full name,Username,Total", "learner-1,learner-1,75", "learner-2,learner-2,-"]
    with pytest.raises(ForbiddenError):
        as_user(service, "learner-1", tmp_path, grade)


def test_a_class_due_date_reaches_the_learners_schedule(service, tmp_path):
    due = time.time() + 3 * 86400
    service.ask("teacher-b", "assign", {"classId": B, "lessons": ["numbers"], "title": "Week 1", "due": due})

    async def propose(services):
        await services.part(hub_sync).round()
        at = await situation(services, "Asia/Seoul")
        weeks = (WeekMinutes.of(dict.fromkeys(WEEKDAYS, minutes)) for minutes in (60, 5))
        return [scheduler_of(services).propose(StudyConstraints(minutes=week), at) for week in weeks]

    roomy, tight = as_user(service, "learner-3", tmp_path, propose)
    assert {session.lesson for session in roomy.sessions} == {"numbers"}
    assert tight.conflict.rules[-1].startswith("“Week 1” is due on")
