"""An instructor's notebook as it stands in their tab, read as a lesson."""

import hashlib
import re
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from codaro_jupyter.authoring.importing import Imported, import_notebook
from codaro_jupyter.authoring.source import Data, read_source
from codaro_jupyter.curriculum.model import Lesson, Review, Section
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _


class Unreadable(InputError):
    def __init__(self, message: str, cell_id: str | None) -> None:
        super().__init__(message)
        self.cell_id = cell_id


@dataclass(frozen=True)
class Manuscript:
    document: Data
    file: Path
    imported: Imported

    @property
    def lesson(self) -> Lesson:
        return self.imported.lesson

    @property
    def cards(self) -> list[Section | Review]:
        return [*self.lesson.sections, *self.lesson.review]

    @property
    def notes(self) -> list[str]:
        return [_shortened(note, self.file) for note in self.imported.notes]

    @cached_property
    def digest(self) -> str:
        """Changes when the lesson does, and not when a cell is merely run."""
        return hashlib.sha256(self.imported.yaml.encode()).hexdigest()[:16]

    @cached_property
    def owners(self) -> dict[str, str]:
        """The section of each cell. A cell that holds two belongs to the first."""
        return {cell: name for name, found in reversed(self.imported.sections.items()) for cell in found.cells}

    def card(self, section: str | None) -> Section | Review:
        for card in self.cards:
            if card.id == section:
                return card
        raise InputError(_("That section is no longer in the notebook. Select one of its cells, and try again."))

    def cells(self, section: str | None, role: str) -> list[str]:
        """The ids of the cells with this role, in one section or above them all."""
        roles, found = self.imported.roles, self.imported.sections.get(section or "")
        return [cell for cell in (found.cells if found else roles) if roles.get(cell) == role]


def read_manuscript(document: Data, file: Path) -> Manuscript:
    """Raises `Unreadable`, with the cell at fault if one is."""
    try:
        return Manuscript(document, file, import_notebook(document, file))
    except InputError as error:
        cell_id = None
        with suppress(InputError):
            cells = read_source(document, str(file)).cells
            cell_id = next((c.id for c in cells if re.match(rf"{re.escape(c.place)}(?!\d)", str(error))), None)
        raise Unreadable(_shortened(str(error), file), cell_id) from None


def _shortened(message: str, file: Path) -> str:
    return message.replace(str(file), file.name)
