import json
import random
import subprocess
import sys
import time
from datetime import date, timedelta

import pytest

from codaro_jupyter.errors import InputError
from codaro_jupyter.learner.export import export_of, parse_export
from codaro_jupyter.learner.history import History
from codaro_jupyter.learner.record import Record
from codaro_jupyter.store.events import (
    Attempted,
    Diagnosed,
    HintTaken,
    LessonOpened,
    ModelWrote,
    Named,
    PlanChosen,
    SolutionShown,
    open_events,
)

DAY = 86400


def run(section, verdict="pass", lesson="loops", **more):
    return Attempted(lesson=lesson, section=str(section), verdict=verdict, **{"outcomes": ["o"], **more})


def standing(*events):
    return History.of(events).standings()["o"]


def named(section, lesson="loops", **more):
    return Diagnosed(lesson=lesson, section=section, attempt="", matches=[Named(id="m", title="M")], **more)


def test_five_unaided_passes_master_an_outcome_even_after_many_failing_runs():
    events = []
    for section in range(5):
        events += [*(run(section, "fail", source=f"x = {n}") for n in range(20)), run(section)]
    assert standing(*events).mastered


def test_shown_solutions_do_not_master_an_outcome():
    events = [e for n in range(5) for e in (SolutionShown(lesson="loops", section=str(n)), run(n))]
    assert not standing(*events).mastered


def test_hints_solutions_weak_checks_and_easy_exercises_earn_less():
    place = {"lesson": "loops", "section": "1"}
    ways = [
        [run(1, difficulty="hard")],
        [run(1)],
        [run(1, difficulty="easy")],
        [HintTaken(**place, step=1, text=""), run(1)],
        [run(1, check_type="noError")],
        [SolutionShown(**place), run(1)],
    ]
    earned = [standing(*events).mastery for events in ways]
    assert earned == sorted(set(earned), reverse=True)


def test_running_a_solved_exercise_or_an_untouched_starter_changes_nothing():
    first = run(1)
    assert standing(first) == standing(first, run(1), run(1, "fail"), run(1), run(2, "unattempted"))


def test_recent_answers_weigh_more():
    assert standing(run(1, "fail"), run(2)).mastery > standing(run(2), run(1, "fail")).mastery


def test_order_and_copies_of_events_do_not_matter():
    rng = random.Random(1)
    events = [run(rng.randrange(9), rng.choice(["pass", "fail"]), at=n, source=str(n)) for n in range(40)]
    assert standing(*events) == standing(*rng.sample(events * 2, 80))


def test_a_review_falls_due_on_a_later_day_and_then_further_off():
    now, today = time.time(), date.today()
    assert not History.of([run(1)]).reviews.due(today)
    history = History.of(run(n, at=now - 5 * DAY + n) for n in range(5))
    assert [review.outcome for review in history.reviews.due(today)] == ["o"]
    history.take(run("r", "fail", lesson=f"review/{today}/loops"))
    assert history.reviews.due(today)
    history.take(run("r", lesson=f"review/{today}/loops"))
    assert history.reviews.upcoming()[0].day > today + timedelta(days=3)


def test_only_its_repair_closes_a_misconception_and_a_new_showing_opens_it_again():
    history = History.of([named("1"), run(1)])
    assert history.open_misconceptions()
    history.take(run("repair", lesson="repair/m"))
    assert not history.open_misconceptions()
    history.take(named("2"))
    history.take(run("repair", lesson="repair/m"))
    assert history.open_misconceptions()
    history.take(run("repair", lesson="repair/m/2"))
    assert not history.open_misconceptions()


@pytest.mark.parametrize(
    ("section", "later", "repeated"), [("1", 60, set()), ("2", 60, {"loops"}), ("1", DAY, {"loops"})]
)
def test_a_misconception_repeats_in_a_second_exercise_or_sitting(section, later, repeated):
    assert History.of([named("1", at=0), named(section, at=later)]).misconceptions["m"].repeated_in == repeated


def test_an_export_gives_the_same_standings_and_holds_no_chat_text_or_path():
    events = [
        PlanChosen(goal="my secret wish", lessons=["loops"], reasons=[""], gaps=["secret"]),
        LessonOpened(lesson="loops", path="/secret/loops.ipynb"),
        run(1),
    ]
    text = export_of(events, "learner1").model_dump_json()
    assert "secret" not in text
    assert standing(*parse_export(b"\xef\xbb\xbf" + text.encode(), "file").events) == standing(*events)
    with pytest.raises(InputError, match="version"):
        parse_export(json.dumps(json.loads(text) | {"version": 2}).encode(), "file")


def test_erasing_empties_the_disk_and_a_record_that_another_process_holds(tmp_path):
    server = Record(open_events(tmp_path))
    server.add(run(1, source="my answer"), ModelWrote(digest="d"))
    Record(open_events(tmp_path)).erase()
    server.add(run(2, outcomes=["p"]))
    assert list(server.standings()) == ["p"]
    assert server.model_written == {"d"}
    assert not any("my answer" in file.read_text("utf-8") for file in tmp_path.rglob("*.jsonl"))


def test_the_fold_needs_no_numpy():
    code = "import sys, codaro_jupyter.learner.record; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
