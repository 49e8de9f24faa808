"""Any instructor's notebook to a lesson. Nothing here runs the notebook's code."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from codaro_jupyter.authoring.assets import with_assets
from codaro_jupyter.authoring.author_reading import AUTHOR_KEY, read_author
from codaro_jupyter.authoring.author_writing import author_notebook
from codaro_jupyter.authoring.foreign import Reading
from codaro_jupyter.authoring.nbgrader import is_nbgrader, read_nbgrader
from codaro_jupyter.authoring.otter import is_otter, read_otter
from codaro_jupyter.authoring.outline import Code, Reply
from codaro_jupyter.authoring.source import Data, Source, block_of, read_source
from codaro_jupyter.authoring.yaml_text import lesson_yaml, plain_data, revised_yaml, same_data
from codaro_jupyter.checks.program import lesson_sources
from codaro_jupyter.checks.syntax import imported_modules
from codaro_jupyter.curriculum.loading import parse_lesson
from codaro_jupyter.curriculum.model import Lesson
from codaro_jupyter.curriculum.yaml_files import validate_data
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _

Format = Literal["author", "nbgrader", "otter"]
CellRole = Literal["title", "setup", "prose", "snippet", "solution", "tests"]

LIBRARY_SECONDS = 30
"""nbgrader's limit for a cell. Tests that load data, fit models or take times were written with that much room."""

# What one run of cells shows. Read back, text may fall to another of its fields, so they are kept or taken together.
_PROSE = ("title", "subtitle", "goal", "why", "explanation", "tips", "snippet", "examples", "exercise.prompt")
_ANSWER = tuple(f"exercise.{key}" for key in ("starterCode", "solution", "markdown", "seed", "after", "moreCells"))
_SHOWN_IN_A_CARD = (_PROSE, _ANSWER, ("check",))
_SHOWN_AT_THE_TOP = (("meta.title",), ("intro.direction",), ("setup",))


@dataclass(frozen=True)
class SectionCells:
    cells: list[str]
    """The ids of the cells that the section came from, in order."""
    settings: str
    """The one whose metadata is the place for the section's id, outcomes, hints and points."""


@dataclass(frozen=True)
class Imported:
    format: Format
    lesson: Lesson
    """Its files are found beside the notebook."""
    yaml: str
    built_from: str | None
    """The YAML that `build --author` put in the notebook."""
    notes: list[str]
    """What did not carry over."""
    sections: dict[str, SectionCells]
    """By section id, review exercises included."""
    roles: dict[str, CellRole]
    """By cell id. A cell that adds nothing to the lesson has none."""


def import_notebook(document: Data, path: Path, name: str | None = None) -> Imported:
    """`path` is where the notebook is, though `document` may be newer than that file. Raises `InputError`.

    `name` is the id of a lesson that states none. Left out, it is the file's name.
    """
    try:
        return _imported(document, path, name or path.stem)
    except RecursionError:
        raise InputError(_("{path} has code that is too long or too deeply nested to be read.", path=path)) from None


def _imported(document: Data, path: Path, name: str) -> Imported:
    source = read_source(document, str(path))
    stored = block_of(source.metadata, AUTHOR_KEY, source.name)
    text = stored["yaml"] if isinstance(stored.get("yaml"), str) else None
    base = parse_lesson(text, _("{path}, the YAML in its metadata", path=path)) if text else None
    if not any(cell.text.strip() for cell in source.cells):
        raise InputError(_("{path} is empty. Start a section with a heading, such as `## First steps`.", path=path))
    kind: Format = (
        "author" if stored else "nbgrader" if is_nbgrader(source) else "otter" if is_otter(source) else "author"
    )
    if kind == "nbgrader":
        reading = read_nbgrader(source, name)
    elif kind == "otter":
        reading = read_otter(source, name, path.parent)
    else:
        reading = read_author(source, name, base)
    if base:
        reading.lesson = _with_unedited(reading.lesson, base, source)
    lesson = with_assets(reading, source, path.parent, base)
    imports = {module for text in lesson_sources(lesson) for module in imported_modules(text)}
    if kind != "author" and (lesson.meta.packages or imports & {"time", "timeit", "multiprocessing"}):
        for task in lesson.tasks():
            task.check.timeout_seconds = LIBRARY_SECONDS if task.automatic else None
    if not base and not any(lesson.tasks()):
        source.notes.append(_("No exercise was found. Put a solution between ### BEGIN SOLUTION and ### END SOLUTION."))
    yaml, in_place = revised_yaml(text, base, lesson) if text and base else (lesson_yaml(lesson), True)
    if not in_place:
        source.notes.append(_("Some YAML comments had no place left, and are now at the end of the file."))
    lesson = parse_lesson(yaml, source.name).located(path.resolve())
    return Imported(kind, lesson, yaml, text, list(dict.fromkeys(source.notes)), _sections(reading), _roles(reading))


def _with_unedited(now: Lesson, base: Lesson, source: Source) -> Lesson:
    """Cells cannot show every lesson exactly. Where they read as they did when built, the lesson's own values stand."""
    unedited = read_author(read_source(author_notebook(base, "-"), source.name), base.meta.id, base).lesson
    data, seen, exact = map(plain_data, (now, unedited, base))
    _keep(data, seen, exact, _SHOWN_AT_THE_TOP)
    for kind in ("sections", "review"):
        seen_cards, exact_cards = ({card["id"]: card for card in lesson.get(kind, [])} for lesson in (seen, exact))
        for card in data.get(kind, []):
            if card["id"] in seen_cards and card["id"] in exact_cards:
                _keep(card, seen_cards[card["id"]], exact_cards[card["id"]], _SHOWN_IN_A_CARD)
    return validate_data(Lesson, data, source.name)


def _keep(data: Data, seen: Data, exact: Data, groups: tuple[tuple[str, ...], ...]) -> None:
    def value(card: Data, path: str) -> object:
        outer, _dot, key = path.rpartition(".")
        return (card.get(outer, {}) if outer else card).get(key)

    for group in groups:
        if all(same_data(value(data, path), value(seen, path)) for path in group):
            for path in group:
                outer, _dot, key = path.rpartition(".")
                if value(data, path) != value(exact, path):
                    (data.setdefault(outer, {}) if outer else data)[key] = value(exact, path)


def _sections(reading: Reading) -> dict[str, SectionCells]:
    sections = {}
    for name, draft in zip(reading.ids, reading.outline.drafts, strict=True):
        ids = list(dict.fromkeys(cell.id for cell in draft.cells))
        answers = [reply.cell.id for reply in draft.question.replies] if draft.question else []
        sections[name] = SectionCells(ids, (answers or ids)[0])
    return sections


def _roles(reading: Reading) -> dict[str, CellRole]:
    shape = reading.outline
    roles: dict[str, CellRole] = {block.cell.id: "title" for block in [shape.title, *shape.intro] if block}
    roles |= {shape.setup.cell.id: "setup"} if shape.setup else {}
    for draft in shape.drafts:
        roles |= {cell.id: "tests" for cell in (draft.question.tests if draft.question else ())}
        for block in draft.blocks:
            if isinstance(block, Reply):
                roles[block.cell.id] = "solution"
            else:
                roles.setdefault(block.cell.id, "snippet" if isinstance(block, Code) else "prose")
    return roles
