"""A dry run's only way out: a proxy that lists each web request, and passes on only reads of allowed sites."""

import http.client
import shutil
import socket
import threading
import urllib.request
from collections.abc import Collection
from contextlib import suppress
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from codaro_jupyter.sandbox.dry_effects import Effect

WAIT_SECONDS = 30
MAX_LISTED = 1000

_OF_ONE_HOP = ("connection", "proxy-connection", "keep-alive", "transfer-encoding", "host", "upgrade")


def site_of(address: str) -> str:
    """The host, with its port unless that is the usual one."""
    host = urlsplit(address if "//" in address else f"//{address}").netloc.rpartition("@")[2].lower()
    return host.removesuffix(":443").removesuffix(":80")


class Gate:
    def __init__(self, sites: Collection[str], folder: Path) -> None:
        from codaro_jupyter.sandbox.dry_authority import Authority  # Slow to import, and only a dry run needs it.

        self.authority = Authority(folder)
        self.effects: list[Effect] = []
        self.wanted: list[str] = []
        """Addresses that the recipe tried to read, and may not."""
        self._sites = {site_of(site) for site in sites}
        self._closed = threading.Event()

    def serve(self, listener: socket.socket) -> None:
        threading.Thread(target=self._accept, args=(listener,), daemon=True).start()

    def close(self) -> None:
        self._closed.set()

    def _accept(self, listener: socket.socket) -> None:
        with listener:
            listener.settimeout(0.5)
            while not self._closed.is_set():
                with suppress(OSError):
                    threading.Thread(target=self.answer, args=(listener.accept()[0],), daemon=True).start()

    def answer(self, connection: socket.socket, origin: str = "") -> None:
        with connection, suppress(OSError, ValueError, http.client.HTTPException):
            _Request(connection, self, origin)

    def admits(self, method: str, address: str, *, part_of_a_page: bool) -> bool:
        reads = method in ("GET", "HEAD") and urlsplit(address).scheme in ("http", "https")
        admitted = reads and site_of(address) in self._sites
        if len(self.effects) < MAX_LISTED:
            self.effects.append(Effect(kind="network", target=f"{method} {address[:500]}", blocked=not admitted))
        if reads and not admitted and not part_of_a_page and address not in self.wanted[:MAX_LISTED]:
            self.wanted.append(address)
        return admitted


class _Request(BaseHTTPRequestHandler):
    """A blocked request gets no answer at all, so that the recipe cannot take an error page for the site's."""

    timeout = WAIT_SECONDS

    def __init__(self, connection: socket.socket, gate: Gate, origin: str) -> None:
        self._gate, self._origin = gate, origin
        super().__init__(connection, ("", 0), None)  # type: ignore[arg-type]

    def log_message(self, format: str, *args: Any) -> None:
        return None

    def do_CONNECT(self) -> None:
        self.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
        context = self._gate.authority.context_for(urlsplit(f"//{self.path}").hostname or "")
        try:
            inner = context.wrap_socket(self.connection, server_side=True)
        except OSError:  # It is no HTTPS, or the program trusts only its own authorities.
            self._gate.admits("CONNECT", self.path, part_of_a_page=False)
        else:
            self._gate.answer(inner, f"https://{self.path.removesuffix(':443')}")

    def do_GET(self) -> None:
        address = self._origin + self.path
        if not self._gate.admits(self.command, address, part_of_a_page="Referer" in self.headers):
            return
        # With no handler for redirects, the recipe gets them, and its next request is judged in turn.
        opener = urllib.request.OpenerDirector()
        for handler in (urllib.request.ProxyHandler(), urllib.request.HTTPHandler(), urllib.request.HTTPSHandler()):
            opener.add_handler(handler)
        headers = {k: v for k, v in self.headers.items() if k.lower() not in (*_OF_ONE_HOP, "content-length")}
        request = urllib.request.Request(address, headers=headers, method=self.command)
        with opener.open(request, timeout=WAIT_SECONDS) as response:
            self.send_response_only(response.status)
            for name, value in response.headers.items():
                if name.lower() not in _OF_ONE_HOP:
                    self.send_header(name, value)
            self.end_headers()
            shutil.copyfileobj(response, self.wfile)

    do_HEAD = do_POST = do_PUT = do_PATCH = do_DELETE = do_OPTIONS = do_GET
