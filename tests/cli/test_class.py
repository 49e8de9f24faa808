import csv
import json
import shutil

import pytest

from codaro_jupyter.cli import main
from codaro_jupyter.curriculum.catalog import Catalog
from codaro_jupyter.paths import bundled
from tests.classroom.handed_in import FORMULA, MARKUP, ROSTER, write_export, write_week
from tests.cli.coursework import RIGHT, in_process, write_lesson, write_notebook


@pytest.fixture(scope="module")
def week(tmp_path_factory):
    """The files, and a data folder into which they have been imported."""
    folder = tmp_path_factory.mktemp("class")
    files = write_week(folder / "week", Catalog([bundled("curricula")], folder).lesson("for-loops"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("JUPYTER_DATA_DIR", str(folder / "data"))
        assert main(["class", "new", "Autumn"]) == main(["class", "import", str(files)]) == 0
    return files


@pytest.fixture
def run(week, tmp_path, monkeypatch, capsys):
    shutil.copytree(week.parent / "data", tmp_path / "data")
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "data"))
    capsys.readouterr()

    def run(*arguments, status=0):
        found, printed = in_process(capsys, "class", *arguments)
        assert found == status, printed
        return printed

    return run


def refusal(capsys, *arguments):
    assert main(["class", *map(str, arguments)]) == 2
    return capsys.readouterr().err


def table(run, path, *options):
    run("csv", path, *options)
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


def test_a_folder_of_files_gives_the_report(run):
    report = run()
    assert [(one["name"], one["tries"]) for one in report["stuck"]] == [(MARKUP, 3)]
    assert [one["name"] for one in report["notStarted"]] == ["학습자 셋"]
    assert [(one["lesson"], one["learners"]) for one in report["teachAgain"]] == [("for-loops", 1)]
    [rates] = report["exercises"]
    assert rates["reported"] == rates["regraded"] == {"tried": 2, "passed": 1, "firstTry": 1}
    [example] = report["misconceptions"][0]["examples"]
    assert example["evidence"] == "regraded" and "result = price" in example["source"]


def test_importing_again_changes_nothing_even_as_a_zip(run, week, tmp_path):
    def everything():
        return [run(), run("heat-map"), run("heat-map", "--evidence", "regraded"), run("learner", "learner02")]

    before = everything()
    done = run("import", shutil.make_archive(tmp_path / "all", "zip", week.parent, week.name))
    counts = [
        [done[part][n] for n in ("added", "updated", "unchanged")] for part in ("learners", "events", "submissions")
    ]
    assert counts == [[0, 0, 3], [0, 0, 4], [0, 0, 2]]
    assert everything() == before


def test_bad_files_are_named_and_the_rest_is_taken(run, tmp_path):
    export = write_export(tmp_path / "in" / "3.json", "laptop", "pass")
    export.write_text(json.dumps(json.loads(export.read_text("utf-8")), sort_keys=True), "utf-8-sig")
    (tmp_path / "in" / "cut.json").write_text(export.read_text("utf-8")[:-2], "utf-8")
    (tmp_path / "in" / "people.csv").write_text("Name\nLearner 09\n", "utf-8")
    (tmp_path / "list.xlsx").touch()
    done = run("import", shutil.make_archive(tmp_path / "in", "zip", tmp_path / "in"), tmp_path / "list.xlsx", status=2)
    assert [problem.partition(" is ")[0] for problem in done["problems"]] == [
        str(tmp_path / "list.xlsx"),
        str(tmp_path / "in.zip" / "cut.json"),
    ]
    assert "people.csv was not read" in done["learners"]["notes"][0]
    assert (run()["learners"], run("learner", "학습자 셋")["solved"]) == (3, 1)


def test_a_canvas_download_of_ones_own_lesson_is_matched_by_id(run, tmp_path):
    lesson, roster = write_lesson(tmp_path / "own" / "sums.yaml"), tmp_path / "canvas.csv"
    roster.write_text("Student,ID,SIS Login ID\n학습자 셋,503,learner03\n", "utf-8")
    write_notebook(tmp_path / "in" / "someone_LATE_503_9001_sums.ipynb", lesson, **RIGHT)
    assert "sums" in run("import", roster, tmp_path / "in", status=2)["problems"][0]
    [note] = run("import", tmp_path / "in", "--lesson", lesson)["submissions"]["notes"]
    assert "someone_LATE_503_9001_sums.ipynb as late" in note
    assert [(one["lesson"], one["score"]) for one in run("learner", "learner03")["scores"]] == [("sums", 3)]


