"""One DuckDB file: who holds it, its transactions, its schema version and its copies."""

import json
import random
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from codaro_jupyter.classroom.migrations import MIGRATIONS
from codaro_jupyter.errors import CodaroError, InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.store.log import new_id

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

WAIT_SECONDS = 30
Value = str | float | None
LISTED = """(SELECT unnest(from_json(?, '["VARCHAR"]')))"""
"""Follows `IN`, and takes a JSON list: see `Database.insert`."""
_CONFIG: dict[str, Any] = {"autoinstall_known_extensions": False, "autoload_known_extensions": False, "threads": 2}
_HAVING_COLUMN = """
    SELECT table_name FROM duckdb_columns() WHERE column_name = ? AND database_name = current_database() AND NOT internal
"""


class DatabaseError(CodaroError):
    """The class database is held by another program, damaged, or on a disk that refuses to write."""


class Database:
    """DuckDB admits one process to a file. So a `shared` one is held only inside `held`, and others wait their turn."""

    def __init__(
        self, path: Path, *, shared: bool, migrations: Sequence[str] = MIGRATIONS, wait_seconds: float = WAIT_SECONDS
    ) -> None:
        self.path, self.shared = path, shared
        self.on_replaced: Callable[[], None] = lambda: None
        """Called when what was read earlier may no longer be true."""
        self._migrations, self._wait_seconds = migrations, wait_seconds
        self.lock = threading.RLock()
        self._copying = threading.RLock()
        """Taken after `lock`, never before it."""
        self._open: DuckDBPyConnection | None = None
        self._depth = 0
        self._writing = False
        self._revision = ""

    @contextmanager
    def held(self) -> Iterator["DuckDBPyConnection"]:
        """The connection, for this thread alone. It nests: wrap several calls in it to open a shared file once."""
        import duckdb

        with self.lock:
            self._depth += 1
            try:
                self._open = self._open or self._opened()
                yield self._open
            except (duckdb.IOException, duckdb.FatalException, duckdb.TransactionException, OSError) as error:
                self.close()
                self.on_replaced()
                raise DatabaseError(
                    _("The class database {path} cannot be used. {reason}", path=self.path, reason=error)
                ) from None
            finally:
                self._depth -= 1
                if self.shared and not self._depth:
                    self.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing, and on disk when the outermost one ends."""
        import duckdb

        with self.held() as connection:
            if self._writing:
                yield
                return
            connection.begin()
            self._writing = True
            try:
                yield
                if self.shared:
                    self._revise()
                connection.commit()
            except BaseException:
                with suppress(duckdb.Error):  # A commit that failed has rolled back by itself.
                    connection.rollback()
                self.on_replaced()
                raise
            finally:
                self._writing = False

    def rows(self, sql: str, *values: Value) -> list[tuple[Any, ...]]:
        with self.held() as connection:
            return connection.execute(sql, values).fetchall()

    def insert(self, table: str, rows: Sequence[Sequence[Value]]) -> None:
        """The rows travel as one JSON value, because DuckDB binds Python values one by one, and slowly."""
        if rows:
            columns = ", ".join(f"r[{place + 1}]" for place in range(len(rows[0])))
            source = """SELECT unnest(from_json(?, '[["VARCHAR"]]')) AS r"""
            self.rows(f"INSERT INTO {table} SELECT {columns} FROM ({source})", json.dumps(rows))

    def delete_everywhere(self, column: str, value: str) -> None:
        """From every table that has this column."""
        with self.transaction():
            for (table,) in self.rows(_HAVING_COLUMN, column):
                self.rows(f'DELETE FROM "{table}" WHERE {column} = ?', value)
            self.on_replaced()

    def values_of(self, column: str) -> set[str]:
        """In every table that has this column."""
        tables = (f'SELECT DISTINCT {column} FROM "{table}"' for (table,) in self.rows(_HAVING_COLUMN, column))
        return {value for (value,) in self.rows(" UNION ".join(tables))}

    def close(self) -> None:
        with self.lock, self._copying:
            connection, self._open = self._open, None
            if connection:
                connection.close()

    def backup(self, target: Path) -> None:
        """A whole database in one file, made while it is in use. A plain copy would lack what is still in its log."""
        if target.resolve() == self.path.resolve() or target.is_dir():
            raise InputError(_("{path} cannot hold the backup. Name a new file.", path=target))
        with self.held() as connection, _draft(target) as draft:
            with connection.cursor() as own, self._aside():
                _copy(own, draft)
            draft.replace(target)

    @contextmanager
    def _aside(self) -> Iterator[None]:
        """Others read and write meanwhile. Whoever would close or copy the file waits."""
        self._copying.acquire()
        self.lock.release()
        try:
            yield
        finally:
            self._copying.release()
            self.lock.acquire()

    def restore(self, source: Path) -> None:
        """Replace everything with a backup, which may be of an older schema. If it is unusable, nothing changes."""
        import duckdb

        if not source.is_file() or source.resolve() == self.path.resolve():
            raise InputError(_("{path} is not a backup of the class database.", path=source))
        with _draft(self.path) as draft:
            try:
                with duckdb.connect(str(source), read_only=True, config=_CONFIG) as backup:
                    backup.execute("SELECT version, revision FROM codaro")
                    _copy(backup, draft)
            except duckdb.Error:
                raise InputError(_("{path} is not a backup of the class database.", path=source)) from None
            with duckdb.connect(str(draft), config=_CONFIG) as copy:
                self._migrate(copy, source)
                copy.execute("UPDATE codaro SET revision = ?", [new_id()])
            with self.lock, self._copying:
                # A damaged database is the usual reason to restore one, and it cannot be opened.
                with suppress(duckdb.Error):
                    self._open = self._open or self._connected()
                self._become(draft)

    def rewrite(self) -> None:
        """Deleted rows stay in the file until their space is used again. This leaves none of their bytes."""
        with self.held() as connection, self._copying, _draft(self.path) as draft:
            _copy(connection, draft)
            connection.execute("CHECKPOINT")
            self._become(draft)

    def _become(self, draft: Path) -> None:
        log = self.path.with_name(f"{self.path.name}.wal")
        if self._open:
            self._open.execute("CHECKPOINT")
        log.unlink(missing_ok=True)
        try:
            # While the old file is still held, so that no other process can write to it in between.
            draft.replace(self.path)
        except PermissionError:  # Windows replaces no file that is open.
            self.close()
            draft.replace(self.path)
        self.close()
        self.on_replaced()

    def _revise(self) -> None:
        self._revision = new_id()
        self.rows("UPDATE codaro SET revision = ?", self._revision)

    def _opened(self) -> "DuckDBPyConnection":
        connection = self._connected()
        try:
            revision = self._migrate(connection, self.path)
        except BaseException:
            connection.close()
            raise
        if revision != self._revision:
            self._revision = revision
            self.on_replaced()
        return connection

    def _connected(self) -> "DuckDBPyConnection":
        import duckdb

        self.path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        deadline = time.monotonic() + self._wait_seconds
        while True:
            try:
                return duckdb.connect(str(self.path), config=_CONFIG)
            except duckdb.IOException as error:
                if not any(sign in str(error) for sign in ("Could not set lock", "already open", "another process")):
                    raise
                if time.monotonic() > deadline:
                    raise DatabaseError(
                        _(
                            "Another program is using the class database. Try again when it has finished. {reason}",
                            reason=error,
                        )
                    ) from None
            time.sleep(random.uniform(0.02, 0.1))

    def _migrate(self, connection: "DuckDBPyConnection", name: Path) -> str:
        """Each step is one transaction with its version number. Gives the revision."""
        connection.execute("CREATE TABLE IF NOT EXISTS codaro AS SELECT 0 AS version, '' AS revision")
        [(version, revision)] = connection.execute("SELECT version, revision FROM codaro").fetchall()
        if version > len(self._migrations):
            raise InputError(_("{path} was written by a newer version of this program. Upgrade to use it.", path=name))
        for number, step in enumerate(self._migrations[version:], version + 1):
            connection.execute(f"BEGIN; {step}; UPDATE codaro SET version = {number}; COMMIT")
        return str(revision)


@contextmanager
def _draft(beside: Path) -> Iterator[Path]:
    beside.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    draft = beside.with_name(f"draft-{new_id()}.duckdb")
    try:
        yield draft
    finally:
        draft.unlink(missing_ok=True)
        draft.with_name(f"{draft.name}.wal").unlink(missing_ok=True)


def _copy(connection: "DuckDBPyConnection", target: Path) -> None:
    [(name,)] = connection.execute("SELECT current_database()").fetchall()
    path, name = str(target).replace("'", "''"), name.replace('"', '""')
    connection.execute(f"ATTACH '{path}' AS codaro_copy (READ_WRITE)")
    try:
        target.chmod(0o600)
        # In one transaction, so that every table is copied as it was at one moment.
        connection.begin()
        try:
            connection.execute(f'COPY FROM DATABASE "{name}" TO codaro_copy')
        finally:
            connection.commit()  # After a failure, this rolls back.
        connection.execute("CHECKPOINT codaro_copy")
    finally:
        connection.execute("DETACH codaro_copy")
