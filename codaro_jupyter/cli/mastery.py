"""Calibrate the mastery model on a class's answers, and see how well a model predicts them."""

from argparse import SUPPRESS, ArgumentParser, Namespace
from collections import defaultdict
from pathlib import Path

from codaro_jupyter.cli.common import print_json, printable
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.learner.answer_logs import answers_csv, first_tries, read_answers
from codaro_jupyter.learner.calibration import auc, fit, log_loss, predict
from codaro_jupyter.learner.export import read_export
from codaro_jupyter.learner.mastery import DEFAULT_MODEL, MODEL_FILE, load_model
from codaro_jupyter.paths import write_whole
from codaro_jupyter.settings import load_settings
from codaro_jupyter.store.events import Event


def configure(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION", required=True)
    logging = actions.add_parser("log", help="make a log from the records that learners exported")
    fitting = actions.add_parser("fit", help="fit the weights to a log")
    predicting = actions.add_parser("predict", help="give each row's chance of being right")
    using = actions.add_parser("use", help="work out your own mastery with a fitted model")
    for action, function in ((logging, _log), (fitting, _fit), (predicting, _predict), (using, _use)):
        action.add_argument("--json", action="store_true", default=SUPPRESS, help="print JSON")
        action.set_defaults(action=function)
    for action in (fitting, predicting):
        action.add_argument("log", type=Path, metavar="LOG", help="a CSV of learner,outcome,item,correct in time order")
    logging.add_argument("records", type=Path, nargs="+", metavar="RECORD")
    logging.add_argument("-o", "--output", type=Path, required=True, metavar="LOG")
    fitting.add_argument("-o", "--output", type=Path, required=True, metavar="MODEL")
    predicting.add_argument("--model", type=Path, metavar="MODEL", help="otherwise the default weights")
    choice = using.add_mutually_exclusive_group(required=True)
    choice.add_argument("model", type=Path, nargs="?", metavar="MODEL")
    choice.add_argument("--default", action="store_true", help="go back to the default weights")


def run(arguments: Namespace) -> int:
    arguments.action(arguments)
    return 0


def _refuse_to_replace(output: Path, inputs: list[Path]) -> None:
    if output.is_dir() or output.resolve() in map(Path.resolve, inputs):
        raise InputError(_("-o: give the result a file of its own, not {path}.", path=output))


def _log(arguments: Namespace) -> None:
    _refuse_to_replace(arguments.output, arguments.records)
    learners = defaultdict[str, list[Event]](list)
    for record in map(read_export, arguments.records):
        learners[record.learner] += record.events
    rows = [row for number, events in enumerate(learners.values(), 1) for row in first_tries(str(number), events)]
    write_whole(arguments.output, answers_csv(rows))
    if arguments.json:
        print_json({"log": str(arguments.output), "learners": len(learners)})
    else:
        print(printable(_("The log is saved as {path}, with numbers in place of names.", path=arguments.output)))


def _fit(arguments: Namespace) -> None:
    _refuse_to_replace(arguments.output, [arguments.log])
    rows = read_answers(arguments.log)
    write_whole(arguments.output, fit(rows).model_dump_json(indent=1).encode())
    if arguments.json:
        print_json({"model": str(arguments.output), "rows": len(rows), "learners": len({row.learner for row in rows})})
    else:
        print(printable(_("Fitted to {n} answers, and saved as {path}.", n=len(rows), path=arguments.output)))


def _predict(arguments: Namespace) -> None:
    model = load_model(arguments.model) if arguments.model else DEFAULT_MODEL
    rows = read_answers(arguments.log)
    chances = predict(rows, model)
    area = auc(rows, chances)
    if arguments.json:
        print_json({"p": chances, "auc": area, "logLoss": log_loss(rows, chances)})
    elif area is None:
        print(_("The AUC needs both right and wrong answers. Add --json for each row's chance."))
    else:
        print(_("The AUC on {n} answers is {auc}. Add --json for each row's chance.", n=len(rows), auc=f"{area:.3f}"))


def _use(arguments: Namespace) -> None:
    target = load_settings().data_path / MODEL_FILE
    if arguments.model:
        write_whole(target, load_model(arguments.model).model_dump_json(indent=1).encode())
    else:
        target.unlink(missing_ok=True)
    if arguments.json:
        print_json({"model": str(target) if arguments.model else None})
    else:
        print(_("Done. A running JupyterLab takes up the change when it is restarted."))
