"""A class as CSV. Names stay text in a spreadsheet, and a cell with no evidence stays empty."""

from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Literal

from codaro_jupyter.classroom.classes import Classes, EvidenceQuery, ScoresQuery
from codaro_jupyter.classroom.views import ClassReport, ClassScores, HeatMap
from codaro_jupyter.csv_files import spreadsheet_text

Table = Literal["mastery", "scores", "exercises"]
Row = list[str | float | None]


async def class_csv(classes: Classes, query: EvidenceQuery, table: Table) -> str:
    scores = ScoresQuery(class_id=query.class_id, tool=query.tool, solved=table == "scores")
    if table == "exercises":
        rows = _exercises(await classes.report(query))
    elif table == "scores":
        rows = _scores(await classes.scores(scores))
    else:
        rows = _mastery(await classes.heat_map(query), await classes.scores(scores))
    return spreadsheet_text(rows)


def _mastery(grid: HeatMap, scores: ClassScores) -> Iterator[Row]:
    who = {member.learner: [member.login, member.student_id] for member in scores.members}
    evidence = "self-reported" if grid.evidence == "reported" else "re-graded"
    yield ["name", "login", "studentId", "evidence", *(outcome.id for outcome in grid.outcomes)]
    for row in grid.rows:
        yield [row.name, *who.get(row.learner, ["", ""]), evidence, *(None if p < 0 else p for p in row.percents)]


def _scores(scores: ClassScores) -> Iterator[Row]:
    found = {(score.learner, score.lesson): score for score in scores.scores}
    regraded = ["regradedScore", "maxScore", "uncheckedPoints", "submittedAt"]
    yield ["name", "login", "studentId", "lesson", *regraded, "selfReportedSolved", "exercises"]
    for member in scores.members:
        for lesson in scores.lessons:
            score = found.get((member.learner, lesson.id))
            at = score and score.submitted_at
            yield [
                *(member.name, member.login, member.student_id, lesson.id),
                *((score.score, score.max_score, score.unchecked_points) if score else (None, lesson.max_score, None)),
                datetime.fromtimestamp(at, UTC).isoformat(timespec="seconds") if at else None,
                *(scores.solved[member.learner].get(lesson.id), lesson.exercises),
            ]


def _exercises(report: ClassReport) -> Iterator[Row]:
    counts = [f"{kind}{count}" for kind in ("selfReported", "regraded") for count in ("Tried", "Passed", "FirstTry")]
    yield ["lesson", "section", "title", *counts, "stuck"]
    for one in report.exercises:
        numbers = [
            number for rate in (one.reported, one.regraded) for number in (rate.tried, rate.passed, rate.first_try)
        ]
        yield [one.place.lesson, one.place.section, one.place.title, *numbers, one.stuck]
