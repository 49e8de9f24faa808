"""One turn, through a running server that serves this folder if there is one, so that an open tab stays in charge."""

import json
import urllib.error
import urllib.request
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from codaro_jupyter.cli.common import add_curricula, curricula_of, print_json, printable
from codaro_jupyter.errors import CodaroError, InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.teacher.turns import Ask, Turn

_MARKS = {"done": "✓", "error": "✗", "running": "…"}
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("text", metavar="TEXT")
    parser.add_argument("--conversation", metavar="ID", help="go on with this conversation")
    parser.add_argument("--notebook", type=Path, metavar="F", help="the notebook to talk about")
    parser.add_argument("--cell", metavar="ID", help="the cell that 'this' means")
    parser.add_argument("--yes", action="store_true", help="approve whatever would need a confirm card")
    add_curricula(parser)


def run(arguments: Namespace) -> int:
    file = arguments.notebook.resolve() if arguments.notebook else None
    if file and not file.is_file():
        raise InputError(_("There is no notebook {path}.", path=arguments.notebook))
    server = _server_for(file or Path.cwd().resolve())
    root = Path(server["root_dir"]).resolve() if server else Path.cwd().resolve()
    if file and not file.is_relative_to(root):
        root = file.parent
    ask = Ask(
        text=arguments.text,
        conversation_id=arguments.conversation,
        notebook=file.relative_to(root).as_posix() if file else None,
        cell_id=arguments.cell,
        confirm="approve" if arguments.yes else "decline",
    )
    curricula = curricula_of(arguments)
    turn = _through(server, ask) if server and not curricula else None
    turn = turn or _here(ask, root, curricula, served=server is not None)
    if turn.notebook:
        file = root / turn.notebook
        turn.notebook = str(
            file.relative_to(Path.cwd().resolve()) if file.is_relative_to(Path.cwd().resolve()) else file
        )
    if arguments.json:
        print_json(turn)
    else:
        _show(turn)
    return int(turn.status != "done")


def _server_for(path: Path) -> dict[str, Any] | None:
    """The innermost running server whose root holds `path`."""
    from jupyter_core.paths import jupyter_runtime_dir

    if not any(Path(jupyter_runtime_dir()).glob("jpserver-*.json")):
        return None
    from jupyter_server.serverapp import list_running_servers

    servers = [server for server in list_running_servers() if path.is_relative_to(Path(server["root_dir"]).resolve())]
    return max(servers, key=lambda server: len(server["root_dir"]), default=None)


def _through(server: dict[str, Any], ask: Ask) -> Turn | None:
    """None if the server does not let us in, or does not have the extension."""
    headers = {"Authorization": f"token {server['token']}", "Content-Type": "application/json"}
    request = urllib.request.Request(server["url"] + "codaro/turns?wait=1", ask.model_dump_json().encode(), headers)
    try:
        with _DIRECT.open(request) as response:
            return Turn.model_validate_json(response.read())
    except urllib.error.HTTPError as error:
        if error.code in (401, 403) or "json" not in error.headers.get("Content-Type", ""):
            return None
        raise (InputError if error.code in (400, 404) else CodaroError)(json.load(error)["message"]) from None
    except urllib.error.URLError:
        return None
    except ConnectionError:
        raise CodaroError(_("The Jupyter server stopped before it had answered. Ask again.")) from None


def _here(ask: Ask, root: Path, curricula: Path | None, *, served: bool) -> Turn:
    import asyncio

    from codaro_jupyter.providers.keys import take_environment_keys
    from codaro_jupyter.settings import load_settings
    from codaro_jupyter.teacher.teacher import Teacher
    from codaro_jupyter.tools.services import Services
    from codaro_jupyter.workspace.kernels import OwnKernels

    async def turn() -> Turn:
        teacher = Teacher(
            Services(load_settings(), root, OwnKernels(root, served=served), take_environment_keys(), curricula)
        )
        try:
            return await teacher.ask(ask)
        finally:
            await teacher.close()

    return asyncio.run(turn())


def _show(turn: Turn) -> None:
    lines = [
        f"{_MARKS[row.status]} " + " · ".join(filter(None, [row.work_label, row.work_detail, row.error]))
        for row in turn.trace.workloop
    ]
    lines += ["", turn.answer, *(f"  › {chip}" for chip in turn.chips), ""]
    if any(event.type == "confirm" and not event.payload["approved"] for event in turn.trace.events):
        lines.append(_("To approve, ask again with --yes."))
    if turn.notebook:
        lines.append(_("Notebook: {path}", path=turn.notebook))
    lines.append(_("To go on, add: --conversation {id}", id=turn.conversation_id))
    print(printable("\n".join(lines).strip()))
