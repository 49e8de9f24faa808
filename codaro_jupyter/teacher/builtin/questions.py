"""Plain questions, answered from the lessons and the manual."""

from codaro_jupyter.curriculum.cells import shorten
from codaro_jupyter.i18n import _
from codaro_jupyter.markup import paragraphs
from codaro_jupyter.teacher.builtin.cell_help import describe_variables
from codaro_jupyter.teacher.builtin.steps import Answer, Steps
from codaro_jupyter.teacher.intake import Brief, suggested_goals
from codaro_jupyter.tools.discovery import Query, search_curricula, search_docs


async def answer(brief: Brief, steps: Steps) -> Answer:
    match brief.intent.topic:
        case "cancel":
            return Answer(_("All right, I have dropped that."))
        case "thanks":
            return Answer(_("You are welcome. Keep going!"))
        case "greeting":
            text = _("Hello! Tell me what you would like to learn in Python, or ask about a cell in your notebook.")
            return Answer(text, suggested_goals())
        case "guide":
            return _from_manual(brief, steps)
    return await describe_variables(brief, steps, only_if_named=True) or _from_lessons(brief, steps)


def _from_manual(brief: Brief, steps: Steps) -> Answer:
    passages = steps.use(search_docs, Query(query=brief.text)).passages
    if not passages:
        return Answer(_("The manual says nothing about that."))
    source = _("From the manual: {heading} ({page})", heading=passages[0].heading, page=passages[0].page)
    others = [_("What does the manual say under “{heading}”?", heading=other.heading) for other in passages[1:]]
    return Answer(paragraphs(shorten(passages[0].text, 2500), f"*{source}*"), others)


def _from_lessons(brief: Brief, steps: Steps) -> Answer:
    services = steps.turn.services
    goal = services.finder.resolve(brief.text)
    in_a_lesson = services.finder.covers(brief.text)
    if not in_a_lesson and services.guide.covers(brief.text, wholly=goal.domain is not None):
        return _from_manual(brief, steps)
    taught = goal.has_topic and (in_a_lesson or not goal.declined)
    found = steps.use(search_curricula, Query(query=brief.text)) if taught else None
    if not (found and found.excerpt):
        text = _("My lessons do not answer that, and a free answer needs a model, which you can turn on in Settings.")
        offer = _(
            "Without one I can teach a topic, check an answer, give a hint, and explain a cell, an error or a variable."
        )
        return Answer(paragraphs(text, offer), suggested_goals()[:2])
    title, card = found.matches[0].title, found.excerpt
    lead = _("The nearest thing in my lessons is “{card}”, from **{title}**:", card=card.title, title=title)
    example = card.example and f"````python\n{card.example.strip()}\n````"
    return Answer(paragraphs(lead, card.explanation, example), [_("Teach me “{title}”, hands-on", title=title)])
