"""The package preflight."""

import time
from typing import Annotated, Self

from packaging.requirements import Requirement
from pydantic import Field

from codaro_jupyter.curriculum.fields import RequirementName
from codaro_jupyter.errors import CodaroError
from codaro_jupyter.i18n import N_, _
from codaro_jupyter.schema import Model
from codaro_jupyter.tools.base import Declined, Lane, Risk, Skill, ToolInput, ToolOutput, tool
from codaro_jupyter.tools.context import TurnContext
from codaro_jupyter.workspace.packages import VersionChange, package_name


class ToolPolicy(Model):
    next_required_tool: str | None = None


class PackageResult(ToolOutput):
    installer: str = "uv"
    environment: str
    duration_ms: int
    skipped: bool
    codaro_next_required_tool: str | None = None
    codaro_provider_instruction: str = ""
    codaro_tool_policy: ToolPolicy = Field(default_factory=ToolPolicy)

    def steering(self, missing: list[str]) -> Self:
        self.codaro_next_required_tool = "packages-install" if missing else "cell-call"
        self.codaro_tool_policy = ToolPolicy(next_required_tool=self.codaro_next_required_tool)
        self.codaro_provider_instruction = (
            f"Do not check again. Call packages-install for {missing[0]}."
            if missing
            else "The packages are ready. Do not check again; if a cell is to be run, go on to cell-call."
        )
        return self


class PackagesCheck(ToolInput):
    names: Annotated[list[RequirementName], Field(max_length=50)] = []
    """Packages beyond those that the notebook's lesson and imports need."""

    def doing(self) -> str:
        return _("Looking at what the kernel has")

    def target(self) -> str:
        return ", ".join(self.names)


class PackageReport(PackageResult):
    checked: list[str]
    missing: list[str]

    def sentence(self) -> str:
        if self.missing:
            return _("{names} still to install", names=", ".join(self.missing))
        return _("{names} ready", names=", ".join(self.checked)) if self.checked else _("No extra libraries needed")


async def notebook_packages(turn: TurnContext) -> list[str]:
    return turn.services.lessons.packages(turn.path, await turn.notebook()) if turn.path else []


def still_missing(turn: TurnContext) -> list[str]:
    """What this turn's last check found missing, less what has been installed since."""
    missing: list[str] = []
    for done in turn.done:
        if isinstance(done.result, PackageReport):
            missing = done.result.missing
        elif isinstance(done.result, Installed) and done.result.success:
            missing = _without(missing, done.result.name)
    return missing


def _without(missing: list[str], installed: str) -> list[str]:
    """Installing `pandas` leaves `pandas[excel]` missing."""
    has = Requirement(installed).extras
    return [n for n in missing if package_name(n) != package_name(installed) or Requirement(n).extras - has]


def _elapsed_ms(started: float) -> int:
    return round((time.monotonic() - started) * 1000)


@tool(lane=Lane.PACKAGES, risk=Risk.READ, label=N_("Checking libraries"))
async def packages_check(request: PackagesCheck, turn: TurnContext) -> PackageReport:
    """Say which packages the notebook's kernel lacks. Required before a running tool when the notebook uses any."""
    started, workspace = time.monotonic(), turn.services.workspace
    needed = await notebook_packages(turn)
    known = set(map(package_name, needed))
    names = list(dict.fromkeys([*(n for n in request.names if "[" in n or package_name(n) not in known), *needed]))
    missing = await workspace.missing(turn.path, names)
    environment = (await workspace.installer(turn.path)).environment
    report = PackageReport(
        checked=names, missing=missing, environment=environment, duration_ms=_elapsed_ms(started), skipped=not names
    )
    return report.steering(missing)


class PackagesInstall(ToolInput):
    name: RequirementName
    """One package that packages-check found missing."""

    def doing(self) -> str:
        return _("Preparing {name} with uv", name=self.name)

    def target(self) -> str:
        return self.name


class Installed(PackageResult):
    name: str
    success: bool
    error: str | None = None

    def sentence(self) -> str:
        if not self.success:
            return _("Preparing {name} with uv", name=self.name)
        if self.skipped:
            return _("{name} already there", name=self.name) + f" · {self.environment}"
        return (
            _("{name} installed", name=self.name) + f" · {self.installer} · {self.environment} · {self.duration_ms} ms"
        )

    def failure(self) -> str | None:
        return self.error


async def install(turn: TurnContext, path: str | None, name: str) -> None:
    async def approve(changes: list[VersionChange]) -> None:
        lines = "\n".join(f"-{package} {old}\n+{package} {new}" for package, old, new in changes)
        await turn.host.confirm(_("Install {name}?", name=name), _("It changes packages that you already have."), lines)

    if not turn.services.lessons.vouched_for(name):
        detail = _("No lesson in the library lists it. Installing a package runs its code on this computer.")
        await turn.host.confirm(_("Install {name}?", name=name), detail)
    await turn.services.workspace.install(path, name, approve)


@tool(lane=Lane.PACKAGES, risk=Risk.INSTALL, label=N_("Preparing a library"))
async def packages_install(request: PackagesInstall, turn: TurnContext) -> Installed:
    """Install one missing package with uv. The learner is asked first if no lesson lists it or versions would change."""
    workspace, name = turn.services.workspace, request.name
    environment = (await workspace.installer(turn.path)).environment
    skipped = not await workspace.missing(turn.path, [name])
    started, error = time.monotonic(), None
    try:
        if not skipped:
            await install(turn, turn.path, name)
    except Declined:
        raise
    except CodaroError as problem:
        error = str(problem)
    result = Installed(
        name=name,
        success=not error,
        error=error,
        environment=environment,
        duration_ms=_elapsed_ms(started),
        skipped=skipped,
    )
    if error:
        result.codaro_provider_instruction = "The install failed. Run nothing; tell the learner what went wrong."
        return result
    return result.steering(_without(still_missing(turn), name))


PREFLIGHT = Skill(
    "preflight",
    ("packages-check", "packages-install"),
    "If the notebook uses packages, call packages-check once, then packages-install for each missing one, before "
    "any running tool. Do the same after opening a lesson that has packages.",
)
