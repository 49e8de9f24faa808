"""Recipes and tasks as the Tasks view and the commands show them."""

from contextlib import suppress
from typing import Literal

from codaro_jupyter.automation.recipes import digest_of, read_recipe, title_of
from codaro_jupyter.automation.reports import DryRun, last_line, phrase
from codaro_jupyter.automation.schedules import TaskSchedule
from codaro_jupyter.automation.store import DEFAULT_LIMIT_SECONDS, Recipe, TaskRun
from codaro_jupyter.automation.tasks import Tasks
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.sandbox.dry_effects import Effect, EffectKind
from codaro_jupyter.sandbox.dry_process import notices_in
from codaro_jupyter.schema import Model


class EffectGroup(Model):
    kind: EffectKind
    phrase: str
    count: int
    effects: list[Effect]
    """The first few hundred."""


class DryRunView(Model):
    at: float
    status: Literal["passed", "incomplete", "failed"]
    problem: str | None
    caveat: str | None
    groups: list[EffectGroup]
    wanted_sites: list[str]
    output: str

    @classmethod
    def of(cls, run: DryRun) -> "DryRunView":
        groups = [
            EffectGroup(kind=kind, phrase=phrase(kind, n), count=n, effects=[e for e in run.effects if e.kind == kind])
            for kind, n in run.counts.items()
        ]
        return cls(
            at=run.at,
            status=run.status,
            problem=run.problem(),
            caveat=run.caveat(),
            groups=groups,
            wanted_sites=run.sites(),
            output=run.output,
        )


class RecipeView(Model):
    id: str
    title: str
    path: str
    workspace: str
    here: bool
    """Whether that is this server's workspace."""
    digest: str | None
    """None if the file is gone."""
    text: str
    changed: bool
    """Since it was dry-run or approved."""
    approved: bool
    is_task: bool
    enabled: bool
    schedule: TaskSchedule | None
    when: str
    time_limit_seconds: int
    next_run: float | None
    running: bool
    rehearsing: int | None
    """How many files a dry run that is under way has touched."""
    sites: list[str]
    lessons: dict[str, str]
    dry_run: DryRunView | None
    """Of the current text."""
    runs: list[TaskRun]


class TaskNotice(Model):
    recipe: str
    failed: bool
    text: str


def _source(recipe: Recipe) -> bytes | None:
    with suppress(InputError, OSError):
        return read_recipe(recipe.file)
    return None


def _title(recipe: Recipe) -> str:
    return title_of(_source(recipe) or b"") or recipe.file.name


def view_of(tasks: Tasks, recipe: Recipe, runs: int, lessons: dict[str, str] | None = None) -> RecipeView:
    folder, source, task = tasks.folder(recipe), _source(recipe), recipe.task
    digest = None if source is None else digest_of(source)
    dry_run = folder.dry_run(digest) if digest else None
    approved = digest is not None and digest == recipe.approved
    enabled = approved and folder.enabled.exists()
    rehearsing = tasks.rehearsing.get(recipe.id)
    return RecipeView(
        id=recipe.id,
        title=_title(recipe),
        path=recipe.path,
        workspace=str(recipe.root),
        here=recipe.root == tasks.root,
        digest=digest,
        text=(source or b"").decode(errors="replace"),
        changed=not approved and (recipe.approved is not None or (dry_run is None and folder.was_rehearsed())),
        approved=approved,
        is_task=task is not None,
        enabled=enabled,
        schedule=task.schedule if task else None,
        when=task.schedule.in_words() if task and task.schedule else _("Only when you ask"),
        time_limit_seconds=task.time_limit_seconds if task else DEFAULT_LIMIT_SECONDS,
        next_run=task.next_run if task and enabled else None,
        running=tasks.is_running(recipe),
        rehearsing=rehearsing.files if rehearsing else None,
        sites=recipe.sites,
        lessons=lessons or {},
        dry_run=DryRunView.of(dry_run) if dry_run else None,
        runs=folder.runs(runs),
    )


def failure_of(run: TaskRun) -> str | None:
    return {
        "failed": last_line(run.output) or _("It ended with an error."),
        "timeout": _("It reached its time limit."),
        "interrupted": _("It was cut off before it finished."),
        "refused": _("Its recipe has changed since you approved it, so it was not run and is now off."),
    }.get(run.status)


def take_notices(tasks: Tasks) -> list[TaskNotice]:
    """Each is given out once. Of a task's failures while nobody was looking, only the latest."""
    found = []
    for recipe in tasks.store.recipes():
        folder, failures = tasks.folder(recipe), []
        if recipe.task and not recipe.task.announced:
            with folder.editing() as kept:
                if kept.task and not kept.task.announced:
                    kept.task.announced = True
                    text = _("“{title}” is waiting for your approval.", title=_title(recipe))
                    found += [] if folder.enabled.exists() else [TaskNotice(recipe=recipe.id, failed=False, text=text)]
        for run in (run for run in folder.runs() if not run.announced and run.status != "running"):
            failure, notices = failure_of(run), notices_in(run.output)[:3]
            failures += [failure] if failure else []
            found += [TaskNotice(recipe=recipe.id, failed=False, text=notice[:300]) for notice in notices]
            if failure or notices:
                folder.keep_run(run.model_copy(update={"announced": True}))
        for failure in failures[:1]:
            text = _("“{title}” failed. {why}", title=_title(recipe), why=failure)
            found.append(TaskNotice(recipe=recipe.id, failed=True, text=text))
    return found
