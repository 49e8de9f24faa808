"""What a notebook needs beside it: the files that it names and the packages that it imports."""

import ast
import base64
import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from codaro_jupyter.authoring.foreign import Reading
from codaro_jupyter.authoring.source import Source
from codaro_jupyter.checks.program import MAX_OWN_BYTES, MAX_OWN_FILES, files_named, lesson_sources, slow_modules
from codaro_jupyter.checks.syntax import imported_modules, required_imports, string_literals, syntax_tree
from codaro_jupyter.curriculum.model import FileRef, Lesson
from codaro_jupyter.curriculum.notebook import lesson_cells
from codaro_jupyter.i18n import _
from codaro_jupyter.workspace.packages import needed_packages

_LINK = re.compile(r"""\]\(<?([^)>\s]+)|\b(?:src|href)\s*=\s*["']([^"']+)""")
_WRITERS = re.compile(r"to_\w+|save\w*|write_(csv|parquet|image)|imsave")
_READERS = re.compile(r"read_\w+|load\w*|open|genfromtxt|imread")
_NOT_TO_INSTALL = ("google", "ipykernel", "ipython", "nbgrader", "nose", "otter-grader")

# nose does not run on Python 3.12 and later, and older nbgrader tests lean on its helpers.
_NOSE = {
    "nose/__init__.py": "from nose import tools\n",
    "nose/tools.py": '''"""unittest's assertions under the names that nose gave them."""

import functools
import re
import unittest

_case = unittest.TestCase()
for _name in dir(_case):
    if re.fullmatch("assert[A-Za-z]+", _name):
        globals()[re.sub("[A-Z]", lambda letter: "_" + letter[0].lower(), _name)] = getattr(_case, _name)
eq_ = assert_equals = _case.assertEqual
ok_ = _case.assertTrue
assert_not_equals = _case.assertNotEqual
assert_almost_equals = _case.assertAlmostEqual
assert_not_almost_equals = _case.assertNotAlmostEqual
assert_raises_regexp = _case.assertRaisesRegex
assert_regexp_matches = _case.assertRegex
assert_items_equal = _case.assertCountEqual


def raises(*errors):
    return lambda test: functools.partial(_case.assertRaises, errors, test)
''',
}


def with_assets(reading: Reading, source: Source, folder: Path, before: Lesson | None = None) -> Lesson:
    """`before` is the lesson that the notebook was built from. What it did without is not looked for again."""
    lesson = reading.lesson
    known = {*lesson_sources(before), *_links(before)} if before else set()
    code = [text for text in lesson_sources(lesson) if text not in known]
    links = [link for link in _links(lesson) if link not in known and link not in source.images]
    finder = _Finder(folder.resolve(), source.notes, dict(lesson.files), set(reading.unwanted))
    for name, hidden in reading.wanted.items():
        finder.add(name, expected=True, hidden=hidden)
    for link in links:
        finder.add(link, expected=True)
    code += finder.add_named_in(code)
    files = finder.files
    for name, content in source.images.items():
        seen = any(name in cell.source for cell in lesson_cells(lesson))
        files.setdefault(name, FileRef(base64=base64.b64encode(content).decode(), hidden=not seen))
    if any("nose" in {name.partition(".")[0] for name in imported_modules(text)} for text in code):
        files = _NOSE | files
    own = {Path(name).stem for name in [*finder.skipped, *(name for name in files if name.endswith(".py"))]}
    added = _packages(lesson.meta.packages, code, folder, own)
    well_known = needed_packages([], [f"import {module}" for module in slow_modules(code)], folder)
    if unsure := [name for name in added if name not in [*well_known, "matplotlib"]]:
        source.notes.append(
            _(
                "Taken to be packages, from the imports: {names}. If one is your own module, put it beside the notebook.",
                names=", ".join(unsure),
            )
        )
    meta = lesson.meta.model_copy(update={"packages": lesson.meta.packages + added})
    return lesson.model_copy(update={"meta": meta, "files": files})


def _packages(declared: list[str], code: list[str], folder: Path, own: set[str]) -> list[str]:
    # pandas draws with matplotlib, and does not bring it along.
    drawing = ["import matplotlib"] if "matplotlib.pyplot" in slow_modules(code) else []
    modules = {
        module for text in code for module in required_imports(text) | (imported_modules(text) & slow_modules([text]))
    }
    needed = needed_packages(
        declared, [*(f"import {module.partition('.')[0]}" for module in modules), *drawing], folder
    )
    return [name for name in needed if name not in {*declared, *own} and name.lower() not in _NOT_TO_INSTALL]


