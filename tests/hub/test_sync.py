import asyncio
import signal

import pytest

from codaro_jupyter.classroom import remote_sync
from codaro_jupyter.classroom.remote_sync import Sync, assigned_folder
from codaro_jupyter.classroom.remote_work import work_of
from codaro_jupyter.cli import main
from codaro_jupyter.providers.hub_link import HubUnavailable
from codaro_jupyter.store.events import LessonOpened, ModelWrote, PlanChosen, open_events
from tests.hub.coursework import FITTED, RIGHT, SECRETS, attempt, catalog_in, doubling, give, sync_once
from tests.hub.live_hub import A, B, eventually
from tests.lessons import answered


def held(service, learner, class_id=A):
    return service.ask("operator", "export_learner", {"classId": class_id, "learner": learner})


def ids_held(service, learner):
    return sorted(event["id"] for event in held(service, learner)["events"])


def work_on(service, learner, lesson_id):
    [joined] = service.ask(learner, "status")["joined"]
    return next(one["work"] for given in joined["assignments"] for one in given["lessons"] if one["id"] == lesson_id)


def settled(service, learner, lesson_id):
    return eventually(lambda: (work := work_on(service, learner, lesson_id)) and work["state"] != "waiting" and work)


def work(data, lesson_id, source, class_id=B):
    lesson = catalog_in(data).lesson(lesson_id)
    return work_of(class_id, lesson, answered(lesson, twice=source), data / "notebooks")


def test_a_kill_in_mid_sync_loses_nothing_and_counts_nothing_twice(service, tmp_path, monkeypatch):
    monkeypatch.setattr(remote_sync, "LONGEST_PAUSE", 0.3)
    events = [attempt(section=f"s{n % 50}") for n in range(6000)]
    for part in (events[:2500], events[2500:]):
        open_events(tmp_path).append(*part)

    async def run():
        sync = Sync(link := service.link("learner-1"), tmp_path, catalog_in(tmp_path))
        running = asyncio.create_task(sync.run())
        await asyncio.to_thread(eventually, lambda: sync.state.events)
        service.stop(signal.SIGKILL)
        await asyncio.to_thread(eventually, lambda: sync.problem)
        running.cancel()
        await link.close()
        return sync.state.events

    offsets = asyncio.run(run())
    sent = b"".join((tmp_path / "events" / name).read_bytes()[:end] for name, end in offsets.items())
    acknowledged = {event.id for event in events if event.id.encode() in sent}
    assert 0 < len(acknowledged) < len(events)
    service.start()
    assert acknowledged <= set(ids_held(service, "learner-1"))
    sync_once(service, "learner-1", tmp_path)
    assert ids_held(service, "learner-1") == sorted(event.id for event in events)

    (tmp_path / "hub/state.json").unlink()
    sync_once(service, "learner-1", tmp_path)
    [day] = [day for day in service.ask("teacher-a", "activity", {"classId": A})["days"] if day["attempts"]]
    assert (len(ids_held(service, "learner-1")), day["attempts"]) == (6000, 6000)


def test_what_was_typed_in_the_chat_stays_and_an_outsider_sends_nothing(service, tmp_path):
    private = [
        PlanChosen(goal="my secret goal", lessons=[]),
        LessonOpened(lesson="x", path="/secret"),
        ModelWrote(digest="d"),
    ]
    open_events(tmp_path).append(*private)
    assert sync_once(service, "outsider", tmp_path).state.events == {}
    sync_once(service, "learner-2", tmp_path)
    export = held(service, "learner-2")
    assert (len(export["events"]), "secret" in str(export)) == (2, False)


def test_a_graded_lesson_arrives_without_its_secrets_and_is_graded_with_them(service, tmp_path):
    give(service, "teacher-b", B, doubling())
    sync_once(service, "learner-3", tmp_path)
    [file] = assigned_folder(tmp_path).iterdir()
    assert "double(3)" in file.read_text("utf-8")
    assert not [secret for secret in SECRETS if secret in file.read_text("utf-8")]

    prying = "def double(n):\n    raise ValueError(open('key.txt').read())"
    for source, score in ((FITTED, 0), (prying, 0), (RIGHT, 1)):
        sync_once(service, "learner-3", tmp_path, work(tmp_path, "doubling", source))
        assert settled(service, "learner-3", "doubling")["score"] == score
    me = {"classId": B, "learner": "learner-3"}
    seen = service.ask("learner-3", "learner", me)
    assert seen == service.ask("teacher-b", "learner", me)
    assert [item["verdict"] for item in seen["timeline"]] == ["pass", "error", "fail"]
    assert not [secret for secret in SECRETS if secret in str([seen, service.ask("learner-3", "export_learner", me)])]


