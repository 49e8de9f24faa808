"""Where kernels come from: a Jupyter server, or this process when there is none."""

import subprocess
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from codaro_jupyter.errors import CodaroError
from codaro_jupyter.i18n import _

if TYPE_CHECKING:
    from jupyter_client.manager import AsyncKernelManager


class Kernels(Protocol):
    """Kernels are `jupyter_client` managers; paths are relative to the root."""

    async def find(self, path: str) -> Any | None: ...

    async def start(self, path: str, name: str) -> Any: ...

    async def stop(self, path: str) -> None: ...

    async def held_elsewhere(self, path: str) -> bool:
        """Whether an editor that we cannot talk to may have this file open."""
        ...

    async def close(self) -> None: ...


class OwnKernels:
    def __init__(self, root: Path, *, served: bool = False) -> None:
        self._root = root
        self._served = served
        self._running: dict[str, AsyncKernelManager] = {}

    async def find(self, path: str) -> Any | None:
        if (manager := self._running.get(path)) and not await manager.is_alive():
            await self.stop(path)  # Nothing here restarts a kernel that died.
        return self._running.get(path)

    async def start(self, path: str, name: str) -> Any:
        from jupyter_client.kernelspec import NoSuchKernel
        from jupyter_client.manager import AsyncKernelManager

        manager = AsyncKernelManager(kernel_name=name)
        try:
            folder = str((self._root / path).parent)
            await manager.start_kernel(cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        except NoSuchKernel:
            raise CodaroError(_("The notebook's kernel, {name}, is not installed.", name=name)) from None
        self._running[path] = manager
        return manager

    async def stop(self, path: str) -> None:
        if manager := self._running.pop(path, None):
            await manager.shutdown_kernel(now=True)

    async def held_elsewhere(self, path: str) -> bool:
        return self._served

    async def close(self) -> None:
        for path in list(self._running):
            await self.stop(path)
