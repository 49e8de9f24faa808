"""An author notebook as a tab would send it, and what the tab does with a revision."""

import copy

from codaro_jupyter.authoring.manuscript import read_manuscript
from codaro_jupyter.curriculum.notebook import nbformat_cell
from tests.authoring.sources import code, md, notebook

SOLUTION = "def adult(age):\n    ### BEGIN SOLUTION\n    return age >= 18\n    ### END SOLUTION"
WEAK = "assert adult(40)\nassert not adult(3)"
STRONG = f"{WEAK}\n### BEGIN HIDDEN TESTS\nassert adult(18)\nassert not adult(17)\n### END HIDDEN TESTS"


def ages(folder, **sources):
    """Each keyword replaces the source of the cell with that id."""
    cells = {
        "title": md("# Ages\n\nWho may vote?"),
        "text": md("## Comparisons\n\nA comparison gives a boolean."),
        "example": code("3 > 2"),
        "prompt": md("Write `adult(age)`."),
        "solution": code(SOLUTION),
        "tests": code(WEAK),
    }
    cells = [cell | {"id": name, "source": sources.get(name, cell["source"])} for name, cell in cells.items()]
    return read_manuscript(notebook(*cells), folder / "ages.ipynb")


def after(manuscript, revision):
    document = copy.deepcopy(manuscript.document)
    cells = document["cells"]
    for edit in revision.edits:
        cells.insert([cell["id"] for cell in cells].index(edit.after) + 1, nbformat_cell(edit.new))
    for edit in revision.settings:
        metadata = next((cell for cell in cells if cell["id"] == edit.cell_id), document)["metadata"]
        assert metadata.get(edit.key, {}) == edit.old
        metadata[edit.key] = edit.new
    return read_manuscript(document, manuscript.file)


def retyped(manuscript, cell_id, source):
    cells = [cell | {"source": source} if cell["id"] == cell_id else cell for cell in manuscript.document["cells"]]
    return read_manuscript(manuscript.document | {"cells": cells}, manuscript.file)
