"""Put lessons in order for a goal, going by what the learner has already done."""

from argparse import ArgumentParser, Namespace
from typing import get_args

from codaro_jupyter.cli.common import add_curricula, catalog_of, finder_for, print_json, print_table, printable
from codaro_jupyter.curriculum.model import Level
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _, current_language, language_of, speaking
from codaro_jupyter.learner.record import Record
from codaro_jupyter.settings import load_settings
from codaro_jupyter.store.events import open_events
from codaro_jupyter.teacher.intake import Wishes


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("goal", metavar="GOAL")
    parser.add_argument("--level", choices=get_args(Level), help="otherwise as the goal says")
    parser.add_argument("--minutes", type=int, help="the time that you have in all")
    add_curricula(parser)


def run(arguments: Namespace) -> int:
    if arguments.minutes is not None and arguments.minutes < 1:
        raise InputError(_("--minutes must be at least 1."))
    settings, wishes = load_settings(), Wishes.of([arguments.goal])
    catalog, record = catalog_of(arguments, settings), Record(open_events(settings.data_path))
    finder = finder_for(catalog, settings)
    with speaking(language_of(arguments.goal)):
        level, minutes = arguments.level or wishes.level, arguments.minutes or wishes.budget
        plan = finder.plan(
            arguments.goal, level=level, minutes=minutes, mastery=record.standings(), finished=record.finished(catalog)
        )
        if arguments.json:
            print_json(plan)
            return 0
        if plan.steps:
            print_table(
                ["id", _("Lesson"), _("Minutes"), _("Why")], [(s.id, s.title, s.minutes, s.reason) for s in plan.steps]
            )
        if plan.dynamic_gaps:
            weak = ", ".join(catalog.taxonomy.label(outcome, current_language()) for outcome in plan.dynamic_gaps)
            print(printable(_("Your record is still weak on {topics}.", topics=weak)))
        if plan.gaps:
            print(printable(_("There is no lesson on {topics} yet.", topics=", ".join(plan.gaps))))
        elif not plan.steps:
            print(_("No lesson fits"))
    return 0
