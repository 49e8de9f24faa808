"""The extension itself. It imports nothing of the product until a request needs it, so JupyterLab starts no slower."""

import asyncio
import importlib
import os
import shutil
import sysconfig
from contextlib import suppress
from typing import TYPE_CHECKING

from jupyter_server.extension.application import ExtensionApp
from jupyter_server.utils import url_path_join
from traitlets import Unicode, default

from codaro_jupyter import paths
from codaro_jupyter.providers.keys import take_environment_keys
from codaro_jupyter.server.handlers import ApiHandler, SocketHandler
from codaro_jupyter.settings import CodaroApp

if TYPE_CHECKING:
    from codaro_jupyter.server.application import Application

LOOK_FOR_TASKS_SECONDS = 30


class CodaroExtension(ExtensionApp, CodaroApp):
    name = "codaro"
    # Every Jupyter app has a `data_dir` of its own, which would hide ours and part the server from the commands.
    data_dir = Unicode(help=CodaroApp.data_dir.help).tag(config=True)

    @default("data_dir")
    def _default_data_dir(self) -> str:
        return str(paths.data_dir())

    def initialize_settings(self) -> None:
        self._keys = take_environment_keys()
        self._application: asyncio.Task[Application] | None = None
        self._waiting: asyncio.Task[None] | None = None
        if not shutil.which("jupyter-codaro"):  # An automation cell calls it, from a kernel that inherits this PATH.
            os.environ["PATH"] = os.pathsep.join([os.environ.get("PATH", os.defpath), sysconfig.get_path("scripts")])

    async def _start_jupyter_server_extension(self, serverapp: object) -> None:
        self._waiting = asyncio.create_task(self._load_for_tasks())

    async def _load_for_tasks(self) -> None:
        """A schedule must run with no browser open, also one that a command turns on later."""
        while self._application is None and not self._has_tasks():
            await asyncio.sleep(LOOK_FOR_TASKS_SECONDS)
        await self._load()

    def _has_tasks(self) -> bool:
        with suppress(OSError):
            return any(self.data_path.glob("automation/*/enabled"))
        return False

    def initialize_handlers(self) -> None:
        assert self.serverapp is not None
        base, arguments = url_path_join(self.serverapp.base_url, "codaro"), {"load": self._load}
        routes = [(f"{base}/socket", SocketHandler, arguments), (f"{base}/(.+)", ApiHandler, arguments)]
        self.serverapp.web_app.add_handlers(".*$", routes)

    async def _load(self) -> "Application":
        # What stopped it, such as a locked folder, may have been put right since.
        if self._application is None or (self._application.done() and self._application.exception()):
            self._application = asyncio.create_task(self._make())
        return await asyncio.shield(self._application)

    async def _make(self) -> "Application":
        module = await asyncio.to_thread(importlib.import_module, "codaro_jupyter.server.application")
        application: Application = module.Application(self, self.serverapp, self._keys)
        return application

    async def stop_extension(self) -> None:
        if self._waiting:
            self._waiting.cancel()
        if self._application:
            with suppress(Exception):  # Whatever became of the teacher, Jupyter must still stop.
                await (await self._application).close()
