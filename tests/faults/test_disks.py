"""A server whose folders are small disks of their own, and whom permissions bind even when the tests run as root."""

import errno
import os
import shutil
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import pytest

from codaro_jupyter.teacher.conversations import Conversations
from tests.faults.learner import RIGHT, Learner, attempts, errors, is_gone, sandbox_processes, wrong
from tests.live import LiveServer, eventually

OWN_MOUNTS = ["unshare", "--map-root-user", "--mount"]
BOUND = "setpriv --bounding-set=-dac_override,-dac_read_search --inh-caps=-all"


class Disks(LiveServer):
    def __init__(self, folder):
        self.data, self.temporary = folder / "codaro", folder / "tmp"
        script = f'for d in root codaro tmp; do mount -t tmpfs -o size=16m disk "$0/$d"; done; exec {BOUND} "$@"'
        for path in (self.data, self.temporary):
            path.mkdir()
        super().__init__(
            folder / "root",
            folder / "jupyter",
            env={"TMPDIR": str(self.temporary), "LC_ALL": "C.UTF-8"},
            args=[f"--CodaroApp.data_dir={self.data}"],
            prefix=[*OWN_MOUNTS, "sh", "-ec", script, str(folder)],
        )

    def seen(self, path):
        """As the server sees it."""
        return Path(f"/proc/{self.process.pid}/root{path}")

    @contextmanager
    def full(self, folder):
        filler = self.seen(folder) / "filler"
        with filler.open("wb", buffering=0) as file, pytest.raises(OSError, match="No space"):
            while True:
                file.write(bytes(1 << 20))
        try:
            yield
        finally:
            filler.unlink()

    @contextmanager
    def read_only(self, folder):
        mount = [
            "nsenter",
            f"--target={self.process.pid}",
            "--user",
            "--mount",
            "--preserve-credentials",
            "mount",
            "-o",
        ]
        eventually(lambda: subprocess.run([*mount, "remount,bind,ro", folder]).returncode == 0)
        try:
            yield
        finally:
            subprocess.run([*mount, "remount,bind,rw", folder], check=True)

    @contextmanager
    def locked(self, folder):
        self.seen(folder).chmod(0)
        try:
            yield
        finally:
            self.seen(folder).chmod(0o700)


REASONS = {"full": errno.ENOSPC, "read_only": errno.EROFS, "locked": errno.EACCES}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    if (
        not all(map(shutil.which, ("unshare", "nsenter", "setpriv")))
        or subprocess.run([*OWN_MOUNTS, "true"]).returncode
    ):
        pytest.skip("Small disks need Linux's user namespaces.")
    with Disks(tmp_path_factory.mktemp("disks")) as live:
        # It meets its data folder locked.
        with live.locked(live.data):
            learner = Learner(live).open()
            assert learner.answer(RIGHT.replace("+=", "="))["card"]["verdict"] == "fail"
            eventually(lambda: learner.card()["misconceptions"])
            live.first_views = {
                route: live.request("GET", f"codaro/{route}")
                for route in ("start", "conversations", "plan", "progress", "settings", "library")
            }
        yield live
        assert "Traceback" not in live.log.read_text("utf-8")


def test_a_server_that_starts_on_a_locked_folder_shows_every_view_but_the_keys(server):
    assert server.first_views.pop("settings")[1]["message"].endswith("Permission denied")
    assert {route: answer for route, (status, answer) in server.first_views.items() if status != 200} == {}


def test_a_check_with_no_room_says_so_and_works_once_there_is(server):
    learner, warm = Learner(server).open(), sandbox_processes(server.process)
    for process in warm:  # As a system that is short of memory would.
        with suppress(psutil.NoSuchProcess):
            process.kill()
    eventually(lambda: all(map(is_gone, warm)))
    with server.full(server.temporary):
        verdict = learner.answer(wrong("first"))
    assert verdict["card"] is None
    assert f"room in {server.temporary} (No space left on device)" in verdict["error"]
    assert learner.answer(wrong("first"))["card"]["verdict"] == "fail"


@pytest.mark.parametrize("fault", REASONS)
def test_work_goes_on_and_is_saved_by_itself_when_the_data_folder_is_back(server, fault):
    learner, data = Learner(server).open(), server.seen(server.data)
    # Longer than the room that is left in a file's last block.
    source = wrong(fault.ljust(9000))
    before = learner.ask("What is a tuple?")
    with getattr(server, fault)(server.data):
        verdict = learner.answer(source)
        turn = learner.ask("What is a list?")
        assert learner.card()["verdict"] == verdict["card"]["verdict"] == "fail"
        assert [len(learner.turns(asked)) for asked in (before, turn)] == [1, 1]
    for message in (verdict["error"], errors(turn)):
        assert os.strerror(REASONS[fault]) in message
        assert str(server.data) in message
    assert (turn["status"], "list" in turn["answer"]) == ("done", True)

    eventually(lambda: attempts(data).count(source) == 1)
    saved = Conversations(data / "conversations")
    eventually(lambda: turn["conversationId"] in {info.id for info in saved.listing()})
    eventually(lambda: saved.turns(turn["conversationId"])[0].turn.answer == turn["answer"])
    assert all(file.stat().st_size for file in data.rglob("*.jsonl"))


@pytest.mark.parametrize("fault", ["full", "read_only"])
def test_a_notebook_that_cannot_be_written_is_named_and_no_half_of_one_is_left(server, fault):
    learner, root = Learner(server).open(), server.seen(server.root)
    before = {file: file.read_bytes() for file in root.rglob("*") if file.is_file()}
    example = next(cell.id for cell in learner.notebook.cells if cell.tag.role == "snippet")
    with getattr(server, fault)(server.root):
        status, answer = server.request("POST", "codaro/lessons/open", {"lesson": "strings"})
        turn = learner.ask("Run this cell", notebook=learner.path, cellId=example)
    assert status == 409
    for message in (answer["message"], errors(turn)):
        assert f".ipynb was not saved ({os.strerror(REASONS[fault])})" in message
    assert {file: file.read_bytes() for file in root.rglob("*") if file.is_file()} == before
    assert learner.answer(RIGHT)["card"]["verdict"] == "pass"
