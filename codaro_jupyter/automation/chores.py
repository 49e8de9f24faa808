"""The chores that need no model: each is a tested template, filled in from what the user said."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from codaro_jupyter.automation import timing, wishes
from codaro_jupyter.automation.recipes import FOLDER
from codaro_jupyter.i18n import _
from codaro_jupyter.paths import file_stem

T = TypeVar("T")

LESSONS: dict[wishes.ChoreKind, list[str]] = {
    "tidy": ["paths-and-folders", "tidy-downloads"],
    "rename": ["paths-and-folders"],
    "backup": ["paths-and-folders", "reading-and-writing-files"],
    "merge": ["reading-and-writing-files", "excel-reading", "weekly-report"],
    "watch": ["web-scraping", "price-watcher"],
    "browse": ["web-scraping"],
}
_BEYOND_TEMPLATES = r"(?<!not )(?<!n't )(?<!never )\b(delete|upload|older than)\b|삭제해|지워|업로드"
"""A template that left out such a wish would be a different chore."""
_REPEATS = r"\b(drop|remove|without|no|skip)( the| any)? duplicate\w*( rows)?|\bde-?dup\w*|중복.{0,8}(빼|제거|없)"
_SPARING = r"\b(except|excluding|leave|skip|ignore|not|don't|without)\b|빼[고줘]|제외|말고"
_NOT_OFFERED: dict[wishes.ChoreKind, str] = {
    "tidy": r"\bby (size|name|year|day|week|project|author)|\b(alphabet|duplicate|recursiv)|(크기|이름|[연년]도)별|중복",
    "rename": r"\b(sub-?folder|recursiv|upper ?-?case|date taken|dates? (at|to) the end|(start|end|contain)ing)"
    r"|\b(that|which) (start|end|contain|have)|하위|대문자|뒤에 (오늘 )?날짜|[로이가] (시작|끝나|들어)",
    "backup": r"\b(keep|only|just the|password|encrypt\w*|cloud|drive|dropbox)\b|남겨|만 (백업|보관)|암호|드라이브",
    "merge": r"\b(sum|average|chart|sort\w*|only|where|sheet|side by side|duplicates)\b|\w\.(csv|xlsx)|합계|평균|정렬|시트|중복",
    "watch": rf"{wishes.QUOTED}|\b(below|under|above|drops?|in stock|says|contains)\b|이하|이상|떨어|입고",
    "browse": r"\b((log|sign) ?in|download|scroll|select)\b|로그인|다운로드|내려받",
}
"""Wishes that each template would pass over."""
_ANOTHER_FOLDER = r"^(?!please|thank|now)(my |the )?[a-z]+( folder| files)?( alone)?\W*$"
_SENDING = r"\b(e-?mail|send|slack|sms|text me)\b|메일|보내|카톡|문자로"
_CLAUSE_END = r"[;,.](?:\s(?:and |but )?|$)|\s(?:and|but|then)\s|(?<=[하가들남]고)\s|(?<=해서)\s|(?<=[빼말]고)\s"


@dataclass(frozen=True)
class Chore:
    title: str
    description: str
    code: str
    lessons: list[str]


@dataclass
class Missing(Exception):
    """What must be asked before a recipe can be written."""

    question: str
    chips: list[str] = field(default_factory=list)


def offered_chores() -> list[str]:
    return [
        _("Tidy a folder"),
        _("Rename files"),
        _("Back up a folder"),
        _("Merge CSV or Excel files"),
        _("Watch a web page"),
        _("Make a browser routine"),
    ]


def _filled(kind: wishes.ChoreKind, values: dict[str, object]) -> str:
    from jinja2 import Environment, PackageLoader, StrictUndefined

    templates = Environment(
        loader=PackageLoader(__package__), undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True
    )
    templates.filters["literal"] = lambda text: json.dumps(text, ensure_ascii=False)
    return templates.get_template(f"{kind}.jinja").render(values)


def _code(text: str) -> str:
    return "`" + " ".join(text.replace("`", "'").split()) + "`"


Draft = tuple[str, str, dict[str, object]]
"""The title, the description and the template's values."""


