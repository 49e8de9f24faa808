"""Find an imported lesson's exercises in a notebook that nbgrader or otter released.

The result has the tags of one of ours. Where the tool would run an exercise's tests there is an empty code cell with the
role `check`, so no test ever comes from the submission.
"""

import ast
import re
from collections.abc import Iterator
from functools import lru_cache

from codaro_jupyter.checks.flow import flow
from codaro_jupyter.checks.syntax import syntax_tree
from codaro_jupyter.curriculum.cells import Cell, CellTag, Notebook
from codaro_jupyter.curriculum.model import Lesson, Origin
from codaro_jupyter.curriculum.notebook import cell_id, lesson_cells

MAX_PAIRS = 2_000_000
"""Of a lesson's cells with a notebook's. Past it, no cell is matched by its words."""

_CLEAR = 1.0
"""The least score of a match that rests on what the cell says, and not only on where it is."""


def released(lesson: Lesson, origin: Origin, notebook: Notebook) -> Notebook:
    """`notebook` as it is if it does not look like this lesson."""
    fresh = lesson_cells(lesson)
    by_id = {cell.id: cell for cell in fresh}
    places = {name: place.rpartition("/") for name, place in origin.cells.items()}
    ids = {name: cell_id(lesson.meta.id, section or None, slot) for name, (section, _slash, slot) in places.items()}
    named = {name: by_id[found] for name, found in ids.items() if found in by_id}
    if origin.tool == "nbgrader" and any(cell.grade_id for cell in notebook.cells):
        cells = [_restored(cell, named.get(cell.grade_id or "")) for cell in notebook.cells]
    else:
        cells = _aligned(fresh, lesson_cells(lesson, solved=True), list(_without_otter(notebook.cells, named)))
    if not any(cell.tag for cell in cells):
        return notebook
    for check in filter(_is_check, fresh):
        own = [n for n, cell in enumerate(cells) if cell.tag and check.tag and cell.tag.section == check.tag.section]
        if not any(_is_check(cells[n]) for n in own):
            below = range(own[-1] + 1, len(cells)) if own and origin.tool == "nbgrader" else ()
            cells.insert(next((n for n in below if cells[n].tag), len(cells)), _mark(check))
    return notebook.model_copy(update={"lesson": lesson.meta.id, "cells": cells})


def _is_check(cell: Cell) -> bool:
    return cell.tag is not None and cell.tag.role == "check"


def _mark(check: Cell) -> Cell:
    return Cell(id=check.id, tag=check.tag)


def _restored(cell: Cell, given: Cell | None) -> Cell:
    """As nbgrader does before it grades: a cell gets its type back, and a read-only one its source."""
    if given is None or given.tag is None:
        return cell
    if _is_check(given):
        return _mark(given)
    source = cell.source if given.tag.role == "exercise" else given.source
    return cell.model_copy(update={"tag": given.tag, "type": given.type, "source": source})


def _without_otter(cells: list[Cell], named: dict[str, Cell]) -> Iterator[Cell]:
    for cell in cells:
        source, questions = strip_otter(cell.source) if cell.type == "code" else (cell.source, [])
        if source == cell.source or (syntax_tree(source) or ast.Module([ast.Pass()], [])).body:
            yield cell.model_copy(update={"source": source})
        yield from (
            _mark(named[name]) for name in [*questions, cell.grade_id] if name in named and _is_check(named[name])
        )


