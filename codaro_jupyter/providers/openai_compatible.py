"""Chat completions, as Ollama, vLLM, llama.cpp and others serve them. Importing this imports the SDK."""

import hashlib
import json
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import groupby
from typing import Any

import httpx2
import openai
from openai.types.chat import ChatCompletionChunk
from openai.types.chat.chat_completion_chunk import ChoiceDeltaToolCall

from codaro_jupyter.providers.base import AssistantMessage, Reply, Request, ToolCall, Usage, UserMessage
from codaro_jupyter.providers.failures import failure, rejection, unreachable
from codaro_jupyter.providers.remote import Progress, http_client, tool_input

_MAX_TOKENS = 8192
_ABOUT_THE_CAP = ("max_tokens", "in the completion", "output tokens")


class OpenAICompatible:
    def __init__(self, address: str, key: str | None) -> None:
        self._address, self._key = address, key
        # The SDK insists on a key and would look for one in the environment. The HTTP client decides what is sent.
        self._client = openai.AsyncOpenAI(api_key="unused", base_url=address, http_client=http_client(address, key))
        # The SDK imports these on first use, which must not be on the event loop.
        self._completions, self._models = self._client.chat.completions, self._client.with_options(max_retries=0).models
        self._uncapped: set[str] = set()
        self._cap_renamed: set[str] = set()

    async def close(self) -> None:
        await self._client.close()

    async def check_key(self) -> None:
        with self._errors("/models", Progress(on_text=lambda text: None)):
            await self._models.list()

    async def call(self, model: str, request: Request, progress: Progress) -> Reply:
        with self._errors(model, progress):
            body = _body(request)
            # A caller's own cap guards a budget, so it is left out only when it does not fit this very request.
            capped = model not in (self._cap_renamed if request.max_tokens else self._uncapped)
            try:
                stream = await self._open(model, body, capped, request.max_tokens)
            except openai.BadRequestError as error:
                # vLLM counts the cap against the context before it starts, and some models take no cap by this name.
                if not (capped and any(words in error.message for words in _ABOUT_THE_CAP)):
                    raise
                self._uncapped.add(model)
                if "max_completion_tokens" in error.message and "context" not in error.message:
                    self._cap_renamed.add(model)
                stream = await self._open(model, body, (capped := False), request.max_tokens)
            progress.request_id = stream.response.headers.get("x-request-id")
            draft = _Draft(progress)
            async with stream:
                async for chunk in stream:
                    draft.add(chunk)
            return draft.reply(self._cap(model, capped, request.max_tokens))

    def _cap(self, model: str, capped: bool, most: int | None) -> int | None:
        if capped:
            return min(_MAX_TOKENS, most or _MAX_TOKENS)
        return most if model in self._cap_renamed else None

    async def _open(
        self, model: str, body: dict[str, Any], capped: bool, most: int | None
    ) -> openai.AsyncStream[ChatCompletionChunk]:
        cap = self._cap(model, capped, most) or openai.omit
        return await self._completions.create(
            model=model,
            messages=[],
            stream=True,
            stream_options={"include_usage": True},
            max_tokens=cap if capped else openai.omit,
            max_completion_tokens=openai.omit if capped else cap,
            # As arguments, the SDK would walk every message against its types, on the event loop.
            extra_body=body,
        )

    @contextmanager
    def _errors(self, model: str, progress: Progress) -> Iterator[None]:
        try:
            yield
        except (openai.APIConnectionError, httpx2.TransportError):
            raise unreachable(self._address) from None
        except openai.APIError as error:
            if isinstance(error, openai.APIStatusError):
                progress.request_id, status = error.request_id, error.status_code
            else:  # In mid-stream, where llama.cpp and vLLM give the status as the code.
                status = int(str(error.code)) if str(error.code).isdecimal() else 500
            said = error.body.get("message", error.message) if isinstance(error.body, dict) else error.body
            code = next((f" [{code}]" for code in (error.code, error.type) if code and not str(code).isdecimal()), "")
            raise rejection(status, f"{said or error.message}{code}", model=model, key=self._key) from None


