"""This learner's record: the `History` of their events on disk, carried on from where it last stopped."""

import logging
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Self

from codaro_jupyter.curriculum.catalog import Catalog
from codaro_jupyter.curriculum.planner import Standing
from codaro_jupyter.errors import InputError
from codaro_jupyter.learner.history import History
from codaro_jupyter.learner.mastery import DEFAULT_MODEL, MODEL_FILE, MasteryModel, load_model
from codaro_jupyter.store.events import Event, EventLog


def installed_model(data_dir: Path) -> MasteryModel:
    """The fitted model in the data folder, or else the default one."""
    try:
        return load_model(data_dir / MODEL_FILE) if (data_dir / MODEL_FILE).exists() else DEFAULT_MODEL
    except (InputError, OSError) as error:
        logging.getLogger(__name__).warning("The default mastery weights are used. %s", error)
        return DEFAULT_MODEL


class Record(History):
    """Call `current` before reading it."""

    def __init__(self, events: EventLog) -> None:
        super().__init__(installed_model(events.folder.parent))
        self.events = events
        self.turned_aside: Callable[[Event], bool] = lambda event: False
        """Is shown each new event, and says whether it has taken it. Such an event is neither saved nor weighed."""
        self._era = self._position = 0
        self._lock = threading.Lock()

    def current(self) -> Self:
        with self._lock:
            era, events = self.events.follow(self._era, self._position)
            if era != self._era:
                super().__init__(self.knowledge.model)
                self._era, self._position = era, 0
            for event in events:
                self._position += 1
                self.take(event)
        return self

    def add(self, *events: Event) -> None:
        """Raises `StoreError` if the disk refuses; the events count all the same, and are written later."""
        kept = [event for event in events if not self.turned_aside(event)]
        if events and not kept:
            return
        try:
            self.events.append(*kept)
        finally:
            self.current()

    def erase(self) -> None:
        """From the disk, and so from every process that reads it."""
        self.events.erase()
        self.current()

    def standings(self) -> dict[str, Standing]:
        self.current()
        with self._lock:
            return super().standings()

    def finished(self, catalog: Catalog) -> set[str]:
        """The lessons whose every exercise is solved."""
        infos = filter(None, map(catalog.info, {lesson for lesson, _section in list(self.current().exercises)}))
        return {info.id for info in infos if info.exercises and all(self.solved(info.id, s) for s in info.exercises)}
