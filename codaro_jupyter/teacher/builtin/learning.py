"""A learning request, from the goal to an open lesson."""

from codaro_jupyter.i18n import _, current_language, ngettext
from codaro_jupyter.markup import paragraphs
from codaro_jupyter.teacher.builtin.steps import Answer, Failed, Steps
from codaro_jupyter.teacher.intake import Brief, suggested_goals
from codaro_jupyter.tools.context import TurnContext
from codaro_jupyter.tools.discovery import (
    GoalInput,
    LessonInput,
    MasterPlan,
    PlanInput,
    Query,
    compose_master_plan,
    open_lesson,
    resolve_learning_goal,
    search_curricula,
)
from codaro_jupyter.tools.packages import packages_check
from codaro_jupyter.tools.writing import write_curriculum_yaml


def left_undone(turn: TurnContext) -> bool:
    """Whether a learning request still lacks its plan, its notebook or its packages."""
    goal, plan = turn.result_of(resolve_learning_goal), turn.result_of(compose_master_plan)
    if goal and goal.declined:
        return False
    if opened := turn.result_of(write_curriculum_yaml) or turn.result_of(open_lesson):
        return bool(opened.packages) and not turn.called(packages_check)
    return plan is None or bool(plan.steps or plan.gaps)


async def answer(brief: Brief, steps: Steps) -> Answer:
    turn, text = steps.turn, brief.goal or brief.text
    goal = steps.once(resolve_learning_goal, GoalInput(goal=text))
    if goal.declined:
        taxonomy = turn.services.catalog.taxonomy
        subjects = ", ".join(taxonomy.label(domain, current_language()) for domain in taxonomy.domains)
        return Answer(
            _("That is not something I teach. I teach Python: {subjects}.", subjects=subjects), suggested_goals()
        )
    steps.once(search_curricula, Query(query=text))
    plan = steps.once(compose_master_plan, PlanInput(goal=text))
    if turn.result_of(write_curriculum_yaml):
        return Answer(await prepared(steps) or _("The lesson's libraries are ready."))
    gap = _gap(plan, has_model=turn.host.provider("authoring") is not None)
    first = plan.steps[0].id if plan.steps else plan.nearest[0].id if plan.nearest else None
    chips = [_("Teach me “{title}”, hands-on", title=lesson.title) for lesson in plan.nearest] if plan.gaps else []
    if first is None or not plan.steps:
        return Answer(
            gap or _("I found no lesson for that. Try other words, or pick a goal."), chips or suggested_goals()
        )
    opened = steps.once(open_lesson, LessonInput(lesson=first))
    problem = await prepared(steps)
    if opened.created:
        start = _(
            "I opened **{title}** for you. Run each example, then write your own answer below it; I check it each time you run it.",
            title=opened.title,
        )
    else:
        start = _("I reopened **{title}**, with your work as you left it.", title=opened.title)
    rest = [step.title for step in plan.steps[1:]]
    onward = (
        ngettext(
            "After it comes {titles}.",
            "After it come {n} more lessons, starting with {titles}.",
            len(rest),
            titles=f"**{rest[0]}**",
        )
        if rest
        else ""
    )
    later = (
        _(
            "With more time, we can go on to {titles}.",
            titles=", ".join(f"**{lesson.title}**" for lesson in plan.later[-2:]),
        )
        if plan.later
        else ""
    )
    return Answer(paragraphs(gap, start, f"{onward} {later}".strip(), problem), chips)


async def prepared(steps: Steps) -> str | None:
    """Make the notebook's packages ready; if that fails, the lesson is still open, and this says what is wrong."""
    try:
        await steps.preflight()
    except Failed as failure:
        return _("Its libraries are not ready yet. {reason}", reason=failure)
    return None


def _gap(plan: MasterPlan, *, has_model: bool) -> str | None:
    if not plan.gaps:
        return None
    sentence = _("There is no lesson on {topics} yet.", topics=", ".join(plan.gaps))
    if not has_model:
        sentence += " " + _("Writing a new one needs a model, which you can turn on in Settings.")
    nearest = "\n".join(f"- {lesson.title}" for lesson in plan.nearest)
    return paragraphs(sentence, nearest and _("The nearest lessons are:"), nearest)