def _links(lesson: Lesson) -> Iterator[str]:
    for cell in lesson_cells(lesson, solved=True):
        prose = (
            re.sub(r"```.*?```|`[^`\n]*`|\$[^$]*\$", "", cell.source, flags=re.DOTALL)
            if cell.type == "markdown"
            else ""
        )
        for found in _LINK.finditer(prose):
            if re.fullmatch(r"[^:#]+\.\w+", link := found[1] or found[2]):
                yield unquote(link).removeprefix("./")


class _Finder:
    def __init__(self, root: Path, notes: list[str], files: dict[str, FileRef | str], skipped: set[str]) -> None:
        self.root, self.notes, self.files, self.skipped = root, notes, files, skipped
        self.room = MAX_OWN_BYTES

    def add(self, name: str, *, expected: bool = False, hidden: bool = False) -> list[Path]:
        if name in self.skipped or name in self.files:
            return []
        found = [path for path in files_named(self.root, name) if path.suffix not in (".ipynb", ".pyc")]
        if expected and not found:
            self.notes.append(_("{name} is not beside the notebook, so the lesson does not have it.", name=name))
        added = []
        for path in found:
            relative = path.relative_to(self.root).as_posix()
            if relative in self.files or relative in self.skipped:
                continue
            if path.stat().st_size > self.room or len(self.files) >= MAX_OWN_FILES:
                self.notes.append(_("{name} was left out: the lesson's files are too many or too large.", name=name))
                break
            self.room -= path.stat().st_size
            self.files[relative] = FileRef(path=relative, hidden=hidden)
            added.append(path)
        return added

    def add_named_in(self, code: list[str]) -> list[str]:
        """Returns the source of the local modules among them."""
        used = [use for text in code for use in _file_arguments(text)]
        # What the code writes before it reads is left from the author's own run, and may be the answer itself.
        self.skipped |= {name for name, writes in dict(reversed(used)).items() if writes}
        read = {name for name, writes in used if not writes and re.fullmatch(r"[^:\n]+\.\w{1,8}", name)}
        modules, pending = [], list(code)
        while pending:
            text = pending.pop(0)
            imported = {name.partition(".")[0] for name in imported_modules(text)}
            words = {word for line in text.split("\n") if line.lstrip().startswith(("!", "%")) for word in line.split()}
            for name in sorted(
                string_literals(text) | _patterns(text) | words | imported | {f"{module}.py" for module in imported}
            ):
                added = self.add(name, expected=name in read)
                found = [path.read_text("utf-8", "replace") for path in added if path.suffix == ".py"]
                modules += found
                pending += found
        return modules


def _patterns(source: str) -> set[str]:
    """For file names that the code puts together, as in `f"data/{year}.csv"`."""

    def pattern(node: ast.AST) -> str:
        match node:
            case ast.Constant(value=str(text)):
                return re.sub(r"\{[^{}]*\}|%\d*[sd]", "*", text)
            case ast.JoinedStr(values=parts):
                return "".join(map(pattern, parts))
            case ast.BinOp(op=ast.Add()):
                return pattern(node.left) + pattern(node.right)
        return "*"

    found = {re.sub(r"\*+", "*", pattern(node)) for node in ast.walk(syntax_tree(source) or ast.Pass())}
    return {name for name in found if re.search(r"\*\.(?!py$|ya?ml$)\w{1,8}$", name)}


def _file_arguments(source: str) -> Iterator[tuple[str, bool]]:
    """The names that are given to a call that reads or writes a file, and whether it writes."""
    if written := re.match(r"\s*%%(?:write)?file +(?:-a +)?['\"]?([^'\"\n]+)", source):
        yield written[1].strip(), True
    calls = [node for node in ast.walk(syntax_tree(source) or ast.Pass()) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: call.lineno):
        match call:
            case ast.Call(
                func=ast.Name(id=name) | ast.Attribute(attr=name), args=[ast.Constant(value=str(file)), *more]
            ):
                modes = [*more[:1], *(keyword.value for keyword in call.keywords if keyword.arg == "mode")]
                creates = name == "open" and any(
                    isinstance(m, ast.Constant) and set("wx") & set(str(m.value)) for m in modes
                )
                if creates or _WRITERS.fullmatch(name):
                    yield file, True
                elif _READERS.fullmatch(name):
                    yield file, False
