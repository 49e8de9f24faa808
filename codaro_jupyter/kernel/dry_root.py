"""Linux: the supervisor of a dry run. It puts overlays in place of the file system, and starts the recipe on them."""

from __future__ import annotations

import os
import socket
import subprocess
import threading
from typing import Any

from . import linux
from .reach import DEVICES


def _build(settings: dict[str, Any]) -> None:
    root = settings["root"]
    for layer in settings["layers"]:
        target = root + layer["folder"]
        try:
            linux.mount_overlay(layer["lower"], layer["upper"], layer["work"], target)
        except OSError:
            if layer["needed"]:
                raise
            linux.mount_empty(target, 0)  # An error is more honest than a folder that looks empty.
    for path in [*settings["read_only"], *DEVICES]:
        linux.bind(path, root + path)
    linux.mount_empty(root + "/dev/shm", 0o1777)
    for path in settings["private"]:
        if os.path.isdir(root + path):
            linux.mount_empty(root + path, 0o555)
        elif os.path.isfile(root + path):
            linux.bind(os.devnull, root + path)
    linux.bind(settings["job"], root + settings["job_inside"], writable=True)
    linux.move_into(root)


def _end_with(link: socket.socket) -> None:
    link.recv(1)
    os._exit(0)


def main(settings: dict[str, Any]) -> None:
    """Sends the parent a socket to serve the recipe's web requests on, and later the exit status.

    If it hangs up without the first, overlays are refused here and nothing has run.
    """
    link = socket.socket(fileno=settings["link"])
    if not linux.enter_namespaces():
        return
    try:
        _build(settings)
    except OSError:
        return
    with socket.create_server(("127.0.0.1", settings["port"])) as listener:
        socket.send_fds(link, [b"+"], [listener.fileno()])
    # We keep our capabilities, which the recipe loses as it starts, so it cannot look into this process.
    job = subprocess.Popen(
        settings["command"], cwd=settings["cwd"], env=settings["environment"], stdin=subprocess.DEVNULL,
        preexec_fn=linux.drop_privileges,
    )  # fmt: skip
    threading.Thread(target=_end_with, args=(link,), daemon=True).start()
    link.sendall(str(job.wait()).encode())
