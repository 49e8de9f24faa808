"""The Korean catalog. What a chip or an example says comes back as a message, so the rules must read it too."""

import re
from dataclasses import replace
from datetime import date

import pytest

from codaro_jupyter.automation import timing, wishes
from codaro_jupyter.automation.chores import Missing, chore_for, offered_chores
from codaro_jupyter.curriculum.catalog import Catalog
from codaro_jupyter.i18n import _, catalog, language_of, speaking
from codaro_jupyter.learner.schedule.phrases import read_request
from codaro_jupyter.paths import bundled
from codaro_jupyter.search.finder import Finder
from codaro_jupyter.search.guide import Guide
from codaro_jupyter.teacher.builtin import class_help
from codaro_jupyter.teacher.intake import Wishes, brief_for, suggested_goals
from codaro_jupyter.teacher.requests import Intent
from tests.sentences import in_python

FIELD = re.compile(r"\{[^{}]*\}")


def korean(sentence, **values):
    with speaking("ko"):
        text = _(sentence, **values)
    assert language_of(text) == "ko", text
    return text


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    return Catalog([bundled("curricula")], tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="module")
def finder(library):
    return Finder(library, library.cache_dir)


def reading(finder, text, pending=None):
    """All that a turn takes from a message, apart from its words."""
    brief = brief_for(text, [], pending, finder.resolve)
    goal = brief.pending.goal if brief.pending else brief.goal
    return (
        replace(brief, text="", goal=None, pending=None, chore=()),
        Wishes.of([text]),
        goal and finder.resolve(goal).domain,
        brief.pending and brief.pending.intake_progress,
    )


def test_a_translation_has_exactly_the_placeholders_of_its_source():
    assert len(catalog("ko")) > 1000
    assert {a: b for a, b in catalog("ko").items() if set(FIELD.findall(a)) != set(FIELD.findall(b))} == {}


def test_a_translation_keeps_its_markdown():
    assert {a: b for a, b in catalog("ko").items() if any(a.count(mark) != b.count(mark) for mark in ("`", "**"))} == {}


def test_no_particle_depends_on_how_a_placeholder_ends():
    particle = re.compile(r"\}[”`*]*(은|는|이|가|을|를|과|와|으로|이에요|예요)(?![가-힣])")
    assert [text for text in catalog("ko").values() if particle.search(text)] == []


def test_sentences_are_found_wherever_they_stand():
    source = """f"{_('a')}"; _("b" "c", x=_("d"), y=f(N_("e"))); ngettext("f", "g", 2); _("h" if x else "i"); _(x)"""
    assert in_python(source) == ["a", "bc", "d", "e", "f", "g", "h", "i"]


@pytest.mark.parametrize("goal", suggested_goals())
def test_a_suggested_goal_gives_the_same_plan(finder, goal):
    assert reading(finder, korean(goal)) == reading(finder, goal)
    assert reading(finder, goal)[0].step == "act"
    assert [step.id for step in finder.plan(korean(goal)).steps] == [step.id for step in finder.plan(goal).steps]


@pytest.mark.parametrize("request_", ["Teach me something", "Teach me Python"])
def test_each_answer_to_a_clarifying_question_is_read_alike(finder, request_):
    pending = brief_for(request_, [], None, finder.resolve).pending
    assert len(pending.questions) == 3
    for chip in (chip for question in pending.questions for chip in question.chips):
        assert reading(finder, korean(chip), pending) == reading(finder, chip, pending), chip


@pytest.mark.parametrize(
    ("chip", "intent"),
    [
        ("What's next?", Intent("question", "next")),
        ("Review", Intent("question", "review")),
        ("Placement quiz", Intent("question", "placement")),
        ("What do I do on this screen?", Intent("question", "guide")),
        ("Give me a hint", Intent("cell", "hint")),
        ("Help me with this exercise", Intent("cell", "hint")),
        ("Show me the solution", Intent("cell", "solution")),
        ("Check my answer", Intent("cell", "check")),
        ("Explain this cell", Intent("cell", "explain")),
        ("Why did this fail?", Intent("cell", "failure")),
        ("Automate a chore", Intent("automation")),
        *((chore, Intent("automation")) for chore in offered_chores()),
    ],
)
def test_a_chip_asks_for_the_same(finder, chip, intent):
    for text in (chip, korean(chip)):
        assert brief_for(text, [], None, finder.resolve).intent == intent, text
    assert wishes.kind_of(korean(chip), surely_a_chore=True) == wishes.kind_of(chip, surely_a_chore=True)


