"""The parts of the class service, put together once."""

import asyncio
import gc
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from codaro_jupyter.classroom.store import ClassStore
from codaro_jupyter.hub.class_keys import Secrets
from codaro_jupyter.hub.erasures import Erasures
from codaro_jupyter.hub.gateway import Gateway
from codaro_jupyter.hub.gateway_settings import GatewaySettings
from codaro_jupyter.hub.graders import Graders, Workshop
from codaro_jupyter.hub.groups import Groups
from codaro_jupyter.hub.inbox import Inbox
from codaro_jupyter.hub.lessons import ClassLessons, bundled_titles
from codaro_jupyter.hub.monitor import Monitor
from codaro_jupyter.hub.submissions import Submissions
from codaro_jupyter.learner.record import installed_model
from codaro_jupyter.settings import CodaroApp
from codaro_jupyter.store.log import new_id


def database_path(data_dir: Path) -> Path:
    return data_dir / "classes.duckdb"


def _read_ahead(store: ClassStore) -> None:
    """Before the service listens, since after a restart every learner's server sends at once."""
    gc.disable()
    for summary in store.ledger.recall(store.recently_active()):
        _ = summary.unsolved
    # What was read stays for good, and a collection that looked through it would pause the service for a second.
    gc.freeze()
    gc.enable()


@dataclass(frozen=True)
class Options:
    hub_api_url: str
    hub_token: str
    class_prefix: str
    graders: int


class Service:
    def __init__(self, settings: CodaroApp, keys: Mapping[str, str], options: Options) -> None:
        data = settings.data_path.resolve()
        data.mkdir(parents=True, exist_ok=True, mode=0o700)
        self.settings, self._options = settings, options
        self.store = ClassStore(database_path(data), model=installed_model(data))
        database, titles = self.store.database, bundled_titles(data / "cache")
        # Only a restore changes the revision of a database that one process holds.
        database.rows("UPDATE codaro SET revision = ? WHERE revision = ''", new_id())
        self.epoch: str = database.rows("SELECT revision FROM codaro")[0][0]
        self.inbox = Inbox(self.store.ledger)
        self.erasures = Erasures(self.store, data / "erasures.json")
        _read_ahead(self.store)
        installable = frozenset(name for info in titles.catalog.entries() for name in info.packages)
        workshop = Workshop(data, installable, settings.check_memory_mb, settings.check_timeout_seconds)
        self._graders = Graders(workshop, options.graders)
        self.groups = Groups(self.store, options.hub_api_url, options.hub_token, options.class_prefix)
        self.lessons = ClassLessons(database, data / "cache", titles, self._graders)
        self.submissions = Submissions(self.store, self.lessons, self._graders)
        self.monitor = Monitor(database)
        self.gateways = GatewaySettings(database, Secrets(data / "secrets"), settings, keys)
        self.gateway = Gateway(self.gateways, self.monitor, settings)

    async def work(self) -> None:
        """Until it is cancelled."""
        grading = [self.submissions.run() for _n in range(self._options.graders)]
        await asyncio.gather(self.inbox.run(), *grading)

    async def close(self) -> None:
        self._graders.close()
        await self.gateway.close()
        await self.groups.close()
        self.store.close()
