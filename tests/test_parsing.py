import gc
import time
import warnings
from concurrent.futures import ThreadPoolExecutor

import pytest

from codaro_jupyter.parsing import literal_value, parse_expression, parse_module


@pytest.mark.parametrize("parse", [parse_module, parse_expression, literal_value])
def test_threads_that_parse_at_once_do_not_disturb_each_other(parse):
    def let_others_run(*_arguments):
        time.sleep(0)

    def at_depth(depth):
        return at_depth(depth - 1) if depth else parse(repr([[[n]] for n in range(1000)]))

    filters = list(warnings.filters)
    gc.callbacks.append(let_others_run)  # As a finalizer may, in the middle of a parse.
    try:
        with ThreadPoolExecutor(4) as pool:
            assert all(pool.map(at_depth, range(20)))
    finally:
        gc.callbacks.remove(let_others_run)
    assert warnings.filters == filters


def test_the_warnings_of_parsed_code_are_not_shown():
    with warnings.catch_warnings(action="error"):
        assert literal_value(r" '\d' ") == "\\d"
