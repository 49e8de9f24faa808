"""From a chore to a recipe, its dry run, and a task that waits for approval."""

import asyncio
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from codaro_jupyter.automation import recipes
from codaro_jupyter.automation.reports import DryRun
from codaro_jupyter.automation.store import DEFAULT_LIMIT_SECONDS, Recipe
from codaro_jupyter.automation.tasks import MAX_LIMIT_SECONDS, NeedsDryRun, Tasks
from codaro_jupyter.curriculum.cells import Cell, CellTag, Notebook, shorten
from codaro_jupyter.curriculum.notebook import nbformat_document, notebook_bytes
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import N_, _, current_language
from codaro_jupyter.learner.evidence import digest
from codaro_jupyter.paths import write_whole
from codaro_jupyter.sandbox.dry_effects import Effect
from codaro_jupyter.store.events import ModelWrote
from codaro_jupyter.tools.base import Blocked, Declined, Lane, Risk, Skill, ToolInput, ToolOutput, tool
from codaro_jupyter.tools.context import TurnContext, diff
from codaro_jupyter.tools.services import Services
from codaro_jupyter.workspace.channel import Edit
from codaro_jupyter.workspace.environment import kernel_for_lessons
from codaro_jupyter.workspace.files import set_kernel
from codaro_jupyter.workspace.packages import needed_packages

NOTEBOOK = "automations.ipynb"
MAX_SITE_QUESTIONS = 3


def open_tasks(services: Services) -> Tasks:
    return Tasks(services.settings.data_path, services.workspace.root, services.catalog.folders)


def lesson_titles(services: Services, ids: list[str]) -> dict[str, str]:
    return {name: info.title_in(current_language()) for name in ids if (info := services.catalog.info(name))}


async def choose_notebook(turn: TurnContext) -> None:
    """A recipe's cells go into the notebook in front, unless that is a lesson or there is none."""
    if turn.path and (notebook := await turn.notebook()).lesson is None and notebook.language == "python":
        return
    workspace = turn.services.workspace
    if not workspace.file(NOTEBOOK).exists():
        document = nbformat_document([], None)
        set_kernel(document, kernel_for_lessons(workspace.root))
        write_whole(workspace.file(NOTEBOOK), notebook_bytes(document))
    turn.path, turn.cell_id = NOTEBOOK, None


class RecipeInput(ToolInput):
    title: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
    """The same title again replaces that recipe."""
    description: Annotated[str, Field(max_length=4000)] = ""
    """Markdown for a beginner: what it does, and what it leaves alone."""
    code: Annotated[str, Field(min_length=1, max_length=50_000)]
    """A whole script that does the real work. It runs in the workspace folder."""
    lessons: Annotated[list[str], Field(max_length=5)] = []
    """Ids of lessons that explain it."""

    def doing(self) -> str:
        return self.title

    def target(self) -> str:
        return self.title


class WrittenRecipe(ToolOutput):
    recipe: str
    cell_id: str
    packages: list[str]
    """Give these to packages-check."""
    codaro_next_required_tool: str = "packages-check"

    def sentence(self) -> str:
        return self.recipe


def _place_for(title: str, root: Path) -> str:
    def is_ours(file: Path) -> bool:
        return not file.exists() or (file.is_file() and recipes.title_of(file.read_bytes()) == title)

    return next(path for path in recipes.paths_for(title) if is_ours(root / path))


def _edits(notebook: Notebook, cells: list[Cell]) -> list[Edit]:
    present, edits = {cell.id: cell for cell in notebook.cells}, []
    after = next(reversed(present), None)
    for cell in cells:
        if cell.id not in present or present[cell.id].source != cell.source:
            edits.append(Edit(old=present.get(cell.id), new=cell, after=after))
        after = cell.id
    return edits


