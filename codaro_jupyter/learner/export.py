"""The file that `progress --export` writes, for a learner to keep or to hand to a teacher.

    {"format": "codaro-progress", "version": 1, "learner": "login or name", "exportedAt": 1798000000.0,
     "events": [{"v": 1, "id": "...", "at": 1797000000.0, "kind": "attempted", ...}, ...]}

The events are those of `store.events`, in time order and with their ids, so that two exports of one learner merge:
`History.of([*first.events, *second.events])`. They hold the learner's answers, and nothing said in the chat.
"""

import time
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, ValidationError

from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.paths import read_bytes
from codaro_jupyter.schema import Model
from codaro_jupyter.settings import user_name
from codaro_jupyter.store.events import Event, LessonOpened, ModelWrote, PlanChosen

MAX_EXPORT_BYTES = 500_000_000


class ProgressExport(Model):
    format: Literal["codaro-progress"] = "codaro-progress"
    version: Literal[1] = 1
    learner: Annotated[str, Field(min_length=1, max_length=200)]
    """The name that they gave, or else their login."""
    exported_at: float = Field(default_factory=time.time)
    events: list[Event]


def shareable(event: Event) -> Event | None:
    """The event as it may leave this machine: a plan's goal was typed in the chat, and a path is private."""
    match event:
        case ModelWrote():
            return None
        case PlanChosen():
            return event.model_copy(update={"goal": "", "gaps": []})
        case LessonOpened():
            return event.model_copy(update={"path": ""})
    return event


def export_of(events: Iterable[Event], learner: str | None = None) -> ProgressExport:
    name = (learner or "").strip() or user_name()
    ordered = sorted(filter(None, map(shareable, events)), key=lambda event: event.at)
    return ProgressExport(learner=name[:200], events=ordered)


def parse_export(content: bytes, name: str) -> ProgressExport:
    """`name` is what an error calls the file."""
    try:
        return ProgressExport.model_validate_json(content.decode("utf-8-sig", errors="replace"))
    except ValidationError as error:
        first = error.errors()[0]
        problem = ": ".join(filter(None, [".".join(map(str, first["loc"])), first["msg"]]))
        raise InputError(
            _("{path} is not a record that `progress --export` wrote ({problem}).", path=name, problem=problem)
        ) from None


def read_export(path: Path) -> ProgressExport:
    return parse_export(read_bytes(path, MAX_EXPORT_BYTES), str(path))
