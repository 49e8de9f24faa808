"""The original Codaro's `_taxonomy.yml`, as a taxonomy file of ours."""

import re
from pathlib import Path
from typing import Annotated

from pydantic import Field

from codaro_jupyter.curriculum.fields import Many, Name, Text
from codaro_jupyter.curriculum.taxonomy import Domain, LessonFacts, Outcome, TaxonomyFile
from codaro_jupyter.curriculum.yaml_files import load_yaml
from codaro_jupyter.i18n import language_of
from codaro_jupyter.schema import Model

FILE_NAME = "_taxonomy.yml"

# Which of our domains an outcome is in, by the start of its id. The first that fits counts.
_DOMAINS = {
    "program-design": "python.errorHandling python.oop python.advancedSyntax python.functools python.itertools "
    "python.dataclasses python.typing python.designPatterns builtins.testing builtins.contextManagers",
    "python-basics": "python.",
    "text-processing": "builtins.textProcessing automation.regex automation.textExtraction",
    "file-automation": "builtins.fileSystem builtins.tempFiles builtins.archives automation.file",
    "spreadsheets": "automation.excel.",
    "web-data": "automation.webApi. automation.browser.",
    "data-analysis": "numpy. pandas. polars.",
    "visualization": "matplotlib. viz.",
    "sql": "duckdb.",
    "machine-learning": "ml.",
}


class _Subject(Model):
    id: Name
    label: Text = ""
    target_outcomes: Many[Name] | None = None
    capstone_lesson_ref: Name | None = None

    @property
    def domain(self) -> str | None:
        return next((domain for domain, starts in _DOMAINS.items() if self.id.startswith(tuple(starts.split()))), None)

    @property
    def names(self) -> list[str]:
        """The label, with and without what it has in brackets."""
        return [name for name in dict.fromkeys([self.label, re.sub(r"\s*\(.*", "", self.label)]) if name]


class _Lesson(Model):
    outcomes: Many[Name] | None = None
    prerequisites: Many[Name] | None = None
    estimated_minutes: Annotated[int, Field(ge=0)] | None = None


class _File(Model):
    outcomes: list[_Subject] = []
    domains: list[_Subject] = []
    lesson_outcomes: dict[Name, _Lesson] = {}


def load_taxonomy(path: Path) -> TaxonomyFile:
    file = load_yaml(_File, path)
    projects = {domain.capstone_lesson_ref for domain in file.domains}
    return TaxonomyFile(
        outcomes=[
            Outcome(id=o.id, label={language_of(o.label): o.label}, hints=o.names, domain=o.domain)
            for o in file.outcomes
        ],
        domains=[
            Domain(id=d.id, label={language_of(d.label): d.label}, hints=d.names, outcomes=d.target_outcomes or [])
            for d in file.domains
        ],
        lessons={
            key: LessonFacts(
                outcomes=lesson.outcomes or [],
                prerequisites=lesson.prerequisites or [],
                minutes=lesson.estimated_minutes or None,
                project=key in projects,
            )
            for key, lesson in file.lesson_outcomes.items()
        },
    )
