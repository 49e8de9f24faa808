"""Servers that are killed, that share a home, and that run under an ASCII locale."""

import json
import sys
import threading
from contextlib import closing

import pytest

from codaro_jupyter.curriculum.cells import Cell
from tests.cli.coursework import SECTIONS
from tests.faults.learner import ASCII, RIGHT, Learner, attempts, errors, is_gone, sandbox_processes, wrong
from tests.live import LiveServer, eventually, receive
from tests.loopback.anthropic_api import AnthropicApi, call, delay, say

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's signals and locales")


@pytest.fixture(scope="module")
def model():
    with AnthropicApi() as api:
        yield api


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("home") / "학습자"
    (folder / "data/codaro/published").mkdir(parents=True)
    for name, more in {"합계": {}, "with-file": {"files": {"매출.csv": "a\n"}}}.items():
        lesson = json.dumps({"meta": {"id": name, "title": "합계 구하기"}, "sections": SECTIONS, **more})
        (folder / f"data/codaro/published/{name}.yaml").write_text(lesson, "utf-8")
    return folder


@pytest.fixture(scope="module")
def server(home, model):
    with LiveServer(home / "root", home / "data", env={"ANTHROPIC_BASE_URL": model.url}) as live:
        yield live


@pytest.fixture(scope="module")
def other(home):
    """A second server on the same home, whose Python knows no letter outside ASCII."""
    with LiveServer(home / "root", home / "data", env=ASCII) as live:
        yield live


def test_two_servers_keep_one_record_and_one_notebook(server, other):
    one, two = Learner(server).open(), Learner(other).open()
    assert one.path == two.path
    sources = {learner: [wrong(f"{n} {learner is one} 답") for n in range(4)] for learner in (one, two)}
    threads = [threading.Thread(target=lambda who=who: list(map(who.answer, sources[who]))) for who in sources]
    for step in (threading.Thread.start, threading.Thread.join):
        list(map(step, threads))
    recorded = attempts(server.data_dir / "codaro")
    assert [recorded.count(source) for mine in sources.values() for source in mine] == [1] * 8

    turn = one.ask("What is a tuple?")
    two.ask("What is a list?", conversationId=turn["conversationId"])
    assert [turn["text"] for turn in one.turns(turn)] == ["What is a tuple?", "What is a list?"]


def test_korean_work_is_kept_under_an_ascii_locale(server, other):
    learner = Learner(other).open("합계")
    assert learner.answer(f"# 더하기\n{RIGHT}")["card"]["verdict"] == "pass"
    assert Learner(server).open("합계").path == learner.path
    turn = learner.ask("튜플이 뭐예요?")
    assert (turn["status"], errors(turn)) == ("done", "")
    assert Learner(server).turns(turn)[0]["text"] == "튜플이 뭐예요?"
    for route in ("library", "progress", "conversations", "recipes"):
        learner.request("GET", route)

    status, answer = other.request("POST", "codaro/lessons/open", {"lesson": "with-file"})
    assert (status, "매출.csv" in answer["message"], "PYTHONUTF8=1" in answer["message"]) == (400, True, True)


def test_a_tab_that_is_late_to_hear_of_a_rename_is_still_in_charge(server):
    learner = Learner(server).open("strings")
    learner.notebook.cells = [Cell(id="a", source="unsaved = 1")]
    with closing(server.socket()) as socket:

        def announce(path):
            socket.send(json.dumps({"type": "tabs", "notebooks": [{"path": path}]}))

        announce(learner.path)
        socket.ping()
        socket.recv_data(control_frame=True)
        assert server.request("PATCH", f"api/contents/{learner.path}", {"path": "renamed.ipynb"})[0] == 200
        learner.request("POST", "turns", {"text": "Explain this cell", "notebook": "renamed.ipynb", "cellId": "a"})
        learner.ask("What is a tuple?")  # Time enough for the other turn to have gone to the file.
        announce("renamed.ipynb")
        while True:
            message = json.loads(socket.recv())
            if message["type"] == "operation":
                socket.send(json.dumps({"type": "reply", "id": message["id"], "notebook": learner.notebook.as_json()}))
            elif (turn := message.get("turn")) and turn["status"] != "running" and "Explain" in turn["text"]:
                break
    assert "`unsaved`" in turn["answer"]


def test_a_kill_in_mid_turn_loses_nothing_that_was_shown_as_done_and_leaves_no_process(server, model):
    learner = Learner(server).open()
    assert learner.answer(RIGHT)["card"]["solved"]
    learner.request("PUT", "settings", {"provider": "anthropic", "key": model.key})
    never = threading.Event()
    model.script(
        say("A first answer."),
        call("write-cell", action="insert", source="note = 1"),
        say("Half an answer.\n\n") + delay(never),
    )
    first = learner.ask("What is a variable?")
    with closing(server.socket()) as socket:
        more = {"conversationId": first["conversationId"], "notebook": learner.path}
        learner.request("POST", "turns", {"text": "Add a cell", **more})
        while "Half" not in receive(socket, "text")["text"]:
            pass
        idle = len(sandbox_processes(server.process))
        learner.send(socket, "while True: pass")
        eventually(lambda: len(sandbox_processes(server.process)) > idle)
        processes = sandbox_processes(server.process)
        server.stop(kill=True)
    never.set()
    eventually(lambda: all(map(is_gone, processes)))
    for file in (server.data_dir / "codaro").rglob("*.jsonl"):  # As if each had been cut in mid-write.
        file.write_bytes(file.read_bytes() + file.read_bytes()[:40])

    server.start()
    assert learner.open().card()["solved"]
    done, cut = learner.turns(first)
    assert (done["answer"], cut["text"], cut["status"]) == ("A first answer.", "Add a cell", "stopped")
    assert "send the message again" in errors(cut)
    assert "note = 1" in [cell.source for cell in learner.notebook.cells]
    route = f"conversations/{cut['conversationId']}/turns/{cut['trace']['traceId']}"
    learner.request("POST", f"{route}/changes/{cut['changes'][0]['id']}/undo")
    assert "note = 1" not in [cell.source for cell in learner.open().notebook.cells]
    model.script(say("Back again."))
    assert learner.ask("What is a list?", conversationId=first["conversationId"])["answer"] == "Back again."
    assert model.rejections == []
    learner.request("PUT", "settings", {"provider": "builtin"})


def test_no_sandbox_process_outlives_a_server_that_is_stopped_or_stays_with_an_idle_one(other, tmp_path):
    Learner(other).open().answer(wrong("last"))
    processes = sandbox_processes(other.process)
    assert processes
    other.stop()
    eventually(lambda: all(map(is_gone, processes)))

    hurry = tmp_path / "hurry.py"
    hurry.write_text("from codaro_jupyter.sandbox import pool\npool.IDLE_SECONDS = pool.SWEEP_SECONDS = 0.2", "utf-8")
    other.args.append(f"--config={hurry}")
    learner = Learner(other.start()).open()
    for sitting in ("one", "two"):
        assert learner.answer(wrong(sitting))["card"]["verdict"] == "fail"
        eventually(lambda: not sandbox_processes(other.process))
