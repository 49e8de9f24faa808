"""From a goal to an open lesson, and questions about the product."""

import asyncio
from typing import Annotated

from pydantic import Field

from codaro_jupyter.curriculum.model import Level
from codaro_jupyter.curriculum.planner import Plan
from codaro_jupyter.i18n import N_, _, current_language, ngettext
from codaro_jupyter.learner.rounds import REVIEW
from codaro_jupyter.schema import Model
from codaro_jupyter.search.finder import Goal
from codaro_jupyter.search.guide import Answers
from codaro_jupyter.tools.base import Lane, Risk, Skill, ToolInput, ToolOutput, tool
from codaro_jupyter.tools.context import TurnContext

Words = Annotated[str, Field(min_length=1, max_length=20_000)]


def _quoted(text: str) -> str:
    return "“" + (text if len(text) <= 80 else text[:80] + "…") + "”"


class GoalInput(ToolInput):
    goal: Words
    """What the learner wants to learn, in their own words."""

    def doing(self) -> str:
        return _("Working out what {goal} is about", goal=_quoted(self.goal))


class ResolvedGoal(Goal, ToolOutput):
    topics: list[str] = []

    def sentence(self) -> str:
        if self.declined:
            return _("Not a subject that is taught here")
        topics = ", ".join(self.topics) if len(self.topics) <= 3 else ""
        return " · ".join(filter(None, [self.label, topics])) or _("No domain fits; looking at the lessons themselves")


@tool(lane=Lane.DISCOVERY, risk=Risk.READ, label=N_("Understanding your goal"))
async def resolve_learning_goal(request: GoalInput, turn: TurnContext) -> ResolvedGoal:
    """Map a learning goal to a domain and outcomes, or decline a subject that is not taught here. The first step."""
    await asyncio.to_thread(turn.services.catalog.refresh)
    goal = await asyncio.to_thread(turn.services.finder.resolve, request.goal)
    topics = [turn.services.catalog.taxonomy.label(outcome, current_language()) for outcome in goal.outcomes]
    return ResolvedGoal(**goal.model_dump(by_alias=False), topics=topics)


class Query(ToolInput):
    query: Words

    def doing(self) -> str:
        return _("Looking for {query}", query=_quoted(self.query))


class LessonMatch(Model):
    id: str
    title: str


class Excerpt(Model):
    lesson: str
    title: str
    explanation: str
    example: str


class Matches(ToolOutput):
    matches: list[LessonMatch]
    excerpt: Excerpt | None = None
    """The card that answers the query, if one does."""
    notice: str | None = None

    def sentence(self) -> str:
        if not self.matches:
            return self.notice or _("No lesson matches")
        found = ngettext("{n} lesson found", "{n} lessons found", len(self.matches))
        return " · ".join(filter(None, [found, _("best: {title}", title=self.matches[0].title), self.notice]))


@tool(lane=Lane.DISCOVERY, risk=Risk.READ, label=N_("Searching the lessons"))
async def search_curricula(request: Query, turn: TurnContext) -> Matches:
    """Find existing lessons by their content. For a question that one of their cards answers, also gives that card."""
    finder = turn.services.finder
    found = await asyncio.to_thread(finder.search, request.query + " ", 5)
    excerpt = None
    if answer := await asyncio.to_thread(finder.answer, request.query, [match.id for match in found.matches]):
        lesson, card = answer
        excerpt = Excerpt(
            lesson=lesson.meta.title, title=card.title, explanation=card.explanation, example=card.snippet
        )
    return Matches(
        matches=[LessonMatch(id=m.id, title=m.title) for m in found.matches], excerpt=excerpt, notice=found.notice
    )


class PlanInput(GoalInput):
    level: Level | None = None
    minutes: Annotated[int, Field(gt=0)] | None = None
    """The time that the learner has in all, if they said."""

    def doing(self) -> str:
        return _("Putting lessons in order")


