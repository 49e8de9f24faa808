"""What a check runs: the lesson's setup, the cells that the exercise needs, its answer, and the files they name."""

import ast
import builtins
import os
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path, PureWindowsPath

from codaro_jupyter.checks.flow import WORLD, dependencies, flow
from codaro_jupyter.checks.submission import Answer
from codaro_jupyter.checks.syntax import imported_modules, plain_python, same_code, string_literals, syntax_tree
from codaro_jupyter.curriculum.cells import Cell, CellTag
from codaro_jupyter.curriculum.check_types import Asserts, AssertsCheck, Case, CasesCheck, VariableCheck, joined_groups
from codaro_jupyter.curriculum.model import Lesson, Task
from codaro_jupyter.curriculum.notebook import setup_cells

MAX_OWN_BYTES = 200_000_000
MAX_OWN_FILES = 5_000

_SLOW_IMPORTS = frozenset(
    "IPython PIL bs4 matplotlib networkx numpy openpyxl pandas polars requests scipy seaborn sklearn statsmodels sympy".split()
)
_SLOW_STANDARD = frozenset(("asyncio", "http.server", "urllib.request", "unittest"))


@dataclass(frozen=True)
class Program:
    cells: list[Cell]
    answer: Answer
    modules: frozenset[str]
    """For the template to have imported."""
    files: dict[str, bytes]
    goes_on: bool = False
    """An error in one answer cell does not stop those below it."""

    def is_answer(self, cell: Cell) -> bool:
        return any(cell is chosen for chosen in self.answer.cells)


def checked_variables(task: Task) -> list[str]:
    if not isinstance(task.check, VariableCheck):
        return []
    if task.check.name:
        return task.check.name
    solved = {name for cell in task.exercise.cells for name in _defined(cell.solution)}
    started = {name for cell in task.exercise.cells for name in _defined(cell.starter_code)}
    certain = {name for cell in task.exercise.cells for name in flow(cell.solution).certain}
    return sorted(solved & started or solved & certain or solved or started)


def _defined(source: str) -> set[str]:
    return flow(source).binds - set(flow(source).imports)


def tests_of(task: Task) -> list[Asserts | Case]:
    if isinstance(task.check, CasesCheck):
        return [*task.check.cases]
    return [*task.check.all_tests] if isinstance(task.check, AssertsCheck) else []


def source_of(test: Asserts | Case) -> str:
    return test.call if isinstance(test, Case) else test.code


def test_sources(task: Task) -> list[str]:
    check = task.check
    if isinstance(check, CasesCheck):
        return [case.call for case in check.cases] + [check.generate]
    if isinstance(check, AssertsCheck):
        return [test.code for test in check.all_tests]
    return checked_variables(task)


def tested_names(task: Task) -> set[str]:
    names = {name for source in test_sources(task) for name in flow(source).uses}
    if names & {"dir", "eval", "globals", "locals", "vars"}:  # As in `"total" in globals()`.
        names.update(text for source in test_sources(task) for text in string_literals(source))
    if isinstance(task.check, CasesCheck) and task.check.generate:
        # Generated calls are text that does not exist yet; the names in them are in the generator's strings.
        for text in string_literals(task.check.generate):
            names.update("".join(c if c.isalnum() or c == "_" else " " for c in text).split())
    return names


def lesson_sources(lesson: Lesson) -> Iterator[str]:
    yield lesson.setup
    for section in lesson.sections:
        yield from (section.snippet, *(example.code for example in section.examples))
    for task in lesson.tasks(with_review=True):
        for cell in task.exercise.cells:
            yield from () if cell.markdown else (cell.starter_code, cell.solution)
            yield from (passage.code for passage in cell.after)
        yield from test_sources(task)


def slow_modules(sources: Sequence[str]) -> frozenset[str]:
    """The imports worth making ahead. They happen before confinement, so only well-known libraries qualify."""
    found = {module for source in sources for module in imported_modules(source)}
    modules = {m for m in found if m.partition(".")[0] in _SLOW_IMPORTS and "._" not in m} | (found & _SLOW_STANDARD)
    if any("get_ipython" in plain_python(source) for source in sources):
        modules.add("IPython")
    if any(
        module.partition(".")[0] not in sys.stdlib_module_names | {"IPython", "bs4", "requests"} for module in modules
    ):
        modules.add("numpy.random")  # Imported ahead, so that each job can seed it.
    if "pandas" in modules and any(".plot" in source or ".hist(" in source for source in sources):
        modules.add("matplotlib.pyplot")
    return frozenset(modules)


