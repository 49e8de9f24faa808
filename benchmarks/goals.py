"""How often an everyday goal resolves to the right domain with no key, and an off-topic one is declined.

    python -m benchmarks.goals benchmarks/data/goals-independent.json

The file is a JSON list of {"goal": ..., "domains": [...]}: the acceptable ones, or none for a goal to be declined.
The files in benchmarks/data are model-written and model-labelled.
"""

import argparse
import json
import re
import tempfile
from collections import defaultdict
from pathlib import Path

from codaro_jupyter.curriculum.catalog import Catalog
from codaro_jupyter.paths import bundled
from codaro_jupyter.search.finder import Finder


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("goals", type=Path)
    parser.add_argument("--curricula", type=Path, default=bundled("curricula"))
    parser.add_argument("--misses", action="store_true", help="list the goals that went wrong")
    options = parser.parse_args()
    results: dict[str, list[bool]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as cache:
        finder = Finder(Catalog([options.curricula], Path(cache)), Path(cache))
        for case in json.loads(options.goals.read_bytes()):
            text, expected = case["goal"], case["domains"]
            goal = finder.resolve(text)
            right = goal.domain in expected if expected else goal.declined
            language = "Korean" if re.search("[가-힣]", text) else "English"
            results[f"{language}, {'right domain' if expected else 'declined'}"].append(right)
            results["Total"].append(right)
            if options.misses and not right:
                print(
                    f"{text}: expected {expected}, got {goal.domain or ('declined' if goal.declined else 'no topic')}"
                )
    for name, scores in sorted(results.items()):
        print(f"{name:24} {sum(scores):4}/{len(scores):<4} {sum(scores) / len(scores):.1%}")


if __name__ == "__main__":
    main()
