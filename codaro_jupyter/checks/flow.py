"""Which names a cell binds, uses and may change, and so which cells above it an exercise needs."""

import ast
import builtins
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from codaro_jupyter.checks.syntax import string_literals, syntax_tree

WORLD = "<world>"
"""Stands for files, settings and seeds, which any exercise may depend on."""
RANDOM = "<random>"

_HARMLESS_FUNCTIONS = frozenset(
    "abs bool display float format int isinstance len print range repr round str type".split()
)
_HARMLESS_METHODS = frozenset(
    """abs all any argmax argmin astype between contains corr count cumsum describe drop drop_duplicates dropna duplicated
    endswith fillna format groupby head idxmax idxmin info isin isna isnull items keys lower max mean median merge min
    nlargest notna nsmallest nunique pivot_table predict quantile reset_index round score sort_index sort_values split
    startswith std strip sum tail title tolist unique upper value_counts values var""".split()
)
_WORLD_CALLS = frozenset(
    """ExcelWriter Popen ZipFile chdir chmod connect copy2 copyfile copytree create_engine dump eval exec extractall
    filterwarnings get_ipython globals make_archive makedirs manual_seed mkdir move rc rename rmdir rmtree save savefig
    savetxt savez seed set_option set_printoptions set_theme setlocale setrecursionlimit simplefilter symlink system
    to_csv to_excel to_json to_parquet to_pickle to_sql touch unlink unpack_archive use write write_bytes write_csv
    write_text writelines""".split()
)
_WORLD_MODULES = frozenset(("os", "shutil", "subprocess", "sys", "decimal"))
_EVALUATING_CALLS = frozenset("eval exec get_ipython glm globals locals logit ols query vars".split())
_TABLE_OR_LOCAL = re.compile(r"(?:@|\b(?:from|join)\s+)(\w+)", re.IGNORECASE)
_SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_CERTAIN = (ast.Assign, ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom, ast.With)


@dataclass
class Flow:
    binds: set[str] = field(default_factory=set)
    certain: set[str] = field(default_factory=set)
    """Bound whatever path the cell takes."""
    uses: set[str] = field(default_factory=set)
    """Read before the cell has certainly bound them."""
    mentions: set[str] = field(default_factory=set)
    """Words in its strings that may be read as names: by `eval`, a magic, `DataFrame.query`, or SQL over a data frame."""
    touches: set[str] = field(default_factory=set)
    """Names whose objects may be changed."""
    stores: set[str] = field(default_factory=set)
    """Names whose items or attributes are assigned."""
    links: list[set[str]] = field(default_factory=list)
    """Groups of names that may share objects."""
    imports: dict[str, str] = field(default_factory=dict)
    seeds: bool = False

    @property
    def reads(self) -> set[str]:
        return self.uses | self.mentions


def _own_scope(node: ast.AST) -> Iterator[ast.AST]:
    """The nodes under `node` that bind names in its scope."""
    pending = list(ast.iter_child_nodes(node))
    while pending:
        child = pending.pop()
        yield child
        if isinstance(child, _COMPREHENSIONS):
            yield from (found.target for found in ast.walk(child) if isinstance(found, ast.NamedExpr))
        elif not isinstance(child, _SCOPES):
            pending += ast.iter_child_nodes(child)


def _bound_in(scope: ast.AST) -> set[str]:
    if isinstance(scope, _COMPREHENSIONS):
        return {n.id for loop in scope.generators for n in ast.walk(loop.target) if isinstance(n, ast.Name)}
    names: set[str] = set()
    declared: set[str] = set()
    for node in _own_scope(scope):
        match node:
            case ast.Name(id=name, ctx=ast.Store() | ast.Del()) | ast.arg(arg=name):
                names.add(name)
            case ast.alias():
                names.add(node.asname or node.name.partition(".")[0])
            case ast.Global() if not isinstance(scope, ast.Module):
                declared.update(node.names)
            case ast.MatchMapping(rest=str(name)):
                names.add(name)
            case _ if isinstance(bound := getattr(node, "name", None), str):
                names.add(bound)
    return names - declared


