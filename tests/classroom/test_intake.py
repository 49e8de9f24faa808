import zipfile

import pytest

from codaro_jupyter.classroom import archives, intake
from codaro_jupyter.errors import InputError


def collect(paths, scratch, private=()):
    return intake.collect(paths, scratch, lambda file: file.name == "p2.ipynb", private)


@pytest.fixture(params=["folder", "zip"])
def handed_in(request, tmp_path):
    def build(*names):
        if request.param == "zip":
            return collect([zipped(tmp_path, *names)], tmp_path / "scratch")
        return collect([laid_out(tmp_path / "class", *names)], tmp_path / "scratch")

    return build


def laid_out(root, *names):
    for name in names:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(name, "utf-8")
    return root


def zipped(folder, *names):
    with zipfile.ZipFile(folder / "class.zip", "w") as archive:
        for name in names:
            archive.writestr(name, name)
    return folder / "class.zip"


def own_files(found):
    """Each learner with the files, other than notebooks, that their code could read."""
    return [
        (one.learner, sorted(p.name for p in one.folder.iterdir() if p.suffix != ".ipynb") if one.folder else None)
        for one in found.notebooks
    ]


@pytest.mark.parametrize("folder", ["", "section/"])
def test_a_folder_that_learners_share_is_nobodys_own(handed_in, folder):
    found = handed_in(f"{folder}a.ipynb", f"{folder}b.IPYNB", f"{folder}b.py")
    assert own_files(found) == [("a", None), ("b", None)]


def test_a_folder_for_each_learner_names_them_and_is_their_own(handed_in):
    found = handed_in("all/a/hw-Copy1.ipynb", "all/a/hw.ipynb", "all/a/data.csv", "all/b/mine.ipynb")
    assert own_files(found) == [("a", ["data.csv"]), ("a", ["data.csv"]), ("b", [])]


def test_nbgrader_folders_hold_several_notebooks_of_one_learner(handed_in):
    found = handed_in(*(f"{who}/ps1/{name}" for who in "ab" for name in ("p1.ipynb", "p2.ipynb", f"{who}.csv")))
    assert own_files(found) == [("a", ["a.csv"]), ("a", ["a.csv"]), ("b", ["b.csv"]), ("b", ["b.csv"])]


def test_folders_of_the_same_learners_are_not_an_assignments(handed_in):
    found = handed_in(*(f"{week}/{name}" for week in ("first", "second") for name in ("a.ipynb", "b.ipynb", "b.csv")))
    assert own_files(found) == [("a", None), ("b", None)] * 2


def test_canvas_names_give_the_learner_and_their_other_uploads(handed_in):
    found = handed_in(
        "one_11_501_hw_2.ipynb", "one_11_502_helper.py", "three_13_504_hw.pdf", "two_LATE_12_503_hw-1.ipynb"
    )
    assert own_files(found) == [("one", ["helper.py"]), ("two", None)]
    assert found.notes == ["three handed in no notebook, only hw.pdf."]


@pytest.mark.parametrize("separator", ["_/", "/", "_"])
def test_moodle_names_give_the_learner_and_their_other_uploads(handed_in, separator):
    first, second = (f"{who}_assignsubmission_file{separator}" for who in ("Learner One_71", "학습자 둘_72"))
    found = handed_in(f"{first}hw.ipynb", f"{first}a.csv", f"{second}hw.ipynb", f"{second}b.csv")
    assert own_files(found) == [("Learner One", ["a.csv"]), ("학습자 둘", ["b.csv"])]


def test_what_tools_leave_behind_is_no_submission(handed_in):
    found = handed_in("a.ipynb", "__MACOSX/a.ipynb", "._a.ipynb", ".ipynb_checkpoints/a-checkpoint.ipynb")
    assert own_files(found) == [("a", None)]


def test_no_notebook_is_an_error(handed_in):
    with pytest.raises(InputError, match="no notebook"):
        handed_in("notes.txt")


