"""What the notebook and the sidebar show of a learner's work."""

from typing import Literal

from codaro_jupyter.i18n import _
from codaro_jupyter.markup import code_span
from codaro_jupyter.schema import Model
from codaro_jupyter.store.events import Comparison, Verdict

NextAction = Literal["applyCorrection", "replayOutcome", "continuePractice", "advance"]


class NamedMisconception(Model):
    """A misconception, as it showed in the learner's work."""

    id: str
    title: str
    explanation: str
    """Markdown."""
    contrast: str
    """Python source that sets the wrong and the right idea side by side."""


def named_markdown(found: list[NamedMisconception]) -> str | None:
    """The most likely one, where there is no card to draw it on."""
    if not found:
        return None
    heading = "**" + _("A common mix-up:") + f"** “{found[0].title}”"
    contrast = found[0].contrast and _("Run this to see the difference: {code}", code=code_span(found[0].contrast))
    return "\n\n".join([heading, found[0].explanation, contrast]).strip()


class NextStep(Model):
    action: NextAction
    sentence: str
    misconception: str | None = None
    repair: str | None = None
    """With `applyCorrection`, the lesson id of the repair exercise. The `repair` action adds it to the notebook."""
    done_criterion_violated: bool = False
    """The misconception has come back in a second exercise or sitting."""


class PredictionState(Model):
    prompt: str
    open: bool
    """The example has never run, so a prediction still counts."""
    waiting: str | None = None
    """What has been predicted, until the run."""
    comparisons: list[Comparison] = []
    matched: bool | None = None
    counts: bool = False
    misconceptions: list[NamedMisconception] = []


class CardState(Model):
    """One exercise, as drawn under its check cell."""

    lesson: str
    section: str
    title: str
    verdict: Verdict | None = None
    """Of the latest run; null if there has been none since the start or a reset."""
    feedback: str = ""
    """Markdown."""
    advice: str = ""
    """Markdown: what the latest run's error means, unless a misconception explains it."""
    solved: bool = False
    """It has passed at some time."""
    assisted: bool = False
    hints: list[str] = []
    """The hints taken so far, as Markdown."""
    hints_left: int = 0
    solution_offered: bool = False
    solution: str | None = None
    """Python source, once the learner has asked for it."""
    damage: str | None = None
    """What has happened to the answer cell (deleted, no longer code). `restore` mends it."""
    misconceptions: list[NamedMisconception] = []
    """Behind the latest run, the most likely first."""
    next_step: NextStep | None = None
    prediction: PredictionState | None = None
    """On a card that asks for one."""


class LessonLink(Model):
    id: str
    title: str


class NotebookState(Model):
    path: str
    cards: list[CardState] = []
    next_lesson: LessonLink | None = None
    """What to open when every card is solved."""
    notice: str | None = None
    """A problem with the whole notebook, such as a lesson that cannot be found."""
    missing_packages: list[str] = []
    """The lesson needs these and the kernel lacks them. `prepare` installs them."""


class StepProgress(Model):
    id: str
    title: str
    reason: str = ""
    minutes: int | None = None
    solved: int = 0
    total: int = 0
    started: bool = False


class PlanProgress(Model):
    goal: str
    steps: list[StepProgress]
    gaps: list[str] = []


CardAction = Literal["hint", "solution", "reset", "restore", "repair"]
