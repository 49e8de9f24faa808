"""The one mastery model: a logistic regression on counts and moving averages of a learner's earlier answers.

The sidebar, the class view, `mastery fit` and `mastery predict` all get their features from `Knowledge.features`.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, ValidationError

from codaro_jupyter.curriculum.planner import Standing
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.paths import read_bytes
from codaro_jupyter.schema import StrictModel

RATES = {"fast": 0.6, "recent": 0.3, "slow": 0.08}
"""The step of each moving average."""
STEADY = 2
"""Right and wrong answers added to a learner's own, so that the first few do not swing their overall ability."""
HALF_SURE = 3
"""The amount of evidence at which confidence is one half."""
MODEL_FILE = "mastery.json"
"""In the data folder: the fitted model that is in use, if there is one."""
MAX_MODEL_BYTES = 100_000_000


class MasteryModel(StrictModel):
    format: Literal["codaro-mastery"] = "codaro-mastery"
    version: Literal[1] = 1
    weights: dict[str, Annotated[float, Field(ge=-1000, le=1000)]]
    """By feature. One that is not listed, such as that of an item never seen, weighs nothing."""


DEFAULT_MODEL = MasteryModel(
    weights={
        "bias": -0.2,
        "outcome.right": 1.25,
        "outcome.wrong": -0.9,
        "outcome.recent": 1.5,
        "item.fast": 0.5,
    }
)
"""Three or four unaided passes master an outcome. Work on others does not move it, so that a learner can see why it changed."""


def load_model(path: Path) -> MasteryModel:
    try:
        return MasteryModel.model_validate_json(read_bytes(path, MAX_MODEL_BYTES).decode("utf-8-sig"))
    except (ValidationError, UnicodeDecodeError):
        raise InputError(_("{path} is not a model that `mastery fit` wrote.", path=path)) from None


@dataclass(frozen=True)
class Answer:
    """One piece of evidence. A row of an answer log weighs 1."""

    outcomes: Sequence[str]
    item: str
    correct: bool
    weight: float = 1


@dataclass(slots=True)
class Tally:
    right: float = 0
    wrong: float = 0
    averages: dict[str, float] = field(default_factory=lambda: dict.fromkeys(RATES, 0.0))
    """From -1, all wrong, to 1."""

    def take(self, answer: Answer) -> None:
        if answer.correct:
            self.right += answer.weight
        else:
            self.wrong += answer.weight
        target = 1 if answer.correct else -1
        for name, rate in RATES.items():
            self.averages[name] = target + (self.averages[name] - target) * (1 - rate) ** answer.weight

    def features(self) -> Iterator[tuple[str, float]]:
        yield "right", math.log1p(self.right)
        yield "wrong", math.log1p(self.wrong)
        yield "new", float(not self.right + self.wrong)
        yield from self.averages.items()


class Knowledge:
    """What one learner's answers so far say. Each answer costs the same to take, however many came before."""

    def __init__(self, model: MasteryModel = DEFAULT_MODEL) -> None:
        self.model = model
        self.outcomes: defaultdict[str, Tally] = defaultdict(Tally)
        self._items: defaultdict[str, Tally] = defaultdict(Tally)
        self.overall = Tally()

    def take(self, answer: Answer) -> None:
        for tally in (self.overall, self._items[answer.item], *(self.outcomes[name] for name in answer.outcomes)):
            tally.take(answer)

    def features(self, outcome: str, item: str | None = None) -> dict[str, float]:
        """Those with `@` belong to one outcome or item. An item's are its difficulty, and how far it sorts learners."""
        own = self.outcomes.get(outcome) or Tally()
        scopes = {"outcome": own, "item": self._items.get(item or "") or Tally(), "learner": self.overall}
        found = {f"{scope}.{name}": value for scope, tally in scopes.items() for name, value in tally.features()}
        found |= {"bias": 1, f"outcome@{outcome}": 1}
        found |= {f"{side}@{outcome}": found[f"outcome.{side}"] for side in ("right", "wrong")}
        ability = found["learner.ability"] = math.log((self.overall.right + STEADY) / (self.overall.wrong + STEADY))
        return found | ({f"item@{item}": 1, f"ability@{item}": ability} if item else {})

    def chance(self, outcome: str, item: str | None = None) -> float:
        """Of getting this item right; with none, a new one of usual difficulty."""
        weights = self.model.weights
        logit = sum(value * weights.get(name, 0) for name, value in self.features(outcome, item).items())
        return 1 / (1 + math.exp(-max(-30, min(30, logit))))

    def standing(self, outcome: str) -> Standing | None:
        """None with no evidence."""
        if (tally := self.outcomes.get(outcome)) is None:
            return None
        amount = tally.right + tally.wrong
        return Standing(round(self.chance(outcome), 4), round(amount / (amount + HALF_SURE), 4))

    def standings(self) -> dict[str, Standing]:
        return {outcome: standing for outcome in list(self.outcomes) if (standing := self.standing(outcome))}
