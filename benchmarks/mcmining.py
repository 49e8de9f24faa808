"""How often the first misconception that `grade` names is the one that a McMining program was written to show.

    python -m benchmarks.mcmining DATA/mcmining

Counts the harmful programs that fail their tests. Every third problem was set aside while the detectors were written.
"""

import argparse
import ast
import json
from collections import defaultdict
from pathlib import Path

from benchmarks.graded import graded, share

LABELS = {
    "range-one-to-n": [1, 2],
    "recursion-changes-arguments": [3],
    "result-stored-automatically": [5],
    "string-method-in-place": [6, 7, 8, 9, 10],
    "print-instead-of-return": [11],
    "local-visible-outside": [12],
    "assignment-copies": [13, 55],
    "index-starts-at-one": [15, 66],
    "equals-in-condition": [16],
    "colon-assignment": [17],
    "or-distributes-comparison": [18],
    "code-after-return-runs": [19],
    "loop-variable-own-scope": [20],
    "call-without-parentheses": [21],
    "call-with-square-brackets": [22],
    "loop-variable-steers-loop": [25],
    "function-without-def": [28],
    "keyword-as-variable": [29],
    "parameter-must-be-reassigned": [30],
    "return-waits-for-condition": [32],
    "separate-ifs-exclusive": [33],
    "conversion-in-place": [34],
    "sorted-in-place": [36],
    "reverse-returns-list": [37],
    "while-runs-once": [38],
    "if-repeats": [41],
    "init-creates-object": [42],
    "init-returns-self": [43],
    "and-evaluates-both-sides": [46],
    "or-evaluates-both-sides": [47],
    "return-propagates": [51],
    "chain-right-to-left": [52],
    "variable-updates-itself": [54],
    "quoted-variable-name": [57],
    "delete-after-use": [58],
    "name-decides-type": [59],
    "index-starts-at-minus-one": [60],
    "multiplied-rows-independent": [61],
    "pop-takes-value": [62],
    "addition-before-multiplication": [63, 64, 65],
    "next-keeps-rest-of-list": [67],
}
"""Our ids with the McMining ids that say the same. Model-labelled. Naming any other entry counts as wrong."""


def check_of(tests: str, kind: str) -> dict[str, object]:
    """As `cases` where that is asked for and every test is a plain `assert call == value`."""
    cases = []
    statements = ast.parse(tests).body
    for statement in statements:
        match statement:
            case ast.Assert(test=ast.Compare(left=call, ops=[ast.Eq()], comparators=[expected])):
                cases.append({"call": ast.unparse(call), "expected": ast.unparse(expected)})
    if kind == "cases" and len(cases) == len(statements):
        return {"type": "cases", "cases": cases}
    return {"type": "asserts", "code": tests}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder that holds problems.json")
    parser.add_argument("--check", choices=["asserts", "cases"], default="asserts")
    parser.add_argument("--part", choices=["tuning", "set aside"], help="only this part")
    parser.add_argument("--misses", action="store_true", help="list the programs that were not diagnosed rightly")
    options = parser.parse_args()
    results: dict[str, list[tuple[bool, bool]]] = defaultdict(list)
    for number, problem in enumerate(json.loads((options.data / "problems.json").read_bytes())):
        part = "set aside" if number % 3 == 2 else "tuning"
        if options.part not in (None, part):
            continue
        programs = [one for one in problem["submissions"] if one["kind"] == "harmful"]
        check = check_of(problem["tests"], options.check) | {"timeoutSeconds": 1}
        for program, grade in zip(programs, graded([one["code"] for one in programs], check), strict=True):
            if grade.verdict == "pass":
                continue
            right = any(program["misconception"] in LABELS.get(first, ()) for first in grade.misconceptions[:1])
            for name in (part, "all"):
                results[name].append((bool(grade.misconceptions), right))
            if options.misses and not right:
                print(program["id"], grade.verdict, grade.misconceptions)
    for part, outcomes in sorted(results.items(), reverse=True):
        print(part)
        share("first misconception right, of all", [right for _named, right in outcomes])
        share("first misconception right, where one is named", [right for named, right in outcomes if named])


if __name__ == "__main__":
    main()
