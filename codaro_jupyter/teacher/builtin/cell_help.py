"""Help with a cell, in a lesson or in any other notebook."""

import re

from codaro_jupyter.checks.flow import flow
from codaro_jupyter.curriculum.cells import Cell, Notebook
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.learner.cards import named_markdown
from codaro_jupyter.markup import code_span, paragraphs
from codaro_jupyter.teacher.builtin.errors import explain_error, quoted_error
from codaro_jupyter.teacher.builtin.narration import describe, narrate
from codaro_jupyter.teacher.builtin.steps import Answer, Failed, Steps
from codaro_jupyter.teacher.intake import Brief, suggested_goals
from codaro_jupyter.teacher.requests import says
from codaro_jupyter.teacher.targets import code_cell, exercise_cell, failed_cell
from codaro_jupyter.tools.automation import DryRunOutcome
from codaro_jupyter.tools.cell_map import plain_error
from codaro_jupyter.tools.cells import GetVariables, ReadCells, get_variables, read_cells
from codaro_jupyter.tools.running import CellCall, CellInput, CheckExercise, cell_call, check_exercise, execute_reactive
from codaro_jupyter.workspace.observed import Variable


async def answer(brief: Brief, steps: Steps) -> Answer:
    turn, topic = steps.turn, brief.intent.topic
    if topic == "failure" and (quoted := quoted_error(brief.text)):
        cells = (await turn.notebook()).cells if turn.path else []
        # The same error in the notebook is explained better there, with its line and variables.
        if not any(cell.error and cell.error.name == quoted[0] for cell in cells):
            return Answer(f"{code_span(quoted[0])}: {quoted[1]}")
    if turn.path is None:
        return Answer(
            _("Open a notebook and select a cell, and I can help with it. Or pick a goal."), suggested_goals()
        )
    try:
        (await turn.notebook()).require_python()
    except InputError as error:
        return Answer(str(error))
    if topic == "edit":
        return Answer(
            _("Writing new cells needs a model, which you can turn on in Settings. I can explain, run and check cells.")
        )
    if topic == "variable" and (described := await describe_variables(brief, steps)):
        return described
    steps.use(read_cells, ReadCells())
    notebook = await turn.notebook()
    cell, failed, exercise = code_cell(notebook, turn), failed_cell(notebook, turn), exercise_cell(notebook, turn)
    own_cell_failed = (
        failed and not (failed.tag and failed.tag.role == "exercise") and (failed is cell or not turn.cell_id)
    )
    if exercise and (topic == "check" or (topic in ("hint", "failure") and not own_cell_failed)):
        on_this_card = failed and failed.tag and exercise.tag and failed.tag.section == exercise.tag.section
        return await _exercise(steps, notebook, exercise, failed if on_this_card else None, hint=topic == "hint")
    if failed and topic in ("failure", "hint", "check", "solution"):
        return Answer(_why(steps, notebook, failed))
    if cell is None:
        return Answer(_("There is no code in this notebook yet."))
    if topic == "run":
        return await _run(brief, steps, notebook, cell)
    lead = {
        "failure": _("I see no error in this notebook's outputs."),
        "check": _("This is not an exercise, so I cannot say whether it is right."),
    }
    shown = cell.output and _("When it last ran, it showed: {output}", output=code_span(cell.output[:500]))
    return Answer(
        paragraphs(lead.get(topic), narrate(cell.source), _why(steps, notebook, cell) if cell.error else shown)
    )


async def _exercise(steps: Steps, notebook: Notebook, cell: Cell, failed: Cell | None, *, hint: bool) -> Answer:
    await steps.preflight()
    check = steps.use(check_exercise, CheckExercise(cell_id=cell.id, next_hint=hint)).check
    assert check is not None
    if check.verdict == "pass":
        # The check runs the cells that an answer needs, and the learner may not have.
        live_error = _why(steps, notebook, failed) if failed else None
        return Answer(paragraphs(_("“{title}” passes. Well done!", title=check.title), live_error), [_("What's next?")])
    verdict = None if hint and check.verdict == "unattempted" else f"**{check.title}:** {check.feedback}"
    rung = None
    if check.new_hint:
        rung = "**" + _("Hint {n}:", n=len(check.hints)) + f"** {check.new_hint}"
    elif hint:
        rung = _("You have had every hint for this one; they are on its card.")
    advice = (
        explain_error(error, failed.source, [], [], brief=True)
        if check.verdict == "error" and failed and (error := plain_error(failed.error))
        else None
    )
    chips = [_("Give me a hint")] * bool(check.hints_left) + [_("Show me the solution")] * check.solution_offered
    return Answer(
        paragraphs(verdict, named_markdown(check.misconceptions) or advice, rung), [*chips, _("Check my answer")]
    )


