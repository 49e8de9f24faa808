"""The manual's commands and examples are run, in a folder that has the files which they name."""

import re
import shlex
from pathlib import Path

import pytest
from markdown_it import MarkdownIt
from nbformat import v4, write
from traitlets.config import Config

from codaro_jupyter.cli import main
from codaro_jupyter.curriculum.loading import parse_lesson
from codaro_jupyter.curriculum.overlay import Overlay
from codaro_jupyter.curriculum.taxonomy import TaxonomyFile
from codaro_jupyter.curriculum.yaml_files import parse_yaml
from codaro_jupyter.learner.misconceptions.model import CatalogFile
from codaro_jupyter.learner.misconceptions.rules import Rule
from codaro_jupyter.settings import CodaroApp
from tests.manual.props import lay_props
from tests.manual.references import DOCS, pages

PAGES = [DOCS.parent / "README.md", *sorted(DOCS.glob("*.md"))]
YAML_MODELS = {"domains": TaxonomyFile, "misconceptions": CatalogFile, "pattern": Rule, "meta": Overlay}
# The Hub's tests run these, on a real Hub.
ON_A_HUB = ("hub ",)


def tokens(page):
    blocks = MarkdownIt().enable("table").parse(page.read_text("utf-8"))
    return [*blocks, *(child for block in blocks for child in block.children or [])]


def examples(page, language):
    return [token.content for token in tokens(page) if token.type == "fence" and token.info == language]


def commands(page):
    found = re.findall(r"^jupyter codaro (.+)", "".join(examples(page, "sh")), re.MULTILINE)
    return [command for command in found if not command.startswith(ON_A_HUB)]


def expanded(word):
    return sorted(map(str, Path().glob(word))) if "*" in word else [word]


def having(find):
    return pytest.mark.parametrize("page", [page for page in PAGES if find(page)], ids=lambda page: page.name)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "data"))
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    lay_props()


@having(commands)
def test_the_commands_work_in_their_order(page, folder, capsys):
    for command in commands(page):
        words = [found for word in shlex.split(command, comments=True) for found in expanded(word)]
        assert main(words) == 0, (command, capsys.readouterr())


@having(lambda page: examples(page, "yaml"))
def test_yaml_examples_are_valid(page):
    for text in examples(page, "yaml"):
        data = parse_yaml(text, page.name)
        if isinstance(data.get("sections"), list):
            parse_lesson(text, page.name)
        else:
            YAML_MODELS[next(iter(data))].model_validate(data)


@having(lambda page: page.name not in ("authoring.md", "contributing.md") and examples(page, "python"))
def test_python_examples_run_and_name_real_settings(page, folder):
    config = Config()
    for source in examples(page, "python"):
        exec(source, {"c": config})
    assert set(config.CodaroApp) <= set(CodaroApp(config=config).trait_names(config=True))


def test_the_cells_of_the_authoring_page_make_a_sound_lesson(folder, capsys):
    solution, tests, _starter = examples(DOCS / "authoring.md", "python")
    prose = [v4.new_markdown_cell(text) for text in ("# Totals", "## Add up\nWrite `total(prices)`.")]
    write(v4.new_notebook(cells=[*prose, v4.new_code_cell(solution), v4.new_code_cell(tests)]), "totals.ipynb")
    assert main(["import", "totals.ipynb", "-o", "totals.yaml"]) == main(["verify", "totals.yaml"]) == 0


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@having(lambda page: True)
def test_links_and_images_lead_somewhere(page):
    for token in tokens(page):
        target = token.attrGet("href") or token.attrGet("src")
        if target and not target.startswith("https:"):
            name, _mark, anchor = target.partition("#")
            linked = page.parent / name if name else page
            assert linked.exists(), target
            assert not anchor or anchor in anchors(linked), target


def test_the_readme_lists_every_page():
    assert {page.name for page in PAGES[1:]} == set(re.findall(r"\(docs/([\w-]+\.md)", PAGES[0].read_text("utf-8")))


def test_the_references_are_fresh():
    for path, text in pages():
        assert path.read_text("utf-8") == text, "python -m tests.manual.references"
