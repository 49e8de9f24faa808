"""Find out what an interpreter lacks, and install it with uv."""

import asyncio
import contextlib
import json
import re
import subprocess
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from codaro_jupyter.checks.syntax import imported_modules
from codaro_jupyter.errors import CodaroError
from codaro_jupyter.i18n import _
from codaro_jupyter.schema import Model
from codaro_jupyter.workspace.environment import own_venv, venv_python

INSTALL_SECONDS = 900

_DISTRIBUTIONS = {
    "Bio": "biopython", "Crypto": "pycryptodome", "IPython": "ipython", "PIL": "pillow", "attr": "attrs",
    "bs4": "beautifulsoup4", "cv2": "opencv-python", "dateutil": "python-dateutil", "docx": "python-docx",
    "dotenv": "python-dotenv", "fitz": "pymupdf", "git": "gitpython", "jwt": "pyjwt", "mpl_toolkits": "matplotlib",
    "otter": "otter-grader", "pptx": "python-pptx", "pylab": "matplotlib", "serial": "pyserial",
    "skimage": "scikit-image", "sklearn": "scikit-learn", "yaml": "pyyaml",
}  # fmt: skip

_SURVEY = """
import glob, importlib.util, json, os, platform, sys, sysconfig
modules, with_extras = json.loads(sys.argv[1])
versions = {}
for folder in reversed([path for path in sys.path if path]):
    for info in glob.glob(os.path.join(glob.escape(folder), "*.*-info")):
        name, _, version = os.path.splitext(os.path.basename(info))[0].partition("-")
        versions[name] = version.partition("-py")[0]
sys.path[:] = [path for path in sys.path if path]
requires = {}
for name in with_extras:
    from importlib import metadata
    requires[name] = next((found.requires for found in metadata.distributions(name=name)), None) or []
print(json.dumps({
    "versions": versions,
    "importable": [name for name in modules if importlib.util.find_spec(name)],
    "requires": requires,
    "python": platform.python_version(),
    "sites": [path for path in sys.path if path.endswith("-packages")],
    "target": sysconfig.get_path("purelib"),
}))
"""


class _Survey(Model):
    versions: dict[str, str]
    importable: list[str]
    requires: dict[str, list[str]]
    python: str
    sites: list[str]
    target: str

    def version(self, name: str) -> str | None:
        return next(
            (v for known, v in self.versions.items() if canonicalize_name(known) == canonicalize_name(name)), None
        )


def package_name(requirement: str) -> str:
    return canonicalize_name(Requirement(requirement).name)


def for_extras(wanted: Requirement, requires: Iterable[str], python: str) -> list[str]:
    """What the extras of `wanted` add on this version of Python. `requires` is from the package's metadata."""
    versions = {"python_full_version": python, "python_version": ".".join(python.split(".")[:2])}
    added = []
    for text in requires if wanted.extras else ():
        with contextlib.suppress(ValueError):
            need = Requirement(text)
            marker, need.marker, need.url = need.marker, None, None
            applies = [bool(marker and marker.evaluate(versions | {"extra": extra})) for extra in ("", *wanted.extras)]
            added += [str(need)] if any(applies) and not applies[0] else []
    return added


def needed_packages(declared: Iterable[str], sources: Iterable[str], folder: Path) -> list[str]:
    """The lesson's packages and those that the code imports; the standard library and local modules are none."""
    needed = {package_name(requirement): requirement for requirement in declared}
    for module in sorted({name.partition(".")[0] for source in sources for name in imported_modules(source)}):
        local = (folder / f"{module}.py").exists() or any((folder / module).glob("*.py"))
        if (
            module not in sys.stdlib_module_names
            and not local
            and re.fullmatch(r"[A-Za-z0-9]\w*(?<!_)", module, re.ASCII)
        ):
            name = _DISTRIBUTIONS.get(module, module)
            needed.setdefault(package_name(name), name)
    return list(needed.values())


async def _run(*command: str, folder: Path | None = None, seconds: float = 60) -> tuple[str, str]:
    """Standard output and error. Threads and not asyncio's subprocesses, which Jupyter's loop lacks on Windows."""
    try:
        pipe = subprocess.PIPE
        process = subprocess.Popen(
            command, cwd=folder, stdin=subprocess.DEVNULL, stdout=pipe, stderr=pipe, encoding="utf-8", errors="replace"
        )
    except OSError as error:
        raise CodaroError(
            _("{program} cannot be started: {reason}.", program=command[0], reason=error.strerror)
        ) from None
    try:
        output, errors = await asyncio.to_thread(process.communicate, timeout=seconds)
    except subprocess.TimeoutExpired:
        raise CodaroError(
            _("{program} did not finish in {n} seconds.", program=Path(command[0]).name, n=seconds)
        ) from None
    finally:
        process.kill()
    if process.returncode:
        raise CodaroError(_first_error(errors) or _("{program} failed.", program=Path(command[0]).name))
    return output, errors


