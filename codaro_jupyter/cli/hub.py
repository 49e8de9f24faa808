"""`jupyter codaro hub`."""

import asyncio
import logging
import os
import secrets
import shutil
import socket
import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from codaro_jupyter.cli.common import print_json
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.paths import bundled, write_whole

if TYPE_CHECKING:
    from codaro_jupyter.classroom.database import Database


def configure(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION", required=True)
    trial = actions.add_parser("try", help="start a Hub on this computer only, to try classes out")
    trial.add_argument("--dir", type=Path, default=Path("codaro-hub"), help="where it keeps everything")
    trial.add_argument("--port", type=int, default=8000)
    trial.add_argument("--config", type=Path, default=bundled("docs") / "jupyterhub_config.py", metavar="FILE")
    serve = actions.add_parser("serve", help="run the class service; JupyterHub does this")
    serve.add_argument("--class-prefix", default="class-", help="groups whose names start with this are classes")
    serve.add_argument("--graders", type=int, default=1, help="how many submissions are graded at once")
    serve.add_argument("--provider", choices=["anthropic", "openai"], help="the gateway's provider")
    serve.add_argument("--base-url", help="the address of an OpenAI-compatible server")
    serve.add_argument("--monthly-token-limit", type=int, help="for the platform's key, over all classes")
    backup = actions.add_parser("backup", help="copy the database of a stopped service to one file")
    restore = actions.add_parser("restore", help="replace the database of a stopped service with a backup")
    for action in (serve, backup, restore):
        action.add_argument("--data", type=Path, required=True, metavar="DIR", help="the service's folder")
    for action in (backup, restore):
        action.add_argument("file", type=Path, metavar="FILE")
    for action, function in ((trial, _try), (serve, _serve), (backup, _backup), (restore, _restore)):
        action.set_defaults(action=function)
        action.add_argument("--json", action="store_true", default=SUPPRESS, help="print JSON")


def run(arguments: Namespace) -> int:
    arguments.action(arguments)
    return 0


def _missing(extra: str) -> InputError:
    return InputError(_("This needs more packages: pip install 'codaro-jupyter[{extra}]'", extra=extra))


def _say(arguments: Namespace, sentence: str, **facts: str) -> None:
    print_json(facts) if arguments.json else print(sentence)


def _try(arguments: Namespace) -> None:
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", "")])
    if not (find_spec("jupyterhub") and shutil.which("configurable-http-proxy", path=path)):
        raise _missing("hub-try")
    if not 0 < arguments.port < 2**16:
        raise InputError(_("--port: give a number from 1 to 65535."))
    try:
        socket.create_server(("127.0.0.1", arguments.port)).close()
    except OSError:
        raise InputError(_("Port {port} cannot be used. Choose another with --port.", port=arguments.port)) from None
    config, folder = arguments.config.resolve(strict=True), arguments.dir.resolve()
    folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    if not (kept := folder / "trial-password").exists():
        write_whole(kept, secrets.token_urlsafe(12).encode(), 0o600)
    password = kept.read_text("utf-8").strip()
    url = f"http://127.0.0.1:{arguments.port}/"
    sentence = _(
        "A Hub for trying things out, not for real classes, is starting at {url}\n"
        "Sign in as teacher-a, teacher-b, learner-1 to learner-4 or operator, with the password {password}",
        url=url,
        password=password,
    )
    _say(arguments, sentence, url=url, password=password)
    sys.stdout.flush()
    with socket.create_server(("127.0.0.1", 0)) as free:
        ports = {"CODARO_TRIAL_PORT": str(arguments.port), "CODARO_SERVICE_PORT": str(free.getsockname()[1])}
    environment = os.environ | ports | {"PATH": path}
    os.chdir(folder)
    os.execve(sys.executable, [sys.executable, "-m", "jupyterhub", "-f", str(config)], environment)


def _serve(arguments: Namespace) -> None:
    if not find_spec("jupyterhub"):
        raise _missing("hub")
    from codaro_jupyter.hub.service import Options, Service
    from codaro_jupyter.hub.web import serve
    from codaro_jupyter.providers.keys import take_environment_keys
    from codaro_jupyter.settings import load_settings

    try:
        url, prefix, api_url, token = (
            os.environ[f"JUPYTERHUB_{name}"] for name in ("SERVICE_URL", "SERVICE_PREFIX", "API_URL", "API_TOKEN")
        )
    except KeyError as error:
        raise InputError(
            _("{name} is not set. JupyterHub starts this command, as a service with a url.", name=error.args[0])
        ) from None
    if arguments.graders < 1 or (arguments.monthly_token_limit or 0) < 0:
        raise InputError(_("--graders is 1 or more, and --monthly-token-limit is 0 or more."))
    logging.basicConfig(format="[%(levelname).1s %(asctime)s codaro] %(message)s")
    settings = load_settings()
    settings.data_dir = str(arguments.data)
    for name in ("provider", "base_url", "monthly_token_limit"):
        if (value := getattr(arguments, name)) is not None:
            setattr(settings, name, value)
    options = Options(api_url, token, arguments.class_prefix, arguments.graders)
    asyncio.run(serve(Service(settings, take_environment_keys(), options), url, prefix))


def _database(arguments: Namespace) -> "closing[Database]":
    from codaro_jupyter.classroom.database import Database
    from codaro_jupyter.hub.service import database_path

    return closing(Database(database_path(arguments.data), shared=False, wait_seconds=1))


def _backup(arguments: Namespace) -> None:
    with _database(arguments) as database:
        if not database.path.is_file():
            raise InputError(_("--data: {path} has no class database.", path=arguments.data))
        database.backup(arguments.file)
    _say(arguments, _("The backup is saved as {path}.", path=arguments.file), path=str(arguments.file))


def _restore(arguments: Namespace) -> None:
    with _database(arguments) as database:
        database.restore(arguments.file)
    _say(arguments, _("The class database is restored from {path}.", path=arguments.file), path=str(arguments.file))
