"""A hint may lead up to the answer, but must not be it."""

import re
import textwrap
from collections.abc import Iterator

from codaro_jupyter.checks.checker import Checker
from codaro_jupyter.checks.flow import flow
from codaro_jupyter.checks.syntax import same_code, syntax_tree
from codaro_jupyter.curriculum.model import Lesson, Task

MAX_TRIES = 6

_CODE = re.compile(r"```[^\n`]*\n(.*?)```|`([^`]+)`", re.DOTALL)
_BLANK = re.compile(r"(?<![\w.])(?:\.\.\.|_{3,}|pass)(?![\w.])")


def gives_away(hint: str, lesson: Lesson, task: Task, checker: Checker) -> bool:
    """It has every line that the learner must write, or code that passes the check when pasted in."""
    cells = task.exercise.cells
    given = {_squeezed(line) for cell in cells for line in cell.starter_code.splitlines()}
    written = [_squeezed(line.partition("  #")[0]) for cell in cells for line in cell.solution.splitlines()]
    to_write = [line for line in written if line not in given and line and not line.startswith("#")]
    if to_write and all(re.search(rf"(?<!\w){re.escape(line)}(?!\w)", _squeezed(hint)) for line in to_write):
        return True
    if len(cells) != 1 or task.check.type in ("noError", "unchecked"):
        return False
    starter = cells[0].starter_code
    answers = [
        code for code in dict.fromkeys(_pasted(hint, starter)) if syntax_tree(code) and not same_code(code, starter)
    ]
    return any(checker.try_answer(lesson, task.id, code, seconds=1).verdict == "pass" for code in answers[:MAX_TRIES])


def _squeezed(text: str) -> str:
    return " ".join(text.replace('"', "'").split())


def _pasted(hint: str, starter: str) -> Iterator[str]:
    """The answers that someone gets by copying the hint's code, with no thought."""
    pieces = [block or span for block, span in _CODE.findall(hint)] or [hint, hint.partition(":")[2]]
    for piece in pieces:
        code = textwrap.dedent(piece).strip()
        # To IPython, any question is a request for help.
        if re.fullmatch(r"[A-Za-z_][\w.]*|.*[?!.]|", code, re.DOTALL) or not syntax_tree(code):
            continue
        if flow(code).binds or "print(" in code:
            yield f"{starter}\n{code}" if syntax_tree(starter) else code
        if len(blanks := list(_BLANK.finditer(starter))) == 1:
            before, after = starter[: blanks[0].start()], starter[blanks[0].end() :]
            indent = re.sub(r"\S.*", "", before.rpartition("\n")[2])
            yield before + code.replace("\n", "\n" + indent) + after
            if indent and before.endswith("\n" + indent):
                yield f"{before}return {code}{after}"
