"""Files as people save them, and files that are damaged at random."""

import json
import os
import threading
import unicodedata
import zipfile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from codaro_jupyter.classroom.archives import unpack
from codaro_jupyter.curriculum.cells import read_notebook
from codaro_jupyter.curriculum.loading import load_lesson, parse_lesson
from codaro_jupyter.curriculum.overlay import translated
from codaro_jupyter.errors import InputError
from codaro_jupyter.learner.answer_logs import Row, read_answers
from tests.authoring.sources import answer, code, graded, imported, md, notebook, question, ran
from tests.faults.mutations import damaged
from tests.faults.samples import LESSON, MISCONCEPTIONS, OVERLAY, RECIPE, SAMPLES

DEEP = "1" + "+1" * 900


def read(folder, name, content):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return SAMPLES[name][1](folder / name)


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("name", SAMPLES)
@settings(max_examples=30, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(rng=st.randoms(use_true_random=True))
def test_a_damaged_file_is_read_or_refused_by_name(tmp_path, name, rng):
    try:
        read(tmp_path, name, damaged(name, SAMPLES[name][0], rng))
    except InputError as error:
        assert name in str(error) or "lesson" in str(error)


@pytest.mark.parametrize("name", SAMPLES)
def test_a_file_as_windows_saves_it_reads_the_same(tmp_path, name):
    text = SAMPLES[name][0]
    assert read(tmp_path, name, "\ufeff" + text.replace("\n", "\r\n")) == read(tmp_path, name, text)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("a: !!bool maybe", "not valid"),
        ("a: !!int ''", "not valid"),
        ("%YAML 1.3\n---\na: 1", "not valid"),
        ('a: "\\UFFFFFFFF"', "not valid"),
        (LESSON.replace("  id: cafe", "\tid: cafe"), ":2: .*not tabs"),
        (LESSON.replace("id: cafe", "id:\xa0cafe"), ":3: .*not a plain one"),
    ],
)
def test_yaml_that_cannot_be_parsed_is_named(text, said):
    with pytest.raises(InputError, match=f"^lesson.yaml.*{said}"):
        parse_lesson(text, "lesson.yaml")


def test_a_mistake_is_placed_in_yaml_that_only_one_of_the_parsers_takes(tmp_path):
    text = MISCONCEPTIONS.replace("        place: statement\n", "\ufeff\n").replace("weight: 7", "weight: 70")
    with pytest.raises(InputError, match=r"misconceptions.yaml:\d+: .*weight"):
        read(tmp_path, "misconceptions.yaml", text)


def test_an_emoji_as_json_writes_it_is_one_character():
    lesson = {"meta": {"id": "a", "title": "Go 🐍"}, "sections": [{"id": "a", "title": "A", "why": "Half \ud83d"}]}
    found = parse_lesson(json.dumps(lesson), "a.yaml")
    assert (found.meta.title, found.sections[0].why) == ("Go 🐍", "Half \ufffd")


def test_an_id_that_a_mac_spells_in_parts_is_the_same_id(tmp_path):
    apart = unicodedata.normalize("NFD", "더하기")
    (tmp_path / "a.yaml").write_text(LESSON.replace("add-up", apart), "utf-8")
    (tmp_path / "a.ko.yaml").write_text(OVERLAY.replace("add-up", "더하기"), "utf-8")
    assert translated(load_lesson(tmp_path / "a.yaml"), "ko").task("더하기").exercise.prompt == "합계를 구하세요."
    found = imported(md(f"## {apart}"), code("### BEGIN SOLUTION\nx = 1\n### END SOLUTION"), code("assert x"))
    assert [section.id for section in found.lesson.sections] == list(found.sections) == ["더하기"]


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a named pipe")
def test_a_pipe_is_read_to_its_end(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    threading.Thread(target=pipe.write_text, args=(LESSON, "utf-8"), daemon=True).start()
    assert load_lesson(pipe).meta.id == "cafe-totals"


@pytest.mark.parametrize(
    "cells",
    [
        [answer("a", "x = 1"), graded("t", 1, f"y = {DEEP}"), code("y")],
        question("name: q", "Do it.", [code("x = 1 # SOLUTION")], [ran(DEEP, "901")]),
    ],
)
def test_an_import_of_code_that_is_nested_too_deeply_is_refused(cells):
    with pytest.raises(InputError, match="too deeply nested"):
        imported(*cells)


def test_damage_to_outputs_costs_no_code_and_other_damage_names_its_cell(tmp_path):
    file = tmp_path / "n.ipynb"
    cells = [code("x = '\ud83d 🐍'"), code("y = 2") | {"execution_count": "*", "outputs": [None]}]
    file.write_text(json.dumps(notebook(*cells)), "ascii")
    assert [cell.source for cell in read_notebook(file).cells] == ["x = '\ufffd 🐍'", "y = 2"]
    file.write_text(json.dumps(notebook(*cells, {"cell_type": "Code"})), "ascii")
    with pytest.raises(InputError, match="cell 3 is not"):
        read_notebook(file)


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("학습자 01", "utf-8"),
        ("학습자 01", "cp949"),
        ("똠 학습자", "cp949"),
        ("Müller é", "cp437"),
        ("Müller", "utf-8"),
    ],
)
def test_names_in_a_zip_that_does_not_state_their_encoding(tmp_path, name, encoding):
    written = name.encode(encoding)
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as zipped:
        zipped.writestr("Q" * len(written) + ".ipynb", "{}")
    (tmp_path / "a.zip").write_bytes((tmp_path / "a.zip").read_bytes().replace(b"Q" * len(written), written))
    [entry] = unpack(tmp_path / "a.zip", tmp_path / "out")
    assert (entry.name.stem, entry.file.read_bytes()) == (name, b"{}")


def test_ids_that_a_spreadsheet_took_for_numbers(tmp_path):
    file, header = tmp_path / "answers.csv", "learner,outcome,item,correct\n"
    file.write_text(f"{header}1001.0,5.0,1.10,1.0\n", "utf-8")
    assert read_answers(file) == [Row("1001", "5", "1.10", True)]
    for spoiled in ("2.02412E+11", "#N/A"):
        file.write_text(f"{header}{spoiled},5,1,1\n", "utf-8")
        with pytest.raises(InputError, match=r"line 2: .*as text"):
            read_answers(file)


@pytest.mark.parametrize("ending", ["  \n", "\r", "\r\n"])
def test_a_recipe_keeps_its_title_however_its_lines_end(tmp_path, ending):
    assert read(tmp_path, "recipe.py", RECIPE.replace("\n", ending))[0] == "Tidy 정리"
