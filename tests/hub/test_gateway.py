import asyncio
import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from codaro_jupyter.providers.account import Account
from codaro_jupyter.providers.base import ProviderError, Request, UserMessage
from codaro_jupyter.settings import CodaroApp
from tests.hub.coursework import sync_once
from tests.hub.live_hub import A, B, SideService, eventually
from tests.loopback.anthropic_api import AnthropicApi
from tests.loopback.model_server import KEY, delay, fault, say
from tests.loopback.openai_api import OpenAIApi

OWN_KEY = "sk-the-class-own-0123456789abcdefOWN1"


@pytest.fixture(scope="module")
def upstream():
    with AnthropicApi() as api:
        yield api


@pytest.fixture(scope="module")
def service(hub, upstream, tmp_path_factory):
    env = {"ANTHROPIC_BASE_URL": upstream.url, "ANTHROPIC_API_KEY": KEY, "AI_MODEL_GUIDE": "claude-for-guides"}
    with SideService(hub, tmp_path_factory.mktemp("gateway"), env, ["--monthly-token-limit", "9000000"]) as service:
        yield service


def change(service, user, class_id, **settings):
    return service.ask(user, "change_gateway", {"classId": class_id, **settings})


def body(class_id, text="Hello", **request):
    return {"classId": class_id, "request": {"system": "Teach.", "tools": [], "messages": [{"text": text}], **request}}


def call(service, user, class_id, text="Hello", **request):
    """The failure's kind, or `ok`."""
    last = json.loads(service.post(user, "model", body(class_id, text, **request)).text.splitlines()[-1])
    return last["failure"]["kind"] if last["failure"] else "ok"


def test_it_is_off_until_enabled_and_only_an_administrator_grants_the_platforms_key(service, upstream):
    assert service.ask("learner-1", "status")["offer"] is None
    assert call(service, "learner-1", A) == "key"
    assert "no key" in change(service, "teacher-a", A, enabled=True)["obstacle"]
    assert call(service, "learner-1", A) == "key"
    for setting in ({"platformKey": True}, {"classLimit": 0}):
        assert service.post("teacher-a", "change_gateway", {"classId": A, **setting}).status_code == 403
    assert upstream.requests == []


def test_a_learners_server_uses_the_classs_model_with_no_key_and_is_monitored(service, upstream, tmp_path):
    change(service, "operator", A, enabled=True, platformKey=True, models={"teacher": "claude-for-class-a"})
    account = Account(CodaroApp(data_dir=str(tmp_path)), service.environment("learner-1"))
    assert account.provider() is None
    sync_once(service, "learner-1", tmp_path)
    assert (account.view().provider, account.provider("guide").model) == ("hub", "claude-for-guides")
    upstream.script(say("Hello \u2028 there"), fault("overloaded"))

    async def ask(trace_id):
        request = Request(
            "Teach.", [], [UserMessage(text="my private question")], "teacher", "p1", trace_id, {"run": False}
        )
        try:
            return [piece async for piece in account.provider().stream(request)]
        finally:
            await account.close()

    *pieces, reply = asyncio.run(ask("first"))
    assert (len(pieces) > 1, "".join(pieces), reply.message.text) == (True, "Hello \u2028 there", "Hello \u2028 there")
    assert upstream.requests[-1]["model"] == "claude-for-class-a"
    with pytest.raises(ProviderError, match="busy"):
        asyncio.run(ask("second"))
    account.rate("first", "down", "my private comment")
    sync_once(service, "learner-1", tmp_path)
    service.ask("learner-2", "add_thumbs", {"thumbs": {"first": "up"}})

    seen = service.ask("operator", "monitoring")
    [row] = seen["rows"]
    assert (row["module"], row["model"], row["promptVersion"]) == ("teacher", "claude-for-class-a", "p1")
    assert [row[name] for name in ("turns", "failedTurns", "toolFailures", "thumbsUp", "thumbsDown")] == [2, 1, 2, 0, 1]
    assert (seen["platformTokens"], seen["ownTokens"]) == (reply.usage.total, 0)
    assert [error["outcome"] for error in seen["errors"]] == ["overloaded"]
    assert not any(b"my private" in file.read_bytes() for file in service.data.glob("classes.duckdb*"))
    assert not any(KEY.encode() in file.read_bytes() for file in tmp_path.rglob("*") if file.is_file())


def test_a_classs_own_key_is_checked_sealed_rotated_and_never_falls_back(service, upstream, monkeypatch):
    change(service, "operator", B, enabled=True, platformKey=True)
    refused = service.post("teacher-b", "change_gateway", {"classId": B, "key": OWN_KEY, "enabled": False})
    assert (refused.status_code, OWN_KEY in refused.text) == (400, False)
    monkeypatch.setattr(upstream, "key", OWN_KEY)
    view = change(service, "teacher-b", B, key=OWN_KEY)
    assert (view["enabled"], view["key"]) == (True, {"masked": "••••OWN1", "status": "ok"})
    assert service.ask("operator", "rotate_secret") == {"keys": 1}
    assert [file.name for file in (service.data / "secrets").iterdir()] == ["k2.secret"]
    assert not any(OWN_KEY.encode() in file.read_bytes() for file in service.data.rglob("*") if file.is_file())
    service.stop()
    service.start()
    upstream.script(say("On the class's key"))
    assert call(service, "learner-3", B) == "ok"

    monkeypatch.setattr(upstream, "key", KEY)
    assert call(service, "learner-3", B) == "key"
    visits = len(upstream.visits)
    assert (call(service, "learner-3", B), len(upstream.visits)) == ("key", visits)
    view = service.ask("teacher-b", "gateway", {"classId": B})
    assert (view["key"]["status"], view["platformTokens"], view["ownTokens"] > 0) == ("failed", 0, True)
    assert [(n["kind"], n["classId"]) for n in service.ask("operator", "monitoring")["notices"]] == [("keyFailed", B)]
    assert OWN_KEY not in service.log.read_text("utf-8")


