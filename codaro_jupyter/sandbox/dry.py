"""A dry run: the recipe really runs and sees the real files, but nothing real changes."""

import os
import re
import shutil
import socket
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Literal, get_args

import psutil

from codaro_jupyter.sandbox.dry_effects import Changes, Effect, EffectKind, count_files
from codaro_jupyter.sandbox.dry_places import JOB_INSIDE, Copy, Overlays, named_paths
from codaro_jupyter.sandbox.dry_process import Cutoff, RecipeProcess, notices_in, recipe_command
from codaro_jupyter.sandbox.dry_web import Gate
from codaro_jupyter.sandbox.jobs import START_SECONDS
from codaro_jupyter.sandbox.shipping import PACKAGE, shipped_source

Confinement = Literal["overlay", "landlock", "audit"]

MAX_MEMORY_BYTES = 4 << 30
MAX_PROCESSES = 200
SPARE_DISK_BYTES = 200_000_000
MAX_IN_MEMORY_BYTES = 400_000_000
MAX_NOTES_BYTES = 1_000_000

_MEMORY = "/dev/shm"
_PROXY_PORT = 38080
_CREDENTIALS = (
    ".ssh .gnupg .aws .azure .kube .docker .netrc .git-credentials .pypirc .config/gcloud .local/share/keyrings"
)
_SECRET = re.compile("KEY|TOKEN|SECRET|PASSW|CREDENTIAL", re.IGNORECASE)
_WAYS_OUT = re.compile(r"_PROXY$|DISPLAY$|^DBUS_|_SOCK$|^XDG_RUNTIME_DIR$", re.IGNORECASE)
_DESKTOP_PROGRAMS = {
    "notification": "notify-send zenity kdialog osascript terminal-notifier say sendmail mail wall",
    "click": "xdotool ydotool xdg-open",
    "key": "wtype xclip wl-copy",
}
_ON_LINUX = ["linux"] if sys.platform == "linux" else []


@dataclass(frozen=True)
class Rehearsal:
    source: bytes
    """Valid Python."""
    file: Path
    workspace: Path
    """Where it runs."""
    python: str = sys.executable
    sites: Sequence[str] = ()
    """Those that it may read."""
    private: Sequence[Path] = ()
    seconds: float = 300
    best: Confinement = "overlay"
    """Nothing stronger than this is tried."""


@dataclass(frozen=True)
class Rehearsed:
    confinement: Confinement
    whole_workspace: bool
    exit_code: int | None
    cutoff: Cutoff | None
    output: str
    effects: list[Effect]
    wanted: list[str]
    """Addresses that it tried to read, and may not."""


Progress = Callable[[int], bool]
"""Is told how many files have been touched so far, and says whether to go on."""


def rehearse(rehearsal: Rehearsal, progress: Progress = lambda _files: True) -> Rehearsed:
    """An overlay in memory is twice as quick, so that comes first, and a recipe that outgrows it starts again on disk."""
    overlays = bool(_ON_LINUX) and rehearsal.best == "overlay"
    if overlays and _memory_will_do():
        with _staged(rehearsal, progress) as stage, _scratch(_MEMORY) as layers:
            done = stage.on_overlays(layers, MAX_IN_MEMORY_BYTES)
        if done and done.cutoff != "disk":
            return done
    with _staged(rehearsal, progress) as stage, _scratch() as layers:
        return (stage.on_overlays(layers) if overlays else None) or stage.on_a_copy()


def _memory_will_do() -> bool:
    """An overlay needs extended attributes, which older kernels do not give a folder in memory."""
    with suppress(OSError), tempfile.TemporaryFile(dir=_MEMORY) as probe:
        os.setxattr(probe.fileno(), "user.probe", b"")
        return min(shutil.disk_usage(_MEMORY).free, psutil.virtual_memory().available) > 5 * MAX_IN_MEMORY_BYTES
    return False


@contextmanager
def _scratch(parent: str | None = None) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="codaro-dry-", dir=parent, ignore_cleanup_errors=True) as name:
        yield Path(name).resolve()


@contextmanager
def _staged(rehearsal: Rehearsal, progress: Progress) -> Iterator["_Stage"]:
    with _scratch() as scratch, closing(Gate(rehearsal.sites, scratch)) as gate:
        yield _Stage(rehearsal, scratch, gate, progress)


