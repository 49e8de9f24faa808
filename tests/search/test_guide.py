import pytest

from codaro_jupyter.search.guide import Guide

PAGE = """Before any heading.
# Learning
## The Library view
![A picture](images/library.png)

Browse the [lessons](library.md#lessons) and open one.
## The Progress view
See your mastery. Open a review.
## Hints
Press the button for one more.
```python
# not a heading
```
## Deleting your data
Remove the folder.
"""


@pytest.fixture
def guide(tmp_path):
    (tmp_path / "docs").mkdir()
    (tmp_path / "docs/learn.md").write_text(PAGE, encoding="utf-8-sig", newline="\r\n")
    return Guide(tmp_path / "docs", tmp_path / "cache")


@pytest.mark.parametrize(
    ("question", "view", "heading"),
    [
        ("What do I do on this screen?", "library", "The Library view"),
        ("What am I looking at?", "progress", "The Progress view"),
        ("이 화면에서 뭘 하면 되나요?", "progress", "The Progress view"),
        ("How do I get a hint on this screen?", "library", "Hints"),
        ("What can I open?", "library", "The Library view"),
        ("What can I open?", "progress", "The Progress view"),
        ("힌트는 어떻게 받나요?", None, "Hints"),
        ("erase everything", None, "Deleting your data"),
        ("before", None, "learn"),
    ],
)
def test_question_finds_its_section(guide, question, view, heading):
    passage = guide.answers(question, view).passages[0]
    assert (passage.page, passage.heading) == ("learn.md", heading)


def test_comment_in_code_does_not_start_a_section(guide):
    assert "# not a heading" in guide.answers("hints").passages[0].text


def test_new_page_is_found(guide, tmp_path):
    assert guide.answers("gradebook").passages == []
    (tmp_path / "docs/more.md").write_text("# Gradebook\nScores.", encoding="utf-8")
    assert [passage.page for passage in guide.answers("gradebook").passages] == ["more.md"]


def test_pictures_and_links_between_pages_stay_out_of_an_answer(guide):
    assert guide.answers("this screen", "library").passages[0].text == "Browse the lessons and open one."
