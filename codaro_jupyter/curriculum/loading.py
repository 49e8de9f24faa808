"""Lesson YAML to a `Lesson`."""

from pathlib import Path

from codaro_jupyter.curriculum.model import Lesson
from codaro_jupyter.curriculum.yaml_files import parse_yaml, read_bytes, validate


def parse_lesson(content: bytes | str, name: str) -> Lesson:
    return validate(Lesson, parse_yaml(content, name), content, name)


def load_lesson(path: Path) -> Lesson:
    return parse_lesson(read_bytes(path), str(path)).located(path.resolve())
