"""Voyage's contextualized embeddings on loopback, for the real SDK. Texts that share a meaning get near vectors."""

import base64
import json
import re
import threading
import zlib
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np

KEY = "pa-loopback"
MAX_BYTES = 32_000
"""The limit is in tokens, and text can take one for each byte."""


class VoyageServer:
    """`same` maps a word to another of the same meaning. Set `status`, or `body`, to make it fail."""

    def __init__(self, same=None):
        self.same, self.requests, self.status, self.body = same or {}, [], 200, None
        outer = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                outer.requests.append(request)
                status, answer = outer._answer(self.path, self.headers["Authorization"], request)
                content = outer.body or json.dumps(answer).encode()
                self.send_response(status)
                self.send_header("Content-Type", "application/json")
                self.send_header("Content-Length", str(len(content)))
                self.end_headers()
                self.wfile.write(content)

            def log_message(self, *_arguments):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_error):
        self._server.shutdown()
        self._server.server_close()

    @property
    def documents(self):
        return [chunks for r in self.requests if r["input_type"] == "document" for chunks in r["inputs"]]

    def _answer(self, path, authorization, request):
        chunks = [chunk for document in request["inputs"] for chunk in document]
        if authorization != f"Bearer {KEY}":
            return 401, {"detail": "Provided API key is invalid."}
        if self.status != 200:
            return self.status, {"detail": "A scripted failure."}
        asked = (path, request["model"], request["output_dimension"])
        if asked != ("/v1/contextualizedembeddings", "voyage-context-4", 1024):
            return 400, {"detail": f"Not served: {asked}"}
        if not all(chunks) or len(request["inputs"]) > 1000 or len("".join(chunks).encode()) > MAX_BYTES:
            return 400, {"detail": "An empty chunk, or too much at once."}
        data = [
            {"index": at, "data": [{"index": n, "embedding": self._vector(chunk)} for n, chunk in enumerate(document)]}
            for at, document in enumerate(request["inputs"])
        ]
        return 200, {"data": data, "usage": {"total_tokens": len(chunks)}}

    def _vector(self, text):
        vector = np.zeros(1024, np.float32)
        for word in re.findall(r"\w+", text.lower()):
            vector[zlib.crc32(self.same.get(word, word).encode()) % 1024] += 1
        return base64.b64encode((vector / max(np.linalg.norm(vector), 1)).astype(np.float32).tobytes()).decode()
