"""Read an author notebook: headings start sections, solutions are marked, and tests are plain asserts.

Under `AUTHOR_KEY`, a cell's metadata may hold its section's `id`, `outcomes`, `hints` and `points`, and a `role` that
overrules what the cell looks like. The notebook's holds `meta`, `intro`, and the `yaml` that it was built from.
"""

import ast
import re
from collections.abc import Iterator
from dataclasses import replace

from codaro_jupyter.authoring import markers
from codaro_jupyter.authoring.author_tests import OPTION, has_asserts, pieces, read_check, says_it_tests
from codaro_jupyter.authoring.foreign import Reading
from codaro_jupyter.authoring.outline import (
    MAX_TITLE,
    Code,
    Draft,
    Heading,
    PromptStart,
    Question,
    Reply,
    Tests,
    Text,
    outline,
    paragraphs,
    plain,
    prose,
    questions,
    section_data,
    section_ids,
)
from codaro_jupyter.authoring.source import Data, Source, SourceCell, block_of
from codaro_jupyter.checks.flow import flow
from codaro_jupyter.checks.syntax import syntax_tree
from codaro_jupyter.curriculum.model import Lesson, Review, Section
from codaro_jupyter.curriculum.yaml_files import validate_data
from codaro_jupyter.i18n import _

AUTHOR_KEY = "codaroAuthor"
YOUR_TURN = "#### Your turn"
STUB = "..."

_ROLES = (None, "prose", "heading", "snippet", "solution", "tests")
_OF_THE_EXERCISE = ("hints", "points", "predict", "difficulty")


def settings_of(cell: SourceCell) -> Data:
    return block_of(cell.metadata, AUTHOR_KEY, cell.place)


def read_author(source: Source, lesson_id: str, base: Lesson | None = None) -> Reading:
    """`base` gives what no cell shows: the files, and the origin of an imported lesson."""
    blocks = questions(list(_blocks(source)))
    earlier: list[str] | None = None if base and base.origin else []
    for block in blocks:
        if earlier:
            _forget_rebound(earlier, block.blocks if isinstance(block, Question) else [block])
        if isinstance(block, Question):
            _add_check(block, source, earlier)
    shape = outline(blocks)
    settings = _settings(shape.drafts)
    ids = section_ids(shape.drafts, [str(own.pop("id", "")) or None for own in settings])
    sections, review = [], []
    for name, draft, own in zip(ids, shape.drafts, settings, strict=True):
        data = section_data(draft)
        data |= _prose_fields(data["explanation"] or "")
        if draft.question:
            data["exercise"] |= {key: own.pop(key) for key in _OF_THE_EXERCISE if key in own}
        elif unused := [key for key in _OF_THE_EXERCISE if own.pop(key, None)]:
            source.notes.append(
                _("{title} has no exercise, so it has no {names}.", title=draft.title, names=", ".join(unused))
            )
        place = draft.cells[-1].place
        if own.pop("review", False):
            review.append(
                validate_data(Review, {key: value for key, value in data.items() if value} | own | {"id": name}, place)
            )
        else:
            sections.append(validate_data(Section, data | own | {"id": name}, place))
    stored = block_of(source.metadata, AUTHOR_KEY, source.name)
    meta = {"id": lesson_id, "title": lesson_id, **block_of(stored, "meta", source.name)}
    data = {
        "meta": meta | ({"title": shape.title.title} if shape.title else {}),
        "intro": block_of(stored, "intro", source.name) | {"direction": paragraphs(shape.intro)},
        "setup": shape.setup and shape.setup.code,
        "sections": sections,
        "review": review,
        **({"files": base.files, "origin": base.origin} if base else {}),
    }
    return Reading(validate_data(Lesson, data, source.name), shape, ids)


def _settings(drafts: list[Draft]) -> list[Data]:
    """A cell that holds two sections gives its settings to the first."""
    seen: set[SourceCell] = set()
    found = []
    for draft in drafts:
        cells = [cell for cell in draft.cells if cell not in seen]
        seen.update(cells)
        given = {key: value for cell in cells for key, value in settings_of(cell).items() if value is not None}
        found.append({key: value for key, value in given.items() if key != "role"})
    return found


def _blocks(source: Source) -> Iterator[Text | Code | Reply | Tests]:
    level, answered_under = 0, None
    for cell in source.cells:
        role = settings_of(cell).get("role")
        if role not in _ROLES:
            raise cell.error(
                _("Unknown role {name}. Use one of: {names}.", name=role, names=", ".join(filter(None, _ROLES)))
            )
        if role == "solution" or (role in (None, "tests") and markers.has_marker(cell.text, markers.SOLUTION)):
            yield from _answer(cell)
            answered_under = level
        elif cell.type == "raw":
            source.notes += (
                [cell.says(_("A raw cell is not part of a lesson, and was left out."))] if cell.text.strip() else []
            )
        elif cell.type == "markdown":
            for block in _prose(cell, role):
                if isinstance(block, Heading):
                    answered_under = None if block.level <= (answered_under or 6) else answered_under
                    level = block.level
                yield block
        elif role == "tests" or (
            not role and (says_it_tests(cell.text) or (answered_under is not None and has_asserts(cell.text)))
        ):
            yield Tests(cell)
        elif cell.text.strip():
            if not role and (line := re.search(r"(?m)#.*\b(BEGIN|END)[\W_]*SOLUTION.*|# ?SOLUTION\s*$", cell.text)):
                problem = _("{line} is not a marker, so learners would see this code.", line=line[0].strip())
                advice = _("Write ### BEGIN SOLUTION and ### END SOLUTION on lines of their own.")
                raise cell.error(f"{problem} {advice}")
            yield Code(cell, cell.text.strip("\n"))