def global_reads(node: ast.AST) -> Iterator[tuple[ast.Name, bool]]:
    """Each read of a global name, and whether it happens only later, when a function is called."""
    pending: list[tuple[ast.AST, frozenset[str], bool]] = [(node, frozenset(), False)]
    while pending:
        node, local, later = pending.pop()
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) and node.id not in local:
            yield node, later
        elif isinstance(node, ast.AugAssign) and isinstance(node.target, ast.Name) and node.target.id not in local:
            yield node.target, later
        is_function = isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda)
        inner = local | _bound_in(node) if is_function or isinstance(node, _COMPREHENSIONS) else local
        outside: list[ast.AST] = []
        if isinstance(node, _COMPREHENSIONS):
            outside = [node.generators[0].iter]
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
            outside = [node.args, *getattr(node, "decorator_list", ())]
        pending += [(child, local, later) for child in outside]
        pending += [
            (child, inner, later or is_function) for child in ast.iter_child_nodes(node) if child not in outside
        ]


def _root(node: ast.AST) -> str:
    while isinstance(node, ast.Attribute | ast.Subscript | ast.Call):
        node = node.func if isinstance(node, ast.Call) else node.value
    return node.id if isinstance(node, ast.Name) else ""


def _called(call: ast.Call) -> str:
    return call.func.attr if isinstance(call.func, ast.Attribute) else getattr(call.func, "id", "")


def _changes_world(node: ast.AST) -> bool:
    if isinstance(node, ast.alias):
        return node.name == "*"
    if not isinstance(node, ast.Call):
        return False
    if _called(node) == "open":
        given = [*node.args[isinstance(node.func, ast.Name) :], *(k.value for k in node.keywords if k.arg == "mode")]
        return any(not isinstance(mode, ast.Constant) or set(str(mode.value)) & set("wax+") for mode in given[:1])
    if _called(node) == "rename" and node.keywords:  # A table's columns, not a file.
        return False
    return _called(node) in _WORLD_CALLS or _root(node) in _WORLD_MODULES


def _may_mutate(node: ast.AST) -> bool:
    if isinstance(node, ast.Call):
        harmless = _HARMLESS_METHODS if isinstance(node.func, ast.Attribute) else _HARMLESS_FUNCTIONS
        return _called(node) not in harmless or any(k.arg in ("inplace", "out", "file", None) for k in node.keywords)
    if isinstance(node, ast.Attribute | ast.Subscript | ast.Tuple | ast.List):
        return not isinstance(node.ctx, ast.Load)
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):  # It may register itself.
        return bool(node.decorator_list or getattr(node, "bases", None))
    # Going through an iterator uses it up.
    return isinstance(node, ast.AugAssign | ast.For | ast.With | ast.Starred | ast.Await | ast.In | ast.comprehension)


