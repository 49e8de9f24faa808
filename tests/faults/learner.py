"""A learner at a real server, without a browser."""

import json
from contextlib import closing, suppress

import psutil

from codaro_jupyter.curriculum.cells import from_nbformat
from codaro_jupyter.store.events import Attempted, open_events
from tests.live import receive

ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
LESSON = "for-loops"
RIGHT = "def total(prices):\n    result = 0\n    for price in prices:\n        result += price\n    return result"


def wrong(mark):
    return f"def total(prices):\n    return {mark!r}"


def attempts(data):
    """What a process that starts now would find."""
    return [event.source for event in open_events(data).read() if isinstance(event, Attempted)]


def errors(turn):
    return " ".join(row["error"] or "" for row in turn["trace"]["workloop"]).strip()


def sandbox_processes(parent):
    found = []
    for child in psutil.Process(parent.pid).children(recursive=True):
        with suppress(psutil.Error):
            found += [child] if any(word.endswith("start.py") for word in child.cmdline()) else []
    return found


def is_gone(process):
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


class Learner:
    def __init__(self, server):
        self.server = server

    def request(self, method, route, body=None):
        status, answer = self.server.request(method, f"codaro/{route}", body)
        assert status == 200, answer
        return answer

    def open(self, lesson=LESSON):
        self.path = self.request("POST", "lessons/open", {"lesson": lesson})["path"]
        self.notebook = from_nbformat(self.server.request("GET", f"api/contents/{self.path}")[1]["content"], self.path)
        return self

    def send(self, socket, source):
        cell = next(cell for cell in self.notebook.cells if cell.tag.role == "exercise")
        cell.source = source
        about = {"path": self.path, "cellId": cell.id, "notebook": self.notebook.as_json()}
        socket.send(json.dumps({"type": "check", "id": "1", **about}))

    def answer(self, source):
        with closing(self.server.socket()) as socket:
            self.send(socket, source)
            return receive(socket, "verdict")

    def card(self):
        return self.request("POST", "notebook", {"path": self.path, "notebook": self.notebook.as_json()})["cards"][0]

    def ask(self, text, **more):
        return self.request("POST", "turns?wait=1", {"text": text, **more})

    def turns(self, turn):
        return self.request("GET", f"conversations/{turn['conversationId']}")["turns"]
