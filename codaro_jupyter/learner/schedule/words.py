"""The words of a request for a schedule, in English and Korean, as tokens of a few kinds.

M minutes    D days of the week   T a date or a span of dates   n a day of the month   P a period from today
C a clock    N not, before it     Z not, after it               A away                 F finish
G begin      S from               U until                       R to                   B by
E before     L only               K also                        V reviews              W a week
X so many days a week             c a clock with no am or pm    Y a part of the day    O otherwise
H after that                      ? anything else
"""

import calendar
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date, timedelta
from difflib import get_close_matches

from codaro_jupyter.learner.schedule.constraints import WEEKDAYS, Weekday

_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()
_MONTH = (
    r"(jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?"
    r"|nov(?:ember)?|dec(?:ember)?)\b"
)
_DAY = r"(mon|tue|wed|thu|fri|sat|sun)(?:s|r|rs|days?|sdays?|nesdays?|rsdays?|urdays?)?\b"
_KOREAN_DAYS = "월화수목금토일"
_UNITS = "one two three four five six seven eight nine ten eleven twelve".split()
_TENS = dict(zip("twenty thirty forty fifty sixty seventy eighty ninety".split(), range(20, 100, 10), strict=True))
_KOREAN_TENS = {f"{word}십".strip(): 10 * n for n, word in enumerate(" 이삼사오육칠팔구", 1)}
_COUNTS = {
    **{word: n for words in (_UNITS, "한 두 세 네 다섯 여섯".split()) for n, word in enumerate(words, 1)},
    **{word + five: n + 5 * bool(five) for word, n in _TENS.items() for five in ("", "-five", " five")},
    **{word + five: n + 5 * bool(five) for word, n in _KOREAN_TENS.items() for five in ("", "오")},
} | {"a": 1, "an": 1, "a couple of": 2, "fifteen": 15}
_COUNT = rf"([0-9]{{1,4}}(?:\.[0-9]{{1,2}})?|{'|'.join(sorted(_COUNTS, key=len, reverse=True))})"
_NTH = r"([0-9]{1,2})(?:st|nd|rd|th)?\b(?!:| ?(?:min|h\b|hour|hr|[ap]m))"
_HOUR = rf"([0-9]{{1,2}}|{'|'.join(_UNITS)})"
_A_WEEK = r"(?:(?:a|per|each|every) week|/ ?week|weekly)\b"
_OFTEN_MISTYPED = "every except minutes weekdays weekends tuesday wednesday thursday saturday february".split()
_PARTS_OF_DAY = {
    r"mornings?\b|오전|아침|새벽": (8, 0),
    r"lunch(?: ?time| break)?s?\b|점심(?: ?시간| ?때)?": (12, 11),
    r"afternoons?\b|오후": (15, 12),
    r"evenings?\b|after work\b|저녁|퇴근 ?(?:후|하고)": (19, 12),
    r"nights?\b|밤": (21, 18),
}
"""Each with its usual hour, and the first of the twelve hours that a clock beside it can mean."""
_YEAR = r"(?:,? ?(20[0-9]{2})\b)?"


@dataclass(frozen=True)
class When:
    """As much of a date as was said."""

    year: int | None = None
    month: int | None = None
    day: int | None = None


@dataclass(frozen=True)
class Token:
    kind: str
    number: int = 0
    """Minutes, the minute of the day, or a count of days."""
    earliest: int = 0
    """The first minute that a part of the day can have."""
    days: tuple[Weekday, ...] = ()
    when: When = field(default_factory=When)
    span: tuple[date, date] | None = None
    """In place of `when`, for words such as "next week"."""


def kinds_of(found: list[Token]) -> str:
    return "".join(token.kind for token in found)


def _count(word: str) -> float:
    return _COUNTS.get(word) or float(word)


def _weekday(word: str) -> int:
    return _KOREAN_DAYS.index(word) if word in _KOREAN_DAYS else [str(day) for day in WEEKDAYS].index(word)


def _date(year: str | None, month: str, day: str | None) -> Token:
    number = int(month) if month.isdigit() else _MONTHS.index(month[:3]) + 1
    return Token("T", when=When(int(year) if year else None, number, int(day) if day else None))


def _span(first: date, days: int = 1) -> Token:
    return Token("T", span=(first, first + timedelta(days - 1)))


def _monday(today: date, which: str) -> date:
    return today + timedelta(7 * (which in ("next", "다음")) - today.weekday())


