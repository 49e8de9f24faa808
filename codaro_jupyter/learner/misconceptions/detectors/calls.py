"""Calling functions, and what becomes of their results."""

import ast
import builtins
from collections.abc import Iterator

from codaro_jupyter.learner.misconceptions.attempt import (
    CHANGING_METHODS,
    NONE_METHODS,
    Attempt,
    Suspect,
    callee,
    is_filler,
    parameters,
)
from codaro_jupyter.learner.misconceptions.patterns import fill

_METHODS = CHANGING_METHODS | frozenset(
    "upper lower strip lstrip rstrip split splitlines title capitalize replace join startswith endswith find "
    "isdigit isalpha isalnum isupper islower isspace copy keys items get read readlines close "
    "head tail describe tolist unique value_counts".split()
)
_AMBIGUOUS_METHODS = frozenset("count index values sum mean min max median std".split())
"""Also the names of attributes and columns."""
_FUNCTION_TYPES = ("'function'", "'method'", "'builtin_function_or_method'", "<function", "<bound method", "<built-in")


def _is_function(attempt: Attempt, node: ast.AST) -> bool:
    if isinstance(node, ast.Name):
        found = attempt.function(node.id)
        own = found and not found.decorator_list and not isinstance(attempt.parents[found], ast.ClassDef)
        return bool(own and not attempt.is_variable(node.id, node)) or attempt.is_builtin(node.id, node)
    if not isinstance(node, ast.Attribute) or not isinstance(node.ctx, ast.Load):
        return False
    if any(other.attr == node.attr and isinstance(other.ctx, ast.Store) for other in attempt.all(ast.Attribute)):
        return False
    if method := attempt.function(node.attr):
        return not method.decorator_list
    return node.attr in _METHODS or (node.attr in _AMBIGUOUS_METHODS and _met_a_function(attempt))


def _met_a_function(attempt: Attempt) -> bool:
    seen = f"{attempt.failure.message} {attempt.failure.got} {attempt.failure.printed}"
    return any(word in seen for word in (*_FUNCTION_TYPES, "<method", "<builtin_function"))


def _in_annotation(attempt: Attempt, node: ast.AST) -> bool:
    return any(
        inner in (getattr(outer, "annotation", None), getattr(outer, "returns", None))
        for inner, outer in zip((node, *attempt.ancestors(node)), attempt.ancestors(node), strict=False)
    )


def function_not_called(attempt: Attempt) -> Iterator[Suspect]:
    for node in [*attempt.all(ast.Name), *attempt.all(ast.Attribute)]:
        parent = attempt.parents[node]
        is_argument = isinstance(parent, ast.Call) and parent.func is not node
        if (isinstance(parent, ast.Call) and not is_argument) or not _is_function(attempt, node):
            continue
        name = getattr(node, "id", None) or getattr(node, "attr", "")
        is_class = isinstance(getattr(builtins, name, None), type) and isinstance(node, ast.Name)
        if isinstance(parent, ast.Subscript | ast.keyword | ast.Attribute) or _in_annotation(attempt, node):
            continue
        function = attempt.function(name)
        names = parameters(function)[isinstance(node, ast.Attribute) :] if function else []
        fix = {node: fill("$f($*xs)", f=node, xs=[ast.Name(x) for x in names if attempt.is_variable(x, node)])}
        if isinstance(parent, ast.Expr):
            yield Suspect(node, [fix], "pass" if attempt.is_shown(node) else None)
        elif is_class:
            if attempt.raised("TypeError", saying="'type'") and attempt.failed_at(node) and not is_argument:
                yield Suspect(node, [fix])
        elif isinstance(parent, ast.BinOp | ast.Compare | ast.AugAssign | ast.For) or attempt.is_condition(node):
            yield Suspect(node, [fix], None if function or _met_a_function(attempt) else "progress")
        elif isinstance(parent, ast.Call) and callee(parent) in ("map", "filter", "reduce", "apply", "partial", "agg"):
            continue
        else:
            # Handing a function on is fine, unless it then turned up where a value was wanted.
            yield Suspect(node, [fix], None if _met_a_function(attempt) else "pass")


def call_with_brackets(attempt: Attempt) -> Iterator[Suspect]:
    classes = {node.name for node in attempt.all(ast.ClassDef)}
    for node in attempt.all(ast.Subscript):
        if isinstance(node.slice, ast.Slice) or not isinstance(node.ctx, ast.Load) or _in_annotation(attempt, node):
            continue
        failed = attempt.raised("TypeError", saying="not subscriptable") and attempt.failed_at(node)
        imported = isinstance(node.value, ast.Attribute | ast.Name) and not attempt.is_variable(
            ast.unparse(node.value), node
        )
        if (
            _is_function(attempt, node.value)
            or getattr(node.value, "id", None) in classes
            or (failed and imported and _met_a_function(attempt))
        ):
            arguments = node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]
            yield Suspect(node, [{node: ast.Call(node.value, arguments, [])}], None if failed else "progress")


def builtin_hidden(attempt: Attempt) -> Iterator[Suspect]:
    for call in attempt.all(ast.Call):
        name = getattr(call.func, "id", "")
        if attempt.failed_at(call) and hasattr(builtins, name) and attempt.is_variable(name, call):
            uses = [n for n in attempt.mentions(name) if getattr(attempt.parents[n], "func", None) is not n]
            yield Suspect(call, [{node: ast.Name(f"{name}_") for node in uses}] if attempt.writes(name) else [])


