"""A strict stand-in for Anthropic's API, for the real SDK to talk to.

    with AnthropicApi() as api:
        monkeypatch.setenv("ANTHROPIC_BASE_URL", api.url)   # and use api.key
        api.script(say("Let me look.") + call("read-cells"), say("Half an ans") + fault("midStream"))
        ...
        assert not api.rejections

Its rules come from the SDK's source and the vendor's documentation, not from the live service. When thinking is on,
every reply starts with a signed thinking block, so any test of two calls also tests that history was only appended to.
"""

import functools
import hashlib
import itertools
import json
import re

from jsonschema import Draft202012Validator

from tests.loopback.model_server import (
    KEY,
    ModelServer,
    call,
    delay,
    fault,
    pieces,
    require,
    say,
    stop,
    think,
    tokens,
)

__all__ = ["KEY", "AnthropicApi", "call", "delay", "fault", "say", "stop", "think", "tool_results"]

_THINKING = ("thinking", "redacted_thinking")
_PARAMETERS = {"model", "max_tokens", "messages", "system", "tools", "tool_choice", "thinking", "stream"}
_PARAMETERS |= {"metadata", "stop_sequences", "output_config", "cache_control"}
_FIELDS = {
    "text": {"text", "citations", "cache_control"},
    "thinking": {"thinking", "signature"},
    "redacted_thinking": {"data"},
    "tool_use": {"id", "name", "input", "caller", "cache_control"},
    "tool_result": {"tool_use_id", "content", "is_error", "status", "cache_control"},
}
_ERROR_TYPES = {
    "key": "authentication_error",
    "billing": "billing_error",
    "permission": "permission_error",
    "notFound": "not_found_error",
    "timeout": "timeout_error",
    "rate": "rate_limit_error",
    "spendLimit": "rate_limit_error",
    "server": "api_error",
    "unavailable": "api_error",
    "overloaded": "overloaded_error",
}
_STOPS = {"maxTokens": "max_tokens", "contextWindow": "model_context_window_exceeded", "refusal": "refusal"}


def tool_results(request):
    """The result blocks in a request's last message."""
    return [block for block in _blocks(request["messages"][-1]["content"]) if block["type"] == "tool_result"]