def test_a_notebook_named_by_itself_gets_none_of_the_files_beside_it_and_counts_once(tmp_path):
    root = laid_out(tmp_path / "downloads", "a.ipynb", "tax.csv")
    assert own_files(collect([root / "a.ipynb", root / "a.ipynb", root], tmp_path / "scratch")) == [("a", None)]


def test_learners_folders_can_be_named_one_by_one(tmp_path):
    root = laid_out(tmp_path / "class", "a/ps1/hw.ipynb", "a/ps1/a.csv", "b/ps1/hw.ipynb")
    assert own_files(collect([root / "a", root / "b"], tmp_path / "scratch")) == [("a", ["a.csv"]), ("b", [])]
    notebooks = collect([root / "a/ps1/hw.ipynb", root / "b/ps1/hw.ipynb"], tmp_path / "scratch")
    assert own_files(notebooks) == [("a", None), ("b", None)]


def test_the_folder_that_holds_the_lesson_is_nobodys_own(tmp_path):
    root = laid_out(tmp_path / "class", "a/hw.ipynb", "a/lesson.yaml")
    assert collect([root], tmp_path / "scratch", [root / "a/lesson.yaml"]).notebooks[0].folder is None


def test_a_link_to_another_notebook_is_not_followed(tmp_path):
    root = laid_out(tmp_path / "class", "a.ipynb")
    (root / "b.ipynb").symlink_to(root / "a.ipynb")
    assert [one.file for one in collect([root], tmp_path / "scratch").notebooks] == [root / "a.ipynb", None]


@pytest.mark.parametrize("name", ["../../../out.ipynb", "..\\..\\..\\out.ipynb", "C:/out.ipynb", "{root}/out.ipynb"])
def test_a_zip_entry_cannot_leave_the_scratch_folder(tmp_path, name):
    found = collect([zipped(tmp_path, "a.ipynb", name.format(root=tmp_path))], tmp_path / "scratch")
    assert [bool(one.problem) for one in found.notebooks] == [False, True]
    assert not list(tmp_path.rglob("*out.ipynb"))


def test_a_damaged_entry_gets_its_own_row(tmp_path):
    archive = zipped(tmp_path, "a.ipynb", "b.ipynb")
    archive.write_bytes(archive.read_bytes().replace(b"a.ipynba.ipynb", b"a.ipynbXXXXXXX"))
    assert [bool(one.problem) for one in collect([archive], tmp_path / "scratch").notebooks] == [True, False]


@pytest.mark.parametrize("limit", ["MAX_ENTRIES", "MAX_BYTES"])
def test_a_zip_past_a_limit_is_refused_before_it_is_unpacked(tmp_path, monkeypatch, limit):
    monkeypatch.setattr(archives, limit, 1)
    with pytest.raises(InputError, match="unpack it yourself"):
        collect([zipped(tmp_path, "a.ipynb", "b.ipynb")], tmp_path / "scratch")
    assert not (tmp_path / "scratch").exists()


@pytest.mark.parametrize("name", ["{}.zip", "{}/hw_2027_01.zip", "{}_71_901_hw_2027_01.zip"])
def test_the_zips_that_otter_exports_are_opened(tmp_path, name):
    for learner in ("one", "two"):
        (target := tmp_path / "class" / name.format(learner)).parent.mkdir(parents=True, exist_ok=True)
        zipped(tmp_path, "hw.ipynb", f"{learner}.py", ".OTTER_LOG").rename(target)
    found = collect([tmp_path / "class"], tmp_path / "scratch")
    assert (own_files(found), found.notes) == ([("one", ["one.py"]), ("two", ["two.py"])], [])
    assert found.notebooks[0].file.read_text("utf-8") == "hw.ipynb"


@pytest.mark.parametrize("inside", [["hw.ipynb"], ["data.csv"], ["a.ipynb", "b.ipynb"]])
def test_a_zip_of_a_copy_or_of_anything_else_stays_shut(tmp_path, inside):
    zipped(laid_out(tmp_path / "class", "one/hw.ipynb") / "one", *inside)
    found = collect([tmp_path / "class"], tmp_path / "scratch")
    assert (len(found.notebooks), "was not opened" in found.notes[0]) == (1, True)
