import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from codaro_jupyter.classroom import database
from codaro_jupyter.classroom.database import Database, DatabaseError
from codaro_jupyter.classroom.fold import NOTHING, Cell, Summary, change_by
from codaro_jupyter.classroom.ledger import MAX_PARTS, REPORTED, Ledger, Stream
from codaro_jupyter.classroom.migrations import MIGRATIONS
from codaro_jupyter.classroom.store import ClassStore
from codaro_jupyter.errors import InputError
from codaro_jupyter.learner.history import History
from codaro_jupyter.learner.mastery import DEFAULT_MODEL, MasteryModel
from codaro_jupyter.learner.rounds import PLACEMENT, REPAIR, REVIEW
from codaro_jupyter.store.events import (
    AnswerReset,
    Attempted,
    Comparison,
    Diagnosed,
    ExampleRan,
    HintTaken,
    ModelWrote,
    Named,
    PlanChosen,
    SolutionShown,
)
from tests.classroom.schoolroom import START, attempt, enrol, work


def summary(store, learner, class_id=REPORTED):
    return store.ledger.summaries([Stream(class_id, learner)])[0]


def test_an_event_counts_once_for_each_learner(store):
    events = [attempt(1, "fail"), attempt(2)]
    assert store.add_events("ann", events + events[:1]).added == 2
    assert store.add_events("ann", events).model_dump() == {"added": 0, "known": 2, "refused": 0}
    assert store.add_events("bo", events).added == 2
    assert store.export_learner("ann").events == events


def test_private_and_impossible_events_are_not_kept(store):
    events = [ModelWrote(digest="d"), attempt(float("nan")), attempt(1e30), PlanChosen(goal="my secret", lessons=["a"])]
    assert store.add_events("ann", events).refused == 3
    assert [event.goal for event in store.export_learner("ann").events] == [""]


@pytest.mark.parametrize("model", [DEFAULT_MODEL, MasteryModel(weights={"outcome.right": 1, "learner.recent": 2})])
def test_mastery_is_the_learners_own_in_whatever_order_events_arrive(tmp_path, model):
    rng = random.Random(1)
    events = [
        attempt(n, rng.choice(["pass", "fail", "error"]), f"s{rng.randrange(40)}", outcome=f"o{rng.randrange(6)}")
        if n % 5
        else HintTaken(at=START + n, lesson="sums", section=f"s{rng.randrange(40)}", step=1, text="t")
        for n in range(120)
    ]
    expected = {name: Cell.of(standing) for name, standing in History.of(events, model).standings().items()}
    with ClassStore(tmp_path / "c.duckdb", model=model) as store:
        for learner, order in (("in order", events), ("shuffled", rng.sample(events, len(events)))):
            for start in range(0, len(order), 15):
                store.add_events(learner, order[start : start + 20])
            assert summary(store, learner).cells == expected
        details = summary(store, "in order").details
    with ClassStore(tmp_path / "c.duckdb", model=model) as reopened:
        assert (summary(reopened, "shuffled").cells, summary(reopened, "shuffled").details) == (expected, details)


@pytest.mark.parametrize("model", [DEFAULT_MODEL, MasteryModel(weights={"outcome.right": 1, "learner.recent": 2})])
def test_every_commit_leaves_the_summary_stored_so_a_restart_reads_no_history(tmp_path, model):
    rng, stream = random.Random(2), Stream(REPORTED, "ann")
    with ClassStore(tmp_path / "c.duckdb", model=model) as store:
        for n in range(MAX_PARTS + 12):
            verdict, section = rng.choice(["pass", "fail", "fail"]), f"s{rng.randrange(15)}"
            event = attempt(n - 5 * (n == 6), verdict, section, outcome=f"o{rng.randrange(6)}")
            event.misconceptions = [f"m{n % 3}"] * (verdict == "fail")
            store.add_events("ann", [event])
            live = summary(store, "ann")
            [stored] = Ledger(SimpleNamespace(held=store.database.held, rows=store.database.rows), model).recall(
                [stream]
            )
            assert (stored.events, stored.cells, stored.details) == (n + 1, live.cells, live.details)
        assert 1 < len(store.database.rows("FROM summaries")) < 12
    with ClassStore(tmp_path / "c.duckdb", model=MasteryModel(weights={"bias": 9})) as other:
        assert other.ledger.recall([stream]) == []
        assert {cell.percent for cell in summary(other, "ann").cells.values()} == {100}


