import json
import random
import socket
from dataclasses import replace

import pytest

from codaro_jupyter.providers.base import AssistantMessage, ToolCall, ToolResult, UserMessage
from tests.loopback.anthropic_api import call, fault, say, stop, think, tool_results
from tests.providers.chat import READ, Chat


@pytest.fixture
def chat(account):
    return Chat(account)


def thinking_in(request):
    return [block for message in request["messages"] for block in message["content"] if "thinking" in block["type"]]


def thoughts(request):
    return [block["thinking"] for block in thinking_in(request)]


def test_text_streams_and_parallel_calls_arrive_whole(api, chat):
    api.script(say("셀을 볼게요, one moment.") + call("read-cells", cell='a"\n한') + call("read-cells"), say("Done."))
    reply = chat.send()
    assert len(chat.pieces) > 1
    assert "".join(chat.pieces) == reply.message.text == "셀을 볼게요, one moment."
    assert (reply.stop, reply.request_id) == ("tools", "req_1")
    assert [made.input for made in reply.message.calls] == [{"cell": 'a"\n한'}, {}]
    assert chat.send("").stop == "done"
    assert [result["tool_use_id"] for result in tool_results(api.requests[1])] == [c.id for c in reply.message.calls]


def test_each_call_reads_all_of_the_one_before_from_the_cache(api, chat):
    api.script(call("read-cells"), say("One."), say("Two."), say("Three."))
    first, second, third = chat.send().usage, chat.send("").usage, chat.send("More").usage
    assert second.cache_read_input_tokens == first.cache_creation_input_tokens > 0
    assert third.cache_read_input_tokens == second.cache_read_input_tokens + second.cache_creation_input_tokens
    assert Chat(chat.account).send("Another conversation").usage.cache_read_input_tokens > 0
    assert len({json.dumps([request["system"], request["tools"]]) for request in api.requests}) == 1


def test_thinking_goes_back_unchanged_and_is_never_shown(api, chat):
    api.script(think("Hmm, a loop.") + think() + think(redacted=True) + say(" ") + call("read-cells"), say("Done."))
    native = chat.send().message.native
    chat.send("")
    assert [block["type"] for block in native] == ["thinking", "thinking", "redacted_thinking", "tool_use"]
    assert api.requests[1]["messages"][1]["content"] == native
    assert "Hmm" not in "".join(chat.pieces)
    assert not api.rejections


