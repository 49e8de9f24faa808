"""The materializer: a lesson as the notebook that a learner works in. No solution, hint or hidden case enters it."""

import ast
import hashlib
import json
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from codaro_jupyter.curriculum.cells import Cell, CellTag, Role
from codaro_jupyter.curriculum.check_types import AssertsCheck, Case, CasesCheck, Check, Unchecked
from codaro_jupyter.curriculum.model import Card, Lesson, Passage, Section
from codaro_jupyter.i18n import _
from codaro_jupyter.markup import code_span, paragraphs
from codaro_jupyter.parsing import parse_module
from codaro_jupyter.paths import inside, write_whole


def cell_id(lesson_id: str, section: str | None, slot: str) -> str:
    digest = hashlib.sha256(json.dumps([lesson_id, section, slot]).encode()).hexdigest()
    return f"{slot}-{digest[:10]}"


def lesson_cells(lesson: Lesson, *, solved: bool = False) -> list[Cell]:
    """The cells of a fresh notebook; with `solved`, the solutions stand in place of the starters."""
    cells = [_cell(lesson, None, "title", "title", _title(lesson)), *setup_cells(lesson)]
    for section in lesson.sections:
        cells += card_cells(lesson, section, solved=solved)
    return [offering(cells[0], cells), *cells[1:]]


def source_digest(source: str) -> str:
    """Blind to the space at line ends, which editors change without being asked."""
    lines = "\n".join(line.rstrip() for line in source.rstrip().splitlines())
    return hashlib.sha256(lines.encode(errors="replace")).hexdigest()[:10]


def offering(cell: Cell, offered: list[Cell]) -> Cell:
    """`cell` with the record of which cells its lesson gave."""
    tag = cell.tag and cell.tag.model_copy(update={"offered": " ".join(other.id for other in offered)})
    return cell.model_copy(update={"tag": tag})


def setup_cells(lesson: Lesson) -> list[Cell]:
    return [_cell(lesson, None, "setup", "setup", lesson.setup)] if lesson.setup.strip() else []


def card_cells(lesson: Lesson, card: Card, *, solved: bool = False) -> Iterator[Cell]:
    heading = f"## {card.title or lesson.meta.title}"
    prose = section_prose(card) if isinstance(card, Section) else ""
    yield _cell(lesson, card.id, "explanation", "explanation", paragraphs(heading, prose))
    if isinstance(card, Section) and card.snippet.strip():
        yield _cell(lesson, card.id, "snippet", "snippet", card.snippet)
    if isinstance(card, Section):
        yield from _passage_cells(lesson, card, card.examples, "example")
    if card.exercise is None or card.check is None:
        return
    yield _cell(lesson, card.id, "explanation", "prompt", paragraphs("#### " + _("Your turn"), card.exercise.prompt))
    for part, answer in enumerate(card.exercise.cells):
        if part and answer.prompt:
            yield _cell(lesson, card.id, "explanation", f"prompt{part}", answer.prompt)
        source = answer.solution if solved else answer.starter_code
        cell = _cell(lesson, card.id, "exercise", f"exercise{part or ''}", source, part)
        yield cell.model_copy(update={"type": "markdown"}) if answer.markdown else cell
        yield from _passage_cells(lesson, card, answer.after, f"after{part}_")
    yield _cell(lesson, card.id, "check", "check", done_when(card.check))


def _passage_cells(lesson: Lesson, card: Card, passages: list[Passage], slot: str) -> Iterator[Cell]:
    for number, passage in enumerate(passages):
        if passage.text.strip():
            yield _cell(lesson, card.id, "explanation", f"{slot}{number}text", passage.text)
        if passage.code.strip():
            yield _cell(lesson, card.id, "snippet", f"{slot}{number}", passage.code)


def _cell(lesson: Lesson, section: str | None, role: Role, slot: str, source: str, part: int = 0) -> Cell:
    return Cell(
        id=cell_id(lesson.meta.id, section, slot),
        type="code" if role in ("setup", "snippet", "exercise") else "markdown",
        source=source.rstrip("\n"),
        tag=CellTag(role=role, section=section, part=part, built=source_digest(source)),
    )


def _title(lesson: Lesson) -> str:
    intro = lesson.intro
    # The plugin's style sheet draws the title cell's numbered list as a diagram; elsewhere it reads as a list.
    steps = [f"{n}. **{step.label}** {step.detail}".rstrip() for n, step in enumerate(intro.diagram.steps, 1)]
    runtime = [f"**{step.label}:** {step.detail}" if step.detail else step.label for step in intro.diagram.runtime]
    return paragraphs(
        f"# {lesson.meta.title}",
        intro.direction,
        "\n".join(f"- {benefit}" for benefit in intro.benefits),
        "\n".join(steps),
        "> " + "  \n> ".join(runtime) if runtime else "",
    )


