import pytest

from codaro_jupyter.classroom.records import MAX_MEMBERS, RosterEntry
from codaro_jupyter.classroom.roster import parse_roster
from codaro_jupyter.errors import InputError

PLAIN = "Name,Login,Student ID\nLearner 01,learner01,20270001\n학습자 둘,learner02,0042\n"
TWO = [
    RosterEntry(name="Learner 01", login="learner01", student_id="20270001"),
    RosterEntry(name="학습자 둘", login="learner02", student_id="0042"),
]
SAVED = {
    "plain": PLAIN,
    "excel": "\ufeffsep=;\r\n" + PLAIN.replace(",", ";").replace("\n", "\r\n"),
    "tabs": PLAIN.replace(",", "\t"),
    "old mac": PLAIN.replace("\n", "\r"),
    "spaces": PLAIN.replace(",", " , "),
    "title": "Autumn term, group A\n\n" + PLAIN,
    "other headings": PLAIN.replace("Name,Login,Student ID", "FULL_NAME,user name,학번"),
    "empty rows": PLAIN.replace("\n", "\n,,\n\n"),
    "pasted twice": PLAIN * 2,
    "fenced": f"```csv\n{PLAIN}```\n",
    "total": PLAIN + "Total,,20270043\n",
    "control characters": PLAIN.replace("Learner 01", "\x1b[32mLearner 01\x1b[0m\x7f"),
    **{
        id_: PLAIN.replace("20270001", id_)
        for id_ in ("20270001.0", '"20,270,001"', "20 270 001", "20.270.001", "2.0270001E+07", "'20270001")
    },
}


def read(text):
    return parse_roster(text.encode(), "roster.csv")


@pytest.mark.parametrize("form", SAVED)
def test_a_roster_is_the_same_however_it_was_saved(form):
    assert read(SAVED[form]) == TWO


def test_a_canvas_gradebook_gives_its_learners_once_each():
    assert read(
        "Student,ID,SIS User ID,SIS Login ID,Section,Loops (101)\n"
        "    Points Possible,,,,,10.00\n"
        '"01, Learner",501,7001,learner01,A,8.5\n'
        '"01, Learner",501,7001,learner01,B,8.5\n'
        '"Student, Test",599,,a1b2,A,\n'
    ) == [RosterEntry(name="01, Learner", login="learner01", student_id="7001", lms_id="501", section="A, B")]


def test_moodle_lists_give_whole_names_and_participant_numbers():
    people = read("First name,Last name,Email address\nLearner,01,a@example.org\n습자,학,b@example.org\n")
    assert [one.name for one in people] == ["Learner 01", "학습자"]
    assert read("Identifier,Full name\nParticipant 77,Learner 01\n")[0].lms_id == "77"


def test_odd_names_are_kept_as_they_are():
    names = ["=1+1", "<b>x</b>", "Total Learner", "N/A", "😀"]
    assert [one.name for one in read("\n".join(["Name", *names]))] == names


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "needs a line of headings"),
        ("Learner 01\nLearner 02\n", "needs a line of headings"),
        ("Name,Login\n", "lists no learners"),
        ("Name,Login\nA,a\nB,A\n", "line 3: A is on line 2 too"),
        ("Name\nA\nB\nA\n", "line 4: A is listed twice"),
        ("Name,Login\n01, Learner,a\n", "line 2: there are more values than headings"),
        ("Name,Student ID\nA,2.03E+07\n", "line 2: a spreadsheet has shortened"),
        ('Name\n"A\nB\n', "line 3: unexpected end"),
        ("Name\n" + "a" * 201, "line 2: a value is longer"),
        ("Name\n" + "\n".join(map(str, range(MAX_MEMBERS + 1))), "at most 20,000"),
    ],
    ids=lambda value: value[:30],
)
def test_what_cannot_be_read_is_refused_with_its_place(text, message):
    with pytest.raises(InputError, match=f"roster.csv.*{message}"):
        read(text)


def test_another_encoding_is_refused_with_the_remedy():
    with pytest.raises(InputError, match="CSV UTF-8"):
        parse_roster(PLAIN.encode("cp949"), "roster.csv")
