"""Detectors for what a pattern cannot say. The catalog names them by their function's name, with hyphens."""

from collections.abc import Callable, Iterator

from codaro_jupyter.learner.misconceptions.attempt import Attempt, Suspect

DETECTORS: dict[str, Callable[[Attempt], Iterator[Suspect]]] = {}
