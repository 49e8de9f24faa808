from codaro_jupyter.cli import main
from tests.cli.coursework import SECTIONS, in_process, write_lesson
from tests.lessons import cases, section
from tests.wheels import build_wheel, install_only_from


def test_a_sound_lesson_exits_with_0(capsys, tmp_path):
    lesson = write_lesson(tmp_path / "sums.yaml")
    status, found = in_process(capsys, "verify", lesson)
    (report,) = found["lessons"]
    assert (status, report["path"], report["ok"], report["problems"]) == (0, str(lesson), True, [])
    assert report["exercises"][0].keys() >= {"section", "solution", "starter", "mutants", "mutantsKilled"}


def test_with_no_path_every_lesson_is_verified_and_a_broken_file_stops_none(capsys, tmp_path):
    (tmp_path / "a.yaml").write_text("meta: [", "utf-8")
    write_lesson(tmp_path / "b.yaml")
    write_lesson(tmp_path / "c.yaml", [{**SECTIONS[0], "snippet": "1 / 0"}], id="c")
    status, found = in_process(capsys, "verify", "--curricula", tmp_path, "--no-mutants")
    assert (status, [len(report["problems"]) for report in found["lessons"]]) == (1, [1, 0, 1])


def test_bad_input_exits_with_2(capsys, tmp_path):
    assert in_process(capsys, "verify", tmp_path)[0] == 2
    assert in_process(capsys, "verify", tmp_path / "a.yaml")[0] == 2
    (tmp_path / "a.yaml").write_text("meta: [", "utf-8")
    assert in_process(capsys, "verify", tmp_path / "a.yaml")[0] == 2


def test_a_weak_check_fails_only_when_strict(capsys, tmp_path):
    weak = section("x", cases("adult(30)", "adult(5)"), "def adult(age):\n    return age >= 18")
    lesson = write_lesson(tmp_path / "weak.yaml", [weak])
    assert main(["verify", str(lesson)]) == 0
    assert "`adult(18)` would catch it" in capsys.readouterr().out
    assert in_process(capsys, "verify", lesson, "--strict")[0] == 1


def test_declared_packages_are_installed_and_magics_still_work(capsys, tmp_path, monkeypatch):
    install_only_from(monkeypatch, build_wheel(tmp_path / "wheels", "tiny-verified", "1.0").parent)
    sections = [section("x", {"type": "output"}, "import tiny_verified\n%time print(tiny_verified.VERSION)")]
    write_lesson(tmp_path / "course" / "a.yaml", sections, packages="tiny-verified")
    write_lesson(tmp_path / "course" / "b.yaml", id="b", packages="tiny-absent")
    installed, absent = in_process(capsys, "verify", tmp_path / "course")[1]["lessons"]
    assert (installed["ok"], absent["ok"]) == (True, False)
    assert "tiny-absent" in absent["problems"][0]["message"]
