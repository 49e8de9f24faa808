"""What a teacher has after a week of the bundled lesson on for loops: a roster, progress exports and notebooks."""

import base64

from codaro_jupyter.curriculum.notebook import nbformat_document, notebook_bytes
from codaro_jupyter.learner.export import export_of
from tests.classroom.schoolroom import attempt
from tests.lessons import answered

FORMULA, MARKUP = "=1+1", "<b>Learner</b> <img src=x> *02*"
ROSTER = f"Name,Login,Student ID\n{FORMULA},learner01,@1\n{MARKUP},learner02,2\n학습자 셋,learner03,3\n"
RIGHT = "def total(prices):\n    result = 0\n    for price in prices:\n        result += price\n    return result"
WRONG = RIGHT.replace("+=", "=") + "  # <i>mine</i>"


def write_export(path, learner, *verdicts):
    events = [
        attempt(at, verdict, "add-up", "for-loops", source=RIGHT if verdict == "pass" else WRONG)
        for at, verdict in enumerate(verdicts)
    ]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(export_of(events, learner).model_dump_json(indent=1), "utf-8")
    return path


def write_week(folder, lesson):
    write_export(folder / "codaro-progress.json", "learner01", "pass")
    write_export(folder / "codaro-progress (1).json", "learner02", "fail", "fail", "fail")
    (folder / "roster.csv").write_text(ROSTER, "utf-8")
    for login, source in (("learner01", RIGHT), ("learner02", WRONG)):
        cells = answered(lesson, **{"add-up": source}).cells
        (folder / f"{login}-for-loops.ipynb").write_bytes(notebook_bytes(nbformat_document(cells, lesson.meta.id)))
    return folder


def uploads(**texts):
    return [{"name": name, "content": base64.b64encode(text.encode()).decode()} for name, text in texts.items()]
