"""What the commands share: the `--curricula` flag and the ways of printing."""

import json
import os
import re
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.schema import Model

if TYPE_CHECKING:
    from codaro_jupyter.curriculum.catalog import Catalog
    from codaro_jupyter.search.finder import Finder
    from codaro_jupyter.settings import CodaroApp


def add_curricula(parser: ArgumentParser) -> None:
    parser.add_argument("--curricula", type=Path, metavar="DIR", help="use these lessons in place of the usual ones")


def curricula_of(arguments: Namespace) -> Path | None:
    folder: Path | None = arguments.curricula
    if folder is not None and not folder.is_dir():
        raise InputError(_("--curricula: {path} is not a folder.", path=folder))
    return folder


def catalog_of(arguments: Namespace, settings: "CodaroApp") -> "Catalog":
    from codaro_jupyter.curriculum.catalog import open_catalog

    return open_catalog(settings, curricula_of(arguments))


def finder_for(catalog: "Catalog", settings: "CodaroApp") -> "Finder":
    from codaro_jupyter.search.finder import Finder

    return Finder(catalog, settings.data_path / "cache", voyage_key=settings.voyage_key(os.environ))


def print_json(value: Model | dict[str, Any]) -> None:
    print(json.dumps(value.as_json() if isinstance(value, Model) else value, ensure_ascii=False, indent=2))


def printable(text: object) -> str:
    """Learners' and models' text must not drive the terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "\ufffd", str(text))


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for heading in headings:
        table.add_column(printable(heading), overflow="fold")
    for row in rows:
        table.add_row(*map(printable, row))
    console = Console(markup=False, highlight=False, emoji=False)
    console.width = console.width if console.is_terminal else 160
    console.print(table)
