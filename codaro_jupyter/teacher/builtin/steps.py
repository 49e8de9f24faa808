"""How the built-in teacher's scripts use tools.

A script is run from its start in every round. `Steps.use` gives the result of a call that has been made, and
otherwise ends the round with that call. So a script reads from top to bottom, and can take over from a model half way.
"""

from dataclasses import dataclass, field
from typing import cast

from codaro_jupyter.i18n import _
from codaro_jupyter.markup import literal
from codaro_jupyter.tools.base import In, Out, Tool, ToolInput
from codaro_jupyter.tools.context import TurnContext
from codaro_jupyter.tools.packages import (
    PackagesCheck,
    PackagesInstall,
    notebook_packages,
    packages_check,
    packages_install,
    still_missing,
)


@dataclass(frozen=True)
class Answer:
    text: str
    chips: list[str] = field(default_factory=list)


class Needs(Exception):
    def __init__(self, tool: str, request: ToolInput) -> None:
        self.tool = tool
        self.request = request


class Failed(Exception):
    """A call that the script cannot do without has failed or was declined."""


@dataclass(frozen=True)
class Steps:
    turn: TurnContext

    def use(self, tool: Tool[In, Out], request: In) -> Out:
        for done in reversed(self.turn.done):
            if done.tool is tool and done.request == request:
                if done.error:
                    raise Failed(done.error)
                return cast(Out, done.result)
        raise Needs(tool.name, request)

    def once(self, tool: Tool[In, Out], request: In) -> Out:
        """Any earlier call of this tool will do."""
        return self.turn.result_of(tool) or self.use(tool, request)

    async def preflight(self) -> None:
        if await notebook_packages(self.turn):
            self.use(packages_check, PackagesCheck())
            for name in still_missing(self.turn):
                self.use(packages_install, PackagesInstall(name=name))


def left_out(clauses: list[str]) -> str | None:
    quoted = ", ".join(_("“{title}”", title=literal(clause)) for clause in clauses)
    return _("I did not understand {words}, so it is left out.", words=quoted) if clauses else None
