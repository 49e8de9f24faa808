"""Grade a class on every core."""

from collections.abc import Callable, Sequence
from pathlib import Path

from codaro_jupyter.checks.checker import Checker
from codaro_jupyter.checks.submission import recognised
from codaro_jupyter.classroom.grades import Submission
from codaro_jupyter.classroom.intake import HandedIn
from codaro_jupyter.classroom.marker import Marker, mismatch, ungraded
from codaro_jupyter.curriculum.cells import read_notebook
from codaro_jupyter.curriculum.model import Lesson
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.markup import code_span
from codaro_jupyter.sandbox.jobs import SandboxError
from codaro_jupyter.sandbox.parallel import in_processes


def is_of_another_lesson(lesson: Lesson, file: Path) -> bool:
    try:
        return mismatch(lesson, recognised(lesson, read_notebook(file))) is not None
    except InputError:
        return False


def grade_class(
    lesson: Lesson,
    notebooks: Sequence[HandedIn],
    checker: Checker,
    folders: Sequence[Path] = (),
    on_graded: Callable[[], None] = lambda: None,
) -> list[Submission]:
    """One submission for each notebook, in order. `folders` may hold more misconceptions."""
    marker = Marker(lesson, checker, folders)

    def grade(handed_in: HandedIn) -> Submission:
        path, learner, problem = handed_in.path, handed_in.learner, handed_in.problem or ""
        if handed_in.file:
            try:
                return Submission.of(path, learner, marker.mark(read_notebook(handed_in.file), handed_in.folder))
            except (InputError, OSError) as error:
                # A feedback page goes to the learner, who has no use for the grader's folders.
                problem = str(error).replace(str(handed_in.file), Path(path).name)
            except SandboxError:
                with checker.sandbox.job(checker.planner(lesson).modules, lesson.file_contents):
                    # The sandbox works, or this would have raised for the whole class.
                    problem = _("The files that were handed in with this notebook cannot be laid out beside it.")
        return Submission.of(path, learner, [ungraded(task, code_span(problem)) for task in lesson.tasks()], problem)

    graded: dict[int, Submission] = {}
    for position, submission in in_processes(grade, notebooks, checker.sandbox):
        graded[position] = submission
        on_graded()
    return [graded[position] for position in range(len(notebooks))]
