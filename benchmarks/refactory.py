"""Verdicts, causes and misconceptions that `grade` gives Refactory's real student programs, against their labels.

    python -m benchmarks.refactory DATA/refactory

Every second program of each question was set aside while the detectors were written.
"""

import argparse
import json
import re
from collections import Counter, defaultdict
from pathlib import Path

from benchmarks.graded import graded, share
from codaro_jupyter.learner.misconceptions import load_misconceptions

FORBIDDEN = {"question_4": ["sort", "sorted"]}
"""The course labels programs that call these as wrong."""

GENERATE = """
def generate(rng, size):
    items = sorted(rng.sample(range(-20, 21), size))
    x = rng.choice(items) if items and rng.random() < 0.4 else rng.randint(-25, 25)
    return f"search({x}, {rng.choice([list, tuple])(items)})"
"""


def is_concrete(feedback: str) -> bool:
    """It quotes the call, the line or the name that went wrong, or says that the code did not finish."""
    return bool(re.search(r"`.+`|did not finish", feedback))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder that holds questions.json")
    parser.add_argument("--seconds", type=float, default=1, help="the timeout of each check")
    parser.add_argument("--misses", action="store_true", help="list the programs that count against a figure")
    options = parser.parse_args()
    results: dict[str, dict[str, list[bool]]] = defaultdict(lambda: defaultdict(list))
    named: Counter[str] = Counter()
    catalog = load_misconceptions([])

    def count(number: int, figure: str, hit: bool, miss: str = "") -> None:
        for part in ("set aside" if number % 2 else "tuning", "all"):
            results[part][figure].append(hit)
        if options.misses and miss and not hit:
            print(f"{figure}: {miss}")

    for question in json.loads((options.data / "questions.json").read_bytes()):
        programs, lesson = question["submissions"], (question["solution"], question["setup"])
        sources = [program["code"] for program in programs]
        check = {"type": "cases", "timeoutSeconds": options.seconds, "forbid": FORBIDDEN.get(question["id"], [])}
        for number, grade in enumerate(graded(sources, check | {"cases": question["cases"]}, *lesson)):
            correct, said = programs[number]["label"] == "correct", f"{programs[number]['id']}: {grade.feedback}"
            count(number, "verdict agrees with the label", (grade.verdict == "pass") == correct, said)
            if grade.verdict != "pass":
                count(number, "failing program gets a concrete cause", is_concrete(grade.feedback), said)
                count(number, "failing program gets a misconception", bool(grade.misconceptions))
                named.update(grade.misconceptions[:1])
            if correct:
                count(number, "correct program gets a misconception", bool(grade.misconceptions))
                count(number, "the same, as a cell outside any lesson", bool(catalog.match_source(sources[number])))
        if question["id"] == "question_1":
            generated = check | {"cases": question["cases"][:1], "generate": GENERATE}
            for number, grade in enumerate(graded(sources, generated, *lesson)):
                if programs[number]["label"] != "correct":
                    figure = "question 1: one case and a generator catch a wrong program"
                    count(number, figure, grade.verdict != "pass", programs[number]["id"])
    for part, figures in sorted(results.items(), reverse=True):
        print(part)
        for figure, hits in sorted(figures.items()):
            share(figure, hits)
    print("Named most:", ", ".join(f"{name} {times}" for name, times in named.most_common(8)))


if __name__ == "__main__":
    main()
