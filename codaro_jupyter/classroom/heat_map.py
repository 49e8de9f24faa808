"""Mastery by learner and outcome."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from codaro_jupyter.classroom.cohort import Cohort
from codaro_jupyter.classroom.records import Evidence
from codaro_jupyter.classroom.views import ClassOutcome, HeatMap, HeatRow

MAX_OUTCOMES = 500
"""Events can name any outcome. Past this many, those that the fewest learners have are left out."""
_NO_EVIDENCE = (-1, "-", 0.0)


def heat_map(cohort: Cohort, asked: Evidence | None) -> HeatMap:
    evidence = cohort.evidence(asked)
    cells = [person.by(evidence).cells for person in cohort.people]
    places = {name: place for place, name in enumerate(cohort.titles.catalog.taxonomy.outcomes)}
    commonest = [name for name, _count in Counter(chain.from_iterable(cells)).most_common(MAX_OUTCOMES)]
    names = sorted(commonest, key=lambda name: (places.get(name, len(places)), name))
    rows = []
    for person, own in zip(cohort.people, cells, strict=True):
        line = [own.get(name, _NO_EVIDENCE) for name in names]
        percents, levels = [cell[0] for cell in line], "".join([cell[1] for cell in line])
        rows.append(HeatRow(learner=person.member.learner, name=person.member.name, percents=percents, levels=levels))
    by_percent = zip(*(row.percents for row in rows), strict=True)
    by_level = zip(*(row.levels for row in rows), strict=True)
    outcomes = [_outcome(cohort, *column) for column in zip(names, by_percent, by_level, strict=True)]
    return HeatMap(evidence=evidence, outcomes=outcomes, rows=rows)


def _outcome(cohort: Cohort, name: str, percents: Sequence[int], letters: Sequence[str]) -> ClassOutcome:
    levels = "".join(letters)
    untried = levels.count("-")
    return ClassOutcome(
        id=name,
        label=cohort.titles.outcome(name),
        mastered=levels.count("m"),
        learning=levels.count("l"),
        struggling=levels.count("s"),
        mean=round((sum(percents) + untried) / (len(levels) - untried)),
    )
