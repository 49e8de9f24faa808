"""JupyterHub with the class service. `jupyter codaro hub try` runs this file as it is.

For a real Hub, copy parts 1 and 2 into your own configuration and leave out part 3.
"""

import os
import socket
import sys
from pathlib import Path

c = get_config()  # noqa: F821

# 1. The classes. A class is a group whose name starts with "class-", and its members are its learners.

CLASSES = {
    "class-a": {"title": "Python, Mondays", "teachers": ["teacher-a"], "learners": ["learner-1", "learner-2"]},
    "class-b": {"title": "Python, Thursdays", "teachers": ["teacher-b"], "learners": ["learner-3", "learner-4"]},
}
ADMINISTRATORS = ["operator"]

# 2. The service, its scopes and who has them.

SERVICE_URL = f"http://127.0.0.1:{os.environ.get('CODARO_SERVICE_PORT', 10101)}"
ACCESS = "access:services!service=codaro"
LEARN, TEACH, ADMIN = "custom:codaro:learn", "custom:codaro:teach", "custom:codaro:admin"
# The platform's key goes to the service alone. Never put it in c.Spawner.environment.
SERVICE_VARIABLES = ("ANTHROPIC_", "OPENAI_", "AI_MODEL_")

c.JupyterHub.custom_scopes = {
    LEARN: {"description": "Receive assignments, send one's own progress and work, and use the class's model"},
    TEACH: {"description": "See a class, assign lessons to it and set up its model"},
    ADMIN: {"description": "Teach every class, grant the platform's key, set limits and see monitoring"},
}
c.JupyterHub.services = [
    {
        "name": "codaro",
        "url": SERVICE_URL,
        "command": [sys.executable, "-m", "codaro_jupyter.cli", "hub", "serve", "--data", str(Path.cwd() / "service")],
        "environment": {name: value for name, value in os.environ.items() if name.startswith(SERVICE_VARIABLES)},
        "oauth_client_allowed_scopes": [LEARN, TEACH, ADMIN],
        "oauth_no_confirm": True,
    }
]
c.JupyterHub.load_groups = {
    name: {"users": one["learners"], "properties": {"title": one["title"]}} for name, one in CLASSES.items()
}
c.JupyterHub.load_roles = [
    {"name": "codaro-service", "scopes": ["list:groups", "read:groups"], "services": ["codaro"]},
    {"name": "user", "scopes": ["self", ACCESS, LEARN]},
    {"name": "codaro-administrator", "scopes": [ADMIN], "users": ADMINISTRATORS},
    *(
        {"name": f"teach-{name}", "scopes": [f"{TEACH}!group={name}"], "users": one["teachers"]}
        for name, one in CLASSES.items()
    ),
]
# A server's token gets only those of these that its user has. The first two are JupyterHub's own default.
c.Spawner.server_token_scopes = ["users:activity!user", "access:servers!server", ACCESS, LEARN, TEACH, ADMIN]
# Where users' servers find the service. If they run on other machines, use the Hub's public address for SERVICE_URL here.
c.Spawner.environment = {"CODARO_SERVICE_URL": f"{SERVICE_URL}/services/codaro"}

# 3. FOR TRYING THINGS OUT ONLY. Everyone shares one password and runs as your own system account, so anyone who
# signs in can read everyone's files, the hidden tests and the keys. It listens on this computer only.


def free_port(given=set()):  # noqa: B006
    """Never the same twice: a port is still free while the server that was given it starts."""
    while True:
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        if port not in given:
            given.add(port)
            return port


c.JupyterHub.log_level = "WARN"
# The proxy that `hub-try` installs would give up on a request, such as a package install, after 20 seconds.
c.ConfigurableHTTPProxy.command = ["configurable-http-proxy", "--proxy-timeout=1800000"]
c.ConfigurableHTTPProxy.log_level = "error"
c.JupyterHub.bind_url = f"http://127.0.0.1:{os.environ['CODARO_TRIAL_PORT']}"
c.JupyterHub.hub_bind_url = f"http://127.0.0.1:{free_port()}"
c.ConfigurableHTTPProxy.api_url = f"http://127.0.0.1:{free_port()}"
c.Spawner.pre_spawn_hook = lambda spawner: setattr(spawner, "port", free_port())
c.JupyterHub.authenticator_class = "shared-password"
c.SharedPasswordAuthenticator.user_password = Path("trial-password").read_text("utf-8").strip()
c.Authenticator.allowed_users = {
    *ADMINISTRATORS,
    *(user for one in CLASSES.values() for user in one["teachers"] + one["learners"]),
}
c.JupyterHub.template_vars = {
    "announcement": "This Hub is only for trying things out. Everyone shares one password and one system account."
}
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = str(Path.cwd() / "homes" / "{username}")
c.Spawner.ip = "127.0.0.1"
c.Spawner.args = ["--allow-root", "--Application.log_level=WARN", "--ServerApp.log_level=WARN"]
c.Spawner.http_timeout = 120