def _first_error(errors: str) -> str:
    """uv's first line names the kind of failure, and the lines under it the cause."""
    lines = [line for line in errors.splitlines() if line.strip()]
    start = next((n for n, line in enumerate(lines) if re.match(r"\s*(error|×)", line)), -1)
    return " ".join(line.strip(" ×╰─▶├│") for line in lines[start:])[:300]


async def _survey(python: str, modules: Iterable[str] = (), with_extras: Iterable[str] = ()) -> _Survey:
    # Not in the workspace, where a learner's own json.py would be imported in place of the real one.
    asked = json.dumps([list(modules), list(with_extras)])
    output, _errors = await _run(python, "-c", _SURVEY, asked, folder=Path(python).parent)
    try:
        return _Survey.model_validate(json.loads(output.splitlines()[-1]))
    except (ValueError, IndexError):
        raise CodaroError(_("{python} did not say which packages it has.", python=python)) from None


async def missing_packages(python: str, requirements: list[str], *, within: frozenset[str] = frozenset()) -> list[str]:
    """`within` are the requirements whose extras ask for these; extras may ask for one another."""
    if not requirements:
        return []
    parsed = [Requirement(text) for text in requirements]
    modules = {
        r.name: [m for m, d in _DISTRIBUTIONS.items() if d == r.name] or [r.name.replace("-", "_").replace(".", "_")]
        for r in parsed
    }
    imports = {module for found in modules.values() for module in found}
    survey = await _survey(python, imports, {r.name for r in parsed if r.extras})
    needs = [set(for_extras(r, survey.requires.get(r.name, ()), survey.python)) - within for r in parsed]
    lacking = await missing_packages(python, sorted(set().union(*needs)), within=within.union(requirements))

    def satisfied(requirement: Requirement) -> bool:
        if not requirement.specifier and set(modules[requirement.name]) & set(survey.importable):
            return True
        version = survey.version(requirement.name)
        with contextlib.suppress(ValueError):
            return version is not None and requirement.specifier.contains(version, prereleases=True)
        return False

    found = zip(requirements, parsed, needs, strict=True)
    return [text for text, requirement, more in found if not satisfied(requirement) or more.intersection(lacking)]


def uv_program() -> str:
    try:
        import uv

        return str(uv.find_uv_bin())
    except (ImportError, FileNotFoundError):
        raise CodaroError(
            _("The installer uv is missing. Add it to Jupyter's environment with: pip install uv")
        ) from None


async def _uv(folder: Path, *arguments: str) -> str:
    return (
        await _run(
            uv_program(), "--color", "never", "--no-progress", *arguments, folder=folder, seconds=INSTALL_SECONDS
        )
    )[1]


async def make_venv(python: str, venv: Path) -> None:
    """What `python` can import stays importable there, ipykernel included."""
    await _uv(venv.parent, "venv", "--no-project", "--allow-existing", "--python", python, str(venv))
    lines = [f"import site; site.addsitedir({folder!a})\n" for folder in (await _survey(python)).sites]
    Path((await _survey(venv_python(venv))).target, "codaro-base.pth").write_text("".join(lines), "ascii")


class VersionChange(NamedTuple):
    name: str
    old: str
    new: str


@dataclass(frozen=True)
class Installer:
    """Installs for a kernel whose interpreter is `python`."""

    python: str
    root: Path

    @property
    def venv(self) -> Path:
        return own_venv(self.python) or self.root / ".venv"

    @property
    def target(self) -> str:
        """The interpreter that has the packages afterwards."""
        return self.python if own_venv(self.python) else venv_python(self.venv)

    @property
    def environment(self) -> str:
        return (
            "project .venv" if self.venv.resolve() == (self.root / ".venv").resolve() else f"kernel's {self.venv.name}"
        )

    async def _uv(self, *arguments: str) -> str:
        if not Path(self.target).exists():
            await make_venv(self.python, self.venv)
        return await _uv(self.root, *arguments)

    async def version_changes(self, requirement: str) -> list[VersionChange]:
        """Each installed package whose version the install would change."""
        plan = await self._uv("pip", "install", "--python", self.target, "--dry-run", "--", requirement)
        survey = await _survey(self.target)
        added = [
            (name, survey.version(name), new) for name, new in re.findall(r"^ \+ ([\w.-]+)==(\S+)", plan, re.MULTILINE)
        ]
        return [VersionChange(name, old, new) for name, old, new in added if old and old != new]

    async def install(self, requirement: str) -> None:
        """Call `version_changes` first."""
        kernel = await missing_packages(self.target, ["ipykernel"]) if self.target != self.python else []
        await self._uv("pip", "install", "--python", self.target, "--compile-bytecode", "--", requirement, *kernel)
