import random
from datetime import date

import pytest

from codaro_jupyter.errors import InputError
from codaro_jupyter.learner.schedule.constraints import StudyConstraints
from codaro_jupyter.learner.schedule.phrases import read_request

TODAY = date(2027, 1, 6)
"""A Wednesday."""
WEEKDAYS = "30 30 30 30 30 0 0"


def brief(constraints):
    """The minutes from Monday to Sunday, then whatever else is not the default."""
    parts = [" ".join(map(str, constraints.minutes.by_day().values()))]
    parts += [f"never {day}" for day in constraints.never] + [f"away {a.first} {a.last}" for a in constraints.away]
    rest = constraints.model_dump(include={"start_on", "done_by", "start_time", "reviews"}, exclude_defaults=True)
    return "; ".join(parts + [f"{key} {value}" for key, value in rest.items()]).removeprefix("30 30 30 30 30 30 30; ")


SAID = {
    f"{WEEKDAYS}; never thu; away 2027-03-10 2027-03-14; doneBy 2027-03-31": [
        "30 minutes on weekdays, never Thursday, away 10 to 14 March, done by April",
        "I can do half an hour Monday to Friday but not on Thursdays. I'm away March 10-14 and want to finish by 31 March.",
        "30min weekdays except thu; on holiday from the 10th of March until the 14th; deadline 2027-03-31",
        "평일 30분, 목요일은 안 돼요, 3월 10일부터 14일까지 여행, 3월 말까지 끝내고 싶어요",
        "목요일 빼고 주중에 하루 30분씩. 3월 10~14일은 출장이에요. 4월 전까지 완료",
    ],
    "45 0 45 0 45 0 0": [
        "45 minutes on Mon, Wed and Fri",
        "Mondays, Wednesdays and Fridays for 45 mins",
        "Mon/Wed/Fri 45m",
        "월수금 45분",
        "월, 수, 금 45분씩",
        "월요일과 수요일, 금요일에 ４５분",
    ],
    "20 20 20 20 20 90 90": [
        "20 minutes on weekdays and an hour and a half on weekends",
        "weekdays 20 min, Sat and Sun 1.5 hours",
        "20 minutes a day, 1 hour and 30 minutes at the weekend",
        "평일은 20분, 주말에는 한 시간 반",
    ],
    "45 30 30 30 30 0 0": ["45 minutes on Monday, 30 minutes on weekdays", "평일 30분, 월요일은 45분"],
    "0 0 0 0 0 90 90": ["1,5 hours on Sat and Sun", "토, 일 90분", "only weekends, 1h30 each day"],
    "never tue": ["I'm busy on Tuesdays", "I work Tuesdays"],
    f"{WEEKDAYS}; startTime 21:30": ["weekday evenings after 9:30 pm, 30 minutes"],
    f"{WEEKDAYS}; never sat; never sun; startTime 07:00": ["주말은 안 되고 평일 오전 7시에 30분만"],
    "away 2027-01-06 2027-01-08": ["away until Friday", "1월 8일까지 출장이라 못 해요"],
    "startOn 2027-02-10": ["not before 10 February", "I can't start until 10 February"],
    "0 0 0 0 0 30 30": ["weekends only", "only on Saturday and Sunday", "주말에만"],
    "never sun": ["every day except Sunday", "every day but Sunday", "Sundays off", "일요일은 쉬어요"],
    "never sat; never sun": ["no weekends", "I can't study on Saturday or Sunday", "주말 제외"],
    f"{WEEKDAYS}; startTime 07:30": ["30 minutes at 7:30 a.m. on weekdays", "평일 아침 7시 반에 30분"],
    "startTime 21:00": ["starting at 9pm", "밤 9시부터"],
    "away 2027-12-28 2028-01-03": ["away 28 December to 3 January", "12월 28일부터 1월 3일까지 휴가"],
    "away 2027-01-04 2027-01-08": ["away 4 to 8 January"],
    "away 2027-01-11 2027-01-17": ["away next week", "다음 주는 못 해요"],
    "away 2027-01-07 2027-01-07": ["not tomorrow", "내일은 안 돼요"],
    "away 2027-02-01 2027-02-28": ["away in February", "2월은 바빠요"],
    "away 2027-01-06 2027-01-20": ["away until 20 January"],
    "startOn 2027-01-11": ["start on Monday", "from next week", "다음 주 월요일부터 시작"],
    "doneBy 2027-01-27": ["finish in 3 weeks", "3주 안에 끝내기"],
    "doneBy 2027-04-30": ["by the end of April", "4월까지", "by April 30, 2027"],
    "doneBy 2027-01-31": ["by January", "이번 달까지"],
    "doneBy 2028-02-29": ["by 29 February"],
    "40 0 40 0 40 0 0": ["three times a week, forty minutes", "주 3회 사십 분", "2 hours a week, 3 days a week"],
    "45 45 45 45 40 40 40": ["5 hours per week", "일주일에 5시간", "매주 5시간"],
    "0 0 0 0 0 0 90; startTime 20:00": [
        "Sundays 8-9:30pm",
        "Sunday evenings from 8 to 9:30",
        "일요일 저녁 8시부터 9시 반까지",
    ],
    "45 45 45 45 45 0 0; startTime 12:00": ["forty-five minutes at lunch on workdays", "평일 점심에 45분에서 1시간"],
    "20 20 20 20 20 20 20; never wed": [
        "busy on Wednesdays, otherwise 20-30 minutes",
        "20 mins evry day exept wednsday",
        "수요일은 야근이라 못 하고 나머지는 20분",
    ],
    "60 60 15 60 60 0 0": ["an hour on weekdays, but only 15 minutes on Wednesday", "평일 1시간인데 수요일만 15분"],
    "never mon; never fri": ["neither Monday nor Friday", "none on Monday, and Fridays don't work for me"],
    "startTime 07:30": ["mornings, at 7:30 am", "every morning at half past seven", "아침 7시 반"],
    "away 2027-03-03 2027-03-03; away 2027-03-09 2027-03-09": ["off March 3 and 9", "not March 3, March 9"],
    "away 2027-02-10 2027-02-14": ["away 2/10-2/14", "out of town 10/2 to 14/2", "2/10~2/14 휴가"],
    "doneBy 2027-03-06": ["within a couple of months", "두 달 안에"],
    "doneBy 2027-01-08": ["금요일까지 매일 30분"],
    "reviews False": ["no reviews", "복습은 빼고"],
}


