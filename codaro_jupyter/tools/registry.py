"""Every tool that a module of this package declares."""

import importlib
import pkgutil
from functools import cache
from typing import Any

from codaro_jupyter import tools
from codaro_jupyter.tools.base import Tool


@cache
def registry() -> dict[str, Tool[Any, Any]]:
    """By name, sorted, so that a model is sent the same bytes each time."""
    modules = [
        importlib.import_module(f"{tools.__name__}.{found.name}") for found in pkgutil.iter_modules(tools.__path__)
    ]
    found = {value.name: value for module in modules for value in vars(module).values() if isinstance(value, Tool)}
    return dict(sorted(found.items()))
