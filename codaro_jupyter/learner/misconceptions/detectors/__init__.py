"""Detectors for what a pattern cannot say. The catalog names them by their function's name, with hyphens."""

from collections.abc import Callable, Iterator

from codaro_jupyter.learner.misconceptions.attempt import Attempt, Suspect
from codaro_jupyter.learner.misconceptions.detectors import (
    branches,
    calls,
    containers,
    functions,
    loops,
    positions,
    tables,
    unparsed,
    variables,
)

DETECTORS: dict[str, Callable[[Attempt], Iterator[Suspect]]] = {
    detector.__name__.replace("_", "-"): detector
    for module in (branches, calls, containers, functions, loops, positions, tables, unparsed, variables)
    for detector in module.DETECTORS
}
