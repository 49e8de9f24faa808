import json

import pytest

from codaro_jupyter.learner.export import export_of
from tests.classroom.handed_in import ROSTER, uploads
from tests.classroom.schoolroom import attempt
from tests.live import LiveServer


@pytest.fixture(scope="module")
def post(tmp_path_factory):
    folder = tmp_path_factory.mktemp("classes")
    with LiveServer(folder / "root", folder / "data") as server:

        def post(route, status=200, **body):
            found, answer = server.request("POST", f"codaro/classes/{route}", body)
            assert found == status, answer
            return answer

        yield post


def test_uploads_are_imported_and_problems_name_them_as_the_teacher_does(post):
    own = {"classId": post("new", name="../가을 <b>")["id"]}
    export = export_of([attempt(1)], "learner01").model_dump_json()
    sent = uploads(**{"w/roster.csv": ROSTER, "w/a.json": export, "w/marks.xlsx": "", "b.json": "{", "c.ipynb": "x"})
    done = post("import", **own, files=sent)
    assert (done["learners"]["added"], done["events"]["added"]) == (3, 1)
    assert [text.split()[0] for text in done["problems"] + done["learners"]["notes"]] == [
        "b.json",
        "c.ipynb:",
        "w/marks.xlsx",
    ]
    assert "codaro-" not in json.dumps(done)
    assert sorted(row["levels"] for row in post("heat-map", **own)["rows"]) == ["-", "-", "l"]
    assert "/" not in post("csv", **own, table="scores")["name"]
    assert len(json.loads(post("learner/export", **own, learner="learner01")["text"])["events"]) == 1


def test_bad_requests_are_refused_and_change_nothing(post):
    own = {"classId": post("new", name="Refusals")["id"]}
    post("new", 400, name="refusals")
    post("import", 400, **own, files=uploads(**{"roster.csv": ROSTER, "../roster.csv": ROSTER}))
    post("import", 400, **own, files=uploads(**{"a": "", "a/roster.csv": ROSTER}))
    post("import", 400, **own, files=uploads(**{"a" * 300 + ".csv": ROSTER}))
    post("assign", 400, **own, lessons=["for-loops"], due=-1)
    post("assign", 404, **own, lessons=["no-such-lesson"])
    post("csv", 400, **own, table="events")
    post("learner", 404, **own, learner="' OR 1=1 --")
    for route in ("report", "heat-map", "audit", "log", "delete"):
        post(route, 404, classId="' OR 1=1 --")
    report = post("report", **own)
    assert (report["learners"], report["assignments"]) == (0, [])
