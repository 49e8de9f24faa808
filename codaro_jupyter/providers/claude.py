"""Anthropic's Messages API. Importing this imports the SDK, which takes over a second."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Literal

import anthropic
from anthropic.types import MessageDeltaUsage, RawMessageStreamEvent
from anthropic.types import Usage as StartUsage

from codaro_jupyter.providers.base import AssistantMessage, Failure, Reply, Request, ToolCall, Usage
from codaro_jupyter.providers.claude_history import THINKING, Block, History
from codaro_jupyter.providers.failures import failure, rejection, unreachable
from codaro_jupyter.providers.remote import Progress, http_client, tool_input

_MAX_TOKENS = 32_000
_STOPS: dict[str | None, Literal["tools", "done", "paused"]] = {
    "tool_use": "tools",
    "end_turn": "done",
    "stop_sequence": "done",
    "pause_turn": "paused",
}
_FAILED_STOPS: dict[str | None, Failure] = {
    "max_tokens": "maxTokens",
    "model_context_window_exceeded": "contextFull",
    "refusal": "refusal",
    "schema_enforcement_failed": "other",
}
# An error in mid-stream comes with status 200, so its type has to stand in.
_STATUS_OF_TYPE: dict[str | None, int] = {
    "authentication_error": 401,
    "billing_error": 402,
    "not_found_error": 404,
    "rate_limit_error": 429,
    "api_error": 500,
    "timeout_error": 504,
    "overloaded_error": 529,
}
_ABOUT_THINKING = re.compile("thinking|signature|different conversation")


class Claude:
    def __init__(self, address: str, key: str | None) -> None:
        self._address, self._key = address, key
        self._client = anthropic.AsyncAnthropic(
            api_key=key or "", base_url=address, http_client=http_client(address, key), open_telemetry=False
        )
        # The SDK imports these on first use, which must not be on the event loop.
        self._messages, self._models = self._client.messages, self._client.with_options(max_retries=0).models
        self._options: dict[str, dict[str, Any]] = {}

    async def close(self) -> None:
        await self._client.close()

    async def check_key(self) -> None:
        with self._errors("/v1/models", Progress(on_text=lambda text: None)):
            await self._models.list(limit=1)

    async def call(self, model: str, request: Request, progress: Progress) -> Reply:
        with self._errors(model, progress):
            history, options = History(request), await self._options_for(model)
            if request.max_tokens:
                options = options | {"max_tokens": min(request.max_tokens, options["max_tokens"])}
            try:
                stream = await self._open(model, history, options)
            except anthropic.BadRequestError as error:
                # The service can disown thinking for reasons that a binding cannot see, such as another account's key.
                if not (history.has_thinking and _ABOUT_THINKING.search(error.api_message or "")):
                    raise
                history.strip_thinking()
                stream = await self._open(model, history, options)
            progress.request_id = stream.response.headers.get("request-id")
            draft = _Draft(progress)
            async with stream:
                async for event in stream:
                    draft.add(event)
            return draft.reply(history)

    async def _open(
        self, model: str, history: History, options: dict[str, Any]
    ) -> anthropic.AsyncStream[RawMessageStreamEvent]:
        stream: anthropic.AsyncStream[RawMessageStreamEvent] = await self._messages.create(
            model=model, stream=True, **options, **history.parameters()
        )
        return stream

    async def _options_for(self, model: str) -> dict[str, Any]:
        if model not in self._options:
            options: dict[str, Any] = {"max_tokens": _MAX_TOKENS}
            try:
                info = await self._models.retrieve(model, timeout=10)
                options["max_tokens"] = min(_MAX_TOKENS, info.max_tokens or _MAX_TOKENS)
                if info.capabilities and info.capabilities.thinking.types.adaptive.supported:
                    options["thinking"] = {"type": "adaptive"}
            except anthropic.AuthenticationError:
                raise
            except (anthropic.NotFoundError, anthropic.PermissionDeniedError, AttributeError):
                pass  # Gateways serve messages without describing their models, or describe them in part.
            except anthropic.APIError:
                return options  # The next call asks again.
            self._options[model] = options
        return self._options[model]

    @contextmanager
    def _errors(self, model: str, progress: Progress) -> Iterator[None]:
        try:
            yield
        except anthropic.APIStatusError as error:
            progress.request_id = error.request_id
            status = _STATUS_OF_TYPE.get(error.type, 400) if error.status_code == 200 else error.status_code
            said = f"{error.api_message or error.message}" + (f" [{error.error_code}]" if error.error_code else "")
            raise rejection(status, said, model=model, key=self._key) from None
        except anthropic.APIConnectionError:
            raise unreachable(self._address) from None


class _Draft:
    """A reply as its events arrive."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._blocks: dict[int, Block] = {}
        self._inputs: dict[int, str] = {}
        self._stop_reason: str | None = None

    def add(self, event: RawMessageStreamEvent) -> None:
        if event.type == "message_start":
            self._count(event.message.usage)
        elif event.type == "message_delta":
            self._count(event.usage)
            self._stop_reason = event.delta.stop_reason or self._stop_reason
        elif event.type == "content_block_start":
            self._blocks[event.index] = event.content_block.to_dict()
            if event.content_block.type == "text" and event.content_block.text:
                self._progress.on_text(event.content_block.text)
        elif event.type == "content_block_delta":
            block, delta = self._blocks[event.index], event.delta
            if delta.type == "text_delta":
                block["text"] += delta.text
                self._progress.on_text(delta.text)
            elif delta.type == "thinking_delta":
                block["thinking"] += delta.thinking
            elif delta.type == "signature_delta":
                block["signature"] = delta.signature
            elif delta.type == "input_json_delta":
                self._inputs[event.index] = self._inputs.get(event.index, "") + delta.partial_json

    def _count(self, usage: StartUsage | MessageDeltaUsage) -> None:
        for name in Usage.model_fields:
            if (count := getattr(usage, name, None)) is not None:
                setattr(self._progress.usage, name, count)

    def reply(self, history: History) -> Reply:
        if (stop := _STOPS.get(self._stop_reason)) is None:
            raise failure(_FAILED_STOPS.get(self._stop_reason, "cutOff"))
        for index, text in self._inputs.items():
            self._blocks[index]["input"] = tool_input(text)
        blocks = list(self._blocks.values())
        calls = [ToolCall.model_validate(block) for block in blocks if block["type"] == "tool_use"]
        if bool(calls) != (stop == "tools"):
            raise failure("other")
        # The API writes blank text blocks at times, and refuses to read them.
        native = [block for block in blocks if block["type"] != "text" or block["text"].strip()]
        # Nor does it read a message that ends in thinking, as a reply with nothing to say does.
        while native and native[-1]["type"] in THINKING:
            native.pop()
        text = "".join(block["text"] for block in blocks if block["type"] == "text")
        message = AssistantMessage(text=text, calls=calls, native=native, binding=history.binding_of(native))
        return Reply(message, stop, self._progress.usage, self._progress.request_id)
