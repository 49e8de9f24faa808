"""Routes are plain functions: typed body in, model out."""

import importlib
import inspect
import pkgutil
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, get_type_hints

from codaro_jupyter.errors import NotFoundError
from codaro_jupyter.i18n import _
from codaro_jupyter.schema import Model, parse_body

Function = Callable[..., Awaitable[Model | None]]


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    function: Function

    async def answer(self, application: object, values: dict[str, str], body: bytes) -> str:
        names = inspect.signature(self.function).parameters
        arguments: dict[str, Any] = {name: value for name, value in values.items() if name in list(names)[1:]}
        if "body" in names:
            arguments["body"] = parse_body(get_type_hints(self.function)["body"], body)
        answer = await self.function(application, **arguments)
        return answer.model_dump_json() if answer else "{}"


def route(method: str, path: str) -> Callable[[Function], Route]:
    """The function takes the application, then by name: `{parts}` of the path, query arguments, and a typed `body`."""
    return lambda function: Route(method, path, function)


@cache
def routes() -> list[Route]:
    package = importlib.import_module("codaro_jupyter.server.routes")
    modules = [
        importlib.import_module(f"{package.__name__}.{found.name}") for found in pkgutil.iter_modules(package.__path__)
    ]
    return [value for module in modules for value in vars(module).values() if isinstance(value, Route)]


def find_route(method: str, path: str) -> tuple[Route, dict[str, str]]:
    for candidate in routes():
        if candidate.method == method and (
            found := re.fullmatch(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", candidate.path), path)
        ):
            return candidate, found.groupdict()
    raise NotFoundError(_("There is no such route."))
