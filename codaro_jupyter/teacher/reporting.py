"""What a Hub's administrators get of a turn that a learner reports."""

from codaro_jupyter.classroom.remote_api import MAX_COMMENT, ReportedStep, ReportedTurn
from codaro_jupyter.teacher.turns import Turn


def reported_turn(turn: Turn, comment: str) -> ReportedTurn:
    trace = turn.trace
    return ReportedTurn(
        trace_id=trace.trace_id,
        module=turn.module,
        model=turn.model,
        question=turn.text,
        answer=turn.answer,
        comment=comment[:MAX_COMMENT],
        steps=[ReportedStep(label=row.work_label, detail=row.work_detail, error=row.error) for row in trace.workloop],
        events=trace.model_dump_json(include={"events"}, indent=1),
    )
