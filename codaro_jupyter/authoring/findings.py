"""What `verify` finds in a manuscript, each finding with the cell to mend."""

from collections.abc import Iterator
from typing import Literal

from codaro_jupyter.authoring.manuscript import Manuscript
from codaro_jupyter.authoring.verify import verify_lesson
from codaro_jupyter.authoring.verify_report import ExerciseReport, Place, Problem
from codaro_jupyter.checks.checker import Checker
from codaro_jupyter.curriculum.taxonomy import Taxonomy
from codaro_jupyter.i18n import _
from codaro_jupyter.markup import code_span
from codaro_jupyter.schema import Model

Severity = Literal["problem", "survivor", "warning"]

MAX_SURVIVORS = 5
"""For one exercise. One new test usually catches many."""

_ROLE_AT: dict[Place, str] = {
    "setup": "setup",
    "snippet": "snippet",
    "solution": "solution",
    "starter": "solution",
    "hints": "solution",
    "check": "tests",
}


class AuthorFinding(Model):
    severity: Severity
    """Only a problem stops publishing. A survivor is a wrong variant of the solution that the tests accept."""
    section: str | None = None
    place: Place
    cell_id: str | None = None
    message: str
    """Markdown."""
    diff: str = ""


class Verification(Model):
    digest: str
    """Of the lesson that was verified."""
    sound: bool
    mutants: int = 0
    mutants_killed: int = 0
    findings: list[AuthorFinding]

    @property
    def problems(self) -> list[AuthorFinding]:
        return [finding for finding in self.findings if finding.severity == "problem"]


def verification(manuscript: Manuscript, checker: Checker, taxonomy: Taxonomy, *, mutants: bool) -> Verification:
    report = verify_lesson(manuscript.lesson, checker, taxonomy=taxonomy, mutants=mutants)
    return Verification(
        digest=manuscript.digest,
        sound=report.ok,
        mutants=sum(exercise.mutants for exercise in report.exercises),
        mutants_killed=sum(exercise.mutants_killed for exercise in report.exercises),
        findings=[
            *(_pinned(manuscript, problem, "problem") for problem in report.problems),
            *(found for exercise in report.exercises for found in _survivors(manuscript, exercise)),
            # Prose gaps are named as fields of the YAML, some of which no cell can fill.
            *(_pinned(manuscript, warning, "warning") for warning in report.warnings if warning.place != "prose"),
        ],
    )


def _pinned(manuscript: Manuscript, problem: Problem, severity: Severity) -> AuthorFinding:
    section = manuscript.imported.sections.get(problem.section or "")
    cells = manuscript.cells(problem.section, _ROLE_AT[problem.place]) if problem.place in _ROLE_AT else []
    if problem.place == "snippet":
        cells = _likeliest_examples(manuscript, cells, problem)
    cells += [section.settings] if section else manuscript.cells(None, "title")
    return AuthorFinding(severity=severity, cell_id=next(iter(cells), None), **dict(problem))


def _likeliest_examples(manuscript: Manuscript, cells: list[str], problem: Problem) -> list[str]:
    """A report names the section and not the example. Of several, one that shows an error is the better guess."""
    outputs = {cell.get("id"): cell.get("outputs") or [] for cell in manuscript.document["cells"]}
    return sorted(cells, key=lambda cell: not any(o.get("ename", "\0") in problem.message for o in outputs[cell]))


def _survivors(manuscript: Manuscript, exercise: ExerciseReport) -> Iterator[AuthorFinding]:
    cells = manuscript.cells(exercise.section, "solution") or [manuscript.imported.sections[exercise.section].settings]
    for survivor in sorted(exercise.survivors, key=lambda found: not found.case)[:MAX_SURVIVORS]:
        advice = _("No test was found that tells it from the solution, so it may be right too.")
        if survivor.case:
            advice = _(
                "Test {case}: the solution gives {expected}, and this gives {got}.",
                case=code_span(survivor.case),
                expected=code_span(survivor.expected or ""),
                got=code_span(survivor.got or ""),
            )
        signed = (("-", survivor.original), ("+", survivor.changed))
        yield AuthorFinding(
            severity="survivor",
            section=exercise.section,
            place="solution",
            cell_id=cells[min(survivor.part, len(cells) - 1)],
            message=_("The tests accept this change.") + " " + advice,
            diff="\n".join(sign + line for sign, code in signed for line in code.splitlines()),
        )
