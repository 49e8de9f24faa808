"""An automation request, from the chore to a task that waits for approval."""

from codaro_jupyter.automation.chores import Missing, chore_for, left_out_of, offered_chores
from codaro_jupyter.automation.timing import schedule_in, timezone_in
from codaro_jupyter.i18n import _
from codaro_jupyter.markup import paragraphs
from codaro_jupyter.teacher.builtin.steps import Answer, Failed, Needs, Steps, left_out
from codaro_jupyter.teacher.intake import Brief
from codaro_jupyter.tools.automation import (
    DryRunOutcome,
    RecipeInput,
    TaskInput,
    WrittenRecipe,
    choose_notebook,
    create_automation_task,
    lesson_titles,
    open_tasks,
    write_automation_recipe,
)
from codaro_jupyter.tools.base import Declined
from codaro_jupyter.tools.cells import ReadCells, read_cells
from codaro_jupyter.tools.context import TurnContext
from codaro_jupyter.tools.packages import (
    PackagesCheck,
    PackagesInstall,
    packages_check,
    packages_install,
    still_missing,
)
from codaro_jupyter.tools.running import CellCall, cell_call


def _dry_run(turn: TurnContext) -> DryRunOutcome | None:
    """Of the recipe as it was last written."""
    results = (done.result for done in reversed(turn.done) if isinstance(done.result, DryRunOutcome | WrittenRecipe))
    return last if isinstance(last := next(results, None), DryRunOutcome) else None


def left_undone(turn: TurnContext) -> bool:
    """Whether an automation request still lacks its recipe, its dry run, or the task that a passed one earns."""
    dry_run = _dry_run(turn)
    if any(isinstance(done.error, Declined) for done in turn.done):
        return False
    return not turn.result_of(create_automation_task) and (dry_run is None or dry_run.passed)


async def answer(brief: Brief, steps: Steps) -> Answer:
    turn = steps.turn
    dry_run, written = _dry_run(turn), turn.result_of(write_automation_recipe)
    if not dry_run and not written:
        try:
            chore = chore_for(brief.chore, turn.services.workspace.root)
        except Missing as missing:
            return Answer(missing.question, missing.chips)
        if chore is None:
            return Answer(_no_template(has_model=turn.host.provider("teacher") is not None), offered_chores())
        await choose_notebook(turn)
        steps.once(read_cells, ReadCells())
        request = RecipeInput(title=chore.title, description=chore.description, code=chore.code, lessons=chore.lessons)
        written = steps.use(write_automation_recipe, request)
    if not dry_run and written:
        steps.use(packages_check, PackagesCheck(names=written.packages))
        for name in still_missing(turn):
            steps.use(packages_install, PackagesInstall(name=name))
        call = CellCall(cell_id=written.cell_id)
        if turn.done[-1].request == call and turn.done[-1].error:
            raise Failed(turn.done[-1].error)
        raise Needs(cell_call.name, call)  # An earlier call like it was for a text that has been replaced since.
    assert dry_run is not None

    found = paragraphs(
        None if turn.host.provider("teacher") else left_out(left_out_of(brief.chore)),
        _("The recipe is `{path}`. I gave it a dry run:", path=dry_run.recipe),
        "\n".join(f"- {line}" for line in dry_run.summary),
        dry_run.caveat,
    )
    lessons = lesson_titles(turn.services, turn.services.part(open_tasks).at(dry_run.recipe).lessons).values()
    chips = [_("Teach me “{title}”, hands-on", title=title) for title in lessons]
    if not dry_run.passed:
        return Answer(
            paragraphs(found, dry_run.problem, _("So I made no task. You can try again in **Tasks**.")), chips
        )
    schedule, zone = (next(filter(None, map(read, reversed(brief.chore))), None) for read in (schedule_in, timezone_in))
    task = steps.use(create_automation_task, TaskInput(recipe=dry_run.recipe, schedule=schedule, timezone=zone))
    if task.schedule:
        onward = _(
            "Its task is ready but off: {when}. To approve it and turn it on, open **Tasks** under More.",
            when=task.when,
        )
    else:
        onward = _("To run it for real, or to give it a schedule, open **Tasks** under More.")
    return Answer(paragraphs(found, None if dry_run.caveat else _("Nothing has changed yet."), onward), chips)


def _no_template(*, has_model: bool) -> str:
    if has_model:
        return _(
            "No recipe is written yet. Tell me which folder or page it is about and what should happen, or pick one:"
        )
    return _("Which of these chores is it? Any other needs a model, which you can turn on in Settings.")
