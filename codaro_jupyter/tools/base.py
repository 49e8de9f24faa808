"""How a tool is declared: typed input and result, a manifest, and the sentences of its workloop row."""

import inspect
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import TYPE_CHECKING, Generic, TypeVar, get_type_hints

from codaro_jupyter.errors import CodaroError
from codaro_jupyter.i18n import N_
from codaro_jupyter.providers.base import Module, ToolSpec
from codaro_jupyter.schema import Model, StrictModel
from codaro_jupyter.tools.input_schemas import plain_schema

if TYPE_CHECKING:
    from codaro_jupyter.tools.context import TurnContext


class Lane(StrEnum):
    DISCOVERY = "discovery"
    PACKAGES = "packages"
    CELLS = "cells"
    RUNNING = "running"
    WRITING = "writing"
    DIAGNOSIS = "diagnosis"
    AUTOMATION = "automation"
    CLASS = "class"
    PROPOSALS = "proposals"


LANES = {
    Lane.DISCOVERY: ("curriculum", N_("Finding lessons")),
    Lane.PACKAGES: ("environment", N_("Libraries")),
    Lane.CELLS: ("notebook", N_("Notebook")),
    Lane.RUNNING: ("notebook", N_("Running code")),
    Lane.WRITING: ("curriculum", N_("Writing")),
    Lane.DIAGNOSIS: ("learner", N_("Diagnosis")),
    Lane.AUTOMATION: ("automation", N_("Automation")),
    Lane.CLASS: ("class", N_("Class")),
    Lane.PROPOSALS: ("proposal", N_("Proposal")),
}
"""Each lane's category and label."""


class Risk(StrEnum):
    READ = "read"
    WRITE = "write"
    RUN = "run"
    INSTALL = "install"


@dataclass(frozen=True)
class Skill:
    """A way of working, with the tools that it needs. A module's skills make up its system prompt and its tools."""

    name: str
    tools: tuple[str, ...]
    guidance: str
    module: Module = "teacher"


class ToolInput(StrictModel):
    def doing(self) -> str:
        """The row's sentence while the tool works."""
        return ""

    def target(self) -> str:
        return ""


class ToolOutput(Model):
    def sentence(self) -> str:
        """The row's sentence afterwards."""
        raise NotImplementedError

    def failure(self) -> str | None:
        """What went wrong, if the tool ran and did not achieve its end."""
        return None


class Declined(CodaroError):
    """The learner said no at a confirm card."""


class Blocked(CodaroError):
    """A rule of the loop forbids this call. `instruction` tells the model what to do instead."""

    def __init__(self, code: str, sentence: str, instruction: str, next_tool: str | None = None) -> None:
        super().__init__(sentence)
        self.code = code
        self.instruction = instruction
        self.next_tool = next_tool


In = TypeVar("In", bound=ToolInput)
Out = TypeVar("Out", bound=ToolOutput)


@dataclass(frozen=True)
class Tool(Generic[In, Out]):
    function: Callable[[In, "TurnContext"], Awaitable[Out]]
    lane: Lane
    risk: Risk
    label: str

    @property
    def name(self) -> str:
        return self.function.__name__.replace("_", "-")

    @cached_property
    def input(self) -> type[In]:
        model: type[In] = get_type_hints(self.function)["request"]
        return model

    @cached_property
    def spec(self) -> ToolSpec:
        description = " ".join((inspect.getdoc(self.function) or "").split())
        return ToolSpec(self.name, description, plain_schema(self.input.model_json_schema()))


def tool(
    *, lane: Lane, risk: Risk, label: str
) -> Callable[[Callable[[In, "TurnContext"], Awaitable[Out]]], Tool[In, Out]]:
    """The function's name is the tool's, and its docstring is what a model reads."""
    return lambda function: Tool(function, lane, risk, label)
