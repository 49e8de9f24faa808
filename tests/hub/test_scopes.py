import asyncio
import json

import pytest

from codaro_jupyter.classroom.classes import Classes, ForbiddenError, LearnerRef, NewClass, NoDetails, operations
from codaro_jupyter.classroom.remote_api import HubApi
from codaro_jupyter.providers.keys import HUB_VARIABLES
from codaro_jupyter.settings import CodaroApp
from codaro_jupyter.tools.class_source import classes_of
from codaro_jupyter.tools.services import Services
from codaro_jupyter.workspace.kernels import OwnKernels
from tests.hub.coursework import attempt, doubling, report
from tests.hub.live_hub import A, B, eventually

USERS = ("outsider", "learner-3", "teacher-b", "learner-2", "learner-1", "teacher-a", "operator")
ADMIN = {"operator"}
TEACHERS = ADMIN | {"teacher-a"}
MEMBERS = TEACHERS | {"learner-1", "learner-2"}
IN_A_CLASS = set(USERS) - {"outsider"}
ONE = {"classId": A, "learner": "learner-1"}
LOOPS = {"classId": A, "lesson": "for-loops"}

# Who may do each, on class A and its learner-1. In this order, each finds what it needs.
RULES = {
    "status": ({}, set(USERS)),
    "list_classes": ({}, set(USERS)),
    "add_events": ({"events": [attempt().as_json()]}, {"learner-1", "learner-2", "learner-3"}),
    "add_thumbs": ({"thumbs": {"t": "up"}}, IN_A_CLASS),
    "report_turn": (report(), IN_A_CLASS),
    "share_lesson": ({"classId": A, "packed": {"yaml": json.dumps(doubling())}}, TEACHERS),
    "assign": ({"classId": A, "lessons": ["for-loops"]}, TEACHERS),
    "fetch_lesson": (LOOPS, MEMBERS),
    "submit": (LOOPS | {"notebook": {}}, MEMBERS - TEACHERS),
    "model": ({"classId": A, "request": {"system": "", "tools": [], "messages": []}}, MEMBERS),
    **dict.fromkeys(
        [
            "report",
            "heat_map",
            "find_learners",
            "activity",
            "audit",
            "scores",
            "sheets",
            "accesses",
            "gateway",
            "change_gateway",
        ],
        ({"classId": A}, TEACHERS),
    ),
    "outcome": ({"classId": A, "outcome": "python.loops"}, TEACHERS),
    "learner": (ONE, TEACHERS | {"learner-1"}),
    "export_learner": (ONE, TEACHERS | {"learner-1"}),
    "import_roster": ({"classId": A, "entries": []}, TEACHERS),
    "import_work": ({"classId": A, "works": []}, TEACHERS),
    "import_progress": ({"classId": A, "exports": [{"export": {"learner": "learner-1", "events": []}}]}, set()),
    "create_class": ({"name": "New"}, set()),
    "create_demo": ({}, set()),
    "monitoring": ({}, ADMIN),
    "reported_turn": ({"learner": "learner-1", "traceId": "t"}, ADMIN),
    "export_user": ({"user": "learner-1"}, ADMIN | {"learner-1"}),
    "erase_user": ({"user": "learner-2"}, ADMIN),
    "back_up": ({}, ADMIN),
    "rotate_secret": ({}, ADMIN),
    "erase_learner": (ONE, TEACHERS),
}
IN_TEST_GRADEBOOK = {"decide_sheet", "sheet", "type_in", "commit_grades", "committed_grades", "remove_sheet"}
TESTED_APART = {"unassign", "delete_class", *IN_TEST_GRADEBOOK}


def test_every_operation_has_a_rule():
    assert RULES.keys() | TESTED_APART == {"model", *operations(Classes), *operations(HubApi)}


def test_each_operation_answers_only_those_it_is_for(service):
    for operation, (body, allowed) in RULES.items():
        statuses = {user: service.post(user, operation, body).status_code for user in USERS}
        assert {user for user, status in statuses.items() if status == 200} == allowed, (operation, statuses)
        assert set(statuses.values()) <= {200, 403, 404}, (operation, statuses)