def _month(today: date, which: str) -> Token:
    day = today.replace(day=1) + timedelta(32 * (which in ("next", "다음")))
    return Token("T", when=When(day.year, day.month, LAST))


def _clock(hour: str, minute: str | None, half: str | None = None) -> Token:
    hours, minutes = int(_count(hour)), 30 if minute in ("반", "half past ") else int(minute or 0)
    if half and hours <= 12:
        hours = hours % 12 + 12 * (half == "pm")
    is_sure = half or hours > 12 or hour.startswith("0")
    return Token("C" if is_sure else "c", hours * 60 + minutes) if hours < 24 and minutes < 60 else Token("?")


def _slashed(match: re.Match[str]) -> Token:
    """Which number is the month must show in some date of the clause, unless that is Korean."""
    pairs = [(int(one), int(other)) for one, other in re.findall(match.re, match.string)]
    day_first = any(one > 12 for one, _other in pairs)
    if day_first == (any(other > 12 for _one, other in pairs) or bool(re.search("[가-힣]", match.string))):
        return Token("?")
    return _date(None, match[1 + day_first], match[2 - day_first])


def _period(count: str, unit: str, today: date) -> Token:
    if unit in ("day", "일", "week", "주", "주일"):
        return Token("P", round(_count(count) * (1 if unit in ("day", "일") else 7)))
    months, part = divmod(_count(count), 1)
    years, month = divmod(today.month - 1 + int(months), 12)
    first = date(today.year + years, month + 1, 1)
    end = first.replace(day=min(today.day, calendar.monthrange(first.year, first.month)[1]))
    return Token("P", (end - today).days + round(part * 30))


def _hours(count: str, half: str | None, minutes: str | None) -> Token:
    return Token("M", round(_count(count) * 60) + (30 if half else int(minutes or 0)))


LAST = -1
"""As the day of a `When`: the whole month is meant, up to its end."""

_Reader = Callable[[re.Match[str], date], Token]


def _part_of_day(usual: int, earliest: int) -> _Reader:
    return lambda m, today: Token("Y", usual * 60, earliest * 60)


