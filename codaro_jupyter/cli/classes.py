"""`jupyter codaro class`. With no action, it is the report."""

import asyncio
import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Awaitable, Callable
from datetime import date, datetime, time
from pathlib import Path
from typing import TypeVar, get_args

from pydantic import ValidationError

from codaro_jupyter.classroom import classes as asks
from codaro_jupyter.classroom.choosing import NoClassError, SeveralClassesError, chosen_class
from codaro_jupyter.classroom.class_csv import Table, class_csv
from codaro_jupyter.classroom.class_files import Importer
from codaro_jupyter.classroom.records import LATEST, Evidence
from codaro_jupyter.classroom.views import ListedClass
from codaro_jupyter.cli import class_printing as show
from codaro_jupyter.cli.check import lesson_named
from codaro_jupyter.cli.common import add_curricula, curricula_of, print_json, printable
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.paths import write_whole
from codaro_jupyter.schema import Model
from codaro_jupyter.settings import load_settings
from codaro_jupyter.tools.class_source import classes_of, own_store
from codaro_jupyter.tools.services import Services
from codaro_jupyter.workspace.kernels import OwnKernels

Shown = TypeVar("Shown", bound=Model)


class _Command:
    def __init__(self, arguments: Namespace, services: Services) -> None:
        self.arguments, self.services, self.classes = arguments, services, classes_of(services)
        self.status = 0

    async def _chosen(self) -> ListedClass:
        try:
            return await chosen_class(self.classes, self.arguments.class_name)
        except NoClassError:
            raise InputError(show.how_to_start()) from None
        except SeveralClassesError as error:
            raise InputError(f"--class: {error}") from None

    async def _id(self) -> str:
        return (await self._chosen()).id

    async def _query(self) -> asks.EvidenceQuery:
        return asks.EvidenceQuery(class_id=await self._id(), evidence=self.arguments.evidence)

    async def _learner(self) -> asks.LearnerRef:
        return asks.LearnerRef(class_id=await self._id(), learner=self.arguments.who)

    def _show(self, result: Shown, in_words: Callable[[Shown], None]) -> None:
        print_json(result) if self.arguments.json else in_words(result)

    def _say(self, sentence: str, result: Model | None = None) -> None:
        print_json(result or {"message": sentence}) if self.arguments.json else print(printable(sentence))

    def _confirm(self, warning: str) -> None:
        if not self.arguments.yes:
            raise InputError(_("{warning} This cannot be undone. To go ahead, add --yes.", warning=warning))

    async def report(self) -> None:
        self._show(await self.classes.report(await self._query()), show.report)

    async def list(self) -> None:
        self._show(await self.classes.list_classes(asks.NoDetails()), show.classes)

    async def new(self) -> None:
        info = await self.classes.create_class(asks.NewClass(name=self.arguments.name))
        self._say(_("Made the class {name}, with the id {id}.", name=info.name, id=info.id), info)

    async def demo(self) -> None:
        info = await self.classes.create_demo(asks.NoDetails())
        self._show(await self.classes.report(asks.EvidenceQuery(class_id=info.id)), show.report)

    async def delete(self) -> None:
        chosen = await chosen_class(self.classes, self.arguments.name)
        self._confirm(_("This deletes the class {name} and all of its work.", name=chosen.name))
        await self.classes.delete_class(asks.ClassRef(class_id=chosen.id))
        self._say(_("Deleted {name}.", name=chosen.name))

    async def import_files(self) -> None:
        arguments, settings = self.arguments, self.services.settings
        chosen = await self._chosen()
        if chosen.origin == "simulated":
            raise InputError(_("The demo class takes no real work. Make your own: jupyter codaro class new NAME"))
        lesson = lesson_named(arguments.lesson, arguments, settings) if arguments.lesson else None
        submitted = _moment(arguments.submitted, "--submitted", time.min)
        importer = Importer(self.classes, chosen.id, self.services.catalog, settings, lesson, submitted, arguments.yes)
        done = await importer.run(arguments.paths)
        if done.unconfined:
            done.problems.append(
                _("Nothing was run, because submissions cannot be confined here. To grade them anyway, add --yes.")
            )
        self._show(done, show.imported)
        for problem in done.problems:
            print(printable(problem), file=sys.stderr)
        self.status = 2 if done.problems else 0

    async def heat_map(self) -> None:
        self._show(await self.classes.heat_map(await self._query()), show.heat_map)

    async def learner(self) -> None:
        self._show(await self.classes.learner(await self._learner()), show.learner)

    async def audit(self) -> None:
        self._show(await self.classes.audit(asks.ClassRef(class_id=await self._id())), show.audit)

    async def assign(self) -> None:
        arguments, class_id = self.arguments, await self._id()
        if bool(arguments.lessons) == bool(arguments.plan):
            raise InputError(_("Name one or more lessons, or give a goal with --plan."))
        lessons = arguments.lessons or [step.id for step in self.services.finder.plan(arguments.plan).steps]
        if not lessons:
            raise InputError(_("No lesson fits {goal}.", goal=arguments.plan))
        due, title = _moment(arguments.due, "--due", time(23, 59, 59)), arguments.title or arguments.plan or ""
        request = asks.NewAssignment(class_id=class_id, lessons=lessons, title=title, due=due, graded=arguments.graded)
        assignment = await self.classes.assign(request)
        self._say(_("Assigned {title}. Its id is {id}.", title=assignment.title, id=assignment.id), assignment)

    async def unassign(self) -> None:
        await self.classes.unassign(asks.AssignmentRef(class_id=await self._id(), assignment=self.arguments.id))
        self._say(_("The assignment is withdrawn. Work on it is kept."))

    async def csv(self) -> None:
        text = await class_csv(self.classes, await self._query(), self.arguments.table)
        write_whole(self.arguments.file, text.encode(), 0o600)
        self._say(_("Wrote {path}.", path=self.arguments.file))

    async def export(self) -> None:
        export = await self.classes.export_learner(await self._learner())
        write_whole(self.arguments.file, export.model_dump_json(indent=1).encode(), 0o600)
        self._say(_("Wrote {path}.", path=self.arguments.file))

    async def erase(self) -> None:
        request = await self._learner()
        name = (await self.classes.learner(request)).member.name
        self._confirm(_("This erases everything about {name}.", name=name))
        await self.classes.erase_learner(request)
        self._say(_("Erased {name}. Backups and files that you imported still hold their work.", name=name))

    async def log(self) -> None:
        self._show(await self.classes.accesses(asks.ClassRef(class_id=await self._id())), show.accesses)

    async def backup(self) -> None:
        self.services.part(own_store).database.backup(self.arguments.file)
        self._say(_("Wrote {path}.", path=self.arguments.file))

    async def restore(self) -> None:
        self._confirm(_("This replaces all of your classes with those in {path}.", path=self.arguments.file))
        self.services.part(own_store).database.restore(self.arguments.file)
        self._say(_("Restored your classes from {path}.", path=self.arguments.file))


