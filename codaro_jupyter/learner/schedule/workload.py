"""What is left to study: the plan's lessons, assigned ones and reviews, with how far each has come."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta

from codaro_jupyter.curriculum.summary import LessonInfo
from codaro_jupyter.i18n import _, current_language
from codaro_jupyter.learner.progress import outcome_label
from codaro_jupyter.learner.rounds import REVIEW
from codaro_jupyter.learner.schedule.constraints import STEP
from codaro_jupyter.learner.schedule.saved import StudySession
from codaro_jupyter.learner.schedule.solver import DueDate, Work
from codaro_jupyter.learner.study import Study

REVIEW_DAYS_AHEAD = 28


@dataclass(frozen=True)
class Item:
    work: Work
    title: str
    solved: int = 0
    total: int = 1


class Workload:
    """As things stand at one moment."""

    def __init__(self, study: Study, dues: Sequence[DueDate], now: datetime) -> None:
        self._study, self._catalog = study, study.lessons.catalog
        plan, behind = study.pathway.progress(), study.pathway.behind()
        planned = [step.id for step in plan.steps if step.id not in behind] if plan else []
        assigned = sorted(dues, key=lambda due: due.at)
        overdue = [name for due in assigned if due.at <= now for name in due.lessons]
        wanted = dict.fromkeys([*overdue, *planned, *(name for due in assigned for name in due.lessons)])
        infos = [info for info in map(self._catalog.info, wanted) if info and self._solved(info) < _total(info)]
        lessons = self._in_order(infos)
        unfinished = [due for due in assigned if not lessons.keys().isdisjoint(due.lessons)]
        self.dues = [due for due in unfinished if due.at > now]
        self.overdue = [due for due in unfinished if due.at <= now]
        self.unknown = [due for due in assigned if due.at > now and not all(map(self._catalog.info, due.lessons))]
        self.items = lessons | self._reviews(now.date())

    def _solved(self, info: LessonInfo) -> int:
        """Reading counts once it is opened, and an exercise with no check once it is run: neither can ever pass."""
        record = self._study.record
        if not info.exercises:
            return int(info.id in record.opened)
        tried = [done for section in info.exercises if (done := record.exercises.get((info.id, section)))]
        return sum(done.solved or bool(done.last and done.last.verdict == "unchecked") for done in tried)

    def _in_order(self, infos: list[LessonInfo]) -> dict[str, Item]:
        """Each lesson after the first one here that teaches what it needs."""
        teaching = {outcome: info for info in reversed(infos) for outcome in [info.id, *info.outcomes]}
        items: dict[str, Item] = {}
        entered: set[str] = set()
        for info in infos:
            path = [info]
            while path:
                entered.add((last := path[-1]).id)
                needed = [teaching[name] for name in self._catalog.library.needs(last) if name in teaching]
                if waiting := [other for other in needed if other.id not in entered]:
                    path.append(waiting[0])
                elif path.pop().id not in items:
                    items[last.id] = self._lesson(last, [other.id for other in needed if other.id in items])
        return items

    def _lesson(self, info: LessonInfo, needs: list[str]) -> Item:
        solved, total = self._solved(info), _total(info)
        minutes = max(math.ceil(info.minutes * (total - solved) / total / STEP), 1) * STEP
        return Item(
            Work(info.id, minutes, tuple(dict.fromkeys(needs))), info.title_in(current_language()), solved, total
        )

    def _reviews(self, today: date) -> dict[str, Item]:
        """A review's id has its day, so one that is passed drops out and its next is another piece of work."""
        found = [
            Item(
                Work(f"{REVIEW}{review.outcome}/{review.day}", STEP, review_on=review.day),
                _("Review: {topic}", topic=outcome_label(self._study, review.outcome)),
            )
            for review in self._study.quizzes.upcoming()
            if review.day <= today + timedelta(REVIEW_DAYS_AHEAD)
        ]
        return {item.work.id: item for item in found}

    def done(self, session: StudySession) -> bool:
        return session.work not in self.items or self.items[session.work].solved >= session.target

    def dropped(self, session: StudySession) -> bool:
        """Its lesson was not studied, and is no longer wanted: the plan has changed."""
        if session.review or session.work in self.items:
            return False
        info = self._catalog.info(session.work)
        return info is None or self._solved(info) < session.target

    def work(self, *, reviews: bool, promised: Sequence[StudySession] = ()) -> list[Work]:
        """A lesson with `promised` sessions keeps their length, or else each solved exercise would shift it."""
        minutes: dict[str, int] = {}
        for session in promised:
            minutes[session.work] = minutes.get(session.work, 0) + session.minutes
        return [
            replace(item.work, minutes=minutes.get(name, item.work.minutes))
            for name, item in self.items.items()
            if reviews or not item.work.review_on
        ]


def _total(info: LessonInfo) -> int:
    return len(info.exercises) or 1
