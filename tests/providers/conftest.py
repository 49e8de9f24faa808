import os

import keyring
import keyring.backends.fail
import pytest

from codaro_jupyter.providers.account import Account
from codaro_jupyter.settings import CodaroApp
from tests.loopback.anthropic_api import AnthropicApi


@pytest.fixture(autouse=True)
def no_outside_keys(monkeypatch):
    for name in list(os.environ):
        if name.startswith(("ANTHROPIC_", "OPENAI_", "VOYAGE_", "AI_MODEL_")):
            monkeypatch.delenv(name)
    monkeypatch.setattr(keyring.core, "_keyring_backend", keyring.backends.fail.Keyring())


@pytest.fixture(autouse=True)
def api(no_outside_keys, monkeypatch):
    with AnthropicApi() as api:
        monkeypatch.setenv("ANTHROPIC_BASE_URL", api.url)
        yield api


@pytest.fixture
def make_account(tmp_path):
    """Accounts made in one test share a folder and nothing else, as two processes do."""

    def make(environment=None, **settings):
        return Account(CodaroApp(data_dir=str(tmp_path / "data"), **settings), environment)

    return make


@pytest.fixture
def account(make_account, api):
    return make_account({"ANTHROPIC_API_KEY": api.key}, provider="anthropic")