def any_event(rng, n):
    place = {
        "at": START + n,
        "lesson": rng.choice(["sums", "sums", f"{REVIEW}sums", f"{PLACEMENT}sums", f"{REPAIR}m1"]),
    }
    place |= {"id": f"e{n}", "section": f"s{rng.randrange(8)}"}
    outcomes, named = [f"o{rng.randrange(9)}"], Named(id=f"m{rng.randrange(3)}", title="t")
    same = Comparison(aspect="value", predicted="1", actual="2", same=rng.random() < 0.5)
    tried = {"source": str(rng.randrange(3)), "outcomes": outcomes, "implied": [f"o{rng.randrange(30)}"]}
    return rng.choice(
        [
            *(Attempted(**place, **tried, verdict=verdict) for verdict in ("pass", "fail", "fail", "error")),
            Diagnosed(**place, attempt=f"e{n - 1}", matches=[named]),
            HintTaken(**place, step=rng.randint(1, 3), text="t"),
            ExampleRan(**place, comparisons=[same], counts=True, outcomes=outcomes),
            SolutionShown(**place),
            AnswerReset(**place),
        ]
    )


@pytest.mark.parametrize("model", [DEFAULT_MODEL, MasteryModel(weights={"outcome.right": 1, "learner.recent": 2})])
@pytest.mark.parametrize("seed", range(5))
def test_a_stored_summary_carries_on_as_the_whole_history_would(model, seed):
    rng, carried = random.Random(seed), NOTHING
    events = [any_event(rng, n) for n in range(250)]
    for event in events:
        assert carried.lacking([event, events[0]]) == [event] * (2 if carried is NOTHING else 1)
        carried = Summary.stored([carried.as_stored(), change_by([event], carried, model).as_stored()])
    whole, history = change_by(events, NOTHING, model), History.of(events, model)
    assert carried.cells == {name: Cell.of(standing) for name, standing in history.standings().items()}
    assert {one.id for one in carried.misconceptions if one.open} == {one.id for one in history.open_misconceptions()}
    assert carried.details._replace(records={}) == whole.details._replace(records={})


def test_after_a_restart_an_event_is_known_or_added_without_the_earlier_ones_being_read(store, caplog):
    store.add_events("ann", [first := attempt(1, "fail")])
    store.database.rows("UPDATE events SET body = 'reading this would be logged'")
    store.close()
    with ClassStore(store.database.path) as restarted:
        taken = restarted.add_events("ann", [first.model_copy(update={"at": START + 5}), attempt(2)])
        assert (taken.added, taken.known, caplog.records) == (1, 1, [])
        assert [(one.wrong, one.solved) for one in summary(restarted, "ann").work] == [(1, True)]


