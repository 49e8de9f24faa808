"""The learner edition of a lesson that is given for a grade. A learner can read every file on their own server."""

import ast
from typing import Any

from codaro_jupyter.authoring.source import Data
from codaro_jupyter.authoring.yaml_text import plain_data
from codaro_jupyter.checks.checker import Checker
from codaro_jupyter.checks.frozen import freeze
from codaro_jupyter.checks.program import checked_variables, tests_of
from codaro_jupyter.checks.reference import BrokenLesson, Reference
from codaro_jupyter.checks.showing import Value, show
from codaro_jupyter.curriculum.check_types import joined_groups
from codaro_jupyter.curriculum.model import Lesson, Task
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.kernel.values import encode
from codaro_jupyter.parsing import literal_value, parse_module

MAX_STATED = 200
"""Characters of a value that is written out as `expected`, and so shown under "Done when"."""


def learner_edition(lesson: Lesson, checker: Checker) -> Lesson:
    """Visible tests with frozen values; no solution, generator, hidden test, hidden file or mark scheme.

    It has the lesson's id, so that notebooks built from it are graded against the whole lesson.
    """
    data = plain_data(lesson)
    cards = {card["id"]: card for card in [*data["sections"], *data.get("review", [])]}
    for task in lesson.tasks(with_review=True):
        cards[task.id]["check"] = _visible(task)
    visible = Lesson.model_validate(data).located(lesson.path)
    for task in visible.tasks(with_review=True):
        card = cards[task.id]
        try:
            _freeze(card["check"], checker.reference(visible, task))
        except BrokenLesson as problem:
            raise InputError(_("“{title}” cannot be published: {problem}", title=task.title, problem=problem)) from None
        for cell in [card["exercise"], *card["exercise"].get("moreCells", [])]:
            cell.pop("solution", None)
    hidden = {name for name in lesson.files if lesson.hides(name)}
    data["files"] = {name: file for name, file in data.get("files", {}).items() if name not in hidden}
    data["meta"] |= {"provisional": True, "showSolutions": False}
    return Lesson.model_validate(data).located(lesson.path)


def _visible(task: Task) -> Data:
    check = {key: value for key, value in plain_data(task.check).items() if key not in ("generate", "rubric", "code")}
    if task.check.type == "variable":
        check["name"] = checked_variables(task)
    if task.check.type not in ("cases", "asserts"):
        return check
    tests = []
    for group in joined_groups(tests_of(task)):
        points = sum(test.points or 0 for test in group) or None
        for n, test in enumerate(test for test in group if not test.hidden):
            tests.append(plain_data(test) | {"joined": n > 0, "points": None if n else points})
    if tests:
        return check | {"cases" if task.check.type == "cases" else "tests": tests}
    rules = {key: value for key, value in check.items() if key not in ("cases", "tests", "arguments")}
    return rules | {"type": "unchecked", "note": _("Its tests run when you hand in your work.")}


def _freeze(check: Data, reference: Reference) -> None:
    """As plain `expected` values where those say it all, which keeps the YAML readable."""
    stated = not (reference.files or reference.figures) and check["type"] != "variable"
    if reference.output is not None:
        check["expected"] = reference.output
    for case, probe in zip(check.get("cases", []), reference.probes, strict=False):
        source = _source(probe.value[0]) if probe.value else None
        statements = probe.value == [None] and not isinstance(parse_module(probe.case.call).body[-1], ast.Expr)
        case |= {"raises": probe.raises, "prints": probe.prints}
        case |= {"expected": source} if source and not statements else {}
        stated &= probe.arguments is None and (not probe.value or (source is not None and not statements))
    # Rounding noise, once written down, would pass for a tiny quantity that is meant.
    as_written = Reference()
    as_written.note_numbers(*(case.get("expected") or "" for case in check.get("cases", [])))
    if not stated or as_written.scale != reference.scale or check.get("arguments") == "asSolution":
        check["frozen"] = freeze(reference)


def _source(value: Value) -> str | None:
    source = show(value, MAX_STATED)
    try:
        again: Any = literal_value(source)
    except (ValueError, SyntaxError, TypeError):
        return None
    return source if encode(again) == value else None
