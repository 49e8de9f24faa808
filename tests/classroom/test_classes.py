import pytest

from codaro_jupyter.classroom.classes import Caller, ForbiddenError, operations
from codaro_jupyter.classroom.records import RosterEntry
from codaro_jupyter.errors import InputError, NotFoundError
from codaro_jupyter.learner.export import ProgressExport
from codaro_jupyter.store.events import Diagnosed, Named
from tests.classroom.schoolroom import START, asking, attempt, enrol, work
from tests.classroom.sheets.making import column

TEACHER = Caller("tea", frozenset({"a"}))
FIELDS = {
    "learner": "bo",
    "outcome": "loops",
    "lessons": ["for-loops"],
    "assignment": "x",
    "entries": [],
    "works": [],
    "exports": [{"export": ProgressExport(learner="bo", events=[])}],
    "sheet": "x",
    "column": "x",
    "values": [],
    "number": 1,
    "note": "",
    "changed": 0,
    "grades": {
        "name": "x",
        "layout": {"columns": [column("literal", "x")]},
        "policy": None,
        "members": [],
        "table": {"headings": [], "rows": [], "notes": []},
    },
    "decision": {"name": "x", "origin": "form", "outcome": "rejected", "proposed": 1},
}
ON_A_CLASS = [name for name, (request, _) in operations().items() if "class_id" in request.model_fields]


def test_every_operation_keeps_learners_and_other_teachers_out(store, titles):
    enrol(store, "a", "ann", "bo")
    enrol(store, "b", "bo", "cy")
    for name in ON_A_CLASS:
        with pytest.raises(ForbiddenError):
            asking(store, titles, Caller("ann"))(name, class_id="a", **FIELDS)
        for outsider in (Caller("ann"), TEACHER):
            with pytest.raises(NotFoundError, match="no class"):
                asking(store, titles, outsider)(name, class_id="b", **FIELDS)
    for name in set(operations()) - {*ON_A_CLASS, "list_classes"}:
        with pytest.raises(ForbiddenError):
            asking(store, titles, TEACHER)(name, name="Mine")
    for caller, role in ((Caller("ann"), "learner"), (TEACHER, "teacher")):
        assert [(c.id, c.role) for c in asking(store, titles, caller)("list_classes").classes] == [("a", role)]


def test_a_learner_sees_what_their_teacher_sees_of_them(store, titles):
    enrol(store, "a", "ann", "bo")
    store.add_events("ann", [attempt(1, "fail"), attempt(2)])
    own, taught = (
        asking(store, titles, who)("learner", class_id="a", learner="ann") for who in (Caller("ann"), TEACHER)
    )
    assert own == taught
    assert [item.verdict for item in own.timeline] == ["pass", "fail"]


def test_a_teacher_reaches_nothing_of_a_shared_learners_other_class(store, titles):
    enrol(store, "a", "bo")
    enrol(store, "b", "bo", "cy")
    store.add_regraded("b", [("bo", work())])
    ask = asking(store, titles, TEACHER)
    assert [one.info.id for one in ask("export_learner", class_id="a", learner="bo").classes] == ["a"]
    assert ask("learner", class_id="a", learner="bo").scores == []
    assert ask("import_roster", class_id="a", entries=[RosterEntry(name="Cy", login="cy")]).added == 0
    for name in ("erase_learner", "import_progress", "delete_class"):
        with pytest.raises(ForbiddenError):
            ask(name, class_id="a", **FIELDS)


def test_tool_calls_are_logged_whether_allowed_or_not(store, titles, ask):
    enrol(store, "a", "ann")
    asking(store, titles, TEACHER)("learner", class_id="a", learner="ann", tool="one")
    with pytest.raises(ForbiddenError):
        asking(store, titles, Caller("ann"))("report", class_id="a", tool="two")
    logged = [(one.caller, one.tool, one.learner, one.allowed) for one in ask("accesses", class_id="a").accesses]
    assert logged == [("ann", "two", "", False), ("tea", "one", "ann", True)]


