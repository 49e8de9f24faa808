"""Recipes and tasks."""

import asyncio
from collections.abc import Callable

from codaro_jupyter.automation.store import KEPT_RUNS, Recipe
from codaro_jupyter.automation.tasks import Tasks
from codaro_jupyter.automation.views import RecipeView, TaskNotice, take_notices, view_of
from codaro_jupyter.schema import Model
from codaro_jupyter.server.application import Application
from codaro_jupyter.server.routing import route
from codaro_jupyter.tools.automation import lesson_titles, open_tasks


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


async def _after(app: Application, name: str, act: Callable[[Tasks, Recipe], object]) -> RecipeView:
    def acted(tasks: Tasks) -> RecipeView:
        act(tasks, tasks.get(name))
        recipe = tasks.get(name)
        return view_of(tasks, recipe, KEPT_RUNS, lesson_titles(app.services, recipe.lessons))

    return await asyncio.to_thread(acted, app.services.part(open_tasks))


@route("GET", "recipes")
async def list_recipes(app: Application) -> RecipeViews:
    tasks = app.services.part(open_tasks)
    return RecipeViews(recipes=await asyncio.to_thread(lambda: [view_of(tasks, r, runs=1) for r in tasks.recipes()]))


@route("GET", "recipes/{name}")
async def show_recipe(app: Application, name: str) -> RecipeView:
    return await _after(app, name, lambda tasks, recipe: None)


@route("POST", "recipes/{name}/dry-run")
async def dry_run(app: Application, name: str, body: DryRunRequest) -> RecipeView:
    return await _after(app, name, lambda tasks, recipe: tasks.dry_run(tasks.allow(recipe, body.sites)))


@route("PUT", "recipes/{name}/task")
async def set_task(app: Application, name: str, body: TaskSettings) -> RecipeView:
    settings = body.when, body.timezone.strip(), body.time_limit_seconds
    return await _after(app, name, lambda tasks, recipe: tasks.create(recipe, *settings))


@route("DELETE", "recipes/{name}/task")
async def remove_task(app: Application, name: str) -> RecipeView:
    return await _after(app, name, Tasks.remove)


@route("POST", "recipes/{name}/enable")
async def enable(app: Application, name: str, body: TaskApproval) -> RecipeView:
    return await _after(app, name, lambda tasks, recipe: tasks.approve(recipe, body.digest, enable=True))


@route("POST", "recipes/{name}/disable")
async def disable(app: Application, name: str) -> RecipeView:
    return await _after(app, name, Tasks.disable)


@route("POST", "recipes/{name}/run")
async def run_now(app: Application, name: str, body: TaskApproval) -> RecipeView:
    return await _after(app, name, lambda tasks, recipe: tasks.run_now(recipe, body.digest))


@route("POST", "recipes/{name}/stop")
async def stop_run(app: Application, name: str) -> RecipeView:
    return await _after(app, name, Tasks.stop)


@route("POST", "recipe-cell")
async def recipe_of_cell(app: Application, body: AutomationCell) -> CellRecipe:
    recipe, differs = await asyncio.to_thread(app.services.part(open_tasks).of_cell, body.source, save=body.save)
    return CellRecipe(id=recipe.id, path=recipe.path, differs=differs)


@route("POST", "task-notices")
async def notices(app: Application) -> TaskNotices:
    return TaskNotices(notices=await asyncio.to_thread(take_notices, app.services.part(open_tasks)))
