"""Today's review and the placement quiz: notebooks of review exercises from several lessons."""

import itertools
import threading
from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date

from codaro_jupyter.curriculum.cells import Cell, CellTag, read_notebook
from codaro_jupyter.curriculum.library import Library
from codaro_jupyter.curriculum.model import Lesson
from codaro_jupyter.curriculum.notebook import lay_files, nbformat_document, notebook_bytes
from codaro_jupyter.curriculum.planner import BASICS
from codaro_jupyter.curriculum.summary import LessonInfo
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _, current_language
from codaro_jupyter.learner.lessons import Lessons
from codaro_jupyter.learner.record import Record
from codaro_jupyter.learner.repairs import guest_cells, guest_setup
from codaro_jupyter.learner.rounds import PLACEMENT, REVIEW, base_lesson, round_id
from codaro_jupyter.learner.spacing import DueReview
from codaro_jupyter.paths import file_stem, numbered, write_whole
from codaro_jupyter.workspace.environment import kernel_for_lessons
from codaro_jupyter.workspace.files import set_kernel
from codaro_jupyter.workspace.workspace import Workspace

TODAYS_REVIEW = REVIEW + "today"
MAX_REVIEWS = 10
MAX_QUESTIONS = 8

Pick = tuple[LessonInfo, str]
"""A lesson, and the id of one of its review exercises."""


def presupposed(library: Library, info: LessonInfo) -> list[str]:
    """A lesson's outcomes, and all that come before them."""
    found, waiting = dict.fromkeys(info.outcomes), [info]
    while waiting:
        for outcome in library.needs(waiting.pop()):
            if outcome not in found:
                found[outcome] = None
                waiting += library.teaching(outcome)[:1]
    return list(found)


def _interleaved(picks: Iterable[Pick]) -> list[Pick]:
    """One from each lesson in turn, so that the learner has to tell which idea an exercise calls for."""
    by_lesson: defaultdict[str, list[Pick]] = defaultdict(list)
    for pick in picks:
        by_lesson[pick[0].id].append(pick)
    return [pick for row in itertools.zip_longest(*by_lesson.values()) for pick in row if pick]


