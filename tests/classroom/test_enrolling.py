import pytest

from codaro_jupyter.classroom.classes import NamedExport, NamedWork
from codaro_jupyter.classroom.records import RosterEntry
from codaro_jupyter.errors import InputError
from codaro_jupyter.learner.export import ProgressExport
from tests.classroom.schoolroom import START, attempt, work

ROSTER = [RosterEntry(name=f"Learner 0{n}", login=f"learner0{n}", lms_id=f"50{n}") for n in (1, 2)]


@pytest.fixture
def own(ask):
    ask("create_class", name="a")
    ask("import_roster", class_id="a", entries=ROSTER)
    return lambda operation, **fields: ask(operation, class_id="a", **fields)


def send(own, learner, *aliases, events=None):
    export = ProgressExport(learner=learner, events=events or [attempt(1)])
    return own("import_progress", exports=[NamedExport(file="a.json", export=export, aliases=list(aliases))])


def hand_in(own, *works):
    done = own("import_work", works=[NamedWork(who="learner01", work=one) for one in works])
    return done.added, done.updated, done.unchanged


def solved(own):
    return {one.name: one.solved for one in own("find_learners").learners}


def test_a_new_roster_fills_in_details_and_removes_nobody(own):
    done = own("import_roster", entries=[RosterEntry(name="Learner One", login="LEARNER01", section="B")])
    assert (done.added, done.updated) == (0, 1)
    assert [(m.name, m.lms_id) for m in own("scores").members] == [("Learner 02", "502"), ("Learner One", "501")]


@pytest.mark.parametrize("names", [["LEARNER01"], ["01, Learner"], ["laptop", "501"], ["jovyan", "learner-01"]])
def test_an_export_finds_its_learner_by_its_own_name_or_its_files(own, names):
    assert send(own, *names).notes == []
    assert solved(own) == {"Learner 01": 1, "Learner 02": 0}


def test_someone_whose_export_came_before_their_row_is_one_person(own):
    assert "not on the roster" in send(own, "learner03").notes[0]
    own("import_roster", entries=[RosterEntry(name="Learner 03", email="learner03@example.org")])
    assert solved(own) == {"Learner 01": 0, "Learner 02": 0, "Learner 03": 1}


@pytest.mark.parametrize(
    ("names", "message"), [(["learner01", "502"], "from Learner 01, but is named for Learner 02"), (["jovyan"], "many")]
)
def test_an_export_that_could_be_someone_elses_is_given_to_nobody(own, names, message):
    assert message in send(own, *names).problems["a.json"]
    assert solved(own) == {"Learner 01": 0, "Learner 02": 0}


def test_exports_that_come_together_are_each_taken_or_refused(own):
    names = ["learner01", "jovyan", "newcomer", "newcomer"]
    exports = [ProgressExport(learner=name, events=[attempt(n, section=f"s{n}")]) for n, name in enumerate(names)]
    done = own("import_progress", exports=[NamedExport(file=one.learner, export=one) for one in exports])
    assert (done.added, list(done.problems)) == (3, ["jovyan"])
    assert solved(own) == {"Learner 01": 1, "Learner 02": 0, "newcomer": 2}


def test_a_later_export_adds_what_is_new_and_an_unrelated_one_is_pointed_out(own):
    first = [attempt(1, "fail")]
    send(own, "learner01", events=first)
    later = send(own, "learner01", events=[*first, attempt(2)])
    assert (later.added, later.unchanged, later.notes) == (1, 1, [])
    assert "namesake" in send(own, "learner01").notes[0]


def test_a_worse_copy_that_joins_the_folder_later_does_not_replace_the_best(own):
    hand_in(own, work(submitted_at=None))
    assert hand_in(own, work(submitted_at=None), work("fail", submitted_at=None)) == (0, 0, 1)
    assert [score.score for score in own("scores").scores] == [1]


def test_the_same_answers_count_once_at_the_earliest_time_given(own):
    outcomes = [hand_in(own, work(submitted_at=at)) for at in (None, START + 50, START + 99, None, START + 10)]
    assert outcomes == [(1, 0, 0), (0, 1, 0), (0, 0, 1), (0, 0, 1), (0, 1, 0)]
    found = own("learner", learner="learner01")
    assert [(score.submitted_at, score.submissions) for score in found.scores] == [(START + 10, 1)]
    assert [item.at for item in found.timeline] == [found.last_at] == [START + 10]


def test_the_demo_class_takes_no_real_people(ask):
    with pytest.raises(InputError, match="no real work"):
        ask("import_roster", class_id=ask("create_demo").id, entries=ROSTER)
