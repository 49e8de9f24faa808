"""The schedule assistant with no model: common phrases, a repair, and what is next."""

from codaro_jupyter.i18n import _
from codaro_jupyter.learner.schedule.phrases import read_request
from codaro_jupyter.learner.schedule.wording import day_text
from codaro_jupyter.markup import literal, paragraphs
from codaro_jupyter.teacher.builtin.steps import Answer, Steps, left_out
from codaro_jupyter.teacher.intake import Brief
from codaro_jupyter.teacher.requests import says
from codaro_jupyter.tools.schedule import (
    Proposed,
    ProposeSchedule,
    ReadSchedule,
    RepairSchedule,
    ScheduleFacts,
    propose_schedule,
    read_schedule,
    repair_schedule,
)

_REPAIR = r"\b(missed|behind|catch (me )?up|repair|fix|reschedule)\b|놓쳤|밀렸|밀린|빠졌|못 ?했|복구|다시 (짜|잡)"
_NEXT = r"\b(what|when|show)\b.*\b(today|next|schedule|week|finish)\b|(오늘|다음|일정).*(뭐|무엇|보여|알려)"
_BUTTON = r"\b(approve|save|export|ics|calendar)\b|^(yes|ok|okay)\W*$|승인|저장|내보내|캘린더"


async def answer(brief: Brief, steps: Steps) -> Answer:
    facts = steps.once(read_schedule, ReadSchedule())
    reading = read_request(brief.text, facts.today, facts.constraints)
    if reading.constraints:
        request = ProposeSchedule(constraints=reading.constraints, not_understood=reading.not_understood)
        return Answer(paragraphs(left_out(reading.not_understood), _outcome(steps.use(propose_schedule, request))))
    if says(_REPAIR, brief.text):
        rest = [clause for clause in reading.not_understood if not says(_REPAIR, clause)]
        return Answer(paragraphs(left_out(rest), _outcome(steps.use(repair_schedule, RepairSchedule()))))
    if says(_BUTTON, brief.text):
        return Answer(_("That is your click: press Approve under a proposal, and Export under an approved schedule."))
    if says(_NEXT, brief.text):
        return Answer(_coming(facts))
    example = _("Try “30 minutes on weekdays, never Thursday, done by April”, or use the form.")
    return Answer(paragraphs(left_out(reading.not_understood or [brief.text]), example))


def _outcome(result: Proposed) -> str:
    if result.conflict is None:
        return _("Check what I understood and the preview. Nothing is saved until you press Approve.")
    if not result.conflict.fixes:
        return _("That does not fit, and no single change is enough. Give it more time, or choose a shorter plan.")
    return _(
        "That does not fit. The smallest change that would do: {change}.",
        change=literal(result.conflict.fixes[0].text),
    )


def _coming(facts: ScheduleFacts) -> str:
    if facts.approved is None:
        return _("You have no schedule yet. Say when you can study, and I will propose one.")
    sessions = [session for session in facts.coming if session.day == facts.coming[0].day]
    lines = [_("- {title}, {n} minutes", title=literal(session.title), n=session.minutes) for session in sessions]
    lead = _("Next, on {day}:", day=day_text(sessions[0].day)) if sessions else None
    return paragraphs(" ".join(facts.outdated), lead, "\n".join(lines), facts.approved)
