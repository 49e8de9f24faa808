"""A teacher in a folder of its own, for tests that need no server."""

import asyncio
from contextlib import asynccontextmanager
from functools import wraps

from codaro_jupyter.paths import bundled
from codaro_jupyter.settings import CodaroApp
from codaro_jupyter.teacher.teacher import Teacher
from codaro_jupyter.tools.services import Services
from codaro_jupyter.workspace.channel import Edit
from codaro_jupyter.workspace.kernels import OwnKernels

SMALL = bundled("golden") / "curricula"


def in_loop(test):
    """Run an async test to its end."""
    return wraps(test)(lambda *arguments, **options: asyncio.run(test(*arguments, **options)))


class Pushes:
    """Everything that a tab would be sent."""

    def __init__(self):
        self.turns, self.texts = [], []

    def turn_changed(self, turn):
        self.turns.append(turn.model_copy(deep=True))

    def text_added(self, turn, text):
        self.texts.append(text)


@asynccontextmanager
async def teaching(folder, *, watcher=None, providers=None, keys=None, curricula=SMALL, **settings):
    """With `curricula=None`, the whole library."""
    root = folder / "work"
    root.mkdir(exist_ok=True)
    app = CodaroApp(data_dir=str(folder / "data"), check_timeout_seconds=30, **settings)
    teacher = Teacher(Services(app, root, OwnKernels(root), keys or {}, curricula), watcher, providers)
    try:
        yield teacher
    finally:
        await teacher.close()


async def type_answer(services, path, section, source):
    """Returns the cell's id."""
    cells = (await services.workspace.read(path)).cells
    cell = next(cell for cell in cells if cell.tag and (cell.tag.role, cell.tag.section) == ("exercise", section))
    await services.workspace.apply(path, [Edit(old=cell, new=cell.model_copy(update={"source": source}))])
    return cell.id


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.01)
