"""A learner's classes as their own disk has them, so that the view never waits for the service."""

from codaro_jupyter.classroom.remote_api import HubStatus
from codaro_jupyter.classroom.remote_sync import Sync, lessons_of, work_key
from codaro_jupyter.curriculum.catalog import Catalog
from codaro_jupyter.learner.history import History
from codaro_jupyter.schema import Model


class LessonHere(Model):
    started: bool
    solved: int
    exercises: int
    updated: bool
    problem: str | None


class MyClasses(Model):
    on_hub: bool
    status: HubStatus | None = None
    """As it was last heard."""
    problem: str | None = None
    lessons: dict[str, LessonHere] = {}
    queued: list[str] = []
    """Work that is waiting to be sent, as a class's id, a space and a lesson's id."""
    refused: dict[str, str] = {}


def my_classes(sync: Sync, catalog: Catalog, history: History) -> MyClasses:
    # The outbox first: work that leaves it in between is then in the status or about to be.
    queued = [work_key(work.class_id, work.lesson) for work in sync.queued().values()]
    state, status = sync.state, sync.state.status

    def here(lesson_id: str) -> LessonHere:
        info = catalog.info(lesson_id)
        exercises = info.exercises if info else []
        return LessonHere(
            started=lesson_id in history.opened,
            solved=sum(history.solved(lesson_id, section) for section in exercises),
            exercises=len(exercises),
            updated=lesson_id in state.updated and lesson_id in history.opened,
            problem=state.problems.get(lesson_id),
        )

    lessons = {lesson.id: here(lesson.id) for _class, lesson in lessons_of(status)} if status else {}
    return MyClasses(
        on_hub=True, status=status, problem=sync.problem, lessons=lessons, queued=queued, refused=state.refused
    )
