"""`%check`, `%hint` and `%progress`, for front ends that have no sidebar."""

import re
from typing import TYPE_CHECKING, Any

from IPython.core.error import UsageError
from IPython.core.magic import Magics, line_magic, magics_class
from IPython.display import display

from codaro_jupyter.errors import CodaroError

if TYPE_CHECKING:
    from collections.abc import Callable

    from codaro_jupyter.magics.session import Session


def _names(line: str) -> list[str]:
    return [name.strip("'\"") for name in re.findall(r"""'[^']*'|"[^"]*"|\S+""", line.partition(" #")[0])]


@magics_class
class CodaroMagics(Magics):
    def __init__(self, shell: Any) -> None:
        super().__init__(shell)
        self._ipython = shell
        self._runs: list[tuple[str | None, str]] = [(None, source) for source in shell.history_manager.input_hist_raw]
        self._session: Session | None = None
        shell.events.register("pre_run_cell", self._remember)

    def _remember(self, info: Any) -> None:
        if not info.silent:
            self._runs.append((getattr(info, "cell_id", None), info.raw_cell))

    def _show(self, work: "Callable[[Session], str]") -> None:
        from codaro_jupyter.magics.session import Session

        try:
            self._session = self._session or Session(self._runs, self._ipython.user_ns)
            text = self._session.say(work)
        except CodaroError as error:
            raise UsageError(str(error)) from None
        display({"text/markdown": text, "text/plain": text}, raw=True)

    @line_magic
    def check(self, line: str) -> None:
        """%check [LESSON] [EXERCISE]: check the exercise that you ran last, or the one that you name, as this kernel has run it."""
        self._show(lambda session: session.check(_names(line)))

    @line_magic
    def hint(self, line: str) -> None:
        """%hint [LESSON] [EXERCISE]: take the next hint for the exercise that you ran last, or the one that you name."""
        self._show(lambda session: session.hint(_names(line)))

    @line_magic
    def progress(self, line: str) -> None:
        """Show your mastery, open misconceptions and reviews."""
        self._show(lambda session: session.progress())
