import random
import re
from contextlib import suppress

import pytest

from codaro_jupyter.classroom.sheets.class_data import SheetWork
from codaro_jupyter.classroom.sheets.layout import usual_bands
from codaro_jupyter.classroom.sheets.phrases import read_policy
from codaro_jupyter.classroom.sheets.policy import GradingPolicy, WeightedPart
from codaro_jupyter.errors import InputError

TITLES = ["Week 1", "Week 2", "Week 3", "Week 4", "Week 5: Capstone"]
WORKS = [
    SheetWork(title=title, lessons=[str(n)], week=n, graded=True, points=10, manual_points=0)
    for n, title in enumerate(TITLES, 1)
]
USUAL = {band.letter: band.at_least for band in usual_bands()}


def brief(policy):
    found = policy.model_dump(exclude_defaults=True, by_alias=False)
    found["works"] = "".join(lessons[0] for lessons in policy.averaged())
    found["parts"] = {part.name: part.weight for part in policy.parts}
    found["letters"] = {band.letter: band.at_least for band in policy.letters}
    return {key: value for key, value in found.items() if key == "late" or value not in ("12345", {})}


READ = {
    "Weeks 1-3": {"works": "123"},
    "weeks 1, 2 and 4": {"works": "124"},
    "Average of week 2 through week 4.": {"works": "234"},
    "weeks 1 to 5 except week 3": {"works": "1245"},
    "the first three weeks, 2 decimal places": {"works": "123"},
    "Average the first 4 weeks and drop the worst one": {"works": "1234", "drop_lowest": 1},
    "a 10% penalty per day, project = 30%": {"late": {}, "parts": {"Project": 30}},
    "skip week 2": {"works": "1345"},
    "Drop the two lowest scores": {"drop_lowest": 2},
    "best 3 of 5": {"drop_lowest": 2},
    "Keep the best 3, weeks 1 to 4": {"works": "1234", "drop_lowest": 1},
    "Weeks 1 to 4, 10% off per late day": {"works": "1234", "late": {}},
    "weeks 1 to 4 and 30% for the project": {"works": "1234", "parts": {"Project": 30}},
    "late work loses 5 points a day, up to 20 points": {"late": {"per_day": 5, "unit": "points", "at_most": 20}},
    "2.5% per day late with a 24-hour grace period": {"late": {"per_day": 2.5, "grace_hours": 24}},
    "Homework 40%, midterm 25%, final exam is worth 35%": {"parts": {"Midterm": 25, "Final exam": 35}},
    "midterm 40% and final 60%": {"works": "", "parts": {"Midterm": 40, "Final": 60}},
    "week 5 counts for 30%": {"works": "1234", "parts": {"Week 5: Capstone": 30}},
    "Please treat missing work as zero and round to whole numbers": {"missing": "zero", "decimals": 0},
    "don't count missing work as zero": {},
    "add letter grades": {"letters": USUAL},
    "A 85, B 70, C 55": {"letters": {"A": 85, "B": 70, "C": 55, "F": 0}},
    "A from 93": {"letters": USUAL | {"A": 93}},
    "1~4주차 평균": {"works": "1234"},
    "1, 2, 4주차만": {"works": "124"},
    "3주차는 빼 주세요": {"works": "1245"},
    "가장 낮은 점수 2개는 빼고 프로젝트는 30%로 반영해 주세요": {"drop_lowest": 2, "parts": {"프로젝트": 30}},
    "늦게 내면 하루에 5점씩 감점, 최대 30점": {"late": {"per_day": 5, "unit": "points", "at_most": 30}},
    "과제 40% 중간고사 30% 기말고사 30%": {"parts": {"중간고사": 30, "기말고사": 30}},
    "５개 중 상위 ３개만 반영": {"drop_lowest": 2},
    "미제출은 0점, 소수 첫째 자리까지": {"missing": "zero", "decimals": 1},
    "90점 이상 A, 80점 이상 B, 나머지는 C": {"letters": {"A": 90, "B": 80, "C": 0}},
}


@pytest.mark.parametrize(("text", "expected"), READ.items())
def test_a_common_phrase_is_read(text, expected):
    reading = read_policy(text, WORKS, None)
    assert (brief(reading.policy), reading.not_understood) == (expected, [])


@pytest.mark.parametrize(
    "text",
    [
        "drop the highest",
        "drop the lowest quiz",
        "drop the lowest and highest",
        "drop the lowest 11",
        "curve 5%",
        "bonus 5%",
        "10% off per late week",
        "10% off per late day for the project",
        "10% per day",
        "150% off per late day",
        "at most 50%",
        "weeks 4 to 1",
        "weeks 8 to 9",
        "not weeks 1 to 2",
        "project 30 points",
        "project 12,5%",
        "no homework",
        "best 3 of 4",
        "late work gets zero",
        "최고 점수 제외",
        "지각은 일주일에 10% 감점",
        "미제출은 0점 처리하지 마세요",
        "프로젝트 30% 감점",
    ],
)
def test_a_near_miss_is_handed_back_and_changes_nothing(text):
    reading = read_policy(text, WORKS, None)
    assert (reading.understood, reading.not_understood, brief(reading.policy)) == (False, [text], {})


def test_words_that_contradict_earlier_ones_are_handed_back():
    reading = read_policy("project 30%, project 40%, drop the lowest, drop nothing", WORKS, None)
    assert reading.not_understood == ["project 40%", "drop nothing"]


def test_a_new_weight_in_another_language_keeps_the_column():
    earlier = GradingPolicy(works=[["1"]], parts=[WeightedPart(name="Project", weight=30)])
    assert brief(read_policy("프로젝트 40%", WORKS, earlier).policy) == {"works": "1", "parts": {"Project": 40}}


def test_a_strange_word_anywhere_is_always_handed_back():
    rng, texts = random.Random(1), list(READ)
    for _ in range(600):
        words = ", ".join(rng.sample(texts, 2)).split(" ")
        words.insert(rng.randrange(len(words) + 1), strange := rng.choice(["unless", "twice", "말고도", "x7"]))
        with suppress(InputError):
            assert strange in " ".join(read_policy(" ".join(words), WORKS, None).not_understood), words


def test_shuffled_words_give_valid_rules_or_a_refusal():
    rng, words = random.Random(2), [*re.findall(r"\w+|\S", " ".join(READ)), "0", "999", "٣", "\0", "(", "\\"]
    for _ in range(2000):
        with suppress(InputError):
            reading = read_policy(" ".join(rng.choices(words, k=rng.randint(1, 5))), WORKS, None)
            GradingPolicy.model_validate(reading.policy.model_dump())
            assert reading.understood or not brief(reading.policy)


def test_too_many_words_are_refused():
    with pytest.raises(InputError, match="2,000 characters"):
        read_policy("1" * 2001, WORKS, None)