@lru_cache(maxsize=4096)
def flow(source: str) -> Flow:
    """Shared between callers: do not change it."""
    result = Flow()
    used_later: set[str] = set()
    evaluates = False
    for statement in (syntax_tree(source) or ast.Module([], [])).body:
        nodes = list(ast.walk(statement))
        bound = _bound_in(ast.Module([statement], []))
        reads = list(global_reads(statement))
        used_later |= {name.id for name, later in reads if later}
        result.uses |= {name.id for name, later in reads if not later} - result.certain
        shared = {name.id for name, _later in reads}
        shared |= {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
        if any(map(_changes_world, nodes)):
            shared.add(WORLD)
        if any(getattr(n, "attr", None) in ("random", "sample") or getattr(n, "id", None) == "random" for n in nodes):
            shared.add(RANDOM)
            used_later.add(RANDOM)
        only_defines = isinstance(statement, ast.FunctionDef | ast.AsyncFunctionDef) and not statement.decorator_list
        mutates = not only_defines and (WORLD in shared or any(map(_may_mutate, nodes)))
        if mutates:
            result.touches |= shared
            result.stores |= {
                _root(n) for n in nodes if isinstance(n, ast.Attribute | ast.Subscript) and _may_mutate(n)
            }
            result.seeds |= any(isinstance(node, ast.Call) and _called(node) == "seed" for node in nodes)
        if bound or mutates:
            result.links.append(bound | (shared if only_defines else shared - {WORLD, RANDOM}))
        if mutates and WORLD in shared:
            result.links.append(bound | {WORLD})  # As an open file or a database connection is.
        evaluates |= any(isinstance(node, ast.Call) and _called(node) in _EVALUATING_CALLS for node in nodes)
        result.binds |= bound
        if isinstance(statement, _CERTAIN) or (isinstance(statement, ast.AnnAssign) and statement.value):
            result.certain |= bound
        result.imports |= _imports(nodes)
    result.uses |= used_later - result.certain
    result.mentions = set(re.findall(r"\w+" if evaluates else _TABLE_OR_LOCAL, "\0".join(string_literals(source))))
    return result


def _imports(nodes: list[ast.AST]) -> dict[str, str]:
    found = {}
    for node in nodes:
        for alias in node.names if isinstance(node, ast.Import | ast.ImportFrom) else ():
            if isinstance(node, ast.ImportFrom):
                found[alias.asname or alias.name] = f"{node.module}.{alias.name}"
            else:
                top = alias.name.partition(".")[0]
                found[alias.asname or top] = alias.name if alias.asname else top
    return found


def dependencies(sources: Sequence[str], names: Iterable[str]) -> set[int]:
    """The cells, by position, that bind or may change one of `names` or something that those cells need in turn."""
    flows = [flow(source) for source in sources]
    imports = {name: module for cell in flows for name, module in cell.imports.items()}
    draws = {name for name, module in imports.items() if "random" in module.split(".")}
    # Calling into a module or a builtin does not change it, and a stream that nobody seeded has no state to keep.
    inert = (set(imports) | (set(vars(builtins)) - {name for cell in flows for name in cell.binds})) - draws
    if not any(cell.seeds for cell in flows):
        inert |= draws | {RANDOM}
    groups: defaultdict[str, list[set[str]]] = defaultdict(list)
    for group in [*(link - inert for cell in flows for link in cell.links), (draws | {RANDOM}) - inert]:
        for name in group:
            groups[name].append(group)
    binders: defaultdict[str, list[int]] = defaultdict(list)
    changers: defaultdict[str, list[int]] = defaultdict(list)
    for position, cell in enumerate(flows):
        for name in cell.binds:
            binders[name].append(position)
        for name in (cell.touches - inert) | ({WORLD} if cell.stores & set(imports) else set()):
            changers[name].append(position)

    chosen: set[int] = set()
    seen: set[tuple[str, bool]] = set()
    pending = [(name, True) for name in (*names, WORLD)]
    while pending:
        item = name, is_read = pending.pop()
        if item in seen:
            continue
        seen.add(item)
        pending += [(other, False) for group in groups.pop(name, ()) for other in group]
        for position in {*(binders[name] if is_read else ()), *changers[name]} - chosen:
            chosen.add(position)
            pending += [(used, True) for used in flows[position].reads]
    return chosen


def dependents(sources: Sequence[str], start: int) -> list[int]:
    """The cells below `start` that use what it binds or changes, directly or through one another."""
    changed = flow(sources[start]).binds | flow(sources[start]).touches - set(vars(builtins))
    modules = {name for source in sources for name in flow(source).imports} - flow(sources[start]).binds
    found = []
    for position in range(start + 1, len(sources)):
        cell = flow(sources[position])
        if cell.reads & (changed - modules):
            found.append(position)
            changed = changed | cell.binds | cell.touches - set(vars(builtins))
        else:
            changed = changed - cell.certain
    return found
