import json
import os
import site
import sysconfig
import venv
from pathlib import Path

import pytest

from codaro_jupyter.workspace.environment import venv_python
from tests.browser.lab import Lab, chromium, lab_server, require_chromium
from tests.lessons import cases, section
from tests.loopback.anthropic_api import AnthropicApi
from tests.wheels import build_wheel, install_only_from

STARTER = "def double(n):\n    ..."
DOUBLE = "def double(n):\n    return n * 2"
# Tests share one notebook and its kernel, and each has a card to itself.
CARDS = ["copied", "deleted", "retyped", "unchecked", "unsaved", "reset", "endless", "solution", "keys", "asked"]


def _double(name):
    return section(
        name, cases("double(3)", timeoutSeconds=1), DOUBLE, STARTER, exercise={"hints": ["What is twice three?"]}
    )


LESSONS = [
    {"meta": {"id": "cards", "title": "Cards"}, "sections": [_double(name) for name in CARDS]},
    {
        "meta": {"id": "short", "title": "Short"},
        "sections": [_double("first"), section("again", cases("double(5)"), exercise={"answerCell": False})],
    },
    {
        "meta": {"id": "needy", "title": "Needy", "packages": ["tiny-tool"]},
        "sections": [section("version", {"type": "output"}, "import tiny_tool\nprint(tiny_tool.VERSION)")],
    },
]


@pytest.fixture(scope="package")
def browser():
    require_chromium()
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def model_api():
    with AnthropicApi() as api:
        yield api


def _scratch_kernel(folder):
    """A kernel that sees the tests' packages, in an environment that an install may change."""
    venv.create(folder / "venv", symlinks=os.name != "nt")
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": folder / "venv"}))
    (packages / "tests.pth").write_text("\n".join(site.getsitepackages()), "utf-8")
    argv = [venv_python(folder / "venv"), "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    spec = folder / "kernels/python3/kernel.json"
    spec.parent.mkdir(parents=True)
    spec.write_text(json.dumps({"argv": argv, "display_name": "Python 3", "language": "python"}), "utf-8")


@pytest.fixture(scope="package")
def shared_lab(browser, model_api, tmp_path_factory):
    folder = tmp_path_factory.mktemp("lab")
    (folder / "curricula").mkdir()
    for lesson in LESSONS:
        (folder / f"curricula/{lesson['meta']['id']}.yaml").write_text(json.dumps(lesson), "utf-8")
    _scratch_kernel(folder / "jupyter")
    build_wheel(folder / "wheels", "tiny-tool", "1.0")
    env = {"ANTHROPIC_BASE_URL": model_api.url, "JUPYTER_PATH": str(folder / "jupyter")}
    with pytest.MonkeyPatch.context() as patch:
        install_only_from(patch, folder / "wheels")
        with lab_server(folder, env=env, args=[f"--CodaroApp.curricula={folder / 'curricula'}"]) as server:
            lab = Lab(browser, server).load()
            yield lab
            lab.close()


@pytest.fixture
def lab(shared_lab):
    """With the built-in teacher, in a new conversation."""
    shared_lab.change_settings(provider="builtin")
    shared_lab.command("codaro:new-conversation")
    return shared_lab


@pytest.fixture
def model(lab, model_api):
    """Claude teaches, from this script."""
    lab.change_settings(provider="anthropic", key=model_api.key)
    yield model_api
    assert (model_api.rejections, model_api.unused) == ([], 0)
