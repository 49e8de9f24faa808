"""Whether what a lesson says of itself is true: its packages, outcomes and prerequisites."""

import re
import sys
import time
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import TYPE_CHECKING

from codaro_jupyter.authoring.verify_report import Problem
from codaro_jupyter.checks.checker import Checker
from codaro_jupyter.checks.program import lesson_sources
from codaro_jupyter.checks.syntax import imported_modules, required_imports
from codaro_jupyter.curriculum.model import Lesson
from codaro_jupyter.i18n import N_, _
from codaro_jupyter.markup import code_span
from codaro_jupyter.sandbox.jobs import START_SECONDS, Step

if TYPE_CHECKING:
    from codaro_jupyter.curriculum.taxonomy import Taxonomy

_IN_EVERY_KERNEL = frozenset(("IPython", "ipykernel", "__main__"))

# Runs where the packages are: which of these modules do they, or what they depend on, not provide?
_UNPROVIDED = """
import re
from importlib import metadata
missing, pending, seen = set({modules!r}), {packages!r}, set()
while pending and missing:
    name, extras = re.match(r"([\\w.-]+) *(?:\\[(.*?)\\])?", pending.pop(0).lower()).groups("")
    if (name, extras) not in seen:
        seen.add((name, extras))
        for found in metadata.distributions(name=name):
            missing -= {{re.split("[/.]", line)[0] for line in (found.read_text("RECORD") or "").splitlines()}}
            missing -= set((found.read_text("top_level.txt") or "").split())
            for need in found.requires or ():
                only_for = set(re.findall(r"extra *== *.([\\w.-]+)", need))
                pending += [need] if not only_for or only_for & set(re.split("[, ]+", extras)) else []
sorted(missing)
"""


def package_problems(lesson: Lesson, checker: Checker) -> list[Problem]:
    everything = "\n".join([*lesson_sources(lesson), *lesson.files])
    declared = {re.split(r"[^\w.-]", package)[0].lower().replace("-", "_") for package in lesson.meta.packages}
    own = {part.removesuffix(".py") for name in lesson.files for part in PurePosixPath(name).parts}
    known = sys.stdlib_module_names | _IN_EVERY_KERNEL | own
    imports_of = required_imports if lesson.origin else imported_modules
    imported = {module.partition(".")[0] for source in _needed_sources(lesson) for module in imports_of(source)}
    # A module whose file the lesson names is one that its own code writes.
    modules = sorted(
        name
        for name in imported - known
        if name.lower() not in declared and not re.search(rf"\b{name}(\.py\b(?!\w)|/\w+\.py)", everything)
    )
    if modules and declared:
        with checker.sandbox.job(checker.planner(lesson).modules) as job:
            step = Step(_UNPROVIDED.format(modules=modules, packages=lesson.meta.packages), "<packages>", value=True)
            report = job.run(step, time.monotonic() + START_SECONDS)
        modules = modules if report.error else report.value[1]
    sentence = N_("The lesson imports {module}, but meta.packages does not list its package.")
    return [Problem(place="meta", message=_(sentence, module=code_span(module))) for module in modules]


def _needed_sources(lesson: Lesson) -> list[str]:
    """The code whose imports must work. A starter's may be wrong on purpose, as may those of code that expects it."""
    cells = [cell for task in lesson.tasks(with_review=True) for cell in task.exercise.cells]
    sources = set(lesson_sources(lesson)) - {cell.starter_code for cell in cells if cell.starter_code != cell.solution}
    return [source for source in sources if not re.search(r"except\b.*\b(Import|ModuleNotFound)Error", source)]


def outcome_problems(lesson: Lesson, taxonomy: "Taxonomy | None") -> Iterator[Problem]:
    outcomes = set(lesson.meta.outcomes)
    for needed in lesson.meta.prerequisites:
        if needed in outcomes:
            message = _("{id} is both an outcome and a prerequisite. Keep it as one of them.", id=code_span(needed))
            yield Problem(place="meta", message=message)
        elif taxonomy and (later := sorted(_before(needed, taxonomy) & outcomes)):
            message = _(
                "The prerequisite {id} itself needs {outcome}, which this lesson teaches, so nobody could start it.",
                id=code_span(needed),
                outcome=code_span(later[0]),
            )
            yield Problem(place="meta", message=message)
    named = [(section.id, outcome) for section in lesson.sections for outcome in section.outcomes]
    named += [(item.id, item.outcome) for item in lesson.review if item.outcome]
    for section, outcome in named:
        if outcomes and outcome not in outcomes:
            message = _("It practises {id}, which is not in meta.outcomes.", id=code_span(outcome))
            yield Problem(section=section, place="meta", message=message)


def outcome_warnings(lesson: Lesson, taxonomy: "Taxonomy | None") -> Iterator[Problem]:
    practised = {outcome for task in lesson.tasks() for outcome in task.outcomes}
    for outcome in lesson.meta.outcomes:
        if outcome not in practised:
            yield Problem(place="meta", message=_("No exercise practises the outcome {id}.", id=code_span(outcome)))
    for needed in lesson.meta.prerequisites if taxonomy else ():
        if taxonomy and needed not in taxonomy.outcomes:
            message = _("The prerequisite {id} is not in the taxonomy. Check its spelling.", id=code_span(needed))
            yield Problem(place="meta", message=message)


def _before(outcome: str, taxonomy: "Taxonomy") -> set[str]:
    found: set[str] = set()
    pending = [outcome]
    while pending:
        if known := taxonomy.outcomes.get(pending.pop()):
            pending += set(known.prerequisites) - found
            found.update(known.prerequisites)
    return found
