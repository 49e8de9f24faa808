"""The library as a learner browses it: by domain, a page at a time, with their progress."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import islice
from typing import Annotated, Literal

from pydantic import Field

from codaro_jupyter.curriculum.catalog import Catalog
from codaro_jupyter.curriculum.model import Level
from codaro_jupyter.curriculum.summary import LessonInfo
from codaro_jupyter.i18n import _, current_language
from codaro_jupyter.learner.record import Record
from codaro_jupyter.schema import Model, StrictModel

Status = Literal["new", "started", "done"]

OTHER = ""
"""The domain of the lessons that have none."""
PAGE = 40
MAX_UNDER_WAY = 3
MAX_PROBLEMS = 50
MAX_SUMMARY = 300


class LibraryQuery(StrictModel):
    text: str = ""
    domain: str | None = None
    level: Level | None = None
    status: Status | None = None
    limit: Annotated[int, Field(gt=0)] = PAGE


class LibraryLesson(Model):
    id: str
    title: str
    summary: str
    domain: str
    """Its name."""
    level: Level
    minutes: int
    project: bool
    personal: bool
    status: Status
    solved: int
    total: int


class LibraryDomain(Model):
    id: str
    label: str
    done: int
    total: int


class LibraryOverview(Model):
    under_way: list[LibraryLesson]
    """Started and not finished, the most recent first."""
    domains: list[LibraryDomain]
    problems: list[str]
    """The first few."""
    problem_count: int


class LibraryPage(Model):
    lessons: list[LibraryLesson]
    total: int
    notice: str | None = None


class Browser:
    """Of the catalog and the record at one moment."""

    def __init__(self, catalog: Catalog, record: Record) -> None:
        self._library, self._problems, self._record = catalog.library, catalog.problems, record.current()
        self._finished = record.finished(catalog)
        attempted = (lesson for (lesson, _section), done in list(record.exercises.items()) if done.last or done.solved)
        self._started = {*record.opened, *attempted}
        domains = reversed(self._library.taxonomy.domains.values())
        self._borrowers = {outcome: domain.id for domain in domains for outcome in domain.outcomes}

    def overview(self) -> LibraryOverview:
        lessons = self._library.lessons
        shelved: dict[str, list[str]] = defaultdict(list)
        for info in lessons.values():
            shelved[self._domain(info)].append(info.id)
        recent = (id_ for id_ in reversed(list(self._record.opened)) if id_ in lessons and id_ not in self._finished)
        return LibraryOverview(
            under_way=[self._row(lessons[id_]) for id_ in islice(recent, MAX_UNDER_WAY)],
            domains=[
                LibraryDomain(id=id_, label=self._label(id_), done=len(self._finished & set(ids)), total=len(ids))
                for id_ in (*self._library.taxonomy.domains, OTHER)
                if (ids := shelved.get(id_))
            ],
            problems=self._problems[:MAX_PROBLEMS],
            problem_count=len(self._problems),
        )

    def page(self, query: LibraryQuery, ranked: Sequence[str] | None = None) -> LibraryPage:
        """In teaching order, or of the `ranked` ids in theirs."""
        lessons = self._library.lessons
        wanted = [
            info
            for info in (lessons.values() if ranked is None else filter(None, map(lessons.get, ranked)))
            if query.level in (None, info.level)
            and query.status in (None, self._status(info.id))
            and query.domain in (None, self._domain(info))
        ]
        return LibraryPage(lessons=[self._row(info) for info in wanted[: query.limit]], total=len(wanted))

    def _domain(self, info: LessonInfo) -> str:
        """A lesson without a domain goes with the first one that lists an outcome of it."""
        return info.domain or next(filter(None, map(self._borrowers.get, info.outcomes)), OTHER)

    def _label(self, domain: str) -> str:
        known = self._library.taxonomy.domains.get(domain)
        return known.label_in(current_language()) if known else _("Other lessons")

    def _status(self, lesson_id: str) -> Status:
        return "done" if lesson_id in self._finished else "started" if lesson_id in self._started else "new"

    def _row(self, info: LessonInfo) -> LibraryLesson:
        language = current_language()
        return LibraryLesson(
            id=info.id,
            title=info.title_in(language),
            summary=info.summary_in(language).partition("\n\n")[0].replace("`", "")[:MAX_SUMMARY],
            domain=self._label(self._domain(info)),
            level=info.level,
            minutes=info.minutes,
            project=info.project,
            personal=info.personal,
            status=self._status(info.id),
            solved=sum(self._record.solved(info.id, section) for section in info.exercises),
            total=len(info.exercises),
        )