def _body(request: Request) -> dict[str, Any]:
    messages: list[dict[str, Any]] = [{"role": "system", "content": request.system}] if request.system else []
    said = (m for m in request.messages if m.text.strip() or (m.results if isinstance(m, UserMessage) else m.calls))
    # Many chat templates refuse two turns in a row from one side.
    for role, group in groupby(said, key=lambda message: message.role):
        run = list(group)
        text = "\n\n".join(message.text for message in run if message.text.strip())
        messages += [
            {
                "role": "tool",
                "tool_call_id": _short_id(result.call_id),
                "content": f"Error: {result.content}" if result.is_error else result.content,
            }
            for message in run
            if isinstance(message, UserMessage)
            for result in message.results
        ]
        calls = [
            {
                "id": _short_id(call.id),
                "type": "function",
                "function": {"name": call.name, "arguments": json.dumps(call.input, ensure_ascii=False)},
            }
            for message in run
            if isinstance(message, AssistantMessage)
            for call in message.calls
        ]
        if role == "user" and text and messages and messages[-1]["role"] == "tool":
            # After a stopped turn. Mistral's models refuse a user's words straight after a tool's.
            messages.append({"role": "assistant", "content": "(Stopped.)"})
        if text or calls:
            messages.append({"role": role, "content": text, **({"tool_calls": calls} if calls else {})})
    tools = [
        {
            "type": "function",
            "function": {"name": tool.name, "description": tool.description, "parameters": tool.input_schema},
        }
        for tool in request.tools
    ]
    return {"messages": messages, **({"tools": tools} if tools else {})}


def _short_id(call_id: str) -> str:
    """Nine letters and digits suit the strictest chat template, whichever provider made the call."""
    return hashlib.sha256(call_id.encode()).hexdigest()[:9]


@dataclass
class _PartialCall:
    index: int
    id: str | None
    name: str = ""
    arguments: str = ""


class _Draft:
    """A reply as its chunks arrive."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._text = ""
        self._calls: list[_PartialCall] = []
        self._finish: str | None = None
        self._refused = False

    def add(self, chunk: ChatCompletionChunk) -> None:
        self._progress.request_id = self._progress.request_id or chunk.id
        if usage := chunk.usage:
            cached = (usage.prompt_tokens_details and usage.prompt_tokens_details.cached_tokens) or 0
            self._progress.usage = Usage(
                input_tokens=max(0, (usage.prompt_tokens or 0) - cached),
                output_tokens=usage.completion_tokens or 0,
                cache_read_input_tokens=cached,
            )
        for choice in chunk.choices or []:
            self._finish = choice.finish_reason or self._finish
            if delta := choice.delta:
                self._refused |= bool(delta.refusal)
                if delta.content:
                    self._text += delta.content
                    self._progress.on_text(delta.content)
                for piece in delta.tool_calls or []:
                    self._add_to_call(piece)

    def _add_to_call(self, piece: ChoiceDeltaToolCall) -> None:
        call = next((call for call in reversed(self._calls) if call.index == piece.index), None)
        # Some servers give parallel calls one index, and some send an empty id with each later piece.
        if call is None or (piece.id and piece.id != call.id):
            self._calls.append(call := _PartialCall(piece.index, piece.id))
        if piece.function:
            call.name = call.name or piece.function.name or ""
            call.arguments += piece.function.arguments or ""

    def reply(self, cap: int | None) -> Reply:
        if self._refused or self._finish == "content_filter":
            raise failure("refusal")
        if self._finish == "length":
            # Stopping short of the cap means that the context ran out first.
            written = self._progress.usage.output_tokens
            raise failure("contextFull" if cap is None or 0 < written < cap else "maxTokens")
        if self._finish not in ("stop", "tool_calls"):
            raise failure("cutOff")
        if not all(call.name for call in self._calls) or (self._finish == "tool_calls" and not self._calls):
            raise failure("other")
        # Servers' own ids can be missing or repeat.
        calls = [
            ToolCall(id=secrets.token_hex(8), name=call.name, input=tool_input(call.arguments)) for call in self._calls
        ]
        message = AssistantMessage(text=self._text, calls=calls)
        return Reply(message, "tools" if calls else "done", self._progress.usage, self._progress.request_id)
