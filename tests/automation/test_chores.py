import csv
import shutil
import subprocess
import sys
import unicodedata
import zipfile

import pytest

from codaro_jupyter.automation.chores import Missing, chore_for, left_out_of, offered_chores
from codaro_jupyter.automation.schedules import TaskSchedule
from codaro_jupyter.automation.tasks import Tasks
from codaro_jupyter.automation.timing import schedule_in
from codaro_jupyter.automation.wishes import folder_in
from codaro_jupyter.i18n import speaking
from codaro_jupyter.teacher.requests import classify
from tests.automation.chores import Site, lay


def do(folder, *said, fails=False):
    code = chore_for(said, folder).code
    done = subprocess.run([sys.executable, "-Xutf8", "-c", code], cwd=folder, capture_output=True, encoding="utf-8")
    assert done.returncode == fails, done.stderr
    return done.stderr if fails else done.stdout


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


def test_tidying_leaves_what_is_not_the_users_or_not_asked_for(tmp_path):
    files = {"a.PART": "1", "~$b.docx": "2", "Thumbs.db": "3", "N.IPYNB": "4", "c.PDF": "5", "d.png": "6"}
    lay(tmp_path / "inbox", files)
    do(tmp_path, "sort the PDFs in inbox")
    assert texts(tmp_path / "inbox/Documents") == {"c.PDF": "5"} and (tmp_path / "inbox/d.png").exists()
    for request in ("tidy everything except the photos in inbox", "inbox 폴더에서 PNG만 빼고 정리해 줘"):
        assert "Files moved: 0" in do(tmp_path, request)
    assert "Files moved: 1" in do(tmp_path, "tidy inbox")


@pytest.mark.skipif(sys.platform != "linux", reason="Needs links, and names that differ only in case.")
def test_no_link_is_renamed_over_a_file_and_no_file_over_a_link(tmp_path):
    lay(tmp_path / "trip", {"a.txt": "only copy", "B.txt": "b", "C.txt": "c"})
    for link, target in {"A.txt": "a.txt", "b.txt": "B.txt", "c.txt": "gone"}.items():
        (tmp_path / "trip" / link).symlink_to(target)
    assert "Files renamed: 0" in do(tmp_path, "make all filenames in trip lowercase")
    assert (tmp_path / "trip/a.txt").read_text("utf-8") == "only copy"


@pytest.mark.parametrize(
    ("rule", "before", "after"),
    [
        ('replace "." with "_"', ["v1.2.txt"], ["v1_2.txt"]),
        ('replace "jpeg" with "jpg"', ["jpeg.JPEG"], ["jpeg.jpg"]),
        ('replace "a" with ""', ["a.txt", "ab.txt"], ["a.txt", "b.txt"]),
        ('replace "초안" with "최종"', [unicodedata.normalize("NFD", "초안.hwp")], ["최종.hwp"]),
        ("number them", ["2024_x", "p2", "p10"], ["001_2024_x", "002_p2", "003_p10"]),
        (
            "the photos only, to rome_001 and so on",
            ["rome_001.png", "b.JPG", "c.txt"],
            ["rome_001.png", "rome_002.JPG", "c.txt"],
        ),
    ],
)
def test_renaming_keeps_endings_and_order(tmp_path, rule, before, after):
    lay(tmp_path / "trip", {name: str(n) for n, name in enumerate(before)})
    do(tmp_path, "rename the files in trip", rule)
    assert texts(tmp_path / "trip") == {name: str(n) for n, name in enumerate(after)}


@pytest.mark.skipif(sys.platform != "linux", reason="Needs links, and names that are not UTF-8.")
def test_a_backup_has_empty_folders_and_odd_names_and_says_what_it_lacks(tmp_path):
    lay(tmp_path, {"notes/.hidden": "h", "elsewhere/a": "a"})
    (tmp_path / "notes/caf\udce9").touch()
    (tmp_path / "notes/empty").mkdir()
    (tmp_path / "notes/linked").symlink_to("../elsewhere")
    assert "not a plain file: linked" in do(tmp_path, "back up notes Monday to Friday")
    [archive] = (tmp_path / "backups").iterdir()
    assert zipfile.ZipFile(archive).namelist() == ["notes/.hidden", "notes/caf%e9", "notes/empty/"]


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


