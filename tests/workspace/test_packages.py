import asyncio
import json
import sys
from pathlib import Path

import pytest

from codaro_jupyter.curriculum.fields import plain_requirement
from codaro_jupyter.errors import CodaroError
from codaro_jupyter.teacher.turns import Ask
from codaro_jupyter.workspace import environment, packages
from codaro_jupyter.workspace.packages import Installer, make_venv, missing_packages, needed_packages
from tests.teaching import in_loop, teaching, type_answer
from tests.wheels import build_wheel, install_only_from


@pytest.fixture
def wheels(tmp_path, monkeypatch):
    folder = tmp_path / "wheels"
    build_wheel(folder, "tinytable", "1.0", ["base>=2"])
    for version in ("1.0", "2.0"):
        build_wheel(folder, "base", version)
    install_only_from(monkeypatch, folder)
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter"))
    monkeypatch.setenv("PATH", "/nowhere")
    return folder


@pytest.fixture
def second_python(tmp_path, wheels):
    """The default kernel, in a venv of its own that cannot import this product."""
    venv = tmp_path / "second"
    asyncio.run(make_venv(sys.executable, venv))
    (link,) = venv.rglob("codaro-base.pth")
    link.write_text("\n".join(path for path in sys.path if path.endswith("site-packages")), "utf-8")
    python = environment.venv_python(venv)
    spec = {
        "argv": [python, "-m", "ipykernel_launcher", "-f", "{connection_file}"],
        "display_name": "x",
        "language": "python",
    }
    (tmp_path / "jupyter/kernels/python3").mkdir(parents=True)
    (tmp_path / "jupyter/kernels/python3/kernel.json").write_text(json.dumps(spec), "utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("JUPYTER_PATH", str(tmp_path / "jupyter"))
        yield python


def test_imports_become_packages(tmp_path):
    (tmp_path / "helpers.py").touch()
    sources = ["import os, helpers, sklearn.svm\nfrom PIL import Image", "%time import pandas as pd", "from . import x"]
    assert needed_packages(["Pandas>=2"], sources, tmp_path) == ["Pandas>=2", "pillow", "scikit-learn"]


@pytest.mark.parametrize(
    "name", ["-e.", "--index-url=x", "./x", "x.whl", "x @ file:///x", "a b", "x; python_version>'3'", ""]
)
def test_a_name_is_a_plain_requirement(name):
    with pytest.raises(ValueError, match="plain package name"):
        plain_requirement(name)


@in_loop
async def test_versions_are_honoured():
    asked = ["pytest", "ruamel.yaml>=0.1", "pytest<1", "no-such-thing"]
    assert await missing_packages(sys.executable, asked) == ["pytest<1", "no-such-thing"]


@in_loop
async def test_a_package_with_extras_is_missing_until_it_has_what_they_add(tmp_path, wheels, second_python):
    needs = ["base>=2; extra == 'excel'", "sheets[excel]; extra == 'all'", "sheets[all]; extra == 'all'"]
    build_wheel(wheels, "sheets", "1.0", [*needs, "absent; python_version < '3' and extra == 'excel'"])
    asked, installer = ["sheets", "sheets[Excel]", "sheets[all]>=1"], Installer(second_python, tmp_path)
    for name in ("sheets", "base==1.0"):
        await installer.install(name)
    assert await missing_packages(second_python, asked) == asked[1:]
    await installer.install("sheets[excel]")
    assert await missing_packages(second_python, asked) == []


@in_loop
async def test_checks_and_installs_use_the_kernels_interpreter(tmp_path, second_python):
    assert await missing_packages(second_python, ["codaro-jupyter>=99", "tinytable"]) == [
        "codaro-jupyter>=99",
        "tinytable",
    ]
    async with teaching(tmp_path) as teacher:
        path, _created = await teacher.services.lessons.open("golden-totals")
        await type_answer(
            teacher.services,
            path,
            "till",
            "import sys\nassert 'second' in sys.prefix\nimport tinytable\ndef total(p): return __import__('math').fsum(p)",
        )
        turn = await teacher.ask(Ask(text="Check my answer", notebook=path))
    assert turn.trace.tool_sequence == ["read-cells", "packages-check", "packages-install", "check-exercise"]
    assert "passes" in turn.answer
    assert await missing_packages(sys.executable, ["tinytable"]) == ["tinytable"]
    assert not (tmp_path / "work/.venv").exists()


@in_loop
async def test_changing_an_installed_version_needs_approval(tmp_path, second_python):
    await Installer(second_python, tmp_path).install("base==1.0")
    async with teaching(tmp_path) as teacher:
        path, _created = await teacher.services.lessons.open("golden-tables")
        turn = await teacher.ask(Ask(text="Check my answer", notebook=path, confirm="decline"))
    assert [event.payload["diff"] for event in turn.trace.events if event.type == "confirm"] == ["-base 1.0\n+base 2.0"]
    assert await missing_packages(second_python, ["base==1.0", "tinytable"]) == ["tinytable"]


@in_loop
async def test_a_kernel_that_is_not_the_users_own_gets_a_workspace_venv(tmp_path, second_python, monkeypatch):
    own = environment.own_venv
    monkeypatch.setattr(packages, "own_venv", lambda python: None if python == second_python else own(python))
    async with teaching(tmp_path) as teacher:
        path, _created = await teacher.services.lessons.open("golden-tables")
        turn = await teacher.ask(Ask(text="Check my answer", notebook=path))
        assert "project .venv" in turn.trace.workloop[2].work_detail
        notebook = await teacher.services.workspace.run(
            path, [(await teacher.services.workspace.read(path)).cells[1].id]
        )
        assert (notebook.cells[1].error, notebook.cells[1].execution_count) == (None, 1)
        assert Path(await teacher.services.workspace.python(None)).is_relative_to(tmp_path / "work/.venv")
    assert await missing_packages(second_python, ["tinytable"]) == ["tinytable"]


@in_loop
async def test_the_cause_of_a_failure_is_told_after_a_warning_of_several_lines(tmp_path, second_python, monkeypatch):
    monkeypatch.delenv("UV_CONFIG_FILE")
    (tmp_path / "pyproject.toml").write_text("[tool.uv]\nno-such-setting = 1\n", "utf-8")
    with pytest.raises(CodaroError, match=r"^(error: )?No solution found.* absent was not found"):
        await Installer(second_python, tmp_path).install("absent")


def test_a_missing_uv_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "uv", None)
    with pytest.raises(CodaroError, match="pip install uv"):
        packages.uv_program()
