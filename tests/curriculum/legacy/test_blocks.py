import pytest

from codaro_jupyter.curriculum.notebook import lesson_cells
from tests.curriculum.legacy.samples import PROSE_CHECK, old_lesson, practice, shown

SIDE = {"title": "@", "subtitle": "@", "icon": "@", "color": "red", "items": ["@", "@"], "infoBox": "@"}
CARD = {"emoji": "@", "type": "@", "title": "@", "description": "@"}
BLOCKS = {
    **{kind: {"content": "@"} for kind in ("text", "note", "tip", "tipCard", "info", "warning", "centerText")},
    **{kind: {"emoji": "@"} for kind in ("sectionHeader", "mainHeader")},
    **{kind: {"cards": [CARD, CARD]} for kind in ("featureCards", "choiceCards", "resourceCards")},
    **{kind: {"url": "https://example.org/@"} for kind in ("video", "pdf", "youtube", "link")},
    "list": {"style": "number", "items": ["@", {"@": "@"}]},
    "expansion": {"content": "@", "blocks": [{"type": "code", "title": "@", "description": "@", "content": "@"}]},
    "table": {"headers": ["@"], "rows": [["@", "@"], []]},
    "hero": {"emoji": "@", "points": [CARD]},
    "compare": {"left": SIDE, "right": SIDE | {"code": "@"}},
    "links": {"items": [{"text": "@", "title": "@", "url": "https://example.org/@", "icon": "@"}]},
    "image": {"src": "/media/@.svg", "assetId": "picture", "description": "@"},
    "conceptRow": {"rows": [{"concept": "@", "explain": "@", "emoji": "@"}]},
    "terminal": {"lines": [{"cmd": "@"}, {"out": "@"}, "@"]},
    "definition": {"items": [{"term": "@", "english": "@", "meaning": "@", "example": "@"}]},
    "misconception": {"items": [{"myth": "@", "truth": "@"}]},
    "summary": {"points": ["@"]},
    "code": {"language": "python", "description": "@", "content": "@"},
    "anatomy": {"code": "@", "parts": [{"token": "@", "label": "@", "explain": "@"}]},
    "stat": {"items": [{"value": "@", "label": "@"}]},
    "codeCompare": {"before": {"label": "@", "code": "@"}, "after": {"label": "@", "code": "@"}},
    "timeline": {"items": [{"step": 1, "title": "@"}, {"step": "@", "description": "@"}]},
    "doDont": {"do": SIDE, "dont": SIDE},
    "quiz": {"question": "@", "options": ["@", "@"], "answer": "@"},
    "annotatedCode": {"code": "@", "notes": [{"line": "@", "text": "@"}]},
    "neverSeen": {"odd": {"deep": [["@"], {"deeper": "@"}]}},
}


def numbered(value, words):
    """Each `@` becomes a word of its own."""
    if isinstance(value, dict):
        return {numbered(key, words): numbered(item, words) for key, item in value.items()}
    if isinstance(value, list):
        return [numbered(item, words) for item in value]
    if isinstance(value, str) and "@" in value:
        words.append(f"word{len(words)}x")
        return value.replace("@", words[-1])
    return value


def explanation(*blocks):
    return old_lesson({"id": "a", "title": "A", "blocks": list(blocks)}).sections[0].explanation


@pytest.mark.parametrize("kind", BLOCKS)
def test_no_block_loses_text(kind):
    words = []
    block = numbered({"type": kind, "title": "@", "subtitle": "@", "unheardOf": "@", **BLOCKS[kind]}, words)
    text = shown(old_lesson({"blocks": [block]}))
    assert [word for word in words if word not in text] == []
    assert "{'" not in text


@pytest.mark.parametrize(
    ("block", "markdown"),
    [
        ({"type": "list", "style": "number", "items": ["a", "b"]}, "1. a\n2. b"),
        ({"type": "note", "style": "warning", "title": "Mind", "content": "it"}, "> **⚠️ Mind**\n> \n> it"),
        ({"type": "table", "headers": ["a|b"], "rows": [["x\ny"]]}, "| a\\|b |\n| --- |\n| x<br>y |"),
        (
            {"type": "compare", "left": {"title": "L", "items": ["a", "b"]}, "right": {"title": "R", "items": ["c"]}},
            "| L | R |\n| --- | --- |\n| • a<br>• b | • c |",
        ),
        ({"type": "featureCards", "cards": [{"emoji": "🛒", "title": "T", "description": "D"}]}, "- **🛒 T**  \n  D"),
        ({"type": "links", "items": [{"text": "T", "url": "https://a.org/b (c)"}]}, "- [T](https://a.org/b%20%28c%29)"),
        ({"type": "links", "items": [{"text": "T", "url": "javascript:go()"}]}, "- T `javascript:go()`"),
        ({"type": "image", "src": "https://a.org/b.png", "alt": "B"}, "![B](https://a.org/b.png)"),
        ({"type": "terminal", "lines": [{"cmd": "pwd"}, {"out": "/"}]}, "```console\n$ pwd\n/\n```"),
        ({"type": "code", "language": "bash", "content": "echo ```"}, "````bash\necho ```\n````"),
    ],
)
def test_common_blocks_are_plain_markdown(block, markdown):
    assert explanation(block) == markdown


@pytest.mark.parametrize(
    ("typed", "markdown"),
    [
        ("Define __init__ first.", "Define `__init__` first."),
        ("Fill in ___ and **then** run `a < b`.", "Fill in ___ and **then** run `a < b`."),
        ("Find each <li> tag, if a < b.", "Find each `<li>` tag, if a < b."),
        ("Type after $ or pay $5.50 now", "Type after `$` or pay `$5.50` now"),
        ("The area is $x^2$.", "The area is $x^2$."),
        ("1~3번과 5~7번", "1\\~3번과 5\\~7번"),
        ("It shows:\nA\n# note", "It shows:  \nA  \n`# note`"),
        ("Add:\nif ok:\n    go()\nand run.", "Add:\n\n```python\nif ok:\n    go()\n```\n\nand run."),
        ("```\n<b>\n# kept\n```", "```\n<b>\n# kept\n```"),
    ],
)
def test_prose_shows_as_it_was_typed(typed, markdown):
    assert explanation({"type": "text", "content": typed}) == markdown


def test_a_header_block_names_a_section_without_a_title():
    section = old_lesson({"blocks": [{"type": "sectionHeader", "title": "Tills", "subtitle": "Why"}]}).sections[0]
    assert (section.title, section.subtitle, section.explanation) == ("Tills", "Why", "")


def test_python_in_a_block_is_a_cell_to_run_in_its_place():
    blocks = [
        {"type": "text", "content": "Before"},
        {"type": "code", "content": "x = 1"},
        {"type": "text", "content": "After"},
    ]
    cells = lesson_cells(old_lesson({"title": "A", "blocks": blocks}))[1:]
    assert [(c.type, c.source) for c in cells] == [
        ("markdown", "## A\n\nBefore"),
        ("code", "x = 1"),
        ("markdown", "After"),
    ]


def test_a_worked_answer_is_folded_below_the_exercise_and_is_never_run():
    answer = {"type": "expansion", "title": "<Answer>", "blocks": [{"type": "code", "content": "x = 1"}]}
    cells = lesson_cells(old_lesson(practice(PROSE_CHECK, starterCode="___") | {"blocks": [answer]}))
    assert [cell.source for cell in cells if cell.type == "code"] == [cells[-3].source] == ["___"]
    assert cells[-2].source == "<details><summary>&lt;Answer&gt;</summary>\n\n```python\nx = 1\n```\n\n</details>"
