"""The providers of a golden run: one that plays a script, and a recorder round any provider."""

from collections.abc import AsyncGenerator, Awaitable, Callable
from dataclasses import dataclass, field

from codaro_jupyter.providers.base import (
    AssistantMessage,
    Provider,
    ProviderError,
    ProviderName,
    Reply,
    Request,
    ToolCall,
)
from codaro_jupyter.store.log import new_id
from codaro_jupyter.teacher.evals.cases import ScriptedReply


@dataclass
class Scripted:
    replies: list[ScriptedReply]
    cell_id: Callable[[str], Awaitable[str]]
    name: ProviderName = "openai"
    model: str = "scripted"

    async def stream(self, request: Request) -> AsyncGenerator[str | Reply, None]:
        if not self.replies:
            raise ProviderError("other", "The script has no more replies.")
        reply = self.replies.pop(0)
        for start in range(0, len(reply.say), 9):
            yield reply.say[start : start + 9]
        if reply.fail:
            raise ProviderError(reply.fail, f"Scripted failure: {reply.fail}")
        arguments = {key: await self.cell_id(value) if key == "cellId" else value for key, value in reply.input.items()}
        calls = [ToolCall(id=new_id(), name=reply.call, input=arguments)] if reply.call else []
        yield Reply(AssistantMessage(text=reply.say, calls=calls), "tools" if calls else "done")


@dataclass
class Recording:
    requests: list[Request] = field(default_factory=list)
    tokens: int = 0


@dataclass
class Recorded:
    provider: Provider
    recording: Recording

    @property
    def name(self) -> ProviderName:
        return self.provider.name

    @property
    def model(self) -> str:
        return self.provider.model

    async def stream(self, request: Request) -> AsyncGenerator[str | Reply, None]:
        self.recording.requests.append(request)
        async for item in self.provider.stream(request):
            self.recording.tokens += item.usage.total if isinstance(item, Reply) else 0
            yield item