def test_threads_that_send_the_same_events_add_each_once(store):
    events = [attempt(n, section=f"s{n}") for n in range(40)]
    with ThreadPoolExecutor(8) as pool:
        taken = list(pool.map(lambda n: store.add_events(f"l{n % 2}", events[n // 2 : n // 2 + 3]), range(80)))
    assert sum(one.added for one in taken) == 80
    assert store.database.rows("SELECT count(*) FROM events") == [(80,)]


WRITER = """
import sys
from pathlib import Path
from codaro_jupyter.classroom.store import ClassStore
from codaro_jupyter.store.events import Attempted
store = ClassStore(Path(sys.argv[1]), shared=sys.argv[2] == "shared")
for n in range(int(sys.argv[3])):
    store.add_events("ann", [Attempted(lesson="sums", section=f"s{n}", verdict="pass", outcomes=["o"])])
    print(n, flush=True)
"""


def writer(path, mode, count):
    return subprocess.Popen([sys.executable, "-c", WRITER, str(path), mode, str(count)], stdout=subprocess.PIPE)


def test_a_held_file_is_reported_and_a_kill_loses_nothing_acknowledged(tmp_path):
    path = tmp_path / "c.duckdb"
    with writer(path, "held", 10**6) as process:
        try:
            lines = [process.stdout.readline() for _ in range(5)]
            with pytest.raises(DatabaseError, match="Another program"):
                Database(path, shared=True, wait_seconds=0.1).rows("SELECT 1")
        finally:
            process.kill()
        acknowledged = len(lines + process.stdout.readlines())
    with ClassStore(path) as store:
        assert summary(store, "ann").events == len(store.export_learner("ann").events) >= acknowledged


def test_processes_that_share_a_file_take_turns_and_see_each_others_work(tmp_path):
    store = ClassStore(tmp_path / "c.duckdb", shared=True)
    store.add_events("ann", [attempt(0)])
    with writer(store.database.path, "shared", 4) as process:
        process.stdout.readline()
        for n in range(3):
            store.add_events("ann", [attempt(n + 1)])
        store.erase_learner("bo")
        assert process.wait() == 0
    assert summary(store, "ann").events == 8


def test_regraded_work_is_kept_apart_and_the_latest_counts(store):
    enrol(store, "a", "ann")
    store.add_events("ann", [attempt(1)])
    assert (
        store.add_regraded("a", [("ann", work("fail", submitted_at=START + 9)), ("ann", work(submitted_at=START))]) == 2
    )
    assert store.add_regraded("a", [("ann", work(submitted_at=START))]) == 0
    [score] = store.scores("a")
    assert (score.score, score.max_score, score.submitted_at, score.submissions) == (0, 1, START + 9, 2)
    assert (summary(store, "ann").events, summary(store, "ann", "a").events) == (1, 2)


def test_erasing_leaves_no_bytes_and_old_events_stay_out(store):
    enrol(store, "a", "zzannzz", "bo")
    events = [attempt(1, source="qq_private_qq")]
    store.add_events("zzannzz", events)
    store.add_events("bo", [attempt(1)])
    store.add_regraded("a", [("zzannzz", work(source="qq_private_qq"))])
    store.close()
    assert b"qq_private_qq" in store.database.path.read_bytes()
    store.erase_learner("zzannzz")
    assert store.add_events("zzannzz", events).refused == 1
    assert [member.learner for member in store.members("a")] == ["bo"]
    assert summary(store, "bo").events == 1
    store.close()
    kept = b"".join(file.read_bytes() for file in store.database.path.parent.iterdir())
    assert b"qq_private_qq" not in kept and b"zzannzz" not in kept


def test_a_backup_of_a_live_store_restores_it_even_over_a_damaged_file(store, tmp_path):
    backup = tmp_path / "it's a backup.duckdb"
    store.add_events("ann", [attempt(1)])
    store.database.backup(backup)
    store.add_events("ann", [attempt(2)])
    store.database.restore(backup)
    assert summary(store, "ann").events == 1
    store.close()
    store.database.path.write_bytes(b"damaged" * 5000)
    with pytest.raises(DatabaseError):
        store.classes()
    store.database.restore(backup)
    assert summary(store, "ann").events == 1


def test_events_are_taken_while_a_backup_is_made(store, tmp_path, monkeypatch):
    copy = database._copy

    def copy_and_be_written_to(connection, target):
        copy(connection, target)
        assert pool.submit(store.add_events, "ann", [attempt(2)]).result(60).added == 1

    store.add_events("ann", [attempt(1)])
    monkeypatch.setattr(database, "_copy", copy_and_be_written_to)
    with ThreadPoolExecutor(1) as pool:
        store.database.backup(tmp_path / "backup.duckdb")
    with ClassStore(tmp_path / "backup.duckdb") as backup:
        assert (summary(backup, "ann").events, summary(store, "ann").events) == (1, 2)


@pytest.mark.parametrize("name", ["notes.txt", "roster.csv"])
def test_restoring_from_something_else_changes_nothing(store, tmp_path, name):
    store.add_events("ann", [attempt(1)])
    (tmp_path / name).write_text("version,revision\n1,a\n")
    with pytest.raises(InputError, match="not a backup"):
        store.database.restore(tmp_path / name)
    assert summary(store, "ann").events == 1


def test_migrations_run_once_wholly_or_not_at_all_and_a_newer_file_is_refused(store):
    enrol(store, "a", "ann")
    store.close()
    path, step = store.database.path, "CREATE TABLE notes (learner VARCHAR); INSERT INTO notes VALUES ('ann')"
    with pytest.raises(Exception, match="nowhere"):
        Database(path, shared=True, migrations=[*MIGRATIONS, f"{step}; DROP TABLE nowhere"]).rows("SELECT 1")
    newer = Database(path, shared=True, migrations=[*MIGRATIONS, step])
    assert newer.rows("FROM notes") == newer.rows("FROM notes") == newer.rows("SELECT learner FROM members")
    with pytest.raises(InputError, match="newer version"):
        store.classes()
