"""Propose, repair and approve. A proposal lives in memory, and only `approve` and `remove` write."""

import threading
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _, ngettext
from codaro_jupyter.learner.schedule import wording
from codaro_jupyter.learner.schedule.conflicts import explain
from codaro_jupyter.learner.schedule.constraints import MAX_MINUTES, StudyConstraints, zone_named
from codaro_jupyter.learner.schedule.ics import calendar_text
from codaro_jupyter.learner.schedule.saved import ApprovedSchedule, StudySession, open_schedules
from codaro_jupyter.learner.schedule.solver import DueDate, Placed, Problem, Solver
from codaro_jupyter.learner.schedule.views import (
    ScheduleProposal,
    ScheduleState,
    SessionStatus,
    Timetable,
    session_views,
)
from codaro_jupyter.learner.schedule.workload import Workload
from codaro_jupyter.learner.study import Study
from codaro_jupyter.store.log import new_id


@dataclass(frozen=True)
class Situation:
    """The learner's clock and their class's due dates."""

    zone: ZoneInfo
    now: datetime
    dues: Sequence[DueDate] = ()
    notes: Sequence[str] = ()
    """What a proposal should say about them, such as that the class could not be reached."""

    @property
    def local(self) -> datetime:
        return self.now.astimezone(self.zone)

    @property
    def today(self) -> date:
        return self.local.date()


@dataclass(frozen=True)
class _Draft:
    view: ScheduleProposal
    sessions: list[StudySession]
    zone: str
    dues: dict[str, float]
    made_on: date


class Scheduler:
    def __init__(self, study: Study, data_dir: Path) -> None:
        self._study = study
        self._log = open_schedules(data_dir)
        self._draft: _Draft | None = None
        self._lock = threading.Lock()

    def _approved(self) -> ApprovedSchedule:
        return next(reversed(self._log.read()), ApprovedSchedule(constraints=None))

    def constraints(self) -> StudyConstraints | None:
        """Those last proposed, or else those approved."""
        return draft.view.constraints if (draft := self._draft) else self._approved().constraints

    def state(self, at: Situation) -> ScheduleState:
        load, saved, draft = Workload(self._study, at.dues, at.local), self._approved(), self._draft
        state = ScheduleState(
            today=at.today,
            has_work=bool(load.items),
            starting=self.constraints() or StudyConstraints(),
            approved=None,
            outdated=[],
            proposal=draft.view if draft else None,
        )
        if saved.constraints:
            zone, sessions = zone_named(saved.zone), [s for s in saved.sessions if not load.dropped(s)]

            def status(session: StudySession) -> SessionStatus:
                return "done" if load.done(session) else "missed" if session.day < at.today else "planned"

            state.approved = Timetable(
                constraints=saved.constraints,
                rules=wording.rules(saved.constraints, Problem([], at.today, zone, load.dues)),
                summary=_summary([session for session in sessions if not load.done(session)], at.today),
                sessions=session_views(sessions, saved.constraints, zone, status),
            )
            state.outdated = _outdated(saved, saved.constraints, load, at)
        return state

    def propose(
        self, constraints: StudyConstraints, at: Situation, not_understood: Sequence[str] = ()
    ) -> ScheduleProposal:
        return self._propose(constraints, at, not_understood, repair=False)

    def repair(self, at: Situation, constraints: StudyConstraints | None = None) -> ScheduleProposal:
        """Make room for what was missed or is new, and leave every other session where it is if it can stay."""
        if (approved := self._approved().constraints) is None:
            raise InputError(_("There is no schedule to repair yet. Say when you can study, and I will propose one."))
        return self._propose(constraints or approved, at, (), repair=True)

    def _propose(
        self, constraints: StudyConstraints, at: Situation, not_understood: Sequence[str], *, repair: bool
    ) -> ScheduleProposal:
        load, today = Workload(self._study, at.dues, at.local), at.today
        before = [session for session in self._approved().sessions if not load.dropped(session)]
        past = [session for session in before if load.done(session) and session.day <= today]
        undone = [session for session in before if not load.done(session)]
        if not (work := load.work(reviews=constraints.reviews, promised=undone if repair else ())):
            raise InputError(_("There is nothing to schedule yet. Tell the teacher in Chat what you want to learn."))
        spent, offered = sum(s.minutes for s in past if s.day == today), constraints.capacity(today)[0]
        # A new schedule would begin with a missed session. A repair is asked for by someone who is here to study.
        is_over = not repair and constraints.moment(today, offered, at.zone) <= at.now
        problem = Problem(work, today, at.zone, load.dues, MAX_MINUTES if is_over else spent)
        coming = [_placed(session) for session in undone if session.day >= today]
        placed = Solver(problem, constraints).solve(coming if repair else ())
        new = _sessions(placed or [], past, load)
        sessions, stayed = past + new if placed else [], set(coming)

        def status(session: StudySession) -> SessionStatus:
            return "done" if load.done(session) else "moved" if repair and _placed(session) not in stayed else "planned"

        hours = round(sum(item.minutes for item in work if not item.review_on) / 60, 1)
        now_minutes = {(piece.work, piece.day): piece.minutes for piece in placed or []}
        view = ScheduleProposal(
            id=new_id(),
            constraints=constraints,
            rules=wording.rules(constraints, problem),
            summary=_summary(new, today)
            if placed
            else _("Your lessons take about {hours:g} h in all, and do not fit.", hours=hours),
            sessions=session_views(sessions, constraints, at.zone, status),
            repair=repair,
            moved=sum(now_minutes.get((old.work, old.day), 0) < old.minutes for old in coming) if placed else 0,
            conflict=None if placed else explain(problem, constraints),
            not_understood=list(not_understood),
            notes=[
                *at.notes,
                *(_("“{title}” is overdue, so it comes early.", title=due.title) for due in load.overdue),
                *(_("“{title}” has a lesson that you do not have yet.", title=due.title) for due in load.unknown),
            ],
        )
        with self._lock:
            self._draft = _Draft(view, sessions, at.zone.key, _stamps(load.dues), today)
        return view

    def approve(self, proposal: str, now: datetime) -> None:
        """Saves exactly what was shown under this id."""
        with self._lock:
            draft = self._draft
            if draft is None or draft.view.id != proposal:
                raise InputError(_("That proposal is no longer open. Ask for a new one."))
            if draft.view.conflict:
                raise InputError(_("That does not fit, so it cannot be approved. Choose one of the changes first."))
            if draft.made_on != now.astimezone(zone_named(draft.zone)).date():
                raise InputError(_("That proposal was made on an earlier day. Press Edit and preview it again."))
            self._log.append(
                ApprovedSchedule(
                    id=proposal,
                    constraints=draft.view.constraints,
                    zone=draft.zone,
                    sessions=draft.sessions,
                    dues=draft.dues,
                )
            )
            self._draft = None

    def discard(self) -> None:
        with self._lock:
            self._draft = None

    def remove(self) -> None:
        if self._approved().constraints:
            self._log.append(ApprovedSchedule(constraints=None))
        self.discard()

    def calendar(self) -> str:
        if self._approved().constraints is None:
            raise InputError(_("There is no schedule to export yet. Approve one first."))
        return calendar_text(self._log.read())


