"""Reading a log from a place that outlives the process: a byte offset into each of its files."""

import logging
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from pydantic import TypeAdapter, ValidationError

from codaro_jupyter.classroom.remote_api import MAX_BATCH

E = TypeVar("E")
Offsets = dict[str, int]

MAX_BATCH_BYTES = 2_000_000
"""A single line that is longer is passed over, since it would hold up all that follow it."""


@dataclass(frozen=True)
class Unsent(Generic[E]):
    entries: list[E]
    offsets: Offsets
    """Where to go on from, once the entries have been acknowledged."""


def unsent(folder: Path, offsets: Offsets, adapter: TypeAdapter[E]) -> Unsent[E]:
    """The next batch. There is nothing left when its offsets are the ones given."""
    entries: list[E] = []
    files, room = sorted(folder.glob("*.jsonl")), MAX_BATCH_BYTES
    reached = {file.name: offsets[file.name] for file in files if file.name in offsets}
    for path in files:
        if path.stat().st_size <= offsets.get(path.name, 0):
            continue
        with path.open("rb") as file:
            file.seek(offsets.get(path.name, 0))
            # A line with no end is still being written.
            while room > 0 and len(entries) < MAX_BATCH and (line := file.readline()).endswith(b"\n"):
                reached[path.name], room = file.tell(), room - len(line)
                try:
                    entries.append(adapter.validate_json(line if len(line) <= MAX_BATCH_BYTES else b""))
                except ValidationError:
                    logging.getLogger(__name__).warning("A line of %s cannot be sent to the class service", path)
    return Unsent(entries, reached)
