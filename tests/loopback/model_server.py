"""What the loopback model servers share: scripted replies, and HTTP with server-sent events in a thread."""

import json
import threading
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

KEY = "sk-loopback-0123456789abcdefghijWXYZ"

STATUSES = {
    "invalid": 400,
    "contextFull": 400,
    "key": 401,
    "billing": 402,
    "permission": 403,
    "notFound": 404,
    "timeout": 408,
    "tooLarge": 413,
    "rate": 429,
    "spendLimit": 429,
    "server": 500,
    "unavailable": 503,
    "overloaded": 529,
}
STREAM_FAULTS = {
    "cutOff": "the stream ends cleanly, before the stop reason and half way through any last call",
    "disconnect": "the connection drops in the middle of the body",
    "midStream": "an error event after a 200",
    "maxTokens": "the cap is reached, half way through any last call",
    "contextWindow": "the context fills while the model writes",
    "refusal": "the model declines",
    "badJson": "a call whose input is not JSON",
    "garbage": "an event that is not JSON",
    "noStart": "the first event is missing",
    "hang": "nothing more arrives",
}


@dataclass(frozen=True)
class Part:
    kind: str
    value: object = None
    detail: object = None


def say(text):
    """Each helper gives a reply. Add them for a longer one: `think("…") + say("…") + call("read-cells")`."""
    return (Part("text", text),)


def call(name, /, **input):
    return (Part("call", name, json.dumps(input, ensure_ascii=False)),)


def think(text="", redacted=False):
    return (Part("thinking", text, redacted),)


def delay(until):
    """Wait at this point of the stream for some seconds, or for a `threading.Event`."""
    return (Part("delay", until),)


def stop(reason):
    """End with this stop reason, in the API's own spelling."""
    return (Part("stop", reason),)


def fault(kind, *, retry_after=None, message=None):
    """One of `STATUSES` in place of a reply, or one of `STREAM_FAULTS` after the parts before it.

    The SDK is told not to retry a status, so that one fault is one failure, unless `retry_after` gives seconds.
    """
    assert kind in STATUSES or kind in STREAM_FAULTS, f"Faults are {[*STATUSES, *STREAM_FAULTS]}"
    if kind in STATUSES:
        headers = {"x-should-retry": "false"} if retry_after is None else {"retry-after": str(retry_after)}
        return (Part("status", kind, (message, headers)),)
    broken_call = (Part("call", "read-cells", '{"cell": oops}'),) if kind == "badJson" else ()
    return (*broken_call, Part("fault", kind))


def pieces(text, size=7):
    return [text[at : at + size] for at in range(0, len(text), size)]


def tokens(value):
    return len(json.dumps(value)) // 4


class Rejected(Exception):
    def __init__(self, message, kind="invalid", headers=None):
        self.message, self.kind, self.headers = message, kind, headers or {}


class Disconnect(Exception):
    pass


def require(condition, message, kind="invalid"):
    if not condition:
        raise Rejected(message, kind)


class ModelServer:
    """`requests` has the body of each request for a reply, `visits` the path and headers of every request, and
    `rejections` the reason for each one that broke a rule or found the script empty."""

    prefix = ""
    request_id_header = "request-id"

    def __init__(self, key=KEY):
        self.key = key
        self.requests, self.visits, self.rejections = [], [], []
        self._script = deque()
        self._closing = threading.Event()

    def script(self, *replies):
        """Queue a reply for each coming request. A function is called with the request's body and gives the reply."""
        self._script.extend(replies)
        return self

    @property
    def unused(self):
        return len(self._script)

    def __enter__(self):
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._http.api = self
        self.url = f"http://127.0.0.1:{self._http.server_port}{self.prefix}"
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *exception):
        self._closing.set()
        self._http.shutdown()
        self._http.server_close()

    def wait(self, until):
        if isinstance(until, threading.Event):
            while not until.wait(0.02) and not self._closing.is_set():
                pass
        else:
            self._closing.wait(until)

    def answer(self, path, headers, body):
        """A JSON value, or an iterator of events."""
        self.visits.append((path, headers))
        if body is not None:
            self.requests.append(body)
        try:
            self.authenticate(headers)
            if body is None:
                return self.describe(path)
            self.check(path, body)
            require(self._script, "The script has no reply left.")
        except Rejected as rejected:
            if body is not None or rejected.kind == "key":
                self.rejections.append(rejected.message)
            raise
        reply = self._script.popleft()
        reply = reply(body) if callable(reply) else reply
        if status := next((part for part in reply if part.kind == "status"), None):
            for part in reply:
                if part.kind == "delay":
                    self.wait(part.value)
            message, headers = status.detail
            raise Rejected(message or self.wording(status.value), status.value, headers)
        ends = {part.kind: part.value for part in reply if part.kind in ("fault", "stop")}
        parts = [part for part in reply if part.kind not in ends]
        if ends.get("fault") in ("cutOff", "maxTokens") and parts and (last := parts[-1]).kind == "call":
            parts[-1] = Part("call", last.value, last.detail[: len(last.detail) // 2])
        return self.events(body, parts, ends.get("fault"), ends.get("stop"))

    def break_off(self, fault):
        """The faults that look the same in every API. True if the stream ends here."""
        if fault == "hang":
            self._closing.wait()
        if fault == "disconnect":
            raise Disconnect
        return fault in ("hang", "cutOff")


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *arguments):
        pass

    def handle(self):
        with suppress(ConnectionError, Disconnect):
            super().handle()

    def do_GET(self):
        self._serve(None)

    def do_POST(self):
        self._serve(json.loads(self.rfile.read(int(self.headers["content-length"]))))

    def _serve(self, body):
        api = self.server.api
        headers = {name.lower(): value for name, value in self.headers.items()}
        try:
            answer = api.answer(self.path.partition("?")[0], headers, body)
        except Rejected as rejected:
            self._json(STATUSES[rejected.kind], api.error(rejected.kind, rejected.message), rejected.headers)
            return
        if isinstance(answer, dict):
            self._json(200, answer, {})
            return
        self._start(200, {"content-type": "text/event-stream", "transfer-encoding": "chunked"})
        for event in answer:
            data = event.encode()
            self.wfile.write(b"%x\r\n%s\r\n" % (len(data), data))
        self.wfile.write(b"0\r\n\r\n")

    def _json(self, status, value, headers):
        data = json.dumps(value).encode()
        self._start(status, {"content-type": "application/json", "content-length": len(data), **headers})
        self.wfile.write(data)

    def _start(self, status, headers):
        api = self.server.api
        self.send_response(status)
        if api.request_id_header:
            self.send_header(api.request_id_header, f"req_{len(api.requests)}")
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
