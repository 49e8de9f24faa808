"""The service over HTTP: `POST api/<operation>` with a Hub token, and one page behind the Hub's login."""

import asyncio
import os
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, suppress
from typing import Any
from urllib.parse import urlsplit

from jupyterhub.services.auth import HubOAuth, HubOAuthCallbackHandler, HubOAuthenticated  # type: ignore[import-untyped]
from tornado import template, web

from codaro_jupyter.about import DISPLAY_NAME
from codaro_jupyter.classroom.classes import Classes, ForbiddenError, NoDetails, operations
from codaro_jupyter.classroom.remote_api import MAX_BODY_BYTES, HubApi
from codaro_jupyter.errors import CodaroError, InputError, NotFoundError
from codaro_jupyter.hub.desk import Desk
from codaro_jupyter.hub.groups import ADMIN, LEARN, TEACH
from codaro_jupyter.hub.service import Service
from codaro_jupyter.i18n import _, speaking
from codaro_jupyter.providers import relay
from codaro_jupyter.providers.hub_link import HubProblem
from codaro_jupyter.schema import parse_body

THREADS = 64
"""Most of them only wait, for the store or for a grader."""
_STATUSES = ((ForbiddenError, 403), (NotFoundError, 404), (InputError, 400), (CodaroError, 503))
_PAGE = template.Template(
    """<!doctype html><meta charset="utf-8"><meta name="color-scheme" content="light dark"><title>{{ title }}</title>
<body style="font: 16px/1.6 system-ui; max-width: 36em; margin: 3em auto"><h1>{{ title }}</h1>
{% for line in lines %}<p>{{ line }}</p>{% end %}<p><a href="{{ lab }}">{{ link }}</a></p>"""
)


class ApiHandler(web.RequestHandler):
    """Cookies count for nothing here, so no page can make a browser act for its user."""

    _relaying: asyncio.Task[Any] | None = None

    def initialize(self, service: Service) -> None:
        self._service = service

    async def post(self, operation: str) -> None:
        self.set_header("Content-Type", "application/json")
        self.set_header("Cache-Control", "no-store")
        with speaking("ko" if self.get_query_argument("language", "") == "ko" else "en"):
            try:
                await self._answer(operation)
            except CodaroError as error:
                self._refuse(next(status for kind, status in _STATUSES if isinstance(error, kind)), str(error))

    def _refuse(self, status: int, message: str) -> None:
        self.set_status(status)
        self.write(HubProblem(message=message).model_dump_json())

    async def _answer(self, operation: str) -> None:
        auth = HubOAuth.instance()
        token = auth.get_token(self, in_cookie=False)
        user = token and await auth.user_for_token(token, sync=False)
        if not (user and auth.check_scopes(auth.access_scopes, user) and _has_a_role(user)):
            return self._refuse(401, _("The Hub does not let you use the class service. Try restarting your server."))
        desk = await _desk(self._service, user)
        if operation == relay.OPERATION:
            return await self._relay(desk, parse_body(relay.RelayedCall, self.request.body))
        if not (models := operations(HubApi).get(operation) or operations(Classes).get(operation)):
            raise NotFoundError(_("There is no such route."))
        answer = await desk.answer(operation, parse_body(models[0], self.request.body))
        return self.write(answer.model_dump_json())

    async def _relay(self, desk: Desk, call: relay.RelayedCall) -> None:
        self.set_header("X-Accel-Buffering", "no")
        with suppress(asyncio.CancelledError):
            async with aclosing(desk.relay(call)) as pieces:
                self._relaying = asyncio.current_task()
                async for piece in pieces:
                    self.write(piece.model_dump_json() + "\n")
                    # Not awaited: a reader that stalls must not keep its class's tokens set aside.
                    self.flush().add_done_callback(lambda sent: sent.cancelled() or sent.exception())

    def on_connection_close(self) -> None:
        if self._relaying:
            self._relaying.cancel()


class HomeHandler(HubOAuthenticated, web.RequestHandler):  # type: ignore[misc]
    """Says what the service takes a user for, which is the first thing to look at when a class does not show."""

    def initialize(self, service: Service) -> None:
        self._service = service

    @web.authenticated
    async def get(self) -> None:
        status = await (await _desk(self._service, self.current_user)).status(NoDetails())
        lines = [_("You are signed in as {name}.", name=status.user)]
        lines += [_("You are a learner in {name}.", name=one.name) for one in status.joined]
        lines += [_("You teach {name}.", name=one.name) for one in status.taught]
        if not (status.joined or status.taught):
            lines.append(_("You are not in a class."))
        if status.administrator:
            lines.append(_("You are an administrator. Notices this month: {count}.", count=len(status.notices)))
        lab = f"{self.hub_auth.hub_host}{self.hub_auth.hub_prefix}user-redirect/lab"
        self.write(_PAGE.generate(title=DISPLAY_NAME, lines=lines, lab=lab, link=_("Open JupyterLab")))


def _has_a_role(user: dict[str, Any]) -> bool:
    return any(scope.partition("!")[0] in (LEARN, TEACH, ADMIN) for scope in user["scopes"])


async def _desk(service: Service, user: dict[str, Any]) -> Desk:
    # Another service may have a learner's name. No user's name has a slash.
    name = user["name"] if user["kind"] == "user" else f"{user['kind']}/{user['name']}"
    return Desk(service, await service.groups.visitor(name, user["scopes"]))


async def serve(service: Service, url: str, prefix: str) -> None:
    """Until the process is told to end."""
    loop, address, arguments = asyncio.get_running_loop(), urlsplit(url), {"service": service}
    loop.set_default_executor(ThreadPoolExecutor(THREADS))
    routes: list[Any] = [
        (rf"{prefix}api/(\w+)", ApiHandler, arguments),
        # Servers that call the service's own port do so without the Hub's `base_url`.
        (r"/services/[^/]+/api/(\w+)", ApiHandler, arguments),
        (f"{prefix}oauth_callback", HubOAuthCallbackHandler),
        (f"{prefix}?", HomeHandler, arguments),
    ]
    application = web.Application(routes, cookie_secret=os.urandom(32))
    server = application.listen(address.port or 80, address.hostname, max_body_size=MAX_BODY_BYTES, backlog=1024)
    working = asyncio.create_task(service.work())
    for number in (signal.SIGINT, signal.SIGTERM):
        loop.add_signal_handler(number, working.cancel)
    try:
        with suppress(asyncio.CancelledError):
            await working
    finally:
        server.stop()
        await service.close()
