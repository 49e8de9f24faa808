"""The kernel extension. It watches runs and describes variables, and adds no name, history or execution count."""

from __future__ import annotations

import json
import reprlib
import sys
import types
from typing import Any

MAX_RUNS = 50
MAX_VARIABLES = 200

_shell: Any = None
_runs: dict[str, Any] = {}
_short = reprlib.Repr()
_short.maxlist = _short.maxtuple = _short.maxset = _short.maxdict = 100
_short.maxstring = _short.maxother = _short.maxlong = 2000


def load_ipython_extension(shell: Any) -> None:
    global _shell
    _shell = shell
    shell.events.register("post_run_cell", _remember)


def _remember(result: Any) -> None:
    """Describing a value takes time, so that waits until someone asks."""
    cell_id = getattr(getattr(result, "info", None), "cell_id", None)
    if cell_id:
        error = result.error_before_exec or result.error_in_exec
        _runs.pop(cell_id, None)
        _runs[cell_id] = (result.info.raw_cell, result.result, type(error).__name__ if error else None)
        if len(_runs) > MAX_RUNS:
            del _runs[next(iter(_runs))]


def _describe(value: Any, room: int) -> dict[str, Any]:
    found: dict[str, Any] = {"type": type(value).__name__}
    try:
        text = _short.repr(value)
        found["value"] = text if len(text) <= room else text[:room] + "…"
        if isinstance(value, (str, bytes, list, tuple, set, frozenset, dict, range)):
            found["length"] = len(value)
        if isinstance(value, dict):
            found["keys"] = [_short.repr(key)[:80] for key, _n in zip(value, range(30))]  # noqa: B905
        if type(value).__module__.partition(".")[0] in ("numpy", "pandas", "polars") and hasattr(value, "shape"):
            found["shape"] = [int(size) for size in value.shape]
            if hasattr(value, "columns"):
                found["keys"] = [repr(name)[:80] for name in list(value.columns)[:60]]
            else:
                found["dtype"] = str(value.dtype)
    except Exception:  # Any object's repr can raise, and what is known so far is still worth saying.
        pass
    return found


def last_run(cell_id: str) -> str:
    if cell_id not in _runs:
        return "null"
    source, value, error = _runs[cell_id]
    return json.dumps({"source": source, "error": error, "result": None if value is None else _describe(value, 2000)})


def variables(names: list[str]) -> str:
    """The named variables in detail; with no names, all of the user's in brief."""
    namespace, hidden = _shell.user_ns, _shell.user_ns_hidden
    own = [n for n, v in list(namespace.items()) if not n.startswith("_") and (n not in hidden or hidden[n] is not v)]
    chosen = [name for name in names if name in namespace] if names else own[-MAX_VARIABLES:]
    described = [{"name": name, **_describe(namespace[name], 2000 if names else 120)} for name in chosen]
    for found in described:
        if isinstance(namespace[found["name"]], types.ModuleType):
            found["value"] = namespace[found["name"]].__name__
    return json.dumps(described)


def interpreter() -> str:
    return json.dumps(sys.executable)
