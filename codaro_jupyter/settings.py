"""Settings, shared by the server extension and the commands."""

import getpass
import os
from collections.abc import Mapping
from pathlib import Path

from traitlets import Bool, Dict, Enum, Float, Int, List, Unicode, default
from traitlets.config import Configurable

from codaro_jupyter import paths


class CodaroApp(Configurable):
    data_dir = Unicode(help="Where progress, conversations, keys and personal lessons are kept.").tag(config=True)
    curricula = List(Unicode(), help="More folders of lessons and taxonomy, beside the bundled and personal ones.").tag(
        config=True
    )
    language = Enum(["auto", "en", "ko"], "auto", help="The interface's language; auto follows JupyterLab.").tag(
        config=True
    )
    embeddings = Bool(
        False, help="Also search by meaning, with VOYAGE_API_KEY. Lessons and searches go to Voyage."
    ).tag(config=True)
    check_timeout_seconds = Float(5, min=0.1, help="The time for a check whose lesson sets none.").tag(config=True)
    check_memory_mb = Int(2048, min=64, help="The memory that one check may use.").tag(config=True)

    provider = Enum(
        ["builtin", "anthropic", "openai"],
        "builtin",
        help="Who teaches until the user chooses. Naming a provider here accepts its key in the environment.",
    ).tag(config=True)
    base_url = Unicode(help="The address of an OpenAI-compatible server, ending in /v1.").tag(config=True)
    models = Dict(Unicode(), help="A model id for each module, or for `default`.").tag(config=True)
    monthly_token_limit = Int(0, min=0, help="Model calls stop at this many tokens a month; 0 is no limit.").tag(
        config=True
    )
    deadline_seconds = Float(
        180, min=0.1, help="The longest that one model call may take; a draft gets three times that."
    ).tag(config=True)

    @default("data_dir")
    def _default_data_dir(self) -> str:
        return str(paths.data_dir())

    def voyage_key(self, environment: Mapping[str, str]) -> str | None:
        return environment.get("VOYAGE_API_KEY") if self.embeddings else None

    @property
    def data_path(self) -> Path:
        return Path(self.data_dir).expanduser()


def load_settings() -> CodaroApp:
    """The settings that a server would start with, for use outside one."""
    from jupyter_core.paths import jupyter_config_path
    from traitlets.config import Config
    from traitlets.config.loader import JSONFileConfigLoader, PyFileConfigLoader

    config = Config()
    for name in ("jupyter_config", "jupyter_server_config", "jupyter_lab_config", "jupyter_codaro_config"):
        for folder in reversed(jupyter_config_path()):
            for suffix, loader in ((".py", PyFileConfigLoader), (".json", JSONFileConfigLoader)):
                if (file := Path(folder, name + suffix)).is_file():
                    config.merge(loader(str(file)).load_config())
    return CodaroApp(config=config)


def user_name() -> str:
    """On a Hub, everyone's server may run as one system user."""
    return os.environ.get("JUPYTERHUB_USER") or getpass.getuser()
