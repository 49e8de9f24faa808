"""The manual's tables of commands and settings, from the code. `python -m tests.manual.references` writes them again."""

import argparse
from pathlib import Path

from codaro_jupyter.cli import COMMANDS, parser_for
from codaro_jupyter.settings import CodaroApp

DOCS = Path(__file__).parents[2] / "docs"
MARK = "<!-- What follows is written by `python -m tests.manual.references`. -->\n"


def _table(head, rows):
    lines = [head, ["---"] * len(head), *([cell.replace("|", r"\|") for cell in row] for row in rows)]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def _subcommands(parser):
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            helps = {choice.dest: choice.help for choice in action._choices_actions}
            yield from ((name, helps[name], command) for name, command in action.choices.items())


def _arguments(parser):
    for action in parser._actions:
        if action.dest not in ("help", "json") and not isinstance(action, argparse._SubParsersAction):
            value = action.metavar or ("|".join(action.choices) if action.choices else action.dest.upper())
            value = "" if action.nargs == 0 else value + "..." * (action.nargs in ("*", "+"))
            written = " ".join(filter(None, [*action.option_strings[:1], value]))
            yield written if action.required and action.nargs != "*" else f"[{written}]", action.help or ""


def _usage(name, parser, shared=()):
    own = [written for written, _help in _arguments(parser) if written not in shared]
    return f"`{' '.join([name, *own])}`"


def commands():
    text = ""
    for name, summary, command in _subcommands(parser_for(COMMANDS)):
        usage = _usage(f"{name} ACTION" if any(_subcommands(command)) else name, command)
        text += f"\n## The {name} command\n\n{summary}: {usage}\n"
        if rows := [(f"`{written.strip('[]')}`", said) for written, said in _arguments(command) if said]:
            text += "\n" + _table(["Argument", "Meaning"], rows)
        shared = dict(_arguments(command))
        if rows := [(_usage(f"{name} {verb}", action, shared), said) for verb, said, action in _subcommands(command)]:
            text += "\n" + _table(["Action", "Does"], rows)
    return text


def settings():
    rows = []
    for name, trait in CodaroApp.class_traits(config=True).items():
        choices = f" One of {', '.join(f'`{value}`' for value in trait.values)}." if hasattr(trait, "values") else ""
        default = "" if name == "data_dir" else f"`{getattr(CodaroApp(), name)!r}`"
        rows.append((f"`{name}`", default, trait.help + choices))
    return "\n" + _table(["Setting", "Default", "Meaning"], rows)


def pages():
    for name, generate in (("commands.md", commands), ("settings.md", settings)):
        yield DOCS / name, (DOCS / name).read_text("utf-8").partition(MARK)[0] + MARK + generate()


if __name__ == "__main__":
    for path, text in pages():
        path.write_text(text, "utf-8")
