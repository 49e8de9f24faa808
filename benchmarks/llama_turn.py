"""One turn with a tool call against a running OpenAI-compatible server, such as llama.cpp's.

    python benchmarks/llama_turn.py --url http://127.0.0.1:8080/v1 --model smollm2

This tries the wire, not the teaching: there is one tool, and the history has an example call, without which a very
small model makes none. A key, if the server needs one, is read from OPENAI_API_KEY. Exits with 1 unless the model
called the tool and then answered.
"""

import argparse
import asyncio
import json
import sys
import tempfile

from codaro_jupyter.providers.account import Account
from codaro_jupyter.providers.base import (
    AssistantMessage,
    Message,
    ProviderError,
    Request,
    ToolCall,
    ToolResult,
    ToolSpec,
    UserMessage,
)
from codaro_jupyter.settings import CodaroApp

SYSTEM = "You are a Python teacher. Always search for a lesson before you answer."
SEARCH = ToolSpec(
    "search-curricula",
    "Find lessons on a topic.",
    {"type": "object", "properties": {"query": {"type": "string"}}, "required": ["query"]},
)
TITLES = ["Lists and indexes", "Repeating with for loops", "Dictionaries", "Writing functions"]
MOST_ROUNDS = 4


def search(call: ToolCall) -> ToolResult:
    words = set(str(call.input.get("query", "")).lower().split())
    found = [title for title in TITLES if words & set(title.lower().split())]
    return ToolResult(call_id=call.id, content=json.dumps({"lessons": found}), is_error=call.name != SEARCH.name)


def example() -> list[Message]:
    call = ToolCall(id="example00", name=SEARCH.name, input={"query": "lists"})
    return [
        UserMessage(text="Find me a lesson on lists."),
        AssistantMessage(calls=[call]),
        UserMessage(results=[search(call)]),
        AssistantMessage(text='Open the lesson "Lists and indexes".'),
    ]


async def turn(account: Account, question: str) -> bool:
    provider = account.provider()
    assert provider is not None
    messages = [*example(), UserMessage(text=question)]
    try:
        for round_number in range(MOST_ROUNDS):
            pieces = [piece async for piece in provider.stream(Request(SYSTEM, [SEARCH], messages))]
            reply = pieces.pop()
            assert not isinstance(reply, str)
            if not reply.message.calls:
                print(f"answer, in {len(pieces)} pieces: {reply.message.text}")
                return round_number > 0 and bool(reply.message.text)
            results = [search(call) for call in reply.message.calls]
            for call, result in zip(reply.message.calls, results, strict=True):
                print(f"call: {call.name} {json.dumps(call.input, ensure_ascii=False)} -> {result.content}")
            messages += [reply.message, UserMessage(results=results)]
    except ProviderError as error:
        print(f"failed ({error.kind}): {error}")
    finally:
        await account.close()
    return False


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--url", required=True, help="the server's address, ending in /v1")
    parser.add_argument("--model", required=True)
    parser.add_argument("--question", default="Find me a lesson on for loops.")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        models = {"default": arguments.model}
        account = Account(CodaroApp(data_dir=folder, provider="openai", base_url=arguments.url, models=models))
        worked = asyncio.run(turn(account, arguments.question))
        for call in reversed(account.usage().latest):
            print(f"metered: {call.outcome} in {call.latency_ms} ms, {call.usage}")
    return 0 if worked else 1


if __name__ == "__main__":
    sys.exit(main())
