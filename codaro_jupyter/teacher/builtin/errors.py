"""Common errors explained, from the traceback and the live variables."""

import builtins
import re

from codaro_jupyter.checks.flow import flow
from codaro_jupyter.curriculum.cells import CellError
from codaro_jupyter.i18n import N_, _
from codaro_jupyter.learner.error_meanings import meaning_of, nearest
from codaro_jupyter.markup import code_span, paragraphs
from codaro_jupyter.teacher.builtin.narration import describe
from codaro_jupyter.teacher.requests import ERROR_MESSAGES
from codaro_jupyter.workspace.observed import Variable

_BY_NAME_ALONE = {
    "NameError": N_("A name is used before it has a value. Check its spelling, and run the cell that creates it."),
    "TypeError": N_("A value is of the wrong type for what is done with it, such as text where a number is needed."),
    "ValueError": N_("A value is of the right type but cannot be used, such as `int('ten')`."),
    "KeyError": N_("A dictionary has no such key, or a table no such column."),
    "AttributeError": N_("What comes after a dot does not exist on that kind of value."),
    "ModuleNotFoundError": N_("A package is misspelt or not installed."),
}


def quoted_error(text: str) -> tuple[str, str] | None:
    """The name and the meaning of the error that a message names or pastes, if it is a common one."""
    pasted = re.findall(r"([A-Z][A-Za-z]+Error)(?:: *([ -~]*))?", text)[-1:] or [
        (name, text[found.start() :]) for name, words in ERROR_MESSAGES.items() if (found := re.search(words, text))
    ]
    for name, message in pasted:
        if meaning := meaning_of(name, message.strip()) or (name in _BY_NAME_ALONE and _(_BY_NAME_ALONE[name])):
            return name, meaning
    return None


def _place(error: CellError, source: str) -> tuple[int, str] | None:
    """The deepest line of the traceback that is in this cell."""
    lines = source.split("\n")
    quoted = re.findall(r"^-+> *(\d+) (.*)$", error.traceback, re.MULTILINE)
    found = [
        int(n) for n, text in quoted if text.strip() and text.strip() == "".join(lines[int(n) - 1 : int(n)]).strip()
    ]
    found = found or [
        int(n) for n in re.findall(r"In ?\[\d+\], line (\d+)", error.traceback)[:1] if int(n) <= len(lines)
    ]
    return (found[-1], lines[found[-1] - 1].strip()) if found else None


def _suggestion(error: CellError, source: str, variables: list[Variable], others: list[str]) -> str | None:
    quoted = re.findall(r"'([^']*)'", error.message)
    if error.name == "NameError" and quoted:
        if any(quoted[0] in flow(other).binds for other in others):
            return _(
                "Another cell creates {name}, but it has not been run. Run that one first.", name=code_span(quoted[0])
            )
        return nearest(quoted[0], [*dir(builtins), *flow(source).binds, *(variable.name for variable in variables)])
    keys = [
        key
        for variable in variables
        if variable.name in flow(source).uses | flow(source).binds
        for key in variable.keys or []
    ]
    if error.name == "KeyError":
        return nearest(error.message, keys)
    if error.name == "AttributeError" and len(quoted) == 2:
        return nearest(quoted[1], [*dir(getattr(builtins, quoted[0], None)), *(key.strip("'") for key in keys)])
    return None


def explain_error(
    error: CellError, source: str, variables: list[Variable], others: list[str], *, brief: bool = False
) -> str:
    """`others` are the notebook's other code cells. With `brief`, the error itself has been quoted already."""
    meaning = meaning_of(error.name, error.message) or _(
        "The last line of the traceback says what went wrong, and the arrow shows where."
    )
    meaning = " ".join(filter(None, [meaning, _suggestion(error, source, variables, others)]))
    if brief:
        return meaning
    what, place = code_span(f"{error.name}: {error.message}".partition("\n")[0][:300]), _place(error, source)
    if place:
        heading = _(
            "Line {line}, {code}, stopped with {error}.", line=place[0], code=code_span(place[1][:200]), error=what
        )
    else:
        heading = _("The cell stopped with {error}.", error=what)
    names = set(re.findall(r"\w+", place[1] if place else source))
    involved = [v for v in variables if v.name in names and v.type not in ("module", "function", "type")][:4]
    return paragraphs(
        heading, meaning, _("Right now:") if involved else None, "\n".join(f"- {describe(v)}" for v in involved)
    )
