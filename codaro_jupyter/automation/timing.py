"""Read when a chore should run out of what someone said, in English or Korean."""

import re
from collections.abc import Callable
from datetime import date

from codaro_jupyter.automation.schedules import DAYS
from codaro_jupyter.automation.wishes import ADDRESS, QUOTED, find, values_of
from codaro_jupyter.learner.schedule.words import kinds_of, tokens, with_days_joined

_WRITTEN = (
    r"(?<!\S)@(hourly|daily|weekly|monthly|every_\w+)( \d\d?:\d\d)?"
    r"|(?<![\w*])[\d*][\d*/,-]*( [\d*][\d*/,-]*){3} [\w*/,-]+"
)
_CLOCK = r"(\d\d?)(?:[:.](\d\d))?\s*(?=[ap]\.?m\b)|(\d\d?):(\d\d)|\bat (\d\d?)\b(?![:.]\d)()|(\d\d?)시(?!간) ?(?:(\d\d?)분|(반))?"
_INTERVAL = (
    r"\bevery (\d+) ?(s(?=ec)|m(?!o)|h|d|w)|(?<![\d.])(?<!시 )(\d+) ?(초|분|시간|일|주)일? ?(?:마다|간격|에 1 ?번)"
)
_SECONDS = {
    "s": 1,
    "초": 1,
    "m": 60,
    "분": 60,
    "h": 3600,
    "시간": 3600,
    "d": 86400,
    "일": 86400,
    "w": 604800,
    "주": 604800,
}
_NUMBERS = {
    word: str(n)
    for words in ("one two three four five six seven eight nine ten", "한 두 세 네 다섯 여섯")
    for n, word in enumerate(words.split(), 1)
}
_PLAINER: dict[str, str | Callable[[re.Match[str]], str]] = {
    rf"\b({'|'.join(_NUMBERS)})(?=\b|시|번)": lambda m: _NUMBERS[m[1]],
    r"half(?: an |[ -])hour": "30 minutes",
    r"\b(?:every|each|once an?) (minute)|매 ?(분)": "every 1 minute",
    r"\bevery (?:other|second) day|이틀(?:마다|에 1 ?번)": "every 2 days",
    r"\btwice\b": "2 times",
    r"\b([2-468]) times (?:a day|daily)|하루에? ?([2-468]) ?번": lambda m: f"every {24 // int(m[1] or m[2])} hours",
    r"\b(?:the|my|our|all) (?:daily|weekly|monthly) (?!back)": " ",
    r"\bbut(?= (?:on )?\w+(?:day|end))": "except",
    r"\band\b|,": " ",
}
_DAY = r"\b((mon|tues|wednes|thurs|fri|satur|sun|week ?|work ?)days?|weekends?|mon|tue|wed|thu|fri)\b|요일|평일|주말|[월화수목금토]{2}"
_NO_SCHEDULE = (
    r"\b(every (other|second|third|\d+ months)|(first|second|third|last) \w*day(?<!first day)|end of|biweekly|fortnight\w*"
    r"|\d times|tomorrow|tonight|next (week|month|\w+day)|yearly|every (year|quarter)|whenever|every time|until|between)\b"
    r"|격주|말일|마지막|째 ?주|내일|다음 ?[주달]|매년|분기|개월|달마다|때마다|[2-9] ?번(?!호)"
)
"""A time that a task's schedule cannot say. Read in part, it would be another time."""
_USUAL_HOURS = {
    r"morning|아침": 8,
    r"\bnoon|정오": 12,
    "afternoon": 15,
    r"evening|저녁": 18,
    "midnight|자정": 0,
    r"night|밤": 22,
}


def _plain(text: str) -> str:
    text = re.sub(f"{QUOTED}|{ADDRESS}", " ", text).lower()
    for pattern, plainer in _PLAINER.items():
        text = re.sub(pattern, plainer, text)
    return text


def _time_in(text: str) -> tuple[int, int] | None:
    if found := find(_CLOCK, text):
        hour, past = [*values_of(found), ""][:2]
        minute = 30 if past == "반" else int(past or 0)
        if find(r"\d ?p\.?m\b|afternoon|evening|오후|저녁", text) or (find("night|밤", text) and 6 <= int(hour) < 12):
            return int(hour) % 12 + 12, minute
        return 0 if find(r"\d ?a\.?m\b|오전|새벽|night|밤", text) and hour == "12" else int(hour), minute
    return next(((hour, 0) for words, hour in _USUAL_HOURS.items() if find(words, text)), None)


def _days_in(text: str) -> str | None:
    """As cron spells them."""
    found = with_days_joined(tokens(text, date.today())) if find(_DAY, text) else []
    named: set[str] = set()
    spared: set[str] = set()
    for match in re.finditer("N?DZ?", kinds_of(found)):
        if len(days := found[match.start() + match[0].index("D")].days) < len(DAYS):
            (named if match[0] == "D" else spared).update(days)
    listed = ",".join(day for day in (*DAYS[1:], DAYS[0]) if day in (named or DAYS) and day not in spared)
    return listed.replace("mon,tue,wed,thu,fri", "mon-fri") if named or spared else None


def schedule_in(text: str) -> str | None:
    if found := find(_WRITTEN, re.sub(ADDRESS, " ", text)):
        return found[0]
    text = _plain(text)
    if (
        find(_NO_SCHEDULE, text)
        or len(re.findall(_CLOCK, text)) > 1
        or find(r"\bat \d\d? +\d|morning +(even|night)", text)
    ):
        return None
    at, days = _time_in(text), _days_in(text)
    hour, minute = at or (0, 0)
    if find(r"\b(every|each|once a|the) month\b|\bmonthly|매달|매월", text):
        day = find(r"(\d\d?)(?:st|nd|rd|th|일| of )", text)
        return None if days else f"{minute} {hour} {day[1] if day else 1} * *"
    if found := find(_INTERVAL, text):
        count, unit = values_of(found)
        seconds = int(count) * _SECONDS[unit]
        unit = next(unit for unit in "dhms" if seconds % _SECONDS[unit] == 0)
        return None if at or days else f"@every_{seconds // _SECONDS[unit]}{unit}"
    if find(r"\b(every|each|an) hour\b|\bhourly|매 ?시간", text):
        return None if at else f"0 * * * {days}" if days else "@hourly"
    if days:
        return f"{minute} {hour} * * {days}"
    if find(r"\b(every|each|a) week\b|\bweekly|매주|주마다", text):
        return f"{minute} {hour} * * sun" if at else "@weekly"
    if find(
        r"\b(every|each|a) (day|morning|afternoon|evening|night)\b|\b(daily|nightly|everyday)|매일|[날침녁밤시]마다",
        text,
    ):
        return f"{hour:02}:{minute:02}" if at else "@daily"
    return None


def tells_a_time(text: str) -> bool:
    """Whether or not a schedule can say it."""
    words = (
        rf"{_NO_SCHEDULE}|{_CLOCK}|{_INTERVAL}|{_DAY}|\bevery (\d|day|hour|week|month|few)|\bwhen an? (new )?file|마다"
    )
    return bool(find(words, _plain(text)) or schedule_in(text))


def timezone_in(text: str) -> str | None:
    found = re.search(r"\b(?:Africa|America|Asia|Atlantic|Australia|Europe|Pacific)/[A-Za-z_/]+|\bUTC\b", text)
    return found[0] if found else "Asia/Seoul" if find(r"\bKST\b|한국 ?시간", text) else None
