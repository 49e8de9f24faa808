"""Small instructors' notebooks, and the notebooks that nbgrader and otter make of them."""

from pathlib import Path

from codaro_jupyter.authoring.importing import import_notebook
from codaro_jupyter.curriculum.cells import from_nbformat


def cell(kind, source, **metadata):
    more = {"outputs": [], "execution_count": None} if kind == "code" else {}
    return {"cell_type": kind, "source": source, "metadata": metadata, **more}


def md(source, **metadata):
    return cell("markdown", source, **metadata)


def code(source, **metadata):
    return cell("code", source, **metadata)


def raw(source):
    return cell("raw", source)


def notebook(*cells):
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    return {"cells": list(cells), "metadata": {"kernelspec": kernel}, "nbformat": 4, "nbformat_minor": 4}


def imported(*cells, folder=Path("nowhere")):
    return import_notebook(notebook(*cells), folder / "sample.ipynb")


def results(checker, lesson, *cells):
    found = checker.check_all(lesson, from_nbformat(notebook(*cells), "submitted"))
    return {result.section: result for result in found}


def scores(checker, lesson, *cells):
    return {name: round(result.score, 4) for name, result in results(checker, lesson, *cells).items()}


def marks(name, **flags):
    plain = {"grade": False, "solution": False, "locked": False, "schema_version": 3}
    return {"nbgrader": {**plain, "grade_id": name, **flags}}


def answer(name, source):
    return code(source, **marks(name, solution=True))


def graded(name, points, source=""):
    return code(source, **marks(name, grade=True, locked=True, points=points))


def ran(source, shown=None, printed=None):
    outputs = [{"output_type": "stream", "name": "stdout", "text": printed}] if printed else []
    if shown:
        outputs.append(
            {"output_type": "execute_result", "execution_count": 1, "metadata": {}, "data": {"text/plain": shown}}
        )
    return code(source) | {"outputs": outputs, "execution_count": 1}


def block(kind, *cells):
    return [raw(f"# BEGIN {kind}"), *cells, raw(f"# END {kind}")] if cells else []


def question(config, prompt, solution=(), tests=()):
    body = [md(prompt), *block("SOLUTION", *solution), *block("TESTS", *tests)]
    return [raw(f"# BEGIN QUESTION\n{config}"), *body, raw("# END QUESTION")]