class MasterPlan(Plan, ToolOutput):
    def sentence(self) -> str:
        parts = []
        if self.steps:
            parts.append(ngettext("{n} lesson", "{n} lessons", len(self.steps)))
            minutes = sum(step.minutes for step in self.steps)
            hours = round(minutes / 60)
            parts.append(_("about {n} minutes", n=minutes) if minutes < 120 else _("about {n} hours", n=hours))
        if self.gaps:
            parts.append(_("no lesson yet on {topics}", topics=", ".join(self.gaps)))
        return " · ".join(parts) or _("No lesson fits")


@tool(lane=Lane.DISCOVERY, risk=Risk.WRITE, label=N_("Composing your plan"))
async def compose_master_plan(request: PlanInput, turn: TurnContext) -> MasterPlan:
    """Order existing lessons into the learner's plan, and report the topics that no lesson covers as gaps."""
    services = turn.services

    def compose() -> Plan:
        level, minutes = request.level or turn.level, request.minutes or turn.minutes
        plan = services.finder.plan(
            request.goal,
            level=level,
            minutes=minutes,
            mastery=services.record.standings(),
            finished=services.record.finished(services.catalog),
        )
        if plan.steps:
            services.study.pathway.choose(plan)
        return plan

    return MasterPlan.model_validate((await asyncio.to_thread(compose)).model_dump())


class LessonInput(ToolInput):
    lesson: Words
    """A lesson's id."""

    def doing(self) -> str:
        return _("Getting the notebook ready")

    def target(self) -> str:
        return self.lesson


class OpenedLesson(ToolOutput):
    lesson: str
    title: str
    notebook: str
    created: bool
    exercise_count: int
    packages: list[str]
    """Check these before anything runs."""
    loaded_in_editor: bool

    def sentence(self) -> str:
        state = _("new notebook") if self.created else _("your notebook, as you left it")
        return f"{self.title} · {ngettext('{n} exercise', '{n} exercises', self.exercise_count)} · {state}"


@tool(lane=Lane.DISCOVERY, risk=Risk.WRITE, label=N_("Opening the lesson"))
async def open_lesson(request: LessonInput, turn: TurnContext) -> OpenedLesson:
    """Open a lesson as a notebook, which the other tools then work on. A started notebook is reopened, never replaced."""
    path, created = await turn.services.study.open(request.lesson)
    turn.path, turn.cell_id = path, None
    notebook = await turn.services.workspace.read(path)
    lessons = turn.services.lessons.in_notebook(notebook)
    quiz = _("Today's review") if request.lesson.startswith(REVIEW) else _("Placement quiz")
    return OpenedLesson(
        lesson=request.lesson,
        title=turn.services.lessons.get(request.lesson).meta.title if notebook.lesson else quiz,
        notebook=path,
        created=created,
        exercise_count=len(turn.services.study.exercises_in(notebook)),
        packages=list(dict.fromkeys(name for lesson in lessons for name in lesson.meta.packages)),
        loaded_in_editor=await turn.services.workspace.show(path),
    )


class Passages(Answers, ToolOutput):
    def sentence(self) -> str:
        found = [passage.heading for passage in self.passages] or [_("Nothing in the manual matches")]
        return " · ".join(filter(None, [*found, self.notice]))


@tool(lane=Lane.DISCOVERY, risk=Risk.READ, label=N_("Reading the manual"))
async def search_docs(request: Query, turn: TurnContext) -> Passages:
    """Search this product's manual, knowing which view the learner has open. Cite the heading of what you use."""
    return Passages(**dict(await asyncio.to_thread(turn.services.guide.answers, request.query, turn.view)))


GOAL_DISCOVERY = Skill(
    "goal-discovery",
    ("resolve-learning-goal", "search-curricula", "compose-master-plan", "open-lesson"),
    "When [Intake] says to act, call resolve-learning-goal, search-curricula and compose-master-plan, in that "
    "order, then open-lesson with the plan's first step. If the goal is declined, say what can be learned here "
    "instead. Do not teach the topic in chat: end with two or three sentences on what is open and what to do first.",
)


GUIDE = Skill(
    "guide",
    ("search-docs",),
    "Answer questions about this product from search-docs, and name the section that you used.",
)