def configure(parser: ArgumentParser) -> None:
    _add_shared(parser)
    parser.set_defaults(action=_Command.report)
    actions = parser.add_subparsers(metavar="ACTION")

    def action(name: str, method: Callable[[_Command], Awaitable[None]], summary: str, *takes: str) -> ArgumentParser:
        own = actions.add_parser(name, help=summary, description=summary, argument_default=SUPPRESS)
        own.add_argument("--json", action="store_true", help="print JSON")
        _add_shared(own)
        for argument in takes:
            own.add_argument(argument, metavar=argument.upper(), type=Path if argument == "file" else str)
        own.set_defaults(action=method)
        return own

    action("report", _Command.report, "who is stuck, on what, and what to teach again")
    action("list", _Command.list, "your classes")
    action("new", _Command.new, "make a class", "name")
    action("demo", _Command.demo, "make the simulated class and report on it")
    files = action("import", _Command.import_files, "take in rosters, progress exports and notebooks")
    files.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="files, folders or zips")
    files.add_argument("--lesson", default=None, help="a lesson's file or id, for notebooks that the catalog lacks")
    files.add_argument("--submitted", default=None, metavar="WHEN", help="when the notebooks were handed in")
    action("heat-map", _Command.heat_map, "mastery by learner and outcome")
    action("learner", _Command.learner, "one learner's work", "who")
    action("audit", _Command.audit, "lessons in which learners repeat a misconception or stall")
    assign = action("assign", _Command.assign, "set lessons or a plan")
    assign.add_argument("lessons", nargs="*", default=[], metavar="LESSON")
    assign.add_argument("--plan", default=None, metavar="GOAL", help="the lessons that `plan` gives for this goal")
    assign.add_argument("--due", default=None, metavar="WHEN", help="2027-03-01, or 2027-03-01T17:00")
    assign.add_argument("--title", default=None)
    assign.add_argument("--graded", action="store_true", default=False)
    action("unassign", _Command.unassign, "withdraw an assignment", "id")
    csv = action("csv", _Command.csv, "write a table", "file")
    csv.add_argument("--table", choices=get_args(Table), default="mastery")
    action("export", _Command.export, "write everything about one learner", "who", "file")
    action("erase", _Command.erase, "erase everything about one learner", "who")
    action("delete", _Command.delete, "delete a class and its work", "name")
    action("log", _Command.log, "the class assistant's calls")
    action("backup", _Command.backup, "copy this computer's classes to a file", "file")
    action("restore", _Command.restore, "replace this computer's classes with a backup", "file")


def _add_shared(parser: ArgumentParser) -> None:
    parser.add_argument("--class", dest="class_name", metavar="NAME", help="its name or id, if you have several")
    parser.add_argument("--evidence", choices=get_args(Evidence), help="what mastery rests on")
    parser.add_argument("--yes", action="store_true", help="agree to erasing, or to grading without confinement")
    add_curricula(parser)


def _moment(text: str | None, flag: str, time_of_day: time) -> float | None:
    """In this machine's time zone, unless it names one."""
    if text is None:
        return None
    try:
        is_day = len(text) <= len("2027-03-01")
        moment = datetime.combine(date.fromisoformat(text), time_of_day) if is_day else datetime.fromisoformat(text)
        if 0 <= moment.timestamp() < LATEST:
            return moment.timestamp()
    except (ValueError, OverflowError):
        pass
    raise InputError(_("{flag}: write {text} like 2027-03-01 or 2027-03-01T17:00.", flag=flag, text=text))


def run(arguments: Namespace) -> int:
    async def act() -> int:
        services = Services(load_settings(), Path.cwd(), OwnKernels(Path.cwd()), {}, curricula_of(arguments))
        try:
            command = _Command(arguments, services)
            await arguments.action(command)
        except ValidationError as error:
            first = error.errors()[0]
            raise InputError(f"{first['loc'][0]}: {first['msg']}") from None
        finally:
            await services.close()
        return command.status

    return asyncio.run(act())
