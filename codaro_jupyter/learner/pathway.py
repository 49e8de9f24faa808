"""Where a learner stands in their plan, and which lesson comes next."""

from contextlib import suppress

from codaro_jupyter.curriculum.catalog import Catalog
from codaro_jupyter.curriculum.planner import Plan
from codaro_jupyter.i18n import current_language
from codaro_jupyter.learner.cards import LessonLink, PlanProgress, StepProgress
from codaro_jupyter.learner.record import Record
from codaro_jupyter.store.events import PlanChosen
from codaro_jupyter.store.log import StoreError


class Pathway:
    def __init__(self, catalog: Catalog, record: Record) -> None:
        self._catalog, self._record = catalog, record

    def choose(self, plan: Plan) -> None:
        lessons, reasons = [step.id for step in plan.steps], [step.reason for step in plan.steps]
        with suppress(StoreError):
            self._record.add(PlanChosen(goal=plan.goal, lessons=lessons, reasons=reasons, gaps=plan.gaps))

    def progress(self) -> PlanProgress | None:
        if (plan := self._record.current().plan) is None:
            return None
        skipped = self._skipped() if len(plan.lessons) > 1 else set()
        steps = [
            StepProgress(
                id=info.id,
                title=info.title_in(current_language()),
                reason=reason,
                minutes=info.minutes,
                solved=sum(self._record.solved(info.id, section) for section in info.exercises),
                total=len(info.exercises),
                started=info.id in self._record.opened,
            )
            for lesson_id, reason in zip(plan.lessons, plan.reasons, strict=True)
            if lesson_id not in skipped and (info := self._catalog.info(lesson_id))
        ]
        return PlanProgress(goal=plan.goal, steps=steps, gaps=plan.gaps)

    def _skipped(self) -> set[str]:
        """The lessons not begun whose outcomes are mastered all the same, as after a placement quiz."""
        mastered = self._record.mastered()
        known = [info for info in self._catalog.entries() if info.outcomes and mastered.issuperset(info.outcomes)]
        return {info.id for info in known if not any(self._record.solved(info.id, card) for card in info.exercises)}

    def behind(self) -> set[str]:
        """The lessons that need no more work."""
        return self._record.finished(self._catalog) | self._skipped()

    def next_lesson(self, after: str | None = None) -> LessonLink | None:
        """The plan's first lesson that is still ahead; past the plan, one that builds on what is known."""
        plan, behind = self.progress(), self.behind() | {after}
        for step in plan.steps if plan else []:
            if step.id not in behind:
                return LessonLink(id=step.id, title=step.title)
        known = {outcome for info in map(self._catalog.info, filter(None, behind)) if info for outcome in info.outcomes}
        last = self._catalog.info(after or (plan.steps[-1].id if plan and plan.steps else ""))
        ready = [i for i in self._catalog.entries() if i.id not in behind and set(i.prerequisites) <= known]
        best = max(ready, key=lambda i: (bool(last and i.domain == last.domain), bool(i.prerequisites)), default=None)
        return LessonLink(id=best.id, title=best.title_in(current_language())) if best else None
