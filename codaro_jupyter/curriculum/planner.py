"""Order lessons into a plan for one goal and one learner."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from codaro_jupyter.curriculum.library import Library
from codaro_jupyter.curriculum.model import Level
from codaro_jupyter.curriculum.summary import LessonInfo
from codaro_jupyter.i18n import _, current_language
from codaro_jupyter.schema import Model

BASICS = "python-basics"
MASTERED = 0.8
SURE = 0.5
"""The confidence from which a high mastery is believed."""
WEAK_MASTERY = 0.3
WEAK_CONFIDENCE = 0.2
MAX_DOMAIN_LESSONS = 30
MAX_NEAREST = 3


@dataclass(frozen=True)
class Standing:
    mastery: float
    confidence: float

    @property
    def mastered(self) -> bool:
        return self.mastery >= MASTERED and self.confidence >= SURE

    @property
    def weak(self) -> bool:
        return self.mastery < WEAK_MASTERY or self.confidence < WEAK_CONFIDENCE


class LessonRef(Model):
    id: str
    title: str


class PlanStep(LessonRef):
    reason: str
    minutes: int
    learner_mastery: float | None = None
    learner_confidence: float | None = None


class Plan(Model):
    goal: str
    domain: str | None = None
    steps: list[PlanStep] = []
    gaps: list[str] = []
    """Topics that were asked for and that no lesson covers."""
    dynamic_gaps: list[str] = []
    """Outcomes on the way that have a lesson, and on which the learner's record is weak."""
    nearest: list[LessonRef] = []
    """Lessons to offer in place of a gap."""
    later: list[LessonRef] = []
    """The rest of the way, which the time budget left out."""


@dataclass(frozen=True)
class Aim:
    """What a goal asks for."""

    text: str
    domain: str | None = None
    outcomes: Sequence[str] = ()
    lessons: Sequence[str] = ()
    gaps: Sequence[str] = ()
    whole_domain: bool = False
    known: Collection[str] = ()
    """Outcomes that the learner says they have."""


def compose_plan(
    aim: Aim,
    library: Library,
    *,
    matches: Sequence[str] = (),
    level: Level | None = None,
    minutes: int | None = None,
    mastery: Mapping[str, Standing] = {},
    finished: Collection[str] = (),
) -> Plan:
    """`matches` holds the ids of the lessons that a search for the goal found, best first."""
    language = current_language()
    asked, untaught = _asked_for(aim, library, matches)
    route = _Route(library, asked, level, mastery, finished, aim.known)
    for info, _reason in asked.values():
        route.add(info)
    steps = route.steps
    if asked and not steps:
        last = list(asked.values())[-1 if aim.whole_domain else 0][0]
        steps = [
            route.step(last, _("You have been through this already. It is here so that you can go over it again."))
        ]
    count = _fitting(steps, minutes)
    # Groundwork for a lesson that the time leaves out can wait with it.
    count = max((n for n, step in enumerate(steps[:count], 1) if step.id in asked), default=count)
    gaps = list(dict.fromkeys([*aim.gaps, *(library.taxonomy.label(id_, language) for id_ in untaught)]))
    near = [*matches, *(info.id for info in library.in_domain(aim.domain or ""))] if gaps else []
    return Plan(
        goal=aim.text,
        domain=aim.domain,
        steps=steps[:count],
        gaps=gaps,
        dynamic_gaps=[outcome for outcome in route.outcomes if outcome in mastery and mastery[outcome].weak],
        nearest=[
            LessonRef(id=id_, title=library.lessons[id_].title_in(language))
            for id_ in list(dict.fromkeys(near))[:MAX_NEAREST]
        ],
        later=[LessonRef(id=step.id, title=step.title) for step in steps[count:]],
    )


def _fitting(steps: list[PlanStep], minutes: int | None) -> int:
    """How many steps fit in the time. The first always stays, since a part of it is better than nothing."""
    total = 0
    for count, step in enumerate(steps):
        total += step.minutes
        if minutes is not None and total > minutes:
            return max(count, 1)
    return len(steps)


def _asked_for(
    aim: Aim, library: Library, matches: Sequence[str]
) -> tuple[dict[str, tuple[LessonInfo, str]], list[str]]:
    """The lessons that the goal itself calls for, each with the reason; and the subjects that have no lesson."""
    language, label = current_language(), library.taxonomy.label
    rank = {id_: place for place, id_ in enumerate(matches)}
    asked: dict[str, tuple[LessonInfo, str]] = {}
    untaught = []
    if aim.whole_domain and aim.domain:
        name = label(aim.domain, language)
        for info in _course(library.in_domain(aim.domain)):
            if info.project:
                asked[info.id] = info, _("This project puts together what you learned in {domain}.", domain=name)
            else:
                topics = ", ".join(label(id_, language) for id_ in info.outcomes) or info.title_in(language)
                asked[info.id] = info, _("This part of {domain} covers: {topics}.", domain=name, topics=topics)
        if not asked and not aim.lessons:
            untaught.append(aim.domain)
    for outcome in aim.outcomes:
        if teaching := library.teaching(outcome):
            info = min(teaching, key=lambda info: (info.project, info.personal, rank.get(info.id, len(rank))))
            asked.setdefault(info.id, (info, _("You asked for this topic: {topic}.", topic=label(outcome, language))))
        elif not aim.lessons:
            untaught.append(outcome)
    for lesson_id in aim.lessons:
        asked.setdefault(lesson_id, (library.lessons[lesson_id], _("This lesson is about what you asked for.")))
    return dict(sorted(asked.items(), key=lambda item: item[1][0].project)), untaught


