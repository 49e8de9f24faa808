"""The network between a browser and its server, which can be pulled out."""

import copy
import socket
import threading
from contextlib import contextmanager, suppress


class Cable:
    """`server` is the real one as it is reached through this."""

    def __init__(self, server):
        self._listener, self._port = socket.create_server(("127.0.0.1", 0)), server.port
        self._ends, self._plugged, self._lock = [], True, threading.Lock()
        self.server = copy.copy(server)
        self.server.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}/"
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        with suppress(OSError):
            while near := self._listener.accept()[0]:
                with self._lock:
                    if not self._plugged:
                        near.close()
                        continue
                    far = socket.create_connection(("127.0.0.1", self._port))
                    self._ends += [near, far]
                for ends in ((near, far), (far, near)):
                    ends[0].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    threading.Thread(target=_carry, args=ends, daemon=True).start()

    def _cut(self):
        with self._lock:
            self._plugged = False
            for end in self._ends:
                _hang_up(end)
                end.close()
            self._ends.clear()

    @contextmanager
    def pulled(self):
        self._cut()
        try:
            yield
        finally:
            self._plugged = True

    def close(self):
        self._cut()
        _hang_up(self._listener)
        self._listener.close()


def _hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)


def _carry(source, target):
    with suppress(OSError):
        while data := source.recv(1 << 16):
            target.sendall(data)
    _hang_up(target)