def _dropped_calls(attempt: Attempt, scope: ast.AST) -> list[tuple[ast.Expr, ast.Call]]:
    return [(node, node.value) for node in attempt.own(ast.Expr, scope) if isinstance(node.value, ast.Call)]


def result_never_stored(attempt: Attempt) -> Iterator[Suspect]:
    """A call stands alone, and below it a name that nothing assigned is read."""
    name = attempt.unknown_name or ""
    obvious = name in ("result", "results", "res", "return_value", "answer", "output")
    if attempt.writes(name) and name != "result":
        return
    for read in attempt.reads(name):
        for statement, call in reversed(_dropped_calls(attempt, attempt.scope(read))):
            function = attempt.called(call)
            gives = attempt.returns(function) if function else callee(call) not in {"print", *CHANGING_METHODS}
            if gives and attempt.before(statement, read):
                fix = {statement: fill("$x = $call", x=name, call=call)}
                yield Suspect(read, [fix], None if obvious else "progress")
                return


def result_not_passed_on(attempt: Attempt) -> Iterator[Suspect]:
    for outer in attempt.all(ast.FunctionDef):
        for statement, call in _dropped_calls(attempt, outer):
            inner = attempt.called(call)
            if not inner or inner.name == "__init__":
                continue
            relays = any(attempt.called(other) for _statement, other in _dropped_calls(attempt, inner))
            if attempt.returns(inner):
                sure = not attempt.has_effects(inner) or (attempt.gave_none and attempt.is_last(statement))
                yield Suspect(call, [{statement: ast.Return(call)}], None if sure else "pass")
            elif relays and attempt.gave_none and attempt.is_last(statement):
                yield Suspect(call, [{statement: ast.Return(call)}], "pass")


def none_method_used(attempt: Attempt) -> Iterator[Suspect]:
    for call in attempt.all(ast.Call):
        if not isinstance(call.func, ast.Attribute) or call.func.attr not in NONE_METHODS or attempt.called(call):
            continue
        owner, parent = call.func.value, attempt.parents[call]
        if isinstance(parent, ast.Expr | ast.Lambda | ast.BoolOp | ast.ListComp | ast.IfExp):
            continue
        if getattr(owner, "id", None) in ("np", "numpy", "operator", "os"):
            continue
        # Other libraries have methods of these names that do return something.
        sure = attempt.gave_none or attempt.type_of(owner) in ("list", "set", "dict")
        kept = fill(
            "(lambda x: (x.$method($*rest), x)[1])($x)",
            method=call.func.attr,
            x=owner,
            rest=[*call.args, *call.keywords],
        )
        yield Suspect(call, [{call: kept}], None if sure else "progress")


def _skipped_effects(attempt: Attempt, operator: type[ast.boolop], eager: str) -> Iterator[Suspect]:
    for node in attempt.all(ast.BoolOp):
        if not isinstance(node.op, operator):
            continue
        later = [call for value in node.values[1:] for call in attempt.all(ast.Call, value)]
        own = any((function := attempt.called(call)) and attempt.has_effects(function) for call in later)
        builtin = any(callee(call) in CHANGING_METHODS for call in later)
        if own or builtin or any(attempt.all(ast.NamedExpr, value) for value in node.values[1:]):
            # `stack and stack.pop()` is skipped on purpose.
            sure = (
                own
                or not attempt.is_condition(node)
                or all(map(is_filler, getattr(attempt.statement(node), "body", [])))
            )
            yield Suspect(node, [{node: fill(eager, xs=node.values)}], None if sure else "pass")


def effect_after_and(attempt: Attempt) -> Iterator[Suspect]:
    return _skipped_effects(attempt, ast.And, "all([$*xs])")


def effect_after_or(attempt: Attempt) -> Iterator[Suspect]:
    return _skipped_effects(attempt, ast.Or, "any([$*xs])")


def conversion_dropped(attempt: Attempt) -> Iterator[Suspect]:
    for statement in attempt.all(ast.Expr):
        match statement.value:
            case (
                ast.Call(
                    func=ast.Name(id="int" | "float" | "str" | "round" | "abs" | "list" | "tuple"), args=[value, *_]
                ) as call
            ):
                # Under `try`, a bare conversion is a test of whether it can be done.
                doubtful = attempt.is_shown(call) or isinstance(attempt.parents[statement], ast.Try)
                if isinstance(value, ast.Name | ast.Subscript | ast.Attribute):
                    yield Suspect(
                        call, [{statement: fill("$x = $call", x=value, call=call)}], "pass" if doubtful else None
                    )


def input_not_converted(attempt: Attempt) -> Iterator[Suspect]:
    for call in attempt.all(ast.Call):
        if callee(call) == "input" and not isinstance(attempt.parents[call], ast.Call | ast.Attribute):
            yield Suspect(call, [{call: fill("$kind($x)", kind=kind, x=call)} for kind in ("int", "float")], "progress")


DETECTORS = (
    function_not_called,
    call_with_brackets,
    builtin_hidden,
    result_never_stored,
    result_not_passed_on,
    none_method_used,
    effect_after_and,
    effect_after_or,
    conversion_dropped,
    input_not_converted,
)