def _variables(steps: Steps, names: list[str]) -> list[Variable] | None:
    """None if the kernel cannot be asked."""
    try:
        found = steps.use(get_variables, GetVariables(names=names))
    except Failed:
        return None
    return found.variables if found.kernel_running else None


def _why(steps: Steps, notebook: Notebook, cell: Cell) -> str:
    error = plain_error(cell.error)
    assert error is not None
    others = [other.source for other in notebook.cells if other.type == "code" and other is not cell]
    explained = explain_error(error, cell.source, _variables(steps, []) or [], others)
    return paragraphs(explained, named_markdown(steps.turn.services.study.diagnoser.of_cell(cell)))


async def _run(brief: Brief, steps: Steps, notebook: Notebook, cell: Cell) -> Answer:
    await steps.preflight()
    # The run changes which cell ran last, so later rounds keep to the first choice.
    steps.turn.cell_id = cell.id
    if says(r"depend|after|below|의존|아래|이후|관련", brief.text):
        outcome = steps.use(execute_reactive, CellInput(cell_id=cell.id))
    elif isinstance(called := steps.use(cell_call, CellCall(cell_id=cell.id)), DryRunOutcome):
        return Answer(paragraphs(called.sentence(), called.problem or ""))
    else:
        outcome = called
    last = outcome.cells[-1]
    if last.error:
        return Answer(_why(steps, notebook, notebook.cell(last.id).model_copy(update={"error": last.error})))
    return Answer(
        _("It ran, and showed: {output}", output=code_span(last.output))
        if last.output
        else _("It ran, and showed nothing.")
    )


async def describe_variables(brief: Brief, steps: Steps, *, only_if_named: bool = False) -> Answer | None:
    """With `only_if_named`, None unless the message is just "what is x?" for a name of the notebook's."""
    bare = re.fullmatch(
        r"\W*(?:what(?:'s| is)\s+)?`?([A-Za-z_]\w*)`?(?:\s*[이가은는]?\s*뭐\w*)?\W*", brief.text, re.IGNORECASE
    )
    if only_if_named and not (bare and steps.turn.path):
        return None
    notebook = await steps.turn.notebook()
    bound = {name for cell in notebook.cells if cell.type == "code" for name in flow(cell.source).binds}
    quoted = re.findall(
        r"`([A-Za-z_]\w*)`|\b(?:in|of|inside)\s+(?:the |my )?(?:variable )?([A-Za-z_]\w*)\W*$", brief.text
    )
    asked = [name for pair in quoted for name in pair if name and name not in ("this", "it", "variable", "variables")]
    names = [
        name for name in dict.fromkeys(re.findall(r"[A-Za-z_][A-Za-z0-9_]*", brief.text)) if name in bound
    ] or asked
    if only_if_named and not (bare and bare[1] in bound):
        return None
    if not names and says(r"\bthis\b|이 변수", brief.text) and (cell := code_cell(notebook, steps.turn)):
        names = sorted(flow(cell.source).binds or flow(cell.source).uses & bound)
    variables = _variables(steps, names[:5])
    if variables is None:
        return Answer(_("I cannot see any variables, because this notebook's kernel is busy or not running."))
    if not variables:
        absent = (
            _("There is no variable {name} in the kernel. Run the cell that creates it.", name=code_span(names[0]))
            if names
            else None
        )
        return Answer(absent or _("There are no variables yet. Run a cell that creates one."))
    if names:
        return Answer(paragraphs(*(describe(variable, room=2000) for variable in variables)))
    return Answer("\n".join(f"- {describe(variable)}" for variable in variables[-20:] if variable.type != "module"))
