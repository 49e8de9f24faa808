"""Apply a likely fix and run the check again, to see whether that was what was wrong."""

import ast
from enum import IntEnum

from codaro_jupyter.checks.checker import Checker
from codaro_jupyter.checks.results import Failure, Result
from codaro_jupyter.checks.rules import broken_rule
from codaro_jupyter.checks.submission import find_answer, recognised
from codaro_jupyter.checks.syntax import syntax_tree
from codaro_jupyter.curriculum.cells import Notebook
from codaro_jupyter.curriculum.model import Lesson
from codaro_jupyter.learner.misconceptions.attempt import Attempt, Edits
from codaro_jupyter.learner.misconceptions.patterns import fill, rewritten
from codaro_jupyter.markup import code_span

MAX_TRIALS = 6
MAX_SECONDS = 0.4
"""For one trial, without the time that it loses to a busy machine. None follows one that runs out."""
MAX_LAPS = 50_000

_ENDLESS = "the fix loops"


class Gain(IntEnum):
    NONE = 0
    RUNS = 1
    """It fails the same test, but no longer by raising or hanging."""
    FURTHER = 2
    PASSES = 3


class Trials:
    def __init__(self, checker: Checker, lesson: Lesson, notebook: Notebook, result: Result) -> None:
        self._checker, self._lesson, self._result = checker, lesson, result
        self._notebook = recognised(lesson, notebook)
        task = lesson.task(result.section)
        sources = [result.source]
        if len(task.exercise.cells) != 1:
            cells = find_answer(lesson, self._notebook, task).cells
            sources = [cell.source for cell in sorted(cells, key=lambda cell: cell.tag.part if cell.tag else 0)]
        self.attempts = [
            Attempt(
                source,
                _failure_in(source, result) if sources[1:] else result.failure,
                timed_out=result.verdict == "timeout",
            )
            for source in sources
        ]
        self._gains: dict[tuple[str, ...], Gain] = {}
        self._too_slow = False
        # A fix that happens to drop a forbidden word would pass for the wrong reason.
        self._off_topic = result.verdict == "fail" and result.feedback == broken_rule(task.check, sources, [])

    def gain(self, attempt: Attempt, fix: Edits | str) -> Gain:
        """No gain, too, once the budget is spent."""
        if self._off_topic or self._too_slow or len(self._gains) >= MAX_TRIALS:
            return Gain.NONE
        sources = tuple(_fixed(attempt, fix) if other is attempt else other.source for other in self.attempts)
        if sources not in self._gains:
            after = self._checker.try_answer(
                self._lesson, self._result.section, *sources, notebook=self._notebook, seconds=MAX_SECONDS
            )
            self._too_slow = after.verdict == "timeout"
            self._gains[sources] = _gain(self._result, after)
        return self._gains[sources]


def _failure_in(source: str, result: Result) -> Failure | None:
    """Of several answer cells, an error belongs to the one whose line the feedback quotes."""
    if not result.failure or not (line := result.failure.line):
        return result.failure
    text = "".join(source.split("\n")[line - 1 : line]).strip()[:200]
    return result.failure if text and code_span(text) in result.feedback else None


def _fixed(attempt: Attempt, fix: Edits | str) -> str:
    """The cell with the fix, and with a cap on its `while` loops, which is far quicker than waiting for a timeout."""
    original = syntax_tree(fix) if isinstance(fix, str) else attempt.tree
    if original is None:
        return str(fix)
    tree = rewritten(original, {} if isinstance(fix, str) else fix)
    loops = [node for node in ast.walk(tree) if isinstance(node, ast.While)]
    for loop in loops:
        loop.body[:0] = fill(f"_laps_[0] += 1\nassert _laps_[0] < {MAX_LAPS}, {_ENDLESS!r}")
    return ("_laps_ = [0]\n" if loops else "") + ast.unparse(ast.fix_missing_locations(tree))


def _gain(before: Result, after: Result) -> Gain:
    if after.verdict == "pass":
        return Gain.PASSES
    old, new = before.failure or Failure(), after.failure or Failure()
    if after.verdict not in ("fail", "error") or new.message == _ENDLESS:
        return Gain.NONE
    if (new.hidden, new.reached) > (old.hidden, old.reached):
        return Gain.FURTHER
    runs = after.verdict == "fail" and before.verdict != "fail"
    return Gain.RUNS if runs and (new.hidden, new.reached) == (old.hidden, old.reached) else Gain.NONE
