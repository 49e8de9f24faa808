"""From a notebook's run of prose, code, answers and tests to a lesson's sections. Every format goes through here."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count, groupby

from codaro_jupyter.authoring import markers
from codaro_jupyter.authoring.source import Data, SourceCell
from codaro_jupyter.checks.flow import flow
from codaro_jupyter.i18n import _
from codaro_jupyter.paths import numbered

MAX_TITLE = 200


@dataclass
class Text:
    cell: SourceCell
    text: str


@dataclass
class Heading(Text):
    title: str
    level: int


@dataclass
class PromptStart(Text):
    """What follows, up to the answer, is its prompt."""


@dataclass
class Code:
    cell: SourceCell
    code: str
    name: str | None = None
    """What the other tool calls the cell."""


@dataclass
class Reply:
    """An answer cell."""

    cell: SourceCell
    fields: Data
    name: str | None = None


@dataclass
class Tests:
    cell: SourceCell


@dataclass
class Question:
    blocks: list[Text | Code | Reply] = field(default_factory=list)
    """From its first answer cell to its tests."""
    tests: list[SourceCell] = field(default_factory=list)
    id: str | None = None
    title: str = ""
    """For when no heading gives one."""
    exercise: Data = field(default_factory=dict)
    check: Data = field(default_factory=dict)
    names: list[str] = field(default_factory=list)
    """What the other tool calls its tests."""

    @property
    def replies(self) -> list[Reply]:
        return [block for block in self.blocks if isinstance(block, Reply)]


Block = Text | Code | Question


@dataclass
class Draft:
    """A section."""

    heading: Heading | None = None
    lead: list[Text | Code] = field(default_factory=list)
    question: Question | None = None
    title: str = ""

    @property
    def blocks(self) -> list[Text | Code | Reply]:
        return [*([self.heading] if self.heading else []), *self.lead, *(self.question.blocks if self.question else [])]

    @property
    def cells(self) -> list[SourceCell]:
        return list(dict.fromkeys([*(b.cell for b in self.blocks), *(self.question.tests if self.question else [])]))


@dataclass
class Outline:
    title: Heading | None
    intro: list[Text]
    setup: Code | None
    drafts: list[Draft]


def prose(cell: SourceCell, text: str) -> Iterator[Text]:
    """Markdown, cut at its headings. A rule just above a heading goes, since a card draws its own."""
    from markdown_it import MarkdownIt

    lines, start = text.split("\n"), 0
    # Markdown also ends a line at a lone carriage return, which would put the parser's line numbers out.
    tokens = MarkdownIt().disable("inline").parse(text.replace("\r", " ")) if re.search("[#=-]", text) else []
    for n, token in enumerate(tokens):
        if token.type == "heading_open" and not token.level and token.map:
            title = " ".join(tokens[n + 1].content.split())
            if 0 < len(title) <= MAX_TITLE:
                ruled = tokens[n - 1].map if n and tokens[n - 1].type == "hr" else None
                yield from plain(cell, "\n".join(lines[start : (ruled or token.map)[0]]))
                yield Heading(cell, "\n".join(lines[token.map[0] : token.map[1]]), title, int(token.tag[1]))
                start = token.map[1]
    yield from plain(cell, "\n".join(lines[start:]))


def plain(cell: SourceCell, text: str) -> Iterator[Text]:
    if text.strip():
        yield Text(cell, text.strip("\n"))


def _interrupts(question: Question, between: list[Text | Code]) -> bool:
    """An exercise's tests run together, so code between two of them can stay only if its place makes no difference."""
    above = [flow(markers.inline_autotests(cell.text)) for cell in question.tests]
    used, bound = {name for test in above for name in test.uses}, {name for test in above for name in test.binds}
    for block in between:
        if isinstance(block, Heading):
            return True
        if isinstance(block, Code):
            found = flow(block.code)
            changed = found.binds | found.stores | (found.touches if "." in block.code else set())
            if changed & (used | bound) or found.uses & bound:
                return True
    return False


def questions(blocks: Sequence[Block | Reply | Tests]) -> list[Block]:
    """Gather answers with the tests below them."""
    gathered: list[Block] = []
    current: Question | None = None
    between: list[Text | Code] = []
    for block in blocks:
        if isinstance(block, Text | Code):
            between.append(block)
            continue
        if current is None or isinstance(block, Question):
            goes_on = False
        elif isinstance(block, Reply):
            goes_on = not current.tests and not any(isinstance(other, Heading) for other in between)
        else:
            goes_on = not current.tests or (not between or (bool(current.blocks) and not _interrupts(current, between)))
        if current and goes_on:
            current.blocks += between
        else:
            current = block if isinstance(block, Question) else Question()
            gathered += [*between, current]
        between = []
        if isinstance(block, Reply):
            current.blocks.append(block)
        elif isinstance(block, Tests):
            current.tests.append(block.cell)
        else:
            current = None
    return gathered + list(between)


