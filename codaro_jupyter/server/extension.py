"""The extension itself. It imports nothing of the product until a request needs it, so JupyterLab starts no slower."""

import asyncio
import importlib
from typing import TYPE_CHECKING

from jupyter_server.extension.application import ExtensionApp
from jupyter_server.utils import url_path_join

from codaro_jupyter.providers.keys import take_environment_keys
from codaro_jupyter.server.handlers import ApiHandler, SocketHandler
from codaro_jupyter.settings import CodaroApp

if TYPE_CHECKING:
    from codaro_jupyter.server.application import Application


class CodaroExtension(ExtensionApp, CodaroApp):
    name = "codaro"

    def initialize_settings(self) -> None:
        self._keys = take_environment_keys()
        self._application: asyncio.Task[Application] | None = None

    def initialize_handlers(self) -> None:
        assert self.serverapp is not None
        base, arguments = url_path_join(self.serverapp.base_url, "codaro"), {"load": self._load}
        routes = [(f"{base}/socket", SocketHandler, arguments), (f"{base}/(.+)", ApiHandler, arguments)]
        self.serverapp.web_app.add_handlers(".*$", routes)

    async def _load(self) -> "Application":
        if self._application is None:
            self._application = asyncio.create_task(self._make())
        return await asyncio.shield(self._application)

    async def _make(self) -> "Application":
        module = await asyncio.to_thread(importlib.import_module, "codaro_jupyter.server.application")
        application: Application = module.Application(self, self.serverapp, self._keys)
        return application

    async def stop_extension(self) -> None:
        if self._application:
            await (await self._application).close()
