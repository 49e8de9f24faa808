"""Everything that works for one user in one folder, put together once."""

import threading
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TypeVar, cast

from codaro_jupyter.curriculum.catalog import open_catalog
from codaro_jupyter.learner.lessons import Lessons
from codaro_jupyter.learner.record import Record
from codaro_jupyter.learner.study import Study
from codaro_jupyter.paths import bundled
from codaro_jupyter.providers.account import Account
from codaro_jupyter.search.finder import Finder
from codaro_jupyter.search.guide import Guide
from codaro_jupyter.settings import CodaroApp
from codaro_jupyter.store.events import open_events
from codaro_jupyter.workspace.kernels import Kernels
from codaro_jupyter.workspace.workspace import Workspace

Part = TypeVar("Part")


class Services:
    def __init__(
        self, settings: CodaroApp, root: Path, kernels: Kernels, keys: Mapping[str, str], curricula: Path | None = None
    ) -> None:
        cache = settings.data_path / "cache"
        self._parts: dict[object, object] = {}
        self._making = threading.RLock()
        self.settings = settings
        self.catalog = open_catalog(settings, curricula)
        self.finder = Finder(self.catalog, cache, voyage_key=settings.voyage_key(keys))
        self.guide = Guide(bundled("docs"), cache, voyage_key=settings.voyage_key(keys))
        self.account = Account(settings, keys)
        self.workspace = Workspace(root, kernels, settings, self.catalog.folders)
        self.record = Record(open_events(settings.data_path))
        self.lessons = Lessons(self.catalog, self.workspace, self.record, settings.data_path)
        self.study = Study(self.lessons, self.workspace, self.record)

    def part(self, make: Callable[["Services"], Part]) -> Part:
        """What `make` gives, made on first use: for features that most users never open."""
        with self._making:
            if make not in self._parts:
                self._parts[make] = make(self)
            return cast(Part, self._parts[make])

    async def close(self) -> None:
        await self.workspace.close()
        await self.account.close()