class Quizzes:
    def __init__(self, lessons: Lessons, workspace: Workspace, record: Record) -> None:
        self._lessons, self._workspace, self._record = lessons, workspace, record
        self._writing = threading.Lock()

    def _exercises(self) -> dict[str, list[Pick]]:
        found = defaultdict(list)
        for info in self._lessons.catalog.entries():
            for exercise, outcome in info.review.items():
                found[outcome].append((info, exercise))
        return found

    def upcoming(self) -> list[DueReview]:
        """The next review of each outcome that has a review exercise, the earliest first."""
        exercises = self._exercises()
        return [review for review in self._record.current().reviews.upcoming() if review.outcome in exercises]

    def due(self) -> list[DueReview]:
        return [review for review in self.upcoming() if review.day <= date.today()]

    def _freshest(self, choices: Iterable[list[Pick]]) -> list[Pick]:
        """Of each list, the one that has been tried least, from a lesson that the learner has met if there is one."""
        tried = [
            (base_lesson(lesson), card) for (lesson, card), done in list(self._record.exercises.items()) if done.last
        ]
        uses, met = Counter(tried), {lesson for lesson, _card in tried}
        return [min(picks, key=lambda pick: (pick[0].id not in met, uses[pick[0].id, pick[1]])) for picks in choices]

    def review(self) -> tuple[str, bool]:
        """The path of today's review notebook, and whether it is new. What is left over gets the next one."""
        exercises, due = self._exercises(), self.due()
        if not due:
            raise InputError(self.nothing_due())
        picks = _interleaved(self._freshest(exercises[review.outcome] for review in due[:MAX_REVIEWS]))
        intro = _("These come back just before you would forget them. Try each from memory before you take a hint.")
        return self._notebook(REVIEW, "review", f"# {_('Review')}\n\n{intro}", picks)

    def nothing_due(self) -> str:
        if upcoming := self.upcoming():
            return _("Nothing is due for review today. The next review is on {day}.", day=upcoming[0].day.isoformat())
        return _("There is nothing to review yet. What you learn comes back for review after a day or two.")

    def unplaced(self, lessons: Iterable[LessonInfo]) -> list[LessonInfo]:
        """Those that a placement quiz could ask about."""
        mastered = self._record.mastered()
        return [i for i in lessons if i.review and i.outcomes and not i.project and not mastered.issuperset(i.outcomes)]

    def _questions(self, domain: str) -> list[LessonInfo]:
        """The lessons that no other builds on, since each vouches for many; then an even spread of the rest."""
        library = self._lessons.catalog.library
        left = self.unplaced(library.in_domain(domain))
        implied = {o for info in left for o in presupposed(library, info) if o not in info.outcomes}
        last = [info for info in left if implied.isdisjoint(info.outcomes)][: MAX_QUESTIONS * 2 // 3]
        rest, room = [info for info in left if info not in last], MAX_QUESTIONS - len(last)
        spread = [rest[(2 * n + 1) * len(rest) // (2 * room)] for n in range(room)] if len(rest) > room else rest
        return [info for info in left if info in last + spread]

    def placement_domain(self) -> str:
        """That of the plan's next lesson; with no plan, the basics, or the first that the lessons at hand have."""
        catalog, plan = self._lessons.catalog, self._record.current().plan
        finished = self._record.finished(catalog)
        planned = [catalog.info(lesson) for lesson in (plan.lessons if plan else []) if lesson not in finished]
        domains = dict.fromkeys(info.domain for info in [*planned, *catalog.entries()] if info and info.domain)
        return next((domain for domain in domains if self._questions(domain)), BASICS)

    def placement(self, domain: str) -> tuple[str, bool]:
        domain = domain or self.placement_domain()
        name = self._lessons.catalog.taxonomy.label(domain, current_language())
        picks = self._freshest([(info, exercise) for exercise in info.review] for info in self._questions(domain))
        if not picks:
            raise InputError(_("There are no placement questions left for you in {domain}.", domain=name))
        intro = _(
            "Solve those that you can without hints, and skip the rest. Each pass lets you skip its lesson and those "
            "that it builds on. When you have finished, press Continue in the Progress view."
        )
        title = _("Placement quiz: {domain}", domain=name)
        return self._notebook(PLACEMENT, f"placement-{file_stem(domain)}", f"# {title}\n\n{intro}", picks)

    def _notebook(self, prefix: str, stem: str, heading: str, picks: list[Pick]) -> tuple[str, bool]:
        today = date.today()
        with self._writing:
            for name in numbered(f"{stem}-{today}"):
                path = f"lessons/{prefix}{name}/{name}.ipynb"
                if not self._workspace.file(path).exists() or self._unfinished(path):
                    break
            if created := not self._workspace.file(path).exists():
                self._write(
                    path, heading, [(self._lessons.get(round_id(prefix, today, i.id)), card) for i, card in picks]
                )
        return path, created

    def _unfinished(self, path: str) -> bool:
        try:
            tags = [cell.tag for cell in read_notebook(self._workspace.file(path)).cells if cell.tag]
        except InputError:
            return False
        return any(t.role == "exercise" and not self._record.solved(t.lesson or "", t.section or "") for t in tags)

    def _write(self, path: str, heading: str, cards: list[tuple[Lesson, str]]) -> None:
        file = self._workspace.file(path)
        cells = [Cell(id="title", type="markdown", source=heading, tag=CellTag(role="title"))]
        files: dict[str, bytes] = {}
        for lesson, card in cards:
            # Two lessons may each have a sales.csv. The second stays due, and comes in the next notebook.
            if any(files.get(name, content) != content for name, content in lesson.file_contents.items()):
                continue
            files |= lesson.file_contents
            lay_files(lesson, file.parent)
            explanation, *rest = guest_cells(lesson, card)
            cells += [explanation, *guest_setup(lesson, card), *rest]
        document = nbformat_document(cells, None)
        set_kernel(document, kernel_for_lessons(self._workspace.root))
        write_whole(file, notebook_bytes(document))
