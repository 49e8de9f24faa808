"""A lesson as an author notebook, which runs from top to bottom and reads back as the same lesson."""

import base64
import mimetypes
import re
from collections.abc import Iterator
from itertools import takewhile

from codaro_jupyter.authoring import markers
from codaro_jupyter.authoring.author_reading import AUTHOR_KEY, STUB, YOUR_TURN
from codaro_jupyter.authoring.author_tests import defused, has_asserts, option_lines, says_it_tests, write_check
from codaro_jupyter.authoring.outline import Heading, prose
from codaro_jupyter.authoring.source import Data, SourceCell, image_name
from codaro_jupyter.authoring.yaml_text import lesson_yaml, plain_data
from codaro_jupyter.checks.syntax import indent_of, same_code
from codaro_jupyter.curriculum.cells import Cell
from codaro_jupyter.curriculum.model import AnswerCell, FileRef, Lesson, Passage, Review, Section
from codaro_jupyter.curriculum.notebook import cell_id, nbformat_cell, nbformat_document, section_prose
from codaro_jupyter.i18n import _, speaking

_Piece = tuple[str, str, Data]
"""A cell's type, source and settings."""


def author_notebook(lesson: Lesson, yaml: str | None = None) -> Data:
    """`yaml` is the text that the lesson was read from. The notebook carries it, so that its comments come back."""
    cards: list[Section | Review] = [*lesson.sections, *lesson.review]
    top = [_markdown(lesson.intro.direction, heading=f"# {_one_line(lesson.meta.title)}"), *_code(lesson.setup)]
    groups = [(None, top), *((card.id, list(_card(card))) for card in cards)]
    document = nbformat_document([], None)
    for section, found in groups:
        for number, (kind, source, settings) in enumerate(found):
            name = cell_id(lesson.meta.id, section, f"author{number}")
            cell = nbformat_cell(Cell.model_validate({"id": name, "type": kind, "source": source}))
            cell["metadata"] |= {AUTHOR_KEY: settings} if settings else {}
            document["cells"].append(_with_images(cell, lesson) if kind == "markdown" else cell)
    meta, intro = plain_data(lesson.meta), plain_data(lesson.intro)
    intro.pop("direction", None)
    del document["metadata"]["codaro"]
    document["metadata"][AUTHOR_KEY] = {"format": 1, "meta": meta, "intro": intro, "yaml": yaml or lesson_yaml(lesson)}
    return document


def starter_notebook(lesson_id: str, title: str) -> Data:
    """One small sound exercise, to be written over."""
    section = {
        "id": "first-exercise",
        "title": _("Double a number"),
        "explanation": _("Explain one idea here. Each heading starts a new section."),
        "exercise": {
            "prompt": _("Write `double(n)`, which returns twice `n`."),
            "starterCode": "def double(n):\n    ...",
            "solution": "def double(n):\n    return 2 * n",
        },
        "check": {
            "type": "asserts",
            "code": "assert double(3) == 6",
            "tests": [{"code": "assert double(-5) == -10", "hidden": True}],
        },
    }
    intro = {"direction": _("Say here what the learner will be able to do.")}
    document = author_notebook(
        Lesson.model_validate({"meta": {"id": lesson_id, "title": title}, "intro": intro, "sections": [section]})
    )
    # With no YAML behind it, the sections take their ids from the headings that the author gives them.
    del document["metadata"][AUTHOR_KEY]["yaml"]
    for cell in document["cells"]:
        cell["metadata"].pop(AUTHOR_KEY, None)
        # An empty line of options only parts one test from the next, and would puzzle a new author.
        cell["source"] = cell["source"].replace("#| - {}\n", "")
    return document


def _one_line(title: str) -> str:
    return " ".join(title.split())


def _markdown(*parts: str, heading: str = "") -> _Piece:
    """A cell whose own text has headings or markers says so, or it would be cut at them."""
    text = "\n\n".join(part.strip("\n") for part in (heading, *parts) if part.strip())
    found = [b.text for b in prose(SourceCell("", "", "markdown", text), text) if isinstance(b, Heading)]
    as_it_looks = found == [part for part in (heading, *parts) if part and part in (heading, YOUR_TURN)]
    if (
        as_it_looks
        and not markers.has_marker(text, markers.SOLUTION)
        and not re.search(r"(?m)^\W+\n+#### Your turn", text)
    ):
        return "markdown", text, {}
    return "markdown", text, {"role": "heading" if heading else "prose"}


