"""Erasures that outlast a restore. A backup from before one would otherwise bring the learner's data back."""

from pathlib import Path

from pydantic import TypeAdapter

from codaro_jupyter.classroom.ledger import digest_of
from codaro_jupyter.classroom.store import ClassStore
from codaro_jupyter.paths import write_whole

_MOMENTS = TypeAdapter(dict[str, float])


class Erasures:
    """A file beside the database has the time of each, by a digest of the name."""

    def __init__(self, store: ClassStore, path: Path) -> None:
        self._database, self._ledger, self._path = store.database, store.ledger, path
        noted = _MOMENTS.validate_json(path.read_bytes()) if path.exists() else {}
        done = self._ledger.erasures()
        if undone := {digest: moment for digest, moment in noted.items() if moment > done.get(digest, 0)}:
            self._repeat(undone)

    def note(self) -> None:
        with self._database.held():
            write_whole(self._path, _MOMENTS.dump_json(self._ledger.erasures()), 0o600)

    def _repeat(self, undone: dict[str, float]) -> None:
        with self._database.transaction():
            for learner in self._database.values_of("learner"):
                if digest_of(learner) in undone:
                    self._database.delete_everywhere("learner", learner)
            self._database.insert("erasures", list(undone.items()))
        self._database.rewrite()
