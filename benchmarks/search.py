"""Search, plan and opening times over a large library, made by mixing the bundled lessons' sections.

    python -m benchmarks.search --lessons 5000

Targets at 5,000 lessons: a search under 10 ms, a plan under 20 ms, opening the indexed catalog under 300 ms.
"""

import argparse
import json
import random
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from benchmarks import timing
from codaro_jupyter.curriculum.catalog import Catalog
from codaro_jupyter.paths import bundled
from codaro_jupyter.search.finder import Finder

PROSE = {"title", "subtitle", "goal", "why", "explanation", "tips", "snippet"}


def write_library(source: Catalog, folder: Path, count: int) -> None:
    rng = random.Random(0)
    lessons = [source.lesson(info.id, language) for info in source.entries() for language in ("en", "ko")]
    sections = [section.model_dump(include=PROSE) for lesson in lessons for section in lesson.sections]
    for number in range(count):
        meta = rng.choice(lessons).meta
        own = ["".join(rng.choices("abcdefghijklmnopqrstuvwxyz", k=8)) for _word in range(6)]
        lesson = {
            "meta": meta.as_json() | {"id": f"lesson-{number}", "keywords": meta.keywords + own},
            "sections": [section | {"id": f"s{at}"} for at, section in enumerate(rng.sample(sections, 5))],
        }
        path = folder / f"course-{number // 50}" / f"lesson-{number}.yaml"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(lesson, ensure_ascii=False), encoding="utf-8")


def report(name: str, jobs: list[Callable[[], object]]) -> None:
    timing.report(name, [timing.timed(job, 1)[0] for job in jobs])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--lessons", type=int, default=5000)
    parser.add_argument("--keep", type=Path, help="a folder in which the library and its cache stay between runs")
    options = parser.parse_args()
    goals = [case["goal"] for case in json.loads((Path(__file__).parent / "data/goals-tuning.json").read_bytes())]
    with tempfile.TemporaryDirectory() as scratch:
        source = Catalog([bundled("curricula")], Path(scratch) / "bundled")
        report("Bundled library, no cache", [Finder(source, source.cache_dir).warm])
        folder, cache = (options.keep or Path(scratch)) / "library", (options.keep or Path(scratch)) / "cache"
        if not folder.exists():
            write_library(source, folder, options.lessons)

        def opened() -> Finder:
            finder = Finder(Catalog([folder], cache), cache)
            finder.warm()
            return finder

        report("First indexing", [opened])
        report("Opening the catalog and its index", [opened] * 5)
        catalog = Catalog([folder], cache)
        finder = Finder(catalog, cache)
        finder.warm()
        report("Refresh with no change", [catalog.refresh] * 5)
        report("Search", [partial(finder.search, goal) for goal in goals])
        report("Plan", [partial(finder.plan, goal) for goal in goals])
        print(f"{len(catalog.entries())} lessons, {len(catalog.problems)} problems")


if __name__ == "__main__":
    main()
