"""otter's test cells, in its doctest style and its function style, and its rules for points."""

import ast
import re

from pydantic import ConfigDict

from codaro_jupyter.authoring.source import Data, SourceCell
from codaro_jupyter.checks.imported import plain_scalars
from codaro_jupyter.checks.syntax import syntax_tree
from codaro_jupyter.curriculum.fields import Part, Points, Text
from codaro_jupyter.curriculum.yaml_files import parse_yaml, validate_data
from codaro_jupyter.i18n import _
from codaro_jupyter.parsing import literal_value

_CONFIG = re.compile(
    r"\A[^\n]*#\s*BEGIN\s*TEST\s*CONFIG[^\n]*\n(.*?)^[^\n]*#\s*END\s*TEST\s*CONFIG[^\n]*", re.I | re.S | re.M
)
_FRAGILE = re.compile(r"\n| at 0x|^<|\bnp\.|\.\.\.|\b(nan|inf)\b|^[A-Za-z_][\w.]*$")
_YES_OR_NO = frozenset(
    "all allclose any array_equal bool callable equals hasattr isclose isinstance issubclass".split()
)


class Config(Part):
    """Keys that have no field are kept, to be listed as not carried over."""

    model_config = ConfigDict(extra="allow")


class _TestConfig(Config):
    hidden: bool = False
    points: Points | None = None
    failure_message: Text | None = None


def config_of(cell: SourceCell, text: str) -> object:
    has_keys = any(line.strip() and not line.lstrip().startswith("#") for line in text.split("\n"))
    return parse_yaml(text, cell.place) if has_keys else {}


def read_test(cell: SourceCell, notes: list[str], *, functions: bool) -> Data:
    """With the points that the cell itself states, if any."""
    text = cell.text.strip("\n")
    first, _newline, rest = text.partition("\n")
    config = _TestConfig()
    if block := _CONFIG.match(text):
        config, text = validate_data(_TestConfig, config_of(cell, block[1]), cell.place), text[block.end() :]
    elif first.lstrip().startswith("#") and re.search(r"\bhidden\b", first, re.IGNORECASE):
        config.hidden, text = True, rest
    if config.model_extra:
        notes.append(cell.says(_("These test settings are not used: {names}.", names=", ".join(config.model_extra))))
    text = text.strip("\n")
    if (tree := syntax_tree(text)) is None:
        raise cell.error(_("This test is not valid Python."))
    test = _function(text, tree) if functions else _doctest(cell, text, tree, notes)
    return test | {"hidden": config.hidden, "message": config.failure_message, "points": config.points}


def _function(text: str, tree: ast.Module) -> Data:
    """otter calls the function itself, with the variables that its parameters name."""
    if not (tree.body and isinstance(function := tree.body[0], ast.FunctionDef)):
        return {"code": text or "pass"}
    names = [parameter.arg for parameter in function.args.args]
    arguments = ["globals()" if name == "env" else f"globals().get({name!r})" for name in names]
    arguments += [f"{keyword.arg}=globals().get({keyword.arg!r})" for keyword in function.args.kwonlyargs]
    definition = "\n".join(text.split("\n")[: function.end_lineno])
    return {"code": f"{definition}\n\n{function.name}({', '.join(arguments)})"}


def _doctest(cell: SourceCell, text: str, tree: ast.Module, notes: list[str]) -> Data:
    """The test is that the cell shows again what the source notebook has saved below it."""
    printed = "".join("".join(output.text) for output in cell.outputs if output.name == "stdout")
    results = [output.data.get("text/plain") for output in cell.outputs if output.output_type == "execute_result"]
    shown = "".join(str(line) for text in results if isinstance(text, str | list) for line in text).strip()
    printed = plain_scalars(printed)
    if failed := any(output.output_type == "error" for output in cell.outputs):
        notes.append(cell.says(_("This test raised an error when the notebook was last run.")))
    last = tree.body[-1] if tree.body else None
    if not isinstance(last, ast.Expr) or text.rstrip().endswith(";"):
        return {"call": text, "prints": printed} if printed.strip() else {"code": text or "pass"}
    head = "".join(f"{ast.unparse(statement)}\n" for statement in tree.body[:-1])
    value, shown = ast.unparse(last.value), "" if failed else plain_scalars(shown)
    if printed.strip():
        literal = {"expected": shown} if _is_literal(shown) else {}
        return {"call": text, **({"prints": printed, **literal} if literal or not shown else {})}
    if _is_yes_or_no(last.value) and shown in ("", "True"):
        return {"code": f"{head}assert {value}"}
    if not shown and ("assert" in value.partition("(")[0] or _calls_own(tree)):
        return {"code": text}
    if _is_literal(shown) or (cell.has_run and not (shown or failed)):
        return {"call": text, "expected": shown or "None"}
    # How a table or an object is written out changes with the library's version; what the solution gives does not.
    if "\n" in shown and " at 0x" not in shown and not shown.startswith("{"):
        return {"call": f"{head}print(repr({value}))"}
    if not shown or _FRAGILE.search(shown):
        return {"call": text}
    return {"call": f"{head}repr({value})", "expected": repr(shown)}


def _is_yes_or_no(node: ast.expr) -> bool:
    match node:
        case ast.Compare() | ast.UnaryOp(op=ast.Not()):
            return True
        case ast.BoolOp(values=values):
            return all(map(_is_yes_or_no, values))
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)):
            return name in _YES_OR_NO
    return False


def _calls_own(tree: ast.Module) -> bool:
    *head, last = tree.body
    defined = {node.name for node in head if isinstance(node, ast.FunctionDef)}
    return ast.unparse(last).partition("(")[0] in defined


def _is_literal(shown: str) -> bool:
    try:
        literal_value(shown)
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        return False
    return "..." not in shown  # IPython cuts a long list short.


def shared_points(
    cell: SourceCell, total: float | list[float] | dict[str, float] | None, stated: list[float | None]
) -> list[float]:
    """Each test's points, from its own and its question's."""
    if isinstance(total, list):
        if len(total) != len(stated):
            raise cell.error(
                _("points lists {listed} numbers for {tests} tests.", listed=len(total), tests=len(stated))
            )
        return total
    if isinstance(total, dict):
        total = total.get("each", 1) * len(stated)
    taken = sum(points or 0 for points in stated)
    if total is not None and taken > total + 1e-9:
        raise cell.error(_("The tests have more points than their question."))
    left = max(total - taken, 0) if total is not None else 0 if taken else 1
    return [left / stated.count(None) if points is None else points for points in stated]
