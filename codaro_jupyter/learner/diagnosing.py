"""Name the misconception behind a wrong answer or prediction, and say what to do next."""

import logging
from contextlib import suppress

from codaro_jupyter.checks.checker import Checker
from codaro_jupyter.checks.results import Result
from codaro_jupyter.curriculum.cells import Cell, Notebook
from codaro_jupyter.curriculum.model import Lesson, Task
from codaro_jupyter.curriculum.planner import WEAK_MASTERY
from codaro_jupyter.i18n import _, current_language
from codaro_jupyter.learner.cards import NamedMisconception, NextStep
from codaro_jupyter.learner.evidence import WRONG
from codaro_jupyter.learner.history import Held
from codaro_jupyter.learner.lessons import Lessons
from codaro_jupyter.learner.misconceptions import Match
from codaro_jupyter.learner.record import Record
from codaro_jupyter.learner.rounds import PLACEMENT, base_lesson, repair_id, repaired_by
from codaro_jupyter.store.events import Diagnosed, ExampleRan, ExerciseEvent, Named
from codaro_jupyter.store.log import StoreError


class Diagnoser:
    def __init__(self, lessons: Lessons, record: Record) -> None:
        self._lessons, self._record, self._catalog = lessons, record, lessons.misconceptions

    def of_attempt(self, checker: Checker, lesson: Lesson, notebook: Notebook, result: Result) -> None:
        """For an attempt that has been recorded. The same wrong answer, run again, is no new showing."""
        done = self._record.exercises[lesson.meta.id, result.section]
        if result.verdict in WRONG and (attempt := done.last) and not done.diagnosis:
            try:
                self._note(attempt, self._catalog.diagnose(checker, lesson, notebook, result))
            except Exception:  # The verdict stands without a diagnosis.
                logging.getLogger(__name__).exception("An answer could not be diagnosed")

    def of_prediction(self, run: ExampleRan, example: Cell) -> None:
        """An example sets a trap on purpose, and whoever mispredicts it has probably walked in."""
        self._note(run, self._in_cell(example))

    def of_cell(self, cell: Cell) -> list[NamedMisconception]:
        """For a cell that is no exercise. Nothing is run or recorded."""
        return [self._finding(_named(match)) for match in self._in_cell(cell)]

    def _in_cell(self, cell: Cell) -> list[Match]:
        return self._catalog.match_source(cell.source, (cell.error.name, cell.error.message) if cell.error else None)

    def _note(self, of: ExerciseEvent, matches: list[Match]) -> None:
        if matches:
            with suppress(StoreError):  # Reported with the attempt.
                named = [_named(match) for match in matches]
                self._record.add(Diagnosed(lesson=of.lesson, section=of.section, attempt=of.id, matches=named))

    def findings(self, diagnosis: Diagnosed | None) -> list[NamedMisconception]:
        return [self._finding(match) for match in (diagnosis.matches if diagnosis else [])]

    def _finding(self, match: Named) -> NamedMisconception:
        entry = self._catalog.entries.get(match.id)
        contrast = entry.contrast.strip("\n") if entry else ""
        return NamedMisconception(id=match.id, title=match.title, explanation=match.explanation, contrast=contrast)

    def unrepaired(self) -> list[Held]:
        """The open misconceptions that the catalog still has a repair for, the latest first."""
        return [held for held in self._record.open_misconceptions() if held.id in self._catalog.entries]

    def title(self, held: Held) -> str:
        return self._catalog.entries[held.id].title

    def next_step(self, lesson: Lesson, task: Task) -> NextStep:
        here = (lesson.meta.id, task.id)
        done, outcomes = self._record.exercises[here], self._lessons.outcomes(lesson, task)
        named = {found.matches[0].id for found in (done.diagnosis, done.example_diagnosis) if found and found.matches}
        held = next((h for h in self.unrepaired() if (h.lesson, h.section) == here or h.id in named), None)
        if done.solved and repaired_by(lesson.meta.id):
            return NextStep(action="advance", sentence=_("That idea is cleared up. Go back to where you were."))
        if held and not repaired_by(lesson.meta.id):
            return NextStep(
                action="applyCorrection",
                sentence=_("A short exercise clears this up: “{title}”.", title=self.title(held)),
                misconception=held.id,
                repair=repair_id(held.id, held.repairs),
                done_criterion_violated=base_lesson(lesson.meta.id) in held.repeated_in,
            )
        known = list(filter(None, map(self._record.knowledge.standing, outcomes)))
        label = self._lessons.catalog.taxonomy.label
        topics = ", ".join(label(outcome, current_language()) for outcome in task.outcomes) or lesson.meta.title
        if done.solved and known and len(known) == len(outcomes) and all(standing.mastered for standing in known):
            return NextStep(action="advance", sentence=_("Mastered: {topics}. On to what comes next.", topics=topics))
        if lesson.meta.id.startswith(PLACEMENT) and not done.solved:
            return NextStep(
                action="continuePractice", sentence=_("If this is new to you, skip it: a lesson will teach it.")
            )
        if any(standing.mastery < WEAK_MASTERY for standing in known):
            sentence = _("Go over the explanations and examples on {topics} again, one line at a time.", topics=topics)
            return NextStep(action="replayOutcome", sentence=sentence)
        if done.solved:
            return NextStep(
                action="continuePractice", sentence=_("More practice will make it stick: {topics}.", topics=topics)
            )
        return NextStep(action="continuePractice", sentence=_("Change one thing and run it again, or take a hint."))


def _named(match: Match) -> Named:
    return Named(id=match.id, title=match.title, explanation=match.explanation)
