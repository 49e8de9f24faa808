"""Names: how they get a value, where they can be seen, and when they change."""

import ast
import re
from collections.abc import Iterator

from codaro_jupyter.checks.syntax import syntax_tree
from codaro_jupyter.learner.misconceptions.attempt import (
    Attempt,
    Edits,
    Suspect,
    callee,
    names_in,
    parameters,
)
from codaro_jupyter.learner.misconceptions.patterns import fill, match


def annotation_as_value(attempt: Attempt) -> Iterator[Suspect]:
    """`total: 0` parses, as a type annotation."""
    for node in attempt.all(ast.AnnAssign):
        if node.value is None and not isinstance(attempt.parents[node], ast.ClassDef):
            root = (
                getattr(node.annotation, "value", node.annotation)
                if isinstance(node.annotation, ast.Subscript)
                else node.annotation
            )
            is_type = isinstance(root, ast.Name) and (root.id[0].isupper() or attempt.is_builtin(root.id, node))
            fix = {node: fill("$x = $value", x=node.target, value=node.annotation)}
            yield Suspect(node, [fix], "pass" if is_type else None)


def local_used_outside(attempt: Attempt) -> Iterator[Suspect]:
    name = attempt.unknown_name or ""
    for read in attempt.mentions(name):
        if not attempt.failed_at(read) or (attempt.raised("NameError") and attempt.is_variable(name, read)):
            continue
        for function in attempt.all(ast.FunctionDef):
            owns = name in parameters(function) or any(attempt.scope(n) is function for n in attempt.writes(name))
            reader = attempt.scope(read)
            # A name in a function that this one never calls is more likely left over from copying it.
            related = attempt.holds(reader, function) or any(
                attempt.called(call) is function
                for call in attempt.all(ast.Call)
                if attempt.holds(reader, call) or attempt.reads(getattr(reader, "name", ""), attempt.scope(call))
            )
            if owns and related and not attempt.holds(function, read):
                yield Suspect(read)
                return


def assigns_outer_name(attempt: Attempt) -> Iterator[Suspect]:
    for function in attempt.all(ast.FunctionDef):
        declarations: list[ast.Global | ast.Nonlocal] = [
            *attempt.own(ast.Global, function),
            *attempt.own(ast.Nonlocal, function),
        ]
        declared = {name for node in declarations for name in node.names} | set(parameters(function))
        for node in attempt.own(ast.Name, function):
            if not isinstance(node.ctx, ast.Store) or node.id in declared or not attempt.is_variable(node.id, function):
                continue
            declared.add(node.id)
            outer = ast.Global if attempt.scope(function) is attempt.tree else ast.Nonlocal
            fix: Edits = {function.body[0]: [outer([node.id]), function.body[0]]}
            if attempt.raised("UnboundLocalError") and attempt.unknown_name == node.id:
                yield Suspect(node, [fix])
            elif not attempt.returns(function):
                yield Suspect(node, [fix], "progress")


def deleted_name(attempt: Attempt) -> Iterator[Suspect]:
    deleting = [node for node in attempt.all(ast.Delete) if all(isinstance(t, ast.Name) for t in node.targets)]
    for node in deleting:
        if attempt.unknown_name in names_in(node):
            yield Suspect(node, [{other: [] for other in deleting}])


def _as_code(attempt: Attempt, node: ast.Constant) -> ast.expr | None:
    """The text as an expression, if it is made of the cell's variables."""
    if not isinstance(node.value, str) or not re.fullmatch(r"[^\W\d][-\w\[\]().+*/ ]{0,60}", node.value):
        return None
    match syntax_tree(node.value):
        case ast.Module(body=[ast.Expr(value=value)]) if not isinstance(value, ast.Attribute):  # Such as "sales.csv".
            names = {name for name in names_in(value) if not attempt.is_builtin(name, node)}
            if names and all(attempt.is_variable(name, node) for name in names):
                return value
    return None


