"""An interpreter that has the packages a lesson declares, without touching the one that is running."""

import hashlib
import platform
import site
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Sequence
from pathlib import Path

from codaro_jupyter.errors import CodaroError
from codaro_jupyter.i18n import _
from codaro_jupyter.workspace.environment import venv_python

INSTALL_SECONDS = 1800


class InstallError(CodaroError):
    """A lesson's packages could not be installed."""


def lesson_interpreter(packages: Sequence[str], cache_dir: Path) -> str:
    """The running interpreter if it has these packages, or else that of a cached environment which does."""
    if all(map(_installed, packages)):
        return sys.executable
    wanted = sorted({package.lower().replace(" ", "") for package in packages})
    key = hashlib.sha256(repr((wanted, sys.prefix, sys.version)).encode()).hexdigest()[:16]
    folder = cache_dir.resolve() / "environments" / key
    if not Path(venv_python(folder)).exists():
        print(_("Installing {names} for the lesson…", names=", ".join(packages)), file=sys.stderr)
        _build(folder, wanted)
    return venv_python(folder)


def _installed(text: str, within: frozenset[str] = frozenset()) -> bool:
    from importlib import metadata

    from packaging.requirements import Requirement

    from codaro_jupyter.workspace.packages import for_extras

    wanted = Requirement(text)
    try:
        found = metadata.distribution(wanted.name)
    except metadata.PackageNotFoundError:
        return False
    more = set(for_extras(wanted, found.requires or (), platform.python_version())) - within
    fits = wanted.specifier.contains(found.version, prereleases=True)
    return fits and all(_installed(need, within | {text}) for need in more)


def _build(folder: Path, packages: list[str]) -> None:
    """The environment appears whole or not at all, so two commands may build it at once and neither needs a lock."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".building-", dir=folder.parent) as scratch:
        draft = Path(scratch, "environment")
        _uv(["venv", "--relocatable", "--no-project", "--python", sys.executable, str(draft)], packages, scratch)
        _uv(["pip", "install", "--python", venv_python(draft), "--", *packages], packages, scratch)
        # Our own libraries come after the lesson's: that is where IPython is, which magics need.
        ours = [path for path in sys.path if path in (*site.getsitepackages(), site.getusersitepackages())]
        Path(sysconfig.get_path("purelib", "venv", {"base": str(draft)}), "codaro.pth").write_text(
            "\n".join(ours) + "\n", "utf-8"
        )
        try:
            draft.rename(folder)
        except OSError:
            if not Path(venv_python(folder)).exists():
                raise


def _uv(arguments: list[str], packages: list[str], folder: str) -> None:
    from uv import find_uv_bin

    try:
        done = subprocess.run(
            [find_uv_bin(), "--quiet", "--color=never", *arguments],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=INSTALL_SECONDS,
        )
        reason = " ".join(done.stderr.split())[-600:]
        if not done.returncode:
            return
    except subprocess.TimeoutExpired:
        reason = _("It took too long.")
    raise InstallError(_("{packages} could not be installed. {reason}", packages=", ".join(packages), reason=reason))
