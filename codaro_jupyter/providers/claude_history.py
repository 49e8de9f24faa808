"""A conversation in the form that Anthropic's API takes.

The API ties each thinking block to the system prompt, tools and messages before it, and rejects the request if they
have changed. So each reply carries a binding, `START:DIGEST`: thinking was sent from message START on, and DIGEST
covers the reply and all that was sent for it. If the latest reply's binding still holds, so do those before it. If not,
all thinking is left out, and the next reply's START keeps it out.
"""

import hashlib
import json
import re
from collections.abc import Iterator
from typing import Any

from codaro_jupyter.providers.base import AssistantMessage, Request, UserMessage

Block = dict[str, Any]

THINKING = ("thinking", "redacted_thinking")
_CACHED = {"cache_control": {"type": "ephemeral"}}


class History:
    def __init__(self, request: Request) -> None:
        self._request = request
        self._tools: list[Block] = [
            {"name": tool.name, "description": tool.description, "input_schema": tool.input_schema}
            for tool in request.tools
        ]
        messages = request.messages
        replies = [(at, message) for at, message in enumerate(messages) if isinstance(message, AssistantMessage)]
        at, latest = replies[-1] if replies else (0, AssistantMessage())
        start = (latest.binding or "").partition(":")[0]
        if latest.native is not None and start.isdecimal():
            self._render(int(start))
            if self._binding(self._encoded[: at + 1]) == latest.binding:
                return
        self.strip_thinking()

    @property
    def has_thinking(self) -> bool:
        return any(block["type"] in THINKING for content in self._contents for block in content)

    def strip_thinking(self) -> None:
        self._render(len(self._request.messages))

    def binding_of(self, reply: list[Block]) -> str:
        return self._binding([*self._encoded, json.dumps(reply)])

    def parameters(self) -> dict[str, Any]:
        """`system`, `tools` and `messages`, with a cache breakpoint after the first two and one after the history."""
        turns: list[Block] = []
        for message, content in zip(self._request.messages, self._contents, strict=True):
            if turns and turns[-1]["role"] == message.role:
                joined = turns[-1]["content"] + content
                turns[-1]["content"] = sorted(joined, key=lambda block: block["type"] != "tool_result")
            elif content:
                turns.append({"role": message.role, "content": content})
        if turns and turns[-1]["role"] == "user":
            turns[-1]["content"] = _cached(turns[-1]["content"])
        system = _text(self._request.system)
        head = {"system": _cached(system), "tools": self._tools if system else _cached(self._tools)}
        return {**{name: blocks for name, blocks in head.items() if blocks}, "messages": turns}

    def _binding(self, encoded: list[str]) -> str:
        sent = "".join([json.dumps([self._request.system, self._tools]), *encoded])
        return f"{self._start}:{hashlib.sha256(sent.encode()).hexdigest()[:32]}"

    def _render(self, start: int) -> None:
        self._start = start
        self._contents = list(self._each_content())
        self._encoded = [json.dumps(content) for content in self._contents]

    def _each_content(self) -> Iterator[list[Block]]:
        # Other providers' call ids may repeat, or have characters that this API refuses.
        ids: dict[str, str] = {}
        taken: set[str] = set()
        for at, message in enumerate(self._request.messages):
            if isinstance(message, UserMessage):
                results: list[Block] = [
                    {
                        "type": "tool_result",
                        "tool_use_id": ids.get(result.call_id, result.call_id),
                        "content": result.content if result.content.strip() else "{}",
                        "is_error": result.is_error,
                    }
                    for result in message.results
                ]
                yield results + _text(message.text)
            elif message.native is not None:
                ids.update({call.id: call.id for call in message.calls})
                yield [block for block in message.native if at >= self._start or block["type"] not in THINKING]
            else:
                content = _text(message.text)
                for number, call in enumerate(message.calls):
                    usable = call.id == _plain(call.id) and call.id not in taken
                    ids[call.id] = call.id if usable else f"codaro_{at}_{number}"
                    taken.add(call.id)
                    content.append(
                        {"type": "tool_use", "id": ids[call.id], "name": _plain(call.name), "input": call.input}
                    )
                yield content


def _plain(name: str) -> str:
    return re.sub(r"[^a-zA-Z0-9_-]", "_", name)[:64] or "_"


def _text(text: str) -> list[Block]:
    return [{"type": "text", "text": text}] if text.strip() else []


def _cached(blocks: list[Block]) -> list[Block]:
    return [*blocks[:-1], blocks[-1] | _CACHED] if blocks else []