def test_limits_hold_under_concurrent_calls_and_the_administrator_is_told(service, upstream):
    change(
        service, "operator", B, enabled=True, platformKey=True, forgetKey=True, classLimit=60_000, learnerLimit=40_000
    )

    def fill_the_cap(request):
        return delay(0.05) + say("x" * 4 * min(request["max_tokens"] - 20, 500))

    upstream.script(*[fill_the_cap] * 30)
    learners = ["learner-3", "learner-4"] * 15
    with ThreadPoolExecutor(30) as pool:
        outcomes = list(pool.map(lambda n: call(service, learners[n], B, f"{n} " + "word " * 2000), range(30)))
    upstream._script.clear()
    view = service.ask("operator", "gateway", {"classId": B})
    assert set(outcomes) == {"ok", "limit"}
    assert 45_000 < view["platformTokens"] + view["ownTokens"] <= 60_000
    assert all(learner["tokens"] <= 40_000 for learner in view["heaviest"])
    notices = service.ask("operator", "monitoring")["notices"]
    assert sum((n["kind"], n["classId"], n["learner"]) == ("reached", B, "") for n in notices) == 1

    service.ask("operator", "erase_learner", {"classId": B, "learner": "learner-4"})
    assert service.ask("operator", "gateway", {"classId": B})["platformTokens"] == view["platformTokens"]


def test_one_learners_limit_leaves_the_others_theirs(service, upstream):
    change(service, "operator", A, enabled=True, platformKey=True, learnerLimit=8000)
    upstream.script(say("x" * 25_000), say("Still here"))
    assert [call(service, user, A) for user in ("learner-2", "learner-2", "learner-1")] == ["ok", "limit", "ok"]
    assert upstream.requests[-1]["max_tokens"] < 8000
    assert ("reached", "learner-2") in [
        (n["kind"], n["learner"]) for n in service.ask("operator", "monitoring")["notices"]
    ]


def test_the_platforms_limit_holds_over_all_classes_under_concurrent_calls(hub, upstream, tmp_path):
    env = {"ANTHROPIC_BASE_URL": upstream.url, "ANTHROPIC_API_KEY": KEY}
    with SideService(hub, tmp_path, env, ["--monthly-token-limit", "30000"]) as service:
        for class_id in (A, B):
            change(service, "operator", class_id, enabled=True, platformKey=True)
        upstream.script(*[lambda request: say("x" * 4 * min(request["max_tokens"] - 20, 3000))] * 16)
        with ThreadPoolExecutor(16) as pool:
            outcomes = list(pool.map(lambda who: call(service, *who), [("learner-1", A), ("learner-3", B)] * 8))
        upstream._script.clear()
        assert set(outcomes) == {"ok", "limit"}
        assert 24_000 < service.ask("operator", "monitoring")["platformTokens"] <= 30_000
        notices = service.ask("operator", "status")["notices"]
        assert sorted((n["kind"], n["classId"], n["percent"]) for n in notices) == [
            ("near", "", 80),
            ("reached", "", 100),
        ]
        assert service.ask("teacher-a", "status")["notices"] == []


def test_a_local_models_replies_stay_capped_after_one_request_left_no_room_for_a_cap(hub, tmp_path):
    with (
        OpenAIApi(dialect="vllm", context_tokens=12_000) as local,
        SideService(hub, tmp_path, args=["--provider", "openai", "--base-url", local.url]) as service,
    ):
        change(service, "operator", A, enabled=True, platformKey=True, models={"default": "small"})
        local.script(say("Long"), say("Short"))
        assert call(service, "learner-1", A, "x" * 44_000) == "ok"
        assert "max_tokens" not in local.requests[-1]
        change(service, "teacher-a", A, learnerLimit=4000)
        assert call(service, "learner-2", A) == "ok"
        assert local.requests[-1]["max_tokens"] < 4000


def test_a_call_that_is_hung_up_on_is_still_charged(service, upstream):
    before = change(service, "operator", A, enabled=True, platformKey=True, learnerLimit=0)["platformTokens"]
    upstream.script(say("y" * 4000) + delay(never := threading.Event()))
    headers = {"Authorization": f"token {service.token('learner-1')}"}
    with service.http.stream("POST", f"{service.service_url}/api/model", json=body(A), headers=headers) as response:
        lines = response.iter_lines()
        assert sum(len(json.loads(next(lines))["text"]) for _n in range(500)) > 3000
    eventually(lambda: service.ask("operator", "gateway", {"classId": A})["platformTokens"] > before + 750)
    never.set()