class _Stage:
    def __init__(self, rehearsal: Rehearsal, scratch: Path, gate: Gate, progress: Progress) -> None:
        self._rehearsal, self._scratch, self._gate, self._progress = rehearsal, scratch, gate, progress
        self._named = named_paths(rehearsal.source, rehearsal.workspace)
        hidden = [*rehearsal.private, *(Path.home() / name for name in _CREDENTIALS.split()), scratch]
        needed = (rehearsal.workspace, rehearsal.file, Path(rehearsal.python))
        self._private = [
            path for path in map(Path.resolve, hidden) if not any(need.is_relative_to(path) for need in needed)
        ]
        self._job = scratch / "job"
        for name in ("tmp", "bin", "start"):
            (self._job / name).mkdir(parents=True)
        (self._job / "recipe").write_bytes(rehearsal.source)
        (self._job / "authority.pem").write_bytes(gate.authority.certificate)

    def _prepare(self, job: Path, port: int, *, copy: bool = False, landlock: int = 0) -> dict[str, str]:
        """Returns the recipe's environment. `job` is where it finds the job's folder."""
        settings = {"notes": str(job / "notes"), "port": port, "copy": str(job) if copy else "", "landlock": landlock}
        settings["private"] = [str(path) for path in self._private if path != self._scratch]
        modules = ["reach", *(_ON_LINUX if landlock else []), "dry_watch", "dry_desktop", "dry_start"]
        start = shipped_source(*modules) + f"sys.modules['{PACKAGE}.dry_start'].main({settings!a})"
        (self._job / "start/sitecustomize.py").write_text(start, "utf-8")
        for kind, names in _DESKTOP_PROGRAMS.items():
            for program in (self._job / "bin" / name for name in names.split()):
                note = f"""printf '{kind}\\t%s\\n' "{program.name} $*" >> "${{0%/*}}/../notes\""""
                program.write_text(f"#!/bin/sh\n{note}\n", "utf-8")
                program.chmod(0o755)
        # What a recipe prints may go to a model, so it gets no secret to print.
        found = {k: "hidden-in-a-dry-run" if _SECRET.search(k) else v for k, v in os.environ.items()}
        found = {name: value for name, value in found.items() if not _WAYS_OUT.search(name)}
        for name, folder in (("PATH", "bin"), ("PYTHONPATH", "start")):
            found[name] = os.pathsep.join(filter(None, [str(job / folder), found.get(name)]))
        for names, value in {
            "HTTP_PROXY HTTPS_PROXY http_proxy https_proxy": f"http://127.0.0.1:{port}",
            "SSL_CERT_FILE REQUESTS_CA_BUNDLE CURL_CA_BUNDLE NODE_EXTRA_CA_CERTS": str(job / "authority.pem"),
            "TMPDIR TEMP TMP MPLCONFIGDIR XDG_CONFIG_HOME": str(job / "tmp"),
            "CODARO_DRY_RUN PYTHONDONTWRITEBYTECODE": "1",
        }.items():
            found |= dict.fromkeys(names.split(), value)
        return found

    def on_overlays(self, layers: Path, room: int | None = None) -> Rehearsed | None:
        """None where they are refused. What the recipe writes goes to `layers`, up to `room` bytes."""
        rehearsal, scratch = self._rehearsal, self._scratch
        if rehearsal.workspace.is_relative_to("/dev"):  # It is replaced, not overlaid.
            return None
        spare = SPARE_DISK_BYTES if room is None else shutil.disk_usage(layers).free - room
        overlays = Overlays(layers, [rehearsal.workspace, *self._named.values()], rehearsal.python)
        (scratch / "root").mkdir()
        ours, theirs = socket.socketpair()
        settings = {
            "link": theirs.fileno(),
            "root": str(scratch / "root"),
            "layers": [asdict(layer) for layer in overlays.layers],
            "read_only": overlays.read_only,
            "private": [str(path) for path in (*self._private, layers)],
            "job": str(self._job),
            "job_inside": JOB_INSIDE,
            "port": _PROXY_PORT,
            "cwd": str(rehearsal.workspace),
            "command": recipe_command(rehearsal.python, f"{JOB_INSIDE}/recipe", str(rehearsal.file), {}),
            "environment": self._prepare(Path(JOB_INSIDE), _PROXY_PORT),
        }
        start = shipped_source("reach", "linux", "dry_root") + f"sys.modules['{PACKAGE}.dry_root'].main({settings!a})"
        (scratch / "supervisor.py").write_text(start, "utf-8")
        command = [sys.executable, "-I", "-S", str(scratch / "supervisor.py")]
        libraries = {name: value for name, value in os.environ.items() if name == "LD_LIBRARY_PATH"}
        with ours, theirs, RecipeProcess(command, scratch, libraries, [theirs.fileno()]) as process:
            theirs.close()
            ours.settimeout(START_SECONDS)
            if not (listeners := socket.recv_fds(ours, 1, 1)[1]):
                return None
            self._gate.serve(socket.socket(fileno=listeners[0]))
            cutoff = self._wait(
                process, layers, spare, lambda: sum(count_files(layer.upper) for layer in overlays.layers)
            )
            exit_code = None if cutoff else int(ours.recv(16) or 1)
        return self._result("overlay", True, exit_code, cutoff, process.output, overlays.changes())

    def on_a_copy(self) -> Rehearsed:
        rehearsal, landlock = self._rehearsal, 0
        if sys.platform == "linux" and rehearsal.best != "audit":
            from codaro_jupyter.kernel.linux import landlock_version

            landlock = landlock_version()
        copy = Copy(self._job / "copy", rehearsal.workspace, [*self._named.values(), rehearsal.file], self._private)
        listener = socket.create_server(("127.0.0.1", 0))
        environment = self._prepare(self._job, listener.getsockname()[1], copy=True, landlock=landlock)
        environment |= dict.fromkeys(("HOME", "USERPROFILE"), str(copy.of(Path.home())))
        self._gate.serve(listener)
        copies = {
            text.rstrip("/\\"): str(copy.of(path)) for text, path in self._named.items() if Path(text).is_absolute()
        }
        command = recipe_command(rehearsal.python, str(self._job / "recipe"), str(copy.of(rehearsal.file)), copies)
        with RecipeProcess(command, copy.of(rehearsal.workspace), environment) as process:
            cutoff = self._wait(process, self._scratch, SPARE_DISK_BYTES, lambda: 0)
        output = process.output.replace(str(copy.of(Path(rehearsal.workspace.anchor))), rehearsal.workspace.drive)
        exit_code = None if cutoff else process.popen.returncode
        confinement: Confinement = "landlock" if landlock else "audit"
        return self._result(confinement, copy.whole_workspace, exit_code, cutoff, output, copy.changes())

    def _wait(self, process: RecipeProcess, disk: Path, spare: int, touched: Callable[[], int]) -> Cutoff | None:
        due = 0.0

        def look() -> Cutoff | None:
            nonlocal due
            if shutil.disk_usage(disk).free < spare:
                return "disk"
            if (started := time.monotonic()) < due:
                return None
            family, memory = process.family(), 0
            for member in family:
                with suppress(psutil.Error):
                    memory += member.memory_info().rss
            if memory > MAX_MEMORY_BYTES or len(family) > MAX_PROCESSES:
                return "memory"
            going_on = self._progress(touched())
            due = started + min(10 * (time.monotonic() - started), 2)  # Counting must not slow what it counts.
            return None if going_on else "stopped"

        return process.wait(self._rehearsal.seconds, look)

    def _notes(self) -> list[Effect]:
        file, found = self._job / "notes", []
        if file.is_symlink() or not file.is_file():
            return []
        with file.open(encoding="utf-8", errors="replace") as notes:
            lines = notes.read(MAX_NOTES_BYTES).splitlines()
        for kind, _tab, target in (line.partition("\t") for line in lines):
            with suppress(ValueError):
                said = {"kind": kind.removeprefix("held-"), "target": target, "blocked": kind != "program"}
                found.append(Effect.model_validate(said))
        return found

    def _result(
        self, level: Confinement, whole: bool, code: int | None, cutoff: Cutoff | None, output: str, changes: Changes
    ) -> Rehearsed:
        notices = [Effect(kind="notification", target=notice, blocked=True) for notice in notices_in(output)]
        effects = [*changes.effects(self._rehearsal.workspace), *self._notes(), *self._gate.effects, *notices]
        order = {kind: place for place, kind in enumerate(get_args(EffectKind))}
        effects.sort(key=lambda effect: order[effect.kind])
        return Rehearsed(level, whole, code, cutoff, output, effects, list(self._gate.wanted))