def test_the_report_says_who_is_stuck_on_what_with_their_code(store, ask):
    enrol(store, "a", "ann", "bo", "cy", "di")
    wrong = [attempt(n, "fail") for n in (1, 2, 3)]
    found = Named(id="range-one-to-n", title="as the learner's server put it")
    diagnosis = Diagnosed(at=START + 4, lesson="sums", section="one", attempt=wrong[2].id, matches=[found])
    store.add_events("ann", [*wrong, diagnosis])
    store.add_events("bo", [*wrong, attempt(5)])
    store.add_events("cy", [attempt(1), attempt(2, "fail")])
    store.add_regraded("a", [("cy", work("fail"))])
    report = ask("report", class_id="a")
    [stuck], [misconception], [rates] = report.stuck, report.misconceptions, report.exercises
    assert (stuck.name, stuck.tries, stuck.misconception) == ("ann", 3, misconception.title)
    assert misconception.title.startswith("range(n)") and misconception.examples[0].source == "x = 3"
    assert rates.reported.model_dump() == {"tried": 3, "passed": 2, "firstTry": 1}
    assert rates.regraded.model_dump() == {"tried": 1, "passed": 0, "firstTry": 0}
    assert [one.name for one in report.not_started] == ["di"]
    assert report.teach_again[0].outcome.id == "python.loops"
    assert [row.levels for row in ask("heat_map", class_id="a").rows] == ["s", "l", "l", "-"]
    assert [row.levels for row in ask("heat_map", class_id="a", evidence="regraded").rows] == ["-", "-", "s", "-"]
    assert [one.name for one in ask("outcome", class_id="a", outcome="loop").struggling] == ["ann"]
    assert [one.name for one in ask("find_learners", class_id="a", status="inactive").learners] == ["di"]
    activity = ask("activity", class_id="a", days=2)
    assert (activity.active, [(day.attempts, day.passes) for day in activity.days]) == (3, [(0, 0), (9, 2)])


def test_an_empty_class_has_every_view(store, ask):
    class_id = ask("create_class", name="Autumn 1").id
    assert ask("report", class_id=class_id).learners == 0
    assert ask("heat_map", class_id=class_id).rows == ask("activity", class_id=class_id).days == []
    assert ask("audit", class_id=class_id).lessons == ask("scores", class_id=class_id).scores == []
    with pytest.raises(InputError, match="already"):
        ask("create_class", name="autumn  1")


def test_the_audit_names_nobody_and_hides_small_groups(store, ask):
    names = [f"person{n}" for n in range(6)]
    enrol(store, "a", *names)
    for n, name in enumerate(names):
        store.add_events(name, [attempt(t, "fail", f"s{t // 3}", misconceptions=["m"]) for t in range(4)])
        if n < 4:
            store.add_events(name, [attempt(9 + t, "fail", lesson=id_) for t in range(3) for id_ in ("rare", "sums")])
    audit = ask("audit", class_id="a")
    [lesson] = audit.lessons
    assert [(one.title, one.learners) for one in lesson.repeated + lesson.stalled] == [("m", 6), ("s0", 6)]
    assert audit.hidden == 1 and "person" not in audit.model_dump_json() and "rare" not in audit.model_dump_json()


def test_assigning_again_moves_the_due_date_and_lateness_follows(store, ask):
    enrol(store, "a", "ann", "bo")
    first = ask("assign", class_id="a", lessons=["for-loops"], due=START, graded=True)
    store.add_regraded("a", [("ann", work(lesson="for-loops"))])
    assert [(a.submitted, a.late, a.mean_percent) for a in ask("report", class_id="a").assignments] == [(1, 1, 100)]
    assert ask("assign", class_id="a", lessons=["for-loops"], due=START + 500).id == first.id
    assert [a.late for a in ask("report", class_id="a").assignments] == [0]
    assert [score.learner for score in ask("scores", class_id="a").scores] == ["ann"]
    with pytest.raises(NotFoundError):
        ask("assign", class_id="a", lessons=["no-such-lesson"])
    ask("unassign", class_id="a", assignment=first.id)
    assert store.assignments("a") == []


def test_the_demo_is_labelled_has_something_in_every_view_and_leaves_nothing_behind(store, ask):
    info = ask("create_demo")
    assert ask("create_demo") == info and info.origin == "simulated"
    report = ask("report", class_id=info.id)
    assert report.stuck and report.teach_again and report.misconceptions[0].examples and report.regraded
    assert all(member.name.startswith("Learner ") for member in store.members(info.id))
    assert ask("audit", class_id=info.id).lessons
    ask("delete_class", class_id=info.id)
    assert store.database.rows("SELECT count(*) FROM events") == [(0,)]


def test_an_exercise_that_many_gave_up_on_is_taught_again_though_they_passed_the_rest(store, ask):
    enrol(store, "a", "ann")
    passes = [attempt(10 + n, section=f"easy{n}") for n in range(8)]
    store.add_events("ann", [*(attempt(n, "fail", "add-up", "for-loops") for n in range(3)), *passes])
    [again] = ask("report", class_id="a").teach_again
    assert (again.lesson, again.learners, again.outcome.struggling) == ("for-loops", 1, 0)


def test_this_weeks_misconceptions_come_before_commoner_old_ones(store, ask):
    enrol(store, "a", "ann", "bo")
    for name in ("ann", "bo"):
        store.add_events(name, [attempt(1, "fail", misconceptions=["old"])])
    store.add_events("bo", [attempt(30 * 86400, "fail", "two", misconceptions=["new"])])
    found = ask("report", class_id="a").misconceptions
    assert [(one.id, one.learners, one.recent) for one in found] == [("new", 1, 1), ("old", 2, 0)]
