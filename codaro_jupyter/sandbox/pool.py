"""The sandbox of one interpreter: a warm template for each set of packages in use."""

import sys
import threading
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Self

from codaro_jupyter.paths import bundled, data_dir
from codaro_jupyter.sandbox.jobs import Job
from codaro_jupyter.sandbox.templates import ForkingTemplate, Level, Recipe, SpareTemplate

Template = ForkingTemplate | SpareTemplate

DISK_MB = 512
IDLE_SECONDS = 900
SWEEP_SECONDS = 60
MAX_TEMPLATES = 6


class Sandbox:
    """Thread-safe. `private` names folders that no job may read even if they lie among the libraries.

    `fork`, `namespaces` and `landlock` can be turned off to get what a system without them gets.
    """

    def __init__(
        self,
        python: str = sys.executable,
        *,
        private: Iterable[Path] = (),
        memory_mb: int = 2048,
        cache_dir: Path | None = None,
        fork: bool = sys.platform == "linux",
        namespaces: bool = True,
        landlock: bool = True,
    ) -> None:
        self.python = python
        self.memory_mb = memory_mb
        hidden = tuple(map(str, [*private, bundled("curricula"), data_dir(), Path.home()]))
        cache = str((cache_dir or data_dir() / "cache") / "matplotlib")
        self._recipe = Recipe(python, (), hidden, cache, memory_mb, DISK_MB, fork, namespaces, landlock)
        self._lock = threading.RLock()
        self._templates: dict[tuple[str, ...], Template] = {}
        self._last_used: dict[Template, float] = {}
        self._busy: Counter[Template] = Counter()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.restart()

    def warm(self, modules: Iterable[str] = ()) -> Template:
        """Start importing these modules now, and return at once."""
        key = tuple(sorted(set(modules)))
        with self._lock:
            template = self._templates.get(key)
            if template is None or not template.alive:
                recipe = replace(self._recipe, modules=key)
                template = self._templates[key] = (ForkingTemplate if recipe.fork else SpareTemplate)(recipe)
            self._last_used[template] = time.monotonic()
            self.sweep()
            return template

    @property
    def forks(self) -> bool:
        return self._recipe.fork

    def wait_until_warm(self) -> None:
        for template in list(self._last_used):
            template.level()

    @contextmanager
    def shared_with_fork(self) -> Iterator[None]:
        """In a fork of this process: take jobs from the warm templates too, and at the end close only those begun here."""
        for template in self._last_used:
            assert isinstance(template, ForkingTemplate)
            template.borrow()
        with self:
            yield

    def level(self) -> Level:
        return self.warm().level()

    @contextmanager
    def job(self, modules: Iterable[str] = (), files: dict[str, bytes] | None = None) -> Iterator[Job]:
        with self._lock:
            template = self.warm(modules)
            self._busy[template] += 1
        try:
            with Job(template.take(), files or {}) as job:
                yield job
        finally:
            with self._lock:
                self._busy -= Counter([template])
                self.sweep()

    def restart(self) -> None:
        """End every template, as after an install; one that has a job ends when the job does."""
        with self._lock:
            self._templates.clear()
            self.sweep()

    def keep_sweeping(self) -> Self:
        """For a sandbox that lasts as long as its process. It takes a thread, so that process must not fork."""

        def sweep() -> None:
            while True:
                time.sleep(SWEEP_SECONDS)
                self.sweep(IDLE_SECONDS)

        threading.Thread(target=sweep, daemon=True).start()
        return self

    def sweep(self, idle_seconds: float = IDLE_SECONDS) -> None:
        """End the templates that are idle, replaced, or too many."""
        with self._lock:
            newest = sorted(self._templates.values(), key=self._last_used.__getitem__)[-MAX_TEMPLATES:]
            for template, used in list(self._last_used.items()):
                if not self._busy[template] and (template not in newest or time.monotonic() - used >= idle_seconds):
                    template.close()
                    del self._last_used[template]
                    self._templates = {key: kept for key, kept in self._templates.items() if kept is not template}
