"""How long a gradebook takes, for a class in a real database: `python -m benchmarks.sheets`."""

import asyncio
import random
import tempfile
from contextlib import closing
from pathlib import Path

from benchmarks.large_class import BIG, LEARNERS, fill
from benchmarks.timing import measure
from codaro_jupyter.classroom.classes import ClassRef
from codaro_jupyter.classroom.sheets.layout import FormulaColumn, LateTerms, usual_bands
from codaro_jupyter.classroom.sheets.policy import GradingPolicy, WeightedPart, layout_of
from codaro_jupyter.classroom.sheets.proposals import Source
from codaro_jupyter.classroom.sheets.records import SheetRef, SheetTyping, TypedValue
from codaro_jupyter.classroom.sheets.tables import table_of
from codaro_jupyter.classroom.sheets.xlsx import workbook
from codaro_jupyter.settings import CodaroApp
from codaro_jupyter.tools.class_source import own_store
from codaro_jupyter.tools.services import Services
from codaro_jupyter.tools.sheets import gradebook_of
from codaro_jupyter.workspace.kernels import OwnKernels

RUNS = 9


def main(rows: int, folder: Path, loop: asyncio.AbstractEventLoop) -> None:
    rng, services = random.Random(1), Services(CodaroApp(data_dir=str(folder)), folder, OwnKernels(folder), {})
    book, asked, run = gradebook_of(services), ClassRef(class_id=BIG.id), loop.run_until_complete
    pupils = fill(services.part(own_store).database.path, learners=rows)
    measure("read the class for the first time", lambda: run(book.data(asked)), 1)
    data, parts = run(book.data(asked)), [WeightedPart(name="Project", weight=30)]
    policy = GradingPolicy(
        works=[work.lessons for work in data.works], drop_lowest=1, late=LateTerms(), parts=parts, letters=usual_bands()
    )
    layout = layout_of(policy, data)
    layout.columns.append(FormulaColumn(key="f", label="F", formula="IF([total] >= 50, MIN([total] * 1.05, 100), 0)"))
    proposal = run(book.propose(asked, "Grades", layout, None, Source("form")))
    sheet = SheetRef(class_id=BIG.id, sheet=run(book.decide(asked, proposal.id, approved=True)) or "")
    typed = [TypedValue(learner=pupil.name, text=str(rng.randint(40, 100))) for pupil in pupils]
    view = run(book.type_in(SheetTyping(**dict(sheet), column="project_score", values=typed)))
    run(book.commit(sheet, view.version, ""))
    one = SheetTyping(**dict(sheet), column="project_score", values=[TypedValue(learner=pupils[0].name, text="1")])
    grades, texts = run(book.grades(sheet, None)), {"project_score": {value.learner: value.text for value in typed}}

    print(f"{rows:,} rows by {len(layout.columns)} columns")
    measure("read the class", lambda: run(book.data(asked)), RUNS)
    measure("check and calculate", lambda: table_of(layout, data, texts), RUNS)
    measure("open: both of those, to JSON", lambda: run(book.sheet(sheet)).model_dump_json(), RUNS)
    measure("type a score, to JSON", lambda: run(book.type_in(one)).model_dump_json(), RUNS)
    measure("write XLSX", lambda: workbook(grades), 3)


if __name__ == "__main__":
    for size in (30, LEARNERS):
        with tempfile.TemporaryDirectory() as name, closing(asyncio.new_event_loop()) as loop:
            main(size, Path(name), loop)
