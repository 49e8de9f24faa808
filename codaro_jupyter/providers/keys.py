"""Keys in the server's environment. This is imported at start-up, so it needs the standard library alone."""

import os
from collections.abc import Mapping

_VARIABLES = {
    "anthropic": ("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"),
    "openai": ("OPENAI_API_KEY",),
    "voyage": ("VOYAGE_API_KEY",),
}
HUB_VARIABLES = ("CODARO_SERVICE_URL", "JUPYTERHUB_API_TOKEN", "JUPYTERHUB_USER")


def take_environment_keys() -> dict[str, str]:
    """Remove the keys from this process's environment, so that no kernel inherits them, and return them.

    What leads to the class service comes along, and stays where it is: the Hub's own extension needs it.
    """
    hub = {name: os.environ[name] for name in HUB_VARIABLES if name in os.environ}
    return hub | {name: os.environ.pop(name) for names in _VARIABLES.values() for name in names if name in os.environ}


def environment_key(provider: str, environment: Mapping[str, str]) -> str | None:
    return next((key for name in _VARIABLES.get(provider, ()) if (key := environment.get(name, "").strip())), None)


def masked(key: str) -> str:
    """Enough to tell two keys apart, and nothing at all of a short one."""
    return "••••" + (key[-4:] if len(key) >= 20 else "")
