"""The gradebook assistant with no model: common phrases, and templates by name."""

import re

from codaro_jupyter.classroom.sheets.phrases import Reading, read_policy
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.markup import literal, paragraphs
from codaro_jupyter.teacher.builtin.steps import Answer, Steps, left_out
from codaro_jupyter.teacher.intake import Brief
from codaro_jupyter.teacher.requests import says
from codaro_jupyter.tools.sheets import (
    ApplySheetTemplate,
    GradebookFacts,
    ProposeSheetConfig,
    ReadGradebook,
    apply_sheet_template,
    propose_sheet_config,
    read_gradebook,
)

_BUTTON = (
    r"\b(approve|save|commit|export|publish|download|xlsx|canvas|moodle)\b|^(yes|ok|okay)\W*$|승인|저장|확정|내보내"
)
_AROUND_A_TEMPLATE = (
    r"\b(apply|use|the|my|template|to(?= weeks?)|for|on)\b|템플릿(을|으로)?|에? ?적용(해 ?줘|해 ?주세요)?|[\"“”]"
)


async def answer(brief: Brief, steps: Steps) -> Answer:
    facts = steps.once(read_gradebook, ReadGradebook())
    try:
        return _from_template(brief.text, facts, steps) or _from_phrases(brief.text, facts, steps)
    except InputError as error:
        return Answer(literal(str(error)))


def _proposed(reading: Reading, *more: str | None) -> Answer:
    check = _("Check what I understood and the preview. Nothing is saved until you press Approve.")
    return Answer(paragraphs(left_out(reading.not_understood), *more, check))


def _assumptions(reading: Reading, facts: GradebookFacts, text: str) -> list[str]:
    is_guessed = not facts.weeks_are_named and says(r"\b(weeks?|wks?)\b|\d ?주", text)
    return reading.notes + [_("No assignment's title names a week, so weeks are counted by due date.")] * is_guessed


def _from_template(text: str, facts: GradebookFacts, steps: Steps) -> Answer | None:
    if not says("template|템플릿", text):
        return None
    named = [template for template in facts.templates if says(rf"(?<!\w){re.escape(template.name)}", text)]
    if not named:
        known = "; ".join(literal(template.name) for template in facts.templates)
        return Answer(_("Say which template, and for which weeks. There are: {known}.", known=known))
    template = max(named, key=lambda one: len(one.name))
    rest = re.sub(re.escape(template.name), " ", text, count=1, flags=re.IGNORECASE)
    reading = read_policy(re.sub(_AROUND_A_TEMPLATE, " ", rest, flags=re.IGNORECASE), facts.works, None)
    if reading.not_understood or reading.policy.model_dump(exclude={"works"}, exclude_defaults=True):
        return Answer(_("Name only the template and the weeks, as in “the template Plain average for weeks 5 to 8”."))
    request = ApplySheetTemplate(
        name=template.name,
        template=template.id,
        works=reading.policy.works,
        assumptions=_assumptions(reading, facts, rest),
    )
    steps.use(apply_sheet_template, request)
    return _proposed(reading)


def _from_phrases(text: str, facts: GradebookFacts, steps: Steps) -> Answer:
    current = facts.current
    reading = read_policy(text, facts.works, current.policy if current else None)
    if not reading.understood:
        if says(_BUTTON, text):
            return Answer(_("That is your click: Approve is under a proposal, and Commit and Export are on the sheet."))
        example = _("Try “Weeks 1 to 4, drop the lowest, 10% off per late day, 30% for the project”, or use the form.")
        return Answer(paragraphs(left_out(reading.not_understood or [text]), example))
    if current and not current.policy:
        return Answer(
            _("These columns were set one by one, and my phrases would replace them. Press Edit to change them.")
        )
    request = ProposeSheetConfig(
        name=current.name if current else _("Grades"),
        policy=reading.policy,
        not_understood=reading.not_understood,
        assumptions=_assumptions(reading, facts, text),
    )
    steps.use(propose_sheet_config, request)
    return _proposed(reading)
