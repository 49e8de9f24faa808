import pytest

from tests.hub.live_hub import LiveHub, SideService
from tests.loopback.anthropic_api import AnthropicApi


@pytest.fixture(scope="package")
def platform():
    with AnthropicApi() as api:
        yield api


@pytest.fixture(scope="package")
def hub(tmp_path_factory, platform):
    env = {"ANTHROPIC_BASE_URL": platform.url, "ANTHROPIC_API_KEY": platform.key}
    with LiveHub(tmp_path_factory.mktemp("hub"), env) as hub:
        yield hub


@pytest.fixture(scope="module")
def service(hub, tmp_path_factory):
    with SideService(hub, tmp_path_factory.mktemp("side")) as service:
        yield service
