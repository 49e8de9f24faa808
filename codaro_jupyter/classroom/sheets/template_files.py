"""A teacher's own templates, as files in their data folder. They hold rules, and nothing about any learner."""

from pathlib import Path

from pydantic import ValidationError

from codaro_jupyter.classroom.sheets.templates import SheetTemplate
from codaro_jupyter.i18n import _
from codaro_jupyter.paths import file_stem, write_whole


class TemplateFiles:
    def __init__(self, data_dir: Path) -> None:
        self._folder = data_dir / "gradebook" / "templates"

    def _path(self, template_id: str) -> Path:
        return self._folder / f"{file_stem(template_id)}.json"

    def read(self, problems: list[str]) -> list[SheetTemplate]:
        found = []
        for path in self._folder.glob("*.json"):
            try:
                found.append(SheetTemplate.model_validate_json(path.read_bytes()))
            except FileNotFoundError:  # Another server has just removed it.
                continue
            except ValidationError:
                problems.append(_("{path} is damaged. Restore it from a backup, or remove it.", path=path))
        return sorted(found, key=lambda template: template.name)

    def save(self, template: SheetTemplate) -> None:
        write_whole(self._path(template.id), template.model_dump_json().encode(), 0o600)

    def remove(self, template_id: str) -> None:
        self._path(template_id).unlink(missing_ok=True)
