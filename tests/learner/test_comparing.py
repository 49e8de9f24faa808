import pytest

from codaro_jupyter.curriculum.cells import Cell, CellError
from codaro_jupyter.learner.comparing import compare
from codaro_jupyter.workspace.observed import Described

ARRAY = Described(type="ndarray", value="array([[1., 2.]])", shape=[1, 2], dtype="float64")


def matches(expected, output="", result=None, error=None):
    cell = Cell(id="c", output=output, error=error and CellError(name=error, message=""))
    return all(comparison.same for comparison in compare(expected, cell, result))


@pytest.mark.parametrize(
    ("said", "shown", "same"),
    [
        ('["a","b"]', "['a', 'b']", True),
        ("2+3", "2 + 3", True),
        ("5", "2 + 3", False),
        ("3, 2", "3 2", True),
        ("32", "3 2", False),
        ("{2, 1}", "{1, 2}", True),
        ("[2, 1]", "[1, 2]", False),
        ("(1, 2)", "[1, 2]", False),
        ("1, 2", "[1, 2]", True),
        ("[1, 2]", "array([1., 2.])", True),
        ("30", "np.float64(30.0)", True),
        ("0.3", "0.30000000000000004", False),
        ("2.5", "2.50", False),
        ("-1", "1", False),
        ("true", "True", True),
        ("abba", "ABBA", False),
        ("30.0", "a table\n30.0", True),
        ("None", "", True),
        ("KeyError", "KeyError", True),
        ("an error", "3", False),
    ],
)
def test_values_are_compared_without_regard_to_spacing_or_quotes(said, shown, same):
    assert matches({"value": said}, shown) is same


@pytest.mark.parametrize(
    ("expected", "same"),
    [
        ({"shape": "1 x 2"}, True),
        ({"shape": "(2,)"}, False),
        ({"dtype": "float"}, True),
        ({"dtype": "np.float64"}, True),
        ({"dtype": "float32"}, False),
        ({"shape": "(1,2)", "dtype": "int"}, False),
        ({"error": "ValueError"}, False),
    ],
)
def test_shape_and_dtype_come_from_the_kernels_value(expected, same):
    assert matches(expected, ARRAY.value, ARRAY) is same


@pytest.mark.parametrize(
    ("expected", "same"),
    [
        ({"error": "KeyError"}, True),
        ({"value": "key error"}, True),
        ({"value": "An error"}, True),
        ({"error": "IndexError"}, False),
        ({"value": "None"}, False),
    ],
)
def test_an_error_must_have_been_predicted(expected, same):
    assert matches(expected, error="KeyError") is same
