import subprocess
import sys

import pytest

from codaro_jupyter.store.events import SolutionShown, open_events
from codaro_jupyter.store.log import StoreError


def event(name):
    return SolutionShown(lesson="수업", section=name)


def sections(log):
    return [entry.section for entry in log.read()]


def test_two_writers_see_each_other_and_an_id_counts_once(tmp_path):
    one, other, shared = open_events(tmp_path), open_events(tmp_path), event("a")
    one.append(shared)
    other.append(shared, event("b"))
    assert sections(one) == sections(other) == sections(open_events(tmp_path)) == ["a", "b"]
    assert len(list((tmp_path / "events").iterdir())) == 2


def test_a_torn_or_foreign_line_costs_no_other(tmp_path):
    open_events(tmp_path).append(event("a"))
    (file,) = (tmp_path / "events").iterdir()
    line = event("c").model_dump_json().encode() + b"\n"
    file.write_bytes(b"\0\0\n" + file.read_bytes() + b'{"kind": "fromTheFuture"}\n' + line[:30])
    log = open_events(tmp_path)
    log.append(event("b"))
    assert sorted(sections(log)) == ["a", "b"]
    file.write_bytes(file.read_bytes() + line[30:])
    assert sections(log)[-1] == "c"


def test_a_refused_write_is_kept_and_made_with_the_next(tmp_path):
    (tmp_path / "events").write_text("in the way", "utf-8")
    log = open_events(tmp_path)
    with pytest.raises(StoreError, match="events"):
        log.append(event("a"))
    assert sections(log) == ["a"]
    (tmp_path / "events").unlink()
    log.append(event("b"))
    assert sections(open_events(tmp_path)) == ["a", "b"]


def test_no_acknowledged_event_is_lost_to_a_kill(tmp_path):
    script = (
        "import sys, pathlib; from codaro_jupyter.store.events import *\n"
        "log = open_events(pathlib.Path(sys.argv[1]))\n"
        "for n in range(10**6):\n"
        "    log.append(SolutionShown(lesson='x' * 9000, section=str(n))); print(n, flush=True)"
    )
    with subprocess.Popen([sys.executable, "-c", script, tmp_path], stdout=subprocess.PIPE, text=True) as writer:
        acknowledged = [writer.stdout.readline().strip() for _ in range(30)]
        writer.kill()
        acknowledged += writer.stdout.read().split()
    assert set(acknowledged) <= set(sections(open_events(tmp_path)))
