from contextlib import asynccontextmanager

import pytest

from codaro_jupyter.checks.results import Result
from codaro_jupyter.errors import InputError
from codaro_jupyter.learner.history import History
from codaro_jupyter.learner.progress import progress_report
from codaro_jupyter.learner.study import offline_study
from codaro_jupyter.settings import CodaroApp
from codaro_jupyter.store.events import SolutionShown
from tests.studying import MISCONCEPTION, SECTIONS, STOPS_SHORT, SUM_TO, passed, write_lessons
from tests.teaching import in_loop, teaching, type_answer

SCALED = "def scaled(n):\n    return RATE * n"


@asynccontextmanager
async def studying(folder):
    async with teaching(folder, curricula=write_lessons(folder / "lessons")) as teacher:
        yield teacher.services


async def answer(services, path, section, source, **more):
    cell_id = await type_answer(services, path, section, source)
    notebook = await services.workspace.read(path)
    found = services.study.exercise_at(notebook, notebook.cell(cell_id))
    return (await services.study.attempt(path, notebook, *found, cell_id, **more)).card


async def add_repair(services, path, section):
    _card, edits = services.study.act("repair", "adding", section, await services.workspace.read(path))
    await services.workspace.apply(path, edits)
    return edits


@in_loop
async def test_the_verdict_is_recorded_and_sent_before_the_diagnosis(tmp_path):
    async with studying(tmp_path) as services:
        path, _new = await services.study.open("adding")
        early = []
        card = await answer(services, path, "first", STOPS_SHORT, on_verdict=early.append)
        assert (early[0].card.verdict, early[0].card.misconceptions) == ("fail", [])
        assert card.misconceptions[0].id == MISCONCEPTION
        assert "line 3" in card.misconceptions[0].explanation
        assert (card.next_step.action, card.next_step.done_criterion_violated) == ("applyCorrection", False)
        assert (await answer(services, path, "second", STOPS_SHORT)).next_step.done_criterion_violated
        assert progress_report(services.study).repeated_misconceptions == {"adding": 1}


@in_loop
async def test_a_repair_is_added_once_closes_its_misconception_and_lends_no_names(tmp_path):
    async with studying(tmp_path) as services:
        path, _new = await services.study.open("adding")
        await answer(services, path, "first", STOPS_SHORT)
        assert progress_report(services.study).next.kind == "repair"
        assert await add_repair(services, path, "first")
        await services.study.open("adding")
        assert not await add_repair(services, path, "first")
        assert (await answer(services, path, "repair", SUM_TO)).verdict == "pass"
        assert not progress_report(services.study).misconceptions
        await answer(services, path, "first", STOPS_SHORT)
        assert not progress_report(services.study).misconceptions, "running the old answer again is no relapse"
        assert (await answer(services, path, "second", "x = 1")).verdict != "pass"


@in_loop
async def test_a_finished_lesson_is_mastered_and_running_it_again_changes_nothing(tmp_path):
    async with studying(tmp_path) as services:
        path, _new = await services.study.open("adding")
        steps = [(await answer(services, path, name, SUM_TO)).next_step.action for name in SECTIONS]
        assert steps == ["continuePractice", "continuePractice", "advance"]
        before = progress_report(services.study)
        await answer(services, path, "first", SUM_TO + "\nprint(1)")
        assert progress_report(services.study) == before
        assert before.next.lesson == "rates"


@in_loop
async def test_a_review_gives_each_exercise_its_own_lessons_setup_and_files(tmp_path):
    async with studying(tmp_path) as services:
        study = services.study
        with pytest.raises(InputError, match="nothing to review"):
            await study.open("review/today")
        services.record.add(
            passed("adding", "first", "python.loops", 40),
            passed("review/2020-01-01/adding", "again", "python.loops", 36),
            passed("rates", "shown", "python.lists", 30),
        )
        path, _new = await study.open("review/today")
        assert await study.open("review/today") == (path, False)
        cards = (await study.state(path, await services.workspace.read(path))).cards
        assert [(card.lesson.split("/")[-1], card.section) for card in cards] == [
            ("rates", "again"),
            ("adding", "once-more"),
        ]
        assert (services.workspace.file(path).parent / "rate.txt").exists()
        assert [(await answer(services, path, card.section, SCALED)).verdict for card in cards] == ["pass", "pass"]
        assert not study.quizzes.due()


@in_loop
async def test_a_placement_pass_skips_its_lesson_and_those_that_it_builds_on(tmp_path):
    async with studying(tmp_path) as services:
        path, _new = await services.study.open("placement/")
        notebook = await services.workspace.read(path)
        lesson, task = services.study.exercises_in(notebook)[-1]
        next(c for c in reversed(notebook.cells) if c.tag.role == "exercise").source = SCALED
        assert (await services.study.attempt(path, notebook, lesson, task)).card.verdict == "pass"
        assert services.study.pathway.behind() == {"adding", "rates"}


@in_loop
async def test_a_prediction_is_settled_by_the_live_run_and_earns_only_before_it(tmp_path):
    async with studying(tmp_path) as services:
        study, lesson = services.study, services.lessons.get("adding")
        path, _new = await study.open("adding")
        task, fresh = lesson.task("first"), await services.workspace.read(path)
        study.predictions.make(lesson, task, fresh, {"value": "[1, 2, 3, 4]", "shape": "3"})
        ran = await services.workspace.run(path, [cell.id for cell in fresh.cells if cell.tag.role == "snippet"])
        await study.predictions.settle(path, ran, lesson, task)
        state, before = study.prediction(lesson, task), services.record.standings()
        assert [(c.actual, c.same) for c in state.comparisons] == [("[1, 2, 3]", False), ("(3,)", True)]
        assert before["python.loops"].mastery < 0.45

        study.predictions.make(lesson, task, fresh, {"value": "[1,2,3]"})
        await study.predictions.settle(path, ran, lesson, task)
        assert (study.prediction(lesson, task).matched, study.prediction(lesson, task).counts) == (True, False)
        assert services.record.standings() == before


@pytest.mark.parametrize("shown", [False, True])
def test_every_bundled_lesson_is_mastered_unaided_and_none_with_shown_solutions(tmp_path, shown):
    study = offline_study(CodaroApp(data_dir=str(tmp_path)), tmp_path)
    for info in study.lessons.catalog.entries():
        lesson, history = study.lessons.get(info.id), History()
        for task in lesson.tasks():
            if shown:
                history.take(SolutionShown(lesson=info.id, section=task.id))
            history.take(study.event_of(lesson, task, Result(section=task.id, verdict="pass", feedback="")))
        assert history.mastered() == (set() if shown else set(info.outcomes)), info.id


@in_loop
async def test_an_error_is_put_in_plain_words_unless_a_misconception_explains_it(tmp_path):
    async with studying(tmp_path) as services:
        path, _new = await services.study.open("adding")
        for source, words in [
            ("Print(1)", "Did you mean `print`?"),
            ("print(rate)", "Did you mean `RATE`?"),
            ("print(Corner Bakery)", "Text needs quotes"),
            ("print(“Hello”)", "curly quotes"),
        ]:
            assert words in (await answer(services, path, "first", source)).advice
        named = await answer(services, path, "first", "print('a' + 1)")
        assert (bool(named.misconceptions), named.advice) == (True, "")
        assert (await answer(services, path, "first", SUM_TO)).advice == ""
