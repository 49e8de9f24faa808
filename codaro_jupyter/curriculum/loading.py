"""Lesson YAML to a `Lesson`."""

from pathlib import Path

from codaro_jupyter.curriculum.legacy.lesson import in_our_format
from codaro_jupyter.curriculum.model import Lesson
from codaro_jupyter.curriculum.yaml_files import parse_yaml, validate
from codaro_jupyter.paths import read_bytes


def parse_lesson(content: bytes | str, name: str) -> Lesson:
    """`name` is the file's path, or what errors should call the text."""
    return validate(Lesson, in_our_format(parse_yaml(content, name), name), content, name)


def load_lesson(path: Path) -> Lesson:
    return parse_lesson(read_bytes(path), str(path)).located(path.resolve())