def outline(blocks: list[Block]) -> Outline:
    title = _title(blocks) if blocks[1:] else None
    rest = [block for block in blocks if block is not title]
    level = _section_level(rest)
    intro: list[Text] = []
    while rest[1:] and isinstance(first := rest[0], Text) and type(first) is Text:
        if isinstance(rest[1], Question):
            break
        intro.append(first)
        del rest[0]
    setup = rest[0] if rest[1:] and isinstance(rest[0], Code) else None
    drafts = [Draft()]
    for block in rest[bool(setup) :]:
        if isinstance(block, Heading) and block.level <= level:
            drafts.append(Draft(block, title=block.title))
        elif isinstance(block, Question):
            drafts[-1].question = block
            drafts.append(Draft())
        else:
            drafts[-1].lead.append(block)
    return Outline(title, intro, setup, list(_titled(drafts)))


def _title(blocks: list[Block]) -> Heading | None:
    """The first heading, unless it is only the first of several sections."""
    marks = [block for block in blocks if isinstance(block, Heading | Question)]
    if not (marks and isinstance(first := marks[0], Heading) and first.level == 1):
        return None
    has_peers = any(isinstance(mark, Heading) and mark.level == 1 for mark in marks[1:])
    return None if has_peers and isinstance(marks[1], Question) else first


def _section_level(blocks: list[Block]) -> int:
    """The shallowest level at which each exercise has a heading to itself."""
    for level in sorted({block.level for block in blocks if isinstance(block, Heading)}):
        marks = [b for b in blocks if isinstance(b, Question) or (isinstance(b, Heading) and b.level <= level)]
        runs = [list(run) for is_question, run in groupby(marks, lambda b: isinstance(b, Question)) if is_question]
        if all(len(run) == 1 for run in runs) and not isinstance(marks[0], Question):
            return level
    return 6


def _titled(drafts: list[Draft]) -> Iterator[Draft]:
    above: Draft | None = None
    numbers = count(1)
    for draft in drafts:
        if draft.question:
            number = next(numbers)
            draft.title = draft.title or draft.question.title or _("Exercise {number}", number=number)
        elif not draft.heading:
            only_prose = all(isinstance(block, Text) for block in draft.lead)
            if only_prose and above and above.question and above.question.blocks:
                above.question.blocks += draft.lead
                continue
            if not draft.lead:
                continue
            draft.title = _("{title}, continued", title=above.title) if above else _("Introduction")
        yield (above := draft)


def paragraphs(blocks: Sequence[Text | Code]) -> str:
    return "\n\n".join(block.text for block in blocks if isinstance(block, Text) and block.text)


def _passages(blocks: Sequence[Text | Code]) -> list[Data]:
    passages: list[Data] = []
    start = 0
    for n, block in enumerate(blocks):
        if isinstance(block, Code):
            passages.append({"text": paragraphs(blocks[start:n]), "code": block.code})
            start = n + 1
    return passages + ([{"text": text}] if (text := paragraphs(blocks[start:])) else [])


def _split_prompt(blocks: list[Text | Code]) -> tuple[list[Text | Code], str]:
    """The prompt is the prose just above an answer: from where it is marked, or else its last cell."""
    start = len(blocks)
    while start and isinstance(blocks[start - 1], Text):
        start -= 1
    marked = [n for n, block in enumerate(blocks) if isinstance(block, PromptStart)]
    if marked:
        start = max(start, marked[0])
        return blocks[:start], paragraphs(blocks[start + (start == marked[0]) :])
    while blocks[start:] and blocks[start].cell is not blocks[-1].cell:
        start += 1
    return blocks[:start], paragraphs(blocks[start:])


def section_data(draft: Draft) -> Data:
    """All but the id."""
    lead, prompt = _split_prompt(draft.lead) if draft.question else (draft.lead, "")
    first, *examples = _passages(lead) or [{}]
    data = {"title": draft.title, "explanation": first.get("text"), "snippet": first.get("code"), "examples": examples}
    if not draft.question:
        return data
    cells: list[Data] = []
    between: list[Text | Code] = []
    for block in draft.question.blocks:
        if isinstance(block, Reply):
            if cells:
                between, prompt = _split_prompt(between)
                cells[-1]["after"], between = _passages(between), []
            cells.append({"prompt": prompt, **block.fields})
        else:
            between.append(block)
    if cells:
        cells[-1]["after"] = _passages(between)
    exercise = {**cells[0], "moreCells": cells[1:]} if cells else {"prompt": prompt, "answerCell": False}
    return data | {"exercise": exercise | draft.question.exercise, "check": draft.question.check}


def slug(title: str) -> str:
    return re.sub(r"[\W_]+", "-", re.sub("<.*?>", "", title).lower()).strip("-")[:60].rstrip("-")


def section_ids(drafts: list[Draft], stated: list[str | None]) -> list[str]:
    """Stated ids are kept, but for a copy's. The rest come from the titles."""
    ids: list[str] = []
    stated = [own and unicodedata.normalize("NFC", own) for own in stated]
    for draft, own in zip(drafts, stated, strict=True):
        base = own or slug(unicodedata.normalize("NFC", draft.title)) or "section"
        ids.append(next(name for name in numbered(base) if name not in ids and (name == own or name not in stated)))
    return ids
