"""Read an otter source notebook."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from codaro_jupyter.authoring import markers, otter_old
from codaro_jupyter.authoring.foreign import Reading, check_of, foreign_reading
from codaro_jupyter.authoring.otter_tests import Config, config_of, read_test, shared_points
from codaro_jupyter.authoring.outline import Block, Code, PromptStart, Question, Reply, Text, plain, prose
from codaro_jupyter.authoring.source import Data, Source, SourceCell
from codaro_jupyter.checks.released import strip_otter
from codaro_jupyter.checks.syntax import imported_modules, indent_of
from codaro_jupyter.curriculum.fields import Many, Name, Points
from codaro_jupyter.curriculum.fields import Text as Words
from codaro_jupyter.curriculum.model import Origin
from codaro_jupyter.curriculum.yaml_files import parse_yaml, validate_data
from codaro_jupyter.i18n import _
from codaro_jupyter.paths import inside, read_bytes

TEXT_STUB = "_Type your answer here, replacing this text._"

_BOUNDARY = re.compile(r"\s*#\s+(begin|end)\s+(question|prompt|solution|tests)", re.IGNORECASE)
_ASSIGNMENT = re.compile(r"\s*#\s+assignment\s+config", re.IGNORECASE)
_FENCED = re.compile(r"^[ \t]*```otter[ \t]*\n(.*?)^[ \t]*```[ \t]*$", re.DOTALL | re.MULTILINE)
_IGNORED_CELL = re.compile(r"##\s*ignore\s*##|#\s*ignore", re.IGNORECASE)
_TARGET = re.compile(r"\s*+(?:[\w.]++(?:\[.*?\])*(?:,\s*+)?)+\s*=(?!=)")
_SOLUTION_LINE = re.compile(r"# ?SOLUTION( NO PROMPT\s*$)?")


class _Seed(Config):
    variable: str | None = None
    autograder_value: int | None = None
    student_value: int | None = None


class _Generate(Config):
    seed: int | None = None
    seed_variable: str | None = None


class _Tests(Config):
    ok_format: bool = True


class _Assignment(Config):
    name: Name | None = None
    config_file: str | None = None
    files: Many[Words] = []
    autograder_files: Many[Words] = []
    student_files: Many[Words] = []
    seed: _Seed | int | None = None
    generate: _Generate | bool = False
    tests: _Tests | bool = False

    @property
    def functions(self) -> bool:
        return isinstance(self.tests, _Tests) and not self.tests.ok_format


class _Question(Config):
    name: Name
    manual: bool = False
    points: Points | list[Points] | dict[str, Points] | None = None
    all_or_nothing: bool = False
    check_cell: bool = True


@dataclass
class _Open:
    """A question's cells, each with the block that it is in."""

    start: SourceCell
    cells: list[tuple[str, SourceCell]] = field(default_factory=list)


def _cells(source: Source) -> Iterator[SourceCell]:
    """With each `otter` fence as the raw cell that it stands for."""
    for cell in source.cells:
        pieces = _FENCED.split(cell.text) if cell.type == "markdown" else [cell.text]
        for n, piece in enumerate(pieces):
            if piece.strip() or len(pieces) == 1:
                yield replace(cell, text=piece, type="raw" if n % 2 else cell.type) if len(pieces) > 1 else cell


def is_otter(source: Source) -> bool:
    return otter_old.is_old(source.cells) or _has_blocks(list(_cells(source)))


def _has_blocks(cells: list[SourceCell]) -> bool:
    return any(cell.type == "raw" and (_BOUNDARY.match(cell.text) or _ASSIGNMENT.match(cell.text)) for cell in cells)


def read_otter(source: Source, lesson_id: str, folder: Path) -> Reading:
    cells = list(_cells(source))
    if not _has_blocks(cells):
        cells = list(otter_old.in_blocks(cells, source.notes))
    configs = [cell for cell in cells if cell.type == "raw" and _ASSIGNMENT.match(cell.text)]
    assignment = _assignment(configs, source, folder)
    reader = _Reader(source, assignment)
    blocks: list[Block] = []
    for part in _grouped([cell for cell in cells if cell not in configs], source):
        blocks += reader.question(part) if isinstance(part, _Open) else reader.outside(part)
    has_outputs = any(cell.outputs for block in blocks if isinstance(block, Question) for cell in block.tests)
    origin = Origin(tool="otter", seed=_seed(assignment, cells), doctests=has_outputs and not assignment.functions)
    reading = foreign_reading(source, blocks, origin, assignment.name or lesson_id)
    reading.wanted = dict.fromkeys(assignment.autograder_files, True) | dict.fromkeys(assignment.files, False)
    reading.unwanted = assignment.student_files
    return reading


