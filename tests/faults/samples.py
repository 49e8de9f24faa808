"""One small, valid file of each format that people hand us, and how each is read."""

import json

from codaro_jupyter.authoring.author_writing import author_notebook
from codaro_jupyter.authoring.importing import import_notebook
from codaro_jupyter.automation import recipes
from codaro_jupyter.checks.submission import find_answer, recognised
from codaro_jupyter.curriculum.cells import read_notebook, read_notebook_json
from codaro_jupyter.curriculum.loading import load_lesson, parse_lesson
from codaro_jupyter.curriculum.notebook import materialize, notebook_bytes
from codaro_jupyter.curriculum.overlay import Overlay, apply_overlay
from codaro_jupyter.curriculum.summary import search_text, summarize
from codaro_jupyter.curriculum.taxonomy import Taxonomy, TaxonomyFile
from codaro_jupyter.curriculum.yaml_files import load_yaml
from codaro_jupyter.learner.answer_logs import read_answers
from codaro_jupyter.learner.mastery import DEFAULT_MODEL, load_model
from codaro_jupyter.learner.misconceptions.model import CatalogFile
from tests.authoring import test_nbgrader, test_otter
from tests.authoring.sources import notebook
from tests.curriculum.legacy.samples import PROSE_CHECK, call, old_data, practice, strong

LESSON = """\
meta:
  id: cafe-totals
  title: Café totals
  outcomes: [python.loops]
  minutes: 15
  project: false
intro:
  direction: Keep a total.
  diagram:
    steps: [{label: Start, detail: At zero.}]
setup: import math
files:
  prices.csv: "price\\n2\\n"
sections:
  - id: add-up
    title: Add up
    tips: [Return after the loop.]
    snippet: |
      count = 1
      count
    exercise:
      prompt: Write `total(prices)`.
      points: 2.5
      starterCode: |
        def total(prices):
            ...
      solution: |
        def total(prices):
            return sum(prices)
      hints: [What is the total of none?]
    check:
      type: cases
      timeoutSeconds: 2
      forbid: [while]
      cases:
        - {call: "total([2, 3])", expected: "5"}
        - {call: "total([])", hidden: true}
  - id: greet
    title: Greet
    exercise:
      prompt: Print two lines.
      solution: print("hello\\nthere")
    check:
      type: output
      expected: |
        hello
        there
"""
OVERLAY = """\
meta:
  title: 카페 합계
  keywords: [합계, 반복문]
sections:
  add-up:
    title: 더하기
    prompt: 합계를 구하세요.
    hints: [빈 목록의 합은?]
"""
TAXONOMY = """\
domains:
  - id: chemistry
    label: {en: Chemistry, ko: 화학}
    words: |
      molar mass, titration
      몰 질량
outcomes:
  - id: chemistry.moles
    domain: chemistry
    label: Moles
    prerequisites: [python.loops]
lessons:
  cafe-totals: {minutes: 20, project: true}
"""
MISCONCEPTIONS = """\
misconceptions:
  - id: upper-in-place
    title: upper changes the string
    explanation: A string never changes.
    ko: {title: 문자열이 바뀐다, explanation: 바뀌지 않습니다.}
    detect:
      - pattern: $s.$method($*args)
        fix: $s = $s.$method($*args)
        where:
          method: [upper, lower]
        place: statement
        weight: 7
    contrast: |
      word = "quiet"
      word.upper()
    repair:
      exercise: {prompt: Print it in capitals., solution: print("A")}
      check: {type: output}
"""
ANSWERS = 'learner,outcome,item,correct\nlearner-1,python.loops,007,1\n학습자 02,"a, b",1.10,0\n'
RECIPE = '# %% [markdown]\n# # Tidy 정리\n#\n# Moves files.\n\n# %% [automation]\nprint("완료")\n'
PARSED = parse_lesson(LESSON, "lesson.yaml")


def _lesson(path):
    lesson = load_lesson(path)
    notebook_bytes(materialize(lesson))
    assert search_text([lesson]).digest and summarize(lesson, path, {}).model_dump_json()
    return lesson.as_json()


def _taxonomy(path):
    file = load_yaml(TaxonomyFile, path)
    Taxonomy().extended(file, path.name)
    return json.loads(file.model_dump_json())


def _imported(path):
    imported = import_notebook(read_notebook_json(path), path)
    notebook_bytes(materialize(imported.lesson))
    return imported.format, imported.lesson.as_json(), len(imported.notes)


def _submission(path):
    handed_in = recognised(PARSED, read_notebook(path))
    answers = [find_answer(PARSED, handed_in, task) for task in PARSED.tasks()]
    handed_in.model_dump_json()
    return handed_in.lesson, [(answer.source, answer.attempted, answer.damage) for answer in answers]


def _recipe(path):
    source = recipes.read_recipe(path)
    recipes.require_python(source, path.name)
    return recipes.title_of(source), recipes.with_code(source, "x = 1").decode()


def _answered():
    document = materialize(PARSED)
    cell = next(cell for cell in document["cells"] if cell["metadata"]["codaro"]["role"] == "exercise")
    cell |= {"source": "def total(prices):\n    # 합계\n    return sum(prices)", "execution_count": 3}
    cell["outputs"] = [{"output_type": "stream", "name": "stdout", "text": ["5\n"]}]
    return notebook_bytes(document).decode()


def _json(data):
    return json.dumps(data, indent=1, ensure_ascii=False)


_OLD = old_data(
    practice(PROSE_CHECK, starterCode="x = ___", solution="x = 1"),
    {"id": "read", "title": "Read", "blocks": [{"type": "text", "content": "Hi"}, {"type": "code", "content": "1"}]},
    practice(strong("behavior", entry="f", cases=[call(1, expectedReturn=2)]), solution="def f(n): return 2")
    | {"id": "f"},
    intro={"goal": "Shop.", "diagram": {"steps": [{"label": "1. Go"}]}},
)

SAMPLES = {
    "lesson.yaml": (LESSON, _lesson),
    "original.yaml": (_json(_OLD), _lesson),
    "lesson.ko.yaml": (OVERLAY, lambda path: apply_overlay(PARSED, load_yaml(Overlay, path), path.name).as_json()),
    "taxonomy.yaml": (TAXONOMY, _taxonomy),
    "misconceptions.yaml": (MISCONCEPTIONS, lambda path: load_yaml(CatalogFile, path).as_json()),
    "author.ipynb": (_json(author_notebook(PARSED.model_copy(update={"files": {}}), "")), _imported),
    "rebuilt.ipynb": (_json(author_notebook(PARSED, LESSON)), _imported),
    "nbgrader.ipynb": (_json(notebook(*test_nbgrader.assignment())), _imported),
    "otter.ipynb": (_json(notebook(*test_otter.assignment())), _imported),
    "submission.ipynb": (_answered(), _submission),
    "answers.csv": (ANSWERS, read_answers),
    "model.json": (DEFAULT_MODEL.model_dump_json(), load_model),
    "recipe.py": (RECIPE, _recipe),
}
