"""What to ask a model for, and how the wanted part of its draft would enter the notebook. The rest is ignored."""

from dataclasses import dataclass
from typing import Protocol

from codaro_jupyter.authoring.author_reading import AUTHOR_KEY
from codaro_jupyter.authoring.author_tests import write_check
from codaro_jupyter.authoring.author_writing import author_notebook
from codaro_jupyter.authoring.findings import Verification
from codaro_jupyter.authoring.manuscript import Manuscript
from codaro_jupyter.authoring.revising import HintsChange, Reviser
from codaro_jupyter.authoring.yaml_text import data_yaml, plain_data
from codaro_jupyter.checks.program import source_of, tests_of
from codaro_jupyter.curriculum.check_types import AssertsCheck, CasesCheck
from codaro_jupyter.curriculum.model import Lesson, Task
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _


class Unusable(Exception):
    """The draft is not what was ordered. The message is for the model."""


class Commission(Protocol):
    def order(self) -> str: ...

    def place(self, draft: Lesson, reviser: Reviser) -> tuple[str, str]:
        """Returns the text that goes, and the text that comes."""
        ...

    def confirm(self, after: Manuscript) -> None:
        """Raises `Unusable` unless the notebook, read back, has gained what was ordered."""
        ...


def _shown(manuscript: Manuscript, section: str | None) -> str:
    """One section is enough to go on, and the data files stay on this machine."""
    lesson, card = manuscript.lesson, plain_data(manuscript.card(section)) if section else None
    data = {
        "meta": plain_data(lesson.meta),
        "setup": lesson.setup,
        "sections": [{"title": lesson.meta.title} | {k: v for k, v in card.items() if k != "outcome"}] if card else [],
    }
    return f"```yaml\n{data_yaml(data)}```"


def _only_task(draft: Lesson) -> Task:
    if len(draft.sections) != 1 or (task := next(draft.tasks(), None)) is None:
        raise Unusable("Send exactly one section, with an exercise.")
    return task


@dataclass(frozen=True)
class Hints:
    manuscript: Manuscript
    task: Task

    def order(self) -> str:
        wanted = "Send this lesson back with three new hints for its exercise. Change nothing else, and add no fields."
        return f"{wanted}\n\n{_shown(self.manuscript, self.task.id)}"

    def place(self, draft: Lesson, reviser: Reviser) -> tuple[str, str]:
        hints = _only_task(draft).exercise.hints
        cell_id = self.manuscript.imported.sections[self.task.id].settings
        reviser.change(HintsChange(of="hints", cell_id=cell_id, hints=hints))
        return "\n".join(self.task.exercise.hints), "\n".join(hints)

    def confirm(self, after: Manuscript) -> None:
        if after.lesson.task(self.task.id).exercise.hints in ([], self.task.exercise.hints):
            raise Unusable("The exercise needs new hints.")


@dataclass(frozen=True)
class Cases:
    manuscript: Manuscript
    task: Task
    before: Verification

    def __post_init__(self) -> None:
        if not isinstance(self.task.check, CasesCheck | AssertsCheck) or not self._cells:
            raise InputError(_("Write one test below the solution first. Then more can be drafted."))

    @property
    def _cells(self) -> list[str]:
        return self.manuscript.cells(self.task.id, "tests")

    def order(self) -> str:
        form = (
            "{type: cases, cases: [{call: ..., expected: ...}]}"
            if isinstance(self.task.check, CasesCheck)
            else '{type: asserts, tests: [{code: "assert ..."}]}'
        )
        gaps = [f"{found.diff}\n{found.message}" for found in self.before.findings if found.section == self.task.id]
        wanted = (
            f"Send this lesson back with `check: {form}` holding only two to five new tests, for edge cases and likely "
            "mistakes. They may demand only what the prompt states. Change nothing else, and add no fields."
        )
        return "\n\n".join([wanted, _shown(self.manuscript, self.task.id), *gaps])

    def place(self, draft: Lesson, reviser: Reviser) -> tuple[str, str]:
        drafted, kind = _only_task(draft), self.task.check.type
        if drafted.check.type != kind:
            raise Unusable(f"The check must have the type {kind}.")
        known = {source_of(test).strip() for test in tests_of(self.task)}
        tests = [
            plain_data(test) | {"hidden": True, "points": None, "joined": None}
            for test in tests_of(drafted)
            if source_of(test).strip() not in known
        ]
        if not tests:
            raise Unusable("The check needs tests that the lesson does not have yet.")
        check = type(self.task.check).model_validate({"type": kind, "cases" if kind == "cases" else "tests": tests})
        source = write_check(check, self.task.exercise)
        reviser.insert({"cell_type": "code", "source": source}, self._cells[-1])
        return "", source

    def confirm(self, after: Manuscript) -> None:
        if len(tests_of(after.lesson.task(self.task.id))) <= len(tests_of(self.task)):
            raise Unusable("The check needs more tests.")


@dataclass(frozen=True)
class NewSection:
    manuscript: Manuscript
    below: str | None
    """The section that it follows; the last if None."""
    topic: str

    @property
    def _below(self) -> str:
        return self.manuscript.card(self.below).id if self.below else self.manuscript.lesson.sections[-1].id

    def order(self) -> str:
        titles = "; ".join(section.title for section in self.manuscript.lesson.sections)
        return (
            "Write exactly one new section, with an exercise, and with no setup and no files. "
            f"Topic: {self.topic.strip() or 'the natural next step'}\n"
            f"The lesson already has: {titles}\nThe new section follows this one:\n\n"
            + _shown(self.manuscript, self._below)
        )

    def place(self, draft: Lesson, reviser: Reviser) -> tuple[str, str]:
        if _only_task(draft).check.type in ("noError", "unchecked"):
            raise Unusable("The exercise needs a check of type cases, variable, output or asserts.")
        section = draft.sections[0].model_copy(update={"outcomes": []})
        _title, *cells = author_notebook(Lesson(meta=draft.meta, sections=[section]), "-")["cells"]
        after = self.manuscript.imported.sections[self._below].cells[-1]
        for cell in cells:
            cell["metadata"].get(AUTHOR_KEY, {}).pop("id", None)
            after = reviser.insert(cell, after)
        hints = [_("Hint: {text}", text=hint) for hint in _only_task(draft).exercise.hints]
        return "", "\n\n".join([*(cell["source"] for cell in cells), *hints])

    def confirm(self, after: Manuscript) -> None:
        if len(list(after.lesson.tasks())) != len(list(self.manuscript.lesson.tasks())) + 1:
            raise Unusable("Send exactly one section, with one exercise, and no headings in its text.")
