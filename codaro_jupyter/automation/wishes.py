"""Read a chore's details out of what someone said, in English or Korean."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal

from codaro_jupyter.automation.schedules import DAYS

ChoreKind = Literal["tidy", "rename", "backup", "merge", "watch", "browse"]
BrowserStep = tuple[Literal["click", "fill", "press"], str, str]

_ADDRESS = r"https?://[^\s<>\"'`“”]+|(?<![\w./-])(www\.[\w.-]+|[a-z\d-]+(\.[a-z\d-]+)*\.(com|org|net|io|kr|edu|gov)\b)(/[!#-&(-~]*)?"
_QUOTED = r"""(?:"([^"]*)"|“([^”]*)”|`([^`]*)`|(?<![A-Za-z])'([^']*)'(?![A-Za-z]))"""
_WORD = r"""([^\s"“`,]+)"""
_VALUE = rf"(?:{_QUOTED}|{_WORD})"
_FILES = (
    r"\b(files?|folders?|director(y|ies)|photos|pictures|downloads|desktop|inbox|documents)\b|파일|폴더|사진|바탕 ?화면"
)
_PAGES = rf"{_ADDRESS}|\b(web ?)?(page|site)\b|페이지|사이트"
_KINDS: list[tuple[ChoreKind, str, str]] = [
    (
        "browse",
        r"\b(browser|playwright|click|screenshot|fill (in|out))\b|브라우저|클릭|스크린샷|캡처",
        rf"{_PAGES}|routine|루틴",
    ),
    ("watch", r"\b(watch|monitor|track|check|changes?)\b|감시|지켜|바뀌|변경|확인", _PAGES),
    ("backup", r"\bback(ing)?[ -]?ups?\b|\bback \S+( \S+)? up\b|백업", ""),
    ("rename", r"\brenam(e|ing)\b|이름.{0,40}(바꿔|바꾸|변경|붙여)", _FILES),
    (
        "merge",
        r"\b(merge|combine|consolidate)\b|합[쳐치]|병합|취합",
        r"csv|excel|xlsx|spreadsheet|workbook|files|엑셀|파일",
    ),
    ("tidy", r"\b(tidy|sort|organi[sz]e|clean ?up|declutter)\b|정리|분류", _FILES),
]
_USUAL = {"downloads": "다운로드", "desktop": "바탕화면", "documents": "문서", "pictures": "사진"}
_PARTICLE = r"(에서|에는|으로|안의|[을를의에은는이가로])$"
_NOT_A_NAME = r"(?i)(a|an|the|my|our|this|that|one|its|each|every|which|bulk|all|same|files?|folders?|내|이|그|제)"
_KOREAN_DAYS = "일월화수목금토"


def _find(pattern: str, text: str) -> re.Match[str] | None:
    return re.search(pattern, text, re.IGNORECASE)


def _values(found: re.Match[str]) -> list[str]:
    return [group for group in found.groups() if group is not None]


def kind_of(text: str, *, surely_a_chore: bool = False) -> ChoreKind | None:
    """A verb such as "sort" says little by itself, so unless this is known to be a chore, it needs its object too."""
    words = re.sub(_QUOTED, " ", re.sub(_ADDRESS, " page ", text))
    words = words if _find(_PAGES, text) else re.sub(r"(?i)\b(check|track|changes?)\b|확인", " ", words)
    kinds = [(not _find(things, text), kind) for kind, verbs, things in _KINDS if _find(verbs, words)]
    return next((kind for vague, kind in sorted(kinds, key=lambda k: k[0]) if surely_a_chore or not vague), None)


def address_in(text: str) -> str | None:
    if not (found := _find(_ADDRESS, text)):
        return None
    address = re.sub(r"(?<=[!-~])(에서|[을를이가에의])$", "", found[0]).rstrip(".,;:!?)")
    return address if "://" in address else f"https://{address}"


def _existing(name: str, root: Path) -> str | None:
    """The name as a recipe should spell it."""
    for spelled in dict.fromkeys([name, name.rstrip(".!?"), re.sub(_PARTICLE, "", name)]):
        with suppress(OSError, ValueError, RuntimeError):
            usual = next((e for e, korean in _USUAL.items() if spelled.lower() in (e, korean)), None)
            folders = {folder.name.lower(): folder.name for folder in root.iterdir() if folder.is_dir()}
            if found := folders.get(spelled.lower()) or folders.get(usual or ""):
                return found
            if re.search(r"\w", spelled) and (root / Path(spelled).expanduser()).is_dir():
                return spelled
            if usual and (Path.home() / usual.title()).is_dir():
                return f"~/{usual.title()}"
    return None


