"""A roster CSV: one's own, a Canvas gradebook or roster export, or a Moodle participant list or grading worksheet."""

import re
import unicodedata
from collections.abc import Sequence

from pydantic import ValidationError

from codaro_jupyter.classroom.matching import IDENTIFIERS, folded
from codaro_jupyter.classroom.records import MAX_MEMBERS, RosterEntry
from codaro_jupyter.csv_files import HeadingLine, decoded, lines_of, possible_headings, reading
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _

MAX_ROSTER_BYTES = 20_000_000
HEADINGS = {
    "name": "name fullname studentname learnername displayname student learner sortablename 이름 성명 학생 학생명",
    "first": "firstname givenname forename first",
    "last": "lastname surname familyname last 성",
    "login": "login loginid sisloginid username user netid 아이디 사용자아이디",
    "email": "email emailaddress mail 이메일 이메일주소",
    "student_id": "studentid sisuserid studentsisid sisid idnumber studentnumber studentno 학번",
    "lms_id": "canvasuserid canvasid identifier",
    "id": "id userid",
    "section": "section sectionname group groups 분반 반",
}
"""In lower case with no spaces or punctuation. Of two headings for one field, the one listed first is read."""
_CANVAS_EXTRAS = ("points possible", "student, test", "test student")
_BLANKS = ("n/a", "#n/a", "null", "-", "–", "—")
_TOTALS = re.compile(r"((grand |sub)?totals?|average|합계|총계|평균)[\W\d]*", re.IGNORECASE)
_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f\u200b\ufeff]")


def parse_roster(content: bytes, name: str) -> list[RosterEntry]:
    """`name` is what errors call the file. Columns that say nothing about who someone is are passed over."""
    lines = lines_of(decoded(content, name))
    heading = _heading_line(lines, name)
    start = heading.number - 1
    entries: dict[tuple[str, ...], RosterEntry] = {}
    owners: dict[tuple[str, str], int] = {}
    with reading(lines, heading.separator, start, name) as reader:
        headings = next(reader)
        columns = _columns(headings)
        for row in reader:
            if _keys(row) == _keys(headings) or (entry := _entry(row, columns, len(headings))) is None:
                continue
            key, line = (
                tuple(folded(getattr(entry, field)) for field in ("name", *IDENTIFIERS)),
                start + reader.line_num,
            )
            if key in entries:
                _merge(entries[key], entry)
                continue
            for field in IDENTIFIERS:
                if (value := getattr(entry, field)) and (
                    other := owners.setdefault((field, folded(value)), line)
                ) != line:
                    raise ValueError(_("{value} is on line {line} too, for someone else.", value=value, line=other))
            entries[key] = entry
            if len(entries) > MAX_MEMBERS:
                raise ValueError(_("a class can have at most {n} learners.", n=f"{MAX_MEMBERS:,}"))
    if not entries:
        raise InputError(_("{path} lists no learners under its headings.", path=name))
    return list(entries.values())


def _keys(cells: Sequence[str]) -> list[str]:
    return [re.sub(r"[\W_]+", "", folded(cell)) for cell in cells]


def _columns(headings: Sequence[str]) -> dict[str, int]:
    keys, found = _keys(headings), {}
    for field, names in HEADINGS.items():
        if known := [keys.index(name) for name in names.split() if name in keys]:
            found[field] = known[0]
    if "last" in found and "first" not in found and "name" in found:
        found["first"] = found.pop("name")
    # Canvas's own number is a bare ID beside the school's, or a Student ID beside a Student SIS ID.
    if "studentsisid" in keys and "studentid" in keys:
        found |= {"lms_id": keys.index("studentid"), "student_id": keys.index("studentsisid")}
    if "id" in found:
        is_canvas = "student_id" in found or "sisloginid" in keys
        found.setdefault("lms_id" if is_canvas else "student_id", found.pop("id"))
    return found


def _heading_line(lines: Sequence[str], name: str) -> HeadingLine:
    """The line and separator under which the most columns are known, so that a title above them is passed over."""
    best, most = None, 0
    for heading in possible_headings(lines, 50_000):
        columns = _columns(heading.cells)
        if len(columns) > most and columns.keys() - {"section"} and "\0" not in lines[heading.number - 1]:
            best, most = heading, len(columns)
    if best is None:
        raise InputError(
            _(
                "{path} needs a line of headings with at least one of these: Name, Login, Email or Student ID.",
                path=name,
            )
        )
    return best


def _entry(row: Sequence[str], columns: dict[str, int], width: int) -> RosterEntry | None:
    if any(cell.strip() for cell in row[width:]):
        raise ValueError(_("there are more values than headings. Put a name that has a comma in double quotes."))
    whole = _clean(" ".join(row))
    if _TOTALS.fullmatch(whole) or not re.search(r"[^-=`_|:*\s]", whole):  # A sum, or a ruled line.
        return None
    cells = {field: _clean(row[place]) for field, place in columns.items() if place < len(row)}
    first, last = cells.pop("first", ""), cells.pop("last", "")
    in_hangul = re.fullmatch("[가-힣]+", last + first)
    name = cells.pop("name", "") or (last + first if in_hangul else f"{first} {last}".strip())
    cells = {field: value for field, value in cells.items() if value.casefold() not in _BLANKS}
    cells["lms_id"] = cells.get("lms_id", "").removeprefix("Participant ")
    name = name or next(filter(None, map(cells.get, IDENTIFIERS)), "")
    if not name or (name.casefold() in _CANVAS_EXTRAS and not cells.get("student_id") and "lms_id" in columns):
        return None
    for field in ("student_id", "lms_id"):
        cells[field] = _id(cells.get(field, ""))
    try:
        return RosterEntry(name=name, **cells)
    except ValidationError:
        raise ValueError(_("a value is longer than 200 characters.")) from None


def _id(value: str) -> str:
    """As it was before a spreadsheet took it for a number."""
    text = unicodedata.normalize("NFKC", value)
    if power := re.fullmatch(r"(\d)[.,](\d+)E\+(\d{1,3})", text, re.IGNORECASE):
        if len(power[2]) != int(power[3]):
            raise ValueError(
                _("a spreadsheet has shortened an id to {value}. Format that column as text.", value=value)
            )
        return power[1] + power[2]
    if grouped := re.fullmatch(r"([1-9]\d{0,2}([,. '])\d{3}(?:\2\d{3})*)(?:[.,]00?)?", text):
        return grouped[1].replace(grouped[2], "")
    return re.sub(r"^(\d+)[.,]0+$", r"\1", text)


def _clean(cell: str) -> str:
    """Without the marks that keep a spreadsheet from reading it as a number or a formula."""
    text = " ".join(_INVISIBLE.sub("", unicodedata.normalize("NFC", cell)).split())
    return re.sub(r"""^="(.*)"$|^'([-=+@\d].*)""", r"\1\2", text)


def _merge(entry: RosterEntry, again: RosterEntry) -> None:
    """Canvas lists someone once for each of their sections. With nothing but a name, it could be a namesake."""
    if not any(getattr(entry, field) for field in IDENTIFIERS):
        raise ValueError(
            _("{name} is listed twice. If they are two people, add a Login or Email column.", name=entry.name)
        )
    entry.section = ", ".join(dict.fromkeys(filter(None, [*entry.section.split(", "), again.section])))[:200]
