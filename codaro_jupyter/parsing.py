"""Python's own parser, made safe to call from several threads."""

import ast
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

_LOCK = threading.RLock()


@contextmanager
def parser() -> Iterator[None]:
    """Hold this around anything that parses Python. It silences the warnings that belong to the source's author.

    The warning filters are shared by all threads, and so is the parser's depth counter in early 3.11 and 3.12:
    two parses at once end in a SystemError or a false RecursionError.
    """
    with _LOCK, warnings.catch_warnings(action="ignore"):
        yield


def parse_module(source: str | bytes) -> ast.Module:
    with parser():
        return ast.parse(source)


def parse_expression(source: str) -> ast.expr:
    with parser():
        return ast.parse(source.strip(), mode="eval").body


def literal_value(source: str | ast.expr) -> Any:
    return ast.literal_eval(parse_expression(source) if isinstance(source, str) else source)
