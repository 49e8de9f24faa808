"""A real JupyterLab server in a process of its own."""

import json
import os
import secrets
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.request
from pathlib import Path

import websocket

_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def eventually(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "It did not happen in time."
        time.sleep(0.05)
    return found


def receive(socket, kind):
    while (message := json.loads(socket.recv()))["type"] != kind:
        pass
    return message


class LiveServer:
    """`data_dir` stands in for all of Jupyter's folders. After `stop`, `start` comes back on the same port.

    `prefix` is a command that ends by becoming the server.
    """

    def __init__(self, root, data_dir, base_url="/", env=None, args=(), prefix=()):
        self.root, self.data_dir, self.base_url, self.args = Path(root), Path(data_dir), base_url, list(args)
        self.prefix = list(prefix)
        self.token = secrets.token_hex(16)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}{base_url}"
        self.log = self.data_dir / "server.log"
        self.env = {
            **os.environ,
            "JUPYTER_DATA_DIR": str(self.data_dir),
            "JUPYTER_CONFIG_DIR": str(self.data_dir / "config"),
            "JUPYTER_RUNTIME_DIR": str(self.data_dir / "runtime"),
            "IPYTHONDIR": str(self.data_dir / "ipython"),
            "PYTHON_KEYRING_BACKEND": "keyring.backends.fail.Keyring",
            **(env or {}),
        }
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.stop()

    def start(self):
        for folder in (self.root, self.data_dir):
            folder.mkdir(parents=True, exist_ok=True)
        command = [
            *self.prefix,
            *(
                sys.executable,
                "-m",
                "jupyterlab",
                "--no-browser",
                "--allow-root",
                "--expose-app-in-browser",
                "--ip=127.0.0.1",
            ),
            *(f"--port={self.port}", "--ServerApp.port_retries=0", f"--IdentityProvider.token={self.token}"),
            *(f"--ServerApp.root_dir={self.root}", f"--ServerApp.base_url={self.base_url}"),
            *("--LabApp.news_url=None", "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"),
            "--LabApp.extension_manager=readonly",
            *self.args,
        ]
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                command, env=self.env, cwd=self.root, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )
        deadline = time.monotonic() + 120
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                self.request("GET", "api/status")
                return self
            except OSError:
                time.sleep(0.02)
        self.stop()
        raise RuntimeError(f"JupyterLab did not start:\n{self.log.read_text('utf-8')[-3000:]}")

    def stop(self, *, kill=False):
        if self.process:
            self.process.kill() if kill else self.process.terminate()
            try:
                self.process.wait(30)
            finally:
                self.process.kill()
            self.process = None

    def socket(self, token=True):
        url = self.url.replace("http", "ws", 1) + "codaro/socket" + (f"?token={self.token}" if token else "")
        return websocket.create_connection(url, timeout=60, http_no_proxy=["127.0.0.1"])

    def request(self, method, path, body=None, *, token=True):
        """The status and the JSON of the answer."""
        headers = {"Authorization": f"token {self.token}"} if token else {}
        data = json.dumps(body).encode() if body is not None else b"" if method in ("POST", "PUT") else None
        try:
            response = _DIRECT.open(urllib.request.Request(self.url + path, data, headers, method=method), timeout=120)
        except urllib.error.HTTPError as error:
            response = error
        with response:
            content = response.read()
            return response.status, json.loads(content) if content.startswith((b"{", b"[")) else None
