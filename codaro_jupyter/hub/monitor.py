"""The record of the gateway's calls, with no text of theirs, and what administrators are shown."""

import json
import logging
import time
from typing import Any

from pydantic import JsonValue

from codaro_jupyter.classroom.database import Database
from codaro_jupyter.classroom.remote_api import (
    FailedCall,
    HubNotice,
    LearnerTokens,
    Monitoring,
    ReportedTurn,
    ReportLine,
    ReportRef,
)
from codaro_jupyter.errors import InputError, NotFoundError
from codaro_jupyter.i18n import _
from codaro_jupyter.providers.meter import month_of
from codaro_jupyter.providers.report import row_of, summed
from codaro_jupyter.providers.views import Call, Thumb
from codaro_jupyter.schema import Model

LATEST = 50
MAX_REPORT_BYTES = 2_000_000
REPORTS_KEPT = 100
"""For each learner."""


class Monitor:
    def __init__(self, database: Database) -> None:
        self._database = database

    def record(self, class_id: str, learner: str, call: Call, tokens: int, problem: str, *, platform: bool) -> None:
        month, row = month_of(call.at), row_of(call)._replace(tokens=tokens)
        with self._database.transaction():
            self._database.insert("calls", [(class_id, learner, month, call.at, problem, call.request_id, *row)])
            self._database.insert("spending", [(class_id, month, platform, tokens)])

    def spent(self, month: str, class_id: str, learner: str) -> int:
        """By a learner in a class, by a class, or with neither on the platform's key."""
        if learner:
            query = "SELECT coalesce(sum(tokens), 0) FROM calls WHERE month = ? AND class_id = ? AND learner = ?"
            return int(self._database.rows(query, month, class_id, learner)[0][0])
        platform, own = self.by_key(month, class_id or None)
        return platform + own if class_id else platform

    def by_key(self, month: str, class_id: str | None = None) -> tuple[int, int]:
        """Tokens on the platform's key, and on classes' own."""
        query = "SELECT platform, sum(tokens) FROM spending WHERE month = ? AND payer = coalesce(?, payer) GROUP BY ALL"
        sums = dict(self._database.rows(query, month, class_id))
        return sums.get(True, 0), sums.get(False, 0)

    def heaviest(self, month: str, class_id: str) -> list[LearnerTokens]:
        query = "SELECT learner, sum(tokens) FROM calls WHERE month = ? AND class_id = ? GROUP BY ALL ORDER BY 2 DESC LIMIT 5"
        return [LearnerTokens(learner=who, tokens=used) for who, used in self._database.rows(query, month, class_id)]

    def rate(self, learner: str, thumbs: dict[str, Thumb | None]) -> None:
        query = """
            UPDATE calls SET thumb = given[2] FROM (SELECT unnest(from_json(?, '[["VARCHAR"]]')) AS given)
            WHERE learner = ? AND trace_id = given[1]
        """
        self._database.rows(query, json.dumps(list(thumbs.items())), learner)

    def notify(self, notice: HubNotice, about: str = "") -> None:
        """Once a month for the same thing."""
        key = notice.class_id, notice.learner, f"{month_of(notice.at)} {notice.kind} {notice.limit} {about}"
        with self._database.held():
            if not self._database.rows("SELECT 1 FROM notices WHERE class_id = ? AND learner = ? AND id = ?", *key):
                self._database.insert("notices", [(*key, notice.model_dump_json())])
                logging.getLogger(__name__).warning("Notice for administrators: %s", notice.model_dump_json())

    def notices(self, month: str) -> list[HubNotice]:
        query = "SELECT body FROM notices WHERE starts_with(id, ?) ORDER BY learner = '' DESC, rowid DESC LIMIT ?"
        return [HubNotice.model_validate_json(body) for (body,) in self._database.rows(query, month, LATEST)]

    def report(self, learner: str, turn: ReportedTurn) -> None:
        if len(body := turn.model_dump_json()) > MAX_REPORT_BYTES:
            raise InputError(_("This answer's trace is too long to be reported."))
        with self._database.transaction():
            kept = "SELECT trace_id FROM reports WHERE learner = $1 AND trace_id <> $2 ORDER BY moment DESC LIMIT $3"
            query = f"DELETE FROM reports WHERE learner = $1 AND trace_id NOT IN ({kept})"
            self._database.rows(query, learner, turn.trace_id, REPORTS_KEPT - 1)
            self._database.insert("reports", [(learner, turn.trace_id, time.time(), body)])

    def reported(self, wanted: ReportRef) -> ReportedTurn:
        query = "SELECT body FROM reports WHERE learner = ? AND trace_id = ?"
        for (body,) in self._database.rows(query, wanted.learner, wanted.trace_id):
            return ReportedTurn.model_validate_json(body)
        raise NotFoundError(_("There is no such report. It may have been erased."))

    def monitoring(self, month: str, platform_limit: int, waiting: int) -> Monitoring:
        failed = """
            SELECT moment, class_id, module, model, outcome, problem, request_id FROM calls
            WHERE month = ? AND outcome NOT IN ('ok', 'cancelled') ORDER BY moment DESC LIMIT ?
        """
        reports = """
            SELECT learner, trace_id, moment, left(body ->> 'question', 200), body ->> 'comment'
            FROM (FROM reports ORDER BY moment DESC LIMIT ?) ORDER BY moment DESC
        """
        with self._database.held() as connection:
            rows, days = summed(connection, "FROM calls WHERE month = ?", month)
            platform, own = self.by_key(month)
            months = {found for (found,) in self._database.rows("SELECT DISTINCT month FROM spending")}
            return Monitoring(
                month=month,
                months=sorted(months | {month, month_of(time.time())}, reverse=True),
                platform_tokens=platform,
                own_tokens=own,
                platform_limit=platform_limit,
                rows=rows,
                days=days,
                notices=self.notices(month),
                errors=[FailedCall(**_named(FailedCall, row)) for row in self._database.rows(failed, month, LATEST)],
                reports=[ReportLine(**_named(ReportLine, row)) for row in self._database.rows(reports, LATEST)],
                waiting_submissions=waiting,
            )

    def rows_about(self, learner: str, tables: list[str]) -> dict[str, list[dict[str, JsonValue]]]:
        query = "SELECT to_json(t) FROM {} t WHERE learner = ?"
        return {
            name: [json.loads(row) for (row,) in self._database.rows(query.format(name), learner)] for name in tables
        }


def _named(model: type[Model], row: tuple[Any, ...]) -> dict[str, Any]:
    return dict(zip(model.model_fields, row, strict=True))
