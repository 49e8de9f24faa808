"""A month of calls, summed up for the usage view."""

import json
import time
from typing import TYPE_CHECKING, NamedTuple

from codaro_jupyter.providers.meter import Meter, month_of
from codaro_jupyter.providers.views import Call, DayTokens, Rating, Thumb, UsageReport, UsageRow

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

_LATEST = 50
_DAYS = "SELECT day, sum(tokens) FROM ({calls}) GROUP BY day ORDER BY day"
_ROWS = """
SELECT module, model, prompt_version,
       count(DISTINCT trace_id) AS turns,
       count(DISTINCT trace_id) FILTER (outcome NOT IN ('ok', 'cancelled')) AS failed_turns,
       count(*) AS calls,
       count(*) FILTER (outcome NOT IN ('ok', 'cancelled')) AS failures,
       sum(input) AS input_tokens,
       sum(output) AS output_tokens,
       sum(written) AS cache_creation_input_tokens,
       sum(read) AS cache_read_input_tokens,
       round(avg(latency)) AS mean_latency_ms,
       quantile_disc(latency, 0.95) AS p95_latency_ms,
       sum(tool_failures) AS tool_failures,
       count(DISTINCT trace_id) FILTER (thumb = 'up') AS thumbs_up,
       count(DISTINCT trace_id) FILTER (thumb = 'down') AS thumbs_down
FROM ({calls}) GROUP BY ALL ORDER BY module, model, prompt_version
"""


class CallRow(NamedTuple):
    """A call as the queries read it."""

    module: str
    model: str
    prompt_version: str
    trace_id: str
    outcome: str
    thumb: str | None
    day: str
    input: int
    output: int
    written: int
    read: int
    tokens: int
    latency: int
    tool_failures: int


def row_of(call: Call, thumb: Thumb | None = None) -> CallRow:
    return CallRow(
        module=call.module,
        model=call.model,
        prompt_version=call.prompt_version,
        trace_id=call.trace_id,
        outcome=call.outcome,
        thumb=thumb,
        day=time.strftime("%Y-%m-%d", time.localtime(call.at)),
        input=call.usage.input_tokens,
        output=call.usage.output_tokens,
        written=call.usage.cache_creation_input_tokens,
        read=call.usage.cache_read_input_tokens,
        tokens=call.usage.total,
        latency=call.latency_ms,
        tool_failures=sum(not worked for worked in call.tool_outcomes.values()),
    )


def summed(database: "DuckDBPyConnection", calls: str, *values: str) -> tuple[list[UsageRow], list[DayTokens]]:
    """`calls` is a query with the columns of `CallRow`, and `values` are its parameters."""
    names = [column[0] for column in database.execute(_ROWS.format(calls=calls), values).description]
    rows = [UsageRow.model_validate(dict(zip(names, row, strict=True))) for row in database.fetchall()]
    days = database.execute(_DAYS.format(calls=calls), values).fetchall()
    return rows, [DayTokens(day=day, tokens=tokens) for day, tokens in days]


def usage_report(meter: Meter, limit: int) -> UsageReport:
    month = month_of(time.time())
    calls = sorted(meter.calls(month).read(), key=lambda call: -call.at)
    ratings = meter.ratings()
    rows, days = _summed(calls, ratings) if calls else ([], [])
    recent = sorted((rating for rating in ratings.values() if month_of(rating.at) == month), key=lambda r: -r.at)
    return UsageReport(
        month=month,
        tokens=sum(day.tokens for day in days),
        limit=limit,
        rows=rows,
        days=days,
        latest=calls[:_LATEST],
        ratings=recent[:_LATEST],
    )


def _summed(calls: list[Call], ratings: dict[str, Rating]) -> tuple[list[UsageRow], list[DayTokens]]:
    import duckdb

    thumbs = {trace_id: rating.thumb for trace_id, rating in ratings.items()}
    table = [row_of(call, thumbs.get(call.trace_id))._asdict() for call in calls]
    columns = {name: "BIGINT" if kind is int else "VARCHAR" for name, kind in CallRow.__annotations__.items()}
    offline = {"autoinstall_known_extensions": False, "enable_external_access": False, "threads": 1}
    with duckdb.connect(config={**offline}) as database:
        # One JSON parameter loads far faster than a parameter for each value.
        database.execute(
            "CREATE TABLE calls AS SELECT unnest(from_json(?, ?), recursive := true)",
            [json.dumps(table), json.dumps([columns])],
        )
        return summed(database, "FROM calls")
