"""One learner as their teacher sees them, and as they can see themselves; and finding learners."""

from collections.abc import Iterator

from codaro_jupyter.classroom.classes import LearnerSearch
from codaro_jupyter.classroom.cohort import BOTH, Cohort, Person
from codaro_jupyter.classroom.matching import folded
from codaro_jupyter.classroom.records import Evidence
from codaro_jupyter.classroom.summary import MAX_EXAMPLE_CHARS, assignment_progress, stuck_on
from codaro_jupyter.classroom.views import (
    LearnerDetail,
    LearnerLine,
    LearnerList,
    LearnerMisconception,
    LearnerOutcome,
    LearnerScore,
    StuckLearner,
    TimelineItem,
)
from codaro_jupyter.store.events import Attempted, Diagnosed, HintTaken, LessonOpened, SolutionShown

TIMELINE_EVENTS = 300
STUCK_WITH_CODE = 3


def learner_detail(cohort: Cohort) -> LearnerDetail:
    """Of a cohort of one."""
    [person], titles = cohort.people, cohort.titles
    scores = cohort.store.scores(cohort.info.id, person.member.learner)
    showings = sorted((s for kind in BOTH for s in person.by(kind).misconceptions), key=lambda shown: shown.at)
    misconceptions = [
        LearnerMisconception(
            id=shown.id,
            title=titles.misconception(shown.id, shown.title),
            place=titles.place(shown.lesson, shown.section),
            at=shown.at,
            open=shown.open,
            repeated=bool(shown.repeated_in),
        )
        for shown in {shown.id: shown for shown in showings}.values()
    ]
    timeline = [item for kind in BOTH for item in _timeline(cohort, person, kind)]
    return LearnerDetail(
        info=cohort.info,
        member=person.member,
        last_at=person.last_at or None,
        solved=_solved(person),
        stuck=_stuck(cohort, person),
        outcomes=_outcomes(cohort, person),
        misconceptions=sorted(misconceptions, key=lambda one: (not one.open, -one.at)),
        scores=[LearnerScore(**dict(score), lesson_title=titles.lesson(score.lesson)) for score in scores],
        assignments=assignment_progress(cohort, scores),
        timeline=sorted(timeline, key=lambda item: item.at)[::-1],
    )


def _stuck(cohort: Cohort, person: Person) -> list[StuckLearner]:
    works, stream = person.stuck(), cohort.stream(person.member, "reported")
    attempts = cohort.store.ledger.attempts([(stream, work.attempt) for work in works[:STUCK_WITH_CODE]])
    found = [stuck_on(cohort, person, work) for work in works]
    for one, work in zip(found, works, strict=True):
        if attempt := attempts.get((stream, work.attempt)):
            one.source = attempt.source[:MAX_EXAMPLE_CHARS]
    return found


def _solved(person: Person) -> int:
    return len({(work.lesson, work.section) for kind in BOTH for work in person.by(kind).work if work.solved})


def _outcomes(cohort: Cohort, person: Person) -> list[LearnerOutcome]:
    reported, regraded = person.reported.cells, person.regraded.cells
    either = regraded | reported
    ordered = dict.fromkeys([*filter(either.__contains__, cohort.titles.catalog.taxonomy.outcomes), *sorted(either)])
    return [
        LearnerOutcome(
            id=name,
            label=cohort.titles.outcome(name),
            reported=reported[name].percent if name in reported else None,
            regraded=regraded[name].percent if name in regraded else None,
            level=either[name].level,
        )
        for name in ordered
    ]


def _timeline(cohort: Cohort, person: Person, evidence: Evidence) -> Iterator[TimelineItem]:
    titles, events = cohort.titles, cohort.store.ledger.events(cohort.stream(person.member, evidence), TIMELINE_EVENTS)
    diagnoses = {e.attempt: e.matches[0] for e in events if isinstance(e, Diagnosed) and e.matches}
    for event in events:
        match event:
            case Attempted():
                named = diagnoses.get(event.id)
                found = named.id if named else next(iter(event.misconceptions), None)
                yield TimelineItem(
                    at=event.at,
                    kind="attempt",
                    evidence=evidence,
                    place=titles.place(event.lesson, event.section),
                    verdict=event.verdict,
                    source=event.source,
                    feedback=event.feedback,
                    misconception=found and titles.misconception(found, named.title if named else ""),
                )
            case HintTaken() | SolutionShown():
                place, is_hint = titles.place(event.lesson, event.section), isinstance(event, HintTaken)
                yield TimelineItem(at=event.at, kind="hint" if is_hint else "solution", evidence=evidence, place=place)
            case LessonOpened():
                yield TimelineItem(at=event.at, kind="opened", evidence=evidence, place=titles.place(event.lesson, ""))


def find_learners(cohort: Cohort, search: LearnerSearch) -> LearnerList:
    wanted, evidence, lines = folded(search.text), cohort.evidence(None), []
    for person in cohort.people:
        member = person.member
        if any(wanted in folded(text) for text in (member.name, member.login, member.email, member.section)):
            levels = [cell.level for cell in person.by(evidence).cells.values()]
            stuck = next(iter(person.stuck(cohort.recently)), None)
            line = LearnerLine(
                learner=member.learner,
                name=member.name,
                last_at=person.last_at or None,
                solved=_solved(person),
                mastered=levels.count("m"),
                struggling=levels.count("s"),
                stuck_on=stuck and cohort.titles.place(stuck.lesson, stuck.section),
                tries=stuck.wrong if stuck else 0,
            )
            lines.append(line)
    match search.status:
        case "stuck":
            lines = sorted((line for line in lines if line.stuck_on), key=lambda line: -line.tries)
        case "struggling":
            lines = sorted((line for line in lines if line.struggling), key=lambda line: -line.struggling)
        case "inactive":
            idle = [line for line in lines if (line.last_at or 0) < cohort.recently]
            lines = sorted(idle, key=lambda line: line.last_at or 0)
        case "ahead":
            lines = sorted((line for line in lines if line.solved), key=lambda line: (-line.mastered, -line.solved))
    return LearnerList(total=len(lines), learners=lines[: search.limit])