def _course(lessons: list[LessonInfo]) -> list[LessonInfo]:
    """A domain's lessons; of a very large domain, the first that each bring a new outcome, and one project."""
    if len(lessons) <= MAX_DOMAIN_LESSONS:
        return lessons
    course, covered = [], set[str]()
    for info in lessons:
        if not info.project and not (info.outcomes and covered.issuperset(info.outcomes)):
            course.append(info)
            covered.update(info.outcomes)
    return course[: MAX_DOMAIN_LESSONS - 1] + [info for info in lessons if info.project][:1]


class _Route:
    """Collects steps, each after those that it needs."""

    def __init__(
        self,
        library: Library,
        asked: Mapping[str, tuple[LessonInfo, str]],
        level: Level | None,
        mastery: Mapping[str, Standing],
        finished: Collection[str],
        known: Collection[str],
    ) -> None:
        self._library, self._asked, self._level, self._mastery = library, asked, level, mastery
        self._finished = set(finished)
        self._learned = {id_ for id_, standing in mastery.items() if standing.mastered}
        done = [library.lessons[id_] for id_ in finished if id_ in library.lessons]
        self._met = self._learned.union(known, *(info.outcomes for info in done))
        self._visited: set[str] = set()
        self.steps: list[PlanStep] = []
        self.outcomes: dict[str, None] = {}

    def add(self, lesson: LessonInfo) -> None:
        """Add the lesson after what it needs, and that in teaching order as far as prerequisites allow."""
        added: dict[str, tuple[int, PlanStep]] = {}
        # A stack and not recursion, because one course may chain thousands of lessons.
        stack = [(lesson, "", self._before(lesson))] if self._enter(lesson) else []
        while stack:
            info, reason, before = stack[-1]
            if needed := next((other for other in before if self._enter(other)), None):
                reason = _("“{lesson}” builds on this.", lesson=info.title_in(current_language()))
                stack.append((needed, reason, self._before(needed)))
                continue
            stack.pop()
            place = max([self._library.place[info.id], *(added[other.id][0] for other in before if other.id in added)])
            added[info.id] = place, self.step(info, self._asked[info.id][1] if info.id in self._asked else reason)
        self.steps += [step for _place, step in sorted(added.values(), key=lambda item: item[0])]

    def step(self, info: LessonInfo, reason: str) -> PlanStep:
        known = [self._mastery[outcome] for outcome in info.outcomes if outcome in self._mastery]
        return PlanStep(
            id=info.id,
            title=info.title_in(current_language()),
            reason=reason,
            minutes=info.minutes,
            learner_mastery=round(fmean(standing.mastery for standing in known), 3) if known else None,
            learner_confidence=round(fmean(standing.confidence for standing in known), 3) if known else None,
        )

    def _enter(self, info: LessonInfo) -> bool:
        """Whether the lesson still has to be planned. Each is entered once, which also ends any circle."""
        if info.id in self._visited:
            return False
        self._visited.add(info.id)
        self.outcomes |= dict.fromkeys(info.outcomes)
        return not (info.id in self._finished or (info.outcomes and self._learned.issuperset(info.outcomes)))

    def _before(self, info: LessonInfo) -> list[LessonInfo]:
        library, needed = self._library, []
        for outcome in library.needs(info):
            self.outcomes[outcome] = None
            teaching = library.teaching(outcome)
            if outcome in self._met or not teaching:
                continue
            # A lesson that needs its own outcome continues the first lesson on it.
            planned = (other for other in teaching if other.id in self._asked and outcome not in info.outcomes)
            teacher = next((other for other in planned if outcome not in other.prerequisites), teaching[0])
            if teacher.id in self._asked or not self._presumed(teacher, outcome):
                needed.append(teacher)
        return needed

    def _presumed(self, info: LessonInfo, outcome: str) -> bool:
        """Whether the learner's level lets them skip a prerequisite. Their own record outweighs what they say."""
        if self._level in (None, "beginner"):
            return False
        if outcome in self._mastery and self._mastery[outcome].mastery < WEAK_MASTERY:
            return False
        return info.domain == BASICS or (self._level == "advanced" and info.level == "beginner")