class AnthropicApi(ModelServer):
    """`describes` is how much models.retrieve says: "all", "bare" (no capabilities) or "nothing" (404)."""

    def __init__(self, key=KEY, *, context_tokens=1_000_000, describes="all"):
        super().__init__(key)
        self.context_tokens, self.describes = context_tokens, describes
        self.signing_secret = "one account"
        self._numbers = itertools.count(1)
        self._thinking_before_call = {}
        self._cache, self._paused_at = set(), []

    def authenticate(self, headers):
        given = {headers[name].removeprefix("Bearer ") for name in ("authorization", "x-api-key") if name in headers}
        require(given == {self.key}, "invalid API key", "key")
        require("anthropic-version" in headers, "anthropic-version: header is required")

    def wording(self, kind):
        return "prompt is too long: 1000001 tokens > 1000000 maximum" if kind == "contextFull" else f"Scripted {kind}"

    def error(self, kind, message):
        error = {"type": _ERROR_TYPES.get(kind, "invalid_request_error"), "message": message}
        details = {"details": {"error_code": "enforced_spend_limit_reached"}} if kind == "spendLimit" else {}
        return {"type": "error", "error": error | details}

    def describe(self, path):
        if path == "/v1/models":
            return {"data": [], "has_more": False, "first_id": None, "last_id": None}
        model = path.removeprefix("/v1/models/")
        require(model.startswith("claude-") and self.describes != "nothing", f"model: {model}", "notFound")
        thinking = {"supported": True, "types": {"adaptive": {"supported": _is_adaptive(model)}}}
        known = {"capabilities": {"thinking": thinking}, "max_tokens": 64_000} if self.describes == "all" else {}
        return {"type": "model", "id": model, "lifecycle": "active", "capabilities": None, "max_tokens": None, **known}

    def check(self, path, body):
        require(path == "/v1/messages", f"No route {path}", "notFound")
        require(body.keys() <= _PARAMETERS, f"{body.keys() - _PARAMETERS}: Extra inputs are not permitted")
        require(body["model"].startswith("claude-"), f"model: {body['model']}", "notFound")
        require(0 < body.get("max_tokens", 0) <= 64_000, "max_tokens: out of range")
        require(body.get("stream"), "This stand-in only streams.")
        require(not _thinks(body) or _is_adaptive(body["model"]), "adaptive thinking is not supported on this model")
        require(body.get("tool_choice", {}).get("type") not in ("any", "tool"), "tool_choice: cannot be forced")
        _check_tools(body.get("tools", []))
        for block in _blocks(body.get("system", [])):
            _check_block(block, "system")
        require(sum("cache_control" in unit for unit in _units(body)) <= 4, "At most 4 blocks may have cache_control")
        require(body["messages"], "messages: at least one message is required")
        for at, message in enumerate(body["messages"]):
            require(message["role"] in ("user", "assistant"), f"messages.{at}.role: unexpected role")
            require(message["content"], f"messages.{at}: all messages must have non-empty content")
            for block in _blocks(message["content"]):
                _check_block(block, message["role"])
            last = _blocks(message["content"])[-1]["type"]
            require(last not in _THINKING, f"messages.{at}: The final block in an assistant message cannot be `{last}`")
        turns = _turns(body)
        require(turns[0][0] == "user", "messages: the first message must use the user role")
        paused = turns[-1][0] == "assistant" and _plain(turns[-1][1][-1]) in self._paused_at
        require(turns[-1][0] == "user" or paused, "This model does not support assistant message prefill")
        _check_calls(turns)
        self._check_thinking(body, turns)
        size = tokens(_units(body))
        require(size <= self.context_tokens, f"prompt is too long: {size} tokens > {self.context_tokens} maximum")

    def _check_thinking(self, body, turns):
        units = _units(body)
        for unit, before in zip(units, _prefixes(units), strict=False):
            if unit.get("type") in _THINKING:
                own, _, prefix = unit.get("signature", unit.get("data", "")).partition(".")
                require(own == self._sign(unit.get("thinking", ""), prefix), "Invalid `signature` in `thinking` block")
                require(prefix == before, "A `thinking` block is bound to a different conversation")
        # Thinking may be left out from the start up to any point, but not after a block that was kept.
        kept = False
        for _role, blocks in turns:
            count = sum(block["type"] in _THINKING for block in blocks)
            kept = kept or count > 0
            written = max(self._thinking_before_call.get(block.get("id"), 0) for block in blocks)
            require(not kept or count >= written, "`thinking` blocks of an assistant message cannot be dropped")

    def _sign(self, text, prefix):
        return _digest([self.signing_secret, text, prefix])

    def _usage(self, body):
        units = _units(body)
        prefixes = [_digest([body["model"], prefix]) for prefix in _prefixes(units)]
        marks = [at + 1 for at, unit in enumerate(units) if "cache_control" in unit]
        last = max(marks, default=0)
        read = max((at for at in range(last + 1) if prefixes[at] in self._cache), default=0)
        self._cache.update(prefixes[at] for at in marks)
        sizes = [tokens(_plain(unit)) for unit in units]
        return {
            "input_tokens": 3 + sum(sizes[last:]),
            "cache_read_input_tokens": sum(sizes[:read]),
            "cache_creation_input_tokens": sum(sizes[read:last]),
            "output_tokens": 1,
        }

    def events(self, body, parts, fault, reason):
        if fault != "noStart":
            message = {"id": f"msg_{next(self._numbers)}", "type": "message", "role": "assistant", "content": []}
            yield _event("message_start", message={**message, "model": body["model"], "usage": self._usage(body)})
        yield _event("ping")
        if _thinks(body) and not any(part.kind == "thinking" for part in parts):
            parts = [*think(), *parts]
        written = []
        for part in parts:
            if part.kind == "delay":
                self.wait(part.value)
                continue
            whole, start, deltas = self._block(part, [*_units(body), *map(_as_assistant, written)])
            yield _event("content_block_start", index=len(written), content_block=start)
            for delta in deltas:
                yield _event("content_block_delta", index=len(written), delta=delta)
            yield _event("content_block_stop", index=len(written))
            written.append(whole)
        calls = [block["id"] for block in written if block["type"] == "tool_use"]
        self._thinking_before_call |= dict.fromkeys(calls, sum(block["type"] in _THINKING for block in written))
        if reason == "pause_turn":
            self._paused_at.append(written[-1])
        if fault == "midStream":
            yield _event("error", error={"type": "overloaded_error", "message": "Overloaded"})
        elif fault == "garbage":
            yield "event: content_block_delta\ndata: <html>\n\n"
        elif not self.break_off(fault):
            reason = reason or _STOPS.get(fault) or ("tool_use" if calls else "end_turn")
            yield _event("message_delta", delta={"stop_reason": reason}, usage={"output_tokens": 1 + tokens(written)})
            yield _event("message_stop")

    def _block(self, part, before):
        """The block as it must come back, as it starts, and its deltas."""
        if part.kind == "text":
            deltas = [{"type": "text_delta", "text": piece} for piece in pieces(part.value)]
            return {"type": "text", "text": part.value}, {"type": "text", "text": ""}, deltas
        if part.kind == "call":
            start = {"type": "tool_use", "id": f"toolu_{next(self._numbers):04}", "name": part.value, "input": {}}
            text = "" if part.detail == "{}" else part.detail
            deltas = [{"type": "input_json_delta", "partial_json": piece} for piece in ["", *pieces(text)]]
            try:
                return {**start, "input": json.loads(part.detail)}, start, deltas
            except ValueError:
                return start, start, deltas
        prefix = _prefixes(before)[-1]
        signature = f"{self._sign('' if part.detail else part.value, prefix)}.{prefix}"
        if part.detail:
            redacted = {"type": "redacted_thinking", "data": signature}
            return redacted, redacted, []
        deltas = [{"type": "thinking_delta", "thinking": piece} for piece in pieces(part.value)]
        whole = {"type": "thinking", "thinking": part.value, "signature": signature}
        start = {**whole, "thinking": "", "signature": ""}
        return whole, start, [*deltas, {"type": "signature_delta", "signature": signature}]


