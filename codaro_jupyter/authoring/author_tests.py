"""An author notebook's test cell, both ways: plain asserts, with `#|` lines of YAML for all that code cannot say."""

import ast
import re
from collections.abc import Iterator
from itertools import groupby

from codaro_jupyter.authoring import markers
from codaro_jupyter.authoring.source import Data, SourceCell
from codaro_jupyter.authoring.yaml_text import data_yaml, plain_data
from codaro_jupyter.checks.flow import dependencies, flow
from codaro_jupyter.checks.syntax import plain_python, syntax_tree
from codaro_jupyter.curriculum.check_types import Check
from codaro_jupyter.curriculum.model import Exercise
from codaro_jupyter.curriculum.yaml_files import parse_yaml
from codaro_jupyter.i18n import _
from codaro_jupyter.parsing import parse_expression

OPTION = "#|"

_OF_ONE_TEST = ("points", "message", "hidden")


def option_lines(data: Data | list[Data]) -> list[str]:
    return [f"{OPTION} {line}" if line else OPTION for line in data_yaml(data).rstrip("\n").split("\n")] if data else []


def defused(code: str) -> str:
    """Code whose own comments cannot be taken for our markers."""
    code = re.sub(r"(?m)^#\|", "# |", code).replace("AUTOTEST", "AUTO-TEST") if "#" in code else code
    return re.sub(r"(?im)^(\s*[#=<*][\W_]*(?:BEGIN|END))[^\S\n]+(?=SOLUTION|STARTER|HIDDEN)", r"\1-", code)


def pieces(cell: SourceCell, text: str) -> Iterator[str | Data | list[Data]]:
    """In order: code, blocks of options, and lists of tests."""
    for is_option, lines in groupby(text.split("\n"), lambda line: line.startswith(OPTION)):
        if not is_option:
            yield "\n".join(lines).strip("\n")
            continue
        block = "".join(line.removeprefix(OPTION).removeprefix(" ") + "\n" for line in lines)
        for entry in re.split(r"(?m)^(?=- \{|- \w+:)", block):
            data = parse_yaml(entry, cell.place) if entry.strip() else {}
            if not all(isinstance(item, dict) for item in (data if isinstance(data, list) else [data])):
                raise cell.error(_("A line that starts with #| must be YAML, such as `#| forbid: [sum]`."))
            yield data


def has_asserts(code: str) -> bool:
    for node in ast.walk(syntax_tree(code) or ast.Pass()):
        named = getattr(node, "id", None) or getattr(node, "attr", None) or ""
        if isinstance(node, ast.Assert) or named.lower().startswith("assert"):
            return True
    return False


def says_it_tests(code: str) -> bool:
    return code.lstrip().startswith(OPTION) or markers.has_marker(code, markers.HIDDEN) or markers.has_autotest(code)


def read_check(cells: list[SourceCell], earlier: list[str] | None) -> Data:
    """`earlier` is the test code above, which this adds to; None where tests see one another's names anyway."""
    check: Data = {}
    tests: list[Data] = []
    for cell in cells:
        for region in markers.regions(cell, cell.text, markers.HIDDEN):
            hidden = {"hidden": True} if region.marked else {}
            options: Data | None = None
            for piece in pieces(cell, region.text):
                if isinstance(piece, dict):
                    check |= {key: value for key, value in piece.items() if key not in _OF_ONE_TEST}
                    options = {key: value for key, value in piece.items() if key in _OF_ONE_TEST} or options
                elif isinstance(piece, list):
                    tests += [hidden | test for test in piece if "call" in test or "code" in test]
                    options = next((test for test in piece if "call" not in test and "code" not in test), None)
                elif markers.does_something(piece) or markers.has_autotest(piece):
                    tests.append({"typed": piece, "bare": options is None and not hidden, **hidden, **(options or {})})
                    options = None
    with_cases = any("call" in test or markers.has_autotest(test.get("typed", "")) for test in tests)
    kind = check.setdefault("type", "cases" if with_cases else "asserts" if tests else "noError")
    if kind == "cases":
        return _with(check, "cases", [case for test in tests for case in _cases(test)])
    if kind != "asserts" and tests:
        raise cells[0].error(_("A check of the type {kind} has no test code.", kind=kind))
    for test in tests:
        if "typed" in test:
            typed = test.pop("typed")
            test["code"] = typed if earlier is None else _with_needs(typed, earlier)
            if earlier is not None:
                earlier += [ast.unparse(node) for node in (syntax_tree(typed) or ast.Module([], [])).body]
    if [test.pop("bare", False) for test in tests][:1] == [True] and "code" not in check:
        check["code"] = tests.pop(0)["code"]
    return _with(check, "tests", tests)


