"""What the notebook and the sidebar show of a learner's work."""

from typing import Literal

from codaro_jupyter.schema import Model
from codaro_jupyter.store.events import Verdict


class CardState(Model):
    """One exercise, as drawn under its check cell."""

    lesson: str
    section: str
    title: str
    verdict: Verdict | None = None
    """Of the latest run; null if there has been none since the start or a reset."""
    feedback: str = ""
    """Markdown."""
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


CardAction = Literal["hint", "solution", "reset", "restore"]
