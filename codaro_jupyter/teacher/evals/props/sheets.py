"""A class with four weeks of graded work, whose every grade can be worked out by hand."""

from codaro_jupyter.classroom.records import ClassAssignment, ClassInfo, ClassMember, RegradedWork
from codaro_jupyter.classroom.store import ClassStore
from codaro_jupyter.tools.class_source import own_store
from codaro_jupyter.tools.services import Services

CLASS = "autumn"
START = 1_790_000_000
DAY = 86400
LESSONS = ["first-steps", "numbers", "strings", "for-loops"]
HANDED_IN: dict[str, list[tuple[int, int] | None]] = {
    "01": [(10, 0), (8, 0), (6, 0), (9, 0)],
    "02": [(10, 1), (10, DAY + 1), (5, 0), (7, -DAY)],
    "03": [(8, 0), None, (4, 0), (10, 0)],
    "04": [None, None, None, None],
}
"""For each week, the points out of 10 and the seconds after the due date."""


def fill(store: ClassStore) -> None:
    members = [
        ClassMember(learner=f"learner-{n}", name=f"Learner {n}", login=f"learner{n}", student_id=f"00{n}")
        for n in HANDED_IN
    ]
    dues = [START + 7 * DAY * week for week in range(len(LESSONS))]
    works = [
        (member.learner, RegradedWork(lesson=lesson, score=work[0], max_score=10, submitted_at=due + work[1]))
        for member, weeks in zip(members, HANDED_IN.values(), strict=True)
        for lesson, due, work in zip(LESSONS, dues, weeks, strict=True)
        if work
    ]
    with store.database.transaction():
        store.save_class(ClassInfo(id=CLASS, name="Autumn"))
        store.save_members(CLASS, members)
        for week, (lesson, due) in enumerate(zip(LESSONS, dues, strict=True), 1):
            title = f"Week {week}"
            store.save_assignment(ClassAssignment(class_id=CLASS, title=title, lessons=[lesson], due=due, graded=True))
        store.add_regraded(CLASS, works)


async def prepare(services: Services) -> None:
    fill(services.part(own_store))
