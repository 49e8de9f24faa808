"""Two small lessons with review exercises, the second building on the first, and a learner who has done some."""

import json
import time

from codaro_jupyter.store.events import Attempted
from tests.lessons import cases, section

DAY = 86400
STARTER = "def sum_to(n):\n    ..."
SUM_TO = "def sum_to(n):\n    total = 0\n    for i in range(1, n + 1):\n        total += i\n    return total"
STOPS_SHORT = SUM_TO.replace("n + 1", "n")
MISCONCEPTION = "range-one-to-n"
SECTIONS = ["first", "second", "third"]


def _sum_to(name, **more):
    return section(name, cases("sum_to(3)", "sum_to(5)"), SUM_TO, STARTER, **more)


def _scaled(name, outcome):
    return section(
        name, cases("scaled(2)"), "def scaled(n):\n    return n * RATE", "def scaled(n):\n    ...", outcome=outcome
    )


_FIRST = _sum_to(
    "first",
    snippet="list(range(1, 4))",
    exercise={"predict": {"prompt": "What will `range` give?"}, "hints": ["Where does a range stop?"]},
)
LESSONS = [
    {
        "meta": {"id": "adding", "title": "Adding up", "outcomes": ["python.loops"]},
        "setup": "RATE = 3",
        "sections": [_FIRST, *map(_sum_to, SECTIONS[1:])],
        "review": [_scaled("again", "python.loops"), _scaled("once-more", "python.loops")],
    },
    {
        "meta": {"id": "rates", "title": "Rates", "outcomes": ["python.lists"], "prerequisites": ["python.loops"]},
        "setup": "RATE = int(open('rate.txt').read())",
        "files": {"rate.txt": "7"},
        "sections": [section("shown", {"type": "output"}, "print(RATE)")],
        "review": [_scaled("again", "python.lists")],
    },
]


def write_lessons(folder):
    folder.mkdir(parents=True, exist_ok=True)
    for lesson in LESSONS:
        (folder / f"{lesson['meta']['id']}.yaml").write_text(json.dumps(lesson), "utf-8")
    return folder


def passed(lesson, section, outcome, days_ago):
    return Attempted(
        lesson=lesson, section=section, verdict="pass", outcomes=[outcome], at=time.time() - days_ago * DAY
    )
