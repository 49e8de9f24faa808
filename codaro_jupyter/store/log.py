"""An append-only log: a folder with one JSON Lines file per process, so that no writer needs a lock."""

import atexit
import json
import logging
import os
import threading
import time
import uuid
from contextlib import suppress
from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic import Field, TypeAdapter, ValidationError

from codaro_jupyter.errors import CodaroError
from codaro_jupyter.i18n import _
from codaro_jupyter.schema import Model

FORMAT = 1
RETRY_SECONDS = 2


def new_id() -> str:
    return uuid.uuid4().hex


class Entry(Model):
    v: int = FORMAT
    id: str = Field(default_factory=new_id)
    at: float = Field(default_factory=time.time)
    """Seconds since the epoch."""


E = TypeVar("E", bound=Entry)


def _line(entry: Entry) -> bytes:
    try:
        return entry.model_dump_json().encode() + b"\n"
    except ValueError:  # Half of an emoji, or a file name in another encoding, would hold up every later entry.
        return json.dumps(entry.model_dump(), ensure_ascii=False, default=str).encode(errors="replace") + b"\n"


class StoreError(CodaroError):
    """The disk refused a write. The entry is kept in memory, and written as soon as the disk allows."""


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
        self._retry: threading.Timer | None = None
        self._unreadable: set[str] = set()

    def append(self, *entries: E) -> None:
        """Returns once the entries are on disk. An entry whose id is already in the log is passed over."""
        with self._lock:
            self._unwritten += [entry for entry in entries if self._add(entry)]
            if not self._unwritten:
                return
            try:
                self._write(b"".join(map(_line, self._unwritten)))
            except OSError as error:
                self._leave_file()
                self._retry_soon()
                raise StoreError(
                    _(
                        "Nothing can be saved in {folder} ({reason}). Your progress is kept, and will be saved once that is fixed. "
                        "Leave Jupyter running until then.",
                        folder=self.folder,
                        reason=error.strerror,
                    )
                ) from None
            self._unwritten.clear()

    def abandon(self) -> None:
        """Give up what is still unwritten, because the log is being deleted."""
        with self._lock:
            self._unwritten.clear()

    def _leave_file(self) -> None:
        """It may end in half a line now. One that never took a whole write goes, or every try would leave one."""
        if self._file and self._file.name not in self._offsets:
            with suppress(OSError):
                self._file.unlink()
        self._file = None

    def _retry_soon(self) -> None:
        if self._retry is None:
            self._retry = threading.Timer(RETRY_SECONDS, self._try_again)
            self._retry.daemon = True
            self._retry.start()
            atexit.register(self._last_try)

    def _try_again(self) -> None:
        with self._lock, suppress(StoreError):
            self._retry = None
            atexit.unregister(self._last_try)
            self.append()

    def _last_try(self) -> None:
        try:
            self.append()
        except StoreError:
            logging.getLogger(__name__).error("%d entries were never saved in %s", len(self._unwritten), self.folder)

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
        except OSError as error:
            return self._pass_over(self.folder, error)

    def _pass_over(self, path: Path, error: OSError) -> list[Any]:
        """What cannot be read now is tried again at each read, and stops nothing meanwhile."""
        if path.name not in self._unreadable:
            self._unreadable.add(path.name)
            logging.getLogger(__name__).warning("Passing over %s: %s", path, error.strerror)
        return []

    def _read_rest(self, path: Path) -> list[E]:
        try:
            with path.open("rb") as file:
                start = file.seek(self._offsets.get(path.name, 0))
                # A last line with no end is still being written, or was torn by a crash and never acknowledged.
                whole = file.read().rpartition(b"\n")[0]
        except OSError as error:
            return self._pass_over(path, error)
        self._offsets[path.name] = start + len(whole) + bool(whole)
        entries = []
        for line in filter(bytes.strip, whole.split(b"\n")):
            try:
                entries.append(self._adapter.validate_json(line))
            except ValidationError:
                logging.getLogger(__name__).warning("Passing over a line of %s that cannot be read", path)
        return entries
