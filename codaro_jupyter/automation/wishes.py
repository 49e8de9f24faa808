"""Read a chore's details out of what someone said, in English or Korean."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal

ChoreKind = Literal["tidy", "rename", "backup", "merge", "watch", "browse"]
BrowserStep = tuple[Literal["click", "fill", "press"], str, str]

ADDRESS = r"https?://[^\s<>\"'`“”]+|(?<![\w./-])(www\.[\w.-]+|[a-z\d-]+(\.[a-z\d-]+)*\.(com|org|net|io|kr|edu|gov)\b)(/[!#-&(-~]*)?"
QUOTED = r"""(?:"([^"]*)"|“([^”]*)”|`([^`]*)`|(?<![A-Za-z])'([^']*)'(?![A-Za-z]))"""
_WORD = r"""([^\s"“`,]+)"""
_VALUE = rf"(?:{QUOTED}|{_WORD})"
_FILES = (
    r"\b(files?|folders?|director(y|ies)|photos|pictures|downloads|desktop|inbox|documents)\b|파일|폴더|사진|바탕 ?화면"
)
_NAMES = r"(\bfile ?names\b|\b(every|each) file ?name\b|\bnames of (all )?(the |my )?files\b|파일 ?(명|이름))"
_PLACE = r"\bin (?!a |the |my |this )\w|\bfolder\b|폴더|안의"
_BY = r"by (file )?(type|kind|extension|date|month)"
_PAGES = rf"{ADDRESS}|\b(web ?)?(page|site)\b|페이지|사이트"
_KINDS: list[tuple[ChoreKind, str, str]] = [
    (
        "browse",
        r"\b(browser|playwright|click|screenshot|fill (in|out))\b|브라우저|클릭|스크린샷|캡처",
        rf"{_PAGES}|routine|루틴",
    ),
    ("browse", r"^\W*(log|sign) ?in\b|로그인(해서|하고)", _PAGES),
    ("watch", r"\b(watch|monitor|track|check|changes?|keep an eye)\b|새 글|감시|지켜|바뀌|변경|확인", _PAGES),
    ("backup", r"\bback(ing)?[ -]?ups?\b|\bback \S+( \S+)? up\b|백업", ""),
    ("rename", r"\brenam(e|ing)\b|이름.{0,40}(바꿔|바꾸|변경|붙여)", _FILES),
    (
        "rename",
        rf"\b(add|put|replace|change|prefix|number|lower ?case)\b.*{_NAMES}|{_NAMES}.*(lower|바꿔|변경|붙여)",
        _PLACE,
    ),
    (
        "merge",
        r"\b(merge|combine|consolidate|concatenate)\b|합[쳐치]|병합|취합",
        r"csv|excel|xlsx|spreadsheet|workbook|files|엑셀|파일",
    ),
    (
        "merge",
        r"\b(join|stack)\b.*\b(csv|excel|spreadsheets)|(하나|한 파일)로 모아",
        r"\b(files|exports|spreadsheets)\b|파일",
    ),
    ("tidy", r"\b(tidy|sort|organi[sz]e|clean( \w+)? ?up|declutter)\b|정리|분류", _FILES),
    (
        "tidy",
        rf"\b(put|move|file (it|them)|group|arrange)\b.*\b{_BY}|별로.*(나눠|옮겨|넣어)",
        r"\b(files|folders?|new file|everything)\b|폴더",
    ),
    ("backup", r"\b(zip|copy|archive)\b(?! files?)|압축|복사", r"\b(folders?|director(y|ies))\b|폴더"),
]
FILE_KINDS = {
    "Images": "jpg jpeg png gif webp heic svg bmp tif tiff",
    "Documents": "pdf doc docx hwp hwpx odt rtf txt md",
    "Spreadsheets": "csv tsv xls xlsx ods",
    "Slides": "ppt pptx odp key",
    "Audio": "mp3 wav m4a flac ogg",
    "Video": "mp4 mov mkv avi webm",
    "Archives": "zip tar gz 7z rar",
}
_FILE_WORDS = {
    "photos|pictures|images|사진|이미지": FILE_KINDS["Images"],
    "videos|동영상|영상": FILE_KINDS["Video"],
    **{ending: ending for ending in " ".join(FILE_KINDS.values()).split() if not ending.startswith("jp")},
    "jpe?g": "jpg jpeg",
}
_SPARE = r"\b(except( for)?|excluding|leave|skip|ignore|not|touch) (the |my )?"
_BUT = "[은는만]? ?(빼|제외|말고)"
_USUAL = {"downloads": "다운로드", "desktop": "바탕화면", "documents": "문서", "pictures": "사진"}
_PARTICLE = r"(에서|에는|으로|안의|[을를의에은는이가로])$"
_NOT_A_NAME = r"(?i)(a|an|the|my|our|this|that|one|its|each|every|which|bulk|all|same|files?|folders?|내|이|그|제)"


