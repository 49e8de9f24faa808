import os
import sysconfig

from codaro_jupyter.automation import recipes
from codaro_jupyter.teacher.turns import Ask
from codaro_jupyter.workspace.channel import Edit
from tests.automation.chores import Site, lay, snapshot
from tests.teaching import in_loop, teaching


@in_loop
async def test_a_kernel_that_runs_the_cell_only_dry_runs_it_even_after_an_edit(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]]))
    lay(tmp_path / "work/받은 편지", {"a.pdf": "a", "b.png": "b"})
    async with teaching(tmp_path) as teacher:
        workspace, before = teacher.services.workspace, snapshot(tmp_path / "work/받은 편지")
        path = (await teacher.ask(Ask(text='Sort the files in "받은 편지" by type'))).notebook
        cell = (await workspace.read(path)).cells[-1]
        edited = cell.model_copy(update={"source": cell.source + "\n(FOLDER / 'Images/b.png').unlink()"})
        await workspace.apply(path, [Edit(old=cell, new=edited)])
        output = (await workspace.run(path, [cell.id])).cell(cell.id).output
    assert all(part in output for part in ("Would delete 1 file", "Would move 1 file", "This cell differs")), output
    assert snapshot(tmp_path / "work/받은 편지") == before


@in_loop
async def test_titles_that_read_alike_get_files_of_their_own_and_an_edit_is_kept(tmp_path):
    names = ["보고서!", "보고서?"]
    lay(tmp_path / "work", {f"{name}/a.txt": "a" for name in names})
    async with teaching(tmp_path) as teacher:
        for name in names:
            await teacher.ask(Ask(text=f'Back up "{name}"'))
        files = sorted((tmp_path / "work/automations").iterdir())
        assert {recipes.title_of(file.read_bytes()) for file in files} == {f"Back up {name}" for name in names}
        for file in files:
            file.write_bytes(file.read_bytes() + b"# mine\n")
        turn = await teacher.ask(Ask(text=f'Back up "{names[0]}"', confirm="decline"))
    assert "Not approved" in turn.answer
    assert all(file.read_bytes().endswith(b"# mine\n") for file in files)


@in_loop
async def test_a_site_is_read_only_once_the_user_allows_it(tmp_path):
    async with teaching(tmp_path) as teacher:
        with Site("<p>3 won") as site:
            request = f"Check {site.url} for changes every hour"
            declined = await teacher.ask(Ask(text=request, confirm="decline"))
            assert "incomplete" in declined.answer
            assert (site.requests, declined.trace.tool_sequence[-1]) == ([], "cell-call")
            allowed = await teacher.ask(Ask(text=request, confirm="approve"))
            assert (site.requests, allowed.trace.tool_sequence[-1]) == (["GET /"], "create-automation-task")


def test_a_recipe_is_valid_python_whatever_its_title_and_prose():
    title = recipes.plain_title("Fix encoding: old\nfiles")
    source = recipes.compose(f"# {title}\n\nOne\rimport os\n# %%\n'''", "x = (5\n%2)\nls = 1")
    recipes.require_python(source, "recipe")
    assert recipes.title_of(source) == title
    assert source.endswith(b"# %% [automation]\nx = (5\n%2)\nls = 1\n")
    assert recipes.with_code(source, "x = (5\n%2)\nls = 1\n") == source