@lru_cache(maxsize=4096)
def strip_otter(source: str) -> tuple[str, list[str]]:
    """The code without its use of otter, which a check does not have, and the questions that it asks otter to test."""
    tree = syntax_tree(source) if "otter" in source or "grader" in source else None
    dropped = [statement for statement in tree.body if _is_otter(statement)] if tree else []
    if not (tree and dropped):
        return source, []
    calls = [node for statement in dropped for node in ast.walk(statement) if isinstance(node, ast.Call)]
    asked = [call.args[0] for call in calls if getattr(call.func, "attr", None) == "check" and call.args]
    questions = [str(name.value) for name in asked if isinstance(name, ast.Constant)]
    gone = {line for statement in dropped for line in range(statement.lineno, (statement.end_lineno or 0) + 1)}
    kept = [statement for statement in tree.body if statement not in dropped]
    if any(statement.lineno in gone or statement.end_lineno in gone for statement in kept):
        return "\n".join(map(ast.unparse, kept)), questions
    return "\n".join("" if n in gone else line for n, line in enumerate(source.split("\n"), 1)), questions


def _is_otter(statement: ast.stmt) -> bool:
    match statement:
        case ast.Import(names=names):
            return all(alias.name.partition(".")[0] == "otter" for alias in names)
        case ast.ImportFrom(module=str(module)):
            return module.partition(".")[0] == "otter"
        case ast.Expr(value=ast.Call() as call) | ast.Assign(value=ast.Call() as call):
            ours = r"otter\.Notebook|grader\.(check|check_all|export|to_pdf|run_plugin|add_plugin_files)"
            return re.fullmatch(ours, ast.unparse(call.func)) is not None
    return False


@lru_cache(maxsize=4096)
def _words(source: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", re.sub(r"(?s)<!--.{0,2000}?-->", "", source).lower()))


def _overlap(one: str, other: str) -> float:
    return len(_words(one) & _words(other)) / (len(_words(one) | _words(other)) or 1)


def _likeness(given: Cell, tag: CellTag, solution: str, cell: Cell) -> float:
    if tag.role == "check" or cell.tag:
        return 3 if cell.id == given.id else 0
    if cell.type != given.type:
        return 0
    words = _words(cell.source)
    if tag.role in ("setup", "snippet"):
        return 2.5 * alike if (alike := _overlap(given.source, cell.source)) > 0.6 else 0
    if tag.role != "exercise":  # One cell of our prose may hold several of theirs.
        within = len(words & _words(given.source)) / len(words) if len(words) > 2 else 0
        return _CLEAR + _overlap(given.source, cell.source) if within > 0.75 else 0
    if cell.type == "markdown":
        return 0.3 + 0.5 * _overlap(given.source, cell.source) if words else 0.1
    alike = max(_overlap(solution, cell.source), _overlap(given.source, cell.source) / 2)
    wanted = flow(solution).binds
    return 0.1 + 0.2 * bool(words) + alike / 2 + _CLEAR * len(wanted & flow(cell.source).binds) / (len(wanted) or 1)


def _aligned(fresh: list[Cell], solved: list[Cell], cells: list[Cell]) -> list[Cell]:
    """`cells`, tagged by the likeliest pairing that keeps both orders. otter leaves nothing else to go by."""
    if len(fresh) * len(cells) > MAX_PAIRS:
        return []
    scores = [
        [_likeness(given, given.tag, answer.source, cell) if given.tag else 0 for cell in cells]
        for given, answer in zip(fresh, solved, strict=True)
    ]
    best = [[0.0] * (len(cells) + 1)]
    for row in scores:
        above, totals = best[-1], [0.0]
        for n, score in enumerate(row):
            totals.append(max(totals[-1], above[n + 1], above[n] + score))
        best.append(totals)
    tagged, clear = list(cells), 0
    i, j = len(fresh), len(cells)
    while i and j:
        if best[i][j] == best[i][j - 1]:
            j -= 1
        elif best[i][j] == best[i - 1][j]:
            i -= 1
        else:
            i, j = i - 1, j - 1
            tag = fresh[i].tag
            tagged[j] = cells[j].model_copy(update={"tag": tag})
            # Question names and imports are much the same in every assignment, so they prove nothing.
            clear += scores[i][j] >= _CLEAR and tag is not None and tag.role in ("explanation", "exercise")
    answers = sum(1 for cell in fresh if cell.tag and cell.tag.role == "exercise")
    return tagged if clear >= max(1, answers / 3) else []