@pytest.mark.parametrize(("text", "meant"), [(text, meant) for meant, texts in SAID.items() for text in texts])
def test_common_phrases_are_understood(text, meant):
    reading = read_request(text, TODAY)
    assert (reading.not_understood, reading.constraints and brief(reading.constraints)) == ([], meant)


@pytest.mark.parametrize(
    "clause",
    [
        *(
            "8 days a week",
            "every other Tuesday",
            "every other day",
            "at 7",
            "at 7:30",
            "away 3/4",
            "not at 7pm",
            "not every day",
            "-20 minutes",
        ),
        *("away 30 February", "away 14 to 10 March", "by 0000-01-01", "by 9999-12-31", "9 hours daily", "2 minutes"),
        *(
            "not away next week",
            "not Monday until April",
            "at least 40 minutes",
            "by Friday 5pm",
            "at 25:00",
            "13월까지",
        ),
        *("away 2020-01-01 to 2020-01-05", "이틀에 한 번", "다음 주 여행 안 가요", "밤 12시", "기분 좋을 때만", "🙂"),
        *("I work Monday to Friday", "주말에 일", "only Monday"),
        *("not in the evening", "busy from 2 to 4pm", "2 hours a week on Saturday", "not on the other weekdays"),
        *("except Tuesday and Friday 20 minutes", "7 times a week", "다음 주는 수요일이 야근이라 못 해요"),
    ],
)
def test_what_is_not_understood_is_said_and_changes_nothing(clause):
    reading = read_request(f"never Monday; {clause}; no reviews", TODAY)
    assert (reading.not_understood, brief(reading.constraints)) == ([clause], "never mon; reviews False")


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("start Monday", "start Friday"),
        ("done by March", "done by May"),
        ("30 minutes on Monday", "45 minutes on Monday"),
        ("no weekends", "only Saturday"),
        ("30 minutes on weekdays", "an hour on Sunday from March"),
        ("30 minutes on weekdays", "except Friday, an hour"),
        ("weekdays at 7pm", "Saturday mornings"),
        ("30 minutes a day", "5 hours a week"),
        ("20 minutes on weekdays", "then an hour"),
        ("평일 30분", "3월까지 주말에 한 시간"),
    ],
)
def test_a_clause_that_would_undo_another_is_reported(first, second):
    reading = read_request(f"{first}, {second}", TODAY)
    assert (reading.not_understood, reading.constraints) == ([second], read_request(first, TODAY).constraints)


def test_a_second_start_time_is_not_passed_over_in_silence():
    reading = read_request("weekdays at 7pm, weekends at 9am", TODAY)
    assert (reading.not_understood, reading.constraints.start_time) == (["weekends at 9am"], "19:00")


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("an hour on Saturday", "30 30 30 30 30 60 0; never thu; doneBy 2027-03-31"),
        ("make it 45 minutes", "45 45 45 45 45 0 0; never thu; doneBy 2027-03-31"),
        ("Thursday too, no deadline", WEEKDAYS),
        ("only 15 minutes on Friday", "30 30 30 30 15 0 0; never thu; doneBy 2027-03-31"),
        ("토요일도", "30 30 30 30 30 30 0; never thu; doneBy 2027-03-31"),
        ("only Sunday", "0 0 0 0 0 0 30; never thu; doneBy 2027-03-31"),
    ],
)
def test_later_words_change_what_was_said_before(text, meant):
    base = read_request("30 minutes on weekdays, never Thursday, done by April", TODAY).constraints
    before = base.model_copy(deep=True)
    assert (brief(read_request(text, TODAY, base).constraints), base) == (meant, before)


def test_a_request_past_the_limit_is_refused():
    with pytest.raises(InputError, match="1,000 characters"):
        read_request("monday " * 200, TODAY)


def scrambled(rng):
    words = [word for texts in SAID.values() for text in texts for word in text.split()]
    odd = [
        "0",
        "99",
        "9999",
        "-",
        "~",
        ":",
        ",",
        "²",
        "٣",
        "İ",
        "\0",
        "월",
        "일",
        "in",
        "months",
        "2199-12-31",
        "today",
    ]
    return rng.choice([" ", " ", ""]).join(
        rng.choice(rng.choice([words, words, odd])) for _ in range(rng.randint(1, 6))
    )


def test_scrambled_words_give_valid_constraints_and_an_unknown_word_is_always_reported():
    rng = random.Random(1)
    for _ in range(500):
        text = f"{scrambled(rng)}{rng.choice([' ', ', '])}zebra {scrambled(rng)}"
        reading = read_request(text, date.fromordinal(TODAY.toordinal() + rng.randrange(800)))
        assert any("zebra" in clause for clause in reading.not_understood), text
        if reading.constraints:
            assert StudyConstraints.model_validate_json(reading.constraints.model_dump_json()) == reading.constraints