_VALUES: list[tuple[str, _Reader]] = [
    (r"(2[0-9]{3})-([0-9]{2})-([0-9]{2})", lambda m, today: _date(m[1], m[2], m[3])),
    (r"([0-9]{1,2})/([0-9]{1,2})(?![0-9/]| ?(?:h|시간))", lambda m, today: _slashed(m)),
    (rf"{_HOUR}(?::([0-9]{{2}}))? ?([ap]m)\b", lambda m, today: _clock(m[1], m[2], m[3])),
    (r"([0-9]{1,2}):([0-9]{2})", lambda m, today: _clock(m[1], m[2])),
    (rf"(half past ){_HOUR}\b", lambda m, today: _clock(m[2], m[1])),
    (rf"{_HOUR} o'clock\b|(?:(?<=at )|(?<=after )){_HOUR}(?=$| (?:for|in|on|every)\b)", lambda m, today: _clock(m[1] or m[2], None)),
    (r"([0-9]{1,2})시(?!간)(?: ?(반)| ?([0-9]{1,2})분(?=에|부터|까지| ?[~-]|$))?", lambda m, today: _clock(m[1], m[2] or m[3])),
    (r"(?:noon|midday)\b|정오", lambda m, today: Token("C", 720)),
    *((words, _part_of_day(*hours)) for words, hours in _PARTS_OF_DAY.items()),
    (rf"(once|twice) {_A_WEEK}", lambda m, today: Token("X", 1 if m[1] == "once" else 2)),
    (rf"{_COUNT} ?(?:times|days|x) ?{_A_WEEK}", lambda m, today: Token("X", int(_count(m[1])))),
    (rf"(?:일주일|한 ?주|매주|주)에? ?{_COUNT} ?(?:번|회|일)", lambda m, today: Token("X", int(_count(m[1])))),
    (rf"{_A_WEEK}|(?:일주일|한 ?주|매주|주)[에당]?(?= ?{_COUNT} ?(?:시간|분))", lambda m, today: Token("W")),
    (r"(?:a )?quarter of an hour\b", lambda m, today: Token("M", 15)),
    (r"([0-9])h([0-9]{2})\b", lambda m, today: _hours(m[1], None, m[2])),
    (r"half an hour\b|반 ?시간", lambda m, today: Token("M", 30)),
    (
        rf"{_COUNT} ?(?:(?:hours?|hrs?|h)(?![a-z])|시간)(?: ?(반)| ?([0-9]{{1,2}}) ?(?:(?:minutes?|mins?|m)\b|분))?",
        lambda m, today: _hours(m[1], m[2], m[3]),
    ),
    (rf"{_COUNT}[ -]?(?:(?:minutes?|mins?)\b|(?<=[0-9])m\b|분)", lambda m, today: Token("M", int(_count(m[1])))),
    (rf"(?:in|within) {_COUNT} (day|week|month)s?\b", lambda m, today: _period(m[1], m[2], today)),
    (rf"{_COUNT} ?(일|주일|주|달|개월) ?(?:안에|안으로|이내에?|내에|내로|만에)", lambda m, today: _period(m[1], m[2], today)),
    (
        r"(?:(20[0-9]{2})년 ?)?([0-9]{1,2})월(?: ?([0-9]{1,2})(?:일|(?= ?[~-]))| ?(말)| 한 ?달| 내내)?",
        lambda m, today: _date(m[1], m[2], str(LAST) if m[4] else m[3]),
    ),
    (rf"end of {_MONTH}{_YEAR}", lambda m, today: _date(m[2], m[1], str(LAST))),
    (rf"{_NTH} (?:of )?{_MONTH}{_YEAR}", lambda m, today: _date(m[3], m[2], m[1])),
    (rf"{_MONTH}(?: {_NTH})?{_YEAR}", lambda m, today: _date(m[3], m[1], m[2])),
    (rf"([0-9]{{1,2}})(?:일|(?= ?[~-]))|{_NTH}", lambda m, today: Token("n", when=When(day=int(m[1] or m[2])))),
    (r"today\b|오늘", lambda m, today: _span(today)),
    (r"tomorrow\b|내일", lambda m, today: _span(today + timedelta(1))),
    (rf"(this|next) {_DAY}", lambda m, today: _span(_monday(today, m[1]) + timedelta(_weekday(m[2])))),
    (rf"(이번|다음) ?주 ?([{_KOREAN_DAYS}])요일", lambda m, today: _span(_monday(today, m[1]) + timedelta(_weekday(m[2])))),
    (r"(this|next|이번|다음) ?(?:weekend\b|주말)", lambda m, today: _span(_monday(today, m[1]) + timedelta(5), 2)),
    (r"(?:end of )?(this|next|이번|다음) ?(?:week\b|주)", lambda m, today: _span(_monday(today, m[1]), 7)),
    (r"(?:end of )?(this|next|이번|다음) ?(?:month\b|달(?: ?말)?)|end of the month\b", lambda m, today: _month(today, m[1])),
    (r"(?:week|work|working) ?days?\b|during the week\b|평일|주중", lambda m, today: Token("D", days=WEEKDAYS[:5])),
    (r"weekends?\b|주말", lambda m, today: Token("D", days=WEEKDAYS[5:])),
    (r"(?:every ?day|each day|daily)\b|매일|날마다", lambda m, today: Token("D", days=WEEKDAYS)),
    (_DAY, lambda m, today: Token("D", days=(WEEKDAYS[_weekday(m[1])],))),
    (
        # Alone, 일 also means work, or a day.
        rf"(?<![가-힣])(?:(?<=[~-])|(?!일(?![{_KOREAN_DAYS}]|요일)))([{_KOREAN_DAYS}]+)(?:요일|(?![가-힣])|(?=[은는에만]))|([{_KOREAN_DAYS}])요일",
        lambda m, today: Token("D", days=tuple(WEEKDAYS[_weekday(letter)] for letter in m[1] or m[2])),
    ),
]  # fmt: skip

