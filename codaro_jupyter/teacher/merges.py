"""The answers that a learner could put together from pieces of code, by pasting and renaming and no more."""

import ast
import builtins
import itertools
import re
import textwrap
from collections.abc import Iterator, Sequence

from codaro_jupyter.checks.flow import flow
from codaro_jupyter.checks.program import tested_names
from codaro_jupyter.checks.syntax import indent_of, syntax_tree
from codaro_jupyter.curriculum.model import Task

MAX_LAYOUTS = 64
MAX_PIECES_IN_RUNS = 8
MAX_PATCH_LINES = 8

_BLANK = re.compile(r"(?<![\w.])(?:\.\.\.|_{3,}|None|pass)(?![\w.])")
_INDENT = " " * 4


def programs(pieces: Sequence[str], earlier: Sequence[str]) -> list[str]:
    """Each piece, and each way of joining neighbours that Python can read. `earlier` pieces were shown before these."""
    everything = [*earlier, *pieces]
    runs = [[piece] for piece in pieces] + [list(pieces), everything, list(reversed(pieces))]
    runs += [piece.splitlines() for piece in pieces if syntax_tree(textwrap.dedent(piece)) is None]
    for end in range(len(earlier) + 1, len(everything) + 1):
        runs += [everything[start:end] for start in range(max(end - MAX_PIECES_IN_RUNS, 0), end - 1)]
    found = (
        layout for run in runs if len(run) == 1 or not all(map(_stands_alone, run[1:])) for layout in _layouts(run)
    )
    return list(dict.fromkeys(found))


def _stands_alone(piece: str) -> bool:
    """A whole example, which gains nothing from what came before it."""
    code = textwrap.dedent(piece)
    tree = syntax_tree(code)
    return (
        tree is not None
        and not flow(code).uses - set(vars(builtins))
        and not isinstance(next(iter(tree.body), None), ast.Return)
    )


def _layouts(run: list[str]) -> Iterator[str]:
    """Pieces cut out of a block have lost their depth, so each is tried at every depth that is open."""
    as_written = textwrap.dedent("\n".join(run))
    texts = [""]
    for piece in run:
        deeper = [
            f"{text}{textwrap.indent(textwrap.dedent(piece), depth)}\n"
            for text in texts
            for depth in _open_depths(text)
        ]
        texts = deeper[:MAX_LAYOUTS]
    for text in (as_written, *texts):
        if syntax_tree(text) or (len(run) == 1 and "\n" not in text.strip()):
            yield text.rstrip()


