import gzip
import json
import math
import random

import pytest

from codaro_jupyter.cli import main
from codaro_jupyter.errors import InputError
from codaro_jupyter.learner.answer_logs import Row, read_answers
from codaro_jupyter.learner.calibration import auc, fit, predict
from codaro_jupyter.store.events import open_events
from tests.studying import passed

LOG = "learner,outcome,item,correct\na,loops,1,1\nb,lists,2,0\n"


def simulated(seed):
    rng, rows = random.Random(seed), []
    for learner in range(40):
        ability = rng.gauss(0, 1)
        for item in range(20):
            chance = 1 / (1 + math.exp(item % 5 - 2 - ability))
            rows.append(Row(f"{seed}-{learner}", f"o{item // 5}", f"i{item}", rng.random() < chance))
    return rows


@pytest.fixture(scope="module")
def model():
    return fit(simulated(1))


def test_a_fitted_model_is_calibrated_and_beats_the_defaults_on_new_learners(model):
    rows = simulated(2)
    chances = predict(rows, model)
    assert auc(rows, chances) > auc(rows, predict(rows)) + 0.1
    assert sum(chances) / len(rows) == pytest.approx(sum(row.correct for row in rows) / len(rows), abs=0.05)


def test_a_rows_chance_comes_only_from_its_learners_earlier_rows(model):
    rows = [*simulated(2)[:30], Row("2-1", "unseen", "unseen", True)]
    flipped = [*rows[20:-1], rows[-1]._replace(correct=False), *rows]
    assert predict(flipped, model)[:11] == predict(rows, model)[20:]


def test_a_log_with_only_right_answers_still_gives_chances():
    rows = [Row("a", "o", "i", True)] * 50
    assert all(0.5 < chance < 1 for chance in predict(rows, fit(rows)))


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + LOG.replace("\n", "\r\n"),
        LOG.replace(",", ";"),
        "Quiz results\n\n" + LOG.replace(",", "\t") + "\t\t\t\n",
        'Correct, Item ,note,Outcome,LEARNER\nTRUE,1,,loops, a\n\n0.0,"2",x,lists,b\n',
    ],
)
def test_a_log_reads_the_same_however_it_was_saved(tmp_path, text):
    (tmp_path / "log.csv.gz").write_bytes(gzip.compress(text.encode()))
    assert read_answers(tmp_path / "log.csv.gz") == [Row("a", "loops", "1", True), Row("b", "lists", "2", False)]


@pytest.mark.parametrize(
    ("text", "said"),
    [(LOG + "c,loops,1,0.5\n", "line 4: correct"), (LOG + ",o,1,1\n", "line 4"), ("a,b\n1,2\n", "columns")],
)
def test_a_bad_log_is_refused_with_its_place(tmp_path, text, said):
    (tmp_path / "log.csv").write_text(text, "utf-8")
    with pytest.raises(InputError, match=said):
        read_answers(tmp_path / "log.csv")


def test_the_commands_fit_predict_use_export_and_delete(tmp_path, monkeypatch, capsys):
    def run(*words, status=0):
        assert main([*words, "--json"]) == status
        return json.loads(capsys.readouterr().out)

    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    (tmp_path / "log.csv").write_text(LOG + "b,python.loops,3,0\n" * 50, "utf-8")
    run("mastery", "fit", "log.csv", "-o", "model.json")
    assert len(run("mastery", "predict", "log.csv", "--model", "model.json")["p"]) == 52
    run("mastery", "predict", "log.csv", "--model", "log.csv", status=2)

    open_events(tmp_path / "codaro").append(*(passed("elsewhere", str(n), "python.loops", 0) for n in range(5)))
    (usual,) = run("progress", "--export", "mine.json", "--name", "learner1")["outcomes"]
    assert len(json.loads((tmp_path / "mine.json").read_bytes())["events"]) == 5
    run("mastery", "log", "mine.json", "mine.json", "-o", "class.csv")
    assert read_answers(tmp_path / "class.csv") == [Row("1", "python.loops", f"elsewhere/{n}", True) for n in range(5)]
    assert "for-loops" not in [step["id"] for step in run("plan", "Python basics")["steps"]]
    run("mastery", "use", "model.json")
    assert run("progress")["outcomes"][0]["mastery"] < usual["mastery"]
    run("progress", "--delete", status=2)
    assert run("progress", "--delete", "--yes")["outcomes"] == []
    assert not list((tmp_path / "codaro/events").iterdir())