def destination_in(text: str) -> str | None:
    pattern = rf"\b(?:to|into)\s+(?:the |my |an? )?(?:folder )?(?!(?:back|merge|combine|have|get|be|make)\b){_VALUE}"
    for found in re.finditer(pattern, text, re.IGNORECASE):
        name = _values(found)[0].rstrip(".!?")
        vague = (
            r"(?i)one|single|new|report|excel|csv|zip|spreadsheet|workbook|file|daily|weekly|monthly|.*\.(csv|xlsx|zip)"
        )
        if name and not re.fullmatch(vague, name):
            return name
    found_in_korean = _find(rf"{_VALUE}\s*폴더(?:로|에)\s+(?:백업|저장)", text)
    return _values(found_in_korean)[0] if found_in_korean else None


def folder_in(text: str, root: Path) -> tuple[str | None, str | None]:
    """The folder that is meant if it exists, and otherwise the name that was given for it, if any."""
    text = re.sub("바탕 화면", "바탕화면", text.strip())
    if found := _existing(text.strip("\"'`“”"), root):
        return found, None
    lead = (
        r"\b(?:in|from|inside|of|up|tidy|organi[sz]e|called|named)\s+(?!up\b)(?:the |my |our )?(?:folder |directory )?"
    )
    patterns = [rf"{lead}{_VALUE}(?=((?: [^\s,]+){{0,3}}))", rf"{_VALUE}\s*(?:folder|directory|폴더)()"]
    elsewhere, given = destination_in(text), []
    for match in (match for pattern in patterns for match in re.finditer(pattern, text, re.IGNORECASE)):
        name, rest = _values(match)[0], _values(match)[-1].split()
        for longer in (" ".join([name, *rest[:n]]) for n in range(len(rest), -1, -1)):
            if longer != elsewhere and (found := _existing(longer, root)):
                return found, None
        if name != elsewhere and not re.fullmatch(_NOT_A_NAME, name):
            given.append(name.rstrip(".!?"))
    if given:
        return None, given[0]
    words = (_values(match)[0] for match in re.finditer(_VALUE, text))
    named = (_existing(word, root) for word in words if word != elsewhere and not re.fullmatch(_NOT_A_NAME, word))
    return next(filter(None, named), None), None


def renaming_in(text: str) -> tuple[str, Sequence[str]] | None:
    """The rule, and the texts that it takes."""
    spelled = {"spaces": " ", "space": " ", "공백": " ", "underscores": "_", "밑줄": "_", "dashes": "-", "hyphens": "-"}
    for rule, pattern in (
        ("replace", rf"\b(?:replac|chang)(?:e|ing) {_VALUE} (?:with|by|to) {_VALUE}"),
        ("replace", rf"\bfrom {_QUOTED} to {_QUOTED}"),
        ("replace", rf"(?:{_QUOTED}|(공백))\s*[을를] (?:{_QUOTED}|(밑줄))\s*으?로"),
        ("date", r"\bdates?\b(?![\"”`'])|날짜"),
        ("prefix", rf"\b(?:prefix(?: them)?(?: with| of)?|start(?:s|ing)? with) {_VALUE}"),
        ("prefix", rf"{_QUOTED} (?:as a prefix|in front|(?:at|to) the (?:start|front|beginning))|앞에 {_VALUE}"),
        ("suffix", rf"\b(?:suffix(?: them)?(?: with| of)?|end(?:s|ing)? with) {_VALUE}"),
        ("suffix", rf"{_QUOTED} (?:as a suffix|(?:at|to) the end)|뒤에 {_VALUE}"),
        ("number", r"\bnumber|\bsequen|번호"),
        ("lower", r"\blower ?-?case|소문자"),
    ):
        if found := _find(pattern, text):
            texts = [spelled.get(value, re.sub("[을를]$", "", value)) for value in _values(found)]
            if texts[:1] not in ([""], ["to"], ["the"]) and not re.search(r"[/\\]", "".join(texts)):
                return rule, texts
    return None