def _placed(session: StudySession) -> Placed:
    return Placed(session.work, session.day, session.minutes)


def _stamps(dues: Sequence[DueDate]) -> dict[str, float]:
    return {due.id: due.at.timestamp() for due in dues}


def _sessions(placed: list[Placed], past: list[StudySession], load: Workload) -> list[StudySession]:
    parts = Counter({session.work: session.part for session in past})
    whole: Counter[str] = Counter()
    for piece in placed:
        whole[piece.work] += piece.minutes
    reached: Counter[str] = Counter()
    sessions = []
    for piece in placed:
        item = load.items[piece.work]
        parts[piece.work] += 1
        reached[piece.work] += piece.minutes
        share = (item.total - item.solved) * reached[piece.work] // whole[piece.work]
        sessions.append(
            StudySession(
                work=piece.work,
                part=parts[piece.work],
                title=item.title,
                day=piece.day,
                minutes=piece.minutes,
                review=item.work.review_on is not None,
                target=item.solved + max(share, 1),
            )
        )
    return sessions


def _summary(sessions: list[StudySession], today: date) -> str:
    if lessons := [session for session in sessions if not session.review]:
        count, last = len({session.work for session in lessons}), wording.day_text(lessons[-1].day)
        if lessons[0].day < today:  # One was missed, so the last day no longer holds.
            return ngettext("{n} lesson to go.", "{n} lessons to go.", count)
        return ngettext(
            "{n} lesson to go, finishing on {day}.", "{n} lessons to go, finishing on {day}.", count, day=last
        )
    if sessions:
        return ngettext("{n} review to go.", "{n} reviews to go.", len(sessions))
    return _("Everything in this schedule is done.")


def _outdated(saved: ApprovedSchedule, constraints: StudyConstraints, load: Workload, at: Situation) -> list[str]:
    undone = [session for session in saved.sessions if not load.done(session)]
    covered, soon = {session.work for session in undone}, at.today + timedelta(days=1)
    new = [work for work in load.work(reviews=constraints.reviews) if work.id not in covered]
    reasons = []
    if missed := sum(session.day < at.today for session in undone):
        reasons.append(ngettext("You missed {n} session.", "You missed {n} sessions.", missed))
    if lessons := sum(not work.review_on for work in new):
        reasons.append(ngettext("{n} lesson has no day yet.", "{n} lessons have no day yet.", lessons))
    if reviews := sum(bool(work.review_on and work.review_on <= soon) for work in new):
        reasons.append(ngettext("{n} review has no day yet.", "{n} reviews have no day yet.", reviews))
    if not _stamps(load.dues).items() <= saved.dues.items():
        reasons.append(_("A class due date is new or has changed."))
    if undone and saved.zone != at.zone.key:
        reasons.append(_("Its times are in {zone} time, and you are in another zone now.", zone=saved.zone))
    return reasons
