"""A stand-in for servers of chat completions, with the habits of each. It is scripted like `AnthropicApi`.

| dialect | habits |
|---|---|
| llama.cpp | id and name in a call's first piece only; cached tokens inside `prompt_tokens`; no request id; tools become a grammar |
| ollama | a whole call in one piece; `reasoning` deltas; the same call ids in every reply |
| vllm | `max_tokens` counts against the context; calls end with `stop`; empty ids on later pieces |
| proxy | parallel calls share index 0; no usage |

Messages are held to the rules of the strictest chat template, which is Mistral's.
"""

import itertools
import json
import re

from tests.loopback.model_server import KEY, ModelServer, call, delay, fault, pieces, require, say, stop, think, tokens

__all__ = ["DIALECTS", "KEY", "OpenAIApi", "call", "delay", "fault", "say", "stop", "think"]

DIALECTS = ("llama.cpp", "ollama", "vllm", "proxy")
_FINISHES = {"maxTokens": "length", "contextWindow": "length", "refusal": "content_filter"}


class OpenAIApi(ModelServer):
    """With `key=None`, as local servers usually run, it takes any key or none."""

    prefix = "/v1"

    def __init__(self, key=None, *, dialect="llama.cpp", context_tokens=1_000_000):
        assert dialect in DIALECTS
        super().__init__(key)
        self.dialect, self.context_tokens = dialect, context_tokens
        self.request_id_header = "x-request-id" if dialect in ("vllm", "proxy") else None

    def authenticate(self, headers):
        given = headers.get("authorization", "").removeprefix("Bearer ")
        require(self.key in (None, given), f"Incorrect API key provided: {given}", "key")

    def wording(self, kind):
        if kind != "contextFull":
            return f"Scripted {kind}"
        if self.dialect == "llama.cpp":
            return "request (5000 tokens) exceeds the available context size (4096 tokens), try increasing it"
        return f"This model's maximum context length is {self.context_tokens} tokens."

    def error(self, kind, message):
        return {"error": {"message": message, "type": "invalid_request_error", "param": None, "code": None}}

    def describe(self, path):
        require(path == "/v1/models", f"No route {path}", "notFound")
        return {"object": "list", "data": [{"id": "small", "object": "model"}]}

    def check(self, path, body):
        require(path == "/v1/chat/completions", f"No route {path}", "notFound")
        require(body.get("stream"), "This stand-in only streams.")
        require(body.get("tools") != [], "tools: must not be empty")
        for tool in body.get("tools", []):
            require(re.fullmatch(r"[a-zA-Z0-9_-]{1,64}", tool["function"]["name"]), "tools: a name is not allowed")
            if self.dialect == "llama.cpp":
                _check_grammar(json.dumps(tool["function"]["parameters"]))
        _check_messages(body["messages"])
        size = tokens([body["messages"], body.get("tools")])
        require(size <= self.context_tokens, self.wording("contextFull"))
        if self.dialect == "vllm":
            asked = size + body.get("max_tokens", 0)
            sizes = f"you requested {asked - size} output tokens and your prompt contains {size} input tokens"
            require(asked <= self.context_tokens, f"{self.wording('contextFull')} However, {sizes}.")

    def events(self, body, parts, fault, reason):
        if fault != "noStart":
            yield self._chunk({"role": "assistant", "content": None})
        numbers = itertools.count()
        for part in parts:
            if part.kind == "delay":
                self.wait(part.value)
            elif part.kind == "call":
                yield from (self._chunk({"tool_calls": [piece]}) for piece in self._call(part, next(numbers)))
            else:
                reasoning = "reasoning" if self.dialect == "ollama" else "reasoning_content"
                field = "content" if part.kind == "text" else reasoning
                yield from (self._chunk({field: piece}) for piece in pieces(part.value))
        if fault == "midStream":
            yield _data({"error": {"code": 503, "message": "No slot is free", "type": "unavailable_error"}})
        elif fault == "garbage":
            yield "data: <html>\n\n"
        elif not self.break_off(fault):
            usual = "tool_calls" if next(numbers) and self.dialect != "vllm" else "stop"
            yield self._chunk({}, reason or _FINISHES.get(fault, usual))
            if body.get("stream_options", {}).get("include_usage") and self.dialect != "proxy":
                written = body.get("max_tokens", 20) if fault == "maxTokens" else 20
                usage = {"prompt_tokens": 100, "completion_tokens": written, "total_tokens": 100 + written}
                cached = {"prompt_tokens_details": {"cached_tokens": 60}} if self.dialect == "llama.cpp" else {}
                yield _data({"id": f"chatcmpl-{len(self.requests)}", "choices": [], "usage": usage | cached})
            yield "data: [DONE]\n\n"

    def _call(self, part, number):
        index = 0 if self.dialect == "proxy" else number
        first = {"index": index, "id": f"call_{number}", "type": "function"}
        if self.dialect == "ollama":
            return [first | {"function": {"name": part.value, "arguments": part.detail}}]
        later = {"index": index, "id": ""} if self.dialect == "vllm" else {"index": index}
        return [
            first | {"function": {"name": part.value, "arguments": ""}},
            *(later | {"function": {"arguments": piece}} for piece in pieces(part.detail)),
        ]

    def _chunk(self, delta, finish=None):
        choice = {"index": 0, "delta": delta, "finish_reason": finish}
        return _data({"id": f"chatcmpl-{len(self.requests)}", "object": "chat.completion.chunk", "choices": [choice]})


def _data(value):
    return f"data: {json.dumps(value, ensure_ascii=False)}\n\n"


def _check_grammar(schema):
    bounds = map(int, re.findall(r'"max(?:Length|Items)": (\d+)', schema))
    escapes = re.search(r'"pattern": "[^"]*\\\\[pdws]', schema)
    require(max(bounds, default=0) < 2000 and not escapes, "Failed to initialize samplers: failed to parse grammar")


def _check_messages(messages):
    require(messages, "messages: must not be empty")
    waiting, before = set(), None
    for message in messages:
        role = message["role"]
        require(isinstance(message.get("content"), str), "content: must be a string")
        require(role != "system" or before is None, "The system message must be at the beginning")
        if role == "tool":
            require(message["tool_call_id"] in waiting, "A tool message must answer a call just before it")
            waiting.remove(message["tool_call_id"])
        else:
            require(not waiting, f"These calls have no tool message: {waiting}")
            require(role != before, "Conversation roles must alternate")
            require((before, role) != ("tool", "user"), "Unexpected role 'user' after role 'tool'")
            require(message["content"] or message.get("tool_calls"), "A message needs content or tool_calls")
            for made in message.get("tool_calls", []):
                require(isinstance(made["function"]["arguments"], str), "arguments: must be a string")
                require(re.fullmatch(r"[a-zA-Z0-9]{9}", made["id"]), "A call's id must be 9 letters and digits")
                waiting.add(made["id"])
        before = role
    require(not waiting, f"These calls have no tool message: {waiting}")
