"""Grades as the CSV files that Canvas and Moodle import."""

import re

from codaro_jupyter.classroom.sheets.numbers import written
from codaro_jupyter.classroom.sheets.records import Grades
from codaro_jupyter.csv_files import csv_text, inert
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _

_CANVAS_PERSON = ("Student", "ID", "SIS User ID", "SIS Login ID", "Section")
_CANVAS_OWN = re.compile(r"(Current|Final|Override) (Score|Points|Grade)|Points Possible")
"""Canvas passes over a column whose heading holds one of these, and takes a row that starts with the last for no learner."""
_MOODLE_KEYS = {"ID number": "student_id", "Email address": "email", "Username": "login"}


def _places(grades: Grades) -> list[int]:
    """The columns marked for it, or with none marked the last column of numbers."""
    numbers = [place for place, heading in enumerate(grades.table.headings) if heading.type == "number"]
    if not numbers:
        raise InputError(_("This sheet has no column of numbers to export."))
    return [place for place in numbers if grades.layout.columns[place].lms] or numbers[-1:]


def _for_canvas(text: str) -> str:
    return inert(_CANVAS_OWN.sub(lambda found: found[0].replace(" ", "-"), text))


def canvas_csv(grades: Grades) -> str:
    places = _places(grades)
    headings = [grades.table.headings[place] for place in places]
    labels = [f"{h.label}." if h.label in _CANVAS_PERSON else _for_canvas(h.label) for h in headings]
    possible = ["Points Possible", "", "", "", "", *(written(h.out_of) if h.out_of else "" for h in headings)]
    people = [
        [
            _for_canvas(member.name),
            *map(inert, (member.lms_id, member.student_id, member.login, member.section)),
            *(row.cells[place] for place in places),
        ]
        for member, row in zip(grades.members, grades.table.rows, strict=True)
    ]
    return csv_text([[*_CANVAS_PERSON, *labels], possible, *people])


def moodle_csv(grades: Grades) -> str:
    """Only identifiers that everyone has are offered: Moodle cannot tell whose grade a row without one is."""
    lacking = {name: [m.name for m in grades.members if not getattr(m, field)] for name, field in _MOODLE_KEYS.items()}
    keys = {name: field for name, field in _MOODLE_KEYS.items() if not lacking[name]}
    if not keys:
        raise InputError(
            _(
                "Moodle needs an email, a login or a student ID for everyone. Import a roster that has one for {names}.",
                names=", ".join(min(lacking.values(), key=len)[:5]),
            )
        )
    places = _places(grades)
    people = [
        [
            *(inert(getattr(member, field)) for field in ("name", *keys.values())),
            *(row.cells[place] or "-" for place in places),
        ]
        for member, row in zip(grades.members, grades.table.rows, strict=True)
    ]
    return csv_text([["Full name", *keys, *(inert(grades.table.headings[place].label) for place in places)], *people])