def test_a_changed_lesson_reaches_the_learner_and_their_work_is_graded_again(service, tmp_path):
    give(service, "teacher-b", B, doubling("changing", hidden="double(2 + 1)"))
    sync_once(service, "learner-4", tmp_path)
    sync_once(service, "learner-4", tmp_path, work(tmp_path, "changing", FITTED))
    assert settled(service, "learner-4", "changing")["score"] == 1
    give(service, "teacher-b", B, doubling("changing", "Doubling again"))
    assert sync_once(service, "learner-4", tmp_path).state.updated == ["changing"]
    assert catalog_in(tmp_path).info("changing").title == "Doubling again"
    assert settled(service, "learner-4", "changing")["score"] == 0
    give(service, "teacher-b", B, doubling("changing", hidden="double(2 + 1)"))
    assert settled(service, "learner-4", "changing")["score"] == 1
    seen = service.ask("teacher-b", "learner", {"classId": B, "learner": "learner-4"})
    assert [item["verdict"] for item in seen["timeline"]] == ["pass"]


def test_work_that_was_acknowledged_is_graded_after_a_kill_and_cannot_read_the_services_files(service, tmp_path):
    give(service, "teacher-a", A, doubling("killed"))
    sync_once(service, "learner-1", tmp_path)
    secret = str(service.data / "secrets/k1.secret")
    confined = (
        f"import os\nassert 'JUPYTERHUB_API_TOKEN' not in os.environ\ntry:\n    open({secret!r})\nexcept OSError:\n"
    )
    handed_in = work(tmp_path, "killed", confined + "    double = lambda n: n * 2", A)
    service.ask("learner-1", "submit", handed_in.as_json())
    service.stop(signal.SIGKILL)
    service.start()
    assert settled(service, "learner-1", "killed")["score"] == 1
    assert len(held(service, "learner-1")["classes"][0]["regraded"]) == 1


def test_a_practice_lesson_goes_out_whole_and_a_learners_own_module_is_handed_in(service, tmp_path):
    give(service, "teacher-b", B, doubling("practice"), graded=False)
    sync_once(service, "learner-3", tmp_path)
    assert "31337" in catalog_in(tmp_path).lesson("practice").task("twice").exercise.solution
    (tmp_path / "notebooks").mkdir()
    (tmp_path / "notebooks/mine.py").write_text(RIGHT, "utf-8")
    (tmp_path / "notebooks/diary.txt").write_text("private", "utf-8")
    handed_in = work(tmp_path, "practice", "from mine import double")
    assert list(handed_in.files) == ["mine.py"]
    sync_once(service, "learner-3", tmp_path, handed_in)
    assert settled(service, "learner-3", "practice")["score"] == 1


def test_a_lesson_whose_solution_fails_is_not_assigned_for_a_grade(service):
    lesson = doubling("broken")
    lesson["sections"][0]["exercise"]["solution"] = "def double(n):\n    return missing"
    with pytest.raises(AssertionError, match="cannot be published"):
        give(service, "teacher-b", B, lesson)
    assert "broken" not in str(service.ask("learner-3", "status"))


def test_work_waits_out_an_outage_and_a_restored_backup_is_caught_up(service, tmp_path):
    give(service, "teacher-a", A, doubling("outage"))
    backup = service.ask("operator", "back_up")["path"]
    open_events(tmp_path).append(later := attempt())
    sync_once(service, "learner-2", tmp_path)
    assert main(["hub", "restore", "--data", str(service.data), backup]) == 1

    service.stop()
    handed_in = work(tmp_path, "outage", RIGHT, A)
    with pytest.raises(HubUnavailable):
        sync_once(service, "learner-2", tmp_path, handed_in)
    assert main(["hub", "backup", "--data", str(service.data), str(tmp_path / "copy.duckdb")]) == 0
    assert main(["hub", "restore", "--data", str(service.data), backup]) == 0
    service.start()
    assert later.id not in ids_held(service, "learner-2")
    assert sync_once(service, "learner-2", tmp_path).queued() == {}
    assert later.id in ids_held(service, "learner-2")

    service.ask("learner-2", "submit", handed_in.as_json())
    assert settled(service, "learner-2", "outage")["score"] == 1
    assert len(held(service, "learner-2")["hub"]["submissions"]) == 1


def test_an_erased_learner_leaves_nothing_and_stays_erased(service, tmp_path):
    open_events(tmp_path).append(attempt(source="zebra-crossing"))
    sync_once(service, "learner-4", tmp_path)
    service.ask("teacher-b", "erase_learner", {"classId": B, "learner": "learner-4"})
    (tmp_path / "hub/state.json").unlink()
    sync_once(service, "learner-4", tmp_path)
    export = held(service, "learner-4", B)
    assert (export["events"], any(export["hub"].values())) == ([], False)
    assert not any(b"zebra-crossing" in file.read_bytes() for file in service.data.glob("classes.duckdb*"))
