"""A model's draft for an author notebook, offered only once the notebook with it has been verified."""

from collections.abc import Awaitable, Callable
from typing import Literal

from codaro_jupyter.authoring.findings import Verification
from codaro_jupyter.authoring.manuscript import Manuscript
from codaro_jupyter.authoring.proposals import Cases, Commission, Hints, NewSection, Unusable
from codaro_jupyter.authoring.revising import Reviser, Revision
from codaro_jupyter.curriculum.model import Lesson
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.providers.base import Provider
from codaro_jupyter.schema import Model
from codaro_jupyter.tools.context import diff
from codaro_jupyter.tools.drafting import drafted

Wanted = Literal["hints", "cases", "section"]
Verify = Callable[[Manuscript, bool], Awaitable[Verification]]
"""With or without mutants."""


class AuthorProposal(Model):
    digest: str
    """Of the lesson that it was verified with."""
    title: str
    evidence: str
    diff: str
    revision: Revision


async def propose(
    provider: Provider, manuscript: Manuscript, verify: Verify, wanted: Wanted, section: str | None, topic: str = ""
) -> AuthorProposal:
    Reviser(manuscript)  # Refuses a notebook that cannot be revised before any tokens are spent.
    before = await verify(manuscript, wanted == "cases")
    commission = _commission(manuscript, before, wanted, section, topic)
    # The author's own problems elsewhere are not the draft's, but hints that it replaces are.
    known = {(p.section, p.place) for p in before.problems if (p.section, p.place) != (section, wanted)}
    proposals: list[AuthorProposal] = []

    async def problems_of(draft: Lesson) -> list[str]:
        reviser = Reviser(manuscript)
        try:
            old, new = commission.place(draft, reviser)
            revision, revised = reviser.finish()
            commission.confirm(revised)
        except (Unusable, InputError) as error:
            return [str(error)]
        after = await verify(revised, wanted == "cases")
        if problems := [f"{p.place}: {p.message}" for p in after.problems if (p.section, p.place) not in known]:
            return problems
        title, evidence = _described(wanted, before, after)
        proposals.append(
            AuthorProposal(
                digest=manuscript.digest, title=title, evidence=evidence, diff=diff(old, new), revision=revision
            )
        )
        return []

    await drafted(provider, commission.order(), problems_of)
    return proposals[-1]


def _commission(
    manuscript: Manuscript, before: Verification, wanted: Wanted, section: str | None, topic: str
) -> Commission:
    for problem in before.problems:
        in_the_exercise = problem.section == section and problem.place in ("solution", "starter")
        if problem.section is None or (in_the_exercise and wanted != "section"):
            raise InputError(_("A draft cannot be verified until this is mended: {problem}", problem=problem.message))
    if wanted == "section":
        return NewSection(manuscript, section, topic)
    task = manuscript.lesson.task(manuscript.card(section).id)
    return Hints(manuscript, task) if wanted == "hints" else Cases(manuscript, task, before)


def _described(wanted: Wanted, before: Verification, after: Verification) -> tuple[str, str]:
    if wanted == "hints":
        return _("Use these hints?"), _("None of them holds the solution, or code that passes the tests.")
    if wanted == "section":
        return _("Add this section?"), _("It was run: the example works, the solution passes and the starter does not.")
    return _("Add these hidden tests?"), _(
        "The solution passes them. Wrong variants caught: {after} of {mutants}, from {before}.",
        after=after.mutants_killed,
        mutants=after.mutants,
        before=before.mutants_killed,
    )
