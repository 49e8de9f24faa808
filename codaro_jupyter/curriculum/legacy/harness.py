"""What a strong check calls in the sandbox, where it is sent as source. Standard library only."""

import ast
import base64
import contextlib
import csv
import io
import json
import linecache
import math
import os
import sys
import tokenize
from collections.abc import Coroutine
from pathlib import Path
from typing import Any

HOME = Path.cwd()


def save_fixture(directories: list[str], files: dict[str, str], env: dict[str, str]) -> None:
    os.environ.update(env)
    for name in directories:
        (HOME / name).mkdir(parents=True, exist_ok=True)
    for name, encoded in files.items():
        (HOME / name).parent.mkdir(parents=True, exist_ok=True)
        (HOME / name).write_bytes(base64.b64decode(encoded))


def path(name: str) -> str:
    return str(HOME / name)


def as_json(value: object) -> object:
    """Tuples become lists, keys become text, and paths in the scratch folder become relative."""
    if isinstance(value, Coroutine):
        value = __import__("asyncio").run(value)
    try:
        return _relative(json.loads(json.dumps(value, default=_plain)))
    except TypeError:
        return value  # The comparison then names the type that is wrong.


def _plain(value: Any) -> object:
    return value.tolist() if hasattr(value, "tolist") else os.fspath(value)


def _relative(value: object) -> object:
    if isinstance(value, dict):
        return {key: _relative(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_relative(item) for item in value]
    if isinstance(value, str) and f"{value}{os.sep}".startswith(f"{HOME}{os.sep}"):
        return Path(value).relative_to(HOME).as_posix()
    return value


def loosely(got: object, expected: object, policy: dict[str, Any]) -> object:
    """`expected` if the policy counts `got` as the same, and otherwise `got`."""
    return expected if _same(got, expected, policy) else got


def _same(got: object, expected: object, policy: dict[str, Any]) -> bool:
    if isinstance(got, str) and isinstance(expected, str):
        return _folded(got, policy) == _folded(expected, policy)
    if isinstance(got, dict) and isinstance(expected, dict):
        return got.keys() == expected.keys() and all(_same(got[key], expected[key], policy) for key in got)
    if isinstance(got, list) and isinstance(expected, list):
        unpaired = list(got)
        for item in expected:
            candidates = unpaired if policy["any_order"] else unpaired[:1]
            position = next((n for n, other in enumerate(candidates) if _same(other, item, policy)), None)
            if position is None:
                return False
            del unpaired[position]
        return not unpaired
    if isinstance(got, bool) or isinstance(expected, bool):
        return got is expected
    if isinstance(got, (int, float)) and isinstance(expected, (int, float)):
        return math.isclose(got, expected, rel_tol=policy["relative"], abs_tol=policy["absolute"])
    return got == expected


def _folded(text: str, policy: dict[str, Any]) -> str:
    text = " ".join(text.split()) if policy["any_spacing"] else text
    return text.casefold() if policy["any_case"] else text


def _answer() -> str:
    """The sandbox keeps each cell's source for its tracebacks, and the answer is the last cell to run."""
    names = [name for name in linecache.cache if name.startswith("<cell ") and name[6].isdigit()]
    return "".join(linecache.getlines(names[-1]))


def contains(pattern: str) -> bool:
    """A comment counts only for a pattern that asks for one."""
    tokens = tokenize.generate_tokens(io.StringIO(_answer()).readline)
    return pattern in tokenize.untokenize(t for t in tokens if t.type != tokenize.COMMENT or "#" in pattern)


def output(*, as_value: bool = False) -> object:
    """What the answer shows when it runs once more."""
    tree, scope = ast.parse(_answer()), vars(sys.modules["__main__"])
    last = tree.body.pop() if tree.body and isinstance(tree.body[-1], ast.Expr) else None
    with contextlib.redirect_stdout(io.StringIO()) as shown:
        exec(compile(tree, "<answer>", "exec"), scope)
        if isinstance(last, ast.Expr):
            value = eval(compile(ast.Expression(last.value), "<answer>", "eval"), scope)
            print("" if value is None else value)
    text = "\n".join(line.rstrip() for line in shown.getvalue().strip().splitlines())
    return literal_or_text(text) if as_value else text


def literal_or_text(text: str) -> object:
    try:
        return as_json(ast.literal_eval(text))
    except (ValueError, SyntaxError, TypeError):
        return text


def leaves(name: str, kind: str, columns: list[str], size: list[int]) -> bool:
    """Whether the calls have left this folder or file, with these columns or, for a PNG, this size."""
    file = HOME / name
    if kind == "directory":
        return file.is_dir()
    if not file.is_file():
        return False
    content = file.read_bytes()
    if size and content.startswith(b"\x89PNG"):
        return [int.from_bytes(content[at : at + 4], "big") for at in (16, 20)] == size
    if columns and file.suffix == ".csv":
        return set(columns) <= set(next(csv.reader(content.decode("utf-8-sig").splitlines()), []))
    if columns and file.suffix == ".json" and isinstance(rows := json.loads(content), list):
        return all(isinstance(row, dict) and set(columns) <= row.keys() for row in rows)
    return kind == "file" or bool(content)
