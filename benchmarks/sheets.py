"""How long a gradebook takes, for a class in a real database: python benchmarks/sheets.py"""

import asyncio
import os
import random
import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable
from pathlib import Path

from codaro_jupyter.classroom.classes import ClassRef
from codaro_jupyter.classroom.records import ClassAssignment, ClassInfo, ClassMember, RegradedWork
from codaro_jupyter.classroom.sheets.gradebook import SheetRef, SheetTyping, TypedValue
from codaro_jupyter.classroom.sheets.layout import FormulaColumn, LateTerms, usual_bands
from codaro_jupyter.classroom.sheets.policy import GradingPolicy, WeightedPart, layout_of
from codaro_jupyter.classroom.sheets.proposals import Source
from codaro_jupyter.classroom.sheets.tables import table_of
from codaro_jupyter.classroom.sheets.xlsx import workbook
from codaro_jupyter.settings import CodaroApp
from codaro_jupyter.tools.class_source import own_store
from codaro_jupyter.tools.services import Services
from codaro_jupyter.tools.sheets import gradebook_of
from codaro_jupyter.workspace.kernels import OwnKernels

WEEKS, DAY, RUNS = 11, 86400, 7


async def timed(name: str, work: Callable[[], Awaitable[object]]) -> None:
    wall, processor = [], []
    for _ in range(RUNS):
        started = time.perf_counter(), time.process_time()
        await work()
        wall.append(time.perf_counter() - started[0])
        processor.append(time.process_time() - started[1])
    print(f"  {name:34}{statistics.median(wall) * 1000:7.0f} ms{statistics.median(processor) * 1000:7.0f} ms of CPU")


async def measure(rows: int, folder: Path) -> None:
    rng, services = random.Random(1), Services(CodaroApp(data_dir=str(folder)), folder, OwnKernels(folder), {})
    store, book, asked = services.part(own_store), gradebook_of(services), ClassRef(class_id="c")
    lessons = [info.id for info in services.catalog.entries()][:WEEKS]
    members = [ClassMember(learner=f"learner-{n}", name=f"Learner {n:04}") for n in range(rows)]
    with store.database.transaction():
        store.save_class(ClassInfo(id="c", name="C"))
        store.save_members("c", members)
        for week, lesson in enumerate(lessons, 1):
            due = 1_790_000_000 + week * 7 * DAY
            store.save_assignment(ClassAssignment(class_id="c", title=f"Week {week}", lessons=[lesson], due=due))
            times = [(m.learner, due + rng.uniform(-3, 2) * DAY) for m in members if rng.random() < 0.95]
            works = [
                (who, RegradedWork(lesson=lesson, score=rng.randint(0, 7), max_score=7, submitted_at=at))
                for who, at in times
            ]
            store.add_regraded("c", works)
    data, parts = await book.data(asked), [WeightedPart(name="Project", weight=30)]
    policy = GradingPolicy(
        works=[[i] for i in lessons], drop_lowest=1, late=LateTerms(), parts=parts, letters=usual_bands()
    )
    layout = layout_of(policy, data)
    layout.columns.append(FormulaColumn(key="f", label="F", formula="IF([total] >= 50, MIN([total] * 1.05, 100), 0)"))
    proposal = await book.propose(asked, "Grades", layout, None, Source("form"))
    sheet = SheetRef(class_id="c", sheet=await book.decide(asked, proposal.id, approved=True) or "")
    typed = [TypedValue(learner=member.learner, text=str(rng.randint(40, 100))) for member in members]
    view = await book.type_in(SheetTyping(**dict(sheet), column="project_score", values=typed))
    await book.commit(sheet, view.version, "")
    one, grades = (
        SheetTyping(**dict(sheet), column="project_score", values=[TypedValue(learner="learner-0", text="1")]),
        await book.grades(sheet, None),
    )
    texts = {"project_score": {value.learner: value.text for value in typed}}

    async def as_json(answer: Awaitable) -> str:
        return (await answer).model_dump_json()

    print(f"{rows:,} rows by {len(layout.columns)} columns")
    await timed("read the class", lambda: book.data(asked))
    await timed("check and calculate", lambda: asyncio.to_thread(table_of, layout, data, texts))
    await timed("open: both of those, to JSON", lambda: as_json(book.sheet(sheet)))
    await timed("type a score, to JSON", lambda: as_json(book.type_in(one)))
    await timed("write XLSX", lambda: asyncio.to_thread(workbook, grades))


if __name__ == "__main__":
    for size in (30, 1000):
        with tempfile.TemporaryDirectory() as name:
            asyncio.run(measure(size, Path(name)))
    print(f"Medians of {RUNS} runs. Load average: {os.getloadavg()[0]:.1f}")
