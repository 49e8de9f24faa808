"""The tools and skills that the modules of this package declare."""

import importlib
import pkgutil
from collections.abc import Collection, Sequence
from functools import cache
from typing import Any

from codaro_jupyter import tools
from codaro_jupyter.providers.base import Module
from codaro_jupyter.tools.base import Skill, Tool


def validate_skills(skills: Sequence[Skill], names: Collection[str]) -> None:
    for skill in skills:
        if unknown := [name for name in skill.tools if name not in names]:
            raise LookupError(f"The skill {skill.name} needs tools that are not registered: {', '.join(unknown)}")
    if unused := set(names) - {name for skill in skills for name in skill.tools}:
        raise LookupError(f"No skill says when to use: {', '.join(sorted(unused))}")


@cache
def _declared() -> tuple[dict[str, Tool[Any, Any]], list[Skill]]:
    """Sorted by name, so that a model is sent the same bytes each time."""
    names = [f"{tools.__name__}.{found.name}" for found in pkgutil.iter_modules(tools.__path__)]
    values = [value for name in names for value in vars(importlib.import_module(name)).values()]
    found = dict(sorted({value.name: value for value in values if isinstance(value, Tool)}.items()))
    skills = sorted({value for value in values if isinstance(value, Skill)}, key=lambda skill: skill.name)
    validate_skills(skills, found)
    return found, skills


def skills(module: Module) -> list[Skill]:
    """The guide answers inside the teacher's conversation, so it has the teacher's."""
    return [skill for skill in _declared()[1] if skill.module == ("teacher" if module == "guide" else module)]


@cache
def registry(module: Module = "teacher") -> dict[str, Tool[Any, Any]]:
    needed = {name for skill in skills(module) for name in skill.tools}
    return {name: tool for name, tool in _declared()[0].items() if name in needed}
