"""One turn of the real loop, with its real tools, on a running OpenAI-compatible server such as llama.cpp's.

    python -m benchmarks.llama_turn --url http://127.0.0.1:8080/v1 --model smollm2

The built-in teacher answers first, in the same conversation: a very small model calls no tool until it has seen a call.
This tries the wire, not the teaching. A key, if the server needs one, is read from OPENAI_API_KEY. Exits with 1 unless
the model called a tool and then answered.
"""

import argparse
import asyncio
import os
import sys
import tempfile
from pathlib import Path

from codaro_jupyter.teacher.turns import Ask
from tests.teaching import teaching

EXAMPLES = ["What is a list?", "What is a function?"]


async def turn(folder: Path, arguments: argparse.Namespace) -> bool:
    settings = {"provider": "openai", "base_url": arguments.url, "models": {"default": arguments.model}}
    models = {}
    async with teaching(
        folder, providers=models.get, keys=dict(os.environ), curricula=None, deadline_seconds=900, **settings
    ) as teacher:
        conversation = None
        for text in EXAMPLES:
            conversation = (await teacher.ask(Ask(text=text, conversation_id=conversation))).conversation_id
        models["teacher"] = teacher.services.account.provider()
        done = await teacher.ask(Ask(text=arguments.question, conversation_id=conversation))
        for row in done.trace.workloop:
            print(f"{row.status}: {row.work_label} · {row.error or row.work_detail}")
        print(f"{done.provider} {done.model} answered: {done.answer}")
        for call in reversed(teacher.services.account.usage().latest):
            print(f"metered: {call.outcome} in {call.latency_ms} ms, {call.usage}")
    return done.status == "done" and bool(done.trace.tool_sequence and done.answer)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--url", required=True, help="the server's address, ending in /v1")
    parser.add_argument("--model", required=True)
    parser.add_argument("--question", default="What is a dictionary?")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        return 0 if asyncio.run(turn(Path(folder), arguments)) else 1


if __name__ == "__main__":
    sys.exit(main())
