"""What a sheet reads of a class."""

import re
import time
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from functools import cached_property
from operator import attrgetter

from codaro_jupyter.classroom.records import ClassScore, Evidence
from codaro_jupyter.classroom.sheets.calculating import Value, Values
from codaro_jupyter.classroom.sheets.checking import about
from codaro_jupyter.classroom.sheets.layout import IdentityColumn, LiteralColumn, RefColumn, SheetLayout
from codaro_jupyter.classroom.sheets.numbers import ZERO, day_number, exact, typed_number, written
from codaro_jupyter.classroom.views import ClassScores, HeatMap
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _, ngettext
from codaro_jupyter.schema import Model

MAX_CELLS = 1_000_000

Typed = Mapping[str, Mapping[str, str]]
"""What the teacher typed in, by column and then learner."""

_WEEK = re.compile(r"\b(?:week|wk)\s*([0-9]{1,3})\b|([0-9]{1,3})\s*주\s*차", re.IGNORECASE)


class SheetWork(Model):
    """An assignment, or a lesson that was handed in without one."""

    title: str
    lessons: list[str]
    week: int | None
    """As its title says. If no title says, its place by due date."""
    graded: bool
    points: float
    manual_points: float
    """The part of `points` that is left for a person to give."""


class ClassData:
    def __init__(self, scores: ClassScores) -> None:
        self.scores, self.info, self.members = scores, scores.info, scores.members
        self.mastery: dict[Evidence, HeatMap] = {}
        self._keys = [member.learner for member in scores.members]
        self._lessons = {lesson.id: lesson for lesson in scores.lessons}
        self._handed: dict[str, dict[str, ClassScore]] = {}
        for score in scores.scores:
            self._handed.setdefault(score.lesson, {})[score.learner] = score

    @cached_property
    def weeks_are_named(self) -> bool:
        return any(_WEEK.search(assignment.title) for assignment in self.scores.assignments)

    @cached_property
    def works(self) -> list[SheetWork]:
        given = sorted(self.scores.assignments, key=lambda one: one.due or one.assigned_at)
        assigned = {lesson for one in given for lesson in one.lessons}
        listed = [(one.title, one.lessons, one.graded) for one in given]
        listed += [(lesson.title, [lesson.id], True) for lesson in self.scores.lessons if lesson.id not in assigned]
        works = []
        for place, (title, lessons, graded) in enumerate(listed, 1):
            named = _WEEK.search(title)
            work = SheetWork(
                title=title,
                lessons=lessons,
                week=(int(named[1] or named[2]) if named else None) if self.weeks_are_named else place,
                graded=graded or any(lesson in self._handed for lesson in lessons),
                points=round(sum(map(self._points, lessons)), 6),
                manual_points=round(sum(map(self._manual, lessons)), 6),
            )
            works.append(work)
        return works

    def work(self, lessons: Sequence[str]) -> SheetWork | None:
        return next((work for work in self.works if work.lessons == lessons), None)

    def title(self, lessons: Sequence[str]) -> str:
        work = self.work(lessons)
        return work.title if work else ", ".join(self._lessons[i].title if i in self._lessons else i for i in lessons)

    def _points(self, lesson: str) -> float:
        return (self._lessons[lesson].max_score or 0) if lesson in self._lessons else 0

    def _manual(self, lesson: str) -> float:
        """A question that someone did not try is not left to a person, so the most that anyone has is the whole."""
        return max(map(attrgetter("unchecked_points"), self._handed.get(lesson, {}).values()), default=0)

    def _due(self, lessons: Sequence[str]) -> float | None:
        exactly = [one for one in self.scores.assignments if one.lessons == lessons]
        holding = exactly or [one for one in self.scores.assignments if set(one.lessons) & set(lessons)]
        return max((one.due for one in holding if one.due is not None), default=None)

    def problem(self, column: RefColumn) -> str | None:
        if column.source == "mastery":
            known = [outcome.id for outcome in self.mastery[column.evidence].outcomes]
            if column.outcome in known:
                return None
            return _(
                "This class has no such evidence of the outcome “{id}”. It has: {known}.",
                id=column.outcome or "",
                known=", ".join(known[:40]) or "–",
            )
        unknown = [lesson for lesson in column.lessons if lesson not in self._lessons]
        if unknown or not column.lessons:
            known = list(self._lessons)
            return _(
                "This class has no lesson “{id}”. It has: {known}.",
                id=", ".join(unknown),
                known=", ".join(known[:40]) or "–",
            )
        return None

    def require(self, layout: SheetLayout) -> None:
        """For a proposal. An approved sheet outlives an assignment, and then only has a note."""
        for column in layout.columns:
            if isinstance(column, RefColumn) and (problem := self.problem(column)):
                with about(column):
                    raise InputError(problem)

    def given(self, layout: SheetLayout, typed: Typed) -> tuple[Values, list[str]]:
        """The columns that are not calculated, and what the teacher should know about them."""
        if len(self.members) * len(layout.columns) > MAX_CELLS:
            raise InputError(_("A sheet can have at most {n} cells. Use fewer columns.", n=f"{MAX_CELLS:,}"))
        values: Values = {}
        notes: list[str] = []
        gaps = {"blank": 0, "zero": 0}
        for column in layout.columns:
            found: list[Value]
            match column:
                case IdentityColumn():
                    field = "student_id" if column.field == "studentId" else column.field
                    values[column.key] = [getattr(member, field) or None for member in self.members]
                    continue
                case LiteralColumn():
                    texts = [typed.get(column.key, {}).get(member.learner) for member in self.members]
                    found = [typed_number(text) if text and column.type == "number" else text for text in texts]
                    said, is_score = list(_literal_notes(column, texts, found)), column.type == "number"
                case RefColumn():
                    found = self._ref(column)
                    said, is_score = list(self._ref_notes(column, found)), column.source not in ("submitted", "due")
                case _:
                    continue
            notes += [_("{label}: {note}", label=column.label, note=note) for note in said]
            if is_score:
                gaps[column.missing] += sum(value is None for value in found)
                found = [ZERO if value is None else value for value in found] if column.missing == "zero" else found
            values[column.key] = found
        if gaps["blank"]:
            notes.append(
                ngettext(
                    "{n} score is missing. It is not a zero: an average leaves it out, and a formula waits for it.",
                    "{n} scores are missing. They are not zeros: an average leaves them out, and a formula waits for them.",
                    gaps["blank"],
                )
            )
        if gaps["zero"]:
            notes.append(ngettext("{n} missing score counts as 0.", "{n} missing scores count as 0.", gaps["zero"]))
        return values, notes

    def _ref(self, column: RefColumn) -> list[Value]:
        if self.problem(column):
            return [None] * len(self.members)
        if column.source == "mastery":
            grid = self.mastery[column.evidence]
            place = [outcome.id for outcome in grid.outcomes].index(column.outcome or "")
            percents = {row.learner: Decimal(row.percents[place]) for row in grid.rows if row.percents[place] >= 0}
            return [percents.get(member.learner) for member in self.members]
        if column.source == "due":
            due = self._due(column.lessons)
            return [None if due is None else day_number(due)] * len(self.members)
        lessons = list(dict.fromkeys(column.lessons))
        handed = [score for lesson in lessons for score in self._handed.get(lesson, {}).values()]
        if column.source == "submitted":
            latest: dict[str, float] = {}
            for score in handed:
                if score.submitted_at is not None and score.submitted_at >= latest.get(score.learner, 0):
                    latest[score.learner] = score.submitted_at
            return [day_number(latest[key]) if key in latest else None for key in self._keys]
        sums: dict[str, Decimal] = {}
        for score in handed:
            sums[score.learner] = sums.get(score.learner, ZERO) + exact(score.score)
        counts, needed = Counter(score.learner for score in handed), 1 if column.missing == "zero" else len(lessons)
        earned = [sums[key] if counts[key] >= needed else None for key in self._keys]
        if column.source == "points":
            return list(earned)
        possible = sum(exact(self._points(lesson)) - exact(self._manual(lesson)) for lesson in lessons)
        return [None if points is None or possible <= 0 else points * 100 / possible for points in earned]

    def _ref_notes(self, column: RefColumn, found: list[Value]) -> Iterator[str]:
        if problem := self.problem(column):
            yield problem
            return
        handed = [score for lesson in column.lessons for score in self._handed.get(lesson, {}).values()]
        due = self._due(column.lessons)
        if column.source == "mastery":
            if column.evidence == "reported":
                yield _("This is self-reported, so learners could have changed it.")
        elif column.source == "due":
            if due is None:
                yield _("There is no due date, so nothing counts as late.")
        elif column.source == "submitted":
            if count := len({score.learner for score in handed if score.submitted_at is None}):
                yield ngettext(
                    "The time is not known for {n} learner, who does not count as late.",
                    "The time is not known for {n} learners, who do not count as late.",
                    count,
                )
        else:
            if column.source == "percent" and (manual := sum(map(self._manual, column.lessons))):
                yield _("The points that a person gives ({n}) are not part of this percentage.", n=written(manual))
            if column.missing == "zero" and due and due > time.time() and None in found:
                yield _("It is not due yet, and what is missing already counts as 0.")
            if any(score.max_score != self._points(score.lesson) for score in handed):
                yield _("The lesson's points changed after some work was graded. Grade that work again.")


def _literal_notes(column: LiteralColumn, texts: list[str | None], found: list[Value]) -> Iterator[str]:
    most = exact(column.out_of) if column.out_of else None
    pairs = zip(texts, found, strict=True)
    if count := sum(
        bool(text) and (value is None or (isinstance(value, Decimal) and most is not None and value > most))
        for text, value in pairs
    ):
        yield ngettext(
            "{n} value typed earlier is not a number, or is over the maximum.",
            "{n} values typed earlier are not numbers, or are over the maximum.",
            count,
        )