def test_the_chip_for_a_lesson_leads_to_it(library, finder):
    chip, lost = "Teach me “{title}”, hands-on", []
    for lesson in library.entries():
        for text in (_(chip, title=lesson.title_in("en")), korean(chip, title=lesson.title_in("ko"))):
            brief = brief_for(text, [], None, finder.resolve)
            if brief.step != "act" or lesson.id not in [step.id for step in finder.plan(text).steps]:
                lost.append((text, brief.intent.kind, brief.step))
    assert lost == []


@pytest.mark.parametrize("asked", ["rename the files in inbox", "open https://example.com in a browser"])
def test_each_answer_about_a_chore_gives_the_same_recipe(tmp_path, asked):
    (tmp_path / "inbox").mkdir()
    with pytest.raises(Missing) as missing:
        chore_for([asked], tmp_path)
    question, chips = missing.value.question, missing.value.chips
    for chip in chips:
        assert chore_for([asked, korean(chip)], tmp_path) == chore_for([asked, chip], tmp_path), chip
    examples = [re.findall("`(.+?)`", text) for text in (question, korean(question))]
    assert chips and examples[0]
    for english, translated in zip(*examples, strict=True):
        assert wishes.renaming_in(translated) == wishes.renaming_in(english)
        steps = [[step[0] for step in wishes.browser_steps_in(text)] for text in (english, translated)]
        assert steps[0] == steps[1]


def test_the_example_chore_gives_the_same_task(tmp_path, finder):
    (tmp_path / "inbox").mkdir()
    hint = "No tasks yet. Tell the teacher a chore, such as “sort the files in inbox by type every day”."
    for text in (re.search("“(.+)”", sentence)[1] for sentence in (hint, korean(hint))):
        assert brief_for(text, [], None, finder.resolve).intent == Intent("automation")
        assert (chore_for([text], tmp_path).title, timing.schedule_in(text)) == ("Sort inbox by type", "@daily")


@pytest.mark.parametrize(
    "example",
    [
        "30 minutes on weekdays, never Thursday, away 10 to 14 March, done by April",
        "An hour on Saturday, away next week",
        "Try “30 minutes on weekdays, never Thursday, done by April”, or use the form.",
    ],
)
def test_an_example_schedule_gives_the_same_constraints(example):
    english, translated = (
        read_request(re.sub(".*“|”.*", "", text), date(2027, 1, 6), None) for text in (example, korean(example))
    )
    assert english.constraints and not english.not_understood
    assert translated == english


@pytest.mark.parametrize(
    ("chip", "subject", "topic"),
    [
        ("Who is stuck?", None, "stuck"),
        ("Who is inactive?", None, "inactive"),
        ("What should I teach again?", None, "again"),
        ("What are the common mistakes?", None, "misconceptions"),
        *(("How is {name} doing?", name, "overview") for name in ("Learner 01", "학습자 01", "작은")),
    ],
)
def test_a_question_about_a_class_is_read_alike(chip, subject, topic):
    for text in (_(chip, name=subject), korean(chip, name=subject)):
        assert (class_help._subject(text.rstrip("?")), class_help._topic(text)) == (subject, topic), text


def test_the_chips_for_the_manual_find_the_same_passage(tmp_path, finder):
    guide = Guide(bundled("docs"), tmp_path)
    for chip, heading in [
        ("What do I do on this screen?", "The Progress view"),
        ("What does the manual say under “{heading}”?", "Hints and solutions"),
    ]:
        for text in (_(chip, heading=heading), korean(chip, heading=heading)):
            assert brief_for(text, [], None, finder.resolve).intent == Intent("question", "guide"), text
            assert guide.answers(text, "progress").passages[0].heading == heading, text


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Sort the files in 받은편지 by type", "en"),
        ("pandas DataFrame merge 방법", "ko"),
        ("이거 왜 이래요? Traceback (most recent call last): NameError: name total is not defined in this cell", "ko"),
    ],
)
def test_a_message_in_both_scripts_has_the_language_of_its_sentence(text, language):
    assert language_of(text) == language
