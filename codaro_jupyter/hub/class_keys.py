"""Classes' own keys at rest. The secrets that seal them are files, so a copy of the database holds no usable key."""

from pathlib import Path

from codaro_jupyter.paths import write_whole
from codaro_jupyter.providers.sealing import new_secret, seal, unseal


class Secrets:
    """A sealed key reads `k<number of its secret>:v1:<nonce and ciphertext>`."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        self._secrets = {path.stem: path.read_bytes() for path in folder.glob("k*.secret") if path.stem[1:].isdecimal()}
        if not self._secrets:
            self.add()

    @property
    def _newest(self) -> str:
        return max(self._secrets, key=lambda name: int(name[1:]), default="k0")

    def add(self) -> None:
        name, secret = f"k{int(self._newest[1:]) + 1}", new_secret()
        write_whole(self._folder / f"{name}.secret", secret, 0o600)
        self._secrets = self._secrets | {name: secret}

    def destroy_older(self) -> None:
        older, self._secrets = self._secrets, {self._newest: self._secrets[self._newest]}
        for name in older.keys() - self._secrets.keys():
            (self._folder / f"{name}.secret").unlink()

    def seal(self, key: str, bound_to: str) -> str:
        name = self._newest
        return f"{name}:{seal(self._secrets[name], key, bound_to)}"

    def unseal(self, sealed: str, bound_to: str) -> str | None:
        name, _colon, rest = sealed.partition(":")
        return unseal(secret, rest, bound_to) if (secret := self._secrets.get(name)) else None
