"""Changes to an author notebook, worked out here and made by the tab that has it open."""

import copy
from typing import Annotated, Literal

from pydantic import Field

from codaro_jupyter.authoring.author_reading import AUTHOR_KEY
from codaro_jupyter.authoring.form import ChosenRole, outcomes_of
from codaro_jupyter.authoring.manuscript import Manuscript, read_manuscript
from codaro_jupyter.authoring.source import Data
from codaro_jupyter.curriculum.cells import Cell
from codaro_jupyter.curriculum.model import Review
from codaro_jupyter.curriculum.notebook import nbformat_cell
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.schema import Model
from codaro_jupyter.store.log import new_id
from codaro_jupyter.workspace.channel import Edit


class SettingsEdit(Model):
    """Replace what is under `key` in some metadata. It is refused unless that is still `old`; empty means absent."""

    cell_id: str | None
    """None for the notebook's own metadata."""
    key: str = AUTHOR_KEY
    old: Data
    new: Data


class Revision(Model):
    edits: list[Edit] = []
    settings: list[SettingsEdit] = []
    """Made after `edits`, so they may name a new cell."""


class RoleChange(Model):
    of: Literal["role"]
    cell_id: str
    role: ChosenRole | None


class HintsChange(Model):
    of: Literal["hints"]
    cell_id: str
    """Any cell of the section, whose id changes as its heading is typed."""
    hints: list[str]


class PointsChange(Model):
    of: Literal["points"]
    cell_id: str
    points: str
    """As typed."""


class OutcomesChange(Model):
    of: Literal["outcomes"]
    cell_id: str | None
    """None for the lesson's own."""
    outcomes: list[str]


class PrerequisitesChange(Model):
    of: Literal["prerequisites"]
    prerequisites: list[str]


class IdChange(Model):
    of: Literal["id"]
    id: str


FormChange = Annotated[
    RoleChange | HintsChange | PointsChange | OutcomesChange | PrerequisitesChange | IdChange, Field(discriminator="of")
]


class Reviser:
    """Gathers changes on a copy of the notebook."""

    def __init__(self, manuscript: Manuscript) -> None:
        if manuscript.imported.format != "author":
            raise InputError(_("Import this notebook first, and make the change in the lesson that it gives."))
        self._manuscript = manuscript
        self._document = copy.deepcopy(manuscript.document)
        self._edits: list[Edit] = []

    def finish(self) -> tuple[Revision, Manuscript]:
        """The revision, and the manuscript as it would be after it. Raises `Unreadable` if that is no lesson."""
        before, after = _settings(self._manuscript.document), _settings(self._document)
        settings = [
            SettingsEdit(cell_id=cell_id, old=before.get(cell_id, {}), new=new)
            for cell_id, new in after.items()
            if new != before.get(cell_id, {})
        ]
        return Revision(edits=self._edits, settings=settings), read_manuscript(self._document, self._manuscript.file)

    def change(self, change: FormChange) -> None:
        match change:
            case RoleChange():
                self._set(change.cell_id, "role", change.role)
            case HintsChange():
                hints = [hint.strip() for hint in change.hints if hint.strip()]
                self._set_in(self._section_at(change.cell_id), "hints", hints)
            case PointsChange():
                self._set_in(self._section_at(change.cell_id), "points", _points(change.points))
            case OutcomesChange():
                self._outcomes(change.cell_id and self._section_at(change.cell_id), _names(change.outcomes))
            case PrerequisitesChange():
                self._set_meta("prerequisites", _names(change.prerequisites))
            case IdChange():
                if not change.id.strip():
                    raise InputError(_("A lesson needs an id, such as running-totals."))
                self._set_meta("id", change.id.strip())

    def insert(self, cell: Data, after: str | None) -> str:
        """Returns the id that the nbformat `cell` is given."""
        new = Cell(id=new_id()[:12], type=cell["cell_type"], source=cell["source"])
        ids = [other["id"] for other in self._document["cells"]]
        raw = nbformat_cell(new) | {"metadata": cell.get("metadata", {})}
        self._document["cells"].insert(ids.index(after) + 1 if after else 0, raw)
        self._edits.append(Edit(new=new, after=after))
        return new.id

    def fix_ids(self) -> None:
        """Learners' answers hang on the ids, which until now have followed the file's name and the headings."""
        self._set_meta("id", self._manuscript.lesson.meta.id)
        for section, found in self._manuscript.imported.sections.items():
            if self._manuscript.owners[found.settings] == section:
                self._set_in(section, "id", section)

    def _section_at(self, cell_id: str) -> str:
        return self._manuscript.card(self._manuscript.owners.get(cell_id)).id

    def _outcomes(self, section: str | None, outcomes: list[str]) -> None:
        """A section's outcomes are always among the lesson's."""
        if section:
            self._set_outcomes(section, outcomes)
            outcomes = _names([*self._manuscript.lesson.meta.outcomes, *outcomes])
        else:
            for card in self._manuscript.cards:
                if (kept := [name for name in outcomes_of(card) if name in outcomes]) != outcomes_of(card):
                    self._set_outcomes(card.id, kept)
        self._set_meta("outcomes", outcomes)

    def _set_outcomes(self, section: str, outcomes: list[str]) -> None:
        if isinstance(self._manuscript.card(section), Review):
            self._set_in(section, "outcome", outcomes[-1] if outcomes else None)
        else:
            self._set_in(section, "outcomes", outcomes or None)

    def _set_in(self, section: str, key: str, value: object) -> None:
        title, owners = self._manuscript.card(section).title, self._manuscript.owners
        found = self._manuscript.imported.sections[section]
        if owners[found.settings] != section:
            raise InputError(_("“{title}” shares a cell with the section above. Split that cell first.", title=title))
        for cell_id in found.cells:
            if owners[cell_id] == section:
                self._set(cell_id, key, value if cell_id == found.settings else None)

    def _set_meta(self, key: str, value: object) -> None:
        self._set(None, "meta", {**(_settings(self._document)[None].get("meta") or {}), key: value})

    def _set(self, cell_id: str | None, key: str, value: object) -> None:
        if (holder := _holders(self._document).get(cell_id)) is None:
            raise InputError(_("That cell is no longer in the notebook."))
        metadata = holder["metadata"] = holder.get("metadata") or {}
        kept = {name: old for name, old in (metadata.get(AUTHOR_KEY) or {}).items() if name != key}
        metadata[AUTHOR_KEY] = kept if value is None else kept | {key: value}


def revised(manuscript: Manuscript, change: FormChange) -> Revision:
    reviser = Reviser(manuscript)
    reviser.change(change)
    return reviser.finish()[0]


def _holders(document: Data) -> dict[str | None, Data]:
    return {None: document} | {cell["id"]: cell for cell in document["cells"] if cell.get("id")}


def _settings(document: Data) -> dict[str | None, Data]:
    return {name: (held.get("metadata") or {}).get(AUTHOR_KEY) or {} for name, held in _holders(document).items()}


def _names(typed: list[str]) -> list[str]:
    return list(dict.fromkeys(name.strip() for name in typed if name.strip()))


def _points(typed: str) -> float:
    try:
        points = float(typed)
    except ValueError:
        points = -1
    if not 0 <= points < float("inf"):
        raise InputError(_("Points are a number that is 0 or more, such as 2 or 0.5."))
    return int(points) if points.is_integer() else points
