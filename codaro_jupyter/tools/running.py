"""Running cells in the live kernel, and checking exercises in the sandbox."""

import asyncio
import builtins
from contextlib import suppress
from typing import Literal

from codaro_jupyter.checks.flow import dependencies, dependents, flow
from codaro_jupyter.curriculum.cells import Cell, CellError, Notebook
from codaro_jupyter.errors import CodaroError, InputError
from codaro_jupyter.i18n import N_, _, ngettext
from codaro_jupyter.learner.cards import NamedMisconception, NextStep
from codaro_jupyter.schema import Model
from codaro_jupyter.store.events import Verdict
from codaro_jupyter.tools.automation import DryRunOutcome, dry_run_cell
from codaro_jupyter.tools.base import Lane, Risk, ToolInput, ToolOutput, tool
from codaro_jupyter.tools.cell_map import plain_error
from codaro_jupyter.tools.context import TurnContext, diff

VERDICTS: dict[Verdict, str] = {
    "pass": N_("passed"),
    "fail": N_("not yet"),
    "error": N_("an error"),
    "timeout": N_("ran too long"),
    "crash": N_("stopped Python"),
    "missing": N_("its cell is missing"),
    "unattempted": N_("not tried yet"),
    "unchecked": N_("no automatic check"),
}


class CellInput(ToolInput):
    cell_id: str

    def doing(self) -> str:
        return _("Running the cell and those that depend on it")

    def target(self) -> str:
        return self.cell_id


class RanCell(Model):
    id: str
    output: str
    error: CellError | None


class Checked(Model):
    section: str
    title: str
    verdict: Verdict
    feedback: str
    hints: list[str]
    """Those that the learner has taken. Give no help beyond the last of them."""
    hints_left: int
    solution_offered: bool
    new_hint: str | None = None
    misconceptions: list[NamedMisconception] = []
    next_step: NextStep | None = None


class Outcome(ToolOutput):
    passed: bool
    cells: list[RanCell] = []
    check: Checked | None = None

    def sentence(self) -> str:
        if self.check:
            hint = _("hint {n}", n=len(self.check.hints)) if self.check.new_hint else ""
            return " · ".join(filter(None, [self.check.title, _(VERDICTS[self.check.verdict]), hint]))
        if error := next((cell.error for cell in self.cells if cell.error), None):
            return _("Stopped at {error}", error=error.name)
        return ngettext("{n} cell ran", "{n} cells ran", len(self.cells))


async def _run(turn: TurnContext, notebook: Notebook, cells: list[Cell]) -> Outcome:
    workspace, path = turn.services.workspace, turn.notebook_path()
    if cells[0].type != "code":
        raise InputError(_("That cell is text, so there is nothing to run."))
    notebook.require_python()
    # In a fresh kernel, the cells above that give the names must run first.
    above = [cell for cell in notebook.cells[: notebook.cells.index(cells[0])] if cell.type == "code"]
    names = sorted(flow(cells[0].source).uses - set(vars(builtins)))
    kernel = await workspace.kernel(path) if names else None
    lacking = set(names) - {variable.name for variable in (await kernel.variables(names) if kernel else [])}
    if lacking:
        cells = [above[n] for n in sorted(dependencies([cell.source for cell in above], lacking))] + cells
    if written := [cell.source for cell in cells if turn.is_model_written(notebook, cell)]:
        detail = _("A model wrote it, and in your kernel it can do anything that you can.")
        await turn.host.confirm(_("Run this code?"), detail, diff("", "\n\n".join(written)))
    after = await workspace.run(turn.notebook_path(), [cell.id for cell in cells])
    ran = []
    for cell in (after.cell(cell.id) for cell in cells):
        ran.append(RanCell(id=cell.id, output=cell.output, error=plain_error(cell.error)))
        await _learn_from(turn, after, cell)
        if cell.error:
            break
    return Outcome(passed=not ran[-1].error, cells=ran[-10:])


async def _learn_from(turn: TurnContext, notebook: Notebook, cell: Cell) -> None:
    """A run counts whoever started it."""
    study, path = turn.services.study, turn.notebook_path()
    with suppress(CodaroError):  # A lesson that has gone does not stop its cells from running.
        if cell.tag and (found := study.exercise_at(notebook, cell)):
            if cell.tag.role == "snippet":
                await study.predictions.settle(path, notebook, *found)
            elif cell.tag.role == "exercise":
                await study.attempt(path, notebook, *found, cell.id)


async def _check(turn: TurnContext, notebook: Notebook, cell: Cell, *, hint: bool = False) -> Outcome:
    study = turn.services.study
    if not (found := study.exercise_at(notebook, cell)):
        raise InputError(_("That cell is not part of an exercise, so there is nothing to check."))
    card = (await study.attempt(turn.notebook_path(), notebook, *found, cell.id)).card
    new_hint = await asyncio.to_thread(study.take_hint, *found) if hint and card.verdict != "pass" else None
    ladder = study.card(*found)
    check = Checked(
        section=card.section,
        title=card.title,
        verdict=card.verdict or "unattempted",
        feedback=card.feedback,
        hints=ladder.hints,
        hints_left=ladder.hints_left,
        solution_offered=ladder.solution_offered,
        new_hint=new_hint,
        misconceptions=card.misconceptions,
        next_step=card.next_step,
    )
    return Outcome(passed=card.verdict == "pass", check=check)


class CellCall(CellInput):
    operation: Literal["run", "check"] = "run"

    def doing(self) -> str:
        return _("Running it in your kernel") if self.operation == "run" else _("Checking it in a clean process")


@tool(lane=Lane.RUNNING, risk=Risk.RUN, label=N_("Running a cell"))
async def cell_call(request: CellCall, turn: TurnContext) -> Outcome | DryRunOutcome:
    """Run one cell in the learner's kernel, or check the exercise that it belongs to. They approve code that you wrote."""
    notebook = await turn.notebook()
    cell = notebook.cell(request.cell_id)
    if cell.tag and cell.tag.role == "automation":
        return await dry_run_cell(turn, cell)
    return await (_run(turn, notebook, [cell]) if request.operation == "run" else _check(turn, notebook, cell))


@tool(lane=Lane.RUNNING, risk=Risk.RUN, label=N_("Running cells"))
async def execute_reactive(request: CellInput, turn: TurnContext) -> Outcome:
    """Run a cell, and then every cell below that depends on it."""
    notebook = await turn.notebook()
    start = notebook.cell(request.cell_id)
    cells = [cell for cell in notebook.cells if cell.type == "code" or cell is start]
    below = dependents([cell.source for cell in cells], cells.index(start))
    return await _run(turn, notebook, [start, *(cells[position] for position in below)])


class CheckExercise(CellInput):
    next_hint: bool = False
    """Also take the next rung of the hint ladder, if the learner asked for help."""

    def doing(self) -> str:
        return _("Checking it in a clean process")


@tool(lane=Lane.RUNNING, risk=Risk.READ, label=N_("Checking your answer"))
async def check_exercise(request: CheckExercise, turn: TurnContext) -> Outcome:
    """The verdict on the exercise of this cell's card, from its unsaved text, with the hints taken so far."""
    notebook = await turn.notebook()
    return await _check(turn, notebook, notebook.cell(request.cell_id), hint=request.next_hint)