def _open_depths(text: str) -> list[str]:
    last = text.rstrip().rpartition("\n")[2]
    if last.partition("#")[0].rstrip().endswith(":"):
        return [indent_of(last) + _INDENT]
    return [_INDENT * level for level in range(len(indent_of(last)) // len(_INDENT) + 1)]


class Merger:
    def __init__(self, task: Task, current: str, above: set[str]) -> None:
        """`current` is the learner's answer, and `above` the names that the cells above it bind."""
        starter = "\n".join(cell.starter_code for cell in task.exercise.cells)
        solution = "\n".join(cell.solution for cell in task.exercise.cells)
        self._frames = [frame for frame in dict.fromkeys([current, starter]) if frame.strip()]
        self._known = above | set(vars(builtins)) | {"display", "get_ipython"}
        self._inputs = sorted(flow(solution).uses - set(vars(builtins)))
        self._imports = [ast.unparse(n) for n in _statements(starter) if isinstance(n, ast.Import | ast.ImportFrom)]
        self._targets = sorted(tested_names(task) & (flow(solution).binds | flow(starter).binds))
        defined = {
            n.name: n
            for n in [*_statements(solution), *_statements(starter)]
            if isinstance(n, ast.FunctionDef | ast.ClassDef)
        }
        self._defined = {name: node for name, node in defined.items() if name in self._targets}
        self._prints = task.check.type == "output"

    def answers(self, program: str) -> Iterator[str]:
        """Only those that could pass: they parse, define what is checked, and use no name that is not there."""
        for answer in itertools.chain(self._whole(program), self._as_body(program), self._patched(program)):
            answer = "\n".join([*self._imports, answer])
            cell = flow(answer)
            if (
                syntax_tree(answer)
                and cell.uses <= self._known | cell.binds
                and set(self._targets) <= cell.binds | cell.touches
            ):
                yield answer

    def _whole(self, program: str) -> Iterator[str]:
        for code in self._fitted(program, self._inputs, self._known):
            endings = [code]
            made = [n.name for n in _statements(code) if isinstance(n, ast.FunctionDef | ast.ClassDef)]
            for target in self._targets:
                if target in self._defined:
                    endings += [_renamed(code, {name: target}) for name in made]
                if target not in self._defined or "lambda" in code:
                    endings += [f"{start}\n{target} = {value}" for start, value in _results(code)]
            if self._prints:
                endings += [f"{start}\nprint({value})" for start, value in _results(code)]
            for ending in endings:
                yield ending
                if self._prints or len(self._targets) > 1 or flow(ending).uses - self._known:
                    yield from (f"{frame}\n{ending}" for frame in self._frames)

    def _as_body(self, program: str) -> Iterator[str]:
        for name, function in self._defined.items():
            if isinstance(function, ast.FunctionDef):
                parameters = [argument.arg for argument in function.args.args]
                for code in self._fitted(program, parameters, self._known | set(parameters)):
                    if not flow(code).uses & set(parameters):
                        continue  # An example on data of its own.
                    for body in [code, *(f"{start}\nreturn {value}" for start, value in _results(code))]:
                        definition = f"def {name}({ast.unparse(function.args)}):\n{textwrap.indent(body, _INDENT)}"
                        yield from (
                            f"{frame}\n{definition}" for frame in (self._frames if len(self._targets) > 1 else [""])
                        )

    def _fitted(self, program: str, inputs: list[str], known: set[str]) -> Iterator[str]:
        """The program, reading the exercise's inputs in place of its own copies of them or of names that it never defines."""
        statements = _statements(program)
        if not statements:
            return
        yield program
        kept = [
            n
            for n in statements
            if not (isinstance(n, ast.Assign) and ast.unparse(n.targets[0]) in set(inputs) - flow(ast.unparse(n)).uses)
        ]
        if len(kept) < len(statements):
            yield "\n".join(map(ast.unparse, kept))
        unknown = sorted(flow(program).uses - known - flow(program).binds)
        for names in itertools.islice(itertools.permutations(inputs, len(unknown)), 6) if unknown else ():
            yield _renamed(program, dict(zip(unknown, names, strict=True)))

    def _patched(self, program: str) -> Iterator[str]:
        """The program in place of some lines of the learner's code, between two of them, or in a blank."""
        patch = program.strip("\n").split("\n")
        is_value = len(patch) == 1 and any(isinstance(n, ast.Expr) for n in _statements(program))
        for frame in self._frames:
            lines = [line for line in frame.split("\n") if line.strip()]
            own = set(re.findall(r"\w+", frame)) - self._known | set(self._inputs)
            related = (flow(program).uses | flow(program).binds or set(re.findall(r"\w+", program))) & own or patch[
                0
            ].split()[:1] in (["return"], ["break"])
            if not related or len(patch) > MAX_PATCH_LINES or program.strip() in map(str.strip, lines):
                continue  # Quoting one of their lines points at a place, and gives nothing new.
            for at, line in enumerate(lines):
                block_end = next(
                    (n for n in range(at + 1, len(lines)) if len(indent_of(lines[n])) <= len(indent_of(line))),
                    len(lines),
                )
                for end in {at + 1, block_end, min(at + len(patch), len(lines))}:
                    yield "\n".join([*lines[:at], *(indent_of(line) + new for new in patch), *lines[end:]])
                for depth in _open_depths("\n".join(lines[: at + 1])):
                    yield "\n".join([*lines[: at + 1], *(depth + new for new in patch), *lines[at + 1 :]])
                if is_value:
                    filled = re.sub(
                        r"^(\s*(?:return|if|elif|while|for .+? in|[\w.\[\]'\"]+ [-+*/]?=) ).*?(:?)$",
                        lambda m: m[1] + patch[0] + m[2],
                        line,
                    )
                    for new in (filled, _BLANK.sub(lambda _blank: patch[0], line)):
                        yield "\n".join([*lines[:at], new, *lines[at + 1 :]])


def _statements(code: str) -> list[ast.stmt]:
    return (syntax_tree(code) or ast.Module([], [])).body


def _renamed(code: str, names: dict[str, str]) -> str:
    return re.sub(r"(?<![\w.'\"])\w+", lambda word: names.get(word[0], word[0]), code)


def _results(code: str) -> Iterator[tuple[str, str]]:
    """What the code works out, each with the code that comes before it."""
    statements = _statements(code)
    if statements and isinstance(last := statements[-1], ast.Expr):
        start = "\n".join(map(ast.unparse, statements[:-1]))
        printed = isinstance(last.value, ast.Call) and ast.unparse(last.value.func) == "print" and last.value.args[-1:]
        yield start, ast.unparse(printed[0] if printed else last.value)
    assigned = [
        node.targets[0].id
        for node in statements
        if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name)
    ]
    yield from ((code, name) for name in list(dict.fromkeys(assigned))[-3:])
