"""A turn as it is being written: its rows, its trace and its answer, each change told to whoever is watching."""

import time
from typing import Any, Protocol

from codaro_jupyter.i18n import _
from codaro_jupyter.teacher.intake import AXES
from codaro_jupyter.teacher.turns import EventType, PendingClarification, Row, TraceEvent, Turn
from codaro_jupyter.tools.base import LANES, Blocked, Tool


class Watcher(Protocol):
    def turn_changed(self, turn: Turn) -> None: ...

    def text_added(self, turn: Turn, text: str) -> None: ...


class Workloop:
    def __init__(self, turn: Turn, watcher: Watcher | None) -> None:
        self.turn = turn
        self._watcher = watcher
        self._started = time.monotonic()

    def push(self) -> None:
        if self._watcher:
            self._watcher.turn_changed(self.turn)

    def write(self, text: str) -> None:
        if text:
            self.turn.answer += text
            if self._watcher:
                self._watcher.text_added(self.turn, text)

    def new_paragraph(self) -> None:
        if self.turn.answer and not self.turn.answer.endswith("\n\n"):
            self.write("\n\n")

    def event(self, kind: EventType, row: Row | None = None, payload: dict[str, Any] | None = None) -> None:
        trace = self.turn.trace
        index, elapsed = len(trace.events), round((time.monotonic() - self._started) * 1000)
        if row:
            row.trace_event_index, row.turn_elapsed_ms = index, elapsed
            if not any(row is known for known in trace.workloop):
                trace.workloop.append(row)
        snapshot = row.model_copy() if row else None
        trace.events.append(
            TraceEvent(type=kind, trace_event_index=index, turn_elapsed_ms=elapsed, row=snapshot, payload=payload or {})
        )
        self.push()

    def _row(self, tool: Tool[Any, Any] | None = None, **fields: Any) -> Row:
        if tool:
            category, lane_label = LANES[tool.lane]
            fields |= {
                "tool": tool.name,
                "category": category,
                "lane": tool.lane,
                "lane_label": _(lane_label),
                "risk": tool.risk,
            }
        return Row(id=f"row-{len(self.turn.trace.workloop)}", **fields)

    def start(self, tool: Tool[Any, Any], detail: str, target: str, arguments: dict[str, Any]) -> Row:
        row = self._row(tool, kind="tool", work_label=_(tool.label), work_detail=detail or _(tool.label), target=target)
        self.turn.trace.tool_sequence.append(tool.name)
        self.event("tool_start", row, {"input": arguments})
        return row

    def finish(self, row: Row, result: dict[str, Any], *, detail: str | None = None, error: str | None = None) -> None:
        """After an error the row keeps its first sentence, so that it says both what was being done and what failed."""
        row.status, row.error, row.work_detail = "error" if error else "done", error, detail or row.work_detail
        self.event("tool_results", row, {"result": result})

    def blocked(self, tool: Tool[Any, Any] | None, block: Blocked) -> None:
        """The call's input is left out, since it may be the very code that was withheld."""
        doing = _(tool.label) if tool else _("Writing the answer")
        row = self._row(
            tool, kind="policy", work_label=_("Held back"), work_detail=doing, status="error", error=str(block)
        )
        self.turn.trace.policy_violation_count += 1
        self.event("tool-policy-violation", row, {"code": block.code, "nextRequiredTool": block.next_tool})

    def failed(self, label: str, doing: str, error: str) -> None:
        for row in self.turn.trace.workloop:
            if row.status == "running":
                self.finish(row, {}, error=error)
        self.event(
            "turn-error", self._row(kind="error", work_label=label, work_detail=doing, status="error", error=error)
        )

    def note(self, kind: EventType, label: str, detail: str) -> None:
        self.event(kind, self._row(kind="note", work_label=label, work_detail=detail, status="done"))

    def clarify(self, pending: PendingClarification) -> None:
        progress = pending.intake_progress
        detail = _(
            "I know {collected} of {total} things, and am asking about {axis}. Until you say otherwise: {assumptions}",
            collected=progress.collected,
            total=progress.total,
            axis=_(AXES[progress.next_axis]),
            assumptions=" / ".join(pending.assumptions.model_dump().values()),
        )
        row = self._row(
            kind="clarification", work_label=_("A question before we start"), work_detail=detail, status="done"
        )
        self.turn.pending_clarification, self.turn.chips = pending, pending.questions[0].chips
        self.write(pending.questions[0].text)
        self.event("clarification-gate", row, pending.as_json())
