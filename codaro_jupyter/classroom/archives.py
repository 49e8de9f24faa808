"""Unpack a zip of submissions, trusting nothing in it."""

import errno
import re
import shutil
import zipfile
import zlib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath, PureWindowsPath

from codaro_jupyter.curriculum.cells import MAX_NOTEBOOK_BYTES
from codaro_jupyter.errors import CodaroError, InputError
from codaro_jupyter.i18n import _

MAX_ENTRIES = 50_000
MAX_BYTES = 4_000_000_000
MAX_RATIO = 200
"""Unpacked to packed size. It applies only past the size of one notebook: small files may pack as well as they like."""

_UTF8_NAME = 0x800
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)


@dataclass(frozen=True)
class Entry:
    """A file in a zip or a folder."""

    name: PurePosixPath
    file: Path | None
    problem: str | None = None
    """Why there is no file."""
    exported: bool = False
    """The name is a zip's, and the file is the one notebook in it."""


def is_clutter(name: str) -> bool:
    """A file or folder that a tool left: checkpoints, resource forks, environments."""
    return name.startswith(".") or name in ("__MACOSX", "__pycache__", "site-packages")


def unpack(archive: Path, target: Path) -> list[Entry]:
    try:
        zipped = zipfile.ZipFile(archive)
    except _DAMAGE as error:
        raise InputError(_("{path} cannot be read as a zip: {problem}", path=archive, problem=error)) from None
    with zipped:
        members = [member for member in zipped.infolist() if not member.filename.endswith(("/", "\\"))]
        size = sum(member.file_size for member in members if member.file_size <= MAX_NOTEBOOK_BYTES)
        allowed = min(MAX_BYTES, max(MAX_NOTEBOOK_BYTES, MAX_RATIO * archive.stat().st_size))
        if len(members) > MAX_ENTRIES or size > allowed:
            raise InputError(
                _(
                    "{path} holds more than {count:,} files or unpacks to more than {mb:,} MB. "
                    "If you trust it, unpack it yourself and grade the folder.",
                    path=archive,
                    count=MAX_ENTRIES,
                    mb=allowed // 1_000_000,
                )
            )
        wanted = (m for m in members if not any(p != ".." and is_clutter(p) for p in PureWindowsPath(m.filename).parts))
        return [_extract(zipped, member, target, number) for number, member in enumerate(wanted)]


def with_exports_opened(entries: list[Entry], target: Path) -> list[Entry]:
    """otter has learners hand in a zip of their notebook. One that lies beside that same notebook is only a copy."""
    names = {entry.name for entry in entries}
    opened, room, count = list(entries), MAX_BYTES, MAX_ENTRIES
    for number, entry in enumerate(entries):
        if not (entry.file and entry.name.suffix.lower() == ".zip"):
            continue
        with suppress(InputError, *_DAMAGE):
            with zipfile.ZipFile(entry.file) as zipped:
                members = zipped.infolist()
            paths = [PureWindowsPath(_name_of(member)) for member in members]
            found = [p for p in paths if p.suffix.lower() == ".ipynb" and not any(map(is_clutter, p.parts))]
            size = sum(member.file_size for member in members)
            fits = size <= min(room, MAX_RATIO * entry.file.stat().st_size) and len(members) <= count
            if len(found) == 1 and fits and entry.name.with_name(found[0].name) not in names:
                room, count = room - size, count - len(members)
                for inner in unpack(entry.file, target / str(number)):
                    if inner.name.suffix.lower() == ".ipynb":
                        opened[number] = Entry(entry.name, inner.file, inner.problem, exported=True)
    return opened


def _name_of(member: zipfile.ZipInfo) -> str:
    """A Mac writes UTF-8 without saying so, and Korean Windows its own code page. `zipfile` takes both for DOS's."""
    if not member.flag_bits & _UTF8_NAME:
        with suppress(UnicodeError):
            return member.filename.encode("cp437").decode()
        with suppress(UnicodeError):
            korean = member.filename.encode("cp437").decode("cp949")
            # In DOS's code page, the common syllables would begin with a piece of a box, which no name has.
            if re.search("[가-힣]", korean) and re.search("[\u2500-\u259f]", member.filename):
                return korean
    return member.filename


def _extract(zipped: zipfile.ZipFile, member: zipfile.ZipInfo, target: Path, number: int) -> Entry:
    windows = PureWindowsPath(_name_of(member))
    name = PurePosixPath(windows.as_posix().lstrip("/"))
    if windows.anchor or ".." in windows.parts or any(PureWindowsPath(part).drive for part in windows.parts):
        return Entry(name, None, _("Its name leads out of the zip, so it was not unpacked."))
    if member.file_size > MAX_NOTEBOOK_BYTES:
        return Entry(name, None, _("It is larger than the limit of {mb} MB.", mb=MAX_NOTEBOOK_BYTES // 1_000_000))
    if member.compress_type in (
        zipfile.ZIP_BZIP2,
        zipfile.ZIP_LZMA,
    ):  # `zipfile` cannot stop these at their stated size.
        return Entry(name, None, _("It is packed with bzip2 or LZMA. Unpack the zip yourself, and grade the folder."))
    try:
        file = target / name
        if file.exists():  # A zip can hold one name twice.
            file = file.with_name(f"{number}-{file.name}")
        file.parent.mkdir(parents=True, exist_ok=True)
        with zipped.open(member) as packed, file.open("xb") as unpacked:
            shutil.copyfileobj(packed, unpacked)
    except _DAMAGE as error:
        if getattr(error, "errno", None) in _NO_ROOM:  # It is not this learner's fault, and must not be their zero.
            raise CodaroError(
                _(
                    "There is no room to unpack {path} in {folder}. Make room, and try again.",
                    path=zipped.filename,
                    folder=target,
                )
            ) from None
        return Entry(
            name, None, _("It cannot be unpacked: {problem}", problem=getattr(error, "strerror", None) or error)
        )
    return Entry(name, file)
