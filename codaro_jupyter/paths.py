"""Where things live on disk, and how they are read and written there."""

import hashlib
import os
import re
import sys
import unicodedata
import uuid
from collections.abc import Iterator
from contextlib import suppress
from importlib.resources import files
from itertools import count
from pathlib import Path

from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _

MAX_FILE_BYTES = 20_000_000


def data_dir() -> Path:
    from jupyter_core.paths import jupyter_data_dir

    return Path(jupyter_data_dir()) / "codaro"


def bundled(name: str) -> Path:
    """A folder that ships with the product: inside the package in a wheel, beside it in a checkout."""
    package = Path(str(files("codaro_jupyter")))
    return package / name if (package / name).is_dir() else package.parent / name


def _nameable(name: str) -> bool:
    try:
        os.fsencode(name)
    except UnicodeEncodeError:
        return False
    return True


def as_text(path: Path) -> str:
    """A path that can be stored or sent. Under an ASCII locale, other letters are held as escapes."""
    return str(path).encode(errors="surrogateescape").decode(errors="replace")


def from_text(text: str) -> Path:
    return Path(text if _nameable(text) else os.fsdecode(text.encode()))


def inside(root: Path, relative: str) -> Path:
    """`relative` under `root`, refusing `..`, absolute paths and links that lead out."""
    if not _nameable(relative):
        raise InputError(
            _(
                "The name {path} cannot be used, because file names here are in {encoding}. Start Jupyter with PYTHONUTF8=1.",
                path=relative.encode(errors="replace").decode(),
                encoding=sys.getfilesystemencoding(),
            )
        )
    if "\0" not in relative:
        path = (root / relative).resolve()
        if path.is_relative_to(root.resolve()):
            return path
    raise InputError(_("{path} is outside the folder that can be used here.", path=relative))


def file_stem(name: str) -> str:
    """A safe file name for `name`. Names that had to be changed get a suffix, so that two never collide."""
    stem = re.sub(r"[^\w-]+", "-", unicodedata.normalize("NFC", name)).strip("-")[:60]
    stem = stem if _nameable(stem) else stem.encode("ascii", "ignore").decode().strip("-")
    return stem if stem == name else f"{stem}-{hashlib.sha256(name.encode()).hexdigest()[:6]}".lstrip("-")


def numbered(stem: str) -> Iterator[str]:
    """The names to try until one is free: `stem`, `stem-2`, `stem-3`..."""
    return (f"{stem}-{n}" if n > 1 else stem for n in count(1))


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            size = path.stat().st_size
            # A pipe has no size.
            content = file.read((size or limit) + 1) if size <= limit else b""
    except OSError as error:
        raise InputError(_("{path} cannot be read: {reason}.", path=path, reason=error.strerror)) from None
    if max(size, len(content)) > limit:
        raise InputError(_("{path} is larger than the limit of {mb} MB.", path=path, mb=limit // 1_000_000))
    return content


class NotSaved(OSError):
    def __str__(self) -> str:
        return _("{path} was not saved ({reason}). Fix that, and try again.", path=self.filename, reason=self.strerror)


def write_whole(path: Path, content: bytes, mode: int = 0o666) -> None:
    """Replace a file in one step, so that a crash or a full disk leaves the old content."""
    draft = path.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise NotSaved(error.errno, error.strerror, str(path)) from None
    finally:
        with suppress(OSError):
            draft.unlink()
