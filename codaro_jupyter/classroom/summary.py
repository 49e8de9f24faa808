"""The five-minute report: who is stuck, on what, and what to teach again."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from itertools import chain
from operator import attrgetter
from statistics import fmean

from codaro_jupyter.classroom.cohort import BOTH, WEEK, Cohort, Person
from codaro_jupyter.classroom.fold import Shown, Work
from codaro_jupyter.classroom.heat_map import heat_map
from codaro_jupyter.classroom.records import ClassScore, Evidence
from codaro_jupyter.classroom.titles import Titles
from codaro_jupyter.classroom.views import (
    AssignmentProgress,
    ClassMisconception,
    ClassReport,
    ExerciseRates,
    FailingCode,
    PassRate,
    StuckLearner,
    TeachAgain,
)

MAX_TEACH_AGAIN = 3
MAX_MISCONCEPTIONS = 10
MAX_EXAMPLES = 3
MAX_NAMES = 200
EXAMPLES_AMONG = 12
MAX_EXERCISES = 2000
MAX_EXAMPLE_CHARS = 2000
_TRIES = attrgetter("lesson", "section", "solved", "wrong")


def class_report(cohort: Cohort, asked: Evidence | None) -> ClassReport:
    people, evidence = cohort.people, cohort.evidence(asked)
    stuck = [
        stuck_on(cohort, person, works[0], len(works) - 1)
        for person in people
        if (works := person.stuck(cohort.recently))
    ]
    return ClassReport(
        info=cohort.info,
        learners=len(people),
        reporting=sum(person.reported.events > 0 for person in people),
        regraded=sum(person.regraded.events > 0 for person in people),
        as_of=cohort.as_of or None,
        active=sum(person.reported.details.last_at >= cohort.recently for person in people),
        evidence=evidence,
        stuck=sorted(stuck, key=lambda one: -one.at),
        not_started=[person.named for person in people if not person.reported.events + person.regraded.events],
        teach_again=_teach_again(cohort, evidence),
        misconceptions=_misconceptions(cohort),
        exercises=exercise_rates(cohort),
        assignments=assignment_progress(cohort, cohort.store.scores(cohort.info.id)),
    )


def stuck_on(cohort: Cohort, person: Person, work: Work, others: int = 0) -> StuckLearner:
    return StuckLearner(
        learner=person.member.learner,
        name=person.member.name,
        place=cohort.titles.place(work.lesson, work.section),
        tries=work.wrong,
        hints=work.hints,
        at=work.at,
        misconception=cohort.titles.misconception(work.misconception) if work.misconception else None,
        others=others,
    )


def _teach_again(cohort: Cohort, evidence: Evidence) -> list[TeachAgain]:
    grid, titles = heat_map(cohort, evidence), cohort.titles
    in_need = Counter({name: len(people) for name, people in cohort.in_need(evidence).items()})
    weak = [outcome for outcome in grid.outcomes if in_need[outcome.id]]
    found = []
    for outcome in sorted(weak, key=lambda outcome: (-in_need[outcome.id], outcome.mean))[:MAX_TEACH_AGAIN]:
        lesson = next((info.id for info in titles.catalog.library.teaching(outcome.id)), None)
        title = lesson and titles.lesson(lesson)
        found.append(TeachAgain(outcome=outcome, learners=in_need[outcome.id], lesson=lesson, lesson_title=title))
    return found


def _misconceptions(cohort: Cohort) -> list[ClassMisconception]:
    holders: defaultdict[str, dict[str, tuple[Person, Evidence, Shown]]] = defaultdict(dict)
    for person in cohort.people:
        showings = [(person, kind, shown) for kind in BOTH for shown in person.by(kind).misconceptions]
        for showing in sorted(showings, key=lambda showing: showing[2].at):
            holders[showing[2].id][person.member.learner] = showing
    groups = [sorted(group.values(), key=lambda showing: -showing[2].at) for group in holders.values()]
    since = (cohort.as_of or max((group[0][2].at for group in groups), default=0)) - WEEK

    def still_held(group: Sequence[tuple[Person, Evidence, Shown]], since: float = 0) -> int:
        return sum(shown.open and shown.at >= since for *_who, shown in group)

    # Repair exercises are optional, so the first weeks' misconceptions would otherwise head the list all term.
    groups.sort(key=lambda group: (-still_held(group, since), -still_held(group), -len(group), group[0][2].id))
    groups = groups[:MAX_MISCONCEPTIONS]
    attempts = cohort.store.ledger.attempts(
        [
            (cohort.stream(p.member, kind), shown.attempt)
            for group in groups
            for p, kind, shown in group[:EXAMPLES_AMONG]
        ]
    )

    def described(group: Sequence[tuple[Person, Evidence, Shown]]) -> ClassMisconception:
        examples: dict[str, FailingCode] = {}
        for person, kind, shown in group[:EXAMPLES_AMONG]:
            attempt = attempts.get((cohort.stream(person.member, kind), shown.attempt))
            if attempt and attempt.source.strip() and len(examples) < MAX_EXAMPLES:
                example = FailingCode(
                    learner=person.member.learner,
                    name=person.member.name,
                    place=cohort.titles.place(attempt.lesson, attempt.section),
                    source=attempt.source[:MAX_EXAMPLE_CHARS],
                    feedback=attempt.feedback[:MAX_EXAMPLE_CHARS],
                    evidence=kind,
                )
                examples.setdefault(example.source, example)
        latest = group[0][2]
        entry = cohort.titles.misconceptions.entries.get(latest.id)
        return ClassMisconception(
            id=latest.id,
            title=cohort.titles.misconception(latest.id, latest.title),
            explanation=entry.explanation if entry else "",
            learners=len(group),
            open=still_held(group),
            recent=still_held(group, since),
            repeated=sum(bool(shown.repeated_in) for *_who, shown in group),
            names=[person.named for person, _kind, shown in group if shown.open][:MAX_NAMES],
            examples=list(examples.values()),
        )

    return list(map(described, groups))


def _tries(people: Sequence[Person], kind: Evidence) -> Counter[tuple[str, str, bool, bool]]:
    """By lesson, section, whether it is solved, and whether with no wrong try."""
    # A large class has half a million of these, so the first count runs no Python code for each.
    works = chain.from_iterable(person.by(kind).work for person in people)
    found = Counter[tuple[str, str, bool, bool]]()
    for (lesson, section, solved, wrong), count in Counter(map(_TRIES, works)).items():
        found[lesson, section, solved, not wrong] += count
    return found


def exercise_rates(cohort: Cohort, lessons: Collection[str] | None = None) -> list[ExerciseRates]:
    """In teaching order."""
    counts = {kind: _tries(cohort.people, kind) for kind in BOTH}
    stuck = Counter((work.lesson, work.section) for person in cohort.people for work in person.stuck())

    def rate(kind: Evidence, lesson: str, section: str) -> PassRate:
        first_try = counts[kind][lesson, section, True, True]
        passed = first_try + counts[kind][lesson, section, True, False]
        return PassRate(tried=passed + counts[kind][lesson, section, False, False], passed=passed, first_try=first_try)

    tried = {
        (lesson, section)
        for kind in BOTH
        for lesson, section, solved, faultless in counts[kind]
        if (solved or not faultless) and (lessons is None or lesson in lessons)
    }
    return [
        ExerciseRates(
            place=cohort.titles.place(*key),
            reported=rate("reported", *key),
            regraded=rate("regraded", *key),
            stuck=stuck[key],
        )
        for key in sorted(tried, key=lambda key: cohort.titles.order(*key))[:MAX_EXERCISES]
    ]


def checkable(titles: Titles, lesson_id: str) -> set[str]:
    """The exercises of a lesson that a learner can pass without a person's mark."""
    lesson = titles.whole_lesson(lesson_id)
    return {task.id for task in lesson.tasks() if task.automatic} if lesson else set()


