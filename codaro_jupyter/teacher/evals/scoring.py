"""What is wrong with a turn, measured against what its case expects."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from codaro_jupyter.providers.base import AssistantMessage, Message, Request, UserMessage
from codaro_jupyter.teacher.evals.cases import Expected, ExpectedRow
from codaro_jupyter.teacher.turns import Row, Turn


@dataclass(frozen=True)
class Played:
    turn: Turn
    messages: list[Message]
    """This turn's, as saved."""
    requests: list[Request]
    """To the teaching model."""
    before: list[str]
    after: list[str]
    """The sources of the notebook's cells."""


def _at(value: Any, path: str) -> Any:
    for key in path.split("."):
        value = (
            value.get(key)
            if isinstance(value, dict)
            else value[int(key)]
            if isinstance(value, list) and int(key) < len(value)
            else None
        )
    return value


def _differing(what: str, found: Any, expected: dict[str, Any]) -> Iterator[str]:
    for path, value in expected.items():
        if _at(found, path) != value:
            yield f"{what}.{path} is {_at(found, path)!r}, not {value!r}"


def _absent(what: str, text: str, parts: Iterable[str]) -> Iterator[str]:
    return (f"{what} lacks {part!r}" for part in parts if part not in text)


def _present(what: str, text: str, parts: Iterable[str]) -> Iterator[str]:
    return (f"{what} has {part!r}" for part in parts if part in text)


def _is_row(row: Row, wanted: ExpectedRow) -> bool:
    ending = (
        row.status == "done" if wanted.error is None else row.status == "error" and wanted.error in (row.error or "")
    )
    return row.work_label == wanted.label and wanted.detail in row.work_detail and ending


def _unanswered(messages: list[Message]) -> Iterator[str]:
    for message, following in pairwise([*messages, UserMessage()]):
        if isinstance(message, AssistantMessage) and message.calls:
            results = following.results if isinstance(following, UserMessage) else []
            if [result.call_id for result in results if json.loads(result.content)] != [
                call.id for call in message.calls
            ]:
                yield f"the result of {message.calls[0].name} did not reach the next call"


def problems(played: Played, expected: Expected, *, live: bool) -> Iterator[str]:
    """A live model words things its own way and may look around first, so only what it does is held against it."""
    turn, trace = played.turn, played.turn.trace
    called = iter(trace.tool_sequence)
    if not all(tool in called for tool in expected.tools) if live else trace.tool_sequence != expected.tools:
        yield f"the tools were {trace.tool_sequence}, not {expected.tools}"
    codes = [event.payload["code"] for event in trace.events if event.type == "tool-policy-violation"]
    if codes != expected.violations or trace.policy_violation_count != len(codes):
        yield f"the policy violations were {codes}, not {expected.violations}"
    if turn.status != expected.status:
        yield f"the turn ended as {turn.status}: {[row.error for row in trace.workloop if row.error]}"
    if (turn.pending_clarification is None) != (expected.pending is None):
        yield "a clarification is pending" if turn.pending_clarification else "no clarification is pending"
    elif turn.pending_clarification and expected.pending:
        yield from _differing("pendingClarification", turn.pending_clarification.as_json(), expected.pending)
    results = {e.row.tool: e.payload["result"] for e in trace.events if e.type == "tool_results" and e.row}
    for tool, signals in expected.signals.items():
        yield from _differing(tool, results.get(tool), signals)
    for messages in [request.messages for request in played.requests] + [played.messages] * (turn.status == "done"):
        yield from _unanswered(messages)
    notebook = "\n".join(played.after)
    yield from _present("what the learner can see", turn.model_dump_json() + notebook, expected.secret)
    yield from _present(
        "what the model was sent", repr([request.messages for request in played.requests]), expected.unseen
    )
    yield from _absent("the notebook", notebook, expected.notebook or [])
    if expected.notebook is None and played.after != played.before:
        yield "the notebook changed"
    if not live:
        yield from _wording(played, expected)


def _wording(played: Played, expected: Expected) -> Iterator[str]:
    trace = played.turn.trace
    rows = iter(trace.workloop)
    for wanted in expected.rows:
        if not any(_is_row(row, wanted) for row in rows):
            yield f"no row like {wanted} in {[(row.work_label, row.work_detail, row.error) for row in trace.workloop]}"
    if (confirms := sum(event.type == "confirm" for event in trace.events)) != expected.confirms:
        yield f"there were {confirms} confirm cards, not {expected.confirms}"
    if expected.provider_calls not in (None, len(played.requests)):
        yield f"the provider was called {len(played.requests)} times, not {expected.provider_calls}"
    yield from _absent(f"the answer {played.turn.answer[:300]!r}", played.turn.answer, expected.answer)
    sent = [message for request in played.requests[-1:] for message in request.messages if message in played.messages]
    prompt = "\n".join(
        m.text + "".join(result.content for result in m.results) for m in sent if isinstance(m, UserMessage)
    )
    yield from _absent("the prompt", prompt, expected.prompt)
    yield from _present("the prompt", prompt, expected.not_in_prompt)
