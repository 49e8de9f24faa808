"""The one interface that Claude, OpenAI-compatible servers and the built-in teacher implement."""

import hashlib
from collections.abc import AsyncGenerator
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol

from codaro_jupyter.errors import CodaroError
from codaro_jupyter.schema import Model

Module = Literal["teacher", "guide", "authoring", "class", "sheets", "schedule"]
ProviderName = Literal["builtin", "anthropic", "openai", "hub"]


class ToolCall(Model):
    id: str
    name: str
    input: dict[str, Any]


class ToolResult(Model):
    call_id: str
    content: str
    """JSON."""
    is_error: bool = False


class UserMessage(Model):
    """The results of the calls in the message before, all of them, and then any text."""

    role: Literal["user"] = "user"
    results: list[ToolResult] = []
    text: str = ""


class AssistantMessage(Model):
    role: Literal["assistant"] = "assistant"
    text: str = ""
    calls: list[ToolCall] = []
    native: list[dict[str, Any]] | None = None
    """The provider's own content blocks, thinking included, to be sent back unchanged."""
    binding: str | None = None
    """Identifies the system prompt, tools and history that `native` was written after."""


Message = UserMessage | AssistantMessage


class Usage(Model):
    input_tokens: int = 0
    """Without the cached ones."""
    output_tokens: int = 0
    cache_creation_input_tokens: int = 0
    cache_read_input_tokens: int = 0

    @property
    def total(self) -> int:
        return self.input_tokens + self.output_tokens + self.cache_creation_input_tokens + self.cache_read_input_tokens


@dataclass(frozen=True)
class ToolSpec:
    name: str
    description: str
    input_schema: dict[str, Any]


@dataclass(frozen=True)
class Request:
    system: str
    tools: list[ToolSpec]
    messages: list[Message]
    """May come from any provider, and may have two user messages in a row."""
    module: Module = "teacher"
    prompt_version: str = ""
    trace_id: str = ""
    tool_outcomes: dict[str, bool] = field(default_factory=dict)
    """For metering: whether each tool whose result this request carries succeeded, by name."""
    max_tokens: int | None = None
    """A lower cap on the reply than the provider's own."""


def version_of(*prompt: object) -> str:
    """A prompt's version is a digest of it, so that it cannot be left unchanged by mistake."""
    return hashlib.sha256(repr(prompt).encode()).hexdigest()[:8]


@dataclass(frozen=True)
class Reply:
    message: AssistantMessage
    stop: Literal["tools", "done", "paused"]
    """`paused` asks for the same conversation to be sent again with this message at its end."""
    usage: Usage = field(default_factory=Usage)
    request_id: str | None = None


Failure = Literal[
    "key", "limit", "rate", "overloaded", "connection", "deadline",
    "cutOff", "maxTokens", "contextFull", "refusal", "other"
]  # fmt: skip


class ProviderError(CodaroError):
    """A call that gave no usable reply. No tool of it may run."""

    def __init__(self, kind: Failure, message: str, usage: Usage | None = None, request_id: str | None = None) -> None:
        super().__init__(message)
        self.kind = kind
        self.usage = usage or Usage()
        self.request_id = request_id


class Provider(Protocol):
    @property
    def name(self) -> ProviderName: ...

    @property
    def model(self) -> str: ...

    def stream(self, request: Request) -> AsyncGenerator[str | Reply, None]:
        """Pieces of text as they come, then one `Reply`; or a `ProviderError`."""
        ...
