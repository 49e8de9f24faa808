"""What the magics do, on the same record and through the same check path as the sidebar."""

import atexit
import os
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from codaro_jupyter.checks.checker import Checker
from codaro_jupyter.curriculum.cells import Notebook, read_notebook
from codaro_jupyter.curriculum.loading import load_lesson
from codaro_jupyter.curriculum.model import Lesson, Task
from codaro_jupyter.curriculum.notebook import cell_id
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _, current_language, speaking
from codaro_jupyter.learner.cards import NextStep, named_markdown
from codaro_jupyter.learner.progress import progress_report, report_markdown
from codaro_jupyter.learner.rounds import repaired_by
from codaro_jupyter.learner.study import offline_study
from codaro_jupyter.magics.runs import Run, as_notebook, last_answer, learners_code
from codaro_jupyter.markup import code_span
from codaro_jupyter.sandbox.pool import Sandbox
from codaro_jupyter.settings import load_settings


class Session:
    def __init__(self, runs: list[Run], namespace: Mapping[str, object]) -> None:
        self._runs, self._namespace = runs, namespace
        self._settings = settings = load_settings()
        self._study = offline_study(settings, Path.cwd())
        private = [Path.cwd(), settings.data_path, *self._study.lessons.catalog.folders]
        cache = settings.data_path / "cache"
        sandbox = Sandbox(sys.executable, private=private, memory_mb=settings.check_memory_mb, cache_dir=cache)
        atexit.register(sandbox.restart)
        self._checker = Checker(sandbox.keep_sweeping(), settings.check_timeout_seconds)
        self._named: Lesson | None = None

    def say(self, work: Callable[["Session"], str]) -> str:
        with speaking("ko" if self._settings.language == "ko" else current_language()):
            self._study.record.current()
            return work(self)

    def _own_notebook(self) -> Notebook | None:
        """Jupyter Server and VS Code each tell a kernel which file it serves."""
        told = [self._namespace.get("__vsc_ipynb_file__"), os.environ.get("JPY_SESSION_NAME")]
        for name in map(str, filter(None, told)):
            for path in (Path(name), Path(Path(name).name)):
                with suppress(InputError):
                    return read_notebook(path)
        return None

    def _exercises(self) -> list[tuple[Lesson, Task]]:
        """Of the lesson that was named; else of this kernel's notebook, or of the lesson whose cells have been run."""
        if not self._named and (notebook := self._own_notebook()) and (found := self._study.exercises_in(notebook)):
            return found
        lessons, ids = self._study.lessons, {cell for cell, _source in self._runs}
        ran = (i.id for i in lessons.catalog.entries() if any(cell_id(i.id, s, "exercise") in ids for s in i.exercises))
        lesson = self._named
        if lesson is None and (lesson_id := next(ran, None) or next(reversed(self._study.record.opened), None)):
            lesson = lessons.get(lesson_id)
        if lesson is None:
            raise InputError(_("Which lesson is this? Name its id or its file once, as in `%check for-loops`."))
        return [(lesson, task) for task in lesson.tasks()]

    def _name_lesson(self, name: str) -> None:
        is_file = Path(name).suffix.lower() in (".yaml", ".yml")
        self._named = load_lesson(Path(name)) if is_file else self._study.lessons.get(name)

    def _is_exercise(self, name: str) -> bool:
        with suppress(InputError):
            return any(task.id == name for _lesson, task in self._exercises())
        return False

    def _target(self, names: list[str]) -> tuple[Lesson, Task, int | None]:
        """The exercise, and which run is its answer."""
        if len(names) > 2:
            raise InputError(_("Name at most a lesson and an exercise, as in `%check for-loops count-with-range`."))
        if len(names) == 1 and repaired_by(names[0]):
            lesson = self._study.lessons.get(names[0])
            task = next(lesson.tasks())
            return lesson, task, last_answer(lesson, task, learners_code(self._runs))
        if len(names) == 2 or (names and not self._is_exercise(names[0])):
            self._name_lesson(names[0])
            names = names[1:]
        exercises, runs = self._exercises(), learners_code(self._runs)
        chosen = [(lesson, task) for lesson, task in exercises if not names or task.id == names[0]]
        if not chosen:
            ids = ", ".join(task.id for _lesson, task in exercises) or "-"
            raise InputError(_("There is no such exercise here. This lesson has: {ids}", ids=ids))
        found = [(lesson, task, last_answer(lesson, task, runs)) for lesson, task in chosen]
        solved = self._study.record.solved
        # Where one run could be the answer to several, or there is none, it is the first that is unsolved.
        return max(found, key=lambda x: (-1 if x[2] is None else x[2], not solved(x[0].meta.id, x[1].id)))

    def check(self, names: list[str]) -> str:
        lesson, task, position = self._target(names)
        if position is None and task.exercise.cells:
            return _(
                "This kernel has not run an answer to “{title}” yet. Run your cell, then `%check`.", title=task.title
            )
        notebook = as_notebook(lesson, task, learners_code(self._runs), position)
        attempt = self._study.judge(self._checker, Path.cwd(), notebook, lesson, task, None)
        card = self._study.diagnose(self._checker, notebook, lesson, attempt).card
        mark = {"pass": "✓", "unattempted": "-", "unchecked": "-"}.get(card.verdict or "", "✗")
        parts = [
            f"**{mark} {card.title}:** {card.feedback}",
            named_markdown(card.misconceptions),
            self._advice(card.next_step) if card.next_step else None,
            attempt.unsaved,
            "*"
            + _("Checked in a clean process, on the source that this kernel has run. Run an edit before you check it.")
            + "*",
        ]
        return "\n\n".join(filter(None, parts))

    def _advice(self, step: NextStep) -> str:
        if step.repair is None:
            return step.sentence
        exercise = next(self._study.lessons.get(step.repair).tasks()).exercise
        how = _("Solve it in a new cell, then run {command}.", command=code_span(f"%check {step.repair}"))
        return "\n\n".join([step.sentence, exercise.prompt.strip(), code_span(exercise.starter_code).strip(), how])

    def hint(self, names: list[str]) -> str:
        lesson, task, _position = self._target(names)
        if not names and self._study.record.solved(lesson.meta.id, task.id):
            unsolved = (
                pair for pair in self._exercises() if not self._study.record.solved(pair[0].meta.id, pair[1].id)
            )
            lesson, task = next(unsolved, (lesson, task))
        new = self._study.take_hint(lesson, task)
        hints = [f"**{_('Hint {n}:', n=n)}** {hint}" for n, hint in enumerate(self._study.card(lesson, task).hints, 1)]
        return "\n\n".join([f"**{task.title}**", *hints, *([] if new else [_("That is every hint for this one.")])])

    def progress(self) -> str:
        return report_markdown(progress_report(self._study))
