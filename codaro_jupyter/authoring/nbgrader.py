"""Read an nbgrader source notebook."""

import ast
import re
from collections import Counter
from collections.abc import Iterator

from codaro_jupyter.authoring import markers
from codaro_jupyter.authoring.foreign import Reading, check_of, foreign_reading
from codaro_jupyter.authoring.outline import Block, Code, PromptStart, Question, Reply, Tests, Text, prose, questions
from codaro_jupyter.authoring.source import Data, Source, SourceCell, block_of
from codaro_jupyter.checks.flow import flow
from codaro_jupyter.checks.syntax import syntax_tree
from codaro_jupyter.curriculum.fields import Points
from codaro_jupyter.curriculum.model import Origin
from codaro_jupyter.curriculum.yaml_files import validate_data
from codaro_jupyter.i18n import _
from codaro_jupyter.schema import Model

CODE_STUB = "# YOUR CODE HERE\nraise NotImplementedError()"
TEXT_STUB = "YOUR ANSWER HERE"
AUTOTEST_TOLERANCE = 0.005
"""nbgrader's stock templates round a float to two places."""


class _Marks(Model):
    """A cell's `metadata.nbgrader`."""

    grade: bool = False
    solution: bool = False
    task: bool = False
    locked: bool = False
    grade_id: str = ""
    points: Points = 0


def _marks(cell: SourceCell) -> _Marks:
    given = {key: value for key, value in block_of(cell.metadata, "nbgrader", cell.place).items() if value is not None}
    if not (given.get("grade") or given.get("task")):
        given.pop("points", None)
    return validate_data(_Marks, given, cell.says("nbgrader"))


def is_nbgrader(source: Source) -> bool:
    return any(marks.grade or marks.solution or marks.task for marks in map(_marks, source.cells))


def read_nbgrader(source: Source, lesson_id: str) -> Reading:
    names: Counter[str] = Counter()
    for cell in source.cells:
        marks = _marks(cell)
        names[marks.grade_id] += marks.grade or marks.solution or marks.task or marks.locked
        if marks.grade_id and names[marks.grade_id] > 1:
            raise cell.error(_("Two cells have the nbgrader id {id}. Each needs its own.", id=marks.grade_id))
    blocks = questions([block for cell in source.cells for block in _blocks(cell, source)])
    blocks = [part for block in blocks for part in _helpers_as_code(block)]
    for position, block in enumerate(blocks):
        if isinstance(block, Question) and not block.check:
            _grade(block, source)
            _share_names(block, blocks[position + 1 :])
    if any(markers.has_autotest(cell.text) for cell in source.cells if cell.type == "code"):
        source.notes.append(
            _(
                "AUTOTEST lines are judged against the solution, with numbers to within 0.005. autotests.yml is not used."
            )
        )
    return foreign_reading(source, blocks, Origin(tool="nbgrader"), lesson_id)


def _blocks(cell: SourceCell, source: Source) -> Iterator[Text | Code | Question | Reply | Tests]:
    marks = _marks(cell)
    name = marks.grade_id or None
    scheme = markers.regions(cell, cell.text, markers.MARK_SCHEME, anywhere=True)
    text, rubric = markers.joined(scheme, ""), "\n\n".join(region.text for region in scheme if region.marked)
    manual = Question(
        id=name, exercise={"points": marks.points}, check={"type": "unchecked", "manual": True, "rubric": rubric}
    )
    is_manual = marks.task or (marks.grade and (marks.solution or cell.type != "code"))
    if rubric and not is_manual:
        source.notes.append(cell.says(_("The mark scheme was left out, because the cell is not graded by hand.")))
    has_tests = markers.has_marker(text, markers.HIDDEN, anywhere=True) or markers.has_autotest(text)
    if marks.solution or markers.has_marker(text, markers.SOLUTION, anywhere=True):
        if has_tests:
            source.notes.append(cell.says(_("Hidden tests and AUTOTEST lines in an answer cell were left out.")))
            text = markers.joined(markers.regions(cell, text, markers.HIDDEN, anywhere=True), "")
        reply = Reply(cell, _answer(cell, text, source), name)
        manual.blocks.append(reply)
        yield manual if marks.grade or marks.task or cell.type != "code" else reply
    elif cell.type == "code" and not marks.task and (marks.grade or has_tests):
        yield Tests(cell)
    else:
        yield from [PromptStart(cell, "")] if is_manual else []
        if cell.type != "code":
            yield from prose(cell, text)
        elif text.strip():
            yield Code(cell, text, name if marks.locked else None)
        if is_manual:
            manual.id = None if marks.grade_id.startswith("cell-") else name
            yield manual


