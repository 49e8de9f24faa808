"""Common phrases to constraints, with no model. A clause is used whole, or else reported whole as not understood."""

import calendar
import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from typing import TypeVar

from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.learner.schedule.clocks import without_clock
from codaro_jupyter.learner.schedule.constraints import (
    STEP,
    USUAL_MINUTES,
    WEEKDAYS,
    StudyConstraints,
    TimeAway,
    Weekday,
    WeekMinutes,
)
from codaro_jupyter.learner.schedule.words import LAST, Token, When, kinds_of, tokens, with_days_joined

MAX_CHARS = 1000
MAX_TOKENS = 24
_BREAK = re.compile(
    r"[;!?\n。]|,(?! ?20[0-9]{2}\b(?!-))|(?<![0-9])\.|\.(?![0-9])|\b(?:and|but|or|so|because)\b|그리고", re.IGNORECASE
)
_PLAINER = {
    r"\b(every ?day|daily|week ?days?) but(?= \w+days?\b *(?:[,.;]|$|and\b))": r"\1 except",
    r"\b(hours?) and a half\b": r"\1 30 minutes",
    r"\b(hours?) and (?=[0-9]+ min)": r"\1 ",
    r"(?<![a-z])([ap])\.m\.?": r"\1m",
    r"(?<![0-9,])([0-9]),([0-9]{1,2})(?= ?(?:h|시간))": r"\1.\2",
    r"\b(?:every|each) (morning|afternoon|evening|night)\b": r"daily \1",
    r"(min[a-z]*|hours?|hrs?|[0-9]h[0-9]*) each day\b": r"\1 a day",
    r"\b(?:can't|cannot) (?:start|begin) (?:until|till|before)\b": "start from",
    r"(?<=[간분])인데 ": ", ",
    r"\bweek ?nights?\b": "weekday nights",
    r"(?<![0-9:/.-])([0-9]+) ?(?:[-~–]|to) ?[0-9]+ ?(?=min|hours?\b|분|시간)": r"\1 ",
    r"(^|[,;.] )off\b": r"\1away",
    r"\bbefore (?:my|the|an?) (?:exam|test|interview|trip|holiday)s? on\b": "before",
    r"(?<=일) (?:시험|면접|여행|개강) (?=전)": " ",
    r"(?<!n't )(?<!not )\b(?:busy|work)(?: on)?(?= (?:\w+days|weekends)\b *(?:[,.;]|$|and\b))": "can't study on",
    r"(?<![가-힣])([월화수목금토])[,·/ ]+일(?![가-힣])": r"\1일",
    r"(여행|휴가|출장)(?:이?라서?| 때문에) (?:못 ?해요|안 ?돼요)": r"\1",
    r"(?<=[은는엔]) (?:(?!요일|주말|평일|빼|말고)[가-힣 ]){1,12}?(?:라서?|때문에|있어서) (?=못|안 ?[돼되]|쉬)": " ",
    r"(안 ?되고|못 ?하고|쉬고) (?!싶)": r"\1, ",
}
"""Wordings that would be broken in the wrong place or misread, each with a plainer one."""
Value = TypeVar("Value")
_RANGE = "S?[Tn][RUS][Tn]U?"


@dataclass(frozen=True)
class Reading:
    constraints: StudyConstraints | None
    """None if nothing was understood."""
    not_understood: list[str]


def _bounds(when: When, year: int) -> tuple[date, date]:
    if when.month is None:
        raise ValueError("A day needs its month")
    if when.day not in (None, LAST):
        return (date(year, when.month, when.day or 0),) * 2
    return date(year, when.month, 1), date(year, when.month, calendar.monthrange(year, when.month)[1])


def _next(token: Token, since: date) -> tuple[date, date]:
    """The first and last day of the nearest time that it can mean, of those not over before `since`."""
    if token.span:
        return token.span
    if len(token.days) == 1:
        return (since + timedelta((WEEKDAYS.index(token.days[0]) - since.weekday()) % 7),) * 2
    if token.when.year:
        return _bounds(token.when, token.when.year)
    for year in (since.year, since.year + 1):
        with suppress(ValueError):
            if (found := _bounds(token.when, year))[1] >= since:
                return found
    raise ValueError("No such date")


