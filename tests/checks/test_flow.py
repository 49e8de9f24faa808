import pytest

from codaro_jupyter.checks.flow import dependencies, dependents


@pytest.mark.parametrize(
    ("cells", "name", "needed"),
    [
        (["a = 1", "b = 2", "c = a"], "c", {0, 2}),
        (["a = []", "a.append(1)", "print(a)"], "a", {0, 1}),
        (["a = []", "b = a", "b.append(1)"], "a", {0, 1, 2}),
        (["a = []", "def f(): a.append(1)", "f()"], "a", {0, 1, 2}),
        (["n = 0", "def f():\n    global n\n    n = 1", "f()"], "n", {0, 1, 2}),
        (["def f(): return g()", "def g(): return 1", "h = 2"], "f", {0, 1}),
        (["x = 1", "def f(x): return [y for y in x]", "y = 2"], "f", {1}),
        (["it = iter([1])", "for x in it: pass"], "it", {0, 1}),
        (
            ["import pandas as pd", "df = pd.read_csv('x')", "df.head()", "df.dropna(inplace=True)", "pd.Series()"],
            "df",
            {0, 1, 3},
        ),
        (["import random", "random.seed(1)", "random.random()"], "random", {0, 1, 2}),
        (["from random import seed, choice", "seed(1)", "choice([1])"], "choice", {0, 1, 2}),
        (["import random", "random.random()"], "random", {0}),
        (["open('f', 'w').write('x')", "open('f').read()"], "z", {0}),
        (["def save(): open('f', 'w')", "save()"], "z", {0, 1}),
        (["import os", "os.environ['A'] = '1'"], "z", {0, 1}),
        (["from math import *", "x = 1"], "sqrt", {0}),
        (["%%time\nx = 1", "y = 2"], "x", {0}),
        (["limit = 2", "other = 3", "big = df.query('a > @limit')"], "big", {0, 2}),
        (["a = 1", "b = 2", "c = eval('a + 1')"], "c", {0, 2}),
        (["name = 'x'", "b = 2", "!echo {name} > f"], "z", {0, 2}),
        (["sales = 1", "total = 2", "q = 'SELECT total FROM sales'", "rows = duckdb.sql(q)"], "rows", {0, 2, 3}),
        (["total = 1", "print('The total')\nx = 1"], "x", {1}),
        (["db = connect('shop.db')", "db.execute('insert')", "db.commit()", "y = 2"], "z", {0, 1, 2}),
        (["f = open('a', 'w')", "print(1, file=f)", "f.close()", "y = 2"], "z", {0, 1, 2}),
        (["R = []\ndef register(f): R.append(f)", "@register\ndef a(): pass", "def b(): pass"], "R", {0, 1}),
    ],
)
def test_an_exercise_needs_the_cells_that_can_affect_it(cells, name, needed):
    assert dependencies(cells, [name]) == needed


def test_dependents_follow_names_until_they_are_bound_again():
    assert dependents(["a = 1", "b = a", "c = 2", "print(b)", "a = 5", "print(a)"], 0) == [1, 3]
