"""Defining functions: returning, parameters, recursion and constructors."""

import ast
from collections.abc import Iterator

from codaro_jupyter.learner.misconceptions.attempt import (
    LOOPS,
    Attempt,
    Edits,
    Suspect,
    callee,
    is_filler,
    names_in,
    parameters,
)
from codaro_jupyter.learner.misconceptions.patterns import fill, match, rewritten, same


def _tested(attempt: Attempt, function: ast.FunctionDef) -> bool:
    """The failing test, or the cell itself, uses what this function gives."""
    used = (call for call in attempt.all(ast.Call) if not isinstance(attempt.parents[call], ast.Expr))
    return f"{function.name}(" in (attempt.failure.call or "") or any(callee(call) == function.name for call in used)


def print_for_return(attempt: Attempt) -> Iterator[Suspect]:
    for function in attempt.all(ast.FunctionDef):
        prints = [call for call in attempt.own(ast.Call, function) if match("print($_, $*_)", call) is not None]
        silent = all(node.value in prints for node in attempt.returns(function))
        sure = attempt.gave_none and _tested(attempt, function) and (silent or bool(attempt.failure.printed))
        for call in reversed(prints):
            statement = attempt.statement(call)
            leaves = any(is_filler(s) or isinstance(s, ast.Break) for s in attempt.following(statement)[:1])
            if isinstance(statement, ast.Expr | ast.Return) and (
                silent or leaves or attempt.is_last(statement) or isinstance(statement, ast.Return)
            ):
                yield Suspect(call, [{statement: ast.Return(call.args[-1])}], None if sure else "pass")


def no_return(attempt: Attempt) -> Iterator[Suspect]:
    for function in attempt.all(ast.FunctionDef):
        body = [statement for statement in function.body if not is_filler(statement)]
        if not body or attempt.returns(function) or attempt.reads("print", function) or not attempt.gave_none:
            continue
        last = body[-1]
        assigned = [name for node, name in attempt.assignments(function) if attempt.scope(node) is function]
        fixes: list[Edits] = [{last: ast.Return(last.value)}] if isinstance(last, ast.Expr) else []
        fixes += [{last: [last, fill("return $x", x=name)]} for name in dict.fromkeys(assigned[-1:] + assigned[:1])]
        yield Suspect(last, fixes)


def _unreachable(attempt: Attempt) -> Iterator[tuple[ast.Return, list[ast.stmt]]]:
    for node in attempt.all(ast.Return):
        idle = (ast.Break, ast.Continue, ast.Return, ast.FunctionDef)
        if dead := [s for s in attempt.following(node) if not is_filler(s) and not isinstance(s, idle)]:
            yield node, dead


def code_after_return(attempt: Attempt) -> Iterator[Suspect]:
    for node, dead in _unreachable(attempt):
        if not isinstance(dead[0], ast.If):
            yield Suspect(node, [{node: [], dead[-1]: [dead[-1], ast.Return(node.value)]}])


def condition_after_return(attempt: Attempt) -> Iterator[Suspect]:
    for node, dead in _unreachable(attempt):
        if isinstance(dead[0], ast.If):
            yield Suspect(node, [{node: ast.If(dead[0].test, [node], [])}])


def parameter_overwritten(attempt: Attempt) -> Iterator[Suspect]:
    for function in attempt.all(ast.FunctionDef):
        given = set(parameters(function))
        for statement in function.body:
            if not isinstance(statement, ast.Assign):
                continue
            lost = [
                name
                for name in given & names_in(statement.targets[0])
                if attempt.holds(statement, attempt.mentions(name, function)[0]) and not attempt.reads(name, statement)
            ]
            if lost:
                # `n = len(items)` may only work out again what the caller passed.
                derived = given & names_in(statement.value)
                yield Suspect(statement, [{statement: []}], "pass" if derived else None)


def _recursive_calls(attempt: Attempt) -> Iterator[tuple[ast.FunctionDef, ast.Call]]:
    for call in attempt.all(ast.Call):
        if (function := attempt.called(call)) and attempt.holds(function, call):
            yield function, call


