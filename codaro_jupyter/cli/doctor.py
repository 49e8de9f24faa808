"""Say what is wrong with an install."""

import tempfile
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import Literal

from codaro_jupyter.cli.common import add_curricula, catalog_of, print_json, print_table
from codaro_jupyter.errors import CodaroError
from codaro_jupyter.i18n import N_, _
from codaro_jupyter.schema import Model
from codaro_jupyter.settings import CodaroApp, load_settings

Status = Literal["ok", "warning", "problem"]

_LEVELS: dict[str, tuple[Status, str]] = {
    "namespaces": ("ok", N_("namespaces: checks have their own files, processes and network")),
    "landlock": ("warning", N_("landlock: files and TCP are confined, but this system refuses user namespaces")),
    "audit": ("warning", N_("audit: only accidents are caught, so do not grade untrusted notebooks here")),
}


class Finding(Model):
    name: str
    status: Status
    detail: str


def configure(parser: ArgumentParser) -> None:
    add_curricula(parser)


def _jupyterlab() -> tuple[Status, str]:
    from jupyter_core.paths import jupyter_path
    from packaging.version import Version

    found = version("jupyterlab")
    if Version(found) < Version("4.2"):
        return "problem", _("JupyterLab {version} is too old; 4.2 or later is needed", version=found)
    if not any(Path(folder, "codaro-jupyter", "package.json").is_file() for folder in jupyter_path("labextensions")):
        return "problem", _("The sidebar's files are missing. Install the package again.")
    return "ok", _("JupyterLab {version}, with the sidebar", version=found)


def _server_extension() -> tuple[Status, str]:
    from jupyter_core.paths import jupyter_config_path
    from jupyter_server.extension.config import ExtensionConfigManager

    if ExtensionConfigManager(read_config_path=jupyter_config_path()).get_jpserver_extensions().get("codaro_jupyter"):
        return "ok", _("enabled")
    return "problem", _("It is not enabled. Run: jupyter server extension enable codaro_jupyter")


def _data(settings: CodaroApp) -> tuple[Status, str]:
    settings.data_path.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryFile(dir=settings.data_path, buffering=0) as file:
        file.write(b"x")
    return "ok", str(settings.data_path)


def _sandbox() -> tuple[Status, str]:
    from codaro_jupyter.sandbox.jobs import JobEnded, Step
    from codaro_jupyter.sandbox.pool import Sandbox
    from codaro_jupyter.workspace.environment import interpreter_for

    with Sandbox(interpreter_for(None, Path.cwd())) as sandbox, sandbox.job() as job:
        try:
            report = job.run(Step("import ipykernel", "<doctor>"), time.monotonic() + 60)
        except JobEnded:
            return "problem", _("A job in {python} hung or exited.", python=sandbox.python)
        if report.error:
            return "problem", f"{sandbox.python}: {report.error.message}"
        status, sentence = _LEVELS[sandbox.level()]
        return status, f"{_(sentence)} ({sandbox.python})"


def _uv() -> tuple[Status, str]:
    from codaro_jupyter.workspace.packages import uv_program

    return "ok", uv_program()


def _lessons(arguments: Namespace, settings: CodaroApp) -> tuple[Status, str]:
    catalog = catalog_of(arguments, settings)
    lines = [_("{n} lessons found", n=len(catalog.entries())), *catalog.problems]
    return "problem" if catalog.problems or not catalog.entries() else "ok", "\n".join(lines)


def _teacher(settings: CodaroApp) -> tuple[Status, str]:
    from codaro_jupyter.providers.account import Account

    view = Account(settings).view()
    if view.provider == "builtin":
        return "ok", _("The built-in teacher; nothing is sent to a model")
    if (view.key and view.key.status == "failed") or (view.provider == "anthropic" and not view.key):
        return "problem", _("{provider} has no working key. Add one in Settings.", provider=view.provider)
    return "ok", f"{view.provider}: {view.model_in_use}"


def run(arguments: Namespace) -> int:
    settings = load_settings()
    probes: dict[str, Callable[[], tuple[Status, str]]] = {
        "jupyterlab": _jupyterlab,
        "server extension": _server_extension,
        "data folder": lambda: _data(settings),
        "sandbox": _sandbox,
        "uv": _uv,
        "lessons": lambda: _lessons(arguments, settings),
        "teacher": lambda: _teacher(settings),
    }
    findings = []
    for name, probe in probes.items():
        try:
            status, detail = probe()
        except (CodaroError, OSError, ImportError) as error:
            status, detail = "problem", str(error)
        findings.append(Finding(name=name, status=status, detail=detail))
    ok = all(finding.status != "problem" for finding in findings)
    if arguments.json:
        print_json({"ok": ok, "findings": [finding.as_json() for finding in findings]})
    else:
        print_table(["", "", ""], [(finding.name, finding.status, finding.detail) for finding in findings])
    return int(not ok)
