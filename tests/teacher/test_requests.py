import json

import pytest

from codaro_jupyter.curriculum.cells import CellError
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import speaking
from codaro_jupyter.teacher.builtin.errors import explain_error, quoted_error
from codaro_jupyter.teacher.envelopes import envelope
from codaro_jupyter.teacher.intake import Wishes, brief_for, suggested_goals
from codaro_jupyter.teacher.requests import classify
from codaro_jupyter.teacher.turns import Ask
from codaro_jupyter.tools.base import Skill
from codaro_jupyter.tools.registry import registry, validate_skills
from tests.teaching import in_loop, teaching


@pytest.mark.parametrize(
    ("text", "kind", "topic"),
    [
        ("How do I learn pandas?", "learning", "other"),
        ("Teach me how to debug my code", "learning", "other"),
        ("I want to learn to automate Excel", "learning", "other"),
        ("What is machine learning?", "question", "other"),
        ("What is the difference between a list and a tuple?", "question", "other"),
        ("엑셀 자동화 배우고 싶어요", "learning", "other"),
        ("sort the files in inbox by type every day", "automation", "other"),
        ("매일 다운로드 폴더 정리해 줘", "automation", "other"),
        ("my code doesn’t work", "cell", "failure"),
        ("what does this do?", "cell", "explain"),
        ("is this right?", "cell", "check"),
        ("내 답 맞아?", "cell", "check"),
        ("just tell me the answer", "cell", "solution"),
        ("What is in `df`?", "cell", "variable"),
        ("What do I do on this screen?", "question", "guide"),
        ("이 화면에서 뭘 하면 되나요?", "question", "guide"),
        ("What's next?", "question", "next"),
        ("whats next", "question", "next"),
        ("i dont get it", "cell", "hint"),
        ("this is too hard", "cell", "hint"),
        ("this is too easy", "question", "placement"),
        ("why do I get NameError?", "cell", "failure"),
        ("what am I doing wrong", "cell", "failure"),
        ("can you explain the example above", "cell", "explain"),
        ("how do I run a cell?", "question", "guide"),
        ("why doesn't this work", "cell", "failure"),
        ("how do I add an API key", "question", "guide"),
        ("my kernel died", "question", "guide"),
        ("delete this cell", "cell", "edit"),
        ("how do I add a cell in Excel?", "question", "other"),
        ("KeyError: 'price'", "cell", "failure"),
        ("how do I catch a KeyError?", "question", "other"),
        ("I give up", "question", "discouraged"),
        ("너무 어려워요 ㅠㅠ", "cell", "hint"),
        ("good morning, how are you", "question", "greeting"),
        ("뭘 도와줄 수 있어요?", "question", "teacher"),
        ("make a game", "question", "commission"),
        ("where should I start", "question", "next"),
    ],
)
def test_requests_are_classified(text, kind, topic):
    intent = classify(text, names_a_subject=False)
    assert (intent.kind, intent.topic) == (kind, topic)


@pytest.mark.parametrize(
    "text", ["whats a tuple", "so what is a tuple", "difference between a list and a tuple", "i dont get tuples"]
)
def test_a_question_typed_in_a_hurry_does_not_replace_the_plan(text):
    assert classify(text, names_a_subject=True).kind == "question"


@pytest.mark.parametrize("text", ["바탕화면이 엉망이에요", "I'm tired of pasting this into Excel, I give up"])
def test_a_complaint_about_a_chore_is_a_goal(text):
    assert classify(text, names_a_subject=True).kind == "learning"


def test_a_request_for_help_is_not_sent_to_the_manual_for_its_words():
    intents = [
        classify(text, names_a_subject=False, only_the_manual_has=lambda _text: True)
        for text in ("Why did this fail?", "What is a repair?")
    ]
    assert [intent.topic for intent in intents] == ["failure", "guide"]


