import csv
import shutil
import subprocess
import sys
import zipfile

import pytest

from codaro_jupyter.automation.chores import Missing, chore_for, offered_chores
from codaro_jupyter.automation.tasks import Tasks
from codaro_jupyter.automation.wishes import folder_in, schedule_in
from codaro_jupyter.teacher.requests import classify
from tests.automation.chores import Site, lay


def do(folder, *said):
    code = chore_for(said, folder).code
    done = subprocess.run([sys.executable, "-Xutf8", "-c", code], cwd=folder, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def texts(folder):
    return {p.relative_to(folder).as_posix(): p.read_text("utf-8") for p in folder.rglob("*") if p.is_file()}


def test_tidying_overwrites_nothing(tmp_path):
    lay(tmp_path / "inbox", {"a.JPG": "new", "Images/a.JPG": "old", "b": "b", ".hidden": "h"})
    do(tmp_path, "sort the files in inbox by type")
    assert texts(tmp_path / "inbox") == {
        "Images/a.JPG": "old",
        "Images/a (2).JPG": "new",
        "Other/b": "b",
        ".hidden": "h",
    }


@pytest.mark.parametrize(
    ("rule", "names"),
    [
        ('prefix "x_"', {"x_A b.txt": "1", "x_a_b.txt": "2"}),
        ("with the suffix _old", {"A b_old.txt": "1", "a_b_old.txt": "2"}),
        ('replace "A " with "a_"', {"A b.txt": "1", "a_b.txt": "2"}),
        ("공백을 밑줄로", {"A_b.txt": "1", "a_b.txt": "2"}),
        ("Number them", {"001_A b.txt": "1", "002_a_b.txt": "2"}),
        ("Make them lower case", {"a b.txt": "1", "a_b.txt": "2"}),
    ],
)
def test_renaming_overwrites_nothing_and_can_run_again(tmp_path, rule, names):
    lay(tmp_path / "photos", {"A b.txt": "1", "a_b.txt": "2"})
    for _again in range(2):
        do(tmp_path, "rename the files in photos", rule)
    assert texts(tmp_path / "photos") == names


def test_each_backup_is_a_new_archive_without_the_earlier_ones(tmp_path):
    lay(tmp_path, {"notes/a.txt": "a", "notes/deep/한글.txt": "b"})
    for _again in range(2):
        do(tmp_path, "back up notes to notes/safe every night")
    archives = [zipfile.ZipFile(file).namelist() for file in (tmp_path / "notes/safe").iterdir()]
    assert archives == [["notes/a.txt", "notes/deep/한글.txt"]] * 2


def test_merging_matches_columns_as_people_save_them(tmp_path):
    lay(
        tmp_path / "sales",
        {"a.csv": "\ufeffItem,Price\r\n\r\npear,-3\r\n", "b.CSV": 'price;item;note\n4;"fig\njam";=A1\n'},
    )
    do(tmp_path, "merge the csv files in sales into one report")
    with next((tmp_path / "reports").iterdir()).open(encoding="utf-8-sig", newline="") as report:
        assert list(csv.reader(report)) == [
            ["source file", "Item", "Price", "note"],
            ["a.csv", "pear", "-3", ""],
            ["b.CSV", "fig\njam", "4", "'=A1"],
        ]


def test_merging_reads_and_writes_excel(tmp_path):
    openpyxl = pytest.importorskip("openpyxl")
    lay(tmp_path / "sales", {"a.csv": "code,price\n007,3\n=A1,2.5\n"})
    book = openpyxl.Workbook()
    for row in (["Price", "Code"], [4, "x"]):
        book.active.append(row)
    book.save(tmp_path / "sales/b.xlsx")
    do(tmp_path, "sales 폴더의 엑셀 파일을 합쳐 줘")
    sheet = openpyxl.load_workbook(next((tmp_path / "reports").iterdir()), data_only=True).active
    assert list(sheet.values)[1:] == [("a.csv", "007", 3), ("a.csv", "=A1", 2.5), ("b.xlsx", "x", 4)]


def test_watching_tells_of_a_change_in_the_text_alone(tmp_path):
    with Site("") as site:
        said = []
        for site.page in ("<p>3 won<script>1</script>", "<p>3 won<script>2</script>", "<p>4 won"):
            said.append(do(tmp_path, f"watch {site.url} for changes"))
    assert ["NOTIFY:" in text for text in said] == [False, False, True]


@pytest.mark.skipif(not shutil.which("chromium") or sys.platform != "linux", reason="Needs Chromium and overlays.")
def test_a_browser_routine_clicks_only_in_a_real_run(tmp_path):
    with Site("<form action=/order><label>Fruit <input name=q></label><button>Buy</button></form>") as site:
        request = f'In a browser open {site.url}, type "pear" into "Fruit", then click "Buy"'
        lay(tmp_path, {"work/r.py": chore_for([request], tmp_path).code})
        tasks = Tasks(tmp_path / "data", tmp_path / "work")
        dry_run = tasks.dry_run(tasks.allow(tasks.at("r.py"), [site.name]))
        assert dry_run.status == "passed", dry_run.output
        assert [effect.kind for effect in dry_run.effects if effect.blocked] == ["click", "key"], dry_run.effects
        assert dry_run.counts["create"] == 2
        assert "GET /order?q=pear" not in site.requests
        do(tmp_path, request)
        assert "GET /order?q=pear" in site.requests


def test_every_offered_chore_is_understood_and_asks_for_what_it_lacks(tmp_path):
    for text in offered_chores():
        assert classify(text, names_a_subject=True).kind == "automation"
        with pytest.raises(Missing):
            chore_for([text], tmp_path)
    assert chore_for(["clean up inbox and delete files older than a week"], tmp_path) is None


@pytest.mark.parametrize(
    "text",
    [
        "How do I rename files?",
        "sort a list",
        "teach me to merge Excel files",
        "파일 이름 바꾸는 법",
        "check my answer",
    ],
)
def test_asking_how_is_no_chore(text):
    assert classify(text, names_a_subject=True).kind != "automation"


@pytest.mark.parametrize(
    ("text", "folder"),
    [
        ("sort the files in Inbox by type every day", ("inbox", None)),
        ("tidy my Tax Papers folder", ("Tax Papers", None)),
        ("back up inbox to files", ("inbox", None)),
        ("매일 inbox 폴더 정리해 줘", ("inbox", None)),
        ("받은편지를 백업해 줘", ("받은편지", None)),
        ("sort the files in inbx", (None, "inbx")),
        ("rename files in bulk", (None, None)),
    ],
)
def test_the_folder_is_one_that_exists(tmp_path, text, folder):
    for name in ("inbox", "Tax Papers", "files", "받은편지"):
        (tmp_path / name).mkdir()
    assert folder_in(text, tmp_path) == folder


@pytest.mark.parametrize(
    ("text", "when"),
    [
        ("every day", "@daily"),
        ("every day at 6:15 pm", "18:15"),
        ("every night at 2", "02:00"),
        ("every 15 minutes", "@every_15m"),
        ("every Monday and Saturday at 9", "0 9 * * mon,sat"),
        ("on weekdays at 8am", "0 8 * * mon-fri"),
        ("매일 오후 3시 반에", "15:30"),
        ("2시간마다", "@every_2h"),
        ("매주 금요일 저녁", "0 18 * * fri"),
        ("with cron 30 9 * * 1-5", "30 9 * * 1-5"),
        ("just once", None),
    ],
)
def test_the_schedule_is_read_from_plain_words(text, when):
    assert schedule_in(text) == when