def _helpers_as_code(block: Block) -> list[Block]:
    """Test cells above every answer, worth nothing, often only import what the real tests use."""
    cells = block.tests if isinstance(block, Question) and not block.blocks else []
    if not cells or any(_marks(c).points or re.search(r"(?m)^assert|HIDDEN TESTS|AUTOTEST", c.text) for c in cells):
        return [block]
    return [Code(cell, cell.text, _marks(cell).grade_id or None) for cell in cells if cell.text.strip()]


def _answer(cell: SourceCell, text: str, source: Source) -> Data:
    stub = CODE_STUB if cell.type == "code" else TEXT_STUB
    found = markers.regions(cell, text, markers.SOLUTION, anywhere=True)
    starter, solution = markers.joined(found, stub) if len(found) > 1 else stub, markers.joined(found)
    if len(found) == 1 and stub.partition("\n")[0] in solution:
        source.notes.append(
            cell.says(_("This cell has no solution. Is this the released notebook, and not the source?"))
        )
        starter, solution = solution, ""
    return {"starterCode": starter, "solution": solution, "markdown": cell.type != "code"}


def _grade(question: Question, source: Source) -> None:
    marks = [_marks(cell) for cell in question.tests]
    question.names = [mark.grade_id for mark in marks if mark.grade_id]
    question.id = next(iter([reply.name for reply in question.replies if reply.name] + question.names), None)
    question.exercise = {"points": round(sum(mark.points for mark in marks), 6)}
    tests = []
    for cell, mark in zip(question.tests, marks, strict=True):
        first, *more = list(_tests(cell, source)) or [{"code": "pass"}]
        tests += [first | {"points": mark.points}, *(test | {"joined": True} for test in more)]
    question.check = check_of(tests) if tests else {"type": "unchecked"}
    if question.check["type"] == "cases":
        question.check["tolerance"] = AUTOTEST_TOLERANCE


def _tests(cell: SourceCell, source: Source) -> Iterator[Data]:
    found = markers.regions(cell, cell.text, markers.HIDDEN, anywhere=True)
    if not all(markers.stands_alone(markers.inline_autotests(region.text)) for region in found) and len(found) > 1:
        source.notes.append(cell.says(_("The hidden tests are inside a block, so the whole cell is hidden.")))
        found = [markers.Region(True, markers.joined(found).split("\n"))]
    purpose = "" if found[0].marked else ast.get_docstring(syntax_tree(found[0].text) or ast.Module([], [])) or ""
    for region in found:
        runs = list(markers.autotests(region.text))
        if markers.autotest_in_block(region.text):
            source.notes.append(
                cell.says(_("AUTOTEST lines inside a block are run, but their values are not compared."))
            )
            runs = [(markers.inline_autotests(region.text), [], False)]
        for code, calls, hashed in runs:
            if markers.does_something(code):
                yield {"code": code.strip("\n"), "hidden": region.marked, "message": purpose if region.marked else ""}
            yield from ({"call": call, "hidden": region.marked or hashed} for call in calls)


def _share_names(question: Question, below: list[Text | Code | Question]) -> None:
    """Our notebook has no test cells to run, so what later cells need from one is given as code."""
    parts = [part for block in below for part in (block.blocks if isinstance(block, Question) else [block])]
    sources = [part.code for part in parts if isinstance(part, Code)]
    sources += [part.fields["solution"] for part in parts if isinstance(part, Reply) and not part.fields["markdown"]]
    needed: set[str] = set()
    for source in reversed(sources):
        needed = (needed - flow(source).certain) | flow(source).uses
    needed -= {name for reply in question.replies for name in flow(reply.fields["solution"]).binds}
    for cell in question.tests if question.blocks else ():
        tree = syntax_tree(markers.joined(markers.regions(cell, cell.text, markers.HIDDEN, anywhere=True), ""))
        shared: list[str] = []
        for statement in map(ast.unparse, reversed(tree.body if tree else [])):
            if flow(statement).certain & needed:
                shared.insert(0, statement)
                needed |= flow(statement).uses
        if shared:
            question.blocks.append(Code(cell, "\n".join(shared)))