def _assignment(cells: list[SourceCell], source: Source, folder: Path) -> _Assignment:
    data: Data = {}
    for cell in cells:
        given = validate_data(_Assignment, config_of(cell, cell.text), cell.place)
        layers = [given]
        if given.config_file:
            path = inside(folder, given.config_file)
            layers.insert(0, validate_data(_Assignment, parse_yaml(read_bytes(path), str(path)), str(path)))
        for layer in layers:
            data |= layer.model_dump(exclude_unset=True)
    assignment = _Assignment.model_validate(data)
    unused = list(assignment.model_extra or ())
    if isinstance(assignment.generate, _Generate):
        unused += [f"generate.{name}" for name in assignment.generate.model_extra or ()]
    if unused:
        source.notes.append(_("These assignment settings are not used: {names}.", names=", ".join(unused)))
    return assignment


def _seed(assignment: _Assignment, cells: list[SourceCell]) -> str:
    generate = assignment.generate if isinstance(assignment.generate, _Generate) else _Generate()
    seed = assignment.seed if isinstance(assignment.seed, _Seed) else _Seed(autograder_value=assignment.seed)
    variable = seed.variable or generate.seed_variable
    value = generate.seed if seed.autograder_value is None else seed.autograder_value
    if value is None:
        return ""
    if variable:
        return f"{variable} = {value}"
    # Most libraries that draw random numbers take them from numpy, whether or not the notebook names it.
    imported = {name.partition(".")[0] for cell in cells if cell.type == "code" for name in imported_modules(cell.text)}
    with_numpy = imported & {"datascience", "numpy", "pandas", "scipy", "seaborn", "sklearn", "statsmodels"}
    return f"__import__('random').seed({value})" + (f"\n__import__('numpy').random.seed({value})" if with_numpy else "")


def _grouped(cells: list[SourceCell], source: Source) -> Iterator[SourceCell | _Open]:
    opened: list[str] = []
    question = None
    for cell in cells:
        if _IGNORED_CELL.match(cell.text):
            source.notes.append(cell.says(_("Left out, as its first line asks.")))
        elif not (boundary := cell.type == "raw" and _BOUNDARY.match(cell.text)):
            cell = replace(cell, text=text) if (text := _without_ignored(cell)) != cell.text else cell
            if question:
                question.cells.append((opened[-1], cell))
            else:
                yield cell
        elif (kind := boundary[2].lower()) and boundary[1].lower() == "begin" and len(opened) == (kind != "question"):
            opened.append(kind)
            question = question or _Open(cell)
        elif boundary[1].lower() == "end" and opened[-1:] == [kind]:
            opened.pop()
            if question and not opened:
                yield question
                question = None
        else:
            raise cell.error(
                _("{marker} is out of place. Look for a missing BEGIN or END above it.", marker=boundary[0].strip())
            )
    if question:
        raise markers.unpaired(question.start, "QUESTION", "BEGIN")


def _without_ignored(cell: SourceCell) -> str:
    if "IGNORE" not in cell.text:
        return cell.text
    kept = markers.joined(markers.regions(cell, cell.text, "IGNORE"), "").split("\n")
    return "\n".join(line for line in kept if not line.rstrip().endswith("# IGNORE"))