@tool(lane=Lane.AUTOMATION, risk=Risk.WRITE, label=N_("Writing a recipe"))
async def write_automation_recipe(request: RecipeInput, turn: TurnContext) -> WrittenRecipe:
    """Save a script under automations/, and put it in the notebook as a cell that only ever dry-runs. Nothing is run."""
    services, title = turn.services, recipes.plain_title(request.title)
    tasks, lessons = services.part(open_tasks), lesson_titles(services, request.lessons)
    recipe = tasks.at(_place_for(title, tasks.root))
    explained = _("Lessons that explain it: {titles}", titles=" · ".join(lessons.values())) if lessons else ""
    markdown = "\n\n".join(filter(None, [f"# {title}", request.description.strip(), explained]))
    recipes.require_python(request.code.encode(errors="replace"), "code")
    source = await asyncio.to_thread(recipes.compose, markdown, request.code)
    recipes.require_python(source, recipe.path)
    old, new = recipe.file.read_text("utf-8", "replace") if recipe.file.exists() else "", source.decode()
    if old and old != new and (recipe.approved or digest(old) not in services.record.current().model_written):
        detail = _("You have edited or approved it. The new text needs a dry run and your approval before it runs.")
        await turn.host.confirm(_("Replace {path}?", path=recipe.path), detail, diff(old, new))

    await choose_notebook(turn)
    section = recipe.file.stem
    name = f"recipe-{recipes.digest_of(recipe.path.encode())[:8]}"
    cells = [
        Cell(id=f"{name}-about", type="markdown", source=markdown, tag=CellTag(role="explanation", section=section)),
        Cell(
            id=name,
            source=recipes.cell_source(recipe.path, request.code),
            tag=CellTag(role="automation", section=section),
        ),
    ]
    notebook = await turn.notebook()
    if edits := _edits(notebook, cells):
        await turn.edit(notebook, edits, _("Recipe cells added"))
    services.record.add(ModelWrote(digest=digest(new)))
    write_whole(recipe.file, source)
    with tasks.folder(recipe).editing(recipe) as kept:
        kept.lessons = list(lessons)
    await services.workspace.show(turn.notebook_path(), cells[0].id)
    return WrittenRecipe(recipe=recipe.path, cell_id=name, packages=_packages(recipe, request.code))


def _packages(recipe: Recipe, code: str) -> list[str]:
    return needed_packages([], [code], recipe.file.parent)


class DryRunOutcome(ToolOutput):
    recipe: str
    passed: bool
    status: Literal["passed", "incomplete", "failed"]
    summary: list[str]
    effects: list[Effect]
    """The first few of each kind."""
    output: str
    problem: str | None
    caveat: str | None

    def sentence(self) -> str:
        said = {"passed": _("Dry run passed"), "incomplete": _("Dry run incomplete"), "failed": _("Dry run failed")}
        return " · ".join([said[self.status], *self.summary])


async def _rehearse(turn: TurnContext, recipe: Recipe, source: bytes) -> DryRun:
    loop, wanted = asyncio.get_running_loop(), True

    def show(files: int) -> None:
        if wanted:
            turn.host.say(_("Dry run: {n:,} files so far", n=files) if files else _("Dry run: nothing real changes"))

    def progress(files: int) -> bool:
        if wanted:
            loop.call_soon_threadsafe(show, files)
        return wanted

    show(0)
    try:
        return await asyncio.to_thread(turn.services.part(open_tasks).dry_run, recipe, source, progress)
    finally:
        wanted = False


