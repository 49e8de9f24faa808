"""What the two model APIs have in common: the shape of a call, the HTTP client and how tool input is read."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Protocol
from urllib.parse import urlsplit

from pydantic_core import from_json

from codaro_jupyter.i18n import _
from codaro_jupyter.providers.base import ProviderError, Reply, Request, Usage

if TYPE_CHECKING:
    from ssl import SSLContext

    import httpx2

_HEADERS = {"host", "accept", "accept-encoding", "connection", "user-agent", "anthropic-version"}
_LONGEST_RETRY_WAIT = 15


@dataclass
class Progress:
    """What is known of a call so far, which is all that is left of one that fails or is stopped."""

    on_text: Callable[[str], None]
    usage: Usage = field(default_factory=Usage)
    request_id: str | None = None


class Answering(Protocol):
    async def call(self, model: str, request: Request, progress: Progress) -> Reply: ...


class Api(Answering, Protocol):
    """One address with one key. Making one imports its SDK, so that is done in a thread."""

    async def check_key(self) -> None: ...

    async def close(self) -> None: ...


def is_this_computer(address: str) -> bool:
    return urlsplit(address).hostname in ("localhost", "127.0.0.1", "::1")


def http_client(address: str, key: str | None, tls: "SSLContext | None" = None) -> "httpx2.AsyncClient":
    import httpx2

    async def send_only_this_key(request: httpx2.Request) -> None:
        # Both SDKs add headers from environment variables, and those can hold other credentials.
        for name in list(request.headers):
            if name not in _HEADERS and not name.startswith("content-"):
                del request.headers[name]
        if key:
            request.headers["authorization"] = f"Bearer {key}"

    async def decline_long_waits(response: httpx2.Response) -> None:
        # The SDKs would sleep for as long as they are told to, with the learner looking at nothing.
        with suppress(ValueError):
            if float(response.headers.get("retry-after", 0)) > _LONGEST_RETRY_WAIT:
                response.headers["x-should-retry"] = "false"

    return httpx2.AsyncClient(
        timeout=httpx2.Timeout(None, connect=5),
        verify=tls or True,
        # A proxy from the environment would take a local model's traffic off this computer.
        trust_env=not is_this_computer(address),
        event_hooks={"request": [send_only_this_key], "response": [decline_long_waits]},
    )


def tool_input(text: str) -> dict[str, Any]:
    """The whole input or an error. The SDKs' own readers accept half of one."""
    with suppress(ValueError):
        if isinstance(value := from_json(text.strip().encode() or b"{}", allow_inf_nan=False), dict):
            return value
    raise ProviderError("other", _("The model asked for a step in a form that could not be read. Try again."))
