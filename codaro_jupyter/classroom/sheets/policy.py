"""The usual grading rules in a few fields, and the columns that they make."""

import hashlib
import re
from typing import Annotated

from pydantic import Field, StringConstraints

from codaro_jupyter.classroom.matching import folded
from codaro_jupyter.classroom.sheets.class_data import ClassData, SheetWork
from codaro_jupyter.classroom.sheets.layout import (
    MAX_COLUMNS,
    MAX_DROPPED,
    AggregateColumn,
    Bands,
    Column,
    ComputedColumn,
    FormulaColumn,
    IdentityColumn,
    LatePenalty,
    LateTerms,
    Lessons,
    LetterGrade,
    LiteralColumn,
    Missing,
    RefColumn,
    SheetLayout,
)
from codaro_jupyter.classroom.sheets.numbers import ZERO, exact, plain, written
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.schema import StrictModel

MAX_PARTS = 8


class WeightedPart(StrictModel):
    name: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100)]
    weight: Annotated[float, Field(gt=0, le=100)]
    """In percent of the total."""
    lessons: Lessons = []
    """An assignment's. Left out, the teacher types a score out of 100."""


class GradingPolicy(StrictModel):
    works: Annotated[list[Lessons], Field(max_length=MAX_COLUMNS)] = []
    """The lessons of each assignment that is averaged. The average gets the weight that `parts` leave."""
    drop_lowest: Annotated[int, Field(ge=0, le=MAX_DROPPED)] = 0
    late: LateTerms | None = None
    parts: Annotated[list[WeightedPart], Field(max_length=MAX_PARTS)] = []
    missing: Missing = "blank"
    letters: Bands = []
    decimals: Annotated[int, Field(ge=0, le=6)] = 2
    """Of the total."""

    def averaged(self) -> list[list[str]]:
        """Without those that have a weight of their own."""
        weighted = [part.lessons for part in self.parts]
        return [lessons for lessons in self.works if lessons and lessons not in weighted]


def work_called(name: str, works: list[SheetWork]) -> SheetWork | None:
    """The one that has this as its title, or the only one that ends in it, as “Week 5: Project” does."""
    wanted = folded(name)
    same = [work for work in works if folded(work.title) == wanted]
    ending = [
        work
        for work in works
        if re.search(rf"[:·–-]\s*{re.escape(wanted)}$|주차 {re.escape(wanted)}$", folded(work.title))
    ]
    found = same or ending
    return found[0] if len(found) == 1 else None


def _key(*names: str) -> str:
    """It follows from the names alone, so typed-in scores stay with their work whatever else changes."""
    whole = " ".join(map(folded, names))
    key = re.sub(r"[\W_]+", "_", whole).strip("_")
    if re.fullmatch(r"[a-z0-9가-힣]+([ -][a-z0-9가-힣]+)*", whole) and len(key) <= 36 and len(names) == 1:
        return key
    return f"{re.sub(r'[^a-z0-9가-힣_]', '', key)[:24]}_{hashlib.sha256(whole.encode()).hexdigest()[:6]}"


class _Builder:
    def __init__(self, policy: GradingPolicy, data: ClassData) -> None:
        self.policy, self.data = policy, data
        self.inputs: list[Column] = []
        self.results: list[Column] = []
        self._titles: set[str] = set()

    def free(self, key: str) -> str:
        """A lesson may have taken it."""
        return f"{key}_" if any(column.key == key for column in self.results) else key

    def score(self, lessons: list[str]) -> str:
        """Adds the columns for one assignment, and gives the key of its percentage."""
        policy, key, work = self.policy, _key(*lessons), self.data.work(lessons)
        title = self.data.title(lessons)[:120] or key
        title = f"{title} ({key})" if title in self._titles else title
        self._titles.add(title)
        first = f"{key}_raw" if policy.late else key
        label = _("{title}, before the penalty", title=title) if policy.late else title
        percent: Column = RefColumn(key=first, label=label, lessons=lessons, missing=policy.missing, out_of=100)
        if work and work.manual_points:
            self.inputs += [
                RefColumn(
                    key=f"{key}_checked",
                    label=_("{title}, checked points", title=title),
                    source="points",
                    lessons=lessons,
                    missing=policy.missing,
                ),
                LiteralColumn(
                    key=f"{key}_manual",
                    label=_("{title}, your points", title=title),
                    out_of=work.manual_points,
                    missing=policy.missing,
                ),
            ]
            formula = f"([{key}_checked] + [{key}_manual]) / {written(work.points)} * 100"
            percent = FormulaColumn(key=first, label=label, formula=formula, out_of=100)
        if not policy.late:
            self.results.append(percent)
            return key
        percent.hidden = True
        handed, due = _("{title}, handed in", title=title), _("{title}, due", title=title)
        self.inputs += [
            percent,
            RefColumn(key=f"{key}_at", label=handed, source="submitted", lessons=lessons, hidden=True),
            RefColumn(key=f"{key}_due", label=due, source="due", lessons=lessons, hidden=True),
        ]
        rule = LatePenalty(score=first, submitted=f"{key}_at", due=f"{key}_due", **dict(policy.late))
        self.results.append(ComputedColumn(key=key, label=title, rule=rule, out_of=100))
        return key

    def part(self, part: WeightedPart) -> str:
        if part.lessons:
            return self.score(part.lessons)
        key = f"{_key(part.name)}_score"
        self.results.append(LiteralColumn(key=key, label=part.name, out_of=100, missing=self.policy.missing))
        return key


def layout_of(policy: GradingPolicy, data: ClassData) -> SheetLayout:
    works = policy.averaged()
    taken = sum((exact(part.weight) for part in policy.parts), ZERO)
    if not works and not policy.parts:
        raise InputError(_("There is nothing to grade. Choose an assignment, or add a part to type scores into."))
    if taken >= 100 if works else taken != 100:
        raise InputError(
            _("The parts add up to {n}%, which leaves nothing for the assignments.", n=plain(taken))
            if works
            else _("The parts add up to {n}%. With no assignments they must make 100%.", n=plain(taken))
        )
    builder, terms = _Builder(policy, data), []
    if works:
        scores = [builder.score(lessons) for lessons in works]
        mean = AggregateColumn(
            key=builder.free("average"), label=_("Average"), of=scores, drop_lowest=policy.drop_lowest, out_of=100
        )
        builder.results.append(mean)
        terms.append(f"[{mean.key}] * {plain(100 - taken)}%")
    terms += [f"[{builder.part(part)}] * {written(part.weight)}%" for part in policy.parts]
    columns: list[Column] = [*builder.inputs, *builder.results]
    total = builder.free("total")
    if policy.parts:
        columns.append(FormulaColumn(key=total, label=_("Total"), formula=" + ".join(terms), out_of=100))
    columns[-1] = columns[-1].model_copy(
        update={"key": total, "label": _("Total"), "decimals": policy.decimals, "lms": True}
    )
    if policy.letters:
        rule = LetterGrade(score=total, bands=policy.letters)
        columns.append(ComputedColumn(key=builder.free("letter"), label=_("Letter"), rule=rule))
    columns.insert(0, IdentityColumn(key=builder.free("name"), label=_("Name")))
    if len(columns) > MAX_COLUMNS:
        raise InputError(
            _(
                "That needs {count} columns, and a sheet can have {n}. Choose fewer assignments.",
                count=len(columns),
                n=MAX_COLUMNS,
            )
        )
    return SheetLayout(columns=columns)
