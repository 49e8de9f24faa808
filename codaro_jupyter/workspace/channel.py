"""The channel to a browser tab: what the server may ask of it, and what it answers."""

from typing import Annotated, Literal, NamedTuple, Protocol

from pydantic import Field

from codaro_jupyter.curriculum.cells import Cell, Notebook
from codaro_jupyter.schema import Model


class Open(Model):
    """Open the notebook, or bring it to the front. Answer once its model is ready; do not wait for the kernel."""

    op: Literal["open"] = "open"
    path: str
    cell_id: str | None = None
    """Scroll to this cell."""


class Read(Model):
    """Answer with the notebook as it stands, unsaved text and summarized outputs included."""

    op: Literal["read"] = "read"
    path: str


class Edit(Model):
    """Insert (no `old`), replace, or delete (no `new`) one cell. Swapping `old` and `new` undoes it."""

    old: Cell | None = None
    """The edit is refused unless the cell with this id still has this source."""
    new: Cell | None = None
    """An insert is refused if its id is taken. A replacement may change the cell's type and tag."""
    after: str | None = None
    """An insert goes below this cell; at the top if it is null, and at the end if that cell is gone."""

    def inverse(self) -> "Edit":
        return Edit(old=self.new, new=self.old, after=self.after)


class Apply(Model):
    """Make all of the edits or none, without taking the focus, then save."""

    op: Literal["apply"] = "apply"
    path: str
    edits: list[Edit]


class Run(Model):
    """Run these cells in order, visibly, stopping at an error. Answer as to `read` when they have finished."""

    op: Literal["run"] = "run"
    path: str
    cell_ids: list[str]


class UseKernel(Model):
    """Change the notebook's kernel, and answer when it is ready."""

    op: Literal["useKernel"] = "useKernel"
    path: str
    name: str


Operation = Annotated[Open | Read | Apply | Run | UseKernel, Field(discriminator="op")]


class OpenNotebook(Model):
    path: str
    """Relative to the server root, with forward slashes."""
    kernel_id: str | None = None


class Rename(NamedTuple):
    """Of a file or a folder."""

    old: str
    new: str

    def follow(self, path: str) -> str:
        return self.new + path[len(self.old) :] if f"{path}/".startswith(f"{self.old}/") else path


class Tab(Protocol):
    @property
    def notebooks(self) -> list[OpenNotebook]: ...

    async def request(self, operation: Operation) -> Notebook | None:
        """Raises `CodaroError` if the tab refuses or goes away."""
        ...
