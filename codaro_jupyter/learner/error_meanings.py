"""What Python's common errors mean, in a beginner's words."""

import builtins
import difflib
import re
from collections.abc import Iterable

from codaro_jupyter.checks.flow import flow
from codaro_jupyter.checks.results import Result
from codaro_jupyter.i18n import N_, _
from codaro_jupyter.markup import code_span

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
        r"SyntaxError: invalid syntax",
        N_(
            "Look at the `^` in the error. Text needs quotes round it, and two values need a comma or a sign such as `*` between them."
        ),
    ),
    (
        r"SyntaxError: invalid character '[“”‘’]'",
        N_("These are curly quotes, as a word processor makes them. Type them again here, so that they are straight."),
    ),
    (
        r"SyntaxError: Missing parentheses in call to 'print'",
        N_("`print` needs round brackets round what it shows."),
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


def meaning_of(name: str, message: str) -> str | None:
    for pattern, sentence in _MEANINGS:
        if found := re.match(pattern, f"{name}: {message}"):
            return _(sentence, **{key: code_span(text) for key, text in found.groupdict().items()})
    return None


def nearest(word: str, options: Iterable[str]) -> str | None:
    by_lower = {option.lower(): option for option in options if option != word}
    close = difflib.get_close_matches(word.lower(), by_lower, 1, 0.7)
    return _("Did you mean {name}?", name=code_span(by_lower[close[0]])) if close else None


def advice_on(result: Result, setup: str) -> str:
    """For an error that a line of the answer raised, and only if the feedback quotes it."""
    failure = result.failure
    if result.verdict != "error" or not (failure and failure.error and failure.line) or failure.hidden:
        return ""
    if failure.message.partition("\n")[0][:200] not in result.feedback:
        return ""
    if failure.error == "NameError" and (unknown := re.search(r"'(\w+)'", failure.message)):
        known = [*dir(builtins), *flow(result.source).binds, *flow(setup).binds]
        return " ".join(filter(None, [meaning_of(failure.error, failure.message), nearest(unknown[1], known)]))
    return meaning_of(failure.error, failure.message) or ""
