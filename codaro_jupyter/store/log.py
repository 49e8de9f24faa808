"""An append-only log: a folder with one JSON Lines file per process, so that no writer needs a lock."""

import logging
import os
import threading
import time
import uuid
from pathlib import Path
from typing import Generic, TypeVar

from pydantic import Field, TypeAdapter, ValidationError

from codaro_jupyter.errors import CodaroError
from codaro_jupyter.i18n import _
from codaro_jupyter.schema import Model

FORMAT = 1


def new_id() -> str:
    return uuid.uuid4().hex


class Entry(Model):
    v: int = FORMAT
    id: str = Field(default_factory=new_id)
    at: float = Field(default_factory=time.time)
    """Seconds since the epoch."""


E = TypeVar("E", bound=Entry)


class StoreError(CodaroError):
    """The disk refused a write. The entry is kept in memory and written with the next one."""


class Log(Generic[E]):
    def __init__(self, folder: Path, adapter: TypeAdapter[E]) -> None:
        self.folder = folder
        self._adapter = adapter
        self._lock = threading.RLock()
        self._entries: list[E] = []
        self._ids: set[str] = set()
        self._offsets: dict[str, int] = {}
        self._unwritten: list[E] = []
        self._file: Path | None = None

    def append(self, *entries: E) -> None:
        """Returns once the entries are on disk. An entry whose id is already in the log is passed over."""
        with self._lock:
            self._unwritten += [entry for entry in entries if self._add(entry)]
            if not self._unwritten:
                return
            try:
                self._write(b"".join(entry.model_dump_json().encode() + b"\n" for entry in self._unwritten))
            except OSError as error:
                self._file = None  # It may end in half a line now.
                raise StoreError(
                    _(
                        "Nothing can be saved in {folder} ({reason}). Your progress is kept until that is fixed.",
                        folder=self.folder,
                        reason=error.strerror,
                    )
                ) from None
            self._unwritten.clear()

    def _write(self, lines: bytes) -> None:
        if self._file is None or not self._file.exists():
            self.folder.mkdir(parents=True, exist_ok=True, mode=0o700)
            self._file = self.folder / f"{time.strftime('%Y%m%d-%H%M%S')}-{new_id()[:12]}.jsonl"
        with self._file.open("ab") as file:
            file.write(lines)
            file.flush()
            os.fsync(file.fileno())
            self._offsets[self._file.name] = file.tell()

    def _add(self, entry: E) -> bool:
        if entry.id in self._ids:
            return False
        self._ids.add(entry.id)
        self._entries.append(entry)
        return True

    def read(self, start: int = 0) -> list[E]:
        """The entries from position `start` on, with what other processes have written since the last read.

        Positions never change, so a fold can carry on from where it was. Each batch found on disk is in time order.
        """
        with self._lock:
            found = [entry for file in self._grown_files() for entry in self._read_rest(file)]
            for entry in sorted(found, key=lambda entry: entry.at):
                self._add(entry)
            return self._entries[start:]

    def _grown_files(self) -> list[Path]:
        try:
            with os.scandir(self.folder) as listing:
                logs = [item for item in listing if item.name.endswith(".jsonl")]
                return [Path(item) for item in logs if item.stat().st_size > self._offsets.get(item.name, 0)]
        except (FileNotFoundError, NotADirectoryError):
            return []

    def _read_rest(self, path: Path) -> list[E]:
        with path.open("rb") as file:
            start = file.seek(self._offsets.get(path.name, 0))
            # A last line with no end is still being written, or was torn by a crash and never acknowledged.
            whole = file.read().rpartition(b"\n")[0]
        self._offsets[path.name] = start + len(whole) + bool(whole)
        entries = []
        for line in filter(bytes.strip, whole.split(b"\n")):
            try:
                entries.append(self._adapter.validate_json(line))
            except ValidationError:
                logging.getLogger(__name__).warning("Passing over a line of %s that cannot be read", path)
        return entries
