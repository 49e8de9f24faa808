"""A conversation with a provider, kept as the teacher keeps one."""

import asyncio

import pytest

from codaro_jupyter.providers.account import SettingsChange
from codaro_jupyter.providers.base import AssistantMessage, ProviderError, Request, ToolResult, ToolSpec, UserMessage

READ = ToolSpec("read-cells", "Read cells.", {"type": "object", "properties": {"cell": {"type": "string"}}})


def update(account, **change):
    return asyncio.run(account.update(SettingsChange(**change)))


class Chat:
    def __init__(self, account, model=None, **fields):
        self.account, self.model, self.fields = account, model, fields
        self.system, self.tools, self.messages, self.pieces = "You teach Python.", [READ], [], []

    def request(self):
        return Request(self.system, self.tools, self.messages, **self.fields)

    async def _send(self):
        try:
            async for piece in self.account.provider(model=self.model).stream(self.request()):
                if not isinstance(piece, str):
                    return piece
                self.pieces.append(piece)
        finally:
            await self.account.close()

    def send(self, text="Hello"):
        """Answer the last reply's calls, add the text, and keep the reply as it would come back from disk."""
        calls = getattr(self.messages[-1], "calls", []) if self.messages else []
        if calls or text:
            results = [ToolResult(call_id=call.id, content='{"ok": true}') for call in calls]
            self.messages.append(UserMessage(results=results, text=text))
        reply = asyncio.run(self._send())
        self.messages.append(AssistantMessage.model_validate_json(reply.message.model_dump_json()))
        return reply

    def failure(self, text="Hello"):
        with pytest.raises(ProviderError) as caught:
            self.send(text)
        return caught.value
