"""The bundled misconceptions with those of instructors, read on first use."""

import threading
from collections.abc import Sequence
from pathlib import Path

from codaro_jupyter.checks.checker import Checker
from codaro_jupyter.checks.results import Failure, Result
from codaro_jupyter.curriculum.cells import Notebook
from codaro_jupyter.curriculum.model import Lesson
from codaro_jupyter.curriculum.yaml_files import load_yaml
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.learner.misconceptions.attempt import Attempt
from codaro_jupyter.learner.misconceptions.diagnosis import find_leads, ranked_matches
from codaro_jupyter.learner.misconceptions.model import CatalogFile, Match, Misconception
from codaro_jupyter.learner.misconceptions.trials import Trials
from codaro_jupyter.paths import bundled


class Misconceptions:
    """Thread-safe."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self._folders = folders
        self._lock = threading.Lock()
        self._read: tuple[dict[str, Misconception], list[str]] | None = None

    def _contents(self) -> tuple[dict[str, Misconception], list[str]]:
        with self._lock:
            self._read = self._read or _read(self._folders)
            return self._read

    def warm(self) -> None:
        """Read the files ahead, so that the first wrong answer does not wait for them."""
        self._contents()

    @property
    def entries(self) -> dict[str, Misconception]:
        return self._contents()[0]

    @property
    def problems(self) -> list[str]:
        """What is wrong in the files, each with its place. The other files still count."""
        return self._contents()[1]

    def diagnose(self, checker: Checker, lesson: Lesson, notebook: Notebook, result: Result) -> list[Match]:
        """Why this answer failed, the most likely first. Empty when unsure."""
        if result.verdict not in ("fail", "error", "timeout", "crash"):
            return []
        trials = Trials(checker, lesson, notebook, result)
        leads = find_leads(self.entries.values(), trials.attempts, lesson.task(result.section).outcomes)
        return ranked_matches(leads, trials)

    def match_source(self, source: str, error: tuple[str, str] | None = None) -> list[Match]:
        """For any cell, with the class and message of what it raised. Nothing is run."""
        failure = Failure(error=error[0], message=error[1]) if error else None
        return ranked_matches(find_leads(self.entries.values(), [Attempt(source, failure)], []), None)


def load_misconceptions(folders: Sequence[Path] = ()) -> Misconceptions:
    """An entry in a later folder replaces one with the same id."""
    return Misconceptions([bundled("curricula"), *folders])


def _read(folders: Sequence[Path]) -> tuple[dict[str, Misconception], list[str]]:
    entries: dict[str, Misconception] = {}
    problems: list[str] = []
    for folder in dict.fromkeys(folder.resolve() for folder in folders):
        seen: set[str] = set()
        try:
            paths = sorted((folder / "misconceptions").iterdir())
        except (FileNotFoundError, NotADirectoryError):
            continue
        except OSError as error:
            problems.append(_("{path} cannot be read: {reason}.", path=error.filename, reason=error.strerror))
            continue
        for path in paths:
            if path.name.startswith((".", "_")) or path.suffix.lower() not in (".yaml", ".yml"):
                continue
            try:
                found = load_yaml(CatalogFile, path).misconceptions
            except InputError as error:
                problems.append(str(error))
                continue
            for entry in found:
                if entry.id in seen:
                    problems.append(_("{path}: the id {id} is used twice in this folder.", path=path, id=entry.id))
                else:
                    entries[entry.id] = entry
                    seen.add(entry.id)
    return entries, problems
