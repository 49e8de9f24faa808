"""The product as one server runs it: its services, its teacher, and the tabs that are watching."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Mapping
from pathlib import Path
from typing import Any

from codaro_jupyter.automation.clock import keep_time
from codaro_jupyter.classroom.remote_sync import assigned_folder
from codaro_jupyter.errors import CodaroError
from codaro_jupyter.i18n import Language
from codaro_jupyter.providers.hub_link import HubLink
from codaro_jupyter.sandbox.pool import SWEEP_SECONDS
from codaro_jupyter.schema import Model
from codaro_jupyter.server.kernels import ServerKernels
from codaro_jupyter.server.protocol import ChangedMessage, TextMessage, TurnMessage
from codaro_jupyter.server.routing import find_route
from codaro_jupyter.server.tabs import SocketTab
from codaro_jupyter.settings import CodaroApp
from codaro_jupyter.teacher.prompts import prompt_version
from codaro_jupyter.teacher.teacher import Teacher, without_events
from codaro_jupyter.teacher.turns import Turn
from codaro_jupyter.tools.automation import open_tasks
from codaro_jupyter.tools.class_source import hub_sync
from codaro_jupyter.tools.services import Services
from codaro_jupyter.workspace.channel import Rename


class Application:
    def __init__(self, settings: CodaroApp, server: Any, keys: Mapping[str, str]) -> None:
        if HubLink.of(keys):
            (assigned := assigned_folder(settings.data_path)).mkdir(parents=True, exist_ok=True)
            settings.curricula = [*settings.curricula, str(assigned)]
        self.services = Services(settings, Path(server.root_dir), ServerKernels(server), keys)
        self.teacher = Teacher(self.services, self)
        self._tabs: list[SocketTab] = []
        self._tasks: set[asyncio.Task[Any]] = set()
        self.spawn(self._warm())
        self.spawn(self._keep_house())
        self.spawn(keep_time(self.services.part(open_tasks), lambda: bool(self._tabs), lambda: self.announce("tasks")))
        server.event_logger.add_listener(schema_id=server.contents_manager.event_schema_id, listener=self._file_changed)
        if sync := self.services.part(hub_sync):
            sync.on_change = lambda: self.announce("hub")
            self.spawn(sync.run())

    async def answer(self, method: str, path: str, query: dict[str, str], body: bytes) -> str:
        route, parts = find_route(method, path)
        return await route.answer(self, query | parts, body)

    def spawn(self, work: Coroutine[Any, Any, Any]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._ended)

    def _ended(self, task: "asyncio.Task[Any]") -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()) and not isinstance(error, CodaroError):
            logging.getLogger(__name__).error("Background work failed", exc_info=error)

    async def _warm(self) -> None:
        for warm in (self.services.record.current, self.services.finder.warm, prompt_version):
            await asyncio.to_thread(warm)

    async def _file_changed(self, logger: Any, schema_id: str, data: dict[str, Any]) -> None:
        if data["action"] == "rename":
            self.teacher.renamed(Rename(data["source_path"].strip("/"), data["path"].strip("/")))

    async def _keep_house(self) -> None:
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            self.services.workspace.sweep()

    def connect(self, send: Callable[[str], None], language: Language) -> SocketTab:
        tab = SocketTab(self, send, language)
        self.tab_used(tab)
        return tab

    def tab_used(self, tab: SocketTab) -> None:
        tabs = [tab, *(other for other in self._tabs if other is not tab)]
        self._set_tabs(sorted(tabs, key=lambda other: -other.used_at))
        for notebook in tab.notebooks:
            if notebook.kernel_id:
                self.spawn(self.services.workspace.kernel(notebook.path))

    def disconnect(self, tab: SocketTab, *, may_return: bool) -> None:
        self._set_tabs([other for other in self._tabs if other is not tab])
        if may_return:
            self.services.workspace.expect_back(tab.notebooks)

    def _set_tabs(self, tabs: list[SocketTab]) -> None:
        self._tabs = tabs
        self.services.workspace.tabs = list(tabs)

    def _broadcast(self, message: Model) -> None:
        text = message.model_dump_json()
        for tab in self._tabs:
            tab.send(text)

    def announce(self, topic: str) -> None:
        self._broadcast(ChangedMessage(topic=topic))

    def turn_changed(self, turn: Turn) -> None:
        self._broadcast(TurnMessage(turn=without_events(turn)))
        if turn.status != "running":
            self.announce("progress")
            self.announce("cards")

    def text_added(self, turn: Turn, text: str) -> None:
        self._broadcast(TextMessage(conversation_id=turn.conversation_id, trace_id=turn.trace.trace_id, text=text))

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await self.teacher.close()
