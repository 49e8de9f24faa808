"""The ways in which a learner could make an answer out of pieces of code."""

from collections.abc import Iterator

from codaro_jupyter.checks.syntax import syntax_tree
from codaro_jupyter.curriculum.model import Task


def candidates(task: Task, current: str, pieces: list[str], earlier: list[str]) -> Iterator[str]:
    sources = [*pieces, "\n".join(pieces), "\n".join([*earlier, *pieces])]
    yield from (
        source for source in dict.fromkeys([*sources, *(f"{current}\n{s}" for s in sources)]) if syntax_tree(source)
    )
