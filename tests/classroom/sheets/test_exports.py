import csv
import io
import os
import random
import re
import shutil
import subprocess
import zipfile
from datetime import UTC, datetime
from decimal import Decimal

import pytest

from codaro_jupyter.classroom.records import ClassAssignment, ClassMember, ClassScore
from codaro_jupyter.classroom.sheets.layout import LateTerms, usual_bands
from codaro_jupyter.classroom.sheets.lms import canvas_csv, moodle_csv
from codaro_jupyter.classroom.sheets.policy import GradingPolicy, WeightedPart, layout_of
from codaro_jupyter.classroom.sheets.xlsx import workbook
from codaro_jupyter.classroom.views import LessonColumn
from codaro_jupyter.errors import InputError
from tests.classroom.sheets.making import class_of, column, grades_of, people, random_formula

DUE, DAY, ROWS = 1_790_000_000, 86400, 40


def rows_of(text):
    return list(csv.reader(io.StringIO(text, newline="")))


def recalculated(content, folder):
    """By LibreOffice, from a copy that has lost every value which we stored beside a formula."""
    if shutil.which("soffice") is None:
        report = pytest.fail if os.environ.get("CODARO_REQUIRE_TOOLS") == "1" else pytest.skip
        report("This test needs LibreOffice's soffice on PATH.")
    with zipfile.ZipFile(io.BytesIO(content)) as ours, zipfile.ZipFile(folder / "g.xlsx", "w") as bare:
        for name in ours.namelist():
            bare.writestr(name, re.sub(rb"</f><v>[^<]*</v>", b"</f>", ours.read(name)))
        formulas = ours.read("xl/worksheets/sheet1.xml").count(b"</f><v>")
    command = ["soffice", f"-env:UserInstallation={(folder / 'profile').as_uri()}", "--headless", "--convert-to"]
    subprocess.run([*command, "csv:Text - txt - csv (StarCalc):44,34,76", "g.xlsx"], cwd=folder, check=True)
    return rows_of((folder / "g.csv").read_text("utf-8")), formulas


def busy_class(rng):
    members, lessons = people(ROWS), "pqrs"
    members[0].name, members[1].name = "=1+1", "학습자 01"
    scores = [
        ClassScore(
            learner=member.learner,
            lesson=lesson,
            score=rng.randint(0, 16) / 2,
            max_score=9,
            unchecked_points=lesson == "s",
            submitted_at=rng.choice([None, *(DUE + s for s in (-5, 0, 1, 7200, 7201, DAY, DAY + 1, 30 * DAY))]),
            graded_at=0,
            submissions=1,
            sections={},
        )
        for member in members[1:]
        for lesson in lessons
        if rng.random() < 0.8
    ]
    given = [ClassAssignment(class_id="c", title=i, lessons=[i], due=None if i == "r" else DUE) for i in lessons]
    return class_of(members, given, [LessonColumn(id=i, title=i, max_score=9, exercises=9) for i in lessons], scores)


def test_libreoffice_recalculates_the_workbook_to_our_values(tmp_path):
    rng = random.Random(1)
    data, keys = busy_class(rng), list("abcde")
    policy = GradingPolicy(
        works=[[i] for i in "pqrs"],
        drop_lowest=1,
        late=LateTerms(per_day=12.5),
        parts=[WeightedPart(name="Project", weight=30)],
        letters=usual_bands(),
    )
    points = {"type": "late", "unit": "points", "atMost": 25, "graceHours": 2, "submitted": "p_at", "due": "p_due"}
    columns = [
        *layout_of(policy, data).columns,
        *(column("literal", key, decimals=3, missing="zero" if key == "e" else "blank") for key in keys),
        column("literal", "note", type="text"),
        column("computed", "points", rule={**points, "score": "a"}),
        column("aggregate", "apart", of=["a", "c", "d", "p"], dropLowest=2),
        column("aggregate", "added", of=["a", "e"], function="sum", dropLowest=1),
        column("formula", "words", formula='IF([note] = "ok", "say ""yes""", IF([a] > 2, "", [note]))'),
        column("formula", "days", formula="[p_at] - [p_due]"),
        column("formula", "last", formula="MAX([p_at], [q_at])"),
        *(column("formula", f"f{n}", formula=random_formula(rng, keys)) for n in range(120)),
    ]
    numbers = [None, None, 0, 1, 3, 2.675, 1.005, 0.1, 0.3, 89.995, -2.5, 100]
    typed = {key: rng.choices(numbers, k=ROWS) for key in keys}
    typed |= {
        "project_score": rng.choices([None, 100, 89.5, 77], k=ROWS),
        "s_manual": rng.choices([None, 0.5, 1], k=ROWS),
        "note": rng.choices([None, "OK", "=2+2", "007"], k=ROWS),
    }
    grades = grades_of(columns, data, typed)
    (_labels, *theirs), formulas = recalculated(workbook(grades), tmp_path)

    headings = grades.table.headings
    assert formulas == ROWS * sum(heading.kind in ("formula", "computed", "aggregate") for heading in headings)
    for ours, found in zip(grades.table.rows, theirs, strict=True):
        for heading, cell, other in zip(headings, ours.cells, found, strict=True):
            if cell and other and heading.type == "number":
                assert Decimal(cell) == Decimal(other), (ours.name, heading.meaning)
            elif cell and heading.type == "date":
                assert f"{datetime.fromtimestamp(int(cell), UTC):%Y-%m-%d %H:%M}" == other
            else:
                assert cell == other, (ours.name, heading.meaning)


def small(members, **total):
    columns = [column("literal", "quiz"), column("formula", "total", formula="[quiz] * 2", outOf=20) | total]
    return grades_of(columns, class_of(members), {"quiz": [7.25, None]})


FIRST = ClassMember(learner="0", name="01, Learner", login="learner1", student_id="007", lms_id="12", section="A")
SECOND = ClassMember(learner="1", name="=Points Possible", login="learner2", email="learner2@example.org")


def test_canvas_gets_its_five_columns_the_points_possible_and_no_reserved_heading():
    assert rows_of(canvas_csv(small([FIRST, SECOND], label="Final Grade"))) == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Final-Grade"],
        ["Points Possible", "", "", "", "", "20"],
        ["01, Learner", "12", "007", "learner1", "A", "14.5"],
        ["'=Points-Possible", "", "", "learner2", "", ""],
    ]


def test_moodle_gets_only_identifiers_that_everyone_has_and_a_dash_for_no_grade():
    assert rows_of(moodle_csv(small([FIRST, SECOND]))) == [
        ["Full name", "Username", "total"],
        ["01, Learner", "learner1", "14.5"],
        ["'=Points Possible", "learner2", "-"],
    ]
    with pytest.raises(InputError, match="for Learner 03"):
        moodle_csv(small([FIRST, ClassMember(learner="1", name="Learner 03")]))
