import importlib.util
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from codaro_jupyter.workspace.lesson_environments import InstallError, lesson_interpreter
from tests.wheels import build_wheel, install_only_from


@pytest.fixture
def cache(tmp_path, monkeypatch):
    for version in ("1.0", "2.0"):
        build_wheel(tmp_path / "wheels", "tiny-lesson-tool", version, ["tiny-base"])
    build_wheel(tmp_path / "wheels", "tiny-base", "1.0")
    install_only_from(monkeypatch, tmp_path / "wheels")
    return tmp_path / "cache"


def version_in(python):
    code = "import IPython, tiny_base, tiny_lesson_tool; print(tiny_lesson_tool.VERSION)"
    return subprocess.check_output([python, "-c", code], encoding="utf-8").strip()


@pytest.mark.parametrize("packages", [[], ["pydantic>=2", "Ruamel.YAML"]])
def test_nothing_is_done_when_the_running_interpreter_will_do(cache, packages):
    assert lesson_interpreter(packages, cache) == sys.executable
    assert not cache.exists()


def test_each_set_of_packages_gets_an_environment_and_ours_is_unchanged(cache):
    versions = [
        version_in(lesson_interpreter([wanted], cache)) for wanted in ("tiny-lesson-tool", "tiny-lesson-tool<2")
    ]
    assert versions == ["2.0", "1.0"]
    assert importlib.util.find_spec("tiny_lesson_tool") is None


def test_an_environment_is_used_again_without_installing(cache, tmp_path):
    first = lesson_interpreter(["tiny-lesson-tool"], cache)
    for wheel in (tmp_path / "wheels").glob("*.whl"):
        wheel.unlink()
    assert lesson_interpreter(["Tiny-Lesson-Tool"], cache) == first


def test_commands_that_race_end_with_one_whole_environment(cache):
    with ThreadPoolExecutor(3) as pool:
        (python,) = set(pool.map(lambda _: lesson_interpreter(["tiny-lesson-tool"], cache), range(3)))
    assert version_in(python) == "2.0"
    assert len(list((cache / "environments").iterdir())) == 1


def test_a_failed_install_names_the_package_and_leaves_nothing(cache):
    with pytest.raises(InstallError, match="tiny-absent"):
        lesson_interpreter(["tiny-absent"], cache)
    assert list((cache / "environments").iterdir()) == []
