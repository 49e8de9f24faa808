"""Small talk, and plain questions answered from the lessons and the manual."""

from codaro_jupyter.curriculum.cells import shorten
from codaro_jupyter.i18n import _, current_language
from codaro_jupyter.markup import paragraphs
from codaro_jupyter.teacher.builtin.cell_help import describe_variables
from codaro_jupyter.teacher.builtin.steps import Answer, Steps
from codaro_jupyter.teacher.intake import Brief, suggested_goals
from codaro_jupyter.tools.discovery import Query, search_curricula, search_docs


async def answer(brief: Brief, steps: Steps) -> Answer:
    if brief.intent.topic == "guide":
        return _from_manual(brief, steps)
    return (
        _small_talk(brief, in_a_notebook=steps.turn.path is not None)
        or await describe_variables(brief, steps, only_if_named=True)
        or _from_lessons(brief, steps)
    )


def _offer() -> str:
    return _(
        "Without one I can teach a topic, check an answer, give a hint, and explain a cell, an error or a variable."
    )


def _small_talk(brief: Brief, *, in_a_notebook: bool) -> Answer | None:
    match brief.intent.topic:
        case "cancel":
            return Answer(_("All right, I have dropped that."))
        case "thanks":
            return Answer(_("You are welcome. Keep going!"))
        case "okay":
            return Answer(_("Good. Ask whenever you need me."), [_("What's next?")])
        case "goodbye":
            return Answer(_("See you! Your progress is kept, so ask me what's next when you come back."))
        case "greeting":
            text = _("Hello! Tell me what you would like to learn in Python, or ask about a cell in your notebook.")
            return Answer(text, suggested_goals())
        case "teacher":
            text = _(
                "I am the built-in Python teacher. I follow rules and lessons, with no AI model unless you turn one on in Settings."
            )
            return Answer(paragraphs(text, _offer()), suggested_goals())
        case "discouraged":
            text = _("I am sorry that this is hard going. Everyone who programs gets stuck. Let's take one small step.")
            steps = [_("Give me a hint"), _("Explain this cell"), _("Show me the solution")]
            return Answer(text, steps if in_a_notebook else suggested_goals()[:2])
        case "commission":
            text = _("Writing a program for you needs a model, which you can turn on in Settings.")
            return Answer(paragraphs(text, _("I can teach you to write your own.")), suggested_goals())
    return None


def _from_manual(brief: Brief, steps: Steps) -> Answer:
    passages = steps.use(search_docs, Query(query=brief.text)).passages
    if not passages:
        return Answer(_("The manual says nothing about that."))
    source = _("From the manual: {heading} ({page})", heading=passages[0].heading, page=passages[0].page)
    others = [_("What does the manual say under “{heading}”?", heading=other.heading) for other in passages[1:]]
    return Answer(paragraphs(shorten(passages[0].text, 2500), f"*{source}*"), others)


def _from_lessons(brief: Brief, steps: Steps) -> Answer:
    finder = steps.turn.services.finder
    found = None if finder.is_elsewhere(brief.text) else steps.use(search_curricula, Query(query=brief.text))
    if found and (card := found.excerpt):
        lead = _("The nearest thing in my lessons is “{card}”, from **{title}**:", card=card.title, title=card.lesson)
        example = card.example and f"````python\n{card.example.strip()}\n````"
        return Answer(
            paragraphs(lead, card.explanation, example), [_("Teach me “{title}”, hands-on", title=card.lesson)]
        )
    text = _("My lessons do not answer that, and a free answer needs a model, which you can turn on in Settings.")
    # A lesson that shares a word with the question is worth naming only if it also teaches what was asked about.
    wanted, catalog = set(finder.resolve(brief.text).outcomes), steps.turn.services.catalog
    infos = [catalog.info(match.id) for match in (found.matches[:2] if found else [])]
    if titles := [info.title_in(current_language()) for info in infos if info and wanted & set(info.outcomes)]:
        nearest = paragraphs(text, _("The nearest lessons are:"), "\n".join(f"- {title}" for title in titles))
        return Answer(nearest, [_("Teach me “{title}”, hands-on", title=title) for title in titles])
    return Answer(paragraphs(text, _offer()), suggested_goals()[:2])
