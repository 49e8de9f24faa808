"""Dry-run recipes, and list, approve and run tasks."""

import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from codaro_jupyter.automation.recipes import digest_of, read_recipe, with_code
from codaro_jupyter.automation.reports import DryRun, phrase
from codaro_jupyter.automation.running import end_in_good_order, run_for_real
from codaro_jupyter.automation.store import DEFAULT_LIMIT_SECONDS, Recipe, Trigger
from codaro_jupyter.automation.tasks import DRY_RUN_SECONDS, Tasks
from codaro_jupyter.automation.views import failure_of, view_of
from codaro_jupyter.cli.common import print_json, print_table, printable
from codaro_jupyter.errors import CodaroError, InputError, NotFoundError
from codaro_jupyter.i18n import _, language_of, speaking
from codaro_jupyter.sandbox.dry_web import site_of
from codaro_jupyter.settings import load_settings

SHOWN_EFFECTS = 10


def configure(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION", required=True)

    def action(name: str, act: Callable[[Namespace], int], summary: str, recipe: str | None) -> ArgumentParser:
        command = actions.add_parser(name, help=summary, description=summary)
        command.add_argument("--json", action="store_true", default=SUPPRESS, help="print JSON")
        command.set_defaults(act=act)
        if recipe:
            command.add_argument("recipe", metavar=recipe.strip("[]"), nargs="?" if "[" in recipe else None)
        return command

    dry = action("dry-run", _dry_run, "list what a recipe would do from this folder, and change nothing", "RECIPE")
    dry.add_argument("--allow-site", action="append", default=[], metavar="SITE", help="let it read this site")
    dry.add_argument("--time-limit", type=float, default=DRY_RUN_SECONDS, metavar="SECONDS")
    add = action("add", _add, "make a task, turned off, of a recipe that has passed its dry run", "RECIPE")
    add.add_argument("--schedule", help="@daily, @every_15m, 09:30 or five cron fields")
    add.add_argument("--timezone", help="such as Asia/Seoul; left out, this computer's")
    add.add_argument("--time-limit", type=int, default=DEFAULT_LIMIT_SECONDS, metavar="SECONDS")
    action("list", _list, "list your tasks", None)
    action("enable", _enable, "approve the recipe's current text, and turn its schedule on", "TASK")
    action("disable", _disable, "turn a task's schedule off", "TASK")
    action("run", _run, "run an approved task for real; with none named, all that are due", "[TASK]")
    action("cell", _cell, "what an automation cell runs: a dry run of the code on standard input", "RECIPE")


def run(arguments: Namespace) -> int:
    end_in_good_order()
    return int(arguments.act(arguments))


def _tasks(root: Path | None = None) -> Tasks:
    settings = load_settings()
    return Tasks(settings.data_path, root or Path.cwd(), [Path(folder) for folder in settings.curricula])


def _named(tasks: Tasks, name: str) -> Recipe:
    """By its id or its recipe's path, from any folder."""
    known = sorted(tasks.store.recipes(), key=lambda recipe: (recipe.task is None, recipe.root != tasks.root))
    if found := [recipe for recipe in known if name == recipe.id or Path(name).resolve() == recipe.file]:
        return found[0]
    raise NotFoundError(_("There is no task {name}. See `jupyter codaro task list`.", name=name))


def _progress(files: int) -> bool:
    if sys.stderr.isatty():
        print(_("Dry run: {n:,} files so far", n=files), end="\r", file=sys.stderr, flush=True)
    return True


def _show(dry_run: DryRun) -> None:
    lines = [dry_run.output.rstrip(), "", dry_run.caveat() or _("This was a dry run: nothing real has changed.")]
    for kind, count in dry_run.counts.items():
        lines.append(phrase(kind, count))
        for effect in [effect for effect in dry_run.effects if effect.kind == kind][:SHOWN_EFFECTS]:
            notes = [effect.destination and f"→ {effect.destination}", _("(blocked)") if effect.blocked else ""]
            lines.append(" ".join(filter(None, [" ", effect.target, *notes])))
        if count > SHOWN_EFFECTS:
            lines.append("  " + _("and {n:,} more", n=count - SHOWN_EFFECTS))
    lines += [*([] if dry_run.counts else dry_run.phrases()), dry_run.problem() or ""]
    print(printable("\n".join(lines).strip()))


def _dry_run(arguments: Namespace) -> int:
    tasks = _tasks()
    source, recipe = read_recipe(Path(arguments.recipe)), tasks.of(Path(arguments.recipe))
    if arguments.allow_site:
        recipe = tasks.allow(recipe, [*recipe.sites, *map(site_of, arguments.allow_site)])
    dry_run = tasks.dry_run(recipe, source, _progress, arguments.time_limit)
    if arguments.json:
        said = {"summary": dry_run.phrases(), "problem": dry_run.problem(), "caveat": dry_run.caveat()}
        print_json({"recipe": recipe.path, "passed": dry_run.status == "passed", **said, **dry_run.as_json()})
    else:
        _show(dry_run)
        for site in dry_run.sites():
            print(printable(_("To let it read that site, add: --allow-site {site}", site=site)))
    return int(dry_run.status != "passed")


def _cell(arguments: Namespace) -> int:
    """Always 0, because IPython would answer anything else with a traceback of its own."""
    code, here = sys.stdin.buffer.read().decode(errors="replace"), Path.cwd()
    tasks = _tasks(next((folder for folder in (here, *here.parents) if (folder / arguments.recipe).is_file()), here))
    try:
        recipe = tasks.at(arguments.recipe)
        saved = read_recipe(recipe.file)
        with speaking(language_of(saved[:300].decode(errors="replace"))):
            source = with_code(saved, code)
            _show(tasks.dry_run(recipe, source))
            if source != saved:
                print(_("This cell differs from {path}, which is what a task runs.", path=recipe.path))
    except CodaroError as error:
        print(printable(error), file=sys.stderr)
    return 0


def _add(arguments: Namespace) -> int:
    tasks = _tasks()
    tasks.create(tasks.at(arguments.recipe), arguments.schedule, arguments.timezone, arguments.time_limit)
    return _list(arguments)


def _enable(arguments: Namespace) -> int:
    tasks = _tasks()
    recipe = _named(tasks, arguments.recipe)
    if recipe.task is None:
        raise InputError(_("{path} is not a task yet. Use `jupyter codaro task add` first.", path=recipe.path))
    tasks.approve(recipe, digest_of(read_recipe(recipe.file)), enable=True)
    return _list(arguments)


def _disable(arguments: Namespace) -> int:
    tasks = _tasks()
    tasks.disable(_named(tasks, arguments.recipe))
    return _list(arguments)


def _list(arguments: Namespace) -> int:
    tasks = _tasks()
    views = [view_of(tasks, recipe, runs=1) for recipe in tasks.recipes() if recipe.task]
    if arguments.json:
        print_json({"tasks": [view.model_dump(mode="json", exclude={"dry_run", "lessons", "text"}) for view in views]})
    elif not views:
        print(_("There are no tasks yet."))
    else:
        rows = [
            (
                view.id,
                view.path if view.here else Path(view.workspace, view.path),
                view.when,
                _("on") if view.enabled else _("off") if view.approved else _("needs approval"),
                f"{datetime.fromtimestamp(view.next_run):%Y-%m-%d %H:%M}" if view.next_run else "",
                "".join(run.status for run in view.runs),
            )
            for view in views
        ]
        print_table(["id", _("Recipe"), _("Schedule"), _("State"), _("Next run"), _("Last run")], rows)
    return 0


def _run(arguments: Namespace) -> int:
    tasks, runs = _tasks(), []
    trigger: Trigger = "request" if arguments.recipe else "schedule"
    for recipe in [_named(tasks, arguments.recipe)] if arguments.recipe else tasks.due():
        if recipe.approved is None:
            raise CodaroError(
                _(
                    "{path} is not approved. Approve it in Tasks, or with `jupyter codaro task enable`.",
                    path=recipe.path,
                )
            )
        tasks.forget_stop(recipe)
        if done := run_for_real(tasks.folder(recipe), trigger):
            runs.append((recipe, done))
        elif arguments.recipe:
            raise CodaroError(_("It is running already. Wait for it, or stop it."))
    if arguments.json:
        print_json({"runs": [{"task": recipe.id, "recipe": recipe.path, **done.as_json()} for recipe, done in runs]})
    for recipe, done in [] if arguments.json else runs:
        print(printable(f"{done.output.rstrip()}\n{recipe.path}: {failure_of(done) or done.status}".strip()))
    return int(any(done.status != "done" for _recipe, done in runs))
