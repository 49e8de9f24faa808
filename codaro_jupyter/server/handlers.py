"""The two handlers. Every request is authenticated and authorized here, before the product is even loaded."""

import json
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any, TypeVar, cast

from jupyter_server.auth.decorator import authorized, ws_authenticated
from jupyter_server.base.handlers import APIHandler, JupyterHandler
from jupyter_server.base.websocket import WebSocketMixin
from tornado import web, websocket

from codaro_jupyter.errors import CodaroError, InputError, NotFoundError, reason_of
from codaro_jupyter.i18n import Language, speaking

if TYPE_CHECKING:
    from codaro_jupyter.server.application import Application
    from codaro_jupyter.server.tabs import SocketTab

Load = Callable[[], Awaitable["Application"]]


Method = TypeVar("Method", bound=Callable[..., Any])


def _may_execute(method: Method) -> Method:
    """Whatever is not a read can end in running code."""
    return cast(Method, authorized(action="execute")(method))


def _language(handler: web.RequestHandler) -> Language:
    return "ko" if handler.get_query_argument("language", "") == "ko" else "en"


class ApiHandler(APIHandler):
    auth_resource = "codaro"

    def initialize(self, load: Load) -> None:
        self._load = load

    @web.authenticated
    @authorized
    async def get(self, path: str) -> None:
        await self._answer(path)

    @web.authenticated
    @_may_execute
    async def post(self, path: str) -> None:
        await self._answer(path)

    put = delete = post

    async def _answer(self, path: str) -> None:
        query = {name: self.get_query_argument(name) for name in self.request.query_arguments}
        try:
            with speaking(_language(self)):
                application = await self._load()
                answer = await application.answer(self.request.method or "", path, query, self.request.body)
        except (CodaroError, OSError) as error:
            self.set_status(404 if isinstance(error, NotFoundError) else 400 if isinstance(error, InputError) else 409)
            answer = json.dumps({"message": reason_of(error)})
        self.set_header("Cache-Control", "no-store")
        self.finish(answer)


class SocketHandler(WebSocketMixin, websocket.WebSocketHandler, JupyterHandler):
    auth_resource = "codaro"

    def initialize(self, load: Load) -> None:
        self._load = load
        self._tab: SocketTab | None = None

    @property
    def max_message_size(self) -> int:
        return 100_000_000

    @ws_authenticated
    @_may_execute
    async def get(self, *arguments: Any, **options: Any) -> None:
        self._application = await self._load()
        await super().get(*arguments, **options)

    def open(self, *arguments: str, **options: str) -> None:
        super().open(*arguments, **options)
        self.set_nodelay(True)
        self._tab = self._application.connect(self._send, _language(self))

    def _send(self, text: str) -> None:
        if self.ws_connection and not self.ws_connection.is_closing():
            self.write_message(text).add_done_callback(lambda sent: sent.cancelled() or sent.exception())

    def on_message(self, message: str | bytes) -> None:
        if self._tab:
            self._tab.receive(message)

    def on_close(self) -> None:
        if self._tab:
            self._tab.closed(on_purpose=self.close_code in (1000, 1001))
