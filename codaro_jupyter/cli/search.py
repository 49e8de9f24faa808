"""Find lessons."""

import sys
from argparse import ArgumentParser, Namespace

from codaro_jupyter.cli.common import add_curricula, catalog_of, finder_for, print_json, print_table
from codaro_jupyter.i18n import _, language_of, speaking
from codaro_jupyter.settings import load_settings


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("text", metavar="TEXT")
    add_curricula(parser)


def run(arguments: Namespace) -> int:
    settings = load_settings()
    with speaking(language_of(arguments.text)):
        found = finder_for(catalog_of(arguments, settings), settings).search(arguments.text)
        if found.notice:
            print(found.notice, file=sys.stderr)
        if arguments.json:
            print_json(found)
        elif found.matches:
            print_table(["id", _("Lesson")], [(match.id, match.title) for match in found.matches])
        else:
            print(_("No lesson matches"))
    return 0
