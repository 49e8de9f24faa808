"""What a check finds."""

from codaro_jupyter.schema import Model
from codaro_jupyter.store.events import Verdict


class Failure(Model):
    """The first thing that went wrong, for diagnosis. Of a hidden test it holds nothing but `hidden`."""

    hidden: bool = False
    call: str | None = None
    got: str | None = None
    expected: str | None = None
    printed: str = ""
    error: str | None = None
    """The exception's class."""
    message: str = ""
    line: int | None = None
    """In the answer cell."""
    reached: tuple[int, int] = (0, 0)
    """How far the check got: the count of stages passed (the cell ran, then each test), and the line in an `asserts` test."""


class Result(Model):
    section: str
    verdict: Verdict
    feedback: str
    """Markdown."""
    score: float = 0
    max_score: float = 1
    source: str = ""
    """The answer that was judged."""
    failure: Failure | None = None