_ENDING = r"(?:고|요|어요|습니다|니다|다|음)?"
_PLAIN = {
    "": r"(?:no more than|at most|up to|max(?:imum)?|(?:a|per) day|i'd like to|(?:want|like|need|have) to)\b|/day\b"
    r"|(?:할 )?수 있" + _ENDING + "|하루",
    "N": r"(?:never|no|not|none|nothing|neither|except(?: for)?|without|skip|can't|cannot|don't)\b",
    "Z": r"(?:off|do(?:es)?n't work for me)\b"
    r"|(?:안 ?(?:돼요?|됩니다|되고|됨|해요?|할래요?|하고|함)|못 ?(?:해요?|합니다|하고|함)|(?:할 )?수 없" + _ENDING
    + r"|빼(?:고|줘|주세요)?|제외|말고|불가능?|쉬(?:어요|고|기)|쉴래요?|쉽니다|휴식|없이|없" + _ENDING + ")",
    "A": r"(?:away|holidays?|vacation|travell?ing|trip|busy|unavailable|out of town)\b|여행|휴가|출장|부재|바빠요?",
    "F": r"(?:done|finish(?:ed)?|complete|deadline)\b|끝내(?:기|고|줘|야)?|끝낼래요?|완료|마치(?:기|고)|마감|마무리",
    "G": r"(?:start(?:ing)?|begin(?:ning)?)\b|시작",
    "S": r"from\b|after(?= [0-9]{1,2}(?:$|:| ?[ap]m))|부터",
    "U": r"(?:until|till)\b|까지",
    "R": r"(?:to|through|thru)\b|[-~–—]|에서",
    "B": r"by\b",
    "E": r"before\b|이?전(?:까지|에)",
    "L": r"(?:only|just)\b|만요?(?![가-힣])",
    "K": r"(?:also|too|add|as well|(?:fine|ok|okay) (?:now|too))\b|도(?: 이제)?(?: 괜찮아요?)?(?![가-힣])|추가",
    "V": r"reviews?\b|복습",
    "O": r"(?:otherwise|else|normally|usually|(?<!every )(?:other|remaining|rest of the)(?: days?)?)\b"
    r"|나머지(?: 날| 요일)?|그 ?외|다른 (?:날|요일)|평소|보통",
    "H": r"(?:after that|afterwards|then)\b|그 ?(?:후|뒤|다음)(?:부터)?",
}  # fmt: skip
_FILLER = (
    r"(?:(?:i'm|am) (?:free|available)|i'm|i'll|i've|i|got|manage|with|nor|most|any"
    r"|am|is|are|be|will|can|do|have|want|please|actually|instead|make it|let's|study(?:ing)?|learn"
    r"|about|around|for|on|in|at|the|a|my|it|all|every|each|everything)\b"
    r"|공부|학습|각각|마다|정도|최대|절대|매주|가능|싶"
    + _ENDING
    + r"|하고|해 ?주세요|해 ?줘|해요|합니다|할래요?|할게요?|하기|가요|갑니다"
    r"|이에요|예요|입니다|이고|저는|나는|에는|으로|[은는이가을를에엔씩로요와과]|이?랑|[\s/·&:\"'()]"
)


def _marking(kind: str) -> _Reader:
    return lambda m, today: Token(kind)


_LEXICON = [
    (re.compile(pattern), read)
    for pattern, read in [
        (_PLAIN[""], _marking("")),
        (_PLAIN["Z"], _marking("Z")),
        *_VALUES,
        *((pattern, _marking(kind)) for kind, pattern in _PLAIN.items()),
        (_FILLER, _marking("")),
        (r"(?s)[a-z]+|[0-9]+|.", _marking("?")),
    ]
]


def _respelled(word: str) -> str:
    is_known = any(pattern.fullmatch(word) for pattern, _read in _LEXICON[:-1])
    return word if is_known else next(iter(get_close_matches(word, _OFTEN_MISTYPED, 1, 0.87)), word)


def tokens(clause: str, today: date) -> list[Token]:
    """Words that change nothing are left out."""
    text = " ".join(clause.lower().replace("’", "'").split())
    text = re.sub("[a-z]{4,}", lambda m: _respelled(m[0]), text)
    found, position = [], 0
    while position < len(text):
        match, read = next((m, read) for pattern, read in _LEXICON if (m := pattern.match(text, position)))
        found.append(read(match, today))
        position = match.end()
    return [token for token in found if token.kind]


def with_days_joined(found: list[Token]) -> list[Token]:
    """ "Monday to Friday" and "Monday Wednesday" each become one token."""
    while match := re.search("S?D(?:[RU]D|SDU)|DD", kinds_of(found)):
        one, other = (token.days for token in found[match.start() : match.end()] if token.days)
        if match[0] != "DD":
            if len(other) > 1:  # "Until Friday, every day" in Korean's order
                break
            start = WEEKDAYS.index(one[-1])
            one += (WEEKDAYS * 2)[start + 1 : start + (WEEKDAYS.index(other[0]) - start) % 7]
        elif WEEKDAYS in (one, other):  # "Every day on weekdays"
            one = other = min(one, other, key=len)
        days = tuple(day for day in WEEKDAYS if day in one + other)
        found = [*found[: match.start()], Token("D", days=days), *found[match.end() :]]
    return found
