"""A Hub class's gradebook is on the service, so its teachers share it, and erasing and exporting reach all of it."""

import asyncio

from codaro_jupyter.classroom.classes import ClassRef
from codaro_jupyter.classroom.sheets.layout import SheetLayout
from codaro_jupyter.classroom.sheets.proposals import Source
from codaro_jupyter.classroom.sheets.records import SheetRef, SheetTyping, TypedValue
from codaro_jupyter.settings import CodaroApp
from codaro_jupyter.tools.services import Services
from codaro_jupyter.tools.sheets import gradebook_of
from codaro_jupyter.workspace.kernels import OwnKernels
from tests.classroom.sheets.making import column
from tests.hub.live_hub import A
from tests.hub.test_scopes import IN_TEST_GRADEBOOK

LAYOUT = SheetLayout(columns=[column("literal", "remark", type="text")])
ONE = {"classId": A, "learner": "learner-1"}


def as_teacher(service, user, home, work):
    async def use():
        services = Services(CodaroApp(data_dir=str(home)), home, OwnKernels(home), service.environment(user))
        try:
            return await work(gradebook_of(services))
        finally:
            await services.close()

    return asyncio.run(use())


async def graded(book):
    asked = ClassRef(class_id=A)
    proposal = await book.propose(asked, "Grades", LAYOUT, None, Source("form"))
    sheet = SheetRef(class_id=A, sheet=await book.decide(asked, proposal.id, approved=True))
    values = [TypedValue(learner="learner-1", text="okapi-remark"), TypedValue(learner="learner-2", text="stays")]
    view = await book.type_in(SheetTyping(**dict(sheet), column="remark", values=values))
    await book.commit(sheet, view.version, "")
    return sheet


def exported(service, user, operation, body):
    return [(one["text"], one["commit"]) for one in service.ask(user, operation, body)["classes"][0]["gradebook"]]


def test_one_teachers_grades_are_seen_exported_and_erased_by_another(service, tmp_path):
    sheet = as_teacher(service, "operator", home := tmp_path / "first", graded)
    assert not any(b"learner-1" in file.read_bytes() for file in home.rglob("*") if file.is_file())
    view = as_teacher(service, "teacher-a", tmp_path / "second", lambda book: book.sheet(sheet))
    assert ([row.cells for row in view.table.rows], view.commits[0].by) == ([["okapi-remark"], ["stays"]], "operator")

    for user, operation, body in (
        ("teacher-a", "export_learner", ONE),
        ("operator", "export_user", {"user": "learner-1"}),
    ):
        assert exported(service, user, operation, body) == [("okapi-remark", None), ("okapi-remark", 1)]
        assert exported(service, "learner-1", operation, body) == []

    service.ask("teacher-a", "erase_learner", ONE)
    assert not any(b"okapi" in file.read_bytes() for file in service.data.glob("classes.duckdb*"))
    kept = as_teacher(service, "operator", home, lambda book: book.grades(sheet, 1))
    assert [(row.name, row.cells) for row in kept.table.rows] == [("learner-2", ["stays"])]

    place = sheet.as_json()
    grades = as_teacher(service, "operator", home, lambda book: book.grades(sheet, None)).as_json()
    requests = {
        "decide_sheet": {"classId": A, "decision": service.ask("operator", "sheets", {"classId": A})["decisions"][0]},
        "sheet": place,
        "type_in": place | {"column": "remark", "values": []},
        "commit_grades": place | {"number": 2, "grades": grades, "note": "", "changed": 1},
        "committed_grades": place | {"number": 1},
        "remove_sheet": place,
    }
    assert requests.keys() == IN_TEST_GRADEBOOK
    for operation, body in requests.items():
        users = ("outsider", "teacher-b", "learner-2", "teacher-a")
        assert [service.post(user, operation, body).status_code for user in users] == [404, 404, 403, 200], operation
