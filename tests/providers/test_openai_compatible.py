import pytest

from codaro_jupyter.providers.base import AssistantMessage, ToolCall, ToolResult, Usage, UserMessage
from tests.loopback.openai_api import DIALECTS, OpenAIApi, call, fault, say, stop, think
from tests.providers.chat import Chat, update


@pytest.fixture
def server(request):
    with OpenAIApi(dialect=getattr(request, "param", "llama.cpp")) as server:
        yield server


@pytest.fixture
def chat(server, make_account):
    return Chat(make_account(provider="openai", base_url=server.url), "small")


@pytest.mark.parametrize("server", DIALECTS, indirect=True)
def test_parallel_calls_work_in_every_dialect(server, chat):
    both = think("Hmm") + say("볼게요, one moment.") + call("read-cells", cell="첫 번째 셀") + call("read-cells")
    server.script(both, both, say("Done."))
    first, second, last = chat.send(), chat.send(""), chat.send("")
    assert (first.stop, first.message.text, last.stop) == ("tools", "볼게요, one moment.", "done")
    assert [made.input for made in first.message.calls] == [{"cell": "첫 번째 셀"}, {}]
    assert len({made.id for made in first.message.calls + second.message.calls}) == 4
    assert "".join(chat.pieces) == "볼게요, one moment." * 2 + "Done."
    assert first.request_id
    assert not server.rejections


def test_cached_tokens_are_counted_once(server, chat):
    server.script(say("Hi."))
    assert chat.send().usage == Usage(input_tokens=40, cache_read_input_tokens=60, output_tokens=20)


def test_history_from_other_providers_is_accepted(server, chat):
    native = [{"type": "thinking", "thinking": "private", "signature": "s"}]
    chat.messages += [
        UserMessage(text="One"),
        AssistantMessage(),
        UserMessage(text="Two"),
        AssistantMessage(calls=[ToolCall(id="toolu_1", name="read-cells", input={})], native=native),
        UserMessage(results=[ToolResult(call_id="toolu_1", content='"declined"', is_error=True)]),
    ]
    server.script(say("Fine."))
    chat.send("Three")
    assert [(message["role"], message["content"]) for message in server.requests[0]["messages"][1:]] == [
        ("user", "One\n\nTwo"),
        ("assistant", ""),
        ("tool", 'Error: "declined"'),
        ("assistant", "(Stopped.)"),
        ("user", "Three"),
    ]
    assert "private" not in str(server.requests)


def test_a_conversation_moves_between_providers(api, server, account):
    chat = Chat(account)
    api.script(call("read-cells"), say("Claude again."))
    server.script(call("read-cells"))
    chat.send()
    update(account, provider="openai", base_url=server.url)
    chat.send("")
    update(account, provider="anthropic")
    assert chat.send("").message.text == "Claude again."
    assert not api.rejections + server.rejections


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
        (stop("abort"), "cutOff"),
        (fault("contextFull"), "contextFull"),
        (fault("key"), "key"),
        (fault("notFound"), "other"),
        (fault("rate"), "rate"),
        (fault("unavailable"), "overloaded"),
    ],
)
def test_a_fault_gives_no_call_and_the_conversation_goes_on(server, chat, ending, kind):
    server.script(say("Let me") + call("read-cells", cell="a", code="print(1)") + ending, say("Better."))
    error = chat.failure()
    assert error.kind == kind
    assert "{" not in str(error)
    assert chat.send("Again").message.text == "Better."


def test_the_servers_own_reason_reaches_the_user(server, chat):
    server.script(fault("invalid", message="small does not support tools"))
    assert "small does not support tools" in str(chat.failure())


@pytest.mark.parametrize("server", ["vllm"], indirect=True)
def test_a_small_context_is_not_taken_for_a_full_one(server, chat):
    server.context_tokens = 4096
    server.script(say("Hi."))
    assert chat.send().message.text == "Hi."
    assert chat.failure("word " * 4000).kind == "contextFull"


@pytest.mark.parametrize(("ending", "kind"), [("maxTokens", "maxTokens"), ("contextWindow", "contextFull")])
def test_reaching_a_callers_lower_cap_is_not_a_full_context(server, chat, ending, kind):
    chat.fields["max_tokens"] = 1000
    server.script(say("Let me") + fault(ending))
    assert chat.failure().kind == kind


def test_nothing_from_the_environment_reaches_a_local_server(server, make_account, monkeypatch):
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", "stray")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "api-key: stray")
    account = make_account()
    update(account, provider="openai", base_url=server.url)
    server.script(say("Hi."))
    Chat(account).send()
    assert "stray" not in str(server.visits)
    assert "authorization" not in server.visits[0][1]


def test_with_no_address_nothing_is_called(make_account, server, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    assert "address" in str(Chat(make_account(provider="openai")).failure())
    assert not server.visits