@dataclass
class _Reader:
    source: Source
    assignment: _Assignment
    names: set[str] = field(default_factory=set)

    def outside(self, cell: SourceCell) -> Iterator[Block]:
        for block in self._blocks(cell):
            if isinstance(block, Reply):
                self.source.notes.append(
                    cell.says(_("This solution is in no question, so it has no check and no points."))
                )
                yield Question([block], exercise={"points": 0}, check={"type": "unchecked"})
            else:
                yield block

    def _blocks(self, cell: SourceCell) -> Iterator[Text | Code | Reply]:
        if cell.type != "code":
            yield from prose(cell, cell.text)
            return
        text = strip_otter(cell.text)[0]
        if "otter.include_plugin" in text or text != cell.text:
            self.source.notes.append(cell.says(_("Calls to otter and its plugins do not carry over.")))
        starter, solution, seed = _split_solution(cell, text)
        if starter != "\n".join(line for line in solution.split("\n") if not line.rstrip().endswith("# SEED")).strip(
            "\n"
        ):
            yield Reply(cell, {"starterCode": self._seeded(starter), "solution": solution, "seed": seed})
        elif solution.strip():
            yield Code(cell, self._seeded(solution))

    def _seeded(self, code: str) -> str:
        """Learners get another seed than the tests use."""
        seed = self.assignment.seed
        if not (isinstance(seed, _Seed) and seed.variable and seed.student_value is not None):
            return code
        return re.sub(rf"(?m)^([ \t]*{re.escape(seed.variable)})\s*=(?!=).*$", rf"\1 = {seed.student_value}", code)

    def question(self, found: _Open) -> Iterator[Block]:
        config = validate_data(_Question, config_of(found.start, found.start.text), found.start.place)
        if config.name in self.names:
            raise found.start.error(_("Two questions have the name {name}. Each needs its own.", name=config.name))
        self.names.add(config.name)
        if unused := sorted(config.model_extra or ()):
            self.source.notes.append(
                found.start.says(_("These question settings are not used: {names}.", names=", ".join(unused)))
            )
        question = Question(id=config.name, title=config.name, names=[config.name])
        question.tests = [cell for block, cell in found.cells if block == "tests" and cell.text.strip()]
        self._grade(question, config, found.start)
        blocks = self._question_blocks(found, config, question)
        start = next((n for n, block in enumerate(blocks) if isinstance(block, Reply)), len(blocks))
        lead = [block for block in blocks[:start] if not isinstance(block, Reply)]
        if lead and isinstance(lead[0], Text) and (label := re.match(r"\*\*([^*\n]{1,60}?)[.:]?\*\*", lead[0].text)):
            question.title = label[1]
        question.blocks = blocks[start:]
        yield from (PromptStart(found.start, ""), *lead, question)

    def _question_blocks(self, found: _Open, config: _Question, question: Question) -> list[Text | Code | Reply]:
        blocks: list[Text | Code | Reply] = []
        written: Reply | None = None
        for kind, cell in found.cells:
            is_text = cell.type != "code" and "otter_include" not in (cell.metadata.get("tags") or ())
            if kind == "tests":
                continue
            if is_text and kind == "prompt" and question.tests:
                blocks += plain(cell, cell.text)
            elif is_text and kind == "prompt":
                blocks.append(written := Reply(cell, {"markdown": True, "starterCode": cell.text, "solution": ""}))
            elif is_text and kind == "solution":
                prompted = any(other == "prompt" for other, _cell in found.cells)
                if not written and config.manual and not (prompted or question.tests):
                    blocks.append(written := Reply(cell, {"markdown": True, "starterCode": TEXT_STUB, "solution": ""}))
                if written or not question.tests:
                    holder, key = (written.fields, "solution") if written else (question.check, "rubric")
                    holder[key] = f"{holder.get(key, '')}\n\n{cell.text}".strip()
                else:
                    self.source.notes.append(cell.says(_("Prose in the solution of a tested question was left out.")))
            elif kind == "prompt" and cell.type == "code":
                blocks.append(Reply(cell, {"starterCode": cell.text, "solution": cell.text}))
            else:
                blocks += self._blocks(cell)
        return blocks

    def _grade(self, question: Question, config: _Question, start: SourceCell) -> None:
        if not question.tests:
            question.exercise = {"points": config.points if isinstance(config.points, float) else 0}
            question.check = {"type": "unchecked", "manual": config.manual}
            if not config.manual:
                self.source.notes.append(start.says(_("{name} has no tests, so it is not checked.", name=config.name)))
            return
        if config.manual:
            self.source.notes.append(
                start.says(_("{name} is manual but has tests, so the tests give its points.", name=config.name))
            )
        if other := next((cell for cell in question.tests if cell.type != "code"), None):
            raise other.error(_("A test must be a code cell."))
        tests = [read_test(cell, self.source.notes, functions=self.assignment.functions) for cell in question.tests]
        shares = shared_points(start, config.points, [test["points"] for test in tests])
        for test, points in zip(tests, shares, strict=True):
            test["points"] = None if config.all_or_nothing else round(points, 9)
        question.exercise = {"points": round(sum(shares), 6)}
        question.check = check_of(tests)


def _split_solution(cell: SourceCell, text: str) -> tuple[str, str, str]:
    """The starter, the solution, and the lines that seed it."""
    starter, solution, seeds = [], [], []
    in_solution = quoted_prompt = False
    for line in text.split("\n"):
        ending = line.rstrip()
        if ending.endswith(("# BEGIN PROMPT", "# END PROMPT")):
            quoted_prompt = ending.endswith("BEGIN PROMPT") and not ending.lstrip().startswith("#")
        elif quoted_prompt:
            starter += [] if in_solution else [line]
        elif begin := re.match(r"(\s*)#+ BEGIN SOLUTION( NO PROMPT)?", line):
            if in_solution:
                break
            in_solution = True
            starter += [] if begin[2] else [f"{begin[1]}..."]
        elif ending.endswith("# END SOLUTION"):
            if not in_solution:
                raise markers.unpaired(cell, markers.SOLUTION, "END")
            in_solution = False
            solution += [code] if (code := ending.removesuffix("END SOLUTION").rstrip("# ")).strip() else []
        elif ending.endswith("# SEED"):
            seeds.append(line.strip().removesuffix("# SEED").rstrip())
            solution.append(line)
        elif marked := _SOLUTION_LINE.search(line):
            solution.append(line[: marked.start()].rstrip())
            target = _TARGET.match(line[: marked.start()])
            starter += [] if in_solution or marked[1] else [f"{target[0]} ..." if target else f"{indent_of(line)}..."]
        else:
            solution.append(line)
            starter += [] if in_solution else [line]
    if in_solution:
        raise markers.unpaired(cell, markers.SOLUTION, "BEGIN")
    return "\n".join(starter).strip("\n"), "\n".join(solution).strip("\n"), "\n".join(seeds)
