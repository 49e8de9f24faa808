"""Where things live on disk, and how they are written there."""

import hashlib
import os
import re
import unicodedata
import uuid
from importlib.resources import files
from pathlib import Path

from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _


def data_dir() -> Path:
    from jupyter_core.paths import jupyter_data_dir

    return Path(jupyter_data_dir()) / "codaro"


def bundled(name: str) -> Path:
    """A folder that ships with the product: inside the package in a wheel, beside it in a checkout."""
    package = Path(str(files("codaro_jupyter")))
    return package / name if (package / name).is_dir() else package.parent / name


def inside(root: Path, relative: str) -> Path:
    """`relative` under `root`, refusing `..`, absolute paths and links that lead out."""
    if "\0" not in relative:
        path = (root / relative).resolve()
        if path.is_relative_to(root.resolve()):
            return path
    raise InputError(_("{path} is outside the folder that can be used here.", path=relative))


def file_stem(name: str) -> str:
    """A safe file name for `name`. Names that had to be changed get a suffix, so that two never collide."""
    stem = re.sub(r"[^\w-]+", "-", unicodedata.normalize("NFC", name)).strip("-")[:60]
    return stem if stem == name else f"{stem}-{hashlib.sha256(name.encode()).hexdigest()[:6]}".lstrip("-")


def write_whole(path: Path, content: bytes, mode: int = 0o666) -> None:
    """Replace a file in one step, so that a crash or a full disk leaves the old content."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