def test_merging_gives_the_same_rows_however_a_table_was_saved(tmp_path):
    files = {
        "title.csv": "Sales, spring\n\nitem;price;note\npear;1,5;a\u2028b\n",
        "padded title.csv": 'Sales,,\nitem,price,note\npear,"1,5",a\u2028b\n',
        "two titles.csv": 'Made on,2027-01-04\nitem,price,note\npear,"1,5",a\u2028b\n',
        "excel.CSV": "\ufeffsep=|\r\nItem |PRICE|note|\r\npear|1,5|a\u2028b|\r\n|||\r\n",
        "unicode.tsv": "note\titem\tprice\na\u2028b\tpear\t1,5\n".encode("utf-16"),
        "merged-by-hand.csv": 'item, price, note\rpear, "1,5", a\u2028b\r',
    }
    lay(tmp_path / "sales", files | {"old.xls": "x", "new.xlsx": "x", "folder.csv/a": "x"})
    assert "Rows in one.csv: 1." in do(tmp_path, "sales 폴더 CSV를 one.csv로 합쳐 줘", "중복 행은 빼고")
    for _again in range(2):
        said = do(tmp_path, "merge the csv files in sales as all.csv", "into sales")
    assert "Left out: old.xls" in said and "above the headings: Sales, spring" in said
    with (tmp_path / "sales/all (2).csv").open(encoding="utf-8-sig", newline="") as report:
        assert list(csv.reader(report))[1:] == [[name, "pear", "1,5", "a\u2028b"] for name in sorted(files)]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('a,b\n1,"open\n2,x\n', "a quotation mark"),
        ("이름,값\n".encode("cp949"), "not UTF-8"),
        ("plum,3\nfig,4\n", "no headings"),
    ],
)
def test_a_table_that_would_be_misread_stops_the_merge(tmp_path, content, cause):
    lay(tmp_path, {"sales/a.csv": "item,price\npear,2\n", "sales/b.csv": content})
    assert cause in do(tmp_path, "merge the csv files in sales", fails=True)
    assert not (tmp_path / "reports").exists()


def test_merging_reads_and_writes_excel(tmp_path):
    openpyxl = pytest.importorskip("openpyxl")
    lay(tmp_path / "sales", {"a.csv": "code,price\n007,3\n=A1,2.5\n"})
    book = openpyxl.Workbook()
    for row in (["Spring"], ["Price", "Code"], [4, "12"]):
        book.active.append(row)
    book.save(tmp_path / "sales/b.xlsx")
    do(tmp_path, "sales 폴더의 엑셀 파일을 합쳐 줘")
    sheet = openpyxl.load_workbook(next((tmp_path / "reports").iterdir()), data_only=True).active
    assert list(sheet.values)[1:] == [("a.csv", "007", 3), ("a.csv", "=A1", 2.5), ("b.xlsx", "12", 4)]
    book.active.append(["=A3*2"])
    book.save(tmp_path / "sales/b.xlsx")
    assert "no result for A4" in do(tmp_path, "merge the files in sales", fails=True)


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
        "make a list of file names",
        "add the file name to the error message",
        "group the sales file by month",
        "I can't log in to the site",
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
        ("Monday to Wednesday at 7.30 pm", "30 19 * * mon,tue,wed"),
        ("every day except Saturday and Sunday at 10pm", "0 22 * * mon-fri"),
        ("주말 빼고 매일 오전 7시에", "0 7 * * mon-fri"),
        ("월수금 밤 11시", "0 23 * * mon,wed,fri"),
        ("every hour on weekends", "0 * * * sat,sun"),
        ("두 시간마다", "@every_2h"),
        ("twice a day", "@every_12h"),
        ("매월 15일마다", "0 0 15 * *"),
        ("the weekly reports", None),
    ],
)
def test_the_schedule_is_read_from_plain_words(text, when):
    assert schedule_in(text) == when


@pytest.mark.parametrize(
    ("asked", "clause"),
    [
        *(
            ("back up notes", when)
            for when in ("every other Friday", "every 2 days at 9", "on the last day of the month")
        ),
        ("back up notes every day", "keep the last 4"),
        ("back up notes", "photos"),
        ("tidy inbox every day except Sunday", "leave the big ones alone"),
        ("inbox 폴더 정리해 줘", "새 파일이 올 때마다"),
        ("rename the files in trip: replace spaces with underscores", "lower case"),
        ("merge the files in sales into all.csv, without duplicates", "sum each column"),
        ("watch https://example.com/a hourly", "email me"),
    ],
)
def test_a_wish_that_a_template_would_pass_over_is_reported(asked, clause):
    assert (left_out_of([asked]), left_out_of([f"{asked}, {clause}"])) == ([], [clause])


@pytest.mark.parametrize("language", ["en", "ko"])
def test_a_schedule_in_words_reads_back_as_itself(language):
    """The form shows these words, for the user to change."""
    for when in (
        "09:05",
        "0 18 * * mon-fri",
        "30 7 * * mon,thu",
        "0 0 * * mon-fri,sat",
        "0 9 15 * *",
        "@every_15m",
        "@hourly",
    ):
        with speaking(language):
            assert schedule_in(TaskSchedule(when=when, timezone="UTC").in_words().removesuffix(" (UTC)")) == when
