"""The other tests mean something only if the stand-in refuses what the real API refuses."""

import anthropic
import pytest

from tests.loopback.anthropic_api import call, say, think


def send(api, body, key=None):
    client = anthropic.Anthropic(api_key=key or api.key, base_url=api.url, max_retries=0)
    with client, client.messages.stream(**body) as stream:
        return [block.to_dict() for block in stream.get_final_message().content]


@pytest.fixture
def body(api):
    """A valid third request, after two rounds of thinking and calling."""
    body = {
        "model": "claude-opus-4-8",
        "max_tokens": 1000,
        "thinking": {"type": "adaptive"},
        "system": "You teach.",
        "tools": [{"name": "read-cells", "description": "Read.", "input_schema": {"type": "object"}}],
        "messages": [{"role": "user", "content": [{"type": "text", "text": "Hello"}]}],
    }
    for _ in range(2):
        api.script(think("Hmm") + think() + call("read-cells"))
        reply = send(api, body)
        result = {"type": "tool_result", "tool_use_id": reply[-1]["id"], "content": "{}"}
        body["messages"] += [{"role": "assistant", "content": reply}, {"role": "user", "content": [result]}]
    api.script(say("Done."))
    return body


def content(body, at):
    return body["messages"][at]["content"]


def without_thinking(body, *places):
    for at in places:
        del content(body, at)[:2]


TEXT = {"type": "text", "text": "Also"}
BREAKS = {
    "unanswered call": (lambda b: b["messages"][4].update(content=[TEXT]), "without `tool_result`"),
    "result for no call": (lambda b: content(b, 4)[0].update(tool_use_id="x"), "unexpected `tool_use_id`"),
    "two results": (lambda b: content(b, 4).extend(content(b, 4)), "single result"),
    "text before results": (lambda b: content(b, 4).insert(0, TEXT), "come first"),
    "empty error": (lambda b: content(b, 4)[0].update(content="", is_error=True), "cannot be empty"),
    "status and is_error": (lambda b: content(b, 4)[0].update(status="failed", is_error=True), "exclude"),
    "blank text": (lambda b: content(b, 4).append({"type": "text", "text": " "}), "non-whitespace"),
    "empty message": (lambda b: b["messages"].append({"role": "user", "content": []}), "non-empty"),
    "prefill": (lambda b: b["messages"].append({"role": "assistant", "content": "So"}), "prefill"),
    "changed system": (lambda b: b.update(system="You teach!"), "different conversation"),
    "changed tool": (lambda b: b["tools"][0].update(description="Look."), "different conversation"),
    "changed question": (lambda b: content(b, 0)[0].update(text="Hi"), "different conversation"),
    "shortened result": (lambda b: content(b, 2)[0].update(content="…"), "different conversation"),
    "trimmed history": (lambda b: b["messages"].__delitem__(slice(1, 3)), "different conversation"),
    "altered thinking": (lambda b: content(b, 3)[0].update(thinking="Hm"), "Invalid `signature`"),
    "dropped empty thinking": (lambda b: content(b, 3).pop(1), "cannot be dropped"),
    "dropped latest thinking": (lambda b: without_thinking(b, 3), "cannot be dropped"),
    "dropped earlier thinking": (lambda b: without_thinking(b, 1), "different conversation"),
    "tool name with a dot": (lambda b: b["tools"][0].update(name="read.cells"), "not allowed"),
    "property with a space": (lambda b: b["tools"][0]["input_schema"].update(properties={"a b": {}}), "not allowed"),
    "invalid schema": (lambda b: b["tools"][0]["input_schema"].update(required=True), "draft 2020-12"),
    "thinking at the end": (lambda b: content(b, 3).pop(), "final block"),
    "forced tool": (lambda b: b.update(tool_choice={"type": "any"}), "forced"),
    "temperature": (lambda b: b.update(extra_body={"temperature": 0}), "Extra inputs"),
    "thinking the model lacks": (lambda b: b.update(model="claude-haiku-4-5"), "not supported"),
    "five breakpoints": (
        lambda b: content(b, 4).extend([TEXT | {"cache_control": {"type": "ephemeral"}}] * 5),
        "At most 4",
    ),
}


@pytest.mark.parametrize("name", BREAKS)
def test_it_rejects(api, body, name):
    change, reason = BREAKS[name]
    change(body)
    with pytest.raises(anthropic.BadRequestError, match=reason):
        send(api, body)
    assert len(api.rejections) == api.unused == 1


def test_it_rejects_a_wrong_key_and_a_full_context(api, body):
    with pytest.raises(anthropic.AuthenticationError):
        send(api, body, key="wrong")
    api.context_tokens = 10
    with pytest.raises(anthropic.BadRequestError, match="prompt is too long"):
        send(api, body)


@pytest.mark.parametrize(
    "change",
    [
        lambda b: content(b, 4).append(TEXT),
        lambda b: content(b, 0)[0].update(cache_control={"type": "ephemeral"}),
        lambda b: b.update(model="claude-sonnet-5-6"),
        lambda b: (without_thinking(b, 1, 3), b.update(system="Changed.")),
    ],
    ids=["appending", "a moved breakpoint", "another model", "no thinking at all"],
)
def test_it_accepts(api, body, change):
    change(body)
    assert send(api, body)[-1]["text"] == "Done."
