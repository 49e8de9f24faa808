"""`jupyter codaro`. Each command is a module with `configure(parser)` and `run(arguments)`, imported only when used."""

import argparse
import atexit
import gc
import importlib
import io
import json
import os
import sys
from collections.abc import Collection, Sequence

from codaro_jupyter.about import VERSION
from codaro_jupyter.errors import CodaroError, InputError, reason_of

COMMANDS = {
    "ask": ("ask", "Say one thing to the teacher, with no browser"),
    "search": ("search", "Find lessons"),
    "plan": ("plan", "Put lessons in order for a goal"),
    "check": ("check", "Check the exercises in your notebook"),
    "progress": ("progress", "Show, export or delete your record"),
    "build": ("build", "Turn lesson YAML into a notebook"),
    "import": ("importing", "Turn an author, nbgrader or otter notebook into lesson YAML"),
    "verify": ("verify", "Prove lessons sound by running them"),
    "grade": ("grade", "Grade a class's notebooks"),
    "class": ("classes", "Report on a class"),
    "task": ("task", "Dry-run, list and run automation tasks"),
    "hub": ("hub", "Start, back up and restore the class service on JupyterHub"),
    "mastery": ("mastery", "Calibrate the mastery model on a log of answers"),
    "eval": ("evaluate", "Run the golden cases"),
    "doctor": ("doctor", "Say what is wrong with this install"),
}


def parser_for(names: Collection[str]) -> argparse.ArgumentParser:
    """It lists every command, and knows the arguments of these."""
    parser = argparse.ArgumentParser(prog="jupyter codaro", description="A teacher that lives in JupyterLab.")
    parser.add_argument("--version", action="version", version=VERSION)
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, (module_name, summary) in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary + ".")
        if name in names:
            module = importlib.import_module(f"{__name__}.{module_name}")
            command.add_argument("--json", action="store_true", help="print JSON")
            command.set_defaults(run=module.run)
            module.configure(command)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """0 when done, 1 when a check or gate failed, 2 on bad input."""
    if argv is None and sys.getfilesystemencoding() == "ascii":
        # Under such a locale Python can neither name nor print a file with other letters.
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    # Most of a short command's time is imports: spare it pydantic's search for plugins, and early collections.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    argv = sys.argv[1:] if argv is None else argv
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    arguments = parser_for(argv[:1]).parse_args(argv)
    for name in vars(arguments).keys() & {"text", "goal"}:
        # Bytes that the locale cannot decode arrive as escapes.
        setattr(arguments, name, getattr(arguments, name).encode(errors="surrogateescape").decode(errors="replace"))
    try:
        return int(arguments.run(arguments))
    except (CodaroError, OSError) as error:
        message = reason_of(error)
        print(message, file=sys.stderr)
        if arguments.json:
            print(json.dumps({"error": message}, ensure_ascii=False))
        return 2 if isinstance(error, InputError | OSError) else 1
    except KeyboardInterrupt:
        return 130
