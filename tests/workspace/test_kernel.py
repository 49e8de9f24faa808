import asyncio
import time

import nbformat
import pytest

from codaro_jupyter.curriculum.cells import Cell
from codaro_jupyter.curriculum.notebook import nbformat_document, notebook_bytes
from codaro_jupyter.errors import CodaroError
from codaro_jupyter.teacher.turns import Ask
from codaro_jupyter.workspace.channel import Edit
from codaro_jupyter.workspace.kernel import KernelBusy
from tests.teaching import in_loop, teaching, until


def write(folder, **sources):
    (folder / "work").mkdir()
    cells = [Cell(id=name, source=source) for name, source in sources.items()]
    (folder / "work/n.ipynb").write_bytes(notebook_bytes(nbformat_document(cells, None)))


@in_loop
async def test_the_extension_reports_and_leaves_no_trace_even_after_a_restart(tmp_path):
    state = "sorted(n for n in globals() if n[0] != '_'), len(In)"
    write(
        tmp_path, a="import numpy as np\nexec = 5\ngrid = np.zeros((2, 3))\ngrid", state=state, slow="while True: pass"
    )
    async with teaching(tmp_path) as teacher:
        workspace = teacher.services.workspace
        await workspace.run("n.ipynb", ["a"])
        kernel = await workspace.kernel("n.ipynb")
        assert [variable.name for variable in await kernel.variables([])] == ["np", "exec", "grid"]
        result = (await kernel.last_run("a")).result
        assert (result.shape, result.dtype) == ([2, 3], "float64")
        cell = (await workspace.run("n.ipynb", ["state"])).cell("state")
        names, history = eval(cell.output)
        assert set(names) - {"In", "Out", "exit", "quit", "open", "get_ipython"} == {"np", "exec", "grid"}
        assert (history, cell.execution_count) == (3, 2)

        kernel.python = None
        await kernel.manager.restart_kernel(now=True)
        async with asyncio.timeout(60):
            while not kernel.python:
                await workspace.run("n.ipynb", ["state"])
        await workspace.run("n.ipynb", ["a"])
        assert await kernel.last_run("a")

        running = asyncio.create_task(workspace.run("n.ipynb", ["slow"]))
        await until(lambda: kernel._outputs)
        with pytest.raises(KernelBusy):
            await kernel.variables([])
        running.cancel()
        await asyncio.wait([running])
        assert (await workspace.run("n.ipynb", ["state"])).cell("state").error is None
    nbformat.validate(nbformat.read(tmp_path / "work/n.ipynb", 4))


@in_loop
async def test_a_flood_and_a_plot_do_not_fill_the_models_context(tmp_path):
    plot = "import matplotlib.pyplot as plt\nplt.plot([1, 2]);"
    write(tmp_path, plot=plot, loud="print('x' * 10**7)", **{f"c{n}": "# " + "y" * 9000 for n in range(300)})
    async with teaching(tmp_path) as teacher:
        await teacher.services.workspace.run("n.ipynb", ["plot", "loud"])
        turn = await teacher.ask(Ask(text="Explain this cell", notebook="n.ipynb", cell_id="plot"))
        (result,) = teacher.conversations.turns(turn.conversation_id)[0].messages[2].results
    assert len(result.content) <= 40_000
    assert "[image]" in result.content
    assert "characters left out" in result.content


@in_loop
async def test_edits_are_all_or_nothing_and_never_touch_a_file_that_may_be_open(tmp_path):
    write(tmp_path, a="a = 1")
    before = (tmp_path / "work/n.ipynb").read_bytes()
    async with teaching(tmp_path) as teacher:
        workspace, new = teacher.services.workspace, Edit(new=Cell(id="b", source="b = 2"))
        with pytest.raises(CodaroError, match="changed in the meantime"):
            await workspace.apply("n.ipynb", [new, Edit(old=Cell(id="a", source="stale"))])
        workspace._kernels._served = True
        with pytest.raises(CodaroError, match="may be open"):
            await workspace.apply("n.ipynb", [new])
    assert (tmp_path / "work/n.ipynb").read_bytes() == before


@in_loop
async def test_an_error_after_more_outputs_than_are_kept_still_stops_the_run(tmp_path, monkeypatch):
    monkeypatch.setattr("codaro_jupyter.workspace.kernel.MAX_OUTPUTS", 3)
    write(tmp_path, loud="for n in range(5): display(n)\n1 / 0", after="1")
    async with teaching(tmp_path) as teacher:
        loud, after = (await teacher.services.workspace.run("n.ipynb", ["loud", "after"])).cells
    assert (loud.error.name, after.execution_count) == ("ZeroDivisionError", None)


@in_loop
async def test_a_reply_that_arrives_just_before_another_request_is_sent_is_still_read(tmp_path, monkeypatch):
    write(tmp_path, a="1")
    async with teaching(tmp_path) as teacher:
        await teacher.services.workspace.run("n.ipynb", ["a"])
        kernel = await teacher.services.workspace.kernel("n.ipynb")
        monkeypatch.setattr("codaro_jupyter.workspace.kernel.RUN_SECONDS", 10)
        for _round in range(5):
            asking = asyncio.create_task(kernel.variables([]))
            await asyncio.sleep(0)
            time.sleep(0.05)  # The reply comes while the loop is held up.
            assert (await kernel.run("a", "1"))[1]
            assert await asking == []