def recursion_stands_still(attempt: Attempt) -> Iterator[Suspect]:
    endless = attempt.raised("RecursionError") or attempt.timed_out
    for function, call in _recursive_calls(attempt):
        names = parameters(function)[isinstance(call.func, ast.Attribute) :]
        passed = dict(zip(names, call.args, strict=False)) | {
            word.arg: word.value for word in call.keywords if word.arg
        }
        kept = {name for name in names if name not in passed or same(passed[name], ast.Name(name))}
        still = {name for name in kept if not attempt.writes(name, function) and not attempt.changes(name, function)}
        exits = [node for node in attempt.own(ast.If, function) if isinstance(node.body[-1], ast.Return)]
        watched = set(names) & {name for node in exits[:1] for name in names_in(node.test)}
        if endless and names and (still == set(names) or (watched and watched <= still)):
            yield Suspect(call)


def no_base_case(attempt: Attempt) -> Iterator[Suspect]:
    choices = (ast.If, ast.IfExp, ast.BoolOp, ast.Try, ast.Match, ast.comprehension, *LOOPS)
    for function, call in _recursive_calls(attempt):
        if not any(isinstance(node, choices) for node in ast.walk(function)) and attempt.raised("RecursionError"):
            yield Suspect(call)


def _constructor_returns(attempt: Attempt, *, itself: bool) -> Iterator[Suspect]:
    for function in attempt.all(ast.FunctionDef):
        if function.name != "__init__" or not (names := parameters(function)):
            continue
        for node in attempt.returns(function):
            made = getattr(node.value, "id", "")
            if (made == names[0] and not attempt.writes(made, function)) != itself:
                continue
            edits: dict[ast.AST, ast.AST | list[ast.stmt]] = {node: []}
            edits |= {found: ast.Name(names[0]) for found in attempt.reads(made, function)}
            edits |= {found: [] for found, name in attempt.assignments(function) if name == made}
            yield Suspect(node, [edits])


def init_returns_self(attempt: Attempt) -> Iterator[Suspect]:
    return _constructor_returns(attempt, itself=True)


def init_returns_object(attempt: Attempt) -> Iterator[Suspect]:
    return _constructor_returns(attempt, itself=False)


def _methods(attempt: Attempt) -> Iterator[ast.FunctionDef]:
    return (node for node in attempt.all(ast.FunctionDef) if isinstance(attempt.parents[node], ast.ClassDef))


def method_without_self(attempt: Attempt) -> Iterator[Suspect]:
    for method in _methods(attempt):
        counted_wrong = attempt.raised("TypeError", saying=f"{method.name}() takes")
        if (
            "self" not in parameters(method)
            and not method.decorator_list
            and (counted_wrong or attempt.unknown_name == "self")
        ):
            mended = rewritten(method.args, {})
            mended.args.insert(0, ast.arg("self"))
            yield Suspect(method, [{method.args: mended}])


def attribute_without_self(attempt: Attempt) -> Iterator[Suspect]:
    attributes = {node.attr for node in attempt.all(ast.Attribute) if same(node.value, ast.Name("self"))}
    attributes |= {method.name for method in _methods(attempt)}
    for method in _methods(attempt):
        for node in attempt.all(ast.Name, method):
            not_kept = isinstance(node.ctx, ast.Store) and attempt.raised(
                "AttributeError", saying=f"attribute '{node.id}'"
            )
            if not_kept or (node.id == attempt.unknown_name and node.id in attributes):
                yield Suspect(node, [{node: fill("self.$name", name=node.id)}])


def shared_default(attempt: Attempt) -> Iterator[Suspect]:
    for function in attempt.all(ast.FunctionDef):
        for argument, default in zip(reversed(function.args.args), reversed(function.args.defaults), strict=False):
            if attempt.type_of(default) in ("list", "dict", "set"):
                fresh = fill("if $x is None:\n    $x = $new", x=argument.arg, new=rewritten(default, {}))
                first = function.body[0]
                edits: Edits = {default: ast.Constant(None), first: [fresh, first]}
                yield Suspect(default, [edits], None if attempt.changes(argument.arg, function) else "pass")


DETECTORS = (
    print_for_return,
    no_return,
    code_after_return,
    condition_after_return,
    parameter_overwritten,
    recursion_stands_still,
    no_base_case,
    init_returns_self,
    init_returns_object,
    method_without_self,
    attribute_without_self,
    shared_default,
)
