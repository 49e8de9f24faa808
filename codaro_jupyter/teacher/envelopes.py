"""Tool results as a provider receives them: always valid JSON, and never too large."""

import json
from typing import Any

from codaro_jupyter.errors import reason_of
from codaro_jupyter.tools.base import Blocked, Declined

MAX_RESULT_CHARS = 40_000
MAX_SIGNAL_CHARS = 600
PREVIEW_CHARS = 12_000


def _dump(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(errors="replace").decode()


def envelope(result: dict[str, Any]) -> str:
    """A large result keeps its short fields, which are its signals, and the start of the rest."""
    whole = _dump(result)
    if len(whole) <= MAX_RESULT_CHARS:
        return whole
    signals = {key: value for key, value in result.items() if len(_dump(value)) <= MAX_SIGNAL_CHARS}
    return _dump({**signals, "truncated": True, "originalChars": len(whole), "preview": whole[:PREVIEW_CHARS]})


def error_result(error: BaseException) -> dict[str, Any]:
    if isinstance(error, Blocked):
        return {
            "error": error.code,
            "message": str(error),
            "codaroProviderInstruction": error.instruction,
            "codaroNextRequiredTool": error.next_tool,
            "codaroToolPolicy": {"nextRequiredTool": error.next_tool},
        }
    if isinstance(error, Declined):
        return {"error": "declined", "message": "The learner declined. Nothing was done. Do not try this again."}
    if not isinstance(error, Exception):
        return {"error": "stopped", "message": "The learner stopped the turn before this call finished."}
    return {"error": "failed", "message": reason_of(error)}
