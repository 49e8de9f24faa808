"""The server's own kernels, found through its sessions."""

from pathlib import PurePosixPath
from typing import Any

from jupyter_client.kernelspec import NoSuchKernel

from codaro_jupyter.errors import CodaroError
from codaro_jupyter.i18n import _


class ServerKernels:
    def __init__(self, server: Any) -> None:
        self._server = server

    async def _session(self, path: str) -> dict[str, Any] | None:
        return next((s for s in await self._server.session_manager.list_sessions() if s["path"] == path), None)

    async def find(self, path: str) -> Any | None:
        session = await self._session(path)
        manager = self._server.kernel_manager.get_kernel(session["kernel"]["id"]) if session else None
        # A gateway's kernel is on another machine, where we have neither a socket nor a sandbox.
        return manager if getattr(manager, "provisioner", None) else None

    async def start(self, path: str, name: str) -> Any:
        try:
            await self._server.session_manager.create_session(path, PurePosixPath(path).name, "notebook", name)
        except NoSuchKernel:
            raise CodaroError(_("The notebook's kernel, {name}, is not installed.", name=name)) from None
        return await self.find(path)

    async def stop(self, path: str) -> None:
        if session := await self._session(path):
            await self._server.session_manager.delete_session(session["id"])

    async def held_elsewhere(self, path: str) -> bool:
        session = await self._session(path)
        collaborative = "jupyter_server_ydoc" in self._server.extension_manager.extension_apps
        return collaborative or bool(session and session["kernel"].get("connections"))

    async def close(self) -> None:
        """They are the server's to end."""
