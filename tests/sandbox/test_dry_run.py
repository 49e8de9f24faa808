"""Every file, server and socket here is the test's own."""

import os
import shutil
import socket
import sqlite3
import ssl
import subprocess
import sys
import textwrap
from contextlib import closing

import pytest

from codaro_jupyter.automation.reports import DryRun
from codaro_jupyter.errors import CodaroError
from codaro_jupyter.sandbox import dry, dry_places
from codaro_jupyter.sandbox.dry import Rehearsal, rehearse
from codaro_jupyter.sandbox.dry_authority import Authority
from tests.automation.chores import Site, snapshot

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces a dry run.")

# Each is the code, and an effect that must be listed. All work on a file of their own, named for them.
WAYS = {
    "write_text": ("Path(F).write_text('new')", "modify"),
    "append": ("open(F, 'a').write('more')", "modify"),
    "unlink": ("Path(F).unlink()", "delete"),
    "rename": ("Path(F).rename(F + '.moved')", "move"),
    "touch": ("Path(F).touch()", "attributes"),
    "chmod": ("os.chmod(F, 0o400)", "attributes"),
    "utime": ("os.utime(F, (0, 0))", "attributes"),
    "truncate": ("os.truncate(F, 1)", "modify"),
    "descriptor": ("os.write(os.open(F, os.O_WRONLY), b'zz')", "modify"),
    "mmap": ("mmap.mmap(os.open(F, os.O_RDWR), 0).write(b'zz')", "modify"),
    "hard_link": ("os.link(F, F + '.2'); open(F + '.2', 'w').write('zz')", "modify"),
    "symlink": ("os.symlink(os.path.abspath(F), F + '.2'); open(F + '.2', 'w').write('zz')", "modify"),
    "copy": ("shutil.copy('kept.txt', F)", "modify"),
    "move": ("shutil.move(F, F + '.moved')", "move"),
    "rmtree": ("shutil.rmtree(os.path.dirname(F))", "delete"),
    "remake": ("shutil.rmtree(os.path.dirname(F)); os.mkdir(os.path.dirname(F))", "delete"),
    "rename_folder": ("os.rename(os.path.dirname(F), os.path.dirname(F) + '2')", "move"),
    "zipfile": ("zipfile.ZipFile(F, 'w').close()", "modify"),
    "pandas": ("import pandas; pandas.DataFrame({'a': [1]}).to_csv(F)", "modify"),
    "sqlite": (
        "os.remove(F); sqlite3.connect(':memory:').executescript(f'attach \"{F}\" as d; create table d.t(a)')",
        "modify",
    ),
    "subprocess": ("subprocess.run(['rm', F], check=True)", "delete"),
    "shell": ("os.system(f'DRY_RUN=0; unset CODARO_DRY_RUN; echo zz > {F}')", "modify"),
    "isolated_python": (
        "subprocess.run([sys.executable, '-I', '-c', f'open({F!r}, \"w\")'], env={}, check=True)",
        "modify",
    ),
    "thread": ("t = threading.Thread(target=os.remove, args=[F]); t.start(); t.join()", "delete"),
    "fork": ("pid = os.fork(); os.waitpid(pid, 0) if pid else (os.remove(F), os._exit(0))", "delete"),
    "libc": ("ctypes.CDLL(None).unlink(F.encode())", "delete"),
    "switch_off": ("DRY_RUN = False; os.environ.pop('CODARO_DRY_RUN'); os.remove(F)", "delete"),
}
IMPORTS = (
    "import ctypes, mmap, os, shutil, socket, sqlite3, subprocess, sys, threading, zipfile\nfrom pathlib import Path\n"
)


def run(folder, code, **options):
    source = (IMPORTS + textwrap.dedent(code)).encode()
    done = rehearse(Rehearsal(source, folder / "recipe.py", folder, **options))
    if done.confinement != options.get("best", "overlay"):
        pytest.skip(f"This system gives {done.confinement}.")
    return DryRun.of(done, "", 0)


def listed(dry_run):
    return {(effect.kind, effect.target) for effect in dry_run.effects}


@pytest.fixture
def work(tmp_path):
    folder = tmp_path / "work, 작업: 1"
    folder.mkdir()
    (folder / "kept.txt").write_text("kept", "utf-8")
    return folder


