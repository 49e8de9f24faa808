"""Recipes and tasks, and the clock that starts those that are due."""

import asyncio
import logging

from codaro_jupyter.automation import recipes
from codaro_jupyter.automation.store import KEPT_RUNS
from codaro_jupyter.automation.views import RecipeView, TaskNotice, take_notices, view_of
from codaro_jupyter.errors import CodaroError
from codaro_jupyter.paths import write_whole
from codaro_jupyter.schema import Model
from codaro_jupyter.server.application import Application
from codaro_jupyter.server.routing import route
from codaro_jupyter.tools.automation import lesson_titles, open_tasks

TICK_SECONDS = 1


class RecipeViews(Model):
    recipes: list[RecipeView]


class TaskNotices(Model):
    notices: list[TaskNotice]


class DryRunRequest(Model):
    sites: list[str]
    """All that it may read from now on."""


class TaskApproval(Model):
    digest: str
    """Of the text that the user was shown."""


class TaskSettings(Model):
    when: str
    timezone: str
    time_limit_seconds: int


class AutomationCell(Model):
    source: str
    save: bool
    """Put the cell's code into its recipe."""


class CellRecipe(Model):
    id: str
    path: str
    differs: bool


async def keep_time(app: Application) -> None:
    """Other servers, commands and the runs themselves change the same files, so this looks and is not told."""
    tasks, seen = app.services.part(open_tasks), None
    while True:
        try:
            await asyncio.to_thread(tasks.start_due)
            if app.services.workspace.tabs and (state := await asyncio.to_thread(tasks.state)) != seen:
                seen = state
                app.announce("tasks")
        except (CodaroError, OSError) as error:
            logging.getLogger(__name__).warning("Tasks could not be looked at: %s", error)
        await asyncio.sleep(TICK_SECONDS / 4 if tasks.rehearsing else TICK_SECONDS)


@route("GET", "recipes")
async def list_recipes(app: Application) -> RecipeViews:
    tasks = app.services.part(open_tasks)
    return RecipeViews(recipes=await asyncio.to_thread(lambda: [view_of(tasks, r, runs=1) for r in tasks.recipes()]))


async def _view(app: Application, name: str) -> RecipeView:
    tasks = app.services.part(open_tasks)
    recipe = tasks.get(name)
    return await asyncio.to_thread(
        lambda: view_of(tasks, recipe, KEPT_RUNS, lesson_titles(app.services, recipe.lessons))
    )


@route("GET", "recipes/{name}")
async def show_recipe(app: Application, name: str) -> RecipeView:
    return await _view(app, name)


@route("POST", "recipes/{name}/dry-run")
async def dry_run(app: Application, name: str, body: DryRunRequest) -> RecipeView:
    tasks = app.services.part(open_tasks)
    await asyncio.to_thread(tasks.dry_run, tasks.allow(tasks.get(name), body.sites))
    return await _view(app, name)


@route("PUT", "recipes/{name}/task")
async def set_task(app: Application, name: str, body: TaskSettings) -> RecipeView:
    tasks = app.services.part(open_tasks)
    await asyncio.to_thread(tasks.create, tasks.get(name), body.when, body.timezone.strip(), body.time_limit_seconds)
    return await _view(app, name)


@route("DELETE", "recipes/{name}/task")
async def remove_task(app: Application, name: str) -> RecipeView:
    tasks = app.services.part(open_tasks)
    tasks.remove(tasks.get(name))
    return await _view(app, name)


@route("POST", "recipes/{name}/enable")
async def enable(app: Application, name: str, body: TaskApproval) -> RecipeView:
    tasks = app.services.part(open_tasks)
    await asyncio.to_thread(tasks.approve, tasks.get(name), body.digest, enable=True)
    return await _view(app, name)


@route("POST", "recipes/{name}/disable")
async def disable(app: Application, name: str) -> RecipeView:
    tasks = app.services.part(open_tasks)
    tasks.disable(tasks.get(name))
    return await _view(app, name)


@route("POST", "recipes/{name}/run")
async def run_now(app: Application, name: str, body: TaskApproval) -> RecipeView:
    tasks = app.services.part(open_tasks)
    tasks.approve(tasks.get(name), body.digest, enable=False)
    tasks.start(tasks.get(name), "request")
    return await _view(app, name)


@route("POST", "recipes/{name}/stop")
async def stop_run(app: Application, name: str) -> RecipeView:
    tasks = app.services.part(open_tasks)
    tasks.stop(tasks.get(name))
    return await _view(app, name)


@route("POST", "recipe-cell")
async def recipe_of_cell(app: Application, body: AutomationCell) -> CellRecipe:
    path, code = recipes.split_cell(body.source)
    recipe = app.services.part(open_tasks).at(path)
    saved = recipes.read_recipe(recipe.file)
    source = await asyncio.to_thread(recipes.with_code, saved, code)
    if body.save:
        recipes.require_python(source, recipe.path)
        write_whole(recipe.file, source)
    return CellRecipe(id=recipe.id, path=recipe.path, differs=source != saved and not body.save)


@route("POST", "task-notices")
async def notices(app: Application) -> TaskNotices:
    return TaskNotices(notices=await asyncio.to_thread(take_notices, app.services.part(open_tasks)))
