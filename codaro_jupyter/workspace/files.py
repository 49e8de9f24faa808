"""Cell edits on a notebook file, for when no tab has it open."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from codaro_jupyter.curriculum.cells import cell_ids, read_notebook_json
from codaro_jupyter.curriculum.notebook import nbformat_cell, notebook_bytes
from codaro_jupyter.errors import CodaroError
from codaro_jupyter.i18n import _
from codaro_jupyter.paths import write_whole
from codaro_jupyter.workspace import trust
from codaro_jupyter.workspace.channel import Edit


@contextmanager
def editing(path: Path) -> Iterator[dict[str, Any]]:
    """The notebook's JSON, which is written back whole if nothing is raised."""
    document = read_notebook_json(path)
    trusted = trust.is_trusted(document)
    for cell, cell_id in zip(document["cells"], cell_ids(document["cells"]), strict=True):
        cell.update(id=cell_id, source=cell.get("source") or "")
    document["nbformat_minor"] = max(document.get("nbformat_minor", 5), 5)
    yield document
    write_whole(path, notebook_bytes(document), path.stat().st_mode & 0o777)
    if trusted:
        trust.sign(document)


def apply_edits(path: Path, edits: Sequence[Edit]) -> None:
    with editing(path) as document:
        for edit in edits:
            _apply(document["cells"], edit)


def _apply(cells: list[dict[str, Any]], edit: Edit) -> None:
    ids = [cell["id"] for cell in cells]
    changed = CodaroError(_("The cell has changed in the meantime, so it was left as it is."))
    if edit.old is None:
        if edit.new is None or edit.new.id in ids:
            raise changed
        position = 0 if edit.after is None else ids.index(edit.after) + 1 if edit.after in ids else len(ids)
        cells.insert(position, nbformat_cell(edit.new))
        return
    if edit.old.id not in ids:
        raise changed
    position = ids.index(edit.old.id)
    old = cells[position]
    if "".join(old["source"]).replace("\r\n", "\n") != edit.old.source:
        raise changed
    if edit.new is None:
        del cells[position]
        return
    new = nbformat_cell(edit.new)
    kept = old if old["cell_type"] == edit.new.type else new
    metadata = old.get("metadata", {}) | new["metadata"]
    cells[position] = {**kept, "id": new["id"], "source": new["source"], "metadata": metadata}


def store_outputs(path: Path, cell_id: str, outputs: list[dict[str, Any]], count: int | None) -> None:
    with editing(path) as document:
        for cell in document["cells"]:
            if cell["id"] == cell_id and cell["cell_type"] == "code":
                cell.update(outputs=outputs, execution_count=count)


def set_kernel(document: dict[str, Any], name: str) -> None:
    spec = {"display_name": "Python", "language": "python", **document.setdefault("metadata", {}).get("kernelspec", {})}
    document["metadata"]["kernelspec"] = {**spec, "name": name}
