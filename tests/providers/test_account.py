import pytest
from pydantic import ValidationError

from codaro_jupyter.errors import InputError
from codaro_jupyter.providers.account import SettingsChange
from tests.providers.chat import update


def test_the_built_in_teacher_is_the_default_even_with_a_key_in_the_environment(api, make_account, tmp_path):
    account = make_account({"ANTHROPIC_API_KEY": api.key})
    view = account.view()
    assert account.provider() is account.named("builtin") is None
    assert (view.provider, view.key, view.environment_key) == ("builtin", None, None)
    assert view.sends[0].startswith("Nothing is sent")
    assert not api.visits
    assert not (tmp_path / "data").exists()


def test_a_model_is_chosen_from_the_most_particular_source(make_account, monkeypatch):
    def guide(argument=None, **settings):
        return make_account(provider="anthropic", **settings).provider("guide", argument).model

    seen = [guide()]
    monkeypatch.setenv("AI_MODEL_DEFAULT", "any module")
    seen.append(guide())
    monkeypatch.setenv("AI_MODEL_GUIDE", "this module")
    seen += [guide(), guide(models={"guide": "operator"})]
    update(make_account(provider="anthropic"), models={"guide": " user ", "teacher": ""})
    seen += [guide(models={"guide": "operator"}), guide("argument")]
    assert seen == ["claude-opus-4-8", "any module", "this module", "operator", "user", "argument"]
    assert make_account(provider="anthropic").view().model_in_use == "any module"


def test_each_provider_remembers_its_own_models(make_account):
    account = make_account()
    update(account, provider="openai", models={"default": "small"})
    assert update(account, provider="anthropic").model_in_use == "claude-opus-4-8"
    assert update(account, provider="openai").model_in_use == "small"


def test_two_processes_keep_each_others_changes(make_account):
    one, other = make_account(), make_account()
    one.view(), other.view()
    update(one, provider="anthropic")
    update(other, monthly_token_limit=500)
    assert one.view() == other.view()
    assert (one.view().provider, one.view().monthly_token_limit) == ("anthropic", 500)


def test_the_view_says_where_things_go_and_whether_that_is_encrypted(make_account):
    account = make_account()
    local = update(account, provider="openai", base_url=" http://localhost:11434/ ")
    assert local.base_url == "http://localhost:11434/v1"
    assert local.base_url in local.sends[0]
    assert "not encrypted" not in local.sends[-1]
    assert "not encrypted" in update(account, base_url="http://models.invalid/v1").sends[-1]


@pytest.mark.parametrize(
    "change",
    [
        {"base_url": "localhost:11434"},
        {"base_url": "http://localhost:port/v1"},
        {"base_url": "http://me:secret@localhost/v1"},
        {"base_url": "http://localhost/v1?key=secret"},
        {"base_url": "sk-secret"},
        {"models": {"tutor": "small"}},
        {"models": {"teacher": "sk-secret-0123456789abcdef"}},
        {"monthly_token_limit": -1},
        {"key": "secret", "forget_key": True},
        {"key": "secret with spaces"},
        {"key": "secret한글"},
        {"accept_environment_key": True},
    ],
)
def test_a_bad_change_changes_nothing_and_quotes_no_secret(api, make_account, change):
    account = make_account()
    before = account.view()
    with pytest.raises(InputError) as caught:
        update(account, provider="anthropic", **change)
    assert "secret" not in str(caught.value)
    assert account.view() == before
    assert not api.visits


def test_a_change_never_prints_its_key():
    assert "secret" not in repr(SettingsChange(key="secret"))
    with pytest.raises(ValidationError) as caught:
        SettingsChange.model_validate({"apiKey": "secret"})
    assert "secret" not in str(caught.value)


def test_a_user_can_lower_the_operators_limit_but_not_raise_it(make_account):
    update(make_account(), monthly_token_limit=9000)
    account = make_account(monthly_token_limit=1000)
    assert account.view().monthly_token_limit == 1000
    for limit in (0, 1001):
        with pytest.raises(InputError, match="1,000"):
            update(account, monthly_token_limit=limit)
    assert update(account, monthly_token_limit=400).monthly_token_limit == 400
