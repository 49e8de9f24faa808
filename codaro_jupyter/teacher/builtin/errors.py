"""Common errors explained, from the traceback and the live variables."""

import builtins
import difflib
import re
from collections.abc import Iterable

from codaro_jupyter.checks.flow import flow
from codaro_jupyter.curriculum.cells import CellError
from codaro_jupyter.i18n import N_, _
from codaro_jupyter.markup import code_span, paragraphs
from codaro_jupyter.teacher.builtin.narration import describe
from codaro_jupyter.workspace.observed import Variable

_MEANINGS = [
    (
        r"NameError: name '(?P<a>\w+)'",
        N_(
            "Python does not know the name {a} at this point. Text needs quotes, and a variable needs a value before it is used."
        ),
    ),
    (
        r"UnboundLocalError: .*'(?P<a>\w+)'",
        N_(
            "The function assigns to {a}, which makes it local, and reads it before that. Pass it in and return it instead."
        ),
    ),
    (
        r"(AttributeError|TypeError): .*NoneType",
        N_(
            "A value here is `None`. That comes from a function with no `return`, or from a method such as `sort` or "
            "`append` that changes things in place."
        ),
    ),
    (
        r"TypeError: (can only concatenate str|unsupported operand.*'str'|can't multiply sequence|'.+' not supported .*'str')",
        N_(
            "Text and numbers do not mix. Convert one side with `int()`, `float()` or `str()`; `input()` always gives text."
        ),
    ),
    (
        r"TypeError: unsupported operand.* for (?P<a>\S+): '(?P<b>\w+)' and '(?P<c>\w+)'",
        N_("{a} does not work between the types {b} and {c}."),
    ),
    (
        r"TypeError: '(?P<a>\w+)' object is not callable",
        N_(
            "Round brackets call a function, but this value has the type {a}. Did you mean square brackets, or has a "
            "variable taken a function's name?"
        ),
    ),
    (
        r"TypeError: '(?P<a>\w+)' object is not subscriptable",
        N_("Square brackets pick an item, but a value of type {a} has no items."),
    ),
    (
        r"TypeError: '(?P<a>\w+)' object is not iterable",
        N_("A loop needs a collection, and this value has the type {a}. To count, use `range()`."),
    ),
    (
        r"TypeError: '(?P<a>\w+)' object does not support item assignment",
        N_("A value of type {a} cannot be changed. Build a new one instead."),
    ),
    (
        r"TypeError: .*indices must be integers",
        N_("A position must be a whole number. A `for` loop gives you the items themselves, not their positions."),
    ),
    (
        r"TypeError: (?P<a>[\w.]+\(\)) (missing|takes|got)",
        N_("The call does not match what {a} takes. Compare it with the `def` line; a method also takes `self`."),
    ),
    (
        r"TypeError: .*unhashable type: '(?P<a>\w+)'",
        N_("A value of type {a} can change, so it cannot be a key or a set member. A tuple can."),
    ),
    (
        r"AttributeError: .*'(?P<a>[\w.]+)'.* has no attribute '(?P<b>\w+)'",
        N_("{a} has nothing called {b}. Check the spelling, and that the value is the kind that you expect."),
    ),
    (r"IndexError", N_("That position does not exist. Positions start at 0, so the last one is the length minus 1.")),
    (
        r"KeyError: (?P<a>.{1,80})",
        N_("There is no key or column {a}. It must match exactly, capitals and spaces included."),
    ),
    (r"ZeroDivisionError", N_("Something is divided by zero. That is often the length of an empty list.")),
    (
        r"ValueError: (invalid literal for int.*|could not convert string to float): (?P<a>.{1,80})",
        N_("The text {a} cannot be read as that kind of number."),
    ),
    (
        r"ValueError: .*values to unpack",
        N_("The number of names on the left differs from the number of values on the right."),
    ),
    (
        r"ValueError: The truth value",
        N_(
            "A whole column or array is not one `True` or `False`. Use `&` and `|`, with brackets round each comparison."
        ),
    ),
    (
        r"ValueError: .*(broadcast|Length of values)",
        N_("The two sides have shapes that do not fit together. Look at each one's `shape`."),
    ),
    (
        r"ModuleNotFoundError: No module named '(?P<a>[\w.]+)'",
        N_("{a} is misspelt or not installed. Ask me to run this cell, and I will offer to install it."),
    ),
    (r"ImportError", N_("The module is there, but it has no such name. Check the spelling.")),
    (r"FileNotFoundError", N_("There is no such file. A relative name starts from the notebook's folder.")),
    (
        r"(IndentationError|TabError)",
        N_(
            "Indentation shows which lines belong together. Indent by four spaces after a colon, and keep a block's lines level."
        ),
    ),
    (r"SyntaxError: expected ':'", N_("A line that starts a block must end with a colon.")),
    (
        r"SyntaxError: .*(Maybe you meant '=='|cannot assign)",
        N_("`=` stores a value in the name on its left. To compare, use `==`."),
    ),
    (
        r"(SyntaxError: .*(never closed|unterminated|unmatched|does not match|incomplete input)|_IncompleteInputError)",
        N_("A bracket or a quote has no partner."),
    ),
    (
        r"SyntaxError",
        N_("Python cannot read this line. Look just before the `^` for a missing comma, bracket, quote or colon."),
    ),
    (
        r"RecursionError",
        N_("The function keeps calling itself. It needs a case that stops, and each call must get nearer to it."),
    ),
    (r"AssertionError", N_("An `assert` found its condition false. Print both sides to see how they differ.")),
    (
        r"KeyboardInterrupt",
        N_("The cell was interrupted. If it would not finish, look for a loop whose condition never changes."),
    ),
]


def _meaning(error: CellError) -> str:
    for pattern, sentence in _MEANINGS:
        if found := re.match(pattern, f"{error.name}: {error.message}"):
            return _(sentence, **{name: code_span(text) for name, text in found.groupdict().items()})
    return _("The last line of the traceback says what went wrong, and the arrow shows where.")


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


def _nearest(word: str, options: Iterable[str]) -> str | None:
    by_lower = {option.lower(): option for option in options if option != word}
    close = difflib.get_close_matches(word.lower(), by_lower, 1, 0.7)
    return _("Did you mean {name}?", name=code_span(by_lower[close[0]])) if close else None


def _suggestion(error: CellError, source: str, variables: list[Variable], others: list[str]) -> str | None:
    quoted = re.findall(r"'([^']*)'", error.message)
    if error.name == "NameError" and quoted:
        if any(quoted[0] in flow(other).binds for other in others):
            return _(
                "Another cell creates {name}, but it has not been run. Run that one first.", name=code_span(quoted[0])
            )
        return _nearest(quoted[0], [*dir(builtins), *flow(source).binds, *(variable.name for variable in variables)])
    keys = [
        key
        for variable in variables
        if variable.name in flow(source).uses | flow(source).binds
        for key in variable.keys or []
    ]
    if error.name == "KeyError":
        return _nearest(error.message, keys)
    if error.name == "AttributeError" and len(quoted) == 2:
        return _nearest(quoted[1], [*dir(getattr(builtins, quoted[0], None)), *(key.strip("'") for key in keys)])
    return None


def explain_error(
    error: CellError, source: str, variables: list[Variable], others: list[str], *, brief: bool = False
) -> str:
    """`others` are the notebook's other code cells. With `brief`, the error itself has been quoted already."""
    meaning = " ".join(filter(None, [_meaning(error), _suggestion(error, source, variables, others)]))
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
