"""What every Python process of a dry run does first, the recipe's own children included."""

from __future__ import annotations

import os
import sys
from typing import Any

from .dry_desktop import Desktop
from .dry_watch import allow_any_rename, confine_to_copy, noting_in, watch
from .reach import end_with_parent


def main(settings: dict[str, Any]) -> None:
    try:
        note = noting_in(settings["notes"])
        allow_any_rename()
        sys.meta_path.insert(0, Desktop(note))
        watch(note, settings["port"], programs=not settings["copy"] or bool(settings["landlock"]))
        if settings["copy"]:
            end_with_parent()
            confine_to_copy(settings["copy"], settings["private"], settings["port"], settings["landlock"])
    except BaseException as error:  # Python would report a failed start-up hook and then run the recipe all the same.
        print(f"The dry run could not be confined: {error!r}", file=sys.stderr, flush=True)
        os._exit(1)
