"""A user's connection to the class service on their JupyterHub. Their server's Hub token says who they are."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, Self, TypeVar

from pydantic import ValidationError

from codaro_jupyter.errors import CodaroError, InputError, NotFoundError
from codaro_jupyter.i18n import _, current_language
from codaro_jupyter.providers.keys import HUB_VARIABLES
from codaro_jupyter.providers.remote import http_client
from codaro_jupyter.schema import Model

if TYPE_CHECKING:
    import httpx2

Answer = TypeVar("Answer", bound=Model)

ANSWER_SECONDS = 300


class HubUnavailable(CodaroError):
    """The service did not settle the request, so it may be sent again."""


class HubForbids(InputError):
    """The caller's scopes do not allow this."""


class HubProblem(Model):
    message: str


class HubLink:
    def __init__(self, address: str, token: str, user: str) -> None:
        self.address, self.user = address.rstrip("/"), user
        self._token = token
        self._clients: dict[asyncio.AbstractEventLoop, httpx2.AsyncClient] = {}

    @classmethod
    def of(cls, environment: Mapping[str, str]) -> Self | None:
        """None away from a Hub, and on one without the service."""
        values = [environment.get(name, "") for name in HUB_VARIABLES]
        return cls(*values) if all(values) else None

    async def ask(self, operation: str, request: Model, answer: type[Answer]) -> Answer:
        async with self.open(operation, request) as response:
            content = await response.aread()
        try:
            return answer.model_validate_json(content)
        except ValidationError:
            raise HubUnavailable(_("The class service runs another version. Tell whoever runs the Hub.")) from None

    @asynccontextmanager
    async def open(self, operation: str, request: Model) -> AsyncIterator["httpx2.Response"]:
        """An `InputError` is the service's own refusal. Anything else that goes wrong is `HubUnavailable`."""
        if (loop := asyncio.get_running_loop()) not in self._clients:
            self._clients.setdefault(loop, await asyncio.to_thread(http_client, self.address, self._token))
        import httpx2

        try:
            async with self._clients[loop].stream(
                "POST",
                f"{self.address}/api/{operation}",
                params={"language": current_language()},
                content=request.model_dump_json(),
                timeout=httpx2.Timeout(ANSWER_SECONDS, connect=5),
            ) as response:
                if response.status_code != 200:
                    raise _refusal(response.status_code, await response.aread())
                yield response
        except httpx2.HTTPError:
            raise _unreachable() from None

    async def close(self) -> None:
        if client := self._clients.pop(asyncio.get_running_loop(), None):
            await client.aclose()


def _refusal(status: int, content: bytes) -> CodaroError:
    try:
        message = HubProblem.model_validate_json(content).message
    except ValidationError:  # A proxy answered in the service's place.
        if status == 413:
            return InputError(_("This is too large for the Hub's web server. Tell whoever runs the Hub."))
        return _unreachable()
    return {400: InputError, 403: HubForbids, 404: NotFoundError}.get(status, HubUnavailable)(message)


def _unreachable() -> HubUnavailable:
    return HubUnavailable(_("The class service cannot be reached just now. Try again in a minute."))
