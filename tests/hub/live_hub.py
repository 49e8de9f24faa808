"""A real JupyterHub, started by the documented command on the documented file, and more services beside it."""

import json
import os
import secrets
import signal
import socket
import subprocess
import sys
from functools import cache, partial
from pathlib import Path

import httpx2
import psutil

from codaro_jupyter.paths import bundled
from codaro_jupyter.providers.hub_link import HubLink
from tests import live

A, B = "hub.class-a", "hub.class-b"
_ADDED = """
load_subconfig({documented!r})
c.JupyterHub.services += [{{"name": "tests", "api_token": {token!r}}}]
c.JupyterHub.load_roles += [
    {{"name": "tests", "scopes": ["tokens", "admin:users", "admin:groups", "admin:servers"], "services": ["tests"]}}
]
c.Authenticator.allowed_users |= {{"outsider"}}
c.Spawner.args += ["--LabApp.expose_app_in_browser=True", "--LabApp.news_url=None", "--LabApp.extension_manager=readonly"]
c.Spawner.args += ["--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
c.Spawner.environment |= {environment!r}
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


eventually = partial(live.eventually, seconds=90)
"""A Hub has several processes to wait for."""


class _Process:
    process = None

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.stop()
            raise

    def __exit__(self, *exception):
        self.stop()

    def _run(self, arguments, env):
        self.log.parent.mkdir(parents=True, exist_ok=True)
        with self.log.open("ab") as log:
            command = [sys.executable, "-m", "codaro_jupyter.cli", "hub", *map(str, arguments)]
            self.process = subprocess.Popen(
                command, env=os.environ | env, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )
        eventually(self._is_up, seconds=180)
        return self

    def _is_up(self):
        assert self.process.poll() is None, self.log.read_text("utf-8")[-4000:]
        try:
            return self.http.post(f"{self.service_url}/api/status").status_code == 401
        except httpx2.TransportError:
            return False

    def stop(self, how=signal.SIGTERM):
        if self.process:
            self.process.send_signal(how)
            try:
                self.process.wait(60)
            finally:
                self.process.kill()

    def post(self, user, operation, body=None):
        headers = {"Authorization": f"token {self.token(user)}"}
        return self.http.post(f"{self.service_url}/api/{operation}", json=body or {}, headers=headers)

    def ask(self, user, operation, body=None):
        response = self.post(user, operation, body)
        assert response.status_code == 200, response.text
        return response.json()

    def environment(self, user):
        """What the Hub gives this user's server."""
        return {
            "CODARO_SERVICE_URL": self.service_url,
            "JUPYTERHUB_API_TOKEN": self.token(user),
            "JUPYTERHUB_USER": user,
        }

    def link(self, user):
        return HubLink.of(self.environment(user))


class LiveHub(_Process):
    def __init__(self, folder, env=None):
        self.folder, self.env, self.port = Path(folder), env or {}, free_port()
        self.url, self.log = f"http://127.0.0.1:{self.port}", self.folder / "hub.log"
        self.service_url = f"{self.url}/services/codaro"
        self.own_token = secrets.token_hex(16)
        self.http = httpx2.Client(trust_env=False, timeout=120)
        self.token = cache(self.new_token)

    def start(self):
        toasts = self.folder / "settings/@jupyterlab/apputils-extension/notification.jupyterlab-settings"
        toasts.parent.mkdir(parents=True)
        toasts.write_text(json.dumps({"fetchNews": "false"}), "utf-8")
        environment = {"JUPYTERLAB_SETTINGS_DIR": str(self.folder / "settings")}
        environment["PYTHON_KEYRING_BACKEND"] = "keyring.backends.fail.Keyring"
        documented = str(bundled("docs") / "jupyterhub_config.py")
        config = self.folder / "config.py"
        config.write_text(_ADDED.format(documented=documented, token=self.own_token, environment=environment), "utf-8")
        return self._run(["try", "--dir", self.folder, "--port", self.port, "--config", config], self.env)

    @property
    def password(self):
        return (self.folder / "trial-password").read_text("utf-8")

    def home_of(self, user):
        return self.folder / "homes" / user

    def data_of(self, user):
        return self.home_of(user) / ".local/share/jupyter/codaro"

    def servers_of(self, user):
        started = psutil.Process(self.process.pid).children()
        return [one for one in started if one.environ().get("JUPYTERHUB_USER") == user]

    def api(self, method, path, body=None):
        headers = {"Authorization": f"token {self.own_token}"}
        response = self.http.request(method, f"{self.url}/hub/api/{path}", json=body, headers=headers)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def new_token(self, user, **options):
        return self.api("POST", f"users/{user}/tokens", options)["token"]


class SideService(_Process):
    """The same service with a database of its own, for a test to kill and start again on the same port."""

    def __init__(self, hub, folder, env=None, args=()):
        self.data, self.log, self.http, self.token = folder / "service", folder / "service.log", hub.http, hub.token
        url = f"http://127.0.0.1:{free_port()}"
        self.service_url, self.args = f"{url}/services/codaro", args
        self.env = {
            "JUPYTERHUB_SERVICE_URL": url,
            "JUPYTERHUB_SERVICE_PREFIX": "/services/codaro/",
            "JUPYTERHUB_API_URL": f"{hub.url}/hub/api",
            "JUPYTERHUB_API_TOKEN": hub.own_token,
            "JUPYTERHUB_OAUTH_ACCESS_SCOPES": json.dumps(["access:services!service=codaro"]),
            **(env or {}),
        }

    def start(self):
        return self._run(["serve", "--data", self.data, *self.args], self.env)
