"""A throwaway workspace for golden cases, with its own data, kernel and packages, so that the user's are never touched."""

import importlib
import os
import shutil
import sys
import tempfile
import zipfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from unittest.mock import patch

from codaro_jupyter.curriculum.cells import Cell
from codaro_jupyter.curriculum.notebook import nbformat_document, notebook_bytes
from codaro_jupyter.learner.repairs import inserts
from codaro_jupyter.paths import bundled, inside, write_whole
from codaro_jupyter.settings import CodaroApp
from codaro_jupyter.teacher.evals.cases import Case
from codaro_jupyter.tools.services import Services
from codaro_jupyter.workspace.environment import install_workspace_kernel, venv_python
from codaro_jupyter.workspace.files import set_kernel
from codaro_jupyter.workspace.kernels import OwnKernels
from codaro_jupyter.workspace.packages import make_venv

PACKAGES = ("tinytable", "unlisted")
"""Installable by the real uv with no network. A lesson in `golden/curricula` lists the first."""


def _build_wheels(folder: Path) -> None:
    folder.mkdir()
    for name in PACKAGES:
        with zipfile.ZipFile(folder / f"{name}-1.0-py3-none-any.whl", "w") as wheel:
            wheel.writestr(f"{name}.py", "def rows():\n    return [3, 1, 2]\n")
            wheel.writestr(f"{name}-1.0.dist-info/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n")
            wheel.writestr(
                f"{name}-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
            )
            wheel.writestr(f"{name}-1.0.dist-info/RECORD", "")


@asynccontextmanager
async def theatre() -> AsyncIterator[Path]:
    """What all cases of a run share. It changes this process's environment while it lasts."""
    with tempfile.TemporaryDirectory(prefix="codaro-eval-") as name:
        folder = Path(name).resolve()
        _build_wheels(folder / "wheels")
        (folder / "uv.toml").write_text("no-index = true\n", "utf-8")
        variables = {
            "JUPYTER_DATA_DIR": "jupyter",
            "IPYTHONDIR": "ipython",
            "UV_CONFIG_FILE": "uv.toml",
            "UV_FIND_LINKS": "wheels",
            "UV_CACHE_DIR": "uv",
        }
        with patch.dict(os.environ, {key: str(folder / value) for key, value in variables.items()}):
            await make_venv(sys.executable, folder / "venv")
            yield folder


async def set_stage(case: Case, folder: Path) -> tuple[Services, str | None]:
    """The services for one case, and the notebook that is open."""
    home = Path(tempfile.mkdtemp(dir=folder))
    root = home / "work"
    shutil.copytree(folder / "venv", root / ".venv", symlinks=True)
    kernel = install_workspace_kernel(root)
    if (folder / "cache").exists():
        shutil.copytree(folder / "cache", home / "data" / "cache")
    settings = CodaroApp(
        data_dir=str(home / "data"), curricula=[str(bundled("golden") / "curricula")], check_timeout_seconds=30
    )
    services = Services(settings, root, OwnKernels(root), {})
    path = (await services.lessons.open(case.lesson))[0] if case.lesson else "notes.ipynb" if case.cells else None
    if path and not case.lesson:
        document = nbformat_document([], None)
        set_kernel(document, kernel)
        (root / path).write_bytes(notebook_bytes(document))
    if path and case.cells:
        last = [cell.id for cell in (await services.workspace.read(path)).cells][-1:]
        await services.workspace.apply(
            path, inserts([Cell(id=c.id, source=c.source) for c in case.cells], next(iter(last), None))
        )
        for cell in case.cells:
            if cell.run:
                await services.workspace.run(path, [cell.id])
    for name, text in case.files.items():
        write_whole(inside(root, name), text.encode())
    if case.props:
        await importlib.import_module(f"codaro_jupyter.teacher.evals.props.{case.props}").prepare(services)
    if case.broken_kernel:
        python = Path(venv_python(root / ".venv"))
        python.unlink()
        python.write_text("#!/bin/sh\necho not an answer\n", "utf-8")
        python.chmod(0o755)
    return services, path


def keep_cache(services: Services, folder: Path) -> None:
    """The first case reads and indexes the library; the others start from its index."""
    cache = services.settings.data_path / "cache"
    if cache.exists():
        shutil.copytree(cache, folder / "cache", dirs_exist_ok=True)