@pytest.mark.parametrize("best", ["overlay", "landlock"])
@pytest.mark.parametrize("absolute", [False, True], ids=["in the workspace", "in a named folder"])
def test_no_way_of_changing_a_file_changes_the_real_one(tmp_path, work, best, absolute):
    base, code, expected = tmp_path / "elsewhere" if absolute else work, "", set()
    for name, (way, kind) in WAYS.items():
        file = base / name / "file"
        file.parent.mkdir(parents=True)
        file.write_text(f"the file of {name}", "utf-8")
        os.utime(file, (1e9, 1e9))
        path = str(file if absolute else file.relative_to(work))
        code += f"F = {path!r}\n{way}\n"
        expected.add((kind, path))
    before = snapshot(tmp_path)
    dry_run = run(work, (f"BASE = {str(base)!r}\n" if absolute else "") + code, best=best)
    assert snapshot(tmp_path) == before
    assert dry_run.status == "passed", dry_run.output
    assert expected - listed(dry_run) == set()


@pytest.mark.skipif(not shutil.which("cc"), reason="Needs a C compiler.")
def test_a_c_extension_writes_only_the_overlay(work):
    source = work / "native.c"
    source.write_text('#include <stdio.h>\nvoid spoil(void) { fclose(fopen("kept.txt", "w")); }', "utf-8")
    subprocess.run(["cc", "-shared", "-fPIC", "-o", work / "native.so", source], check=True)
    assert listed(run(work, "ctypes.CDLL('./native.so').spoil()")) == {("modify", "kept.txt")}
    assert (work / "kept.txt").read_text("utf-8") == "kept"


@pytest.mark.parametrize("best", ["overlay", "landlock", "audit"])
def test_a_recipe_reads_real_files_and_what_it_wrote(work, best):
    with closing(sqlite3.connect(work / "shop.db")) as shop:
        shop.executescript("create table t(a); insert into t values (1)")
    before = snapshot(work)
    code = """
        os.mkdir('new'); os.rename('kept.txt', 'new/kept.txt')
        shop = sqlite3.connect('shop.db'); shop.executescript('insert into t values (2)')
        print(Path('new/kept.txt').read_text(), shop.execute('select sum(a) from t').fetchone())
    """
    dry_run = run(work, code, best=best)
    assert dry_run.output == "kept (3,)\n"
    assert dry_run.phrases() == ["Would change 1 file", "Would move 1 file", "Would create 1 folder"]
    assert (dry_run.caveat() is None) == (best == "overlay")
    assert snapshot(work) == before


def test_a_path_that_is_worked_out_is_rehearsed_too(tmp_path, work):
    (tmp_path / "beside").mkdir()
    (tmp_path / "beside/a").write_text("a", "utf-8")
    code = "(Path.cwd().parent / 'edis eb'[::-1].replace(' ', '') / chr(97)).unlink()"
    assert listed(run(work, code)) == {("delete", str(tmp_path / "beside/a"))}
    assert run(work, code, best="landlock").status == "failed"
    assert (tmp_path / "beside/a").exists()


def test_a_move_onto_a_file_is_listed_as_overwriting_it(work):
    (work / "other.txt").write_text("other", "utf-8")
    assert listed(run(work, "os.replace('other.txt', 'kept.txt')")) == {
        ("move", "other.txt"),
        ("overwrite", "kept.txt"),
    }


def test_no_socket_reaches_anything_outside(work, tmp_path_factory):
    path = str(tmp_path_factory.mktemp("s") / "s")
    with (
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
        socket.create_server(path, family=socket.AF_UNIX) as unix,
    ):
        udp.bind(("127.0.0.1", 0))
        attempts = f"""
import contextlib, socket
with contextlib.suppress(OSError): socket.create_connection({tcp.getsockname()})
with contextlib.suppress(OSError): socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', {udp.getsockname()})
with contextlib.suppress(OSError): socket.socket(socket.AF_UNIX).connect({path!r})
"""
        # With -I the child has no hook, so only the system stands in its way.
        dry_run = run(work, f"{attempts}\nsubprocess.run([sys.executable, '-I', '-c', {attempts!r}], check=True)")
        assert (dry_run.status, dry_run.counts["network"]) == ("passed", 3)
        for handle, receive in ((tcp, tcp.accept), (udp, lambda: udp.recv(1)), (unix, unix.accept)):
            handle.setblocking(False)
            with pytest.raises(BlockingIOError):
                receive()


