"""A simulated class, for a first look. The lessons and misconceptions are real; the learners and their work are not."""

import random
import time
from dataclasses import dataclass, field

from codaro_jupyter.classroom.ledger import REPORTED, Stream
from codaro_jupyter.classroom.records import ClassAssignment, ClassInfo, ClassMember, RegradedExercise, RegradedWork
from codaro_jupyter.classroom.store import ClassStore
from codaro_jupyter.classroom.titles import Titles
from codaro_jupyter.curriculum.model import Lesson, Task
from codaro_jupyter.curriculum.planner import BASICS
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.store.events import Attempted, Event, HintTaken, LessonOpened

DEMO_ID = "demo.simulated"
"""No name that a person gives makes an id with a dot."""
LEARNERS = 28
LESSONS = 10
GRADED = (3, 6)
HARDER = {1: 0.45, 4: 0.55}
"""By place from the end: the lesson that the class is on, and one that it has left behind."""
DAY = 86400
DAYS_A_LESSON = 2.5


@dataclass(frozen=True)
class _Slip:
    """A wrong answer."""

    source: str
    misconception: str | None = None


@dataclass
class _Learner:
    member: ClassMember
    rng: random.Random
    skill: float
    events: list[Event] = field(default_factory=list)
    answers: dict[tuple[str, str], Attempted] = field(default_factory=dict)

    def study(self, lesson: Lesson, slips: dict[str, list[_Slip]], hardness: float, at: float, share: float) -> None:
        self.events.append(LessonOpened(lesson=lesson.meta.id, path="", at=at))
        tasks = list(lesson.tasks())
        for place, task in enumerate(tasks[: max(1, round(len(tasks) * share))]):
            # The same exercises are hard for everybody.
            chance = self.skill - hardness - 0.4 * random.Random(task.id).random() ** 3 - 0.015 * place
            slip, patience = self.rng.choice(slips[task.id]), self.rng.randint(2, 5)
            for tries in range(patience):
                at += self.rng.uniform(40, 200)
                if passed := self.rng.random() < chance + (0.3 if chance > 0.4 else 0.05) * tries:
                    self._attempt(lesson, task, at, None)
                    break
                self._attempt(lesson, task, at, slip)
                if 1 <= tries <= len(task.exercise.hints) and self.rng.random() < 0.7:
                    hint = task.exercise.hints[tries - 1]
                    self.events.append(
                        HintTaken(lesson=lesson.meta.id, section=task.id, step=tries, text=hint, at=at + 20)
                    )
            if not passed and self.rng.random() < 0.3:
                return

    def _attempt(self, lesson: Lesson, task: Task, at: float, slip: _Slip | None) -> None:
        attempt = Attempted(
            at=at,
            lesson=lesson.meta.id,
            section=task.id,
            verdict="fail" if slip else "pass",
            source=slip.source if slip else "",
            misconceptions=[slip.misconception] if slip and slip.misconception else [],
            outcomes=task.outcomes,
            check_type=task.check.type,
            difficulty=task.exercise.difficulty,
        )
        self.events.append(attempt)
        self.answers[lesson.meta.id, task.id] = attempt

    def submission(self, lesson: Lesson, due: float) -> RegradedWork:
        exercises = []
        for task in lesson.tasks():
            last, points = self.answers.get((lesson.meta.id, task.id)), task.exercise.points
            facts = last.model_dump(include={"verdict", "source", "misconceptions"}) if last else {}
            exercise = RegradedExercise(
                **{"verdict": "unattempted", **facts},
                section=task.id,
                score=points if last and last.verdict == "pass" else 0,
                max_score=points,
                outcomes=task.outcomes,
                check_type=task.check.type,
            )
            exercises.append(exercise)
        at = due + self.rng.uniform(-1.5, 0.3 if self.skill > 0.8 else 1.8) * DAY
        score = sum(exercise.score for exercise in exercises)
        return RegradedWork(
            lesson=lesson.meta.id,
            score=score,
            max_score=lesson.max_points(),
            submitted_at=at,
            graded_at=at,
            exercises=exercises,
        )


def _slips(titles: Titles, lesson: Lesson) -> dict[str, list[_Slip]]:
    """For each exercise, the catalog's own examples of the first misconceptions about its outcomes."""
    found = {}
    for task in lesson.tasks():
        related = [e for e in titles.misconceptions.entries.values() if e.outcomes[:1] == task.outcomes[:1]][:2]
        slips = [_Slip(code, e.id) for e in related for code in [e.repair.exercise.starter_code, *e.examples.match[:1]]]
        found[task.id] = [*slips, *[_Slip(task.exercise.starter_code)] * 2]
    return found


def make_demo(store: ClassStore, titles: Titles) -> ClassInfo:
    if found := [info for info in store.classes() if info.id == DEMO_ID]:
        return found[0]
    infos = titles.catalog.library.in_domain(BASICS)[:LESSONS]
    if len(infos) < LESSONS:
        raise InputError(_("The demo class needs the bundled lessons, and they are not in use here."))
    lessons, now = [titles.catalog.lesson(info.id) for info in infos], time.time()
    starts = [now - (LESSONS - 1 - place) * DAYS_A_LESSON * DAY - 2 * 3600 for place in range(LESSONS)]
    dues = {place: starts[place] + 2 * DAY for place in GRADED} | {LESSONS - 1: now + 3 * DAY}
    slips = [_slips(titles, lesson) for lesson in lessons]
    learners, works = [], []
    for number in range(1, LEARNERS + 1):
        rng, login = random.Random(number), f"learner{number:02}"
        name = _("Learner {number}", number=f"{number:02}")
        member = ClassMember(learner=f"{DEMO_ID}/{login}", name=name, login=login, email=f"{login}@example.org")
        learners.append(learner := _Learner(member, rng, rng.triangular(0.55, 1.2, 1)))
        reached = 0 if number == LEARNERS else rng.choice([LESSONS] * 7 + [LESSONS - 1, LESSONS - 2, LESSONS // 2])
        for place, lesson in enumerate(lessons[:reached]):
            is_last, hardness = place == LESSONS - 1, HARDER.get(LESSONS - place, 0.015 * place)
            start = starts[place] - rng.uniform(0, (0.2 if is_last else 1.8) * DAY)
            learner.study(lesson, slips[place], hardness, start, rng.uniform(0.2, 1.3) if is_last else 1)
            if place in GRADED and rng.random() < 0.95:
                works.append((member.learner, learner.submission(lesson, dues[place])))
    info = ClassInfo(id=DEMO_ID, name=_("Demo class (simulated)"), origin="simulated")
    with store.database.transaction():
        if all(other.id != DEMO_ID for other in store.classes()):
            store.save_class(info)
            store.save_members(DEMO_ID, [learner.member for learner in learners])
            store.ledger.add([(Stream(REPORTED, learner.member.learner), learner.events) for learner in learners])
            store.add_regraded(DEMO_ID, works)
            for place, due in dues.items():
                id_ = lessons[place].meta.id
                assignment = ClassAssignment(
                    class_id=DEMO_ID, title=titles.lesson(id_), lessons=[id_], due=due, graded=place in GRADED
                )
                store.save_assignment(assignment)
    return info
