"""What the learner knows, why they went wrong, and what comes next. Every run takes the same path without these."""

import asyncio
from typing import Annotated

from pydantic import Field

from codaro_jupyter.curriculum.cells import Notebook
from codaro_jupyter.curriculum.model import Lesson, Task
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import N_, _, ngettext
from codaro_jupyter.learner.cards import NamedMisconception, NextAction, PredictionState
from codaro_jupyter.learner.progress import (
    Continuation,
    OpenMisconception,
    OutcomeProgress,
    ReviewDay,
    continuation,
    progress_report,
)
from codaro_jupyter.tools.base import Lane, Risk, Skill, ToolInput, ToolOutput, tool
from codaro_jupyter.tools.context import TurnContext

Guess = Annotated[str, Field(max_length=2000)]


async def _card(turn: TurnContext, cell_id: str) -> tuple[Notebook, Lesson, Task]:
    notebook = await turn.notebook()
    if not (found := turn.services.study.exercise_at(notebook, notebook.cell(cell_id))):
        raise InputError(_("That cell is not part of an exercise's card."))
    return notebook, *found


class ReadLearnerState(ToolInput):
    def doing(self) -> str:
        return _("Adding up what you have done")


class LearnerState(ToolOutput):
    outcomes: list[OutcomeProgress]
    misconceptions: list[OpenMisconception]
    reviews: list[ReviewDay]

    def sentence(self) -> str:
        mastered = sum(outcome.level == "mastered" for outcome in self.outcomes)
        parts = [
            _("{done} of {total} topics mastered", done=mastered, total=len(self.outcomes)),
            ngettext("{n} idea to clear up", "{n} ideas to clear up", len(self.misconceptions)),
            ngettext("{n} review due", "{n} reviews due", sum(review.due for review in self.reviews)),
        ]
        return " · ".join(parts) if self.outcomes else _("Nothing is recorded yet")


@tool(lane=Lane.DIAGNOSIS, risk=Risk.READ, label=N_("Reading your progress"))
async def read_learner_state(request: ReadLearnerState, turn: TurnContext) -> LearnerState:
    """The learner's mastery and confidence by outcome, their open misconceptions, and their reviews."""
    report = await asyncio.to_thread(progress_report, turn.services.study)
    return LearnerState(outcomes=report.outcomes, misconceptions=report.misconceptions, reviews=report.reviews)


class CardInput(ToolInput):
    cell_id: str

    def doing(self) -> str:
        return _("Looking for the idea behind it")

    def target(self) -> str:
        return self.cell_id


class PredictionInput(CardInput):
    expected_value: Guess = ""
    expected_shape: Guess = ""
    expected_dtype: Guess = ""
    expected_error: Guess = ""

    def doing(self) -> str:
        return _("Setting it beside the real run")


class PredictionResult(PredictionState, ToolOutput):
    def sentence(self) -> str:
        if self.matched is None:
            return _("Noted; run the example to find out") if self.waiting else _("No prediction has been made")
        return _("It matches the run") if self.matched else _("The run gave something else")


@tool(lane=Lane.DIAGNOSIS, risk=Risk.WRITE, label=N_("Comparing your prediction"))
async def record_prediction_result(request: PredictionInput, turn: TurnContext) -> PredictionResult:
    """Record the learner's own prediction of a card's example, and compare it with the real run once there is one."""
    study, (notebook, lesson, task) = turn.services.study, await _card(turn, request.cell_id)
    said = request.expected_value, request.expected_shape, request.expected_dtype, request.expected_error
    if any(said):
        study.predictions.make(
            lesson, task, notebook, {"value": said[0], "shape": said[1], "dtype": said[2], "error": said[3]}
        )
    await study.predictions.settle(turn.notebook_path(), notebook, lesson, task)
    return PredictionResult.model_validate(study.prediction(lesson, task).model_dump())


class Misconceived(ToolOutput):
    matches: list[NamedMisconception]
    """The most likely first; empty when unsure."""

    def sentence(self) -> str:
        return self.matches[0].title if self.matches else _("No known misconception fits")


@tool(lane=Lane.DIAGNOSIS, risk=Risk.READ, label=N_("Finding out why"))
async def match_misconception(request: CardInput, turn: TurnContext) -> Misconceived:
    """The misconceptions behind a wrong answer, a wrong prediction of an example, or any other cell's error."""
    study, notebook = turn.services.study, await turn.notebook()
    cell = notebook.cell(request.cell_id)
    if not (found := study.exercise_at(notebook, cell)):
        return Misconceived(matches=await asyncio.to_thread(study.diagnoser.of_cell, cell))
    if cell.tag and cell.tag.role == "snippet":
        return Misconceived(matches=study.prediction(*found).misconceptions)
    return Misconceived(
        matches=(await study.attempt(turn.notebook_path(), notebook, *found, cell.id)).card.misconceptions
    )


class SuggestNextStep(ToolInput):
    cell_id: str | None = None
    """A cell of the card that was just worked on. Leave it out to ask about the whole course."""

    def doing(self) -> str:
        return _("Weighing mastery, misconceptions and reviews")


class Suggestion(ToolOutput):
    action: NextAction
    reason: str
    lesson: str | None = None
    """The id to give open-lesson, if the step is in another notebook."""
    done_criterion_violated: bool = False

    def sentence(self) -> str:
        return self.reason


_ACTIONS: dict[str, NextAction] = {"repair": "applyCorrection", "review": "replayOutcome", "resume": "continuePractice"}


def _suggestion(step: Continuation | None, turn: TurnContext) -> Suggestion:
    if step is None:
        return Suggestion(action="advance", reason=_("What would you like to learn next?"))
    return Suggestion(
        action=_ACTIONS.get(step.kind, "advance"),
        reason=step.reason,
        lesson=step.lesson,
        done_criterion_violated=any(held.repeated_in for held in turn.services.study.diagnoser.unrepaired()[:1]),
    )


@tool(lane=Lane.DIAGNOSIS, risk=Risk.READ, label=N_("Choosing the next step"))
async def suggest_next_step(request: SuggestNextStep, turn: TurnContext) -> Suggestion:
    """applyCorrection, replayOutcome, continuePractice or advance, from mastery, confidence and open misconceptions."""
    study = turn.services.study
    if request.cell_id is None:
        return _suggestion(await asyncio.to_thread(continuation, study), turn)
    _notebook, lesson, task = await _card(turn, request.cell_id)
    step = await asyncio.to_thread(study.diagnoser.next_step, lesson, task)
    return Suggestion(
        action=step.action,
        reason=step.sentence,
        lesson=step.repair,
        done_criterion_violated=step.done_criterion_violated,
    )


DIAGNOSIS = Skill(
    "diagnosis",
    ("read-learner-state", "record-prediction-result", "match-misconception", "suggest-next-step", "open-lesson"),
    "Speak of progress only from read-learner-state. When the learner says what an example will do, pass their words to "
    "record-prediction-result before it runs; never predict for them. After an error or a mismatch, name what "
    "match-misconception or check-exercise found, and invent none. For what to do next, follow suggest-next-step. "
    "open-lesson with `review/today` opens the reviews that are due, and with `placement/` a quiz for skipping ahead.",
)
