import os

import pytest

from codaro_jupyter.checks.checker import Checker
from codaro_jupyter.sandbox.pool import Sandbox


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Tests that share a server run on one worker, so it starts once and they meet it in the same order every time."""
    for item in items:
        shared = "shared_lab" in item.fixturenames and not hasattr(item.module, "shared_lab")
        item.add_marker(pytest.mark.xdist_group("shared-lab" if shared else item.module.__name__))


@pytest.fixture(scope="session", autouse=True)
def _own_jupyter_folders(tmp_path_factory):
    """No test sees the user's data, settings, keyring or keys."""
    home = tmp_path_factory.mktemp("jupyter")
    with pytest.MonkeyPatch.context() as patch:
        for name in ("DATA", "CONFIG", "RUNTIME"):
            patch.setenv(f"JUPYTER_{name}_DIR", str(home / name.lower()))
        patch.setenv("PYTHON_KEYRING_BACKEND", "keyring.backends.fail.Keyring")
        for name in list(os.environ):
            if name.startswith(("ANTHROPIC_", "OPENAI_", "VOYAGE_", "AI_MODEL_")):
                patch.delenv(name)
        yield


@pytest.fixture(scope="session")
def checker(_own_jupyter_folders):
    with Sandbox() as sandbox:
        yield Checker(sandbox)
