"""One key for each provider: in the system keyring where there is one, otherwise encrypted in a file."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from pydantic import ValidationError

from codaro_jupyter.paths import write_whole
from codaro_jupyter.providers.base import ProviderName
from codaro_jupyter.providers.keys import masked
from codaro_jupyter.providers.sealing import new_secret, seal, unseal
from codaro_jupyter.providers.views import KeySource
from codaro_jupyter.schema import Model
from codaro_jupyter.store.log import new_id

_SERVICE = "codaro-jupyter"


class KeyRecord(Model):
    """Where a key is and what it is for. It holds nothing secret."""

    id: str
    provider: ProviderName
    address: str
    """The only address that the key may be sent to."""
    source: KeySource
    masked: str
    sealed: str = ""

    @classmethod
    def in_environment(cls, provider: ProviderName, address: str, key: str) -> "KeyRecord":
        # The id follows the key, so that another key in the same variable is neither accepted nor failed.
        identity = hashlib.sha256(os.fsencode(f"{address} {key}")).hexdigest()[:12]
        return cls(id=identity, provider=provider, address=address, source="environment", masked=masked(key))


class Vault:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._revealed: dict[str, str] = {}

    def record(self, provider: ProviderName) -> KeyRecord | None:
        try:
            return KeyRecord.model_validate_json(self._record_path(provider).read_bytes())
        except (FileNotFoundError, NotADirectoryError, ValidationError):
            return None

    def save(self, provider: ProviderName, address: str, key: str) -> None:
        record = KeyRecord(id=new_id(), provider=provider, address=address, source="keyring", masked=masked(key))
        self._folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        if not _put_in_keyring(record.id, key):
            record.source, record.sealed = "file", self._seal(record, key)
        self.keep(record)

    def keep(self, record: KeyRecord) -> None:
        earlier = self.record(record.provider)
        write_whole(self._record_path(record.provider), record.model_dump_json().encode(), 0o600)
        if earlier:
            self._destroy(earlier)

    def forget(self, provider: ProviderName) -> None:
        if record := self.record(provider):
            self._record_path(provider).unlink(missing_ok=True)
            self._destroy(record)

    def reveal(self, record: KeyRecord) -> str | None:
        """None if the key cannot be had, as when the keyring is locked. This may wait for the keyring."""
        if record.id not in self._revealed:
            key = self._unseal(record) if record.source == "file" else _get_from_keyring(record.id)
            if key is None:
                return None
            self._revealed[record.id] = key
        return self._revealed[record.id]

    def _record_path(self, provider: ProviderName) -> Path:
        return self._folder / f"{provider}.json"

    def _secret_path(self, record: KeyRecord) -> Path:
        # A secret for each key: two processes never race to make it, and deleting it ends every copy of the record.
        return self._folder / f"{record.id}.secret"

    def _seal(self, record: KeyRecord, key: str) -> str:
        write_whole(self._secret_path(record), secret := new_secret(), 0o600)
        return seal(secret, key, record.address)

    def _unseal(self, record: KeyRecord) -> str | None:
        try:
            return unseal(self._secret_path(record).read_bytes(), record.sealed, record.address)
        except OSError:
            return None

    def _destroy(self, record: KeyRecord) -> None:
        self._revealed.pop(record.id, None)
        self._secret_path(record).unlink(missing_ok=True)
        if record.source == "keyring":
            import keyring

            with suppress(Exception):
                keyring.delete_password(_SERVICE, record.id)


def _put_in_keyring(name: str, key: str) -> bool:
    import keyring

    # Back ends raise their own D-Bus and Windows errors as well as keyring's.
    with suppress(Exception):
        backend = keyring.get_keyring()
        # Below 1 are those that keep plain text or nothing. A chain writes to its first member.
        if getattr(backend, "backends", [backend])[0].priority >= 1:
            backend.set_password(_SERVICE, name, key)
            return backend.get_password(_SERVICE, name) == key
    return False


def _get_from_keyring(name: str) -> str | None:
    import keyring

    with suppress(Exception):
        return keyring.get_password(_SERVICE, name)
    return None
