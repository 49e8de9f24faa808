"""What to do next."""

from codaro_jupyter.i18n import _
from codaro_jupyter.teacher.builtin.learning import prepared
from codaro_jupyter.teacher.builtin.steps import Answer, Steps, paragraphs
from codaro_jupyter.teacher.intake import Brief, suggested_goals
from codaro_jupyter.tools.discovery import LessonInput, open_lesson


async def answer(brief: Brief, steps: Steps) -> Answer:
    if (lesson := steps.turn.services.study.next_lesson()) is None:
        return Answer(_("What would you like to learn next?"), suggested_goals())
    opened = steps.once(open_lesson, LessonInput(lesson=lesson.id))
    return Answer(paragraphs(_("Next is **{title}**. It is open now.", title=opened.title), await prepared(steps)))