def assignment_progress(cohort: Cohort, scores: Sequence[ClassScore]) -> list[AssignmentProgress]:
    assignments = cohort.store.assignments(cohort.info.id)
    needed = {lesson: checkable(cohort.titles, lesson) for assignment in assignments for lesson in assignment.lessons}
    by_learner = {(score.learner, score.lesson): score for score in scores}
    solved: list[dict[str, int]] = []
    for person in cohort.people if assignments else []:
        counts: dict[str, int] = {}
        solved.append(counts)
        for work in person.reported.work:
            if work.lesson in needed:
                counts[work.lesson] = counts.get(work.lesson, 0) + (work.solved and work.section in needed[work.lesson])
    found = []
    for assignment in assignments:
        lessons, due = assignment.lessons, assignment.due
        total = sum(len(needed[lesson]) for lesson in lessons)
        handed_in = [
            [by_learner[key] for lesson in lessons if (key := (person.member.learner, lesson)) in by_learner]
            for person in cohort.people
        ]
        whole = [own for own in handed_in if len(own) == len(lessons)]
        shares = [sum(s.score for s in own) / most for own in whole if (most := sum(s.max_score for s in own))]
        finished = [0 < total == sum(done.get(lesson, 0) for lesson in lessons) for done in solved]
        progress = AssignmentProgress(
            assignment=assignment,
            lesson_titles=list(map(cohort.titles.lesson, lessons)),
            started=sum(bool(own or done.keys() & lessons) for own, done in zip(handed_in, solved, strict=True)),
            finished=sum(finished),
            submitted=len(whole),
            late=sum(due is not None and any((s.submitted_at or 0) > due for s in own) for own in whole),
            mean_percent=round(100 * fmean(shares), 1) if shares else None,
            waiting=[
                person.named
                for person, own, is_finished in zip(cohort.people, handed_in, finished, strict=True)
                if len(own) < len(lessons) and (assignment.graded or not is_finished)
            ],
        )
        found.append(progress)
    return found
