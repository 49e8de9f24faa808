"""Templates: a sheet's rules without its scores, for another period or another class."""

from codaro_jupyter.classroom.records import Label
from codaro_jupyter.classroom.sheets.class_data import ClassData
from codaro_jupyter.classroom.sheets.layout import LateTerms, RefColumn, SheetLayout, usual_bands
from codaro_jupyter.classroom.sheets.policy import GradingPolicy, WeightedPart, work_called
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.schema import Model


class TemplateSlot(Model):
    title: str
    lessons: list[str]


class SheetTemplate(Model):
    id: str
    name: Label
    built_in: bool = False
    policy: GradingPolicy | None = None
    """With it, the template takes any number of assignments."""
    layout: SheetLayout | None = None
    slots: list[TemplateSlot] = []
    """The assignments that `layout` reads. A new period gives one for each, in order."""


def built_in_templates() -> list[SheetTemplate]:
    exams = [WeightedPart(name=_("Midterm"), weight=25), WeightedPart(name=_("Final exam"), weight=35)]
    policies = {
        "average": (_("Plain average"), GradingPolicy()),
        "weekly": (_("Drop the lowest, 10% off a late day"), GradingPolicy(drop_lowest=1, late=LateTerms())),
        "project": (
            _("Assignments 70%, project 30%"),
            GradingPolicy(parts=[WeightedPart(name=_("Project"), weight=30)], letters=usual_bands()),
        ),
        "exams": (_("Assignments 40%, midterm 25%, final 35%"), GradingPolicy(parts=exams, letters=usual_bands())),
    }
    return [SheetTemplate(id=id_, name=name, built_in=True, policy=rules) for id_, (name, rules) in policies.items()]


def slots_of(layout: SheetLayout, data: ClassData) -> list[TemplateSlot]:
    read = dict.fromkeys(tuple(c.lessons) for c in layout.columns if isinstance(c, RefColumn) and c.source != "mastery")
    return [TemplateSlot(title=data.title(list(lessons)), lessons=list(lessons)) for lessons in read]


def applied(template: SheetTemplate, works: list[list[str]], data: ClassData) -> GradingPolicy | SheetLayout:
    if template.layout is None:
        policy = (template.policy or GradingPolicy()).model_copy(update={"works": works}, deep=True)
        period = [work for work in data.works if work.lessons in works]
        for part in policy.parts:
            # The last period's project must not be counted again in this one.
            found = work_called(part.name, period)
            part.lessons = found.lessons if found else []
        return policy
    if len(works) != len(template.slots):
        raise InputError(
            _(
                "The template “{name}” is for {n} assignments, and you chose {count}.",
                name=template.name,
                n=len(template.slots),
                count=len(works),
            )
        )
    layout = template.layout.model_copy(deep=True)
    pairs = list(zip(template.slots, works, strict=True))
    by_length = sorted(pairs, key=lambda pair: -len(pair[0].title))
    for column in layout.columns:
        if isinstance(column, RefColumn):
            column.lessons = next((new for slot, new in pairs if slot.lessons == column.lessons), column.lessons)
        for slot, new in by_length:
            if slot.title in column.label:
                column.label = column.label.replace(slot.title, data.title(new))[:200]
                break
    return layout
