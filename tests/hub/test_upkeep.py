"""What an operator does: backups, restores, upgrades, erasures and the trial command."""

import socket
from contextlib import closing

from codaro_jupyter.classroom.database import Database
from codaro_jupyter.classroom.ledger import REPORTED, Ledger, Stream
from codaro_jupyter.classroom.migrations import MIGRATIONS
from codaro_jupyter.cli import main
from codaro_jupyter.hub.class_keys import Secrets
from codaro_jupyter.learner.mastery import DEFAULT_MODEL
from tests.hub.coursework import attempt, doubling, give, report
from tests.hub.live_hub import A, B


def restore(service, backup):
    service.stop()
    assert main(["hub", "restore", "--data", str(service.data), str(backup)]) == 0
    service.start()


def test_someone_who_has_left_is_exported_and_erased_and_no_restore_brings_them_back(hub, service):
    hub.api("POST", "users/leaver")
    hub.api("POST", "groups/class-b/users", {"users": ["leaver"]})
    # An erasure has the groups read again at once.
    service.ask("teacher-b", "erase_learner", {"classId": B, "learner": "learner-4"})
    events = {"events": [attempt(source="okapi-tracks").as_json()]}
    service.ask("leaver", "add_events", events)
    service.ask("leaver", "report_turn", report(question="okapi-question"))
    service.ask("learner-3", "add_events", {"events": [attempt(source="stays").as_json()]})
    backup = service.ask("operator", "back_up")["path"]
    hub.api("DELETE", "users/leaver")

    export = service.ask("operator", "export_user", {"user": "leaver"})
    assert (export["events"][0]["source"], len(export["hub"]["reports"])) == ("okapi-tracks", 1)
    assert service.post("operator", "erase_user", {"user": "leever"}).status_code == 404
    service.ask("operator", "erase_user", {"user": "leaver"})
    restore(service, backup)
    assert service.post("operator", "export_user", {"user": "leaver"}).status_code == 404
    assert not any(b"okapi" in file.read_bytes() for file in service.data.glob("classes.duckdb*"))
    assert "stays" in str(service.ask("teacher-b", "export_learner", {"classId": B, "learner": "learner-3"}))


def test_a_backup_of_the_first_schema_is_migrated_and_served(service, tmp_path):
    with closing(Database(old := tmp_path / "old.duckdb", shared=False, migrations=MIGRATIONS[:1])) as database:
        Ledger(database, DEFAULT_MODEL).add([(Stream(REPORTED, "learner-1"), [attempt()])])
    restore(service, old)
    assert service.ask("teacher-a", "heat_map", {"classId": A})["outcomes"][0]["id"] == "python.loops"
    give(service, "teacher-a", A, doubling(), graded=False)
    assert service.ask("operator", "monitoring")["rows"] == []


def test_a_file_that_is_no_backup_changes_nothing(tmp_path, capsys):
    with closing(Database(tmp_path / "classes.duckdb", shared=False)) as database:
        database.insert("classes", [("kept", "{}")])
        database.close()
        (tmp_path / "notes.txt").write_text("notes", "utf-8")
        assert main(["hub", "restore", "--data", str(tmp_path), str(tmp_path / "notes.txt")]) == 2
        assert "is not a backup" in capsys.readouterr().err
        assert database.rows("SELECT class_id FROM classes") == [("kept",)]


def test_a_reported_turn_is_kept_once_and_only_the_latest_of_a_flood(service):
    for comment in ("first", "second"):
        service.ask("learner-1", "report_turn", report(comment=comment))
    service.ask("learner-2", "report_turn", report(comment="another's"))
    assert service.ask("operator", "reported_turn", {"learner": "learner-1", "traceId": "t"})["comment"] == "second"
    assert service.post("learner-1", "report_turn", report(events="x" * 2_000_001)).status_code == 400
    assert [line["comment"] for line in service.ask("operator", "monitoring")["reports"]] == ["another's", "second"]
    for number in range(100):
        service.ask("learner-1", "report_turn", report(traceId=f"flood-{number}"))
    wanted = [{"learner": learner, "traceId": "t"} for learner in ("learner-1", "learner-2")]
    assert [service.post("operator", "reported_turn", one).status_code for one in wanted] == [404, 200]


def test_a_rotation_that_is_cut_short_loses_no_key(tmp_path):
    before = Secrets(tmp_path).seal("the key", "class-a")
    Secrets(tmp_path).add()
    after = (secrets := Secrets(tmp_path)).seal("the key", "class-a")
    assert (before[:6], after[:6]) == ("k1:v1:", "k2:v1:")
    assert [secrets.unseal(sealed, "class-a") for sealed in (before, after)] == ["the key", "the key"]
    assert secrets.unseal(after, "class-b") is None
    secrets.destroy_older()
    assert [Secrets(tmp_path).unseal(sealed, "class-a") for sealed in (before, after)] == [None, "the key"]


def test_the_trial_names_a_port_that_is_taken(tmp_path, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["hub", "try", "--dir", str(tmp_path), "--port", str(taken.getsockname()[1])]) == 2
    assert "--port" in capsys.readouterr().err
