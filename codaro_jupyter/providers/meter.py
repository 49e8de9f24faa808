"""The record of every model call and every rating."""

import threading
import time
from collections.abc import Iterable
from pathlib import Path

from pydantic import TypeAdapter

from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.providers.views import Call, Rating, Thumb
from codaro_jupyter.store.log import Log

_LONGEST_COMMENT = 4000


def month_of(at: float) -> str:
    return time.strftime("%Y-%m", time.localtime(at))


class Meter:
    """Calls have a log for each month, so that checking the limit never reads older ones."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._lock = threading.Lock()
        self._logs: dict[str, Log[Call]] = {}
        self._sums: dict[str, tuple[int, int]] = {}
        self._ratings = Log(folder / "ratings", TypeAdapter(Rating))

    def calls(self, month: str) -> Log[Call]:
        if month not in self._logs:
            self._logs.setdefault(month, Log(self._folder / month, TypeAdapter(Call)))
        return self._logs[month]

    def record(self, call: Call) -> None:
        self.calls(month_of(call.at)).append(call)

    def tokens(self, month: str) -> int:
        with self._lock:
            position, tokens = self._sums.get(month, (0, 0))
            new = self.calls(month).read(position)
            tokens += sum(call.usage.total for call in new)
            self._sums[month] = position + len(new), tokens
            return tokens

    def rate(self, trace_id: str, thumb: Thumb | None, comment: str) -> Rating:
        if len(comment) > _LONGEST_COMMENT:
            raise InputError(_("A comment can have up to {most} characters.", most=_LONGEST_COMMENT))
        # A browser can send half of an emoji, which could never be written.
        text = comment.strip().encode(errors="replace").decode()
        rating = Rating(trace_id=trace_id, thumb=thumb, comment=text)
        self._ratings.append(rating)
        return rating

    def ratings(self, trace_ids: Iterable[str] | None = None) -> dict[str, Rating]:
        """The latest rating of each answer, without those that were taken back."""
        latest = {rating.trace_id: rating for rating in sorted(self._ratings.read(), key=lambda rating: rating.at)}
        wanted = latest if trace_ids is None else trace_ids
        return {id: rating for id in wanted if (rating := latest.get(id)) and (rating.thumb or rating.comment)}
