import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import websocket

from codaro_jupyter.curriculum.cells import read_notebook
from codaro_jupyter.server.routing import routes
from tests.live import LiveServer, receive

GOAL = "I'm a beginner. Teach me Python loops, short and hands-on."
KEY = "sk-ant-must-not-reach-a-kernel"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    (folder / "outside.ipynb").write_text('{"cells": []}', "utf-8")
    with LiveServer(folder / "root", folder / "data", "/user/a%40b/", env={"ANTHROPIC_API_KEY": KEY}) as live:
        (live.root / "link").symlink_to(folder)
        yield live


def open_loops(server):
    path = server.request("POST", "codaro/lessons/open", {"lesson": "for-loops"})[1]["path"]
    return path, read_notebook(server.root / path)


def test_every_route_and_the_socket_refuse_a_stranger(server):
    assert len(routes()) > 15
    for route in routes():
        assert server.request(route.method, "codaro/" + re.sub(r"\{\w+\}", "1", route.path), token=False)[0] == 403
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        server.socket(token=False)


@pytest.mark.parametrize("path", ["../outside.ipynb", "link/outside.ipynb", "/etc/hosts", "a\0b"])
def test_no_path_leaves_the_root(server, path):
    _path, notebook = open_loops(server)
    about = {"path": path, "notebook": notebook.as_json()}
    card = {**about, "action": "reset", "lesson": "for-loops", "section": "add-up"}
    bodies = {
        "turns": {"text": "hi", "notebook": path},
        "notebook": about,
        "notebook/prepare": about,
        "notebook/cards": card,
    }
    for route, body in bodies.items():
        status, answer = server.request("POST", f"codaro/{route}", body)
        assert (status, "outside the folder" in answer["message"]) == (400, True)
    socket = server.socket()
    answer_id = next(cell.id for cell in notebook.cells if cell.tag.role == "exercise")
    socket.send(json.dumps({"type": "check", "id": "1", "cellId": answer_id, **about}))
    assert "outside the folder" in receive(socket, "verdict")["error"]
    socket.close()


def test_a_bad_body_names_its_field(server):
    assert server.request("POST", "codaro/turns", {"text": 3}) == (
        400,
        {"message": "text: Input should be a valid string"},
    )
    assert server.request("GET", "codaro/conversations/abc")[0] == 404


def test_an_endless_check_leaves_the_server_answering(server):
    path, notebook = open_loops(server)
    cell = next(cell for cell in notebook.cells if cell.tag.role == "exercise")
    socket = server.socket()
    for name, source in (
        ("endless", "while True: pass"),
        ("quick", "def total(prices):\n    for p in prices: return p"),
    ):
        cell.source = source
        socket.send(
            json.dumps({"type": "check", "id": name, "path": path, "cellId": cell.id, "notebook": notebook.as_json()})
        )
    assert server.request("GET", "codaro/plan")[0] == 200
    verdicts = [receive(socket, "verdict") for _ in range(2)]
    socket.close()
    assert [(message["id"], message["card"]["verdict"]) for message in verdicts] == [
        ("quick", "fail"),
        ("endless", "timeout"),
    ]


def test_the_command_goes_through_the_server_to_the_tab_that_has_the_file(server):
    path, notebook = open_loops(server)
    next(cell for cell in notebook.cells if cell.tag.role == "exercise").source = "def total(prices): return unsaved"
    socket = server.socket()
    socket.send(json.dumps({"type": "tabs", "notebooks": [{"path": path}]}))
    command = [sys.executable, "-m", "codaro_jupyter.cli", "ask", "Explain my code", "--notebook", path, "--json"]
    with subprocess.Popen(command, cwd=server.root, env=server.env, stdout=subprocess.PIPE) as process:
        while (message := json.loads(socket.recv())).get("turn", {}).get("status", "running") == "running":
            if message["type"] == "operation":
                reply = notebook.model_copy(update={"cells": [c for c in notebook.cells if "unsaved" in c.source]})
                socket.send(json.dumps({"type": "reply", "id": message["id"], "notebook": reply.as_json()}))
        assert "`unsaved`" in json.load(process.stdout)["answer"]
    socket.close()


def test_a_key_in_the_environment_is_only_offered_and_reaches_no_kernel(server):
    assert server.request("GET", "codaro/settings")[1]["provider"] == "builtin"
    cell = {
        "cell_type": "code",
        "id": "a",
        "metadata": {},
        "source": "import os\n'ANTHROPIC_API_KEY' in os.environ",
        "outputs": [],
    }
    (server.root / "env.ipynb").write_text(json.dumps({"cells": [cell], "metadata": {}, "nbformat": 4}), "utf-8")
    turn = server.request("POST", "codaro/turns?wait=1", {"text": "Run this cell", "notebook": "env.ipynb"})[1]
    assert "`False`" in turn["answer"]
    assert KEY not in server.log.read_text("utf-8")


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_the_server_opens_no_port_of_its_own(server):
    server.request("POST", "codaro/turns?wait=1", {"text": GOAL})
    ours = {
        os.path.realpath(fd).rpartition("[")[2].rstrip("]") for fd in Path(f"/proc/{server.process.pid}/fd").iterdir()
    }
    rows = [
        line.split()
        for name in ("tcp", "tcp6")
        if (f := Path("/proc/net", name)).exists()
        for line in f.read_text("ascii").splitlines()[1:]
    ]
    assert {int(row[1].split(":")[1], 16) for row in rows if row[3] == "0A" and row[9] in ours} == {server.port}


def test_loading_the_extension_imports_nothing_heavy():
    script = "import sys, codaro_jupyter; codaro_jupyter._jupyter_server_extension_points(); print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert not loaded & {"anthropic", "openai", "duckdb", "voyageai", "numpy", "pydantic", "codaro_jupyter.teacher"}
