import datetime
from collections import Counter
from decimal import Decimal

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from codaro_jupyter.checks.compare import Comparer
from codaro_jupyter.checks.showing import show
from codaro_jupyter.kernel.values import encode

TABLE = pd.DataFrame({"city": ["Oslo", "Lima", "Pune"], "rain": [1.5, None, 3.0]})


def difference(got, expected):
    return Comparer().difference(encode(got), encode(expected))


@pytest.mark.parametrize(
    ("got", "expected"),
    [
        (0.1 + 0.2, 0.3),
        (5.0, 5),
        (np.int64(5), 5),
        (np.True_, True),
        (np.float32(0.1), 0.1),
        (float("nan"), float("nan")),
        (Decimal("1.50"), Decimal("1.5")),
        ({3, 0.1 + 0.2}, frozenset({0.3, 3})),
        (Counter("aab"), {"b": 1, "a": 2}),
        (np.array([[1, 2]]) * 0.1 * 3, np.array([[0.3, 0.6]])),
        (pd.Timestamp("2024-01-02"), datetime.datetime(2024, 1, 2)),
        (TABLE[TABLE.rain > 1].reset_index(drop=True), TABLE[TABLE.rain > 1]),
        (TABLE.convert_dtypes(), TABLE),
        (10**5000, 10**5000),
    ],
    ids=lambda value: type(value).__name__,
)
def test_what_a_teacher_would_accept(got, expected):
    assert difference(got, expected) is None


@pytest.mark.parametrize(
    ("got", "expected", "words"),
    [
        (1234567.0, 1234568.0, ""),
        (10**18, 10**18 + 1, ""),
        (1, True, "That is a number"),
        ((1, 2), [1, 2], "That is a tuple, and it should be a list"),
        ([2, 1], [1, 2], "their order"),
        ([1], [1, 2], "length is 1"),
        ({"a": [1, 2]}, {"a": [1, 3]}, "At `['a'][1]` there is `2`, and it should be `3`"),
        ({1}, {1, 2}, "`2` is missing"),
        ({1: 0, 2: 0}, {1: 0}, "`2` should not be there"),
        (np.zeros((2, 3)), np.zeros((3, 2)), "shape is `(2, 3)`"),
        (np.array([[1, 2], [3, 4]]), np.array([[1, 2], [0, 4]]), "At `[1, 0]`"),
        (TABLE[["city"]], TABLE, "The columns are `['city']`"),
        (TABLE.head(2), TABLE, "number of rows is 2"),
        (TABLE.fillna(0), TABLE, "In row `1`, column `'rain'` has `0.0`, and it should be `nan`"),
        (TABLE[::-1], TABLE, "column `'city'`"),
        (TABLE.set_index("city").rain[::-1], TABLE.set_index("city").rain, "different order"),
        (TABLE[["rain"]], TABLE.rain, "That is a DataFrame, and it should be a Series"),
        (list(range(3_000_000)), list(range(3_000_001)), "too large"),
    ],
    ids=lambda value: type(value).__name__,
)
def test_the_first_difference_is_shown(got, expected, words):
    assert words in difference(got, expected).sentence


ATOMS = st.none() | st.integers(-3, 3) | st.text("ab", max_size=2)
VALUES = st.recursive(
    ATOMS,
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.tuples(inner)
        | st.dictionaries(ATOMS, inner, max_size=3)
        | st.sets(ATOMS, max_size=3)
    ),
    max_leaves=6,
)


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(VALUES, VALUES)
def test_plain_values_compare_as_python_does(one, other):
    assert (difference(one, other) is None) == (one == other)
    assert "…" in show(encode(one)) or eval(show(encode(one))) == one