def section_prose(section: Section) -> str:
    aims = [
        f"**{label}** {text.strip()}" for label, text in ((_("Goal:"), section.goal), (_("Why:"), section.why)) if text
    ]
    return paragraphs(
        f"*{section.subtitle.strip()}*" if section.subtitle else "",
        "  \n".join(aims),
        section.explanation,
        *(f"> **{_('Tip:')}** " + tip.strip().replace("\n", "\n> ") for tip in section.tips),
    )


def done_when(check: Check) -> str:
    """What counts as done, from the visible part of a check."""
    lines: list[str] = []
    if isinstance(check, CasesCheck):
        lines += [_case_line(case) for case in check.cases if not case.hidden]
        if check.generate or any(case.hidden for case in check.cases):
            lines.append(_("it also works for other inputs, which are not shown here"))
        if check.arguments == "unchanged":
            lines.append(_("the values passed in are left as they were"))
    elif isinstance(check, AssertsCheck):
        lines += [
            _("this runs without an error: {code}", code=code_span(t.code)) for t in check.all_tests if not t.hidden
        ]
        if any(test.hidden for test in check.all_tests):
            lines.append(_("further tests pass, which are not shown here"))
    elif isinstance(check, Unchecked):
        said = _("A person grades this exercise.") if check.manual else _("This exercise is not checked automatically.")
        return paragraphs(f"**{said}**", check.note)
    elif check.type == "output":
        lines.append(_("your cell shows exactly what the exercise asks for"))
    elif check.type == "variable":
        names = ", ".join(map(code_span, check.name))
        lines.append(
            _("the right value is in {names}", names=names) if names else _("your variables hold the right values")
        )
    else:
        lines.append(_("your cell runs without an error"))
    if check.stdin:
        lines.append(_("it works when these lines are typed in: {lines}", lines=", ".join(map(code_span, check.stdin))))
    lines += [_("it writes the file {name}", name=code_span(name)) for name in check.writes]
    if check.figure:
        lines.append(_("the figure has the right data and labels"))
    lines += [_("you use {name}", name=_(" or ").join(map(code_span, name.split("|")))) for name in check.require]
    if check.forbid:
        lines.append(_("you do not use {names}", names=", ".join(map(code_span, check.forbid))))
    items = ["- " + line.strip().replace("\n", "\n  ") for line in lines]
    return paragraphs("**" + _("Done when") + "**", "\n".join(items))


@lru_cache(maxsize=4096)
def ends_in_expression(source: str) -> bool:
    return any(isinstance(last, ast.Expr) for last in parse_module(source).body[-1:])


def shown_call(case: Case) -> str:
    call = code_span(case.call)
    if case.stdin:
        return _("{call}, with the input {lines},", call=call, lines=", ".join(map(code_span, case.stdin)))
    return call


def _case_line(case: Case) -> str:
    call = shown_call(case)
    if case.raises:
        return _("{call} raises {error}", call=call, error=code_span(case.raises))
    if case.expected is not None:
        return _("{call} gives {value}", call=call, value=code_span(case.expected))
    if case.prints is not None:
        return _("{call} prints {text}", call=call, text=code_span(case.prints))
    if not ends_in_expression(case.call):
        return _("this runs without an error: {code}", code=call)
    return _("{call} gives the right result", call=call)


def nbformat_cell(cell: Cell) -> dict[str, Any]:
    metadata: dict[str, Any] = {}
    if cell.tag:
        metadata["codaro"] = {"section": None, **cell.tag.model_dump(exclude_defaults=True)}
        if cell.tag.role == "check":
            metadata |= {"deletable": False, "editable": False}
    raw: dict[str, Any] = {"cell_type": cell.type, "id": cell.id, "metadata": metadata, "source": cell.source}
    return raw | {"execution_count": None, "outputs": []} if cell.type == "code" else raw


def nbformat_document(cells: list[Cell], lesson_id: str | None) -> dict[str, Any]:
    return {
        "cells": [nbformat_cell(cell) for cell in cells],
        "metadata": {
            "codaro": {"format": 1, "lesson": lesson_id},
            "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
        },
        "nbformat": 4,
        "nbformat_minor": 5,
    }


def notebook_bytes(document: dict[str, Any]) -> bytes:
    cells = [{**cell, "source": "".join(cell["source"]).splitlines(keepends=True)} for cell in document["cells"]]
    return (json.dumps({**document, "cells": cells}, indent=1, sort_keys=True, ensure_ascii=False) + "\n").encode()


def materialize(lesson: Lesson) -> dict[str, Any]:
    return nbformat_document(lesson_cells(lesson), lesson.meta.id)


def lay_files(lesson: Lesson, folder: Path) -> None:
    """Put the lesson's files beside its notebook. One that is already there may be the learner's work, and stays."""
    for name, content in lesson.file_contents.items():
        if not lesson.hides(name) and not (target := inside(folder, name)).exists():
            write_whole(target, content)