@pytest.mark.parametrize(
    ("text", "name", "words"),
    [
        ("it says ModuleNotFoundError: No module named 'pandas'", "ModuleNotFoundError", "`pandas`"),
        ("list index out of range??", "IndexError", "Positions start at 0"),
        ("KeyError: 'name' 왜 이래요", "KeyError", "`'name'`"),
        ("what is a TypeError", "TypeError", "wrong type"),
    ],
)
def test_an_error_in_a_message_is_explained(text, name, words):
    found, meaning = quoted_error(text)
    assert found == name
    assert words in meaning


@pytest.mark.parametrize(
    ("text", "level", "minutes"),
    [
        ("I'm not a beginner, I have 2 hours", "intermediate", 120),
        ("never coded, half an hour", "beginner", 30),
        ("중급이고 45분 있어요", "intermediate", 45),
        ("30 minutes a day", None, None),
    ],
)
def test_level_and_time_are_read(text, level, minutes):
    assert (Wishes.of([text]).level, Wishes.of([text]).minutes) == (level, minutes)


@pytest.mark.parametrize("language", ["en", "ko"])
@in_loop
async def test_offered_goals_pass_the_gate_and_every_chip_moves_on(tmp_path, language):
    async with teaching(tmp_path, curricula=None) as teacher:
        resolve = teacher.services.finder.resolve
        with speaking(language):
            for goal in suggested_goals():
                assert brief_for(goal, [], None, resolve).step == "act"
                assert teacher.services.finder.plan(goal).gaps == []
            for opening in ("Teach me Python", "I want to learn something"):
                pending = brief_for(opening, [], None, resolve).pending
                for chip in (chip for question in pending.questions for chip in question.chips):
                    brief = brief_for(chip, [], pending, resolve)
                    assert (
                        brief.step == "act" or brief.pending.intake_progress.collected or brief.pending.goal == chip
                    ), chip
                    assert brief.step != "act" or resolve(brief.goal).domain, chip


def test_a_skill_that_names_an_unknown_tool_is_refused():
    with pytest.raises(LookupError, match="no-such-tool"):
        validate_skills([Skill("broken", ("no-such-tool",), "")], registry())


def test_a_large_result_stays_valid_json_and_keeps_its_signals():
    shortened = json.loads(envelope({"sectionCount": 4, "cells": ['"x"' * 100] * 1000}))
    assert (shortened["truncated"], shortened["sectionCount"]) == (True, 4)
    assert shortened["originalChars"] > len(json.dumps(shortened))


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("pritn(1)", "Did you mean `print`?"),
        ("later", "Another cell creates `later`"),
        ("'a' + 1", "Text and numbers"),
        ("[].sort().append(1)", "`None`"),
        ("[].apend(1)", "Did you mean `append`?"),
        ("[][0]", "Positions start at 0"),
        ("int('x')", "`'x'` cannot be read"),
        ("for n in 3: pass", "use `range()`"),
        ("if 1\n  pass", "colon"),
    ],
)
def test_common_errors_are_explained(source, words):
    with pytest.raises(Exception) as raised:
        exec(source, {})
    error = CellError(name=raised.typename, message=str(raised.value))
    assert words in explain_error(error, source, [], ["later = 1"])


@in_loop
async def test_conversations_are_listed_resumed_and_deleted(tmp_path):
    async with teaching(tmp_path) as teacher:
        first = await teacher.ask(Ask(text="hello"))
        second = await teacher.ask(Ask(text="thanks"))
    async with teaching(tmp_path) as teacher:
        await teacher.ask(Ask(text="thanks", conversation_id=first.conversation_id))
        assert [(info.title, info.turn_count) for info in teacher.conversations.listing()] == [
            ("hello", 2),
            ("thanks", 1),
        ]
        await teacher.delete(first.conversation_id)
        assert [info.id for info in teacher.conversations.listing()] == [second.conversation_id]
        assert not any(b"hello" in file.read_bytes() for file in (tmp_path / "data" / "conversations").rglob("*.jsonl"))
        for bad in (Ask(text=" "), Ask(text="x" * 20_001), Ask(text="hi", conversation_id="../events")):
            with pytest.raises(InputError):
                await teacher.ask(bad)
