"""The format of the files in `golden/<module>/`."""

from pathlib import Path
from typing import Any, Literal

from codaro_jupyter.curriculum.fields import Many, Text
from codaro_jupyter.curriculum.yaml_files import load_yaml
from codaro_jupyter.providers.base import Failure
from codaro_jupyter.schema import StrictModel


class ScriptedReply(StrictModel):
    """Text, then a call or a failure. In `input`, `@role:section` stands for that cell's id and `@new` for the last one added."""

    say: str = ""
    call: str | None = None
    input: dict[str, Any] = {}
    fail: Failure | None = None


class ExpectedRow(StrictModel):
    label: str
    detail: Text = ""
    """Part of the sentence."""
    error: Text | None = None
    """Part of the error. Left out, the row must be done."""


class Expected(StrictModel):
    tools: list[str] = []
    """Exactly these, in order."""
    rows: list[ExpectedRow] = []
    """These among the workloop's rows, in order."""
    signals: dict[str, dict[str, Any]] = {}
    """Fields of each tool's last result; `a.b` reaches inside."""
    violations: list[str] = []
    """Exactly these codes. Any other fails the case."""
    status: Literal["done", "failed"] = "done"
    pending: dict[str, Any] | None = None
    """Fields of `pendingClarification`. Left out, there must be none."""
    confirms: int = 0
    provider_calls: int | None = None
    answer: Many[Text] = []
    prompt: Many[Text] = []
    """Parts of what this turn added for the teaching model."""
    not_in_prompt: Many[Text] = []
    secret: Many[Text] = []
    """Nowhere in the answer, the trace or the notebook."""
    unseen: Many[Text] = []
    """Nowhere in anything that the teaching model was sent."""
    notebook: Many[Text] | None = None
    """Parts of the notebook's cells afterwards. Left out, no cell's source may have changed."""


class Exchange(StrictModel):
    say: Text
    cell: str | None = None
    view: str | None = None
    subject: dict[str, str] = {}
    answers: dict[str, str] = {}
    """What the learner types into these sections' answer cells first."""
    confirm: Literal["approve", "decline"] = "decline"
    model: list[ScriptedReply] | None = None
    """The teaching model's replies. Left out, the built-in teacher answers."""
    drafts: list[str] = []
    """The authoring model's replies."""
    expect: Expected


class GivenCell(StrictModel):
    id: str
    source: str
    run: bool = False


class Case(StrictModel):
    id: str
    lesson: str | None = None
    """Its notebook is open at the start."""
    cells: list[GivenCell] = []
    """Added to that notebook, or to an empty one."""
    files: dict[str, str] = {}
    """In the workspace, by name."""
    props: str | None = None
    """A module of `evals.props`, whose `prepare(services)` sets up more, such as a class."""
    broken_kernel: bool = False
    """The notebook's interpreter cannot be asked what it has."""
    turns: list[Exchange]

    @property
    def scripted(self) -> bool:
        return any(turn.model is not None for turn in self.turns)


class CaseFile(StrictModel):
    cases: list[Case]


def load_cases(folder: Path) -> list[Case]:
    return [case for file in sorted(folder.glob("*.yaml")) for case in load_yaml(CaseFile, file).cases]