def find(pattern: str, text: str) -> re.Match[str] | None:
    return re.search(pattern, text, re.IGNORECASE)


def values_of(found: re.Match[str]) -> list[str]:
    return [group for group in found.groups() if group is not None]


def kind_of(text: str, *, surely_a_chore: bool = False) -> ChoreKind | None:
    """A verb such as "sort" says little by itself, so unless this is known to be a chore, it needs its object too."""
    words = re.sub(
        rf"{QUOTED}|(?i:\b(in|into|to|from) backups?\b)|\S+ 폴더[로에]\b", " ", re.sub(ADDRESS, " page ", text)
    )
    words = words if find(_PAGES, text) else re.sub(r"(?i)\b(check|track|changes?)\b|확인", " ", words)
    kinds = [(not find(things, text), kind) for kind, verbs, things in _KINDS if find(verbs, words)]
    return next((kind for vague, kind in sorted(kinds, key=lambda k: k[0]) if surely_a_chore or not vague), None)


def address_in(text: str) -> str | None:
    if not (found := find(ADDRESS, text)):
        return None
    address = re.sub(r"(?<=[!-~])(에서|[을를이가에의])$", "", found[0]).rstrip(".,;:!?)")
    return address if "://" in address else f"https://{address}"


def _existing(name: str, root: Path) -> str | None:
    """The name as a recipe should spell it."""
    for spelled in dict.fromkeys([name, name.rstrip(".!?:;"), re.sub(_PARTICLE, "", name)]):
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
    no_place = r"(?:back|merge|combine|have|get|be|make|[a-z]+day|fri|\d+ ?[ap]m)\b"
    pattern = rf"\b(?:to|into)\s+(?:the |my |an? )?(?:folder )?(?!{no_place}){_VALUE}"
    for found in re.finditer(pattern, text, re.IGNORECASE):
        name = values_of(found)[0].rstrip(".!?")
        vague = (
            r"(?i)one|single|new|report|excel|csv|zip|spreadsheet|workbook|file|daily|weekly|monthly|.*\.(csv|xlsx|zip)"
        )
        if name and not re.fullmatch(vague, name):
            return name
    found_in_korean = find(rf"{_VALUE}\s*폴더(?:로|에)\s+(?:백업|저장|복사|압축)", text)
    return values_of(found_in_korean)[0] if found_in_korean else None


def folder_in(text: str, root: Path) -> tuple[str | None, str | None]:
    """The folder that is meant if it exists, and otherwise the name that was given for it, if any."""
    text = re.sub("바탕 화면", "바탕화면", text.strip())
    if found := _existing(text.strip("\"'`“”"), root):
        return found, None
    before = "in|from|inside|of|up|tidy|organi[sz]e|copy(?! of)|zip|called|named"
    lead = rf"\b(?:{before})\s+(?!up\b)(?:the |my |our )?(?:folder |directory )?"
    patterns = [rf"{lead}{_VALUE}(?=((?: [^\s,]+){{0,3}}))", rf"{_VALUE}\s*(?:folder|directory|폴더)()"]
    elsewhere, given = destination_in(text), []
    for match in (match for pattern in patterns for match in re.finditer(pattern, text, re.IGNORECASE)):
        name, rest = values_of(match)[0], values_of(match)[-1].split()
        for longer in (" ".join([name, *rest[:n]]) for n in range(len(rest), -1, -1)):
            if longer != elsewhere and (found := _existing(longer, root)):
                return found, None
        if name != elsewhere and not re.fullmatch(_NOT_A_NAME, name):
            given.append(name.rstrip(".!?"))
    if given:
        return None, given[0]
    words = (values_of(match)[0] for match in re.finditer(_VALUE, text))
    named = (_existing(word, root) for word in words if word != elsewhere and not re.fullmatch(_NOT_A_NAME, word))
    return next(filter(None, named), None), None