def _prose(cell: SourceCell, role: str | None) -> Iterator[Text]:
    text = cell.text
    if role == "heading" and (line := re.match(r"(#{1,6}) (.*)", text)):
        yield Heading(cell, line[0], line[2].strip()[:MAX_TITLE] or "-", len(line[1]))
        text = text[line.end() :]
    if role is None:
        yield from (PromptStart(cell, b.text) if b.text.strip() == YOUR_TURN else b for b in prose(cell, text))
        return
    before, mark, after = f"\n{text}\n".partition(f"\n{YOUR_TURN}\n")
    yield from (*plain(cell, before), *([PromptStart(cell, YOUR_TURN)] if mark else []), *plain(cell, after))


def _answer(cell: SourceCell) -> Iterator[Reply | Tests]:
    is_code = cell.type == "code"
    fields: Data = {}
    for piece in pieces(cell, "\n".join(line for line in cell.text.split("\n") if line.startswith(OPTION))):
        fields |= piece if isinstance(piece, dict) else {}
    text = "\n".join(line for line in cell.text.split("\n") if not line.startswith(OPTION))
    text, tests = _trailing_tests(text) if is_code else (text, "")
    found = markers.regions(cell, text, markers.SOLUTION)
    starter: list[markers.Region] = []
    solution: list[markers.Region] = []
    for region in found:
        parts = (
            [region] if region.marked else markers.regions(cell, region.text, markers.STARTER) if region.lines else []
        )
        for part in parts:
            if part is not region and part.marked:
                # It stands in place of the stub just above it.
                starter[-2:] = [] if len(starter) > 1 and starter[-2].marked and not starter[-1].lines else starter[-2:]
                starter.append(markers.Region(False, [re.sub(r"^# ?", "", line) for line in part.lines]))
            else:
                starter.append(part)
                solution.append(part)
    stub = STUB if is_code else _("Write your answer here.")
    own = {
        "starterCode": markers.joined(starter, stub) if len(found) > 1 else stub,
        "solution": markers.joined(solution),
    }
    yield Reply(cell, own | {"markdown": not is_code} | fields)
    if tests:
        yield Tests(replace(cell, text=tests, metadata={}))


def _trailing_tests(text: str) -> tuple[str, str]:
    """Hidden tests in the solution's own cell, which the starter must not show."""
    lines = text.split("\n")
    start = next((n for n, line in enumerate(lines) if markers.has_marker(line, markers.HIDDEN)), len(lines))
    return "\n".join(lines[:start]), "\n".join(lines[start:])


def _forget_rebound(earlier: list[str], blocks: list[Text | Code | Reply]) -> None:
    code = [block.code for block in blocks if isinstance(block, Code)]
    code += [str(block.fields["solution"]) for block in blocks if isinstance(block, Reply)]
    bound = {name for source in code for name in flow(source).certain}
    earlier[:] = [s for s in earlier if not (flow(s).binds & bound or s.startswith("assert"))]


def _add_check(question: Question, source: Source, earlier: list[str] | None) -> None:
    code = [reply for reply in question.replies if not reply.fields["markdown"]]
    if question.tests:
        question.check = read_check(question.tests, earlier)
    elif code and (asserts := _closing_asserts(str(code[-1].fields["starterCode"]))):
        question.check = {"type": "asserts", "code": asserts}
    else:
        question.check = {"type": "unchecked", "manual": not code}
        source.notes += [
            reply.cell.says(_("No tests follow this solution, so it is not checked.")) for reply in code[-1:]
        ]


def _closing_asserts(starter: str) -> str:
    body = (syntax_tree(starter) or ast.Module([], [])).body
    start = max((n for n, node in enumerate(body, 1) if not isinstance(node, ast.Assert)), default=0)
    return "\n".join(map(ast.unparse, body[start:]))


def _prose_fields(text: str) -> Data:
    """The parts of a section's prose, as `section_prose` writes them."""
    blocks = text.split("\n\n")
    fields: Data = {"tips": []}
    if subtitle := re.fullmatch(r"\*([^*\n]+)\*", blocks[0]):
        fields["subtitle"] = subtitle[1]
        del blocks[0]
    aims = blocks and re.fullmatch(r"(?:\*\*Goal:\*\* (.*?))?(?:(?:^|\s*\n)\*\*Why:\*\* (.*))?", blocks[0], re.DOTALL)
    if aims and blocks[0]:
        fields["goal"], fields["why"] = aims.groups()
        del blocks[0]
    while blocks and blocks[-1].startswith("> **Tip:** "):
        fields["tips"].insert(0, re.sub(r"\n> ?", "\n", blocks.pop().removeprefix("> **Tip:** ")))
    return fields | {"explanation": "\n\n".join(blocks)}
