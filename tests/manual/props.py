"""The files that the manual's commands name, laid in the current folder."""

import shutil
import zipfile
from pathlib import Path

from codaro_jupyter.cli import main
from codaro_jupyter.curriculum.loading import load_lesson
from codaro_jupyter.learner.export import ProgressExport
from codaro_jupyter.paths import bundled, data_dir
from codaro_jupyter.store.events import Attempted
from tests.cli.coursework import RIGHT, write_lesson, write_notebook


def lay_props():
    for name in ("lesson.yaml", "homework.yaml", "course/sums.yaml"):
        lesson = write_lesson(Path(name))
    assert main(["build", "lesson.yaml", "--author", "-o", "week1.ipynb"]) == 0
    write_notebook(Path("homework.ipynb"), lesson, **RIGHT)
    write_lesson(data_dir() / "curricula/sums.yaml")
    with zipfile.ZipFile("submissions.zip", "w") as archive:
        archive.write("homework.ipynb", "learner-1.ipynb")
    loops = bundled("curricula") / "python-basics/for-loops.yaml"
    solutions = {task.id: task.exercise.solution for task in load_lesson(loops).tasks()}
    write_notebook(Path("lessons/for-loops.ipynb"), loops, **solutions)

    Path("records").mkdir()
    rows = ["learner,outcome,item,correct"]
    for number in range(1, 9):
        tries = [(name, (number + at) % 3 > 0) for at, name in enumerate(solutions)]
        events = [
            Attempted(lesson="for-loops", section=name, verdict="pass" if right else "fail", outcomes=["python.loops"])
            for name, right in tries
        ]
        export = ProgressExport(learner=f"learner-{number}", exported_at=events[-1].at, events=events)
        Path(f"records/learner-{number}.json").write_text(export.model_dump_json(), "utf-8")
        rows += [f"{number},python.loops,{name},{int(right)}" for name, right in tries]
    shutil.copytree("records", "exports")
    shutil.copytree("records", "inbox")
    Path("other.csv").write_text("\n".join(rows), "utf-8")
    Path("roster.csv").write_text("Name,Login\n" + "".join(f"Learner {n},learner-{n}\n" for n in range(1, 9)), "utf-8")
