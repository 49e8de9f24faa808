"""Rank documents by meaning, with Voyage's contextual embeddings kept in DuckDB by content hash."""

import os
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from codaro_jupyter.curriculum.summary import SearchText
from codaro_jupyter.errors import CodaroError
from codaro_jupyter.i18n import N_, _

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

MODEL = "voyage-context-4"
DIMENSIONS = 1024
BATCH_BYTES = 28_000
"""Keeps a request under Voyage's 32,000 tokens even at a token a byte, as digits are, and prose under the 10,000 a
minute of an account with no payment method. Its tokenizer would have to be downloaded."""
CHUNK_BYTES = 6_000
TIMEOUT_SECONDS = {"query": 5, "document": 30}
PAUSE_SECONDS = 60
"""After a failure Voyage is left alone this long, so that not every search waits for it."""

Vectors = NDArray[np.float32]


class EmbeddingError(CodaroError):
    """Holds an untranslated sentence, since it is shown again during the pause, perhaps in another language."""


class Embeddings:
    def __init__(self, file: Path, read: Callable[[str], SearchText], key: str) -> None:
        self._file, self._read, self._key = file, read, key
        self._lock = threading.Lock()
        self._vectors: dict[str, Vectors] | None = None
        self._failure = (0.0, "")

    def rank(self, text: str, digests: Mapping[str, str], limit: int) -> list[str]:
        """The ids of the nearest documents. Raises `CodaroError` with a sentence for the user."""
        with self._lock:
            if time.monotonic() >= self._failure[0]:
                try:
                    vectors = self._up_to_date(digests)
                    query = _embed([[_cut(text, CHUNK_BYTES)]], "query", self._key)[0][0]
                except EmbeddingError as error:
                    self._failure = time.monotonic() + PAUSE_SECONDS, str(error)
                else:
                    nearness = {id_: float((vectors[digest] @ query).max()) for id_, digest in digests.items()}
                    return sorted(nearness, key=nearness.__getitem__, reverse=True)[:limit]
            raise CodaroError(_("This search used words only. {reason}", reason=_(self._failure[1])))

    def _up_to_date(self, digests: Mapping[str, str]) -> dict[str, Vectors]:
        if self._vectors is None:
            self._vectors = self._load()
        missing = {digest: id_ for id_, digest in digests.items() if digest not in self._vectors}
        for batch in _batches((digest, _chunks(self._read(id_))) for digest, id_ in missing.items()):
            new = dict(zip(batch, _embed(list(batch.values()), "document", self._key), strict=True))
            self._vectors |= new
            self._save(new, list(digests.values()))
        return self._vectors

    @contextmanager
    def _database(self) -> Iterator["DuckDBPyConnection"]:
        """Open only for a moment, because DuckDB lets one process at a time have a file."""
        import duckdb

        self._file.parent.mkdir(parents=True, exist_ok=True)
        offline = {"autoinstall_known_extensions": False, "autoload_known_extensions": False}
        with duckdb.connect(self._file, config=dict(offline)) as database:
            database.execute("CREATE TABLE IF NOT EXISTS vectors (digest TEXT, model TEXT, chunks BLOB)")
            yield database

    def _load(self) -> dict[str, Vectors]:
        import duckdb

        # Like any cache, one that is busy or cannot be written costs time and no more.
        with suppress(duckdb.Error, OSError), self._database() as database:
            rows = database.execute("SELECT digest, chunks FROM vectors WHERE model = ?", [MODEL]).fetchall()
            return {digest: np.frombuffer(chunks, np.float32).reshape(-1, DIMENSIONS) for digest, chunks in rows}
        return {}

    def _save(self, new: Mapping[str, Vectors], wanted: list[str]) -> None:
        import duckdb

        with suppress(duckdb.Error, OSError), self._database() as database:
            database.execute(
                "DELETE FROM vectors WHERE digest NOT IN (SELECT unnest(string_split(?, ' ')))", [" ".join(wanted)]
            )
            rows = [(digest, MODEL, vectors.tobytes()) for digest, vectors in new.items()]
            database.executemany("INSERT INTO vectors VALUES (?, ?, ?)", rows)


def _cut(text: str, size: int) -> str:
    return text.strip().encode(errors="replace")[:size].decode(errors="ignore")


def _chunks(text: SearchText) -> list[str]:
    chunks, room = [], BATCH_BYTES
    for chunk in (f"{text.title}\n{text.keywords}", *text.passages):
        chunks.append(_cut(chunk, min(CHUNK_BYTES, room)))
        room -= len(chunks[-1].encode())
    return [chunk for chunk in chunks if chunk]


def _batches(documents: Iterator[tuple[str, list[str]]]) -> Iterator[dict[str, list[str]]]:
    batch: dict[str, list[str]] = {}
    size = 0
    for digest, chunks in documents:
        # The least that a document counts for keeps a batch under the limit of 1,000 inputs.
        more = max(sum(len(chunk.encode()) for chunk in chunks), 100)
        if batch and size + more > BATCH_BYTES:
            yield batch
            batch, size = {}, 0
        batch[digest] = chunks
        size += more
    if batch:
        yield batch


def _embed(documents: list[list[str]], kind: str, key: str) -> list[Vectors]:
    try:
        from voyageai import error
        from voyageai.client import Client
    except ImportError:
        raise EmbeddingError(N_("To search with Voyage, install codaro-jupyter[voyage].")) from None
    client = Client(key, timeout=TIMEOUT_SECONDS[kind], base_url=os.environ.get("VOYAGE_BASE_URL") or None)
    try:
        answer = client.contextualized_embed(documents, MODEL, input_type=kind, output_dimension=DIMENSIONS)
        return [
            np.array(result.embeddings, np.float32).reshape(len(chunks), DIMENSIONS)
            for result, chunks in zip(answer.results, documents, strict=True)
        ]
    except error.AuthenticationError:
        raise EmbeddingError(N_("Voyage did not accept the key. Check VOYAGE_API_KEY.")) from None
    except error.RateLimitError:
        raise EmbeddingError(N_("Voyage's rate limit was reached. It will be tried again in a minute.")) from None
    # The SDK reads a reply without checking its shape, so a wrong one comes out as any of these.
    except (error.VoyageError, ValueError, TypeError, AttributeError, LookupError):
        raise EmbeddingError(N_("Voyage gave no usable answer. It will be tried again in a minute.")) from None
