"""Programs as a class's notebooks for a one-exercise lesson, through `jupyter codaro grade`."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from codaro_jupyter.classroom.grades import ExerciseGrade
from codaro_jupyter.curriculum.loading import load_lesson
from codaro_jupyter.curriculum.notebook import lesson_cells, nbformat_document, notebook_bytes


def graded(
    programs: Sequence[str], check: dict[str, object], solution: str = "", setup: str = ""
) -> list[ExerciseGrade]:
    """One grade for each program, in order."""
    exercise = {"prompt": "Write the function.", "solution": solution}
    section = {"id": "answer", "title": "Answer", "exercise": exercise, "check": check}
    with tempfile.TemporaryDirectory() as scratch:
        path, folder = Path(scratch, "lesson.yaml"), Path(scratch, "class")
        document = {"meta": {"id": "benchmark", "title": "Benchmark"}, "setup": setup, "sections": [section]}
        path.write_text(json.dumps(document, ensure_ascii=False), encoding="utf-8")
        cells = lesson_cells(load_lesson(path))
        answer = next(cell for cell in cells if cell.tag and cell.tag.role == "exercise")
        folder.mkdir()
        for number, program in enumerate(programs):
            answer.source = program
            (folder / f"{number}.ipynb").write_bytes(notebook_bytes(nbformat_document(cells, "benchmark")))
        command = [sys.executable, "-m", "codaro_jupyter.cli", "grade", str(path), str(folder), "--json", "--yes"]
        environment = os.environ | {"JUPYTER_DATA_DIR": str(Path(scratch, "data"))}
        output = subprocess.run(command, stdout=subprocess.PIPE, check=True, env=environment).stdout
    grades = {int(Path(one["path"]).stem): one["exercises"][0] for one in json.loads(output)["submissions"]}
    return [ExerciseGrade.model_validate({"title": "", **grades[number]}) for number in range(len(programs))]


def share(name: str, hits: Sequence[bool]) -> None:
    print(f"  {name:58} {sum(hits):4}/{len(hits):<4} {sum(hits) / max(len(hits), 1):.1%}")
