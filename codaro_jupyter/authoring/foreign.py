"""What the readers of nbgrader and otter notebooks share."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from codaro_jupyter.authoring.outline import Block, Code, Outline, Reply, outline, paragraphs, section_data, section_ids
from codaro_jupyter.authoring.source import Data, Source
from codaro_jupyter.checks.syntax import plain_python, syntax_tree
from codaro_jupyter.curriculum.model import Lesson, Origin, Section
from codaro_jupyter.curriculum.notebook import card_cells, ends_in_expression
from codaro_jupyter.curriculum.yaml_files import validate_data


@dataclass
class Reading:
    """A lesson, before its files and packages are looked for."""

    lesson: Lesson
    outline: Outline
    ids: list[str]
    """Of the outline's drafts."""
    wanted: dict[str, bool] = field(default_factory=dict)
    """Files that the notebook asks for by name, and whether each is for the tests alone."""
    unwanted: list[str] = field(default_factory=list)
    """Files that learners are to make."""


def check_of(tests: Sequence[Data]) -> Data:
    """Each test has `code`, which has only to run, or `call`, which is judged against the solution."""
    if not any("call" in test for test in tests):
        return {"type": "asserts", "tests": list(tests)}
    cases = [{key: value for key, value in test.items() if key != "code"} for test in tests]
    for case, test in zip(cases, tests, strict=True):
        call = plain_python(test.get("call") or test["code"]).strip("\n")
        # A case's last expression would be compared with the solution's.
        case["call"] = f"{call}\npass" if "code" in test and syntax_tree(call) and ends_in_expression(call) else call
    return {"type": "cases", "cases": cases}


def foreign_reading(source: Source, blocks: list[Block], origin: Origin, lesson_id: str) -> Reading:
    shape = outline(blocks)
    ids = section_ids(shape.drafts, [draft.question.id if draft.question else None for draft in shape.drafts])
    sections = [
        validate_data(
            Section, {"id": name, **section_data(draft)}, draft.cells[-1].place if draft.cells else source.name
        )
        for name, draft in zip(ids, shape.drafts, strict=True)
    ]
    data = {
        "meta": {"id": lesson_id, "title": shape.title.title if shape.title else lesson_id},
        "intro": {"direction": paragraphs(shape.intro)},
        "setup": shape.setup and shape.setup.code,
        "sections": sections,
        "origin": origin,
    }
    lesson = validate_data(Lesson, data, source.name)
    if shape.setup and shape.setup.name:
        origin.cells[shape.setup.name] = "/setup"
    for section, draft in zip(sections, shape.drafts, strict=True):
        given = [block for block in draft.blocks if isinstance(block, Code | Reply)]
        cells = [cell for cell in card_cells(lesson, section) if cell.tag and cell.tag.role in ("snippet", "exercise")]
        slots = [(block.name, cell.id.rpartition("-")[0]) for block, cell in zip(given, cells, strict=True)]
        slots += [(name, "check") for name in (draft.question.names if draft.question else ())]
        origin.cells |= {name: f"{section.id}/{slot}" for name, slot in slots if name}
    return Reading(lesson, shape, ids)
