import asyncio
import time

import pytest

from codaro_jupyter.errors import InputError
from codaro_jupyter.providers.base import Usage, UserMessage
from codaro_jupyter.providers.meter import Meter
from codaro_jupyter.providers.views import Call
from tests.loopback.anthropic_api import delay, fault, say
from tests.providers.chat import Chat, update


def recorded(**fields):
    usual = {
        "provider": "anthropic",
        "model": "m",
        "module": "teacher",
        "prompt_version": "1",
        "trace_id": "",
        "outcome": "ok",
        "usage": Usage(input_tokens=1, output_tokens=2, cache_creation_input_tokens=3, cache_read_input_tokens=4),
        "latency_ms": 0,
        "key_source": None,
        "request_id": None,
        "tool_outcomes": {},
    }
    return Call(**usual | fields)


@pytest.fixture
def meter(tmp_path):
    return Meter(tmp_path / "data/usage")


def test_a_call_is_recorded_without_its_words(api, account, tmp_path):
    api.script(delay(0.05) + say("Private answer"))
    chat = Chat(account, module="guide", prompt_version="7", trace_id="t", tool_outcomes={"read-cells": False})
    reply = chat.send("Private question")
    (call,) = account.usage().latest
    assert (call.model, call.module, call.prompt_version, call.trace_id) == ("claude-opus-4-8", "guide", "7", "t")
    assert (call.outcome, call.key_source, call.request_id) == ("ok", "environment", "req_1")
    assert (call.usage, call.tool_outcomes) == (reply.usage, {"read-cells": False})
    assert call.latency_ms >= 50
    assert not any(b"Private" in path.read_bytes() for path in tmp_path.rglob("*.jsonl"))


@pytest.mark.parametrize("how", ["cancel", "close"])
def test_a_stopped_call_is_recorded_with_what_it_had_used(api, account, how):
    api.script(say("Let me") + fault("hang"))
    chat = Chat(account)
    chat.messages.append(UserMessage(text="Hello"))

    async def stop_half_way():
        stream = account.provider().stream(chat.request())
        await anext(stream)
        if how == "close":
            await stream.aclose()
        else:
            with pytest.raises(TimeoutError):
                await asyncio.wait_for(anext(stream), 0.01)
        await account.close()
        return account.usage()

    report = asyncio.run(stop_half_way())
    assert [(call.outcome, call.request_id) for call in report.latest] == [("cancelled", "req_1")]
    assert report.tokens > 0


def test_the_limit_counts_other_processes_and_this_month_only(api, account, meter):
    update(account, monthly_token_limit=1000)
    meter.record(recorded(usage=Usage(input_tokens=5000), at=time.time() - 32 * 86400))
    api.script(say("One."), say("Two."))
    used = Chat(account).send().usage.total
    meter.record(recorded(usage=Usage(output_tokens=1000 - used)))
    error = Chat(account).failure()
    assert (error.kind, len(api.requests)) == ("limit", 1)
    assert "1,000" in str(error)
    update(account, monthly_token_limit=0)
    assert Chat(account).send().message.text == "Two."


def test_a_disk_that_refuses_the_record_costs_neither_the_answer_nor_the_count(api, account, tmp_path):
    update(account, monthly_token_limit=1)
    (tmp_path / "data/usage").touch()
    api.script(say("Hi."))
    assert Chat(account).send().message.text == "Hi."
    assert Chat(account).failure().kind == "limit"


def test_the_report_sums_by_module_model_and_prompt_version(account, meter):
    outcomes = ["ok"] * 17 + ["cancelled", "rate", "cutOff"]
    for number, outcome in enumerate(outcomes, 1):
        tools = {"read-cells": True, "cell-call": number > 3}
        meter.record(recorded(outcome=outcome, latency_ms=number * 100, trace_id=f"t{number % 4}", tool_outcomes=tools))
    meter.record(recorded(model="it's; 한글", prompt_version="2"))
    for trace, thumb in [("t0", "up"), ("t1", "up"), ("t1", "down"), ("t2", "up"), ("t2", None), ("built-in", "up")]:
        account.rate(trace, thumb, "")
    report = account.usage()
    assert [row.model for row in report.rows] == ["it's; 한글", "m"]
    assert report.rows[1].as_json() == {
        "module": "teacher",
        "model": "m",
        "promptVersion": "1",
        "turns": 4,
        "failedTurns": 2,
        "calls": 20,
        "failures": 2,
        "inputTokens": 20,
        "outputTokens": 40,
        "cacheCreationInputTokens": 60,
        "cacheReadInputTokens": 80,
        "meanLatencyMs": 1050,
        "p95LatencyMs": 1900,
        "toolFailures": 3,
        "thumbsUp": 1,
        "thumbsDown": 1,
    }
    assert report.tokens == sum(day.tokens for day in report.days) == 210
    assert report.latest[0].prompt_version == "2"
    assert {rating.trace_id for rating in report.ratings} == {"t0", "t1", "built-in"}


def test_the_latest_rating_stands_and_can_be_taken_back(account, make_account):
    account.rate("a", "up", "")
    account.rate("a", "down", " 너무 길어요 \ud83d")
    account.rate("b", "up", "")
    account.rate("b", None, "")
    found = make_account().ratings(["a", "b", "c"])
    assert {trace: (rating.thumb, rating.comment) for trace, rating in found.items()} == {
        "a": ("down", "너무 길어요 ?")
    }
    with pytest.raises(InputError, match="4000"):
        account.rate("a", "up", "x" * 4001)
