"""The weakness audit: lessons in which learners repeat a misconception or stall. It holds counts, and no name or code."""

from collections import Counter

from codaro_jupyter.classroom.cohort import BOTH, Cohort
from codaro_jupyter.classroom.views import AuditFinding, LessonAudit, WeaknessAudit

SMALLEST_GROUP = 5
"""A lesson that fewer learners took, and a finding about fewer, is not shown."""
GIVEN_UP_SECONDS = 86400


def weakness_audit(cohort: Cohort) -> WeaknessAudit:
    took: Counter[str] = Counter()
    repeated: Counter[tuple[str, str]] = Counter()
    stalled: Counter[tuple[str, str]] = Counter()
    for person in cohort.people:
        works = [work for kind in BOTH for work in person.by(kind).work if work.tried]
        shown = [one for kind in BOTH for one in person.by(kind).misconceptions]
        took.update({work.lesson for work in works})
        repeated.update({(lesson, one.id) for one in shown for lesson in one.repeated_in})
        left = {(w.lesson, w.section) for w in works if w.stuck or w.at < cohort.as_of - GIVEN_UP_SECONDS}
        left |= {(work.lesson, work.section) for work in person.failed()}
        stalled.update(left - {(work.lesson, work.section) for work in works if work.solved})

    def large(counts: Counter[tuple[str, str]], lesson: str) -> list[tuple[str, int]]:
        found = [(name, n) for (of, name), n in counts.items() if of == lesson and n >= SMALLEST_GROUP]
        return sorted(found, key=lambda pair: (-pair[1], pair[0]))

    titles = cohort.titles
    examined = [
        LessonAudit(
            lesson=lesson,
            title=titles.lesson(lesson),
            learners=learners,
            repeated=[AuditFinding(title=titles.misconception(id_), learners=n) for id_, n in large(repeated, lesson)],
            stalled=[
                AuditFinding(title=titles.place(lesson, id_).title, learners=n) for id_, n in large(stalled, lesson)
            ],
        )
        for lesson, learners in sorted(took.items())
        if learners >= SMALLEST_GROUP
    ]
    weak = [lesson for lesson in examined if lesson.repeated or lesson.stalled]
    weak.sort(key=lambda one: -max(finding.learners for finding in one.repeated + one.stalled) / one.learners)
    return WeaknessAudit(
        smallest_group=SMALLEST_GROUP, lessons=weak, examined=len(examined), hidden=len(took) - len(examined)
    )