def browser_steps_in(text: str) -> list[BrowserStep]:
    steps: dict[int, BrowserStep] = {}
    for found in re.finditer(
        rf"(?i)\bclick (?:on )?(?:the )?{_VALUE}|{_QUOTED}\s*(?:버튼)?[을를]?\s*(?:클릭|눌러|누르)", text
    ):
        steps[found.start()] = ("click", _values(found)[0].rstrip("."), "")
    for found in re.finditer(rf"(?i)\b(?:type|enter) {_QUOTED} in(?:to)? (?:the )?{_VALUE}", text):
        steps[found.start()] = ("fill", _values(found)[1], _values(found)[0])
    for found in re.finditer(
        rf"(?i)\bfill (?:in )?(?:the )?{_VALUE} with {_VALUE}|{_QUOTED}\s*(?:칸)?에\s*{_QUOTED}", text
    ):
        steps[found.start()] = ("fill", _values(found)[0], _values(found)[1])
    for found in re.finditer(r"(?i)\bpress enter\b|엔터", text):
        steps[found.start()] = ("press", "Enter", "")
    return [steps[place] for place in sorted(steps)]


def _time_in(text: str) -> tuple[int, int] | None:
    clock = r"(\d\d?)(?::(\d\d))?\s*(?=[ap]\.?m\b)|(\d\d?):(\d\d)|\bat (\d\d?)\b(?!:)()|(\d\d?)시(?!간) ?(?:(\d\d?)분|(반))?"
    if found := _find(clock, text):
        hour, minute = [*_values(found), ""][:2]
        if _find(r"\d ?p\.?m\b|afternoon|evening|오후|저녁", text) or (_find("night|밤", text) and 6 <= int(hour) < 12):
            return int(hour) % 12 + 12, 30 if minute == "반" else int(minute or 0)
        is_morning = _find(r"\d ?a\.?m\b|오전|새벽|night|밤", text) and hour == "12"
        return 0 if is_morning else int(hour), 30 if minute == "반" else int(minute or 0)
    usual = {
        r"morning|아침": 8,
        r"\bnoon|정오": 12,
        "afternoon": 15,
        r"evening|저녁": 18,
        "midnight|자정": 0,
        r"night|밤": 22,
    }
    return next(((hour, 0) for words, hour in usual.items() if _find(words, text)), None)


def schedule_in(text: str) -> str | None:
    text = re.sub(_ADDRESS, " ", text)
    if found := _find(
        r"(?<!\S)@(hourly|daily|weekly|monthly|every_\w+)( \d\d?:\d\d)?|(?<![\w*])[\d*][\d*/,-]*( [\d*][\d*/,-]*){3} [\w*/,-]+",
        text,
    ):
        return found[0]
    text = re.sub(r"(?i)half (an )?hour", "30 minutes", re.sub(_QUOTED, " ", text))
    units = {"s": "s", "m": "m", "h": "h", "d": "d", "초": "s", "분": "m", "시": "h", "일": "d"}
    if found := _find(r"\bevery (\d+) ?(s(?=ec)|m(?!o)|h|d|w)|(\d+) ?(초|분|시|일)간? ?(?:마다|간격)", text):
        count, unit = _values(found)
        return f"@every_{int(count) * 7}d" if unit.lower() == "w" else f"@every_{count}{units[unit.lower()]}"
    if _find(r"\b(every|each) minute|매 ?분", text):
        return "@every_1m"
    if _find(r"\b(every|each|an) hour\b|\bhourly|매 ?시간", text):
        return "@hourly"
    at = _time_in(text)
    hour, minute = at or (0, 0)
    days = [
        d
        for d, korean in zip(DAYS, _KOREAN_DAYS, strict=True)
        if _find(rf"\b{d}[a-z]{{0,3}}days?\b|{korean}요일", text)
    ]
    days = (
        ["mon-fri"]
        if _find(r"\b(week|work ?)days?\b|평일", text)
        else ["sat,sun"]
        if _find("weekend|주말", text)
        else days
    )
    if days:
        return f"{minute} {hour} * * {','.join(days)}"
    if _find(r"\b(every|each|a) week\b|\bweekly|매주", text):
        return f"{minute} {hour} * * sun" if at else "@weekly"
    if _find(r"\b(every|each|once a) month\b|\bmonthly|매달|매월", text):
        day = _find(r"(\d\d?)(?:st|nd|rd|th|일)", text)
        return f"{minute} {hour} {day[1] if day else 1} * *"
    if _find(
        r"\b(every|each|a) (day|morning|afternoon|evening|night)\b|\b(daily|nightly|everyday)|매일|날마다|마다", text
    ):
        return f"{hour:02}:{minute:02}" if at else "@daily"
    return None


def timezone_in(text: str) -> str | None:
    found = re.search(r"\b(?:Africa|America|Asia|Atlantic|Australia|Europe|Pacific)/[A-Za-z_/]+|\bUTC\b", text)
    return found[0] if found else "Asia/Seoul" if _find(r"\bKST\b|한국 ?시간", text) else None
