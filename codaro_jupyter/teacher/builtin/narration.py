"""Code and values in plain sentences."""

import ast
from collections.abc import Iterator

from codaro_jupyter.checks.syntax import syntax_tree
from codaro_jupyter.i18n import N_, _
from codaro_jupyter.markup import code_span
from codaro_jupyter.workspace.observed import Variable

MAX_LINES = 25

_CALLS = {
    "append": N_("adds one item to the end of a list"),
    "describe": N_("summarizes each column"),
    "dropna": N_("leaves out rows with missing values"),
    "enumerate": N_("pairs each item with its position"),
    "get": N_("looks a key up without failing if it is absent"),
    "groupby": N_("splits the rows into groups"),
    "head": N_("takes the first rows"),
    "input": N_("waits for typed text"),
    "int": N_("turns a value into a whole number"),
    "items": N_("gives each key with its value"),
    "join": N_("glues strings together"),
    "len": N_("counts the items"),
    "mean": N_("takes the average"),
    "open": N_("opens a file"),
    "range": N_("counts up to, but not including, its end"),
    "read_csv": N_("reads a table from a file"),
    "sorted": N_("makes a sorted copy"),
    "split": N_("cuts text into a list"),
    "strip": N_("takes the spaces off both ends"),
    "sum": N_("adds the items up"),
    "zip": N_("pairs up items by position"),
}


def describe(variable: Variable, room: int = 80) -> str:
    facts = []
    if variable.shape is not None:
        facts.append(_("shape {shape}", shape=code_span(str(tuple(variable.shape)))))
    if variable.dtype:
        facts.append(f"dtype {code_span(variable.dtype)}")
    if variable.length is not None:
        facts.append(_("length {n}", n=variable.length))
    if variable.keys and variable.shape is not None:
        facts.append(_("columns {names}", names=code_span(", ".join(variable.keys))))
    kind = code_span(variable.type) + (f" ({', '.join(facts)})" if facts else "")
    value = variable.value[:room] if room > 200 else " ".join(variable.value.split())[:room]
    if room <= 200 and variable.keys and variable.shape is not None:
        return _("{name} has the type {kind}.", name=code_span(variable.name), kind=kind)
    return _(
        "{name} has the type {kind} and holds {value}", name=code_span(variable.name), kind=kind, value=code_span(value)
    )


def _code(node: ast.AST | None) -> str:
    text = ast.unparse(node).replace("\n", " ") if node else "None"
    return code_span(text if len(text) <= 70 else text[:70] + "…")


def _sentence(node: ast.stmt, *, is_last: bool) -> str:
    match node:
        case ast.Import() | ast.ImportFrom():
            return _("Loads {names}, so that it can be used.", names=", ".join(_code(alias) for alias in node.names))
        case ast.FunctionDef() | ast.AsyncFunctionDef():
            return _(
                "Defines the function {name}. Its lines run only when it is called:",
                name=code_span(f"{node.name}({ast.unparse(node.args)})"),
            )
        case ast.ClassDef():
            return _("Defines the class {name}:", name=code_span(node.name))
        case ast.Assign(targets=[target, *_]) | ast.AnnAssign(target=target):
            return _("Stores {value} in {name}.", value=_code(node.value), name=_code(target))
        case ast.AugAssign(op=ast.Add()):
            return _("Adds {value} to {name}.", value=_code(node.value), name=_code(node.target))
        case ast.AugAssign():
            return _(
                "Replaces {name} with {value}.",
                name=_code(node.target),
                value=_code(ast.BinOp(node.target, node.op, node.value)),
            )
        case ast.For() | ast.AsyncFor():
            return _("Goes through {items}, calling each one {name}:", items=_code(node.iter), name=_code(node.target))
        case ast.While():
            return _("Repeats for as long as {test} is true:", test=_code(node.test))
        case ast.If():
            return _("Only if {test} is true:", test=_code(node.test))
        case ast.Try():
            return _("Tries these lines, ready to catch an error:")
        case ast.With() | ast.AsyncWith():
            return _("Uses {thing}, and tidies it away afterwards:", thing=_code(node.items[0].context_expr))
        case ast.Return():
            return _("Ends the function and gives back {value}.", value=_code(node.value))
        case ast.Raise():
            return _("Stops with the error {value}.", value=_code(node.exc))
        case ast.Break():
            return _("Leaves the loop.")
        case ast.Continue():
            return _("Skips to the loop's next round.")
        case ast.Pass() | ast.Expr(value=ast.Constant()) if not is_last:
            return _("Does nothing; it only holds the place.")
        case ast.Expr(value=ast.Call(func=ast.Name(id="print"), args=arguments)):
            return _("Prints {value}.", value=", ".join(map(_code, arguments)) or _("an empty line"))
        case ast.Expr() if is_last:
            return _(
                "Works out {value} and shows the result, because it is the cell's last line.", value=_code(node.value)
            )
    return _("Runs {code}.", code=_code(node))


def _lines(body: list[ast.stmt], depth: int) -> Iterator[str]:
    indent = "  " * depth
    for node in body:
        yield f"{indent}- {_sentence(node, is_last=depth == 0 and node is body[-1])}"
        yield from _lines(getattr(node, "body", []), depth + 1)
        branches = [
            (_("If {error} is raised:", error=_code(h.type or ast.Name("Exception"))), h.body)
            for h in getattr(node, "handlers", [])
        ]
        branches += [
            (_("Otherwise:"), getattr(node, "orelse", [])),
            (_("In any case:"), getattr(node, "finalbody", [])),
        ]
        for label, branch in branches:
            if branch:
                yield f"{indent}- {label}"
                yield from _lines(branch, depth + 1)


def narrate(source: str) -> str:
    if (tree := syntax_tree(source)) is None:
        return _("Python cannot read this cell yet. Run it, and I can explain the error.")
    lines = list(_lines(tree.body, 0))
    called = [
        getattr(node.func, "attr", getattr(node.func, "id", ""))
        for node in ast.walk(tree)
        if isinstance(node, ast.Call)
    ]
    glossary = "; ".join(f"{code_span(name)} {_(_CALLS[name])}" for name in dict.fromkeys(called) if name in _CALLS)
    steps = "\n".join(lines[:MAX_LINES] + ["- …"] * (len(lines) > MAX_LINES))
    return "\n\n".join(
        filter(None, [_("Step by step, this cell does the following:"), steps, glossary and f"{glossary}."])
    )
