"""Show, export or delete the learner's own record."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from codaro_jupyter.cli.common import add_curricula, curricula_of, print_json, printable
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.learner.export import export_of
from codaro_jupyter.learner.progress import progress_report, report_markdown
from codaro_jupyter.learner.study import offline_study
from codaro_jupyter.paths import write_whole
from codaro_jupyter.settings import load_settings


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--export", type=Path, metavar="FILE", help="write your record, to keep or to give a teacher")
    parser.add_argument("--name", help="your name in the export; otherwise your login")
    parser.add_argument("--delete", action="store_true", help="delete your record; your notebooks stay")
    parser.add_argument("--yes", action="store_true", help="delete without asking")
    add_curricula(parser)


def _agreed() -> bool:
    if not sys.stdin.isatty():
        raise InputError(_("Deleting your record cannot be undone. Add --yes to go ahead."))
    print(_("Delete your whole record? This cannot be undone. [y/N]"), end=" ", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def run(arguments: Namespace) -> int:
    study, said = offline_study(load_settings(), Path.cwd(), curricula_of(arguments)), []
    if arguments.export:
        if arguments.export.is_dir():
            raise InputError(_("--export: {path} is a folder. Give the name of a file.", path=arguments.export))
        write_whole(arguments.export, export_of(study.record.events.read(), arguments.name).model_dump_json().encode())
        said.append(_("Your record is saved as {path}.", path=arguments.export))
    if arguments.delete:
        if not (arguments.yes or _agreed()):
            return 1
        study.record.erase()
        said.append(_("Your record is deleted."))
    if arguments.json:
        print_json(progress_report(study))
    else:
        print(printable("\n".join(said) or report_markdown(progress_report(study))))
    return 0