@dataclass(frozen=True)
class _Request:
    said: Sequence[str]
    root: Path

    def latest(self, read: Callable[[str], T | None]) -> T | None:
        return next(filter(None, map(read, reversed(self.said))), None)

    def mentions(self, pattern: str) -> bool:
        return bool(self.latest(lambda text: re.search(pattern, text, re.IGNORECASE)))

    def folder(self, question: str) -> str:
        read = [wishes.folder_in(text, self.root) for text in self.said]
        if found := next((folder for folder, _name in read if folder), None):
            return found
        name = read[-1][1] or (self.said[-1] if len(self.said) > 1 and " " not in self.said[-1] else None)
        unknown = _("I found no folder called {name}.", name=_code(name[:80])) + " " if name else ""
        folders = sorted(path.name for path in self.root.iterdir() if path.is_dir() and path.name[0] not in "._")
        hint = _("Give its name in this workspace, or its whole path.")
        raise Missing(f"{unknown}{question} {hint}", [name for name in folders if name not in (FOLDER, "lessons")][:6])

    def chosen(self, folder: str) -> dict[str, object]:
        only, spared = wishes.file_kinds_in(" ; ".join(self.said), folder)
        return {"only": " ".join(only), "spared": " ".join(spared)}

    def address(self) -> str:
        if found := self.latest(wishes.address_in):
            return found
        raise Missing(_("Which page is it? Paste its address, starting with `https://`."))

    def tidy(self) -> Draft:
        folder = self.folder(_("Which folder shall I tidy?"))
        by_month = self.mentions(r"\bby (date|month)|날짜|월별")
        title = _("Sort {folder} by month", folder=folder) if by_month else _("Sort {folder} by type", folder=folder)
        about = _(
            "Moves each file in {folder} into a subfolder. If its name is taken there, it gets a number. Nothing is overwritten.",
            folder=_code(folder),
        )
        return (
            title,
            about,
            {"folder": folder, "by_month": by_month, **self.chosen(folder), "kinds": wishes.FILE_KINDS},
        )

    def rename(self) -> Draft:
        folder = self.folder(_("Which folder has the files to rename?"))
        if not (found := self.latest(wishes.renaming_in)):
            raise Missing(
                _('How should the names change? You can also say `prefix "trip_"` or `replace "IMG" with "photo"`.'),
                [_("Put the date in front"), _("Number them"), _("Make them lower case")],
            )
        about = _(
            "Renames the files in {folder}. A file whose new name is taken keeps its old one.", folder=_code(folder)
        )
        return (
            _("Rename the files in {folder}", folder=folder),
            about,
            {"folder": folder, "rule": found[0], "texts": found[1], **self.chosen(folder)},
        )

    def backup(self) -> Draft:
        folder, to = self.folder(_("Which folder shall I back up?")), self.latest(wishes.destination_in) or "backups"
        about = _(
            "Packs {folder} into a new dated zip file in {to}. Older backups stay.", folder=_code(folder), to=_code(to)
        )
        return _("Back up {folder}", folder=folder), about, {"folder": folder, "destination": to}

    def merge(self) -> Draft:
        folder, to = (
            self.folder(_("Which folder has the files to merge?")),
            self.latest(wishes.destination_in) or "reports",
        )
        endings = {file.suffix.lower() for file in (self.root / Path(folder).expanduser()).iterdir()}
        only_csv = self.mentions(r"(?<!\w\.)csv") and not self.mentions(r"excel|(?<!\w\.)xlsx|엑셀")
        excel = not only_csv and (
            ".xlsx" in endings or self.mentions(r"(?<!or )excel|spreadsheet|(?<!\w\.)xlsx|(?<!나 )엑셀")
        )
        usual = f"merged-{(self.root / folder).resolve().name}-{{date}}.{'xlsx' if excel else 'csv'}"
        name = re.sub(r"\.\w+$", lambda ending: ending[0].lower(), self.latest(wishes.report_in) or usual)
        about = _(
            "Joins the rows of the tables in {folder} into a new report in {to}, matching columns by name. The originals stay.",
            folder=_code(folder),
            to=_code(to),
        )
        return (
            _("Merge the tables in {folder}", folder=folder),
            about,
            {"folder": folder, "destination": to, "excel": excel, "name": name, "distinct": self.mentions(_REPEATS)},
        )

    def watch(self) -> Draft:
        address = self.address()
        page = address.partition("://")[2]
        to = f"watched/{file_stem(page)}"
        about = _(
            "Reads {page}, and tells you when its text has changed. Each version is kept in {to}.",
            page=_code(address),
            to=_code(to),
        )
        return _("Watch {page}", page=page), about, {"address": address, "destination": to}

    def browse(self) -> Draft:
        address, steps = self.address(), self.latest(wishes.browser_steps_in)
        if not steps and not self.mentions("screenshot|스크린샷|캡처"):
            question = _(
                'What should the browser do there? For example: `type "pears" into "Search", then click "Go"`.'
            )
            raise Missing(question, [_("Just take a screenshot")])
        page = address.partition("://")[2]
        to = f"browser/{file_stem(page)}"
        about = _(
            "Opens {page} in a browser with no window, takes your steps, and saves a picture and the text in {to}.",
            page=_code(address),
            to=_code(to),
        )
        return _("Visit {page}", page=page), about, {"address": address, "destination": to, "steps": steps or []}


