"""Sample files for the file lessons, kept inside one practice folder so that real files are never touched."""

import shutil
from collections.abc import Mapping
from pathlib import Path


class PracticeFolder:
    def __init__(self, name: str) -> None:
        self.path = Path(name)
        self.path.mkdir(exist_ok=True)

    def folder(self, files: Mapping[str, str] | list[str]) -> Path:
        """Empty the sample folder and fill it from {name: text}, or from names alone: each file then holds its name."""
        sample = self.path / "sample"
        if sample.exists():
            shutil.rmtree(sample)
        sample.mkdir(parents=True)
        texts = files if isinstance(files, Mapping) else {name: name for name in files}
        for name, text in texts.items():
            file = sample / name
            if not file.resolve().is_relative_to(sample.resolve()):
                raise ValueError(f"{name} is outside the practice folder. Use a plain name, such as notes.txt.")
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text, encoding="utf-8", newline="")
        return sample

    def file(self, name: str, text: str) -> Path:
        """Empty the sample folder and put this one file in it."""
        return self.folder({name: text}) / name


def listing(folder: Path) -> list[str]:
    """Every file in the folder and its subfolders, in alphabetical order."""
    return sorted(contents(folder))


def contents(folder: Path) -> dict[str, str]:
    """The text of every file in the folder and its subfolders, by name."""
    files = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_text(encoding="utf-8", errors="replace") for path in files}