CHANGES = {
    "system": lambda chat: setattr(chat, "system", chat.system + " Be brief."),
    "tools": lambda chat: setattr(chat, "tools", [replace(READ, description=chat.tools[0].description + "!")]),
    "trimmed": lambda chat: chat.messages.__delitem__(slice(0, 2)),
    "edited": lambda chat: setattr(chat.messages[0], "text", chat.messages[0].text + "?"),
    "withheld": lambda chat: setattr(chat.messages[-1], "native", None),
    "other provider": lambda chat: chat.messages.extend([UserMessage(text="Hint"), AssistantMessage(text="Look.")]),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_changed_past_strips_thinking_for_good_without_a_rejection(api, chat, change):
    api.script(*(think(f"t{number}") + say(f"Reply {number}") for number in range(5)))
    chat.send(), chat.send()
    CHANGES[change](chat)
    chat.send(), chat.send(), chat.send()
    assert [thoughts(request) for request in api.requests] == [[], ["t0"], [], ["t2"], ["t2", "t3"]]
    assert not api.rejections


def test_no_order_of_changes_is_ever_rejected(api, chat):
    chance = random.Random(7)
    for _ in range(25):
        api.script(call("read-cells", b=1, a=2), say("Seen."))
        chat.send()
        if chance.random() < 0.3:
            CHANGES[chance.choice(["system", "tools", "edited", "withheld"])](chat)
        chat.send("")
        if chance.random() < 0.3:
            CHANGES[chance.choice([name for name in CHANGES if name != "trimmed"])](chat)
    assert not api.rejections
    assert sum(bool(thinking_in(request)) for request in api.requests) > 20


def test_thinking_that_the_service_disowns_is_dropped_after_one_hidden_rejection(api, chat):
    api.script(think("old") + say("One."), think("new") + say("Two."), say("Three."))
    chat.send()
    api.signing_secret = "another account"
    assert [chat.send().message.text, chat.send().message.text] == ["Two.", "Three."]
    assert len(api.rejections) == 1
    assert thoughts(api.requests[-1]) == ["new"]


def test_history_from_other_providers_is_accepted(api, chat):
    def round_with(call_id, result):
        return [
            AssistantMessage(calls=[ToolCall(id=call_id, name="read.cells", input={})]),
            UserMessage(results=[ToolResult(call_id=call_id, content=result, is_error=True)]),
        ]

    chat.messages += [UserMessage(text="One"), UserMessage(text="Two"), AssistantMessage(text=" "), UserMessage()]
    chat.messages += [*round_with("call_0", ""), *round_with("call_0", "{}"), *round_with("functions.read:0", "{}")]
    api.script(say("Fine."), say("Still fine."))
    chat.send(""), chat.send()
    assert [block["text"] for block in api.requests[0]["messages"][0]["content"]] == ["One", "Two"]
    assert thinking_in(api.requests[1])
    assert not api.rejections


def test_a_request_with_no_system_prompt_or_tools_leaves_them_out(api, chat):
    chat.system, chat.tools = "", []
    api.script(say("Hi."))
    chat.send()
    assert not api.requests[0].keys() & {"system", "tools"}


@pytest.mark.parametrize(
    ("model", "describes", "thinks"),
    [
        ("claude-opus-4-8", "all", True),
        ("claude-haiku-4-5", "all", False),
        ("claude-opus-4-8", "bare", False),
        ("claude-opus-4-8", "nothing", False),
    ],
)
def test_adaptive_thinking_is_asked_for_only_where_the_model_has_it(api, account, model, describes, thinks):
    api.describes = describes
    api.script(say("Hi."))
    Chat(account, model).send()
    assert api.requests[0].get("thinking") == ({"type": "adaptive"} if thinks else None)


def test_a_paused_turn_is_sent_back_as_it_is(api, chat):
    api.script(say("So far") + stop("pause_turn"), say("and the rest.") + stop("stop_sequence"), say("Next."))
    assert [chat.send().stop, chat.send("").stop, chat.send().stop] == ["paused", "done", "done"]
    assert api.requests[1]["messages"][-1]["content"] == chat.messages[1].native
    assert not api.rejections


HALF = say("Let me") + call("read-cells", cell="a", code="print(1)")


@pytest.mark.parametrize(
    ("ending", "kind"),
    [
        (fault("cutOff"), "cutOff"),
        (fault("disconnect"), "connection"),
        (fault("midStream"), "overloaded"),
        (fault("maxTokens"), "maxTokens"),
        (fault("contextWindow"), "contextFull"),
        (fault("refusal"), "refusal"),
        (fault("badJson"), "other"),
        (fault("garbage"), "other"),
        (stop("schema_enforcement_failed"), "other"),
        (stop("server_timeout"), "cutOff"),
        (stop("end_turn"), "other"),
    ],
)
def test_a_broken_stream_gives_no_call_and_keeps_its_usage(api, chat, ending, kind):
    api.script(HALF + ending, say("Better."))
    error = chat.failure()
    assert (error.kind, error.request_id) == (kind, "req_1")
    assert error.usage.total == chat.account.usage().tokens > 0
    assert "{" not in str(error)
    assert chat.send("Again").message.text == "Better."


def test_a_stream_without_its_first_event_is_still_read(api, chat):
    api.script(say("안녕하세요") + fault("noStart"))
    assert chat.send().message.text == "안녕하세요"


@pytest.mark.parametrize(
    ("status", "kind", "words"),
    [
        ("invalid", "other", "Scripted invalid"),
        ("contextFull", "contextFull", "too long"),
        ("tooLarge", "contextFull", "too long"),
        ("key", "key", "Settings"),
        ("billing", "other", "credit"),
        ("permission", "other", "Scripted permission"),
        ("notFound", "other", "claude-opus-4-8"),
        ("timeout", "overloaded", "Try again"),
        ("rate", "rate", "Wait"),
        ("spendLimit", "other", "spending limit"),
        ("server", "overloaded", "Try again"),
        ("unavailable", "overloaded", "Try again"),
        ("overloaded", "overloaded", "busy"),
    ],
)
def test_each_status_becomes_a_plain_sentence(api, chat, status, kind, words):
    api.script(fault(status))
    error = chat.failure()
    assert (error.kind, error.request_id) == (kind, "req_1")
    assert words in str(error)


@pytest.mark.parametrize(
    ("said", "kind", "words"),
    [
        ("Your credit balance is too low", "other", "no credit left"),
        ("You have reached your specified workspace API usage limits", "other", "spending limit"),
        ("anthropic-workspace-id is required", "key", "make one for a workspace"),
    ],
)
def test_a_400_about_the_account_says_what_to_do(api, chat, said, kind, words):
    api.script(fault("invalid", message=said))
    error = chat.failure()
    assert error.kind == kind
    assert words in str(error)


def test_a_reply_of_thinking_alone_is_not_sent_back_and_costs_no_earlier_thinking(api, chat):
    api.script(think("First") + call("read-cells"), think("Second") + say(" "), say("Done."))
    chat.send()
    assert chat.send("").message.text == " "
    chat.send("Well?")
    assert thoughts(api.requests[-1]) == ["First"]
    assert not api.rejections


def test_a_key_quoted_by_the_service_is_not_passed_on(api, chat):
    api.script(fault("permission", message=f"{api.key} may not do this"))
    assert api.key[3:] not in str(chat.failure())


def test_a_short_wait_is_retried_and_a_long_one_is_reported_at_once(api, chat):
    api.script(fault("overloaded", retry_after=0.01), say("Here."), fault("rate", retry_after=3600))
    assert chat.send().message.text == "Here."
    assert chat.failure().kind == "rate"


def test_a_stream_that_hangs_ends_at_the_deadline(api, make_account):
    chat = Chat(make_account({"ANTHROPIC_API_KEY": api.key}, provider="anthropic", deadline_seconds=1.5))
    api.script(say("Let me") + fault("hang"))
    error = chat.failure()
    assert (error.kind, chat.pieces) == ("deadline", ["Let me"])
    assert error.usage.total > 0


def test_a_service_that_is_down_is_named(chat, monkeypatch):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{not_listening.getsockname()[1]}"
        monkeypatch.setenv("ANTHROPIC_BASE_URL", url)
        error = chat.failure()
    assert error.kind == "connection"
    assert url in str(error)


def test_other_credentials_in_the_environment_are_never_sent(api, chat, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "stray-1")
    monkeypatch.setenv("ANTHROPIC_AUTH_TOKEN", "stray-2")
    monkeypatch.setenv("ANTHROPIC_CUSTOM_HEADERS", "Authorization: Bearer stray-3\nX-Api-Key: stray-4")
    api.script(say("Hi."))
    chat.send()
    assert "stray" not in str(api.visits)
