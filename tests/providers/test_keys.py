import logging
import os
import subprocess
import sys

import keyring
import pytest

from codaro_jupyter.errors import InputError
from codaro_jupyter.providers.keys import masked, take_environment_keys
from tests.loopback.anthropic_api import KEY, fault, say
from tests.loopback.openai_api import OpenAIApi
from tests.providers.chat import Chat, update


@pytest.fixture
def system_keyring(monkeypatch):
    class Keyring(dict):
        priority = 5

        def set_password(self, service, name, password):
            self[service, name] = password

        def get_password(self, service, name):
            return self.get((service, name))

        def delete_password(self, service, name):
            del self[service, name]

    backend = Keyring(other="application")
    monkeypatch.setattr(keyring.core, "_keyring_backend", backend)
    return backend


def on_disk(folder):
    return b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())


def test_keys_are_taken_out_of_what_a_kernel_inherits(monkeypatch):
    keys = dict.fromkeys(["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "OPENAI_API_KEY", "VOYAGE_API_KEY"], KEY)
    for name in keys:
        monkeypatch.setenv(name, KEY)
    assert take_environment_keys() == keys
    assert KEY not in os.environ.values()


def test_start_up_imports_nothing_heavy(tmp_path):
    code = """
import sys
import codaro_jupyter.providers.keys
assert "pydantic" not in sys.modules
from codaro_jupyter.providers.account import Account
from codaro_jupyter.settings import CodaroApp
account = Account(CodaroApp(data_dir=sys.argv[1], provider="anthropic"))
account.view(), account.provider(), account.usage()
print(*sys.modules.keys() & {"anthropic", "openai", "httpx2", "duckdb", "keyring", "cryptography"})
"""
    assert subprocess.check_output([sys.executable, "-c", code, tmp_path], encoding="utf-8").split() == []


def test_a_short_key_shows_nothing():
    assert (masked("password"), masked(KEY)) == ("••••", "••••WXYZ")


def test_a_pasted_key_is_checked_once_and_stored_encrypted(api, make_account, tmp_path, caplog):
    caplog.set_level(logging.DEBUG)
    view = update(make_account(), provider="anthropic", key=f" {KEY}\n")
    assert view.key.as_json() == {"masked": "••••WXYZ", "source": "file", "status": "ok"}
    api.script(say("Hi."))
    restarted = make_account()
    Chat(restarted).send()
    assert [path for path, _ in api.visits].count("/v1/models") == 1
    assert restarted.usage().latest[0].key_source == "file"
    assert b'"v1:' in on_disk(tmp_path)
    assert KEY[3:-4] not in caplog.text + view.model_dump_json() + str(on_disk(tmp_path)) + str(os.environ)
    if os.name == "posix":
        assert {path.stat().st_mode & 0o077 for path in (tmp_path / "data/keys").iterdir()} == {0}
    assert update(restarted, forget_key=True).key is None
    assert not list((tmp_path / "data/keys").iterdir())


def test_the_system_keyring_is_preferred_and_left_clean(api, make_account, system_keyring, tmp_path):
    update(make_account(), provider="anthropic", key=KEY)
    assert update(make_account(), key=KEY).key.source == "keyring"
    assert list(system_keyring.values()) == ["application", KEY]
    api.script(say("Hi."))
    Chat(make_account()).send()
    assert KEY.encode() not in on_disk(tmp_path)
    update(make_account(), forget_key=True)
    assert list(system_keyring.values()) == ["application"]


def test_a_plain_text_keyring_is_passed_over(make_account, system_keyring):
    system_keyring.priority = 0.5
    assert update(make_account(), provider="anthropic", key=KEY).key.source == "file"
    assert KEY not in system_keyring.values()


def test_a_wrong_key_does_not_replace_a_working_one(make_account):
    account = make_account()
    before = update(account, provider="anthropic", key=KEY)
    with pytest.raises(InputError, match="not saved"):
        update(account, key="sk-wrong")
    assert account.view() == before


def test_a_damaged_key_asks_to_be_pasted_again(api, make_account, tmp_path):
    update(make_account(), provider="anthropic", key=KEY)
    next((tmp_path / "data/keys").glob("*.secret")).write_bytes(bytes(32))
    error = Chat(make_account({"ANTHROPIC_API_KEY": KEY}, provider="anthropic")).failure()
    assert (error.kind, api.requests) == ("key", [])
    assert "paste the key again" in str(error)


def test_an_environment_key_is_offered_and_unused_until_accepted(api, make_account):
    account = make_account({"ANTHROPIC_API_KEY": KEY})
    view = update(account, provider="anthropic")
    assert (view.key, view.environment_key) == (None, "••••WXYZ")
    assert Chat(account).failure().kind == "key"
    assert not api.visits
    view = update(account, accept_environment_key=True)
    assert (view.key.source, view.environment_key) == ("environment", None)
    api.script(say("Hi."))
    assert Chat(account).send().message.text == "Hi."
    assert make_account({"ANTHROPIC_API_KEY": "another key"}).view().key is None
    assert update(account, forget_key=True).environment_key == "••••WXYZ"


def test_naming_a_provider_accepts_its_environment_key_for_that_run_only(api, make_account, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_AUTH_TOKEN", KEY)
    account = make_account()
    monkeypatch.setattr(account, "provider", lambda model: account.named("anthropic", "guide", model))
    api.script(say("Hi."))
    assert Chat(account, "claude-haiku-4-5").send().message.text == "Hi."
    assert update(account, provider="anthropic").key is None


def test_a_401_marks_the_key_failed_everywhere_and_no_other_is_tried(api, make_account):
    def process():
        return make_account({"ANTHROPIC_API_KEY": "the operator's"}, provider="anthropic")

    one, other = process(), process()
    update(one, key=KEY)
    api.script(fault("key"), say("Hi."))
    assert Chat(one).failure().kind == "key"
    visits = len(api.visits)
    assert other.view().key.status == "failed"
    assert Chat(other).failure().kind == "key"
    assert len(api.visits) == visits
    assert update(other, key=KEY).key.status == "ok"
    assert Chat(one).send().message.text == "Hi."


def test_a_failed_environment_key_can_be_tried_again(api, account):
    api.script(fault("key"))
    Chat(account).failure()
    assert (account.view().key.status, account.view().environment_key) == ("failed", "••••WXYZ")
    assert update(account, accept_environment_key=True).key.status == "ok"


@pytest.mark.parametrize("giving", [{"key": KEY}, {"accept_environment_key": True}])
def test_a_key_never_follows_a_change_of_address(make_account, giving):
    account = make_account({"OPENAI_API_KEY": KEY})
    with OpenAIApi(KEY) as first, OpenAIApi() as second:
        update(account, provider="openai", base_url=first.url, **giving)
        assert update(account, base_url=second.url).key is None
        second.script(say("Hi."))
        Chat(account).send()
        assert KEY not in str(second.visits)
        assert update(account, base_url=first.url).key.status == "ok"


def test_a_claude_key_never_follows_a_change_of_address(api, make_account, monkeypatch):
    account = make_account()
    update(account, provider="anthropic", key=KEY)
    monkeypatch.setenv("ANTHROPIC_BASE_URL", api.url + "/elsewhere")
    assert Chat(account).failure().kind == "key"
    assert len(api.visits) == 1


def test_an_operators_key_stays_with_the_operators_server(make_account):
    with OpenAIApi(KEY) as operators, OpenAIApi() as users:
        account = make_account({"OPENAI_API_KEY": KEY}, provider="openai", base_url=operators.url)
        assert account.view().key.source == "environment"
        view = update(account, base_url=users.url)
        assert (view.key, view.environment_key) == (None, None)
        with pytest.raises(InputError):
            update(account, accept_environment_key=True)
        assert not users.visits