def test_tables_keep_names_as_text_and_no_evidence_empty(run, tmp_path):
    path = tmp_path / "out.csv"
    rows = {row["login"]: row for row in table(run, path)}
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    assert (rows["learner01"]["name"], rows["learner01"]["studentId"]) == (f"'{FORMULA}", "'@1")
    assert (rows["learner02"]["name"], rows["learner03"]["python.loops"]) == (MARKUP, "")
    assert int(rows["learner01"]["python.loops"]) > int(rows["learner02"]["python.loops"])
    assert run("import", path)["learners"]["unchanged"] == 3
    scores = {row["login"]: row["regradedScore"] for row in table(run, path, "--table", "scores")}
    assert scores == {"learner01": "1", "learner02": "0", "learner03": ""}
    [row] = table(run, path, "--table", "exercises")
    assert (row["section"], row["selfReportedPassed"], row["regradedTried"], row["stuck"]) == ("add-up", "1", "2", "1")


def test_an_assignment_says_who_still_owes_it(run):
    assigned = run("assign", "for-loops", "--graded", "--due", "2027-03-01T17:00+09:00")
    [progress] = run()["assignments"]
    assert (assigned["due"], progress["submitted"]) == (1803888000, 2)
    assert [one["name"] for one in progress["waiting"]] == ["학습자 셋"]
    run("unassign", assigned["id"])
    assert run()["assignments"] == []
    assert len(run("assign", "--plan", "SQL")["lessons"]) > 1


@pytest.mark.parametrize(
    ("action", "words"),
    [
        ([], ["Stuck: 1", MARKUP, "Teach again (self-reported)", "result = price"]),
        (["heat-map"], [f"!  {MARKUP}", "·  학습자 셋"]),
        (["learner", "2"], ["<i>mine</i>", "re-graded"]),
        (["audit"], ["fewer than 5"]),
        (["list"], ["autumn"]),
    ],
)
def test_the_views_are_printed_in_words(run, capsys, action, words):
    assert main(["class", *action]) == 0
    printed = capsys.readouterr().out
    assert [word for word in words if word not in printed] == []


def test_erasing_needs_agreement_and_a_backup_undoes_it(run, capsys, tmp_path):
    run("backup", tmp_path / "copy")
    run("export", "learner02", tmp_path / "own.json")
    assert len(json.loads((tmp_path / "own.json").read_bytes())["events"]) == 3
    for arguments in (["erase", "learner02"], ["delete", "Autumn"], ["restore", tmp_path / "copy"]):
        assert "--yes" in refusal(capsys, *arguments)
    run("erase", "learner02", "--yes")
    assert (run()["learners"], run()["stuck"]) == (2, [])
    run("delete", "Autumn", "--yes")
    assert "class new NAME" in refusal(capsys)
    run("restore", tmp_path / "copy", "--yes")
    assert len(run()["stuck"]) == 1


def test_ones_own_class_is_meant_until_there_are_two(run, capsys, tmp_path):
    assert run("demo")["info"]["origin"] == "simulated"
    assert run()["info"]["id"] == "autumn"
    run("new", "Spring")
    assert "--class" in refusal(capsys)
    (tmp_path / "roster.csv").write_text(ROSTER, "utf-8")
    run("--class", "spring", "import", tmp_path / "roster.csv")
    assert run("report", "--class", "SPRING")["reporting"] == 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["assign", "for-loops", "--due", "01/03/2027"], "--due: write"),
        (["assign"], "Name one or more"),
        (["learner", "nobody"], "goes by nobody"),
        (["import", "missing.csv"], "missing.csv"),
        (["new", " "], "name"),
    ],
)
def test_bad_input_is_named(run, capsys, arguments, message):
    assert message in refusal(capsys, *arguments)
