"""Fit the mastery model's weights to a log of answers, and predict a log with them."""

import math
from array import array
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.learner.answer_logs import Row
from codaro_jupyter.learner.mastery import DEFAULT_MODEL, Answer, Knowledge, MasteryModel

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    Vector = NDArray[np.float64]

PENALTIES = {"item": 1.0, "ability": 3.0, "outcome": 4.0, "right": 30.0, "wrong": 30.0}
"""How firmly the weights of single items and outcomes are held to zero."""
SHARED_PENALTY = 10.0
"""The same for the other weights, which are held to their defaults, so that a small log changes little."""
NEWTON_STEPS = 30
GRADIENT_STEPS = 200


def _replay(rows: Sequence[Row], model: MasteryModel) -> Iterator[tuple[Row, Knowledge]]:
    """Each row, with what was known of its learner just before it."""
    learners = defaultdict[str, Knowledge](lambda: Knowledge(model))
    for row in rows:
        yield row, learners[row.learner]
        learners[row.learner].take(Answer([row.outcome], row.item, row.correct))


def predict(rows: Sequence[Row], model: MasteryModel = DEFAULT_MODEL) -> list[float]:
    return [known.chance(row.outcome, row.item) for row, known in _replay(rows, model)]


def auc(rows: Sequence[Row], chances: Sequence[float]) -> float | None:
    """How often a right answer was given a higher chance than a wrong one. None unless there are both."""
    counts = defaultdict[float, list[int]](lambda: [0, 0])
    for row, chance in zip(rows, chances, strict=True):
        counts[chance][row.correct] += 1
    pairs, wrong_below = 0.0, 0
    for _chance, (wrong, right) in sorted(counts.items()):
        pairs += right * (wrong_below + wrong / 2)
        wrong_below += wrong
    return pairs / wrong_below / (len(rows) - wrong_below) if 0 < wrong_below < len(rows) else None


def log_loss(rows: Sequence[Row], chances: Sequence[float]) -> float | None:
    losses = [-math.log(p if row.correct else 1 - p) for row, p in zip(rows, chances, strict=True)]
    return sum(losses) / len(losses) if losses else None


class _Features:
    """Every row's features, as a sparse matrix."""

    def __init__(self, rows: Sequence[Row]) -> None:
        import numpy as np

        self.names: dict[str, int] = {}
        columns, values, lengths = array("q"), array("d"), []
        for row, known in _replay(rows, DEFAULT_MODEL):
            found = known.features(row.outcome, row.item)
            columns.extend([self.names.setdefault(name, len(self.names)) for name in found])
            values.extend(found.values())
            lengths.append(len(found))
        self._columns, self._values, self._lengths = np.asarray(columns), np.asarray(values), np.array(lengths)
        self._starts = np.cumsum(self._lengths) - self._lengths

    def by_row(self, weights: "Vector") -> "Vector":
        import numpy as np

        return np.asarray(np.add.reduceat(self._values * weights[self._columns], self._starts))

    def by_feature(self, amounts: "Vector", *, squared: bool = False) -> "Vector":
        import numpy as np

        values = self._values**2 if squared else self._values
        return np.asarray(np.bincount(self._columns, values * amounts.repeat(self._lengths)), dtype=float)

    def newton_step(self, gradient: "Vector", curvature: "Vector", penalties: "Vector") -> "Vector":
        """By conjugate gradients, since a log with many items has too many features for a dense Hessian."""
        diagonal = self.by_feature(curvature, squared=True) + penalties
        step, residual, direction = gradient * 0, gradient, gradient / diagonal
        size = first = residual @ direction
        for _step in range(GRADIENT_STEPS):
            if size <= first * 1e-3:
                break
            bent = self.by_feature(curvature * self.by_row(direction)) + penalties * direction
            length = size / (direction @ bent)
            step, residual = step + length * direction, residual - length * bent
            size, before = residual @ (residual / diagonal), size
            direction = residual / diagonal + size / before * direction
        return step


def fit(rows: Sequence[Row]) -> MasteryModel:
    import numpy as np

    if not rows:
        raise InputError(_("The log has no answers to fit a model to."))
    features, correct = _Features(rows), np.array([row.correct for row in rows], dtype=float)
    prior = np.array([DEFAULT_MODEL.weights.get(name, 0.0) for name in features.names])
    penalties = np.array([PENALTIES.get(name.partition("@")[0], SHARED_PENALTY) for name in features.names])

    def loss(weights: "Vector") -> float:
        logits = features.by_row(weights)
        return float(np.logaddexp(0, logits).sum() - logits @ correct + penalties @ (weights - prior) ** 2 / 2)

    weights = prior * 0
    for _step in range(NEWTON_STEPS):
        chances = (1 + np.tanh(features.by_row(weights) / 2)) / 2
        gradient = features.by_feature(chances - correct) + penalties * (weights - prior)
        step, before = features.newton_step(gradient, chances * (1 - chances), penalties), loss(weights)
        while (after := loss(weights - step)) > before:
            step /= 2
        weights = weights - step
        if before - after < before * 1e-6:
            break
    return MasteryModel(weights={name: round(float(weights[n]), 6) for name, n in features.names.items()})
