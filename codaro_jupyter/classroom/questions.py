"""Narrower questions about a class: one outcome, its activity, and its scores for the gradebook."""

import re
from collections import Counter
from datetime import date, timedelta

from codaro_jupyter.classroom.classes import ActivityQuery, OutcomeQuery
from codaro_jupyter.classroom.cohort import Cohort
from codaro_jupyter.classroom.heat_map import heat_map
from codaro_jupyter.classroom.ledger import REPORTED
from codaro_jupyter.classroom.records import ClassInfo
from codaro_jupyter.classroom.store import ClassStore
from codaro_jupyter.classroom.summary import checkable, exercise_rates
from codaro_jupyter.classroom.titles import Titles
from codaro_jupyter.classroom.views import (
    ActiveDay,
    ClassActivity,
    ClassOutcome,
    ClassScores,
    LearnerName,
    LessonColumn,
    OutcomeReport,
    hardest,
)
from codaro_jupyter.errors import NotFoundError
from codaro_jupyter.i18n import _

DAY = 86400
EXACT = 1000


def outcome_report(cohort: Cohort, query: OutcomeQuery) -> OutcomeReport:
    grid = heat_map(cohort, query.evidence)
    fits = [_fit(cohort, outcome, query.outcome) for outcome in grid.outcomes]
    if max(fits, default=0) < EXACT and (named := _outcomes_of_title(cohort, query.outcome)):
        fits = [outcome.id in named for outcome in grid.outcomes]
    if not any(fits):
        known = ", ".join(outcome.label for outcome in grid.outcomes[-12:]) or _("nothing yet")
        raise NotFoundError(
            _(
                "Nobody in this class has worked on {topic}. They have worked on: {known}.",
                topic=query.outcome,
                known=known,
            )
        )
    column = fits.index(max(fits))
    outcome = grid.outcomes[column]
    in_need = {person.member.learner for person in cohort.in_need(grid.evidence).get(outcome.id, [])}
    struggling = sorted((row for row in grid.rows if row.learner in in_need), key=lambda row: row.percents[column])
    rates = exercise_rates(cohort, {info.id for info in cohort.titles.catalog.library.teaching(outcome.id)})
    return OutcomeReport(
        evidence=grid.evidence,
        outcome=outcome,
        not_tried=len(grid.rows) - outcome.mastered - outcome.learning - outcome.struggling,
        need_help=len(struggling),
        struggling=[LearnerName(learner=row.learner, name=row.name) for row in struggling],
        exercises=hardest(rates, grid.evidence),
    )


def _fit(cohort: Cohort, outcome: ClassOutcome, text: str) -> int:
    """The length of the longest of the outcome's names that the text has, with a bonus for being nothing else."""
    known = cohort.titles.catalog.taxonomy.outcomes.get(outcome.id)
    names = [outcome.id, outcome.id.rpartition(".")[2], outcome.label]
    names += [*known.label.values(), *known.words, *known.hints] if known else []
    asked = _words(text)
    # Korean particles follow a word with no space.
    found = [name for name in map(_words, names) if name and re.search(rf"\b{re.escape(name)}(?![a-z])", asked)]
    return max(
        (len(name) + EXACT * (name == asked) for name in found),
        default=int(f" {asked} " in f" {_words(outcome.label)} "),
    )


def _outcomes_of_title(cohort: Cohort, text: str) -> set[str]:
    """Of the exercise or lesson that has this title."""
    places = (one.place for one in exercise_rates(cohort))
    named = (place for place in places if _words(text) in (_words(place.title), _words(place.lesson_title)))
    return {name for place in named for name in cohort.titles.outcomes_of(place.lesson, place.section)}


def _words(text: str) -> str:
    return " ".join(word.removesuffix("s") for word in re.findall(r"\w+", text.casefold()))


def class_activity(cohort: Cohort, query: ActivityQuery) -> ClassActivity:
    offset = query.utc_offset_minutes * 60
    last = int((cohort.as_of + offset) // DAY)
    first = last - query.days + 1
    counts = """
        SELECT day, count(DISTINCT learner), count(verdict), count(*) FILTER (verdict = 'pass'),
            count(*) FILTER (kind = 'hintTaken')
        FROM (SELECT floor((moment + ?) / 86400)::INTEGER AS day, * FROM events WHERE class_id = ?)
        WHERE day BETWEEN ? AND ? AND learner IN (SELECT learner FROM members WHERE class_id = ?)
        GROUP BY ROLLUP (day)
    """
    rows = cohort.store.database.rows(counts, offset, REPORTED, first, last, cohort.info.id)
    found = {day: numbers for day, *numbers in rows}
    days = []
    for day in range(first, last + 1) if cohort.as_of else ():
        learners, attempts, passes, hints = found.get(day, (0, 0, 0, 0))
        name = (date(1970, 1, 1) + timedelta(day)).isoformat()
        days.append(ActiveDay(day=name, learners=learners, attempts=attempts, passes=passes, hints=hints))
    return ClassActivity(learners=len(cohort.people), active=found.get(None, [0])[0], days=days)


def class_scores(store: ClassStore, titles: Titles, info: ClassInfo, *, with_solved: bool) -> ClassScores:
    members, assignments, scores = store.members(info.id), store.assignments(info.id), store.scores(info.id)
    maxima = {score.lesson: score.max_score for score in sorted(scores, key=lambda score: score.graded_at)}
    assigned = [lesson for assignment in assignments for lesson in assignment.lessons]
    needed = {id_: checkable(titles, id_) for id_ in [*assigned, *sorted(maxima, key=titles.order)]}

    def column(lesson_id: str) -> LessonColumn:
        lesson = titles.whole_lesson(lesson_id)
        return LessonColumn(
            id=lesson_id,
            title=titles.lesson(lesson_id),
            max_score=maxima.get(lesson_id, lesson.max_points() if lesson else None),
            exercises=len(needed[lesson_id]),
        )

    solved = {
        person.member.learner: dict(
            Counter(w.lesson for w in person.reported.work if w.solved and w.section in needed.get(w.lesson, ()))
        )
        for person in (Cohort(store, titles, info, members).people if with_solved else [])
    }
    return ClassScores(
        info=info,
        members=members,
        assignments=assignments,
        lessons=list(map(column, needed)),
        scores=scores,
        solved=solved,
    )