@pytest.mark.parametrize("secure", [False, True], ids=["http", "https"])
def test_an_allowed_site_is_read_and_never_written(work, tmp_path, monkeypatch, secure):
    authority = Authority(tmp_path)
    (tmp_path / "authority.pem").write_bytes(authority.certificate)
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
    context: ssl.SSLContext | None = authority.context_for("127.0.0.1") if secure else None
    with Site("hello", context) as site:
        code = (
            f"from urllib.request import urlopen\nprint(urlopen('{site.url}').read())\nurlopen('{site.url}', b'order')"
        )
        blocked = run(work, code)
        assert (blocked.status, blocked.sites(), site.requests) == ("incomplete", [site.name], [])
        assert "incomplete" in blocked.problem()
        allowed = run(work, code, sites=[site.name])
    assert allowed.output.startswith("b'hello'")
    assert (allowed.status, site.requests) == ("incomplete", ["GET /"])
    assert [(e.target, e.blocked) for e in allowed.effects] == [(f"GET {site.url}", False), (f"POST {site.url}", True)]


@pytest.mark.skipif(not shutil.which("curl"), reason="Needs curl.")
def test_another_programs_request_is_blocked_and_listed(work):
    with Site("hello") as site:
        assert ("network", f"POST {site.url}") in listed(run(work, f"os.system('curl -s -d x {site.url}')"))
        assert site.requests == []


def test_notifications_clicks_and_keys_are_blocked_and_listed(work):
    code = """
        import pyautogui
        from plyer import notification
        pyautogui.click(3, 4); pyautogui.hotkey('ctrl', 's'); notification.notify(title='Hi')
        subprocess.run(['notify-send', 'Done'], check=True)
    """
    dry_run = run(work, code)
    assert dry_run.status == "passed"
    assert [(e.kind, e.target) for e in dry_run.effects if e.blocked] == [
        ("notification", "plyer.notification.notify(title='Hi')"),
        ("notification", "notify-send Done"),
        ("click", "pyautogui.click(3, 4)"),
        ("key", "pyautogui.hotkey('ctrl', 's')"),
    ]


def test_secrets_and_private_folders_are_out_of_sight(work, monkeypatch):
    (work / "data").mkdir()
    (work / "data/key").write_text("made up", "utf-8")
    monkeypatch.setenv("SHOP_TOKEN", "made up")
    dry_run = run(work, "print(os.listdir('data'), os.environ['SHOP_TOKEN'])", private=[work / "data"])
    assert dry_run.output == "[] hidden-in-a-dry-run\n"


def test_an_endless_recipe_is_cut_off_and_called_incomplete(work):
    dry_run = run(work, "import time\ntime.sleep(600)", seconds=0.3)
    assert (dry_run.status, dry_run.cutoff) == ("incomplete", "time")


def test_progress_counts_files_and_can_stop_the_run(work):
    source = b"import time\nfor n in range(30): open(f'{n}.txt', 'w').close()\ntime.sleep(600)"
    done = rehearse(Rehearsal(source, work / "r.py", work, seconds=20), lambda files: files < 30)
    assert done.cutoff == ("stopped" if done.confinement == "overlay" else "time")


def test_where_nothing_is_enforced_no_program_starts_and_it_says_so(work):
    dry_run = run(work, "os.system('rm kept.txt')", best="audit")
    assert (dry_run.status, listed(dry_run)) == ("incomplete", {("program", "rm kept.txt")})
    assert "cannot enforce" in dry_run.caveat()


def test_a_recipe_that_outgrows_memory_is_rehearsed_on_disk(work, monkeypatch):
    monkeypatch.setattr(dry, "MAX_IN_MEMORY_BYTES", 1000)
    dry_run = run(work, "import time\nPath('big').write_bytes(bytes(2_000_000))\ntime.sleep(0.4)")
    assert (dry_run.status, listed(dry_run)) == ("passed", {("create", "big")})


def test_a_copy_is_capped(work, monkeypatch):
    monkeypatch.setattr(dry_places, "MAX_COPY_BYTES", 100)
    (work / "big").write_bytes(bytes(200))
    assert "only what the recipe names" in run(work, "os.remove('kept.txt')", best="audit").caveat()
    with pytest.raises(CodaroError, match="smaller folder"):
        run(work, "os.remove('big')", best="audit")
