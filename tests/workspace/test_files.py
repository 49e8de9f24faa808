"""Notebook files as other programs leave them, judged by nbformat and by Jupyter's own contents manager."""

import json

import nbformat
import pytest
from jupyter_server.services.contents.filemanager import FileContentsManager
from nbformat import v3
from nbformat.sign import NotebookNotary

from codaro_jupyter.curriculum.cells import Cell, from_nbformat, read_notebook
from codaro_jupyter.errors import InputError
from codaro_jupyter.workspace.channel import Edit
from codaro_jupyter.workspace.files import apply_edits, store_outputs

HTML = {"output_type": "display_data", "metadata": {}, "data": {"text/html": "<script>\ndraw()</script>"}}
NEW = Edit(new=Cell(id="new", source="a = 1\nb = 2"))


def code(source, **more):
    return {"cell_type": "code", "source": source, "metadata": {}, "outputs": [], "execution_count": None, **more}


def saved(folder, *cells, minor=5):
    document = {"cells": list(cells), "metadata": {}, "nbformat": 4, "nbformat_minor": minor}
    (folder / "n.ipynb").write_text(json.dumps(document), "utf-8")
    return folder / "n.ipynb"


def is_valid(path):
    return nbformat.validator.isvalid(nbformat.from_dict(json.loads(path.read_bytes())))


@pytest.mark.parametrize("ids", [["a", "a"], ["cell-1", None], [None, "cell-0"], [None, None], [7, 7]], ids=str)
def test_each_cell_is_told_apart_whatever_its_id(tmp_path, ids):
    path = saved(tmp_path, *(code("x", **({"id": name} if name else {})) for name in ids))
    first, second = read_notebook(path).cells
    store_outputs(path, second.id, [], 3)
    apply_edits(path, [Edit(old=second, new=second.model_copy(update={"source": "y"}))])
    found = [(cell.id, cell.source, cell.execution_count) for cell in read_notebook(path).cells]
    assert found == [(first.id, "x", None), (second.id, "y", 3)]
    assert is_valid(path)


def test_version_3_is_read_and_edited_as_jupyter_would_open_it(tmp_path):
    printed = v3.new_output("stream", output_text="1\n", stream="stdout")
    cells = [v3.new_heading_cell("Sums", level=2), v3.new_code_cell("x = 1\nprint(x)", 4, [printed])]
    path = tmp_path / "n.ipynb"
    path.write_text(v3.writes_json(v3.new_notebook(worksheets=[v3.new_worksheet(cells=cells)])), "utf-8")
    before = read_notebook(path).cells
    assert [(cell.source, cell.output) for cell in before] == [("## Sums", ""), ("x = 1\nprint(x)", "1")]
    apply_edits(path, [NEW])
    assert read_notebook(path).cells[1:] == before
    assert is_valid(path)


@pytest.mark.parametrize("sheets", [None, [1], [{"cells": [{"cell_type": "code", "outputs": [{}]}]}]], ids=str)
def test_a_damaged_version_3_is_named(tmp_path, sheets):
    (tmp_path / "n.ipynb").write_text(json.dumps({"nbformat": 3, "metadata": {}, "worksheets": sheets}), "utf-8")
    with pytest.raises(InputError, match=r"n\.ipynb is"):
        read_notebook(tmp_path / "n.ipynb")


def test_the_language_is_found_where_the_kernelspec_leaves_it_out():
    metadata = {"kernelspec": {"name": "ir", "display_name": "R"}, "language_info": {"name": "R"}}
    assert from_nbformat({"cells": [], "metadata": metadata}, "n.ipynb").language == "R"


@pytest.fixture(autouse=True)
def no_jupyter_data_yet(tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "data"))


def jupyter(folder):
    (folder / "data").mkdir(exist_ok=True)
    return FileContentsManager(root_dir=str(folder), notary=NotebookNotary(data_dir=str(folder / "data")))


def shows_html(folder):
    cells = jupyter(folder).get("n.ipynb")["content"]["cells"]
    return all(cell.metadata.trusted for cell in cells)


@pytest.mark.parametrize("minor", [4, 5])
@pytest.mark.parametrize("signed", [True, False])
def test_an_edit_neither_takes_trust_away_nor_gives_it(tmp_path, signed, minor):
    named = {"id": "plot"} if minor == 5 else {}
    path = saved(tmp_path, code("plot()", outputs=[HTML], metadata={"trusted": True}, **named), minor=minor)
    if signed:
        jupyter(tmp_path).trust_notebook("n.ipynb")
    apply_edits(path, [NEW])
    assert shows_html(tmp_path) == signed


def test_what_the_users_own_kernel_drew_is_trusted(tmp_path):
    store_outputs(saved(tmp_path, code("plot()", id="plot")), "plot", [HTML], 1)
    assert shows_html(tmp_path)
