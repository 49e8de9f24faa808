import random
import re
from contextlib import suppress

import pytest

from codaro_jupyter.errors import InputError
from tests.classroom.sheets.making import class_of, column, grades_of, people, random_formula

TYPED = {"a": [10], "b": [2.5], "gap": [None], "c": [4], "note": ["Excused"]}


def table(*more):
    given = [column("literal", key, type="text" if key == "note" else "number") for key in TYPED]
    return grades_of([*given, *more], class_of(people(1)), TYPED).table


def value(formula):
    return table(column("formula", "x", formula=formula)).rows[0].cells[-1]


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("[a] + [b] * 2 - 6 / 2 / 3", "14"),
        ("= -[a] * -(1 + 30%)", "13"),
        ("0.1 + 0.2 = 0.3", "1"),
        ("1 / 3 * 3 >= 1", "1"),
        ("2.675", "2.68"),
        ("-1.005", "-1.01"),
        ("ROUND(2.5, 0) + round(0.125, 2)", "3.13"),
        ("ROUND(1 / 3 * 1.5, 0)", "1"),
        ("ROUND(85, -1)", "90"),
        ("-0.001", "0"),
        ("SUM([a]:[c])", "16.5"),
        ("AVERAGE([c]:[a])", "5.5"),
        ("MIN([a]:[c])", "2.5"),
        ("MAX([gap], [c] * 2)", "8"),
        ('IF([note] = "excused", 100, [gap])', "100"),
        ('IF([a] <> 10, "no", "say ""yes""")', 'say "yes"'),
        ("IF([a] > 0, 1, 1 / 0)", "1"),
    ],
)
def test_a_formula_gives_what_a_spreadsheet_would(formula, expected):
    assert value(formula) == expected


@pytest.mark.parametrize(
    "formula",
    [
        "[gap] + 1",
        "[gap] * 0",
        "[gap] < 60",
        "IF([gap] < 60, 0, 1)",
        "MIN([gap], 100)",
        "SUM([gap])",
        "MAX([gap] - 1, [a])",
    ],
)
def test_a_missing_score_never_becomes_a_number(formula):
    assert value(formula) == ""


@pytest.mark.parametrize("formula", ["[a] / ([c] - 4)", "999999999 * 999999999 * 999999999"])
def test_what_cannot_be_calculated_is_empty_and_said(formula):
    found = table(column("formula", "x", formula=formula))
    assert found.rows[0].cells[-1] == ""
    assert "x is empty for 1 learner" in found.notes[-1]


@pytest.mark.parametrize(
    ("formula", "problem"),
    [
        ("[zz] + 1", "There is no column [zz]"),
        ("[x] + 1", "cycle: [x] → [x]"),
        ("", "ends too soon"),
        ("SUM([a], ", "ends too soon"),
        ("a + 1", "character 3"),
        ("__import__('os')", "character 12"),
        ("1 < 2 < 3", "character 7"),
        ("SQRT([a])", "no function SQRT"),
        ("IF([a]:[b], 1, 2)", "A range goes only"),
        ('IF([a], 1, "x")', "two values of one kind"),
        ("ROUND([a])", "ROUND takes"),
        ("ROUND([a], 0.5)", "ROUND takes"),
        ("[note] + 1", "Text can only"),
        ("SUM([a]:[note])", "[note] is not a number"),
        ("(" * 200 + "1" + ")" * 200, "20 levels"),
    ],
)
def test_a_bad_formula_is_refused_with_its_column_and_cause(formula, problem):
    with pytest.raises(InputError, match=re.escape(problem)) as refusal:
        value(formula)
    assert "[x]" in str(refusal.value)


@pytest.mark.parametrize(("dropped", "expected"), [(0, "5.5"), (1, "7"), (2, "10"), (3, "10")])
def test_the_lowest_of_the_scores_that_are_there_is_dropped_and_one_is_kept(dropped, expected):
    mean = column("aggregate", "x", of=["a", "b", "gap", "c"], dropLowest=dropped)
    assert table(mean).rows[0].cells[-1] == expected


def test_a_column_may_use_one_to_its_right_as_that_one_is_shown():
    third = column("formula", "y", formula="[a] / 3", decimals=1)
    assert table(column("formula", "x", formula="[y] * 3"), third).rows[0].cells[-2:] == ["9.9", "3.3"]


def test_mangled_formulas_are_calculated_or_refused_and_nothing_else():
    rng, outcomes = random.Random(1), 0
    pieces = [*'()[]:,"=<>-%.\0٣é ', "[note]", '"x"', "IF(", "ROUND(", "9" * 15, "1e9"]
    for _ in range(1500):
        formula = random_formula(rng, ["a", "b", "gap", "c"])[:450]
        place = rng.randrange(len(formula) + 1)
        formula = formula[:place] + rng.choice(pieces) + formula[place + rng.randint(0, 3) :]
        with suppress(InputError):
            found = table(column("formula", "x", formula=formula))
            outcomes += 1
            if found.headings[-1].type == "number":
                assert re.fullmatch(r"(-?[0-9]+(\.[0-9]{1,2})?)?", found.rows[0].cells[-1]), formula
    assert 50 < outcomes < 1400