def _code(code: str) -> Iterator[_Piece]:
    misleads = has_asserts(code) or says_it_tests(code) or "solution" in code.lower()
    if code.strip():
        yield "code", code.strip("\n"), {"role": "snippet"} if misleads else {}


def _card(card: Section | Review) -> Iterator[_Piece]:
    given = plain_data(card)
    settings: Data = {key: given[key] for key in ("id", "outcomes", "outcome") if key in given}
    flow: list[str | _Piece] = []
    if isinstance(card, Section):
        with speaking("en"):  # The labels are how the parts are told apart again.
            flow += [section_prose(card), *_code(card.snippet), *_passages(card.examples)]
    else:
        settings["review"] = True
    if card.exercise and card.check:
        flow += [YOUR_TURN, card.exercise.prompt]
        own = given["exercise"]
        for part, answer in enumerate(card.exercise.cells):
            options = {key: own[key] for key in ("predict", "difficulty") if key in own and not part}
            flow += [answer.prompt if part else "", _answer(answer, options), *_passages(answer.after)]
        flow.append(("code", write_check(card.check, card.exercise), {}))
        settings |= {
            key: own[key]
            for key in ("hints", "points", *(() if card.exercise.cells else ("predict", "difficulty")))
            if key in own
        }
    cells = list(_cells(flow, f"## {_one_line(card.title or 'Review')}"))
    homes = [cell for cell in cells if not cell[2].get("role") and markers.has_marker(cell[1], markers.SOLUTION)]
    (homes or cells)[0][2].update(settings)
    return iter(cells)


def _passages(passages: list[Passage]) -> list[str | _Piece]:
    flow: list[str | _Piece] = []
    for passage in passages:
        flow += [passage.text, *_code(passage.code)]
    return flow


def _cells(flow: list[str | _Piece], heading: str) -> Iterator[_Piece]:
    """Prose that has no code between goes in one cell."""
    texts: list[str] = []
    for part in [*flow, None]:
        if isinstance(part, str):
            texts.append(part)
            continue
        if heading or any(text.strip() for text in texts):
            yield _markdown(*texts, heading=heading)
        texts, heading = [], ""
        if part:
            yield part


def _answer(answer: AnswerCell, options: Data) -> _Piece:
    options |= {"seed": answer.seed} if answer.seed else {}
    solution, starter = (defused(text).strip("\n") for text in (answer.solution, answer.starter_code))
    text = _marked(solution.split("\n"), starter.split("\n"), share=True)
    if not answer.markdown and not same_code(
        text, solution
    ):  # A marker has fallen inside a string or a continued line.
        text = _marked(solution.split("\n"), starter.split("\n"), share=False)
    # A cell magic must be the first line.
    lines = [text, *option_lines(options)] if text.startswith("%%") else [*option_lines(options), text]
    return "markdown" if answer.markdown else "code", "\n".join(lines), {}


def _in_common(one: list[str], other: list[str]) -> int:
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False))))


def _marked(solution: list[str], starter: list[str], *, share: bool) -> str:
    start = _in_common(solution, starter) if share else 0
    end = _in_common(solution[start:][::-1], starter[start:][::-1]) if share else 0
    own, stub = solution[start : len(solution) - end], starter[start : len(starter) - end]
    indent = indent_of(next((line for line in [*stub, *own] if line.strip()), ""))
    lines = [*solution[:start], f"{indent}### BEGIN {markers.SOLUTION}", *own, f"{indent}### END {markers.SOLUTION}"]
    if stub != [indent + STUB]:
        commented = [defused(f"# {line}") if line else "#" for line in stub]
        lines += [f"{indent}### BEGIN {markers.STARTER}", *commented, f"{indent}### END {markers.STARTER}"]
    return "\n".join([*lines, *solution[len(solution) - end :]])


def _with_images(cell: Data, lesson: Lesson) -> Data:
    """An image that came from an attachment is one again, so that the notebook shows it wherever it is copied to."""
    for name, file in lesson.files.items():
        link, kind = name.removeprefix("images/"), mimetypes.guess_type(name)[0] or ""
        if isinstance(file, FileRef) and file.base64 and name in cell["source"]:
            content = base64.b64decode(file.base64)
            if image_name(link, kind, content) == name:
                cell["source"] = cell["source"].replace(name, f"attachment:{link}")
                cell.setdefault("attachments", {})[link] = {kind: base64.b64encode(content).decode()}
    return cell
