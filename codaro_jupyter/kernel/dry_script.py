"""Run a recipe as `python recipe.py` would, but from the very text that was dry-run or approved."""

from __future__ import annotations

import ast
import importlib.util
import linecache
import os
import re
import sys
import traceback
import types


def _redirect(tree: ast.AST, copies: dict[str, str]) -> None:
    """Where a dry run works on copies, each path that the recipe spells out is pointed at its copy."""
    names = "|".join(map(re.escape, sorted(copies, key=len, reverse=True)))
    pattern = re.compile(rf"(?<![\w./\\~-])({names})(?![\w.-])")
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            node.value = pattern.sub(lambda found: copies[found[1]], node.value)


def run(text_file: str, name: str, copies: dict[str, str]) -> None:
    if "CODARO_DRY_RUN" in os.environ and f"{__package__}.dry_start" not in sys.modules:
        sys.exit("This Python skipped the start-up hook that confines a dry run, so the recipe was not run.")
    with open(text_file, "rb") as file:
        source = importlib.util.decode_source(file.read())
    linecache.cache[name] = (len(source), None, source.splitlines(keepends=True), name)
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = name
    sys.argv[:], sys.path[0] = [name], os.path.dirname(name)
    try:
        tree = ast.parse(source, name)
        if copies:
            _redirect(tree, copies)
        exec(compile(tree, name, "exec", dont_inherit=True), vars(main))
    except Exception as error:
        traceback.print_exception(type(error), error, error.__traceback__ and error.__traceback__.tb_next)
        sys.exit(1)
