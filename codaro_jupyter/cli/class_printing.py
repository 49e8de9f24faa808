"""The class views, for a terminal."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from textwrap import indent

from codaro_jupyter.classroom import views
from codaro_jupyter.classroom.class_files import FilesImported
from codaro_jupyter.classroom.records import Evidence
from codaro_jupyter.classroom.reports import VERDICT_WORDS, points
from codaro_jupyter.cli.common import print_table, printable
from codaro_jupyter.i18n import _

MARKS = str.maketrans("slm-", "!~#·")
HARDEST = 10
COMMONEST = 3
LATEST_EVENTS = 20


def _line(text: str = "") -> None:
    print(printable(text))


def _section(title: str, headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    if rows := list(rows):
        _line(f"\n{title}")
        print_table(headings, rows)


def _when(moment: float | None) -> str:
    return datetime.fromtimestamp(moment).strftime("%Y-%m-%d %H:%M") if moment else ""


def _where(place: views.ExercisePlace) -> str:
    return " › ".join(filter(None, [place.lesson_title, place.title]))


def _source(evidence: Evidence) -> str:
    return _("self-reported") if evidence == "reported" else _("re-graded")


def _passes(rate: views.PassRate) -> str:
    return f"{rate.passed}/{rate.tried}" if rate.tried else ""


def how_to_start() -> str:
    return _(
        "You have no class yet. Make one with `jupyter codaro class new NAME`, or try `jupyter codaro class demo`."
    )


def classes(found: views.ClassList) -> None:
    if found.classes:
        print_table(["id", _("Class"), _("Learners")], [(one.id, one.name, one.learners) for one in found.classes])
    else:
        _line(how_to_start())


def report(found: views.ClassReport) -> None:
    _line(found.info.name)
    if found.info.origin == "simulated":
        _line(_("These learners and their work are simulated."))
    counts = {"learners": found.learners, "active": found.active, "stuck": len(found.stuck)}
    _line(_("Learners: {learners}. Active: {active}. Stuck: {stuck}.", **counts))
    if not found.learners:
        _line(_("Add a roster, progress exports or notebooks: jupyter codaro class import PATH"))
    if found.as_of:
        _line(_("Self-reported, in the week up to {when}.", when=_when(found.as_of)))
    _stuck(found.stuck)
    _section(
        _("Teach again ({evidence})", evidence=_source(found.evidence)),
        [_("Outcome"), _("Learners who need it"), _("Lesson")],
        ((one.outcome.label, one.learners, one.lesson_title or "") for one in found.teach_again),
    )
    if found.misconceptions:
        _line("\n" + _("Common misconceptions"))
    for one in found.misconceptions[:COMMONEST]:
        _line(f"  {one.title}")
        _line("  " + _("Shown by {n} · this week {recent}", n=one.learners, recent=one.recent))
        for example in one.examples[:1]:
            _line(indent(f"# {example.name}, {_source(example.evidence)}\n{example.source.rstrip()}", " " * 6))
    hardest = views.hardest(found.exercises, found.evidence)[:HARDEST]
    _section(
        _("Hardest exercises"),
        [_("Exercise"), _("Passed, self-reported"), _("Passed, re-graded"), _("Left stuck")],
        ((_where(one.place), _passes(one.reported), _passes(one.regraded), one.stuck) for one in hardest),
    )
    _assignments(found.assignments)
    if found.not_started:
        _line("\n" + _("No work yet: {names}", names="; ".join(one.name for one in found.not_started)))


def _stuck(stuck: Sequence[views.StuckLearner]) -> None:
    _section(
        _("Stuck now"),
        [_("Learner"), _("Exercise"), _("Tries"), _("Last try"), _("Misconception")],
        ((one.name, _where(one.place), one.tries, _when(one.at), one.misconception or "") for one in stuck),
    )


def _assignments(found: Sequence[views.AssignmentProgress]) -> None:
    _section(
        _("Assignments"),
        [_("Assignment"), _("Due"), _("Finished"), _("Submitted"), _("Late"), "id"],
        (
            (a.assignment.title, _when(a.assignment.due), a.finished, a.submitted, a.late, a.assignment.id)
            for a in found
        ),
    )


def heat_map(grid: views.HeatMap) -> None:
    _line(
        _("Mastery, {evidence}: # mastered, ~ learning, ! struggling, · no evidence", evidence=_source(grid.evidence))
    )
    for row in grid.rows:
        _line(f"{row.levels.translate(MARKS)}  {row.name}")
    _section(
        _("The columns, from the left"),
        ["", _("Outcome"), _("Mastered"), _("Learning"), _("Struggling")],
        ((n, one.label, one.mastered, one.learning, one.struggling) for n, one in enumerate(grid.outcomes, 1)),
    )


def learner(found: views.LearnerDetail) -> None:
    _line(_("{name}. Exercises solved: {solved}.", name=found.member.name, solved=found.solved))
    _stuck(found.stuck)
    for one in found.stuck[:1]:
        _line("\n" + indent(one.source.rstrip(), " " * 4))
    _section(
        _("Mastery"),
        [_("Outcome"), _("Self-reported"), _("Re-graded")],
        ((o.label, *("" if p is None else f"{p}%" for p in (o.reported, o.regraded))) for o in found.outcomes),
    )
    _section(
        _("Misconceptions"),
        [_("Misconception"), _("Exercise")],
        ((one.title, _where(one.place)) for one in found.misconceptions if one.open),
    )
    _section(
        _("Re-graded"),
        [_("Lesson"), _("Score"), _("Submitted")],
        ((one.lesson_title, points(one.score, one.max_score), _when(one.submitted_at)) for one in found.scores),
    )
    doings = {"hint": _("Took a hint"), "solution": _("Saw the solution"), "opened": _("Opened the lesson")}
    _section(
        _("Timeline"),
        [_("When"), _("Exercise"), "", ""],
        (
            (
                _when(i.at),
                _where(i.place),
                _(VERDICT_WORDS[i.verdict]) if i.verdict else doings[i.kind],
                _source(i.evidence),
            )
            for i in found.timeline[:LATEST_EVENTS]
        ),
    )


def audit(found: views.WeaknessAudit) -> None:
    _line(
        _(
            "Lessons examined: {examined}. With a finding: {weak}. Groups of fewer than {n} learners are not shown.",
            examined=found.examined,
            weak=len(found.lessons),
            n=found.smallest_group,
        )
    )
    for lesson in found.lessons:
        findings = [(_("Repeated a misconception"), one) for one in lesson.repeated]
        findings += [(_("Stalled at"), one) for one in lesson.stalled]
        rows = ((f"{one.learners}/{lesson.learners}", kind, one.title) for kind, one in findings)
        _section(lesson.title, [_("Learners"), _("Finding"), ""], rows)


def imported(done: FilesImported) -> None:
    parts = {_("Roster"): done.learners, _("Progress events"): done.events, _("Submissions"): done.submissions}
    rows = [(name, part.added, part.updated, part.unchanged) for name, part in parts.items()]
    if rows := [row for row in rows if any(row[1:])]:
        print_table(["", _("Added"), _("Changed"), _("Already there")], rows)
    for part in parts.values():
        for note in part.notes:
            _line(note)


def accesses(found: views.ClassAccesses) -> None:
    rows = [(_when(one.at), one.caller, one.tool, "" if one.allowed else _("Not answered")) for one in found.accesses]
    print_table([_("When"), _("Who"), _("Tool"), ""], rows)
