"""The learner's progress in one report: for the Progress view, `progress`, `%progress` and the teacher."""

from collections import Counter
from datetime import date
from typing import Literal

from codaro_jupyter.curriculum.planner import WEAK_MASTERY, Standing
from codaro_jupyter.i18n import N_, _, current_language, ngettext
from codaro_jupyter.learner.quizzes import TODAYS_REVIEW
from codaro_jupyter.learner.rounds import PLACEMENT, repair_id
from codaro_jupyter.learner.study import Study
from codaro_jupyter.schema import Model

MasteryLevel = Literal["new", "weak", "practising", "mastered"]
LEVELS: dict[MasteryLevel, str] = {
    "new": N_("Not started"),
    "weak": N_("Needs work"),
    "practising": N_("Practising"),
    "mastered": N_("Mastered"),
}


class OutcomeProgress(Model):
    id: str
    label: str
    mastery: float = 0
    confidence: float = 0
    level: MasteryLevel = "new"
    lesson: str | None = None
    """The first that teaches it."""


class DomainProgress(Model):
    id: str
    label: str
    outcomes: list[OutcomeProgress] = []
    placement: str | None = None
    """The id that opens its placement quiz, while there is something to ask."""


class OpenMisconception(Model):
    id: str
    title: str
    repair: str
    """The lesson id of its repair exercise."""
    repeated: bool


class ReviewDay(Model):
    outcome: str
    label: str
    day: date
    due: bool


class Continuation(Model):
    kind: Literal["repair", "review", "resume", "lesson"]
    lesson: str
    """The id to open."""
    title: str
    reason: str


class ProgressReport(Model):
    outcomes: list[OutcomeProgress]
    """Those on which there is evidence."""
    domains: list[DomainProgress]
    """The whole map, with what has not been started."""
    misconceptions: list[OpenMisconception]
    reviews: list[ReviewDay]
    """The next of each outcome, the earliest first."""
    repeated_misconceptions: dict[str, int]
    """By lesson: how many came back in it after they had been named, which is a weakness of the lesson."""
    next: Continuation | None


def _level(standing: Standing) -> MasteryLevel:
    return "mastered" if standing.mastered else "weak" if standing.mastery < WEAK_MASTERY else "practising"


def outcome_label(study: Study, outcome: str) -> str:
    """A lesson that names no outcome is its own."""
    catalog, language = study.lessons.catalog, current_language()
    info = None if outcome in catalog.taxonomy.outcomes else catalog.info(outcome)
    return info.title_in(language) if info else catalog.taxonomy.label(outcome, language)


def progress_report(study: Study) -> ProgressReport:
    standings, library = study.record.standings(), study.lessons.catalog.library
    taught: dict[str, tuple[str | None, str]] = {}
    for info in library.lessons.values():
        for outcome in info.outcomes or [info.id]:
            taught.setdefault(outcome, (info.id, info.domain or ""))
    domains: dict[str, DomainProgress] = {}
    quizzed = {info.domain for info in study.quizzes.unplaced(library.lessons.values())}
    for outcome, (lesson, domain) in (taught | {o: (None, "") for o in standings if o not in taught}).items():
        entry = OutcomeProgress(id=outcome, label=outcome_label(study, outcome), lesson=lesson)
        if standing := standings.get(outcome):
            entry.mastery, entry.confidence, entry.level = standing.mastery, standing.confidence, _level(standing)
        if domain not in domains:
            name = library.taxonomy.label(domain, current_language()) if domain else _("Other lessons")
            domains[domain] = DomainProgress(
                id=domain, label=name, placement=PLACEMENT + domain if domain in quizzed else None
            )
        domains[domain].outcomes.append(entry)
    return ProgressReport(
        outcomes=[entry for domain in domains.values() for entry in domain.outcomes if entry.level != "new"],
        domains=list(domains.values()),
        misconceptions=[
            OpenMisconception(
                id=h.id, title=study.diagnoser.title(h), repair=repair_id(h.id, h.repairs), repeated=bool(h.repeated_in)
            )
            for h in study.diagnoser.unrepaired()
        ],
        reviews=[
            ReviewDay(outcome=r.outcome, label=outcome_label(study, r.outcome), day=r.day, due=r.day <= date.today())
            for r in study.quizzes.upcoming()
        ],
        repeated_misconceptions=Counter(
            lesson for held in list(study.record.misconceptions.values()) for lesson in held.repeated_in
        ),
        next=continuation(study),
    )


def continuation(study: Study) -> Continuation | None:
    """A wrong idea spoils what is built on it, and a review loses value by the day. New work comes after both."""
    record, catalog = study.record.current(), study.lessons.catalog
    for held in study.diagnoser.unrepaired()[:1]:
        reason = _("This idea tripped you up. One short exercise clears it up before you build on it.")
        title = study.diagnoser.title(held)
        return Continuation(kind="repair", lesson=repair_id(held.id, held.repairs), title=title, reason=reason)
    if due := study.quizzes.due():
        reason = ngettext("{n} topic is about to fade.", "{n} topics are about to fade.", len(due))
        return Continuation(kind="review", lesson=TODAYS_REVIEW, title=_("Today's review"), reason=reason)
    last = next(filter(None, map(catalog.info, reversed(list(record.opened)))), None)
    if last and last.exercises and last.id not in study.pathway.behind():
        solved = sum(record.solved(last.id, section) for section in last.exercises)
        reason = _("You have solved {done} of its {total} exercises.", done=solved, total=len(last.exercises))
        return Continuation(kind="resume", lesson=last.id, title=last.title_in(current_language()), reason=reason)
    if (lesson := study.pathway.next_lesson(last.id if last else None)) is None:
        return None
    reason = _("It builds on what you know.") if record.standings() else _("It is a good place to start.")
    if record.plan and lesson.id in record.plan.lessons:
        reason = _("It is the next step of your plan.")
    return Continuation(kind="lesson", lesson=lesson.id, title=lesson.title, reason=reason)


def report_markdown(report: ProgressReport) -> str:
    """It reads as plain text too."""
    parts = []
    for level in ("mastered", "practising", "weak"):
        if entries := [f"- {o.label}: {o.mastery:.0%}" for o in report.outcomes if o.level == level]:
            parts.append(f"{_(LEVELS[level])}:\n\n" + "\n".join(entries))
    if not parts:
        parts.append(_("Nothing is recorded yet. Your progress shows here once you have run an exercise."))
    if report.misconceptions:
        parts.append(_("Ideas to clear up") + ":\n\n" + "\n".join(f"- {held.title}" for held in report.misconceptions))
    if due := [review.label for review in report.reviews if review.due]:
        parts.append(_("Due for review: {topics}.", topics=", ".join(due)))
    elif report.reviews:
        parts.append(_("The next review is on {day}.", day=report.reviews[0].day.isoformat()))
    if report.next:
        parts.append(_("Next: “{title}”. {reason}", title=report.next.title, reason=report.next.reason))
    return "\n\n".join(parts)