def quoted_variable(attempt: Attempt) -> Iterator[Suspect]:
    for node in attempt.all(ast.Constant):
        parent = attempt.parents[node]
        if isinstance(parent, ast.Expr | ast.JoinedStr) or node in getattr(parent, "keys", ()):
            continue
        if not (code := _as_code(attempt, node)):
            continue
        sides = [parent.left, *parent.comparators] if isinstance(parent, ast.Compare) else []
        is_label = isinstance(parent, ast.keyword | ast.List | ast.Subscript) or (
            isinstance(parent, ast.Call) and not attempt.is_builtin(callee(parent), node)
        )
        sure = (
            isinstance(code, ast.Subscript)
            or (bool(sides) and all(isinstance(side, ast.Constant) for side in sides))
            or (attempt.raised("TypeError", "ValueError", saying="str") and attempt.failed_at(node))
            or attempt.raised("ValueError", saying=repr(node.value))
            or attempt.failure.got == repr(node.value)
            or match("len($_)", parent) is not None
            or (isinstance(code, ast.Name) and not attempt.reads(code.id) and not is_label and len(code.id) > 1)
        )
        # In `"total" + total`, the text is a caption.
        beside = isinstance(code, ast.Name) and not isinstance(parent, ast.Subscript) and attempt.reads(code.id, parent)
        is_caption = beside or match("print($_, $_, $*_)", parent) is not None
        yield Suspect(node, [{node: code}], None if sure and not is_caption else "pass")


def braces_without_f(attempt: Attempt) -> Iterator[Suspect]:
    for node in attempt.all(ast.Constant):
        if not isinstance(node.value, str) or isinstance(
            attempt.parents[node], ast.JoinedStr | ast.Attribute | ast.Expr
        ):
            continue
        if any(attempt.is_variable(name, node) for name in re.findall(r"\{(\w+)[^{}]*\}", node.value)):
            match syntax_tree(f"f{node.value!r}"):
                case ast.Module(body=[ast.Expr(value=value)]):
                    yield Suspect(node, [{node: value}], None if "{" in (attempt.failure.got or "") else "progress")


def stale_formula(attempt: Attempt) -> Iterator[Suspect]:
    """`c = a + b`, then `a` changes, then `c` is read."""
    for statement, name in attempt.assignments():
        scope, inputs = attempt.scope(statement), names_in(statement.value)
        calls = [
            call for call in attempt.all(ast.Call, statement) if callee(call) not in ("len", "abs", "int", "round")
        ]
        if name in inputs or calls or len(attempt.writes(name, scope)) > 1:
            continue
        changes = [n for other in inputs for n in attempt.writes(other, scope) if attempt.before(statement, n)]
        # In a loop that also holds the formula, it is worked out again.
        changes = [node for node in changes if not set(attempt.loops(node)) & set(attempt.loops(statement))]
        stale = [
            (change, read)
            for change in changes
            for read in attempt.reads(name, scope)
            if attempt.before(attempt.statement(change), read) or set(attempt.loops(change)) & set(attempt.loops(read))
        ]
        if stale:
            fix = {read: statement.value for _change, read in stale}
            sure = any(_only_for_the_formula(attempt, statement, change, read) for change, read in stale)
            yield Suspect(statement, [fix], None if sure else "pass")


def _only_for_the_formula(attempt: Attempt, formula: ast.Assign, change: ast.Name, read: ast.Name) -> bool:
    """The input had a placeholder value, or its new value is used by nothing."""
    scope, changing = attempt.scope(formula), attempt.statement(change)
    placeholder = any(
        name == change.id and isinstance(node.value, ast.Constant) and attempt.before(node, formula)
        for node, name in attempt.assignments(scope)
    )
    if isinstance(changing, ast.For):
        return placeholder and attempt.holds(changing, read)
    steps = {formula, *(node for node, name in attempt.assignments(scope) if name == change.id)}
    uses = {attempt.statement(node) for node in attempt.reads(change.id, scope) if attempt.before(formula, node)}
    return uses <= steps or (placeholder and not isinstance(formula.value, ast.Name) and bool(attempt.loops(read)))


def type_follows_name(attempt: Attempt) -> Iterator[Suspect]:
    """Numbers are turned into text under just those names that have vowels, and other names are stripped of theirs."""
    values = [(node, bool(re.search("[aeiou]", name.lower())), name) for node, name in attempt.assignments()]
    worded = [node for node, has_vowel, _name in values if has_vowel]
    stripped = any(not has_vowel and len(name) > 2 for _node, has_vowel, name in values)
    if stripped and all(attempt.type_of(node.value) == "str" for node in worded):
        for node in worded:
            if found := match("str($x)", node.value):
                yield Suspect(node, [{node.value: fill("$x", **found)}])
            elif isinstance(node.value, ast.Constant) and str(node.value.value).isdecimal():
                yield Suspect(node, [{node.value: ast.Constant(int(str(node.value.value)))}])


DETECTORS = (
    annotation_as_value,
    local_used_outside,
    assigns_outer_name,
    deleted_name,
    quoted_variable,
    braces_without_f,
    stale_formula,
    type_follows_name,
)
