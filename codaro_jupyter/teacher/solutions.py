"""A request for the solution is settled by rule, and no model sees what is shown."""

import asyncio
from dataclasses import dataclass, field

from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.teacher.targets import exercise_cell
from codaro_jupyter.tools.context import TurnContext


@dataclass(frozen=True)
class SolutionReply:
    detail: str
    """For the workloop and the model's history."""
    text: str
    chips: list[str] = field(default_factory=list)


async def solution_reply(turn: TurnContext) -> SolutionReply | None:
    """None if no exercise is in question."""
    study = turn.services.study
    notebook = await turn.notebook() if turn.path else None
    cell = exercise_cell(notebook, turn) if notebook else None
    if not (notebook and cell and (found := study.exercise_at(notebook, cell))):
        return None
    lesson, task = found
    try:
        solution = await asyncio.to_thread(study.show_solution, lesson, task)
    except InputError as refusal:
        return SolutionReply(_("Not shown for “{title}”", title=task.title), str(refusal), [_("Give me a hint")])
    assisted = study.card(lesson, task).assisted
    detail = (
        _("Shown for “{title}”, and recorded as assisted", title=task.title)
        if assisted
        else _("Shown for “{title}”", title=task.title)
    )
    lead = _("Here is one way to solve “{title}”. Read it, then write it again without looking.", title=task.title)
    return SolutionReply(detail, f"{lead}\n\n````python\n{solution}\n````")