def report_in(text: str) -> str | None:
    """The name that is asked for a merged table."""
    found = find(
        r"\b(?:to|into|as|called|named) [\"“`']?([\w-]+\.(?:csv|xlsx))|([\w-]+\.(?:csv|xlsx))\W?(?:로|에| 파일로)", text
    )
    return values_of(found)[0] if found else None


def file_kinds_in(text: str, folder: str) -> tuple[list[str], list[str]]:
    """The endings that alone are meant, as in "the photos in trip", and those to be left alone."""
    text = re.sub(rf"(?i){QUOTED}|\S+ ?(folder\b|폴더)|\b(in|into|from) (the |my )?{re.escape(folder)}\b", " @ ", text)
    only: list[str] = []
    spared: list[str] = []
    for words, endings in _FILE_WORDS.items():
        one = rf"(?<![\w.])\.?(?:{words})s?(?![a-z])(?: files| ?파일)?들?"
        if find(rf"{_SPARE}{one}|{one}{_BUT}", text):
            spared += endings.split()
        elif find(
            rf"\b(only|just) (the )?{one}|{one}( (and|or) \S+( files)?)?( +@| only|만)"
            rf"|@ ?(의|안의|에 있는)? +{one}(을|를| 이름)",
            text,
        ):
            only += endings.split()
    return only, spared


def renaming_in(text: str) -> tuple[str, Sequence[str]] | None:
    """The rule, and the texts that it takes."""
    if find(r"\b(remove|strip|drop)\b|없애|제거|[떼빼]", re.sub(QUOTED, " ", text)):
        return None
    spelled = {"spaces": " ", "space": " ", "공백": " ", "underscores": "_", "밑줄": "_", "dashes": "-", "hyphens": "-"}
    for rule, pattern in (
        ("replace", rf"\b(?:replac|chang)(?:e|ing) {_VALUE} (?:with|by|to) {_VALUE}"),
        ("replace", rf"\bfrom {QUOTED} to {QUOTED}"),
        ("replace", rf"(?:{QUOTED}|(공백))\s*[을를] (?:{QUOTED}|(밑줄))\s*으?로"),
        ("series", r"(?<![\w-])(?!\d)([\w-]*?[^\d\s])001(?!\d)"),
        ("today", r"\b(?:today'?s|current) date\b|오늘 ?날짜"),
        ("date", r"\bdates?\b(?![\"”`'])|날짜"),
        (
            "prefix",
            rf"\b(?:prefix(?: (?:them|the|all|every)\b.*? with| with| of)?|(?:to|they|them|should) start with) {_VALUE}",
        ),
        ("prefix", rf"{QUOTED} (?:as a prefix|in front|(?:at|to) the (?:start|front|beginning))|앞에 {_VALUE}"),
        (
            "suffix",
            rf"\b(?:suffix(?: (?:them|the|all|every)\b.*? with| with| of)?|(?:to|they|them|should) end with) {_VALUE}",
        ),
        ("suffix", rf"{QUOTED} (?:as a suffix|(?:at|to) the end)|뒤에 {_VALUE}"),
        ("number", r"\bnumber|\bsequen|번호"),
        ("lower", r"\blower ?-?case|소문자"),
    ):
        if found := find(pattern, text):
            texts = [spelled.get(value, re.sub("[을를]$", "", value)) for value in values_of(found)]
            if texts[:1] not in ([""], ["to"], ["the"]) and not re.search(r"[/\\]", "".join(texts)):
                return rule, texts
    return None


def browser_steps_in(text: str) -> list[BrowserStep]:
    steps: dict[int, BrowserStep] = {}
    for found in re.finditer(
        rf"(?i)\bclick (?:on )?(?:the )?{_VALUE}|{QUOTED}\s*(?:버튼)?[을를]?\s*(?:클릭|눌러|누르)", text
    ):
        steps[found.start()] = ("click", values_of(found)[0].rstrip("."), "")
    for found in re.finditer(rf"(?i)\b(?:type|enter) {QUOTED} in(?:to)? (?:the )?{_VALUE}", text):
        steps[found.start()] = ("fill", values_of(found)[1], values_of(found)[0])
    for found in re.finditer(
        rf"(?i)\bfill (?:in )?(?:the )?{_VALUE} with {_VALUE}|{QUOTED}\s*(?:칸)?에\s*{QUOTED}", text
    ):
        steps[found.start()] = ("fill", values_of(found)[0], values_of(found)[1])
    for found in re.finditer(r"(?i)\bpress enter\b|엔터", text):
        steps[found.start()] = ("press", "Enter", "")
    return [steps[place] for place in sorted(steps)]