def _kind(said: Sequence[str]) -> wishes.ChoreKind | None:
    return next(filter(None, (wishes.kind_of(text, surely_a_chore=True) for text in said)), None)


def left_out_of(said: Sequence[str]) -> list[str]:
    """The clauses that ask for what the template or its schedule does not do."""
    if not (kind := _kind(said)):
        return []
    is_timed, rule = (
        any(map(timing.schedule_in, said)),
        next(filter(None, map(wishes.renaming_in, reversed(said))), None),
    )

    def is_left_out(clause: str, place: int) -> bool:
        words = re.sub(wishes.ADDRESS, " ", clause)
        words = words if kind == "watch" else re.sub(wishes.QUOTED, " ", words)
        if kind == "merge":
            words = re.sub(_REPEATS, " ", words.replace(wishes.report_in(words) or "\n", " "))
        is_a_time = timing.tells_a_time(clause)
        is_heeded = is_a_time or (kind in ("tidy", "rename") and wishes.file_kinds_in(clause, "\n")[1])
        return bool(
            wishes.find(f"{_NOT_OFFERED[kind]}|{_SENDING}", words)
            or (is_a_time and not is_timed)
            or (not is_heeded and wishes.find(_SPARING, words) and not wishes.find("delet|overwrit|schedul", words))
            or (kind == "rename" and wishes.renaming_in(clause) not in (None, rule) and not re.search(r"\d", clause))
            or (kind in ("tidy", "backup") and place and not is_a_time and wishes.find(_ANOTHER_FOLDER, clause))
        )

    clauses = (clause for text in said for clause in enumerate(re.split(_CLAUSE_END, text)))
    return [clause.strip() for place, clause in clauses if is_left_out(clause, place)]


def chore_for(said: Sequence[str], root: Path) -> Chore | None:
    """`said` is the request and the answers so far. None if no template fits; raises `Missing` if one needs more."""
    request = _Request(said, root)
    if not (kind := _kind(said)):
        return None
    if request.mentions(_BEYOND_TEMPLATES):
        return None
    title, description, values = getattr(request, kind)()
    return Chore(title[:200], description, _filled(kind, values), LESSONS[kind])
