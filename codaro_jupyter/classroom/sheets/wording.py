"""Rules and columns in plain words, so that a teacher can check them."""

from collections.abc import Iterable, Iterator, Mapping

from codaro_jupyter.classroom.sheets.class_data import ClassData
from codaro_jupyter.classroom.sheets.layout import (
    AggregateColumn,
    Column,
    ComputedColumn,
    FormulaColumn,
    GradeBand,
    LatePenalty,
    LateTerms,
    LetterGrade,
    LiteralColumn,
    RefColumn,
    SheetLayout,
)
from codaro_jupyter.classroom.sheets.numbers import exact, plain, written
from codaro_jupyter.classroom.sheets.policy import GradingPolicy
from codaro_jupyter.i18n import _, ngettext


def _late(terms: LateTerms) -> str:
    rate, most = written(terms.per_day), written(terms.at_most)
    if terms.unit == "percent":
        parts = [_("{n}% of the score off for each late day begun", n=rate), _("at most {n}%", n=most)]
    else:
        parts = [_("{n} points off for each late day begun", n=rate), _("at most {n} points", n=most)]
    grace = ngettext("after {n} hour of grace", "after {n} hours of grace", terms.grace_hours)
    return ", ".join(parts[: 2 if terms.at_most < 100 else 1] + [grace] * bool(terms.grace_hours))


def _bands(bands: list[GradeBand]) -> str:
    *upper, lowest = sorted(bands, key=lambda band: -band.at_least)
    steps = [_("{letter} from {n}", letter=band.letter, n=written(band.at_least)) for band in upper]
    return ", ".join([*steps, _("otherwise {letter}", letter=lowest.letter)])


def _listed(titles: Iterable[str]) -> str:
    return ", ".join(_("“{title}”", title=title) if "," in title else title for title in titles)


def _dropped(count: int) -> str:
    return ngettext("The lowest score is dropped", "The lowest {n} scores are dropped", count)


def policy_rules(policy: GradingPolicy, data: ClassData) -> Iterator[str]:
    if works := policy.averaged():
        weight = plain(exact(100) - sum(exact(part.weight) for part in policy.parts))
        yield _("{n}% for the average of {titles}", n=weight, titles=_listed(map(data.title, works)))
        if policy.drop_lowest:
            yield _dropped(policy.drop_lowest)
    for part in policy.parts:
        if part.lessons:
            yield _("{n}% for the assignment {title}", n=written(part.weight), title=data.title(part.lessons))
        else:
            yield _("{n}% for {name}, which you type in", n=written(part.weight), name=part.name)
    if policy.late:
        yield _late(policy.late)
    yield _("A missing score counts as 0") if policy.missing == "zero" else _("A missing score is not a zero")
    if policy.decimals != GradingPolicy().decimals:
        yield ngettext("The total has {n} decimal place", "The total has {n} decimal places", policy.decimals)
    if policy.letters:
        yield _bands(policy.letters)


def _source(column: RefColumn, data: ClassData) -> str:
    title = data.title(column.lessons)
    match column.source:
        case "percent":
            return _("The re-graded score of {title}, in percent", title=title)
        case "points":
            return _("The re-graded points of {title}", title=title)
        case "submitted":
            return _("When {title} was handed in", title=title)
        case "due":
            return _("When {title} is due", title=title)
    if column.evidence == "reported":
        return _("Self-reported mastery of {outcome}", outcome=column.outcome)
    return _("Mastery of {outcome}, from re-graded work", outcome=column.outcome)


def _meaning(column: Column, labels: Mapping[str, str], data: ClassData) -> list[str]:
    match column:
        case LiteralColumn() | RefColumn():
            what = _source(column, data) if isinstance(column, RefColumn) else _("You type it in")
            return [what, _("A missing score counts as 0")] if column.missing == "zero" else [what]
        case FormulaColumn():
            return ["= " + column.formula.strip().removeprefix("=").strip()]
        case AggregateColumn():
            titles = _listed(labels[key] for key in column.of)
            is_sum = column.function == "sum"
            what = _("The sum of {titles}", titles=titles) if is_sum else _("The average of {titles}", titles=titles)
            return [what, _dropped(column.drop_lowest)] if column.drop_lowest else [what]
        case ComputedColumn(rule=LatePenalty() as late):
            return [labels[late.score], _late(late)]
        case ComputedColumn(rule=LetterGrade() as letters):
            return [labels[letters.score], _bands(letters.bands)]
    return [_("From the roster")]


def meanings(layout: SheetLayout, data: ClassData) -> list[str]:
    """One for each column."""
    labels = {column.key: column.label for column in layout.columns}
    return [" · ".join(_meaning(column, labels, data)) for column in layout.columns]
