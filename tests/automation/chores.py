"""What the tests of automation share: a look at a folder, a small web site, and a task made ready."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from codaro_jupyter.automation.recipes import digest_of
from codaro_jupyter.paths import write_whole


def snapshot(folder):
    return {
        path.relative_to(folder).as_posix(): (
            path.is_file() and path.read_bytes(),
            path.lstat().st_mode,
            path.lstat().st_mtime_ns,
        )
        for path in folder.rglob("*")
    }


def lay(folder, files):
    for name, content in files.items():
        write_whole(folder / name, content if isinstance(content, bytes) else content.encode())


def approved_task(tasks, code, when="@daily", seconds=60, name="chore.py"):
    lay(tasks.root, {name: code})
    assert tasks.dry_run(tasks.at(name)).status == "passed"
    tasks.create(tasks.at(name), when, "UTC", seconds)
    tasks.approve(tasks.at(name), digest_of(code.encode()), enable=True)
    return tasks.at(name)


def make_due(tasks, recipe):
    """As if nothing had been running for years."""
    with tasks.folder(recipe).editing() as kept:
        kept.task.next_run = 1e9


class Site:
    def __init__(self, page, context=None):
        self.page, self.requests = page, []
        site = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                site.requests.append(f"{self.command} {self.path}")
                self.send_response(200)
                self.send_header("Content-Type", "text/html; charset=utf-8")
                self.send_header("Content-Length", str(len(site.page.encode())))
                self.end_headers()
                self.wfile.write(site.page.encode())

            do_POST = do_GET

            def log_message(self, *arguments):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        if context:
            self._server.socket = context.wrap_socket(self._server.socket, server_side=True)
        self.name = f"127.0.0.1:{self._server.server_port}"
        self.url = f"{'https' if context else 'http'}://{self.name}/"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *exception):
        self._server.shutdown()
        self._server.server_close()