async def dry_run_cell(turn: TurnContext, cell: Cell) -> DryRunOutcome:
    """What `cell-call` does with an automation cell."""
    workspace, tasks = turn.services.workspace, turn.services.part(open_tasks)
    path, code = recipes.split_cell(cell.source)
    recipe = tasks.at(path)
    source = await asyncio.to_thread(recipes.with_code, recipes.read_recipe(recipe.file), code)
    if missing := ", ".join(await workspace.missing(turn.path, _packages(recipe, code), afresh=False)):
        sentence = _("Nothing runs until {names} is installed.", names=missing)
        raise Blocked(
            "dependency-preflight-required", sentence, f"Check and install {missing} first.", "packages-check"
        )
    recipe.python = await workspace.python(turn.path)
    dry_run = await _rehearse(turn, recipe, source)
    with suppress(Declined):
        for _question in range(MAX_SITE_QUESTIONS):
            if sites := dry_run.sites():
                title = _("Let the dry run read {sites}?", sites=", ".join(sites))
                detail = _("It can then load pages from there. Forms, clicks and key presses stay blocked.")
                await turn.host.confirm(title, detail, diff("", "\n".join(dry_run.wanted[:20])))
                recipe = tasks.allow(recipe, [*recipe.sites, *sites])
                dry_run = await _rehearse(turn, recipe, source)
    return DryRunOutcome(
        recipe=recipe.path,
        passed=dry_run.status == "passed",
        status=dry_run.status,
        summary=dry_run.phrases(),
        effects=dry_run.abridged(5).effects,
        output=shorten(dry_run.output, 2000),
        problem=dry_run.problem(),
        caveat=dry_run.caveat(),
    )


class TaskInput(ToolInput):
    recipe: str
    """Its path in the workspace."""
    schedule: str | None = None
    """@daily, @hourly, @every_15m, a time of day such as 09:30, or cron. Left out, it keeps the one it has, or runs when asked."""
    timezone: str | None = None
    """Such as Asia/Seoul. Left out, the learner's own."""
    time_limit_seconds: Annotated[int, Field(ge=1, le=MAX_LIMIT_SECONDS)] = DEFAULT_LIMIT_SECONDS

    def doing(self) -> str:
        return _("Making sure that this very text passed its dry run")

    def target(self) -> str:
        return self.recipe


class CreatedTask(ToolOutput):
    task_id: str
    recipe: str
    schedule: str | None
    when: str
    enabled: bool

    def sentence(self) -> str:
        return f"{self.when} · " + _("off until you approve it")


@tool(lane=Lane.AUTOMATION, risk=Risk.WRITE, label=N_("Making a task"))
async def create_automation_task(request: TaskInput, turn: TurnContext) -> CreatedTask:
    """Make a task of a recipe whose current text passed a dry run. It stays off until the learner approves it in Tasks."""
    tasks = turn.services.part(open_tasks)
    recipe = tasks.at(request.recipe)
    if not recipe.file.is_file():
        raise InputError(_("There is no recipe {path}.", path=request.recipe))
    when, zone = request.schedule, request.timezone
    if recipe.task and (before := recipe.task.schedule):
        when, zone = when or before.when, zone or before.timezone
    zone = zone or turn.time_zone
    if tasks.folder(recipe).enabled.exists():
        detail = _("It is on now. Once replaced, it is off until you turn it on again.")
        await turn.host.confirm(_("Replace the task for {path}?", path=recipe.path), detail)
    try:
        task = await asyncio.to_thread(tasks.create, recipe, when, zone, request.time_limit_seconds, announce=True)
    except NeedsDryRun as refusal:
        instruction = "Call cell-call on the recipe's cell, and make the task only if that passes."
        raise Blocked("dry-run-required", str(refusal), instruction, "cell-call") from None
    return CreatedTask(
        task_id=recipe.id,
        recipe=recipe.path,
        schedule=task.schedule.when if task.schedule else None,
        when=task.schedule.in_words() if task.schedule else _("Only when you ask"),
        enabled=tasks.folder(recipe).enabled.exists(),
    )


AUTOMATION = Skill(
    "automation",
    (
        "read-cells",
        "write-automation-recipe",
        "packages-check",
        "packages-install",
        "cell-call",
        "create-automation-task",
    ),
    "For a chore, call read-cells, write-automation-recipe, packages-check with its packages, cell-call on its cell, then "
    "create-automation-task. That cell-call is a dry run which the system enforces, so write the real work with no "
    "dry-run switch. Never overwrite or delete the learner's files unless they ask. A printed line that starts with "
    "NOTIFY: becomes a notification. A dry run blocks sends and clicks; skip only what waits for their result, when "
    "CODARO_DRY_RUN is in os.environ. If it fails, write the recipe again under the same title. End with its effects, "
    "and say that they approve it in the Tasks view.",
)