def _with(check: Data, key: str, tests: list[Data]) -> Data:
    return check | {key: [*listed, *tests]} if tests and isinstance(listed := check.get(key, []), list) else check


def _with_needs(code: str, earlier: list[str]) -> str:
    """Each test runs by itself, so it takes along the statements of earlier tests that make what it uses."""
    made = {name for statement in earlier for name in flow(statement).binds}
    loops = [node.target for node in ast.walk(syntax_tree(code) or ast.Pass()) if isinstance(node, ast.For)]
    used = flow(code).uses & made - {name.id for loop in loops for name in ast.walk(loop) if isinstance(name, ast.Name)}
    needed = dependencies(earlier, used) if used or "*" in made else set()
    kept = [
        s
        for n, s in enumerate(earlier)
        if n in needed and (flow(s).binds or flow(s).touches & made - _functions(earlier))
    ]
    return "\n".join([*kept, code])


def _functions(statements: list[str]) -> set[str]:
    defining = [statement for statement in statements if statement.startswith(("def ", "import ", "from "))]
    return {name for statement in defining for name in flow(statement).binds}


def _cases(test: Data) -> Iterator[Data]:
    options = {key: value for key, value in test.items() if key not in ("typed", "bare")}
    if "typed" not in test:
        yield options
        return
    for code, calls, hashed in markers.autotests(test["typed"]):
        python, before = plain_python(code), ""
        tree = syntax_tree(python)
        for node in tree.body if tree else ():
            match node:
                case ast.Assert(test=ast.Compare(left=call, ops=[ast.Eq()], comparators=[value]), msg=None):
                    yield options | {"call": before + _written(python, call), "expected": _written(python, value)}
                case ast.Assert() | ast.Expr():
                    yield options | {"call": before + _written(python, node)}
                case _:
                    before += ast.unparse(node) + "\n"
                    continue
            before = ""
        if before or tree is None:
            yield options | {"call": before.rstrip() or code}
        yield from (options | {"call": call} | ({"hidden": True} if hashed else {}) for call in calls)


def _written(source: str, node: ast.AST) -> str:
    text = ast.get_source_segment(source, node) or ""
    return text if text and "\n" not in text else ast.unparse(node)


def write_check(check: Check, exercise: Exercise) -> str:
    data = plain_data(check)
    tests = data.pop("cases", None) or data.pop("tests", [])
    code = data.pop("code") if _runs(data.get("code", "")) and not check.stdin else ""
    if check.type == "asserts" and has_asserts(code) and exercise.cells and len(data) == 1:
        data = {}
    lines = [*option_lines(data), *([code.strip("\n")] if code else [])]
    unmade: set[str] = set()
    for hidden, run in groupby(tests, lambda test: test.pop("hidden", False)):
        lines += [f"### BEGIN {markers.HIDDEN}"] if hidden else []
        for test in run:
            source = test.get("call") or test["code"]
            typed = None if flow(source).uses & unmade else _typed(test, check, exercise)
            lines += typed or option_lines([test])
            unmade |= set() if typed else flow(source).binds
        lines += [f"### END {markers.HIDDEN}"] if hidden else []
    return "\n".join(lines)


def _runs(code: str) -> bool:
    return markers.stands_alone(code) and markers.does_something(code) and defused(code) == code and "\r" not in code


def _typed(test: Data, check: Check, exercise: Exercise) -> list[str] | None:
    """The test as code that passes in the notebook, where there is such code."""
    if "code" in test:
        options = {key: value for key, value in test.items() if key != "code"}
        return (
            [*option_lines([options]), test["code"].strip("\n")]
            if _runs(test["code"]) and "stdin" not in test
            else None
        )
    if "expected" in test:
        # `==` is stricter than a check about floats, and means something else for arrays and tables.
        exact = check.tolerance is None and _is_exact(test["expected"])
        line = f"assert {test['call']} == {test['expected']}" if exact else ""
    else:
        line = "" if any("raise " in cell.solution for cell in exercise.cells) else test["call"]
    return [line] if _runs(line) and list(_cases({"typed": line})) == [test] else None


def _is_exact(expected: str) -> bool:
    nodes = list(ast.walk(parse_expression(expected)))
    inexact = any(isinstance(node, ast.Constant) and isinstance(node.value, float | complex) for node in nodes)
    return not inexact and not any(isinstance(node, ast.Name | ast.Div) for node in nodes)
