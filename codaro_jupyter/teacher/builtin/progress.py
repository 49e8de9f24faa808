"""How the learner is doing, what to do next, review and placement."""

import asyncio

from codaro_jupyter.i18n import _
from codaro_jupyter.learner.progress import progress_report, report_markdown
from codaro_jupyter.learner.quizzes import TODAYS_REVIEW
from codaro_jupyter.learner.rounds import PLACEMENT
from codaro_jupyter.markup import paragraphs
from codaro_jupyter.teacher.builtin.learning import prepared
from codaro_jupyter.teacher.builtin.steps import Answer, Steps
from codaro_jupyter.teacher.intake import Brief, suggested_goals
from codaro_jupyter.teacher.requests import says
from codaro_jupyter.tools.diagnosis import ReadLearnerState, SuggestNextStep, read_learner_state, suggest_next_step
from codaro_jupyter.tools.discovery import LessonInput, open_lesson


async def answer(brief: Brief, steps: Steps) -> Answer:
    match brief.intent.topic:
        case "progress":
            return await _progress(steps)
        case "review":
            return await _review(steps)
        case "placement":
            return await _placement(brief, steps)
    step = steps.once(suggest_next_step, SuggestNextStep())
    if step.lesson is None:
        return Answer(step.reason, suggested_goals())
    opened = steps.once(open_lesson, LessonInput(lesson=step.lesson))
    return Answer(
        paragraphs(_("Next is **{title}**. It is open now.", title=opened.title), step.reason, await prepared(steps))
    )


async def _progress(steps: Steps) -> Answer:
    state = steps.once(read_learner_state, ReadLearnerState())
    report = await asyncio.to_thread(progress_report, steps.turn.services.study)
    chips = [_("What's next?"), *[_("Review")] * any(review.due for review in state.reviews)]
    return Answer(report_markdown(report), chips if state.outcomes else [*suggested_goals(), _("Placement quiz")])


async def _review(steps: Steps) -> Answer:
    due = [review.label for review in steps.once(read_learner_state, ReadLearnerState()).reviews if review.due]
    if not due:
        return Answer(steps.turn.services.study.quizzes.nothing_due(), [_("What's next?")])
    steps.once(open_lesson, LessonInput(lesson=TODAYS_REVIEW))
    return Answer(paragraphs(_("Today's review is open. Due: {topics}.", topics=", ".join(due)), await prepared(steps)))


async def _placement(brief: Brief, steps: Steps) -> Answer:
    goal = await asyncio.to_thread(steps.turn.services.finder.resolve, brief.text)
    # "Test my level" is not about the topic of testing.
    named = goal.domain if says(r"\b(in|on|for)\b", brief.text) else None
    steps.once(open_lesson, LessonInput(lesson=PLACEMENT + (named or "")))
    said = _(
        "Your placement quiz is open. Solve what you can without hints and skip the rest. Then ask me what's next."
    )
    return Answer(paragraphs(said, await prepared(steps)), [_("What's next?")])