def _between(start: Token, end: Token, today: date) -> tuple[date, date]:
    first = start.span[0] if start.span else None
    if end.kind == "n":
        end = replace(end, when=replace(end.when, month=first.month if first else start.when.month))
    last = _next(end, first or (_next(start, today)[0] if start.when.year else today))[1]
    if first is None:
        when = replace(start.when, month=last.month if start.kind == "n" else start.when.month)
        first = _bounds(when, when.year or last.year - ((when.month or 0) > last.month))[0]
    return first, last


@dataclass
class _Wishes:
    """What the clauses so far have asked for. Each method takes the tokens of one phrase, or raises ValueError."""

    today: date
    base: StudyConstraints
    replace_week: bool
    named: dict[Weekday, int | None] = field(default_factory=dict)
    usual: int | None = None
    days_a_week: int | None = None
    minutes_a_week: int | None = None
    ruled_out: list[Weekday] = field(default_factory=list)
    said: dict[object, object] = field(default_factory=dict)
    widths: dict[Weekday, int] = field(default_factory=dict)
    """How many days the phrase had that gave each day its minutes."""

    def _once(self, what: object, value: Value) -> Value:
        if self.said.setdefault(what, value) != value:
            raise ValueError("It contradicts an earlier clause")
        return value

    def study(self, phrase: list[Token]) -> None:
        kinds = {token.kind: token for token in phrase}
        minutes = kinds["M"].number if "M" in kinds else None
        if "D" not in kinds:
            if not minutes or self.usual not in (None, minutes):
                raise ValueError("Two lengths for the same days")
            self.usual = minutes
            return
        days = kinds["D"].days
        self.replace_week |= "L" in kinds or (minutes is None and "K" not in kinds)
        if set(days) <= set(self.ruled_out):
            raise ValueError("They have just been ruled out")
        for day in days:
            self.named.setdefault(day, None)
            # In "an hour on Monday, 30 minutes on weekdays" the narrower phrase holds, whichever comes first.
            if minutes is not None and len(days) <= self.widths.get(day, len(WEEKDAYS)):
                self.named[day], self.widths[day] = self._once((day, len(days)), minutes), len(days)
        # "Weekdays" does not undo an earlier "never Thursday", and "Thursday" does.
        if days not in (WEEKDAYS, WEEKDAYS[:5]):
            self.base.never = [day for day in self.base.never if day not in days]

    def often(self, phrase: list[Token]) -> None:
        if not 1 <= phrase[0].number <= len(WEEKDAYS):
            raise ValueError("A week has seven days")
        self.days_a_week = self._once("days", phrase[0].number)

    def total(self, phrase: list[Token]) -> None:
        self.minutes_a_week = self._once("total", max(token.number for token in phrase))

    def never(self, phrase: list[Token]) -> None:
        if (days := next(token.days for token in phrase if token.days)) == WEEKDAYS:
            raise ValueError("“Not every day” does not say which")
        self.ruled_out += days

    def away(self, phrase: list[Token]) -> None:
        dates = [token for token in phrase if token.kind in "TnD"]
        first, last = _between(dates[0], dates[1], self.today) if dates[1:] else _next(dates[0], self.today)
        open_ended = not dates[1:] and any(token.kind == "U" for token in phrase)
        if last < self.today:
            raise ValueError("It is over")
        if (away := TimeAway(first=self.today if open_ended else first, last=last)) not in self.base.away:
            self.base.away.append(away)

    def days_away(self, phrase: list[Token]) -> None:
        month = None
        for token in phrase[1:]:
            month = token.when.month or month
            self.away([replace(token, when=replace(token.when, month=month))])

    def finish(self, phrase: list[Token]) -> None:
        kinds, token = {token.kind for token in phrase}, next(token for token in phrase if token.kind in "TDP")
        if token.kind == "P":
            self.base.done_by = self._once("finish", self.today + timedelta(token.number))
            return
        first, last = _next(token, self.today)
        # "By April" is read as before it begins, which is the safe one of its two meanings.
        month = "B" in kinds and token.when.month is not None and token.when.day is None and first > self.today
        self.base.done_by = self._once("finish", first - timedelta(1) if month or "E" in kinds else last)

    def no_finish(self, _phrase: list[Token]) -> None:
        self.base.done_by = self._once("finish", None)

    def begin(self, phrase: list[Token]) -> None:
        token = next(token for token in phrase if token.kind in "TD")
        self.base.start_on = self._once("start", _next(token, self.today)[0])

    def reviews(self, phrase: list[Token]) -> None:
        self.base.reviews = self._once("reviews", not any(token.kind in "NZ" for token in phrase))

    def at(self, token: Token) -> None:
        """A clock holds over a part of the day that agrees with it, whichever comes first."""
        self._once(token.kind, token.number)
        times = [number for kind in "CY" if isinstance(number := self.said.get(kind), int)]
        if max(times) - min(times) > 4 * 60:
            raise ValueError("There is one time for all days")
        self.base.start_time = f"{times[0] // 60:02}:{times[0] % 60:02}"

    def _spread(self, week: dict[Weekday, int], usual: int, never: list[Weekday]) -> dict[Weekday, int]:
        """So many days or minutes a week, as evenly as they go into the days that are open."""
        days = [day for day in WEEKDAYS if day not in never and (day in self.named or not self.named)]
        total, each = self.minutes_a_week, self.usual or any(self.named.values())
        count = self.days_a_week or min(max((total or 0) // USUAL_MINUTES, len(self.named), 1), len(days))
        if not 0 < count <= len(days) or (total is not None and (each or total < count * STEP)):
            raise ValueError("They do not go into these days")
        chosen = [days[n * len(days) // count] for n in range(count)]
        if total:
            return {day: (total // STEP + count - 1 - n) // count * STEP for n, day in enumerate(chosen)}
        return {day: week[day] or self.usual or usual for day in chosen}

    def constraints(self) -> StudyConstraints:
        before = self.base.minutes.by_day()
        usual = min(filter(None, before.values()), default=USUAL_MINUTES)
        if self.named and self.replace_week:
            # In "30 minutes, an hour on Sunday" the first length is for all the other days.
            rest = self.usual if self.usual and None not in self.named.values() else 0
            week = dict.fromkeys(WEEKDAYS, rest)
        else:
            week = {day: minutes and (self.usual or minutes) for day, minutes in before.items()}
        week |= {day: (self.usual or before[day] or usual) if n is None else n for day, n in self.named.items()}
        never = [day for day in WEEKDAYS if day in self.base.never or day in self.ruled_out]
        if self.days_a_week or self.minutes_a_week is not None:
            week = self._spread(week, usual, never)
        return StudyConstraints.model_validate(self.base.but(minutes=WeekMinutes.of(week), never=never).model_dump())


_Take = Callable[[_Wishes, list[Token]], None]
_PHRASES: list[tuple[re.Pattern[str], _Take]] = [
    (re.compile(pattern), take)
    for patterns, take in [
        ([f"A(?:{_RANGE}|U?T|UD)", f"N(?:{_RANGE}|T)", f"(?:{_RANGE}|TU?)[AZ]"], _Wishes.away),
        (["[AN]T[Tn]+"], _Wishes.days_away),
        (["X"], _Wishes.often),
        (["L?MW", "WML?"], _Wishes.total),
        (["ND", "DK?Z"], _Wishes.never),
        (["NF", "FZ"], _Wishes.no_finish),
        (["[NK]V", "V[ZK]"], _Wishes.reviews),
        (["F?[BUE][TD]", "[TD][UE]F?", "F?PF?", "FT", "TF"], _Wishes.finish),
        (["G?S[TD]", "G[TD]", "NET", "[TD]SG?", "[TD]G"], _Wishes.begin),
        (["[LK]?D[LK]?MK?", "K?ML?D[LK]?", "L?ML?", "[LK]?D[LK]?"], _Wishes.study),
    ]
    for pattern in patterns
]


def _phrases(found: list[Token]) -> list[tuple[_Take, list[Token]]] | None:
    """One way to read all of the tokens, worked out from the end."""
    kinds = kinds_of(found)
    readings: dict[int, list[tuple[_Take, list[Token]]]] = {len(found): []}
    for start in reversed(range(len(found))):
        for pattern, take in _PHRASES:
            ends = (end for end in sorted(readings, reverse=True) if pattern.fullmatch(kinds, start, end))
            if end := next(ends, None):
                readings[start] = [(take, found[start:end]), *readings[end]]
                break
    return readings.get(0)


def _taken(wishes: _Wishes, found: list[Token], lengths: int, *, is_new: bool) -> _Wishes:
    """`lengths` counts those of the whole request, which `is_new` if it changes no earlier one."""
    is_whole_week = is_new and lengths <= 1
    wishes, kinds = deepcopy(wishes), kinds_of(found)
    if len(found) > MAX_TOKENS:
        raise ValueError("Too long to be a common phrase")
    if "M" in kinds and not re.search("O.*[ZA]|[NA].*O", kinds):
        # A length with no days is for the other days anyway. "Then" could also change a length given before.
        found = [token for token in found if token.kind != "O" and not (token.kind == "H" and is_whole_week)]
    if match := re.search("(?<!D)LM", kinds_of(found)):  # "Only 15 minutes" rules no day out.
        found = found[: match.start()] + found[match.start() + 1 :]
    found, clock = without_clock(with_days_joined(found))
    if clock:
        wishes.at(clock)
    if match := re.search("MRM", kinds := kinds_of(found)):
        found = found[: match.start() + 1] + found[match.end() :]
    if (phrases := _phrases(found)) is None:
        raise ValueError("No reading")
    if re.search("(^|,)L?ML?,[LK]?D[LK]?(,|$)", ",".join(kinds_of(phrase) for _take, phrase in phrases)):
        raise ValueError("The length may be for these days, or for the others")
    if re.search("NDM", kinds) and lengths > 1:
        raise ValueError("“Except Friday an hour” may not rule Friday out")
    if "W" in kinds and "D" in kinds and "N" not in kinds:
        raise ValueError("The length may be each day's, or the week's")
    takes = {take for take, _phrase in phrases}
    if _Wishes.never in takes and _Wishes.study not in takes and {"S", "U"} & set(kinds) and "T" in kinds:
        raise ValueError("“Not Monday until April” rules a day out for a while only")
    bounds = [phrase for take, phrase in phrases if take in (_Wishes.begin, _Wishes.finish)]
    if _Wishes.study in takes and not is_whole_week and any(not set(kinds_of(one)) & set("FGB") for one in bounds):
        raise ValueError("“An hour on Sunday from March” dates only those minutes, and not the whole schedule")
    for take, phrase in phrases:
        take(wishes, phrase)
    wishes.constraints()
    return wishes


def _clauses(text: str, today: date) -> list[tuple[str, list[Token]]]:
    """A list of days or dates is not broken at its commas: it goes with the days that follow it, or else with those before."""
    starts = [0, *(match.end() for match in _BREAK.finditer(text))]
    ends = [*(match.start() for match in _BREAK.finditer(text)), len(text)]
    parts = [
        (start, end, found)
        for start, end in zip(starts, ends, strict=True)
        if (found := tokens(text[start:end], today))
    ]
    for forward in (True, False):
        order = reversed(range(len(parts) - 1)) if forward else range(len(parts) - 1)
        joined = 0
        for n in (n - (0 if forward else joined) for n in order):
            (start, gap, one), (resume, end, other) = parts[n : n + 2]
            both = f"{kinds_of(one)},{kinds_of(other)}"
            listed = bool(re.fullmatch("L?D+,D.*" if forward else ".*D,D+[LKCY]?|[AN]T[Tn]*,[Tn]|ND,M", both))
            if not (forward or listed) and re.search("ND+,D+M", both) and text[gap:resume] in ("and", "or"):
                # In "except Monday and Friday 20 minutes", Friday could go either way.
                listed, other = True, [Token("?"), *other]
            if listed and not re.search(r"[.;!?\n。]|but|so|because", text[gap:resume]):
                parts[n : n + 2] = [(start, end, one + other)]
                joined += 1
    return [(text[start:end].strip(), found) for start, end, found in parts]


def read_request(text: str, today: date, base: StudyConstraints | None = None) -> Reading:
    """`base` is what has been asked for before, which these words change."""
    if len(text) > MAX_CHARS:
        raise InputError(_("Say when you can study in up to {n:,} characters, or use the form.", n=MAX_CHARS))
    text = unicodedata.normalize("NFKC", text)
    for pattern, plainer in _PLAINER.items():
        text = re.sub(pattern, plainer, text, flags=re.IGNORECASE)
    untouched = wishes = _Wishes(today, deepcopy(base) or StudyConstraints(), replace_week=base is None)
    missed, clauses = [], _clauses(text, today)
    lengths = sum(kinds_of(found).replace("MRM", "M").count("M") for _clause, found in clauses)
    for clause, found in clauses:
        try:
            wishes = _taken(wishes, found, lengths, is_new=base is None)
        except ValueError:
            missed.append(clause)
    return Reading(None if wishes is untouched else wishes.constraints(), missed)
