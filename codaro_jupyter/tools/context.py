"""What a tool receives: the services, the notebook in hand, and a way to ask the learner first."""

import difflib
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Protocol, cast

from codaro_jupyter.curriculum.cells import Cell, Notebook
from codaro_jupyter.curriculum.model import Level
from codaro_jupyter.curriculum.notebook import lesson_cells
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.learner.evidence import digest
from codaro_jupyter.providers.base import Module, Provider
from codaro_jupyter.store.events import ModelWrote
from codaro_jupyter.store.log import StoreError
from codaro_jupyter.tools.base import Blocked, In, Out, Tool, ToolInput, ToolOutput
from codaro_jupyter.tools.services import Services
from codaro_jupyter.workspace.channel import Edit


class Host(Protocol):
    """The loop, as a tool sees it."""

    @property
    def trace_id(self) -> str: ...

    async def confirm(self, title: str, detail: str = "", diff: str = "") -> None:
        """Returns if the learner approves, and raises `Declined` if not."""
        ...

    async def vet(self, *texts: str) -> None:
        """Raises `Blocked` if code in these texts would solve an open exercise."""
        ...

    def changed(self, path: str, edits: list[Edit], label: str) -> None:
        """Offer to undo these edits."""
        ...

    def say(self, detail: str) -> None:
        """Replace the sentence of the row at work."""
        ...

    def provider(self, module: Module) -> Provider | None:
        """A model for a conversation of the tool's own; None with the built-in teacher."""
        ...


@dataclass(frozen=True)
class Done:
    tool: Tool[Any, Any]
    request: ToolInput
    result: ToolOutput | None
    """None if it raised."""
    error: Exception | None = None


@dataclass
class TurnContext:
    services: Services
    host: Host
    path: str | None = None
    """The notebook that tools work on. Opening a lesson changes it."""
    cell_id: str | None = None
    exercise_id: str | None = None
    """The answer cell that the turn has taken "my answer" to mean, which must not shift once it passes."""
    view: str | None = None
    module: Module = "teacher"
    time_zone: str | None = None
    subject: dict[str, str] = field(default_factory=dict)
    """What the view that asked is showing, such as a class."""
    earlier: list[str] = field(default_factory=list)
    """The user's earlier messages in this conversation."""
    goal: str | None = None
    """The learner's own words, when the turn acts on a learning request."""
    level: Level | None = None
    minutes: int | None = None
    done: list[Done] = field(default_factory=list)

    def result_of(self, tool: Tool[In, Out]) -> Out | None:
        """Of its latest successful call in this turn."""
        return cast(Out | None, next((d.result for d in reversed(self.done) if d.tool is tool and not d.error), None))

    def called(self, tool: Tool[In, Out]) -> bool:
        return any(done.tool is tool for done in self.done)

    def notebook_path(self) -> str:
        if self.path is None:
            raise InputError(_("No notebook is open. Open one, or tell me what you would like to learn."))
        return self.path

    async def notebook(self) -> Notebook:
        return await self.services.workspace.read(self.notebook_path())

    def is_model_written(self, notebook: Notebook, cell: Cell) -> bool:
        if digest(cell.source) in self.services.record.current().model_written:
            return True
        lessons, lesson_id = self.services.lessons, notebook.lesson_of(cell)
        if lesson_id and lessons.is_model_written(lesson_id):
            with suppress(InputError):
                return digest(cell.source) in {digest(given.source) for given in lesson_cells(lessons.get(lesson_id))}
        return False

    async def edit(self, notebook: Notebook, edits: list[Edit], label: str) -> None:
        """Make a model's edits. What a person wrote is changed only with their approval, and anything can be undone."""
        refuse_embeds(edit.new for edit in edits if edit.new)
        for edit in edits:
            if edit.old and edit.old.source.strip() and not self.is_model_written(notebook, edit.old):
                title = _("Change this cell?") if edit.new else _("Delete this cell?")
                await self.host.confirm(
                    title, _("You can undo it afterwards."), diff(edit.old.source, edit.new.source if edit.new else "")
                )
        with suppress(StoreError):
            self.services.record.add(*(ModelWrote(digest=digest(edit.new.source)) for edit in edits if edit.new))
        await self.services.workspace.apply(self.notebook_path(), edits)
        self.host.changed(self.notebook_path(), edits, label)


def refuse_embeds(cells: Iterable[Cell]) -> None:
    """A rendered cell fetches its images unasked, so a model could send data out in an address, or plant a button."""
    from markdown_it import MarkdownIt

    for cell in (cell for cell in cells if cell.type == "markdown"):
        blocks = MarkdownIt().parse(cell.source)
        for token in [*blocks, *(child for block in blocks for child in block.children or [])]:
            if token.type == "image" or (token.type.startswith("html") and re.search(r"<\w[^>]*=", token.content)):
                sentence = _("A model cannot put images or HTML with attributes into your notebook.")
                raise Blocked("embed-refused", sentence, "Write plain Markdown, with no images or HTML.")


def diff(old: str, new: str) -> str:
    before, after = old.splitlines(), new.splitlines()
    lines = list(difflib.unified_diff(before, after, lineterm="", n=len(before) + len(after)))[3:]
    return "\n".join(lines or [f" {line}" for line in before])