def _event(kind, **fields):
    return f"event: {kind}\ndata: {json.dumps({'type': kind, **fields}, ensure_ascii=False)}\n\n"


def _is_adaptive(model):
    return "haiku-4-5" not in model


def _thinks(body):
    return body.get("thinking", {}).get("type") == "adaptive"


def _blocks(content):
    return [{"type": "text", "text": content}] if isinstance(content, str) else content


def _turns(body):
    """Messages in a row from one side are one turn."""
    return [
        (role, [block for message in run for block in _blocks(message["content"])])
        for role, run in itertools.groupby(body["messages"], key=lambda message: message["role"])
    ]


def _as_assistant(block):
    return {**block, "role": "assistant"}


def _units(body):
    """The prompt in the order that the cache and the signatures see it."""
    said = [{**block, "role": role} for role, blocks in _turns(body) for block in blocks]
    return [*body.get("tools", []), *_blocks(body.get("system", [])), *said]


def _plain(unit):
    return {name: value for name, value in unit.items() if name != "cache_control"}


def _digest(value):
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:16]


def _prefixes(units):
    """A digest of what comes before each unit, and then one of them all."""

    def extend(digest, unit):
        return digest if unit.get("text", "x").strip() == "" else _digest([digest, sorted(_plain(unit).items())])

    return list(itertools.accumulate(units, extend, initial=""))


@functools.cache
def _is_schema(text):
    return Draft202012Validator(Draft202012Validator.META_SCHEMA).is_valid(json.loads(text))


def _check_tools(tools):
    for tool in tools:
        require(re.fullmatch(r"[a-zA-Z0-9_-]{1,128}", tool["name"]), f"tools: the name {tool['name']!r} is not allowed")
        schema = tool.get("input_schema", {})
        require(schema.get("type") == "object", f"tools.{tool['name']}.input_schema.type: must be object")
        require(not schema.keys() & {"oneOf", "anyOf", "allOf"}, "input_schema: no oneOf, anyOf or allOf at the top")
        require(_is_schema(json.dumps(schema)), "input_schema: it must match JSON Schema draft 2020-12")
        keys = schema.get("properties", {})
        require(all(re.fullmatch(r"[a-zA-Z0-9_.-]{1,64}", key) for key in keys), "input_schema: a key is not allowed")
    require(len({tool["name"] for tool in tools}) == len(tools), "tools: names must be unique")


def _check_block(block, role):
    kind = block.get("type")
    require(kind in _FIELDS, f"content: unexpected type {kind}")
    require(block.keys() <= _FIELDS[kind] | {"type"}, f"{kind}: Extra inputs are not permitted")
    owner = {"text": role, "tool_result": "user"}.get(kind, "assistant")
    require(role == owner, f"`{kind}` blocks can only be in `{owner}` messages")
    if kind == "text":
        require(block["text"].strip(), "text content blocks must contain non-whitespace text")
    elif kind == "tool_use":
        require(re.fullmatch(r"[a-zA-Z0-9_-]+", block["id"]), "tool_use.id: has characters that are not allowed")
        require(block["name"] and isinstance(block["input"], dict), "tool_use: needs a name and an object as input")
    elif kind == "tool_result":
        require(not {"is_error", "status"} <= block.keys(), "tool_result: `status` and `is_error` exclude each other")
        require(block.get("content") or not block.get("is_error"), "content cannot be empty if `is_error` is true")


def _check_calls(turns):
    every, waiting = [], []
    for _role, blocks in [*turns, ("user", [])]:
        answered = [block["tool_use_id"] for block in blocks if block["type"] == "tool_result"]
        require(set(answered) <= set(waiting), f"unexpected `tool_use_id` in `tool_result` blocks: {answered}")
        require(set(waiting) <= set(answered), f"`tool_use` ids without `tool_result` blocks right after: {waiting}")
        require(len(answered) == len(set(answered)), "each `tool_use` must have a single result")
        first = blocks[: len(answered)]
        require(all(block["type"] == "tool_result" for block in first), "`tool_result` blocks must come first")
        waiting = [block["id"] for block in blocks if block["type"] == "tool_use"]
        every += waiting
    require(len(every) == len(set(every)), "`tool_use` ids must be unique")
