"""The built-in teacher: it chooses tools by rule, and answers from lessons, checks and the live kernel."""

import importlib
from collections.abc import AsyncGenerator
from typing import Literal

from codaro_jupyter.i18n import _
from codaro_jupyter.providers.base import AssistantMessage, Reply, Request, ToolCall
from codaro_jupyter.store.log import new_id
from codaro_jupyter.teacher.builtin.steps import Answer, Failed, Needs, Steps
from codaro_jupyter.teacher.intake import Brief
from codaro_jupyter.tools.context import TurnContext


class BuiltinTeacher:
    """A provider for one turn. Like a model it is asked afresh in each round, and sees what has been done so far."""

    name: Literal["builtin"] = "builtin"
    model = ""

    def __init__(self, brief: Brief, turn: TurnContext) -> None:
        self.chips: list[str] = []
        self._brief = brief
        self._turn = turn

    def _script(self) -> str:
        """The module of this package whose `answer` takes the turn."""
        intent = self._brief.intent
        if self._turn.module != "teacher":
            return f"{self._turn.module}_help"
        if intent.topic in ("next", "progress", "review", "placement"):
            return "progress"
        return {"learning": "learning", "automation": "automation", "cell": "cell_help", "question": "questions"}[
            intent.kind
        ]

    async def stream(self, request: Request) -> AsyncGenerator[str | Reply, None]:
        script = importlib.import_module(f"{__name__}.{self._script()}").answer
        try:
            said: Answer = await script(self._brief, Steps(self._turn))
        except Needs as step:
            call = ToolCall(
                id=f"builtin_{new_id()[:16]}",
                name=step.tool,
                input=step.request.model_dump(mode="json", exclude_defaults=True),
            )
            yield Reply(AssistantMessage(calls=[call]), "tools")
            return
        except Failed as failure:
            said = Answer(_("I could not finish that. {reason}", reason=failure))
        self.chips = said.chips
        yield said.text
        yield Reply(AssistantMessage(text=said.text), "done")
