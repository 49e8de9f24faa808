"""otter's test cells, in its doctest style and its function style, and its rules for points."""

import ast
import re

from pydantic import ConfigDict

from codaro_jupyter.authoring.source import Data, SourceCell
from codaro_jupyter.checks.syntax import syntax_tree
from codaro_jupyter.curriculum.fields import Part, Points, Text
from codaro_jupyter.curriculum.yaml_files import parse_yaml, validate_data
from codaro_jupyter.i18n import _
from codaro_jupyter.parsing import literal_value, parse_module

_CONFIG = re.compile(
    r"\A[^\n]*#\s*BEGIN\s*TEST\s*CONFIG[^\n]*\n(.*?)^[^\n]*#\s*END\s*TEST\s*CONFIG[^\n]*", re.I | re.S | re.M
)
_NUMPY_SCALAR = re.compile(r"np\.(?:(True|False)_|(?:float|u?int)\d+\((.*)\))")
_FRAGILE = re.compile(r"\n| at 0x|^<|\bnp\.|^(?!(?:True|False|nan|inf)$)[A-Za-z_][\w.]*$")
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
    if failed := any(output.output_type == "error" for output in cell.outputs):
        notes.append(cell.says(_("This test raised an error when the notebook was last run.")))
    last = tree.body[-1] if tree.body else None
    if not isinstance(last, ast.Expr) or text.rstrip().endswith(";"):
        return {"call": text, "prints": printed} if printed.strip() else {"code": text or "pass"}
    head = "".join(f"{ast.unparse(statement)}\n" for statement in tree.body[:-1])
    value = ast.unparse(last.value)
    shown = (scalar[1] or scalar[2]) if (scalar := _NUMPY_SCALAR.fullmatch(shown)) else shown
    unknown = failed or not cell.has_run
    if _is_yes_or_no(last.value) and (unknown or shown == "True") and not printed.strip():
        return {"code": f"{head}assert {value}"}
    if not (shown or printed.strip()) and (not unknown or "assert" in value.partition("(")[0] or _calls_own(tree)):
        return {"code": text}
    if printed.strip() and not shown:
        return {"call": text, "prints": printed}
    if printed.strip() and _saved(shown) is not None:
        return {"call": text, "prints": printed, "expected": shown}
    if not shown or printed.strip() or _FRAGILE.search(shown):
        # How a table or an object is written out changes with the library's version; what the solution gives does not.
        return {"call": text}
    return {"code": f"{head}assert {_same_as(value, shown)}"}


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


def _saved(shown: str) -> object:
    try:
        return literal_value(shown)
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        return None


def _same_as(value: str, shown: str) -> str:
    saved = _saved(shown)
    # A set's order changes from run to run, and since numpy 2, `repr` no longer writes its scalars as plain ones.
    if isinstance(saved, str | list | tuple | set | dict):
        return ast.unparse(parse_module(f"({value}) == {shown}"))
    plain = isinstance(saved, int | float) or shown in ("nan", "inf", "-inf")
    return f"{'str' if plain else 'repr'}({value}) == {shown!r}"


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
