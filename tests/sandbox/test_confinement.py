import os
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

from codaro_jupyter.paths import bundled
from codaro_jupyter.sandbox.jobs import JobEnded, SandboxError, Step
from codaro_jupyter.sandbox.pool import Sandbox

KINDS = {
    "everything": {},
    "namespaces": {"landlock": False},
    "landlock": {"namespaces": False},
    "spare": {"fork": False},
}


@pytest.fixture(scope="module", params=KINDS)
def sandbox(request):
    with Sandbox(**KINDS[request.param]) as made:
        yield made


def run(sandbox, source, files=None, seconds=20):
    with sandbox.job((), files) as job:
        return job.run(Step(source, "<cell x>", value=True), time.monotonic() + seconds)


@pytest.fixture
def outside(tmp_path):
    (tmp_path / "secret.txt").write_text("secret", "utf-8")
    return tmp_path / "secret.txt"


@pytest.mark.parametrize(
    "source",
    [
        "open(P).read()",
        "open(P, 'w')",
        "os.remove(P)",
        "os.rename(P, 'mine')",
        "os.chmod(P, 0)",
        "os.listdir(os.path.dirname(P))",
        "os.symlink(P, 'link'); open('link').read()",
        "os.link(P, 'link')",
        "open(os.path.join(sys.prefix, 'lib', 'new'), 'w')",
    ],
)
def test_files_outside_cannot_be_read_or_changed(sandbox, outside, source):
    before = outside.stat()
    assert "OSError" in run(sandbox, f"import os, sys\nP = {str(outside)!r}\n{source}").error.classes
    assert (outside.read_text("utf-8"), outside.stat().st_mode) == ("secret", before.st_mode)


def test_subprocesses_and_c_code_are_confined_too(sandbox, outside):
    if sandbox.level() == "audit":
        pytest.skip("an audit hook sees only Python")
    assert run(sandbox, f"import subprocess\nsubprocess.getoutput('cat {outside}; rm {outside}')").value != "secret"
    assert run(sandbox, f"import ctypes\nctypes.CDLL(None).open({bytes(outside)!r}, 0)").value == -1
    assert outside.exists()


def test_lesson_solutions_are_out_of_reach(sandbox):
    assert run(sandbox, f"open({str(next(bundled('curricula').rglob('*.yaml')))!r}).read()").error


def test_a_private_folder_among_the_libraries_is_hidden():
    import pydantic

    folder = Path(pydantic.__file__).parent
    for kind in KINDS.values():
        with Sandbox(private=[folder / "v1"], **kind) as sandbox:
            assert run(sandbox, f"open({str(folder / 'v1' / 'main.py')!r})").error
            assert not run(sandbox, f"open({str(folder / 'main.py')!r})").error


def test_a_job_has_its_own_loopback_and_not_ours(sandbox):
    own = "import socket\ns = socket.create_server(('127.0.0.1', 0))\nsocket.create_connection(('localhost', s.getsockname()[1]))"
    assert not run(sandbox, own).error
    with socket.create_server(("127.0.0.1", 0)) as ours:
        assert run(sandbox, f"import socket\nsocket.create_connection({ours.getsockname()})").error


def test_jobs_share_no_files_and_get_no_secrets(monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "sk-test")
    with Sandbox() as sandbox:
        assert run(sandbox, "open('new', 'w'); open('data/a.txt').read()", {"data/a.txt": b"hi"}).value == "hi"
        assert run(sandbox, "import os; os.listdir()").value == ["list", []]
        assert "sk-test" not in run(sandbox, "import os; str(os.environ)").value


def test_a_job_with_too_many_processes_is_ended(checker):
    if checker.sandbox.level() != "namespaces":
        pytest.skip("needs a pid namespace")
    with pytest.raises(JobEnded) as ended:
        run(
            checker.sandbox,
            "import subprocess, time\n[subprocess.Popen(['sleep', '30']) for _ in range(70)]\ntime.sleep(30)",
        )
    assert ended.value.limit == "processes"


def test_a_missing_interpreter_is_named():
    with pytest.raises(SandboxError, match="/no/such/python"):
        Sandbox("/no/such/python").level()


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_no_process_outlives_a_killed_parent(tmp_path):
    script = (
        "import time; from codaro_jupyter.sandbox.pool import *; from codaro_jupyter.sandbox.jobs import *\n"
        "with Sandbox().job() as job:\n"
        "    print(flush=True); job.run(Step('while True: pass', 'x'), time.monotonic() + 100)"
    )

    def ours():
        found = []
        for entry in Path("/proc").glob("[0-9]*/cmdline"):
            try:
                found += [entry] if bytes(tmp_path) in entry.read_bytes() else []
            except OSError:
                continue
        return found

    parent = subprocess.Popen(
        [sys.executable, "-c", script], stdout=subprocess.PIPE, env={**os.environ, "TMPDIR": str(tmp_path)}
    )
    with parent:
        parent.stdout.readline()
        assert ours()
        parent.kill()
    deadline = time.monotonic() + 20
    while ours() and time.monotonic() < deadline:
        time.sleep(0.05)
    assert not ours()
