"""Small classes for tests."""

import asyncio

from codaro_jupyter.classroom.classes import Caller, operations
from codaro_jupyter.classroom.local import LocalClasses
from codaro_jupyter.classroom.records import ClassInfo, RegradedExercise, RegradedWork
from codaro_jupyter.store.events import Attempted

START = 1_790_000_000
ADMIN = Caller("root", administrator=True)


def attempt(at, verdict="pass", section="one", lesson="sums", outcome="python.loops", **more):
    more.setdefault("source", f"x = {at}")
    return Attempted(at=START + at, lesson=lesson, section=section, verdict=verdict, outcomes=[outcome], **more)


def work(verdict="pass", lesson="sums", submitted_at=START + 100, **more):
    score = float(verdict == "pass")
    exercise = RegradedExercise(
        section="one", verdict=verdict, score=score, max_score=1, outcomes=["python.loops"], **more
    )
    return RegradedWork(lesson=lesson, score=score, max_score=1, submitted_at=submitted_at, exercises=[exercise])


def enrol(store, class_id, *logins, origin="hub"):
    store.save_class(ClassInfo(id=class_id, name=class_id.upper(), origin=origin))
    store.set_learners(class_id, logins)


def asking(store, titles, caller=ADMIN):
    """Calls an operation as a service would: the request and the result both pass through JSON."""

    def ask(operation, **fields):
        request, result = operations()[operation]
        sent = request.model_validate_json(request(**fields).model_dump_json())
        answer = asyncio.run(getattr(LocalClasses(store, titles, caller), operation)(sent))
        return result.model_validate_json(answer.model_dump_json())

    return ask