def test_only_its_teacher_takes_an_assignment_back(service):
    given = service.ask("teacher-a", "assign", {"classId": A, "lessons": ["for-loops"]})
    body = {"classId": A, "assignment": given["id"]}
    assert [service.post(user, "unassign", body).status_code for user in USERS[:-1]] == [404, 404, 404, 403, 403, 200]
    assert service.post("learner-1", "fetch_lesson", LOOPS).status_code == 404


def test_a_class_is_deleted_only_by_an_administrator_once_it_is_empty(service):
    statuses = [service.post(user, "delete_class", {"classId": A}).status_code for user in USERS]
    assert statuses == [404, 404, 404, 403, 403, 403, 400]


def test_no_operation_answers_without_a_token_that_has_a_role(hub, service):
    bare = hub.new_token("teacher-a", scopes=["access:services!service=codaro"])
    for headers in ({}, {"Authorization": "token nonsense"}, {"Authorization": f"token {bare}"}):
        for operation in [*RULES, *TESTED_APART]:
            assert service.http.post(f"{service.service_url}/api/{operation}", headers=headers).status_code == 401


def test_a_shared_lesson_cannot_name_a_file_of_the_service(service):
    for path in ("../../../secrets/k1.secret", str(service.data / "secrets/k1.secret"), "k1.secret"):
        packed = {"yaml": json.dumps(doubling("borrowing") | {"files": {"a.txt": {"path": path}}})}
        assert service.post("teacher-a", "share_lesson", {"classId": A, "packed": packed}).status_code == 400


def test_lists_hold_only_ones_own_classes(service):
    listed = {user: {c["id"] for c in service.ask(user, "list_classes")["classes"]} for user in USERS}
    assert [listed[user] for user in USERS] == [set(), {B}, {B}, {A}, {A}, {A}, {A, B}]
    status = service.ask("learner-3", "status")
    assert ([one["name"] for one in status["joined"]], status["taught"]) == (["Python, Thursdays"], [])


def test_events_belong_to_whoever_sends_them(service):
    event = attempt(source="from three").as_json()
    assert service.post("learner-3", "add_events", {"events": [event], "learner": "learner-4"}).status_code == 400
    service.ask("learner-3", "add_events", {"events": [event | {"learner": "learner-4"}]})
    assert service.ask("learner-4", "add_events", {"events": [event | {"source": "from four"}]})["added"] == 1
    events = service.ask("teacher-b", "export_learner", {"classId": B, "learner": "learner-4"})["events"]
    assert [event["source"] for event in events] == ["from four"]


def test_a_learner_who_leaves_the_group_loses_the_class(hub, service):
    hub.api("DELETE", "groups/class-b/users", {"users": ["learner-4"]})
    try:
        # An erasure has the groups read again at once.
        service.ask("teacher-b", "erase_learner", {"classId": B, "learner": "learner-3"})
        eventually(lambda: not service.ask("learner-4", "status")["joined"])
        assert service.post("learner-4", "add_events", {"events": []}).status_code == 403
    finally:
        hub.api("POST", "groups/class-b/users", {"users": ["learner-4"]})


def test_a_servers_classes_are_the_hubs_with_its_users_rights_and_then_its_own(service, tmp_path):
    async def use():
        environment = service.environment("learner-2")
        assert set(environment) == set(HUB_VARIABLES)
        services = Services(CodaroApp(data_dir=str(tmp_path)), tmp_path, OwnKernels(tmp_path), environment)
        classes = classes_of(services)
        await classes.create_class(NewClass(name="Class A"))
        assert [one.id for one in (await classes.list_classes(NoDetails())).classes] == [A, "class-a"]
        with pytest.raises(ForbiddenError):
            await classes.learner(LearnerRef(class_id=A, learner="learner-1", tool="learner-summary"))
        await services.close()

    asyncio.run(use())
    [logged] = service.ask("teacher-a", "accesses", {"classId": A})["accesses"]
    assert (logged["caller"], logged["allowed"]) == ("learner-2", False)
