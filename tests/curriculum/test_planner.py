import random
from pathlib import Path

import pytest

from codaro_jupyter.curriculum.catalog import LessonInfo
from codaro_jupyter.curriculum.library import Library
from codaro_jupyter.curriculum.planner import Aim, Standing, compose_plan
from codaro_jupyter.curriculum.taxonomy import Taxonomy

KNOWN = Standing(0.9, 0.9)


def info(name, *needs, domain="data", **more):
    more = {"outcomes": [name], "minutes": 10} | more
    return LessonInfo(id=name, title=name, path=Path(name), prerequisites=list(needs), domain=domain, **more)


LIBRARY = Library(
    [
        info("report", "groups", project=True),
        info("loops", domain="python-basics"),
        info("lists", "loops", domain="python-basics"),
        info("tables", "lists"),
        info("groups", "tables"),
    ],
    Taxonomy(),
)
GROUPS = Aim("groups", "data", ["groups"])


def ids(aim=GROUPS, library=LIBRARY, **options):
    return [step.id for step in compose_plan(aim, library, **options).steps]


def test_narrow_goal_gets_its_lesson_after_what_that_needs():
    plan = compose_plan(GROUPS, LIBRARY)
    assert [step.id for step in plan.steps] == ["loops", "lists", "tables", "groups"]
    assert "“lists” builds on this" in plan.steps[0].reason
    assert "You asked for" in plan.steps[-1].reason


def test_wide_goal_ends_in_the_project():
    assert ids(Aim("data", "data", whole_domain=True))[-3:] == ["tables", "groups", "report"]


@pytest.mark.parametrize("options", [{"mastery": {"lists": KNOWN}}, {"finished": ["lists"]}, {"level": "intermediate"}])
def test_what_is_known_is_skipped_with_all_before_it(options):
    assert ids(**options) == ["tables", "groups"]


def test_high_mastery_without_confidence_skips_nothing():
    assert "lists" in ids(mastery={"lists": Standing(0.95, 0.1)})


def test_level_keeps_basics_that_were_asked_for_or_went_badly():
    assert ids(Aim("lists", outcomes=["lists"]), level="advanced") == ["lists"]
    assert ids(level="intermediate", mastery={"lists": Standing(0.1, 0.6)}) == ["lists", "tables", "groups"]


def test_asking_again_reopens_a_finished_lesson():
    assert ids(finished=["groups"]) == ids(mastery={"groups": KNOWN}) == ["groups"]


def test_time_budget_holds_and_the_rest_is_for_later():
    plan = compose_plan(GROUPS, LIBRARY, minutes=29)
    assert [[lesson.id for lesson in part] for part in (plan.steps, plan.later)] == [
        ["loops", "lists"],
        ["tables", "groups"],
    ]
    assert ids(minutes=3) == ["loops"]


def test_gaps_stay_apart_from_weak_outcomes():
    mastery = {"loops": Standing(0.2, 0.9), "lists": Standing(0.6, 0.1), "tables": Standing(0.5, 0.5)}
    plan = compose_plan(
        Aim("x", "data", ["groups", "maps"], gaps=["polars"]), LIBRARY, mastery=mastery, matches=["tables"]
    )
    assert (plan.gaps, sorted(plan.dynamic_gaps)) == (["polars", "maps"], ["lists", "loops"])
    assert plan.nearest[0].id == "tables"
    assert [(s.learner_mastery, s.learner_confidence) for s in plan.steps[2:]] == [(0.5, 0.5), (None, None)]


def test_circles_and_long_chains_end():
    circle = Library([info("a", "b"), info("b", "a"), info("c", "c")], Taxonomy())
    assert ids(Aim("x", outcomes=["a", "c"]), circle) == ["b", "a", "c"]
    chain = Library([info(str(n), str(n - 1)) for n in range(3000)], Taxonomy())
    assert len(ids(Aim("x", outcomes=["2999"]), chain)) == 3000


@pytest.mark.parametrize("seed", range(20))
def test_prerequisites_always_come_first(seed):
    rng = random.Random(seed)
    lessons = [info(str(n), *map(str, rng.sample(range(n), min(n, 2)))) for n in range(25)]
    rng.shuffle(lessons)
    library = Library(lessons, Taxonomy())
    order = ids(Aim("x", outcomes=[str(n) for n in rng.sample(range(25), 3)]), library)
    assert len(order) == len(set(order)) >= 3
    for place, name in enumerate(order):
        assert set(library.lessons[name].prerequisites) <= set(order[:place])