class Planner:
    """Makes the programs of one lesson."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        sources = list(lesson_sources(lesson))
        self.modules = slow_modules(sources)
        self._named = {text for source in sources for text in string_literals(source)}

    def program(self, task: Task, answer: Answer, folder: Path | None = None, *, everything: bool = False) -> Program:
        """`folder` is where the learner's own files are. With `everything`, no cell above is left out."""
        setup = setup_cells(self.lesson)
        # The setup comes from the lesson; the notebook's copy runs too only if the learner has added to it.
        cells = setup + [
            cell
            for cell in self._with_unseen_code(task, answer.above)
            if not (cell.tag and cell.tag.role == "setup" and same_code(cell.source, self.lesson.setup))
        ]
        fixed = {id(cell) for cell in (*setup, *answer.cells)}
        origin = self.lesson.origin
        ends_with_answer = not origin and answer.cells and cells[-1:] == answer.cells[-1:]
        certain = flow(answer.cells[-1].source).certain if ends_with_answer else set()
        names = (tested_names(task) - certain) | {name for cell in answer.cells for name in flow(cell.source).reads}
        # A test that puts a name together may need any cell.
        everything |= bool(origin and origin.tool == "nbgrader" and names & {"eval", "exec", "globals", "locals"})
        needed = dependencies([cell.source for cell in cells], names)
        cells = [cell for n, cell in enumerate(cells) if everything or n in needed or id(cell) in fixed]
        sources = [cell.source for cell in cells]
        own = {module.partition(".")[0] for module in self.modules}
        extra = {
            module
            for module in slow_modules(sources)
            if module.partition(".")[0] not in own or module.endswith("pyplot")
        }
        files = self._own_files(sources + (test_sources(task) if origin else []), task, folder) if folder else {}
        if origin and origin.seed:
            cells = [_unseen(origin.seed), *(step for cell in cells for step in (cell, _unseen(origin.seed)))]
        return Program(cells, answer, self.modules | extra, files | self.lesson.file_contents, goes_on=bool(origin))

    def _with_unseen_code(self, task: Task, above: list[Cell]) -> list[Cell]:
        """With each answer's seed, and the earlier nbgrader tests whose names and changes later cells can see."""
        tasks = {other.id: other for other in self.lesson.tasks(with_review=True)}
        cells = []
        for cell in above:
            if cell.tag and cell.tag.role == "exercise" and cell.tag.section in tasks:
                answers = tasks[cell.tag.section].exercise.cells[cell.tag.part : cell.tag.part + 1]
                cells += [_unseen(answer.seed) for answer in answers if answer.seed]
            cells.append(cell)
        if self.lesson.origin and self.lesson.origin.tool == "nbgrader" and not task.review:
            end, stateless = 0, _stateless(cells)
            for other in takewhile(lambda other: other.id != task.id, tasks.values()):
                end = max((n for n, c in enumerate(cells, 1) if c.tag and c.tag.section == other.id), default=end)
                codes = ["\n".join(map(source_of, group)) for group in joined_groups(tests_of(other))]
                lasting = [_unseen(code, other.id) for code in codes if _leaves_a_trace(code, stateless)]
                cells[end:end] = lasting
                end += len(lasting)
        return cells

    def _own_files(self, sources: list[str], task: Task, folder: Path) -> dict[str, bytes]:
        # What the exercise itself creates is also beside the notebook by now, from the live run.
        writes = any(WORLD in link for source in sources for link in [*flow(source).links, flow(source).touches])
        skipped = (self._named if writes else set()) | set(task.check.writes) | set(self.lesson.files)
        files: dict[str, bytes] = {}
        room, root = MAX_OWN_BYTES, folder.resolve()
        pending = list(sources)
        while pending:
            source = pending.pop()
            modules = {module.partition(".")[0] for module in imported_modules(source)}
            for name in (string_literals(source) | modules | {f"{module}.py" for module in modules}) - skipped:
                skipped.add(name)
                for path in files_named(root, name):
                    size = path.stat().st_size
                    if size <= room and len(files) < MAX_OWN_FILES and not self._is_lesson(path):
                        room -= size
                        content = files[path.relative_to(root).as_posix()] = path.read_bytes()
                        pending += [content.decode(errors="replace")] if path.suffix == ".py" else []
        return files

    def _is_lesson(self, path: Path) -> bool:
        return path.suffix == ".ipynb" or (path.suffix in (".yaml", ".yml") and b"sections" in path.read_bytes())


def _unseen(source: str, section: str | None = None) -> Cell:
    return Cell(id="unseen", source=source, tag=CellTag(role="setup", section=section))


def _stateless(cells: list[Cell]) -> set[str]:
    """The names of functions, classes and modules."""
    statements = [node for cell in cells for node in (syntax_tree(cell.source) or ast.Module([], [])).body]
    defined = {node.name for node in statements if isinstance(node, ast.FunctionDef | ast.ClassDef)}
    return {*defined, *vars(builtins), *(name for cell in cells for name in flow(cell.source).imports)}


def _leaves_a_trace(test: str, stateless: set[str]) -> bool:
    """Running every earlier test again would be slow, and most only look."""
    tree = syntax_tree(test)
    calls = [node.value for node in (tree.body if tree else ()) if isinstance(node, ast.Expr)]
    methods = [ast.unparse(c.func) for c in calls if isinstance(c, ast.Call) and isinstance(c.func, ast.Attribute)]
    changed = flow(test).binds | flow(test).stores | {n for n in flow(test).touches - stateless if "assert" not in n}
    return bool(changed) or any("assert" not in method for method in methods)


def files_named(root: Path, name: str) -> Iterator[Path]:
    """Readable files under `root` that this text names: one file, a folder's files, or those of a pattern."""
    windows = PureWindowsPath(name)
    if not (0 < len(name) < 200 and name.isprintable() and windows.parts) or windows.anchor or ".." in windows.parts:
        return
    is_pattern = "*." in name and "**" not in name
    try:
        tops = list(root.glob(name)) if is_pattern else [root / name]
        for top in tops:
            for count, path in enumerate(top.rglob("*") if top.is_dir() else [top]):
                if count > MAX_OWN_FILES:
                    break
                hidden = any(part.startswith(".") for part in path.relative_to(root).parts)
                if path.is_file() and not hidden and path.resolve() == path and os.access(path, os.R_OK):
                    yield path
    except (OSError, ValueError):
        return
