"""One interface to a notebook, through the tab that has it open or else through its file."""

import asyncio
import os
import time
from collections.abc import Awaitable, Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from codaro_jupyter.checks.checker import Checker
from codaro_jupyter.curriculum.cells import Notebook, is_python, read_notebook, read_notebook_json
from codaro_jupyter.errors import CodaroError
from codaro_jupyter.i18n import _
from codaro_jupyter.paths import from_text, inside
from codaro_jupyter.sandbox.pool import IDLE_SECONDS, Sandbox
from codaro_jupyter.settings import CodaroApp
from codaro_jupyter.workspace import files
from codaro_jupyter.workspace.channel import Apply, Edit, Open, OpenNotebook, Read, Rename, Run, Tab, UseKernel
from codaro_jupyter.workspace.environment import install_workspace_kernel, interpreter_for, kernel_for_lessons
from codaro_jupyter.workspace.kernels import Kernels
from codaro_jupyter.workspace.packages import Installer, VersionChange, missing_packages

if TYPE_CHECKING:
    from codaro_jupyter.workspace.kernel import KernelLink

RETURN_SECONDS = 20
"""How long a tab that lost its connection is waited for."""


class Workspace:
    """Paths are relative to `root`, with forward slashes, and never lead out of it."""

    def __init__(self, root: Path, kernels: Kernels, settings: CodaroApp, private: Sequence[Path] = ()) -> None:
        self.root = root.resolve()
        self._tabs: list[Tab] = []
        self._kernels = kernels
        self._settings = settings
        self._private = [self.root, settings.data_path, *private]
        self._links: dict[Any, KernelLink] = {}
        self._checkers: dict[str, Checker] = {}
        self._present: set[tuple[str, str]] = set()
        self._away: dict[Path, float] = {}
        self._installing = asyncio.Lock()
        self._writing = asyncio.Lock()

    @property
    def tabs(self) -> list[Tab]:
        """The one used last comes first."""
        return self._tabs

    @tabs.setter
    def tabs(self, tabs: list[Tab]) -> None:
        self._tabs = tabs
        self._away = {file: until for file, until in self._away.items() if not self._holder_of(file)}

    def file(self, path: str) -> Path:
        return inside(self.root, path)

    def relative(self, file: Path) -> str:
        return file.resolve().relative_to(self.root).as_posix()

    def _holder(self, path: str) -> tuple[Tab, str] | None:
        """The tab that has this file open, and its name for it."""
        return self._holder_of(self.file(path))

    def _holder_of(self, file: Path) -> tuple[Tab, str] | None:
        return next(((tab, n.path) for tab in self.tabs for n in tab.notebooks if self._file_of(n) == file), None)

    def _file_of(self, notebook: OpenNotebook) -> Path:
        return (self.root / from_text(notebook.path)).resolve()

    def is_open(self, path: str) -> bool:
        return self._holder(path) is not None

    def expect_back(self, notebooks: Iterable[OpenNotebook]) -> None:
        """A tab still has these, with their unsaved text, though it cannot say so just now."""
        self._away |= {self._file_of(n): time.monotonic() + RETURN_SECONDS for n in notebooks}

    def renamed(self, rename: Rename) -> None:
        """We hear of it before the tab does."""
        held = {notebook.path for tab in self.tabs for notebook in tab.notebooks}
        self.expect_back(OpenNotebook(path=path) for path in set(map(rename.follow, held)) - held)

    async def _stays_away(self, path: str) -> bool:
        file, waited = self.file(path), False
        while not self.is_open(path) and time.monotonic() < self._away.get(file, 0):
            waited = True
            await asyncio.sleep(0.05)
        return waited and not self.is_open(path)

    async def _writer(self, path: str) -> tuple[Tab, str] | None:
        """The tab to edit through, or None if the file itself may be written."""
        away = await self._stays_away(path)
        if (holder := self._holder(path)) or not (away or await self._kernels.held_elsewhere(path)):
            return holder
        await self.show(path)
        await self._stays_away(path)
        if holder := self._holder(path):
            return holder
        raise CodaroError(
            _("{path} may be open in an editor, so it was left as it is. Ask from JupyterLab.", path=path)
        )

    async def show(self, path: str, cell_id: str | None = None) -> bool:
        """Bring the notebook to the front, if there is a browser."""
        if self.tabs:
            tab, name = self._holder(path) or (self.tabs[0], path)
            await tab.request(Open(path=name, cell_id=cell_id))
            if not self.is_open(path):  # Notebook 7 has given it a page of its own, which is still loading.
                self._away[self.file(path)] = time.monotonic() + RETURN_SECONDS
        return bool(self.tabs)

    async def read(self, path: str) -> Notebook:
        await self._stays_away(path)
        if (holder := self._holder(path)) and (notebook := await holder[0].request(Read(path=holder[1]))):
            return notebook.within_limits(path)
        return await asyncio.to_thread(read_notebook, self.file(path))

    async def apply(self, path: str, edits: list[Edit]) -> None:
        if holder := await self._writer(path):
            await holder[0].request(Apply(path=holder[1], edits=edits))
        else:
            async with self._writing:
                await asyncio.to_thread(files.apply_edits, self.file(path), edits)

    async def run(self, path: str, cell_ids: list[str]) -> Notebook:
        """Run cells in the notebook's live kernel, stopping at an error."""
        if holder := await self._writer(path):
            return await holder[0].request(Run(path=holder[1], cell_ids=cell_ids)) or await self.read(path)
        notebook = await self.read(path)
        notebook.require_python()
        link = await self.kernel(path) or self._link(await self._kernels.start(path, self._kernel_name(path)))
        for cell_id in cell_ids:
            outputs, count = await link.run(cell_id, notebook.cell(cell_id).source)
            if not self.is_open(path):  # A tab may have opened it while the cell ran.
                async with self._writing:
                    await asyncio.to_thread(files.store_outputs, self.file(path), cell_id, outputs, count)
            if any(output["output_type"] == "error" for output in outputs):
                break
        return await self.read(path)

    def _link(self, manager: Any) -> "KernelLink":
        from codaro_jupyter.workspace.kernel import KernelLink

        if manager not in self._links:
            self._links[manager] = KernelLink(manager)
        return self._links[manager]

    async def kernel(self, path: str) -> "KernelLink | None":
        """The notebook's Python kernel if one is running, with our extension on its way in."""
        manager = await self._kernels.find(path)
        if manager and manager.has_kernel and is_python(manager.kernel_spec.language):
            return self._link(manager)
        return None

    def _kernel_name(self, path: str) -> str:
        try:
            return str(read_notebook_json(self.file(path))["metadata"]["kernelspec"]["name"])
        except (CodaroError, KeyError, TypeError):
            return kernel_for_lessons(self.root)

    async def python(self, path: str | None) -> str:
        """The interpreter of the notebook's kernel, or of the one that a new lesson would get."""
        if path is None:
            return interpreter_for(None, self.root)
        if link := await self.kernel(path):
            return link.python or interpreter_for(link.manager.kernel_name, self.root)
        return interpreter_for(await asyncio.to_thread(self._kernel_name, path), self.root)

    async def checker(self, path: str | None) -> Checker:
        python = _usual_name(await self.python(path))
        if python not in self._checkers:
            cache = self._settings.data_path / "cache"
            sandbox = Sandbox(python, private=self._private, memory_mb=self._settings.check_memory_mb, cache_dir=cache)
            self._checkers[python] = Checker(sandbox, self._settings.check_timeout_seconds)
        return self._checkers[python]

    async def missing(self, path: str | None, requirements: list[str], *, afresh: bool = True) -> list[str]:
        """Without `afresh`, what was found earlier is taken to be there still."""
        python = await self.python(path)
        unknown = [name for name in requirements if afresh or (python, name) not in self._present]
        missing = await missing_packages(python, unknown)
        self._present = (self._present | {(python, name) for name in unknown}) - {(python, name) for name in missing}
        return missing

    async def installer(self, path: str | None) -> Installer:
        return Installer(await self.python(path), self.root)

    async def install(
        self, path: str | None, requirement: str, approve: Callable[[list[VersionChange]], Awaitable[None]]
    ) -> None:
        """`approve` is awaited first if versions would change, and raises to refuse."""
        installer = await self.installer(path)
        async with self._installing:
            changes = await installer.version_changes(requirement)
        if changes:
            await approve(changes)
        async with self._installing:
            await installer.install(requirement)
        for checker in self._checkers.values():
            checker.restart()
        if installer.target != installer.python:
            name = install_workspace_kernel(self.root)
            if path is not None:
                await self._use_kernel(path, name)

    async def _use_kernel(self, path: str, name: str) -> None:
        if holder := await self._writer(path):
            await holder[0].request(UseKernel(path=holder[1], name=name))
            return
        await self._kernels.stop(path)
        async with self._writing:
            with files.editing(self.file(path)) as document:
                files.set_kernel(document, name)

    def sweep(self) -> None:
        """Let go of idle sandbox processes and of kernels that have ended."""
        for checker in self._checkers.values():
            checker.sandbox.sweep(IDLE_SECONDS)
        for manager in [manager for manager in self._links if not manager.has_kernel]:
            self._links.pop(manager).close()

    async def close(self) -> None:
        for link in self._links.values():
            link.close()
        for checker in self._checkers.values():
            checker.restart()
        await self._kernels.close()


def _usual_name(python: str) -> str:
    """`bin/python` and `bin/python3` are one interpreter, and share their warm processes."""
    plain = Path(python).with_name("python")
    return str(plain) if plain.exists() and os.path.realpath(plain) == os.path.realpath(python) else python
